import assert from 'node:assert/strict'
import { test } from 'node:test'
import { currentFocus, isFocused } from '../../src/engine/focus.ts'
import { begin, step } from './transcripts.ts'

test('focus takes files, folders and globs, however they are spelled', () => {
  const transcript = begin()
  transcript.addCommand('focus', ' ./src/tax/ "my docs" app/[id].ts lib\\Cart.ts *.sql test/**/*.spec.ts')
  for (const path of ['src/tax/a/b.ts', '/project/my docs/a.md', 'app/[id].ts', 'lib/cart.ts', 'db/.old/x.sql', 'test/a/b.spec.ts']) assert.ok(isFocused(transcript, path), path)
  for (const path of ['src/taxes/a.ts', '/other/src/tax/a.ts', 'test/a/b.ts']) assert.ok(!isFocused(transcript, path), path)
})

test('the latest command or successful call sets it', async () => {
  const transcript = begin(), focus = (paths, result = 'ok') => step(transcript, { tool: 'context_lens_code', args: { action: 'focus', paths }, result })
  transcript.addCommand('focus', 'a')
  await focus(['b'])
  await focus([], 'Error: focus needs paths')
  transcript.addCommand('focus', '')
  assert.deepEqual(currentFocus(transcript), ['b'])
  transcript.addCommand('focus', ' OFF')
  assert.deepEqual(currentFocus(transcript), [])
})
