import { LOG_TOOL, textArg } from '../../engine/calls.ts'
import { InputError, oneOf, textWithin } from '../../engine/input.ts'
import { type CondensedLog, LOG_MODES, MAX_LOG_LENGTH, condenseLog, looksLikeLog } from '../../engine/results/log/index.ts'
import type { ResultSettings } from '../../engine/settings.ts'
import { countLines } from '../../engine/text.ts'
import { openPath } from '../files.ts'
import type { Plugin } from '../plugin.ts'
import { type Tool, optionalNumber } from './define.ts'

type Value = CondensedLog & { success: true; mode: string; autoCompressed: boolean; skipped?: true; reason?: string }

function reasonToSkip(text: string, command: string | undefined, threshold: number): string | undefined {
  if (!looksLikeLog(text, command)) return 'not test or build output'
  if (threshold === 0) return 'autoCompressThreshold is 0'
  return text.length < threshold ? `shorter than autoCompressThreshold (${threshold} characters)` : undefined
}

export const logTool = (plugin: Plugin<ResultSettings>): Tool<Value> => ({
  name: LOG_TOOL,
  description: 'Condense a test or build log (filePath or text) to its failures and summary. command is only a hint. auto skips other text.',
  parameters: { filePath: 'string', text: 'string', mode: LOG_MODES, maxLines: 'integer', auto: 'boolean', command: 'string' },
  value: {
    success: 'boolean', mode: 'string', autoCompressed: 'boolean', compressed: 'string', keptLines: 'integer', totalLines: 'integer',
    skipped: 'boolean', reason: 'string',
  },
  async execute(args, exec) {
    const settings = plugin.settings(), command = textArg(args, 'command'), filePath = textArg(args, 'filePath')
    const mode = oneOf('mode', args.mode ?? settings.compressionMode, LOG_MODES), maxLines = optionalNumber(args, 'maxLines', 1)
    const given = args.text ?? args.log
    if (given === undefined && !filePath) throw new InputError('give the log as text, or its file as filePath')
    const text = !given && filePath
      ? await (await openPath(plugin.ctx, exec, filePath)).read(MAX_LOG_LENGTH)
      : textWithin('text', given, MAX_LOG_LENGTH)
    const reason = args.auto === true ? reasonToSkip(text, command, settings.autoCompressThreshold) : undefined
    if (!reason) return { success: true, mode, autoCompressed: args.auto === true, ...condenseLog(text, { mode, maxLines, command }) }
    const lines = countLines(text)
    return { success: true, mode, autoCompressed: false, compressed: text, keptLines: lines, totalLines: lines, skipped: true, reason }
  },
  render: value => value.compressed,
})
