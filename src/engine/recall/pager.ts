// The one pager behind `recall` and `compressor_retrieve`.
import { InputError } from '../input.ts'
import { marker } from '../results/markers.ts'
import { countLines, head } from '../text.ts'
import { headTokens } from '../tokens.ts'

/** Far enough under the host's spill limit to leave room for a program's JSON escapes. */
const PAGE_BYTES = 40_000
const FOOTER_TOKENS = 70
const LEAST_PAGE_TOKENS = 16

/** Lines and columns count from 1. A column is needed only inside a line that is longer than a page. */
export interface Position {
  readonly offset?: number | undefined
  readonly limit?: number | undefined
  readonly column?: number | undefined
}

export interface Page {
  readonly text: string
  /** The index in the whole text at which the page ends. */
  readonly end: number
  readonly truncated: boolean
}

/** Spells the call that asks for a position. */
export type CallFor = (position: Position) => string

/** The index just after `count` more line ends from `at`, or one past the end of the text. */
function skipLines(text: string, at: number, count: number): number {
  for (let left = count; left > 0 && at <= text.length; left--) at = (text.indexOf('\n', at) + 1) || text.length + 1
  return at
}

/** The start of `text` that a page has room for. */
export function fitPage(text: string, maxTokens: number): string {
  const kept = headTokens(head(text, PAGE_BYTES), Math.max(LEAST_PAGE_TOKENS, maxTokens - FOOTER_TOKENS))
  return head(kept, new TextEncoder().encodeInto(kept, new Uint8Array(PAGE_BYTES)).read)
}

/** A text that fits in one page comes back exactly. Any other page is an exact stretch and one closing line. */
export function page(text: string, { offset = 1, limit, column = 1 }: Position, maxTokens: number, callFor: CallFor): Page {
  const total = countLines(text)
  if (offset > total) throw new InputError(`offset ${offset} is past the end; the text has ${total} lines`)
  const lineStart = skipLines(text, 0, offset - 1), lineLength = skipLines(text, lineStart, 1) - 1 - lineStart
  if (column > Math.max(1, lineLength)) throw new InputError(`column ${column} is past the end; line ${offset} has ${lineLength} characters`)
  const start = head(text, lineStart + column - 1).length
  const wanted = text.slice(start, limit === undefined ? undefined : skipLines(text, lineStart, limit) - 1)
  const fitted = fitPage(wanted, maxTokens), truncated = fitted.length < wanted.length
  const lastBreak = truncated ? wanted.lastIndexOf('\n', fitted.length) : wanted.length
  const body = lastBreak < 0 ? fitted : wanted.slice(0, lastBreak), end = start + body.length
  if (body.length === text.length) return { text, end, truncated }
  const last = offset + countLines(body) - 1
  const rest = truncated && limit !== undefined ? limit - (last - offset) : undefined
  const next = lastBreak < 0 ? { offset, column: end - lineStart + 1, limit: rest } : { offset: last + 1, limit: rest && rest - 1 }
  const shown = lastBreak < 0 ? `Part of line ${offset} of ${total}` : `Lines ${offset}-${last} of ${total}`
  return { text: `${body}\n${marker(end < text.length ? `${shown}. Next: ${callFor(next)}` : `${shown}. End`)}`, end, truncated }
}
