// What loading the plugin adds to a run of the real host.
import { createRig } from '../../test/e2e/rig/rig.ts'
import { elapsed, ms, percentile, row } from './table.ts'

const ROUNDS = 11

export async function timeStart(): Promise<void> {
  const rigs = [await createRig({ installed: [] }), await createRig({ installed: ['headless'] })], times: number[][] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, rig] of rigs.entries()) times[index]!.push(await elapsed(() => rig.headless('Say done.')))
  }
  for (const rig of rigs) await rig.close()
  const [stock, ours] = times.map(list => percentile(list, 0.5)) as [number, number]
  row('Added to a one-step run', 'real host', `${ms(ours - stock)} (on ${ms(stock)})`, '', '')
}
