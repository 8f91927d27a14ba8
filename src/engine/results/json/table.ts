// Finds the columns that let a container's objects be written as rows.
import { tally } from '../sequences.ts'
import type { Container, Value } from './scan.ts'

const MIN_ROWS = 5
/** In a wider or longer row it is hard to tell which value belongs to which column. */
const MAX_COLUMNS = 20
const MAX_MEAN_ROW_CHARS = 1500
const MAX_SHAPES = 50
/** The keys saved must outweigh the legend and the marks for absent keys by this much. */
const MIN_SAVING_CHARS = 120
const MIN_FILLED_SHARE = 0.4

const keysOf = (record: Container): string[] => record.children.map(member => member.key!)

/** A record's values by column, undefined where it lacks the key. Undefined if it has other keys, or these in another order or twice. */
export function cellsOf(record: Container, columns: readonly string[]): (Value | undefined)[] | undefined {
  let next = 0
  const cells = columns.map(column => record.children[next]?.key === column ? record.children[next++] : undefined)
  return next === record.children.length ? cells : undefined
}

/** `columns` with the new ones among `keys`, unless the two disagree on the order. */
function merge(columns: readonly string[], keys: readonly string[]): readonly string[] {
  const merged = [...columns]
  let at = 0
  for (const key of keys) {
    const found = merged.indexOf(key)
    if (found < 0) merged.splice(at++, 0, key)
    else if (found < at) return columns
    else at = found + 1
  }
  return merged.length > MAX_COLUMNS ? columns : merged
}

export function columnsOf({ children, start, end }: Container): readonly string[] | undefined {
  if (children.length < MIN_ROWS || (end - start) / children.length > MAX_MEAN_ROW_CHARS) return undefined
  if (!children.every((child): child is Container => child.type === 'object')) return undefined
  const shapes = new Map<string, number>()
  for (const record of children) if (record.children.length <= MAX_COLUMNS) tally(shapes, keysOf(record).join('\n'))
  // A rare shape is written out as an object, which also makes it stand out, rather than adding columns to every row.
  const common = [...shapes].filter(([shape, count]) => shape && count * MAX_SHAPES > children.length && count > 1)
  const columns = common.toSorted((a, b) => b[1] - a[1]).reduce<readonly string[]>((all, [shape]) => merge(all, shape.split('\n')), [])
  let saved = -columns.join().length, filled = 0
  for (const record of children) {
    for (const cell of cellsOf(record, columns) ?? []) {
      saved += cell ? cell.key!.length + 1 : -2
      if (cell) filled++
    }
  }
  return saved >= MIN_SAVING_CHARS && filled >= children.length * columns.length * MIN_FILLED_SHARE ? columns : undefined
}
