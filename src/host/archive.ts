// Originals that never reach the session log, one file each, named by their SHA-256. dsh-compressor keeps its own the same way.
import { randomUUID } from 'node:crypto'
import { mkdir, readFile, readdir, rename, rm, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hashOf } from '../engine/results/notice.ts'

export const ARCHIVE_FOLDER = 'dsh-compressor'

const HASH_DIGITS = 64
const PARTIAL = '.partial'
/** No write takes this long, so an older partial file is one whose process was killed. */
const ABANDONED_MS = 60 * 60 * 1000

async function removeAbandoned(folder: string): Promise<void> {
  const partials = (await readdir(folder)).filter(name => name.endsWith(PARTIAL)).map(name => join(folder, name))
  // Another process may finish or remove one meanwhile.
  await Promise.allSettled(partials.map(async file => Date.now() - (await stat(file)).mtimeMs > ABANDONED_MS && rm(file)))
}

/** When this resolves the original is on disk, whole and readable by its user alone. */
export async function storeOriginal(folder: string, text: string): Promise<void> {
  const bytes = Buffer.from(text), partial = join(folder, `.${randomUUID()}${PARTIAL}`)
  await mkdir(folder, { recursive: true, mode: 0o700 })
  await removeAbandoned(folder)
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
