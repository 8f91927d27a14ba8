// Picks one shrinker for a tool result, from the tool, the command and the text.
import { looksLikeLog, shrinkLog, type LogMode } from './log/index.ts'
import type { Piece } from './markers.ts'
import { printedKinds, splitClosingLines } from './shell.ts'

export type ResultKind = 'log' | 'json' | 'search' | 'listing' | 'diff' | 'text'

export interface ToolOutput {
  readonly tool: string
  readonly args: Readonly<Record<string, unknown>>
  readonly text: string
  readonly isError?: boolean | undefined
}

export interface RouteOptions {
  readonly mode: LogMode
  /** In characters; 0 never condenses logs. */
  readonly logThreshold: number
  /** The host would cut this result to its head and tail. */
  readonly oversize: boolean
  /** The agent cannot retrieve, so only rewrites that drop nothing are returned. */
  readonly lossless: boolean
}

export function route(output: ToolOutput, options: RouteOptions): { kind: ResultKind; pieces: Piece[] } | undefined {
  const { command } = output.args, { mode, logThreshold, lossless } = options
  if (typeof command !== 'string' || lossless || !logThreshold || output.text.length < logThreshold) return undefined
  const { body, closing, exitCode } = splitClosingLines(output.text)
  const runsOnly = [...printedKinds(command)].every(kind => kind === 'run' || kind === 'log file')
  if (!runsOnly || !looksLikeLog(body, command)) return undefined
  return { kind: 'log', pieces: [...shrinkLog(body, { mode, command, exitCode }), ...closing] }
}
