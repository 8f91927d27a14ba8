// Which calls showed or changed which files, from the session alone.
import { failureOf, textArg } from '../calls.ts'
import { readPath } from '../results/read.ts'
import { printedFiles } from '../results/shell.ts'
import { type Outcome, type Transcript, derived, outcomesOf } from '../transcript.ts'
import { absolutePath } from './paths.ts'

export interface Replacement {
  readonly before: string
  readonly after: string
  readonly everywhere?: boolean
}

type Action =
  | { readonly kind: 'read' | 'print' | 'failed change' }
  | { readonly kind: 'write'; readonly content: string }
  | { readonly kind: 'edit'; readonly replacements: readonly Replacement[] }

export type Touch = Action & {
  /** The path as the call spelled it. */
  readonly named: string
  readonly outcome: Outcome
}

const PATCHED_FILE = /^\*\*\* (Add|Update|Delete) File: (.+)$/m

/** The files of an `apply_patch` envelope. */
function patchActions(patch: string): [string, Action][] {
  const parts = patch.split(PATCHED_FILE), actions: [string, Action][] = []
  const side = (hunk: string, signs: string): string =>
    hunk.split('\n').filter(line => line && signs.includes(line[0]!)).map(line => line.slice(1)).join('\n')
  for (let index = 1; index < parts.length; index += 3) {
    const body = parts[index + 2]!
    const replacements = body.split(/^@@.*$/m).map(hunk => ({ before: side(hunk, ' -'), after: side(hunk, ' +') })).filter(hunk => hunk.after)
    actions.push([parts[index + 1]!, parts[index] === 'Update' ? { kind: 'edit', replacements } : { kind: 'write', content: side(body, '+') }])
  }
  return actions
}

function actionsOf(outcome: Outcome): [path: string, action: Action][] {
  const { name, args } = outcome.call
  const path = textArg(args, 'file_path', 'path'), command = textArg(args, 'command')
  const content = textArg(args, 'content', 'file_text')
  const before = textArg(args, 'old_string', 'old_str'), after = textArg(args, 'new_string', 'new_str')
  if (name === 'apply_patch') return patchActions(textArg(args, 'input', 'patch') ?? '')
  if (path === undefined) return command && !failureOf(outcome) ? printedFiles(command).map(file => [file, { kind: 'print' }]) : []
  if (name === 'read') return outcome.isError ? [] : [[readPath(outcome.text) ?? path, { kind: 'read' }]]
  if (name !== 'write' && name !== 'edit' && name !== 'str_replace_editor') return []
  if (command === 'view') return outcome.isError ? [] : [[path, { kind: 'print' }]]
  if (content !== undefined) return [[path, { kind: 'write', content }]]
  return [[path, { kind: 'edit', replacements: [{ before: before ?? '', after: after ?? '', everywhere: args.replace_all === true }] }]]
}

export const isChange = (action: Action): boolean => action.kind === 'write' || action.kind === 'edit'

/** Each file's touches in order, by absolute path. The file touched last comes last. */
export const touchedFiles = derived(() => new Map<string, Touch[]>(), (files, entry, { cwd }) => {
  for (const outcome of outcomesOf(entry)) {
    for (const [named, action] of actionsOf(outcome)) {
      const path = absolutePath(cwd, named), touches = files.get(path) ?? []
      touches.push({ ...outcome.isError && isChange(action) ? { kind: 'failed change' } : action, named: textArg(outcome.call.args, 'file_path') ?? named, outcome })
      files.delete(path)
      files.set(path, touches)
    }
  }
})

export const touchesOf = (transcript: Transcript, path: string): readonly Touch[] =>
  touchedFiles(transcript).get(absolutePath(transcript.cwd, path)) ?? []
