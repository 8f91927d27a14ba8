// Self-corrections. One is resolved only where the repair shows exactly what it replaces; any other stays whole, with its cue.
import { startsWord } from './boundaries.ts'
import { isFunctionWord, isNumber } from './context.ts'
import { type Cue, cueAt, FORCE } from './cues.ts'
import { removeFalseStart } from './mend.ts'
import type { Vocabulary } from './vocabulary.ts'
import { endsSentence, isSpoken, pauseAfter, scriptOf, type Span, startsSentence, type Word, wordsAfter, wordsBefore } from './words.ts'

/** How far from the cue we look, on either side. */
const REACH = 14
/** The most words (or characters) that a repair may replace after the point it goes back to. */
const LONGEST_SWAP = { latin: 3, han: 4 }

interface Correction {
  /** The sentence before the cue, nearest word first. */
  said: Word[]
  cue: Cue
  /** The sentence after the cue. */
  repair: Word[]
}

/** How many words before the cue the repair replaces; 0 if the repair is not of this shape. */
type Shape = (correction: Correction, vocabulary: Vocabulary) => number

/** Returns how many it resolved. */
export function resolveCorrections(start: Word, vocabulary: Vocabulary): number {
  let resolved = 0
  for (let word = start.next; word.kind !== 'edge'; word = word.next) {
    const opening = abandonedOpening(word, vocabulary)
    if (opening) {
      removeFalseStart(opening)
      resolved++
    }
    const cue = cueAt(word, vocabulary)
    if (!cue) continue
    const correction = { said: wordsBefore(word, REACH), cue, repair: wordsAfter(cue.last, REACH) }
    const length = replacedLength(correction, vocabulary)
    if (length > 0) {
      removeFalseStart({ first: correction.said[length - 1]!, last: cue.last })
      resolved++
    }
    word = cue.last
  }
  return resolved
}

/** "When did, uh, what does it return?": a question given up before it named anything needs no cue. */
function abandonedOpening(word: Word, vocabulary: Vocabulary): Span | undefined {
  const { corrections: { questionWords }, predicates, dangling } = vocabulary
  if (!questionWords.has(word)) return undefined
  const said = wordsBefore(word, 3).toReversed()
  const [first, verb] = said
  if (!first || !verb || !startsSentence(first) || !questionWords.has(first) || !predicates.has(verb)) return undefined
  if (contentOf(said, vocabulary).length > 0 || (said.length > 2 && !dangling.has(word.prev))) return undefined
  // "How is what we built different?" is one question.
  const asksAnew = predicates.has(word.next) || (pauseAfter(word.prev) && !isFunctionWord(word.next, vocabulary))
  return asksAnew && !endsSentence(word) ? { first, last: word.prev } : undefined
}

function replacedLength(correction: Correction, vocabulary: Vocabulary): number {
  const alternative = swappedAlternative(correction, vocabulary)
  if (alternative) return alternative
  const length = restartedQuestion(correction, vocabulary) || retracedPhrase(correction, vocabulary)
    || swappedModifier(correction, vocabulary) || swappedWord(correction, vocabulary)
  const replaced = correction.said.slice(0, length)
  const mustStay = (word: Word): boolean => !isSpoken(word) || isNumber(word, vocabulary) || vocabulary.negations.has(word)
  return replaced.some(mustStay) || replaced.slice(1).some(word => word.pause !== 'none') ? 0 : length
}

const contentOf = (words: Word[], vocabulary: Vocabulary): Word[] => words.filter(word => !isFunctionWord(word, vocabulary))

/** "on Monday, sorry, Tuesday" */
const swappedAlternative: Shape = ({ said, cue, repair }, { corrections, predicates }) => {
  if (cue.force < FORCE.certain && !cue.setOff) return 0
  for (const alternatives of corrections.alternatives) {
    const first = alternatives.upTo(said[0]!)
    const end = first && alternatives.from(repair[0]!)
    if (!end || predicates.from(end.next)) continue
    if (first.key !== repair[0]!.key || end.key !== said[0]!.key) return said.indexOf(first) + 1
  }
  return 0
}

/** "Where is the, or rather, how is the token stored?": a question is given up, and the new one stands by itself. */
const restartedQuestion: Shape = ({ said, cue, repair }, vocabulary) => {
  if (!startsSentence(said.at(-1)!) || !isQuestion(said.toReversed(), vocabulary) || !isQuestion(repair, vocabulary)) return 0
  const asked = contentOf(repair, vocabulary)
  const lost = contentOf(said, vocabulary).filter(word => !repair.some(other => other.key === word.key))
  if (lost.length === 0) return asked.length > 0 && (cue.force > 0 || said.length > 1) ? said.length : 0
  if (vocabulary.corrections.backReferences.startsAtAny(repair) || asked.length < 2) return 0
  const unfinished = vocabulary.dangling.upTo(said[0]!) || said.length <= 2
  const takenBack = cue.force >= FORCE.certain ? asked.length > 2 : cue.force === FORCE.likely && asked.length > lost.length
  return unfinished || takenBack ? said.length : 0
}

/** "Where is" asks, but "where clause" and "when it fails" do not. */
function isQuestion([first, second]: Word[], vocabulary: Vocabulary): boolean {
  const { corrections: { questionWords }, prepositions, conjunctions, predicates } = vocabulary
  if (!second) return questionWords.has(first!)
  if (prepositions.has(first!)) return questionWords.has(second)
  return questionWords.has(first!) && (!conjunctions.has(first!) || predicates.has(second))
}

/** "to Maria, no wait, to Chen": the repair goes back to words said once, and only one short phrase followed them. */
const retracedPhrase: Shape = ({ said, cue, repair }, vocabulary) => {
  const overlaps = said.map((_, at) => {
    let count = 0
    while (count <= at && said[at - count]!.key === repair[count]?.key) count++
    return count
  })
  const overlap = Math.max(...overlaps)
  const at = overlaps.indexOf(overlap)
  if (overlap === 0 || at !== overlaps.lastIndexOf(overlap) || !isAnchor(said[at]!, overlap, cue, vocabulary)) return 0
  const dropped = said.slice(0, at + 1 - overlap).toReversed()
  const added = repair.slice(overlap)
  if (dropped.length === 0 || added.length === 0 || !isOnePhrase(dropped, vocabulary)) return 0
  const phrase = added.slice(0, dropped.length + 1)
  if (vocabulary.corrections.backReferences.startsAtAny(phrase) || vocabulary.negations.startsAtAny(phrase)) return 0
  return startsOwnClause(added, said[at]!, vocabulary) ? 0 : at + 1
}

function isAnchor(word: Word, overlap: number, cue: Cue, vocabulary: Vocabulary): boolean {
  if (cue.force < FORCE.likely) return false
  if (word.kind === 'han') return startsWord(word) && (overlap > 1 || vocabulary.commands.has(word))
  return cue.force >= FORCE.certain || overlap > 1 || isFunctionWord(word, vocabulary)
}

/** Function words, then content words, and no more. */
function isOnePhrase(words: Word[], vocabulary: Vocabulary): boolean {
  const content = contentOf(words, vocabulary)
  return words.length <= LONGEST_SWAP[scriptOf(words[0]!)] && content.every((word, at) => word === words.at(at - content.length))
}

/** "Restart the server, sorry, the logs were wrong": the repair has a verb, and what it would replace is not waiting for one. */
function startsOwnClause(repair: Word[], replaced: Word, { predicates, corrections }: Vocabulary): boolean {
  const before = wordsBefore(replaced, REACH)
  const inQuestionSubject = before.length > 0 && corrections.questionWords.has(before.at(-1)!) && !predicates.startsAtAny(before)
  const awaitsVerb = startsSentence(replaced) || predicates.has(replaced.prev) || inQuestionSubject
  return !awaitsVerb && predicates.startsAtAny(repair.slice(0, LONGEST_SWAP.latin + 1))
}

/** "the staging config, no sorry, production config": both versions end in the same word. */
const swappedModifier: Shape = ({ said: [head, modifier], cue, repair }, vocabulary) => {
  if (cue.force < FORCE.certain || head!.kind !== 'latin' || !modifier || repair[1]?.key !== head!.key) return 0
  return [head!, modifier, repair[0]!].every(word => isName(word, vocabulary)) ? 2 : 0
}

/** "use Redis, no wait, Postgres": the phrase before the cue is one word, so nothing else can be meant. */
const swappedWord: Shape = ({ said: [word, lead], cue, repair }, vocabulary) => {
  const { determiners, prepositions, commands, predicates, corrections } = vocabulary
  if (cue.force < FORCE.certain || word!.kind !== 'latin' || !lead || !isName(word!, vocabulary) || !isName(repair[0]!, vocabulary)) return 0
  const asks = corrections.questionWords.has(lead)
  if (!asks && ![determiners, prepositions, commands, predicates].some(list => list.has(lead))) return 0
  const takesObject = !!repair[1] && (determiners.has(repair[1]) || corrections.backReferences.has(repair[1]))
  const restates = repair.slice(0, LONGEST_SWAP.latin).some(other => other.key === word!.key)
  return takesObject || restates || (!asks && startsOwnClause(repair, word!, vocabulary)) ? 0 : 1
}

/** A word that can name a thing: no function word, command, number, negation or remark on the slip. */
function isName(word: Word, vocabulary: Vocabulary): boolean {
  const { commands, negations, numbers, corrections } = vocabulary
  if (word.kind !== 'latin' || isFunctionWord(word, vocabulary)) return false
  return ![commands, negations, numbers, corrections.remarks, corrections.backReferences].some(list => list.has(word))
}
