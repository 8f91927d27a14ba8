import assert from 'node:assert/strict'
import { test } from 'node:test'
import { condenseLog, LOG_MODES } from '../../../../src/engine/results/log/index.ts'
import { markersIn } from '../../../../src/engine/results/markers.ts'
import { joinLines, snakeName, testName, times } from './samples.ts'
import { assertShows } from './shown.ts'

test('fault 1: a run that could not load its tests keeps the import error, its own summary and the exit code', () => {
  const facts = ['E   ModuleNotFoundError: No module named \'yaml\'', '120 passed, 1 error in 2.10s', '[exit code: 2]']
  const log = joinLines(times(120, index => `tests/test_a.py::test_${snakeName(index)} PASSED`), ...facts)
  for (const mode of LOG_MODES) {
    const written = assertShows(log, { mode }, facts).split('\n').filter(line => !log.includes(line))
    assert.deepEqual(written, markersIn(written.join('\n')))
  }
  assert.equal(condenseLog(log).compressed, joinLines('[… 120 lines: 1-120 …]', ...facts))
})

test('fault 2: an exception outside any test stays, though every test passed', () => {
  const facts = ['Uncaught TypeError: socket is null', '    at close (src/pool.js:8:3)', 'Tests 120 passed']
  const log = joinLines(times(120, index => ` ✓ ${testName(index)}`), ...facts)
  for (const mode of LOG_MODES) assertShows(log, { mode, exitCode: 1 }, facts)
})

test('fault 2: a bad exit with no recognised failure is cut less, not more', () => {
  const notes = times(60, index => `worker holds lease ${index} on the shared queue`)
  const log = joinLines(times(200, index => ` ✓ ${testName(index)}`), notes, times(200, index => ` ✓ ${testName(index)}`), 'Tests 400 passed')
  assert.ok(!condenseLog(log, { exitCode: 0 }).compressed.includes(notes))
  assertShows(log, { exitCode: 1 }, [notes])
  assertShows(log, { exitCode: 1, mode: 'aggressive' }, [notes])
  assertShows(`${log}\n[exit code: 1]`, {}, [notes])
})

test('fault 3: a compiler error without the word "error" stays', () => {
  const diagnostic = 'cart/cart.go:12:9: undefined: taxRate'
  const downloads = times(60, index => `go: downloading example.org/m${index} v1.0.${index}`)
  const log = joinLines(downloads, diagnostic, times(60, index => `example.org/shop/p${index}`))
  for (const mode of LOG_MODES) assertShows(log, { mode, exitCode: 1 }, [diagnostic])
  assert.ok(condenseLog(log, { exitCode: 1 }).compressed.length < 400)
})

test('fault 4: the cause and both suites\' summaries stay, in order', () => {
  const passing = times(40, index => `test b::${snakeName(index)} ... ok`)
  const facts = [
    'test tax::rounds ... FAILED', 'thread \'tax::rounds\' panicked at src/tax.rs:9:5:', '  left: 19', ' right: 21',
    'test result: FAILED. 40 passed; 1 failed',
  ]
  const last = 'test result: ok. 40 passed; 0 failed'
  for (const mode of LOG_MODES) {
    const shown = condenseLog(joinLines(passing, ...facts, passing, last), { mode, exitCode: 101 }).compressed.split('\n')
    assert.deepEqual(shown.filter(line => facts.includes(line) || line === last), [...facts, last])
  }
})

test('fault 23: clipping a long line never splits a character', () => {
  for (let padding = 0; padding < 4; padding++) {
    for (const middle of ['', ' error ', ' error x']) {
      const line = `${'x'.repeat(padding)}${'🙂'.repeat(1500)}${middle}${'🙂'.repeat(1500)}${'x'.repeat(padding)}`
      const { compressed } = condenseLog(line)
      assert.ok(compressed.length < 2000)
      assert.doesNotMatch(compressed, /\ufffd/)
    }
  }
})

test('fault 23: one Chinese error among 600 routine lines stays', () => {
  const error = '[错误] 扣款失败：余额不足'
  const routine = times(300, index => `[信息] 订单 ${index} 已处理`)
  for (const mode of LOG_MODES) assertShows(joinLines(routine, error, routine), { mode }, [error])
  assert.ok(condenseLog(joinLines(routine, error, routine)).compressed.length < 300)
})
