import assert from 'node:assert/strict'
import { test } from 'node:test'
import { draftCheckpoint } from '../../src/engine/checkpoint/compile.ts'
import { resultNotice, stampOf } from '../../src/engine/results/notice.ts'
import { summaryText } from '../../src/engine/savings-text.ts'
import { billOf, savingsOf, sumTotals, summaryOf } from '../../src/engine/savings.ts'
import { DEFAULTS } from '../../src/engine/settings.ts'
import { estimateTokens } from '../../src/engine/tokens.ts'
import { type Result, Transcript, type Usage } from '../../src/engine/transcript.ts'

const PROMPT = 5000, OWN = 700

const LINE = 'compiling module payments/ledger.ts ... ok\n'
const logOf = (bytes: number): string => LINE.repeat(Math.round(bytes / LINE.length))
const viewOf = (original: string, bytes: number): string => `${resultNotice('log', original, [], stampOf('bash', {}))}\n${logOf(bytes)}`

function session({ own = OWN, window }: { own?: number; window?: number } = {}): Transcript {
  const transcript = new Transcript('/shop')
  transcript.setEnvelope({ tokens: PROMPT + own, ownTokens: own, window })
  transcript.addUser({ text: 'Build it.' })
  return transcript
}

function call(transcript: Transcript, name: string, text: string, usage?: Usage): Result {
  transcript.beginStep()
  const id = `call_${transcript.step}`
  transcript.addReply({ text: '', calls: [{ id, name, rawArgs: '{}' }], usage })
  return transcript.addResult(id, { text })
}

function answer(transcript: Transcript, usage?: Usage): Transcript {
  transcript.beginStep()
  transcript.addReply({ text: 'Done.', usage })
  return transcript
}

function checkpoint(transcript: Transcript): void {
  const span = transcript.view.slice()
  const text = draftCheckpoint(transcript, span, { limit: 2000, aim: 2000 }, DEFAULTS).finish()
  transcript.addCheckpoint(text, span[0]!, span.at(-1)!)
}

/** Twenty steps of output that nothing shortens. */
function work(transcript: Transcript): Transcript {
  for (let step = 0; step < 20; step++) call(transcript, 'bash', logOf(8000))
  return transcript
}

const lastGap = (transcript: Transcript): number => {
  const { stockTokens, tokens } = savingsOf(transcript).steps.at(-1)!
  return stockTokens - tokens
}

const near = (actual: number, expected: number, within: number): void =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`)

test('fault 21: 10 MB that the host would have cut to 50 KB saves about 28 KB after a retrieval, less our overhead', () => {
  const transcript = session()
  call(transcript, 'bash', viewOf(logOf(10_000_000), 2000))
  call(transcript, 'compressor_retrieve', logOf(20_000))
  const { sent, stock, byKind } = savingsOf(answer(transcript))
  near(lastGap(transcript), estimateTokens(logOf(28_000)) - OWN, 100)
  // Stock needs two requests where we need three.
  near(stock.tokens, 2 * PROMPT + estimateTokens(logOf(50_000)), 100)
  near(sent.tokens, 3 * (PROMPT + OWN) + estimateTokens(logOf(24_000)), 200)
  assert.ok(byKind.retrieval! < -PROMPT - estimateTokens(logOf(20_000)))
})

test('the account equals the same session played without the plugin', () => {
  const ours = session(), plain = session({ own: 0 })
  for (let step = 0; step < 30; step++) {
    const original = logOf(6000 + step * 100), result = call(ours, 'bash', original)
    call(plain, 'bash', original)
    if (step % 2) ours.show(result, viewOf(original, 500))
    if (step === 9 || step === 20) call(ours, 'recall', logOf(3000))
    if (step === 15 || step === 25) checkpoint(ours)
  }
  const savings = savingsOf(answer(ours)), real = savingsOf(answer(plain)).sent
  assert.equal(savings.stock.tokens, real.tokens)
  assert.equal(savings.stock.cached, real.cached)
  assert.equal(Object.values(savings.byKind).reduce((sum, tokens) => sum + tokens), savings.stock.tokens - savings.sent.tokens)
  assert.deepEqual(savings.steps.filter(step => step.checkpoint).map(({ step }) => step), [18, 29])
  assert.equal(savings.shortened.length, 15)
})

test('a session in which nothing was shortened costs our overhead, and says so', () => {
  const transcript = session()
  call(transcript, 'bash', 'ok')
  const summary = summaryOf([savingsOf(answer(transcript))], 0.02)
  assert.deepEqual(summary.byKind, { overhead: -2 * OWN })
  assert.ok(summary.billSavedShare < 0)
  assert.match(summaryText(summary), /^Saved ~ -1,400 input tokens \(-14\.0%\) and ~ -\d+\.\d% of the input bill, over 2 requests and 0 checkpoints\.\n/)
})

test('a session without the plugin saves nothing, whatever its tools are called and whatever the host cut', () => {
  const transcript = session({ own: 0 })
  call(transcript, 'search', logOf(4000))
  transcript.show(call(transcript, 'bash', logOf(40_000)), logOf(5000))
  transcript.addCheckpoint('A summary by the model.', transcript.view[0]!, transcript.view[2]!)
  const { sent, stock, byKind, shortened, checkpoints } = savingsOf(answer(transcript))
  assert.deepEqual({ stock, byKind, shortened, checkpoints }, { stock: sent, byKind: {}, shortened: [], checkpoints: 0 })
})

test('a file that quotes our notice is no saving', () => {
  const transcript = session()
  call(transcript, 'read', viewOf('other text', 1000))
  assert.deepEqual(savingsOf(answer(transcript)).shortened, [])
})

test('our skill costs its line of the catalogue, or the whole catalogue if it is the only one', () => {
  const own = '- `voice-prompt-compressor`: Turn a dictated prompt into a clear one.'
  const alone = session(), among = session()
  const note = alone.addNote({ text: `These skills are available:\n${own}` }, 'restored', 'skill-catalog')
  among.addNote({ text: `These skills are available:\n- \`deploy\`: Ship it.\n${own}` }, 'restored', 'skill-catalog')
  assert.equal(lastGap(answer(alone)), -OWN - note.tokens)
  assert.equal(lastGap(answer(among)), -OWN - estimateTokens(own))
})

test('the cache lost at a checkpoint is charged, also where the provider then reports no hit at all', () => {
  const transcript = work(session()), { tokens: before } = transcript.requests.at(-1)!
  const billsBefore = savingsOf(transcript)
  checkpoint(transcript)
  const { sent, stock } = savingsOf(answer(transcript, { input: transcript.tokens, cached: 0 }))
  assert.equal(stock.cached - billsBefore.stock.cached, before - OWN)
  assert.ok(billOf(sent, 0.02) > billOf(stock, 0.02))
})

test('where the provider has no cache, stock has none either', () => {
  const transcript = session()
  for (let step = 0; step < 5; step++) call(transcript, 'bash', logOf(8000), { input: transcript.tokens, cached: 0 })
  checkpoint(transcript)
  const savings = savingsOf(answer(transcript, { input: transcript.tokens, cached: 0 }))
  assert.equal(savings.stock.cached, 0)
  assert.match(summaryText(summaryOf([savings], 0.1)), /Cache hit rate +0\.0% +~0\.0%[^]*provider's count/)
})

test("the user's /compact is no saving, since stock would have compacted too", () => {
  const transcript = work(session())
  checkpoint(transcript)
  transcript.addCommand('compact', '')
  assert.equal(lastGap(answer(transcript)), -OWN)
  assert.equal(savingsOf(transcript).checkpoints, 1)
})

test("stock's context never passes the point at which stock compacts", () => {
  const transcript = session({ window: 100_000 })
  for (let round = 0; round < 8; round++) checkpoint(work(transcript))
  const sizes = savingsOf(answer(transcript)).steps.map(step => step.stockTokens)
  near(Math.max(...sizes), 78_000, 2000)
  assert.ok(sizes.includes(PROMPT + 16_000))
})

test('a fork counts only its own requests, and keeps the gain that it inherited', () => {
  const transcript = session(), original = logOf(20_000), result = call(transcript, 'bash', original)
  transcript.show(result, viewOf(original, 500))
  transcript.inheritedSteps = answer(transcript).step
  const { requests, byKind } = savingsOf(answer(transcript))
  assert.deepEqual({ requests, byKind }, { requests: 1, byKind: { overhead: -OWN, log: result.originalTokens - result.tokens } })
})

test('totals add up, and are estimates if any session is', () => {
  const measured = savingsOf(answer(session(), { input: 6000, cached: 1000 })), guessed = savingsOf(answer(session()))
  const total = sumTotals([measured, guessed])
  assert.deepEqual(total.sent, { tokens: 6000 + guessed.sent.tokens, cached: 1000 })
  assert.deepEqual([total.requests, total.byKind, measured.sentIsMeasured, total.sentIsMeasured], [2, { overhead: -2 * OWN }, true, false])
  assert.match(summaryText(summaryOf([measured, guessed], 0.02)), /Input tokens +~11,7\d\d /)
})

test('an empty session has no figures', () => {
  const summary = summaryOf([savingsOf(session())], 0.02)
  assert.deepEqual([summary.savedShare, summary.billSavedShare, summary.cacheHitRate], [0, 0, 0])
  assert.match(summaryText(summary), /^No request has been sent/)
})
