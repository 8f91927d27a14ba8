import { posix } from 'node:path'

const ABSOLUTE = /^(?:[a-z]:)?\//i

/** One spelling for each file: absolute, with forward slashes and no dot segments. */
export function absolutePath(cwd: string, path: string): string {
  const slashed = path.replaceAll('\\', '/')
  return posix.normalize(ABSOLUTE.test(slashed) || !cwd ? slashed : `${cwd.replaceAll('\\', '/')}/${slashed}`)
}
