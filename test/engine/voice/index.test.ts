import assert from 'node:assert/strict'
import { test } from 'node:test'
import { InputError } from '../../../src/engine/input.ts'
import { estimateTokens } from '../../../src/engine/tokens.ts'
import { compressVoiceText, MAX_VOICE_LENGTH, VOICE_MODES, type VoiceOptions } from '../../../src/engine/voice/index.ts'

const clean = (text: string, options?: VoiceOptions): string => compressVoiceText(text, options).compressed

function assertCleans(cases: [spoken: string, cleaned: string][], options?: VoiceOptions): void {
  for (const [spoken, cleaned] of cases) assert.equal(clean(spoken, options), cleaned)
}

test('the result has exactly the promised fields', () => {
  const spoken = 'Um, please fix the the parser, you know, today.'
  assert.deepEqual(compressVoiceText(spoken), {
    compressed: 'fix the parser, today.',
    originalLength: 47,
    compressedLength: 22,
    estimatedTokensSaved: estimateTokens(spoken) - estimateTokens('fix the parser, today.'),
    ratio: 0.53,
    removedCategories: { fillers: 2, repeats: 1, politeness: 1 },
  })
})

test('empty text gives empty text and zeros', () => {
  assert.deepEqual(compressVoiceText(''), {
    compressed: '',
    originalLength: 0,
    compressedLength: 0,
    estimatedTokensSaved: 0,
    ratio: 0,
    removedCategories: { fillers: 0, repeats: 0, politeness: 0 },
  })
  assertCleans([[' \n\t ', ''], ['Um. Uh.', ''], ['Thanks!', 'Thanks!']])
})

test('bad input is refused with what is accepted', () => {
  const refused: [unknown, unknown, RegExp][] = [
    ['a', { mode: 'hard' }, /mode must be one of light, balanced, aggressive; got "hard"/],
    ['', { language: 'fr' }, /language must be one of auto, en, zh/],
    ['a', { keepPoliteness: 'yes' }, /keepPoliteness must be true or false/],
    ['a', 'light', /options must be an object/],
    [7, {}, /text must be a string/],
    ['a'.repeat(MAX_VOICE_LENGTH + 1), {}, /the limit is 4000000/],
  ]
  for (const [text, options, message] of refused) {
    const call = (): unknown => compressVoiceText(text as string, options as VoiceOptions)
    assert.throws(call, error => error instanceof InputError && message.test(error.message))
  }
})

test('each mode removes more than the one before', () => {
  const english = 'Um, to be honest, the the build is, you know, kind of slow. Please fix it.'
  assert.equal(clean(english, { mode: 'light' }), 'to be honest, the build is, you know, kind of slow. Please fix it.')
  assert.equal(clean(english), 'to be honest, the build is kind of slow. fix it.')
  assert.equal(clean(english, { mode: 'aggressive' }), 'the build is slow. fix it.')
  const chinese = '嗯，那个，说实话我我觉得我们这个项目太慢了，请帮我看看。'
  assert.equal(clean(chinese, { mode: 'light' }), '那个，说实话我觉得我们这个项目太慢了，请帮我看看。')
  assert.equal(clean(chinese), '说实话我觉得我们这个项目太慢了，帮我看看。')
  assert.equal(clean(chinese, { mode: 'aggressive' }), '我觉得我们项目太慢了，帮我看看。')
})

test('aggressive mode keeps hedge words that are meant', () => {
  const meant = ['What kind of index is it?', 'Match it literally.', 'Answer honestly.', 'Check that it actually ran.', '把那个文件删掉，这个留着。']
  assertCleans(meant.map(text => [text, text]), { mode: 'aggressive' })
})

test('keepPoliteness keeps it in every mode', () => {
  for (const mode of VOICE_MODES) {
    assert.equal(clean('Um, please fix it, thanks.', { mode, keepPoliteness: true }), 'please fix it, thanks.')
    assert.equal(clean('嗯，请帮我改，谢谢。', { mode, keepPoliteness: true }), '请帮我改，谢谢。')
  }
})

test('language picks the lexicons and whether wide punctuation is kept', () => {
  assert.equal(clean('um, rename 嗯订单', { language: 'en' }), 'rename 嗯订单')
  assert.equal(clean('um, rename 嗯订单', { language: 'zh' }), 'rename 订单')
  assertCleans([['ｆｉｘ　ｉｔ，　ｎｏｗ！', 'fix it, now!'], ['把超时改成３０，然后重启ＡＰＩ！', '把超时改成30，然后重启API！']])
  assert.equal(clean('fix it！', { language: 'zh' }), 'fix it！')
})

test('punctuation and spacing are mended', () => {
  assertCleans([
    ['Open the, uh, file.', 'Open the file.'],
    ['If it fails, um, retry.', 'If it fails, retry.'],
    ['Can you fix it, um?', 'Can you fix it?'],
    ['It is slow, you know? Fix it.', 'It is slow. Fix it.'],
    ['Done. Um. Next one.', 'Done. Next one.'],
    ['Can can you look?', 'Can you look?'],
    ['um,uh,fix it', 'fix it'],
    ['It runs -- um -- twice', 'It runs -- twice'],
    ['first, um\nsecond\nuh\nthird', 'first\nsecond\nthird'],
    ['- um, one\n- uh two\n  - um three', '- one\n- two\n  - three'],
    ['  too   many \t spaces \r\n\r\n\r\n here ', 'too many spaces\n\nhere'],
    ['先跑lint嗯build', '先跑lint build'],
    ['重试3嗯5次', '重试3 5次'],
    ['改一下，呃，配置，嗯。', '改一下，配置。'],
  ])
})

test('stutters, repeated sentences and plain corrections are resolved', () => {
  assertCleans([
    ['I-I-I need th-the f-f-file', 'I need the file'],
    ['it was br- it was slow', 'it was slow'],
    ["we, we've shipped it", "we've shipped it"],
    ['Fix the bug. Fix the bug.', 'Fix the bug.'],
    ['Store it in Redis, no wait, Postgres.', 'Store it in Postgres.'],
    ['When did, uh, what does it return?', 'what does it return?'],
  ])
})

test('a correction that would remove a number or a negation stays whole', () => {
  const whole = ['Wait 30 seconds, no wait, 60 seconds.', "Why doesn't it, no sorry, why does it retry?"]
  assertCleans(whole.map(text => [text, text]))
})

test('code keeps its words and its white space', () => {
  const blocks = [
    '```py\nx  =  1  # um, the the\n\n\n\n\treturn um  \n```',
    '~~~\num  um\n~~~',
    '````\n```\num\n```\n````',
    '    um  =  uh\n\tthe  the',
    'def f():\n  return  um',
    'if (um) { uh }',
    'x = um + uh',
    'run ``a ` um`` and `ｕｍ  uh`',
  ]
  for (const block of blocks) assert.equal(clean(`um, see\n${block}\nuh, done`), `see\n${block}\ndone`)
  assertCleans([
    ['uh, see\n```\num  um', 'see\n```\num  um'],
    ['uh, he said "um, um', 'he said "um, um'],
    ['cd .. um git add .', 'cd .. git add .'],
  ])
})

test('a lone surrogate comes out as a replacement character', () => {
  assert.equal(clean('um \ud800 😀'), '\ufffd 😀')
})

test('long input with no punctuation is cleaned throughout', () => {
  assert.equal(clean('um fix the the bug '.repeat(2000), { mode: 'light' }), 'fix the bug '.repeat(2000).trim())
  assert.deepEqual(compressVoiceText('the '.repeat(20_000)).removedCategories, { fillers: 0, repeats: 19_999, politeness: 0 })
})
