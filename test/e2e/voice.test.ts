import assert from 'node:assert/strict'
import { test } from 'node:test'
import { textOf } from './rig/requests.ts'
import { assertHolds, assertLacks, contextOf, createHost } from './support/host.ts'
import { call } from './support/steps.ts'

const DICTATION = 'Um, fix the the login page, uh, and do not touch src/auth.ts.'

const voice = (id, args = {}) => call(id, 'compress_voice_text', args)

function assertCleaned(text) {
  assert.match(text, /fix the login page.*do not touch src\/auth\.ts/i)
  assert.doesNotMatch(text, /\b(um|uh)\b/i)
}

test('dictation', async t => {
  const host = await createHost(t, { installed: ['web'] }), web = await host.web()

  await t.test('/voice starts a turn in which the model sees only the cleaned text', async () => {
    const session = await web.session()
    assert.deepEqual(await web.turn(session, () => web.command(session, `/voice ${DICTATION}`)), { kind: 'completed' })
    const [request] = host.requests(session)
    assertCleaned(request.body.messages.map(textOf).find(text => text.includes('login page')))
    assertLacks(contextOf(request), 'the the')
  })

  await t.test('/voice sends nothing when there is nothing to send', async () => {
    const session = await web.session()
    for (const line of ['/voice', '/voice um, uh']) assert.equal((await web.command(session, line)).kind, 'error')
    assert.deepEqual((await web.history(session)).filter(({ type }) => type === 'turn/start'), [])
  })

  await t.test("the tool takes the user's latest message when it is given no text", async () => {
    const session = await web.session()
    await web.play(session, [], 'An earlier message.')
    await web.play(session, [voice('latest'), voice('chinese', { text: '嗯，呃，请把那个文件删掉。', keepPoliteness: true })], DICTATION)
    assertCleaned(host.seen('latest'))
    assert.equal(host.seen('chinese'), '请把那个文件删掉。')
  })

  await t.test('the tool names the accepted values of a bad argument', async () => {
    await web.play(await web.session(), [voice('mode', { mode: 'loud' }), voice('language', { language: 'fr' }), voice('text', { text: 7 })])
    assert.match(host.seen('mode'), /^Error: .*light, balanced, aggressive/)
    assert.match(host.seen('language'), /^Error: .*auto, en, zh/)
    assert.match(host.seen('text'), /^Error: text must be a string/)
  })

  await t.test('the skill is listed and loads', async () => {
    const session = await web.session()
    await web.play(session, [call('skill', 'skill', { name: 'voice-prompt-compressor' })])
    assertHolds(contextOf(host.requests(session)[0]), 'voice-prompt-compressor')
    assertHolds(host.seen('skill'), 'compress_voice_text', 'Context, Goal, Constraints, Deliverables')
  })

  await t.test("the skill's own command is not taken for part of the dictation", async () => {
    await web.play(await web.session(), [voice('after-skill')], `/voice-prompt-compressor ${DICTATION}`)
    assertCleaned(host.seen('after-skill'))
    assertLacks(host.seen('after-skill'), 'voice-prompt-compressor')
  })
})
