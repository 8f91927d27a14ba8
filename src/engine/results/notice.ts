// The one line that a shortened result carries: what was done to it, and the call that undoes it.
// Stored sessions hold these lines, so every spelling that a release has written must stay readable.
import { createHash } from 'node:crypto'
import { RETRIEVE_TOOL } from '../calls.ts'
import type { Args, Outcome } from '../transcript.ts'
import { type Piece, marker } from './markers.ts'
import type { ResultKind } from './router.ts'

export type RewriteKind = ResultKind | 'read' | 'repeat' | 'outline'

export interface Notice {
  readonly kind: RewriteKind
  readonly prefix: string
  readonly stamp: string | undefined
}

/** How many digits of the hash a locator prints: 48 bits, too many to guess or to meet twice. */
export const LOCATOR_DIGITS = 12

const NOTICE = /^(?:.*\n){0,3}?\[… Only this view is shortened \((\w+)(?: #(\w+))?\)\. [^\n]{0,200}<<compressor:([0-9a-f]+)>>/
const NOTICE_WITHIN = 5000

export const hashOf = (text: string | Uint8Array): string => createHash('sha256').update(text).digest('hex')

export const locatorOf = (hash: string): string => `<<compressor:${hash.slice(0, LOCATOR_DIGITS)}>>`

/** Ties a notice to its call. A view that stands in the log in place of its original needs it, to be told from a pasted copy. */
export const stampOf = (tool: string, args: Args): string => hashOf(`${tool} ${JSON.stringify(args)}`).slice(0, 4)

const retrieveCall = (original: string, range?: object): string => `${RETRIEVE_TOOL} ${JSON.stringify({ locator: locatorOf(hashOf(original)), ...range })}`

const notice = (label: string, how: string): string => marker(`Only this view is shortened (${label}). ${how}`)

/** For a view whose gaps count the lines of the result. */
export function resultNotice(kind: RewriteKind, original: string, pieces: readonly Piece[], stamp?: string): string {
  const label = stamp ? `${kind} #${stamp}` : kind, gap = pieces.find(piece => typeof piece !== 'string')
  if (!gap) return notice(label, `Original: ${retrieveCall(original)}`)
  const range = 'line' in gap ? { offset: gap.line, limit: 1 } : { offset: gap.from, limit: gap.to - gap.from + 1 }
  return notice(label, `To see a gap: ${retrieveCall(original, range)}`)
}

/** For a view whose gaps count the lines of a file. */
export const fileNotice = (kind: RewriteKind, original: string): string =>
  notice(kind, `To see a gap, read with offset and limit. All of it: read again, or ${retrieveCall(original)}`)

/** The notice at the top of a view, if it has one. */
export function noticeIn(text: string): Notice | undefined {
  const found = NOTICE.exec(text.slice(0, NOTICE_WITHIN))
  return found ? { kind: found[1] as RewriteKind, stamp: found[2], prefix: found[3]! } : undefined
}

/** The notice of a result whose logged text is a view of ours, the original being kept outside the log. */
export function archiveNotice({ call, text }: Outcome): Notice | undefined {
  const found = noticeIn(text)
  return found?.stamp !== undefined && found.stamp === stampOf(call.name, call.args) ? found : undefined
}
