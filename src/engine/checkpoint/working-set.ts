// The parts of files that the agent is most likely to edit next, as it last saw them.
import type { Block } from '../files/known-text.ts'
import { type Piece, marker, renderPieces } from '../results/markers.ts'
import { looksNumbered, numbered } from '../results/read.ts'
import type { Transcript } from '../transcript.ts'
import { Budget } from './excerpt.ts'
import { type Chunk, type FileInPlay, rankChunks } from './likelihood.ts'

const TITLE_TOKENS = 36
const GAP_TOKENS = 14
const UNKNOWN_GAP = marker('other lines')
/** Below this worth, resending text and paying its rent costs more than reading it again when it is needed. */
const LEAST_WORTH = 0.6

export interface WorkingSetSize {
  readonly most: number
  /** Past this many tokens, only text that is likely to be quoted is taken. */
  readonly freely: number
}

export interface WorkingSet {
  readonly tokens: number
  /** One text for each file, the most likely last. */
  render(): string[]
}

/** Neighbouring chunks as blocks of their own, in the file's order. */
function runsOf(file: FileInPlay, chunks: readonly Chunk[]): Block[] {
  return file.blocks.flatMap(block => {
    const runs: { at: number; end: number }[] = []
    for (const { at, lines } of chunks.flatMap(chunk => chunk.block === block ? chunk.stretch : []).toSorted((a, b) => a.at - b.at)) {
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

/** Text that a message after `to` shows whole is left out, since it stays in view. */
export function workingSet(transcript: Transcript, to: number, { most, freely }: WorkingSetSize): WorkingSet {
  const budget = new Budget(most), kept = new Map<FileInPlay, Chunk[]>()
  const edges = new Map<Block, Set<number>>(), keptLines = new Map<FileInPlay, Set<string>>()
  for (const chunk of most > TITLE_TOKENS ? rankChunks(transcript) : []) {
    if (budget.left < TITLE_TOKENS || (chunk.worth < LEAST_WORTH && most - budget.left >= freely)) break
    const { file, block, stretch: { at, lines, tokens } } = chunk
    const chunks = kept.get(file) ?? [], texts = keptLines.get(file) ?? new Set(), ends = edges.get(block) ?? new Set()
    if (lines.every(({ touch }) => touch.outcome.seq > to && touch.kind !== 'edit')) continue
    // Unnumbered text may be a second copy of what another block holds.
    if (block.start === undefined && lines.every(line => texts.has(line.text))) continue
    const joins = Number(ends.has(at)) + Number(ends.has(at + lines.length))
    if (!budget.take({ tokens: tokens + (chunks.length ? 0 : TITLE_TOKENS) + (1 - joins) * GAP_TOKENS })) continue
    if (file.blocks.at(-1)!.start === undefined) for (const line of lines) texts.add(line.text)
    chunks.push(chunk)
    kept.set(file, chunks)
    keptLines.set(file, texts)
    edges.set(block, ends.add(at).add(at + lines.length))
  }
  return { tokens: most - budget.left, render: () => [...kept].toReversed().map(([file, chunks]) => renderFile(file, chunks)) }
}
