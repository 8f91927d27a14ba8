// A session's focus: the paths that its latest focus call or /focus command named.
import picomatch from 'picomatch'
import { CODE_TOOL } from './calls.ts'
import { absolutePath } from './files/paths.ts'
import { InputError } from './input.ts'
import { type Args, type Transcript, derived, outcomesOf } from './transcript.ts'

export const FOCUS_COMMAND = 'focus'

/** The paths that a call of the code tool sets, or undefined if it leaves the focus alone. */
export function focusOfCall(args: Args): string[] | undefined {
  if (args.action === 'clear_focus') return []
  if (args.action !== 'focus') return undefined
  const paths = [args.paths ?? args.filePath].flat().flatMap(path => typeof path === 'string' && path.trim() ? [path.trim()] : [])
  if (!paths.length) throw new InputError('focus needs paths: a list of files, folders or globs. Use clear_focus to end it.')
  return paths
}

/** The paths that `/focus INPUT` sets, or undefined if it only asks. Quotes keep a path with spaces together. */
export function focusOfCommand(input: string): string[] | undefined {
  const paths = [...input.matchAll(/"([^"]+)"|'([^']+)'|(\S+)/g)].map(match => match[1] ?? match[2] ?? match[3]!)
  if (!paths.length) return undefined
  return input.trim().toLowerCase() === 'off' ? [] : paths
}

const setByCall = derived(() => ({ paths: [] as string[], seq: 0 }), (latest, entry) => {
  for (const { call, isError } of outcomesOf(entry)) {
    const paths = call.name === CODE_TOOL && !isError ? focusOfCall(call.args) : undefined
    if (paths) Object.assign(latest, { paths, seq: entry.seq })
  }
})

export function currentFocus(transcript: Transcript): readonly string[] {
  const byCall = setByCall(transcript)
  const command = transcript.commands.findLast(({ name, input }) => name === FOCUS_COMMAND && focusOfCommand(input))
  return command && command.afterSeq >= byCall.seq ? focusOfCommand(command.input)! : byCall.paths
}

/** Whether `path` is a focused file, lies in a focused folder or matches a focused glob. Letter case is ignored. */
export function isFocused(transcript: Transcript, path: string): boolean {
  const file = absolutePath(transcript.cwd, path).toLowerCase()
  const fromCwd = absolutePath('', file.replace(absolutePath('', `${transcript.cwd}/`).toLowerCase(), ''))
  return currentFocus(transcript).some(focused => {
    // A name such as `[id].ts` is tried as it is before it is tried as a glob.
    const literal = absolutePath(transcript.cwd, focused).toLowerCase().replace(/\/$/, '')
    if (file === literal || file.startsWith(`${literal}/`)) return true
    const glob = absolutePath('', focused).toLowerCase().replace(/\/$/, '')
    const matches = picomatch([glob, `${glob}/**`, ...glob.includes('/') ? [] : [`**/${glob}`]], { dot: true })
    return matches(fromCwd) || matches(file)
  })
}

export const isOutOfFocus = (transcript: Transcript, path: string): boolean => currentFocus(transcript).length > 0 && !isFocused(transcript, path)
