// Puts compiled checkpoints in place of summaries. The host's engine keeps the transaction, the events and the errors.
import { RECALL_TOOL } from '../engine/calls.ts'
import { type Plan, compileSpan, planByCost, planForOverflow, planOnRequest, planUnderPressure } from '../engine/checkpoint/plan.ts'
import { PLUGIN_NAME } from '../engine/recall/documents.ts'
import { type Transcript, sumTokens } from '../engine/transcript.ts'
import { offerCompact } from './commands/compact.ts'
import { DEFAULT_RETAIN_RATIO, type Settings, pressureFor } from './config.ts'
import type { Plugin } from './plugin.ts'
import { listenFirst } from './listen-first.ts'
import { type Compacted, type EngineClass, type Summary, loadStockEngine } from './stock-engine.ts'
import type { Agent, Context, Session } from './types.ts'

type Host = Plugin<Settings>
type Planner = (transcript: Transcript) => Plan | undefined | Promise<Plan | undefined>

/** Newer hosts keep this much of the window free for a summary, and refuse a model that has less. We need none, and they refuse 0. */
const HEADROOM_TOKENS = 1

function settingsFor(plugin: Host, { envelope }: Transcript): Settings {
  const settings = plugin.settings()
  return { ...settings, ...pressureFor(settings, envelope.provider, envelope.model) }
}

async function planStep(plugin: Host, agent: Agent, transcript: Transcript, signal: AbortSignal): Promise<Plan | undefined> {
  const settings = settingsFor(plugin, transcript), { provider, model } = transcript.envelope
  if (!model) return undefined
  const window = (await plugin.ctx.get('llm')?.resolveModelInfo(provider, model, signal))?.context?.contextWindow ?? Infinity
  const threshold = window * settings.thresholdRatio
  const retainTokens = settings.retainTokens ?? window * (settings.retainRatio ?? DEFAULT_RETAIN_RATIO)
  const forced = planUnderPressure(transcript, { window, threshold, retainTokens }, settings)
  // Only need justifies taking text from an agent that cannot get it back.
  if (forced || settings.checkpointTiming !== 'cost' || !plugin.canCall(agent, RECALL_TOOL)) return forced
  return planByCost(transcript, settings)
}

function planForCommand(plugin: Host, transcript: Transcript): Plan | undefined {
  const settings = settingsFor(plugin, transcript)
  const retainTokens = settings.manualRetainTokens ?? sumTokens(transcript.view) * (settings.manualRetainRatio ?? DEFAULT_RETAIN_RATIO)
  return planOnRequest(transcript, retainTokens, settings)
}

/** Undefined where the host must decide: on a session format that we do not know, or after a fault of ours. */
function decide(plugin: Host, session: Session, plan: Planner): Promise<{ plan?: Plan } | undefined> {
  return plugin.attempt('planning a checkpoint', async () => {
    const { transcript, isWritable } = plugin.log(session)
    return isWritable ? { plan: await plan(transcript) } : undefined
  })
}

/** The checkpoint for a span that the host chose. Undefined if we cannot tell which messages it holds. */
function compileMessages(plugin: Host, session: Session, messages: readonly unknown[]): string | undefined {
  const log = plugin.log(session), span = log.spanOf(messages)
  return span.length ? compileSpan(log.transcript, span, settingsFor(plugin, log.transcript)) : undefined
}

function engineOn(Stock: EngineClass, plugin: Host, listeningFirst: (ctx: Context) => Context): EngineClass {
  /** Compiled before the host opens its transaction, so that a checkpoint that is no gain leaves no trace. */
  const prepared = new WeakMap<Session, Plan>()
  const carryOut = async (session: Session, plan: Plan, commit: () => Promise<Compacted | null>): Promise<Compacted | null> => {
    prepared.set(session, plan)
    try {
      return await commit()
    } finally {
      if (prepared.get(session) === plan) prepared.delete(session)
    }
  }

  return class WinnowEngine extends Stock {
    constructor(ctx: Context, config: object) {
      super(listeningFirst(ctx), config)
      // The base class keeps its first config, and reads only the retry limits from it once we decide when to compact.
      const first = (this as { config?: object }).config
      Object.defineProperty(this, 'config', {
        get: () => ({ ...first, maxOverflowRetries: plugin.settings().maxOverflowRetries, modelPolicies: plugin.settings().modelPolicies }),
      })
      offerCompact(plugin, ctx, this)
    }

    // The inherited method would first run the host's pruner, which cuts results that the model has not yet seen.
    override async compactIfNeeded(agent: Agent, trigger: 'pressure' | 'context-overflow', signal: AbortSignal): Promise<Compacted | null> {
      if (!plugin.settings().auto) return null
      const decision = await decide(plugin, agent.session, transcript =>
        trigger === 'pressure' ? planStep(plugin, agent, transcript, signal) : planForOverflow(transcript, settingsFor(plugin, transcript)))
      if (!decision) return super.compactIfNeeded(agent, trigger, signal)
      const { plan } = decision, log = plugin.log(agent.session)
      if (!plan || signal.aborted) return null
      return carryOut(agent.session, plan, () => this.compactRegion(log.hostSeq(plan.span[0]!), log.hostSeq(plan.span.at(-1)!), agent, signal))
    }

    override async compactNow(agent: Agent, signal: AbortSignal, commandId?: string): Promise<Compacted | null> {
      const commit = (): Promise<Compacted | null> => super.compactNow(agent, signal, commandId)
      const decision = agent.status === 'running' ? undefined : await decide(plugin, agent.session, transcript => planForCommand(plugin, transcript))
      if (!decision) return commit()
      return decision.plan ? carryOut(agent.session, decision.plan, commit) : null
    }

    override async summarize(input: { messages: readonly unknown[] }, agent: Agent, signal?: AbortSignal): Promise<Summary> {
      const text = await plugin.attempt('compiling a checkpoint', () => {
        const log = plugin.log(agent.session), plan = prepared.get(agent.session)
        const isPlanned = plan && plan.span.findLast(node => node.kind !== 'fixture') === log.spanOf(input.messages).at(-1)
        return isPlanned ? plan.text : log.isWritable ? compileMessages(plugin, agent.session, input.messages) : undefined
      })
      return text ? { summary: [{ type: 'text', text }], provider: PLUGIN_NAME, model: 'none' } : super.summarize(input, agent, signal)
    }
  }
}

/** The settings that the base class knows, as it wants them. */
export function stockConfig(Stock: EngineClass, settings: object): object {
  const known = Stock.Config?.dict ?? {}
  return Object.fromEntries(Object.entries(settings).filter(([key, value]) => key in known && value !== undefined))
}

export async function mountEngine(plugin: Host): Promise<void> {
  // After a reload the presets' engines are older than ours, and would otherwise prune and compact before it is asked.
  const listeningFirst = listenFirst(plugin.ctx), Stock = await loadStockEngine()
  const { thresholdRatio, retainRatio, retainTokens, maxTokens } = plugin.settings()
  const retain = retainTokens === undefined ? { retainRatio: retainRatio ?? Math.min(DEFAULT_RETAIN_RATIO, thresholdRatio / 2) } : { retainTokens }
  const config = stockConfig(Stock, { thresholdRatio, ...retain, maxTokens, headroomTokens: HEADROOM_TOKENS, auto: true })
  await plugin.ctx.plugin(engineOn(Stock, plugin, listeningFirst), config)
}

/** The presets' own engines stay mounted. If one of them asks for a summary, it gets a checkpoint and no model is called. */
export function answerSummariser(plugin: Host): void {
  async function* answer(session: Session, messages: readonly unknown[], next: () => AsyncIterable<unknown>): AsyncIterable<unknown> {
    const text = await plugin.attempt('compiling a checkpoint', () => compileMessages(plugin, session, messages))
    if (text === undefined) return yield* next()
    yield { type: 'block-start', index: 0, blockType: 'text' }
    yield { type: 'text-delta', index: 0, text }
    yield { type: 'block-end', index: 0, block: { type: 'text', text } }
    yield { type: 'finish', reason: { kind: 'stop' } }
  }
  plugin.ctx.on('llm/stream', (options, next) => {
    const session = options.purpose === 'compaction' ? plugin.ctx.get('sessions')?.get(options.sessionId ?? '') : undefined
    return session ? answer(session, options.messages, next) : next()
  })
}
