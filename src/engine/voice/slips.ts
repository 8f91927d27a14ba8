// Tells a repeat that is a slip of the tongue from one that is meant.
import { startsWord, wordLengthFrom } from './boundaries.ts'
import { isFunctionWord, isNamed, isNumber, NEAR, startsClause } from './context.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, pauseAfter, scriptOf, type Span, startsSentence, type Word, wordsAfter, wordsBefore, wordsOf } from './words.ts'

/** Shorter sentences are repeated for emphasis: "Stop. Stop." */
const SHORTEST_SENTENCE = { latin: 3, han: 5 }
const LONGEST_FRAGMENT = 3

/** The same word, or the start of it: "th- the", "we, we've". */
export function isAttemptAt({ key, pause }: Word, word: Word): boolean {
  if (key === word.key) return true
  return pause !== 'none' && word.key.startsWith(key) && (pause === 'cut' || /^'(?:s|m|d|re|ve|ll)$/.test(word.key.slice(key.length)))
}

/** `copy` is the first saying, and `end` the last word of the second. */
export function isSlip(copy: Span, end: Word, vocabulary: Vocabulary): boolean {
  const { first, last } = copy
  const words = wordsOf(copy)
  if (last.pause === 'cut') return isCutSlip(words, end, vocabulary)
  if (vocabulary.deliberate.startsAtAny(words) || isNamed(first, vocabulary) || isCounting(words, vocabulary)) return false
  if (last.pause === 'stop') return words.length >= SHORTEST_SENTENCE[scriptOf(first)] && isSameSentence(copy, end)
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
  const { stutters, particles, openingStutters, commands, requestOpeners } = vocabulary
  if (isUsedAsNoun(word, vocabulary)) return false
  if (stutters.has(word)) return true
  if (particles.has(word)) return pauseAfter(word.prev) || !endsItsClause(word, vocabulary)
  if (!openingStutters.has(word) || endsSentence(word.next)) return false
  if (startsClause(word, vocabulary)) return true
  if (commands.has(word)) return !!requestOpeners.upTo(word.prev) && !isInCondition(word, vocabulary)
  return isDeterminerSlip({ first: word, last: word }, word.next, vocabulary)
}

/** "log in in the morning", "what the bug is is a race" */
function endsItsClause(particle: Word, { takesParticle, corrections }: Vocabulary): boolean {
  return !!takesParticle.upTo(particle.prev) || corrections.questionWords.startsAtAny(wordsBefore(particle, NEAR).slice(1))
}

/** "an if if it fails", "and and or", "the the to": the grammar shows that one copy is the word itself. */
function isUsedAsNoun({ prev, next, key }: Word, { articles, coordinators, prepositions }: Vocabulary): boolean {
  if (prev.pause === 'none' && !prev.hesitated && articles.has(prev) && !articles.has(next)) return true
  if (pauseAfter(next) || next.next.key === key) return false
  return coordinators.has(next.next) || (articles.has(next) && prepositions.has(next.next))
}

/** "split this this function" and "这个这个方案", but not "when you run this this fails" or "用这个，这个更快". */
function isDeterminerSlip({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  if (!vocabulary.demonstratives.has(first, last) || last.pause !== 'none') return false
  return !vocabulary.predicates.from(end.next) && !isInCondition(first, vocabulary)
}

/** The main clause may take up the condition's last words: "if you use Redis, use Redis 7". */
const isInCondition = (word: Word, { subordinators }: Vocabulary): boolean => subordinators.startsAtAny(wordsBefore(word, NEAR))

/** A noun phrase can end one clause and start the next: "when you run the tests, the tests hang". */
function isPhraseSlip({ first, last }: Span, end: Word, vocabulary: Vocabulary): boolean {
  const { dangling, subordinators, determiners, pronouns, commands } = vocabulary
  if (dangling.upTo(last)) return true
  // "If it fails it fails" is a condition and its answer.
  if (startsClause(first, vocabulary)) return !(pauseAfter(end) && !pauseAfter(first.prev) && subordinators.upTo(first.prev))
  if (isInCondition(first, vocabulary) && !isFunctionWord(first, vocabulary)) return false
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
