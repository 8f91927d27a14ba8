// Plays one recorded session through the real host.
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { savingsOf } from '../../src/engine/savings.ts'
import { SessionLog } from '../../src/host/session.ts'
import { type RigOptions, createRig } from '../../test/e2e/rig/rig.ts'
import type { SessionFile } from '../../test/e2e/rig/session-file.ts'
import { countTokens } from '../../test/e2e/rig/tokenizer.ts'
import type { Bill } from './compare.ts'
import { type Report, createLedger } from './ledger.ts'
import { GO_ON, loadRecorded } from './recorded.ts'

const TIMEOUT_MS = 900_000
/** The files that decide a stock run's report, beside the recording. */
const METHOD = ['ledger.ts', 'recorded.ts', 'playback.ts'].map(name => join(import.meta.dirname, name))

export async function play(file: string, options: RigOptions = {}): Promise<{ report: Report; session: SessionFile }> {
  const steps = loadRecorded(file), { meter, report } = createLedger(steps, countTokens)
  const playback = { insert: [{ id: 'playback', name: join(import.meta.dirname, 'playback.ts'), config: { file } }] }
  const rig = await createRig({ ...options, patch: [playback, ...options.patch ?? []], meter, timeoutMs: TIMEOUT_MS })
  try {
    const script = steps.map(step => ({
      text: step.text || (step.calls.length ? '' : '.'),
      reasoning: step.reasoning,
      completionTokens: countTokens(step.text + step.reasoning + step.calls.map(call => JSON.stringify(call.args)).join('')),
      calls: step.calls.map(({ id, name, args }) => ({ id, tool: name, args })),
    }))
    // The line end keeps a task that starts with a dash from being read as an option.
    const { code, stderr } = await rig.headless(`\n${steps[0]!.user[0] || GO_ON}`, script)
    if (code !== 0 || rig.mock.steps.length) throw new Error(`${basename(file)} stopped early (${code}): ${rig.mock.errors} ${stderr}`)
    return { report, session: rig.sessions()[0]! }
  } finally {
    await rig.close()
  }
}

/** Stock always runs with the default window, so it never compacts and shows all that the agent had seen. */
export async function playStock(file: string, cache: string | undefined): Promise<Report> {
  if (!cache) return (await play(file)).report
  const key = [file, ...METHOD].reduce((hash, input) => hash.update(readFileSync(input)), createHash('sha256')).digest('hex')
  const cached = join(cache, `${key}.json`)
  if (existsSync(cached)) return JSON.parse(readFileSync(cached, 'utf8')) as Report
  const { report } = await play(file)
  mkdirSync(cache, { recursive: true })
  writeFileSync(cached, JSON.stringify(report))
  return report
}

/** What the plugin itself would report for the session, from its log alone. */
export function ownAccount({ header, rows }: SessionFile): Bill {
  const log = new SessionLog(header)
  for (const row of rows) log.add(row)
  const { sent, stock } = savingsOf(log.transcript)
  return { sent: sent.tokens, missed: sent.tokens - sent.cached, stockSent: stock.tokens, stockMissed: stock.tokens - stock.cached }
}
