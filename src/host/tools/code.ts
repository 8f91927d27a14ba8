import { CODE_TOOL, textArg } from '../../engine/calls.ts'
import { currentFocus, focusOfCall, isFocused } from '../../engine/focus.ts'
import { InputError, oneOf, textWithin } from '../../engine/input.ts'
import { MAX_OUTLINE_CHARS, mapFolder, outline } from '../../engine/outline/index.ts'
import type { ResultSettings } from '../../engine/settings.ts'
import type { Args } from '../../engine/transcript.ts'
import { openPath } from '../files.ts'
import type { Plugin } from '../plugin.ts'
import type { ToolExecution } from '../types.ts'
import { type Tool, objectOf, optionalNumber } from './define.ts'

const ACTIONS = ['skeleton', 'focus', 'get_focus', 'clear_focus'] as const
const PATHS = { type: 'array', items: { type: 'string' } }

type Outlined = { skeleton: string; maxDepth: number; focused: boolean }
type Value = { success: true; action: string } & (Outlined | { focus: { paths: readonly string[] } })

export const describeFocus = (paths: readonly string[]): string =>
  paths.length ? `Focus: ${paths.join(', ')}\nA first whole read of a large source file outside it arrives as an outline.` : 'No focus is set.'

async function skeletonOf(plugin: Plugin<ResultSettings>, args: Args, exec: ToolExecution): Promise<Outlined> {
  const maxDepth = optionalNumber(args, 'maxDepth', 1) ?? plugin.settings().astSkeletonMaxDepth
  const filePath = textArg(args, 'filePath') || undefined
  const opened = filePath !== undefined && !args.code ? await openPath(plugin.ctx, exec, filePath) : undefined
  if (opened?.type === 'directory') {
    return { skeleton: (await mapFolder(opened.folder, { maxDepth, signal: exec.signal })).skeleton, maxDepth, focused: false }
  }
  if (!opened && args.code === undefined) throw new InputError('skeleton needs filePath (a file or a folder), or code with its language')
  const code = textWithin('code', opened ? await opened.read(MAX_OUTLINE_CHARS) : args.code, MAX_OUTLINE_CHARS)
  if (filePath && exec.agent && isFocused(plugin.log(exec.agent.session).transcript, filePath)) return { skeleton: code, maxDepth, focused: true }
  const { skeleton } = await outline(code, { language: textArg(args, 'language') || undefined, filePath, maxDepth })
  return { skeleton, maxDepth, focused: false }
}

export const codeTool = (plugin: Plugin<ResultSettings>): Tool<Value> => ({
  name: CODE_TOOL,
  description: 'Outline code without bodies, with line numbers. filePath: a file, or a folder for a map. ' +
    'focus with paths makes reads of other large files arrive as outlines.',
  parameters: { action: ACTIONS, filePath: 'string', code: 'string', language: 'string', maxDepth: 'integer', paths: PATHS },
  value: { success: 'boolean', action: 'string', skeleton: 'string', maxDepth: 'integer', focused: 'boolean', focus: objectOf({ paths: PATHS }) },
  async execute(args, exec) {
    const action = oneOf('action', args.action ?? 'skeleton', ACTIONS)
    if (action === 'skeleton') return { success: true, action, ...await skeletonOf(plugin, args, exec) }
    if (!exec.agent) throw new InputError("focus works only inside an agent's session")
    // The call itself, once logged, is the record of the focus.
    return { success: true, action, focus: { paths: focusOfCall(args) ?? currentFocus(plugin.log(exec.agent.session).transcript) } }
  },
  render: value => 'focus' in value ? describeFocus(value.focus.paths) : value.skeleton,
})
