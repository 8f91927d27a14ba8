// `dsh-winnow/command`: the command `/recall` alone, beside any compaction engine.
import type { RecallSettings } from '../engine/settings.ts'
import { registerCommand } from './commands/define.ts'
import { recallCommand } from './commands/recall.ts'
import { Plugin } from './plugin.ts'
import type { Context } from './types.ts'

export { RecallConfig as Config } from './config.ts'

export const name = 'winnow-command'

export function apply(ctx: Context, config: RecallSettings): void {
  const plugin = new Plugin(ctx, () => config)
  registerCommand(plugin, recallCommand(plugin))
}
