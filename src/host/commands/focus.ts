import { FOCUS_COMMAND, currentFocus, focusOfCommand } from '../../engine/focus.ts'
import type { Plugin } from '../plugin.ts'
import { describeFocus } from '../tools/code.ts'
import type { Command } from '../types.ts'
import { success } from './define.ts'

/** The host logs the command with its input, and that is the record of the focus. */
export const focusCommand = (plugin: Plugin<unknown>): Command => ({
  name: FOCUS_COMMAND,
  description: "Show, set or clear this session's focus; other large source files are read as outlines",
  input: { hint: 'files, folders or globs | off' },
  handler: ({ agent, rawInput }) => success(describeFocus(focusOfCommand(rawInput) ?? currentFocus(plugin.log(agent.session).transcript))),
})
