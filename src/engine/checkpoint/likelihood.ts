// How likely the agent is to quote a stretch of a file in a coming edit. docs/checkpoints.md gives the evidence for each rule.
import { type Block, type KnownLine, knownText } from '../files/known-text.ts'
import { type Touch, touchedFiles } from '../files/touches.ts'
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { P } from './tune.ts'
import { identifiersIn, visibleText } from './words.ts'

export interface FileInPlay {
  readonly touches: readonly Touch[]
  readonly blocks: readonly Block[]
}

export interface Chunk {
  readonly file: FileInPlay
  readonly block: Block
  /** The index in the block of its first line. */
  readonly at: number
  readonly lines: readonly KnownLine[]
  readonly text: string
  readonly tokens: number
}

/** `worth` is the chance of being quoted per token. It is 1 for ordinary code that was read just now. */
export interface RankedChunk extends Chunk {
  readonly worth: number
}

export const CHUNK_LINES = 10
const CHUNK_TOKENS = 100
const FILES_IN_PLAY = 40
const TALK_STEPS = 30
const EDITS_REMEMBERED = 200
/** A shorter line, such as `}`, does not show where an edit was. */
const LEAST_TELLING_CHARS = 16

/** An agent returns to what it has edited. */
const EDITED = 3.5
/** The top of a file holds its imports, which change along with anything else in it. */
const TOP = 2
/** Text printed through the shell was mostly looked up, not read to be edited. */
const PRINTED = 0.4
/** Interest fades with the square root of the age, which starts from this many steps. */
const AGE_STEPS = 10

function chunksOf(file: FileInPlay): Chunk[] {
  return file.blocks.flatMap(block => Array.from({ length: Math.ceil(block.lines.length / CHUNK_LINES) }, (_, index) => {
    const at = index * CHUNK_LINES, lines = block.lines.slice(at, at + CHUNK_LINES), text = lines.map(line => line.text).join('\n')
    return { file, block, at, lines, text, tokens: estimateTokens(text) + 4 }
  }))
}

/** The lines that edits wrote. A later read shows them again, so their touch no longer tells. */
function editedLines(touches: readonly Touch[]): Set<string> {
  const written = touches.slice(-EDITS_REMEMBERED).flatMap(touch => touch.kind === 'edit' ? touch.replacements : [])
  return new Set(written.flatMap(({ after }) => after.split(/\r?\n/).filter(line => line.trim().length >= LEAST_TELLING_CHARS)))
}

/** For each chunk, its share of the identifiers that the user and the agent have used lately. A rare one points more sharply. */
function mentions(transcript: Transcript, chunks: readonly Chunk[]): number[] {
  const since = transcript.entries.findLastIndex(entry => entry.step <= transcript.step - P('talkSteps', TALK_STEPS)) + 1
  const talk = identifiersIn(transcript.entries.slice(since).filter(({ kind }) => kind === 'user' || kind === 'reply').map(visibleText).join('\n'))
  const used = chunks.map(chunk => [...identifiersIn(chunk.text)].filter(word => talk.has(word))), places = new Map<string, number>()
  for (const word of used.flat()) places.set(word, (places.get(word) ?? 0) + 1)
  return used.map(words => words.reduce((sum, word) => sum + 1 / places.get(word)!, 0))
}

/** The known text of the files touched last, in chunks, the most worth keeping first. */
export function rankChunks(transcript: Transcript): RankedChunk[] {
  const files = [...touchedFiles(transcript).values()].slice(-FILES_IN_PLAY).map(touches => ({ touches, blocks: knownText(touches) }))
  const edited = new Map<FileInPlay, Set<string>>(files.map(file => [file, editedLines(file.touches)]))
  const chunks = files.flatMap(chunksOf), mentioned = mentions(transcript, chunks)
  const alone = chunks.map(({ file, block, at, lines, tokens }, index) => {
    const newest = lines.reduce((a, b) => b.touch.outcome.step > a.touch.outcome.step ? b : a).touch
    const isEdited = lines.some(line => line.touch.kind === 'edit' || edited.get(file)!.has(line.text))
    const place = isEdited ? P('edited', EDITED) : newest.kind === 'print' ? P('print', PRINTED) : block.start === 1 && at === 0 ? P('top', TOP) : 1
    const age = transcript.step - newest.outcome.step
    return place * (1 + P('saidK', 5) * mentioned[index]!) ** P('said', 0.5) * (AGE_STEPS / (age + AGE_STEPS)) ** P('age', 0.5) * (CHUNK_TOKENS / tokens) ** P('dense', 0.5)
  })
  // An edit often spans two chunks, so each leans towards its neighbours.
  return chunks.map((chunk, index) => {
    const beside = (other: number): number => alone[chunks[other]?.block === chunk.block ? other : index]!
    return { ...chunk, worth: Math.sqrt(alone[index]! * Math.sqrt(beside(index - 1) * beside(index + 1))) }
  }).toSorted((a, b) => b.worth - a.worth)
}
