import { InputError } from '../../engine/input.ts'
import { compressVoiceText } from '../../engine/voice/index.ts'
import type { Settings } from '../config.ts'
import type { Plugin } from '../plugin.ts'
import type { Command } from '../types.ts'
import { success } from './define.ts'

export const voiceCommand = (plugin: Plugin<Settings>): Command => ({
  name: 'voice',
  description: 'Clean a dictated prompt, and send only the cleaned text',
  input: { hint: 'dictated text' },
  handler({ agent, rawInput }) {
    if (!rawInput.trim()) throw new InputError('Usage: /voice TEXT')
    const { mode, keepPoliteness } = plugin.settings()
    const { compressed, originalLength, compressedLength } = compressVoiceText(rawInput.trim(), { mode, keepPoliteness })
    if (!compressed) throw new InputError('Nothing was sent: the text holds only fillers.')
    agent.followup(plugin.log(agent.session).message('user', compressed))
    return success(`Sent ${compressedLength} of ${originalLength} characters.`)
  },
})
