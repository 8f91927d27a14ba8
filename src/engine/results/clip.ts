// Leaves out stretches of one line: encoded data, and the far parts of a very long line.
import { head, tail } from '../text.ts'
import { MARKER_CHARS, type ClippedLine } from './markers.ts'

export type Parts = ClippedLine['parts']
type Span = readonly [start: number, end: number]

/** The host's own `read` and `grep` show this much of a line. */
export const LONG_LINE_CHARS = 2000
/** Shorter encoded text may be a token, key or signed URL that the agent has to copy. */
export const BLOB_CHARS = 2000
const DATA_URI_CHARS = 200
const BLOB_HEAD_CHARS = 24
const LINE_HEAD_CHARS = 240
const LINE_TAIL_CHARS = 60
const AROUND_TERM_CHARS = 100
const MAX_TERM_WINDOWS = 4
const ENCODED = /[\w+/-]{24}[\w+/-]*/g

/** Base64 and hex hold many digits and letters; a rule, a number or a run of words does not. */
export function looksEncoded(text: string): boolean {
  const sample = text.slice(0, BLOB_CHARS), share = (pattern: RegExp): number => 1 - sample.replace(pattern, '').length / sample.length
  return share(/\d/g) > 0.03 && share(/[a-z]/gi) > 0.2 && share(/[/_-]/g) < 0.1
}

/** `hidden` is in order and does not overlap. Undefined when it is empty. */
function hide(text: string, hidden: readonly Span[]): Parts | undefined {
  if (!hidden.length) return undefined
  const parts: (string | number)[] = []
  let at = 0
  for (const [start, end] of hidden) {
    const from = head(text, start).length, to = text.length - tail(text, text.length - end).length
    parts.push(text.slice(at, from), to - from)
    at = to
  }
  return [...parts, text.slice(at)]
}

export function withoutBlobs(text: string): Parts | undefined {
  if (text.length < DATA_URI_CHARS || (text.length < BLOB_CHARS && !text.includes('base64,'))) return undefined
  const blobs: Span[] = []
  for (const { 0: run, index } of text.matchAll(ENCODED)) {
    const isBlob = text.endsWith('base64,', index) ? run.length >= DATA_URI_CHARS : run.length >= BLOB_CHARS && looksEncoded(run)
    if (isBlob) blobs.push([index + BLOB_HEAD_CHARS, index + run.length])
  }
  return hide(text, blobs)
}

/** Keeps both ends of a text longer than `limit`, and the surroundings of the first few matches of `terms` (a global pattern). */
export function withoutMiddle(text: string, limit: number, terms?: RegExp): Parts | undefined {
  if (text.length <= limit) return undefined
  const hidden: Span[] = [], tailStart = text.length - LINE_TAIL_CHARS
  let shownTo = Math.max(LINE_HEAD_CHARS, terms ? 0 : Math.floor(limit * 0.75))
  const hideUpTo = (end: number): unknown => end - shownTo > 2 * MARKER_CHARS && hidden.push([shownTo, end])
  let windows = 0
  for (const { 0: term, index } of terms ? text.matchAll(terms) : []) {
    if (index + term.length <= shownTo) continue
    hideUpTo(index - AROUND_TERM_CHARS)
    shownTo = index + term.length + AROUND_TERM_CHARS
    if (++windows === MAX_TERM_WINDOWS) break
  }
  hideUpTo(tailStart)
  return hide(text, hidden)
}

/** Leaves out encoded data, or the middle if that is not enough to come within `limit`. */
export function clipLine(text: string, limit: number): Parts | undefined {
  const parts = withoutBlobs(text)
  return parts && parts.join('').length <= limit ? parts : withoutMiddle(text, limit)
}

export const lineOf = (text: string, line: number, parts: Parts | undefined): string | ClippedLine => parts ? { line, parts } : text
