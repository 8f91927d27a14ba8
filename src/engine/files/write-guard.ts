// Tells when a write would damage a file because of something that we hid.
import { OWN_TOOLS, uses } from '../calls.ts'
import { TRUNCATION_NOTE } from '../checkpoint/excerpt.ts'
import { markersIn } from '../results/markers.ts'
import { archiveNotice, noticeIn } from '../results/notice.ts'
import { withoutGutter } from '../results/read.ts'
import { type Args, type Outcome, type Transcript, type ViewNode, isEntry } from '../transcript.ts'
import { knownText } from './known-text.ts'
import { type Touch, touchedFiles } from './touches.ts'

const marksIn = (text: string): string[] => [...markersIn(text), ...text.match(TRUNCATION_NOTE) ?? []]

function wasIssued(transcript: Transcript, mark: string): boolean {
  return transcript.checkpoints.some(({ text }) => text.includes(mark)) || transcript.entries.some(entry => {
    if (entry.kind !== 'result' || !entry.shown.includes(mark)) return false
    return !entry.text.includes(mark) || uses(entry.call, OWN_TOOLS) || archiveNotice(entry) !== undefined
  })
}

/** A marker of ours from this session that `after` has and `before` has not. */
export function addedMarker(transcript: Transcript, before: string, after: string): string | undefined {
  return [...new Set(marksIn(after))].find(mark => !before.includes(mark) && wasIssued(transcript, mark))
}

const stringsIn = (args: Args): string[] => Object.values(args).filter(value => typeof value === 'string')

function textsSent(transcript: Transcript, node: ViewNode): string[] {
  if (node.kind === 'reply') return node.calls.flatMap(call => stringsIn(call.args))
  if (node.kind === 'result') return node.seq <= transcript.sentThrough ? [node.shown] : []
  return [node.text]
}

const bare = (line: string): string => line.trim()

/** The files that the model may know only in part: it was shown an outline, or a checkpoint took their text away. */
export function partlyHiddenFiles(transcript: Transcript): Map<string, readonly Touch[]> {
  const isWhole = ({ call, seq }: Outcome): boolean =>
    !transcript.checkpoints.some(({ from, to }) => seq >= from && seq <= to) && (!call.result || noticeIn(call.result.shown) === undefined)
  return new Map([...touchedFiles(transcript)].filter(([, touches]) => !touches.every(touch => isWhole(touch.outcome))))
}

/** How many lines of a file the model cannot see and `content` leaves out. */
export function linesLostBy(transcript: Transcript, touches: readonly Touch[], content: string): number {
  const inView = new Set(transcript.view.filter(isEntry).map(entry => entry.seq))
  // A program was given its reads whole, whatever it printed.
  const givenToProgram = ({ call, seq }: Outcome): boolean => !call.result && inView.has(seq)
  const lost = new Set(knownText(touches).flatMap(block => block.lines.flatMap(({ text, touch }) => givenToProgram(touch.outcome) ? [] : bare(text))))
  lost.delete('')
  for (const text of [content, ...transcript.view.toReversed().flatMap(node => textsSent(transcript, node))]) {
    if (!lost.size) break
    for (const line of text.split('\n')) {
      lost.delete(bare(line))
      lost.delete(bare(withoutGutter(line)))
    }
  }
  return lost.size
}
