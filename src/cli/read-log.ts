// Reads a session log as DSH stores it: JSON lines, plain or in zstd frames.
import { type Zlib, constants, zstdDecompressSync } from 'node:zlib'
import { InputError } from '../engine/input.ts'
import type { Transcript } from '../engine/transcript.ts'
import { SessionLog } from '../host/session.ts'
import type { SessionEvent, SessionHeader } from '../host/types.ts'
import { readBytes } from './input.ts'

/** For the file, and again for its text. */
export const MAX_LOG_BYTES = 1024 ** 3

const ZSTD_MAGIC = Buffer.of(0x28, 0xb5, 0x2f, 0xfd)
const NEWLINE = 0x0a

export interface StoredSession {
  readonly header: SessionHeader & { readonly createdAt?: number }
  readonly transcript: Transcript
}

/** Format 0 packs a run of stream deltas into one row, which stands for one event for each of them. */
interface Row extends SessionEvent {
  readonly seq0?: number
  readonly data?: { readonly texts?: readonly unknown[]; readonly args?: readonly unknown[] }
}

/** Node 22 stops after one frame and later versions go on, so each call says how much it took. A torn frame gives what it has. */
function* unpacked(bytes: Buffer): Generator<Buffer> {
  for (let at = 0, room = MAX_LOG_BYTES; at < bytes.length;) {
    const options = { info: true, finishFlush: constants.ZSTD_e_flush, maxOutputLength: Math.max(1, room) }
    try {
      const { buffer, engine } = zstdDecompressSync(bytes.subarray(at), options) as unknown as { buffer: Buffer; engine: Zlib }
      at += engine.bytesWritten
      room -= buffer.length
      yield buffer
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      if (code === 'ERR_BUFFER_TOO_LARGE') throw new InputError(`unpacks to more than the limit of ${MAX_LOG_BYTES} bytes`)
      throw new InputError(`damaged zstd data (${message})`)
    }
  }
}

/** Each line with its line end, which the last may lack. */
function* linesOf(chunks: Iterable<Buffer>): Generator<string> {
  const decoder = new TextDecoder()
  let rest: Buffer = Buffer.alloc(0)
  for (const chunk of chunks) {
    rest = rest.length ? Buffer.concat([rest, chunk]) : chunk
    for (let end = rest.indexOf(NEWLINE) + 1; end; end = rest.indexOf(NEWLINE) + 1) {
      yield decoder.decode(rest.subarray(0, end))
      rest = rest.subarray(end)
    }
  }
  yield decoder.decode(rest)
}

function parseRow(line: string): Row | undefined {
  try {
    const row = JSON.parse(line) as Row | null
    return typeof row?.type === 'string' ? row : undefined
  } catch {
    return undefined
  }
}

function headerIn(row: Row | undefined): StoredSession['header'] {
  const header = row as Partial<SessionHeader> | undefined
  if (row?.type === 'session' && typeof header?.id === 'string') return header as SessionHeader
  throw new InputError('is not a DSH session log: its first line is no session header')
}

function addRow(log: SessionLog, row: Row): void {
  const seq = row.seq ?? row.seq0 ?? log.count, deltas = row.type.endsWith('-chunks') ? row.data?.texts ?? row.data?.args : undefined
  if (!(seq >= log.count)) throw new InputError('its event is out of order')
  log.add(deltas ? { type: 'assistant/chunk', seq: seq + deltas.length - 1 } : row)
}

/** A last line that a crash or a running host left unfinished is ignored. Any other damage throws `InputError`. */
export async function readLog(path: string): Promise<StoredSession> {
  const bytes = await readBytes(path, MAX_LOG_BYTES)
  const lines = linesOf(bytes.subarray(0, ZSTD_MAGIC.length).equals(ZSTD_MAGIC) ? unpacked(bytes) : [bytes])
  const header = headerIn(parseRow(lines.next().value ?? '')), log = new SessionLog(header)
  if (!log.isWritable) throw new InputError(`session format ${JSON.stringify(header.version)} is unknown to this version of dsh-winnow`)
  let number = 1
  for (const line of lines) {
    number++
    const row = parseRow(line)
    try {
      if (row) addRow(log, row)
      else if (line.endsWith('\n') && line.trim()) throw new InputError('it is not an event in JSON')
    } catch (error) {
      throw new InputError(`damaged at line ${number}: ${error instanceof InputError ? error.message : 'its event has an unexpected shape'}`)
    }
  }
  return { header, transcript: log.transcript }
}
