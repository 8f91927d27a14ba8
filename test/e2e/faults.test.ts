import assert from 'node:assert/strict'
import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { writeFiles } from './rig/scratch.ts'
import {
  LOCATOR, OUR_TOOLS, assertHolds, assertLacks, cacheBreaks, checkpointsIn, contextOf, createHost, settings, testPlugin, toolNames,
} from './support/host.ts'
import { bash, call, chatter, read, recallHit, retrieve } from './support/steps.ts'
import { FAILING_LINE, PYTEST, failedRun, passingLine, pytest, sourceFile, testLog } from './support/texts.ts'

const FILES = { ...PYTEST, 'run.log': testLog(400), 'large.log': testLog(4000, 'large'), 'tax.ts': sourceFile('tax') }
const TASK = 'Find out why the tests fail.'
const DAY_MS = 24 * 60 * 60 * 1000
const OVERFLOW = { overflow: true }
const WORK = [bash('run', pytest('run.log')), ...chatter('a', 3), OVERFLOW]

const sabotage = (fault, more = {}) => testPlugin('sabotage', { fault, ...more })

function assertLeftToTheHost(text) {
  assertHolds(text, 'Full formatted result stored at', '[exit code: 1]')
  assert.doesNotMatch(text, LOCATOR)
}

function assertWarnedWithoutSecrets(host, cause) {
  assertHolds(host.warnings().join('\n'), cause)
  assertLacks(host.warnings().join('\n'), 'test_', 'survey', TASK)
}

/** The session takes another turn, still has its task and its log, and can still be compacted. */
async function assertGoesOn(host, web, session, name) {
  await web.play(session, [
    call(`${name}-search`, 'search', { pattern: 'test_cart.*case_399 ' }),
    recallHit(`${name}-recall`, 'bash'),
    ...chatter(name, 3), OVERFLOW,
  ], 'Go on.')
  assert.equal(host.seen(`${name}-recall`), failedRun(FILES['run.log']))
  assertHolds(checkpointsIn(host.requests(session).at(-1)).join(), TASK)
}

test('an exception in our code', async t => {
  const host = await createHost(t, { files: FILES, patch: [sabotage('exception')] })
  const steps = [bash('large', pytest('large.log')), ...WORK, { text: 'Went on.' }]
  const { code, stdout } = await host.headless(TASK, steps)

  await t.test('leaves a result untouched', () => {
    assert.equal(host.seen('run'), failedRun(FILES['run.log']))
    assertLeftToTheHost(host.seen('large'))
  })

  await t.test("leaves compaction to the host's summariser", () => {
    assert.deepEqual([code, stdout], [0, 'Went on.\n'])
    assertHolds(contextOf(host.requests().at(-1)), 'MOCK LLM SUMMARY')
  })

  await t.test('is logged without the text that it quotes', () => assertWarnedWithoutSecrets(host, 'TypeError'))
})

test('an archive that cannot be written leaves a large result to the host, and others are still shrunk', async t => {
  const host = await createHost(t, { files: FILES })
  // Permissions do not stop root, but a file in the folder's place does.
  writeFiles(host.home, { 'dsh-compressor': '' })
  await host.play([bash('large', pytest('large.log')), bash('run', pytest('run.log')), retrieve(host, 'whole', 'run')])
  assertLeftToTheHost(host.seen('large'))
  assert.equal(host.seen('whole'), failedRun(FILES['run.log']))
  assertWarnedWithoutSecrets(host, 'EEXIST')
})

test('so does a full disk, and no part of the original stays behind', async t => {
  const host = await createHost(t, { files: FILES, patch: [sabotage('full disk')] })
  await host.play([bash('large', pytest('large.log'))])
  assertLeftToTheHost(host.seen('large'))
  assert.deepEqual(readdirSync(host.archive), [])
  assertWarnedWithoutSecrets(host, 'ENOSPC')
})

const KILLS = {
  'a rewrite': sabotage('kill at an event', { event: 'compaction/prune', nth: 2 }),
  'a checkpoint': sabotage('kill at an event', { event: 'compaction/summary' }),
  'an archive write': sabotage('kill in an archive write'),
}

for (const [moment, killer] of Object.entries(KILLS)) {
  test(`killed during ${moment}, the session resumes with nothing lost`, async t => {
    const host = await createHost(t, { installed: ['web'], files: FILES, patch: [killer] })
    const doomed = await host.web(), session = await doomed.session()
    await assert.rejects(doomed.prompt(session, TASK, [...WORK, read('read', 'tax.ts'), bash('large', pytest('large.log'))]))
    assert.equal((await doomed.done).code, 'SIGKILL')
    host.mock.steps.length = 0
    host.patch([testPlugin('clock', { aheadMs: DAY_MS })])

    const web = await host.web()
    await assertGoesOn(host, web, session, 'resumed')
    await web.play(session, [bash('again', pytest('large.log')), retrieve(host, 'end', 'again', { offset: 4001 })])
    assertHolds(host.seen('end'), passingLine(4000, 'large'), '[exit code: 1]')
    assert.deepEqual(readdirSync(host.archive).filter(name => !/^[0-9a-f]{64}$/.test(name)), [])
    assert.deepEqual(host.warnings(), [])
  })
}

test('a log that ends at any event of a rewrite or a checkpoint resumes with nothing lost', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES })
  host.patch([{ id: 'session-persistence-jsonl', config: { root: join(host.home, 'sessions'), compression: 'none' } }])
  // The last event that is kept, by its distance from the first event of a type.
  const cuts = [-1, 0, 1].flatMap(offset => [['compaction/prune', offset], ['compaction/summary', offset]])
  const before = await host.web(), sessions = []
  for (const _ of cuts) {
    sessions.push(await before.session())
    await before.play(sessions.at(-1), WORK, TASK)
  }
  await before.stop()
  cuts.forEach(([type, offset], index) => {
    const { file, rows } = host.sessions().find(({ header }) => header.id === sessions[index])
    const kept = readFileSync(file, 'utf8').split('\n').slice(0, 1 + rows.findIndex(row => row.type === type) + offset + 1)
    writeFileSync(file, `${kept.join('\n')}\n`)
  })

  const web = await host.web()
  for (const [index, session] of sessions.entries()) await assertGoesOn(host, web, session, `cut${index}`)
  assert.deepEqual(host.warnings(), [])
})

test('two processes on one home store and retrieve the same original at once', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES })
  const webs = [await host.web(), await host.web()], sessions = [await webs[0].session(), await webs[1].session()]
  // Each process gets its step only when both have asked.
  const together = make => {
    const { promise, resolve } = Promise.withResolvers()
    return [0, 1].map(index => async () => {
      if (index) resolve()
      await promise
      return make(index)
    })
  }
  host.mock.steps.push(
    ...together(index => bash(`large-${index}`, pytest('large.log'))),
    ...together(index => retrieve(host, `end-${index}`, `large-${index}`, { offset: 4001 })()),
  )
  const ends = await Promise.all(webs.map((web, index) => web.prompt(sessions[index], TASK)))
  assert.deepEqual(ends, [{ kind: 'completed' }, { kind: 'completed' }])
  for (const index of [0, 1]) assertHolds(host.seen(`end-${index}`), passingLine(4000, 'large'))
  assert.equal(readdirSync(host.archive).length, 1)
  assert.deepEqual(host.warnings(), [])
})

test('a cancelled turn', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES }), web = await host.web()
  const cancel = session => web.rpc('session.cancel', { sessionId: session })

  await t.test('with a tool still running: the result that had arrived is shrunk in the next turn', async () => {
    const session = await web.session(), calls = [bash('run', pytest('run.log')), bash('slow', 'touch started; sleep 100'), read('never', 'tax.ts')]
    const ended = web.prompt(session, TASK, [{ calls }])
    await web.until('the slow call', () => readdirSync(host.work).find(name => name === 'started'))
    await cancel(session)
    assert.equal((await ended).kind, 'aborted')
    await assertGoesOn(host, web, session, 'after-tool')
    assertHolds(host.seen('run'), FAILING_LINE)
    assert.match(host.seen('run'), LOCATOR)
  })

  await t.test('while the model is answering: what was sent stays as it was', async () => {
    const session = await web.session()
    // The host logs no end for a turn that is cancelled in a request, so the step's end is awaited.
    await web.send(session, TASK, [bash('sent', pytest('run.log')), () => cancel(session).then(() => ({ text: 'Too late.' }))])
    await web.until('the step to end', async () => (await web.history(session)).filter(({ type }) => type === 'step/end')[1])
    await web.play(session, [])
    assert.deepEqual(cacheBreaks(host.requests(session)), [])
    await assertGoesOn(host, web, session, 'after-request')
  })

  await t.test('logs no warning', () => assert.deepEqual(host.warnings(), []))
})

test('a reload of the plugin', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES, contextWindow: 100_000 })
  const web = await host.web(), session = await web.session()
  await web.command(session, '/focus app')
  await web.play(session, [bash('run', pytest('run.log'))], TASK)
  const isLoaded = async () => await web.command(session, '/focus') !== undefined
  host.patch([{ id: 'winnow', disabled: true }])
  await web.until('the plugin to go', async () => !await isLoaded() || undefined)
  await web.play(session, [])
  host.patch([settings({ checkpointTiming: 'pressure' })])
  await web.until('the plugin to return', async () => await isLoaded() || undefined)

  await t.test('takes its tools away, and brings each back once', async () => {
    await web.play(session, [retrieve(host, 'whole', 'run')])
    const ours = request => toolNames(request).filter(name => OUR_TOOLS.includes(name))
    assert.deepEqual(host.requests().slice(-4, -1).map(ours), [OUR_TOOLS, [], OUR_TOOLS])
  })

  await t.test('keeps originals and the focus', async () => {
    assert.equal(host.seen('whole'), failedRun(FILES['run.log']))
    assertHolds((await web.command(session, '/focus')).text, 'Focus: app')
  })

  await t.test('still compacts an open session with no summariser, and cuts no result that was not yet sent', async () => {
    await web.play(session, chatter('b', 4))
    assert.match((await web.command(session, '/compact')).text, /^Compacted/)
    await web.play(session, [...chatter('c', 4), read('unsent', 'tax.ts', { offset: 1 }), OVERFLOW])
    assertHolds(contextOf(host.requests().at(-1)), host.seen('unsent'))
    await assertGoesOn(host, web, session, 'reloaded')
    assert.ok(host.events('compaction/summary').every(({ data }) => data.provider === 'dsh-winnow'))
    assert.deepEqual(host.warnings(), [])
  })
})
