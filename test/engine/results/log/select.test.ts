import assert from 'node:assert/strict'
import { test } from 'node:test'
import { condenseLog, LOG_MODES } from '../../../../src/engine/results/log/index.ts'
import { joinLines, KNOWN_TOOLS, logOf, testName, times } from './samples.ts'
import { assertShows } from './shown.ts'

const passing = times(200, index => `  ✓ ${testName(index)}`)
const among = (middle: string, ending = 'Tests: 400 passed'): string => joinLines(passing, middle, passing, ending)

test('each of many compiler errors of one shape stays', () => {
  const errors = times(250, index => `src/m${index}.ts(3,1): error TS2304: Cannot find name 'cargo'.`)
  assertShows(among(errors, 'Found 250 errors.'), { exitCode: 2 }, [errors])
})

test('the same finding in two files stays under each file', () => {
  const warnings = times(40, index => `  ${index + 20}:1  warning  Unexpected console statement  no-console`)
  const file = (name: string): string => joinLines(name, warnings, '  3:7  error  \'fee\' is not defined  no-undef', '')
  const shown = assertShows(joinLines(file('/app/a.js'), file('/app/b.js'), '✖ 82 problems'), { exitCode: 1 }, ['/app/a.js', '/app/b.js'])
  assert.equal(shown.match(/no-undef/g)?.length, 2)
  assert.ok(shown.length < 1500)
})

test('many failures of an unknown runner are not taken for routine', () => {
  const log = times(600, index => `Testi ${testName(index)} ... ${index % 12 === 5 ? 'RIKKI' : 'kunnossa'}`)
  assert.equal(condenseLog(log, { exitCode: 1 }).compressed.match(/RIKKI/g)?.length, 50)
})

test('a line that differs from hundreds of its shape only in a number, or in a word in its middle, stays', () => {
  const cases = [
    [(index: number, odd: boolean) => `probe /orders/${index} answered status ${odd ? 503 : 200} in ${index % 40}ms`, 'status 503'],
    [(index: number, odd: boolean) => `job ${index} finished rc=${odd ? 2 : 0}`, 'rc=2'],
    [(index: number, odd: boolean) => `sync of shard ${index} was ${odd ? 'postponed' : 'committed'} on the replica`, 'postponed'],
  ] as const
  for (const [line, fact] of cases) {
    for (const at of [60, 300, 411]) assert.ok(assertShows(times(600, index => line(index, index === at)), { exitCode: 0 }, [fact]).length < 600)
  }
})

test('past maxLines the first failure, the names of the others and the summary stay', () => {
  const failure = (index: number): string =>
    joinLines(`  ● case ${index}`, `    Expected: ${1000 + index}`, times(15, depth => `      at f${depth} (src/f.js:${index}:1)`))
  const log = joinLines(passing, times(30, failure), 'Tests: 30 failed, 200 passed')
  const shown = assertShows(log, { maxLines: 90, exitCode: 1 }, ['Expected: 1000', 'Tests: 30 failed'])
  assert.equal(shown.match(/● case/g)?.length, 30)
  assert.ok(shown.split('\n').length <= 90)
  assertShows(log, { maxLines: 6 }, ['● case 0', 'Tests: 30 failed'])
})

test('a failure is not crowded out by errors that passing tests log', () => {
  const noisy = times(900, index => `Error: simulated outage ${index}\n  ✓ ${testName(index)}`)
  assertShows(joinLines(noisy, logOf(KNOWN_TOOLS.Jest, 400)), { exitCode: 1 }, KNOWN_TOOLS.Jest.facts)
})

test('the host\'s lines stay in every mode, however tight the limit', () => {
  for (const mode of LOG_MODES) {
    const log = joinLines(passing, '[stderr]', passing, '[timed out after 300ms]', '[exit code: 143]')
    assertShows(log, { mode, maxLines: 1 }, ['[stderr]', '[timed out after 300ms]', '[exit code: 143]'])
  }
})

test('a report that is printed twice is shown once', () => {
  const report = joinLines('  ● adds the harbour fee', '    Expected: 4242', '    Received: 4117', '      at Object.toBe (test/fee.test.js:12:24)')
  const shown = condenseLog(joinLines(report, passing, report, passing, 'Tests: 1 failed')).compressed
  assert.equal(shown.match(/Received/g)?.length, 1)
})

test('the line above a stack trace is an error in any language', () => {
  const trace = 'Jotain meni pieleen\n    at fee (src/fee.js:3:9)'
  assertShows(among(trace), { mode: 'aggressive', exitCode: 0 }, [trace])
})

test('debug prints, benchmark figures and coverage stay', () => {
  const prints = times(40, index => `DEBUG total=${index * 7} qty=${index}`)
  const captured = '  console.log\n    { fee: 4117, cargo: [] }'
  const benchmarks = times(60, index => `BenchmarkFee/size${index}-8   \t 1000000\t      ${1000 + index} ns/op`)
  const coverage = times(80, index => ` file${index}.js  |   ${index}.5 |      50 |     100 |   ${index}.5 | 12-14`)
  const packages = times(40, index => `ok  \texample.org/p${index}\t0.01s\tcoverage: ${index}.0% of statements`)
  for (const wanted of [prints, captured, benchmarks, coverage, packages]) assertShows(among(wanted), { exitCode: 0 }, [wanted])
  assertShows(among(coverage, 'FAIL a.test.js'), { exitCode: 1, command: 'jest --coverage' }, [coverage])
})

test('warnings have room in a passing run, and make way for a failure', () => {
  const warnings = times(30, index => `src/m${index}.c:4:7: warning: unused variable 'scratch'`)
  assertShows(among(warnings), { exitCode: 0 }, [warnings])
  const shown = assertShows(among(warnings, 'src/z.c:1:1: error: expected expression'), { exitCode: 1 }, ['src/m0.c', 'src/z.c'])
  assert.doesNotMatch(shown, /m20\.c/)
})

test('a CI job keeps the end of the step that failed, and not its set-up', () => {
  const step = (name: string, output: string, code: number): string => joinLines(`$ ${name}`, output, `The command "${name}" exited with ${code}.`)
  const setUp = times(5, index => step(`setup${index}`, `tool number ${index} is at hand, in the version that the job asked for\nsee its manual`, 0))
  const cause = 'The bundle is 4 kB over its limit'
  const shown = assertShows(joinLines(setUp, step('npm run size', cause, 1), setUp, 'Done.'), { exitCode: 1 }, ['$ npm run size', cause])
  assert.doesNotMatch(shown, /at hand/)
})

test('raw mode drops only progress and repeats', () => {
  const downloads = times(50, index => `Downloading crate${index} v1.0.0`)
  const { compressed } = condenseLog(joinLines('start', downloads, passing, times(30, () => 'waiting for the lock'), 'done'), { mode: 'raw', exitCode: 0 })
  assert.ok(compressed.startsWith(joinLines('start', '[… 50 lines: 2-51 …]', passing)))
  assert.ok(compressed.match(/waiting/g)!.length <= 2)
})

test('aggressive mode drops quoted source', () => {
  assert.doesNotMatch(condenseLog(logOf(KNOWN_TOOLS.Jest, 400), { mode: 'aggressive' }).compressed, /expect\(fee/)
})

test('a huge line keeps its ends and the error between them', () => {
  const filler = 'lorem ipsum '.repeat(400_000)
  assert.ok(assertShows(`first ${filler}fatal: disk full ${filler}last`, {}, ['first', 'fatal: disk full', 'last', 'characters of line 1']).length < 2000)
})

test('a verdict in the middle of a line is not taken for part of a name', () => {
  const log = times(600, index => `spec ${testName(index * 7)} ${index % 60 === 5 ? 'failed' : 'passed'} after ${index} ms`)
  assert.equal(condenseLog(log, { exitCode: 1 }).compressed.match(/failed after/g)?.length, 10)
})

test('a level between colons is a word', () => {
  const log = times(600, index => `10:00:00:${index === 300 ? 'CRITICAL' : 'INFO'}:pool.worker took job ${index}`)
  assert.ok(assertShows(log, {}, ['CRITICAL:pool.worker took job 300']).length < 400)
})

test('findings with no severity each keep their place, past the room for their source', () => {
  const finding = (index: number): string => joinLines('F401 unused import', `  --> m${index}.py:1:8`, times(20, line => `${line + 10} | import os`), '')
  assert.equal(condenseLog(times(60, finding), { exitCode: 1 }).compressed.match(/--> m/g)?.length, 60)
})

test('a handful of ticks are results, not routine', () => {
  const assets = times(200, index => `dist/assets/page${index}.js   0.${index} kB`)
  assertShows(joinLines(assets, '✓ built in 2s', assets, 'copied'), { exitCode: 0 }, ['✓ built in 2s'])
})
