// The plugins that this one stands in for. Where one is still installed it keeps its job, since both cannot hold the same names.
import { announce } from './plugin.ts'
import { STOCK_ENGINE, aliasedPackage } from './stock-engine.ts'
import type { Context } from './types.ts'

/** `engine` is the compaction service, of which the host allows one. */
export type Job = 'results' | 'recall' | 'engine' | 'lens' | 'voice'

/** Its main row is an engine; its other rows are not. */
const ENGINE_PEER = 'dsh-compaction-instant'

const PEERS: ReadonlyMap<string, Job> = new Map([
  ['dsh-compressor', 'results'],
  [ENGINE_PEER, 'recall'],
  ['dsh-context-lens', 'lens'],
  ['dsh-voice-prompt-compressor', 'voice'],
])

const removal = (name: string): string => `dsh plugin --profile PROFILE remove ${name}`
const packageOf = (row: string): string => /^(?:@[^/]+\/)?[^/]*/.exec(row)![0]
const unscoped = (name: string): string => name.replace(/^@[^/]+\//, '')

/** The names of the host's enabled rows. A preset's rows, which the loader lists once the preset is in use, have a tree of their own. */
function rowsBeside(ctx: Context): string[] {
  const tree = ctx.fiber.entry?.parent?.tree
  return [...ctx.get('loader')?.entries() ?? []].filter(row => !row.disabled && row.parent?.tree === tree).map(row => row.options.name)
}

export function announceAlias(ctx: Context, name: string): void {
  announce(ctx, `${name} is installed under the alias ${STOCK_ENGINE}. dsh-winnow needs no alias; remove it with: ${removal(STOCK_ENGINE)}`)
}

/** The jobs that other enabled rows hold. Each is announced, with the way to free it. */
export function jobsOfPeers(ctx: Context): Set<Job> {
  const jobs = new Set<Job>(), aliased = aliasedPackage(), rows = rowsBeside(ctx)
  if (aliased) announceAlias(ctx, aliased)
  for (const installed of new Set(rows.map(packageOf))) {
    const name = installed === STOCK_ENGINE && aliased || installed, job = PEERS.get(unscoped(name))
    if (!job) continue
    jobs.add(job)
    announce(ctx, `${name} is also installed, so that part of dsh-winnow is off. Remove it with: ${removal(installed)}`)
  }
  const engine = rows.find(row => row === STOCK_ENGINE || unscoped(row) === ENGINE_PEER)
  if (!engine) return jobs
  if (!jobs.has('recall')) announce(ctx, `a row of ${engine} is enabled, so it decides when to compact. Disable that row to leave this to dsh-winnow`)
  return jobs.add('engine')
}
