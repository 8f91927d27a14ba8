// The host's agent loop, in this process: it writes the same events and calls the same hooks, with a script in place of a model.
import type { Args } from '../../../src/engine/transcript.ts'
import type { Command, CommandResult, Context } from '../../../src/host/types.ts'
import { type AnySession, eventAt, message, resultMessage, systemMessage, text } from './formats.ts'
import { type Message, checkMessage, messageOf } from './session.ts'

/** A call with no `result` runs the registered tool of that name. */
export interface ScriptedCall {
  readonly tool: string
  readonly args: Args
  readonly result?: string | Message['content']
}

export interface Step {
  readonly text?: string
  readonly calls?: readonly ScriptedCall[]
  /** The provider refuses the first request of this step as too long. */
  readonly overflow?: boolean
}

export interface Tool {
  readonly name: string
  execute(args: Args, exec: object): Promise<unknown>
  readonly output: { render(args: Args, value: unknown): Message['content'] }
}

export interface Registry {
  readonly ctx: Context & { waterfall<T>(...args: unknown[]): Promise<T>; emit(...args: unknown[]): void }
  readonly tools: Map<string, Tool>
  readonly commands: Map<string, Command>
}

const APPEND = { surfaceOp: 'append' } as const
const signal = new AbortController().signal

export function textOf({ content }: Pick<Message, 'content'>): string {
  return content.map(block => block.type === 'tool-result' ? textOf(block as Message) : block.text ?? block.arguments ?? '').join('')
}

export class StandInAgent {
  readonly session: AnySession
  readonly ctx: Context
  status: 'idle' | 'running' = 'idle'
  /** Told of each request's messages, and of the milliseconds that the hooks took for it. */
  onRequest?: (hookMs: number) => void
  private readonly registry: Registry
  private readonly inbox: Message[] = []
  private hookMs = 0

  constructor(registry: Registry, session: AnySession) {
    this.registry = registry
    this.session = session
    this.ctx = registry.ctx
  }

  /** What the model would be sent now. */
  get messages(): Message[] {
    return this.session.surface.nodes.map(seq => messageOf(eventAt(this.session, seq)))
  }

  get shown(): string {
    return this.messages.map(textOf).join('\n')
  }

  append: AnySession['append'] = (...args) => {
    const event = this.session.append(...args), started = performance.now()
    this.registry.ctx.emit('session/event', this.session, event)
    this.hookMs += performance.now() - started
    return event
  }

  inject(queued: Message): void {
    checkMessage(queued, this.session.header.version)
    this.inbox.push(queued)
  }

  followup(queued: Message): void {
    this.inject(queued)
  }

  /** Runs the steps, then one that closes the turn. */
  async turn(said: string, steps: Iterable<Step> = []): Promise<void> {
    this.status = 'running'
    this.append('turn/start', { turn: 1 })
    this.inbox.push(message('user', [text(said)], { kind: 'user' }))
    for (const step of steps) await this.step(step)
    await this.step({ text: 'done' })
    this.append('turn/end', { turn: 1, reason: { kind: 'completed' } })
    this.status = 'idle'
  }

  /** Makes one call in a turn of its own, and returns what the model saw of its result. */
  async call(tool: string, args: Args, result?: ScriptedCall['result']): Promise<string> {
    await this.turn('Go on.', [{ calls: [{ tool, args, result }] }])
    return textOf(this.messages.at(-2)!)
  }

  async command(name: string, rawInput = ''): Promise<CommandResult> {
    const commandId = `command-${this.session.seq}`
    this.append('command/run', { commandId, name, args: rawInput, source: { kind: 'user' } })
    const result = await this.registry.commands.get(name)!.handler({ agent: this as never, rawInput, signal, commandId })
    this.append('command/done', { commandId, kind: result.kind })
    return result
  }

  private async hook<T>(...args: unknown[]): Promise<T> {
    const started = performance.now(), answer = await this.registry.ctx.waterfall<T>(...args)
    this.hookMs += performance.now() - started
    return answer
  }

  private async step({ text: said, calls = [], overflow }: Step): Promise<void> {
    const { version } = this.session.header, place = { turn: 1, step: 1 }
    await this.hook('agent/pre-step', { agent: this, signal }, async () => ({ kind: 'enter' }))
    this.append('step/start', place)
    if (!this.session.surface.nodes.length) {
      if (version > 0) this.append('system/message', systemMessage(version, 'You are a coding agent.'), APPEND)
      const tools = [...this.registry.tools.keys()].map(name => ({ name }))
      this.append('request/header', { header: { config: { provider: 'stand-in', model: 'script' }, tools }, reason: 'initial' })
    }
    for (const queued of this.inbox.splice(0)) this.append('user/message', queued, APPEND)
    if (overflow && !await this.hook('agent/request-error', { agent: this }, async () => undefined)) throw new Error('the context is too long')
    this.onRequest?.(this.hookMs)
    this.hookMs = 0
    if (version === 0) this.append('assistant/chunk', { ...place, chunk: { type: 'text-delta', index: 0, text: said ?? '' } })
    const ids = calls.map((_, index) => `call-${this.session.seq}-${index}`)
    const blocks = calls.map(({ tool, args }, index) => ({ type: 'tool-call', id: ids[index], name: tool, arguments: JSON.stringify(args) }))
    const reply = message('assistant', [...said ? [text(said)] : [], ...blocks], { kind: 'model', provider: 'stand-in', model: 'script' })
    this.append('assistant/message', { ...place, message: reply }, APPEND)
    for (const [index, call] of calls.entries()) this.append('tool/result', { ...place, message: await this.run(call, ids[index]!) }, APPEND)
    this.append('step/end', place)
  }

  private async run({ tool, args, result }: ScriptedCall, callId: string): Promise<Message> {
    const exec = { name: tool, arguments: args, callId, agent: this, signal }, registered = this.registry.tools.get(tool)!
    const outcome = result === undefined
      ? await registered.execute(args, exec).then(
        value => ({ content: registered.output.render(args, value), isError: false }),
        (error: Error) => ({ content: [text(`Error: ${error.message}`)], isError: true }))
      : { content: typeof result === 'string' ? [text(result)] : result, isError: typeof result === 'string' && result.startsWith('Error: ') }
    const decision = await this.hook<{ content?: Message['content'] }>('tools/post-execute', exec, outcome, async () => ({ kind: 'accept' }))
    return resultMessage(this.session.header.version, callId, decision.content ?? outcome.content, outcome.isError)
  }
}
