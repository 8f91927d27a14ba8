// Finds long runs of lines that the model can already see in an earlier message.
import { textArg } from '../calls.ts'
import { head } from '../text.ts'
import { type Entry, type Result, type Transcript, isEntry } from '../transcript.ts'
import { type Gap, markersIn } from './markers.ts'
import { withoutGutter } from './read.ts'

/** A run must hide this much to be worth a pointer and the reader's look back. */
export const LEAST_RUN_CHARS = 800
/** Lines kept where a run meets new text, so that an edit across the seam can be quoted from one place. */
const SEAM_LINES = 6
/** Shorter lines, such as `}`, stand in too many places to start a match. */
const LEAST_ANCHOR_CHARS = 16
const PLACES_PER_LINE = 3
const POINTER = /^\[… same as in .* above \(seq (\d+)\)/

interface Source {
  readonly note: string
  readonly lines: readonly string[]
}

interface Index {
  readonly revision: number
  /** How many nodes of the view are in it. */
  count: number
  readonly places: Map<string, { source: Source; at: number }[]>
}

const indexes = new WeakMap<Transcript, Index>()

function sourcesOf(entry: Entry): Source[] {
  const source = (call: Result['call'], lines: string[]): Source => {
    const key = textArg(call.args, 'file_path', 'command', 'pattern') ?? ''
    const shortKey = call.args.file_path ? key.slice(key.lastIndexOf('/') + 1) : key.split('\n', 1)[0]!
    return { note: `same as in ${call.name} ${JSON.stringify(head(shortKey, 60))} above (seq ${entry.seq})`, lines }
  }
  if (entry.kind === 'result') {
    const lines = entry.shown.split('\n')
    return [source(entry.call, entry.call.name === 'read' ? lines.map(withoutGutter) : lines)]
  }
  if (entry.kind !== 'reply') return []
  return entry.calls.flatMap(call => call.name === 'write' && typeof call.args.content === 'string' ? [source(call, call.args.content.split('\n'))] : [])
}

/** The index of all that stands before `result` in the view. It grows with the view and starts anew after a checkpoint. */
function indexBefore(transcript: Transcript, result: Result): Index {
  const end = transcript.view.lastIndexOf(result)
  let index = indexes.get(transcript)
  if (index?.revision !== transcript.revision || index.count > end) {
    indexes.set(transcript, index = { revision: transcript.revision, count: 0, places: new Map() })
  }
  const { places } = index
  for (const source of transcript.view.slice(index.count, end).filter(isEntry).flatMap(sourcesOf)) {
    source.lines.forEach((line, at) => {
      if (line.length < LEAST_ANCHOR_CHARS) return
      const known = places.get(line)
      if (!known) places.set(line, [{ source, at }])
      else if (known[0]!.source !== source) known.splice(0, Infinity, { source, at }, ...known.slice(0, PLACES_PER_LINE - 1))
    })
  }
  index.count = end
  return index
}

/** Gaps for the runs in `lines`, which count from `start`. */
export function findRepeats(transcript: Transcript, result: Result, lines: readonly string[], start: number): Gap[] {
  const { places } = indexBefore(transcript, result)
  const gaps: Gap[] = []
  for (let anchor = 0, done = 0; anchor < lines.length; anchor = Math.max(anchor + 1, done)) {
    let best: { from: number; end: number; note: string } | undefined
    for (const { source, at } of places.get(lines[anchor]!) ?? []) {
      let from = anchor, end = anchor
      while (end < lines.length && lines[end] === source.lines[at + end - anchor]) end++
      while (from > done && lines[from - 1] === source.lines[at + from - 1 - anchor]) from--
      if (!best || end - from > best.end - best.from) best = { from, end, note: source.note }
    }
    if (!best) continue
    done = best.end
    // The first and last line always stay, so that the run can be found in its source.
    const from = best.from + (best.from === 0 ? 1 : SEAM_LINES), end = best.end - (best.end === lines.length ? 1 : SEAM_LINES)
    const chars = lines.slice(from, Math.max(from, end)).reduce((sum, line) => sum + line.length + 1, 0)
    if (chars >= LEAST_RUN_CHARS) gaps.push({ from: start + from, to: start + end - 1, note: best.note })
  }
  return gaps
}

/** The messages that a shortened result points at. */
export function pointedAt(result: Result): number[] {
  if (result.shown === result.text) return []
  return markersIn(result.shown).flatMap(text => POINTER.exec(text)?.slice(1).map(Number) ?? [])
}
