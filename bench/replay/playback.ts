// A DSH plugin that answers every tool call from a recording and feeds in the recorded user messages.
// No recorded command is run and no file is touched.
import { randomUUID } from 'node:crypto'
import { GO_ON, loadRecorded } from './recorded.ts'

interface Agent {
  readonly ctx: Context
  followup(message: object): void
}

interface StepDecision {
  readonly kind: string
  readonly messages: readonly object[]
}

interface Events {
  'agent/created'(payload: { agent: Agent }): void
  'agent/pre-step'(payload: unknown, next: () => Promise<StepDecision>): Promise<StepDecision>
  'agent/turn-stopping'(payload: { agent: Agent }): void
  'session/event'(session: unknown, event: { type: string }): void
  'tools/pre-execute'(exec: { agent: Agent }, next: () => unknown): unknown
}

interface Context {
  readonly tools: { get(name: string): { description: string; parameters: object } | undefined; register(tool: object): void }
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): void
}

export const inject = ['tools']

const userMessage = (text: string): object => ({ id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: { kind: 'user' } })

export function apply(ctx: Context, { file }: { file: string }): void {
  const steps = loadRecorded(file)
  const calls = new Map(steps.flatMap(step => step.calls).map(call => [call.id, call]))
  const playingBack = new WeakSet<Agent>()
  let current = 0

  ctx.on('agent/created', ({ agent }) => {
    for (const name of new Set([...calls.values()].map(call => call.name))) {
      const real = ctx.tools.get(name)
      agent.ctx.tools.register({
        name,
        description: real?.description ?? name,
        parameters: real?.parameters ?? { type: 'object', properties: {} },
        output: { schema: { type: 'string' }, render: (_: unknown, text: string) => [{ type: 'text', text }] },
        async execute(_: unknown, { callId }: { callId: string }) {
          const { text, isError } = calls.get(callId)!.result
          if (isError) throw new Error(text)
          return text
        },
      })
    }
    playingBack.add(agent)
  })
  ctx.on('tools/pre-execute', ({ agent }, next) =>
    playingBack.has(agent) ? next() : { kind: 'deny', reason: 'playback tools are not in place' }, { prepend: true })
  ctx.on('session/event', (_, event) => {
    if (event.type === 'assistant/message') current++
  })
  // A turn's first user message opens it; the rest join the step that they preceded.
  ctx.on('agent/turn-stopping', ({ agent }) => {
    const step = steps[current]
    if (step) agent.followup(userMessage(step.user.shift() || GO_ON))
  })
  ctx.on('agent/pre-step', async (_, next) => {
    const decision = await next()
    const waiting = (steps[current]?.user.splice(0) ?? []).slice(current === 0 ? 1 : 0).filter(Boolean)
    return decision.kind === 'enter' ? { ...decision, messages: [...decision.messages, ...waiting.map(userMessage)] } : decision
  })
}
