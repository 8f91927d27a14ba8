// Orders in which to offer lines to a view. They are lazy where they can be, since a full view stops asking.
import type { Lines } from './lines.ts'

/** The first line of each shape, then the second of each, and so on for `rounds`; and apart from them, the rest. */
export function novelFirst(lines: Lines, indexes: readonly number[], rounds: number): { novel: number[]; rest: number[] } {
  const byRound = Array.from({ length: rounds + 1 }, (): number[] => [])
  const times = new Map<unknown, number>()
  for (const index of indexes) {
    const shape = lines.shape(index) ?? index
    const round = times.get(shape) ?? 0
    if (round < rounds) times.set(shape, round + 1)
    byRound[round]!.push(index)
  }
  const rest = byRound.pop()!
  return { novel: byRound.flat(), rest }
}

/** Without the items whose key has come before. */
export function* distinct<T>(items: Iterable<T>, keyOf: (item: T) => unknown): Generator<T> {
  const seen = new Set()
  for (const item of items) {
    const size = seen.size
    if (seen.add(keyOf(item)).size > size) yield item
  }
}

export function* fromBothEnds(indexes: readonly number[]): Generator<number> {
  for (let low = 0, high = indexes.length - 1; low <= high; low++, high--) {
    yield indexes[low]!
    if (low < high) yield indexes[high]!
  }
}

export function* flatMap<T, U>(items: Iterable<T>, expand: (item: T) => Iterable<U>): Generator<U> {
  for (const item of items) yield* expand(item)
}

export function* filter<T>(items: Iterable<T>, accepts: (item: T) => boolean): Generator<T> {
  for (const item of items) if (accepts(item)) yield item
}
