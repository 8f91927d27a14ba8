// Reads an outline back, as its reader would.

const GAP = /\[… (\d+)(?:-(\d+))? …\]/g

/** The pieces of text that the outline shows of each source line, by line number. */
export function shownLines(skeleton: string): Map<number, string[]> {
  const shown = new Map<number, string[]>()
  const add = (line: number, text: string): void => {
    if (text.trim()) shown.set(line, [...shown.get(line) ?? [], text.trim()])
  }
  let line = 0
  for (const row of skeleton.split('\n')) {
    const gaps = [...row.matchAll(GAP)]
    const gutter = gaps.length === 0 ? /^(\d+): /.exec(row) : null
    line = Number(gaps[0]?.[1] ?? gutter?.[1] ?? line + 1)
    let position = gutter?.[0].length ?? 0
    for (const gap of gaps) {
      add(line, row.slice(position, gap.index))
      line = Number(gap[2] ?? gap[1])
      position = gap.index + gap[0].length
    }
    add(line, row.slice(position))
  }
  return shown
}
