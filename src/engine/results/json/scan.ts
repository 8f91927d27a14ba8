// Reads JSON into a tree of source spans, so that numbers, escapes, key order and duplicate keys keep their spelling.

interface Span {
  readonly start: number
  readonly end: number
  /** The lines that it starts and ends on, from 1. */
  readonly line: number
  readonly lastLine: number
  /** As spelt, with its quotes, when the value is a member of an object. */
  readonly key: string | undefined
}

export interface Scalar extends Span {
  readonly type: 'scalar'
  readonly text: string
}

/** A `stream` is several objects, one after another, as in JSON lines. */
export interface Container extends Span {
  readonly type: 'object' | 'array' | 'stream'
  readonly children: readonly Value[]
}

export type Value = Scalar | Container

/** Deeper text is not taken for JSON, which bounds every recursion over the tree. */
const MAX_DEPTH = 200
/** Nor is text with more values, which bounds the tree's memory. */
const MAX_VALUES = 2_000_000
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y
const STRING_STOP = /["\\\n]/g

/** The objects and arrays that begin in a line's first column and end a line. After broken JSON the search goes on from the break, in linear time. */
export function scanDocuments(text: string): Container[] {
  let at = 0, line = 1, values = 0

  function skipSpace(): void {
    for (let char = text[at]; char === ' ' || char === '\n' || char === '\t' || char === '\r'; char = text[++at]) {
      if (char === '\n') line++
    }
  }

  function readScalar(): string | undefined {
    const start = at
    if (text[at] !== '"') {
      LITERAL.lastIndex = at
      return LITERAL.test(text) ? text.slice(start, at = LITERAL.lastIndex) : undefined
    }
    for (STRING_STOP.lastIndex = at + 1; STRING_STOP.test(text); STRING_STOP.lastIndex++) {
      const end = STRING_STOP.lastIndex
      if (text[end - 1] === '"') return text.slice(start, at = end)
      if (text[end - 1] === '\n' || text[end] === '\n') break
    }
    return undefined
  }

  function readKey(): string | undefined {
    const key = text[at] === '"' ? readScalar() : undefined
    if (key === undefined) return undefined
    skipSpace()
    if (text[at] !== ':') return undefined
    at++
    skipSpace()
    return key
  }

  function readValue(depth: number, isMember: boolean): Value | undefined {
    const start = at, first = line, key = isMember ? readKey() : undefined
    if ((isMember && key === undefined) || ++values > MAX_VALUES) return undefined
    if (text[at] !== '{' && text[at] !== '[') {
      const scalar = readScalar()
      return scalar === undefined ? undefined : { type: 'scalar', text: scalar, key, start, end: at, line: first, lastLine: line }
    }
    if (depth === MAX_DEPTH) return undefined
    const isObject = text[at++] === '{', children: Value[] = []
    skipSpace()
    while (text[at] !== (isObject ? '}' : ']')) {
      if (children.length) {
        if (text[at] !== ',') return undefined
        at++
        skipSpace()
      }
      const child = readValue(depth + 1, isObject)
      if (!child) return undefined
      children.push(child)
      skipSpace()
    }
    return { type: isObject ? 'object' : 'array', children, key, start, end: ++at, line: first, lastLine: line }
  }

  const documents: Container[] = []
  while (at < text.length) {
    const value = text[at] === '{' || text[at] === '[' ? readValue(0, false) : undefined
    const newline = text.indexOf('\n', at), end = newline < 0 ? text.length : newline
    if (value && value.type !== 'scalar' && !text.slice(at, end).trim()) documents.push({ ...value, end })
    at = end + 1
    line++
  }
  return documents
}
