// Registers a tool. The host checks a tool's value but not its arguments, so each tool checks its own.
import { wholeNumber } from '../../engine/input.ts'
import type { Position } from '../../engine/recall/pager.ts'
import type { Args } from '../../engine/transcript.ts'
import type { Plugin } from '../plugin.ts'
import type { Block, ToolExecution } from '../types.ts'

/** A type's name, the accepted strings, or a whole JSON schema. */
type Field = 'string' | 'integer' | 'number' | 'boolean' | readonly string[] | Readonly<Record<string, unknown>>

export interface Tool<Value> {
  readonly name: string
  /** Every word here is sent with every request. */
  readonly description: string
  readonly parameters: Readonly<Record<string, Field>>
  readonly required?: readonly string[]
  readonly value: Readonly<Record<string, Field>>
  execute(args: Args, exec: ToolExecution): Value | Promise<Value>
  render(value: Value): string
  attachments?(value: Value): readonly Block[] | undefined
}

export const POSITION_FIELDS = { offset: 'integer', limit: 'integer', column: 'integer' } as const

export function objectOf(fields: Readonly<Record<string, Field>>, required?: readonly string[]): Record<string, unknown> {
  const schema = (field: Field): unknown =>
    typeof field === 'string' ? { type: field } : Array.isArray(field) ? { type: 'string', enum: field } : field
  const properties = Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schema(field)]))
  return { type: 'object', properties, ...required && { required } }
}

export const optionalNumber = (args: Args, key: string, least: number): number | undefined =>
  args[key] === undefined ? undefined : wholeNumber(key, args[key], least)

/** Offset 0 is taken as the start, as a model may count from there. */
export const positionOf = (args: Args): Position =>
  ({ offset: optionalNumber(args, 'offset', 0) || undefined, limit: optionalNumber(args, 'limit', 1), column: optionalNumber(args, 'column', 1) })

/** The host records an error's code only if it has the host's own class. */
export async function codedError(message: string, code: string): Promise<Error> {
  const HarnessError = await import('@deepseek-ai/dsh-llm').then(llm => llm.HarnessError, () => undefined)
  return HarnessError ? new HarnessError(message, code) : new Error(message)
}

export function registerTool<Value>(plugin: Plugin<unknown>, tool: Tool<Value>): void {
  const { name, description } = tool
  plugin.ctx.inject(['tools'], ctx => {
    try {
      ctx.tools.register({
        name,
        description,
        parameters: objectOf(tool.parameters, tool.required),
        output: {
          schema: objectOf(tool.value),
          render: (_: unknown, value: Value) =>
            [{ type: 'text', text: tool.render(value).toWellFormed() || '(empty)' }, ...tool.attachments?.(value) ?? []],
        },
        // A model often sends null for an argument that it means to leave out.
        execute: async (args: Args | null, exec: ToolExecution) =>
          tool.execute(Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null)), exec),
      })
      plugin.tools.add(name)
    } catch (error) {
      plugin.warn(`registering the tool ${name}`, error)
    }
  })
}
