import { oneOf, textWithin, wholeNumber } from '../../input.ts'
import { renderPieces, type Piece } from '../markers.ts'
import { stripTerminalNoise } from './terminal.ts'

export { stripTerminalNoise }

export const LOG_MODES = ['raw', 'balanced', 'aggressive'] as const
export type LogMode = typeof LOG_MODES[number]

export interface LogOptions {
  readonly mode?: LogMode | undefined
  readonly maxLines?: number | undefined
  readonly command?: string | undefined
  readonly exitCode?: number | undefined
}

export interface CondensedLog {
  readonly compressed: string
  readonly keptLines: number
  readonly totalLines: number
}

export const MAX_LOG_LENGTH = 128 * 1024 * 1024
export const DEFAULT_MAX_LINES = 400

const PASSING = /^\s*(?:[✓✔√] |ok \d|PASS |--- PASS|=== RUN)|(?: PASSED\b|\.\.\. ok$)/

export function looksLikeLog(text: string, _command?: string): boolean {
  return stripTerminalNoise(text.slice(0, 8000)).split('\n').filter(line => PASSING.test(line)).length >= 10
}

export function shrinkLog(text: string, _options: LogOptions = {}): Piece[] {
  const pieces: Piece[] = []
  stripTerminalNoise(text).split('\n').forEach((line, index) => {
    const last = pieces.at(-1)
    if (!PASSING.test(line)) pieces.push(line)
    else if (typeof last === 'object' && 'to' in last) pieces[pieces.length - 1] = { from: last.from, to: index + 1 }
    else pieces.push({ from: index + 1, to: index + 1 })
  })
  return pieces
}

export function condenseLog(text: string, options: LogOptions = {}): CondensedLog {
  textWithin('text', text, MAX_LOG_LENGTH)
  oneOf('mode', options.mode ?? 'balanced', LOG_MODES)
  wholeNumber('maxLines', options.maxLines ?? DEFAULT_MAX_LINES, 1)
  const pieces = shrinkLog(text, options)
  const compressed = renderPieces(pieces)
  const totalLines = text.split('\n').length
  if (compressed.length >= text.length) return { compressed: text, keptLines: totalLines, totalLines }
  return { compressed, keptLines: pieces.filter(piece => typeof piece === 'string').length, totalLines }
}
