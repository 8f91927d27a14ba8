// Finds the host's own compaction engine, even where a plugin is installed under its name.
import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'
import type { Agent, Block, Context } from './types.ts'

export const STOCK_ENGINE = '@deepseek-ai/dsh-compaction-basic'

export interface Compacted {
  readonly shadowedSeqs: readonly number[]
  readonly shadowedTokenCount: number
  readonly summarySeq: number
}

export interface Summary {
  readonly summary: readonly Block[]
  readonly provider: string
  readonly model: string
}

export interface Engine {
  compactIfNeeded(agent: Agent, trigger: 'pressure' | 'context-overflow', signal: AbortSignal): Promise<Compacted | null>
  compactRegion(start: number, end: number, agent: Agent, signal?: AbortSignal): Promise<Compacted>
  compactNow(agent: Agent, signal: AbortSignal, commandId?: string): Promise<Compacted | null>
  summarize(input: { readonly messages: readonly unknown[] }, agent: Agent, signal?: AbortSignal): Promise<Summary>
}

export interface EngineClass {
  new (ctx: Context, config: object): Engine
  readonly Config?: { readonly dict?: object }
}

const require = createRequire(import.meta.url)

/** The package that answers to the stock engine's name, if that is not the stock engine. */
export function aliasedPackage(): string | undefined {
  try {
    const { name } = require(`${STOCK_ENGINE}/package.json`) as { name: string }
    return name === STOCK_ENGINE ? undefined : name
  } catch {
    return undefined
  }
}

export async function loadStockEngine(): Promise<EngineClass> {
  // An alias shadows the name only inside the profile; from the host's own packages it still leads to the real one.
  const fromHost = aliasedPackage() && createRequire(require.resolve('@deepseek-ai/dsh-compaction'))
  const specifier = fromHost ? pathToFileURL(fromHost.resolve(STOCK_ENGINE)).href : STOCK_ENGINE
  const { BasicCompactionEngine } = await import(specifier) as { BasicCompactionEngine?: EngineClass }
  if (typeof BasicCompactionEngine?.prototype?.compactRegion !== 'function') throw new Error(`${STOCK_ENGINE} exports no BasicCompactionEngine`)
  return BasicCompactionEngine
}
