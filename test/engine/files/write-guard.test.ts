import assert from 'node:assert/strict'
import { test } from 'node:test'
import { addedMarker, linesLostBy, partlyHiddenFiles } from '../../../src/engine/files/write-guard.ts'
import { markersIn } from '../../../src/engine/results/markers.ts'
import { bash, filler, read, sourceOf, testLog } from '../../samples.ts'
import { begin, compactAll, step } from '../transcripts.ts'

const SOURCE = sourceOf('cart', 60)

function lostBy(transcript, content, sent = true) {
  if (sent) transcript.beginStep()
  return linesLostBy(transcript, partlyHiddenFiles(transcript).get('/project/cart.ts') ?? [], content)
}

test('a write over an outlined file is safe only if it keeps the hidden lines, or once they were sent', async () => {
  const transcript = begin()
  transcript.addCommand('focus', 'lib')
  await step(transcript, read('cart.ts', SOURCE))
  assert.ok(lostBy(transcript, 'export {}') >= 120)
  assert.equal(lostBy(transcript, `${SOURCE}\n// more`.replaceAll('\n', '\r\n')), 0)
  await step(transcript, read('cart.ts', SOURCE))
  assert.ok(lostBy(transcript, 'export {}', false) >= 120)
  assert.equal(lostBy(transcript, 'export {}'), 0)
})

test('after a checkpoint a file counts as seen only if the working set holds all of it', async () => {
  for (const [workingSetTokens, isSafe] of [[0, false], [500, false], [9000, true]]) {
    const transcript = begin()
    await step(transcript, read('cart.ts', SOURCE))
    assert.equal(lostBy(transcript, ''), 0)
    for (let index = 0; index < 30; index++) await step(transcript, filler(index))
    compactAll(transcript, { workingSetTokens })
    assert.equal(lostBy(transcript, '') === 0, isSafe)
  }
})

test('only a marker that this session issued, and that the file lacks, is refused', async () => {
  const transcript = begin(), gap = markersIn(await step(transcript, bash('pytest -v', testLog(300))))[1]
  await step(transcript, bash('cat doc.md', 'Gaps look like [… 7 lines: 1-7 …].'))
  assert.equal(addedMarker(transcript, 'a', `a\n${gap}`), gap)
  assert.equal(addedMarker(transcript, gap, `${gap}\nb`), undefined)
  assert.equal(addedMarker(transcript, '', '[… 7 lines: 1-7 …]'), undefined)
})
