// What a call is for, told from its tool's name. Names are compared without case or separators, so `TodoWrite` is `todo_write`.
import { splitClosingLines } from './results/shell.ts'
import type { Args, Call, Outcome } from './transcript.ts'

export const RETRIEVE_TOOL = 'compressor_retrieve'
export const RECALL_TOOL = 'recall'
export const SEARCH_TOOL = 'search'
export const CODE_TOOL = 'context_lens_code'
export const LOG_TOOL = 'context_lens_log'
export const VOICE_TOOL = 'compress_voice_text'

/** The tools that bring back what we hid. */
export const RETRIEVAL_TOOLS: ReadonlySet<string> = new Set([RETRIEVE_TOOL, RECALL_TOOL, SEARCH_TOOL])
export const OWN_TOOLS: ReadonlySet<string> = new Set([...RETRIEVAL_TOOLS, CODE_TOOL, LOG_TOOL, VOICE_TOOL])

/** `answer` is the user's reply to a question; `report` is a subagent's. */
export type Purpose = 'todo' | 'plan' | 'skill' | 'report' | 'answer'

const PURPOSES: ReadonlyMap<string, Purpose> = new Map([
  ['todowrite', 'todo'], ['updateplan', 'todo'], ['exitplanmode', 'plan'], ['skill', 'skill'], ['askuserquestion', 'answer'],
  ['subagent', 'report'], ['subagentfork', 'report'], ['workflow', 'report'], ['ralph', 'report'], ['agent', 'report'], ['task', 'report'],
])

export const plainName = (tool: string): string => tool.toLowerCase().replaceAll(/[-_]/g, '')

export const purposeOf = (call: Pick<Call, 'name'>): Purpose | undefined => PURPOSES.get(plainName(call.name))

/** Whether the call is one of `tools`, or a program that called one. */
export const uses = (call: Pick<Call, 'name' | 'nested'>, tools: ReadonlySet<string>): boolean =>
  tools.has(call.name) || call.nested.some(inner => tools.has(inner.call.name))

export function textArg(args: Args, ...keys: string[]): string | undefined {
  for (const key of keys) if (typeof args[key] === 'string') return args[key]
  return undefined
}

/** The host puts this after the exit code of a result that it cut. */
const SPILL_NOTICE = /\n\n\(Omitted \d+ [^\n]*$/
const CLOSING_CHARS = 1000

/** How a call failed, such as `exit 1`; undefined if it did not. */
export function failureOf({ call, text, isError }: Outcome): string | undefined {
  if (isError) return 'failed'
  // What our tools bring back may end in the exit code of another call.
  if (uses(call, OWN_TOOLS)) return undefined
  const { closing, exitCode } = splitClosingLines(text.slice(-CLOSING_CHARS).replace(SPILL_NOTICE, ''))
  if (exitCode) return `exit ${exitCode}`
  return closing.find(line => /^\[(?:timed out|killed)/.test(line))?.slice(1, -1)
}
