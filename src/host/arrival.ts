// Shrinks each result once, before it is first sent.
import { readFile } from 'node:fs/promises'
import { RETRIEVE_TOOL } from '../engine/calls.ts'
import { SPILL_BYTES } from '../engine/results/budget.ts'
import { type ShrinkOptions, isExempt, restoreRepeats, shrinkOutput, shrinkResult } from '../engine/results/shrink.ts'
import { noticeIn } from '../engine/results/notice.ts'
import type { ResultSettings } from '../engine/settings.ts'
import type { Result, Transcript } from '../engine/transcript.ts'
import { storeOriginal } from './archive.ts'
import type { Plugin } from './plugin.ts'
import { contentOf, withText } from './session.ts'
import type { Agent, ToolDecision, ToolExecution, ToolResult } from './types.ts'

type Host = Plugin<ResultSettings>

interface Stream {
  readonly text?: string
  readonly spillPath?: string
}

/** Only these tools' values are trusted to name a file that we then read. */
const SHELL_TOOLS: ReadonlySet<string> = new Set(['bash', 'pwsh'])

const optionsFor = (plugin: Host, agent: Agent): ShrinkOptions => ({ settings: plugin.settings(), canRetrieve: plugin.canCall(agent, RETRIEVE_TOOL) })

function show(plugin: Host, { session }: Agent, result: Result, view: string): void {
  const meter = plugin.ctx.get('tokenMeter')
  if (meter) plugin.log(session).rewrite(session, result, view, message => meter.estimateMessage(message))
}

async function shrinkUnsent(plugin: Host, agent: Agent): Promise<void> {
  const { transcript, isWritable } = plugin.log(agent.session)
  if (!isWritable) return
  for (const entry of transcript.entries.slice(transcript.sentThrough)) {
    if (entry.kind !== 'result' || entry.shown !== entry.text || transcript.view.lastIndexOf(entry) < 0) continue
    await plugin.attempt('shrinking a result', async () => {
      const view = await shrinkResult(transcript, entry, optionsFor(plugin, agent))
      if (view !== undefined) show(plugin, agent, entry, view)
    })
  }
}

/** The shell keeps only the end of a long stream in its result, and the whole of it in a file. */
async function withWholeStreams(text: string, value: unknown): Promise<string> {
  const { stdout, stderr } = (value ?? {}) as { stdout?: Stream; stderr?: Stream }
  for (const stream of [stdout, stderr]) {
    if (!stream?.spillPath) continue
    const whole = await readFile(stream.spillPath, 'utf8')
    const cut = `${stream.text}\n[output truncated; full output: ${stream.spillPath}]`
    text = text.replace(whole.endsWith('\n') && text.includes(`${cut}\n`) ? `${cut}\n` : cut, () => whole)
  }
  return text
}

/** Handles what the host is about to cut, or has cut. Everything else waits for the next step, so that its original stays in the log. */
async function shrinkOnReturn(plugin: Host, exec: ToolExecution, result: ToolResult, decision: ToolDecision): Promise<ToolDecision | undefined> {
  if (decision.kind !== 'accept' || 'value' in decision || exec.parent !== undefined || !exec.agent) return undefined
  const content = decision.content ?? result.content, { text } = contentOf(content)
  const { transcript, isWritable } = plugin.log(exec.agent.session)
  const oversize = exec.name !== 'read' && Buffer.byteLength(text) > SPILL_BYTES
  if (isWritable && !oversize) return undefined
  const options = optionsFor(plugin, exec.agent)
  if (isExempt(transcript.openCall(exec.callId) ?? { name: exec.name, nested: [] }, text, options.settings)) return undefined
  // Another plugin may have changed the text to hide something, which the stream's file would bring back.
  const mayExpand = SHELL_TOOLS.has(exec.name) && text === contentOf(result.content).text
  const original = (mayExpand ? await withWholeStreams(text, result.value) : text).toWellFormed()
  const view = shrinkOutput({ tool: exec.name, args: exec.arguments ?? {}, text: original, isError: result.isError }, options, { oversize })
  const shrunk = view !== undefined && view.length < text.length && (!oversize || Buffer.byteLength(view) <= SPILL_BYTES) && withText(content, view)
  if (!shrunk) return undefined
  if (noticeIn(view)) await storeOriginal(plugin.archive, original)
  return { ...decision, content: shrunk }
}

export function shrinkResults(plugin: Host): void {
  const checkedRevisions = new WeakMap<Transcript, number>()
  const restore = (agent: Agent): Promise<void> => plugin.attempt('restoring repeated lines', () => {
    const { transcript } = plugin.log(agent.session)
    if (checkedRevisions.get(transcript) === transcript.revision) return
    for (const { result, view } of restoreRepeats(transcript, optionsFor(plugin, agent))) show(plugin, agent, result, view)
    checkedRevisions.set(transcript, transcript.revision)
  })
  const thenRestore = async (agent: Agent, next: () => Promise<unknown>): Promise<unknown> => {
    const decision = await next()
    await restore(agent)
    return decision
  }
  // Any engine compacts inside `next()`, so both listeners go first.
  plugin.ctx.on('agent/pre-step', async ({ agent }, next) => {
    await plugin.attempt('shrinking results', () => shrinkUnsent(plugin, agent))
    return thenRestore(agent, next)
  }, { prepend: true })
  plugin.ctx.on('agent/request-error', ({ agent }, next) => thenRestore(agent, next), { prepend: true })
  plugin.ctx.on('tools/post-execute', async (exec, result, next) => {
    const decision = await next()
    return await plugin.attempt('shrinking a large result', () => shrinkOnReturn(plugin, exec, result, decision)) ?? decision
  })
}
