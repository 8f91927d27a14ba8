// Rebuilds what the session has shown of a file, with later edits applied. It never looks at the disk.
import { textArg } from '../calls.ts'
import { noticeIn } from '../results/notice.ts'
import { type FileRead, isRanged, parseRead } from '../results/read.ts'
import { printedFiles, printedKinds, splitClosingLines } from '../results/shell.ts'
import type { Outcome } from '../transcript.ts'
import type { Replacement, Touch } from './touches.ts'

export interface KnownLine {
  readonly text: string
  /** The touch that last showed or wrote it. */
  readonly touch: Touch
}

/** Consecutive lines of a file. */
export interface Block {
  /** The number of the first line, where it is known. */
  readonly start: number | undefined
  readonly lines: readonly KnownLine[]
  readonly endsFile?: boolean | undefined
}

/** Unnumbered blocks beyond this many are forgotten, oldest first, so that an edit takes bounded time. */
const MOST_LOOSE_BLOCKS = 24
/** A longer print may have been cut by the host, which leaves no mark at the cut. */
const MOST_PRINTED_CHARS = 45_000
const PRINTED_GUTTER = /^ *\d+(?:\t| {2}|$)/

const linesOf = (text: string, touch: Touch): KnownLine[] => text.split(/\r?\n/).map(line => ({ text: line, touch }))

const loose = (lines: readonly KnownLine[]): Block => ({ start: undefined, lines })

const inFileOrder = (blocks: readonly Block[]): Block[] => blocks.toSorted((a, b) => (a.start ?? Number.MAX_VALUE) - (b.start ?? Number.MAX_VALUE))

/** Lays a read over the blocks. Where the two disagree the file has changed unseen, and only the read's numbers hold. */
function addRead(blocks: readonly Block[], { start, lines: texts, reachesEnd }: FileRead, touch: Touch): Block[] {
  const end = start + texts.length, lines = texts.map(text => ({ text, touch }))
  if (start === 1 && reachesEnd) return [{ start, lines, endsFile: true }]
  const met = blocks.filter(block => block.start !== undefined && block.start <= end && block.start + block.lines.length >= start)
  const others = blocks.filter(block => !met.includes(block))
  const before = met.flatMap(block => block.lines.slice(0, Math.max(0, start - block.start!)))
  const after = reachesEnd ? [] : met.flatMap(block => block.lines.slice(end - block.start!))
  if (met.some(block => block.lines.some((line, index) => (texts[block.start! + index - start] ?? line.text) !== line.text))) {
    return [...others.map(block => loose(block.lines)), loose(before), loose(after), { start, lines, endsFile: reachesEnd }]
  }
  const endsFile = reachesEnd || (after.length > 0 && met.some(block => block.endsFile))
  return [...others, { start: start - before.length, lines: [...before, ...lines, ...after], endsFile }]
}

/** The lines with the replacement made, or undefined if its text is not in them. */
function replaceIn(lines: readonly KnownLine[], { before, after, everywhere }: Replacement, touch: Touch): KnownLine[] | undefined {
  const text = lines.map(line => line.text).join('\n'), pieces: (readonly KnownLine[])[] = []
  let done = 0, nextLine = 0
  for (let at = text.indexOf(before); at >= 0; at = everywhere ? text.indexOf(before, done) : -1) {
    const firstLine = nextLine
    while (done + lines[nextLine]!.text.length < at) done += lines[nextLine++]!.text.length + 1
    pieces.push(lines.slice(firstLine, nextLine))
    const from = done
    while (done <= at + before.length) done += lines[nextLine++]!.text.length + 1
    const whole = text.slice(from, done - 1)
    pieces.push(linesOf(everywhere ? whole.replaceAll(before, () => after) : whole.replace(before, () => after), touch))
  }
  return done ? [...pieces, lines.slice(nextLine)].flat() : undefined
}

/** An edit whose text no block holds whole may still have reached into a block's ends. */
function withoutEnds({ start, lines, endsFile }: Block, before: string): Block {
  const parts = before.split('\n'), first = parts[0]!, last = parts.at(-1)!
  const isUntouched = ({ text }: KnownLine): boolean => !before.includes(text) && !(first && text.endsWith(first)) && !(last && text.startsWith(last))
  const from = lines.findIndex(isUntouched), end = lines.findLastIndex(isUntouched) + 1
  return { start: start === undefined ? undefined : start + from, lines: lines.slice(from, end), endsFile: endsFile && end === lines.length }
}

function addEdit(blocks: readonly Block[], replacement: Replacement, touch: Touch): Block[] {
  const edit = { ...replacement, before: replacement.before.replaceAll('\r\n', '\n') }
  let found = false, shift: number | undefined
  const edited = inFileOrder(blocks).map(block => {
    const start = block.start === undefined ? undefined : block.start + (shift ?? 0)
    const lines = edit.before ? replaceIn(block.lines, edit, touch) : undefined
    found ||= lines !== undefined
    if (lines && start !== undefined) shift = (shift ?? 0) + lines.length - block.lines.length
    return { ...block, start, lines: lines ?? block.lines }
  })
  // Where lines came or went at a place that we cannot see, no number can be trusted.
  const movesLines = !edit.before || edit.before.split('\n').length !== edit.after.split('\n').length
  const trusted = shift === undefined && movesLines ? edited.map(block => loose(block.lines)) : edited
  return found ? trusted : [...trusted.map(block => withoutEnds(block, edit.before)), loose(linesOf(edit.after, touch))]
}

/** The text of a file that a command printed, unless other output is mixed in or some is missing. */
function printedText({ call, text }: Outcome): string | undefined {
  const command = textArg(call.args, 'command') ?? ''
  const isViewer = call.name === 'str_replace_editor'
  const printsOnlyIt = isViewer || (printedFiles(command).length === 1 && [...printedKinds(command)].join() === 'source')
  if (!printsOnlyIt || Buffer.byteLength(text) > MOST_PRINTED_CHARS || noticeIn(text)) return undefined
  const lines = splitClosingLines(text).body.trimEnd().split('\n').slice(isViewer ? 1 : 0)
  const isNumbered = (isViewer || /\bnl\b|\bcat -n/.test(command)) && lines.every(line => PRINTED_GUTTER.test(line))
  return (isNumbered ? lines.map(line => line.replace(PRINTED_GUTTER, '')) : lines).join('\n')
}

function addTouch(blocks: readonly Block[], touch: Touch): readonly Block[] {
  switch (touch.kind) {
    case 'write':
      return touch.content ? [{ start: 1, lines: linesOf(touch.content.replace(/\r?\n$/, ''), touch), endsFile: true }] : []
    case 'edit':
      return touch.replacements.reduce((edited, replacement) => addEdit(edited, replacement, touch), blocks)
    case 'read': {
      const read = parseRead(touch.outcome.text)
      return read ? addRead(blocks, read, touch) : blocks
    }
    case 'print': {
      const text = printedText(touch.outcome)
      return text ? [...blocks, loose(linesOf(text, touch))] : blocks
    }
    default:
      return blocks
  }
}

const showsAll = ({ kind, outcome }: Touch): boolean =>
  kind === 'write' || (kind === 'read' && !isRanged(outcome.call.args) && outcome.text.slice(-100).includes('(End of file'))

const rebuilt = new WeakMap<readonly Touch[], { count: number; blocks: readonly Block[] }>()

/** The known text of one file, given its touches in order. Numbered blocks come first. The list may grow between calls, but not change. */
export function knownText(touches: readonly Touch[]): Block[] {
  let { count, blocks } = rebuilt.get(touches) ?? { count: 0, blocks: [] }
  for (count = Math.max(count, touches.findLastIndex(showsAll)); count < touches.length; count++) {
    const next = addTouch(blocks, touches[count]!).filter(block => block.lines.length)
    const forgotten = new Set(next.filter(block => block.start === undefined).slice(0, -MOST_LOOSE_BLOCKS))
    blocks = next.filter(block => !forgotten.has(block))
  }
  rebuilt.set(touches, { count, blocks })
  return inFileOrder(blocks)
}
