// Self-corrections. One is resolved only where the repair shows exactly what it replaces; any other stays whole, with its cue.
import { startsWord } from './boundaries.ts'
import { isFunctionWord, isNumber } from './context.ts'
import { removeFalseStart } from './mend.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, isSpoken, pauseAfter, type Span, startsSentence, type Word, wordsAfter, wordsBefore } from './words.ts'

/** How far from the cue we look, on either side. */
const REACH = 12
const LONGEST_CUE = 5

interface Correction {
  /** The sentence before the cue, nearest word first. */
  said: Word[]
  /** The sentence after the cue. */
  repair: Word[]
  /** Whether the cue can hardly be anything else. */
  certain: boolean
}

/** Returns how many it resolved. */
export function resolveCorrections(start: Word, vocabulary: Vocabulary): number {
  let resolved = 0
  for (let word = start.next; word.kind !== 'edge'; word = word.next) {
    const cue = cueAt(word, vocabulary)
    if (!cue) continue
    const correction = { said: wordsBefore(word, REACH), repair: wordsAfter(cue.last, REACH), certain: cue.certain }
    const length = replacedLength(correction, vocabulary)
    if (length > 0) {
      removeFalseStart({ first: correction.said[length - 1]!, last: cue.last })
      resolved++
    }
    word = cue.last
  }
  return resolved
}

function cueAt(first: Word, { corrections }: Vocabulary): (Span & { certain: boolean }) | undefined {
  const { strong, weak, padding, notAfter } = corrections
  let last: Word | undefined
  let weight = 0
  for (let word = first, parts = 0; parts < LONGEST_CUE; parts++) {
    const strongEnd = strong.from(word)
    const weakEnd = strongEnd ?? weak.from(word)
    const end = weakEnd ?? padding.from(word)
    if (!end) break
    weight += strongEnd ? 2 : weakEnd ? 1 : 0
    last = end
    if (endsSentence(end)) return undefined
    word = end.next
  }
  if (!last || startsSentence(first) || (weight === 0 && !last.hesitated)) return undefined
  const setOff = pauseAfter(first.prev) && pauseAfter(last)
  if (weight < 2 && first.prev.pause === 'none' && notAfter.upTo(first.prev)) return undefined
  if (first.kind === 'han' && !pauseAfter(first.prev) && weight < 2) return undefined
  return { first, last, certain: weight >= 2 || (weight === 1 && (setOff || first.prev.hesitated || last.hesitated)) }
}

/** How many words before the cue the repair replaces; 0 where that is not plain. */
function replacedLength(correction: Correction, vocabulary: Vocabulary): number {
  const alternative = swappedAlternative(correction, vocabulary)
  if (alternative) return alternative
  const length = restartedQuestion(correction, vocabulary) || retracedPhrase(correction, vocabulary) || swappedModifier(correction, vocabulary)
  const replaced = correction.said.slice(0, length)
  const mustStay = (word: Word): boolean => !isSpoken(word) || isNumber(word, vocabulary) || vocabulary.negations.has(word)
  return replaced.some(mustStay) || replaced.slice(1).some(word => word.pause !== 'none') ? 0 : length
}

/** "on Monday, sorry, Tuesday" */
function swappedAlternative({ said, repair, certain }: Correction, vocabulary: Vocabulary): number {
  if (!certain) return 0
  for (const alternatives of vocabulary.corrections.alternatives) {
    const first = alternatives.upTo(said[0]!)
    const end = first && alternatives.from(repair[0]!)
    if (first && end && end.key !== said[0]!.key + '' && !opensClause(end.next, vocabulary)) return said.indexOf(first) + 1
    if (first && end && first.key !== repair[0]!.key && !opensClause(end.next, vocabulary)) return said.indexOf(first) + 1
  }
  return 0
}

const opensClause = (word: Word, { predicates }: Vocabulary): boolean => !!predicates.from(word)

/** "Where is the, or rather, how is the token stored?": the abandoned question names nothing that the new one lacks. */
function restartedQuestion({ said, repair, certain }: Correction, vocabulary: Vocabulary): number {
  const { questionWords } = vocabulary.corrections
  const asks = (words: Word[]): boolean => words.slice(0, 2).some((word, at) => questionWords.has(word) && (at === 0 || isFunctionWord(words[0]!, vocabulary)))
  if (!startsSentence(said.at(-1)!) || !asks(said.toReversed()) || !asks(repair)) return 0
  const lost = said.filter(word => !isFunctionWord(word, vocabulary) && !repair.some(other => other.key === word.key))
  const pointsBack = vocabulary.corrections.backReferences.startsAtAny(repair)
  const unfinished = !!vocabulary.dangling.upTo(said[0]!) || said.length <= 3
  return lost.length === 0 || (!pointsBack && (unfinished || (certain && lost.length <= 2))) ? said.length : 0
}

/** "to Maria, no wait, to Chen": the repair goes back to a word said once, and only one short phrase follows that word. */
function retracedPhrase({ said, repair, certain }: Correction, vocabulary: Vocabulary): number {
  const anchors = said.filter(word => word.key === repair[0]!.key)
  const shared = (anchor: Word): number => {
    const at = said.indexOf(anchor)
    let count = 0
    while (count <= at && said[at - count]!.key === repair[count]?.key) count++
    return count
  }
  const best = Math.max(0, ...anchors.map(shared))
  const matching = anchors.filter(anchor => shared(anchor) === best)
  if (matching.length !== 1 || !startsWord(matching[0]!)) return 0
  const length = said.indexOf(matching[0]!) + 1
  const dropped = said.slice(0, length - best).toReversed()
  const added = repair.slice(best)
  const isHan = repair[0]!.kind === 'han'
  if (dropped.length === 0 || added.length === 0 || dropped.length > (isHan ? 4 : 3)) return 0
  if (!certain && (isHan || !isFunctionWord(repair[0]!, vocabulary) && best < 2)) return 0
  if (isHan && best < 2 && !vocabulary.commands.has(repair[0]!)) return 0
  const firstContent = dropped.findIndex(word => !isFunctionWord(word, vocabulary))
  if (firstContent >= 0 && dropped.slice(firstContent).some(word => isFunctionWord(word, vocabulary))) return 0
  const phrase = added.slice(0, dropped.length + 1)
  if (vocabulary.corrections.backReferences.startsAtAny(phrase) || vocabulary.negations.startsAtAny(phrase)) return 0
  const hasOwnVerb = added.slice(0, 4).some(word => opensClause(word, vocabulary))
  const awaitsVerb = startsSentence(matching[0]!) || opensClause(matching[0]!.prev, vocabulary)
  return hasOwnVerb && !awaitsVerb ? 0 : length
}

/** "the staging config, no sorry, production config": both versions end in the same word. */
function swappedModifier({ said, repair, certain }: Correction, vocabulary: Vocabulary): number {
  const [head, modifier] = said
  if (!certain || head!.kind !== 'latin' || !modifier || repair[1]?.key !== head!.key) return 0
  return [head!, modifier, repair[0]!].some(word => isFunctionWord(word, vocabulary) || vocabulary.negations.has(word)) ? 0 : 2
}
