// A scripted DeepSeek-compatible chat server on 127.0.0.1.
import { once } from 'node:events'
import { type IncomingMessage, type ServerResponse, createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { type ChatBody, type ChatMessage, type ChatRequest, type RequestKind, promptOf, textOf } from './requests.ts'

export interface ScriptedCall {
  readonly tool: string
  /** `{{match:REGEX}}` in a string becomes the newest match in the request (group 1 if any), such as a locator. */
  readonly args?: unknown
  readonly id?: string
}

export interface Reply extends Partial<ScriptedCall> {
  readonly calls?: readonly ScriptedCall[]
  readonly text?: string
  readonly reasoning?: string
  readonly completionTokens?: number
  /** Refuses the request as too long for the model. */
  readonly overflow?: boolean
}

export type Step = Reply | ((body: ChatBody) => Reply | Promise<Reply>)

export interface Usage {
  readonly prompt_tokens: number
  readonly completion_tokens: number
  readonly prompt_cache_hit_tokens?: number
  readonly prompt_cache_miss_tokens?: number
}

export type Meter = (kind: RequestKind, body: ChatBody, sessionId: string) => Usage

export interface Mock {
  readonly url: string
  /** Each agent request, a subagent's too, takes the next step. With none left the reply is "done". */
  readonly steps: Step[]
  /** Empty when a meter was given, since a long replay would not fit in memory. */
  readonly requests: ChatRequest[]
  readonly errors: string[]
  close(): Promise<void>
}

const OVERFLOW = "This model's maximum context length is 1000 tokens. Please reduce the length of the messages."
const FIXED_REPLIES = { compaction: { text: 'MOCK LLM SUMMARY' }, aux: { text: 'Mock title' } }

function newestMatch(source: string, messages: readonly ChatMessage[]): string {
  for (const message of messages.toReversed()) {
    const hit = new RegExp(source).exec(textOf(message))
    if (hit) return hit[1] ?? hit[0]
  }
  throw new Error(`nothing in the request matches /${source}/`)
}

function argumentsOf({ args = {} }: ScriptedCall, { messages }: ChatBody): string {
  return JSON.stringify(args, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(/\{\{match:(.+?)\}\}(?!\})/g, (_, source: string) => newestMatch(source, messages)) : value)
}

/** Four characters a token; a cache hit is the prefix shared with the session's last request. */
function roughMeter(): Meter {
  const lastPrompts = new Map<string, string>()
  return (kind, body, sessionId) => {
    const prompt = promptOf(body), last = lastPrompts.get(sessionId) ?? ''
    let shared = 0
    while (shared < last.length && prompt[shared] === last[shared]) shared++
    if (kind === 'agent') lastPrompts.set(sessionId, prompt)
    const total = Math.ceil(prompt.length / 4), hit = Math.floor(shared / 4)
    return { prompt_tokens: total, completion_tokens: 8, prompt_cache_hit_tokens: hit, prompt_cache_miss_tokens: total - hit }
  }
}

function refuse(response: ServerResponse, message: string): void {
  response.writeHead(400, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ error: { message, type: 'invalid_request_error' } }))
}

export async function startMock(meter?: Meter): Promise<Mock> {
  const steps: Step[] = [], requests: ChatRequest[] = [], errors: string[] = [], measure = meter ?? roughMeter()
  let callCount = 0

  function stream(response: ServerResponse, body: ChatBody, reply: Reply, usage: Usage): void {
    const calls = (reply.calls ?? (reply.tool ? [{ ...reply, tool: reply.tool }] : [])).map((call, index) => ({
      index, id: call.id ?? `call_${++callCount}`, type: 'function', function: { name: call.tool, arguments: argumentsOf(call, body) },
    }))
    const send = (delta: object, finish_reason: string | null = null, extra = {}): void =>
      void response.write(`data: ${JSON.stringify({ id: 'mock', model: body.model, choices: [{ index: 0, delta, finish_reason }], ...extra })}\n\n`)
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    if (reply.reasoning) send({ reasoning_content: reply.reasoning })
    for (const piece of reply.text?.match(/[\s\S]{1,200}/gu) ?? []) send({ content: piece })
    if (calls.length) send({ tool_calls: calls })
    send({}, calls.length ? 'tool_calls' : 'stop', { usage: { ...usage, completion_tokens: reply.completionTokens ?? usage.completion_tokens } })
    response.end('data: [DONE]\n\n')
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!request.url?.endsWith('/chat/completions')) throw new Error(`unexpected request ${request.method} ${request.url}`)
    const body = await json(request) as ChatBody
    const kind = request.headers['x-deepseek-harness-compact'] ? 'compaction' : body.tools?.length ? 'agent' : 'aux'
    const sessionId = String(request.headers['x-deepseek-harness-session-id'])
    const usage = measure(kind, body, sessionId)
    if (!meter) requests.push({ kind, sessionId, body })
    const step = kind === 'agent' ? steps.shift() ?? { text: 'done' } : FIXED_REPLIES[kind]
    const reply: Reply = typeof step === 'function' ? await step(body) : step
    if (reply.overflow) refuse(response, OVERFLOW)
    else stream(response, body, reply, usage)
  }

  const server = createServer((request, response) => answer(request, response).catch((error: Error) => {
    // A host that is stopped in the middle of a request is no fault of the script.
    if (!request.readableAborted) errors.push(error.message)
    refuse(response, `mock: ${error.message}`)
  }))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, steps, requests, errors,
    async close() {
      server.close().closeAllConnections()
      await once(server, 'close')
    },
  }
}
