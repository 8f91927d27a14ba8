// Finds the words that announce a self-correction: "no wait", "sorry, I mean", "哦不对".
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, pauseAfter, type Span, startsSentence, type Word } from './words.ts'

const MOST_PARTS = 5

/** How clearly a cue takes back what was said. Each step allows more kinds of repair. */
export const FORCE = { faint: 1, likely: 2, certain: 3 }

export interface Cue extends Span {
  force: number
  /** It stands apart from the sentence, so its words are not there in their ordinary sense. */
  setOff: boolean
}

export function cueAt(first: Word, { corrections }: Vocabulary): Cue | undefined {
  const { strong, weak, faint, padding, notAfter, idioms } = corrections
  if (startsSentence(first)) return undefined
  let last: Word | undefined
  let force = 0
  for (let word = first, parts = 0; parts < MOST_PARTS; parts++) {
    const strongEnd = strong.from(word)
    const weakEnd = strongEnd ?? weak.from(word)
    const faintEnd = weakEnd ?? faint.from(word)
    const end = faintEnd ?? padding.from(word)
    if (!end) break
    if (endsSentence(end)) return undefined
    force += strongEnd ? FORCE.certain : weakEnd ? FORCE.likely : faintEnd ? FORCE.faint : 0
    last = end
    word = end.next
  }
  if (!last) return undefined
  const paused = { before: pauseAfter(first.prev), after: pauseAfter(last) }
  const setOff = paused.before && paused.after
  const hesitant = first.prev.hesitated || last.hesitated
  if (force < FORCE.likely && !setOff && !hesitant) return undefined
  if (force < FORCE.certain && !setOff && first.kind === 'han') return undefined
  const isOrdinary = (!paused.before && notAfter.upTo(first.prev)) || (!paused.after && idioms.upTo(last.next))
  if (isOrdinary && !padding.from(first)) return { first, last, force: FORCE.faint, setOff: false }
  return { first, last, force: force === FORCE.likely && (setOff || hesitant) ? FORCE.certain : force, setOff }
}
