// What a reader of source marks up: the stretches to hide, the comments and the names. `render.ts` turns it into text.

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
  /** The top-level declarations. */
  readonly names = new Set<string>()

  constructor(text: string) {
    this.text = text
  }

  /** White space alone is never hidden. */
  hide(start: number, end: number): void {
    if (this.skipSpace(start) < end) this.hidden.push({ start, end })
  }

  skipSpace(index: number): number {
    while (this.text.charCodeAt(index) <= 32) index++
    return index
  }

  skipSpaceBack(index: number): number {
    while (this.text.charCodeAt(index - 1) <= 32) index--
    return index
  }

  lineStart(index: number): number {
    return index > 0 ? this.text.lastIndexOf('\n', index - 1) + 1 : 0
  }

  lineEnd(index: number): number {
    const end = this.text.indexOf('\n', index)
    return end < 0 ? this.text.length : end
  }

  /** Whether only indentation stands before `index` on its line. */
  opensLine(index: number): boolean {
    const before = this.skipSpaceBack(index)
    return before === 0 || this.text.slice(before, index).includes('\n')
  }
}
