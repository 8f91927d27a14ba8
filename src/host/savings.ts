// Offers a session's savings to the user: as /winnow, and to the web client.
import type { Settings } from './config.ts'
import type { Plugin } from './plugin.ts'

export function offerSavings(_plugin: Plugin<Settings>): void {}
