// Which items of a very large container a reader would not want to miss.
import { tally } from '../sequences.ts'
import type { Value } from './scan.ts'

interface Field {
  readonly items: number[]
  readonly values: string[]
}

const FIELD_DEPTH = 3
const MAX_FIELDS = 200
const RARE_SHARE = 0.02
/** A field with more distinct values than this names its item; it does not classify it. */
const MAX_CATEGORIES = 12
/** How many interquartile ranges beyond the quartiles make a number an outlier. */
const OUTLIER_RANGES = 10
const QUARTILE_SAMPLE = 5000
const SAMPLE_CHARS = 200

const FAILURE_TEXT = /\b(fail(ed|ure|ing)?|fatal|panic|critical|denied|timed out|unhealthy)\b|(error|exception)\b|[错錯][误誤]|失[败敗]|异常/i
const FAILURE_KEY = /^"(err|errors?|exception|failures?|failed|error_?(message|code))"$/i
const EMPTY = /^(null|false|0|"")$/

function reportsFailure(value: Value, depth: number): boolean {
  const filled = value.type === 'scalar' ? !EMPTY.test(value.text) : value.children.length > 0
  if (filled && FAILURE_KEY.test(value.key ?? '')) return true
  if (value.type === 'scalar') return FAILURE_TEXT.test(value.text.slice(0, SAMPLE_CHARS))
  return depth < FIELD_DEPTH && value.children.some(child => reportsFailure(child, depth + 1))
}

/** The values at each path of keys. An object or array counts as its type. */
function fieldsOf(items: readonly Value[]): { fields: Field[]; unlisted: Set<number> } {
  const fields = new Map<string, Field>(), unlisted = new Set<number>()
  function visit(value: Value, path: string, item: number, depth: number): void {
    if (!fields.has(path) && fields.size < MAX_FIELDS) fields.set(path, { items: [], values: [] })
    const field = fields.get(path)
    if (!field) return void unlisted.add(item)
    field.items.push(item)
    field.values.push(value.type === 'scalar' ? value.text : value.type)
    if (value.type === 'object' && depth < FIELD_DEPTH) for (const child of value.children) visit(child, path + child.key!, item, depth + 1)
  }
  items.forEach((item, index) => visit(item, '', index, 0))
  return { fields: [...fields.values()], unlisted }
}

const isNumber = (text: string): boolean => '-0123456789'.includes(text[0]!)
const typeOf = (text: string): string => isNumber(text) ? 'number' : text === '""' ? text : text === 'false' ? 't' : text[0]!

function withRareClass({ items, values }: Field, classOf: (text: string) => string, rare: number): number[] {
  const counts = new Map<string, number>()
  for (const value of values) {
    tally(counts, classOf(value))
    if (counts.size > MAX_CATEGORIES) return []
  }
  return items.filter((_item, index) => counts.get(classOf(values[index]!))! <= rare)
}

function outliers({ items, values }: Field): number[] {
  const step = Math.ceil(values.length / QUARTILE_SAMPLE)
  const sorted = Float64Array.from(values.filter((value, index) => index % step === 0 && isNumber(value)), Number).toSorted()
  const low = sorted[sorted.length >> 2] ?? 0, high = sorted[(sorted.length * 3) >> 2] ?? 0, reach = (high - low) * OUTLIER_RANGES
  return items.filter((_item, index) => Math.abs(Number(values[index]) - (low + high) / 2) > reach)
}

/** Indexes, most notable first: items that report a failure, unless most do; then those with a rare key, type or value, or a missing key. */
export function notableItems(items: readonly Value[]): number[] {
  const failures = [...items.keys()].filter(index => reportsFailure(items[index]!, 0))
  const rare = Math.max(1, items.length * RARE_SHARE), { fields, unlisted } = fieldsOf(items)
  const oddities = fields.flatMap(field => {
    if (field.items.length <= rare) return [field.items]
    const present = field.items.length < items.length && field.items.length >= items.length - rare ? new Set(field.items) : undefined
    const missing = present ? [...items.keys()].filter(index => !present.has(index)) : []
    return [missing, withRareClass(field, typeOf, rare), withRareClass(field, text => text, rare), outliers(field)]
  })
  const odd = [...oddities, [...unlisted]].filter(group => group.length <= rare * MAX_CATEGORIES / 2).toSorted((a, b) => a.length - b.length)
  return [...new Set([failures.length * 2 < items.length ? failures : [], ...odd].flat())]
}
