// The only file that knows a session format. It folds the host's events into a transcript, and spells what we write back.
// It imports nothing from the host, so that the command line can read logs with no DSH beside it.
import { randomUUID } from 'node:crypto'
import { OWN_TOOLS, RETRIEVE_TOOL } from '../engine/calls.ts'
import { PLUGIN_NAME } from '../engine/recall/documents.ts'
import { estimateTokens } from '../engine/tokens.ts'
import { type Content, type NoteRole, type Result, Transcript, type ViewNode } from '../engine/transcript.ts'
import type { Block, Session, SessionEvent, SessionHeader } from './types.ts'

const WRITABLE_FORMATS: ReadonlySet<number> = new Set([0, 3, 4])
/** In code mode our tools are described in the system prompt, where we cannot tell their share exactly. */
const OWN_TOKENS_IN_CODE_MODE = 800

interface RawBlock extends Block {
  readonly id?: string
  readonly name?: string
  readonly arguments?: string
  readonly content?: unknown
  readonly isError?: boolean
}

interface Source {
  readonly kind?: string
  readonly plugin?: string
  readonly form?: string
  readonly name?: string
  readonly callId?: string
  readonly baseline?: boolean
  readonly changes?: readonly { readonly path?: string }[]
}

interface Message {
  readonly id?: string
  readonly content?: unknown
  readonly source?: Source
  readonly isError?: boolean
}

/** The fields that we read, over all event types. */
interface Data extends Message {
  readonly message?: Message
  readonly usage?: { readonly inputTokens?: number; readonly cacheReadTokens?: number; readonly cacheWriteTokens?: number }
  readonly header?: { readonly config?: { provider?: string; model?: string }; readonly system?: string; readonly tools?: readonly { name: string }[] }
  readonly contextWindow?: number
  readonly rootCallId?: string
  readonly commandId?: string
  readonly name?: string
  readonly arguments?: unknown
  readonly args?: string
  readonly kind?: string
  readonly inherited?: boolean
  readonly cwd?: string
}

interface Replacement { readonly start?: number; readonly end?: number; readonly startSeq?: number; readonly endSeq?: number }

const blocksOf = (content: unknown): RawBlock[] =>
  Array.isArray(content) ? content.filter(block => typeof block?.type === 'string') : typeof content === 'string' ? [{ type: 'text', text: content }] : []

const joinText = (blocks: readonly Block[], type: string): string => blocks.map(block => block.type === type ? block.text ?? '' : '').join('')

export function contentOf(content: unknown): Required<Content> {
  const blocks = blocksOf(content)
  return { text: joinText(blocks, 'text'), attachments: blocks.filter(({ type }) => type !== 'text' && type !== 'reasoning' && type !== 'tool-call') }
}

/** The blocks with `text` in place of their text. Undefined where that would move text past an image, or they are no list. */
export function withText(content: unknown, text: string): Block[] | undefined {
  if (!Array.isArray(content)) return undefined
  const blocks = content as Block[], first = blocks.findIndex(block => block?.type === 'text')
  const last = blocks.findLastIndex(block => block?.type === 'text')
  if (first < 0 || blocks.slice(first, last).some(block => block?.type !== 'text')) return undefined
  return blocks.toSpliced(first, last - first + 1, { type: 'text', text })
}

/** Up to format 3 a result's content sits in one wrapper block; from format 4 it sits on the message. */
const wrapperOf = (message: Message): RawBlock | undefined => blocksOf(message.content).find(block => block.type === 'tool-result')

function noteOf(source: Source): [NoteRole, string] {
  const producer = source.plugin ?? source.kind?.replace(/^plugin:/, '') ?? 'context'
  if (producer === 'skill-catalog' || source.baseline) return ['restored', producer]
  if (producer === 'agent-instructions') return ['standing', `Instructions ${source.changes?.map(change => change.path).join(', ')}`]
  if (producer === 'skill-invocation') return ['standing', `Skill ${source.name}`]
  if (producer === 'runtime-context' || producer === '@deepseek-ai/dsh-system-prompt') return ['standing', 'Runtime context']
  if (producer === 'goal' || source.form === 'snapshot' || source.form === 'instructions') return ['standing', producer]
  return [source.form === 'relay' || producer === 'subagent-settled' ? 'report' : 'passing', producer]
}

export class SessionLog {
  readonly transcript: Transcript
  /** On any other format we read what we can and write nothing. */
  readonly isWritable: boolean
  /** How many events have been folded in. */
  count = 0
  private readonly header: SessionHeader
  private readonly nodeAt = new Map<number, ViewNode>()
  private readonly nodeById = new Map<string, ViewNode>()
  private readonly eventOf = new Map<ViewNode, SessionEvent>()
  private readonly runningCommands = new Map<string | undefined, Data>()
  private promptNamesOurTools = false

  constructor(header: SessionHeader) {
    this.header = header
    this.transcript = new Transcript(header.cwd)
    this.isWritable = WRITABLE_FORMATS.has(header.version)
  }

  add(event: SessionEvent): void {
    const { transcript } = this, data = (event.data ?? {}) as Data, seq = event.seq ?? this.count
    this.count = seq + 1
    if (event.ignorable) return
    if (event.surfaceOp) return this.addMessage(event, seq, data)
    switch (event.type) {
      case 'step/start':
        return transcript.beginStep()
      case 'request/header':
        return this.addHeader(data.header ?? {})
      case 'request/context':
        return transcript.setEnvelope({ window: data.contextWindow })
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        return transcript.addNested(data.rootCallId ?? '', data.name ?? '', JSON.stringify(data.arguments ?? {}), contentOf(data.content).text, !!data.isError)
      case 'command/run':
        return void this.runningCommands.set(data.commandId, data)
      case 'command/done': {
        const run = this.runningCommands.get(data.commandId)
        this.runningCommands.delete(data.commandId)
        if (run && data.kind === 'success') transcript.addCommand(run.name ?? '', run.args ?? '')
        return
      }
      case 'working-directory/change':
        transcript.cwd = data.cwd ?? transcript.cwd
        return
      case 'session/end-seed':
        if (data.inherited) transcript.inheritedSteps = transcript.step
    }
  }

  /** The host's number for a node in view. It holds only within this process. */
  hostSeq(node: ViewNode): number {
    return this.eventOf.get(node)!.seq!
  }

  /** The stretch of the view that the host's messages cover. Empty if we know none of them. */
  spanOf(messages: readonly unknown[]): ViewNode[] {
    const nodes = messages.flatMap(message => this.nodeById.get((message as Message).id ?? '') ?? []).filter(node => node.kind !== 'fixture')
    return nodes.length ? this.transcript.span(nodes[0]!, nodes.at(-1)!) : []
  }

  /** Shows the model `text` in place of a result. The original stays in the log. Call it only inside an open turn. */
  rewrite(session: Session, result: Result, text: string, price: (message: unknown) => number): void {
    const event = this.eventOf.get(result)!, seq = event.seq!
    const message = session.deriveEventMessage(event) as Message, wrapper = wrapperOf(message)
    const content = withText((wrapper ?? message).content, text)
    if (!content || !this.isWritable) return
    // No extra keys anywhere: the host's migrations refuse a session that has one.
    session.append('compaction/prune', { shadowedRange: { start: seq, end: seq }, shadowedSeqs: [seq], shadowedTokenCount: price(message) })
    session.append('tool/result', { ...event.data as Data, message: { ...message, content: wrapper ? [{ ...wrapper, content }] : content } }, {
      surfaceOp: this.header.version === 0 ? { op: 'replace', start: seq, end: seq } : { op: 'replace', startSeq: seq, endSeq: seq },
      sourceEventSeqs: [seq],
    })
  }

  /** A message for the agent's inbox, from the user or from this plugin. */
  message(from: 'user' | 'plugin', text: string): object {
    const plugin = this.header.version < 4 ? { kind: 'plugin', plugin: PLUGIN_NAME } : { kind: `plugin:${PLUGIN_NAME}` }
    return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source: from === 'user' ? { kind: 'user' } : plugin }
  }

  private addHeader({ config, system = '', tools: listed }: NonNullable<Data['header']>): void {
    const tools: readonly { name: string }[] = Array.isArray(listed) ? listed : []
    const own = tools.filter(tool => OWN_TOOLS.has(tool.name))
    const inPrompt = this.promptNamesOurTools || system.includes(RETRIEVE_TOOL)
    this.transcript.setEnvelope({
      provider: config?.provider ?? '',
      model: config?.model ?? '',
      tokens: estimateTokens(system) + estimateTokens(JSON.stringify(tools)),
      ownTokens: own.some(tool => tool.name === RETRIEVE_TOOL) ? estimateTokens(JSON.stringify(own)) : inPrompt ? OWN_TOKENS_IN_CODE_MODE : 0,
    })
  }

  private addMessage(event: SessionEvent, seq: number, data: Data): void {
    const message = data.message ?? data
    const node = event.surfaceOp === 'append' ? this.append(event.type, data, message) : this.replace(event, message)
    if (seq < (this.header.seedLength ?? 0)) this.transcript.inheritedSteps = this.transcript.step
    if (!node) return
    if (node.kind === 'fixture') this.promptNamesOurTools ||= node.text.includes(RETRIEVE_TOOL)
    this.nodeAt.set(seq, node)
    this.eventOf.set(node, event)
    if (message.id) this.nodeById.set(message.id, node)
  }

  /** Seqs count the appended events of the first three types, which no migration adds, drops or reorders. */
  private append(type: string, { usage }: Data, message: Message): ViewNode {
    const { transcript } = this, source = message.source ?? {}, content = contentOf(message.content)
    if (type === 'user/message') return source.kind === 'user' ? transcript.addUser(content) : transcript.addNote(content, ...noteOf(source))
    if (type === 'tool/result') {
      const inner = wrapperOf(message) ?? message
      return transcript.addResult(source.callId ?? '', contentOf(inner.content), !!inner.isError)
    }
    if (type !== 'assistant/message') return transcript.addFixture(content.text)
    const blocks = blocksOf(message.content), cached = usage?.cacheReadTokens ?? 0
    return transcript.addReply({
      ...content,
      reasoning: joinText(blocks, 'reasoning'),
      calls: blocks.filter(block => block.type === 'tool-call').map(block => ({ id: block.id ?? '', name: block.name ?? '', rawArgs: block.arguments ?? '' })),
      usage: usage && { input: (usage.inputTokens ?? 0) + (usage.cacheWriteTokens ?? 0) + cached, cached },
    })
  }

  private replace(event: SessionEvent, message: Message): ViewNode | undefined {
    const op = event.surfaceOp as Replacement
    const first = this.nodeAt.get(op.startSeq ?? op.start ?? -1), last = this.nodeAt.get(op.endSeq ?? op.end ?? -1)
    if (!first || !last) return undefined
    const { text } = contentOf((wrapperOf(message) ?? message).content)
    if (event.type === 'tool/result' && first.kind === 'result') {
      this.transcript.show(first, text)
      return first
    }
    const isPrompt = event.type === 'system/message' || event.type === 'developer/message'
    return isPrompt ? this.transcript.addFixture(text, first, last) : this.transcript.addCheckpoint(text, first, last)
  }
}

/** Folds in the events that `log` has not seen. */
export function catchUp(log: SessionLog, session: Session): void {
  while (log.count < session.seq) {
    const event = session.eventAt ? session.eventAt(log.count) : session.events?.[log.count]
    if (!event) return
    log.add(event)
  }
}
