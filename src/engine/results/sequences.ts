// Small helpers for ordered items.

/** Splits items into stretches of neighbours that have the same key. */
export function runsOf<T>(items: readonly T[], keyOf: (item: T, index: number) => unknown): [T, ...T[]][] {
  const runs: [T, ...T[]][] = []
  let previous: unknown
  items.forEach((item, index) => {
    const key = keyOf(item, index)
    if (index > 0 && key === previous) runs.at(-1)!.push(item)
    else runs.push([item])
    previous = key
  })
  return runs
}

/** Adds to a key's count and returns the count that it had. */
export function tally<Key>(counts: Map<Key, number>, key: Key, amount = 1): number {
  const before = counts.get(key) ?? 0
  counts.set(key, before + amount)
  return before
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
