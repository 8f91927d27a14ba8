// Refuses a write that would damage a file because of something that we hid. The model gets the reason as the call's error.
import { textArg } from '../engine/calls.ts'
import { addedMarker, linesLostBy, partlyHiddenFiles } from '../engine/files/write-guard.ts'
import { resolvePath } from './files.ts'
import type { Plugin } from './plugin.ts'
import type { FileTarget, ToolExecution } from './types.ts'

async function markerRefusal(plugin: Plugin<unknown>, target: FileTarget, exec: ToolExecution): Promise<string | undefined> {
  const { transcript } = plugin.log(exec.agent!.session), fs = plugin.ctx.get('fs')
  const after = textArg(exec.arguments, 'content', 'file_text', 'new_string', 'new_str')
    ?? textArg(exec.arguments, 'input')?.match(/^\+.*/gm)?.join('\n') ?? ''
  if (!addedMarker(transcript, '', after)) return undefined
  const before = await fs?.stat(target, exec.signal) ? await fs!.readText(target, exec.signal) : ''
  const mark = addedMarker(transcript, before, after)
  return mark && `Not written: the new text holds "${mark}", which only marks a gap in a shortened view and is not part of any file. ` +
    'Read the lines that it stands for, then write the real text.'
}

async function overwriteRefusal(plugin: Plugin<unknown>, target: FileTarget, exec: ToolExecution): Promise<string | undefined> {
  const { transcript } = plugin.log(exec.agent!.session), fs = plugin.ctx.get('fs')
  const hidden = partlyHiddenFiles(transcript)
  if (!fs || !hidden.size || !await fs.stat(target, exec.signal)) return undefined
  // One file can go by several names, through links or letter case; the host's key is the same for all.
  const keys = await Promise.all([...hidden.keys()].map(path => resolvePath(plugin.ctx, fs, exec, path).then(found => found.targetKey, () => '')))
  const touches = [...hidden.values()].filter((_, index) => keys[index] === target.targetKey).flat().toSorted((a, b) => a.outcome.seq - b.outcome.seq)
  const lost = linesLostBy(transcript, touches, textArg(exec.arguments, 'content', 'file_text') ?? '')
  if (!lost) return undefined
  return `Not written: this would drop ${lost} line${lost === 1 ? '' : 's'} of ${target.displayPath} that you cannot see, ` +
    'because your view of the file was shortened. Use edit for a change, or read the whole file first and then write.'
}

export function guardWrites(plugin: Plugin<unknown>): void {
  const guard = (...checks: (typeof markerRefusal)[]) => async (target: FileTarget, exec: ToolExecution | undefined, next: () => unknown) => {
    for (const check of exec?.agent ? checks : []) {
      const refusal = await plugin.attempt('checking a write', () => check(plugin, target, exec!))
      if (refusal) throw new Error(refusal)
    }
    return next()
  }
  // The host's own listener does not call `next()`, so ours must stand before it.
  plugin.ctx.on('fs/write-intent', guard(markerRefusal, overwriteRefusal), { prepend: true })
  plugin.ctx.on('fs/edit-intent', guard(markerRefusal), { prepend: true })
}
