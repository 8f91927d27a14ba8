// The one way to remove words: it also mends the punctuation and spacing that they leave.
import { isNumber } from './context.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, type Span, startsSentence, type Word } from './words.ts'

/** Removes a filler or a polite phrase. Letter case is left alone, since the next word may be a command or a name. */
export function removeAside({ first, last }: Span, vocabulary: Vocabulary): void {
  const before = first.prev
  // Of two dashes around it, one is enough.
  const end = isDash(before) && last.next.text === before.text && last.pause === 'none' ? last.next : last
  join(before, end.next, mendedGap({ first, last: end }, vocabulary))
  before.hesitated = true
}

/** Removes a false start with the pause after it. What was said instead inherits a capital at the start of a sentence. */
export function removeFalseStart({ first, last }: Span): void {
  const { next } = last
  if (next.key === first.key && startsSentence(first)) next.text = first.text
  join(first.prev, next, first.prev.gap)
}

const isDash = (word: Word): boolean => word.text === '-' || word.text === '--'
const isBullet = (word: Word): boolean => /^(?:[-*+•]|#+|\d+\))$/.test(word.text) && startsSentence(word)

function join(before: Word, after: Word, gap: string): void {
  const wouldFuse = gap === '' && [before, after].every(word => word.kind !== 'han' && word.kind !== 'edge' && /\w/.test(word.text))
  before.setGap(wouldFuse ? ' ' : gap)
  before.next = after
  after.prev = before
}

const lineBreaksOf = (gap: string): string => (gap.includes('\n') ? gap.slice(gap.indexOf('\n')) : '')

function mendedGap({ first, last }: Span, vocabulary: Vocabulary): string {
  const before = first.prev
  const after = last.next
  if (before.kind === 'edge') return ''
  if (before.pause === 'stop' || before.pause === 'lead') {
    const breaks = lineBreaksOf(last.gap)
    return breaks.length > lineBreaksOf(before.gap).length ? before.gap.trimEnd() + breaks : before.gap
  }
  if (after.kind === 'edge' && last.pause !== 'stop') return ''
  if (endsSentence(last) || last.pause === 'lead') return last.gap
  if (before.pause === 'cut' || isBullet(before)) return before.gap
  if (last.pause === 'none') {
    if (before.pause !== 'none') return before.gap
    // Two numbers must not read as one.
    if (isNumber(before, vocabulary) && isNumber(after, vocabulary)) return ' '
    return before.kind === 'han' && after.kind === 'han' ? '' : before.gap || last.gap
  }
  // Commas that only set the aside off go with it.
  const { dangling, prepositions, determiners } = vocabulary
  if (before.kind === 'latin' && (dangling.upTo(before) || (prepositions.has(before) && determiners.has(after)))) return ' '
  if (before.pause !== 'none') return before.gap
  return last.pause === 'cut' ? ' ' : last.gap
}
