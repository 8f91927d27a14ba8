// A rig with the plugin installed, and the questions that most tests ask of it.
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { after } from 'node:test'
import { isPaired, promptOf, textOf, toolResults } from '../rig/requests.ts'
import { createRig } from '../rig/rig.ts'

export const OUR_TOOLS = ['compress_voice_text', 'compressor_retrieve', 'context_lens_code', 'context_lens_log', 'recall', 'search']

export const testPlugin = (name, config?) => ({ insert: [{ id: name, name: join(import.meta.dirname, `../plugins/${name}.ts`), config }] })

export const settings = config => ({ id: 'winnow', config })

/** Closed when the test `t` ends, or without one when the file's tests have. */
export async function createHost(t, { installed = ['headless'], patch = [], ...options } = {}) {
  const always = [testPlugin('log-tap')]
  const rig = await createRig({ installed, patch: [...always, ...patch], ...options })
  if (t) t.after(rig.close)
  else after(rig.close)
  const requests = (sessionId?) => rig.mock.requests.filter(request => request.kind === 'agent' && (!sessionId || request.sessionId === sessionId))
  const logFile = join(rig.home, 'host.log')

  const host = {
    ...rig,
    archive: join(rig.home, 'dsh-compressor'),
    patch: rows => rig.patch([...always, ...rows]),
    requests,
    file: name => readFileSync(join(rig.work, name), 'utf8'),
    /** The result of the call with this id, as the model first saw it. */
    seen(id) {
      const result = toolResults(rig.mock.requests).find(found => found.id === id)
      assert.ok(result, `the model never saw a result of ${id}`)
      return result.text
    },
    /** The request in which the model first saw that result. */
    requestWith: id => requests().find(({ body }) => body.messages.some(message => message.tool_call_id === id)),
    /** The plugin's own lines in the host's log. */
    warnings: () => (existsSync(logFile) ? readFileSync(logFile, 'utf8') : '').split('\n').filter(line => /winnow|compaction/.test(line)),
    events: (type, sessionId?) => rig.sessions().filter(({ header }) => !sessionId || header.id === sessionId)
      .flatMap(({ rows }) => rows.filter(row => row.type === type)),

    /** The script ran to its end, no model wrote a summary, and every call has its result. */
    assertSound() {
      assert.deepEqual(rig.mock.errors, [])
      assert.equal(rig.mock.steps.length, 0, 'steps of the script were left over')
      assert.equal(rig.mock.requests.filter(({ kind }) => kind === 'compaction').length, 0, 'the summariser was called')
      assert.ok(requests().every(({ body }) => isPaired(body)), 'a call and its result were parted')
    },
    /** One headless run, which must end well. */
    async play(steps, task = 'Run the script.') {
      const outcome = await rig.headless(task, steps)
      assert.equal(outcome.code, 0, `${outcome.stderr}${rig.mock.errors}`)
      host.assertSound()
      return outcome
    },
    async web() {
      const web = await rig.web()
      return {
        ...web,
        /** One turn, which must end well. */
        async play(sessionId, steps, task = 'Run the script.') {
          assert.deepEqual(await web.prompt(sessionId, task, steps), { kind: 'completed' }, `the turn did not complete ${rig.mock.errors}`)
          host.assertSound()
        },
      }
    },
  }
  return host
}

/** The text of a request, without the system prompt. */
export const contextOf = ({ body }) => body.messages.slice(1).map(textOf).join('\n')

export const checkpointsIn = ({ body }) => body.messages.map(textOf).filter(text => text.includes('<compacted-summary>'))

export const toolNames = ({ body }) => body.tools.map(tool => tool.function.name)

/** The indexes of the requests that do not start with the whole of the one before. */
export const cacheBreaks = requests =>
  requests.flatMap(({ body }, index) => index && !promptOf(body).startsWith(promptOf(requests[index - 1].body)) ? [index] : [])

/** Across a restart, where the system prompt names the web host's new port. */
export function assertSameDialogue(earlier, later) {
  assert.deepEqual(later.body.tools, earlier.body.tools)
  assert.deepEqual(later.body.messages.slice(1, earlier.body.messages.length), earlier.body.messages.slice(1))
}

export const LOCATOR = /<<compressor:[0-9a-f]+>>/

export function locatorIn(text) {
  assert.match(text, LOCATOR)
  return LOCATOR.exec(text)[0]
}

export function assertHolds(text, ...parts) {
  for (const part of parts) assert.ok(text.includes(part), `${JSON.stringify(part.slice(0, 200))} is missing from:\n${text.slice(0, 2000)}`)
}

export function assertLacks(text, ...parts) {
  for (const part of parts) assert.ok(!text.includes(part), `${JSON.stringify(part.slice(0, 200))} should not be in:\n${text.slice(0, 2000)}`)
}
