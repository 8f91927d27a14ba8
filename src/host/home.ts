import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The folder in which DSH keeps its data, by the host's own rule. */
export function dshHome(): string {
  const set = process.env.DSH_HOME
  return set?.trim() ? resolve(set.replace(/^~(?=$|[\\/])/, () => homedir())) : join(homedir(), '.dsh')
}
