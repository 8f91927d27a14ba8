// One line for one call: `* bash "npm test" (seq 8 -> result 9) exit 1: cause`.
import { failureOf, plainName } from '../calls.ts'
import { memoized } from '../memo.ts'
import { stripTerminalNoise } from '../results/log/index.ts'
import { noticeIn } from '../results/notice.ts'
import { splitClosingLines } from '../results/shell.ts'
import type { CheckpointSettings } from '../settings.ts'
import { head } from '../text.ts'
import { headTokens } from '../tokens.ts'
import type { Call, Outcome } from '../transcript.ts'

/** The argument that says most about a call, by the tool's plain name. */
const KEY_FIELDS: ReadonlyMap<string, string> = new Map(Object.entries({
  read: 'file_path', write: 'file_path', edit: 'file_path', readimage: 'file_path', strreplaceeditor: 'path', glob: 'pattern', grep: 'pattern',
  bash: 'command', shell: 'command', pwsh: 'command', runcode: 'description', websearch: 'query', webfetch: 'url', skill: 'name',
  subagent: 'description', subagentfork: 'description', ralph: 'objective', workflow: 'name', joboutput: 'job_id', contextlenscode: 'filePath',
}))

const CAUSE_CHARS = 160
const CAUSE_WITHIN_CHARS = 60_000
/** Lines that name a cause, then lines that only say that there was one. */
const CAUSES = [
  /(?:error|exception)(?:\[\w+\]| TS\d+)?: *\S|\bpanic(?:ked at|:)|\bfatal:|^\S+:\d+:\d+: \S|错误|异常/i,
  /^(?!.*\b(?:0 fail|fail(?:ed)?:? 0))(?![✓✔√]|ok |PASS).*(?:\b(?:fail(?:ed|ure)?|error|not found|no such|denied|cannot|not ok)\b|[✕✖✗●]|失败)/i,
]

function keyArgument({ name, args }: Call, settings: CheckpointSettings): string | undefined {
  const custom = Object.hasOwn(settings.toolKeyFields, name) ? settings.toolKeyFields[name] : undefined
  const field = custom ?? KEY_FIELDS.get(plainName(name))
  const shown = settings.toolArgTools.length ? settings.toolArgTools.includes(name) : field !== undefined
  const value = (field && args[field]) ?? Object.values(args).find(item => typeof item === 'string')
  if (!shown || value === undefined) return undefined
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** The lines of a failed call's own output, and the index of the one that best names the cause. */
export function causeIn({ text, isError }: Outcome): { lines: string[]; at: number } {
  const lines = stripTerminalNoise(head(splitClosingLines(text).body, CAUSE_WITHIN_CHARS)).split('\n')
    .slice(noticeIn(text) ? 1 : 0).filter(line => line.trim() && line !== '[stderr]')
  for (const cause of isError ? [] : CAUSES) {
    const at = lines.findIndex(line => cause.test(line.slice(0, 2 * CAUSE_CHARS).trim()))
    if (at >= 0) return { lines, at }
  }
  return { lines, at: isError || lines.length < 4 ? 0 : lines.length - 1 }
}

const cut = (text: string, kept: string): string => kept.length < text.length ? `${kept}…` : text

/** Each draft of a checkpoint goes over the same calls again. */
const failureNote = memoized((outcome: Outcome): string => {
  const failure = failureOf(outcome)
  if (!failure) return ''
  const { lines, at } = causeIn(outcome), cause = lines[at]?.trim()
  return cause ? ` ${failure}: ${cut(cause, head(cause, CAUSE_CHARS))}` : ` ${failure}`
})

/** The call without its pointer, such as `bash "npm test"`. */
export function callLabel(call: Call, settings: CheckpointSettings): string {
  const key = keyArgument(call, settings)
  if (key === undefined) return call.name
  return `${call.name} "${cut(key, headTokens(key, settings.toolCallTokens)).replaceAll(/\r?\n/g, '\\n')}"`
}

export function callLine(call: Call, settings: CheckpointSettings): string {
  const { seq, result } = call, label = callLabel(call, settings)
  if (!result) return `* ${label} (seq ${seq})`
  return `* ${label} (seq ${seq} -> result ${result.seq})${failureNote(result)}`
}
