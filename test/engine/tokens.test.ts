import assert from 'node:assert/strict'
import { test } from 'node:test'
import { estimateTokens, headTokens } from '../../src/engine/tokens.ts'
import { countTokens } from '../e2e/rig/tokenizer.ts'
import { readText, sourceOf, testLog } from '../samples.ts'

test('the estimate is within a fifth of DeepSeek\'s count for code, logs, English and Chinese', () => {
  const prose = 'Each request extends the one before it, so the provider can bill most of it at the price of a cache hit. '
  for (const text of [readText('a.ts', sourceOf('cart', 30)), testLog(80), prose.repeat(9), '我们先把数据库连接超时的问题修好，然后再看一下测试为什么会失败。'.repeat(9)]) {
    assert.ok(Math.abs(estimateTokens(text) / countTokens(text) - 1) < 0.2, `${text.slice(0, 20)}: ${estimateTokens(text)} for ${countTokens(text)}`)
  }
})

test('fault 23: a cut by tokens fits and never splits a character', () => {
  for (let length = 0; length < 120; length++) {
    const kept = headTokens(`${'x'.repeat(length)}${'🙂'.repeat(40)}`, 12)
    assert.ok(kept.isWellFormed() && kept.length > 0 && estimateTokens(kept) <= 12)
  }
})
