// What the host sends to the model, and questions about a run of such requests.

export interface ChatMessage {
  readonly role: 'system' | 'user' | 'assistant' | 'tool'
  readonly content?: string | null | readonly { readonly type: string; readonly text?: string }[]
  readonly reasoning_content?: string
  readonly tool_calls?: readonly { readonly id: string; readonly function: { readonly name: string; readonly arguments: string } }[]
  readonly tool_call_id?: string
}

export interface ChatBody {
  readonly model: string
  readonly messages: readonly ChatMessage[]
  readonly tools?: readonly { readonly function: { readonly name: string } }[]
}

/** `aux` is the call that titles a session. */
export type RequestKind = 'agent' | 'compaction' | 'aux'

export interface ChatRequest {
  readonly kind: RequestKind
  readonly sessionId: string
  readonly body: ChatBody
}

export interface SeenResult {
  readonly id: string
  readonly tool: string
  readonly args: Readonly<Record<string, unknown>>
  readonly text: string
}

export function textOf({ content }: Partial<ChatMessage>): string {
  return typeof content === 'string' ? content : content?.map(part => part.text ?? '').join('') ?? ''
}

/** Every tool result as the model first saw it, in order. */
export function toolResults(requests: readonly ChatRequest[]): SeenResult[] {
  const calls = new Map<string, { name: string; arguments: string }>(), seen = new Map<string, SeenResult>()
  for (const message of requests.flatMap(({ kind, body }) => kind === 'agent' ? body.messages : [])) {
    for (const call of message.tool_calls ?? []) calls.set(call.id, call.function)
    const id = message.tool_call_id
    if (!id || seen.has(id)) continue
    const call = calls.get(id)
    seen.set(id, { id, tool: call?.name ?? '', args: JSON.parse(call?.arguments ?? '{}'), text: textOf(message) })
  }
  return [...seen.values()]
}

/** Whether each call has exactly one result, and each result a call. */
export function isPaired({ messages }: ChatBody): boolean {
  const asked = messages.flatMap(message => message.tool_calls ?? []).map(call => call.id)
  const answered = messages.filter(message => message.role === 'tool').map(message => message.tool_call_id)
  return asked.toSorted().join() === answered.toSorted().join()
}

/** The request as the bytes that a prompt cache compares. */
export const promptOf = ({ tools = [], messages }: ChatBody): string => [tools, ...messages].map(part => JSON.stringify(part)).join('')
