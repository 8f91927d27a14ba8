import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { condenseLog, LOG_MODES, MAX_LOG_LENGTH, shrinkLog, stripTerminalNoise } from '../../../../src/engine/results/log/index.ts'
import { KNOWN_TOOLS, logOf } from './samples.ts'

const RUNS = { seed: 20_240_607, numRuns: 300 }

const knownLines = Object.values(KNOWN_TOOLS).flatMap(sample => logOf(sample, 2).split('\n'))
const line = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...new Set(knownLines)) },
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom('\x1b', '[', ']', '1', 'm', '\r', '\b', '\x07', '\ud83d', '\ude42', ' error ', '\t') }),
  fc.nat(3000).map(length => '🙂 error'.repeat(length >> 2)),
)
const run = fc.tuple(line, fc.constantFrom(1, 1, 1, 30)).map(([text, count]) => Array<string>(count).fill(text))
const log = fc.array(run, { maxLength: 40, size: 'max' }).map(runs => runs.flat().join('\n'))
const options = fc.record({ mode: fc.constantFrom(...LOG_MODES), maxLines: fc.integer({ min: 2, max: 80 }), exitCode: fc.nat(2) }, { requiredKeys: [] })

test('the result is well formed, never longer and the same on each run', () => {
  fc.assert(fc.property(log, options, (text, given) => {
    const result = condenseLog(text, given)
    assert.ok(result.compressed.isWellFormed())
    assert.ok(result.compressed.length <= text.length)
    assert.equal(result.totalLines, text.split('\n').length)
    assert.ok(result.keptLines <= result.totalLines)
    assert.deepEqual(condenseLog(text, given), result)
  }), RUNS)
})

test('kept lines and gaps account for every line in order, within maxLines', () => {
  fc.assert(fc.property(log, options, (text, given) => {
    const lines = stripTerminalNoise(text).split('\n')
    const pieces = shrinkLog(text, given)
    let next = 1
    for (const piece of pieces) {
      if (typeof piece === 'string') assert.equal(piece, lines[next++ - 1])
      else if ('parts' in piece) {
        assert.equal(piece.line, next)
        let rest = lines[next++ - 1]!
        for (const part of piece.parts) {
          if (typeof part === 'string') assert.ok(rest.startsWith(part))
          rest = rest.slice(typeof part === 'string' ? part.length : part)
        }
        assert.equal(rest, '')
      } else {
        assert.ok(piece.from === next && piece.to >= piece.from)
        next = piece.to + 1
      }
    }
    assert.equal(next - 1, text.split('\n').length)
    assert.ok(pieces.length <= (given.maxLines ?? 400))
  }), RUNS)
})

test('text with nothing routine in it comes back as it is', () => {
  for (const text of ['', '\n', 'hello', 'one thing\n\nanother matter\n']) {
    const count = text.split('\n').length
    assert.deepEqual(condenseLog(text), { compressed: text, keptLines: count, totalLines: count })
  }
})

test('a bad argument is refused by name', () => {
  const refused = (message: RegExp, text: unknown, given?: unknown): void =>
    assert.throws(() => condenseLog(text as string, given as never), { name: 'InputError', message })
  refused(/text must be a string/, undefined)
  refused(/limit is 134217728/, 'x'.repeat(MAX_LOG_LENGTH + 1))
  refused(/more than 10000000 lines/, '\n'.repeat(10_000_001))
  refused(/options must be an object/, '', null)
  refused(/mode must be one of raw, balanced, aggressive/, '', { mode: 'tight' })
  refused(/maxLines must be a whole number of 1 or more/, '', { maxLines: 0 })
  refused(/command must be a string/, '', { command: 7 })
  refused(/exitCode must be a whole number/, '', { exitCode: '1' })
})
