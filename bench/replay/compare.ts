// Turns the ledgers of the two sides into the benchmark's figures.
import { PROBE_KINDS, type Probe, type ProbeKind, type Report } from './ledger.ts'

/** Input tokens with the plugin and without it, and those of them that the cache did not have. */
export type Bill = Record<'sent' | 'missed' | 'stockSent' | 'stockMissed', number>

type Counts = Record<'requests' | 'summariserCalls' | 'unpaired' | 'lookups' | 'cacheBreaks' | `${ProbeKind}${'Lost' | 'Seen'}`, number>

export type Row = Bill & Counts

/** Tokens that one look-up is taken to bring back, by what had left the context. A step that lost both pays for the last. */
const LOOKUP_TOKENS = [['name', 500], ['edit', 2000]] as const

export const billBeforeLookups = (run: Report, stock: Report): Bill =>
  ({ stockSent: stock.sent, stockMissed: stock.missed, sent: run.sent, missed: run.missed })

/**
 * Compares a run with the stock run of the same session. A step that uses text gone out of view pays for a look-up:
 * one more request, and what it brings back is re-sent until the next rewrite of history.
 */
export function compare(run: Report, stock: Report): Row {
  const lost = (kind: ProbeKind): Probe[] => run.probes[kind].filter((probe, index) => stock.probes[kind][index]!.seen && !probe.seen)
  const lookups = new Map(LOOKUP_TOKENS.flatMap(([kind, tokens]) => lost(kind).map(({ index }) => [index, tokens] as const)))
  const { requests, summariserCalls, unpaired } = run, bill = billBeforeLookups(run, stock)
  for (const [index, tokens] of lookups) {
    bill.sent += run.sizes[index]! + tokens * ((run.breaks.find(at => at > index) ?? requests) - index)
    bill.missed += tokens
  }
  const seenByStock = (kind: ProbeKind): Probe[] => stock.probes[kind].filter(({ seen }) => seen)
  const probed = PROBE_KINDS.flatMap(kind => [[`${kind}Lost`, lost(kind).length], [`${kind}Seen`, seenByStock(kind).length]])
  return { ...bill, requests, summariserCalls, unpaired, ...Object.fromEntries(probed), lookups: lookups.size, cacheBreaks: run.breaks.length }
}

/** The input bill against stock's, when a cached token costs `hitPrice` of a new one. */
export function billRatio({ sent, missed, stockSent, stockMissed }: Bill, hitPrice: number): number {
  return (missed + (sent - missed) * hitPrice) / (stockMissed + (stockSent - stockMissed) * hitPrice)
}

export function sumOf<Key extends string>(rows: readonly Record<Key, number>[]): Record<Key, number> {
  const keys = Object.keys(rows[0]!) as Key[]
  return Object.fromEntries(keys.map(key => [key, rows.reduce((sum, row) => sum + row[key], 0)])) as Record<Key, number>
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits))
const percentSaved = (ratio: number): number => rounded(100 * (1 - ratio), 1)

export const savedBy = (bill: Bill): { tokensSaved: number; billSaved50: number } =>
  ({ tokensSaved: percentSaved(bill.sent / bill.stockSent), billSaved50: percentSaved(billRatio(bill, 1 / 50)) })

export function summarise(rows: readonly Row[]): object {
  const total = sumOf(rows), { lookups, cacheBreaks, summariserCalls, unpaired } = total
  const bills = rows.map(row => billRatio(row, 1 / 50)).toSorted((a, b) => a - b)
  return {
    sessions: rows.length,
    ...savedBy(total),
    billSaved10: percentSaved(billRatio(total, 1 / 10)),
    medianBill50: rounded(bills[bills.length >> 1]!, 2),
    worstBill50: rounded(bills.at(-1)!, 2),
    lost: Object.fromEntries(PROBE_KINDS.map(kind => [kind, rounded(100 * total[`${kind}Lost`] / (total[`${kind}Seen`] || 1), 2)])),
    lookups, cacheBreaks, summariserCalls, unpaired,
  }
}
