import assert from 'node:assert/strict'
import { test } from 'node:test'
import { looksLikeLog } from '../../../../src/engine/results/log/index.ts'
import { testName, times } from './samples.ts'

const goTest = (index: number): string => `func Test${index}(t *testing.T) {\n\tif err != nil {\n\t\tt.Fatalf("error: %v", err)\n\t}\n}`

const NOT_LOGS = {
  'source code': times(60, goTest),
  'numbered source code': times(60, goTest).split('\n').map((line, index) => `${String(index + 1).padStart(6)}\t${line}`).join('\n'),
  'YAML': times(60, index => `job${index}:\n  run: npm test\n  on_error: fail`),
  'KEY=value records': times(200, index => `KEY_${index}=value_${index}`),
  'a table': times(200, index => `| service-${index} | ok | ${index} |`),
  'a long listing': times(200, index => `-rw-r--r-- 1 app app ${index} Jan  2 10:00 report_${index}.csv`),
  'paths with one error among them': `${times(200, index => `./src/m${index}/index.ts`)}\nfind: './secret': Permission denied`,
  'search hits': times(200, index => `src/m${index}.ts:${index}:  throw new Error('failed')`),
  'search hits with context': times(100, index => `a.py:${index}: handle(req)\na.py-${index}-    if not req.user: deny()`),
  'a diff of a log': `diff --git a/out.txt b/out.txt\n@@ -1 +1 @@\n${times(200, index => ` ✓ ${testName(index)}`)}`,
  'JSON': JSON.stringify(Array.from({ length: 100 }, (_, id) => ({ id, error: '3 failed' })), null, 2),
  'prose': times(40, index => `## Part ${index}\n\nWhen a test has failed, the error is shown with its place.\n`),
  'nothing': '',
}

for (const [name, text] of Object.entries(NOT_LOGS)) {
  test(`${name} is not a log`, () => assert.equal(looksLikeLog(text), false))
}

test('a command alone does not make a log', () => {
  for (const name of ['source code', 'KEY=value records', 'a table', 'a long listing', 'JSON', 'prose'] as const) {
    assert.equal(looksLikeLog(NOT_LOGS[name], 'npm test'), false, name)
  }
})

test('an unknown runner is recognised by its verdicts', () => {
  assert.ok(looksLikeLog(times(200, index => `Testi ${testName(index)} ... kunnossa`)))
})

test('an install and a CI job are recognised', () => {
  assert.ok(looksLikeLog(times(100, index => `Unpacking lib${index} (1.${index}) ...`)))
  assert.ok(looksLikeLog('2026-01-02T03:04:05.1234567Z ##[group]Run make\n2026-01-02T03:04:06.1234567Z hello'))
})

test('a program\'s timed lines are a log only when there are many', () => {
  const timed = (count: number): string => times(count, index => `2026-01-02 10:00:00 INFO heap is ${index} MB`)
  assert.equal(looksLikeLog(timed(60)), false)
  assert.equal(looksLikeLog(timed(600)), true)
})
