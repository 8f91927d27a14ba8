// Small logs in the formats of known tools: routine lines around one failure. The facts are model-labelled.

const VERBS = ['opens', 'closes', 'renders', 'rejects', 'stores', 'reads', 'trims', 'joins', 'sends', 'counts', 'maps']
const NOUNS = ['the ticket', 'a socket', 'old files', 'an error page', 'failed jobs', 'the queue', 'user names']

/** Distinct test names. Two in seven hold an alarm word. */
export const testName = (index: number): string => `${VERBS[index % VERBS.length]} ${NOUNS[index % NOUNS.length]} ${index}`

export const snakeName = (index: number): string => testName(index).replaceAll(' ', '_')

export const times = (count: number, line: (index: number) => string): string => Array.from({ length: count }, (_, index) => line(index)).join('\n')

export const joinLines = (...parts: string[]): string => parts.join('\n')

export interface Sample {
  readonly routine: (index: number) => string
  /** Stands in the middle of the routine lines. */
  readonly failure: string
  readonly ending: string
  readonly facts: readonly string[]
}

export function logOf({ routine, failure, ending }: Sample, routineLines: number): string {
  const half = routineLines / 2
  return joinLines(times(half, routine), failure, times(half, index => routine(half + index)), ending, '')
}

export const KNOWN_TOOLS = {
  Jest: {
    routine: index => `    ✓ ${testName(index)} (2 ms)`,
    failure: '    ✕ adds the harbour fee (3 ms)',
    ending: `
  ● fees › adds the harbour fee

    expect(received).toBe(expected) // Object.is equality

    Expected: 4242
    Received: 4117

    > 12 |     expect(fee(cargo)).toBe(4242)
         |                        ^

      at Object.toBe (test/fee.test.js:12:24)

Tests:       1 failed, 400 passed, 401 total
Time:        1.2 s`,
    facts: ['fees › adds the harbour fee', 'Expected: 4242', 'Received: 4117', 'fee.test.js:12', '1 failed, 400 passed'],
  },
  Vitest: {
    routine: index => ` ✓ test/fee.test.ts > ${testName(index)} 1ms`,
    failure: ' × test/fee.test.ts > adds the harbour fee 4ms',
    ending: `
 FAIL  test/fee.test.ts > adds the harbour fee
AssertionError: expected 4117 to be 4242 // Object.is equality

- Expected
+ Received

- 4242
+ 4117

 ❯ test/fee.test.ts:12:22

 Test Files  1 failed (1)
      Tests  1 failed | 400 passed (401)`,
    facts: ['adds the harbour fee', '- 4242', '+ 4117', 'fee.test.ts:12', '1 failed | 400 passed'],
  },
  pytest: {
    routine: index => `tests/test_fee.py::test_${snakeName(index)} PASSED [ 40%]`,
    failure: 'tests/test_fee.py::test_harbour_fee FAILED [ 50%]',
    ending: `=================== FAILURES ===================
_______________ test_harbour_fee _______________

    def test_harbour_fee():
>       assert fee(cargo) == 4242
E       assert 4117 == 4242

tests/test_fee.py:12: AssertionError
========= 1 failed, 400 passed in 0.31s =========`,
    facts: ['test_harbour_fee', 'assert 4117 == 4242', 'test_fee.py:12', '1 failed, 400 passed'],
  },
  'go test': {
    routine: index => `=== RUN   Test_${snakeName(index)}\n    fee_test.go:${index}: ready\n--- PASS: Test_${snakeName(index)} (0.00s)`,
    failure: '=== RUN   TestHarbourFee\n    fee_test.go:12: fee = 4117, want 4242\n--- FAIL: TestHarbourFee (0.00s)',
    ending: 'FAIL\nFAIL\texample.org/port\t0.012s',
    facts: ['--- FAIL: TestHarbourFee', 'fee_test.go:12: fee = 4117, want 4242', 'FAIL\texample.org/port'],
  },
  Cargo: {
    routine: index => `test fees::${snakeName(index)} ... ok`,
    failure: 'test fees::harbour_fee ... FAILED',
    ending: `
---- fees::harbour_fee stdout ----
thread 'fees::harbour_fee' panicked at src/fees.rs:12:9:
assertion \`left == right\` failed
  left: 4117
 right: 4242

test result: FAILED. 400 passed; 1 failed; 0 ignored`,
    facts: ['fees::harbour_fee', 'src/fees.rs:12', 'left: 4117', 'right: 4242', '400 passed; 1 failed'],
  },
  webpack: {
    routine: index => `asset page${index}.js 1.${index} KiB [emitted] (name: page${index})`,
    failure: `
ERROR in ./src/fee.js 3:0-31
Module not found: Error: Can't resolve './harbour' in '/app/src'
`,
    ending: 'webpack 5.90.0 compiled with 1 error in 812 ms',
    facts: ['./src/fee.js 3:0-31', 'Can\'t resolve \'./harbour\'', 'compiled with 1 error'],
  },
  Vite: {
    routine: index => `dist/assets/page${index}-a1b2.js   0.${index} kB │ gzip: 0.10 kB`,
    failure: 'error during build:\n[vite]: Rollup failed to resolve import "harbour" from "src/fee.js".',
    ending: '✗ Build failed in 412ms',
    facts: ['failed to resolve import "harbour" from "src/fee.js"', 'Build failed in 412ms'],
  },
  tsc: {
    routine: index => `[10:00:01] Project 'packages/p${index}/tsconfig.json' is up to date`,
    failure: 'src/fee.ts(12,7): error TS2322: Type \'Cargo\' is not assignable to type \'Fee\'.\n  Property \'harbour\' is missing.',
    ending: 'Found 1 error.',
    facts: ['src/fee.ts(12,7): error TS2322', 'Property \'harbour\' is missing', 'Found 1 error'],
  },
  Maven: {
    routine: index => `[INFO] Running port.Case${index}Test\n[INFO] Tests run: 1, Failures: 0, Errors: 0, Skipped: 0, Time elapsed: 0.01 s`,
    failure: joinLines(
      '[ERROR] harbourFee(port.FeeTest)  Time elapsed: 0.01 s  <<< FAILURE!',
      'java.lang.AssertionError: expected:<4242> but was:<4117>',
      '\tat org.junit.Assert.fail(Assert.java:89)',
      '\tat port.FeeTest.harbourFee(FeeTest.java:12)',
      times(60, index => `\tat org.junit.runners.ParentRunner$${index}.run(ParentRunner.java:${index + 1})`),
    ),
    ending: '[ERROR] Tests run: 401, Failures: 1, Errors: 0, Skipped: 0\n[INFO] BUILD FAILURE',
    facts: ['harbourFee', 'expected:<4242> but was:<4117>', 'FeeTest.java:12', 'Tests run: 401, Failures: 1', 'BUILD FAILURE'],
  },
  Gradle: {
    routine: index => `port.FeeTest > ${testName(index)} PASSED\n`,
    failure: `port.FeeTest > harbourFee FAILED
    java.lang.AssertionError: expected:<4242> but was:<4117>
        at port.FeeTest.harbourFee(FeeTest.java:12)
`,
    ending: '401 tests completed, 1 failed\n\n> Task :test FAILED\n\nBUILD FAILED in 9s',
    facts: ['harbourFee FAILED', 'expected:<4242> but was:<4117>', 'FeeTest.java:12', '401 tests completed, 1 failed', 'BUILD FAILED'],
  },
} satisfies Record<string, Sample>

/** No table knows these formats, and the lexicon knows none of their verdicts. */
export const UNKNOWN_TOOLS = {
  'a runner with the verdict last': {
    routine: index => `Testi ${testName(index)} ... kunnossa`,
    failure: 'Testi adds the harbour fee ... EPÄONNISTUI\n  odotettiin 4242\n  saatiin 4117',
    ending: 'Yhteensä 401, kunnossa 400',
    facts: ['adds the harbour fee', 'odotettiin 4242', 'saatiin 4117', 'Yhteensä 401'],
  },
  'a runner with the verdict first': {
    routine: index => `[hyvä] ${testName(index)}`,
    failure: '[huono] adds the harbour fee\nodotettiin 4242, saatiin 4117',
    ending: 'Yhteensä 401, hyviä 400',
    facts: ['adds the harbour fee', 'odotettiin 4242, saatiin 4117', 'Yhteensä 401'],
  },
  'a job that writes no spaces': {
    routine: index => `订单${index}处理完成`,
    failure: '订单4117被拒绝',
    ending: '共401条',
    facts: ['订单4117被拒绝', '共401条'],
  },
} satisfies Record<string, Sample>
