// What a reader of source marks up: the stretches to hide, the comments and the names. `render.ts` turns it into text.

import { head } from '../text.ts'

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  readonly start: number
  readonly end: number
}

/** A literal or a run of statements up to this size is shown whole. */
export const SHORT_DATA_CHARS = 400
/** How much of a longer one is shown as a sample. */
export const SAMPLE_CHARS = 100

export class Draft {
  readonly text: string
  /** In any order; they may nest and overlap. */
  readonly hidden: Span[] = []
  /** In the order of the text. */
  readonly comments: Span[] = []
  /** Where types start. Their lines get a number. */
  readonly landmarks: number[] = []
  /** The top-level functions and types. */
  readonly names = new Set<string>()
  /** The other top-level names. */
  readonly variables = new Set<string>()
  readonly #lineStarts = [0]

  constructor(text: string) {
    this.text = text
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.#lineStarts.push(end + 1)
  }

  /** White space alone is never hidden. */
  hide(start: number, end: number): void {
    if (this.skipSpace(start) < end) this.hidden.push({ start, end })
  }

  /** A long string literal keeps its start and its closing quotes. */
  shortenString({ start, end }: Span): void {
    if (end - start <= SHORT_DATA_CHARS) return
    const sample = head(this.text.slice(start, end), SAMPLE_CHARS)
    const closer = /["'`#]*$/.exec(this.text.slice(end - 4, end))![0]
    const lastBreak = sample.lastIndexOf('\n')
    this.hide(this.skipSpaceBack(start + (lastBreak > SAMPLE_CHARS / 4 ? lastBreak : sample.length)), end - closer.length)
  }

  skipSpace(index: number): number {
    while (this.text.charCodeAt(index) <= 32) index++
    return index
  }

  skipSpaceBack(index: number): number {
    while (this.text.charCodeAt(index - 1) <= 32) index--
    return index
  }

  /** Lines count from 1. */
  lineOf(index: number): number {
    let [low, high] = [0, this.#lineStarts.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.#lineStarts[middle]! <= index) low = middle + 1
      else high = middle
    }
    return low
  }

  lineStart(index: number): number {
    return this.#lineStarts[this.lineOf(index) - 1]!
  }

  lineEnd(index: number): number {
    return (this.#lineStarts[this.lineOf(index)] ?? this.text.length + 1) - 1
  }

  /** The indentation of the line that holds `index`. */
  indentAt(index: number): number {
    const start = this.lineStart(index)
    return this.skipSpace(start) - start
  }

  /** Whether only indentation stands before `index` on its line. */
  opensLine(index: number): boolean {
    return this.skipSpaceBack(index) <= this.lineStart(index)
  }
}
