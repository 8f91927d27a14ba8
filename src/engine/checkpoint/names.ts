// Paths and identifiers that were seen lately and would otherwise leave the context. Each one kept may spare a search.
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { Budget } from './excerpt.ts'
import { P } from './tune.ts'
import { namesIn, visibleText } from './words.ts'

/** How far back names are gathered. */
const GATHERED_CHARS = 300_000

/** The names from `from` to `to` that `shown` lacks, within `tokens`. A name counts for more if it is recent, frequent or the agent's own. */
export function recentNames(transcript: Transcript, from: number, to: number, shown: string, tokens: number): string {
  const scores = new Map<string, number>(), known = namesIn(shown)
  for (const name of [...known]) for (const segment of name.split(/[./]/)) known.add(segment)
  for (let seq = to, chars = 0; seq >= from && chars < P('nameChars', GATHERED_CHARS); seq--) {
    const entry = transcript.entry(seq)!, text = visibleText(entry), names = namesIn(text)
    const weight = (entry.kind === 'reply' ? P('nOwn', 2) : 1) / (transcript.step - entry.step + 8) ** P('nAge', 0.5) / (names.size + 10) ** P('nSize', 0.5)
    for (const name of names) if (!known.has(name)) scores.set(name, (scores.get(name) ?? 0) + weight)
    chars += text.length
  }
  const budget = new Budget(tokens), kept: string[] = []
  const sized = [...scores].map(([name, score]) => ({ name, score, tokens: estimateTokens(name) }))
  for (const item of sized.toSorted((a, b) => b.score / b.tokens ** P('nTok', 1) - a.score / a.tokens ** P('nTok', 1))) {
    if (!budget.take(item)) break
    kept.push(item.name)
  }
  return kept.toSorted().join(' ')
}
