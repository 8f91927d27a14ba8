// Brings back messages and checkpoints by their pointers.
import { RECALL_TOOL, SEARCH_TOOL } from '../calls.ts'
import { marker } from '../results/markers.ts'
import { estimateTokens } from '../tokens.ts'
import type { Attachment, Transcript } from '../transcript.ts'
import { type OpenOriginal, authorOf, pointerTo, sectionsOf } from './documents.ts'
import { type Position, page } from './pager.ts'
import { type Range, type RecallType, parseSelection } from './selection.ts'

export interface Recalled {
  readonly text: string
  /** Of the numbers asked for: those that the pages so far have reached, those that name nothing, and those on later pages. */
  readonly recalled: number
  readonly missing: number
  readonly skipped: number
  readonly truncated: boolean
  readonly tokens: number
}

interface Item {
  readonly title: string
  readonly text: string
  readonly attachments: readonly Attachment[]
}

const within = <T>(list: readonly T[], ranges: readonly Range[]): T[] => ranges.flatMap(({ from, to }) => list.slice(Math.max(0, from - 1), to))

async function itemsOf(transcript: Transcript, type: RecallType, ranges: readonly Range[], open: OpenOriginal): Promise<Item[]> {
  if (type === 'checkpoint') {
    return within(transcript.checkpoints, ranges).map(({ ordinal, text }) => ({ title: `[checkpoint ${ordinal}]`, text, attachments: [] }))
  }
  const items: Item[] = []
  for (const entry of within(transcript.entries, ranges)) {
    if (type === 'result' && entry.kind !== 'result') continue
    const text = (await sectionsOf(entry, open)).map(section => section.text).join('\n')
    items.push({ title: `[${pointerTo(entry)}: ${authorOf(entry)}]`, text, attachments: entry.attachments })
  }
  return items
}

function whatExists(transcript: Transcript, type: RecallType): string {
  const count = type === 'checkpoint' ? transcript.checkpoints.length : transcript.entries.length
  const held = count ? `${type === 'checkpoint' ? 'checkpoints' : 'seqs'} 1-${count}` : 'none'
  return `This session has ${held}${type === 'result' ? '; type "seq" gives messages that are not results' : ''}`
}

/** One item comes back bare, so that its line numbers are those of search hits and gap markers. Several get a title each. */
export async function recall(
  transcript: Transcript, type: RecallType, id: unknown, position: Position, maxTokens: number, open: OpenOriginal,
): Promise<Recalled & { readonly attachments: readonly Attachment[] }> {
  const ranges = parseSelection(type, id), items = await itemsOf(transcript, type, ranges, open)
  const asked = ranges.reduce((sum, { from, to }) => sum + to - from + 1, 0), missing = asked - items.length
  const plainId = ranges.map(({ from, to }) => from === to ? from : `${from}-${to}`).join(',')
  if (!items.length) {
    const text = `There is no ${type} ${plainId}, and asking again will not change that. ${whatExists(transcript, type)}. Use ${SEARCH_TOOL} to find text.`
    return { text, recalled: 0, missing, skipped: 0, truncated: false, tokens: estimateTokens(text), attachments: [] }
  }
  const texts = items.map(item => asked === 1 ? item.text : `${item.title}\n${item.text}`)
  const shown = page(texts.join('\n'), position, maxTokens, next => `${RECALL_TOOL} ${JSON.stringify({ type, id: plainId, ...next })}`)
  let recalled = 0
  for (let at = 0; recalled < texts.length && at <= shown.end; recalled++) at += texts[recalled]!.length + 1
  const text = missing ? `${shown.text}\n${marker(`${missing} of the numbers name no ${type}. ${whatExists(transcript, type)}`)}` : shown.text
  const attachments = asked === 1 ? items[0]!.attachments : []
  return { text, recalled, missing, skipped: items.length - recalled, truncated: shown.truncated, tokens: estimateTokens(text), attachments }
}
