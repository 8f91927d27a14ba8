import assert from 'node:assert/strict'
import { test } from 'node:test'
import { textOf } from './rig/requests.ts'
import { assertHolds, assertLacks, cacheBreaks, checkpointsIn, contextOf, createHost, settings, testPlugin } from './support/host.ts'
import { bash, call, chatter, read, recallHit } from './support/steps.ts'
import { FAILING_LINE, PYTEST, bodyLine, failedRun, lines, pytest, sourceFile, testLog } from './support/texts.ts'

const TASK = 'Move the ledger to the new tax table.'
const RULE = 'Never touch vendor/frozen.lock.'
const ON_PRESSURE = settings({ checkpointTiming: 'pressure' })
const OVERFLOW = { overflow: true }

const ungutter = text => text.replaceAll(/^\d+: /gm, '')

/** Every attempt ended in a checkpoint that no model wrote. */
function compiledCheckpoints(host, sessionId?) {
  const summaries = host.events('compaction/summary', sessionId)
  assert.deepEqual(summaries.filter(({ data }) => data.provider !== 'dsh-winnow'), [])
  assert.equal(host.events('compaction/start', sessionId).length, summaries.length, 'an attempt at a checkpoint failed')
  return summaries.length
}

test('each web preset compacts with no summariser', async t => {
  const host = await createHost(t, { installed: ['web'], contextWindow: 64_000, patch: [ON_PRESSURE] }), web = await host.web()
  for (const preset of ['standard', 'code', 'cordis', 'minimal']) {
    await t.test(`${preset}: under pressure, for /compact and after an overflow`, async () => {
      const session = await web.session(preset), made = () => compiledCheckpoints(host, session)
      const turn = async (task, steps) => {
        await web.play(session, steps, task)
        // The log is written out before each request.
        await web.play(session, [], 'Go on.')
      }
      await turn(TASK, chatter(`${preset}-a`, 14))
      const underPressure = made()
      assert.ok(underPressure > 0)

      await turn('Add more.', chatter(`${preset}-b`, 3, 6000))
      const before = made()
      assert.match((await web.command(session, '/compact')).text, /^Compacted \d+ history items/)
      assert.equal(made(), before + 1)

      await turn('Overflow.', [...chatter(`${preset}-c`, 2, 6000), OVERFLOW, { text: 'Went on.' }])
      const [refused, retried] = host.requests(session).slice(-3)
      assert.ok(contextOf(retried).length < contextOf(refused).length)
      assert.ok(made() > before + 1)
      assertHolds(contextOf(host.requests(session).at(-1)), TASK, 'Went on.')
    })
  }
  assert.deepEqual(host.warnings(), [])
})

test('ten checkpoints in a row, on headless', async t => {
  const todos = [{ content: 'Port the rounding rule', status: 'in_progress' }, { content: 'Delete the old table', status: 'pending' }]
  const host = await createHost(t, {
    contextWindow: 50_000,
    patch: [ON_PRESSURE],
    files: {
      ...PYTEST, 'run.log': testLog(400), '.git/HEAD': 'ref: refs/heads/main\n',
      'AGENTS.md': 'Root rule: write amounts in cents.', 'ledger/AGENTS.md': 'Ledger rule: round half to even.',
      'ledger/tax.ts': sourceFile('tax', 3),
      '.agents/skills/porting/SKILL.md': '---\nname: porting\ndescription: How to port a table\n---\nPorting step: keep the old column order.',
    },
  })
  await host.play([
    call('todo', 'todo_write', { todos }), call('skill', 'skill', { name: 'porting' }), read('read', 'ledger/tax.ts'),
    call('write', 'write', { file_path: 'ledger/new-table.ts', content: 'export const rates = []\n' }),
    { ...bash('run', pytest('run.log')), reasoning: 'The rounding must be at fault.' },
    ...chatter('a', 70), OVERFLOW,
    call('find-run', 'search', { pattern: 'test_case_399 ' }),
    recallHit('recall-run', 'bash'),
    call('find-thought', 'search', { pattern: 'ROUNDING MUST' }),
    recallHit('recall-thought', 'assistant'),
    call('recall-checkpoint', 'recall', { type: 'checkpoint', id: '1' }),
  ], `${TASK}\n${RULE}`)
  const compacted = host.requests().filter(request => checkpointsIn(request).length)
  const [first] = checkpointsIn(compacted[0]), retry = compacted[compacted.indexOf(host.requestWith('find-run')) - 1]
  const kept = [...todos.map(todo => todo.content), 'old column order', 'write amounts in cents', 'round half to even', 'ledger/new-table.ts']

  await t.test('are compiled, and each breaks the cache once', () => {
    assert.ok(compiledCheckpoints(host) >= 10, `${compiledCheckpoints(host)} checkpoints`)
    assert.equal(cacheBreaks(host.requests()).length, compiledCheckpoints(host))
    assert.deepEqual(host.warnings(), [])
  })

  await t.test('keep the task and a rule from the first message', () => {
    for (const request of compacted) assertHolds(contextOf(request), `${TASK}\n${RULE}`)
  })

  await t.test('keep the todo list, the loaded skill, both AGENTS.md files and the changed path', () => {
    for (const request of compacted) if (request !== retry) assertHolds(contextOf(request), ...kept)
  })

  await t.test('keep them also in the retry after an overflow, to which the host adds nothing', () => assertHolds(contextOf(retry), ...kept))

  await t.test('say that a call failed and why, with a pointer to it', () => {
    assert.match(first, /bash .*pytest.*\(seq \d+ -> result \d+\).*exit 1/)
    assert.ok(first.includes(FAILING_LINE.slice(4)) || first.includes('test_tax FAILED'))
  })

  await t.test('leave every original to search and recall', () => {
    assert.equal(host.seen('recall-run'), failedRun(testLog(400)))
    assertHolds(first, `-> result ${/\(result (\d+), bash/.exec(host.seen('find-run'))[1]})`)
    assertHolds(host.seen('recall-thought'), 'The rounding must be at fault.', pytest('run.log'))
    assert.equal(host.seen('recall-checkpoint'), first)
  })
})

test('a 32,000-token window does not compact over and over, or cut a read that was not yet sent', async t => {
  const host = await createHost(t, { contextWindow: 32_000, files: { 'tax.ts': sourceFile('tax', 60) } })
  await host.play([...chatter('a', 8, 4000), read('read', 'tax.ts'), ...chatter('b', 40, 2000)], TASK)
  const checkpoints = compiledCheckpoints(host)
  assert.ok(checkpoints > 0 && checkpoints <= host.requests().length / 5, `${checkpoints} checkpoints in ${host.requests().length} requests`)
  assertHolds(ungutter(host.seen('read')), host.file('tax.ts').trimEnd())
  assert.deepEqual(host.warnings(), [])
})

test('a long session in the default window', async t => {
  const names = Array.from({ length: 40 }, (_, index) => `part${index}`)
  const files = { 'tax.ts': sourceFile('tax', 6), ...Object.fromEntries(names.map(name => [`${name}.ts`, sourceFile(name)])) }
  const edit = (id, from, to) => call(id, 'edit', { file_path: 'tax.ts', old_string: from, new_string: to })
  const edited = bodyLine('tax', 2).replace('Math.round', 'Math.floor')
  const work = [
    read('read', 'tax.ts'), edit('first-edit', bodyLine('tax', 2), edited),
    ...names.slice(0, 10).map(name => read(name, `${name}.ts`)), ...chatter('a', 20), ...chatter('b', 80, 400),
  ]
  const host = await createHost(t, { files })
  await host.play([...work, edit('second-edit', edited, edited.replace('floor', 'ceil'))], TASK)
  const requests = host.requests(), breaks = cacheBreaks(requests)

  await t.test('gets a checkpoint timed by cost', () => assert.ok(compiledCheckpoints(host) > 0))

  await t.test('fault 20: keeps the cache, except at rare checkpoints that each free a lot', () => {
    assert.equal(breaks.length, compiledCheckpoints(host))
    assert.ok(breaks.length <= requests.length / 10)
    for (const at of breaks) assert.ok(contextOf(requests[at]).length < 0.8 * contextOf(requests[at - 1]).length)
  })

  await t.test('can edit from the working set, which has the earlier edit applied', () => {
    const request = requests.at(-2)
    assert.ok(!request.body.messages.some(message => message.tool_call_id === 'read' || message.tool_call_id === 'first-edit'))
    assertHolds(ungutter(checkpointsIn(request).join('\n')), `weights: number[]): number {\n${edited}\n`)
    assertHolds(host.file('tax.ts'), 'Math.ceil')
  })

  await t.test('fault 20: sends the same bytes for the same input', async () => {
    await host.play([bash('undo', 'sed -i s/Math.ceil/Math.round/ tax.ts')])
    const start = host.requests().length
    await host.play(work, TASK)
    assert.deepEqual(host.requests().slice(start).at(-1).body, requests.at(-2).body)
  })

  await t.test('gets none with checkpointTiming: pressure', async t => {
    const patient = await createHost(t, { files, patch: [ON_PRESSURE] })
    await patient.play(work, TASK)
    assert.equal(compiledCheckpoints(patient), 0)
    assert.deepEqual(cacheBreaks(patient.requests()), [])
  })
})

test('a checkpoint that takes away the first copy of a repeated run restores the second', async t => {
  const host = await createHost(t, { files: { 'tax.ts': sourceFile('tax') }, patch: [ON_PRESSURE] })
  await host.play([read('first', 'tax.ts'), ...chatter('a', 6), read('second', 'tax.ts'), OVERFLOW])
  const { messages } = host.requests().at(-1).body, shown = id => messages.find(message => message.tool_call_id === id)
  assertLacks(host.seen('second'), bodyLine('tax', 15))
  assert.equal(shown('first'), undefined)
  assertHolds(ungutter(textOf(shown('second'))), host.file('tax.ts').trimEnd())
})

test('fault 24: 200 steps of parallel calls, with a checkpoint forced wherever there is something to take', async t => {
  const host = await createHost(t, { files: { 'note.txt': lines(60, number => `Plain words, line ${number}.`) }, patch: [testPlugin('odd-tools')] })
  const others = [
    step => read(`b-${step}`, 'note.txt', { offset: 1 }), step => call(`b-${step}`, 'no_blocks'), step => call(`b-${step}`, 'no_such_tool'),
  ]
  const steps = Array.from({ length: 200 }, (_, step) => [
    { text: chatter('a', 1, 8000)[0].text, calls: [call(`a-${step}`, 'glob', { pattern: '*.txt' }), others[step % others.length](step)] },
    ...step ? [OVERFLOW] : [],
  ])
  const { stdout } = await host.play([...steps.flat(), { text: 'All done.' }], TASK)
  assert.equal(stdout.trim(), 'All done.')
  assert.equal(compiledCheckpoints(host), 199)
  for (const request of host.requests()) assertHolds(contextOf(request), TASK)
  assert.ok(host.requests().at(-1).body.messages.some(message => message.tool_call_id === 'b-199'))
})

test("fault 24: another plugin's tool that renders a bare string is passed through, and the turn goes on", async t => {
  const host = await createHost(t, { files: { 'note.txt': 'Plain words.', 'large.log': testLog(1400) }, patch: [testPlugin('odd-tools')] })
  await host.play([call('small', 'bare_string', { file: 'note.txt' }), call('large', 'bare_string', { file: 'large.log' }), ...chatter('a', 3), OVERFLOW])
  assert.equal(host.seen('small'), 'Plain words.')
  assertHolds(host.seen('large'), FAILING_LINE)
  assert.equal(compiledCheckpoints(host), 1)
  assert.deepEqual(host.warnings(), [])
})

test('commands', async t => {
  const host = await createHost(t, { installed: ['web'], patch: [ON_PRESSURE] }), web = await host.web()

  await t.test('/compact answers for an empty session, for arguments and for a busy agent', async () => {
    const session = await web.session()
    assert.deepEqual(await web.command(session, '/compact'), { kind: 'success', text: 'No compactable history yet.' })
    assert.match((await web.command(session, '/compact now')).text, /^Usage/)
    let whileBusy
    await web.play(session, [...chatter('busy', 3), async () => {
      whileBusy = await web.command(session, '/compact')
      return { text: 'done' }
    }])
    assert.equal(whileBusy.kind, 'error')
    assert.equal(compiledCheckpoints(host, session), 0)
  })

  for (const [how, times] of [['once', 1], ['twice in a row', 2]]) {
    await t.test(`/compact ${how} keeps the latest exchange word for word`, async () => {
      const session = await web.session(), answer = `The totals differ. ${lines(120, number => `Finding ${number} concerns the ledger.`)}`
      await web.play(session, chatter(`tail${times}`, 12), TASK)
      await web.play(session, [{ text: answer, ...bash(how, 'echo the last $((1 + 1)) lines') }, { text: 'That is all.' }], 'What did you find?')
      for (let count = 0; count < times; count++) assert.equal((await web.command(session, '/compact')).kind, 'success')
      await web.play(session, [], 'Go on.')
      const [before, after] = host.requests(session).slice(-2).map(contextOf)
      assert.ok(after.length < before.length / 2)
      assertHolds(after, TASK, 'What did you find?', answer.trim(), 'the last 2 lines', 'That is all.')
    })
  }

  await t.test("/recall shows the hits to the user and hands them to the model's next step", async () => {
    const session = await web.session()
    await web.play(session, [bash('port', 'echo the port is $((8000 + 443))')])
    const { text } = await web.command(session, '/recall port is \\d+')
    assertHolds(text, 'the port is 8443')
    await web.play(session, [], 'Go on.')
    assertHolds(contextOf(host.requests(session).at(-1)), text)
    assert.match((await web.command(session, '/recall')).text, /^Usage/)
  })

  await t.test("fault 22: Chinese history leaves the host's token count right", async () => {
    const session = await web.session(), paragraph = '数据库连接超时，扣款失败，请检查余额与订单状态。'.repeat(170)
    await web.play(session, chatter('zh', 10).map(step => ({ ...step, text: paragraph })), '请修复扣款流程。')
    assert.match((await web.command(session, '/compact')).text, /^Compacted/)
    await web.play(session, [call('zh-search', 'search', { pattern: '连接' })], '继续。')
    assertHolds(contextOf(host.requests(session).at(-1)), '请修复扣款流程。')
    assert.match(host.seen('zh-search'), /^10 matching lines/)
    // The host counts four characters a token, and subtracts this figure from its own total.
    const [{ data: { shadowedTokenCount } }] = host.events('compaction/summary', session)
    assert.ok(shadowedTokenCount >= 9 * paragraph.length / 4 && shadowedTokenCount < contextOf(host.requests(session).at(-3)).length / 3)
  })
})

test('fault 22: Chinese history is compacted by its real size, not by its length over four', async t => {
  const paragraph = '数据库连接超时，扣款失败，请检查余额与订单状态。'.repeat(170)
  const host = await createHost(t, { contextWindow: 50_000, patch: [ON_PRESSURE] })
  await host.play(chatter('zh', 10).map(step => ({ ...step, text: paragraph })), '请修复扣款流程。')
  assert.ok(compiledCheckpoints(host) > 0)
})
