const ENOUGH_MS = 400
const MOST_ROUNDS = 25

export const percentile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))]!

export async function elapsed(work: () => unknown): Promise<number> {
  const started = performance.now()
  await work()
  return performance.now() - started
}

/** The median of several rounds, each of which reports its own milliseconds. The first only warms up. */
export async function median(round: () => Promise<number>): Promise<number> {
  const times: number[] = [], started = performance.now()
  while (times.length < 3 || (times.length < MOST_ROUNDS && performance.now() - started < ENOUGH_MS)) times.push(await round())
  return percentile(times.slice(1), 0.5)
}

export const size = (bytes: number): string => bytes < 1e6 ? `${Math.round(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`

export const ms = (time: number): string => `${time.toFixed(time < 1 ? 2 : time < 20 ? 1 : 0)} ms`

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`)
}
