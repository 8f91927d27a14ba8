import assert from 'node:assert/strict'
import { test } from 'node:test'
import { planByCost, planForOverflow, planOnRequest, planUnderPressure } from '../../../src/engine/checkpoint/plan.ts'
import { billOf, savingsOf } from '../../../src/engine/savings.ts'
import { DEFAULTS } from '../../../src/engine/settings.ts'
import { bash, filler, linesOf, read, sourceOf } from '../../samples.ts'
import { begin, commit, step } from '../transcripts.ts'

/** The steps after which a checkpoint was made. */
async function run(steps, plan, callAt = filler, usageOf = () => undefined) {
  const transcript = begin()
  for (let index = 0; index < steps; index++) {
    await step(transcript, callAt(index), { usage: usageOf(transcript) })
    const planned = plan(transcript)
    if (planned) commit(transcript, planned)
  }
  return { transcript, made: transcript.checkpoints.map(checkpoint => checkpoint.step) }
}

const byCost = (settings = {}) => transcript => planByCost(transcript, { ...DEFAULTS, ...settings })

test('a long session gets early checkpoints that lower its bill, and a small context gets none', async () => {
  const { transcript, made } = await run(200, byCost()), { sent, stock } = savingsOf(transcript)
  assert.ok(made.length >= 3 && made.length <= 10, String(made))
  assert.ok(billOf(sent, 0.02) < 0.7 * billOf(stock, 0.02))
  assert.deepEqual((await run(200, byCost(), index => bash(`echo ${index}`, 'ok'))).made, [])
})

test('an early checkpoint leaves the opening messages and the last steps where they are', async () => {
  const { transcript, made } = await run(60, byCost())
  assert.deepEqual(transcript.view.slice(0, 3).map(node => node.kind), ['user', 'checkpoint', 'reply'])
  assert.ok(transcript.view[2].step <= made.at(-1) - 2)
})

test('a dearer or absent cache brings checkpoints forward, and a free one rules them out', async () => {
  const first = async (...args) => (await run(80, ...args)).made[0], usual = await first(byCost())
  assert.ok(await first(byCost({ cacheHitPrice: 0.1 })) < usual)
  assert.ok(await first(byCost(), filler, transcript => ({ input: transcript.tokens, cached: 0 })) < usual)
  assert.equal(await first(byCost({ cacheHitPrice: 0 })), undefined)
})

test('an agent that keeps recalling gets its next checkpoint later', async () => {
  const [first, second] = (await run(120, byCost())).made
  const recalling = index => index >= first && index < first + 12 ? { ...filler(index), tool: 'recall' } : filler(index)
  assert.ok((await run(120, byCost(), recalling)).made[1] > second + 5)
})

test('wherever a session ends, early checkpoints leave its bill within a tenth of stock\'s', async () => {
  const transcript = begin()
  for (let index = 0; index < 90; index++) {
    await step(transcript, index % 3 ? filler(index) : read(`f${index}.ts`, sourceOf(`f${index}`, 25), { offset: 1, limit: 100 }))
    const { sent, stock } = savingsOf(transcript), planned = planByCost(transcript, DEFAULTS)
    assert.ok(billOf(sent, 0.02) <= 1.1 * billOf(stock, 0.02), `step ${index}`)
    if (planned) commit(transcript, planned)
  }
  assert.ok(transcript.checkpoints.length > 0)
})

const SMALL_WINDOW = { window: 32_000, threshold: 16_000, retainTokens: 1600 }

test('a small window is kept, with a pause between checkpoints', async () => {
  const { transcript, made } = await run(60, one => planUnderPressure(one, SMALL_WINDOW, DEFAULTS))
  assert.ok(made.length > 3 && made.every((at, index) => at - (made[index - 1] ?? 0) >= 4), String(made))
  assert.ok(transcript.requests.every(request => request.tokens < 24_000))
})

test('results that have not been sent stay, even with a note after them', async () => {
  const { transcript } = await run(12, () => undefined)
  await step(transcript, read('big.ts', sourceOf('big', 150)))
  transcript.addNote({ text: 'A job has ended.' }, 'passing', 'jobs')
  commit(transcript, planUnderPressure(transcript, SMALL_WINDOW, DEFAULTS))
  assert.deepEqual(transcript.view.map(node => node.kind), ['checkpoint', 'reply', 'result', 'note'])
})

test('after an overflow, a last step that is most of the context goes too', async () => {
  const transcript = begin()
  await step(transcript, bash('cat a b', linesOf(4000, line => `row ${line} of the export`)))
  const plan = planForOverflow(transcript, DEFAULTS)
  assert.equal(plan.span.length, 3)
  assert.match(plan.text, /Fix the tax rate\.\n\* bash "cat a b" \(seq 2 -> result 3\)/)
})

test('no checkpoint is planned that would not be smaller', async () => {
  const transcript = begin()
  await step(transcript, bash('ls', 'a.ts'))
  await step(transcript, [], { text: 'Done.' })
  assert.deepEqual([planForOverflow(transcript, DEFAULTS), planOnRequest(transcript, 0, DEFAULTS)], [undefined, undefined])
})

test('an overflow in a short session still leaves a line for each call', async () => {
  const transcript = begin()
  transcript.addNote({ text: linesOf(60, line => `Rule ${line} of the sandbox policy.`) }, 'standing', 'Runtime context')
  for (let index = 0; index < 10; index++) await step(transcript, bash(`cat part-${index}.txt other.txt`, linesOf(30, line => `part ${index} line ${line} of the notes`)))
  assert.equal(planForOverflow(transcript, DEFAULTS).text.match(/^\* bash .* \(seq \d+ -> result \d+\)$/gm).length, 9)
})
