// The plugin of row `winnow`. It declares no required service, so that a missing one cannot stop the host from booting.
import { PLUGIN_NAME } from '../engine/recall/documents.ts'
import { shrinkResults } from './arrival.ts'
import { registerCommand } from './commands/define.ts'
import { focusCommand } from './commands/focus.ts'
import { recallCommand } from './commands/recall.ts'
import { voiceCommand } from './commands/voice.ts'
import { answerSummariser, mountEngine, stockConfig } from './compaction.ts'
import { type Settings, liveSettings, writtenSettings } from './config.ts'
import { announceAlias, jobsOfPeers } from './peers.ts'
import { Plugin, announce } from './plugin.ts'
import { offerSavings } from './savings.ts'
import { STOCK_ENGINE, loadStockEngine } from './stock-engine.ts'
import { codeTool } from './tools/code.ts'
import { registerTool } from './tools/define.ts'
import { logTool } from './tools/log.ts'
import { recallTool, searchTool } from './tools/recall.ts'
import { retrieveTool } from './tools/retrieve.ts'
import { VOICE_SKILL, voiceTool } from './tools/voice.ts'
import type { Context } from './types.ts'
import { guardWrites } from './write-guard.ts'

export { Config } from './config.ts'

export const name = 'winnow'

async function mountStock(ctx: Context, config: object): Promise<void> {
  const Stock = await loadStockEngine()
  await ctx.plugin(Stock, stockConfig(Stock, config))
}

function offerRecall(plugin: Plugin<Settings>): void {
  registerTool(plugin, recallTool(plugin))
  registerTool(plugin, searchTool(plugin))
  registerCommand(plugin, recallCommand(plugin))
  answerSummariser(plugin)
}

/** Our bundle disables the host's engine, so one is always mounted. It is the host's where another plugin's `recall` would misread our pointers. */
async function provideEngine(plugin: Plugin<Settings>, ownsRecall: boolean): Promise<void> {
  try {
    await (ownsRecall ? mountEngine(plugin) : mountStock(plugin.ctx, {}))
  } catch (error) {
    announce(plugin.ctx, `the compaction engine could not be replaced, so the host decides when to compact: ${(error as Error).message}`)
  }
}

export async function apply(ctx: Context, config: object): Promise<void> {
  if (ctx.fiber.entry?.options.name === STOCK_ENGINE) {
    announceAlias(ctx, PLUGIN_NAME)
    // Other rows wait for the engine whose name we were installed under.
    return mountStock(ctx, writtenSettings(ctx, config))
  }
  const settings = liveSettings(ctx, config, error => announce(ctx, `its saved settings are ignored: ${(error as Error).message}`))
  const plugin = new Plugin(ctx, settings), taken = jobsOfPeers(ctx)
  // Begun first, so that results are shrunk before the engine's listeners see them.
  const engine = taken.has('engine') ? undefined : provideEngine(plugin, !taken.has('recall'))
  guardWrites(plugin)
  offerSavings(plugin)
  registerCommand(plugin, focusCommand(plugin))
  registerCommand(plugin, voiceCommand(plugin))
  if (!taken.has('results')) {
    registerTool(plugin, retrieveTool(plugin))
    shrinkResults(plugin)
  }
  if (!taken.has('lens')) {
    registerTool(plugin, codeTool(plugin))
    registerTool(plugin, logTool(plugin))
  }
  if (!taken.has('voice')) {
    registerTool(plugin, voiceTool(plugin))
    ctx.inject(['skills'], scoped => void plugin.attempt('registering the skill', () => scoped.skills.register(VOICE_SKILL)))
  }
  if (!taken.has('recall')) offerRecall(plugin)
  await engine
}
