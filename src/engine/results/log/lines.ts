import { InputError } from '../../input.ts'
import { classify, isPassedTest, isRoutine, Kind } from './classify.ts'
import { DETAIL, HANGING_PLACE, JOB_AND_STEP_PREFIX, RUNNER_PREFIX } from './formats.ts'
import { RESULT } from './lexicon.ts'
import { alarmIsPartOfName, type Family, LARGE_FAMILY, type Shape, Shapes } from './shapes.ts'
import { BLANK, codesOf, scanWords, SHAPE_WORDS, TAB } from './words.ts'

/** Bounds memory, which grows with the number of lines. */
export const MAX_LOG_LINES = 10_000_000
/** Patterns see this much of each end of a line, which keeps the work on any line bounded. */
const PATTERN_REACH = 250
/** Colour codes that a CI service has spelt out. They are text, so they stay in the output, but they hide a line's kind. */
const SPELT_COLOUR = /\^\[\[[\d;]{0,20}m/g
/** A line is rare while its family has fewer lines than this. */
const REPEATED = 4

/** The lines of a log that is free of terminal noise, by index from 0. A final newline starts no line. */
export class Lines {
  readonly count: number
  readonly #text: string
  readonly #starts: Int32Array
  readonly #kinds: Uint8Array
  readonly #indents: Uint8Array
  readonly #saysResult: Uint8Array
  readonly #shapes: (Shape | undefined)[] = []
  readonly #byKind: number[][] = Object.values(Kind).map(() => [])
  /** The text as it is matched, with every character in its place. */
  readonly #matchable: string
  readonly #bodyStarts: Int32Array

  constructor(text: string) {
    this.#text = text
    this.#starts = lineStarts(text)
    this.count = this.#starts.length - 1
    this.#kinds = new Uint8Array(this.count)
    this.#indents = new Uint8Array(this.count)
    this.#saysResult = new Uint8Array(this.count)
    this.#bodyStarts = new Int32Array(this.count)
    this.#matchable = text.includes('^[[') ? text.replace(SPELT_COLOUR, colour => ' '.repeat(colour.length)) : text
    const codes = codesOf(this.#matchable)
    const middle = this.#starts[this.count >> 1]!
    const prefix = prefixEnd(JOB_AND_STEP_PREFIX, text, middle) > middle ? JOB_AND_STEP_PREFIX : RUNNER_PREFIX
    const shapes = new Shapes()
    const words = new Int32Array(SHAPE_WORDS)
    for (let index = 0; index < this.count; index++) {
      const end = this.#end(index)
      let start = prefixEnd(prefix, text, this.#starts[index]!), indent = 0
      for (; start < end && (codes[start] === BLANK || codes[start] === TAB); start++) indent += codes[start] === TAB ? 4 : 1
      this.#indents[index] = Math.min(indent, 255)
      this.#bodyStarts[index] = start
      let shape: Shape | undefined
      if (start < end) {
        const body = this.body(index)
        let kind: Kind = Kind.passed
        if (!isPassedTest(body)) {
          const cues = scanWords(codes, start, end, words)
          kind = classify(body, indent > 0, cues)
          if (cues & RESULT) this.#saysResult[index] = 1
          if (!isRoutine(kind)) shape = shapes.add(words, kind === Kind.plain, (cues & RESULT) > 0)
        }
        this.#kinds[index] = kind
      }
      this.#shapes.push(shape)
    }
    shapes.formFamilies()
    for (let index = 0; index < this.count; index++) {
      const kind = this.#kinds[index] = this.#kindAmongOthers(index)
      if (kind !== Kind.blank) this.#byKind[kind]!.push(index)
    }
  }

  /** A line past either end is blank. */
  kind(index: number): Kind {
    return (this.#kinds[index] ?? Kind.blank) as Kind
  }

  indexes(): Iterable<number> {
    return this.#kinds.keys()
  }

  ofKind(kind: Exclude<Kind, typeof Kind.blank>): readonly number[] {
    return this.#byKind[kind]!
  }

  text(index: number): string {
    return this.#text.slice(this.#starts[index], this.#end(index))
  }

  /** The line as patterns see it: without its runner's prefix and its indentation, and of bounded length. */
  body(index: number): string {
    const text = this.#matchable, start = this.#bodyStarts[index]!, end = this.#end(index)
    if (end - start <= 2 * PATTERN_REACH) return text.slice(start, end)
    return `${text.slice(start, start + PATTERN_REACH)} ${text.slice(end - PATTERN_REACH, end)}`
  }

  /** The whole line after its runner's prefix and indentation, for comparing lines. */
  content(index: number): string {
    return this.#text.slice(this.#bodyStarts[index], this.#end(index))
  }

  indent(index: number): number {
    return this.#indents[index] ?? 0
  }

  /** Characters in the lines from `from` up to but not including `to`, with their newlines. */
  size(from: number, to = from + 1): number {
    return this.#starts[to]! - this.#starts[from]!
  }

  shape(index: number): Shape | undefined {
    return this.#shapes[index]
  }

  family(index: number): Family | undefined {
    return this.#shapes[index]?.family
  }

  isRare(index: number): boolean {
    return (this.family(index)?.size ?? 1) < REPEATED
  }

  /** Of a family that makes up much of the log, as an unknown runner's passing lines do. */
  isDominant(index: number): boolean {
    return this.kind(index) === Kind.plain && (this.family(index)?.size ?? 1) >= Math.max(LARGE_FAMILY, this.count / 3)
  }

  /** Whether a stack trace, or an arrow to a place in a file, starts right under this line. */
  hangsPlace(index: number): boolean {
    return this.indent(index + 1) > this.indent(index) && HANGING_PLACE.test(this.body(index + 1))
  }

  /** Corrects a line's kind by what the rest of the log shows. */
  #kindAmongOthers(index: number): Kind {
    const kind = this.kind(index), shape = this.shape(index)
    if (!shape) return kind
    // Whatever its words, a message with a place is an error.
    if ((kind === Kind.plain || kind === Kind.alarm) && this.hangsPlace(index) && !DETAIL.test(this.body(index))) return Kind.failure
    if (kind === Kind.plain) return shape.breaksPattern ? Kind.alarm : kind
    if (kind !== Kind.alarm && kind !== Kind.summary && kind !== Kind.failingSummary) return kind
    return alarmIsPartOfName(shape, this.#saysResult[index] === 1) ? Kind.plain : kind
  }

  #end(index: number): number {
    return this.#starts[index + 1]! - 1
  }
}

function prefixEnd(prefix: RegExp, text: string, start: number): number {
  prefix.lastIndex = start
  return prefix.test(text) ? prefix.lastIndex : start
}

/** Where each line starts, and then where a further line would. */
function lineStarts(text: string): Int32Array {
  let starts = new Int32Array(16 + (text.length >> 5))
  let count = 1
  for (let at = 0; at < text.length;) {
    at = text.indexOf('\n', at) + 1 || text.length + 1
    if (count > MAX_LOG_LINES) throw new InputError(`text has more than ${MAX_LOG_LINES} lines, which is the limit`)
    if (count === starts.length) {
      const grown = new Int32Array(2 * count)
      grown.set(starts)
      starts = grown
    }
    starts[count++] = at
  }
  return starts.subarray(0, count)
}
