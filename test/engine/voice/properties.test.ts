import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { estimateTokens } from '../../../src/engine/tokens.ts'
import { compressVoiceText, VOICE_LANGUAGES, VOICE_MODES } from '../../../src/engine/voice/index.ts'
import { wordsIn } from './traps.ts'

const RUNS = { seed: 7, numRuns: 500 }

const word = fc.constantFrom(
  ...`um Uh like you_know I_mean please thanks no wait sorry or the a to it what is fix file th- not one basically
    嗯 呃 那个 就是 我 把 数 数据 看 请 帮我 谢谢 不对 呢 一`.split(/\s+/).map(entry => entry.replaceAll('_', ' ')),
)
const gap = fc.constantFrom(' ', ' ', ' ', ', ', '. ', '? ', '，', '。', '\n')
const oddity = fc.constantFrom('', '"', "'", '`', '```', '“', '”', '\r\n', '\t', '    ', '-', '…', ':', '/', 'ｕｍ', '\ufeff', '\ud800', '😀', '5')
const joined = (separator: fc.Arbitrary<string>): fc.Arbitrary<string> => {
  return fc.array(fc.tuple(word, separator), { maxLength: 25, size: 'max' }).map(parts => parts.flat().join(''))
}
const speech = joined(gap)
const anyText = fc.oneof(speech, joined(fc.oneof(gap, oddity)), fc.string({ unit: 'binary' }))
const options = fc.record({ mode: fc.constantFrom(...VOICE_MODES), language: fc.constantFrom(...VOICE_LANGUAGES), keepPoliteness: fc.boolean() })

test('cleaning twice equals cleaning once', () => {
  fc.assert(fc.property(anyText, options, (text, options) => {
    const once = compressVoiceText(text, options).compressed
    const twice = compressVoiceText(once, options)
    assert.equal(twice.compressed, once)
    assert.deepEqual(twice.removedCategories, { fillers: 0, repeats: 0, politeness: 0 })
  }), RUNS)
})

test('the output is well formed, never longer, and measured truly', () => {
  fc.assert(fc.property(anyText, options, (text, options) => {
    const { compressed, originalLength, compressedLength, estimatedTokensSaved, ratio } = compressVoiceText(text, options)
    assert.ok(compressed.isWellFormed() && compressed.length <= text.length)
    assert.deepEqual([originalLength, compressedLength], [text.length, compressed.length])
    assert.equal(estimatedTokensSaved, estimateTokens(text) - estimateTokens(compressed))
    assert.ok(Math.abs(ratio * text.length - (text.length - compressed.length)) <= text.length * 0.0051)
  }), RUNS)
})

test('words are only deleted, and something is counted exactly when one is', () => {
  fc.assert(fc.property(speech, options, (text, options) => {
    const { compressed, removedCategories: { fillers, repeats, politeness } } = compressVoiceText(text, options)
    const [spoken, kept] = [text, compressed].map(side => wordsIn(side).match(/\S+/g) ?? []) as [string[], string[]]
    let at = 0
    for (const word of kept) assert.ok((at = spoken.indexOf(word, at) + 1) > 0)
    const counted = fillers + repeats + politeness
    assert.equal(counted > 0, kept.length < spoken.length)
    assert.ok(counted <= spoken.length - kept.length)
  }), RUNS)
})

test('the counts are those of the noise put in', () => {
  const step = fc.record({ fillers: fc.nat(2), repeats: fc.nat(2), politeness: fc.nat(1) })
  fc.assert(fc.property(fc.array(step, { maxLength: 8 }), steps => {
    const spoken = steps.map((noise, at) => {
      return `${'please '.repeat(noise.politeness)}fix ${'uh '.repeat(noise.fillers)}${'the '.repeat(noise.repeats)}the bug${at}.`
    })
    const total = (name: keyof (typeof steps)[number]): number => steps.reduce((sum, noise) => sum + noise[name], 0)
    const { compressed, removedCategories } = compressVoiceText(spoken.join(' '))
    assert.equal(compressed, steps.map((_, at) => `fix the bug${at}.`).join(' '))
    assert.deepEqual(removedCategories, { fillers: total('fillers'), repeats: total('repeats'), politeness: total('politeness') })
  }), RUNS)
})

test('quotes, code, paths, URLs and numbers come through verbatim', () => {
  const inner = speech.map(text => `x  ${text.replaceAll('\n', ' ')}x`)
  const span = fc.oneof(
    fc.tuple(fc.constantFrom('""', '“”', '「」', '``', "''"), inner).map(([marks, text]) => marks[0] + text + marks[1]),
    speech.map(text => `\n\`\`\`\n  ${text}\n\`\`\`\n`),
    inner.map(text => `\n    ${text}\n`),
    fc.constantFrom('src/um/um.ts', '/data/那个那个/嗯.txt', 'https://example.com/like?um=uh', '4 4 7 7', '3.14'),
  )
  fc.assert(fc.property(speech, span, speech, options, (before, span, after, options) => {
    assert.ok(compressVoiceText(`start ${before} ${span} ${after} end`, options).compressed.includes(span))
  }), RUNS)
})
