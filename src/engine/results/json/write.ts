// Writes scanned JSON without white space, with same-shaped objects as rows, and with marked gaps where limits ask for them.
import { memoized } from '../../memo.ts'
import { clipLine } from '../clip.ts'
import { MARKER_CHARS, type Piece } from '../markers.ts'
import { counted, runsOf } from '../sequences.ts'
import { notableItems } from './notable.ts'
import type { Container, Scalar, Value } from './scan.ts'
import { cellsOf, columnsOf } from './table.ts'

export interface Limits {
  /** An array or stream with more items than this is cut, and an object with more members than `members`. */
  readonly items: number
  readonly members: number
  /** What a cut container keeps: this many from its start, a quarter as many from its end, and up to `notable` others. */
  readonly head: number
  readonly notable: number
  readonly stringChars: number
}

const ABSENT = '-'
/** Containers this long, on average, each start a line. */
const OWN_LINE_CHARS = 300
const BRACKETS = { object: ['{', '}'], array: ['[', ']'], stream: ['', ''] } as const

// One tree may be written under several limits.
const columnsFor = memoized(columnsOf)
const notableIn = memoized((container: Container) => notableItems(container.children))

/** The children in stretches that are shown or hidden. */
function stretchesOf(container: Container, limits: Limits | undefined): { values: readonly Value[]; hidden: boolean }[] {
  const { children, type } = container
  if (!limits || children.length <= (type === 'object' ? limits.members : limits.items)) return [{ values: children, hidden: false }]
  const notable = new Set(notableIn(container).slice(0, limits.notable).map(index => children[index]))
  const ends = new Set([...children.slice(0, limits.head), ...children.slice(-Math.ceil(limits.head / 4))])
  const stays = (child: Value): boolean => ends.has(child) || notable.has(child)
  return runsOf(children, stays)
    .map(values => ({ values, hidden: !stays(values[0]) && values.at(-1)!.end - values[0].start > 2 * MARKER_CHARS }))
}

function legendOf({ type, children }: Container, columns: readonly string[]): string {
  const lacksKeys = children.some(record => cellsOf(record as Container, columns)?.includes(undefined))
  const records = type === 'stream' ? 'JSON lines' : 'objects'
  return `(${children.length} ${records} as rows of [${columns.join()}]${lacksKeys ? `; ${ABSENT} means no such key` : ''})`
}

/** Without `limits` nothing is left out. */
export function writeJson(document: Container, limits?: Limits): Piece[] {
  const pieces: Piece[] = []
  let text = '', clipped: { line: number; parts: (string | number)[] } | undefined

  function endLine(): void {
    if (clipped) pieces.push({ line: clipped.line, parts: [...clipped.parts, text] })
    else if (text) pieces.push(text)
    text = ''
    clipped = undefined
  }

  function writeScalar({ text: source, lastLine }: Scalar): void {
    const shown = limits && clipLine(source, limits.stringChars)
    if (!shown) return void (text += source)
    // A clipped line names one line of the original.
    if (clipped && clipped.line !== lastLine) endLine()
    clipped ??= { line: lastLine, parts: [] }
    for (const part of [text, ...shown]) clipped.parts.push(part)
    text = ''
  }

  function writeRow(cells: readonly (Value | undefined)[]): void {
    cells.forEach((cell, index) => {
      text += index ? ',' : '['
      if (cell) writeValue(cell, true)
      else text += ABSENT
    })
    text += ']'
  }

  function writeValue(value: Value, inRow: boolean): void {
    if (value.type === 'scalar') return writeScalar(value)
    const { type, children } = value, columns = inRow || children.length < 2 ? undefined : columnsFor(value)
    const long = !inRow && children.length > 1 && (value.end - value.start) / children.length > OWN_LINE_CHARS
    text += BRACKETS[type][0] + (columns ? legendOf(value, columns) : '')
    for (const { values, hidden } of stretchesOf(value, limits)) {
      if (hidden) {
        endLine()
        pieces.push({ from: values[0]!.line, to: values.at(-1)!.lastLine, note: counted(values.length, type === 'object' ? 'key' : 'item') })
        continue
      }
      for (const child of values) {
        if (columns || type === 'stream' || (long && child.type !== 'scalar')) endLine()
        if (child.key !== undefined) text += `${child.key}:`
        const cells = columns && cellsOf(child as Container, columns)
        if (cells) writeRow(cells)
        else writeValue(child, inRow || Boolean(columns))
        if (!columns && type !== 'stream' && child !== children.at(-1)) text += ','
      }
    }
    if (columns) endLine()
    text += BRACKETS[type][1]
  }

  writeValue(document, false)
  endLine()
  return pieces
}
