// The parts of files that the agent is most likely to edit next, as it last saw them.
import { type Block, type KnownLine, knownText } from '../files/known-text.ts'
import { type Touch, isChange, touchedFiles } from '../files/touches.ts'
import { marker } from '../results/markers.ts'
import { isRanged, numbered } from '../results/read.ts'
import { estimateTokens } from '../tokens.ts'
import type { Transcript } from '../transcript.ts'
import { Budget } from './excerpt.ts'
import { P } from './tune.ts'

const CHUNK_LINES = 10

export interface File {
  readonly touches: readonly Touch[]
  readonly blocks: readonly Block[]
}

export interface Chunk {
  readonly file: File
  readonly block: Block
  readonly at: number
  readonly lines: readonly KnownLine[]
  readonly text: string
}

export function chunksInPlay(transcript: Transcript, to: number): Chunk[] {
  const files = [...touchedFiles(transcript).values()].slice(-P('files', 60)).map(touches => ({ touches, blocks: knownText(touches) }))
  return files.flatMap(file => file.blocks.flatMap(block => Array.from({ length: Math.ceil(block.lines.length / CHUNK_LINES) }, (_, index) => {
    const at = index * CHUNK_LINES, lines = block.lines.slice(at, at + CHUNK_LINES)
    return { file, block, at, lines, text: lines.map(line => line.text).join('\n') }
  }))).filter(chunk => chunk.lines.some(line => line.touch.outcome.seq <= to))
}

function score(chunk: Chunk, transcript: Transcript): number {
  const { touches } = chunk.file
  const age = transcript.step - touches.at(-1)!.outcome.step
  return (touches.some(isChange) ? 2 : 1) * (isRanged(chunk.lines[0]!.touch.outcome.call.args) ? 2 : 1) / (age + 10)
}

function renderFile(file: File, chunks: readonly Chunk[]): string {
  const last = file.touches.findLast(touch => touch.kind !== 'failed change') ?? file.touches.at(-1)!
  const lines = [`[${last.named}, as of seq ${last.outcome.seq}]`]
  for (const block of file.blocks) {
    const runs: { at: number; texts: string[] }[] = []
    for (const chunk of chunks.filter(kept => kept.block === block).toSorted((a, b) => a.at - b.at)) {
      if (!runs.length || runs.at(-1)!.at + runs.at(-1)!.texts.length !== chunk.at) runs.push({ at: chunk.at, texts: [] })
      runs.at(-1)!.texts.push(...chunk.lines.map(line => line.text))
    }
    for (const { at, texts } of runs) {
      lines.push(marker('gap'))
      lines.push(block.start === undefined ? texts.join('\n') : numbered(texts, block.start + at, true))
    }
  }
  return lines.join('\n')
}

export function workingSet(transcript: Transcript, to: number, tokens: number): string[] {
  const budget = new Budget(tokens), kept = new Map<File, Chunk[]>(), seen = new Set<string>()
  const scorer = (globalThis as { SCORE?: typeof score }).SCORE ?? score
  const ranked = chunksInPlay(transcript, to).map(chunk => ({ chunk, score: scorer(chunk, transcript) })).toSorted((a, b) => b.score - a.score)
  for (const { chunk, score } of ranked) {
    if (score < P('least', 0)) break
    if (chunk.block.start === undefined && seen.has(chunk.text)) continue
    if (!budget.take({ tokens: estimateTokens(chunk.text) + 4 + (kept.has(chunk.file) ? 0 : 35) })) break
    seen.add(chunk.text)
    kept.set(chunk.file, [...kept.get(chunk.file) ?? [], chunk])
  }
  return [...kept].toReversed().map(([file, chunks]) => renderFile(file, chunks))
}
