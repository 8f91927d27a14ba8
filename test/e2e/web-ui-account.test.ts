// The account that the tab, /winnow and the report share, against what a stock host really sends.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { type Summary, billOf } from '../../src/engine/savings.ts'
import { createRig } from './rig/rig.ts'
import { FILES, FIND_THE_BUG, FIX_THE_BUG, providerMeter } from './web-ui/shop.ts'

const CLI = join(import.meta.dirname, '../../src/cli/index.ts')

test('the reported savings are within 5 points of a run without the plugin', async t => {
  async function run(withPlugin: boolean) {
    const meter = providerMeter(), rig = await createRig({ installed: withPlugin ? ['web'] : [], files: FILES, meter })
    t.after(() => rig.close())
    const web = await rig.web(), sessionId = await web.session()
    await web.prompt(sessionId, 'Find the bug.', FIND_THE_BUG)
    await web.prompt(sessionId, 'Fix it.', FIX_THE_BUG.filter(step => withPlugin || step.tool !== 'compressor_retrieve'))
    const said = (await web.command(sessionId, '/winnow'))?.text
    await web.stop()
    const report = (...args: string[]): string =>
      execFileSync(process.execPath, [CLI, 'report', ...args], { env: { DSH_HOME: rig.home }, encoding: 'utf8' })
    return { sent: meter.totals, said, table: report(sessionId), total: JSON.parse(report('--json')).total as Summary }
  }
  const ours = await run(true), stock = await run(false)

  assert.deepEqual(ours.total.sent, ours.sent)
  assert.ok(ours.table.endsWith(`1 session. ${ours.said}\n`), ours.table)
  assert.deepEqual([stock.total.savedTokens, stock.total.billSavedShare], [0, 0])
  const pairs = {
    tokens: [ours.total.savedShare, 1 - ours.sent.tokens / stock.sent.tokens],
    bill: [ours.total.billSavedShare, 1 - billOf(ours.sent, 0.02) / billOf(stock.sent, 0.02)],
  } as const
  for (const [name, [reported, measured]] of Object.entries(pairs)) {
    t.diagnostic(`${name}: reported ${reported.toFixed(3)}, measured ${measured.toFixed(3)}`)
    assert.ok(measured > 0.05 && Math.abs(reported - measured) < 0.05, name)
  }
})
