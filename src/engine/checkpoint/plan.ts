// Chooses the span and the size of a checkpoint, for each reason to make one.
import type { CheckpointSettings } from '../settings.ts'
import { estimateTokens } from '../tokens.ts'
import { type Transcript, type ViewNode, isEntry, sumTokens } from '../transcript.ts'
import { FRAME_TOKENS, type Room, compileCheckpoint } from './compile.ts'
import { isWorthBuying } from './timing.ts'
import { P } from './tune.ts'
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

/** Where the tail starts: at the last step, and then at each earlier one that `wants` a tail of that many tokens and steps. */
function tailStart(view: readonly ViewNode[], wants: (tokens: number, steps: number, tokensWithout: number) => boolean): number {
  let start = view.findLastIndex(node => node.kind !== 'result'), kept = sumTokens(view.slice(start))
  for (let index = start - 1, tokens = kept, steps = 1; index > 0 && view[index]!.kind !== 'checkpoint'; index--) {
    tokens += view[index]!.tokens
    if (view[index]!.kind === 'result') continue
    if (view[index]!.kind === 'reply') steps++
    // Results that have not been sent yet stay, even with a note after them.
    const holdsUnsent = steps <= 2 && view[index + 1]!.kind === 'result' && view[start]!.kind !== 'reply'
    if (!holdsUnsent && !wants(tokens, steps, kept)) break
    start = index
    kept = tokens
  }
  return start
}

/** Whole steps until they reach `tokens`, but not a step that would take the tail far past it. */
const retaining = (tokens: number) => (withStep: number, _: number, without: number): boolean => without < tokens && withStep <= 2 * tokens + 2000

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

function compiled(transcript: Transcript, span: readonly ViewNode[], settings: CheckpointSettings, room?: Room): string {
  const tokens = sumTokens(span)
  const limit = Math.min(tokens * 0.9, Math.max(LEAST_LIMIT, room?.limit ?? Infinity))
  return compileCheckpoint(transcript, span, { ...room, limit, aim: Math.min(tokens * (room?.early ? 0.9 : 0.5), room?.aim ?? Infinity) }, settings)
}

const planSpan = (transcript: Transcript, span: readonly ViewNode[], settings: CheckpointSettings, room?: Room): Plan | undefined =>
  span.length ? planned(span, compiled(transcript, span, settings, room)) : undefined

/** The size of the next request: our estimate, raised by as much as it fell short of the provider's last count. */
function contextTokens({ requests, tokens }: Transcript): number {
  const last = requests.at(-1)
  return tokens * Math.max(1, (last?.usage?.input ?? 0) / (last?.tokens || 1))
}

/** Half of the room under the threshold is left for new work. Only the user's texts and the open state may pass it. */
function roomUnder(transcript: Transcript, span: readonly ViewNode[], window: number, threshold: number): Room {
  const kept = contextTokens(transcript) - sumTokens(span)
  return { aim: (threshold - kept) / 2, limit: Math.max(threshold * 0.9, window * (URGENT_SHARE - 0.15)) - kept }
}

/** The text for a span that another engine chose. */
export function compileSpan(transcript: Transcript, span: readonly ViewNode[], settings: CheckpointSettings): string {
  const window = transcript.envelope.window ?? Infinity
  return compiled(transcript, span, settings, roomUnder(transcript, span, window, window / 2))
}

export function planUnderPressure(transcript: Transcript, { window, threshold, retainTokens }: Pressure, settings: CheckpointSettings): Plan | undefined {
  const context = contextTokens(transcript), { view } = transcript
  const urgent = context >= window * URGENT_SHARE
  if (context < threshold || (!urgent && transcript.step - (transcript.checkpoints.at(-1)?.step ?? -Infinity) < PAUSE_STEPS)) return undefined
  const span = view.slice(firstCompactable(view), tailStart(view, retaining(Math.min(retainTokens, threshold / 2))))
  const leastGain = context * (urgent ? LEAST_URGENT_GAIN_SHARE : LEAST_GAIN_SHARE)
  const plan = sumTokens(span) > leastGain ? planSpan(transcript, span, settings, roomUnder(transcript, span, window, threshold)) : undefined
  return plan && plan.removed >= leastGain ? plan : undefined
}

/** The provider refused the request, so the real window is smaller than the context. The last step goes too if it is most of it. */
export function planForOverflow(transcript: Transcript, settings: CheckpointSettings): Plan | undefined {
  const { view } = transcript, first = firstCompactable(view), context = contextTokens(transcript)
  const plan = (end: number): Plan | undefined => {
    const span = view.slice(first, end)
    return planSpan(transcript, span, settings, { aim: sumTokens(span) / 4, limit: sumTokens(span) * 0.6 })
  }
  const keepingLast = plan(tailStart(view, () => false))
  return keepingLast && keepingLast.removed >= context * LEAST_URGENT_GAIN_SHARE ? keepingLast : plan(view.length) ?? keepingLast
}

/** For /compact. The host takes all but the last message, so the rest of the tail is carried inside the checkpoint. */
export function planOnRequest(transcript: Transcript, retainTokens: number, settings: CheckpointSettings): Plan | undefined {
  const { view } = transcript, first = firstCompactable(view)
  const end = view.findLastIndex(node => node.kind !== 'result'), start = Math.min(end, tailStart(view, retaining(retainTokens)))
  if (start <= first) return undefined
  return planned(view.slice(first, end), compileSpan(transcript, view.slice(first, start), settings) + verbatimTail(view.slice(start, end).filter(isEntry)))
}

const sizes = new WeakMap<Transcript, { step: number; tokens: number }>()
export function planByCost(transcript: Transcript, settings: CheckpointSettings): Plan | undefined {
  const { view, requests } = transcript
  const start = view.findIndex(node => node.kind === 'reply' || node.kind === 'checkpoint')
  const end = tailStart(view, (tokens, steps) => steps <= P('tailSteps', 10) && tokens <= P('tailTokens', 3000))
  if (start < 0 || end <= start) return undefined
  const span = view.slice(start, end), spanTokens = sumTokens(span)
  const cachedTail = sumTokens(view.slice(end)) - (transcript.tokens - requests.at(-1)!.tokens)
  const due = (size: number, slack = 1): boolean => isWorthBuying(transcript, { removed: spanTokens - size, resent: (size + cachedTail) / slack }, settings.cacheHitPrice)
  const last = transcript.checkpoints.at(-1), known = sizes.get(transcript)
  const tried = known && known.step > (last?.step ?? 0) ? known : undefined
  if (P('every', 0)) { if (transcript.step % P('every', 0) || !due(Math.min(spanTokens * 0.1, 5000))) return undefined }
  else if (!due(tried ? tried.tokens * (transcript.step - tried.step > P('retry', 15) ? 0.6 : 1) : (last?.tokens ?? spanTokens * 0.25) * P('guess', 1))) return undefined
  const plan = planSpan(transcript, span, settings, { limit: Infinity, aim: Infinity, early: true })
  const tokens = spanTokens - (plan?.removed ?? 0)
  sizes.set(transcript, { step: transcript.step, tokens })
  ;(globalThis as { TRIES?: number }).TRIES! ++
  return due(tokens, P('slack', 1)) ? plan : undefined
}
