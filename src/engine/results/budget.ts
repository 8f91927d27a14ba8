// Sizes that the shrinkers share, and the choice of what to keep when not everything fits.
import { renderPieces, type Piece } from './markers.ts'
import { runsOf } from './sequences.ts'

/** The host cuts a longer result to its head and tail. */
export const SPILL_BYTES = 50_000
/** A rewrite that is still longer than this may lose whole hits, names or rows. */
export const VERY_LONG_BYTES = 24_000
/** What such a rewrite is then cut to. */
export const VIEW_BYTES = 16_000

/** `nothing` may be left out; only `noise` and the bulk of very long output; or as much as an `oversize` result needs. */
export type Allowance = 'nothing' | 'noise' | 'oversize'

export const bytesOf = (pieces: readonly Piece[]): number => Buffer.byteLength(renderPieces(pieces))

export interface Claim {
  /** Lower ranks are kept first; equal ranks in order. */
  readonly rank: number
  readonly bytes: number
}

/** Which items of a sequence to keep within `budget` bytes, when each stretch left out costs `gapBytes`. A cheaper stretch stays. */
export function keepWithin(claims: readonly Claim[], budget: number, gapBytes: number): boolean[] {
  const kept = claims.map(() => false)
  let spent = gapBytes
  for (const index of [...claims.keys()].toSorted((a, b) => claims[a]!.rank - claims[b]!.rank)) {
    const { bytes } = claims[index]!
    if (bytes > budget / 4) continue
    const addedGaps = Number(kept[index - 1] === false) + Number(kept[index + 1] === false) - 1
    spent += bytes + addedGaps * gapBytes
    if (spent > budget) break
    kept[index] = true
  }
  for (const run of runsOf([...claims.keys()], index => kept[index])) {
    if (run.reduce((sum, index) => sum + claims[index]!.bytes, 0) <= gapBytes) for (const index of run) kept[index] = true
  }
  return kept
}
