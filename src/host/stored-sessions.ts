// The log of any session by its id. The web UI shows a stored session without making it live, and so do we.
import { InputError } from '../engine/input.ts'
import type { Plugin } from './plugin.ts'
import { SessionLog } from './session.ts'

const KEPT_UNUSED_MS = 30_000

/** The stored session last asked for is kept while it is in use, since an open tab asks again and again. */
export function sessionLogs(plugin: Plugin<unknown>): (id: string) => Promise<SessionLog> {
  let kept: { id: string; log: Promise<SessionLog> } | undefined, expiry: NodeJS.Timeout | undefined
  const forget = (id: string): void => void (kept?.id === id && (kept = undefined))
  plugin.ctx.on('session/event', session => forget(session.header.id))

  async function readStored(id: string): Promise<SessionLog> {
    const query = plugin.ctx.get('sessionQuery')
    if (!query) throw new InputError('this host cannot read a stored session; send a message to resume it')
    const { session, events } = await query.readSession(id), log = new SessionLog(session)
    for (const event of events) log.add(event)
    return log
  }

  return async id => {
    const live = plugin.ctx.get('sessions')?.get(id)
    if (live) return plugin.log(live)
    if (kept?.id !== id) kept = { id, log: readStored(id) }
    clearTimeout(expiry)
    expiry = setTimeout(forget, KEPT_UNUSED_MS, id).unref()
    return kept.log.catch(error => {
      forget(id)
      throw error
    })
  }
}
