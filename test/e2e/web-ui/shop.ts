// A made-up project, and a session in which the model fixes its rounding bug.
import { estimateTokens } from '../../../src/engine/tokens.ts'
import type { Meter, Reply } from '../rig/mock.ts'
import { type ChatMessage, type ChatRequest, textOf } from '../rig/requests.ts'

const NOUNS = ('cart order invoice tax discount coupon price refund payment receipt shipment stock ' +
  'customer address basket bundle currency ledger voucher catalog supplier quote').split(' ')
const VERBS = 'load save validate merge split archive restore format compare publish cancel approve reserve release audit import'.split(' ')

export const TITLE = 'Fix rounding in order totals'
export const MARKUP = '<img src=x onerror="document.title=\'injected\'">'

const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1)

const moduleOf = (noun: string, index: number): string => VERBS.slice(0, 9 + index * 5 % 8).map(verb => `
/** Checks the ${noun}, then asks the store to ${verb} it. */
export async function ${verb}${capital(noun)}(store: Store, id: string, options: ${capital(verb)}Options = {}): Promise<${capital(noun)}> {
  const ${noun} = await store.${noun}s.find(id, { reason: '${verb}' })
  if (!${noun}) throw new NotFoundError(\`cannot ${verb} ${noun} \${id}\`)
  const lines = ${noun}.lines.filter(line => options.all || line.can${capital(verb)})
  let ${verb}Total = 0
  for (const line of lines) {
    ${verb}Total += line.quantity * line.${noun}Price
  }
  store.log.info('${noun}.${verb}', { id, total: ${verb}Total })
  return store.${noun}s.${verb}({ ...${noun}, lines, total: ${verb}Total })
}`).join('\n')

function testRun(rounds: number, failure?: string): string {
  const passes = NOUNS.flatMap((noun, at) => Array.from({ length: rounds }, (_, round) =>
    ` ✓ test/${noun}.test.ts > ${VERBS[round % VERBS.length]} > case ${round + 1} ${(at + round) % 9 + 1}ms`))
  const failed = failure ? [
    '', ' FAIL  test/tax.test.ts > applyTax > rounds half a cent up', `AssertionError: ${failure}`, ' ❯ test/tax.test.ts:41:29', '',
  ] : ['']
  const count = `      Tests  ${failure ? '1 failed | ' : ''}${passes.length} passed (${passes.length + (failure ? 1 : 0)})`
  return [' RUN  v3.2.4', '', ...passes, ...failed, count, '   Duration  2.41s', ''].join('\n')
}

export const FILES = {
  ...Object.fromEntries(NOUNS.map((noun, index) => [`src/${noun}.ts`, moduleOf(noun, index)])),
  'src/money.ts': 'export const toCents = (amount: number): number => Math.floor(amount * 100)\n',
  'package.json': JSON.stringify({ scripts: { test: 'sh scripts/test.sh unit', 'test:all': 'sh scripts/test.sh all' } }),
  'scripts/test.sh': 'cat .runs/$1; ! grep -q FAIL .runs/$1\n',
  '.runs/unit': testRun(8, 'expected 1004 to be 1005 // Object.is equality'),
  '.runs/all': testRun(120),
  '.runs/views': testRun(8, `expected '${MARKUP}' to be escaped`),
  'fixtures/orders.json': JSON.stringify(Array.from({ length: 90 }, (_, at) =>
    ({ id: 7000 + at, customer: `c-${at * 37 % 101}`, status: at % 7 ? 'paid' : 'refunded', cents: 995 + at * 113, currency: 'EUR' })), null, 2),
}

export const bash = (command: string): Reply => ({ tool: 'bash', args: { command, description: 'Run it' } })

const read = (noun: string): Reply => ({ tool: 'read', args: { file_path: `src/${noun}.ts` } })

const study = (nouns: readonly string[]): Reply[] => nouns.flatMap(noun => [read(noun), bash(`grep -n "Total +=" src/${noun}.ts | head -3`)])

export const FIND_THE_BUG: readonly Reply[] = [
  bash('npm test -- --run'),
  ...study(NOUNS.slice(0, 9)),
  bash('node -p "fs.readFileSync(\'fixtures/orders.json\', \'utf8\')"'),
  read('tax'),
  ...study(NOUNS.slice(9, 18)),
  read('money'),
  { text: '`toCents` rounds down, so half a cent is lost on each line.' },
]

export const FIX_THE_BUG: readonly Reply[] = [
  ...study(NOUNS.slice(18)),
  bash('npm run test:all'),
  ...study(['tax', 'invoice', 'order']),
  bash('npm test'),
  { tool: 'compressor_retrieve', args: { locator: '{{match:<<compressor:[0-9a-f]+>>}}', offset: 60, limit: 20 } },
  read('money'),
  { tool: 'edit', args: { file_path: 'src/money.ts', old_string: 'Math.floor', new_string: 'Math.round' } },
  { text: '`toCents` now rounds to the nearest cent. The tests need another run.' },
]

const wordsOf = (message: ChatMessage): string =>
  [textOf(message), ...(message.tool_calls ?? []).flatMap(call => [call.function.name, call.function.arguments])].join('\n')

/** Counts as a provider would: a cache hit is a run of whole, unchanged messages from the start. */
export function providerMeter(): Meter & { totals: { tokens: number; cached: number }; requests: ChatRequest[] } {
  const last = new Map<string, string[]>(), sizes = new Map<string, number>(), totals = { tokens: 0, cached: 0 }, requests: ChatRequest[] = []
  const sizeOf = (parts: string[]): number =>
    parts.reduce((sum, part) => sum + (sizes.get(part) ?? sizes.set(part, 4 + estimateTokens(part)).get(part)!), 0)
  const meter: Meter = (kind, body, sessionId) => {
    if (kind === 'aux') return { prompt_tokens: 1, completion_tokens: 1 }
    const parts = [JSON.stringify(body.tools ?? []), ...body.messages.map(wordsOf)]
    const differs = parts.findIndex((part, at) => part !== last.get(sessionId)?.[at])
    const tokens = sizeOf(parts), cached = differs < 0 ? tokens : sizeOf(parts.slice(0, differs))
    last.set(sessionId, parts)
    requests.push({ kind, sessionId, body })
    totals.tokens += tokens
    totals.cached += cached
    return { prompt_tokens: tokens, completion_tokens: 40, prompt_cache_hit_tokens: cached, prompt_cache_miss_tokens: tokens - cached }
  }
  return Object.assign(meter, { totals, requests })
}
