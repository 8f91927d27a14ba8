// Turns what the user named into the paths of session logs.
import { readdir, realpath, stat } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { InputError } from '../engine/input.ts'
import { dshHome } from '../host/home.ts'
import { STDIN } from './input.ts'

export type Skip = (path: string, error: unknown) => void

const LOG_FILE = /\.jsonl(?:\.zstd?)?$/
/** An upgrade writes a session again in a newer format, and leaves the older generation beside it. */
const GENERATION = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/

export const sessionsFolder = (): string => join(dshHome(), 'sessions')

const generationOf = (name: string): number => Number(GENERATION.exec(name)![1] ?? 0)

/** Links to folders are not followed, so the walk ends. */
async function logsUnder(folder: string, skip: Skip): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(error => void skip(folder, error)) ?? []
  const files = entries.filter(entry => !entry.isDirectory() && LOG_FILE.test(entry.name)).map(entry => entry.name).toSorted()
  const newest = files.filter(name => GENERATION.test(name)).toSorted((a, b) => generationOf(a) - generationOf(b)).at(-1)
  let logs = files.filter(name => name === newest || !GENERATION.test(name)).map(name => join(folder, name))
  for (const name of entries.filter(entry => entry.isDirectory() && entry.name !== 'node_modules').map(entry => entry.name).toSorted()) {
    logs = logs.concat(await logsUnder(join(folder, name), skip))
  }
  return logs
}

async function logsInHome(skip: Skip): Promise<string[]> {
  return logsUnder(sessionsFolder(), (path, error) => (error as NodeJS.ErrnoException).code === 'ENOENT' || skip(path, error))
}

/** A session's folder is its id, with each unusual UTF-16 unit as `~XXXX`. */
const idOf = (log: string): string => basename(dirname(log)).replaceAll(/~([\dA-F]{4})/g, (_, unit) => String.fromCharCode(parseInt(unit, 16)))

function logsWithId(logs: readonly string[], id: string): string[] {
  const exact = logs.filter(log => idOf(log) === id)
  if (exact.length) return exact
  const begun = id ? logs.filter(log => idOf(log).startsWith(id) || idOf(log).startsWith(`session-${id}`)) : []
  if (begun.length > 1) throw new InputError(`${begun.length} session ids start like this; give more of the id`)
  if (!begun.length) throw new InputError(`no such file or folder, and no session with this id under ${sessionsFolder()}`)
  return begun
}

/** A name is a path if something is there, and otherwise a session's id or the start of one. No name stands for all sessions. */
export async function findLogs(names: readonly string[], skip: Skip): Promise<string[]> {
  if (!names.length) return logsInHome(skip)
  let inHome: string[] | undefined
  const logsNamed = async (name: string): Promise<string[]> => {
    if (name === STDIN) return [name]
    const info = await stat(name).catch((error: NodeJS.ErrnoException) => error.code === 'ENOENT' ? undefined : Promise.reject(error))
    if (!info) return logsWithId(inHome ??= await logsInHome(skip), name)
    const logs = info.isDirectory() ? await logsUnder(name, skip) : [name]
    if (!logs.length) throw new InputError('holds no session log (*.jsonl or *.jsonl.zstd)')
    return logs
  }
  let found: string[] = []
  for (const name of names) found = found.concat(await logsNamed(name).catch(error => void skip(name, error)) ?? [])
  const byFile = new Map<string, string>()
  for (const log of found) byFile.set(await realpath(log).catch(() => log), log)
  return [...byFile.values()]
}
