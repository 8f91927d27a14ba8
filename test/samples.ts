// Small generated inputs, and calls that return them.
import type { ScriptedCall } from './host/stand-in/agent.ts'

export const linesOf = (count: number, line: (index: number) => string): string => Array.from({ length: count }, (_, index) => line(index + 1)).join('\n')

export const testLog = (tests: number): string => `${linesOf(tests, index => index === tests >> 1
  ? 'FAILED tests/test_tax.py::test_rate - assert 19 == 21'
  : `tests/test_cart.py::test_line_${index} PASSED`)}\n=== 1 failed, ${tests - 1} passed in 2.10s ===\n[exit code: 1]`

export const sourceOf = (name: string, functions: number): string => linesOf(functions, index =>
  `export function ${name}Step${index}(order: Order): number {\n  const ${name}Total${index} = order.lines.length * ${index}\n  return ${name}Total${index} + order.fee\n}`)

/** The host's text for a read of `limit` lines from `offset`. */
export function readText(path: string, content: string, offset = 1, limit = Infinity): string {
  const all = content.split('\n'), lines = all.slice(offset - 1, offset - 1 + limit), last = offset + lines.length - 1
  const footer = last < all.length ? `(Showing lines ${offset}-${last} of ${all.length}. Use offset=${last + 1} to continue.)` : `(End of file - total ${all.length} lines)`
  return `<path>/project/${path}</path>\n<type>file</type>\n<content>\n${lines.map((line, index) => `${offset + index}: ${line}`).join('\n')}\n\n${footer}\n</content>`
}

export const read = (path: string, content: string, range?: { offset: number; limit: number }): ScriptedCall =>
  ({ tool: 'read', args: { file_path: path, ...range }, result: readText(path, content, range?.offset, range?.limit) })

export const bash = (command: string, result: string): ScriptedCall => ({ tool: 'bash', args: { command }, result })

export const edit = (path: string, before: string, after: string, more?: object): ScriptedCall =>
  ({ tool: 'edit', args: { file_path: path, old_string: before, new_string: after, ...more }, result: 'The file has been updated successfully.' })

export const write = (path: string, content: string): ScriptedCall => ({ tool: 'write', args: { file_path: path, content }, result: 'Created file' })

/** A call whose output of about 1,000 tokens nothing shrinks. */
export const filler = (index: number): ScriptedCall => bash(`cat notes-${index}.txt other.txt`, linesOf(80, line => `note ${index} line ${line} of the meeting about pricing`))
