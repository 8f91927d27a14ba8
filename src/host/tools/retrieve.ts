import { RETRIEVE_TOOL } from '../../engine/calls.ts'
import { type Retrieved, retrieve } from '../../engine/recall/retrieve.ts'
import type { RecallSettings } from '../../engine/settings.ts'
import type { Plugin } from '../plugin.ts'
import { POSITION_FIELDS, type Tool, positionOf } from './define.ts'

export const retrieveTool = (plugin: Plugin<RecallSettings>): Tool<Retrieved> => ({
  name: RETRIEVE_TOOL,
  description: 'Get the original of a shortened result by its <<compressor:HASH>>. offset and limit are lines; pattern (regex) lists matching lines.',
  parameters: { locator: 'string', ...POSITION_FIELDS, pattern: 'string' },
  required: ['locator'],
  value: { text: 'string', found: 'boolean', truncated: 'boolean' },
  execute(args, { agent }) {
    const transcript = agent && plugin.log(agent.session).transcript
    return retrieve(transcript, args.locator, args.pattern || undefined, positionOf(args), plugin.settings(), plugin.openOriginal)
  },
  render: value => value.text,
})
