// The log condenser: test, build, install and CI output without its routine lines.
import { InputError, oneOf, textWithin, wholeNumber } from '../../input.ts'
import { renderPieces, type Gap, type Piece } from '../markers.ts'
import { Kind } from './classify.ts'
import { Lines } from './lines.ts'
import { Selection } from './select.ts'
import { stripTerminalNoise } from './terminal.ts'
import { View } from './view.ts'

export { looksLikeLog } from './detect.ts'
export { MAX_LOG_LINES } from './lines.ts'
export { stripTerminalNoise }

export const LOG_MODES = ['raw', 'balanced', 'aggressive'] as const
export type LogMode = typeof LOG_MODES[number]

export interface LogOptions {
  readonly mode?: LogMode | undefined
  /** The most lines that the result may have, markers included. */
  readonly maxLines?: number | undefined
  /** Only a hint; it is never run. */
  readonly command?: string | undefined
  readonly exitCode?: number | undefined
}

/** Lines are counted as `text.split('\n')` counts them. Markers are not among the kept lines. */
export interface CondensedLog {
  readonly compressed: string
  readonly keptLines: number
  readonly totalLines: number
}

/** In UTF-16 units. */
export const MAX_LOG_LENGTH = 128 * 1024 * 1024
const DEFAULT_MAX_LINES = 400

/** One piece for each kept line and each gap, in order. Line numbers are those of `text.split('\n')`, from 1. */
export function shrinkLog(text: string, options: LogOptions = {}): Piece[] {
  const { mode = 'balanced', maxLines = DEFAULT_MAX_LINES } = options
  const plain = stripTerminalNoise(text)
  const emptyLastLine = plain === '' || plain.endsWith('\n') ? [''] : []
  const lines = new Lines(plain)
  const view = new View(lines, maxLines - emptyLastLine.length)
  view.pin(lines.ofKind(Kind.host))
  new Selection(lines, view, options)[mode]()
  return [...view.pieces(), ...emptyLastLine]
}

/** The result is well formed and never longer than `text`. Throws InputError for a bad argument. */
export function condenseLog(text: string, options: LogOptions = {}): CondensedLog {
  textWithin('text', text, MAX_LOG_LENGTH)
  checkOptions(options)
  const pieces = shrinkLog(text, options)
  const totalLines = pieces.reduce<number>((sum, piece) => sum + (isGap(piece) ? piece.to - piece.from + 1 : 1), 0)
  const keptLines = pieces.filter(piece => !isGap(piece)).length
  const compressed = renderPieces(pieces).toWellFormed()
  // Markers can outweigh the few short lines that a tight `maxLines` hides.
  if (compressed.length > text.length) return { compressed: stripTerminalNoise(text).toWellFormed(), keptLines: totalLines, totalLines }
  return { compressed, keptLines, totalLines }
}

const isGap = (piece: Piece): piece is Gap => typeof piece === 'object' && 'from' in piece

function checkOptions(options: LogOptions): void {
  if (typeof options !== 'object' || options === null) throw new InputError('options must be an object such as { mode: \'balanced\' }')
  const { mode, maxLines, command, exitCode } = options
  if (mode !== undefined) oneOf('mode', mode, LOG_MODES)
  if (maxLines !== undefined) wholeNumber('maxLines', maxLines, 1)
  if (command !== undefined) textWithin('command', command, MAX_LOG_LENGTH)
  if (exitCode !== undefined && !Number.isInteger(exitCode)) throw new InputError(`exitCode must be a whole number; got ${String(exitCode)}`)
}
