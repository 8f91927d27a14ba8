import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { hidesText } from '../../../src/engine/results/markers.ts'
import { bash, fromTool, lines, rewritten, routed, times, withGapsFilled } from './routed.ts'

const LOG = `${lines(200, index => `tests/test_cart.py::test_case_${index} PASSED`)}\n===== 200 passed in 2.10s =====`
const JSON_TEXT = JSON.stringify(times(40, id => ({ id, name: `名字 ${id}` })), null, 2)
const HITS = lines(40, index => `packages/payments/src/retry.ts:${index + 1}:  retry(${index})`)
const PATHS = lines(120, index => `packages/payments/src/part${index >> 4}/file${index}.ts`)
const LOCK_DIFF = `diff --git a/go.sum b/go.sum\n--- a/go.sum\n+++ b/go.sum\n@@ -0,0 +1,40 @@\n${lines(40, index => `+example.com/m${index} v1.0.0`)}`
const SAMPLES = [
  ['log', 'pytest -v', LOG], ['json', 'gh api jobs', JSON_TEXT], ['search', 'rg -n retry', HITS], ['listing', 'find packages', PATHS],
  ['diff', 'git diff', LOCK_DIFF], ['text', './wait', 'Still waiting for the lock\n'.repeat(40)],
] as const

test('each kind is recognised from the command, and from the text alone', () => {
  for (const [kind, command, text] of SAMPLES) {
    for (const output of [bash(command, text), fromTool('mcp__server__call', text), fromTool('run_code', text)]) rewritten(kind, output)
  }
})

test('CRLF and a byte order mark change nothing', () => {
  for (const [kind, command, text] of SAMPLES) {
    assert.equal(rewritten(kind, bash(command, `\ufeff${text.replaceAll('\n', '\r\n')}`)).view, rewritten(kind, bash(command, text)).view)
  }
})

test("the host's closing lines stay last", () => {
  const closing = ['[timed out after 300ms]', '[killed by signal: SIGTERM]']
  for (const [kind, command, text] of SAMPLES) assert.deepEqual(rewritten(kind, bash(command, [text, ...closing].join('\n'))).pieces.slice(-2), closing)
})

test('fault 5: independent records stay, or each gap is marked where it stood', () => {
  const records = times(400, index => index === 10 ? 'FEATURE_X=off' : `KEY_${index}=value_${index}`), text = records.join('\n')
  for (const command of ['env', 'printenv | sort', 'cat .env', './print-config']) assert.equal(routed(bash(command, text)), undefined, command)
  const mixed = `${records.slice(0, 80).join('\n')}\n${LOG}`, { pieces } = rewritten('log', bash('pytest', mixed))
  assert.equal(withGapsFilled(pieces, mixed), mixed)
})

test('fault 7: a file printed through the shell or by a tool stays byte for byte', () => {
  const source = lines(300, index => `${index + 1}${index ? '-' : ':'}    if not req.user: deny()`)
  assert.equal(routed(bash('grep -n -A300 handle a.py', source)), undefined)
  for (const [, , text] of SAMPLES) {
    for (const command of ['cat package.json', 'sed -n 1,300p a.txt', 'grep -rn -A40 handle .', 'git show HEAD:a', 'cat a.py && pytest']) {
      assert.equal(routed(bash(command, text)), undefined, command)
    }
    assert.equal(routed(fromTool('mcp__fs__read_text_file', text)), undefined)
    assert.equal(routed(fromTool('str_replace_editor', text, { command: 'view' })), undefined)
  }
  assert.equal(routed(fromTool('run_code', JSON_TEXT, { code: "console.log(await text('package.json'))" })), undefined)
})

test('a log is condensed from a log file or a job, but not beside a listing, under the threshold or with it off', () => {
  rewritten('log', bash('cat build.log', LOG))
  rewritten('log', fromTool('job_output', `${LOG}\n[status: completed, exit code: 0]`))
  assert.equal(routed(bash('ls -l && pytest', LOG)), undefined)
  for (const options of [{ logThreshold: 0 }, { logThreshold: LOG.length + 1 }, { lossless: true }]) {
    assert.equal(routed(bash('pytest', LOG), options), undefined)
  }
})

test("reports, skills and the host's previews stay verbatim", () => {
  for (const tool of ['subagent', 'skill']) for (const text of [JSON_TEXT, LOG.repeat(9)]) assert.equal(routed(fromTool(tool, text)), undefined)
  const notice = '(Omitted 9000 bytes. Full formatted result stored at: /tmp/spill/1. Use read with offset/limit.)'
  assert.equal(routed(bash('pytest', `${LOG}\n[exit code: 1]\n\n${notice}`)), undefined)
})

test('oversize text of no known kind is left to the host', () => {
  assert.equal(routed(bash('cat big.ts', lines(3000, index => `export const value${index} = compute(${index})`))), undefined)
})

test('one huge line, binary noise and broken JSON pass or shrink', () => {
  const noise = Buffer.from(times(4096, index => index * index % 251)).toString('latin1')
  for (const unit of ['x', 'aB3', ' ', '[', '{"a":', '"\\', 'a/', 'a.b-1', '\x1b[', noise]) {
    const text = unit.repeat(1_000_000 / unit.length)
    for (const command of ['./run', 'grep -rn x .; find .; git diff']) assert.ok((routed(bash(command, text))?.view.length ?? 0) < 50_000)
  }
})

test('any result is well formed, shorter and the same on each run, with gaps in range and none if lossless', () => {
  const fragment = fc.oneof(
    fc.string({ unit: 'grapheme' }),
    fc.constantFrom('', '--', '[stderr]', './a:', '@@ -1,3 +1,3 @@', '\x1b[31m', '[exit code: 1]', 'Found 2 matches\n\na.ts\nLine 1: x'),
    fc.nat(3).map(shift => `a.ts:1:${'x'.repeat(shift)}${'🙂'.repeat(1100)}`),
    fc.tuple(fc.constantFrom(...SAMPLES), fc.integer({ min: 1, max: 8 })).map(([[, , text], copies]) => times(copies, () => text).join('\n')),
  )
  const command = fc.constantFrom(...SAMPLES.map(([, sample]) => sample))
  let rewrites = 0
  fc.assert(fc.property(fc.array(fragment, { maxLength: 5 }), command, fc.boolean(), fc.boolean(), (fragments, line, oversize, lossless) => {
    const output = bash(line, fragments.join('\n')), result = routed(output, { oversize, lossless })
    assert.deepEqual(routed(output, { oversize, lossless }), result)
    if (!result) return
    rewrites++
    assert.ok(result.view.isWellFormed() && Buffer.byteLength(result.view) < Buffer.byteLength(output.text))
    assert.ok(!lossless || !hidesText(result.pieces))
    for (const { from, to } of result.gaps) assert.ok(from >= 1 && from <= to && to <= output.text.split('\n').length)
  }), { seed: 1, numRuns: 300 })
  assert.ok(rewrites > 50)
})

test('past the size limits only a log is rewritten, and the rest is left to the host', () => {
  const oversize = (command, text) => routed(bash(command, text), { oversize: true })?.kind
  assert.equal(oversize('grep -rn x .', 'a.ts:1:x\n'.repeat(10_000)), 'search')
  assert.equal(oversize('grep -rn x .', 'a.ts:1:x\n'.repeat(1_000_001)), undefined)
  assert.equal(oversize('curl api', JSON.stringify({ note: 'ab '.repeat(100_000) })), 'json')
  assert.equal(oversize('curl api', JSON.stringify({ note: 'ab '.repeat(5_400_000) })), undefined)
  assert.equal(oversize('npm test', `${'ok 1\n'.repeat(1_000_001)}# pass 1000001`), 'log')
  assert.equal(oversize('npm test', `${'\n'.repeat(10_000_001)}ok 1\n# pass 1`), undefined)
})
