import assert from 'node:assert/strict'
import { test } from 'node:test'
import { bash, countedIn, fromTool, lines, rewritten, routed, times } from './routed.ts'

const pathsIn = (view: string): string[] => view.split('\n').filter(line => !line.startsWith('[…')).flatMap(line => {
  const [folder, names] = line.split(': ')
  return names ? names.split(' ').map(name => folder + name) : line
})

const folders = (count: number, each: number): string[] => times(count, folder => `./src/part${folder}:\n${lines(each, name => `file_${name}.ts`)}`)

test('fault 6: listings and tables keep every name, and small ones pass unchanged', () => {
  assert.equal(routed(bash('ls -l', lines(60, index => `-rw-r--r-- 1 user staff 1024 Jan  2 10:00 data/exports/report_${index}.csv`))), undefined)
  assert.equal(routed(bash('git status', lines(200, index => `\tmodified:   reports/report_${index}.csv`))), undefined)
  assert.equal(routed(bash('ls', lines(600, index => `report_${index}.csv`))), undefined)
  assert.equal(routed(bash('find .', lines(60, index => `./reports/report_${index}.csv`))), undefined)
})

test('a long list of paths names each folder once, and keeps its order', () => {
  const paths = times(100, index => `packages/module${index >> 3}/src/${index === 12 ? 'with space' : `报表_${index}`}.component.ts`)
  for (const output of [bash('find packages -type f', paths.join('\n')), fromTool('glob', paths.join('\n')), bash('./list', paths.join('\n'))]) {
    const { view, gaps } = rewritten('listing', output)
    assert.deepEqual(pathsIn(view), paths)
    assert.equal(gaps.length, 0)
  }
})

test('a very long list keeps its upper levels and its messages, and counts the rest per folder', () => {
  const upper = times(30, index => `./src/file${index}.ts`)
  const paths = [...times(6000, index => `./node_modules/p${index >> 9}/lib/f${index}.js`), ...upper]
  const { view, gaps } = rewritten('listing', bash('find .', `${paths.join('\n')}\n[stderr]\nfind: './private': Permission denied\n[exit code: 1]`))
  assert.deepEqual(pathsIn(view).filter(path => path.startsWith('./src/')), upper)
  assert.equal(view.match(/\.[jt]s\b/g)!.length + countedIn(gaps), paths.length)
  assert.match(view, /\d+ names in \.\/node_modules\/p\d+\/lib\//)
  assert.ok(view.endsWith("[stderr]\nfind: './private': Permission denied\n[exit code: 1]"))
  assert.ok(view.length < 20_000)
})

test('ls -R becomes one line a folder, empty folders included', () => {
  const { view } = rewritten('listing', bash('ls -R', ['.:\nsrc', './empty:', ...folders(80, 3), './docs:\na b.md\nc.md'].join('\n\n')))
  assert.ok(view.startsWith('.: src\n./empty:\n./src/part0: file_0.ts file_1.ts file_2.ts\n'))
  assert.ok(view.endsWith('./docs:\na b.md\nc.md\n'))
})

test('an oversize ls -R is cut with or without its first heading, but not without its top', () => {
  for (const top of ['.:\nsrc', 'src\n\n./src:\npart0']) {
    const { view, gaps } = rewritten('listing', bash('ls -R', [top, ...folders(300, 30)].join('\n\n')))
    assert.equal(view.match(/file_\d+/g)!.length + countedIn(gaps), 9000)
  }
  const long = ['.:\ntotal 4', ...folders(60, 30)].join('\n\n').replaceAll('file_', '-rw-r--r-- 1 user staff  9 Jan  2 10:00 file_')
  const cut = rewritten('listing', bash('ls -lR', long))
  assert.equal(cut.view.match(/file_\d+/g)!.length + countedIn(cut.gaps), 1800)
  assert.equal(routed(bash('ls -R', folders(300, 30).join('\n\n').slice(-64_000))), undefined)
})

test('URLs and counts are not taken for paths', () => {
  assert.equal(routed(bash('./links', lines(100, index => `https://example.com/documents/page${index}`))), undefined)
  assert.equal(routed(bash('find src; wc -l src/*', lines(120, index => `120 src/engine/results/file${index}.ts`))), undefined)
})
