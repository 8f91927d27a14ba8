// What depends on the length of a session: each step, checkpoints, recall, search and the account.
import { compileSpan } from '../../src/engine/checkpoint/plan.ts'
import { DEFAULTS } from '../../src/engine/settings.ts'
import { SessionLog, catchUp } from '../../src/host/session.ts'
import type { StandInAgent } from '../../test/host/stand-in/agent.ts'
import { type StandInHost, startHost } from '../../test/host/stand-in/host.ts'
import { work } from './inputs.ts'
import { elapsed, median, ms, percentile, row, size } from './table.ts'

const STEPS = [50, 500, 5000]

function heapUsed(): number {
  globalThis.gc?.()
  return process.memoryUsage().heapUsed
}

function logOf(agent: StandInAgent): SessionLog {
  const log = new SessionLog(agent.session.header)
  catchUp(log, agent.session)
  return log
}

async function timeSession(host: StandInHost, steps: number): Promise<Record<string, string>> {
  const before = heapUsed(), agent = await host.open(4), plain: number[] = [], atCheckpoints: number[] = []
  let inView = 0
  agent.onRequest = time => {
    const { length } = agent.session.surface.nodes
    ;(length < inView ? atCheckpoints : plain).push(time)
    inView = length
  }
  await agent.turn('Check every file.', work(steps))
  const heap = heapUsed() - before
  const tool = (name: string, args: object): Promise<string> => median(() => elapsed(() => host.registry.tools.get(name)!.execute({ ...args }, { agent }))).then(ms)
  const { entries } = logOf(agent).transcript
  const tokens = entries.reduce((sum, entry) => sum + (entry.kind === 'result' ? entry.originalTokens : entry.tokens), 0)
  return {
    'Session | generated': `${steps} steps, ${(tokens / 1e6).toFixed(1)}M tokens`,
    'Step, median | hook': ms(percentile(plain, 0.5)),
    'Step, 99th percentile | hook': ms(percentile(plain, 0.99)),
    'Step with a checkpoint, median | hook': ms(percentile(atCheckpoints, 0.5)),
    'Checkpoint of the whole session | library': ms(await median(() => {
      const { transcript } = logOf(agent)
      return elapsed(() => compileSpan(transcript, transcript.view, DEFAULTS))
    })),
    'Reading the log after a restart | hook': ms(await median(() => elapsed(() => logOf(agent)))),
    'Recall of one result | tool': await tool('recall', { type: 'result', id: '3' }),
    'Search for a word | tool': await tool('search', { pattern: 'timeout' }),
    'Search for `(a+)+$` | tool': await tool('search', { pattern: '(a+)+$' }),
    'Search for `e.{20}q$` | tool': await tool('search', { pattern: 'e.{20}q$' }),
    'Savings | command': ms(await median(() => elapsed(() => agent.command('winnow')))),
    'Heap, with the session itself | ': size(heap),
  }
}

export async function timeSessions(): Promise<void> {
  using host = await startHost()
  await timeSession(host, 200)
  const columns: Record<string, string>[] = []
  for (const steps of STEPS) columns.push(await timeSession(host, steps))
  for (const name of Object.keys(columns[0]!)) row(name, ...columns.map(column => column[name]!))
}
