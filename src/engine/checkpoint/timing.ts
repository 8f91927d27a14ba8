// Rent or buy: whether a checkpoint now is cheaper than carrying on without one.
import { RETRIEVAL_TOOLS, uses } from '../calls.ts'
import { billOf, savingsOf } from '../savings.ts'
import { type Transcript, sumTokens } from '../transcript.ts'

/** A checkpoint's effect on the next request, in tokens. */
export interface Effect {
  readonly removed: number
  /** What was cached and would be sent anew: the checkpoint and the tail behind it. */
  readonly resent: number
}

/** A checkpoint takes text from the agent, so it is never made for less than this. */
const LEAST_REMOVED_TOKENS = 16_000
/** After this many requests in a row without a cache hit, there is taken to be no cache to lose. */
const COLD_REQUESTS = 3
/** Should the session end at once, a checkpoint may leave its bill at most this much above stock's. */
const MOST_BILL_RATIO = 1.08
/** By then one more is a small part of the bill, and the account, which reads the whole session, need not be asked. */
const CHECKED_CHECKPOINTS = 3

function hitPriceIn({ requests }: Transcript, hitPrice: number): number {
  const isCold = requests.length > COLD_REQUESTS && requests.slice(-COLD_REQUESTS).every(({ usage }) => usage?.cached === 0)
  return isCold ? 1 : hitPrice
}

/** What the agent has had to fetch back since the last checkpoint, which the next one may well cost again. */
function recalledTokens({ entries, checkpoints }: Transcript): number {
  const last = checkpoints.at(-1)
  return last ? sumTokens(entries.slice(last.to).filter(entry => entry.kind === 'result' && uses(entry.call, RETRIEVAL_TOOLS))) : 0
}

/** Whether the rent paid on the removed tokens since the last checkpoint has reached the cost of a new one. */
export function hasPaidFor(transcript: Transcript, { removed, resent }: Effect, cacheHitPrice: number): boolean {
  if (removed < LEAST_REMOVED_TOKENS) return false
  const { requests, checkpoints } = transcript, hitPrice = hitPriceIn(transcript, cacheHitPrice), after = transcript.tokens - removed
  const rent = hitPrice * requests.slice(checkpoints.at(-1)?.step ?? 0).reduce((sum, { tokens }) => sum + Math.max(0, tokens - after), 0)
  return rent >= resent * (1 - hitPrice) + recalledTokens(transcript)
}

/** Whether the session can bear the cost even if this is its last step. */
export function canAfford(transcript: Transcript, { removed, resent }: Effect, cacheHitPrice: number): boolean {
  if (transcript.checkpoints.length >= CHECKED_CHECKPOINTS) return true
  const hitPrice = hitPriceIn(transcript, cacheHitPrice), { sent, stock } = savingsOf(transcript)
  return billOf(sent, hitPrice) + resent * (1 - hitPrice) - removed * hitPrice <= billOf(stock, hitPrice) * MOST_BILL_RATIO
}
