// Searches a whole session, or one original, and lists the hits a page at a time.
import { RECALL_TOOL, SEARCH_TOOL } from '../calls.ts'
import { marker } from '../results/markers.ts'
import type { RecallSettings } from '../settings.ts'
import { countLines } from '../text.ts'
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { type OpenOriginal, authorOf, pointerTo, sectionsOf } from './documents.ts'
import { type Matcher, compileMatcher } from './matcher.ts'
import { type CallFor, type Position, fitPage } from './pager.ts'

export interface Found {
  readonly text: string
  readonly pattern: string
  /** Matching lines, and how many of them this page does not show. */
  readonly totalMatches: number
  readonly omitted: number
  readonly truncated: boolean
  readonly tokens: number
}

interface Hit {
  readonly place: string
  readonly number: number
  readonly line: string
}

const HEADING_TOKENS = 60

/** As many of the hits as a page has room for, and at least one. */
function hitLines(hits: readonly Hit[], matcher: Matcher, maxTokens: number): string[] {
  const lines = hits.map(({ place, number, line }) => {
    const { text, column } = matcher.show(line)
    return `(${place}line ${number}${column > 1 ? `, column ${column}` : ''}) ${text}`
  })
  return lines.slice(0, Math.max(1, countLines(fitPage(`${lines.join('\n')}\n`, maxTokens - HEADING_TOKENS)) - 1))
}

function heading(total: number, { asPlainText }: Matcher): string {
  const how = asPlainText ? ' (searched as plain text: not a regular expression, or one with lookaround or backreferences)' : ''
  return `${total || 'No'} matching line${total === 1 ? '' : 's'}${how}.`
}

/** `offset` is the number of hits to pass over. */
export async function searchSession(
  transcript: Transcript, pattern: unknown, offset: number, settings: RecallSettings, open: OpenOriginal,
): Promise<Found> {
  const matcher = await compileMatcher(pattern), hits: Hit[] = []
  let totalMatches = 0
  for (const entry of transcript.entries.toReversed()) {
    const sections = await sectionsOf(entry, open)
    let before = 0
    for (const section of sections) {
      for (const { number, line } of section.own ? [] : matcher.lines(section.text)) {
        const wanted = totalMatches++ >= offset && hits.length < settings.maxSearchHits
        if (wanted) hits.push({ place: `${pointerTo(entry)}, ${authorOf(entry)}, `, number: before + number, line })
      }
      if (sections.length > 1) before += countLines(section.text)
    }
  }
  const lines = hitLines(hits, matcher, settings.maxRecallTokens), next = offset + lines.length, truncated = next < totalMatches
  const text = [
    heading(totalMatches, matcher) + (lines.length ? ` Newest first; ${RECALL_TOOL} with a line as offset shows more.` : ''),
    ...lines,
    ...truncated ? [marker(`${totalMatches - next} more. Next: ${SEARCH_TOOL} ${JSON.stringify({ pattern, offset: next })}`)] : [],
  ].join('\n')
  return { text, pattern: pattern as string, totalMatches, omitted: totalMatches - lines.length, truncated, tokens: estimateTokens(text) }
}

/** The matching lines of one text from line `offset` on, `limit` of them at most. */
export async function searchText(
  text: string, pattern: unknown, { offset = 1, limit }: Position, settings: RecallSettings, callFor: CallFor,
): Promise<{ text: string; truncated: boolean }> {
  const matcher = await compileMatcher(pattern), hits = matcher.lines(text).filter(hit => hit.number >= offset)
  const lines = hitLines(hits.slice(0, limit ?? settings.maxSearchHits).map(hit => ({ ...hit, place: '' })), matcher, settings.maxRecallTokens)
  const next = hits[lines.length]
  const more = next ? [marker(`${hits.length - lines.length} more. Next: ${callFor({ offset: next.number, limit })}`)] : []
  return { text: [heading(hits.length, matcher), ...lines, ...more].join('\n'), truncated: next !== undefined }
}
