// Text of no known kind: only exact repeats and encoded data go.
import { BLOB_CHARS, lineOf, looksEncoded, withoutBlobs } from './clip.ts'
import { MARKER_CHARS, type Gap, type Piece } from './markers.ts'
import { counted } from './sequences.ts'

const MAX_PERIOD_LINES = 40
const MIN_REPEAT_CHARS = 6 * MARKER_CHARS
const ENCODED_LINE = /^[\w+/-]{60,128}$/

/** The copies of the `period` lines before `start` that follow them directly. */
function repeatsAt(lines: readonly string[], start: number, period: number): Gap | undefined {
  let end = start, chars = 0
  while (end < lines.length && lines[end] === lines[end - period]) end++
  const copies = Math.floor((end - start) / period), to = start + copies * period
  for (let at = start; at < to; at++) chars += lines[at]!.length + 1
  if (chars < MIN_REPEAT_CHARS) return undefined
  return { from: start + 1, to, note: `the ${period === 1 ? 'line' : `${period} lines`} above, ${counted(copies, 'more time')}` }
}

/** The index after the lines of base64 or hex, all of one width, that begin at `start`. */
function endOfEncoded(lines: readonly string[], start: number): number {
  let end = start
  while (lines[end]?.length === lines[start]!.length && ENCODED_LINE.test(lines[end]!)) end++
  return end
}

export function shrinkOther(text: string): Piece[] {
  const lines = text.split('\n'), pieces: Piece[] = [], lastSeen = new Map<string, number>()
  let encodedEnd = 0
  for (let at = 0; at < lines.length;) {
    const line = lines[at]!, period = at - (lastSeen.get(line) ?? -Infinity)
    const repeats = period <= MAX_PERIOD_LINES ? repeatsAt(lines, at, period) : undefined
    if (repeats) {
      pieces.push(repeats)
      // A later repeat must not refer to lines that are hidden.
      lastSeen.clear()
      at = repeats.to
      continue
    }
    pieces.push(lineOf(line, at + 1, withoutBlobs(line)))
    lastSeen.set(line, at++)
    if (at <= encodedEnd) continue
    encodedEnd = endOfEncoded(lines, at - 1)
    // Lines of pure hex are more often a list of hashes, each of them a fact.
    if ((encodedEnd - at) * line.length >= BLOB_CHARS && /[g-z]/i.test(line) && looksEncoded(lines.slice(at, encodedEnd).join(''))) {
      pieces.push({ from: at + 1, to: encodedEnd, note: 'encoded data' })
      lastSeen.clear()
      at = encodedEnd
    }
  }
  return pieces
}
