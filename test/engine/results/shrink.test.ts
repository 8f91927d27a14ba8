import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import * as fc from 'fast-check'
import { recall } from '../../../src/engine/recall/recall.ts'
import { retrieve } from '../../../src/engine/recall/retrieve.ts'
import { noticeIn } from '../../../src/engine/results/notice.ts'
import { DEFAULTS } from '../../../src/engine/settings.ts'
import { bash, edit, filler, linesOf, read, sourceOf, testLog, write } from '../../samples.ts'
import { begin, commit, step } from '../transcripts.ts'

const SOURCE = sourceOf('cart', 60)
const nothing = async () => undefined
const numbersIn = shown => [...shown.matchAll(/^(\d+): /gm)].map(match => Number(match[1]))

async function lastShown(...calls) {
  const transcript = begin()
  let shown
  for (const call of calls) shown = await step(transcript, call)
  return shown
}

describe('a read', () => {
  test('keeps every line, and the numbers of the first and each tenth', async () => {
    const shown = await lastShown(read('cart.ts', sourceOf('cart', 11)))
    assert.deepEqual(numbersIn(shown), [1, 10, 20, 30, 40])
    assert.ok(shown.replaceAll(/^\d+: /gm, '').includes(sourceOf('cart', 11)))
  })

  test('of a range over 100 lines is numbered like a whole one, and never points at an earlier copy', async () => {
    const shown = await lastShown(read('a.ts', SOURCE), read('a.ts', SOURCE, { offset: 93, limit: 110 }))
    assert.deepEqual(numbersIn(shown), [93, 100, 110, 120, 130, 140, 150, 160, 170, 180, 190, 200])
    assert.ok(shown.replaceAll(/^\d+: /gm, '').includes(SOURCE.split('\n').slice(92, 202).join('\n')))
  })

  test('stays as it is if short, a narrow range, itself numbered, or so configured', async () => {
    for (const call of [read('a.ts', sourceOf('a', 5)), read('a.ts', SOURCE, { offset: 3, limit: 100 }), read('a.txt', `${SOURCE}\n7: seven`)]) {
      assert.equal(await lastShown(call), call.result)
    }
    const call = read('a.ts', SOURCE)
    assert.equal(await step(begin(), call, { options: { settings: { ...DEFAULTS, lineNumbers: 'all' } } }), call.result)
  })
})

describe('a repeat', () => {
  const changed = SOURCE.replace('cartTotal30 + order.fee', 'cartTotal30 * 2')

  test('points at the earlier copy, and keeps the change with the lines around it', async () => {
    const shown = await lastShown(read('cart.ts', SOURCE), filler(1), read('cart.ts', changed))
    assert.match(shown, /\[… same as in read "cart.ts" above \(seq 3\): lines 2-112 …\]\n113: [^]*cartTotal30 \* 2[^]*lines 126-239 …\]\n240: \}/)
    assert.match(await lastShown(write('cart.ts', SOURCE), read('cart.ts', SOURCE)), /same as in write "cart.ts" above \(seq 2\)/)
  })

  test('is not made where the agent wants the text', async () => {
    const again = read('cart.ts', SOURCE), failure = bash('deploy', `${SOURCE}\n[exit code: 1]`), print = bash('cat cart.ts', SOURCE)
    for (const calls of [[again, { ...edit('cart.ts', 'x', 'y'), result: 'Error: not found' }, again], [again, again, again], [failure, failure], [print, print]]) {
      assert.doesNotMatch(await lastShown(...calls), /same as/)
    }
  })

  test('comes back when a checkpoint takes the earlier copy', async () => {
    const transcript = begin()
    const first = await step(transcript, read('cart.ts', SOURCE))
    assert.match(await step(transcript, read('cart.ts', SOURCE)), /same as/)
    commit(transcript, { span: transcript.view.slice(0, 3), text: 'checkpoint' })
    assert.equal(transcript.view.at(-1).shown, first)
  })
})

test('an agent that cannot retrieve loses no line and sees no locator', async () => {
  const transcript = begin(), options = { canRetrieve: false }
  transcript.addCommand('focus', 'lib')
  assert.equal(await step(transcript, bash('pytest -v', testLog(300)), { options }), testLog(300))
  for (let time = 0; time < 2; time++) assert.ok((await step(transcript, read('cart.ts', SOURCE), { options })).replaceAll(/^\d+: /gm, '').includes(SOURCE))
})

const block = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 60 }),
  fc.integer({ min: 2, max: 200 }).map(testLog),
  fc.integer({ min: 1, max: 30 }).map(count => sourceOf('x', count)),
  fc.integer({ min: 1, max: 90 }).map(count => JSON.stringify(Array.from({ length: count }, (_, id) => ({ id, name: `n${id}` })), null, 2)),
  fc.integer({ min: 1, max: 200 }).map(count => linesOf(count, line => `src/billing/deep/f${line >> 3}.ts:${line}:retry(${line})`)),
  fc.integer({ min: 1, max: 4000 }).map(count => `${'x'.repeat(count)}🙂`))
const call = fc.tuple(fc.array(block, { minLength: 1, maxLength: 3 }), fc.constantFrom('read', 'npm test', 'grep -rn retry', 'curl api', 'mcp')).map(([blocks, how]) => {
  const text = blocks.join('\n')
  return how === 'read' ? read('a.ts', text) : how === 'mcp' ? { tool: 'mcp__x__y', args: {}, result: text } : bash(how, text)
})

test('any view is well formed, never longer and the same on each run, and its original comes back exactly', async () => {
  await fc.assert(fc.asyncProperty(fc.array(call, { minLength: 1, maxLength: 4 }), async calls => {
    const transcript = begin(), twin = begin()
    for (const one of calls) {
      const shown = await step(transcript, one), notice = noticeIn(shown)
      assert.ok(shown.isWellFormed() && shown.length <= one.result.length && shown === await step(twin, one))
      assert.equal((await recall(transcript, 'result', transcript.entries.length, {}, 1e6, nothing)).text, one.result)
      if (notice) assert.equal((await retrieve(transcript, notice.prefix, undefined, {}, { maxRecallTokens: 1e6 }, nothing)).text, one.result)
    }
  }), { seed: 11, numRuns: 250 })
})
