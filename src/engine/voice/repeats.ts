// Stage four: stutters and phrases said twice in a row.
import { placeInWord, startsWord } from './boundaries.ts'
import { isFunctionWord, isNamed, isNumber, startsClause } from './context.ts'
import type { VoiceMode } from './lexicons/types.ts'
import { removeFalseStart } from './mend.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, isSpoken, pauseAfter, type Span, Word, wordsBefore, wordsOf } from './words.ts'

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
  if (!isSpoken(again) || last.pause === 'stop' || last.pause === 'lead') return undefined
  for (let first = last, length = 1; length <= longest && isSpoken(first); first = first.prev, length++) {
    if (length > 1 && first.pause !== 'none') break
    if (length > 1 ? first.key !== again.key : !isAttemptAt(first, again)) continue
    const end = endOfEcho({ first, last })
    if (end && isSlip({ first, last }, end, vocabulary)) return { first, last }
  }
  return undefined
}

const isAttemptAt = (attempt: Word, word: Word): boolean => attempt.key === word.key || (attempt.pause === 'cut' && word.key.startsWith(attempt.key))

/** The last word of the second copy, if one follows. */
function endOfEcho({ first, last }: Span): Word | undefined {
  for (let word = first, echo = last.next; isSpoken(echo) && isAttemptAt(word, echo); word = word.next, echo = echo.next) {
    if (word === last) return echo
    if (echo.pause !== 'none' && echo.pause !== 'comma') break
  }
  return undefined
}

function isSlip(copy: Span, end: Word, vocabulary: Vocabulary): boolean {
  const { first, last } = copy
  if (last.pause === 'cut') return !(last.key.length === 1 && vocabulary.coordinators.has(end))
  const words = wordsOf(copy)
  if (vocabulary.deliberate.startsAtAny(words) || isNamed(first, vocabulary) || isCounting(words, vocabulary)) return false
  if (first.kind === 'han') return isChineseSlip(copy, end, words.length, vocabulary)
  return first === last ? isWordSlip(copy, end, vocabulary) : isPhraseSlip(copy, end, vocabulary)
}

/** Digits or letters read out one by one. */
function isCounting(words: Word[], vocabulary: Vocabulary): boolean {
  const isLetter = (word: Word): boolean => word.kind === 'latin' && word.key.length === 1
  const first = words[0]!
  if (isNumber(first, vocabulary) || isNumber(words.at(-1)!, vocabulary)) return true
  const neighbours = [first.prev, words.at(-1)!.next.next]
  return words.every(isLetter) && neighbours.some(word => isLetter(word) && word.key !== first.key)
}

function isWordSlip({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  if (vocabulary.stutters.has(first, last)) return true
  if (vocabulary.particles.has(first, last)) return first.prev.pause !== 'none' || !vocabulary.takesParticle.upTo(first.prev)
  if (!vocabulary.openingStutters.has(first, last) || endsSentence(end)) return false
  return startsClause(first, vocabulary) || (vocabulary.commands.has(first, last) && !!vocabulary.requestOpeners.upTo(first.prev))
}

/** A noun phrase can end one clause and start the next: "when you run the tests, the tests hang". */
function isPhraseSlip({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  if (vocabulary.dangling.upTo(last)) return true
  if (startsClause(first, vocabulary)) return true
  const opensNounPhrase = !!vocabulary.determiners.from(first) || !(isFunctionWord(first, vocabulary) || vocabulary.commands.from(first))
  return !opensNounPhrase || (first.kind === 'latin' && (endsSentence(end) || isFunctionWord(last, vocabulary)))
}

/** Chinese doubles verbs and adjectives on purpose, and one word often ends with the character that starts the next. */
function isChineseSlip(copy: Span, end: Word, length: number, vocabulary: Vocabulary): boolean {
  const { first, last } = copy
  if (length === 1 && vocabulary.boundCharacters.has(first) && isBrokenOff(first, vocabulary)) return true
  if (length === 2 && isRefrain(copy, end, vocabulary)) return false
  const isListed = isWordSlip(copy, end, vocabulary) || (length === 2 && isDemonstrativeSlip(copy, end, vocabulary))
  const isPhrase = length > 2 || (length === 2 && isFunctionWord(first, vocabulary) && !vocabulary.functionWords.has(first, last))
  if (!isListed && !(isPhrase && isPhraseSlip(copy, end, vocabulary))) return false
  return startsWord(first) && (length > 1 || last.gap !== '' || placeInWord(first).after === 0 || vocabulary.stutters.has(first) || isPronoun(first))
  function isPronoun(word: Word): boolean { return startsClause(word, vocabulary) }
}

/** "就是就是，" agrees, and "可以可以。" approves: a doubled word that fills its clause is meant. */
function isRefrain({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  return pauseAfter(first.prev) && last.pause === 'none' && end.pause === 'stop' && !vocabulary.determiners.has(first, last)
}

/** "这个这个方案", but not "用这个，这个更快". */
function isDemonstrativeSlip({ first, last }: Span, end: Word, { determiners, predicates }: Vocabulary): boolean {
  return determiners.has(first, last) && last.pause === 'none' && !predicates.from(end.next)
}

/** "数数据库", but not "参数数量": the character stands alone between whole words. */
function isBrokenOff(character: Word, vocabulary: Vocabulary): boolean {
  const own = placeInWord(character)
  if (own.before > 0) return false
  if (own.after > 0 || placeInWord(character.next).after === 0) return false
  const [previous] = wordsBefore(character, 1)
  return !previous || previous.kind !== 'han' || pauseAfter(previous) || isFunctionWord(previous, vocabulary) || !startsWord(previous)
}
