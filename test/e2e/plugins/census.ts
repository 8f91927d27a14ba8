// The tool `census` tells how many sessions the host has made, and how many of them are still in memory.
import { setImmediate } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const inject = ['tools']

export function apply(ctx) {
  setFlagsFromString('--expose-gc')
  const collect = runInNewContext('gc'), sessions = [], events = []
  ctx.on('agent/created', ({ agent }) => void sessions.push(new WeakRef(agent.session)))
  // The plugin's own state holds events and not the session, so those are watched as well.
  ctx.on('session/event', (session, event) => event.type === 'tool/result' && session.header.origin === 'subagent' && events.push(new WeakRef(event)))
  const count = references => ({ made: references.length, alive: references.filter(reference => reference.deref()).length })
  ctx.tools.register({
    name: 'census',
    description: 'Counts sessions',
    parameters: { type: 'object', properties: {} },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    async execute() {
      for (let round = 0; round < 3; round++) {
        await setImmediate()
        collect()
      }
      return JSON.stringify({ sessions: count(sessions), subagentResults: count(events) })
    },
  })
}
