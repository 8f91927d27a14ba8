// Subagents, forks and other sessions.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { writeFiles } from './rig/scratch.ts'
import { LOCATOR, assertHolds, assertLacks, checkpointsIn, contextOf, createHost, testPlugin, toolNames } from './support/host.ts'
import { bash, call, chatter, read, retrieve, subagent } from './support/steps.ts'
import { PYTEST, failedRun, passingLine, pytest, sourceFile, testLog } from './support/texts.ts'

const FILES = {
  ...PYTEST, 'run.log': testLog(400), 'child.log': testLog(400, 'child'), 'large.log': testLog(4000, 'large'), 'tax.ts': sourceFile('tax'),
}

const search = (id, pattern) => call(id, 'search', { pattern })

test('subagents', async t => {
  const host = await createHost(t, { files: FILES }), report = `Here is the whole run:\n${testLog(400, 'reported')}`
  await host.play([
    bash('run', pytest('run.log')), bash('large', pytest('large.log')),
    subagent('spawned'),
    bash('child-run', pytest('child.log')), retrieve(host, 'child-whole', 'child-run'),
    search('child-search', 'test_(cart|large)'), retrieve(host, 'child-parents', 'run'), { text: report },
    search('parent-search', 'test_child'),
  ])

  await t.test('get their results shrunk, and can retrieve them', () => {
    assertLacks(host.seen('child-run'), passingLine(100, 'child'))
    assert.equal(host.seen('child-whole'), failedRun(FILES['child.log']))
  })

  await t.test("cannot search their parent's text, nor it theirs", () => {
    for (const id of ['child-search', 'parent-search']) assert.match(host.seen(id), /^No matching lines/)
    assert.match(host.seen('child-parents'), /^No original is stored/)
  })

  await t.test('report in full', () => assertHolds(host.seen('spawned'), report.trimEnd()))
})

test('on the web', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES }), web = await host.web(), session = await web.session()
  await web.play(session, [bash('run', pytest('run.log')), bash('large', pytest('large.log')), ...chatter('a', 3)])
  await web.command(session, '/compact')
  await web.play(session, [search('find', 'test_cart.*case_399 ')])
  const pointer = /\(result (\d+), bash/.exec(host.seen('find'))[1]
  const lookBack = who => [call(`${who}-recall`, 'recall', { type: 'result', id: pointer }), retrieve(host, `${who}-large`, 'large', { limit: 1 })]
  const assertLookedBack = who => {
    assert.equal(checkpointsIn(host.requestWith(`${who}-recall`)).length, 1)
    assert.equal(host.seen(`${who}-recall`), failedRun(FILES['run.log']))
    assertHolds(host.seen(`${who}-large`), passingLine(1, 'large'))
  }

  await t.test("a forked subagent follows its parent's pointers and locators", async () => {
    await web.play(session, [subagent('forked', 'subagent_fork'), ...lookBack('subagent'), { text: 'Seen.' }])
    assert.notEqual(host.requestWith('subagent-recall').sessionId, session)
    assertLookedBack('subagent')
  })

  await t.test('so does a fork, and what it adds is its own', async () => {
    await web.play(await web.fork(session), [...lookBack('fork'), bash('fork-run', pytest('child.log'))])
    await web.play(session, [search('after-fork', 'test_child')])
    assertLookedBack('fork')
    assert.match(host.seen('after-fork'), /^No matching lines/)
  })

  await t.test("no session can search another's text, in the log or in the archive", async () => {
    const other = await web.session()
    await web.play(other, [search('other', 'test_(cart|large)'), call('other-recall', 'recall', { type: 'seq', id: '1-999' })])
    assert.match(host.seen('other'), /^No matching lines/)
    assertLacks(host.seen('other-recall'), 'PASSED')
    assert.match((await web.command(other, '/recall PASSED')).text, /^No matching lines/)
  })

  await t.test("nor by printing a file into which another session's shortened view was pasted", async () => {
    const pasted = `${host.seen('large')}\nMy own note on this run.`
    writeFiles(host.work, { 'issue.md': pasted })
    await web.play(await web.session(), [bash('pasted', 'cat issue.md'), search('hidden', 'case_1000 '), search('own', 'my own note')])
    assert.match(host.seen('hidden'), /^No matching lines/)
    assert.match(host.seen('own'), /^1 matching line/)
  })
})

test('fault 16: a subagent that cannot retrieve loses nothing to us', async t => {
  const config = { provider: 'spawn', toolName: 'subagent', toolFilter: { allow: ['bash', 'read', 'glob'] } }
  const host = await createHost(t, { files: FILES, patch: [{ id: 'tool-subagent', config }] })
  await host.play([
    subagent('restricted'),
    bash('run', pytest('run.log')), bash('large', pytest('large.log')), read('read', 'tax.ts'), read('again', 'tax.ts'),
    ...chatter('a', 30), ...chatter('b', 60, 400), { text: 'Done.' },
    bash('parent', pytest('run.log')),
  ])
  const last = host.requestWith('b-59')
  assert.deepEqual(toolNames(last), ['bash', 'glob', 'read'])
  assert.equal(host.seen('run'), failedRun(FILES['run.log']))
  assertHolds(host.seen('large'), 'Full formatted result stored at')
  assert.equal(host.seen('again'), host.seen('read'))
  assert.doesNotMatch(contextOf(last), LOCATOR)
  assert.deepEqual(checkpointsIn(last), [])
  assert.match(host.seen('parent'), LOCATOR)
})

test("a closed session's memory is freed", async t => {
  const children = [1, 2, 3, 4, 5, 6, 7, 8], host = await createHost(t, { files: FILES, patch: [testPlugin('census')] })
  const child = number => [
    subagent(`child-${number}`),
    bash(`run-${number}`, pytest('run.log')), read(`read-${number}`, 'tax.ts'), search(`search-${number}`, 'FAILED'),
    ...chatter(`a${number}`, 3), { overflow: true }, { text: 'Done.' },
  ]
  await host.play([...children.flatMap(child), call('census', 'census')])
  const { sessions, subagentResults } = JSON.parse(host.seen('census'))
  assert.equal(sessions.made, 1 + children.length)
  // The host's own timers and sockets can hold the last two for a while.
  assert.ok(sessions.alive <= 1 + 2, host.seen('census'))
  assert.ok(subagentResults.made > 0 && subagentResults.alive <= 2 * subagentResults.made / children.length, host.seen('census'))
})
