// Rent or buy: whether a checkpoint now is cheaper than carrying on without one.
import type { Transcript } from '../transcript.ts'
import { billOf, savingsOf } from '../savings.ts'
import { P } from './tune.ts'

/** A checkpoint's effect on the next request, in tokens. */
export interface Effect {
  readonly removed: number
  /** What was cached and would be sent anew: the checkpoint and the tail behind it. */
  readonly resent: number
}

export function isWorthBuying(transcript: Transcript, { removed, resent }: Effect, hitPrice: number): boolean {
  const { requests } = transcript
  const since = transcript.checkpoints.at(-1)?.step ?? 0, after = transcript.tokens - removed
  if (removed < P('minGain', 8000)) return false
  const cost = resent * (1 - hitPrice)
  let rent = 0
  for (let index = since; index < requests.length; index++) rent += Math.max(0, requests[index]!.tokens - after) * hitPrice
  if (P('risk', 0) && rent * P('eager', 1) * P('turn', 1) >= cost) { const { sent, stock } = savingsOf(transcript); if (billOf(sent, hitPrice) + cost > billOf(stock, hitPrice) * (1 + P('risk', 0))) return false }
  const last = transcript.view.at(-1)
  const k = P('eager', 1) * (last?.kind === 'reply' ? P('turn', 1) : 1)
  if (P('lindy', 0)) return k * removed * hitPrice * Math.min(P('lindy', 0), transcript.step * P('lk', 1)) >= cost
  return rent * k >= cost
}
