// What the user wrote: the first thing that a checkpoint keeps and the last that it cuts.
import { purposeOf } from '../calls.ts'
import type { CheckpointSettings } from '../settings.ts'
import { type Result, type Transcript, type UserMessage, derived } from '../transcript.ts'
import { GAP_TOKENS } from './dialogue.ts'
import { Budget, type Part, attachmentMarks, excerpt, part, truncationNote } from './excerpt.ts'

/** Wrappers that editors and harnesses put into the user's messages. */
const NOISE_PATTERNS = ['system-reminder', 'ide_opened_file', 'ide_selection'].map(tag => `<${tag}>.*?</${tag}>`)
/** A message stays whole up to this many characters for each of its `userTextTokens`, whatever its script. */
const WHOLE_CHARS_PER_TOKEN = 2
/** A text's label, and the marker of the gap that may follow it. */
const LABEL_TOKENS = 14 + GAP_TOKENS

export const noiseMatchers = (patterns: readonly string[]): RegExp[] =>
  (patterns.length ? patterns : NOISE_PATTERNS).map(source => new RegExp(source, 'gs'))

/** The user's messages, and their answers to the agent's questions. */
const userTexts = derived((): (UserMessage | Result)[] => [], (texts, entry) => {
  if (entry.kind === 'user' || (entry.kind === 'result' && purposeOf(entry.call) === 'answer' && !entry.isError)) texts.push(entry)
})

export const latestUserMessage = (transcript: Transcript): UserMessage | undefined =>
  userTexts(transcript).findLast(entry => entry.kind === 'user')

/** The user's texts from `from` to `to` that fit in `tokens`, by seq. */
export function userParts(transcript: Transcript, from: number, to: number, tokens: number, settings: CheckpointSettings): Map<number, Part> {
  const all = userTexts(transcript), inSpan = all.filter(({ seq }) => seq >= from && seq <= to)
  const matchers = settings.stripNoiseXml ? noiseMatchers(settings.noisePatterns) : []
  const budget = new Budget(tokens), parts = new Map<number, Part>(), said = new Set<string>()
  const keep = (entry: UserMessage | Result, most: number): void => {
    const clean = matchers.reduce((text, matcher) => text.replace(matcher, ''), entry.text)
    const text = clean === entry.text ? clean : clean.trim() + truncationNote(entry.seq)
    const label = entry.kind === 'user' ? `[user, seq ${entry.seq}]` : `[user's answer to seq ${entry.call.seq}, result ${entry.seq}]`
    const kept = part(`${label}${attachmentMarks(entry)}\n${most === Infinity ? text : excerpt(text, most, entry.seq)}`)
    const tokens = kept.tokens + GAP_TOKENS
    if (budget.take({ tokens })) parts.set(entry.seq, { text: kept.text, tokens })
  }
  const latest = latestUserMessage(transcript)
  const anchors = inSpan.filter(entry => entry === all[0] || entry === latest).toSorted((a, b) => a.tokens - b.tokens)
  anchors.forEach((entry, index) => keep(entry, budget.left / (anchors.length - index) - LABEL_TOKENS))
  const isShort = ({ text }: UserMessage | Result): boolean => text.length <= settings.userTextTokens * WHOLE_CHARS_PER_TOKEN
  const others = inSpan.filter(entry => !anchors.includes(entry)).toReversed()
  for (const entry of others) if (isShort(entry) && entry.tokens < budget.left) keep(entry, Infinity)
  for (const entry of others) {
    if (parts.has(entry.seq) || said.has(entry.text) || budget.left < 4 * LABEL_TOKENS) continue
    said.add(entry.text)
    keep(entry, Math.min(settings.userTextTokens, budget.left - LABEL_TOKENS))
  }
  return parts
}
