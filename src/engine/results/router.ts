// Picks one shrinker for a tool result, from the tool, the command and the text.
import { purposeOf, textArg } from '../calls.ts'
import { countLines } from '../text.ts'
import { bytesOf, SPILL_BYTES, type Allowance } from './budget.ts'
import { shrinkDiff } from './diff.ts'
import { shrinkJson } from './json/index.ts'
import { shrinkListing } from './listing.ts'
import { looksLikeLog, MAX_LOG_LENGTH, MAX_LOG_LINES, shrinkLog, stripTerminalNoise, type LogMode } from './log/index.ts'
import type { Piece } from './markers.ts'
import { shrinkOther } from './other.ts'
import { shrinkSearch } from './search.ts'
import { printedKinds, searchPatterns, splitClosingLines, type Printed } from './shell.ts'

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

/** What a call is expected to return. `prose` was written for the agent, a `page` is from the web, `data` from an unknown tool. */
type Expected = Printed | 'prose' | 'page' | 'data'

const MIN_CHARS = 500
/** Every shrinker but the log's makes an object of each line, so larger output is left to the host. */
const MOST_PARSED = { chars: 16_000_000, lines: 1_000_000 }
const SPILL_NOTICE = /^\(.{0,60} Full formatted result stored at: /m
const COLOUR = /\x1b\[[\d;]*[mK]/g

/** By the tool's name in snake case; the first match counts. */
const TOOLS: readonly (readonly [Expected, RegExp])[] = [
  ['source', /(^|_)(read|view|get|open)_(\w+_)?files?(_contents?)?$|editor$|^(edit|write)$/],
  ['search', /(^|_)(rip)?grep(_|$)/],
  ['paths', /(^|_)(glob|(list|find)_(dir|directory|files))$/],
  ['page', /(^|_)(web_(fetch|search)|fetch)$/],
  ['run', /^(job_output|terminal_\w+)$/],
]

/** The shrinkers to try, in order. Each declines text that is not of its kind. */
const CANDIDATES: Readonly<Record<Expected, readonly ResultKind[]>> = {
  prose: [],
  source: [],
  report: ['json'],
  diff: ['diff', 'listing'],
  search: ['search'],
  paths: ['listing'],
  page: ['json', 'diff', 'text'],
  'log file': ['json', 'log', 'text'],
  run: ['json', 'diff', 'log', 'search', 'listing', 'text'],
  data: ['json', 'diff', 'search', 'listing', 'log', 'text'],
}

function expectedOf({ tool, args }: ToolOutput, command: string | undefined): ReadonlySet<Expected> {
  const name = tool.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase()
  const known = purposeOf({ name: tool }) ? 'prose' : TOOLS.find(([, pattern]) => pattern.test(name))?.[0]
  if (known) return new Set([known])
  if (command !== undefined) return printedKinds(command)
  // A program that names a JSON file may be printing it in order to edit it.
  return new Set([typeof args.code === 'string' && /\.json['"`]/.test(args.code) ? 'source' : 'data'])
}

function candidatesFor(expected: ReadonlySet<Expected>, oversize: boolean): readonly ResultKind[] {
  if (expected.has('prose')) return []
  const own = [...expected].flatMap(kind => CANDIDATES[kind])
  if (oversize) return [...new Set([...own.filter(kind => kind !== 'text'), ...CANDIDATES.data])]
  if (expected.has('source')) return []
  // These two take any line for theirs, so they must suit every part of a mixed output.
  const suits = (kind: ResultKind): boolean =>
    (kind !== 'log' && kind !== 'text') || [...expected].every(part => CANDIDATES[part].includes(kind))
  return CANDIDATES[expected.has('data') ? 'data' : 'run'].filter(kind => own.includes(kind) && suits(kind))
}

function withinLimits(kinds: readonly ResultKind[], text: string): readonly ResultKind[] {
  const lines = text.length > MAX_LOG_LENGTH ? Infinity : countLines(text, MAX_LOG_LINES)
  if (text.length <= MOST_PARSED.chars && lines <= MOST_PARSED.lines) return kinds
  return kinds.filter(kind => kind === 'log' && lines <= MAX_LOG_LINES)
}

/** Without a byte order mark and colours. Carriage returns go only where the first line has one: in a diff they may be the change. */
function plain(text: string): string {
  const bare = text.replace(/^\ufeff/, '').replace(COLOUR, '')
  return bare[bare.indexOf('\n') - 1] === '\r' ? bare.replace(/\r(?=\n|$)/g, '') : bare
}

/** Undefined when the result should stay as it is. The host's closing lines are always the last pieces. */
export function route(output: ToolOutput, options: RouteOptions): { kind: ResultKind; pieces: Piece[] } | undefined {
  const { args, text: original } = output, { mode, logThreshold, oversize, lossless } = options
  if (original.length < Math.min(MIN_CHARS, logThreshold || Infinity)) return undefined
  if (original.includes(' stored at: ') && SPILL_NOTICE.test(original)) return undefined
  const command = textArg(args, 'command', 'cmd')
  const expected = expectedOf(output, command), candidates = withinLimits(candidatesFor(expected, oversize), original)
  if (!candidates.length) return undefined

  const { body, closing, exitCode = output.isError ? 1 : undefined } = splitClosingLines(original), text = plain(body)
  const allowance: Allowance = lossless ? 'nothing' : oversize ? 'oversize' : 'noise'
  const condensesLogs = !lossless && logThreshold > 0 && (oversize || original.length >= logThreshold)
  const shrinkers: Record<ResultKind, () => Piece[] | undefined> = {
    json: () => shrinkJson(text, allowance),
    diff: () => {
      const request = command ?? textArg(args, 'path', 'file_path', 'code') ?? ''
      return shrinkDiff(text, { certain: expected.has('diff'), request }, allowance)
    },
    search: () => {
      // A failed run's `file:line:` lines may be diagnostics, which stay word for word.
      if (exitCode && !oversize) return undefined
      const pattern = command === undefined ? textArg(args, 'pattern', 'query') ?? '' : searchPatterns(command)
      return shrinkSearch(text, { certain: expected.has('search'), pattern }, allowance)
    },
    listing: () => shrinkListing(text, expected.has('paths'), allowance),
    log: () => condensesLogs && looksLikeLog(body, command) ? shrinkLog(body, { mode, command, exitCode }) : undefined,
    text: () => lossless ? [text] : shrinkOther(stripTerminalNoise(body)),
  }
  // Losing colours is a gain of its own; losing carriage returns is not.
  const bytesToBeat = Math.min(Buffer.byteLength(body.includes('\x1b') ? body : text), oversize ? SPILL_BYTES : Infinity)
  for (const kind of candidates) {
    const pieces = shrinkers[kind]()
    if (!pieces) continue
    if (bytesOf(pieces) < bytesToBeat) return { kind, pieces: [...pieces, ...closing] }
    if (!oversize) break
  }
  return undefined
}
