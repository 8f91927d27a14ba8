import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { type Files, scratchFolder, writeFiles } from '../e2e/rig/scratch.ts'

export const CLI = join(import.meta.dirname, '../../src/cli/index.ts')

interface Options {
  readonly cwd?: string
  readonly input?: string | Buffer
  readonly cli?: string
}

export function folderWith(files: Files): string {
  const folder = scratchFolder()
  writeFiles(folder, files)
  return folder
}

/** Runs in `cwd`, which is also the DSH home. */
export function winnow(args: readonly string[], { cwd = scratchFolder(), input = '', cli = CLI }: Options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], { cwd, input, env: { DSH_HOME: cwd }, encoding: 'utf8' })
  return { status, stdout, stderr }
}
