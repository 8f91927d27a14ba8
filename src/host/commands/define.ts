import { InputError } from '../../engine/input.ts'
import type { Plugin } from '../plugin.ts'
import type { Command, CommandResult } from '../types.ts'

export const success = (text: string): CommandResult => ({ kind: 'success', text })

/** Bad input becomes the command's error text. */
export function registerCommand(plugin: Plugin<unknown>, command: Command): void {
  const handler: Command['handler'] = async invocation => {
    try {
      return await command.handler(invocation)
    } catch (error) {
      if (error instanceof InputError) return { kind: 'error', text: error.message }
      throw error
    }
  }
  plugin.ctx.inject(['commands'], ctx => {
    void plugin.attempt(`registering /${command.name}`, () => ctx.commands.register({ ...command, handler }))
  })
}
