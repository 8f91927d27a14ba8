// Stage four: stutters and phrases said twice in a row.
import { startsWord, wordLengthFrom } from './boundaries.ts'
import { isFunctionWord, isNamed, isNumber, NEAR, startsClause } from './context.ts'
import type { VoiceMode } from './lexicons/types.ts'
import { removeFalseStart } from './mend.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, isSpoken, pauseAfter, type Span, startsSentence, Word, wordsAfter, wordsBefore, wordsOf } from './words.ts'

const LONGEST_PHRASE = 12
/** The longest repeat that still counts as a stutter, and so goes in light mode. */
const LONGEST_STUTTER = 2
/** Shorter sentences are repeated for emphasis: "Stop. Stop." */
const SHORTEST_SENTENCE = { latin: 3, han: 5 }
const LONGEST_FRAGMENT = 3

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

/** The same word, or the start of it: "th- the", "we, we've". */
function isAttemptAt({ key, pause }: Word, word: Word): boolean {
  if (key === word.key) return true
  return pause !== 'none' && word.key.startsWith(key) && (pause === 'cut' || /^'(?:s|m|d|re|ve|ll)$/.test(word.key.slice(key.length)))
}

/** The last word of the second copy, if one follows. */
function endOfEcho({ first, last }: Span): Word | undefined {
  for (let word = first, echo = last.next; isSpoken(echo); word = word.next, echo = echo.next) {
    const repeated = isAttemptAt(word, echo)
    // A phrase may be broken off in a word that is then not used: "it's fr- it's faster".
    if (word === last) return repeated || word.pause === 'cut' ? echo : undefined
    if (!repeated || (echo.pause !== 'none' && echo.pause !== 'comma')) break
  }
  return undefined
}

function isSlip(copy: Span, end: Word, vocabulary: Vocabulary): boolean {
  const { first, last } = copy
  const words = wordsOf(copy)
  if (last.pause === 'cut') return isCutSlip(words, end, vocabulary)
  if (vocabulary.deliberate.startsAtAny(words) || isNamed(first, vocabulary) || isCounting(words, vocabulary)) return false
  if (last.pause === 'stop') return words.length >= SHORTEST_SENTENCE[first.kind === 'han' ? 'han' : 'latin'] && isSameSentence(copy, end)
  if (first.kind === 'han') return isChineseSlip(copy, end, words.length, vocabulary)
  return first === last ? isWordSlip(first, vocabulary) : isPhraseSlip(copy, end, vocabulary)
}

const isSameSentence = ({ first, last }: Span, end: Word): boolean => startsSentence(first) && endsSentence(end) && last.gap[0] === end.gap[0]

/** A hyphen may also wait for its other half: "a- and b-side". */
function isCutSlip(words: Word[], end: Word, { coordinators, negations }: Vocabulary): boolean {
  const last = words.at(-1)!
  if (!isAttemptAt(last, end)) return !negations.has(last) && words.length > 1 && last.key.length <= LONGEST_FRAGMENT
  return last.key.length > 1 || !coordinators.has(end)
}

/** Digits or letters read out one by one. */
function isCounting(words: Word[], vocabulary: Vocabulary): boolean {
  const isLetter = (word: Word): boolean => word.kind === 'latin' && word.key.length === 1
  const first = words[0]!
  if (isNumber(first, vocabulary) || isNumber(words.at(-1)!, vocabulary)) return true
  const neighbours = [first.prev, words.at(-1)!.next.next]
  return words.every(isLetter) && neighbours.some(word => isLetter(word) && word.key !== first.key)
}

function isWordSlip(word: Word, vocabulary: Vocabulary): boolean {
  const { stutters, particles, takesParticle, openingStutters, commands, requestOpeners } = vocabulary
  if (isUsedAsNoun(word, vocabulary)) return false
  if (stutters.has(word)) return true
  if (particles.has(word)) return word.prev.pause !== 'none' || !takesParticle.upTo(word.prev)
  if (!openingStutters.has(word) || endsSentence(word.next)) return false
  if (startsClause(word, vocabulary) || (commands.has(word) && requestOpeners.upTo(word.prev))) return true
  return isDeterminerSlip({ first: word, last: word }, word.next, vocabulary)
}

/** "an if if it fails", "and and or", "the the to": the grammar shows that one copy is the word itself. */
function isUsedAsNoun({ prev, next, key }: Word, { articles, coordinators, prepositions }: Vocabulary): boolean {
  if (prev.pause === 'none' && !prev.hesitated && articles.has(prev) && !articles.has(next)) return true
  if (pauseAfter(next) || next.next.key === key) return false
  return coordinators.has(next.next) || (articles.has(next) && prepositions.has(next.next))
}

/** "split this this function" and "这个这个方案", but not "when you run this this fails" or "用这个，这个更快". */
function isDeterminerSlip({ first, last }: Span, end: Word, { demonstratives, predicates, subordinators }: Vocabulary): boolean {
  if (!demonstratives.has(first, last) || last.pause !== 'none') return false
  return !predicates.from(end.next) && !subordinators.startsAtAny(wordsBefore(first, NEAR))
}

/** A noun phrase can end one clause and start the next: "when you run the tests, the tests hang". */
function isPhraseSlip({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  const { dangling, subordinators, determiners, pronouns, commands } = vocabulary
  if (dangling.upTo(last)) return true
  // "If it fails it fails" is a condition and its answer.
  if (startsClause(first, vocabulary)) return !(pauseAfter(end) && !pauseAfter(first.prev) && subordinators.upTo(first.prev))
  const isNounPhrase = determiners.from(first) ?? pronouns.from(first) ?? !(isFunctionWord(first, vocabulary) || commands.from(first))
  return !isNounPhrase || endsSentence(end) || (first.kind === 'latin' && isFunctionWord(last, vocabulary))
}

/** Chinese doubles verbs and adjectives on purpose, and one word often ends with the character that starts the next. */
function isChineseSlip(copy: Span, end: Word, length: number, vocabulary: Vocabulary): boolean {
  const { first, last } = copy
  if (length === 1) return isCharacterSlip(first, vocabulary)
  if (length <= 3 && isRefrain(copy, end, vocabulary)) return false
  if (length > 2) return isPhraseSlip(copy, end, vocabulary) && startsChineseWord(first, vocabulary)
  if (vocabulary.stutters.has(first, last) || isDeterminerSlip(copy, end, vocabulary)) return true
  if (!startsClause(first, vocabulary) || vocabulary.doublingVerbs.from(first, last)) return false
  return isFunctionWord(first, vocabulary) || !vocabulary.distributives.startsAtAny(wordsAfter(end, 3))
}

/** "就是就是，" insists and "可以可以。" approves: a doubled word that fills its clause is meant. */
function isRefrain({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  const fillsClause = pauseAfter(first.prev) && last.pause === 'none' && (end.pause !== 'none' || end.next.kind === 'edge')
  return fillsClause && !vocabulary.demonstratives.has(first, last) && !vocabulary.dangling.has(first, last)
}

function isCharacterSlip(character: Word, vocabulary: Vocabulary): boolean {
  const { stutters, openingStutters, boundCharacters } = vocabulary
  const opensClause = startsClause(character, vocabulary)
  if (stutters.has(character)) return opensClause || startsChineseWord(character, vocabulary)
  if (openingStutters.has(character) && opensClause) return !endsSentence(character.next)
  return boundCharacters.has(character) && isBrokenOff(character, vocabulary)
}

const startsChineseWord = (word: Word, vocabulary: Vocabulary): boolean => startsClause(word, vocabulary) || startsWord(word)

/** "数数据库", but not "参数数量": the character stands alone after a whole word, and then starts a longer one. */
function isBrokenOff(character: Word, vocabulary: Vocabulary): boolean {
  const { prev, next } = character
  if (next.next.key === character.key || wordLengthFrom(next) === 1) return false
  if (prev.kind !== 'han' || pauseAfter(prev) || prev.key === character.key) return true
  return startsWord(character) && (isFunctionWord(prev, vocabulary) || !startsWord(prev))
}
