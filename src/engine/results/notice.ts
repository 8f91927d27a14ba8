// The one line that a shortened result carries: what was done to it, and the call that undoes it.
import { createHash } from 'node:crypto'
import { RETRIEVE_TOOL } from '../calls.ts'
import { type Piece, marker } from './markers.ts'
import type { ResultKind } from './router.ts'

export type RewriteKind = ResultKind | 'read' | 'repeat' | 'outline'

/** How many digits of the hash a locator prints: 48 bits, too many to guess or to meet twice. */
export const LOCATOR_DIGITS = 12

const NOTICE = /^(?:.*\n){0,3}?\[… Only this view is shortened \((\w+)\)\. [^\n]{0,200}<<compressor:([0-9a-f]+)>>/
const NOTICE_WITHIN = 5000

export const hashOf = (text: string | Uint8Array): string => createHash('sha256').update(text).digest('hex')

function retrieveCall(original: string, range?: object): string {
  return `${RETRIEVE_TOOL} ${JSON.stringify({ locator: `<<compressor:${hashOf(original).slice(0, LOCATOR_DIGITS)}>>`, ...range })}`
}

const notice = (kind: RewriteKind, how: string): string => marker(`Only this view is shortened (${kind}). ${how}`)

/** For a view whose gaps count the lines of the result. */
export function resultNotice(kind: RewriteKind, original: string, pieces: readonly Piece[]): string {
  const gap = pieces.find(piece => typeof piece !== 'string')
  if (!gap) return notice(kind, `Original: ${retrieveCall(original)}`)
  const range = 'line' in gap ? { offset: gap.line, limit: 1 } : { offset: gap.from, limit: gap.to - gap.from + 1 }
  return notice(kind, `To see a gap: ${retrieveCall(original, range)}`)
}

/** For a view whose gaps count the lines of a file. */
export const fileNotice = (kind: RewriteKind, original: string): string =>
  notice(kind, `To see a gap, read with offset and limit. All of it: read again, or ${retrieveCall(original)}`)

/** The notice at the top of a view, if it has one. */
export function noticeIn(text: string): { kind: RewriteKind; prefix: string } | undefined {
  const found = NOTICE.exec(text.slice(0, NOTICE_WITHIN))
  return found ? { kind: found[1] as RewriteKind, prefix: found[2]! } : undefined
}
