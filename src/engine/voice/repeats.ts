// Stage four: stutters and phrases said twice in a row.
import type { VoiceMode } from './lexicons/types.ts'
import { removeFalseStart } from './mend.ts'
import { isAttemptAt, isSlip } from './slips.ts'
import type { Vocabulary } from './vocabulary.ts'
import { isSpoken, type Span, Word } from './words.ts'

const LONGEST_PHRASE = 12
/** The longest repeat that still counts as a stutter, and so goes in light mode. */
const LONGEST_STUTTER = 2

/** Returns how many surplus copies it removed. */
export function removeRepeats(start: Word, mode: VoiceMode, vocabulary: Vocabulary): number {
  const longest = mode === 'light' ? LONGEST_STUTTER : LONGEST_PHRASE
  let removed = 0
  for (let word = start.next; word.kind !== 'edge'; word = word.next) {
    if (trimHyphenatedStutter(word, vocabulary)) removed++
    for (let copy; (copy = surplusCopyBefore(word, longest, vocabulary)); removed++) removeFalseStart(copy)
  }
  return removed
}

/** "I-I", "w-what", "f-f-fix", but not "t-test" or "re-read". */
function trimHyphenatedStutter(word: Word, { stutters }: Vocabulary): boolean {
  if (word.kind !== 'latin' || !word.key.includes('-')) return false
  const attempts = word.key.split('-')
  const whole = new Word(word.text.slice(word.text.lastIndexOf('-') + 1), 'latin')
  attempts.pop()
  if (!attempts.every(attempt => whole.key.startsWith(attempt))) return false
  if (!stutters.has(whole) && (attempts.length < 2 || attempts.includes(whole.key))) return false
  word.text = word.text[0] + whole.text.slice(1)
  word.key = whole.key
  return true
}

/** The words that end just before `again` and are said anew from there. */
function surplusCopyBefore(again: Word, longest: number, vocabulary: Vocabulary): Span | undefined {
  const last = again.prev
  if (!isSpoken(again) || last.pause === 'lead' || last.gap.includes('\n')) return undefined
  for (let first = last, length = 1; length <= longest && isSpoken(first); first = first.prev, length++) {
    if (length > 1 && first.pause !== 'none') break
    // A run of one word is no phrase: "no no no no".
    if (length === 2 && first.key === last.key && last.key === again.key) break
    if (length > 1 ? first.key !== again.key : !isAttemptAt(first, again)) continue
    const end = endOfEcho({ first, last })
    if (end && isSlip({ first, last }, end, vocabulary)) return { first, last }
  }
  return undefined
}

/** The last word of the second copy, if one follows. */
function endOfEcho({ first, last }: Span): Word | undefined {
  for (let word = first, echo = last.next; isSpoken(echo); word = word.next, echo = echo.next) {
    const repeated = isAttemptAt(word, echo)
    // A phrase may be broken off in a word that is then not used: "it was br- it was slow".
    if (word === last) return repeated || word.pause === 'cut' ? echo : undefined
    if (!repeated || (echo.pause !== 'none' && echo.pause !== 'comma')) break
  }
  return undefined
}
