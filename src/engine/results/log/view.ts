import { head, tail } from '../../text.ts'
import { MARKER_CHARS, type Piece } from '../markers.ts'
import { ERROR_WORD } from './lexicon.ts'
import type { Lines } from './lines.ts'

/** A longer line shows only its two ends, and the first error between them. */
const MAX_LINE_CHARS = 2000
const CLIPPED_HEAD = 900
const CLIPPED_TAIL = 500
const AROUND_ERROR = 150
/** With the default 400 lines, this keeps a view of ASCII text under the size at which the host would cut it. */
const CHARS_PER_LINE = 100
const MIN_CHARS = 40_000

/** The lines chosen so far. Whoever asks first is served first, until the view, markers included, is full. */
export class View {
  readonly #lines: Lines
  readonly #isShown: Uint8Array
  readonly #shown: number[] = []
  readonly #contents = new Set<string>()
  #linesLeft: number
  #charsLeft: number

  constructor(lines: Lines, maxLines: number) {
    this.#lines = lines
    this.#isShown = new Uint8Array(lines.count)
    this.#linesLeft = maxLines - 1
    this.#charsLeft = Math.max(MIN_CHARS, maxLines * CHARS_PER_LINE)
  }

  get linesLeft(): number {
    return this.#linesLeft
  }

  shows(index: number): boolean {
    return this.#isShown[index] === 1
  }

  showsWordsOf(index: number): boolean {
    return this.#contents.has(this.#lines.content(index))
  }

  /** Shows these lines whatever the limits. */
  pin(indexes: Iterable<number>): void {
    for (const index of indexes) if (!this.shows(index)) this.#show(index)
  }

  /** Shows lines in the order given, until they have cost `allowance` characters or `maxLines` lines. */
  add(indexes: Iterable<number>, allowance = Infinity, maxLines = Infinity): void {
    const floor = Math.max(0, this.#linesLeft - maxLines)
    for (const index of indexes) {
      if (this.shows(index)) continue
      const growth = this.#growth(index)
      if (allowance <= 0 || this.#charsLeft <= 0 || this.#linesLeft - growth < floor) break
      allowance -= this.#show(index)
    }
  }

  pieces(): Piece[] {
    const lines = this.#lines
    const pieces: Piece[] = []
    let next = 0, spareLines = this.#linesLeft
    for (const index of [...this.#shown.toSorted((a, b) => a - b), lines.count]) {
      const hidden = index - next
      if (hidden > 0 && lines.size(next, index) <= 2 * MARKER_CHARS && hidden - 1 <= Math.max(0, spareLines)) {
        spareLines -= hidden - 1
        for (; next < index; next++) pieces.push(lines.text(next))
      } else if (hidden > 0) pieces.push({ from: next + 1, to: index })
      if (index < lines.count) pieces.push(clipped(lines.text(index), index + 1))
      next = index + 1
    }
    return pieces
  }

  /** The lines that the view gains: a line splits its gap in two, shortens it or replaces it. */
  #growth(index: number): number {
    return Number(this.#isShown[index - 1] === 0) + Number(this.#isShown[index + 1] === 0)
  }

  #show(index: number): number {
    const growth = this.#growth(index)
    const cost = Math.min(this.#lines.size(index), MAX_LINE_CHARS) + (growth - 1) * MARKER_CHARS
    this.#isShown[index] = 1
    this.#shown.push(index)
    this.#contents.add(this.#lines.content(index))
    this.#linesLeft -= growth
    this.#charsLeft -= cost
    return cost
  }
}

function clipped(text: string, line: number): Piece {
  if (text.length <= MAX_LINE_CHARS) return text
  const start = head(text, CLIPPED_HEAD), end = tail(text, CLIPPED_TAIL)
  const middle = text.slice(start.length, text.length - end.length)
  const at = middle.search(ERROR_WORD)
  if (at < 0) return { line, parts: [start, middle.length, end] }
  const before = tail(middle.slice(0, at), AROUND_ERROR), error = head(middle.slice(at), AROUND_ERROR)
  const parts = [start, at - before.length, before + error, middle.length - at - error.length, end]
  return { line, parts: parts.filter(part => part !== 0) }
}
