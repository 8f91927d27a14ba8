// Writes a draft as an outline. Every line's number can be told: a marker `a-b` starts on line a and ends on line b,
// and a line with no `N: ` follows the one above it.

import { marker } from '../results/markers.ts'
import type { Draft, Span } from './draft.ts'

const MAX_UNNUMBERED_LINES = 20

export function render(draft: Draft): string {
  const { text } = draft
  const cuts = merged(draft)
  const landmarks = draft.landmarks.toSorted((a, b) => a - b)
  const lines: string[] = []
  let [position, line, nextCut, nextLandmark, lastNumbered] = [0, 1, 0, 0, -Infinity]

  while (position < text.length) {
    let end = draft.lineEnd(position)
    let shown = ''
    while ((landmarks[nextLandmark] ?? Infinity) < position) nextLandmark++
    const wantsNumber = (landmarks[nextLandmark] ?? Infinity) < end || line - lastNumbered > MAX_UNNUMBERED_LINES

    for (let cut = cuts[nextCut]; cut && cut.start <= end; cut = cuts[++nextCut]) {
      const first = line
      for (; end < cut.end; end = draft.lineEnd(end + 1)) line++
      const spaceBefore = cut.start > position && /\S/.test(text[cut.start - 1]!) ? ' ' : ''
      const spaceAfter = /[^\s,;]/.test(text[cut.end] ?? '') ? ' ' : ''
      shown += text.slice(position, cut.start) + spaceBefore + marker(first === line ? `${line}` : `${first}-${line}`) + spaceAfter
      position = cut.end
      lastNumbered = line
    }

    const rest = text.slice(position, end).trimEnd()
    if (!shown && rest && wantsNumber) {
      shown = `${line}: `
      lastNumbered = line
    }
    if (shown || rest || lines.length > 0) lines.push(shown + rest)
    position = end + 1
    line++
  }
  return lines.join('\n').trimEnd()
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
