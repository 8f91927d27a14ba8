// Inputs that no rule was tuned on: the installed host's own code, and generated output around it.
import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from '../../test/e2e/rig/process.ts'
import type { Step } from '../../test/host/stand-in/agent.ts'
import { bash, edit, linesOf, read, testLog } from '../../test/samples.ts'

export const sources = globSync(join(PROJECT, 'node_modules/@deepseek-ai/*/lib/index.js')).toSorted()
  .map(file => readFileSync(file, 'utf8')).filter(text => text.length > 4000 && text.length < 45_000)

export const codeOf = (bytes: number): string => sources.reduce((code, source) => code.length < bytes ? `${code}\n${source}` : code, '')

export const logOf = (bytes: number): string => testLog(Math.round(bytes / (bytes > 1e6 ? 44 : 40)))

export const jsonOf = (rows: number): string =>
  JSON.stringify(Array.from({ length: rows }, (_, id) => ({ id, name: `item ${id}`, price: id * 1.25, tags: ['a', 'b'], owner: null })), null, 2)

export const hitsOf = (count: number): string => linesOf(count, hit => `packages/billing/src/module_${hit >> 3}.ts:${hit}:  await retry(request, ${hit})`)

export const dictationOf = (bytes: number): string => {
  const said = 'um so I I think we should, you know, move the retry limit to the config file and uh then run the tests again. 嗯，然后那个，把日志也清理一下。 '
  return said.repeat(Math.ceil(bytes / said.length))
}

/** About 2,000 tokens a step: a read, an edit of it, a search and a test run, over and over, each time on a file of another name. */
export function* work(steps: number): Generator<Step> {
  for (let step = 0; step < steps; step++) {
    const round = step >> 2, path = `src/part${round}.js`, code = sources[round % sources.length]!.replaceAll('ctx', `ctx${round}`)
    const line = code.split('\n').find(one => one.includes('function')) ?? '\n'
    const calls = [read(path, code), edit(path, line, `${line} // checked`), bash('grep -rn retry packages', hitsOf(40)), bash('pytest -v', testLog(250))]
    yield { text: `Step ${step}: looking at ${path}.`, calls: [calls[step & 3]!] }
  }
}
