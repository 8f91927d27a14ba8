// How likely the agent is to quote a stretch of a file in a coming edit. docs/checkpoints.md gives the evidence for each rule.
import { type Block, type KnownLine, knownText } from '../files/known-text.ts'
import { type Touch, touchedFiles } from '../files/touches.ts'
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { identifiersIn, visibleText } from './words.ts'

export interface FileInPlay {
  readonly touches: readonly Touch[]
  readonly blocks: readonly Block[]
}

interface Stretch {
  /** The index in its block of the first line. */
  readonly at: number
  readonly lines: readonly KnownLine[]
  readonly tokens: number
  readonly identifiers: readonly string[]
  readonly newest: Touch
  readonly isEdited: boolean
}

export interface Chunk {
  readonly file: FileInPlay
  readonly block: Block
  readonly stretch: Stretch
  /** The chance of being quoted, per token. It is 1 for ordinary code that was read just now. */
  worth: number
}

const CHUNK_LINES = 10
const CHUNK_TOKENS = 100
const FILES_IN_PLAY = 40
const TOUCHES_REMEMBERED = 200
/** A shorter line, such as `}`, does not show where an edit was. */
const LEAST_TELLING_CHARS = 16

/** An agent returns to what it has edited. */
const EDITED = 3.5
/** The top of a file holds its imports, which change along with anything else in it. */
const TOP = 2
/** Text printed through the shell was mostly looked up, not read to be edited. */
const PRINTED = 0.4
/** Interest fades with the square root of the age, which starts from this many steps. */
export const AGE_STEPS = 10
/** An identifier used in the dialogue of this many steps points at the code that holds it, with this weight. */
const MENTION = { steps: 15, weight: 5 }
/** An edit this many steps after its file was last read is made from memory. Until a session has `edits` of its own, the usual share is assumed. */
const FROM_MEMORY = { steps: 20, share: 0.25, edits: 6 }

/** The lines that edits wrote. A later read shows them again, so their touch no longer tells. */
function editedLines(touches: readonly Touch[]): Set<string> {
  const written = touches.slice(-TOUCHES_REMEMBERED).flatMap(touch => touch.kind === 'edit' ? touch.replacements : [])
  return new Set(written.flatMap(({ after }) => after.split(/\r?\n/).filter(line => line.trim().length >= LEAST_TELLING_CHARS)))
}

const touchedLast = (transcript: Transcript): (readonly Touch[])[] => [...touchedFiles(transcript).values()].slice(-FILES_IN_PLAY)

const stretchesByLines = new WeakMap<readonly KnownLine[], { touchCount: number; stretches: Stretch[] }>()

function stretchesOf({ lines: all }: Block, touches: readonly Touch[]): Stretch[] {
  const known = stretchesByLines.get(all)
  if (known?.touchCount === touches.length) return known.stretches
  const edited = editedLines(touches)
  const stretches = Array.from({ length: Math.ceil(all.length / CHUNK_LINES) }, (_, index) => {
    const at = index * CHUNK_LINES, lines = all.slice(at, at + CHUNK_LINES), text = lines.map(line => line.text).join('\n')
    const newest = lines.reduce((a, b) => b.touch.outcome.step > a.touch.outcome.step ? b : a).touch
    const isEdited = lines.some(line => line.touch.kind === 'edit' || (edited.size > 0 && edited.has(line.text)))
    return { at, lines, tokens: estimateTokens(text) + 4, identifiers: [...identifiersIn(text)], newest, isEdited }
  })
  stretchesByLines.set(all, { touchCount: touches.length, stretches })
  return stretches
}

/** Does now, for the files touched in the last step, the part of a ranking that is kept. A draft then has little left to do. */
export function prepareRanking(transcript: Transcript): void {
  for (const touches of touchedLast(transcript)) {
    if (touches.at(-1)!.outcome.step === transcript.step) for (const block of knownText(touches)) stretchesOf(block, touches)
  }
}

/** For each chunk, its share of the identifiers that the user and the agent have used lately. A rare one points more sharply. */
function mentions(transcript: Transcript, chunks: readonly Chunk[]): number[] {
  const since = transcript.entries.findLastIndex(entry => entry.step <= transcript.step - MENTION.steps) + 1
  const talk = identifiersIn(transcript.entries.slice(since).filter(({ kind }) => kind === 'user' || kind === 'reply').map(visibleText).join('\n'))
  const used = chunks.map(({ stretch }) => stretch.identifiers.filter(word => talk.has(word))), places = new Map<string, number>()
  for (const words of used) for (const word of words) places.set(word, (places.get(word) ?? 0) + 1)
  return used.map(words => words.reduce((sum, word) => sum + 1 / places.get(word)!, 0))
}

/** How often this agent edits from memory, against the usual. One that reads before each edit has little use for old text. */
function memoryHabit(files: readonly FileInPlay[]): number {
  let edits = FROM_MEMORY.edits, fromMemory = FROM_MEMORY.edits * FROM_MEMORY.share
  for (const { touches } of files) {
    let seenAt = Infinity
    for (const { kind, outcome } of touches.slice(-TOUCHES_REMEMBERED)) {
      if (kind === 'edit') {
        edits++
        if (outcome.step - seenAt > FROM_MEMORY.steps) fromMemory++
      } else if (kind !== 'failed change') seenAt = outcome.step
    }
  }
  return fromMemory / edits / FROM_MEMORY.share
}

/** The known text of the files touched last, in chunks, the most worth keeping first. */
export function rankChunks(transcript: Transcript): Chunk[] {
  const files = touchedLast(transcript).map(touches => ({ touches, blocks: knownText(touches) }))
  const chunks = files.flatMap(file => file.blocks.flatMap(block => stretchesOf(block, file.touches).map(stretch => ({ file, block, stretch, worth: 0 }))))
  const mentioned = mentions(transcript, chunks), habit = memoryHabit(files)
  const alone = chunks.map(({ block, stretch: { at, tokens, newest, isEdited } }, index) => {
    const place = isEdited ? EDITED : newest.kind === 'print' ? PRINTED : block.start === 1 && at === 0 ? TOP : 1
    const freshness = AGE_STEPS / (transcript.step - newest.outcome.step + AGE_STEPS)
    return place * Math.sqrt(habit * freshness * (1 + MENTION.weight * mentioned[index]!)) * (CHUNK_TOKENS / tokens) ** 0.75
  })
  // An edit often spans two chunks, so each leans towards its neighbours.
  chunks.forEach((chunk, index) => {
    const beside = (other: number): number => alone[chunks[other]?.block === chunk.block ? other : index]!
    chunk.worth = Math.sqrt(alone[index]! * Math.sqrt(beside(index - 1) * beside(index + 1)))
  })
  return chunks.toSorted((a, b) => b.worth - a.worth)
}
