// Serves the web client through the host's connection, which decides who may ask. We open no route of our own.
import { InputError } from '../engine/input.ts'
import type { Plugin } from './plugin.ts'
import { type Answer, CHANNEL, type Endpoints } from './protocol.ts'

/** The host's client accepts only error codes that it knows. */
const refusal = (message: string): Answer => ({ ok: false, error: { code: 'internal', message, details: {} } })

export function serveClient(plugin: Plugin<unknown>, endpoints: Endpoints): void {
  async function answer(name: string, payload: unknown): Promise<Answer> {
    if (!Object.hasOwn(endpoints, name)) return refusal('no such endpoint')
    try {
      return { ok: true, value: await endpoints[name as keyof Endpoints](Object(payload) as never) }
    } catch (error) {
      if (error instanceof InputError) return refusal(error.message)
      plugin.warn('answering the web client', error)
      return refusal('the session could not be read')
    }
  }

  const respond = async (name: string, request: Request): Promise<Response> => {
    const { rpcId, payload } = Object(await request.json().catch(() => undefined)) as { rpcId?: unknown; payload?: unknown }
    if (typeof rpcId !== 'string') return new Response('the body is no client request', { status: 400 })
    return Response.json({ type: 'server-response', rpcId, result: await answer(name, payload) })
  }

  plugin.ctx.inject(['connection'], ({ connection }) => void plugin.attempt('serving the web client', () => {
    if (!connection.fetch) return void connection.rpc.handle(`/${CHANNEL}`, answer, { authority: 'loopback' })
    for (const name of Object.keys(endpoints)) {
      const path = `/api/${CHANNEL}/${name}`
      connection.fetch.register({ path, methods: ['POST'], requestBody: 'buffered', fetch: request => respond(name, request) })
    }
  }))
}
