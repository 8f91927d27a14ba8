// Compiles a span of the view into the text of one checkpoint, always from the original messages.
import { RECALL_TOOL, SEARCH_TOOL } from '../calls.ts'
import type { CheckpointSettings } from '../settings.ts'
import { estimateTokens } from '../tokens.ts'
import { type Checkpoint, type Transcript, type ViewNode, seqRange, sumTokens } from '../transcript.ts'
import { dialogue } from './dialogue.ts'
import { recentNames } from './names.ts'
import { reports, standingState } from './open-state.ts'
import { P } from './tune.ts'
import { userParts } from './user-text.ts'
import { workingSet } from './working-set.ts'

const GUIDE = `Earlier messages, in their own words; nothing is lost. ${RECALL_TOOL} {"type":"result","id":"M"} gives result M, ` +
  `type "seq" gives messages (id "N" or "A-B"), and type "checkpoint" an earlier checkpoint. ${SEARCH_TOOL} {"pattern":"…"} finds any text.`
const WORKING_SET_TITLE = '## Working set\nFile text as last seen, with your edits applied; the disk may differ. To edit text that is not here, read the file first.'
const LISTED_CHECKPOINTS = 10
/** The guide, the titles and the host's frame. */
export const FRAME_TOKENS = 240
const GAP_TOKENS_PER_USER_TEXT = 12

export interface Room {
  /** The checkpoint stays within this. */
  readonly limit: number
  /** Only the user's texts and the standing state may take it past this. */
  readonly aim: number
}

export const isOurs = (checkpoint: Checkpoint): boolean => checkpoint.text.includes(GUIDE.slice(0, GUIDE.indexOf('.')))

const section = (title: string, items: readonly string[]): string[] => items.some(Boolean) ? [[title, ...items].join('\n')] : []

const sizeOf = (items: readonly string[]): number => items.reduce((sum, item) => sum + estimateTokens(item) + 1, 0)

export function compileCheckpoint(transcript: Transcript, span: readonly ViewNode[], room: Room, settings: CheckpointSettings): string {
  const { from, to } = seqRange(span)
  const limit = Math.min(room.limit, settings.checkpointCap) - FRAME_TOKENS
  const reserved = sizeOf(standingState(transcript, from, to, limit / 4, settings))
  const users = userParts(transcript, from, to, limit - reserved, settings)
  const userTokens = sumTokens([...users.values()]) + users.size * GAP_TOKENS_PER_USER_TEXT
  const standing = standingState(transcript, from, to, Math.max(reserved, limit - userTokens), settings)

  // The dialogue and the working set share what is left, in the ratio of their own budgets.
  const wanted = Math.max(settings.maxTokens, sumTokens(span) * settings.checkpointScale)
  const left = Math.max(0, Math.min(limit, room.aim - FRAME_TOKENS) - userTokens - sizeOf(standing))
  const share = Math.min(1, left / (wanted + settings.workingSetTokens))
  const reported = reports(transcript, from, to, wanted * share * P('reports', 0.25))
  const told = dialogue(transcript, from, to, users, wanted * share - sizeOf(reported), settings)
  const files = workingSet(transcript, to, settings.workingSetTokens * share * (1 - P('names', 0.15)))

  const earlier = transcript.checkpoints.filter(checkpoint => checkpoint.from >= from && checkpoint.to <= to).slice(-LISTED_CHECKPOINTS)
  const body = [
    [GUIDE, ...earlier.map(({ ordinal }) => `[checkpoint ${ordinal}]`)].join('\n'),
    told,
    ...section('## Open state', [...reported, ...standing]),
    ...section(WORKING_SET_TITLE, files),
  ].join('\n\n')
  const names = recentNames(transcript, from, to, body, settings.workingSetTokens * share * P('names', 0.15))
  return `\n${[body, ...section('## Names seen lately', [names])].join('\n\n')}\n`.toWellFormed()
}
