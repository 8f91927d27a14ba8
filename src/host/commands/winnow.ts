import { summaryText } from '../../engine/savings-text.ts'
import { savingsOf, summaryOf } from '../../engine/savings.ts'
import type { Settings } from '../config.ts'
import type { Plugin } from '../plugin.ts'
import { accountable } from '../savings-endpoints.ts'
import type { Command } from '../types.ts'
import { success } from './define.ts'

export const winnowCommand = (plugin: Plugin<Settings>): Command => ({
  name: 'winnow',
  description: "Show this session's savings, net of overhead and retrievals",
  handler({ agent, rawInput }) {
    if (rawInput.trim()) return { kind: 'error', text: 'Usage: /winnow (no arguments)' }
    return success(summaryText(summaryOf([savingsOf(accountable(plugin.log(agent.session)))], plugin.settings().cacheHitPrice)))
  },
})
