// Offers a session's savings to the user: as /winnow, and to the web client.
import { serveClient } from './channel.ts'
import { registerCommand } from './commands/define.ts'
import { winnowCommand } from './commands/winnow.ts'
import type { Settings } from './config.ts'
import type { Plugin } from './plugin.ts'
import { savingsEndpoints } from './savings-endpoints.ts'

export function offerSavings(plugin: Plugin<Settings>): void {
  registerCommand(plugin, winnowCommand(plugin))
  serveClient(plugin, savingsEndpoints(plugin))
}
