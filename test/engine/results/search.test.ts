import assert from 'node:assert/strict'
import { test } from 'node:test'
import { bash, countedIn, fromTool, lines, rewritten, routed, times } from './routed.ts'

/** The hits that a reader would take from a view, as `path:N:text`. */
function hitsIn(view: string): string[] {
  let root = '', file = ''
  return view.split('\n').flatMap(line => {
    if (line.startsWith('Paths are relative to ')) root = line.slice('Paths are relative to '.length)
    else if (/^\d+:/.test(line)) return `${root}${file}:${line}`
    else if (/:\d+:/.test(line)) return root + line
    else file = line
    return []
  })
}

const hitsOf = (files: number, each: number, folder = 'packages/payments/src/'): string[] =>
  times(files, file => times(each, hit => `${folder}file${file}.ts:${10 + hit * 45}:  retry(${file}, ${hit})`)).flat()

test('fault 8: every path, number and text that is shown belong together', () => {
  const few = ['a.ts:10:retry(1)', 'a.ts:55:retry(2)', 'a.ts:90:retry(3)', ...hitsOf(6, 5), 'lib/only.ts:7:retry(4)']
  const { view } = rewritten('search', bash('grep -rn retry .', few.join('\n')))
  assert.deepEqual(hitsIn(view), few)
  assert.equal(view.split('packages/payments/src/file0.ts').length, 2)

  const many = hitsOf(40, 200), cut = rewritten('search', bash('rg -n retry', many.join('\n'))), shown = hitsIn(cut.view)
  const hidden = cut.gaps.flatMap(({ from, to }) => many.slice(from - 1, to))
  assert.deepEqual([...shown, ...hidden].toSorted(), many.toSorted())
  assert.equal(countedIn(cut.gaps), hidden.length)
  for (let file = 0; file < 40; file++) assert.match(cut.view, new RegExp(`\\d+ hits in packages/payments/src/file${file}\\.ts`))
  assert.ok(cut.view.length < 20_000)
})

test('numbered lines from a search of one file are not put under another file', () => {
  const text = [...hitsOf(3, 9), '12:retry(elsewhere)'].join('\n')
  assert.match(rewritten('search', bash('grep -rn retry src; grep -n retry b.ts', text)).view, /file2\.ts:370: {2}retry\(2, 8\)\n12:retry/)
})

test('a long absolute root is written once, also on Windows and in other scripts', () => {
  for (const root of ['/home/user/go/pkg/mod/example.com/project@v1.2.3/', 'C:\\Users\\someone\\My Projects\\支付服务\\source\\main\\']) {
    const hits = hitsOf(60, 1, root), { view } = rewritten('search', bash('rg -n retry', hits.join('\n')))
    assert.equal(view.split(root).length, 2)
    assert.deepEqual(hitsIn(view), hits)
  }
})

test("the host's own format keeps its count, its headings and its footer", () => {
  const footer = '(Full grep result stored at: /tmp/spill/1. Use read.)'
  const files = times(4, file => `src/f${file}.ts\n${lines(10, hit => `Line ${hit + 1}:   go(${hit})`)}`)
  const text = ['Found 40 of 900 matches', ...files, footer].join('\n\n')
  assert.equal(rewritten('search', fromTool('grep', text)).view, text.replaceAll('Line ', ''))
})

test('context lines from a search tool stay with their file and keep their dash', () => {
  const block = (at: number): string => `src/payments/a-1-b.py-${at}-  x = y[1:2:3]\nsrc/payments/a-1-b.py:${at + 1}:  retry()\n--`
  assert.ok(rewritten('search', fromTool('mcp__fs__grep', lines(9, index => block(index * 10)))).view
    .startsWith('src/payments/a-1-b.py\n0-  x = y[1:2:3]\n1:  retry()\n--\n10-'))
})

test('a hit in a minified line keeps the surroundings of the match', () => {
  const text = `app.min.js:1:${'var a=1;'.repeat(900)}retryPayment(3);${'var b=2;'.repeat(900)}`
  const { view } = rewritten('search', bash('grep -rn "retryPayment(" .', text))
  assert.match(view, /^app\.min\.js:1:var a.*characters of line 1 …\].*retryPayment\(3\).*characters of line 1 …\]/)
  assert.ok(view.length < 700)
})

test('times of day, and the diagnostics of a failed run, are not regrouped', () => {
  assert.equal(routed(bash('grep slow app.log', lines(40, index => `2026/01/02 10:20:${index} slow query`))), undefined)
  assert.equal(routed(bash('go vet ./...', `${lines(30, index => `internal/cart/cart.go:${index}:9: undefined: v${index}`)}\n[exit code: 1]`)), undefined)
})

test('hits in dependencies go before hits in the project', () => {
  const own = hitsOf(5, 10), { view } = rewritten('search', bash('grep -rn retry .', [...hitsOf(300, 10, 'node_modules/x/'), ...own].join('\n')))
  assert.deepEqual(hitsIn(view).slice(-own.length), own)
})
