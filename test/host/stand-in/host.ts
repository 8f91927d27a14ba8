// Loads the whole plugin into a real cordis context, with stand-ins for the host's services.
import { mkdtempSync, rmSync } from 'node:fs'
import { registerHooks } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import * as winnow from '../../../src/host/index.ts'
import { STOCK_ENGINE } from '../../../src/host/stock-engine.ts'
import type { Command } from '../../../src/host/types.ts'
import { type Registry, StandInAgent, type Tool } from './agent.ts'
import { priceOf } from './engine.ts'
import { type AnySession, newSession } from './formats.ts'

export interface HostOptions {
  readonly config?: object
  readonly window?: number
  /** Services that this host does not have. */
  readonly without?: readonly string[]
}

export interface StandInHost extends Disposable {
  /** An agent on a stored session, or on a new one of that format. */
  open(session: AnySession | number): Promise<StandInAgent>
  readonly home: string
  readonly warnings: string[]
  readonly registry: Registry
}

registerHooks({
  resolve: (specifier, context, next) => next(specifier === STOCK_ENGINE ? new URL('engine.ts', import.meta.url).href : specifier, context),
})

const settled = (): Promise<void> => new Promise(resolve => setImmediate(resolve))

export async function startHost({ config = {}, window = 1_000_000, without = [] }: HostOptions = {}): Promise<StandInHost> {
  const ctx = new Context(), home = mkdtempSync(join(tmpdir(), 'winnow-')), warnings: string[] = []
  const registry: Registry = { ctx: ctx as never, tools: new Map(), commands: new Map() }, sessions = new Map<string, AnySession>()
  const services = {
    dshHomePath: (...segments: string[]) => join(home, ...segments),
    tools: { register: (tool: Tool) => registry.tools.set(tool.name, tool), get: (name: string) => registry.tools.get(name) },
    commands: { register: (command: Command) => registry.commands.set(command.name, command) },
    llm: { resolveModelInfo: async () => ({ context: { contextWindow: window }, inputModalities: ['text', 'image'] }) },
    tokenMeter: { estimateMessage: priceOf },
    sessions,
    // From 0.1.7 there is a settings service, but it has no `register`.
    settings: {},
  }
  for (const [name, service] of Object.entries(services)) if (!without.includes(name)) ctx.reflect.provide(name, service)
  ctx.logger.exporter({ levels: { default: 3 }, export: ({ type, args }) => void (type !== 'info' && warnings.push(String(args[0]))) })
  await ctx.plugin(winnow as never, config as never)
  await settled()
  return {
    home,
    warnings,
    registry,
    async open(stored) {
      const agent = new StandInAgent(registry, typeof stored === 'number' ? newSession(stored, '/project') : stored)
      sessions.set(agent.session.header.id, agent.session)
      registry.ctx.emit('agent/created', { agent })
      await settled()
      return agent
    },
    [Symbol.dispose]: () => rmSync(home, { recursive: true, force: true }),
  }
}
