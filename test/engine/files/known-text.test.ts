import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { knownText } from '../../../src/engine/files/known-text.ts'
import { touchesOf } from '../../../src/engine/files/touches.ts'
import { bash, edit, linesOf, read, write } from '../../samples.ts'
import { begin, step } from '../transcripts.ts'

const known = (transcript, path = 'a.ts') => knownText(touchesOf(transcript, path)).map(({ start, lines }) => [start, lines.map(line => line.text).join('\n')])

async function after(...calls) {
  const transcript = begin()
  for (const call of calls) await step(transcript, call)
  return known(transcript)
}

test('edits apply as text: everywhere if asked, with CRLF, and with no meaning for $', async () => {
  assert.deepEqual(await after(write('./a.ts', 'x x\r\ny\r\nx\r\n'), edit('/project/a.ts', 'x', '$&', { replace_all: true }), edit('a.ts', 'y\r\n', '')), [[1, '$& $&\n$&']])
})

test('a failed edit changes nothing, and one in unseen text is kept without numbers', async () => {
  const file = linesOf(9, line => `line ${line}`), part = read('a.ts', file, { offset: 5, limit: 2 })
  assert.deepEqual(await after(part, { ...edit('a.ts', 'line 5', 'z'), result: 'Error: stale' }), [[5, 'line 5\nline 6']])
  assert.deepEqual(await after(part, edit('a.ts', 'line 1', 'one\ntwo')), [[undefined, 'line 5\nline 6'], [undefined, 'one\ntwo']])
})

test('a patch and a lone print are followed, but not a print mixed with other output', async () => {
  const patch = { tool: 'apply_patch', args: { input: '*** Begin Patch\n*** Update File: a.ts\n@@\n a\n-b\n+c\n*** End Patch' }, result: 'Done' }
  assert.deepEqual(await after(bash('nl -ba a.ts', '     1\ta\n     2\tb'), patch, bash('cat a.ts; git status', 'a\nOn branch main')), [[undefined, 'a\nc']])
})

const position = fc.nat(59), action = fc.oneof(
  fc.record({ offset: position, limit: fc.integer({ min: 1, max: 70 }) }),
  fc.record({ at: position, removed: fc.integer({ min: 1, max: 4 }), added: fc.integer({ min: 1, max: 5 }) }))

test('after any reads and edits, every numbered line is that line of the file', async () => {
  await fc.assert(fc.asyncProperty(fc.array(action, { maxLength: 14 }), async actions => {
    const transcript = begin(), file = linesOf(60, line => `<line ${line}>`).split('\n')
    for (const [index, { offset, limit, at, removed, added }] of actions.entries()) {
      if (limit) await step(transcript, read('a.ts', file.join('\n'), { offset: offset % file.length + 1, limit }))
      else {
        const lines = linesOf(added, line => `<edit ${index}.${line}>`)
        await step(transcript, edit('a.ts', file.splice(at % file.length, removed, ...lines.split('\n')).join('\n'), lines))
      }
      for (const [start, text] of known(transcript)) if (start) assert.equal(text, file.slice(start - 1, start - 1 + text.split('\n').length).join('\n'))
    }
  }), { seed: 5, numRuns: 500 })
})
