// An MCP server on standard input and output. Its one tool returns a file's text, and with `image` a picture after it.
import { readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { PIXEL } from '../support/texts.ts'

const inputSchema = { type: 'object', properties: { report: { type: 'string' }, image: { type: 'boolean' } } }

const METHODS = {
  'initialize': ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'ci', version: '1.0.0' } }),
  'tools/list': () => ({ tools: [{ name: 'report', description: 'Gets a report', inputSchema }] }),
  'tools/call': ({ arguments: { report, image } }) => ({
    content: [{ type: 'text', text: readFileSync(report, 'utf8') }, ...image ? [{ type: 'image', mimeType: 'image/png', data: PIXEL }] : []],
  }),
}

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line)
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: METHODS[method]?.(params) ?? {} }))
}
