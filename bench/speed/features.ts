// Each feature on one input, through each interface that it has.
import { spawnSync } from 'node:child_process'
import { condenseLog, compressVoiceText, outline } from '../../src/engine/index.ts'
import type { ScriptedCall } from '../../test/host/stand-in/agent.ts'
import type { StandInHost } from '../../test/host/stand-in/host.ts'
import { bash, read } from '../../test/samples.ts'
import { codeOf, dictationOf, hitsOf, jsonOf, logOf } from './inputs.ts'
import { elapsed, median, ms, row, size } from './table.ts'

type Timer = (input: string) => Promise<number>

export async function timeFeatures(host: StandInHost, cli: string): Promise<void> {
  const library = (run: (input: string) => unknown): Timer => input => elapsed(() => run(input))
  const tool = (name: string, args: (input: string) => object): Timer => library(input => host.registry.tools.get(name)!.execute({ ...args(input) }, {}))
  const command = (...args: string[]): Timer => library(input => {
    const { status, stderr } = spawnSync(process.execPath, [cli, ...args], { input, maxBuffer: Infinity })
    if (status !== 0) throw new Error(String(stderr))
  })
  const hook = (call: (input: string) => ScriptedCall, focus = 'off'): Timer => async input => {
    const agent = await host.open(4)
    await agent.command('focus', focus)
    let last = 0
    agent.onRequest = time => last = time
    await agent.turn('Go.', [{ calls: [call(input)] }])
    return last
  }

  const logs = [logOf(8e3), logOf(6.4e6), logOf(64e6)], code = [codeOf(8e3), codeOf(1e6)], reads = [codeOf(8e3), codeOf(40e3)]
  const dictations = [dictationOf(4e3), dictationOf(1e6)]
  const cases: [feature: string, way: string, inputs: string[], timer: Timer][] = [
    ['Log', 'library', logs, library(condenseLog)],
    ['Log', 'tool', logs, tool('context_lens_log', text => ({ text }))],
    ['Log', 'hook', logs, hook(log => bash('pytest -v', log))],
    ['Log', 'CLI', logs, command('log')],
    ['JSON', 'hook', [jsonOf(60), jsonOf(8000), jsonOf(80_000)], hook(json => bash('curl api', json))],
    ['Search hits', 'hook', [hitsOf(100), hitsOf(14_000), hitsOf(140_000)], hook(hits => bash('grep -rn retry packages', hits))],
    ['Read', 'hook', reads, hook(text => read('a.js', text))],
    ['Outline', 'library', code, library(text => outline(text, { language: 'js' }))],
    ['Outline', 'tool', code, tool('context_lens_code', text => ({ code: text, language: 'js' }))],
    ['Outline', 'hook', reads, hook(text => read('a.js', text), 'lib')],
    ['Outline', 'CLI', code, command('outline', '--language', 'js', '-')],
    ['Voice', 'library', dictations, library(compressVoiceText)],
    ['Voice', 'tool', dictations, tool('compress_voice_text', text => ({ text }))],
    ['Voice', 'CLI', dictations, command('voice')],
  ]
  for (const [feature, way, inputs, timer] of cases) {
    const cells = []
    for (const input of inputs) cells.push(`${ms(await median(() => timer(input)))} (${size(Buffer.byteLength(input))})`)
    row(feature, way, cells[0]!, cells[1]!, cells[2] ?? '')
  }
}
