// Reads through the host's file service, and so under its policy.
import { InputError } from '../engine/input.ts'
import type { FolderSource } from '../engine/outline/index.ts'
import type { Context, FileInfo, FileService, FileTarget, ToolExecution } from './types.ts'

export interface OpenedPath extends FileInfo {
  readonly path: string
  /** Refuses a file of more than `maxBytes` before reading it. */
  read(maxBytes: number): Promise<string>
  readonly folder: FolderSource
}

export function resolvePath(ctx: Context, fs: FileService, { agent, signal }: ToolExecution, path: string): Promise<FileTarget> {
  const cwd = agent && (ctx.get('workingDirectory')?.get(agent.session) ?? agent.session.header.cwd)
  return fs.resolve(path, { cwd, signal })
}

/** No `fs/observed` is sent, so the host does not take the file as read. */
export async function openPath(ctx: Context, exec: ToolExecution, path: string): Promise<OpenedPath> {
  const fs = ctx.get('fs'), { signal } = exec
  if (!fs) throw new InputError('this host has no file service; pass the text itself in place of filePath')
  const target = await resolvePath(ctx, fs, exec, path), info = await fs.stat(target, signal)
  if (!info) throw new InputError(`cannot read "${target.displayPath}": not found`)
  const inside = (relative: string): Promise<FileTarget> => fs.resolve(relative || '.', { cwd: target.displayPath, signal })
  return {
    ...info,
    path: target.displayPath,
    async read(maxBytes) {
      if (info.type !== 'file') throw new InputError(`cannot read "${target.displayPath}": not a regular file`)
      if ((info.size ?? 0) > maxBytes) throw new InputError(`"${target.displayPath}" has ${info.size} bytes; the limit is ${maxBytes}`)
      return fs.readText(target, signal)
    },
    folder: {
      list: async relative => fs.listDir(await inside(relative), signal),
      read: async relative => fs.readText(await inside(relative), signal),
    },
  }
}
