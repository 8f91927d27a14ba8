import { posix } from 'node:path'

const ABSOLUTE = /^(?:[a-z]:)?\//i

/** One spelling for each file: absolute, with forward slashes and no dot segments. */
export function absolutePath(cwd: string, path: string): string {
  const slashed = path.replaceAll('\\', '/')
  return posix.normalize(ABSOLUTE.test(slashed) || !cwd ? slashed : `${cwd.replaceAll('\\', '/')}/${slashed}`)
}

/** An absolute path as the model would write it: from the session's folder if it is inside it. */
export function shortPath(cwd: string, path: string): string {
  const folder = absolutePath('', `${cwd}/`)
  return cwd && path.startsWith(folder) ? path.slice(folder.length) : path
}
