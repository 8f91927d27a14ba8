import assert from 'node:assert/strict'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { packPlugin } from './rig/install.ts'
import { runTool } from './rig/process.ts'
import { textOf } from './rig/requests.ts'
import { scratchFolder } from './rig/scratch.ts'
import { countTokens } from './rig/tokenizer.ts'
import { OUR_TOOLS, assertHolds, assertLacks, assertSameDialogue, checkpointsIn, contextOf, createHost, toolNames } from './support/host.ts'
import { bash, call, chatter } from './support/steps.ts'
import { PYTEST, failedRun, passingLine, pytest, testLog } from './support/texts.ts'

const FILES = { ...PYTEST, 'run.log': testLog(400), 'large.log': testLog(4000) }
const MOST_ADDED_TOKENS = 900

async function gitUrl() {
  const repository = scratchFolder()
  cpSync((await packPlugin()).folder, repository, { recursive: true })
  const config = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap(setting => ['-c', setting])
  const git = (...args) => runTool('git', [...config, ...args], repository)
  await git('init')
  await git('add', '.')
  await git('commit', '-m', 'Release')
  return `git+${pathToFileURL(repository)}`
}

const SPECS = { 'the tarball': async () => (await packPlugin()).tarball, 'a git URL': gitUrl }

for (const [source, specOf] of Object.entries(SPECS)) {
  test(`dsh plugin add works from ${source}, on the headless and web profiles`, async t => {
    const host = await createHost(t, { installed: [], files: FILES }), spec = await specOf()
    for (const profile of ['headless', 'web']) await host.plugin(profile, 'add', spec)
    const steps = profile => [
      bash(profile, pytest('run.log')), call(`${profile}-outline`, 'context_lens_code', { code: 'fn one() {}', language: 'rust' }),
    ]
    const { stderr } = await host.play(steps('headless'))
    const web = await host.web()
    await web.play(await web.session(), steps('web'))
    for (const profile of ['headless', 'web']) {
      assertLacks(host.seen(profile), passingLine(100))
      assertHolds(host.seen(`${profile}-outline`), 'fn one()')
      assert.deepEqual(OUR_TOOLS.filter(name => !toolNames(host.requestWith(profile)).includes(name)), [])
    }
    assert.deepEqual([stderr, web.out.stderr, ...host.warnings()], ['', ''])
  })
}

test('the installed package has a winnow command and a library that need no DSH', async t => {
  const host = await createHost(t, { files: FILES }), profile = join(host.home, 'profiles/headless')
  const { version } = JSON.parse(readFileSync(join(profile, 'node_modules/dsh-winnow/package.json'), 'utf8'))
  assertHolds((await runTool(join(profile, 'node_modules/.bin/winnow'), ['--version'], profile)).stdout, version)
  const script = "import { compressVoiceText } from 'dsh-winnow/engine'; console.log(compressVoiceText('fix the the cart').compressed)"
  assert.equal((await runTool(process.execPath, ['--input-type=module', '--eval', script], profile)).stdout, 'fix the cart\n')
})

test('after dsh plugin remove, a session with rewrites, a checkpoint and commands opens and continues', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES })
  const before = await host.web(), session = await before.session()
  await before.play(session, chatter('a', 6), 'The first task.')
  await before.command(session, '/compact')
  await before.command(session, '/focus src')
  await before.command(session, '/recall first task')
  await before.play(session, [bash('run', pytest('run.log')), bash('large', pytest('large.log')), call('search', 'search', { pattern: 'FAILED' })])
  await before.stop()
  await host.plugin('web', 'remove', 'dsh-winnow')

  const last = host.requests().at(-1), web = await host.web()
  await web.play(session, [bash('stock', pytest('run.log'))])
  const next = host.requestWith('stock')
  assert.equal(checkpointsIn(next).length, 1)
  assertSameDialogue({ body: { ...last.body, tools: next.body.tools } }, next)
  assert.equal(host.seen('stock'), failedRun(testLog(400)))
  assert.deepEqual(toolNames(next).filter(name => OUR_TOOLS.includes(name)), [])
})

test('a session that stock DSH began and summarised goes on with the plugin, which can search what the summary dropped', async t => {
  const host = await createHost(t, { installed: [], files: FILES })
  const stock = await host.web(), session = await stock.session()
  await stock.play(session, [bash('early', 'echo the port is $((8000 + 443))'), ...chatter('a', 3)], 'The first task.')
  await stock.command(session, '/compact')
  host.mock.requests.length = 0
  await stock.play(session, [bash('sent', pytest('run.log'))])
  await stock.stop()
  await host.plugin('web', 'add', (await packPlugin()).tarball)

  const web = await host.web()
  await web.play(session, [call('search', 'search', { pattern: 'port is \\d' }), ...chatter('b', 3)])
  assertHolds(contextOf(host.requestWith('search')), 'MOCK LLM SUMMARY', failedRun(testLog(400)))
  assertHolds(host.seen('search'), 'the port is 8443')
  await web.command(session, '/compact')
  await web.play(session, [])
  assertHolds(checkpointsIn(host.requests().at(-1)).join(), 'The first task.')
})

for (const mode of ['native', 'code']) {
  test(`in ${mode} mode the six tools and the skill entry add at most ${MOST_ADDED_TOKENS} tokens to a request`, async t => {
    const sizes = []
    for (const installed of [[], ['headless']]) {
      // With a skill of the user's own, both sides have the host's catalogue.
      const files = { '.agents/skills/porting/SKILL.md': '---\nname: porting\ndescription: How to port a table\n---\nKeep the order.' }
      const host = await createHost(t, { installed, files, env: { DSH_TOOLS_MODE: mode } })
      await host.play([])
      const { tools, messages } = host.requests()[0].body, request = [JSON.stringify(tools), ...messages.map(textOf)].join('\n')
      if (installed.length) assertHolds(request, ...OUR_TOOLS, 'voice-prompt-compressor')
      sizes.push(countTokens(request.replaceAll(host.work, '')))
    }
    t.diagnostic(`${sizes[1] - sizes[0]} tokens`)
    assert.ok(sizes[1] - sizes[0] <= MOST_ADDED_TOKENS, `${sizes[1] - sizes[0]} tokens`)
  })
}
