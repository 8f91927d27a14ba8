// Accounts for the requests of one replayed session: tokens, prompt cache, and what the agent could still see.
import type { Meter } from '../../test/e2e/rig/mock.ts'
import { type ChatMessage, isPaired, textOf } from '../../test/e2e/rig/requests.ts'
import type { RecordedStep } from './recorded.ts'

export const PROBE_KINDS = ['edit', 'name', 'user', 'reply', 'file', 'gutter', 'alarm', 'output'] as const
export type ProbeKind = typeof PROBE_KINDS[number]

/** The request at which a probe was made, and whether its text was there. */
export interface Probe {
  readonly index: number
  readonly seen: boolean
}

export interface Report {
  requests: number
  /** Input tokens, and those of them that the cache did not have. */
  sent: number
  missed: number
  summariserCalls: number
  unpaired: number
  /** The size of each request. */
  readonly sizes: number[]
  /** The requests that did not extend the one before. */
  readonly breaks: number[]
  readonly probes: Readonly<Record<ProbeKind, Probe[]>>
}

interface Piece {
  readonly tokens: number
  readonly text: string
}

const NAME = /[\w@][\w./@-]{7,}/g
const ALARM = /\b(error|fail(ed|ure)?|panic|exception|fatal)\b|^\[exit code/i
const PRINTS_FILE = /^(cd \S+ *(&&|;) *)?(cat|sed|nl|head)\b[^|;&]*$/
const FIRST_REMOVED_LINE = /^@@.*\n(?:[ +].*\n)*?-(.{20,})/gm

const strings = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : value && typeof value === 'object' ? Object.values(value).flatMap(strings) : []
const withoutGutter = (text: string): string => text.replace(/^\d+: /gm, '')
const linesOf = (text: string): string[] => withoutGutter(text).split('\n').map(line => line.trim()).filter(Boolean)
const tokensOf = (pieces: readonly Piece[]): number => pieces.reduce((total, { tokens }) => total + tokens, 0)

/** Whether a shown read has only true line numbers, and at least one for every twenty lines. */
function numberedTruly(shown: string, original: string): boolean {
  const known = new Set(original.split('\n'))
  const lines = shown.split('\n'), numbered = lines.filter(line => /^\d+: /.test(line))
  return numbered.every(line => known.has(line)) && numbered.length >= Math.floor((lines.length - 10) / 20)
}

/** `report` fills as `meter` is called. */
export function createLedger(steps: readonly RecordedStep[], countTokens: (text: string) => number): { meter: Meter; report: Report } {
  const probes: Report['probes'] = { edit: [], name: [], user: [], reply: [], file: [], gutter: [], alarm: [], output: [] }
  const report: Report = { requests: 0, sent: 0, missed: 0, summariserCalls: 0, unpaired: 0, sizes: [], breaks: [], probes }
  const known = new Map<string, Piece>()
  let previous: readonly Piece[] = []

  /** Equal messages give the same object. */
  function pieceOf(message: Partial<ChatMessage>): Piece {
    const key = JSON.stringify(message)
    if (!known.has(key)) {
      const calls = (message.tool_calls ?? []).map(call => call.function)
      const parts = [textOf(message), message.reasoning_content ?? '']
      const tokens = 4 + countTokens([...parts, ...calls.flatMap(call => [call.name, call.arguments])].join('\n'))
      known.set(key, { tokens, text: [...parts.map(withoutGutter), ...calls.flatMap(call => strings(JSON.parse(call.arguments)))].join('\n') })
    }
    return known.get(key)!
  }

  function probe(index: number, pieces: readonly Piece[], messages: readonly ChatMessage[]): void {
    const newestFirst = pieces.toReversed(), before = steps[index - 1]
    const note = (kind: ProbeKind, seen: boolean): void => void probes[kind].push({ index, seen })
    const check = (kind: ProbeKind, text: string): void => note(kind, newestFirst.some(({ text: shown }) => shown.includes(text)))
    for (const { name, args, result } of steps[index]?.calls ?? []) {
      const written = strings(args).join('\n')
      if (name === 'edit' && !result.isError && args.old_string) check('edit', args.old_string)
      if (name === 'apply_patch') for (const [, removed] of written.matchAll(FIRST_REMOVED_LINE)) check('edit', removed!)
      for (const word of new Set(written.match(NAME))) if (/[_./]|[a-z][A-Z]/.test(word)) check('name', word)
    }
    for (const { id, name, args, result } of before?.calls ?? []) {
      const shown = textOf(messages.findLast(message => message.tool_call_id === id) ?? {})
      const failed = result.isError || /\[exit code: \d+\]$/.test(result.text)
      if (name === 'read') {
        note('gutter', numberedTruly(shown, result.text))
        for (const [line] of result.text.matchAll(/^\d+: .*\S.*$/gm)) check('file', withoutGutter(withoutGutter(line)))
      } else for (const line of linesOf(result.text)) {
        if (failed && ALARM.test(line)) note('alarm', withoutGutter(shown).includes(line))
        else check(PRINTS_FILE.test(args.command ?? '') ? 'file' : 'output', line)
      }
    }
    if (before?.text) check('reply', withoutGutter(before.text))
    if (index % 10 === 0 || index === steps.length - 1) {
      const said = steps.slice(0, index + 1).flatMap(step => step.user)
      said.forEach((text, at) => {
        if (text.length <= 2000 || at === 0 || at === said.length - 1) for (const line of linesOf(text)) check('user', line)
      })
    }
  }

  const meter: Meter = (kind, body) => {
    if (kind === 'aux') return { prompt_tokens: 1, completion_tokens: 1 }
    const pieces = [{ content: JSON.stringify(body.tools ?? []) }, ...body.messages].map(pieceOf)
    const differs = pieces.findIndex((piece, index) => piece !== previous[index])
    const shared = differs < 0 ? pieces.length : differs
    const sent = tokensOf(pieces), hit = tokensOf(pieces.slice(0, shared))
    report.sent += sent
    report.missed += sent - hit
    if (kind === 'compaction') report.summariserCalls++
    else {
      if (!isPaired(body)) report.unpaired++
      if (shared < previous.length) report.breaks.push(report.requests)
      report.sizes.push(sent)
      probe(report.requests++, pieces, body.messages)
      previous = pieces
    }
    return { prompt_tokens: sent, completion_tokens: 0, prompt_cache_hit_tokens: hit, prompt_cache_miss_tokens: sent - hit }
  }

  return { meter, report }
}
