// Reads a file or standard input, within a limit.
import { createReadStream, fstatSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { TextDecoder } from 'node:util'
import { InputError } from '../engine/input.ts'
import { UsageError, complain } from './output.ts'

export const STDIN = '-'

export interface TextOptions {
  readonly encoding: string
  readonly json?: boolean
}

export const nameOf = (path: string): string => path === STDIN ? 'standard input' : path

/** A file past the limit is refused unread, and a stream as soon as it passes it. */
export async function readBytes(path: string, maxBytes: number): Promise<Buffer> {
  const info = path === STDIN ? fstatSync(process.stdin.fd) : await stat(path)
  const tooLarge = new InputError(`larger than the limit of ${maxBytes} bytes`)
  if (info.isDirectory()) throw new InputError('is a folder, not a file')
  if (info.size > maxBytes) throw tooLarge
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of (path === STDIN ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size > maxBytes) throw tooLarge
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** With `fatal`, bytes that are not text in the encoding are refused; without, each becomes U+FFFD. */
export function decoderFor(encoding: string, fatal: boolean): TextDecoder {
  try {
    return new TextDecoder(encoding, { fatal })
  } catch {
    throw new UsageError(`--encoding must name a text encoding, such as utf-8, utf-16le, latin1 or gbk; got ${JSON.stringify(encoding)}`)
  }
}

export async function readText(path: string, maxBytes: number, decoder: TextDecoder): Promise<string> {
  const bytes = await readBytes(path, maxBytes)
  try {
    return decoder.decode(bytes)
  } catch {
    throw new InputError(`is not ${decoder.encoding} text; name its encoding with --encoding`)
  }
}

/** An input that fails is named, and sets the exit code. */
export async function useInput(path: string, use: () => Promise<void>): Promise<void> {
  try {
    await use()
  } catch (error) {
    complain(error, nameOf(path))
  }
}
