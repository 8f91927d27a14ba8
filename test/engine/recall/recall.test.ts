import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { page } from '../../../src/engine/recall/pager.ts'
import { recall } from '../../../src/engine/recall/recall.ts'
import { retrieve } from '../../../src/engine/recall/retrieve.ts'
import { searchSession } from '../../../src/engine/recall/search.ts'
import { parseSelection } from '../../../src/engine/recall/selection.ts'
import { hashOf } from '../../../src/engine/results/notice.ts'
import { DEFAULTS } from '../../../src/engine/settings.ts'
import { estimateTokens } from '../../../src/engine/tokens.ts'
import { bash, linesOf, testLog } from '../../samples.ts'
import { begin, step } from '../transcripts.ts'

const nothing = async () => undefined
const search = (transcript, pattern, offset = 0, settings = {}) => searchSession(transcript, pattern, offset, { ...DEFAULTS, ...settings }, nothing)

/** Follows each page's own directions to the end. */
function readThrough(text, maxTokens, first = {}) {
  let whole = ''
  for (let position = first; position;) {
    const shown = page(text, position, maxTokens, JSON.stringify).text
    assert.ok(shown.isWellFormed() && Buffer.byteLength(shown) < 50_000 && estimateTokens(shown) <= maxTokens)
    const [, body = shown, next] = /^([^]*)\n\[… [^\n]*?(?:Next: (.*)|End) …\]$/.exec(shown) ?? []
    position = next && (first.limit && !next.includes('limit') ? undefined : JSON.parse(next))
    whole += body + (position && !position.column ? '\n' : '')
  }
  return whole
}

test('pages join to the exact text, whatever its lines', () => {
  const piece = fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom('\n', '\n\n', '\r\n', '🙂'.repeat(301), '连接'.repeat(400), 'x'.repeat(2500)))
  fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), fc.integer({ min: 120, max: 900 }), (pieces, maxTokens) => {
    assert.equal(readThrough(pieces.join(''), maxTokens), pieces.join(''))
  }), { seed: 7, numRuns: 300 })
})

test('a page stays under the host\'s spill limit whatever maxRecallTokens is, and a limit holds over pages', () => {
  const lines = linesOf(20_000, line => `第 ${line} 行：数据库连接超时`)
  assert.equal(readThrough(lines, 1e6), lines)
  assert.equal(readThrough(lines, 500, { offset: 19_000, limit: 300 }), lines.split('\n').slice(18_999, 19_299).join('\n'))
  assert.throws(() => page(lines, { offset: 20_001 }, 500, String), /past the end; the text has 20000 lines/)
})

test('ids are taken as pointers print them, and a bad one says what is accepted', () => {
  assert.deepEqual(parseSelection('seq', '15, Seqs 3-7,（seq 5）'), [{ from: 3, to: 7 }, { from: 15, to: 15 }])
  assert.deepEqual(parseSelection('result', '(seq 8 -> result 9)'), [{ from: 9, to: 9 }])
  for (const id of ['', 'x', '7-3', '1,,2', '-1', '1.5', null, {}]) assert.throws(() => parseSelection('seq', id), /such as "12", "3-7,15"/)
})

test('recall gives reasoning and arguments, counts what is missing, and ends the matter for an unknown pointer', async () => {
  const transcript = begin()
  await step(transcript, bash('ls', 'a.ts'), { text: 'Looking.', reasoning: 'Where is it?' })
  const { text, recalled, missing } = await recall(transcript, 'seq', '2-999999999', {}, 1000, nothing)
  assert.ok(text.startsWith('[seq 2: assistant]\n[reasoning]\nWhere is it?\n[text]\nLooking.\n[call bash] {"command":"ls"}\n[result 3: bash]\na.ts\n'))
  assert.deepEqual([recalled, missing], [2, 999_999_996])
  assert.match((await recall(transcript, 'result', '2', {}, 1000, nothing)).text, /no result 2, and asking again will not change that.*seqs 1-3/)
})

test('search goes newest first through hidden text, in pages, and skips our own tools', async () => {
  const transcript = begin()
  await step(transcript, bash('pytest -v', testLog(300)))
  await step(transcript, [bash('echo', 'first\r\nTEST_LINE_77 again\r\n'), { tool: 'search', args: { pattern: 'test_line_77' }, result: 'test_line_77' }])
  const found = await search(transcript, 'test_line_77\\b', 0, { maxSearchHits: 1 })
  assert.deepEqual([found.totalMatches, found.omitted, found.truncated], [2, 1, true])
  assert.match(found.text, /\(result 5, bash, line 2\) TEST_LINE_77 again\n.*"offset":1\}/)
  assert.match((await search(transcript, 'test_line_77\\b', 1)).text, /\(result 3, bash, line 77\) tests\/test_cart.py::test_line_77 PASSED$/)
  assert.equal((await search(transcript, 'again$')).totalMatches, 1)
})

test('a plain word finds the same lines as the pattern that means the same', async () => {
  const transcript = begin()
  await step(transcript, bash('cat notes.txt', `Größe\nПРИВЕТ мир\nsrc/Cart.ts(3)\nsrc/cart_ts\n🙂 done\n${'x '.repeat(500)}größe`))
  for (const [pattern, count] of [['GRÖ', 2], ['привет', 1], ['cart.ts', 2], ['src/cart\\.ts\\(', 1], ['🙂|мир', 2]] as const) {
    const plain = await search(transcript, pattern)
    assert.equal(plain.totalMatches, count)
    assert.equal(plain.text, (await search(transcript, `(?:${pattern})`)).text)
  }
})

test('fault 23: search finds Chinese words, plain text that is no pattern, and a hit deep in a long line', async () => {
  const transcript = begin(`数据库连接超时\ncall(foo\n${'🙂'.repeat(5000)}needle${'a'.repeat(5000)}!`)
  assert.match((await search(transcript, '连接')).text, /line 1\) 数据库连接超时/)
  assert.match((await search(transcript, 'call(foo')).text, /as plain text[^]*line 2\)/)
  const { text } = await search(transcript, 'needle')
  assert.ok(text.isWellFormed() && text.length < 500 && /line 3, column 9921\) …🙂+needle/u.test(text))
  assert.equal((await search(transcript, '(a+)+$')).totalMatches, 0)
  await assert.rejects(search(transcript, ' '), /plain text or a regular expression/)
})

test('a locator is taken in each of its forms, and is never a path', async () => {
  const transcript = begin(), hash = hashOf(testLog(300)), get = (locator, pattern) => retrieve(transcript, locator, pattern, {}, DEFAULTS, nothing)
  await step(transcript, bash('pytest -v', testLog(300)))
  for (const locator of [`<<compressor:${hash}>>`, hash.toUpperCase(), ` ${hash.slice(0, 12)} `]) assert.equal((await get(locator)).text, testLog(300))
  assert.equal((await get(hash, 'line_29[89]')).text.split('\n')[2], '(line 299) tests/test_cart.py::test_line_299 PASSED')
  assert.match((await get('0'.repeat(12))).text, /Asking again will not help/)
  for (const locator of ['../../x', 'ab', 7]) await assert.rejects(get(locator), /12 to 64 hex digits/)
})
