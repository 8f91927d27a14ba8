// Text for workspaces.

export const lines = (count, make) => Array.from({ length: count }, (_, index) => `${make(index + 1)}\n`).join('')

export const passingLine = (number, suite = 'cart') => `tests/test_${suite}.py::test_case_${number} PASSED`

export const FAILING_LINE = 'E   AssertionError: assert 19 == 21'

/** A pytest run of about 42 bytes a line, with one failure. */
export const testLog = (count, suite = 'cart') =>
  `${lines(count, number => number === count / 2 ? `tests/test_${suite}.py::test_tax FAILED\n${FAILING_LINE}` : passingLine(number, suite))}` +
  `========== 1 failed, ${count - 1} passed in 2.10s ==========\n`

/** A `pytest` for the workspace that prints the file it is given, and fails. */
export const PYTEST = { 'pytest': 'cat "$1"\nexit 1\n' }
export const pytest = file => `sh ./pytest ${file}`

/** The result that the host's shell makes of it. */
export const failedRun = log => `${log}[exit code: 1]`

export const bodyLine = (name, number) => `  const ${name}Share${number} = Math.round(amount * ${number} / weights.length)`

/** TypeScript with `count` functions of ten lines each. */
export const sourceFile = (name, count = 30) => lines(count, number => [
  `/** Splits an amount for ${name} rule ${number}. */`,
  `export function ${name}Rule${number}(amount: number, weights: number[]): number {`,
  bodyLine(name, number),
  `  if (${name}Share${number} < 0) throw new RangeError('${name} rule ${number} takes no negative amount')`,
  `  let ${name}Rest${number} = amount - ${name}Share${number}`,
  `  for (const weight of weights) ${name}Rest${number} -= weight * ${number}`,
  `  if (${name}Rest${number} > amount) return amount - ${number}`,
  `  return ${name}Share${number} + ${name}Rest${number}`,
  '}',
  '',
].join('\n'))

/** A PNG of one pixel, in base64. */
export const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='
