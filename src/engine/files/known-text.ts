// Rebuilds what the session has shown of a file, with later edits applied. It never looks at the disk.
import { textArg } from '../calls.ts'
import { isRanged, parseRead } from '../results/read.ts'
import { printedFiles, splitClosingLines } from '../results/shell.ts'
import type { Replacement, Touch } from './touches.ts'

export interface KnownLine {
  readonly text: string
  /** The touch that last showed or wrote it. */
  readonly touch: Touch
  /** The last step at which an edit changed or quoted it. */
  readonly editedAt?: number | undefined
}

/** Consecutive lines. `start` is the number of the first, where it is known. */
export interface Block {
  start: number | undefined
  lines: KnownLine[]
}

/** Unnumbered blocks beyond this many are forgotten, oldest first, so that an edit takes bounded time. */
const MOST_LOOSE_BLOCKS = 24

const linesOf = (text: string, touch: Touch, editedAt?: number): KnownLine[] => text.split(/\r?\n/).map(line => ({ text: line, touch, editedAt }))

const endOf = (block: Block): number => block.start! + block.lines.length

/** Lays a read over the blocks. Where the two disagree the file has changed unseen, and only the read holds. */
function addRead(blocks: Block[], start: number, texts: readonly string[], touch: Touch): Block[] {
  const meets = (block: Block): boolean => block.start !== undefined && block.start <= start + texts.length && endOf(block) >= start
  const met = blocks.filter(meets), older = new Map<number, KnownLine>()
  for (const block of met) block.lines.forEach((line, index) => older.set(block.start! + index, line))
  const read: Block = { start, lines: texts.map((text, index) => ({ text, touch, editedAt: older.get(start + index)?.editedAt })) }
  if (texts.some((text, index) => (older.get(start + index)?.text ?? text) !== text)) {
    return [...blocks.map(block => ({ start: undefined, lines: meets(block) ? outside(block, read) : block.lines })), read]
  }
  for (const block of met) {
    const before = block.lines.slice(0, Math.max(0, read.start! - block.start!)), after = block.lines.slice(endOf(read) - block.start!)
    read.start! -= before.length
    read.lines = [...before, ...read.lines, ...after]
  }
  return [...blocks.filter(block => !meets(block)), read]
}

/** The longer part of a block that lies before or after a read. */
function outside(block: Block, read: Block): KnownLine[] {
  const before = block.lines.slice(0, Math.max(0, read.start! - block.start!)), after = block.lines.slice(endOf(read) - block.start!)
  return before.length > after.length ? before : after
}

/** Replaces in one block, last place first, and returns whether the text was there. */
function replaceIn(block: Block, { before, after, everywhere }: Replacement, touch: Touch): boolean {
  const text = block.lines.map(line => line.text).join('\n'), lines: KnownLine[] = []
  const countLines = (from: number, to: number): number => text.slice(from, to).split('\n').length - 1
  let done = 0, nextLine = 0
  for (let at = text.indexOf(before); at >= 0; at = everywhere ? text.indexOf(before, done) : -1) {
    const from = at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1, lineEnd = text.indexOf('\n', at + before.length)
    const to = lineEnd < 0 ? text.length : lineEnd, first = nextLine + countLines(done, from)
    for (const line of block.lines.slice(nextLine, first)) lines.push(line)
    const changed = everywhere ? text.slice(from, to).replaceAll(before, () => after) : text.slice(from, at) + after + text.slice(at + before.length, to)
    for (const line of linesOf(changed, touch, touch.outcome.step)) lines.push(line)
    nextLine = first + countLines(from, to) + 1
    done = to + 1
  }
  if (done) block.lines = [...lines, ...block.lines.slice(nextLine)]
  return done > 0
}

function addEdit(blocks: Block[], replacement: Replacement, touch: Touch): Block[] {
  const edit = { ...replacement, before: replacement.before.replaceAll('\r\n', '\n') }
  let found = false, shift: number | undefined
  for (const block of blocks.toSorted((a, b) => (a.start ?? 0) - (b.start ?? 0))) {
    const length = block.lines.length
    if (block.start !== undefined) block.start += shift ?? 0
    if (!edit.before || !replaceIn(block, edit, touch)) continue
    found = true
    if (block.start !== undefined) shift = (shift ?? 0) + block.lines.length - length
  }
  const changesCount = edit.before.split('\n').length !== edit.after.split('\n').length || !edit.before
  // Lines came or went at a place that we cannot see, so no number can be trusted.
  if (shift === undefined && changesCount) for (const block of blocks) block.start = undefined
  return found ? blocks : [...blocks, { start: undefined, lines: linesOf(edit.after, touch, touch.outcome.step) }]
}

function addTouch(blocks: Block[], touch: Touch): Block[] {
  const { text, call } = touch.outcome
  switch (touch.kind) {
    case 'write':
      return [{ start: 1, lines: linesOf(touch.content.replace(/\r?\n$/, ''), touch) }]
    case 'edit':
      return touch.replacements.reduce((edited, replacement) => addEdit(edited, replacement, touch), blocks)
    case 'read': {
      const read = parseRead(text)
      if (!read) return blocks
      const merged = addRead(blocks, read.start, read.lines, touch)
      if (read.start > 1 || !read.reachesEnd) return merged
      return [{ start: 1, lines: merged.at(-1)!.lines.slice(0, read.lines.length) }]
    }
    case 'print': {
      const { body } = splitClosingLines(text)
      const printsOne = call.name === 'str_replace_editor' || printedFiles(textArg(call.args, 'command') ?? '').length === 1
      return printsOne ? [...blocks, { start: undefined, lines: linesOf(body.replace(/^ *\d+(?:\t| {2})/gm, '').trimEnd(), touch) }] : blocks
    }
    default:
      return blocks
  }
}

const showsAll = (touch: Touch): boolean =>
  touch.kind === 'write' || (touch.kind === 'read' && !isRanged(touch.outcome.call.args) && touch.outcome.text.includes('\n\n(End of file'))

/** The known text of one file, given its touches in order. Numbered blocks come first, in the file's order. */
export function knownText(touches: readonly Touch[]): Block[] {
  let blocks: Block[] = []
  for (const touch of touches.slice(Math.max(0, touches.findLastIndex(showsAll)))) {
    const next = addTouch(blocks, touch).filter(block => block.lines.length)
    const forgotten = new Set(next.filter(block => block.start === undefined).slice(0, -MOST_LOOSE_BLOCKS))
    blocks = next.filter(block => !forgotten.has(block))
  }
  return blocks.toSorted((a, b) => (a.start ?? Number.MAX_VALUE) - (b.start ?? Number.MAX_VALUE))
}
