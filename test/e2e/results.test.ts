import assert from 'node:assert/strict'
import { join } from 'node:path'
import { test } from 'node:test'
import { FAILURE, failingSuite } from './rig/failing-suite.ts'
import { LOCATOR, assertHolds, assertLacks, cacheBreaks, createHost, settings, testPlugin } from './support/host.ts'
import { bash, call, program, read, recallHit, retrieve } from './support/steps.ts'
import { FAILING_LINE, PIXEL, PYTEST, bodyLine, failedRun, lines, passingLine, pytest, sourceFile, testLog } from './support/texts.ts'

const MCP_SERVER = {
  insert: [{
    id: 'mcp', name: '@deepseek-ai/dsh-mcp-client',
    config: { transport: 'stdio', serverName: 'ci', command: process.execPath, args: [join(import.meta.dirname, 'plugins/mcp-server.ts')] },
  }],
}
const SEEING_MODEL = { id: 'llm-deepseek', config: { models: [{ id: 'deepseek-v4-flash', inputModalities: ['text', 'image'] }] } }

test('a failing test run', async t => {
  const runs = [400, 4000].flatMap(count => ['spec', 'tap'].map(reporter => ({ count, reporter, id: `${reporter}-${count}` })))
  const host = await createHost(t, { files: { '400.test.mjs': failingSuite(400), '4000.test.mjs': failingSuite(4000) } })
  await host.play([
    ...runs.flatMap(({ count, reporter, id }) => [
      bash(id, `node --test --test-reporter=${reporter} ${count}.test.mjs`),
      retrieve(host, `${id}-start`, id, { limit: 3 }),
    ]),
    bash('teed', 'set -o pipefail; node --test --test-reporter=spec 400.test.mjs | tee teed.log'),
    retrieve(host, 'teed-whole', 'teed'),
  ])

  for (const { count, reporter, id } of runs) {
    await t.test(`of ${count} tests in ${reporter} form arrives in under 4,000 characters, with all that is needed to fix it`, () => {
      const text = host.seen(id)
      assert.ok(text.length < 4000, `${text.length} characters`)
      assertHolds(text, FAILURE.name, `${count}.test.mjs:7:`, `${FAILURE.actual}`, `${FAILURE.expected}`)
      assertHolds(text, `tests ${count}`, `pass ${count - 1}`, 'fail 1')
      assert.ok(text.endsWith('\n[exit code: 1]'))
      assertHolds(host.seen(`${id}-start`), 'totals order 1 without a discount')
    })
  }

  await t.test('fault 14: its retrieved text is exact and is not shrunk again', () => {
    assert.equal(host.seen('teed-whole'), failedRun(host.file('teed.log')))
  })

  await t.test('fault 19: the marker says that only the view is shortened, which lines, and the call that shows them', () => {
    const text = host.seen('spec-400')
    assert.match(text, /^\[… Only this view is shortened .*compressor_retrieve \{"locator":"<<compressor:\w+>>","offset":\d+,"limit":\d+\} …\]/)
    assert.match(text, /^\[… .*\d+-\d+ …\]$/m)
  })

  await t.test('keeps its original in the log, where the user sees it', () => {
    const logged = host.events('tool/result').filter(({ data, surfaceOp }) => surfaceOp === 'append' && data.message.source.callId === 'spec-400')
    assertHolds(JSON.stringify(logged), 'totals order 399 without a discount')
  })

  await t.test('leaves each request an extension of the one before', () => assert.deepEqual(cacheBreaks(host.requests()), []))
  await t.test('logs no warning', () => assert.deepEqual(host.warnings(), []))
})

test('results of other kinds', async t => {
  const records = JSON.stringify(Array.from({ length: 200 }, (_, id) => ({ id, owner: `team-${id}`, state: 'open' })), null, 2)
  const host = await createHost(t, {
    files: {
      ...PYTEST, 'run.log': testLog(400), 'mcp.log': testLog(400, 'mcp'), 'shot.log': testLog(400, 'shot'), 'large.log': testLog(4000, 'large'),
      'records.json': records, 'src/tax.ts': sourceFile('tax'), 'pixel.png': Buffer.from(PIXEL, 'base64'),
      'package-lock.json': lines(600, number => `"dependency-${number}": "1.0.0",`),
    },
    patch: [MCP_SERVER, SEEING_MODEL, testPlugin('odd-tools')],
  })
  const report = (id, args) => call(id, 'mcp__ci__report', args)
  await host.play([
    report('mcp-log', { report: 'mcp.log' }), retrieve(host, 'mcp-whole', 'mcp-log'),
    report('mcp-json', { report: 'records.json' }),
    report('mcp-image', { report: 'shot.log', image: true }), call('large-image', 'text_then_image', { file: 'large.log' }),
    call('image', 'read_image', { file_path: 'pixel.png' }), call('image-between', 'image_between', { file: 'run.log' }),
    call('find-image', 'search', { pattern: 'pixel.png</path>' }),
    recallHit('recall-image', 'read_image'),
    read('read', 'src/tax.ts'), read('repeat', 'src/tax.ts'), read('asked-again', 'src/tax.ts'),
    bash('stderr', `${pytest('large.log')} >&2`), retrieve(host, 'stderr-start', 'stderr', { limit: 3 }),
    bash('commit', 'git init -q && git add package-lock.json && sed -i s/1.0.0/2.0.0/ package-lock.json'),
    bash('diff', 'git diff | tee x.patch'), bash('apply', 'git apply -R x.patch && git diff --stat --exit-code && echo restored'),
    call('log-file', 'context_lens_log', { filePath: 'large.log' }),
    call('log-text', 'context_lens_log', { log: testLog(400), mode: 'aggressive' }),
    call('log-auto', 'context_lens_log', { text: 'Dear diary,\nnothing was built today.', auto: true }),
    call('log-command', 'context_lens_log', { text: testLog(400), command: 'touch ran' }), bash('ran', 'ls ran'),
    call('log-mode', 'context_lens_log', { text: 'x', mode: 'tiny' }), call('log-missing', 'context_lens_log', { filePath: 'none.log' }),
  ])
  const imagesSince = (id, before) => [id, before].map(name => JSON.stringify(host.requestWith(name).body).split('"type":"image_url"').length)
    .reduce((now, then) => now - then)

  await t.test("an MCP tool's log is condensed, and comes back exactly", () => {
    assertHolds(host.seen('mcp-log'), FAILING_LINE, '1 failed, 399 passed')
    assertLacks(host.seen('mcp-log'), passingLine(100, 'mcp'))
    assert.equal(host.seen('mcp-whole'), host.file('mcp.log'))
  })

  await t.test("an MCP tool's JSON gets smaller and keeps every record", () => {
    assert.ok(host.seen('mcp-json').length < records.length / 2)
    assertHolds(host.seen('mcp-json'), ...Array.from({ length: 200 }, (_, id) => `team-${id}`))
  })

  await t.test('an image reaches the model, also beside text that is shrunk', () => {
    for (const [id, before] of [['mcp-image', 'mcp-json'], ['large-image', 'mcp-image']]) {
      assert.match(host.seen(id), LOCATOR)
      assert.equal(imagesSince(id, before), 1)
    }
    assert.equal(imagesSince('image', 'large-image'), 1)
  })

  await t.test('text on both sides of an image stays as it is', () => {
    assertHolds(host.seen('image-between'), host.file('run.log'), 'After the image.')
    assert.equal(imagesSince('image-between', 'image'), 1)
  })

  await t.test('recall brings an image back', () => assert.equal(imagesSince('recall-image', 'find-image'), 1))

  await t.test('a read keeps every line under fewer numbers', () => {
    assertHolds(host.seen('read').replaceAll(/^\d+: /gm, ''), host.file('src/tax.ts').trimEnd())
    assert.ok(host.seen('read').match(/^\d+: /gm).length < 40)
  })

  await t.test('a repeated read becomes a pointer, and asking once more gives the text', () => {
    assertLacks(host.seen('repeat'), bodyLine('tax', 15))
    assert.equal(host.seen('asked-again'), host.seen('read'))
  })

  await t.test("standard error past the shell's own cut is condensed from its start", () => {
    assertHolds(host.seen('stderr'), FAILING_LINE, '[exit code: 1]')
    assertHolds(host.seen('stderr-start'), passingLine(1, 'large'))
  })

  await t.test('fault 10: a shortened diff is whole in the pipe and the file', () => {
    assert.match(host.seen('diff'), LOCATOR)
    assert.equal(host.seen('apply').trim(), 'restored')
  })

  await t.test('context_lens_log condenses a file or a text, and runs no command', () => {
    for (const id of ['log-file', 'log-text', 'log-command']) {
      assertHolds(host.seen(id), FAILING_LINE, '1 failed')
      assert.ok(host.seen(id).length < 4000)
    }
    assert.equal(host.seen('log-auto'), 'Dear diary,\nnothing was built today.')
    assertHolds(host.seen('ran'), 'No such file')
  })

  await t.test('context_lens_log says what is wrong with bad input', () => {
    assert.match(host.seen('log-mode'), /^Error: mode .*raw.*balanced.*aggressive/)
    assert.match(host.seen('log-missing'), /^Error: .*none\.log.*not found/)
  })

  await t.test('each request extends the one before, and nothing is logged', () => {
    assert.deepEqual(cacheBreaks(host.requests()), [])
    assert.deepEqual(host.warnings(), [])
  })
})

test('skipTools leaves the results of those tools as the host gives them', async t => {
  const host = await createHost(t, {
    files: { ...PYTEST, 'run.log': testLog(400), 'large.log': testLog(4000), 'tax.ts': sourceFile('tax') },
    patch: [settings({ skipTools: ['bash'] })],
  })
  await host.play([bash('run', pytest('run.log')), bash('large', pytest('large.log')), read('read', 'tax.ts')])
  assert.equal(host.seen('run'), failedRun(testLog(400)))
  assertHolds(host.seen('large'), 'Full formatted result stored at')
  assertLacks(host.seen('read'), '\n2: ')
})

test('in code mode', async t => {
  const host = await createHost(t, { files: { ...PYTEST, 'run.log': testLog(400), 'large.log': testLog(1400) }, env: { DSH_TOOLS_MODE: 'code' } })
  const run = file => `const { stdout } = await tools.bash({ command: '${pytest(file)}', description: 'Run it' })`
  const fetched = locator => `const { text } = await tools.compressor_retrieve({ locator: '${locator}' }); console.log(text)`
  await host.play([
    program('printed', `${run('run.log')}; console.log(stdout.text)`),
    program('retrieved', fetched('{{match:<<compressor:\\w+>>}}')),
    program('nested', `${run('large.log')}; await tools.write({ file_path: 'copy.log', content: stdout.text }); return stdout.text.length`),
    program('values', `return [
      await tools.search({ pattern: 'test_case_1399 ' }),
      await tools.recall({ type: 'seq', id: '1' }),
      await tools.context_lens_log({ filePath: 'run.log' }),
      await tools.context_lens_code({ code: 'def add(a, b):\\n    return a + b\\n', language: 'py' }),
      await tools.context_lens_code({ action: 'focus', paths: ['src'] }),
      await tools.compress_voice_text({ text: 'um, fix the the cart' }),
    ]`),
    program('focus', "return tools.context_lens_code({ action: 'get_focus' })"),
  ])

  await t.test('what a program prints is shrunk', () => {
    assertHolds(host.seen('printed'), FAILING_LINE)
    assertLacks(host.seen('printed'), passingLine(100))
  })

  await t.test('fault 14: retrieved text that a program prints is not', () => assertHolds(host.seen('retrieved'), testLog(400).trimEnd()))

  await t.test('fault 10: a program gets the whole result of its calls', () => {
    assert.equal(host.seen('nested'), `${testLog(1400).length}`)
    assert.equal(host.file('copy.log'), testLog(1400))
  })

  await t.test('a program gets the documented value of each tool', () => {
    const values = JSON.parse(host.seen('values'))
    assert.deepEqual(values.map(value => Object.keys(value).toSorted().join(' ')), [
      'omitted pattern text tokens totalMatches truncated',
      'missing recalled skipped text tokens truncated',
      'autoCompressed compressed keptLines mode success totalLines',
      'action focused maxDepth skeleton success',
      'action focus success',
      'compressed compressedLength estimatedTokensSaved originalLength ratio removedCategories',
    ])
    assertHolds(values[0].text, passingLine(1399))
    assert.equal(values[1].text, 'Run the script.')
  })

  await t.test('a focus that a program set still holds in the next', () => assert.deepEqual(JSON.parse(host.seen('focus')).focus, { paths: ['src'] }))
})
