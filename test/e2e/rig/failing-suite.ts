/** The one test that fails, and the values that it reports. */
export const FAILURE = { name: 'adds tax to the discounted price', actual: 11900, expected: 10710 }

/** A node:test file of `count` tests. The one in the middle really fails. */
export const failingSuite = (count: number): string => `import assert from 'node:assert/strict'
import { test } from 'node:test'

const total = (cents, taxRate, discount) => Math.round(cents * (1 + taxRate))

for (let order = 1; order <= ${count}; order++) {
  if (order === ${count / 2}) test('${FAILURE.name}', () => assert.equal(total(10000, 0.19, 0.1), ${FAILURE.expected}))
  else test(\`totals order \${order} without a discount\`, () => assert.equal(total(order * 100, 0.19, 0), order * 119))
}
`
