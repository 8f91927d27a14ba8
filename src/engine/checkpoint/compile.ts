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
import { visibleText } from './words.ts'
import { workingSet } from './working-set.ts'

const GUIDE = `Earlier messages, in their own words; nothing is lost. ${RECALL_TOOL} {"type":"result","id":"M"} gives result M, ` +
  `type "seq" gives messages (id "N" or "A-B"), and type "checkpoint" an earlier checkpoint. ${SEARCH_TOOL} {"pattern":"…"} finds any text.`
const WORKING_SET_TITLE = '## Working set\nFile text as last seen, with your edits applied; the disk may differ. To edit text that is not here, read the file first.'
const LISTED_CHECKPOINTS = 10
/** The guide, the titles and the host's frame. */
export const FRAME_TOKENS = 240
/** Even where the user's texts would fill the checkpoint, the standing state keeps this share. */
const RESERVED_SHARE = 0.25
/** Of the room that those two leave, the dialogue and reports may take this share; of that, reports may take the next. */
const MOST_STORY_SHARE = 0.7
const REPORTS_SHARE = 0.25
const NAME_TOKENS = 1500
const NAMES_SHARE = 0.15
/** An early checkpoint is made to save money. It has this share of the dialogue's budget, and takes little file text on the off chance. */
const EARLY_SHARE = 0.25
const EARLY_FREE_TOKENS = 4000

export interface Room {
  /** The checkpoint stays within this. */
  readonly limit: number
  /** Only the user's texts and the standing state may take it past this. */
  readonly aim: number
  /** True for a checkpoint that the window does not force. */
  readonly early?: boolean
}

export const isOurs = (checkpoint: Checkpoint): boolean => checkpoint.text.includes(GUIDE.slice(0, GUIDE.indexOf('.')))

const section = (title: string, items: readonly string[]): string[] => items.some(Boolean) ? [[title, ...items].join('\n')] : []

const sizeOf = (items: readonly string[]): number => items.reduce((sum, item) => sum + estimateTokens(item) + 1, 0)

/** Parts claim their room in the order of their priority: the user's texts, the standing state, the dialogue, then files and names. */
export function compileCheckpoint(transcript: Transcript, span: readonly ViewNode[], room: Room, settings: CheckpointSettings): string {
  const { from, to } = seqRange(span)
  const limit = Math.min(room.limit, settings.checkpointCap) - FRAME_TOKENS
  const reserved = sizeOf(standingState(transcript, from, to, limit * RESERVED_SHARE, settings))
  const users = userParts(transcript, from, to, limit - reserved, settings), userTokens = sumTokens([...users.values()])
  const standing = standingState(transcript, from, to, Math.max(reserved, limit - userTokens), settings)
  let left = Math.min(limit, room.aim - FRAME_TOKENS) - userTokens - sizeOf(standing)

  const scaled = Math.max(settings.maxTokens, sumTokens(span) * settings.checkpointScale) * (room.early ? P('early', EARLY_SHARE) : 1)
  const story = Math.max(0, Math.min(scaled, left * MOST_STORY_SHARE))
  const reported = reports(transcript, from, to, story * REPORTS_SHARE)
  const told = dialogue(transcript, from, to, users, story - sizeOf(reported), settings)
  left -= Math.max(0, sizeOf([told, ...reported]) - userTokens)

  const most = Math.min(settings.workingSetTokens, left), nameTokens = Math.min(P('names', NAME_TOKENS), most * NAMES_SHARE)
  const files = workingSet(transcript, to, { most: most - nameTokens, freely: room.early ? P('freely', EARLY_FREE_TOKENS) : Infinity })
  const earlier = transcript.checkpoints.filter(checkpoint => checkpoint.from >= from && checkpoint.to <= to).slice(-LISTED_CHECKPOINTS)
  const body = [
    [GUIDE, ...earlier.map(({ ordinal }) => `[checkpoint ${ordinal}]`)].join('\n'),
    told,
    ...section('## Open state', [...reported, ...standing]),
    ...section(WORKING_SET_TITLE, files),
  ].join('\n\n')
  const names = nameTokens > 0 ? recentNames(transcript, from, to, [body, ...transcript.entries.slice(to).map(visibleText)].join('\n'), nameTokens) : ''
  return `\n${[body, ...section('## Names seen lately', [names])].join('\n\n')}\n`.toWellFormed()
}
