// Chooses the span and the size of a checkpoint, for each reason to make one.
import type { CheckpointSettings } from '../settings.ts'
import { estimateTokens } from '../tokens.ts'
import { type Transcript, type ViewNode, isEntry, sumTokens } from '../transcript.ts'
import { type Draft, FRAME_TOKENS, type Room, draftCheckpoint, isOurs } from './compile.ts'
import { prepareRanking } from './likelihood.ts'
import { type Effect, canAfford, hasPaidFor } from './timing.ts'
import { verbatimTail } from './verbatim.ts'

export interface Plan {
  readonly span: readonly ViewNode[]
  readonly text: string
  /** How much smaller it makes the next request. */
  readonly removed: number
}

export interface Pressure {
  readonly window: number
  readonly threshold: number
  readonly retainTokens: number
}

/** The host wraps our text in a preamble and tags. */
const HOST_FRAME = { tokens: 80, chars: 450 }
/** However tight the window, a checkpoint may have this much for the task and the open state. */
const LEAST_LIMIT = FRAME_TOKENS + 1200
/** Past this share of the window any real gain will do. A preset's own engine would step in at 0.8. */
const URGENT_SHARE = 0.75
/** Below that, a checkpoint waits this many steps after the last, and must free this share of the context. */
const PAUSE_STEPS = 4
const LEAST_GAIN_SHARE = 0.25
const LEAST_URGENT_GAIN_SHARE = 0.05

/** The tail of an early checkpoint: always the least steps, and up to the most while it stays within the tokens. */
const EARLY_TAIL = { leastSteps: 3, mostSteps: 10, tokens: 2500 }
/** A draft's size stands for the next one's for this many steps. After that the next may be as small as this share of it. */
const DRAFT = { freshSteps: 15, leastShare: 0.65 }

interface Tail {
  readonly tokens: number
  readonly steps: number
}

/** Where the tail starts. It always holds the last step, whose results may not have been sent, and grows while `wants` says so. */
function tailStart(view: readonly ViewNode[], wants: (longer: Tail, now: Tail) => boolean): number {
  let start = view.length, tail: Tail = { tokens: 0, steps: 0 }
  for (let index = start - 1, tokens = 0; index >= 0 && view[index]!.kind !== 'checkpoint'; index--) {
    const node = view[index]!
    tokens += node.tokens
    if (node.kind === 'result') continue
    const longer = { tokens, steps: tail.steps + Number(node.kind === 'reply') }
    if (tail.steps && !wants(longer, tail)) break
    start = index
    tail = longer
  }
  return start
}

/** Whole steps until they reach `tokens`, but not a step that would take the tail far past it. */
const retaining = (tokens: number) => (longer: Tail, now: Tail): boolean => now.tokens < tokens && longer.tokens <= 2 * tokens + 2000

/** The host protects a system prompt at the head of the view. */
const firstCompactable = (view: readonly ViewNode[]): number => view[0]?.kind === 'fixture' ? 1 : 0

function charsOf(node: ViewNode): number {
  if (node.kind === 'reply') return node.calls.reduce((sum, call) => sum + call.rawArgs.length, node.text.length + node.reasoning.length)
  return (node.kind === 'result' ? node.shown : node.text).length
}

/** Undefined unless the text is smaller than its span, also in characters, which is how the host counts. */
function planned(span: readonly ViewNode[], text: string): Plan | undefined {
  const removed = sumTokens(span) - estimateTokens(text) - HOST_FRAME.tokens
  return removed > 0 && text.length + HOST_FRAME.chars < span.reduce((sum, node) => sum + charsOf(node), 0) ? { span, text, removed } : undefined
}

/** Whatever the room, a checkpoint is well below its span. */
function draft(transcript: Transcript, span: readonly ViewNode[], room: Room, settings: CheckpointSettings): Draft {
  const tokens = sumTokens(span), limit = Math.min(tokens * 0.9, Math.max(LEAST_LIMIT, room.limit))
  return draftCheckpoint(transcript, span, { ...room, limit, aim: Math.min(room.aim, room.early ? limit : tokens / 2) }, settings)
}

const planSpan = (transcript: Transcript, span: readonly ViewNode[], room: Room, settings: CheckpointSettings): Plan | undefined =>
  span.length ? planned(span, draft(transcript, span, room, settings).finish()) : undefined

/** The size of the next request: our estimate, raised by as much as it fell short of the provider's last count. */
function contextTokens({ requests, tokens }: Transcript): number {
  const last = requests.at(-1)
  return tokens * Math.max(1, (last?.usage?.input ?? 0) / (last?.tokens || 1))
}

/** Half of the room under the threshold is left for new work. */
function roomUnder(transcript: Transcript, span: readonly ViewNode[], window: number, threshold: number): Room {
  const kept = contextTokens(transcript) - sumTokens(span)
  return { aim: (threshold - kept) / 2, limit: Math.max(threshold * 0.9, window * (URGENT_SHARE - 0.15)) - kept }
}

/** The text for a span that another engine chose. */
export function compileSpan(transcript: Transcript, span: readonly ViewNode[], settings: CheckpointSettings): string {
  const window = transcript.envelope.window ?? Infinity
  return draft(transcript, span, roomUnder(transcript, span, window, window / 2), settings).finish()
}

export function planUnderPressure(transcript: Transcript, { window, threshold, retainTokens }: Pressure, settings: CheckpointSettings): Plan | undefined {
  const context = contextTokens(transcript), { view } = transcript
  const urgent = context >= window * URGENT_SHARE
  if (context < threshold || (!urgent && transcript.step - (transcript.checkpoints.at(-1)?.step ?? -Infinity) < PAUSE_STEPS)) return undefined
  const span = view.slice(firstCompactable(view), tailStart(view, retaining(Math.min(retainTokens, threshold / 2))))
  const leastGain = context * (urgent ? LEAST_URGENT_GAIN_SHARE : LEAST_GAIN_SHARE)
  const plan = sumTokens(span) > leastGain ? planSpan(transcript, span, roomUnder(transcript, span, window, threshold), settings) : undefined
  return plan && plan.removed >= leastGain ? plan : undefined
}

/** The provider refused the request, so the real window is smaller than the context. The last step goes too if it is most of it. */
export function planForOverflow(transcript: Transcript, settings: CheckpointSettings): Plan | undefined {
  const { view } = transcript, first = firstCompactable(view), context = contextTokens(transcript)
  const plan = (end: number): Plan | undefined => {
    const span = view.slice(first, end)
    return planSpan(transcript, span, { aim: sumTokens(span) / 4, limit: sumTokens(span) * 0.6, midStep: true }, settings)
  }
  const keepingLast = plan(tailStart(view, () => false))
  return keepingLast && keepingLast.removed >= context * LEAST_URGENT_GAIN_SHARE ? keepingLast : plan(view.length) ?? keepingLast
}

/** For /compact. The host takes all but the last message, so the rest of the tail is carried inside the checkpoint. */
export function planOnRequest(transcript: Transcript, retainTokens: number, settings: CheckpointSettings): Plan | undefined {
  const { view } = transcript, first = firstCompactable(view)
  const end = view.findLastIndex(node => node.kind !== 'result'), start = Math.min(end, tailStart(view, retaining(retainTokens)))
  if (view.slice(first, start).every(node => node.kind === 'checkpoint' && isOurs(node))) return undefined
  return planned(view.slice(first, end), compileSpan(transcript, view.slice(first, start), settings) + verbatimTail(view.slice(start, end).filter(isEntry)))
}

/** The size of the latest draft, so that one is not made at every step. */
const lastDrafts = new WeakMap<Transcript, { readonly step: number; readonly tokens: number }>()

function guessedSize(transcript: Transcript): number {
  const drafted = lastDrafts.get(transcript), made = transcript.checkpoints.at(-1)
  if (!drafted || drafted.step <= (made?.step ?? -1)) return (made?.tokens ?? 0) * DRAFT.leastShare
  return drafted.tokens * (transcript.step - drafted.step <= DRAFT.freshSteps ? 1 : DRAFT.leastShare)
}

/** A checkpoint made to lower the bill. The messages before the first reply stay where they are, and so stay cached. */
export function planByCost(transcript: Transcript, settings: CheckpointSettings): Plan | undefined {
  const { view, requests } = transcript, { leastSteps, mostSteps, tokens: tailTokens } = EARLY_TAIL
  const start = view.findIndex(node => node.kind === 'reply' || node.kind === 'checkpoint')
  const end = tailStart(view, ({ tokens, steps }) => steps <= leastSteps || (steps <= mostSteps && tokens <= tailTokens))
  if (start < 0 || end <= start || !requests.length) return undefined
  const span = view.slice(start, end), spanTokens = sumTokens(span)
  const cachedTail = Math.max(0, sumTokens(view.slice(end)) - (transcript.tokens - requests.at(-1)!.tokens))
  const isDue = (size: number): boolean => {
    const effect: Effect = { removed: spanTokens - size, resent: size + cachedTail }
    return hasPaidFor(transcript, effect, settings.cacheHitPrice) && canAfford(transcript, effect, settings.cacheHitPrice)
  }
  if (settings.workingSetTokens) prepareRanking(transcript)
  if (!isDue(guessedSize(transcript))) return undefined
  const { tokens, finish } = draft(transcript, span, { limit: Infinity, aim: Infinity, early: true }, settings)
  lastDrafts.set(transcript, { step: transcript.step, tokens })
  return isDue(tokens) ? planned(span, finish()) : undefined
}
