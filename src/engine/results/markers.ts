// The one place that spells a marker. Shrinkers return pieces; this file turns them into text.

/** Lines `from` to `to` of the original are left out. Lines count from 1 and end at `\n`. */
export interface Gap {
  readonly from: number
  readonly to: number
  /** What stood there, such as `40 hits in src/a.ts`. Without it the marker counts lines. */
  readonly note?: string
}

/** One line with stretches left out. A number stands for that many hidden characters. */
export interface ClippedLine {
  readonly line: number
  readonly parts: readonly (string | number)[]
}

/** A string is one or more whole lines of the view. Pieces are joined by `\n`. */
export type Piece = string | Gap | ClippedLine

/** About what one gap marker costs, in characters. Hiding less than this saves nothing. */
export const MARKER_CHARS = 32

const MARKER = /\[… [^\n]{0,400}? …\]/g

export const marker = (text: string): string => `[… ${text} …]`

export const markersIn = (text: string): string[] => text.includes('[… ') ? text.match(MARKER) ?? [] : []

export const hidesText = (pieces: readonly Piece[]): boolean => pieces.some(piece => typeof piece !== 'string')

function renderPiece(piece: Piece): string {
  if (typeof piece === 'string') return piece
  if ('parts' in piece) {
    return piece.parts.map(part => typeof part === 'string' ? part : marker(`${part} characters of line ${piece.line}`)).join('')
  }
  const { from, to, note } = piece
  if (from === to) return marker(note ? `${note}: line ${from}` : `line ${from}`)
  return marker(note ? `${note}: lines ${from}-${to}` : `${to - from + 1} lines: ${from}-${to}`)
}

export const renderPieces = (pieces: readonly Piece[]): string => pieces.map(renderPiece).join('\n')
