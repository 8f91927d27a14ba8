// The course of the session: the user's texts, and as much of the replies and calls between them as fits.
import { marker } from '../results/markers.ts'
import type { CheckpointSettings } from '../settings.ts'
import type { Entry, Transcript } from '../transcript.ts'
import { callLine } from './call-line.ts'
import { Budget, type Part, attachmentMarks, excerpt, part } from './excerpt.ts'

/** The reply that closes a turn sums it up, so those of earlier turns have first claim on this share of the budget. */
const CLOSING_SHARE = 0.35
/** Every other text starts at this size, and grows only with what is left once each call has its line. */
const BRIEF_TOKENS = 50
export const GAP_TOKENS = 12

/** Empty for a message that a call line or the open state stands for. */
function entryText(entry: Entry, textTokens: number, settings: CheckpointSettings): string {
  const said = (label: string, text: string): string[] =>
    text.trim() ? [`[${label}]${attachmentMarks(entry)} ${excerpt(text, Math.min(textTokens, settings.textTokens), entry.seq)}`] : []
  if (entry.kind === 'note' && entry.role === 'passing') return said(entry.label, entry.text).join()
  return entry.kind === 'reply' ? [...said('reasoning', settings.includeReasoning ? entry.reasoning : ''), ...said('assistant', entry.text)].join('\n') : ''
}

function callLines(entry: Entry, settings: CheckpointSettings): string[] {
  return entry.kind === 'reply' ? entry.calls.filter(call => !settings.hideTools.includes(call.name)).map(call => callLine(call, settings)) : []
}

const gapLine = (from: number, to: number): string => marker(from === to ? `seq ${from}` : `seqs ${from}-${to}`)

/** The messages from `from` to `to`, with `users` in their places and a marker for each stretch left out. */
export function dialogue(
  transcript: Transcript, from: number, to: number, users: ReadonlyMap<number, Part>, tokens: number, settings: CheckpointSettings,
): string {
  const budget = new Budget(tokens), texts = new Map(users), calls = new Map<number, string[]>()
  const tell = (entry: Entry, textTokens: number, more = 0): boolean => {
    const text = entryText(entry, textTokens, settings), told = text ? part(text) : { text, tokens: 0 }
    if (!budget.take({ tokens: told.tokens + more - (texts.get(entry.seq)?.tokens ?? 0) })) return false
    texts.set(entry.seq, told)
    return true
  }

  for (const seq of [...users.keys(), to + 1].toSorted((a, b) => b - a)) {
    const closing = transcript.entry(seq - 1), left = budget.left - tokens * (1 - CLOSING_SHARE)
    if (left < BRIEF_TOKENS) break
    if (closing?.kind === 'reply' && closing.seq >= from && !closing.calls.length) tell(closing, Math.max(BRIEF_TOKENS, left / 2), GAP_TOKENS)
  }

  let first = to + 1
  for (let seq = to; seq >= from; seq--) {
    const entry = transcript.entry(seq)!
    // A result stands or goes with its call's line, and a user's text has been decided already.
    if (entry.kind === 'result' || entry.kind === 'user') continue
    const lines = callLines(entry, settings)
    if (!texts.has(seq) && !tell(entry, BRIEF_TOKENS, lines.length && part(lines.join('\n')).tokens)) break
    calls.set(seq, lines)
    first = seq
  }
  for (let seq = to; seq >= first && budget.left > BRIEF_TOKENS; seq--) if (calls.has(seq)) tell(transcript.entry(seq)!, Infinity)

  const lines: string[] = []
  let next = from
  for (const [seq, { text }] of [...texts].toSorted(([a], [b]) => a - b)) {
    if (seq > next) lines.push(gapLine(next, seq - 1))
    lines.push(...text ? [text] : [], ...calls.get(seq) ?? [])
    next = seq + 1
    if (calls.has(seq)) while (next <= to && transcript.entry(next)!.kind === 'result') next++
  }
  if (next <= to) lines.push(gapLine(next, to))
  return lines.join('\n')
}
