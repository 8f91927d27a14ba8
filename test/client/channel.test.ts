// The client's questions and the host half's answers, over stand-ins for both kinds of connection.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { askThrough } from '../../src/client/ask.ts'
import type { Rpc } from '../../src/client/host.ts'
import type { Connection } from '../../src/host/channel.ts'
import { Config, liveSettings } from '../../src/host/config.ts'
import { Plugin } from '../../src/host/plugin.ts'
import type { Answer } from '../../src/host/protocol.ts'
import { PAGE_CHARS } from '../../src/host/savings-endpoints.ts'
import { offerSavings } from '../../src/host/savings.ts'
import type { Command, Context } from '../../src/host/types.ts'
import { ORIGINAL, SHOWN, eventsOf } from '../cli/logs.ts'

const RESULT_SEQ = 3
const notFound = (): Promise<never> => Promise.reject(new Error('HTTP 405'))

function olderConnection(): Connection & { client: Rpc } {
  const channels = new Map<string, (endpoint: string, payload: unknown) => Promise<Answer>>()
  return {
    rpc: { handle: (channel, answer, { authority }) => authority === 'loopback' && channels.set(channel, answer) },
    client: { call: (channel, endpoint, payload) => channels.get(channel)?.(endpoint, payload) ?? notFound() },
  }
}

function newerConnection(): Connection & { client: Rpc } {
  const routes = new Map<string, (request: Request) => Promise<Response>>()
  return {
    rpc: { handle: () => assert.fail('this throws on newer hosts') },
    fetch: { register: route => routes.set(route.path, route.fetch) },
    client: {
      async call(channel, method, payload) {
        const path = `${channel}/${method}`, body = JSON.stringify({ type: 'client-request', rpcId: '7', method, payload })
        const { result, ...envelope } = await (await (routes.get(path) ?? notFound)(new Request(`http://localhost${path}`, { method: 'POST', body }))).json()
        assert.deepEqual(envelope, { type: 'server-response', rpcId: '7' })
        return result
      },
    },
  }
}

function host(connection: (Connection & { client: Rpc }) | undefined, { original = ORIGINAL, version = 4, config = {} } = {}) {
  const events = eventsOf(version, original), header = { version, id: 'live' }, live = { header, seq: events.length, events }
  const commands: Command[] = [], reads: string[] = []
  const services: Record<string, unknown> = {
    connection,
    commands: { register: (command: Command) => commands.push(command) },
    sessions: { get: (id: string) => id === 'live' ? live : undefined },
    sessionQuery: { readSession: async (id: string) => reads.push(id) && id === 'stored' ? { session: header, events } : assert.fail('a secret') },
  }
  const ctx = {
    ...services, logger: { warn() {} }, on() {}, get: (name: string) => services[name],
    inject: (names: string[], apply: (ctx: object) => void) => names.every(name => services[name]) && apply(ctx),
  }
  const context = ctx as unknown as Context
  offerSavings(new Plugin(context, liveSettings(context, (Config as (config: object) => object)(config), assert.ifError)))
  const winnow = async (rawInput = '') => commands[0]!.handler({ agent: { session: live }, rawInput } as never)
  return { ask: askThrough(() => connection?.client), winnow, reads }
}

for (const connect of [olderConnection, newerConnection]) {
  test(`${connect.name}: savings come once for each version, and text when asked for`, async () => {
    const { ask } = host(connect()), sessionId = 'live', savings = (await ask('savings', { sessionId }))!
    assert.deepEqual(savings.shortened.map(({ seq, label, kind }) => [seq, label, kind]), [[RESULT_SEQ, 'bash "npm test"', 'log']])
    assert.equal(await ask('savings', { sessionId, version: savings.version }), null)
    assert.deepEqual(await ask('text', { sessionId, seq: RESULT_SEQ, side: 'shown', page: 1 }), { text: SHOWN, pages: 1 })
  })

  test(`${connect.name}: a bad question gets its reason, and a fault of the host's gets none`, async () => {
    const { ask } = host(connect())
    await assert.rejects(ask('savings', null as never), /sessionId must be a string/)
    await assert.rejects(ask('text', { sessionId: 'live', seq: 1, side: 'shown', page: 1 }), /not a tool result/)
    await assert.rejects(ask('text', { sessionId: 'live', seq: RESULT_SEQ, side: 'shown', page: 0 }), /page must be/)
    await assert.rejects(ask('savings', { sessionId: 'gone' }), { message: 'the session could not be read' })
    await assert.rejects(ask('constructor' as 'savings', { sessionId: 'live' }), /no such endpoint|405/)
  })
}

test('the pages of an original join up, and split no character', async () => {
  const original = `a${'🙂'.repeat(PAGE_CHARS)}`, { ask } = host(olderConnection(), { original })
  const pages = await Promise.all([1, 2, 3].map(page => ask('text', { sessionId: 'live', seq: RESULT_SEQ, side: 'original', page })))
  assert.equal(pages.map(({ text }) => text).join(''), original)
  assert.ok(pages.every(({ text, pages: count }) => count === 3 && text.isWellFormed()))
})

test('a stored session is read once, however often it is asked for', async () => {
  const { ask, reads } = host(olderConnection())
  assert.deepEqual(await ask('savings', { sessionId: 'stored' }), await ask('savings', { sessionId: 'live' }))
  await ask('savings', { sessionId: 'stored' })
  assert.deepEqual(reads, ['stored'])
})

test('a change that clashes with another setting is objected to', async () => {
  const { ask } = host(olderConnection(), { config: { retainRatio: 0.3 } })
  assert.match(await ask('objection', { key: 'thresholdRatio', value: 0.2 }) ?? '', /retainRatio .* less than thresholdRatio/)
  assert.equal(await ask('objection', { key: 'thresholdRatio', value: 0.4 }), null)
})

test('/winnow needs no connection, and gives no figure for a format that it does not know', async () => {
  const { winnow, ask } = host(undefined)
  assert.match((await winnow()).text, /^Saved ~[\d,]+ input tokens/)
  assert.equal((await winnow(' all')).kind, 'error')
  await assert.rejects(ask('savings', { sessionId: 'live' }), /no connection/)
  assert.match((await host(undefined, { version: 9 }).winnow()).text, /cannot count savings/)
})
