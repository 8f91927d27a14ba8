// The parts of files that the agent is most likely to edit next, as it last saw them.
import type { Block } from '../files/known-text.ts'
import { type Piece, marker, renderPieces } from '../results/markers.ts'
import { looksNumbered, numbered } from '../results/read.ts'
import type { Transcript } from '../transcript.ts'
import { Budget } from './excerpt.ts'
import { type Chunk, type FileInPlay, rankChunks } from './likelihood.ts'
import { P } from './tune.ts'

const TITLE_TOKENS = 36
const GAP_TOKENS = 14
const UNKNOWN_GAP = marker('other lines')

export interface WorkingSetSize {
  readonly most: number
  /** Past this many tokens, only text that is likely to be quoted is taken. */
  readonly freely: number
}

/** The worth below which resending text and paying its rent costs more than reading it again when needed. */
const LEAST_WORTH = 0.6

/** Neighbouring chunks as blocks of their own, in the file's order. */
function runsOf(file: FileInPlay, chunks: readonly Chunk[]): Block[] {
  return file.blocks.flatMap(block => {
    const runs: { at: number; end: number }[] = []
    for (const { at, lines } of chunks.filter(chunk => chunk.block === block).toSorted((a, b) => a.at - b.at)) {
      if (runs.at(-1)?.end !== at) runs.push({ at, end: at })
      runs.at(-1)!.end += lines.length
    }
    const start = (at: number): number | undefined => block.start === undefined ? undefined : block.start + at
    return runs.map(({ at, end }) => ({ start: start(at), lines: block.lines.slice(at, end), endsFile: block.endsFile && end === block.lines.length }))
  })
}

function renderFile(file: FileInPlay, chunks: readonly Chunk[]): string {
  const last = file.touches.findLast(touch => touch.kind !== 'failed change')!, runs = runsOf(file, chunks)
  const pieces: Piece[] = [`[${last.named}, as of seq ${last.outcome.seq}]`]
  let next = 1
  for (const { start, lines } of runs) {
    const texts = lines.map(line => line.text)
    if (start === undefined) pieces.push(UNKNOWN_GAP, texts.join('\n'))
    else pieces.push(...start > next ? [{ from: next, to: start - 1 }] : [], numbered(texts, start, !looksNumbered(texts)))
    next = (start ?? 0) + lines.length
  }
  if (!runs.at(-1)!.endsFile) pieces.push(UNKNOWN_GAP)
  return renderPieces(pieces)
}

/** One text for each file, the most likely last. Text that a message after `to` shows is left out. */
export function workingSet(transcript: Transcript, to: number, { most, freely }: WorkingSetSize): string[] {
  if (most < TITLE_TOKENS) return []
  const budget = new Budget(most), kept = new Map<FileInPlay, Chunk[]>(), keptLines = new Map<FileInPlay, Set<string>>()
  const staysInView = (chunk: Chunk): boolean => chunk.lines.every(({ touch }) => touch.outcome.seq > to && touch.kind !== 'edit')
  for (const chunk of rankChunks(transcript)) {
    if (chunk.worth < P('least', LEAST_WORTH) && most - budget.left >= freely) break
    const { file, block, lines, at } = chunk, chunks = kept.get(file) ?? [], texts = keptLines.get(file) ?? new Set()
    if (staysInView(chunk) || (block.start === undefined && lines.every(line => texts.has(line.text)))) continue
    const joins = chunks.filter(other => other.block === block && (other.at + other.lines.length === at || at + lines.length === other.at)).length
    if (!budget.take({ tokens: chunk.tokens + (chunks.length ? 0 : TITLE_TOKENS) + (1 - joins) * GAP_TOKENS })) continue
    for (const line of lines) texts.add(line.text)
    chunks.push(chunk)
    kept.set(file, chunks)
    keptLines.set(file, texts)
  }
  return [...kept].toReversed().map(([file, chunks]) => renderFile(file, chunks))
}
