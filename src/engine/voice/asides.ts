// Stages two and three: fillers and politeness, removed where a lexicon rule's context holds.
import { isAcronym, isFunctionWord, isInWording, isNamed, NEAR, startsClause } from './context.ts'
import { VOICE_MODES, type VoiceMode } from './lexicons/types.ts'
import { removeAside } from './mend.ts'
import type { CompiledRule, CompiledSide, RuleIndex, Vocabulary } from './vocabulary.ts'
import { endsSentence, pauseAfter, type Span, startsSentence, type Word, wordsAfter, wordsBefore } from './words.ts'

/** Returns how many phrases it removed. */
export function removeAsides(start: Word, rules: RuleIndex, mode: VoiceMode, vocabulary: Vocabulary): number {
  const modes = VOICE_MODES.slice(0, VOICE_MODES.indexOf(mode) + 1)
  let removed = 0
  for (let first = start.next; first.kind !== 'edge'; first = first.next) {
    const candidates = rules.get(first.key)
    if (!candidates) continue
    for (const rule of candidates) {
      const last = modes.includes(rule.from) && rule.phrases.from(first)
      if (!last || !applies(rule, { first, last }, vocabulary)) continue
      if (rule.tag) last.setGap(last.gap.replace('?', '.').replace('？', '。'))
      removeAside({ first, last }, vocabulary)
      removed++
      first = last
      break
    }
  }
  return removed
}

function applies(rule: CompiledRule, span: Span, vocabulary: Vocabulary): boolean {
  const { first, last } = span
  if (!holdsOnLeft(rule.left, first, vocabulary) || !holdsOnRight(rule.right, last)) return false
  if (!startsSentence(first) && rule.notAfter.upTo(first.prev)) return false
  if (!endsSentence(last) && rule.notBefore.from(last.next)) return false
  if (rule.notNear.startsAtAny(wordsBefore(first, NEAR)) || rule.notNear.startsAtAny(wordsAfter(last, NEAR))) return false
  if (rule.listable && (isListItem(span, vocabulary) || (last.next.kind === 'number' && first.kind === 'latin'))) return false
  if (rule.corrects && echoesEarlierWord(span)) return false
  if (isAcronym(span)) return false
  const isWholeMessage = first.prev.kind === 'edge' && last.next.kind === 'edge'
  if (rule.polite && (isWholeMessage || isInWording(first, vocabulary))) return false
  return first.prev.pause !== 'lead' && !isNamed(first, vocabulary)
}

function holdsOnLeft(side: CompiledSide | undefined, first: Word, vocabulary: Vocabulary): boolean {
  switch (side) {
    case undefined: return true
    case 'pause': return pauseAfter(first.prev)
    case 'clause': return startsClause(first, vocabulary)
    case 'comma': return first.prev.pause === 'comma'
    case 'word': return !pauseAfter(first.prev)
    case 'sentence': return startsSentence(first)
    case 'text': return first.prev.kind === 'edge'
    default: return first.prev.pause === 'none' && !!side.upTo(first.prev)
  }
}

function holdsOnRight(side: CompiledSide | undefined, last: Word): boolean {
  switch (side) {
    case undefined: return true
    case 'pause':
    case 'clause': return pauseAfter(last) && last.pause !== 'lead'
    case 'comma': return last.pause === 'comma'
    case 'word': return !pauseAfter(last)
    case 'sentence': return endsSentence(last)
    case 'text': return last.next.kind === 'edge'
    default: return !endsSentence(last) && !!side.from(last.next)
  }
}

/** "share, like, and comment": between commas, beside an item of one word. */
function isListItem({ first, last }: Span, vocabulary: Vocabulary): boolean {
  if (startsSentence(first) || vocabulary.dangling.upTo(first.prev)) return false
  const isCoordinator = (word: Word): boolean => vocabulary.coordinators.has(word)
  if (isCoordinator(first.prev)) return true
  const { next } = last
  if (endsSentence(last) || next.key === first.key) return false
  return isCoordinator(next) || (!isFunctionWord(next, vocabulary) && (next.pause === 'comma' || isCoordinator(next.next)))
}

/** Looks across the end of a sentence, as in "It's 30. I mean, it's 60." */
function echoesEarlierWord({ first, last }: Span): boolean {
  return first.prev.kind !== 'edge' && [first.prev, ...wordsBefore(first.prev, 2 * NEAR)].some(word => word.key === last.next.key)
}
