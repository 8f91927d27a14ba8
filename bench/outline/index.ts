// Measures outlines on real source against independent parsers. Needs python3 and Universal Ctags.
// Usage: node bench/outline/index.ts [--files N] [--language NAME] [--depth N] [--details] [--memory] FOLDER…
// For --memory, run node with --expose-gc.

import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, relative } from 'node:path'
import { parseArgs } from 'node:util'
import { languageOf, outline } from '../../src/engine/outline/index.ts'
import { estimateTokens } from '../../src/engine/tokens.ts'
import { declarationsIn, type SourceFile } from './references.ts'
import { shownLines } from './shown-lines.ts'

const [LEAST_BYTES, MOST_BYTES] = [1000, 200_000]
const LEAST_FILES_PER_ROW = 10
const MEMORY_FILES = 10_000

const { values: options, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: {
    files: { type: 'string', default: '400' },
    language: { type: 'string' },
    depth: { type: 'string', default: '3' },
    details: { type: 'boolean' },
    memory: { type: 'boolean' },
  },
})
const maxDepth = Number(options.depth)

const percent = (part: number, whole: number, digits = 2): string => whole > 0 ? `${(100 * part / whole).toFixed(digits)}%` : 'n/a'
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0)
const detail = (text: string): void => void (options.details && console.error(text))

/** In the order of a hash of their paths, so that a sample is arbitrary and repeatable. */
function samples(folder: string): Map<string, SourceFile[]> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter(entry => entry.isFile() && languageOf(entry.name))
    .map(entry => join(entry.parentPath, entry.name))
    .filter(path => !/node_modules|site-packages/.test(relative(folder, path)))
    .filter(path => statSync(path).size >= LEAST_BYTES && statSync(path).size <= MOST_BYTES)
    .map(path => ({ path, hash: createHash('sha1').update(relative(folder, path)).digest('hex') }))
    .toSorted((a, b) => a.hash < b.hash ? -1 : 1)
  return new Map([...Map.groupBy(paths, ({ path }) => languageOf(path)!)]
    .filter(([language, group]) => options.language ? language === options.language : group.length >= LEAST_FILES_PER_ROW)
    .map(([language, group]) => [language, group.slice(0, Number(options.files)).map(({ path }) => ({ path, text: readFileSync(path, 'utf8') }))]))
}

/** The first outline of 10 KB in a new process, with the loading of its parser: the least of three, in wall time. */
function firstCallMs({ text }: SourceFile, language: string): number {
  const script = `const code = (await import('node:fs')).readFileSync(0, 'utf8')
    const { outline } = await import(${JSON.stringify(import.meta.resolve('../../src/engine/outline/index.ts'))})
    const start = performance.now()
    await outline(code, { language: '${language}' })
    console.log(String(performance.now() - start))
    process.exit()`
  const once = (): number => Number(execFileSync(process.execPath, ['--input-type=module', '-e', script], { input: text.slice(0, 10_000) }))
  return Math.min(once(), once(), once())
}

async function measure(files: SourceFile[], language: string): Promise<(string | number)[]> {
  const references = declarationsIn(files, language)
  const before = process.threadCpuUsage()
  const skeletons: string[] = []
  for (const { text } of files) skeletons.push((await outline(text, { language, maxDepth })).skeleton)
  const { user, system } = process.threadCpuUsage(before)

  let [named, lost, bodies, leaked, altered, guessed] = [0, 0, 0, 0, 0, 0]
  for (const [index, { path, text }] of files.entries()) {
    const shown = shownLines(skeletons[index]!)
    const lines = text.split('\n')
    const wrong = [...shown].find(([line, pieces]) => pieces.some(piece => !lines[line - 1]?.includes(piece)))
    if (wrong) detail(`altered ${path}:${wrong[0]}`)
    altered += Number(Boolean(wrong))
    const guess = await outline(text, { maxDepth }).catch(() => undefined)
    if (guess?.skeleton !== skeletons[index]) detail(`guessed ${guess?.language} ${path}`)
    guessed += Number(guess?.skeleton === skeletons[index])
    for (const { name, line, body } of references.get(path) ?? []) {
      const isLost = name !== '' && !shown.get(line)?.some(piece => piece.includes(name))
      if (isLost) detail(`lost ${path}:${line} ${name}`)
      named += Number(name !== '')
      lost += Number(isLost)
      if (!body || body[0] > body[1] || body[0] <= line) continue
      const statements = Array.from({ length: body[1] - body[0] + 1 }, (_, offset) => shown.get(body[0] + offset)?.join(' ') ?? '')
      const leaks = statements.some(statement => /\w/.test(statement) && !/\bpass$/.test(statement))
      if (leaks) detail(`leaked ${path}:${line} ${name}`)
      bodies++
      leaked += Number(leaks)
    }
  }
  const texts = files.map(file => file.text)
  const removed = (size: (text: string) => number): string => percent(sum(texts.map(size)) - sum(skeletons.map(size)), sum(texts.map(size)), 1)
  return [
    files.length, removed(text => text.length), removed(estimateTokens), `${percent(lost, named)} of ${named}`,
    `${percent(leaked, bodies)} of ${bodies}`, altered, percent(guessed, files.length, 0),
    (sum(texts.map(text => Buffer.byteLength(text))) / (user + system)).toFixed(1),
    firstCallMs(files.find(file => file.text.length >= 10_000) ?? files[0]!, language).toFixed(0),
  ]
}

async function watchMemory(files: SourceFile[]): Promise<void> {
  for (let count = 1; count <= MEMORY_FILES; count++) {
    const { path, text } = files[count % files.length]!
    await outline(text, { filePath: path })
    if (count % (MEMORY_FILES / 5) !== 0) continue
    globalThis.gc?.()
    const { heapUsed, external, rss } = process.memoryUsage()
    const [heap, wasm, resident] = [heapUsed, external, rss].map(bytes => (bytes / 1e6).toFixed(1))
    console.log(`${count} files: heap ${heap} MB, wasm and buffers ${wasm} MB, resident ${resident} MB`)
  }
}

if (folders.length === 0) throw new Error('name at least one folder of source code')
if (options.memory) await watchMemory(folders.flatMap(folder => [...samples(folder).values()].flat()))
else {
  console.log('| Folder | Language | Files | Characters removed | Estimated tokens removed | Lost | Leaked |',
    'Files altered | Same when guessed | MB/s | First call, ms |')
  for (const folder of folders) {
    for (const [language, files] of samples(folder)) console.log(`| ${[folder, language, ...await measure(files, language)].join(' | ')} |`)
  }
}
