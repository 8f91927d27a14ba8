// What search hits and listings share: entries under a path, a root written once, and counted gaps in very long output.
import { head } from '../text.ts'
import { bytesOf, keepWithin, VERY_LONG_BYTES, VIEW_BYTES, type Allowance } from './budget.ts'
import type { ClippedLine, Gap, Piece } from './markers.ts'
import { isAbsolute, isVendored, splitPath } from './paths.ts'
import { counted, runsOf, tally } from './sequences.ts'

/** One line of a search or a listing. It stands for lines `from` to `to`, which take in any heading before it. */
export interface Entry {
  readonly from: number
  readonly to: number
  /** The file of a hit, or the folder of a name; at most `MAX_PATH_CHARS` long. */
  readonly path: string
  readonly text: string | ClippedLine
  /** The hits or names in it. */
  readonly count: number
}

/** A string is a line that is no entry. It always stays. */
export type Row<E extends Entry> = E | string

export interface Layout<E extends Entry> {
  readonly noun: string
  /** With no more entries than this, only an oversize result is cut. */
  readonly keepsUpTo: number
  /** Lower ranks stay first. `position` counts the earlier hits or names of the same path. */
  rank(entry: E, position: number): number
  /** Writes neighbouring entries of one path, given the piece before them and the row after. */
  write(path: string, entries: readonly [E, ...E[]], previous: Piece | undefined, next: Row<E> | undefined): Piece[]
}

/** A whole path is easier to copy, so a root is taken out only where that saves this many characters. */
const ROOT_SAVING_CHARS = 1500
const VENDORED_RANK = 1000
const GAP_BYTES = 80
const NOTE_CHARS = 300

const isEntry = <E extends Entry>(row: Row<E>): row is E => typeof row !== 'string'

/** The absolute folder whose removal from `paths` saves most. Paths outside it stay absolute, so none can be misread. */
function rootOf(paths: readonly string[]): string {
  // The host may have cut the first line short.
  if (!paths.slice(1).every(isAbsolute)) return ''
  const sample = paths[paths.length >> 1] ?? ''
  let best = '', bestSaving = ROOT_SAVING_CHARS
  for (const { index } of sample.matchAll(/[\\/]/g)) {
    const root = sample.slice(0, index + 1), saving = root.length * (paths.filter(path => path.startsWith(root)).length - 1)
    if (saving > bestSaving && index > 2) [best, bestSaving] = [root, saving]
  }
  return best
}

function commonFolder(paths: readonly string[]): string {
  let shared = paths[0]!
  for (const path of paths) while (!path.startsWith(shared)) shared = shared.slice(0, -1)
  return /[\\/]$/.test(shared) ? shared : splitPath(shared)[0]
}

/** Counts what a gap holds by the files or folders right under the folder that they share, largest first. */
function gapOf(entries: readonly Entry[], noun: string, shorten: (path: string) => string): Gap {
  const span = { from: entries[0]!.from, to: entries.at(-1)!.to }
  if (entries.every(entry => !entry.count)) return span
  const paths = [...new Set(entries.map(entry => entry.path))], folder = commonFolder(paths), counts = new Map<string, number>()
  for (const { path, count } of entries) tally(counts, /^[\\/]?[^\\/]*[\\/]?/.exec(path.slice(folder.length))![0] || '.', count)
  const total = counted(entries.reduce((sum, entry) => sum + entry.count, 0), noun)
  const place = shorten(paths.length === 1 ? paths[0]! : folder)
  let note = head(place ? `${total} in ${place}` : total, NOTE_CHARS)
  if (paths.length > 1) {
    const shares: string[] = []
    let room = Math.min(NOTE_CHARS - note.length, GAP_BYTES / 2 + entries.length)
    for (const [name, count] of [...counts].toSorted((a, b) => b[1] - a[1])) {
      room -= name.length + 6
      if (room < 0) break
      shares.push(`${name} ${count}`)
    }
    if (shares.length) note += ` (${shares.join(', ')}${shares.length < counts.size ? ', …' : ''})`
  }
  return { ...span, note }
}

function write<E extends Entry>(rows: readonly Row<E>[], layout: Layout<E>, root: string, kept?: readonly boolean[]): Piece[] {
  const shorten = (path: string): string => root && path.startsWith(root) ? path.slice(root.length) || './' : path
  const runs = runsOf(rows, (row, index) => isEntry(row) ? kept?.[index] !== false && row.path : undefined)
  const pieces: Piece[] = []
  let at = 0, legend = root && `Paths are relative to ${root}`
  for (const run of runs) {
    const [first] = run, entries = run as [E, ...E[]], hidden = kept?.[at] === false
    at += run.length
    if (legend && isEntry(first)) {
      pieces.push(legend)
      legend = ''
    }
    if (!isEntry(first)) for (const line of run) pieces.push(line as string)
    else if (hidden) pieces.push(gapOf(entries, layout.noun, shorten))
    else for (const piece of layout.write(shorten(first.path), entries, pieces.at(-1), rows[at])) pieces.push(piece)
  }
  return pieces
}

function choose<E extends Entry>(rows: readonly Row<E>[], layout: Layout<E>, root: string): boolean[] {
  const positions = new Map<string, number>()
  const claims = rows.map(row => {
    if (!isEntry(row)) return { rank: -1, bytes: 0 }
    const opens = !positions.has(row.path), position = tally(positions, row.path, row.count)
    const path = row.path.startsWith(root) ? row.path.slice(root.length) : row.path
    const rank = layout.rank(row, position) + (isVendored(path) ? VENDORED_RANK : 0)
    return { rank, bytes: bytesOf([row.text]) + 1 + (opens ? Buffer.byteLength(path) : 0) }
  })
  return keepWithin(claims, VIEW_BYTES, GAP_BYTES).map((kept, index) => kept || !isEntry(rows[index]!))
}

export function shrinkByPath<E extends Entry>(rows: readonly Row<E>[], layout: Layout<E>, allowance: Allowance): Piece[] {
  const entries = rows.filter(isEntry)
  const root = rootOf(runsOf(entries, entry => entry.path).map(([first]) => first.path))
  const whole = write(rows, layout, root)
  const mayCut = allowance === 'oversize' || (allowance === 'noise' && entries.length > layout.keepsUpTo)
  return mayCut && bytesOf(whole) > VERY_LONG_BYTES ? write(rows, layout, root, choose(rows, layout, root)) : whole
}
