// Lists of paths, and `ls -R`: each folder is written once, followed by its names.
import type { Allowance } from './budget.ts'
import { shrinkByPath, type Entry, type Layout, type Row } from './by-path.ts'
import type { Piece } from './markers.ts'
import { MAX_PATH_CHARS, splitPath } from './paths.ts'
import { runsOf } from './sequences.ts'

interface Name extends Entry {
  readonly text: string
}

/** The agent is likely to copy a path from a shorter list, so that stays as it is. */
const MIN_CHARS = 3000
const MANY_NAMES = 1000
/** In a cut listing, each further batch of a folder's names counts as one level deeper. */
const NAMES_PER_LEVEL = 30
const PATH_SHARE = 0.9

/** A message, URL, table row or tree drawing. */
const NO_PATH = /^[\s(│├└|]|^\[stderr\]|^[-dl][-r][-w]\S{7}|: |:\/\/|\t| {2}|:$/
const LONG_FORMAT = /^[-a-z][-r][-w]\S{7}|^total \S+$/
const COLUMN_GAP = /\s{2,}|\t/

const isPlain = (name: string): boolean => !/\s/.test(name)

function rank({ path }: Name, position: number): number {
  return path.split(/[\\/]/).length + Math.floor(position / NAMES_PER_LEVEL)
}

const PATHS: Layout<Name> = {
  noun: 'name',
  keepsUpTo: MANY_NAMES,
  rank,
  write: (folder, names) => runsOf(names.map(name => name.text), isPlain).flatMap(run => {
    return folder && run.length > 1 && isPlain(run[0]) ? `${folder}: ${run.join(' ')}` : run.map(name => folder + name)
  }),
}

const FOLDERS: Layout<Name> = {
  ...PATHS,
  write(folder, names) {
    const heading = `${folder.replace(/(?<=.)\/$/, '')}:`, lines = names.map(name => name.text).filter(Boolean)
    return lines.every(isPlain) ? [[heading, ...lines].join(' ')] : [heading, ...lines, '']
  },
}

function parsePaths(lines: readonly string[], certain: boolean): Row<Name>[] {
  return lines.map((line, index) => {
    if (!line || line.length > MAX_PATH_CHARS || NO_PATH.test(line)) return line
    const [path, text] = splitPath(line)
    // An unrooted line with a space in its first part is more often `12 src/a.ts` than a path.
    const isPath = certain ? !/^[^\\/]* /.test(path) : path !== '' && isPlain(line)
    return isPath ? { from: index + 1, to: index + 1, path, text, count: 1 } : line
  })
}

/** A heading follows an empty line, or a first line that is the echo of the command or a title. */
function isHeading(lines: readonly string[], at: number): boolean {
  const line = lines[at] ?? ''
  return line.endsWith(':') && line.length <= MAX_PATH_CHARS && (at === 1 || !lines[at - 1])
}

/** Whether only the end of a recursive listing is here. A view is built on the top levels, so there is then none to give. */
function lacksTop(lines: readonly string[], headings: readonly number[]): boolean {
  const start = headings[0]!, first = lines[start]!.slice(0, -1)
  if (start === 0 || lines[headings.at(-1)!]!.startsWith(first)) return false
  // BSD's `ls` puts no heading over the top folder's names.
  return !lines.slice(0, start).includes(splitPath(first)[1])
}

/** The format of `ls -R`: `folder:`, its names, then an empty line. */
function parseFolders(lines: readonly string[]): Row<Name>[] {
  const rows: Row<Name>[] = []
  let path: string | undefined, from = 1
  lines.forEach((line, index) => {
    const heading = isHeading(lines, index), to = index + 1
    if (heading) path = line.replace(/\/?:$/, '/')
    if (heading ? lines[to] : !line && isHeading(lines, to)) return
    if (!line || /^\[stderr\]|^ls: /.test(line)) path = undefined
    const count = heading || line.startsWith('total ') ? 0 : LONG_FORMAT.test(line) ? 1 : line.trim().split(COLUMN_GAP).length
    rows.push(path === undefined ? line : { from, to, path, text: heading ? '' : line, count })
    from = to + 1
  })
  return rows
}

/** `certain`: the command or the tool is known to list paths. */
export function shrinkListing(text: string, certain: boolean, allowance: Allowance): Piece[] | undefined {
  if (text.length < MIN_CHARS) return undefined
  const lines = text.split('\n'), headings = [...lines.keys()].filter(index => isHeading(lines, index))
  const nested = headings.filter(at => lines[at]!.includes('/')).length
  const recursive = (certain || allowance === 'oversize') && headings.length > 1 && nested * 2 >= headings.length
  if (recursive && lacksTop(lines, headings)) return undefined
  const rows = recursive ? parseFolders(lines) : parsePaths(lines, certain)
  const names = rows.filter(row => typeof row !== 'string').length
  if (!names || (!certain && names < rows.length * PATH_SHARE)) return undefined
  return shrinkByPath(rows, recursive ? FOLDERS : PATHS, allowance)
}
