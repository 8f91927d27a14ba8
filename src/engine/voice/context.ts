// Questions about a word's surroundings that several stages ask.
import type { Vocabulary } from './vocabulary.ts'
import { pauseAfter, type Span, type Word, wordsBefore } from './words.ts'

/** How many words away another word still counts as near. */
export const NEAR = 6

export const isNumber = (word: Word, { numbers }: Vocabulary): boolean => word.kind === 'number' || numbers.has(word)

export const startsClause = (word: Word, { conjunctions }: Vocabulary): boolean => pauseAfter(word.prev) || !!conjunctions.upTo(word.prev)

export const isFunctionWord = (word: Word, { functionWords }: Vocabulary): boolean => !!(functionWords.from(word) ?? functionWords.upTo(word))

/** Whether the word is talked about rather than used: "the word um". */
export function isNamed({ prev }: Word, { naming, titles }: Vocabulary): boolean {
  return prev.pause === 'stop' ? titles.has(prev) : prev.pause !== 'comma' && !!(naming.upTo(prev) ?? titles.upTo(prev))
}

/** Whether the word may be part of text that the speaker is spelling out: "the button should say thank you". */
export const isInWording = (word: Word, { wording }: Vocabulary): boolean => wording.startsAtAny(wordsBefore(word, NEAR))

/** Capitals amid lower case, and not set off by pauses, mark an acronym or a keyword: ER, LIKE. */
export function isAcronym({ first, last }: Span): boolean {
  if (first !== last || first.kind !== 'latin' || first.text.length < 2 || /[a-z]/.test(first.text)) return false
  const shouted = [first.prev, first.next].some(word => word.kind === 'latin' && !/[a-z]/.test(word.text))
  return !shouted && !(pauseAfter(first.prev) && pauseAfter(first))
}
