import assert from 'node:assert/strict'
import { test } from 'node:test'
import { condenseLog, looksLikeLog } from '../../../../src/engine/results/log/index.ts'
import { KNOWN_TOOLS, logOf, UNKNOWN_TOOLS } from './samples.ts'
import { assertShows } from './shown.ts'

for (const [tool, sample] of Object.entries({ ...KNOWN_TOOLS, ...UNKNOWN_TOOLS })) {
  test(`${tool}: one failure among 400 or 4,000 routine lines comes out short and whole, whatever the exit code`, () => {
    for (const routineLines of [400, 4000]) {
      for (const exitCode of [1, 0, undefined]) {
        const shown = assertShows(logOf(sample, routineLines), { exitCode }, sample.facts)
        assert.ok(shown.length < 1500, shown)
      }
    }
  })

  test(`${tool}: aggressive mode keeps the facts in no more text`, () => {
    const log = logOf(sample, 400)
    assert.ok(assertShows(log, { mode: 'aggressive', exitCode: 1 }, sample.facts).length <= condenseLog(log, { exitCode: 1 }).compressed.length)
  })

  test(`${tool}: CRLF, a byte order mark and colour change nothing`, () => {
    const log = logOf(sample, 400)
    const coloured = log.replace(/^.+$/gm, '\x1b[38:2::1:2:3m$&\x1b[0m')
    for (const variant of [log.replaceAll('\n', '\r\n'), `\ufeff${log}`, coloured]) assert.deepEqual(condenseLog(variant), condenseLog(log))
  })

  test(`${tool}: is recognised as a log`, () => {
    assert.ok(looksLikeLog(logOf(sample, 400), tool in KNOWN_TOOLS ? undefined : 'make check'))
  })
}

for (const prefix of ['2026-01-02T03:04:05.1234567Z ', 'unit\tRun tests\t2026-01-02T03:04:05.1234567Z ', '#12 3.456 ', '@app/web:test: ']) {
  test(`a run is read through the prefix ${JSON.stringify(prefix)}`, () => {
    const log = logOf(KNOWN_TOOLS.Jest, 400).replace(/^/gm, prefix)
    const shown = assertShows(log, { exitCode: 1 }, KNOWN_TOOLS.Jest.facts)
    assert.doesNotMatch(shown, /✓/)
  })
}
