// Search hits: each file's path is written once, above its hits, as ripgrep does on a terminal.
import type { Allowance } from './budget.ts'
import { shrinkByPath, type Entry, type Layout, type Row } from './by-path.ts'
import { lineOf, LONG_LINE_CHARS, withoutMiddle } from './clip.ts'
import type { Piece } from './markers.ts'
import { MAX_PATH_CHARS } from './paths.ts'

interface Hit extends Entry {
  /** What joined the path to the text on its line; `heading` where the path already stood above it. */
  readonly joint: ':' | '-' | 'heading' | 'divider'
  readonly numbered: boolean
}

export interface SearchHints {
  /** The command or the tool is known to search, so any line that looks like a hit is one. */
  readonly certain: boolean
  /** What was searched for. Its words are kept in view when a very long line is clipped. */
  readonly pattern: string
}

/** The most that the host's own `grep` shows. */
const MANY_HITS = 250
/** A heading must save this many characters over its file's hits. */
const HEADING_SAVING_CHARS = 40
const HIT_SHARE = 0.8
const MAX_TERMS = 20

const PATH_PREFIX = /^((?:[A-Za-z]:(?=[\\/]))?[^\s:"'`=<>|*;][^\t:"`=<>|*;]*):(\d+:)?/
const CONTEXT_PREFIX = /^((?:[A-Za-z]:)?[^\s:]+?\.[A-Za-z]\w{0,11})-\d+-(?![^\s:]*:\d+:)/
const HOST_HIT = /^Line (?=\d+: )/
const NUMBERED = /^\d+[:-]/

/** Tells a file from the start of a time of day, a sentence or a context line. */
function isFile(path: string, numbered: boolean): boolean {
  if (/^\d+-\s|\.\w+-\d+-|\s\s/.test(path)) return false
  if (/\.[A-Za-z]\w{0,11}$/.test(path)) return numbered || !path.includes(' ')
  return !/^\d|\s/.test(path) && (numbered || /[\\/]/.test(path))
}

function termsOf(pattern: string): RegExp | undefined {
  const words = pattern.replace(/\\[a-zA-Z]/g, ' ').match(/[\p{L}\p{N}_]{2,80}/gu)?.toSorted((a, b) => b.length - a.length) ?? []
  const telling = words.filter(word => word.length >= Math.min(4, words[0]!.length)).slice(0, MAX_TERMS)
  return telling.length ? new RegExp(telling.join('|'), 'gi') : undefined
}

/** The host's format: a path, its `Line N: text` lines, then an empty line. */
function parseHeaded(lines: readonly string[]): Row<Hit>[] {
  const rows: Row<Hit>[] = []
  let path: string | undefined, from = 1
  const isPath = (line = ''): boolean => line !== '' && line.length <= MAX_PATH_CHARS
  const isHeading = (at: number): boolean => !lines[at - 1] && isPath(lines[at]) && HOST_HIT.test(lines[at + 1] ?? '')
  lines.forEach((line, index) => {
    if (isHeading(index)) path = line
    else if (line || !isHeading(index + 1)) {
      if (!HOST_HIT.test(line)) path = undefined
      const text = line.replace(HOST_HIT, '')
      rows.push(path === undefined ? line : { from, to: index + 1, path, text, count: 1, joint: 'heading', numbered: true })
      from = index + 2
    }
  })
  return rows
}

/** `path:N:text` and `path:text`, with the `path-N-text` and `--` lines around them. */
function parsePrefixed(lines: readonly string[], certain: boolean): Row<Hit>[] {
  const entry = (index: number, path: string, joint: Hit['joint'], numbered: boolean): Hit => {
    const text = joint === 'divider' ? '--' : lines[index]!.slice(path.length + 1)
    return { from: index + 1, to: index + 1, path, text, count: Number(joint === ':'), joint, numbered }
  }
  const rows = lines.map((line, index): Row<Hit> => {
    const start = line.slice(0, MAX_PATH_CHARS), [, path, number] = PATH_PREFIX.exec(start) ?? []
    if (path && (certain || number) && isFile(path, Boolean(number))) return entry(index, path, ':', Boolean(number))
    const file = certain ? CONTEXT_PREFIX.exec(start)?.[1] : undefined
    return file ? entry(index, file, '-', true) : line
  })
  function adopt(index: number, neighbour: Row<Hit> | undefined): void {
    if (typeof neighbour !== 'object' || !neighbour.numbered) return
    const line = lines[index]!, { path } = neighbour
    if (line.startsWith(path) && /^-\d+-/.test(line.slice(path.length))) rows[index] = entry(index, path, '-', true)
    else if (rows[index] === '--') rows[index] = entry(index, path, 'divider', true)
  }
  for (let index = 1; index < rows.length; index++) adopt(index, rows[index - 1])
  for (let index = rows.length - 2; index >= 0; index--) adopt(index, rows[index + 1])
  return rows
}

function withPath(path: string, { joint, text }: Hit): Piece {
  if (joint === 'divider') return text
  return typeof text === 'string' ? path + joint + text : { line: text.line, parts: [path + joint, ...text.parts] }
}

const LAYOUT: Layout<Hit> = {
  noun: 'hit',
  keepsUpTo: MANY_HITS,
  // A context line goes with the hit before it.
  rank: (hit, position) => hit.count ? position : Math.max(0, position - 1),
  write(path, hits, previous, next) {
    // Numbered lines with no path of their own, from a search of one file, would seem to belong under the heading.
    const misleads = typeof next === 'string' && NUMBERED.test(next)
    const saves = path.length * (hits.length - 1) >= HEADING_SAVING_CHARS && hits.every(hit => hit.numbered)
    const headed = hits[0].joint === 'heading' || (saves && !misleads)
    if (!headed) return hits.map(hit => withPath(path, hit))
    const endsFile = typeof next === 'string' ? next !== '' : next !== undefined && next.path !== hits[0].path
    return [...previous ? [''] : [], path, ...hits.map(hit => hit.text), ...endsFile ? [''] : []]
  },
}

export function shrinkSearch(text: string, { certain, pattern }: SearchHints, allowance: Allowance): Piece[] | undefined {
  const lines = text.split('\n')
  const rows = /^Found \d+ /.test(text) && HOST_HIT.test(lines[3] ?? '') ? parseHeaded(lines) : parsePrefixed(lines, certain)
  const hits = rows.filter(row => typeof row !== 'string').length
  if (!hits || (!certain && hits < rows.length * HIT_SHARE)) return undefined
  const terms = termsOf(pattern)
  const clipped = rows.map((row): Row<Hit> => {
    if (typeof row === 'string' || typeof row.text !== 'string' || allowance === 'nothing') return row
    const parts = withoutMiddle(row.text, LONG_LINE_CHARS, terms)
    return parts ? { ...row, text: lineOf(row.text, row.to, parts) } : row
  })
  return shrinkByPath(clipped, LAYOUT, allowance)
}
