import assert from 'node:assert/strict'
import { test } from 'node:test'
import { ticksTo } from '../../src/client/savings/scale.ts'

test('ticks are round, whole and reach the largest value', () => {
  assert.deepEqual(ticksTo(98_474, 5), [0, 20_000, 40_000, 60_000, 80_000, 100_000])
  assert.deepEqual(ticksTo(3001, 8), [0, 500, 1000, 1500, 2000, 2500, 3000, 3500])
  assert.deepEqual(ticksTo(2, 8), [0, 1, 2])
  assert.deepEqual(ticksTo(0, 5), [0, 1])
})
