// What a release stored must open in every later one. A file in stored/ is never rewritten; a new spelling gets a new file.
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { linesOf, readText, sourceOf, testLog } from '../samples.ts'
import { newSession } from './stand-in/formats.ts'
import { startHost } from './stand-in/host.ts'

function storedSession(release) {
  const [header, ...events] = readFileSync(join(import.meta.dirname, `stored/${release}.jsonl`), 'utf8').trim().split('\n').map(line => JSON.parse(line))
  const session = newSession(header.version, header.cwd)
  for (const { type, data, seq: _, ...options } of events) session.append(type, data, options)
  return session
}

test('a session and an archived original of 0.1.0 open whole', async () => {
  using host = await startHost()
  const archived = `${linesOf(3000, index => `ok ${index} - totals the order`)}\nnot ok 3001 - adds tax\n[exit code: 1]`
  mkdirSync(join(host.home, 'dsh-compressor'))
  writeFileSync(join(host.home, 'dsh-compressor/7ff15f88aa8344aa7c2ae7b561596a60f91405eac6bf75ce6eda7c56b3710734'), archived)
  const agent = await host.open(storedSession('0.1.0')), cart = readText('cart.ts', sourceOf('cart', 16))

  assert.match((await agent.command('winnow')).text, /1 checkpoint[^]*Logs +[\d,]+\nRepeated text +[\d,]+\nLine numbers +[\d,]+\n/)
  assert.equal(await agent.call('recall', { type: 'result', id: '3' }), cart)
  assert.equal(await agent.call('recall', { type: 'result', id: '5' }), testLog(110))
  assert.match(await agent.call('recall', { type: 'result', id: '7', offset: 2999, limit: 1 }), /^ok 2999 - totals the order\n/)
  assert.match(await agent.call('recall', { type: 'checkpoint', id: '1' }), /Fix the tax rate\.\n\* read "cart\.ts" \(seq 2 -> result 3\)/)
  assert.equal(await agent.call('compressor_retrieve', { locator: '<<compressor:f908f6efcc04>>' }), testLog(110))
  assert.equal(await agent.call('compressor_retrieve', { locator: '<<compressor:33e861ff018b>>' }), cart)
  assert.match(await agent.call('compressor_retrieve', { locator: '<<compressor:7ff15f88aa83>>', pattern: 'ok 1500 ' }), /\(line 1500\) ok 1500 /)
  assert.deepEqual(host.warnings, [])
})
