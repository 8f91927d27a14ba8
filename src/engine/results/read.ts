// The result of the host's `read` tool: its parts, and its lines under a sparse gutter.
import type { Args } from '../transcript.ts'
import type { Gap, Piece } from './markers.ts'

export interface FileRead {
  readonly path: string
  /** The number of the first line. */
  readonly start: number
  readonly lines: readonly string[]
  /** Whether the last line is the last of the file. */
  readonly reachesEnd: boolean
  readonly header: string
  readonly footer: string
}

const HEADER = /^<path>([^\n]*)<\/path>\n<type>file<\/type>\n<content>\n/
const GUTTER = /^\d+: /
const NUMBER_EVERY = 10
/** A read with fewer lines keeps every number: the saving would not pay for the note. */
const SHORT_READ_LINES = 30
/** A range of up to this many lines picks out a place, and keeps every number. A longer one is a page of the file. */
const PLACE_LINES = 100

export const SPARSE_NOTE = `(Every ${NUMBER_EVERY}th line is numbered.)`

export const isRanged = (args: Args): boolean => args.offset !== undefined || args.limit !== undefined

export const readPath = (text: string): string | undefined => HEADER.exec(text)?.[1]

export const withoutGutter = (line: string): string => line.charCodeAt(0) <= 57 ? line.replace(GUTTER, '') : line

/** Undefined unless the text has exactly the host's form, with consecutive numbers. */
export function parseRead(text: string): FileRead | undefined {
  const header = HEADER.exec(text), end = text.lastIndexOf('\n\n(')
  if (!header || end <= header[0].length) return undefined
  const lines = text.slice(header[0].length, end).split('\n')
  const start = Number.parseInt(lines[0]!, 10)
  for (let index = 0; index < lines.length; index++) {
    const gutter = `${start + index}: `
    if (!lines[index]!.startsWith(gutter)) return undefined
    lines[index] = lines[index]!.slice(gutter.length)
  }
  const footer = text.slice(end + 2)
  return { path: header[1]!, start, lines, reachesEnd: footer.startsWith('(End of file'), header: header[0], footer }
}

/** Where a file's own lines look like a gutter, a bare line could be taken for a numbered one. */
export const looksNumbered = (lines: readonly string[]): boolean => lines.some(line => GUTTER.test(line))

export const canBeSparse = (lines: readonly string[], args: Args): boolean =>
  (isRanged(args) ? lines.length > PLACE_LINES : lines.length >= SHORT_READ_LINES) && !looksNumbered(lines)

/** Lines from number `start` on. A sparse gutter numbers the first and every tenth. */
export function numbered(lines: readonly string[], start: number, sparse: boolean): string {
  return lines.map((line, index) => !sparse || index === 0 || (start + index) % NUMBER_EVERY === 0 ? `${start + index}: ${line}` : line).join('\n')
}

/** `lines`, which count from `start`, with `gaps` in place of the lines that those name. */
export function aroundGaps(lines: readonly string[], start: number, gaps: readonly Gap[], render: (kept: string[], start: number) => string): Piece[] {
  const pieces: Piece[] = []
  let next = start
  const keepUpTo = (end: number): void => {
    if (end > next) pieces.push(render(lines.slice(next - start, end - start), next))
  }
  for (const gap of gaps) {
    keepUpTo(gap.from)
    pieces.push(gap)
    next = gap.to + 1
  }
  keepUpTo(start + lines.length)
  return pieces
}

export const framed = (read: FileRead, body: string, note?: string): string => `${read.header}${body}\n\n${note ? `${note} ` : ''}${read.footer}`
