// Compiles a span of the view into the text of one checkpoint, always from the original messages.
import { RECALL_TOOL, SEARCH_TOOL } from '../calls.ts'
import type { CheckpointSettings } from '../settings.ts'
import { estimateTokens } from '../tokens.ts'
import { type Checkpoint, type Transcript, type ViewNode, seqRange, sumTokens } from '../transcript.ts'
import { dialogue } from './dialogue.ts'
import { recentNames } from './names.ts'
import { filesChanged, reports, standingItems, standingState, standingTokens } from './open-state.ts'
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
/** About twenty calls. Without their pointers, recall would be of little use. */
const LEAST_STORY_TOKENS = 600
const NAME_TOKENS = 1500
const NAMES_SHARE = 0.15
/** An early checkpoint is made to save money. It has this share of the dialogue's budget, and takes little file text on the off chance. */
const EARLY_SHARE = 0.2
const EARLY_FREE_TOKENS = 4000

export interface Room {
  /** The checkpoint stays within this. */
  readonly limit: number
  /** Only the user's texts, the standing state and the latest calls may take it past this. */
  readonly aim: number
  /** True for a checkpoint that the window does not force. */
  readonly early?: boolean
  /** True when the next request goes out before the host can put the project's instructions back. */
  readonly midStep?: boolean
}

/** A checkpoint whose size is about known before the dearer half of the work is done. */
export interface Draft {
  readonly tokens: number
  finish(): string
}

/** The account of savings knows our checkpoints by the guide's first sentence, also in old sessions. */
export const isOurs = (checkpoint: Checkpoint): boolean => checkpoint.text.includes(GUIDE.slice(0, GUIDE.indexOf('.')))

const section = (title: string, items: readonly string[]): string[] => items.some(Boolean) ? [[title, ...items].join('\n')] : []

const sizeOf = (items: readonly string[]): number => items.reduce((sum, item) => sum + estimateTokens(item) + 1, 0)

/** Parts claim their room in the order of their priority: the user's texts, the standing state, the dialogue, then files and names. */
export function draftCheckpoint(transcript: Transcript, span: readonly ViewNode[], room: Room, settings: CheckpointSettings): Draft {
  const { from, to } = seqRange(span)
  const limit = Math.min(room.limit, settings.checkpointCap) - FRAME_TOKENS
  const items = standingItems(transcript, from, to, room.midStep ?? false, settings), changed = filesChanged(transcript, to)
  const reserved = Math.min(limit * RESERVED_SHARE, standingTokens(items, changed))
  const users = userParts(transcript, from, to, limit - reserved, settings), userTokens = sumTokens([...users.values()])
  const standing = standingState(items, changed, limit - userTokens)
  const taken = userTokens + sizeOf(standing)
  let left = Math.min(limit, room.aim - FRAME_TOKENS) - taken

  const scaled = Math.max(settings.maxTokens, sumTokens(span) * settings.checkpointScale) * (room.early ? EARLY_SHARE : 1)
  const story = Math.max(0, Math.min(scaled, Math.max(left * MOST_STORY_SHARE, Math.min(LEAST_STORY_TOKENS, limit - taken))))
  const reported = reports(transcript, from, to, story * REPORTS_SHARE)
  const told = dialogue(transcript, from, to, users, story - sizeOf(reported), settings)
  left -= Math.max(0, sizeOf([told, ...reported]) - userTokens)

  const most = Math.max(0, Math.min(settings.workingSetTokens, left)), nameTokens = Math.min(NAME_TOKENS, most * NAMES_SHARE)
  const files = workingSet(transcript, to, { most: most - nameTokens, freely: room.early ? EARLY_FREE_TOKENS : Infinity })
  const earlier = transcript.checkpoints.filter(checkpoint => checkpoint.from >= from && checkpoint.to <= to).slice(-LISTED_CHECKPOINTS)
  const opening = [[GUIDE, ...earlier.map(({ ordinal }) => `[checkpoint ${ordinal}]`)].join('\n'), told, ...section('## Open state', [...reported, ...standing])]
  return {
    tokens: sizeOf(opening) + files.tokens + nameTokens,
    finish() {
      const body = [...opening, ...section(WORKING_SET_TITLE, files.render())]
      const names = recentNames(transcript, from, to, [...body, ...transcript.entries.slice(to).map(visibleText)], nameTokens)
      return `\n${[...body, ...section('## Names seen lately', [names])].join('\n\n')}\n`.toWellFormed()
    },
  }
}
