// The parts of DSH that we use, as structural types: they hold for every supported version, which the host's own types do not.
import type { Args } from '../engine/transcript.ts'
import type { Answer } from './protocol.ts'

export interface Block {
  readonly type: string
  readonly text?: string
}

/** Only session.ts looks inside an event or a message. */
export interface SessionEvent {
  readonly type: string
  readonly seq?: number
  readonly data?: unknown
  readonly surfaceOp?: unknown
  readonly ignorable?: boolean
}

export interface SessionHeader {
  readonly version: number
  readonly id: string
  readonly cwd?: string
  readonly seedLength?: number
}

export interface Session {
  readonly header: SessionHeader
  /** The number of events. */
  readonly seq: number
  readonly events?: readonly SessionEvent[]
  eventAt?(seq: number): SessionEvent | undefined
  deriveEventMessage(event: SessionEvent): unknown
  append(type: string, data: unknown, options?: unknown): SessionEvent
}

export interface Agent {
  readonly status: 'idle' | 'running'
  readonly session: Session
  readonly ctx: Context
  inject(message: unknown): void
  followup(message: unknown): void
}

export interface ToolExecution {
  readonly name: string
  readonly callId: string
  readonly arguments: Args
  readonly agent?: Agent
  /** Set on a call that a program made. */
  readonly parent?: unknown
  readonly signal: AbortSignal
}

export interface ToolResult {
  readonly content: readonly Block[]
  readonly isError: boolean
  readonly value?: unknown
}

export interface ToolDecision {
  readonly kind: string
  readonly content?: readonly Block[]
}

export interface CommandInvocation {
  readonly agent: Agent
  readonly rawInput: string
  readonly signal: AbortSignal
  readonly commandId: string
}

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text: string
  readonly sourceEventSeq?: number
}

export interface Command {
  readonly name: string
  readonly description: string
  readonly input?: { readonly hint: string }
  handler(invocation: CommandInvocation): CommandResult | Promise<CommandResult>
}

export interface FileTarget {
  readonly targetKey: string
  readonly displayPath: string
}

export interface FileInfo {
  readonly type: 'file' | 'directory' | 'other'
  readonly size?: number
}

export interface FileService {
  resolve(path: string, options: { cwd?: string | undefined; signal?: AbortSignal }): Promise<FileTarget>
  stat(target: FileTarget, signal?: AbortSignal): Promise<FileInfo | undefined>
  readText(target: FileTarget, signal?: AbortSignal): Promise<string>
  listDir(target: FileTarget, signal?: AbortSignal): Promise<(FileInfo & { readonly name: string })[]>
}

export interface ModelInfo {
  readonly context?: { readonly contextWindow: number }
  readonly inputModalities?: readonly string[]
}

/** One plugin in the loader's configuration. */
export interface Row {
  readonly disabled: boolean
  readonly options: { readonly name: string; readonly config?: object }
  readonly parent?: { readonly tree: unknown }
}

interface Connection {
  readonly rpc: {
    handle(channel: string, answer: (endpoint: string, payload: unknown) => Promise<Answer>, options: { authority: 'loopback' }): unknown
  }
  /** From DSH 0.1.5, where `rpc.handle` fails for plugins. */
  readonly fetch?: {
    register(route: { path: string; methods: string[]; requestBody: 'buffered'; fetch(request: Request): Promise<Response> }): unknown
  }
}

export interface Services {
  agents: { list(): Agent[] }
  commands: { register(command: Command): () => void }
  connection: Connection
  dshHomePath: (...segments: string[]) => string
  fs: FileService
  llm: { resolveModelInfo(provider: string, model: string, signal?: AbortSignal): Promise<ModelInfo> }
  loader: { entries(): Iterable<Row> }
  sessionQuery: { readSession(id: string): Promise<{ session: SessionHeader; events: readonly SessionEvent[] }> }
  sessions: { get(id: string): Session | undefined }
  settings: { register?(namespace: string, schema: unknown, options: { base: object; validate(value: never): void }): { get(): object } }
  skills: { register(skill: { name: string; description: string; source: string; content: string }): unknown }
  tokenMeter: { estimateMessage(message: unknown): number }
  tools: { register(definition: object): unknown; get(name: string, agent?: Agent): unknown; registered?(name: string, agent?: Agent): unknown }
  workingDirectory: { get(session: Session): string | undefined }
}

export interface StreamOptions {
  readonly purpose?: string
  readonly sessionId?: string
  readonly provider: string
  readonly model: string
  readonly messages: readonly unknown[]
}

interface Events {
  'agent/created'(payload: { agent: Agent }): void
  'agent/pre-step'(payload: { agent: Agent; signal: AbortSignal }, next: () => Promise<unknown>): Promise<unknown>
  'agent/request-error'(payload: { agent: Agent }, next: () => Promise<unknown>): Promise<unknown>
  'fs/edit-intent'(target: FileTarget, actor: ToolExecution | undefined, next: () => unknown): Promise<unknown>
  'fs/write-intent'(target: FileTarget, actor: ToolExecution | undefined, next: () => unknown): Promise<unknown>
  'llm/stream'(options: StreamOptions, next: () => AsyncIterable<unknown>): AsyncIterable<unknown>
  'session/event'(session: Session, event: SessionEvent): void
  'tools/post-execute'(exec: ToolExecution, result: ToolResult, next: () => Promise<ToolDecision>): Promise<ToolDecision>
}

export interface Fiber extends PromiseLike<unknown> {
  dispose(): unknown
}

export interface Context {
  readonly logger: { warn(message: string): void }
  readonly fiber: { readonly entry?: Row }
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown
  inject<Name extends keyof Services>(names: Name[], apply: (ctx: Context & Pick<Services, Name>) => void): Fiber
  plugin(plugin: unknown, config: object): Fiber
  /** A child context that also has these properties. */
  extend(properties: object): Context
  effect(start: () => () => unknown): () => unknown
}
