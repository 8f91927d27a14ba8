// A session of format 3 or 4, which no installable host writes. It refuses what those hosts refuse, on append or on the next load.
import { isDeepStrictEqual } from 'node:util'

export interface Message {
  id: string
  role: string
  content: Record<string, unknown>[]
  source: { kind: string; callId?: string; [key: string]: unknown }
  [key: string]: unknown
}

export interface Event {
  type: string
  seq: number
  data: Record<string, unknown>
  surfaceOp?: 'append' | Record<string, unknown>
  sourceEventSeqs?: number[]
}

const SURFACE_TYPES = ['system/message', 'developer/message', 'user/message', 'assistant/message', 'tool/result']
const OTHER_TYPES = /^(turn|step)\/(start|end)$|^request\/(header|context)$|^command\/(run|done)$|^compaction\/(start|summary|end|prune)$|^tool\/ptc-dispatch$/
const KINDS_TO_FORMAT_3 = ['user', 'plugin', 'model', 'tool', 'agent-instructions', 'skill-invocation', 'skill-catalog', 'subagent-report']

function refuseUnless(ok: unknown, reason: string): asserts ok {
  if (!ok) throw new Error(`session refused: ${reason}`)
}

const hasOnly = (value: object, ...keys: string[]): boolean => Object.keys(value).every(key => keys.includes(key))

export const messageOf = ({ data }: Event): Message => (data.message ?? data) as Message

export function checkMessage(message: Message, version: number): void {
  refuseUnless(message.id && Array.isArray(message.content) && message.source?.kind, 'a message needs an id, content and a source')
  refuseUnless(hasOnly(message, 'id', 'role', 'content', 'source', ...version >= 4 ? ['toolCallId', 'isError'] : []), 'unknown key on a message')
  refuseUnless(version >= 4 ? message.source.kind !== 'plugin' : KINDS_TO_FORMAT_3.includes(message.source.kind), `source kind ${message.source.kind}`)
  const wrapper = message.content.find(block => block.type === 'tool-result')
  if (message.source.kind === 'tool') {
    const holder = version >= 4 ? message : wrapper
    refuseUnless(message.role === (version >= 4 ? 'tool' : 'user') && holder?.toolCallId === message.source.callId, 'malformed tool result')
  }
  refuseUnless(!wrapper || (version < 4 && message.content.length === 1), 'misplaced tool-result block')
  for (const block of (wrapper?.content ?? message.content) as Message['content']) {
    refuseUnless(block.type !== 'text' || hasOnly(block, 'type', 'text'), 'unknown key on a text block')
  }
}

export class StandInSession {
  readonly header: { version: number; id: string; cwd: string }
  readonly surface = { nodes: [] as number[] }
  private readonly log: Event[] = []
  private inTurn = false

  constructor(version: number, id: string, cwd: string) {
    this.header = { version, id, cwd }
  }

  get seq(): number {
    return this.log.length
  }

  eventAt(seq: number): Event | undefined {
    return this.log[seq]
  }

  deriveEventMessage(event: Event): Message {
    return messageOf(event)
  }

  append(type: string, data: Record<string, unknown>, options: Pick<Event, 'surfaceOp' | 'sourceEventSeqs'> = {}): Event {
    const event: Event = JSON.parse(JSON.stringify({ type, seq: this.seq, data, ...options }))
    refuseUnless(isDeepStrictEqual(event.data, data), 'data is not lossless JSON')
    refuseUnless(SURFACE_TYPES.includes(type) || OTHER_TYPES.test(type), `unknown event type ${type}`)
    refuseUnless(SURFACE_TYPES.includes(type) === (event.surfaceOp !== undefined), 'surfaceOp belongs on messages, and only there')
    if (type === 'turn/start' || type === 'turn/end') this.inTurn = type === 'turn/start'
    if (type === 'compaction/prune') this.checkPrune(data)
    if (event.surfaceOp) checkMessage(messageOf(event), this.header.version)
    if (event.surfaceOp === 'append') this.surface.nodes.push(event.seq)
    else if (event.surfaceOp) this.replace(event, event.surfaceOp)
    this.log.push(event)
    return event
  }

  private between(start: unknown, end: unknown): { at: number; seqs: number[] } {
    const { nodes } = this.surface, at = nodes.lastIndexOf(start as number), last = nodes.lastIndexOf(end as number)
    refuseUnless(at >= 0 && last >= at, 'the range is not on the surface')
    return { at, seqs: nodes.slice(at, last + 1) }
  }

  private checkPrune(data: Record<string, unknown>): void {
    const { start, end } = data.shadowedRange as { start: number; end: number }
    refuseUnless(hasOnly(data, 'shadowedRange', 'shadowedSeqs', 'shadowedTokenCount'), 'unknown key on a prune')
    refuseUnless(isDeepStrictEqual(this.between(start, end).seqs, data.shadowedSeqs), 'a prune must name the current surface')
  }

  private replace(event: Event, op: Record<string, unknown>): void {
    refuseUnless(isDeepStrictEqual(Object.keys(op).toSorted(), ['endSeq', 'op', 'startSeq']), 'invalid replace surfaceOp')
    const { at, seqs } = this.between(op.startSeq, op.endSeq), first = this.log[seqs[0]!]!, cited = new Set(event.sourceEventSeqs)
    refuseUnless(seqs.every(seq => cited.has(seq)), 'a replacement must cite every node that it shadows')
    refuseUnless(event.type !== 'assistant/message', 'an assistant message cannot replace')
    refuseUnless(at > 0 || first.type !== 'system/message' || (event.type === first.type && seqs.length === 1), 'the system head is protected')
    if (event.type === 'tool/result') {
      const blank = (one: Event): unknown => {
        const message = messageOf(one)
        return { ...one.data, message: { ...message, content: this.header.version >= 4 ? null : [{ ...message.content[0], content: null }] } }
      }
      refuseUnless(this.inTurn, 'a result may be rewritten only in an open turn')
      refuseUnless(seqs.length === 1 && isDeepStrictEqual(blank(first), blank(event)), 'a rewrite may change only content')
      refuseUnless(isDeepStrictEqual(this.log.at(-1)!.data.shadowedSeqs, seqs), 'a rewrite must directly follow its prune')
    }
    this.surface.nodes.splice(at, seqs.length, event.seq)
  }
}
