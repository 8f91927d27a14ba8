// Writes a draft as an outline. Every line's number can be told: a marker `a-b` starts on line a and ends on line b,
// and a line with no `N: ` follows the one above it.

import { marker } from '../results/markers.ts'
import type { Draft, Span } from './draft.ts'

const MAX_UNNUMBERED_LINES = 20

/** The text before `position` is not shown. */
export function render(draft: Draft, position: number): string {
  const { text } = draft
  const cuts = merged(draft)
  const landmarks = new Set(draft.landmarks.map(index => draft.lineOf(index)))
  const rows: string[] = []
  let nextCut = 0
  let lastNumbered = -Infinity

  while (position < text.length) {
    let line = draft.lineOf(position)
    let row = ''
    for (let cut = cuts[nextCut]; cut && draft.lineOf(cut.start) === line; cut = cuts[++nextCut]) {
      const last = draft.lineOf(cut.end)
      const spaceBefore = cut.start > position && /\S/.test(text[cut.start - 1]!) ? ' ' : ''
      const spaceAfter = /[^\s,;]/.test(text[cut.end] ?? '') ? ' ' : ''
      row += text.slice(position, cut.start) + spaceBefore + marker(last === line ? `${line}` : `${line}-${last}`) + spaceAfter
      position = cut.end
      lastNumbered = line = last
    }

    const end = draft.lineEnd(position)
    const rest = text.slice(position, end).trimEnd()
    if (!row && rest && (landmarks.has(line) || line - lastNumbered > MAX_UNNUMBERED_LINES)) {
      row = `${line}: `
      lastNumbered = line
    }
    if (row || rest || rows.length > 0) rows.push(row + rest)
    position = end + 1
  }
  return rows.join('\n').trimEnd()
}

/** In order, with those that overlap or have only white space between them joined. */
function merged(draft: Draft): Span[] {
  const cuts: Span[] = []
  for (const cut of draft.hidden.toSorted((a, b) => a.start - b.start)) {
    const last = cuts.at(-1)
    if (!last || (cut.start > last.end && cut.start > draft.skipSpace(last.end))) cuts.push(cut)
    else if (cut.end > last.end) cuts[cuts.length - 1] = { start: last.start, end: cut.end }
  }
  return cuts
}
