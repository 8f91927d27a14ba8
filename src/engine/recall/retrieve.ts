// Brings back the original of a shortened result by its locator.
import { RETRIEVE_TOOL, SEARCH_TOOL } from '../calls.ts'
import { InputError } from '../input.ts'
import { LOCATOR_DIGITS, hashOf, locatorOf, noticeIn } from '../results/notice.ts'
import type { RecallSettings } from '../settings.ts'
import type { Transcript } from '../transcript.ts'
import type { OpenOriginal } from './documents.ts'
import { type Position, page } from './pager.ts'
import { searchText } from './search.ts'

const LOCATOR = new RegExp(`^(?:<{0,2}compressor:)?([0-9a-f]{${LOCATOR_DIGITS},64})>{0,2}$`)

export interface Retrieved {
  readonly text: string
  readonly found: boolean
  readonly truncated: boolean
}

function parseLocator(locator: unknown): string {
  const prefix = typeof locator === 'string' ? LOCATOR.exec(locator.trim().toLowerCase())?.[1] : undefined
  if (prefix) return prefix
  throw new InputError(`locator must be <<compressor:HASH>> as a shortened result prints it, or HASH alone: ${LOCATOR_DIGITS} to 64 hex digits. It is not a path.`)
}

function originalInLog(transcript: Transcript, prefix: string): string | undefined {
  return transcript.entries.findLast(entry => entry.kind === 'result' && entry.shown !== entry.text
    && prefix.startsWith(noticeIn(entry.shown)?.prefix ?? '') && hashOf(entry.text).startsWith(prefix))?.text
}

export async function retrieve(
  transcript: Transcript | undefined, locator: unknown, pattern: unknown, position: Position, settings: RecallSettings, open: OpenOriginal,
): Promise<Retrieved> {
  const prefix = parseLocator(locator)
  const original = (transcript && originalInLog(transcript, prefix)) ?? await open(prefix)
  if (original === undefined) {
    const text = `No original is stored for ${prefix}: it belongs to another session, or its file was removed or damaged. ` +
      `Asking again will not help. Run the call again, or use ${SEARCH_TOOL} to look through this session.`
    return { text, found: false, truncated: false }
  }
  const callFor = (next: Position): string => `${RETRIEVE_TOOL} ${JSON.stringify({ locator: locatorOf(prefix), pattern, ...next })}`
  const { text, truncated } = pattern === undefined
    ? page(original, position, settings.maxRecallTokens, callFor)
    : await searchText(original, pattern, position, settings, callFor)
  return { text, found: true, truncated }
}
