// Originals that never reach the session log, one file each, named by their SHA-256. dsh-compressor keeps its own the same way.
import { randomUUID } from 'node:crypto'
import { mkdir, readFile, readdir, rename, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hashOf } from '../engine/results/notice.ts'

export const ARCHIVE_FOLDER = 'dsh-compressor'

const HASH_DIGITS = 64

/** When this resolves the original is on disk, whole and readable by its user alone. */
export async function storeOriginal(folder: string, text: string): Promise<void> {
  const bytes = Buffer.from(text), partial = join(folder, `.${randomUUID()}.partial`)
  await mkdir(folder, { recursive: true, mode: 0o700 })
  try {
    await writeFile(partial, bytes, { mode: 0o600, flush: true })
    await rename(partial, join(folder, hashOf(bytes)))
  } finally {
    await rm(partial, { force: true })
  }
}

/** The original whose hash starts with `prefix`. Undefined if it cannot be read or no longer matches its hash. */
export async function openOriginal(folder: string, prefix: string): Promise<string | undefined> {
  try {
    const name = (await readdir(folder)).find(file => file.length === HASH_DIGITS && file.startsWith(prefix))
    const bytes = name && await readFile(join(folder, name))
    return bytes && hashOf(bytes) === name ? bytes.toString() : undefined
  } catch {
    return undefined
  }
}
