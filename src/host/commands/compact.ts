// A command registered on an agent hides its preset's command of the same name, which would use the preset's engine.
import type { Plugin } from '../plugin.ts'
import type { Engine } from '../stock-engine.ts'
import type { Agent, Command, Context } from '../types.ts'
import { success } from './define.ts'

const LOGGED = 'The conversation is unchanged; the attempt is in the session log.'

/** By the code of the host's `ManualCompactionError`. */
const FAILURES: ReadonlyMap<unknown, string> = new Map(Object.entries({
  busy: 'Compaction is unavailable while the agent is working or another compaction is running.',
  cancelled: 'Compaction cancelled.',
  changed: `The history changed during compaction. ${LOGGED}`,
  summary: `The checkpoint would not be smaller than the history. ${LOGGED}`,
  commit: 'Compaction did not finish cleanly, and some history may have changed. Look at the session before trying again.',
  persistence: 'Compaction finished, but the session could not be saved.',
}))

const compactCommand = (engine: Engine): Command => ({
  name: 'compact',
  description: 'Compile older history into a checkpoint, with no model call',
  async handler({ agent, rawInput, signal, commandId }) {
    if (rawInput.trim()) return { kind: 'error', text: 'Usage: /compact (no arguments)' }
    try {
      const result = await engine.compactNow(agent, signal, commandId)
      if (!result) return success('No compactable history yet.')
      const { shadowedSeqs, shadowedTokenCount, summarySeq } = result
      return { ...success(`Compacted ${shadowedSeqs.length} history items (~${shadowedTokenCount} tokens).`), sourceEventSeq: summarySeq }
    } catch (error) {
      const text = FAILURES.get(signal.aborted ? 'cancelled' : (error as { code?: unknown }).code)
      if (text) return { kind: 'error', text }
      throw error
    }
  },
})

export function offerCompact(plugin: Plugin<unknown>, ctx: Context, engine: Engine): void {
  // The command must go with the agent or with the plugin, whichever ends first, and neither may keep the other alive.
  const offer = (agent: Agent): void => void plugin.attempt('registering /compact', () => {
    const fiber = agent.ctx.inject(['commands'], scoped => void scoped.commands.register(compactCommand(engine)))
    const withdraw = ctx.effect(() => () => fiber.dispose())
    agent.ctx.effect(() => withdraw)
  })
  ctx.on('agent/created', ({ agent }) => offer(agent))
  for (const agent of ctx.get('agents')?.list() ?? []) offer(agent)
}
