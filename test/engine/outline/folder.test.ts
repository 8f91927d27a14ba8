import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { type FolderEntry, type FolderSource, mapFolder } from '../../../src/engine/outline/index.ts'
import { estimateTokens } from '../../../src/engine/tokens.ts'

/** A file whose text is an Error cannot be read. */
function sourceOf(files: Record<string, string | Error>): FolderSource & { reads: string[], lists: string[] } {
  const [reads, lists]: [string[], string[]] = [[], []]
  return {
    reads,
    lists,
    async list(dir) {
      lists.push(dir)
      const prefix = dir && `${dir}/`
      const entries = Object.keys(files).filter(path => path.startsWith(prefix)).map((path): [string, FolderEntry] => {
        const [name = '', ...rest] = path.slice(prefix.length).split('/')
        return [name, { name, type: rest.length > 0 ? 'directory' : 'file' }]
      })
      return [...new Map(entries).values()]
    },
    async read(path) {
      reads.push(path)
      if (typeof files[path] !== 'string') throw files[path]
      return files[path]
    },
  }
}

const moduleOf = (name: string) => `export const limit = 1\nexport function ${name}(first: string, second: number, third: boolean): void {\n  work()\n}\n`
const manyFiles = (count: number, path: (index: number) => string) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index), moduleOf(`run${index}`)]))

test('a small folder is listed and outlined', async () => {
  assert.deepEqual(await mapFolder(sourceOf({ 'src/b.py': 'def b():\n  return 1', 'README.md': '# Hi', 'src/a.go': 'package a' })), {
    skeleton: './\n  README.md\nsrc/\n  a.go\n  b.py\n\n==> src/a.go <==\n1: package a\n\n==> src/b.py <==\ndef b(): [… 1-2 …]',
    files: ['README.md', 'src/a.go', 'src/b.py'],
  })
})

test('a smaller budget gives names, then file names, then counts', async () => {
  const files = manyFiles(20, index => `lib/file${index}.ts`)
  const mapWithin = async (maxTokens: number) => (await mapFolder(sourceOf(files), { maxTokens })).skeleton
  assert.equal((await mapWithin(6000)).match(/^==> /gm)?.length, 20)
  assert.match(await mapWithin(400), /^ {2}file9\.ts: run9, limit$/m)
  assert.match(await mapWithin(170), /^ {2}file9\.ts$/m)
  assert.match(await mapWithin(40), /^lib\/ \[… \d+ files …\]\n {2}file0\.ts$/m)
})

test('nested ignore files decide as in git', async () => {
  const source = sourceOf({
    '.gitignore': '*.log\r\n/top.txt\r\nout/\r\n', '.ignore': '!keep.log', 'a.log': '', 'keep.log': '', 'top.txt': '', 'out/a.ts': '',
    'sub/.gitignore': '!b.log\n/local.txt', 'sub/b.log': '', 'sub/c.log': '', 'sub/top.txt': '', 'sub/local.txt': '', 'local.txt': '',
    '.git/HEAD': '', 'sub/node_modules/x/index.js': '',
  })
  assert.deepEqual((await mapFolder(source)).files, ['.gitignore', '.ignore', 'keep.log', 'local.txt', 'sub/.gitignore', 'sub/b.log', 'sub/top.txt'])
  assert.deepEqual(source.lists, ['', 'sub'])
})

test('what cannot be read is marked, and the rest is mapped', async () => {
  const source = sourceOf({ '.gitignore': new Error('denied'), 'a.ts': new Error('denied'), 'b.ts': '\0\0\0', 'c.go': 'package c', 'locked/d.ts': '' })
  const { skeleton } = await mapFolder({ ...source, list: dir => dir ? Promise.reject(new Error('denied')) : source.list(dir) })
  assert.equal(skeleton, './\n  .gitignore\n  a.ts [… unreadable …]\n  b.ts [… unreadable …]\n  c.go\nlocked/ [… unreadable …]\n\n==> c.go <==\n1: package c')
  await assert.rejects(mapFolder({ ...source, list: () => Promise.reject(new Error('no such folder')) }), /no such folder/)
})

test('a link back up the tree is not followed, and folders that only look alike are', async () => {
  const list = async (): Promise<FolderEntry[]> => [{ name: 'a.txt', type: 'file' }, { name: 'self', type: 'directory' }]
  assert.equal((await mapFolder({ list, read: async () => '' })).skeleton, './\n  a.txt\nself/ [… link loop …]')
  assert.deepEqual((await mapFolder(sourceOf({ 'src/src/src/a.txt': '' }))).files, ['src/src/src/a.txt'])
})

test('a huge folder neither crowds out the others nor is read', async () => {
  const source = sourceOf({ ...manyFiles(3000, index => `data/d${index}/x.ts`), 'src/core/main.ts': '' })
  const { files } = await mapFolder(source, { maxTokens: 2000 })
  assert.ok(files.includes('src/core/main.ts'))
  assert.ok(source.lists.length < 300, `${source.lists.length} folders listed`)
  assert.ok(source.reads.length < 5, `${source.reads.length} files read`)
})

test('an abort stops the map', async () => {
  const controller = new AbortController()
  const source = sourceOf(manyFiles(10, index => `f${index}.ts`))
  const read = (path: string) => (controller.abort(), source.read(path))
  await assert.rejects(mapFolder({ ...source, read }, { signal: controller.signal }), { name: 'AbortError' })
  assert.equal(source.reads.length, 1)
})

test('a bad budget is refused', async () => {
  await assert.rejects(mapFolder(sourceOf({}), { maxTokens: 0 }), { name: 'InputError', message: /maxTokens must be a whole number of 20 or more/ })
})

test('any map is within its budget, and names the files that it returns', async () => {
  const path = fc.tuple(fc.array(fc.constantFrom('src', 'test', '文档', 'a-long-folder-name'), { maxLength: 4 }), fc.nat(40), fc.constantFrom('ts', 'md'))
  await fc.assert(fc.asyncProperty(fc.array(path, { maxLength: 80, size: 'max' }), fc.integer({ min: 20, max: 2000 }), async (paths, maxTokens) => {
    const source = sourceOf(Object.fromEntries(paths.map(([dirs, id, extension]) => [[...dirs, `f${id}.${extension}`].join('/'), moduleOf(`run${id}`)])))
    const { skeleton, files } = await mapFolder(source, { maxTokens })
    assert.ok(estimateTokens(skeleton) <= maxTokens, `${estimateTokens(skeleton)} tokens`)
    assert.equal(skeleton.match(/^ {2}f\d+\./gm)?.length ?? 0, files.length)
  }), { seed: 1, numRuns: 100 })
})
