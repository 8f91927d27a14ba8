// One contract for every session format. Format 0 runs on the installed host's session class, 3 and 4 on stand-ins.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { describe, test } from 'node:test'
import { bash, filler, read, sourceOf, testLog } from '../samples.ts'
import { textOf } from './stand-in/agent.ts'
import { eventsOf, message, migrate, newSession, pluginSource, replacing, resultMessage, systemMessage, text } from './stand-in/formats.ts'
import { startHost } from './stand-in/host.ts'
import { messageOf } from './stand-in/session.ts'

const locatorIn = shown => /<<compressor:\w+>>/.exec(shown)[0]
const fillers = (count, from = 0) => Array.from({ length: count }, (_, index) => ({ calls: [filler(from + index)] }))
const checkpointsIn = agent => eventsOf(agent.session).filter(event => event.type === 'compaction/summary')

for (const version of [0, 3, 4]) describe(`session format ${version}`, () => {
  test('a log is shrunk before it is sent, and its original stays in the session', async () => {
    using host = await startHost()
    const agent = await host.open(version), shown = await agent.call('bash', { command: 'pytest -v' }, testLog(400))
    assert.match(shown, /assert 19 == 21[^]*\[exit code: 1\]$/)
    assert.ok(shown.length < 1000)
    assert.equal(await agent.call('compressor_retrieve', { locator: locatorIn(shown) }), testLog(400))
    assert.deepEqual([readdirSync(host.home), host.warnings], [[], []])
  })

  test('a result with an image keeps the image', async () => {
    using host = await startHost()
    const agent = await host.open(version), image = { type: 'image', attachment: { attachmentId: 'a1' } }
    assert.ok((await agent.call('bash', { command: 'pytest -v' }, [text(testLog(400)), image])).length < 1000)
    assert.ok(JSON.stringify(agent.messages.at(-2)).includes(JSON.stringify(image)))
    await agent.call('recall', { type: 'result', id: '3' })
    assert.ok(JSON.stringify(agent.messages.at(-2)).includes(JSON.stringify(image)))
  })

  for (const [reason, options, steps] of [
    ['pressure', { window: 40_000 }, fillers(25)],
    ['cost', {}, fillers(60)],
    ['overflow', {}, [...fillers(8), { overflow: true, calls: [filler(8)] }]],
  ]) test(`a checkpoint made for ${reason} keeps the task, and its pointers recall`, async () => {
    using host = await startHost(options)
    const agent = await host.open(version)
    await agent.turn('Never touch vendor/.', steps)
    assert.ok(checkpointsIn(agent).length > 0)
    assert.match(agent.shown, /Never touch vendor\//)
    assert.doesNotMatch(agent.shown, /MODEL SUMMARY|note 2 line 7 /)
    const [, id] = /notes-2\.txt other\.txt" \(seq \d+ -> result (\d+)\)/.exec(agent.shown)
    assert.equal(await agent.call('recall', { type: 'result', id }), filler(2).result)
    assert.deepEqual(host.warnings, [])
  })

  test('/compact carries a tail, and a repeat whose source it removed comes back inside the next turn', async () => {
    using host = await startHost({ config: { manualRetainTokens: 1500 } })
    const agent = await host.open(version), source = sourceOf('cart', 30)
    await agent.turn('Look.', [{ calls: [read('cart.ts', source)] }, ...fillers(12), { calls: [read('cart.ts', source)] }])
    assert.match(agent.shown, /same as in read/)
    assert.equal((await agent.command('compact')).kind, 'success')
    await agent.turn('Go on.')
    assert.doesNotMatch(agent.shown, /same as in read/)
    assert.ok(agent.shown.includes(filler(11).result) && agent.shown.includes('cartTotal17 + order.fee'))
    assert.deepEqual(host.warnings, [])
  })

  test('/recall, /voice and /focus write only what the format accepts', async () => {
    using host = await startHost()
    const agent = await host.open(version)
    await agent.turn('Look.', fillers(1))
    await agent.command('recall', ' note 0 line 33 ')
    await agent.command('voice', ' um, fix the uh tax rate')
    await agent.command('focus', ' src/tax')
    const { tool, args, result } = read('cart.ts', sourceOf('cart', 60))
    assert.match(await agent.call(tool, args, result), /shortened \(outline\)/)
    assert.deepEqual(agent.messages.find(one => textOf(one).includes('(result 3, bash, line 33)')).source, pluginSource(version, 'dsh-winnow'))
    assert.deepEqual(agent.messages.find(one => textOf(one) === 'fix the tax rate').source, { kind: 'user' })
  })

  test('instructions and the runtime context outlast a checkpoint', async () => {
    using host = await startHost()
    const agent = await host.open(version)
    agent.inject(message('user', [text('Sandbox: read-only')], pluginSource(version, '@deepseek-ai/dsh-system-prompt')))
    agent.inject(message('user', [text('Use tabs in lib/')], { kind: 'agent-instructions', changes: [{ path: 'lib/AGENTS.md' }] }))
    await agent.turn('Look.', fillers(10))
    await agent.command('compact')
    assert.match(textOf(checkpointsIn(agent).map(({ data }) => ({ content: data.summary }))[0]), /Sandbox: read-only[^]*Use tabs in lib\//)
  })
})

for (const version of [3, 4]) {
  test(`pointers and locators survive the renumbering from format 0 to ${version}`, async () => {
    using host = await startHost({ window: 40_000 })
    const old = await host.open(0)
    await old.turn('Fix the tax.', [{ calls: [bash('pytest -v', testLog(400))] }, { calls: [bash('pytest -vv', testLog(4000))] }])
    const [inLog, archived] = old.shown.match(/<<compressor:\w+>>/g)
    await old.turn('Go on.', fillers(25))
    const agent = await host.open(migrate(old.session, version))
    assert.notDeepEqual(agent.session.surface.nodes, old.session.surface.nodes)
    const pointers = [...agent.shown.matchAll(/notes-(\d+)\.txt other\.txt" \(seq \d+ -> result (\d+)\)/g)]
    assert.ok(pointers.length > 5)
    for (const [, index, id] of pointers.slice(0, 3)) assert.equal(await agent.call('recall', { type: 'result', id }), filler(index).result)
    assert.equal(await agent.call('compressor_retrieve', { locator: inLog }), testLog(400))
    assert.match(await agent.call('compressor_retrieve', { locator: archived, offset: 3999, limit: 1 }), /^tests\/test_cart.py::test_line_3999 PASSED\n/)
    assert.match(await agent.call('search', { pattern: 'test_line_3999 ' }), /\(result 5, bash, line 3999\)/)
  })

  test(`format ${version}: a later system message takes no seq, and a changed head is no checkpoint`, async () => {
    using host = await startHost({ window: 40_000 })
    const agent = await host.open(version)
    await agent.turn('Look.', fillers(2))
    agent.append('system/message', systemMessage(version, 'A new prompt.'), replacing(version, [agent.session.surface.nodes[0]]))
    agent.append('system/message', systemMessage(version, 'A later section.'), { surfaceOp: 'append' })
    await agent.turn('Go on.', fillers(20, 2))
    assert.equal(textOf(agent.messages[0]), 'A new prompt.')
    assert.match(agent.shown, /notes-2\.txt other\.txt" \(seq 8 -> result 9\)/)
    assert.match(await agent.call('recall', { type: 'checkpoint', id: '1', limit: 3 }), /^<compacted-summary>/)
  })

  test(`the stand-in for format ${version} refuses the shapes of other formats`, () => {
    const session = newSession(version, '/project'), other = version === 3 ? 4 : 3
    const result = session.append('tool/result', { message: resultMessage(version, 'c', [text('long')], false) }, { surfaceOp: 'append' })
    const rewrite = (options, changes = {}) => () => session.append('tool/result', { message: { ...messageOf(result), ...changes } }, options)
    assert.throws(rewrite(replacing(0, [0])), /invalid replace/)
    assert.throws(rewrite(replacing(version, [0])), /open turn/)
    session.append('turn/start', { turn: 1 })
    assert.throws(rewrite(replacing(version, [0]), { id: 'other' }), /only content/)
    assert.throws(rewrite(replacing(version, [0])), /follow its prune/)
    assert.throws(() => session.append('tool/result', { message: resultMessage(other, 'c', [], false) }, { surfaceOp: 'append' }), /refused/)
    assert.throws(() => session.append('user/message', message('user', [], pluginSource(other, 'x')), { surfaceOp: 'append' }), /source kind/)
    assert.throws(() => session.append('winnow/state', {}), /unknown event type/)
  })
}

test('on an unknown format we write no event, yet results shrink, compaction calls no model, and one line says so', async t => {
  t.mock.method(process.stderr, 'write', () => true)
  using host = await startHost({ window: 40_000 })
  const agent = await host.open(5), shown = await agent.call('bash', { command: 'pytest -v' }, testLog(400))
  assert.ok(shown.length < 1000)
  assert.equal(await agent.call('compressor_retrieve', { locator: locatorIn(shown) }), testLog(400))
  await agent.command('recall', 'assert')
  await agent.turn('Go on.', fillers(30))
  assert.deepEqual(eventsOf(agent.session).filter(event => /compaction/.test(event.type) || /winnow/.test(messageOf(event).source?.kind)), [])
  await agent.turn('Again.', [{ overflow: true }])
  assert.match(agent.shown, /<compacted-summary>[^]*\* bash "pytest -v" \(seq 2 -> result 3\) exit 1/)
  assert.equal(host.warnings.length, 1)
  assert.match(host.warnings[0], /session format 5 is unknown/)
})

for (const service of ['tools', 'commands', 'llm', 'tokenMeter', 'sessions', 'settings']) {
  test(`a host with no ${service} service boots and runs a turn`, async () => {
    using host = await startHost({ without: [service] })
    const agent = await host.open(4)
    assert.match(await agent.call('bash', { command: 'pytest -v' }, testLog(400)), /assert 19 == 21[^]*\[exit code: 1\]$/)
  })
}
