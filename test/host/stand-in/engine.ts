// Stands in for the host's compaction engine, with the hooks and checks that all supported versions share.
import { Service } from '@deepseek-ai/cordis'
import type { Context } from '../../../src/host/types.ts'
import { type AnySession, eventAt, message, pluginSource, replacing, text } from './formats.ts'
import { type Message, messageOf } from './session.ts'

interface Agent {
  readonly session: AnySession
  append: AnySession['append']
}

const KEYS = ['thresholdRatio', 'retainRatio', 'retainTokens', 'maxTokens', 'headroomTokens', 'maxOverflowRetries', 'modelPolicies', 'auto']

export const priceOf = (priced: Message): number => Math.ceil(JSON.stringify(priced.content).length / 4)

/** All but a system head and the last step. */
function allButLastStep({ session }: Agent): [number, number] | undefined {
  const { nodes } = session.surface, first = eventAt(session, nodes[0]!).type === 'system/message' ? 1 : 0
  const end = nodes.findLastIndex(seq => eventAt(session, seq).type !== 'tool/result')
  return end > first ? [nodes[first]!, nodes[end - 1]!] : undefined
}

export class BasicCompactionEngine extends Service {
  static Config = { dict: Object.fromEntries(KEYS.map(key => [key, true])), '~standard': { validate: (value: unknown) => ({ value }) } }
  readonly config: object

  constructor(ctx: Context, config: object) {
    super(ctx as never, 'compaction')
    if (Object.keys(config).some(key => !KEYS.includes(key))) throw new Error('unknown config key')
    this.config = config
    ctx.on('agent/pre-step', async ({ agent, signal }, next) => {
      await this.compactIfNeeded(agent as never, 'pressure', signal)
      return next()
    })
    ctx.on('agent/request-error', async ({ agent }, next) =>
      await this.compactIfNeeded(agent as never, 'context-overflow', new AbortController().signal) ? { kind: 'retry' } : next())
  }

  async compactIfNeeded(agent: Agent, trigger: string, _signal: AbortSignal): Promise<object | null> {
    return trigger === 'pressure' ? null : BasicCompactionEngine.prototype.compactNow.call(this, agent)
  }

  async compactNow(agent: Agent): Promise<object | null> {
    const range = allButLastStep(agent)
    return range ? this.compactRegion(...range, agent) : null
  }

  async compactRegion(start: number, end: number, agent: Agent): Promise<object> {
    const { session } = agent, { nodes } = session.surface, { version } = session.header
    const shadowedSeqs = nodes.slice(nodes.indexOf(start), nodes.indexOf(end) + 1), after = nodes[nodes.indexOf(end) + 1]
    if ([start, after].some(seq => seq !== undefined && eventAt(session, seq).type === 'tool/result')) throw new Error('the range splits a call from its result')
    const span = shadowedSeqs.map(seq => messageOf(eventAt(session, seq))), head = version > 0 ? [messageOf(eventAt(session, nodes[0]!))] : []
    const { summary } = await this.summarize({ messages: [...head, ...span] }, agent)
    const checkpoint = message('user', [text('<compacted-summary>'), ...summary, text('</compacted-summary>')], pluginSource(version, 'compact'))
    const shadowedTokenCount = span.reduce((sum, one) => sum + priceOf(one), 0)
    if (priceOf(checkpoint) >= shadowedTokenCount) throw new Error('summary is not smaller than the shadowed content')
    const summarySeq = agent.append('compaction/summary', { summary }).seq
    agent.append('user/message', checkpoint, replacing(version, shadowedSeqs))
    return { shadowedSeqs, shadowedTokenCount, summarySeq }
  }

  /** Newer hosts send the instruction with no id or source. */
  async summarize({ messages }: { messages: unknown[] }, { session }: Agent): Promise<{ summary: Message['content'] }> {
    const options = { purpose: 'compaction', sessionId: session.header.id, messages: [...messages, { role: 'user', content: [text('Summarise.')] }] }
    const model = async function* (): AsyncIterable<object> {
      yield { type: 'block-end', block: text('MODEL SUMMARY') }
    }
    const summary: Message['content'] = []
    const stream = (this.ctx.waterfall as (...args: unknown[]) => AsyncIterable<{ block?: Message['content'][0] }>)('llm/stream', options, model)
    for await (const { block } of stream) if (block) summary.push(block)
    return { summary }
  }
}
