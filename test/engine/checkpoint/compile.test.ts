import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { draftCheckpoint } from '../../../src/engine/checkpoint/compile.ts'
import { recall } from '../../../src/engine/recall/recall.ts'
import { DEFAULTS } from '../../../src/engine/settings.ts'
import { estimateTokens } from '../../../src/engine/tokens.ts'
import { bash, edit, filler, linesOf, read, sourceOf, testLog, write } from '../../samples.ts'
import { begin, compactAll, step } from '../transcripts.ts'

async function fill(transcript, count = 12) {
  for (let index = 0; index < count; index++) await step(transcript, filler(index))
  return transcript
}

test('each call has one line with its pointers, and a failed one gives its cause', async () => {
  const transcript = begin()
  await step(transcript, [bash('pytest -v', testLog(300)), bash('make\nall', 'cc -c a.c\na.c:3:9: error: no such type\nmake: *** Error 1\n[exit code: 2]')])
  await step(transcript, [{ tool: 'read', args: { file_path: 'gone.ts' }, result: 'Error: cannot read "gone.ts": not found' }, bash('sleep 9', '(no output)\n[timed out after 300ms]')])
  await step(transcript, [{ tool: 'mcp__db__query', args: { sql: 'select 1' }, result: 'ok' }, { tool: 'recall', args: {}, result: testLog(4) }])
  const lines = compactAll(await fill(transcript)).split('\n').filter(line => line.startsWith('* '))
  assert.deepEqual(lines.slice(0, 6), [
    '* bash "pytest -v" (seq 2 -> result 3) exit 1: FAILED tests/test_tax.py::test_rate - assert 19 == 21',
    '* bash "make\\nall" (seq 2 -> result 4) exit 2: a.c:3:9: error: no such type',
    '* read "gone.ts" (seq 5 -> result 6) failed: Error: cannot read "gone.ts": not found',
    '* bash "sleep 9" (seq 5 -> result 7) timed out after 300ms: (no output)',
    '* mcp__db__query (seq 8 -> result 9)',
    '* recall (seq 8 -> result 10)',
  ])
})

test('settings choose the calls, arguments and texts that are shown', async () => {
  const transcript = begin('Go. <system-reminder>noise</system-reminder> <debug>trace</debug>')
  await step(transcript, [{ tool: 'deploy', args: { dry: 'no', target: 'staging' }, result: 'ok' }, { tool: 'job_list', args: {}, result: 'ok' }], { reasoning: 'thinking hard' })
  await fill(transcript)
  const plain = compactAll(transcript)
  assert.match(plain, /Go\. +<debug>trace<\/debug>\.\.\.\(truncated from seq 1\)\n\* deploy \(seq 2[^]*\* job_list/)
  assert.doesNotMatch(plain, /thinking/)
  const custom = compactAll(await fill(transcript), {
    toolKeyFields: { deploy: 'target' }, toolArgTools: ['deploy'], hideTools: ['job_list'], includeReasoning: true, noisePatterns: ['<debug>.*?</debug>'],
  })
  assert.match(custom, /\[checkpoint 1\][^]*noise<\/system-reminder>\.\.\.[^]*thinking hard\n\* deploy "staging" \(seq 2 -> result 3\)\n\* bash \(seq/)
})

test('the first, the latest and all short messages of the user stay whole through ten checkpoints', async () => {
  const long = name => linesOf(300, line => `${name} requirement ${line} must hold`), short = [], transcript = begin(long('first'))
  for (let round = 0; round < 10; round++) {
    short.push(`第${round}条：${'不要修改数据库连接。'.repeat(195)}`)
    transcript.addUser({ text: short.at(-1) })
    transcript.addUser({ text: long(`round ${round}`) })
    const text = compactAll(await fill(transcript, 30))
    for (const whole of [long('first'), long(`round ${round}`), ...short]) assert.ok(text.includes(whole))
    assert.equal(/round 0 requirement 1 must[^[]*\.\.\.\(truncated from seq 3\)/.test(text), round > 0)
  }
})

test('the open state is the latest of each kind, however old', async () => {
  const transcript = begin(), todos = status => ({ tool: 'todo_write', args: { todos: [{ content: 'Fix tax', status }] }, result: 'Updated' })
  transcript.addNote({ text: 'Root rule' }, 'restored', 'agent-instructions')
  transcript.addNote({ text: 'Tabs in lib' }, 'standing', 'Instructions lib/AGENTS.md')
  await step(transcript, [todos('pending'), { tool: 'skill', args: { name: 'ship' }, result: 'Always tag first.' }, write('new.ts', 'x')])
  await step(transcript, [todos('in_progress'), { tool: 'subagent', args: { description: 'find it' }, result: 'It is in tax.ts.' }])
  await step(transcript, { tool: 'ask_user_question', args: {}, result: 'Use 21 percent.' })
  await fill(transcript, 400)
  await step(transcript, [bash('npm test', 'Error: tax is off\n[exit code: 1]'), bash('tsc', 'error TS1: bad\n[exit code: 2]'), bash('tsc', 'fine')])
  const text = compactAll(transcript, { maxTokens: 1000, checkpointScale: 0 })
  for (const kept of ['Tabs in lib', '- [in_progress] Fix tax', 'Always tag first.', 'It is in tax.ts.', 'Use 21 percent.', 'latest first]\nnew.ts']) {
    assert.ok(text.includes(kept), kept)
  }
  assert.match(text, /Last failure[^\n]*npm test[^\n]*\nError: tax is off/)
  assert.doesNotMatch(text, /Root rule|\[pending\]/)
})

test('the working set holds a file once, with later edits applied, and marks what it leaves out', async () => {
  const transcript = begin(), source = sourceOf('cart', 200)
  await step(transcript, read('cart.ts', source))
  await step(transcript, edit('cart.ts', 'cartTotal100 + order.fee', 'cartTotal100 +\n    order.tax'))
  const text = compactAll(await fill(transcript), { workingSetTokens: 600 })
  assert.match(text, /as last seen[^\n]*\n\[cart\.ts, as of seq 5\]\n/)
  assert.equal(text.split('  return cartTotal100 +\n400:     order.tax\n').length, 2)
  assert.match(text, /\[… \d+ lines: \d+-\d+ …\]\n\d+: /)
  assert.doesNotMatch(compactAll(await fill(transcript), { workingSetTokens: 0 }), /Working set|Names seen/)
})

test('under a tight budget, code that the dialogue names is kept before code that it does not', async () => {
  const transcript = begin()
  await step(transcript, [read('cart.ts', sourceOf('cart', 100)), read('tax.ts', sourceOf('tax', 100))])
  await step(await fill(transcript), [], { text: 'Next I will change cartTotal63.' })
  const text = compactAll(transcript, { workingSetTokens: 700 })
  assert.match(text, /const cartTotal63 = /)
  assert.doesNotMatch(text, /const taxTotal63 = /)
})

test('names that left the context are listed once', async () => {
  const transcript = begin()
  await step(transcript, bash('git status', 'modified: src/billing/invoice_writer.ts\nmodified: src/billing/invoice_writer.ts.'))
  assert.match(compactAll(await fill(transcript)), /## Names seen lately\nsrc\/billing\/invoice_writer\.ts\n$/)
})

const words = fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('\n', '数据库连接超时', '🙂', 'x'.repeat(700), '\r\n')), { maxLength: 12 })
  .map(parts => parts.join(' '))
const event = fc.oneof(
  fc.record({ user: words }),
  fc.record({ text: words, calls: fc.array(fc.tuple(words, words, fc.boolean()), { maxLength: 3 }) }),
  fc.record({ limit: fc.integer({ min: 400, max: 6000 }) }))

test('any checkpoint is well formed and within its limit, and each pointer recalls its original exactly', async () => {
  await fc.assert(fc.asyncProperty(fc.array(event, { minLength: 5, maxLength: 40 }), async events => {
    const transcript = begin(), back = async (type, id) => (await recall(transcript, type, id, {}, 16_000, async () => undefined)).text
    for (const { user, text, calls, limit } of [...events, { limit: 3000 }]) {
      if (user !== undefined) transcript.addUser({ text: user })
      if (calls) await step(transcript, calls.map(([command, result, fails]) => bash(command, fails ? `${result}\n[exit code: 3]` : result)), { text })
      if (!limit) continue
      const span = transcript.view.slice(), compile = () => draftCheckpoint(transcript, span, { limit, aim: limit }, DEFAULTS).finish(), made = compile()
      assert.ok(made.isWellFormed() && estimateTokens(made) <= limit && made === compile())
      for (const [, seq, result] of made.matchAll(/\(seq (\d+) -> result (\d+)\)/g)) {
        const { text: original, call } = transcript.entry(Number(result))
        assert.equal(await back('result', result), original)
        assert.ok((await back('seq', seq)).includes(call.rawArgs) && call.seq === Number(seq))
      }
      for (const [, seq] of made.matchAll(/(?:truncated from|user,) seq (\d+)/g)) assert.ok((await back('seq', seq)).includes(transcript.entry(Number(seq)).text))
      for (const [, ordinal] of made.matchAll(/\[checkpoint (\d+)\]/g)) assert.equal(await back('checkpoint', ordinal), transcript.checkpoints[ordinal - 1].text)
      transcript.addCheckpoint(made, span[0], span.at(-1))
    }
  }), { seed: 3, numRuns: 120 })
})

test('the last failure shows its cause, and not the passing tests around its first mention', async () => {
  const passing = linesOf(150, index => `✔ totals order ${index} (0.1ms)`), transcript = begin()
  const log = `${passing}\n✖ adds tax (1ms)\n${passing}\nℹ fail 1\n\n✖ adds tax (1ms)\n  AssertionError: values differ\n\n  11900 !== 10710\n[exit code: 1]`
  await step(transcript, bash('node --test', log))
  const failure = compactAll(await fill(transcript)).split('[Last failure')[1]
  assert.match(failure, /\[… 150 lines: 1-150 …\]\n✖ adds tax[^]*11900 !== 10710/)
  assert.doesNotMatch(failure, /✔/)
})
