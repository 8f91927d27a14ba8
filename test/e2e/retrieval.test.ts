import assert from 'node:assert/strict'
import { createHash } from 'node:crypto'
import { readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { writeFiles } from './rig/scratch.ts'
import { assertHolds, assertLacks, assertSameDialogue, checkpointsIn, createHost, locatorIn, settings, testPlugin } from './support/host.ts'
import { bash, call, pagedToTheEnd, recallHit, retrieve } from './support/steps.ts'
import { PYTEST, failedRun, passingLine, pytest, testLog } from './support/texts.ts'

const SPILL_BYTES = 50_000
const WEEK_MS = 7 * 24 * 60 * 60 * 1000

const sha256 = text => createHash('sha256').update(text).digest('hex')

test('a result of 20,000 lines', async t => {
  const log = testLog(20_000), host = await createHost(t, { files: { ...PYTEST, 'run.log': log } })
  const retrieved = pagedToTheEnd(host, retrieve(host, 'first-page', 'run'))
  const recalled = pagedToTheEnd(host, recallHit('first-recall', 'bash'))
  await host.play([
    bash('run', pytest('run.log')),
    retrieve(host, 'range', 'run', { offset: 19_000, limit: 2 }),
    retrieve(host, 'pattern', 'run', { pattern: 'CASE_1899[89] ' }),
    call('search', 'search', { pattern: 'case_18999 ' }),
    ...retrieved.steps,
  ])
  await host.play([bash('again', pytest('run.log')), call('find', 'search', { pattern: 'case_18999 ' }), ...recalled.steps])

  await t.test('fault 17: gives line 19,000 by its range, by a pattern and by search', () => {
    assert.deepEqual(host.seen('range').split('\n').slice(0, 2), [passingLine(18_999), passingLine(19_000)])
    assertHolds(host.seen('pattern'), `line 18999) ${passingLine(18_998)}`, `line 19000) ${passingLine(18_999)}`)
    assertHolds(host.seen('search'), `line 19000) ${passingLine(18_999)}`)
  })

  for (const [tool, { pages, whole }] of Object.entries({ compressor_retrieve: retrieved, recall: recalled })) {
    await t.test(`fault 17: ${tool} pages it to the end, exactly and under the spill limit`, () => {
      assert.ok(whole() === failedRun(log), `${whole().length} characters came back`)
      assert.ok(pages.every(page => Buffer.byteLength(page) < SPILL_BYTES))
    })
  }

  await t.test('is stored once, readable by its user alone', () => {
    assert.deepEqual(readdirSync(host.archive), [sha256(failedRun(log))])
    assert.equal(statSync(host.archive).mode & 0o777, 0o700)
    assert.equal(statSync(join(host.archive, sha256(failedRun(log)))).mode & 0o777, 0o600)
  })
})

test('fault 15: originals come back exactly a week later, after a restart and in a fork', async t => {
  const logs = { logged: testLog(400), archived: testLog(4000) }
  const host = await createHost(t, { installed: ['web'], files: { ...PYTEST, ...logs } })
  const before = await host.web(), session = await before.session()
  await before.play(session, Object.keys(logs).map(name => bash(name, pytest(name))))
  await before.stop()

  const weekAgo = new Date(Date.now() - WEEK_MS)
  for (const name of readdirSync(host.archive)) utimesSync(join(host.archive, name), weekAgo, weekAgo)
  host.patch([testPlugin('clock', { aheadMs: WEEK_MS })])
  const web = await host.web()
  await web.play(session, [])
  assertSameDialogue(...host.requests(session).slice(-2))

  for (const id of [await web.fork(session), session]) {
    for (const [name, log] of Object.entries(logs)) {
      const paged = pagedToTheEnd(host, retrieve(host, `${id}-${name}`, name))
      await web.play(id, paged.steps)
      assert.ok(paged.whole() === failedRun(log), `${name}: ${paged.whole().length} characters came back`)
    }
  }
})

test('every pointer in the checkpoints of a seeded random session recalls its original exactly', async t => {
  const line = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 60 })
  const anyText = fc.array(line, { minLength: 1, maxLength: 40 }).map(all => `${all.join('\n')}\n`)
  const output = fc.oneof(anyText, fc.constantFrom(testLog(200), testLog(300)))
  const step = fc.record({ words: line, outputs: fc.array(fc.tuple(output, fc.nat(1)), { minLength: 1, maxLength: 3 }) })
  const script = await fc.sample(step, { seed: 20_270_102, numRuns: 30 })
  const said = index => `Reply-${index} ${script[index].words.repeat(4000 / script[index].words.length)}`
  const runs = script.flatMap(({ outputs }, index) => outputs.map(([text, code], at) => ({ index, name: `out-${index}-${at}`, text, code })))
  const host = await createHost(t, {
    files: Object.fromEntries(runs.map(({ name, text }) => [name, text])),
    patch: [settings({ checkpointTiming: 'pressure' })],
  })
  const pointers = pattern => [...new Set(host.requests().flatMap(checkpointsIn))].flatMap(text => [...text.matchAll(pattern)])
  const calls = () => pointers(/(out-\d+-\d).*?\(seq (\d+) -> result (\d+)\)/g)
  const cuts = () => pointers(/Reply-(\d+) [^\n]*?\(truncated from seq (\d+)\)/g)
  const print = ({ name, code }) => bash(name, `sh -c 'cat < ${name}; exit ${code}'`)
  await host.play([
    ...script.flatMap((_, index) => [
      { text: said(index), calls: runs.filter(run => run.index === index).map(print) },
      ...index % 6 === 5 ? [{ overflow: true }] : [],
    ]),
    () => {
      const wanted = new Set([...calls(), ...cuts()].flatMap(([, , seq, result]) => [`seq ${seq}`, ...result ? [`result ${result}`] : []]))
      return { calls: [...wanted].map(id => call(id, 'recall', { type: id.split(' ')[0], id })) }
    },
  ])

  assert.ok(calls().length > 10 && cuts().length > 5, `${calls().length} calls and ${cuts().length} cut texts`)
  for (const [, name, seq, result] of calls()) {
    const { text, code } = runs.find(run => run.name === name)
    assertHolds(host.seen(`seq ${seq}`), `< ${name};`)
    assert.equal(host.seen(`result ${result}`), code ? failedRun(text) : text)
  }
  for (const [, index, seq] of cuts()) assert.ok(host.seen(`seq ${seq}`).startsWith(`${said(index)}\n`))
})

test('locators and pointers', async t => {
  const left = 'Left by dsh-compressor.\nSecond line.', logs = { gone: testLog(4000, 'gone'), damaged: testLog(4000, 'damaged'), kept: testLog(400) }
  const host = await createHost(t, { files: { ...PYTEST, ...logs } })
  const stored = name => join(host.archive, sha256(failedRun(logs[name])))
  const byLocator = (id, locator) => call(id, 'compressor_retrieve', { locator })
  writeFiles(host.home, { [`dsh-compressor/${sha256(left)}`]: left, x: 'Outside the archive.' })
  await host.play([
    ...Object.keys(logs).map(name => bash(name, pytest(name))),
    () => {
      rmSync(stored('gone'))
      writeFileSync(stored('damaged'), logs.damaged.slice(0, 1000))
      return byLocator('whole-hash', sha256(failedRun(logs.kept)))
    },
    () => byLocator('bare-prefix', /:(\w+)/.exec(locatorIn(host.seen('kept')))[1]),
    byLocator('left', `<<compressor:${sha256(left)}>>`),
    byLocator('unknown', '<<compressor:0123456789abcdef>>'),
    { calls: ['../../x', '../x', '<<compressor:../x>>', ''].map(locator => byLocator(`path ${locator}`, locator)) },
    retrieve(host, 'get-gone', 'gone'), retrieve(host, 'get-damaged', 'damaged'),
    call('search-gone', 'search', { pattern: 'test_gone.*FAILED' }),
    recallHit('recall-gone', 'bash'),
    retrieve(host, 'past-end', 'kept', { offset: 9000 }),
    call('bad-id', 'recall', { type: 'seq', id: 'the last one' }), call('bad-type', 'recall', { type: 'file', id: '1' }),
    call('no-such-seq', 'recall', { type: 'seq', id: '9999' }),
    call('bad-pattern', 'search', { pattern: '' }), call('plain-pattern', 'search', { pattern: 'assert 19 == 21(' }),
    call('no-arguments', 'recall'),
  ])

  await t.test('the whole hash and the bare prefix work', () => {
    for (const id of ['whole-hash', 'bare-prefix']) assert.equal(host.seen(id), failedRun(logs.kept))
  })

  await t.test('a file that dsh-compressor left is found', () => assert.equal(host.seen('left'), left))

  await t.test('fault 15: an unknown, missing or damaged original gets a final answer that says what to do', () => {
    for (const id of ['unknown', 'get-gone', 'get-damaged']) assert.match(host.seen(id), /^No original is stored.*Run the call again/)
  })

  await t.test('recall of a missing original gives the shortened view, and says so', () => {
    assertHolds(host.seen('recall-gone'), host.seen('gone'), 'gone or damaged')
  })

  await t.test('a path is no locator', () => {
    for (const locator of ['../../x', '../x', '<<compressor:../x>>', '']) {
      assert.match(host.seen(`path ${locator}`), /^Error: locator must be <<compressor:HASH>>/)
      assertLacks(host.seen(`path ${locator}`), 'Outside the archive')
    }
  })

  await t.test('bad input gets a message that says what is accepted', () => {
    assert.match(host.seen('past-end'), /^Error: .*403 lines/)
    assert.match(host.seen('bad-id'), /^Error: .*"3-7,15"/)
    for (const id of ['bad-type', 'no-arguments']) assert.match(host.seen(id), /^Error: .*seq, result, checkpoint/)
    assert.match(host.seen('no-such-seq'), /no seq 9999.*seqs 1-\d+/)
    assert.match(host.seen('bad-pattern'), /^Error: .*regular expression/)
    assertHolds(host.seen('plain-pattern'), 'plain text')
  })

  await t.test("a bad selection is logged with the peer's error code", () => {
    const { data } = host.events('tool/result').find(({ data }) => data.message.source.callId === 'bad-id')
    assert.equal(data.error.code, 'RECALL_INVALID_SELECTION')
  })
})
