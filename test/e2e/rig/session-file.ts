import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Zlib, constants, zstdDecompressSync } from 'node:zlib'

export interface LogRow {
  readonly type: string
  readonly seq?: number
  readonly data?: Readonly<Record<string, unknown>>
}

export interface SessionFile {
  readonly file: string
  readonly header: { readonly id: string; readonly version: number; readonly createdAt: number }
  /** Runs of stream deltas stay packed in one row, so find an event by its `seq` and not by its index. */
  readonly rows: readonly LogRow[]
}

/** A session file is a chain of zstd frames, and Node 22 stops after the first. A running host may be writing the last. */
function decompress(bytes: Buffer): string {
  const frames: Buffer[] = [], options = { info: true, finishFlush: constants.ZSTD_e_flush }
  for (let rest = bytes; rest.length;) {
    const { buffer, engine } = zstdDecompressSync(rest, options) as unknown as { buffer: Buffer; engine: Zlib }
    frames.push(buffer)
    rest = rest.subarray(engine.bytesWritten || rest.length)
  }
  return Buffer.concat(frames).toString()
}

export function readLog(file: string): SessionFile {
  const bytes = readFileSync(file), text = file.endsWith('.zstd') ? decompress(bytes) : bytes.toString()
  const [header, ...rows] = text.split('\n').slice(0, -1).map(line => JSON.parse(line))
  return { file, header, rows }
}

/** The sessions of a DSH home, oldest first. */
export function readSessions(home: string): SessionFile[] {
  const root = join(home, 'sessions')
  if (!existsSync(root)) return []
  return readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(name => /session\.jsonl(\.zstd)?$/.test(name))
    .map(name => readLog(join(root, name))).toSorted((a, b) => a.header.createdAt - b.header.createdAt)
}
