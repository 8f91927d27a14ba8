// Finds the few lines that lack what all others of their shape have, such as one `status 500` among many `status 200`.
import type { Lines } from './lines.ts'
import { LARGE_FAMILY } from './shapes.ts'

/** A word or a short number that stands alone, with the character before it. */
const TERM = /[^\w./:-](?:\d{1,3}|\p{L}{2,})(?![\w./:-])/gu
const SAMPLE_PLACES = [0.1, 0.3, 0.5, 0.7, 0.9]
const MOST_TERMS = 6
/** A term that more lines lack, by number and by share, is no constant. */
const MOST_ODD = { lines: 3, share: 0.02 }

/** The numbers, and the words that are no part of the shape, which nearly every sampled line has. */
function constantsOf(lines: Lines, group: readonly number[]): string[] {
  const samples = SAMPLE_PLACES.map(place => ` ${lines.body(group[Math.floor(group.length * place)]!)}`)
  const terms = samples.slice(0, 2).flatMap(sample => {
    const { numbers = [], words = [] } = Object.groupBy(sample.match(TERM) ?? [], term => /\d/.test(term) ? 'numbers' : 'words')
    return [...numbers, ...words.slice(3, -2)]
  })
  return [...new Set(terms)].filter(term => samples.filter(sample => sample.includes(term, 1)).length >= samples.length - 1).slice(0, MOST_TERMS)
}

export function* oddOnes(lines: Lines, indexes: readonly number[]): Iterable<number> {
  for (const group of Map.groupBy(indexes, index => lines.shape(index)).values()) {
    if (group.length < LARGE_FAMILY) continue
    for (const term of constantsOf(lines, group)) {
      const odd = group.filter(index => !lines.body(index).includes(term))
      if (odd.length <= Math.max(MOST_ODD.lines, group.length * MOST_ODD.share)) yield* odd
    }
  }
}
