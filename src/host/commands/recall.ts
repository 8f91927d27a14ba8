import { InputError } from '../../engine/input.ts'
import { searchSession } from '../../engine/recall/search.ts'
import type { RecallSettings } from '../../engine/settings.ts'
import type { Plugin } from '../plugin.ts'
import type { Command } from '../types.ts'
import { success } from './define.ts'

export const recallCommand = (plugin: Plugin<RecallSettings>): Command => ({
  name: 'recall',
  description: 'Search the whole session, and hand the hits to the model',
  input: { hint: 'pattern' },
  async handler({ agent, rawInput }) {
    const pattern = rawInput.trim(), log = plugin.log(agent.session)
    if (!pattern) throw new InputError('Usage: /recall PATTERN, where PATTERN is plain text or a regular expression')
    const { text, totalMatches } = await searchSession(log.transcript, pattern, 0, plugin.settings(), plugin.openOriginal)
    if (totalMatches && log.isWritable) agent.inject(log.message('plugin', `The user searched this session for ${JSON.stringify(pattern)}. ${text}`))
    return success(text)
  },
})
