// The summary in words, for /winnow and the report. The web client bundles this file, so it imports only types.
import type { SavingKind } from './differences.ts'
import type { Summary } from './savings.ts'

export const KIND_NAMES: Readonly<Record<SavingKind, string>> = {
  checkpoint: 'Checkpoints',
  log: 'Logs',
  read: 'Line numbers',
  repeat: 'Repeated text',
  outline: 'Outlines',
  json: 'JSON',
  search: 'Search hits',
  listing: 'Listings',
  diff: 'Diffs',
  text: 'Other text',
  overhead: 'Plugin overhead',
  retrieval: 'Retrievals',
}

const WHOLE = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0, signDisplay: 'negative' })
const PERCENT = new Intl.NumberFormat('en-US', { style: 'percent', minimumFractionDigits: 1, signDisplay: 'negative' })

export const formatCount = (count: number): string => WHOLE.format(count)

export const formatShare = (share: number): string => PERCENT.format(share)

/** Marks a figure as an estimate. */
export const about = (figure: string): string => figure.startsWith('-') ? `~ ${figure}` : `~${figure}`

/** Marks a figure of what we sent, unless the provider counted it. */
export const asSent = ({ sentIsMeasured }: Summary, figure: string): string => sentIsMeasured ? figure : about(figure)

export const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`

/** The largest saving first, the largest cost last. */
export const kindsInOrder = ({ byKind }: Summary): [SavingKind, number][] =>
  (Object.entries(byKind) as [SavingKind, number][]).toSorted((a, b) => b[1] - a[1])

/** Rows as aligned columns. The first column is aligned left; so is the last, if `endsInText`. */
export function columns(rows: readonly (readonly string[])[], endsInText = false): string[] {
  const widths = rows.reduce<number[]>((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), [])
  const align = (cell: string, at: number): string =>
    at === 0 || (endsInText && at === widths.length - 1) ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!)
  return rows.map(row => row.map(align).join('  ').trimEnd())
}

/** The first line stands alone, since a client may fold the rest. */
export function summaryText(summary: Summary): string {
  const { requests, checkpoints, sent, stock, savedTokens, savedShare, billSavedShare, sentIsMeasured } = summary
  if (!requests) return 'No request has been sent yet, so there is nothing to count.'
  const kinds = kindsInOrder(summary).map(([kind, tokens]) => [KIND_NAMES[kind] ?? kind, formatCount(tokens)])
  return [
    `Saved ${about(formatCount(savedTokens))} input tokens (${formatShare(savedShare)}) and ${about(formatShare(billSavedShare))} ` +
      `of the input bill, over ${counted(requests, 'request')} and ${counted(checkpoints, 'checkpoint')}.`,
    '',
    ...columns([
      ['', 'Sent', 'Stock DSH'],
      ['Input tokens', asSent(summary, formatCount(sent.tokens)), about(formatCount(stock.tokens))],
      ['Cache hit rate', asSent(summary, formatShare(summary.cacheHitRate)), about(formatShare(summary.stockCacheHitRate))],
    ]),
    ...kinds.length ? ['', ...columns([['Saved by kind', '~Tokens'], ...kinds])] : [],
    '',
    `~ marks an estimate${sentIsMeasured ? "; what was sent is the provider's count" : ''}. A negative saving is a cost.`,
    `Savings are net of overhead, retrievals and lost cache. A cached token is priced at ${summary.cacheHitPrice} of a new one.`,
  ].join('\n')
}
