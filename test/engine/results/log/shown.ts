import assert from 'node:assert/strict'
import { condenseLog, type LogOptions } from '../../../../src/engine/results/log/index.ts'

/** Condenses `log`, checks that every fact is in the result, and returns the result. */
export function assertShows(log: string, options: LogOptions, facts: readonly string[]): string {
  const { compressed } = condenseLog(log, options)
  for (const fact of facts) assert.ok(compressed.includes(fact), `${JSON.stringify(fact)} is missing from:\n${compressed}`)
  return compressed
}
