// Decides what the model sees of one result, before it is first sent.
import { OWN_TOOLS, failureOf, purposeOf, uses } from '../calls.ts'
import { touchesOf } from '../files/touches.ts'
import { isOutOfFocus } from '../focus.ts'
import { InputError } from '../input.ts'
import { languageOf, outline } from '../outline/index.ts'
import type { ResultSettings } from '../settings.ts'
import { estimateTokens } from '../tokens.ts'
import { type Call, type Result, type Transcript, isEntry } from '../transcript.ts'
import { looksLikeLog } from './log/index.ts'
import { type Gap, hidesText, renderPieces } from './markers.ts'
import { fileNotice, noticeIn, resultNotice, stampOf } from './notice.ts'
import { type FileRead, SPARSE_NOTE, aroundGaps, canBeSparse, framed, isRanged, numbered, parseRead } from './read.ts'
import { LEAST_RUN_CHARS, findRepeats, pointedAt } from './repeats.ts'
import { type ToolOutput, route } from './router.ts'
import { printedFiles } from './shell.ts'

/** The largest share of the original that a view may be. One that hides text must also pay for the chance of a retrieval. */
const MOST_KEPT: Readonly<Record<'hiding' | 'whole', number>> = { hiding: 0.85, whole: 0.95 }
const LEAST_OUTLINED_LINES = 150
/** A call made again within this many steps of getting a pointer wants the text itself. */
const ASKED_AGAIN_STEPS = 3

export interface ShrinkOptions {
  readonly settings: ResultSettings
  /** An agent that cannot retrieve gets only rewrites that drop nothing. */
  readonly canRetrieve: boolean
}

/** Retrieved text, text that is already a view of ours, and instructions are never shrunk. */
export function isExempt(call: Pick<Call, 'name' | 'nested'>, text: string, settings: ResultSettings): boolean {
  return settings.skipTools.includes(call.name) || uses(call, OWN_TOOLS) || purposeOf(call) !== undefined || noticeIn(text) !== undefined
}

function ifWorthIt(view: string, original: string, mostKept = MOST_KEPT.hiding): string | undefined {
  if (view.length >= original.length) return undefined
  const clearlySmaller = view.length * 4 < original.length || estimateTokens(view) <= estimateTokens(original) * mostKept
  return clearlySmaller ? view.toWellFormed() : undefined
}

function readView(read: FileRead, { text: original, args }: ToolOutput, gaps: readonly Gap[], settings: ResultSettings): string | undefined {
  const sparse = settings.lineNumbers === 'sparse' && canBeSparse(read.lines, args)
  if (!sparse && !gaps.length) return undefined
  const body = renderPieces(aroundGaps(read.lines, read.start, gaps, (kept, start) => numbered(kept, start, sparse)))
  return framed(read, gaps.length ? `${fileNotice('repeat', original)}\n${body}` : body, sparse ? SPARSE_NOTE : undefined)
}

/** The view of one output on its own, or undefined to leave it as it is. `unlogged` is for an output whose view the log will hold in its place. */
export function shrinkOutput(output: ToolOutput, { settings, canRetrieve }: ShrinkOptions, unlogged?: { oversize: boolean }): string | undefined {
  if (output.tool === 'read') {
    const read = parseRead(output.text)
    return read && readView(read, output, [], settings)
  }
  const oversize = unlogged?.oversize ?? false
  const routed = route(output, { mode: settings.compressionMode, logThreshold: settings.autoCompressThreshold, oversize, lossless: !canRetrieve })
  if (!routed) return undefined
  const body = renderPieces(routed.pieces), mostKept = hidesText(routed.pieces) ? MOST_KEPT.hiding : MOST_KEPT.whole
  const notice = canRetrieve ? `${resultNotice(routed.kind, output.text, routed.pieces, unlogged && stampOf(output.tool, output.args))}\n` : ''
  return ifWorthIt(notice + body, output.text, mostKept)
}

const outputOf = ({ call, text, isError }: Result): ToolOutput => ({ tool: call.name, args: call.args, text, isError })

function isAskedAgain(transcript: Transcript, result: Result): boolean {
  const sameTarget = ({ name, args, rawArgs }: Call): string => `${name} ${args.file_path ?? args.command ?? rawArgs}`
  for (let seq = result.seq - 1; seq > 0 && transcript.entry(seq)!.step >= result.step - ASKED_AGAIN_STEPS; seq--) {
    const earlier = transcript.entry(seq)!
    if (earlier.kind === 'result' && sameTarget(earlier.call) === sameTarget(result.call) && pointedAt(earlier).length) return true
  }
  return false
}

async function outlineView(read: FileRead, original: string, settings: ResultSettings): Promise<string | undefined> {
  if (read.lines.length < LEAST_OUTLINED_LINES || !languageOf(read.path)) return undefined
  try {
    const { skeleton } = await outline(read.lines.join('\n'), { filePath: read.path, maxDepth: settings.astSkeletonMaxDepth })
    return ifWorthIt(framed(read, `${fileNotice('outline', original)}\n${skeleton}`), original)
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

async function shrinkRead(transcript: Transcript, result: Result, { settings }: ShrinkOptions): Promise<string | undefined> {
  const output = outputOf(result), read = parseRead(result.text)
  if (!read) return undefined
  const earlier = touchesOf(transcript, read.path).filter(touch => touch.outcome.seq < result.seq)
  const lastRead = earlier.findLastIndex(touch => touch.kind === 'read')
  if (lastRead < 0 && isOutOfFocus(transcript, read.path)) {
    const outlined = await outlineView(read, result.text, settings)
    if (outlined) return outlined
  }
  const lastShown = earlier[lastRead]?.outcome.call.result?.shown ?? ''
  const wantsText = earlier.slice(lastRead + 1).some(touch => touch.kind === 'failed change') || noticeIn(lastShown)?.kind === 'outline'
    || isAskedAgain(transcript, result)
  const plain = readView(read, output, [], settings)
  const gaps = wantsText || result.text.length < 2 * LEAST_RUN_CHARS ? [] : findRepeats(transcript, result, read.lines, read.start)
  return (gaps.length ? ifWorthIt(readView(read, output, gaps, settings)!, plain ?? result.text) : undefined) ?? plain
}

function repeatView(transcript: Transcript, result: Result): string | undefined {
  const { text, call } = result
  const command = typeof call.args.command === 'string' ? call.args.command : ''
  if (text.length < 2 * LEAST_RUN_CHARS || failureOf(result) || isAskedAgain(transcript, result)) return undefined
  // A file printed by the shell was asked for as it is, and a failure is shown each time that it happens.
  if (printedFiles(command).length || looksLikeLog(text, command)) return undefined
  const lines = text.split('\n'), gaps = findRepeats(transcript, result, lines, 1)
  if (!gaps.length) return undefined
  const pieces = aroundGaps(lines, 1, gaps, kept => kept.join('\n'))
  return ifWorthIt(`${resultNotice('repeat', text, pieces)}\n${renderPieces(pieces)}`, text)
}

/** The view of a result in its session, or undefined to leave it as it is. */
export async function shrinkResult(transcript: Transcript, result: Result, options: ShrinkOptions): Promise<string | undefined> {
  if (isExempt(result.call, result.text, options.settings)) return undefined
  const isRead = result.call.name === 'read'
  if (!options.canRetrieve || (isRead && isRanged(result.call.args))) return shrinkOutput(outputOf(result), options)
  if (isRead) return shrinkRead(transcript, result, options)
  const alone = shrinkOutput(outputOf(result), options), repeated = repeatView(transcript, result)
  return alone && repeated && alone.length < repeated.length ? alone : repeated ?? alone
}

/** New views for the results whose pointers lead to a message that has left the view. */
export function restoreRepeats(transcript: Transcript, options: ShrinkOptions): { result: Result; view: string }[] {
  const entries = transcript.view.filter(isEntry), inView = new Set(entries.map(entry => entry.seq))
  return entries.flatMap(result => result.kind === 'result' && pointedAt(result).some(seq => !inView.has(seq))
    ? [{ result, view: shrinkOutput(outputOf(result), options) ?? result.text }]
    : [])
}
