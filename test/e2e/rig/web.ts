// Talks to a running `dsh web` as its own page does.
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Mock, Step } from './mock.ts'
import type { Running } from './process.ts'
import type { LogRow } from './session-file.ts'

export interface TurnEnd {
  /** `completed` for a turn that ran to its end. */
  readonly kind: string
}

export interface CommandResult {
  readonly kind: 'success' | 'error'
  readonly text?: string
}

export interface Web extends Running {
  readonly url: string
  rpc<Value = unknown>(method: string, payload?: object): Promise<Value>
  /** Asks `probe` until it gives a value. Throws if the host ends or the rig's time is up. */
  until<Value>(what: string, probe: () => Value | undefined | Promise<Value | undefined>): Promise<Value>
  /** Creates a session in the rig's workspace, and gives its id. */
  session(agentPreset?: string): Promise<string>
  fork(sessionId: string): Promise<string>
  /** The latest page of the session's events. */
  history(sessionId: string): Promise<LogRow[]>
  /** Runs `begin`, and waits for the end of the turn that it starts. */
  turn(sessionId: string, begin: () => Promise<unknown>): Promise<TurnEnd>
  /** Sends a message, to which the model answers with `steps`. */
  send(sessionId: string, text: string, steps?: readonly Step[]): Promise<unknown>
  /** One whole turn, in which the model takes `steps`. */
  prompt(sessionId: string, text: string, steps?: readonly Step[]): Promise<TurnEnd>
  /** Undefined if there is no such command. */
  command(sessionId: string, line: string): Promise<CommandResult | undefined>
}

const POLL_MS = 50

export async function connect(host: Running, mock: Mock, workspace: string, timeoutMs: number): Promise<Web> {
  async function until<Value>(what: string, probe: () => Value | undefined | Promise<Value | undefined>): Promise<Value> {
    for (const end = Date.now() + timeoutMs; Date.now() < end && host.out.code === undefined; await sleep(POLL_MS)) {
      const value = await probe()
      if (value !== undefined) return value
    }
    throw new Error(`gave up waiting for ${what}\n${host.out.stdout}${host.out.stderr}`)
  }
  const url = await until('dsh web', () => /http:\/\/127\.0\.0\.1:\d+/.exec(host.out.stdout)?.[0])

  async function rpc<Value>(method: string, payload: object = {}): Promise<Value> {
    const response = await fetch(`${url}/api/${method}`, {
      method: 'POST', headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
    const { result } = await response.json() as { result: { ok: boolean; value: Value; error?: unknown } }
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }
  const history: Web['history'] = async sessionId =>
    (await rpc<{ events: { event: LogRow }[] }>('session.history', { sessionId })).events.map(({ event }) => event)
  const lastTurnEnd = async (sessionId: string): Promise<LogRow | undefined> => (await history(sessionId)).findLast(({ type }) => type === 'turn/end')
  const turn: Web['turn'] = async (sessionId, begin) => {
    const before = (await lastTurnEnd(sessionId))?.seq
    await begin()
    return until('the turn to end', async () => {
      const end = await lastTurnEnd(sessionId)
      return end && end.seq !== before ? end.data?.reason as TurnEnd : undefined
    })
  }
  const send: Web['send'] = (sessionId, text, steps = []) => {
    mock.steps.push(...steps)
    return rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
  }

  return {
    ...host, url, rpc, until, history, turn, send,
    async session(agentPreset) {
      const { workspaceId } = (await rpc<{ workspace: { workspaceId: string } }>('workspace.create', { path: workspace })).workspace
      return (await rpc<{ sessionId: string }>('session.create', { workspaceId, agentPreset })).sessionId
    },
    fork: async sessionId => (await rpc<{ sessionId: string }>('session.fork', { sessionId })).sessionId,
    prompt: (sessionId, text, steps) => turn(sessionId, () => send(sessionId, text, steps)),
    command: async (sessionId, line) =>
      (await rpc<{ result?: CommandResult } | undefined>('commands/execute', { args: { agentId: sessionId, line, images: [] } }))?.result,
  }
}
