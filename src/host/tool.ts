// `dsh-winnow/tool`: the tools `recall` and `search` alone, beside any compaction engine.
import type { RecallSettings } from '../engine/settings.ts'
import { Plugin } from './plugin.ts'
import { registerTool } from './tools/define.ts'
import { recallTool, searchTool } from './tools/recall.ts'
import type { Context } from './types.ts'

export { RecallConfig as Config } from './config.ts'

export const name = 'winnow-tool'

export function apply(ctx: Context, config: RecallSettings): void {
  const plugin = new Plugin(ctx, () => config)
  registerTool(plugin, recallTool(plugin))
  registerTool(plugin, searchTool(plugin))
}
