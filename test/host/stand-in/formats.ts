// What the host itself writes in each session format, and its migration from one to a later one.
import { randomUUID } from 'node:crypto'
import { Session } from '@deepseek-ai/dsh-session'
import { type Event, type Message, StandInSession, messageOf } from './session.ts'

export type AnySession = Omit<StandInSession, 'eventAt'> & { eventAt?: StandInSession['eventAt']; events?: Event[] }

export const text = (value: string): { type: 'text'; text: string } => ({ type: 'text', text: value })

export const message = (role: string, content: Message['content'], source: Message['source']): Message => ({ id: randomUUID(), role, content, source })

/** Format 0 is the installed host's own class. */
export function newSession(version: number, cwd: string): AnySession {
  const id = randomUUID()
  if (version > 0) return new StandInSession(version, id, cwd)
  return Session.create(id as never, undefined, { version, id, cwd, createdAt: 0 } as never) as unknown as AnySession
}

export const eventAt = (session: AnySession, seq: number): Event => (session.eventAt ? session.eventAt(seq) : session.events![seq])!

export const eventsOf = (session: AnySession): Event[] => Array.from({ length: session.seq }, (_, seq) => eventAt(session, seq))

export const replacing = (version: number, seqs: number[]): Pick<Event, 'surfaceOp' | 'sourceEventSeqs'> => ({
  surfaceOp: version === 0 ? { op: 'replace', start: seqs[0], end: seqs.at(-1) } : { op: 'replace', startSeq: seqs[0], endSeq: seqs.at(-1) },
  sourceEventSeqs: seqs,
})

export function resultMessage(version: number, callId: string, content: Message['content'], isError: boolean): Message {
  const source = { kind: 'tool', callId }
  if (version >= 4) return { ...message('tool', content, source), toolCallId: callId, isError }
  return message('user', [{ type: 'tool-result', toolCallId: callId, content, isError }], source)
}

const RENAMED_IN_4: Record<string, string> = { compact: 'compact-checkpoint', '@deepseek-ai/dsh-system-prompt': 'runtime-context' }

export const pluginSource = (version: number, plugin: string): Message['source'] =>
  version < 4 ? { kind: 'plugin', plugin } : { kind: RENAMED_IN_4[plugin] ?? `plugin:${plugin}` }

export const systemMessage = (version: number, prompt: string): Record<string, unknown> => ({
  turn: 1, step: 1, message: message('system', [text(prompt)], version < 4 ? pluginSource(version, '@deepseek-ai/dsh-system-prompt') : { kind: 'system-prompt' }),
})

function migrateMessage(old: Message, version: number): Message {
  const [wrapper] = old.content
  if (wrapper?.type === 'tool-result') {
    return { ...resultMessage(version, old.source.callId!, wrapper.content as Message['content'], wrapper.isError as boolean), id: old.id }
  }
  return old.source.kind === 'plugin' ? { ...old, source: pluginSource(version, old.source.plugin as string) } : old
}

/** From format 0. Chunks go and a system message comes, so the host's numbers change; only its own references are mapped. */
export function migrate(old: AnySession, version: number): AnySession {
  const session = newSession(version, old.header.cwd), moved = new Map<number, number>()
  const move = (seqs: unknown): number[] => (seqs as number[]).map(seq => moved.get(seq)!)
  for (const event of eventsOf(old).filter(({ type }) => type !== 'assistant/chunk')) {
    const { type, data, surfaceOp } = event
    moved.set(event.seq, session.seq)
    if (surfaceOp) {
      const migrated = migrateMessage(messageOf(event), version)
      session.append(type, data.message ? { ...data, message: migrated } : migrated, surfaceOp === 'append' ? { surfaceOp } : replacing(version, move(event.sourceEventSeqs)))
    } else if (type === 'compaction/prune') {
      const shadowedSeqs = move(data.shadowedSeqs)
      session.append(type, { ...data, shadowedSeqs, shadowedRange: { start: shadowedSeqs[0], end: shadowedSeqs.at(-1) } })
    } else session.append(type.replace('code-dispatch', 'ptc-dispatch'), data)
    if (type === 'step/start' && !session.surface.nodes.length) session.append('system/message', systemMessage(version, ''), { surfaceOp: 'append' })
  }
  return session
}
