// The plugins that this one stands in for. Where one is still installed it keeps its job, since both cannot hold the same names.
import { announce } from './plugin.ts'
import { STOCK_ENGINE, aliasedPackage } from './stock-engine.ts'
import type { Context } from './types.ts'

export type Job = 'results' | 'compaction' | 'lens' | 'voice'

const PEERS: ReadonlyMap<string, Job> = new Map([
  ['dsh-compressor', 'results'],
  ['dsh-compaction-instant', 'compaction'],
  ['dsh-context-lens', 'lens'],
  ['dsh-voice-prompt-compressor', 'voice'],
])

const removal = (name: string): string => `dsh plugin --profile PROFILE remove ${name}`

/** The packages of the enabled rows. */
function rowPackages(ctx: Context): Set<string> {
  const rows = [...ctx.get('loader')?.entries() ?? []].filter(row => !row.disabled)
  return new Set(rows.flatMap(row => /^(?:@[^/]+\/)?[^/]+/.exec(row.options.name) ?? []))
}

export function announceAlias(ctx: Context, name: string): void {
  announce(ctx, `${name} is installed under the alias ${STOCK_ENGINE}. dsh-winnow needs no alias; remove it with: ${removal(STOCK_ENGINE)}`)
}

/** The jobs that another plugin holds. Each is announced, with the command that frees it. */
export function jobsOfPeers(ctx: Context): Set<Job> {
  const jobs = new Set<Job>(), aliased = aliasedPackage()
  if (aliased) announceAlias(ctx, aliased)
  for (const name of rowPackages(ctx)) {
    const job = PEERS.get(name.replace(/^@[^/]+\//, ''))
    if (!job) continue
    jobs.add(job)
    announce(ctx, `${name} is also installed, so that part of dsh-winnow is off. Remove it with: ${removal(name)}`)
  }
  return jobs
}
