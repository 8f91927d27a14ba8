// How one message makes our context differ from the one that stock DSH would have.
import { RETRIEVAL_TOOLS, uses } from './calls.ts'
import { PLUGIN_NAME } from './recall/documents.ts'
import { markersIn } from './results/markers.ts'
import { type RewriteKind, archiveNotice, noticeIn } from './results/notice.ts'
import { SPARSE_NOTE } from './results/read.ts'
import { SPILL_BYTES } from './results/budget.ts'
import { estimateTokens } from './tokens.ts'
import type { Call, Entry, Note, Reply, Result } from './transcript.ts'

/** `overhead` is our tool schemas, our skill's entry and what the host sends again after a checkpoint. It and `retrieval` are costs. */
export type SavingKind = RewriteKind | 'checkpoint' | 'overhead' | 'retrieval'

export interface Shortened {
  readonly seq: number
  readonly step: number
  readonly kind: RewriteKind
  /** What stock would have shown of it, and what the model saw. */
  readonly stockTokens: number
  readonly tokens: number
}

/** About the median of CI logs. */
const USUAL_BYTES_PER_TOKEN = 3
const LEAST_SAMPLE_BYTES = 400
const OWN_SKILL_ENTRY = '- `voice-prompt-compressor`'

const isRetrieval = (call: Call): boolean => uses(call, RETRIEVAL_TOOLS)

export const onlyRetrieves = (reply: Reply): boolean => reply.calls.length > 0 && reply.calls.every(isRetrieval)

/** The log lacks an original that the host would have cut. Its cut is taken to be as dense in tokens as the lines that we kept. */
function spilledTokens(view: string): number {
  const sample = view.split('\n').filter(line => !markersIn(line).length).join('\n'), bytes = Buffer.byteLength(sample)
  return Math.round(SPILL_BYTES * (bytes < LEAST_SAMPLE_BYTES ? 1 / USUAL_BYTES_PER_TOKEN : estimateTokens(sample) / bytes))
}

/** What we did to a result. Cuts by the host or another plugin are not ours to count. */
export function shorteningOf(result: Result): Shortened | undefined {
  const { seq, step, call, shown, text, tokens } = result, rewritten = shown !== text
  const kind = rewritten ? noticeIn(shown)?.kind ?? (shown.includes(SPARSE_NOTE) ? 'read' : undefined) : archiveNotice(result)?.kind
  if (!kind || isRetrieval(call)) return undefined
  return { seq, step, kind, tokens, stockTokens: rewritten ? result.originalTokens : Math.max(tokens, spilledTokens(shown)) }
}

/** With no other skill the host would have sent no catalogue at all. */
function ownShareOfCatalogue({ text, tokens }: Note): number {
  const skills = text.split('\n').filter(line => line.startsWith('- `')), own = skills.find(line => line.startsWith(OWN_SKILL_ENTRY))
  if (own === undefined) return 0
  return skills.length === 1 ? tokens : estimateTokens(own)
}

/** The tokens by which the entry makes our context smaller than stock's; negative if larger. */
export function differenceOf(entry: Entry, followsCheckpoint: boolean): [SavingKind, number] | undefined {
  switch (entry.kind) {
    case 'result': {
      if (isRetrieval(entry.call)) return ['retrieval', -entry.tokens]
      const shortened = shorteningOf(entry)
      return shortened && [shortened.kind, shortened.stockTokens - shortened.tokens]
    }
    case 'reply':
      return onlyRetrieves(entry) ? ['retrieval', -entry.tokens] : undefined
    case 'note':
      if (entry.label === PLUGIN_NAME) return ['retrieval', -entry.tokens]
      if (entry.role !== 'restored') return undefined
      return ['overhead', -(followsCheckpoint ? entry.tokens : ownShareOfCatalogue(entry))]
    default:
      return undefined
  }
}
