// A session in our own terms: every original message, and what the model sees of them now.
import { estimateTokens } from './tokens.ts'

/** What a provider adds to each message for its role and framing. */
const MESSAGE_TOKENS = 4

export type Args = Readonly<Record<string, unknown>>

export interface Call {
  readonly id: string
  readonly name: string
  /** The arguments as the model wrote them. */
  readonly rawArgs: string
  readonly args: Args
  /** The message that holds the call. */
  readonly seq: number
  /** Calls that this one made as a program. They are no messages, so they carry this call's seq. */
  readonly nested: Outcome[]
  result?: Result
}

export interface Outcome {
  readonly call: Call
  readonly text: string
  readonly isError: boolean
  readonly seq: number
  readonly step: number
}

interface Message {
  /** The position among the session's original messages, from 1. Unlike the host's numbers it survives upgrades and forks. */
  readonly seq: number
  /** How many replies the model had given, counting this message if it is one. */
  readonly step: number
  readonly text: string
  /** Blocks that are not text, such as images, as the host stored them. */
  readonly attachments: readonly Attachment[]
  /** The size of what the model sees of it. */
  tokens: number
}

export interface Attachment { readonly type: string }

export interface UserMessage extends Message { readonly kind: 'user' }

/**
 * Text that the host or a plugin put in. `restored`: the host sends it again once it is out of view.
 * `standing`: it holds until a later note with the same label. `report`: a subagent's. `passing`: all else.
 */
export type NoteRole = 'restored' | 'standing' | 'report' | 'passing'

export interface Note extends Message {
  readonly kind: 'note'
  readonly role: NoteRole
  readonly label: string
}

export interface Reply extends Message {
  readonly kind: 'reply'
  readonly reasoning: string
  readonly calls: readonly Call[]
}

export interface Result extends Message, Outcome {
  readonly kind: 'result'
  readonly originalTokens: number
  /** What the model sees in place of `text`. */
  shown: string
}

export type Entry = UserMessage | Note | Reply | Result

export interface Checkpoint {
  readonly kind: 'checkpoint'
  readonly ordinal: number
  readonly step: number
  /** The first and last original message that it stands for. */
  readonly from: number
  readonly to: number
  readonly text: string
  readonly tokens: number
  /** The size of what it took out of the view. */
  readonly spanTokens: number
}

/** A message in view that is no part of the dialogue, such as a system prompt. It has no seq. */
export interface Fixture {
  readonly kind: 'fixture'
  readonly text: string
  readonly tokens: number
}

export type ViewNode = Entry | Checkpoint | Fixture

export interface Usage {
  /** All input tokens, cached ones included. */
  readonly input: number
  readonly cached: number
}

export interface Request {
  readonly reply: Reply
  /** Estimates of all that was sent, and of the part of it that repeated the request before. */
  readonly tokens: number
  readonly unchangedTokens: number
  readonly envelope: Envelope
  readonly usage: Usage | undefined
}

/** What a request holds beside its messages. */
export interface Envelope {
  readonly provider: string
  readonly model: string
  readonly tokens: number
  /** The part of `tokens` that describes our tools. */
  readonly ownTokens: number
  /** The model's context window, where the host knows it. */
  readonly window?: number | undefined
}

export interface CommandRun {
  readonly name: string
  readonly input: string
  /** The last message before it. */
  readonly afterSeq: number
}

export interface Content {
  readonly text: string
  readonly attachments?: readonly Attachment[]
}

export interface ReplyContent extends Content {
  readonly reasoning?: string
  readonly calls?: readonly { id: string; name: string; rawArgs: string }[]
  readonly usage?: Usage | undefined
}

const messageTokens = (text: string): number => MESSAGE_TOKENS + estimateTokens(text)

export const sumTokens = (parts: readonly { readonly tokens: number }[]): number => parts.reduce((sum, part) => sum + part.tokens, 0)

export const isEntry = (node: ViewNode): node is Entry => 'seq' in node

function makeCall(id: string, name: string, rawArgs: string, seq: number): Call {
  let args: unknown
  try {
    args = JSON.parse(rawArgs)
  } catch {
    // A model can write arguments that do not parse; the host then answers with an error.
  }
  return { id, name, rawArgs, args: typeof args === 'object' && args !== null ? args as Args : {}, seq, nested: [] }
}

export class Transcript {
  cwd: string
  readonly entries: Entry[] = []
  readonly checkpoints: Checkpoint[] = []
  readonly requests: Request[] = []
  readonly commands: CommandRun[] = []
  /** What the model sees, in order. */
  readonly view: ViewNode[] = []
  envelope: Envelope = { provider: '', model: '', tokens: 0, ownTokens: 0 }
  /** Results after this seq have not been sent yet. */
  sentThrough = 0
  /** Grows whenever something that was sent changes or leaves the view. */
  revision = 0
  /** The steps that a fork took over from its parent. */
  inheritedSteps = 0
  private viewTokens = 0
  private unchangedTokens = 0
  private readonly openCalls = new Map<string, Call>()

  constructor(cwd = '') {
    this.cwd = cwd
  }

  get step(): number {
    return this.requests.length
  }

  /** The estimated size of the next request. */
  get tokens(): number {
    return this.envelope.tokens + this.viewTokens
  }

  entry(seq: number): Entry | undefined {
    return this.entries[seq - 1]
  }

  openCall(id: string): Call | undefined {
    return this.openCalls.get(id)
  }

  beginStep(): void {
    this.sentThrough = this.entries.length
  }

  setEnvelope(change: Partial<Envelope>): void {
    const envelope = { ...this.envelope, ...change }
    if (envelope.tokens !== this.envelope.tokens || envelope.model !== this.envelope.model) this.unchangedTokens = 0
    this.envelope = envelope
  }

  addUser(content: Content): UserMessage {
    return this.add({ kind: 'user', ...this.message(content) })
  }

  addNote(content: Content, role: NoteRole, label: string): Note {
    return this.add({ kind: 'note', role, label, ...this.message(content) })
  }

  addReply(content: ReplyContent): Reply {
    const message = this.message(content), reasoning = content.reasoning ?? ''
    const calls = (content.calls ?? []).map(({ id, name, rawArgs }) => makeCall(id, name, rawArgs, message.seq))
    const tokens = calls.reduce((sum, call) => sum + 2 + estimateTokens(call.name) + estimateTokens(call.rawArgs), message.tokens + estimateTokens(reasoning))
    const reply: Reply = { kind: 'reply', ...message, step: this.step + 1, reasoning, calls, tokens }
    this.requests.push({ reply, tokens: this.tokens, unchangedTokens: this.unchangedTokens, envelope: this.envelope, usage: content.usage })
    this.unchangedTokens = this.tokens
    this.openCalls.clear()
    for (const call of calls) this.openCalls.set(call.id, call)
    return this.add(reply)
  }

  addResult(callId: string, content: Content, isError = false): Result {
    const message = this.message(content)
    const call = this.openCalls.get(callId) ?? makeCall(callId, 'unknown', '{}', message.seq)
    call.result = { kind: 'result', ...message, call, isError, originalTokens: message.tokens, shown: message.text }
    return this.add(call.result)
  }

  addNested(parentId: string, name: string, rawArgs: string, text: string, isError: boolean): void {
    const parent = this.openCalls.get(parentId)
    parent?.nested.push({ call: makeCall('', name, rawArgs, parent.seq), text, isError, seq: parent.seq, step: this.step })
  }

  addCommand(name: string, input: string): void {
    this.commands.push({ name, input, afterSeq: this.entries.length })
  }

  /** Adds a fixture, at the end or in place of the nodes from `first` to `last`. */
  addFixture(text: string, first?: ViewNode, last = first): Fixture {
    const fixture: Fixture = { kind: 'fixture', text, tokens: messageTokens(text) }
    if (first && last) this.splice(this.span(first, last), fixture)
    else this.append(fixture)
    return fixture
  }

  addCheckpoint(text: string, first: ViewNode, last: ViewNode): Checkpoint {
    const span = this.span(first, last)
    const sizes = { tokens: messageTokens(text), spanTokens: sumTokens(span) }
    const checkpoint: Checkpoint = { kind: 'checkpoint', ordinal: this.checkpoints.length + 1, step: this.step, ...seqRange(span), text, ...sizes }
    this.checkpoints.push(checkpoint)
    this.splice(span, checkpoint)
    return checkpoint
  }

  show(result: Result, shown: string): void {
    if (result.seq <= this.sentThrough) this.changeFrom(this.view.indexOf(result))
    const tokens = messageTokens(shown)
    this.viewTokens += tokens - result.tokens
    result.tokens = tokens
    result.shown = shown
  }

  /** The nodes in view from `first` to `last`. */
  span(first: ViewNode, last: ViewNode): ViewNode[] {
    return this.view.slice(this.view.indexOf(first), this.view.indexOf(last) + 1)
  }

  private message({ text, attachments = [] }: Content): Message {
    return { seq: this.entries.length + 1, step: this.step, text, attachments, tokens: messageTokens(text) }
  }

  private add<T extends Entry>(entry: T): T {
    this.entries.push(entry)
    this.append(entry)
    return entry
  }

  private append(node: ViewNode): void {
    this.view.push(node)
    this.viewTokens += node.tokens
  }

  private splice(span: readonly ViewNode[], node: ViewNode): void {
    const start = this.view.indexOf(span[0]!)
    this.changeFrom(start)
    this.view.splice(start, span.length, node)
    this.viewTokens += node.tokens - sumTokens(span)
  }

  private changeFrom(index: number): void {
    this.revision++
    this.unchangedTokens = Math.min(this.unchangedTokens, this.envelope.tokens + sumTokens(this.view.slice(0, index)))
  }
}

/** The first and last original message that a stretch of the view holds or stands for. With none, `to` is below `from`. */
export function seqRange(span: readonly ViewNode[]): { from: number; to: number } {
  const ranges = span.flatMap(node => node.kind === 'fixture' ? [] : node.kind === 'checkpoint' ? [node] : [{ from: node.seq, to: node.seq }])
  return { from: ranges[0]?.from ?? 1, to: ranges.at(-1)?.to ?? 0 }
}

/** The outcomes that an entry brings, in the order in which they happened. */
export const outcomesOf = (entry: Entry): readonly Outcome[] => entry.kind === 'result' ? [...entry.call.nested, entry] : []

/** State derived from the messages. Each message is folded in once, and the state is freed with its transcript. */
export function derived<State>(start: () => State, add: (state: State, entry: Entry, transcript: Transcript) => void): (transcript: Transcript) => State {
  const folds = new WeakMap<Transcript, { state: State; count: number }>()
  return transcript => {
    let fold = folds.get(transcript)
    if (!fold) folds.set(transcript, fold = { state: start(), count: 0 })
    while (fold.count < transcript.entries.length) add(fold.state, transcript.entries[fold.count++]!, transcript)
    return fold.state
  }
}
