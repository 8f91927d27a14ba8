// The one account of what was saved, against what stock DSH would have sent. It is derived from the transcript alone.
import { RETRIEVAL_TOOLS, uses } from './calls.ts'
import { isOurs } from './checkpoint/compile.ts'
import { PLUGIN_NAME } from './recall/documents.ts'
import { type RewriteKind, noticeIn } from './results/notice.ts'
import { SPARSE_NOTE } from './results/read.ts'
import { SPILL_BYTES } from './results/shrink.ts'
import { type Entry, type Reply, type Request, type Result, type Transcript, sumTokens } from './transcript.ts'

/** `overhead` is our tool schemas and what the host sends again after a checkpoint. It and `retrieval` are costs, so negative. */
export type SavingKind = RewriteKind | 'checkpoint' | 'overhead' | 'retrieval'

export interface Sent {
  readonly tokens: number
  readonly cached: number
}

export interface StepSaving {
  readonly step: number
  /** The size of the context with the plugin and without it. */
  readonly tokens: number
  readonly stockTokens: number
  /** Whether a checkpoint was made just before it. */
  readonly checkpoint: boolean
}

export interface Shortened {
  readonly seq: number
  readonly step: number
  readonly tool: string
  readonly kind: RewriteKind
  readonly stockTokens: number
  readonly tokens: number
}

export interface Totals {
  readonly requests: number
  readonly checkpoints: number
  readonly sent: Sent
  readonly stock: Sent
  /** Input tokens not sent, over all requests. They add up to `stock.tokens - sent.tokens`. */
  readonly byKind: Readonly<Partial<Record<SavingKind, number>>>
  /** True if the provider counted every request. What stock would have sent is always an estimate. */
  readonly sentIsMeasured: boolean
}

export interface Savings extends Totals {
  readonly steps: readonly StepSaving[]
  readonly shortened: readonly Shortened[]
  /** How much smaller the context is now. */
  readonly contextSaved: number
}

/** Stock shows about this much of a result that it cuts. */
const SPILL_TOKENS = SPILL_BYTES / 4
/** Stock summarises at the first share of the window, and keeps the second. */
const STOCK_THRESHOLD = 0.8
const STOCK_RETAIN = 0.16

/** The input bill in uncached tokens, when a cached one costs `hitPrice` of that. */
export const billOf = ({ tokens, cached }: Sent, hitPrice: number): number => tokens - cached * (1 - hitPrice)

const isRetrieval = (call: Result['call']): boolean => uses(call, RETRIEVAL_TOOLS)

/** What we did to a result. Cuts by the host or another plugin are not ours to count. */
function shortening(result: Result): Shortened | undefined {
  const { seq, step, call, shown, text, tokens } = result
  const kind = isRetrieval(call) ? undefined : noticeIn(shown)?.kind ?? (shown !== text && shown.includes(SPARSE_NOTE) ? 'read' : undefined)
  return kind && { seq, step, tool: call.name, kind, tokens, stockTokens: shown === text ? Math.max(tokens, SPILL_TOKENS) : result.originalTokens }
}

const onlyRetrieves = (reply: Reply): boolean => reply.calls.length > 0 && reply.calls.every(isRetrieval)

/** How the entry makes our context differ from stock's. */
function differenceOf(entry: Entry, followsCheckpoint: boolean): [SavingKind, number] | undefined {
  switch (entry.kind) {
    case 'result': {
      const shortened = shortening(entry)
      return shortened ? [shortened.kind, shortened.stockTokens - entry.tokens] : isRetrieval(entry.call) ? ['retrieval', -entry.tokens] : undefined
    }
    case 'reply':
      return onlyRetrieves(entry) ? ['retrieval', -entry.tokens] : undefined
    case 'note':
      if (entry.label === PLUGIN_NAME) return ['retrieval', -entry.tokens]
      return followsCheckpoint && entry.role === 'restored' ? ['overhead', -entry.tokens] : undefined
    default:
      return undefined
  }
}

const addTo = (sums: Partial<Record<SavingKind, number>>, kind: SavingKind, tokens: number): void => void (sums[kind] = (sums[kind] ?? 0) + tokens)

const sumSent = (parts: readonly Sent[]): Sent => ({ tokens: sumTokens(parts), cached: parts.reduce((sum, part) => sum + part.cached, 0) })

const total = (sums: Totals['byKind']): number => Object.values(sums).reduce((sum, tokens) => sum + tokens, 0)

const sentBy = ({ usage, tokens, unchangedTokens }: Request): Sent => usage ? { tokens: usage.input, cached: usage.cached } : { tokens, cached: unchangedTokens }

export function savingsOf(transcript: Transcript): Savings {
  const steps: StepSaving[] = [], bills: { sent: Sent; stock: Sent }[] = [], byKind: Totals['byKind'] = {}
  const checkpointsAt = Map.groupBy(transcript.checkpoints, checkpoint => checkpoint.step)
  /** Stock's context less ours, by cause. */
  let smaller: Partial<Record<SavingKind, number>> = {}
  let counted = 0, ownTokens = 0, previous: { sent: Sent; stockTokens: number } | undefined

  const catchUp = (step: number, throughSeq: number): boolean => {
    const checkpoints = checkpointsAt.get(step) ?? []
    for (const entry of transcript.entries.slice(counted, throughSeq)) {
      const difference = differenceOf(entry, checkpoints.some(isOurs))
      if (difference) addTo(smaller, ...difference)
    }
    counted = throughSeq
    for (const checkpoint of checkpoints) {
      if (isOurs(checkpoint)) addTo(smaller, 'checkpoint', checkpoint.spanTokens - checkpoint.tokens)
      else smaller = { overhead: -ownTokens }
    }
    return checkpoints.some(isOurs)
  }

  transcript.requests.forEach((request, index) => {
    const checkpoint = catchUp(index, request.reply.seq - 1), sent = sentBy(request), { window = Infinity } = request.envelope
    addTo(smaller, 'overhead', ownTokens - request.envelope.ownTokens)
    ownTokens = request.envelope.ownTokens
    const stockCompacts = total(smaller) > 0 && sent.tokens + total(smaller) >= window * STOCK_THRESHOLD
    if (stockCompacts) addTo(smaller, 'checkpoint', Math.round(request.envelope.tokens + window * STOCK_RETAIN - sent.tokens - total(smaller)))
    const stockTokens = Math.max(0, sent.tokens + total(smaller))

    // Stock would have had its whole last request cached, less what the provider failed to find of ours for reasons of its own.
    const missedAnyway = checkpoint ? 0 : (previous?.sent.tokens ?? 0) - sent.cached
    const cached = !previous || !sent.cached ? sent.cached : stockCompacts ? request.envelope.tokens : previous.stockTokens - missedAnyway
    const stock = { tokens: stockTokens, cached: Math.max(0, Math.min(stockTokens, cached)) }
    previous = { sent, stockTokens }
    if (index < transcript.inheritedSteps) return

    for (const [kind, tokens] of Object.entries(smaller)) addTo(byKind, kind as SavingKind, tokens)
    // Stock would not have made a request that only fetches hidden text; it would have sent the new part with its next one.
    const extra = onlyRetrieves(request.reply) ? stock.cached : 0
    if (extra) addTo(byKind, 'retrieval', -extra)
    steps.push({ step: index + 1, tokens: sent.tokens, stockTokens, checkpoint })
    bills.push({ sent, stock: { tokens: stock.tokens - extra, cached: stock.cached - extra } })
  })
  catchUp(transcript.step, transcript.entries.length)

  return {
    requests: steps.length,
    checkpoints: transcript.checkpoints.filter(checkpoint => isOurs(checkpoint) && checkpoint.step >= transcript.inheritedSteps).length,
    sent: sumSent(bills.map(bill => bill.sent)),
    stock: sumSent(bills.map(bill => bill.stock)),
    byKind,
    sentIsMeasured: transcript.requests.slice(transcript.inheritedSteps).every(request => request.usage),
    steps,
    shortened: transcript.entries.flatMap(entry => (entry.kind === 'result' && shortening(entry)) || []),
    contextSaved: total(smaller),
  }
}

export function sumTotals(all: readonly Totals[]): Totals {
  const byKind: Totals['byKind'] = {}
  for (const [kind, tokens] of all.flatMap(totals => Object.entries(totals.byKind))) addTo(byKind, kind as SavingKind, tokens)
  return {
    requests: all.reduce((sum, totals) => sum + totals.requests, 0),
    checkpoints: all.reduce((sum, totals) => sum + totals.checkpoints, 0),
    sent: sumSent(all.map(totals => totals.sent)),
    stock: sumSent(all.map(totals => totals.stock)),
    byKind,
    sentIsMeasured: all.every(totals => totals.sentIsMeasured),
  }
}
