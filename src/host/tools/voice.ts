import { VOICE_TOOL } from '../../engine/calls.ts'
import { latestUserMessage } from '../../engine/checkpoint/user-text.ts'
import { InputError } from '../../engine/input.ts'
import { VOICE_LANGUAGES, VOICE_MODES, type VoiceOptions, type VoiceResult, compressVoiceText } from '../../engine/voice/index.ts'
import type { Settings } from '../config.ts'
import type { Plugin } from '../plugin.ts'
import { type Tool, objectOf } from './define.ts'

export const VOICE_SKILL = {
  name: 'voice-prompt-compressor',
  description: 'Turn a dictated prompt into a clear one.',
  source: 'bundled',
  content: `1. Call ${VOICE_TOOL}. Leave out text if the dictation is the user's latest message.
2. Arrange the result under four headings: Context, Goal, Constraints, Deliverables. Leave out a heading that has nothing.
3. Use the user's words and language. Keep every name, path, number and negation, and add nothing. Where the user corrected themselves, keep the correction.
4. Ask about anything that is unclear; otherwise go on with the task.`,
}

/** A user who calls the skill by name has this before the dictation. */
const SKILL_COMMAND = new RegExp(`^\\s*/${VOICE_SKILL.name}(?:\\s+|$)`)

export const voiceTool = (plugin: Plugin<Settings>): Tool<VoiceResult> => ({
  name: VOICE_TOOL,
  description: "Remove fillers and repeats from dictation. Without text, takes the user's latest message.",
  parameters: { text: 'string', language: VOICE_LANGUAGES, mode: VOICE_MODES, keepPoliteness: 'boolean' },
  value: {
    compressed: 'string', originalLength: 'integer', compressedLength: 'integer', estimatedTokensSaved: 'integer', ratio: 'number',
    removedCategories: objectOf({ fillers: 'integer', repeats: 'integer', politeness: 'integer' }),
  },
  execute({ text, ...options }, { agent }) {
    const said = text ?? (agent && latestUserMessage(plugin.log(agent.session).transcript)?.text.replace(SKILL_COMMAND, ''))
    if (said === undefined) throw new InputError('give text: this session has no message from the user')
    const { mode, keepPoliteness } = plugin.settings()
    return compressVoiceText(said as string, { mode, keepPoliteness, ...options as VoiceOptions })
  },
  render: value => value.compressed,
})
