// Parses the `id` of a recall: `12`, `3-7,15`, `seq 12`, `result 3`, or a pointer copied whole.
import { InputError } from '../input.ts'

export const RECALL_TYPES = ['seq', 'result', 'checkpoint'] as const
export type RecallType = typeof RECALL_TYPES[number]

export interface Range {
  readonly from: number
  readonly to: number
}

const MOST_ID_CHARS = 2000
const ITEM = /^(?:(?:seq|result|checkpoint)s? ?)?(\d{1,15})(?: ?[-–] ?(\d{1,15}))?$/
const CALL_POINTER = /seq (\d+) ?-> ?result (\d+)/g

/** Ascending ranges that do not overlap. */
export function parseSelection(type: RecallType, id: unknown): Range[] {
  const refuse = (): never => {
    throw new InputError(`id must be numbers or rising ranges, such as "12", "3-7,15", "seq 12" or "result 3"; got ${JSON.stringify(id)?.slice(0, 80)}`)
  }
  const text = typeof id === 'number' || typeof id === 'string' ? String(id) : refuse()
  if (text.length > MOST_ID_CHARS) refuse()
  const items = text.normalize('NFKC').toLowerCase().replaceAll(/[\s()[\]]+/g, ' ').replace(CALL_POINTER, type === 'result' ? '$2' : '$1').split(',')
  const ranges = items.map(item => {
    const [, from, to = from] = ITEM.exec(item.trim()) ?? refuse()
    return Number(from) <= Number(to) ? { from: Number(from), to: Number(to) } : refuse()
  })
  const merged: Range[] = []
  for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
    const last = merged.at(-1)
    if (last && range.from <= last.to) merged[merged.length - 1] = { from: last.from, to: Math.max(last.to, range.to) }
    else merged.push(range)
  }
  return merged
}
