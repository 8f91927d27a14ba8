// Stage two, first part: sounds such as "um" and "嗯".
import { isAcronym, isInWording, isNamed, isNumber, NEAR } from './context.ts'
import { removeAside } from './mend.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, pauseAfter, startsSentence, Word, wordsAfter, wordsBefore } from './words.ts'

/** Returns how many it removed. */
export function removeHesitations(start: Word, vocabulary: Vocabulary): number {
  let removed = 0
  for (let word = start.next; word.kind !== 'edge'; word = word.next) {
    if (!soundsLikeHesitation(word, vocabulary) || isMeant(word, vocabulary)) continue
    removeAside({ first: word, last: word }, vocabulary)
    removed++
  }
  return removed
}

const DOUBLED_LETTER = /([a-z])\1/

function soundsLikeHesitation(word: Word, { hesitations }: Vocabulary): boolean {
  if (hesitations.has(word)) return true
  if (word.kind !== 'latin' || !DOUBLED_LETTER.test(word.key)) return false
  return hesitations.has(new Word(word.key.replace(/(.)\1+/g, '$1'), 'latin'))
}

function isMeant(word: Word, vocabulary: Vocabulary): boolean {
  const { notHesitations } = vocabulary
  if (notHesitations.from(word) ?? notHesitations.upTo(word) ?? notHesitations.from(word.prev)) return true
  if (word.prev.pause === 'lead' && word.pause === 'lead') return true
  if (isNamed(word, vocabulary) || isAllAfterColon(word, vocabulary)) return true
  if (pauseAfter(word.prev) && pauseAfter(word)) return false
  return isAcronym({ first: word, last: word }) || isOperand(word) || isUnit(word, vocabulary) || isListedSound(word, vocabulary)
}

const OPERATOR = /^[=+*/<>|&%]+$/

function isOperand({ prev, next, pause }: Word): boolean {
  return (prev.pause === 'none' && OPERATOR.test(prev.text) && !startsSentence(prev)) || (pause === 'none' && OPERATOR.test(next.text))
}

function isUnit(word: Word, vocabulary: Vocabulary): boolean {
  const { units, numberLabels } = vocabulary
  if (!units.has(word) || word.prev.pause !== 'none') return false
  if (isNumber(word.prev, vocabulary)) return !numberLabels.upTo(word.prev.prev)
  if (endsSentence(word) && vocabulary.prepositions.has(word.prev)) return true
  return [...wordsBefore(word, NEAR), ...wordsAfter(word, NEAR)].some(other => other.key !== word.key && units.from(other))
}

/** "Drop these: um, uh, er." */
function isAllAfterColon(word: Word, { hesitations }: Vocabulary): boolean {
  const lead = wordsBefore(word, NEAR).find(other => other.pause === 'lead' || !hesitations.has(other))
  return lead?.pause === 'lead' && wordsAfter(word, NEAR).every(other => hesitations.has(other))
}

/** "fillers such as um and uh" */
function isListedSound(word: Word, vocabulary: Vocabulary): boolean {
  return word.prev.pause === 'none' && isInWording(word, vocabulary)
    && [word.prev.prev, word.next.next].some(other => other.key !== word.key && vocabulary.hesitations.has(other))
}
