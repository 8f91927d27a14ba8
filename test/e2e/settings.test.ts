import assert from 'node:assert/strict'
import { test } from 'node:test'
import { writeFiles } from './rig/scratch.ts'
import { assertHolds, assertLacks, checkpointsIn, createHost, settings } from './support/host.ts'
import { bash, call, chatter, read } from './support/steps.ts'
import { PYTEST, failedRun, passingLine, pytest, sourceFile, testLog } from './support/texts.ts'

const FILES = { ...PYTEST, 'run.log': testLog(400), 'tax.ts': sourceFile('tax'), 'fee.ts': sourceFile('fee') }

/** By the key that the refusal must name. */
const BAD = {
  compressionMode: { compressionMode: 'tiny' },
  maxRecallTokens: { maxRecallTokens: -1 },
  retainTokens: { retainTokens: 1000, retainRatio: 0.1 },
  retainRatio: { retainRatio: 0.6 },
  noisePatterns: { noisePatterns: ['('] },
  treshold: { treshold: 0.5 },
}

test('a bad value in the row is refused at load, and its key named', async t => {
  const host = await createHost(t)
  for (const [key, config] of Object.entries(BAD)) {
    host.patch([settings(config)])
    const { code, stderr } = await host.headless('Run the script.')
    assert.notEqual(code, 0, key)
    assertHolds(stderr, key)
  }
})

test("the stock engine's keys carry over, retainTokens among them", async t => {
  const config = {
    thresholdRatio: 0.6, retainTokens: 7000, maxTokens: 2000, compactionRetries: 2, maxOverflowRetries: 2, auto: true,
    summarizationProvider: 'deepseek-official', summarizationModel: 'deepseek-v4-pro', checkpointTiming: 'pressure',
    modelPolicies: [{ provider: 'other', model: 'small', thresholdRatio: 0.1, retainRatio: 0.01 }],
  }
  const host = await createHost(t, { contextWindow: 80_000, patch: [settings(config)] })
  await host.play(chatter('a', 18))
  const requests = host.requests(), at = requests.findIndex(request => checkpointsIn(request).length)
  const charsBefore = JSON.stringify(requests[at - 1].body).length
  const stepsKept = requests[at].body.messages.filter(({ role }) => role === 'tool').length
  assert.ok(charsBefore / 4 > 0.5 * 80_000, 'the default threshold was used')
  assert.equal(stepsKept, 3, 'steps of about 3,000 tokens are kept until they reach retainTokens')
})

test('auto: false leaves compaction to /compact', async t => {
  const host = await createHost(t, { contextWindow: 50_000, patch: [settings({ auto: false })] })
  await host.play(chatter('a', 14))
  assert.deepEqual(host.events('compaction/start'), [])
})

test('on the web', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES, contextWindow: 400_000, patch: [settings({ checkpointTiming: 'pressure' })] })
  let web = await host.web()
  const session = await web.session(), change = patch => web.rpc('settings.update', { ns: 'winnow', patch })

  await t.test('a change applies at once, in a session that is open', async () => {
    await web.play(session, [bash('before', pytest('run.log')), read('sparse', 'tax.ts')])
    await change({ autoCompressThreshold: 0, lineNumbers: 'all', maxSearchHits: 2, keepPoliteness: true })
    await web.play(session, [
      bash('after', pytest('run.log')), read('all', 'fee.ts'), call('search', 'search', { pattern: 'PASSED' }),
      call('voice', 'compress_voice_text', { text: 'Fix the cart. Thank you very much.' }),
    ])
    assertLacks(host.seen('before'), passingLine(100))
    assert.equal(host.seen('after'), failedRun(testLog(400)))
    assertLacks(host.seen('sparse'), '\n2: ')
    assertHolds(host.seen('all'), '\n2: ')
    assert.equal(host.seen('search').match(/^\(result/gm).length, 2)
    assertHolds(host.seen('voice'), 'Thank you very much')
  })

  await t.test('so does a new threshold', async () => {
    await web.play(session, chatter('a', 10))
    assert.deepEqual(checkpointsIn(host.requests().at(-1)), [])
    await change({ thresholdRatio: 0.08, retainTokens: 2000 })
    await web.play(session, [])
    assert.equal(checkpointsIn(host.requests().at(-1)).length, 1)
  })

  await t.test('a bad change is refused, and its key named', async () => {
    for (const [key, patch] of Object.entries(BAD)) await assert.rejects(change(patch), new RegExp(key))
  })

  await t.test('changes survive a restart', async () => {
    await web.stop()
    web = await host.web()
    await web.play(await web.session(), [read('restarted', 'tax.ts')])
    assertHolds(host.seen('restarted'), '\n2: ')
  })

  await t.test('a bad value saved by hand is named, and the host runs on the defaults', async () => {
    await web.stop()
    writeFiles(host.home, { 'settings.yaml': 'winnow:\n  lineNumbers: some\n' })
    web = await host.web()
    await web.play(await web.session(), [read('defaults', 'tax.ts')])
    assertLacks(host.seen('defaults'), '\n2: ')
    assertHolds(web.out.stderr, 'lineNumbers')
  })
})
