// Puts a compaction engine's listeners at the head of the host's queues, although the engine loads late and does not ask for that.
import type { Context } from './types.ts'

const TRIGGERS = ['agent/pre-step', 'agent/request-error'] as const

type Listener = (payload: unknown, next: () => Promise<unknown>) => Promise<unknown>

/** Takes the places now. Listeners that are later added through a context which the result has wrapped run there. */
export function listenFirst(ctx: Context): (engineCtx: Context) => Context {
  const listeners = new Map<string, Listener>()
  for (const name of TRIGGERS) {
    ctx.on(name, (payload: unknown, next: () => Promise<unknown>) => listeners.get(name)?.(payload, next) ?? next(), { prepend: true })
  }
  return engineCtx => engineCtx.extend({
    on(name: typeof TRIGGERS[number], listener: Listener, options?: { prepend: boolean }) {
      if (!TRIGGERS.includes(name) || listeners.has(name)) return engineCtx.on(name, listener, options)
      return engineCtx.effect(() => {
        listeners.set(name, listener)
        return () => listeners.delete(name)
      })
    },
  })
}
