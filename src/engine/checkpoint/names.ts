// Paths and identifiers that were seen lately and would otherwise leave the context. Each one kept may spare a search.
import { RETRIEVE_TOOL } from '../calls.ts'
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { Budget } from './excerpt.ts'
import { AGE_STEPS } from './likelihood.ts'
import { namesIn, visibleText } from './words.ts'

/** How far back names are gathered. */
const GATHERED_CHARS = 300_000
/** A shorter name is easy to guess. */
const LEAST_CHARS = 8
/** These come from a result's frame, and name nothing in the project. */
const FRAME_NAMES = [RETRIEVE_TOOL, '/content']

/** Adds a name, and the shorter ones that it spells out: `a/b.ts` gives `a/b`, `b.ts`, `b` and so on. */
function addWithParts(known: Set<string>, name: string): void {
  known.add(name)
  let start = 0
  for (const segment of name.split(/[./]/)) {
    known.add(segment).add(name.slice(start)).add(name.slice(0, start + segment.length))
    start += segment.length + 1
  }
}

/** The names from `from` to `to` that `shown` lacks, within `tokens`. Each message that holds a name counts for it, a recent one more. */
export function recentNames(transcript: Transcript, from: number, to: number, shown: readonly string[], tokens: number): string {
  if (tokens < 1) return ''
  const scores = new Map<string, number>(), known = new Set(FRAME_NAMES)
  for (const name of namesIn(shown.join('\n'))) addWithParts(known, name)
  for (let seq = to, chars = 0; seq >= from && chars < GATHERED_CHARS; seq--) {
    const entry = transcript.entry(seq)!, text = visibleText(entry), weight = 1 / (transcript.step - entry.step + AGE_STEPS)
    for (const name of namesIn(text)) scores.set(name, (scores.get(name) ?? 0) + weight)
    chars += text.length
  }
  const budget = new Budget(tokens), kept: string[] = []
  for (const [name] of [...scores].toSorted((a, b) => b[1] - a[1])) {
    if (known.has(name) || name.length < LEAST_CHARS || /^[\d.-]/.test(name)) continue
    if (!budget.take({ tokens: estimateTokens(name) + 1 })) break
    kept.push(name)
    addWithParts(known, name)
  }
  return kept.toSorted().join(' ')
}
