// The course of the session: the user's texts, and as much of the replies and calls between them as fits.
import { marker } from '../results/markers.ts'
import type { CheckpointSettings } from '../settings.ts'
import type { Entry, Reply, Transcript } from '../transcript.ts'
import { callLine } from './call-line.ts'
import { Budget, type Part, attachmentMarks, excerpt, part } from './excerpt.ts'
import { P } from './tune.ts'

/** This share of the budget goes to the latest steps. The rest keeps the closing replies of earlier turns, which sum them up. */
const RECENT_SHARE = 0.7
const NOTE_TOKENS = 60
const GAP_TOKENS = 14

function replyText(reply: Reply, settings: CheckpointSettings, textTokens: number): string {
  const said = (label: string, text: string): string[] => text.trim() ? [`[${label}] ${excerpt(text, textTokens, reply.seq)}`] : []
  const calls = reply.calls.filter(call => !settings.hideTools.includes(call.name)).map(call => callLine(call, settings))
  return [...settings.includeReasoning ? said('reasoning', reply.reasoning) : [], ...said('assistant', reply.text), ...calls].join('\n')
}

/** Empty for a message that a call line or the open state stands for. */
function entryText(entry: Entry, settings: CheckpointSettings, textTokens: number): string {
  if (entry.kind === 'reply') return replyText(entry, settings, textTokens)
  if (entry.kind !== 'note' || entry.role !== 'passing') return ''
  return `[${entry.label}]${attachmentMarks(entry)} ${excerpt(entry.text, NOTE_TOKENS, entry.seq)}`
}

export const gapLine = (from: number, to: number): string => marker(from === to ? `seq ${from}` : `seqs ${from}-${to}`)

/** The messages from `from` to `to`, with `users` in their places and a marker for each stretch left out. */
export function dialogue(
  transcript: Transcript, from: number, to: number, users: ReadonlyMap<number, Part>, tokens: number, settings: CheckpointSettings,
): string {
  const kept = new Map([...users].map(([seq, { text }]) => [seq, text]))
  const budget = new Budget(tokens), textTokens = Math.min(settings.textTokens, tokens / 4)
  const keep = (entry: Entry, extra = 0): boolean => {
    const text = entryText(entry, settings, textTokens)
    if (text && !budget.take({ tokens: part(text).tokens + extra })) return false
    if (text || entry.kind !== 'user') kept.set(entry.seq, users.get(entry.seq)?.text ?? text)
    return true
  }
  const forEarlierTurns = users.size > 1 ? tokens * (1 - P('recent', RECENT_SHARE)) : 0
  let seq = to
  while (seq >= from && budget.left > forEarlierTurns && keep(transcript.entry(seq)!)) seq--
  // A result is kept by its call's line, so it goes with it.
  for (let after = seq + 1; after <= to && transcript.entry(after)!.kind === 'result' && !users.has(after); after++) kept.delete(after)
  for (const userSeq of [...users.keys()].toSorted((a, b) => b - a)) {
    const before = transcript.entry(userSeq - 1)
    if (before?.kind === 'reply' && before.seq >= from && before.seq <= seq && !keep(before, GAP_TOKENS)) break
  }
  const lines: string[] = []
  let next = from
  for (const [at, text] of [...kept].toSorted(([a], [b]) => a - b)) {
    if (at > next) lines.push(gapLine(next, at - 1))
    if (text) lines.push(text)
    next = at + 1
  }
  if (next <= to) lines.push(gapLine(next, to))
  return lines.join('\n')
}
