import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { test } from 'node:test'
import { bash, fromTool, lines, rewritten, routed, times } from './routed.ts'

const digest = (index: number): Buffer => createHash('sha256').update(String(index)).digest()
const encoded = (digests: number): string => Buffer.concat(times(digests, digest)).toString('base64')
const page = (text: string) => fromTool('web_fetch', text)

test('lines and blocks that repeat exactly are written once and counted', () => {
  const text = `start\n${'waiting for the lock\n'.repeat(30)}${'open the door\nclose the door\n'.repeat(10)}open the door\nend`
  assert.equal(rewritten('text', page(text)).view, [
    'start', 'waiting for the lock', '[… the line above, 29 more times: lines 3-31 …]',
    'open the door', 'close the door', '[… the 2 lines above, 9 more times: lines 34-51 …]', 'open the door', 'end',
  ].join('\n'))
})

test('encoded data goes, inline or wrapped', () => {
  const inline = rewritten('text', page(`Logo:\n![logo](data:image/png;base64,${encoded(30)}) is ours`)).view
  assert.match(inline, /^Logo:\n!\[logo\]\(data:image\/png;base64,.{24}\[… 1256 characters of line 2 …\]\) is ours$/)
  const wrapped = rewritten('text', page(`BEGIN\n${encoded(120).match(/.{64}/g)!.join('\n')}\nEND`)).view
  assert.match(wrapped, /^BEGIN\n.{64}\n\[… encoded data: lines 3-81 …\]\nEND$/)
})

test('a token, a list of hashes and prose stay', () => {
  assert.equal(routed(bash('./login', `token: ${encoded(30)}`)), undefined)
  assert.equal(routed(page(lines(60, index => digest(index).toString('hex')))), undefined)
  assert.equal(routed(page(lines(200, index => `Step ${index} of the guide passed review, and the error is explained below.`))), undefined)
})

test('colours go from any program, also where nothing may be dropped', () => {
  const text = lines(30, index => `\x1b[32mservice ${index}\x1b[0m is up`)
  assert.equal(rewritten('text', bash('./status', text), { lossless: true }).view, lines(30, index => `service ${index} is up`))
})
