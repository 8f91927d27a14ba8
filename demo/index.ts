// Has a scripted model run a failing test suite in a real DSH, without the plugin and with it, and prints what the model got.
import { FAILURE, failingSuite } from '../test/e2e/rig/failing-suite.ts'
import type { Profile } from '../test/e2e/rig/install.ts'
import type { Step } from '../test/e2e/rig/mock.ts'
import { succeeded } from '../test/e2e/rig/process.ts'
import { toolResults } from '../test/e2e/rig/requests.ts'
import { createRig } from '../test/e2e/rig/rig.ts'
import { countTokens } from '../test/e2e/rig/tokenizer.ts'

const TESTS = 400
const EDGE_LINES = 4
const RUN_TESTS = { tool: 'bash', args: { command: 'node --test', description: 'Run the tests' } }
const RETRIEVE = { tool: 'compressor_retrieve', args: { locator: '{{match:<<compressor:\\w+>>}}', offset: 120, limit: 3 } }

async function resultsOf(installed: readonly Profile[], steps: readonly Step[]): Promise<string[]> {
  const rig = await createRig({ installed, files: { 'cart.test.mjs': failingSuite(TESTS) } })
  try {
    succeeded('dsh', await rig.headless('Find out why the tests fail.', steps))
    return toolResults(rig.mock.requests).map(result => result.text)
  } finally {
    await rig.close()
  }
}

const sizeOf = (text: string): string => `${text.split('\n').length} lines, ${text.length} characters, ${countTokens(text)} tokens`

function edgesOf(text: string): string {
  const lines = text.split('\n'), skipped = lines.length - 2 * EDGE_LINES
  return lines.toSpliced(EDGE_LINES, skipped, `    (the demo skips ${skipped} lines; the model got them all)`).join('\n')
}

const show = (title: string, text: string): void => console.log(`\n=== ${title} ===\n${text}`)

console.log(`Building the plugin and installing it into a scratch DSH. A scripted model then runs ${TESTS} tests, of which one fails.`)
const [stock = ''] = await resultsOf([], [RUN_TESTS])
if (!stock.includes(FAILURE.name)) throw new Error(`DSH could not run the tests on this machine:\n${stock}`)
const [shortened = '', retrieved = ''] = await resultsOf(['headless'], [RUN_TESTS, RETRIEVE])
const saved = Math.round(100 * (1 - countTokens(shortened) / countTokens(stock)))
show(`Without dsh-winnow the model got ${sizeOf(stock)}`, edgesOf(stock))
show(`With dsh-winnow it got ${sizeOf(shortened)}`, shortened)
show('It then asked compressor_retrieve for three of the hidden lines', retrieved)
console.log(`\nThe result costs ${saved}% fewer tokens, in this request and in each later one.`)
