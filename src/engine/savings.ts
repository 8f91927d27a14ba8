// The one account of what was saved, against what stock DSH would have sent. It is derived from the transcript alone.
import { isOurs } from './checkpoint/compile.ts'
import { type SavingKind, type Shortened, differenceOf, onlyRetrieves, shorteningOf } from './differences.ts'
import { type Request, type Transcript, sumTokens } from './transcript.ts'

export interface Sent {
  readonly tokens: number
  readonly cached: number
}

export interface StepSaving {
  readonly step: number
  /** The size of the context with the plugin and without it. */
  readonly tokens: number
  readonly stockTokens: number
  /** Whether we made a checkpoint just before it. */
  readonly checkpoint: boolean
}

type TokensByKind = Partial<Record<SavingKind, number>>

export interface Totals {
  readonly requests: number
  readonly checkpoints: number
  readonly sent: Sent
  readonly stock: Sent
  /** Input tokens not sent, over all requests. They add up to `stock.tokens - sent.tokens`. */
  readonly byKind: Readonly<TokensByKind>
  /** True if the provider counted every request. What stock would have sent is always an estimate. */
  readonly sentIsMeasured: boolean
}

export interface Savings extends Totals {
  readonly steps: readonly StepSaving[]
  readonly shortened: readonly Shortened[]
}

/** Totals with what follows from them. Shares are of stock's figure, and are negative where we cost more. */
export interface Summary extends Totals {
  readonly savedTokens: number
  readonly savedShare: number
  readonly billSavedShare: number
  readonly cacheHitPrice: number
  readonly cacheHitRate: number
  readonly stockCacheHitRate: number
}

/** Stock summarises at the first share of the window, and keeps the second. */
const STOCK_THRESHOLD = 0.8
const STOCK_RETAIN = 0.16
const NOTHING: Sent = { tokens: 0, cached: 0 }

/** The input bill in uncached tokens, when a cached one costs `hitPrice` of that. */
export const billOf = ({ tokens, cached }: Sent, hitPrice: number): number => tokens - cached * (1 - hitPrice)

const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0)

const sumSent = (parts: readonly Sent[]): Sent => ({ tokens: sumTokens(parts), cached: sum(parts.map(part => part.cached)) })

function addTo(sums: TokensByKind, more: Readonly<TokensByKind>): TokensByKind {
  for (const [kind, tokens] of Object.entries(more) as [SavingKind, number][]) if (tokens) sums[kind] = (sums[kind] ?? 0) + tokens
  return sums
}

const sentBy = ({ usage, tokens, unchangedTokens }: Request): Sent =>
  usage ? { tokens: usage.input, cached: usage.cached } : { tokens, cached: unchangedTokens }

/** Who compacted just before a request. Stock would have done so too at the user's /compact, or where another engine did. */
type Compacted = 'nobody' | 'we' | 'stock' | 'both'

/** Follows stock's context beside ours, one request after another. */
class StockContext {
  /** Stock's context less ours, by cause. */
  larger: TokensByKind = {}
  private ownTokens = 0
  private lastSent = NOTHING
  private lastTokens = 0

  /** What stock would have sent in place of `request`. `larger` must already hold the differences of its messages. */
  send(request: Request, compacted: Compacted): Sent {
    const { envelope } = request, sent = sentBy(request), overhead = -envelope.ownTokens
    if (compacted === 'both') this.larger = { overhead }
    else addTo(this.larger, { overhead: overhead + this.ownTokens })
    this.ownTokens = envelope.ownTokens

    const { window = Infinity } = envelope, size = this.sizeBeside(sent)
    if (size > sent.tokens && size >= window * STOCK_THRESHOLD) {
      this.larger = { overhead, checkpoint: Math.round(envelope.tokens + window * STOCK_RETAIN) - sent.tokens }
      compacted = compacted === 'we' ? 'both' : 'stock'
    }
    const tokens = this.sizeBeside(sent), cached = Math.max(0, Math.min(tokens, this.cachedBeside(sent, compacted, envelope.tokens)))
    this.lastSent = sent
    this.lastTokens = tokens
    return { tokens, cached }
  }

  /** Stock makes no request that only fetches hidden text, so it pays for the new part with its next one. */
  takeBack(stock: Sent): void {
    this.lastTokens = stock.cached
  }

  private sizeBeside(sent: Sent): number {
    return sent.tokens + sum(Object.values(this.larger))
  }

  private cachedBeside(sent: Sent, compacted: Compacted, envelopeTokens: number): number {
    if (compacted === 'we') return sent.cached || this.lastSent.cached ? this.lastTokens : 0
    if (compacted === 'both' || !sent.cached || !this.lastSent.tokens) return sent.cached
    if (compacted === 'stock') return Math.min(sent.cached, envelopeTokens)
    // What the provider failed to find of our last request, it would have missed of stock's too.
    return this.lastTokens - (this.lastSent.tokens - sent.cached)
  }
}

export function savingsOf(transcript: Transcript): Savings {
  const { entries, requests, commands, inheritedSteps } = transcript
  const checkpointsAt = Map.groupBy(transcript.checkpoints, checkpoint => checkpoint.step)
  const compactedByUserAt = new Set(commands.filter(({ name }) => name === 'compact').map(({ afterSeq }) => transcript.entry(afterSeq)?.step))
  const steps: StepSaving[] = [], sentAll: Sent[] = [], stockAll: Sent[] = [], byKind: TokensByKind = {}, context = new StockContext()
  let counted = 0

  requests.forEach((request, index) => {
    const checkpoints = checkpointsAt.get(index) ?? [], ours = checkpoints.filter(isOurs)
    // Without our tools in the request, a tool named `search` is someone else's.
    const isActive = request.envelope.ownTokens > 0
    for (const entry of entries.slice(counted, request.reply.seq - 1)) {
      const [kind, tokens] = differenceOf(entry, ours.length > 0) ?? []
      if (kind && (isActive || tokens! > 0)) addTo(context.larger, { [kind]: tokens })
    }
    counted = request.reply.seq - 1
    addTo(context.larger, { checkpoint: sum(ours.map(({ spanTokens, tokens }) => spanTokens - tokens)) })

    const oursAlone = ours.length === checkpoints.length && !compactedByUserAt.has(index)
    const sent = sentBy(request), stock = context.send(request, !checkpoints.length ? 'nobody' : oursAlone ? 'we' : 'both')
    const isExtra = isActive && onlyRetrieves(request.reply)
    if (isExtra) context.takeBack(stock)
    if (index < inheritedSteps) return
    addTo(byKind, isExtra ? { retrieval: -sent.tokens } : context.larger)
    steps.push({ step: index + 1, tokens: sent.tokens, stockTokens: stock.tokens, checkpoint: ours.length > 0 })
    sentAll.push(sent)
    stockAll.push(isExtra ? NOTHING : stock)
  })

  return {
    requests: steps.length,
    checkpoints: transcript.checkpoints.filter(checkpoint => isOurs(checkpoint) && checkpoint.step >= inheritedSteps).length,
    sent: sumSent(sentAll),
    stock: sumSent(stockAll),
    byKind,
    sentIsMeasured: requests.slice(inheritedSteps).every(request => request.usage),
    steps,
    shortened: entries.flatMap(entry => (entry.kind === 'result' && shorteningOf(entry)) || []),
  }
}

export function sumTotals(all: readonly Totals[]): Totals {
  return {
    requests: sum(all.map(totals => totals.requests)),
    checkpoints: sum(all.map(totals => totals.checkpoints)),
    sent: sumSent(all.map(totals => totals.sent)),
    stock: sumSent(all.map(totals => totals.stock)),
    byKind: all.reduce<TokensByKind>((sums, totals) => addTo(sums, totals.byKind), {}),
    sentIsMeasured: all.every(totals => totals.sentIsMeasured),
  }
}

/** The summary of the sessions together. It holds no list, so it is small whatever their length. */
export function summaryOf(all: readonly Totals[], cacheHitPrice: number): Summary {
  const totals = sumTotals(all), { sent, stock } = totals, stockBill = billOf(stock, cacheHitPrice)
  const share = (part: number, whole: number): number => whole ? part / whole : 0
  return {
    ...totals,
    savedTokens: stock.tokens - sent.tokens,
    savedShare: share(stock.tokens - sent.tokens, stock.tokens),
    billSavedShare: share(stockBill - billOf(sent, cacheHitPrice), stockBill),
    cacheHitPrice,
    cacheHitRate: share(sent.cached, sent.tokens),
    stockCacheHitRate: share(stock.cached, stock.tokens),
  }
}
