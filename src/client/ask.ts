// Asks the plugin's host half. Which route it serves depends on the host's version, so the first that answers is kept.
import { CHANNEL, type Endpoints } from '../host/protocol.ts'
import type { Rpc } from './host.ts'

export type Ask = <Name extends keyof Endpoints>(name: Name, request: Parameters<Endpoints[Name]>[0]) => ReturnType<Endpoints[Name]>

const ROUTES = [{ channel: `/${CHANNEL}`, prefix: '' }, { channel: '/api', prefix: `${CHANNEL}/` }]

export function askThrough(rpcNow: () => Rpc | undefined): Ask {
  let routes = ROUTES
  async function ask(name: string, request: object): Promise<unknown> {
    const rpc = rpcNow()
    let failure: unknown
    if (!rpc) throw new Error('the page has no connection')
    for (const route of routes) {
      const answer = await rpc.call(route.channel, route.prefix + name, request).catch(error => void (failure ??= error))
      if (!answer) continue
      if (!answer.ok) throw new Error(answer.error.message)
      routes = [route]
      return answer.value
    }
    throw failure
  }
  return ask as Ask
}
