// The plugin beside the host's own engine, and beside the plugins that it stands in for.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { packPlugin } from './rig/install.ts'
import { scratchFolder, writeFiles } from './rig/scratch.ts'
import { OUR_TOOLS, assertHolds, assertLacks, checkpointsIn, contextOf, createHost, toolNames } from './support/host.ts'
import { bash, call, chatter, recallHit } from './support/steps.ts'
import { PYTEST, failedRun, passingLine, pytest, testLog } from './support/texts.ts'

const STOCK_ENGINE = '@deepseek-ai/dsh-compaction-basic'
const ENGINE_PEER = 'dsh-compaction-instant'
const FILES = { ...PYTEST, 'run.log': testLog(400) }
const OVERFLOWING = [...chatter('a', 4), { overflow: true }, { text: 'Went on.' }]
const PEER_TOOLS = {
  'dsh-compressor': ['compressor_retrieve'],
  [ENGINE_PEER]: ['recall', 'search'],
  'dsh-context-lens': ['context_lens_code', 'context_lens_log'],
  'dsh-voice-prompt-compressor': ['compress_voice_text'],
}

const toolsSource = name => `
  export const inject = ['tools']
  export function apply(ctx) {
    const output = { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] }
    for (const name of ${JSON.stringify(PEER_TOOLS[name])}) {
      ctx.tools.register({ name, description: name, parameters: { type: 'object', properties: {} }, output, execute: async () => 'from ${name}' })
    }
  }`

/** It loads late, so it loses to any other engine that is mounted. */
const ENGINE_SOURCE = `
  import { Service } from '@deepseek-ai/cordis'
  await new Promise(resolve => setTimeout(resolve, 500))
  export default class BasicCompactionEngine extends Service {
    constructor(ctx) { super(ctx, 'compaction') }
  }
  export { BasicCompactionEngine }`

const rowsOf = (name, installedAs = name) => name === ENGINE_PEER
  ? [{ id: 'peer-engine', name: installedAs }, { id: 'peer-recall', name: `${installedAs}/tool` }]
  : [{ id: name, name }]

/** A bundle with a peer's name, rows and tool names. Like the peer, it stops the host if one of its names is taken. */
function standIn(name) {
  const folder = join(scratchFolder(), name), exports = { '.': './index.js', './tool': './tool.js', './package.json': './package.json' }
  writeFiles(folder, {
    'package.json': JSON.stringify({ name, version: '0.0.1', type: 'module', exports, dsh: { bundle: { patch: './patch.yml' } } }),
    'patch.yml': JSON.stringify([{ insert: rowsOf(name) }]),
    'index.js': name === ENGINE_PEER ? ENGINE_SOURCE : toolsSource(name),
    'tool.js': toolsSource(name),
  })
  return `file:${folder}`
}

test('dsh-winnow/tool and dsh-winnow/command give recall alone, beside the stock engine', async t => {
  const rows = ['tool', 'command'].map(entry => ({ id: `winnow-${entry}`, name: `dsh-winnow/${entry}` }))
  const host = await createHost(t, { installed: ['web'], files: FILES, patch: [{ id: 'winnow', disabled: true }, { insert: rows }] })
  const web = await host.web(), session = await web.session()
  await web.play(session, [bash('run', pytest('run.log')), ...chatter('a', 2)])
  await web.command(session, '/compact')
  assert.equal(host.mock.requests.splice(0).filter(({ kind }) => kind === 'compaction').length, 1)

  assertHolds((await web.command(session, '/recall case_399 ')).text, passingLine(399))
  await web.play(session, [call('search', 'search', { pattern: 'case_1 ' }), recallHit('recall', 'bash')])
  assertHolds(contextOf(host.requestWith('search')), 'MOCK LLM SUMMARY')
  assert.equal(host.seen('recall'), failedRun(testLog(400)))
  assert.deepEqual(toolNames(host.requestWith('search')).filter(name => OUR_TOOLS.includes(name)), ['recall', 'search'])
  assert.deepEqual(host.warnings(), [])
})

test("installed under the stock engine's name, it says what to remove and the host works as before", async t => {
  const host = await createHost(t, { installed: [] }), { tarball } = await packPlugin()
  for (const profile of ['headless', 'web']) await host.plugin(profile, 'add', `${STOCK_ENGINE}@file:${tarball}`)
  const { code, stdout, stderr } = await host.headless('Run the script.', OVERFLOWING)
  assert.deepEqual([code, stdout], [0, 'Went on.\n'], stderr)
  assertHolds(stderr, `remove ${STOCK_ENGINE}`)

  const web = await host.web()
  assert.deepEqual(await web.prompt(await web.session(), 'Run the script.', OVERFLOWING), { kind: 'completed' })
  assertHolds(web.out.stderr, `remove ${STOCK_ENGINE}`)
})

test("beside a peer that is installed under the stock engine's name", async t => {
  const host = await createHost(t)
  await host.plugin('headless', 'add', `${STOCK_ENGINE}@${standIn(ENGINE_PEER)}`)

  await t.test('it says what to remove, and builds on the real engine', async () => {
    const { stderr } = await host.play(OVERFLOWING)
    assertHolds(stderr, ENGINE_PEER, `remove ${STOCK_ENGINE}`)
    assert.equal(checkpointsIn(host.requests().at(-1)).length, 1)
  })

  await t.test("it leaves the engine and recall to the peer's rows", async () => {
    host.patch([{ insert: rowsOf(ENGINE_PEER, STOCK_ENGINE) }])
    await host.play([call('search', 'search')])
    assert.equal(host.seen('search'), `from ${ENGINE_PEER}`)
  })
})

test("with the stock engine's row enabled again, that decides when to compact and still calls no summariser", async t => {
  const host = await createHost(t, { patch: [{ id: 'compaction-basic', disabled: false }] })
  const { stderr } = await host.play(OVERFLOWING, 'The first task.')
  assertHolds(stderr, 'Disable that row')
  assertHolds(checkpointsIn(host.requests().at(-1)).join(), 'The first task.')
})

test('beside the four peers', async t => {
  const host = await createHost(t, { files: FILES }), peers = Object.keys(PEER_TOOLS)
  await host.plugin('headless', 'add', ...peers.map(standIn))
  const { stderr } = await host.play([bash('run', pytest('run.log')), { calls: OUR_TOOLS.map(name => call(name, name)) }])

  await t.test('it says what to remove', () => assertHolds(stderr, ...peers.map(name => `remove ${name}`)))

  await t.test('each peer keeps its tools, and nothing is shrunk that their tools could not bring back', () => {
    for (const [peer, tools] of Object.entries(PEER_TOOLS)) for (const name of tools) assert.equal(host.seen(name), `from ${peer}`)
    assert.equal(host.seen('run'), failedRun(testLog(400)))
  })

  await t.test('once a peer is removed its job is ours, whatever others stay', async () => {
    await host.plugin('headless', 'remove', 'dsh-compressor')
    const { stderr } = await host.play([bash('ours', pytest('run.log')), call('theirs', 'search')])
    assertLacks(host.seen('ours'), passingLine(100))
    assert.equal(host.seen('theirs'), `from ${ENGINE_PEER}`)
    assertLacks(stderr, 'remove dsh-compressor')
  })

  await t.test("with only a peer's recall mounted, the host is not left without an engine", async () => {
    host.patch([{ id: 'peer-engine', disabled: true }])
    const { code, stdout } = await host.headless('Run the script.', OVERFLOWING)
    assert.deepEqual([code, stdout], [0, 'Went on.\n'])
    assertHolds(contextOf(host.requests().at(-1)), 'MOCK LLM SUMMARY')
  })
})
