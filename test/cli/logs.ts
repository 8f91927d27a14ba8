// Small session logs, spelled as each format spells them.
import { constants, zstdCompressSync } from 'node:zlib'
import { resultNotice } from '../../src/engine/results/notice.ts'
import type { SessionEvent } from '../../src/host/types.ts'

export const ORIGINAL = 'ok 1 - adds a line to the cart\n'.repeat(400)
export const SHOWN = `${resultNotice('log', ORIGINAL, [])}\n# pass 400`

const text = (value: string): object[] => [{ type: 'text', text: value }]

/** Two requests, of 1,000 and 1,200 tokens, with one shortened result between them. */
export function eventsOf(version: number, original = ORIGINAL): SessionEvent[] {
  const result = (value: string): object => ({
    message: version < 4
      ? { role: 'user', source: { callId: 'c1' }, content: [{ type: 'tool-result', content: text(value) }] }
      : { role: 'tool', source: { callId: 'c1' }, content: text(value) },
  })
  const reply = (content: object[], inputTokens: number, cacheReadTokens: number): SessionEvent =>
    ({ type: 'assistant/message', surfaceOp: 'append', data: { message: { content }, usage: { inputTokens, cacheReadTokens } } })
  return [
    { type: 'request/header', data: { header: { tools: [{ name: 'compressor_retrieve' }] } } },
    { type: 'user/message', surfaceOp: 'append', data: { source: { kind: 'user' }, content: text('跑一下测试') } },
    ...Array.from({ length: 3 }, () => ({ type: 'assistant/chunk' })),
    reply([{ type: 'tool-call', id: 'c1', name: 'bash', arguments: '{"command":"npm test"}' }], 1000, 0),
    { type: 'tool/result', surfaceOp: 'append', data: result(original) },
    { type: 'tool/result', surfaceOp: version ? { op: 'replace', startSeq: 6, endSeq: 6 } : { op: 'replace', start: 6, end: 6 }, data: result(SHOWN) },
    reply(text('All pass.'), 200, 1000),
  ].map((event, seq) => ({ ...event, seq }))
}

/** The lines of the file. Format 0 packs its three deltas into one row. */
export function linesOf(id: string, version = 0, numbered = true): string[] {
  const events: object[] = eventsOf(version)
  if (version === 0) events.splice(2, 3, { type: 'text-chunks', seq0: 2, data: { texts: ['a', 'b', 'c'] } })
  return [{ type: 'session', version, id, createdAt: Date.UTC(2026, 8, 1), cwd: 'C:\\code\\shop' }, ...events]
    .map(row => `${JSON.stringify(row, (key, value) => numbered || (key !== 'seq' && key !== 'seq0') ? value : undefined)}\n`)
}

export const framesOf = (lines: readonly string[]): Buffer =>
  Buffer.concat(lines.map(line => zstdCompressSync(line, { params: { [constants.ZSTD_c_checksumFlag]: 1 } })))
