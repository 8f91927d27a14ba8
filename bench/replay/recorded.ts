// Loads a recorded agent session and renders its tool results the way DSH's own tools would.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'

interface RecordedArgs {
  readonly file_path?: string
  readonly offset?: number
  readonly limit?: number
  readonly old_string?: string
  readonly command?: string
}

interface RecordedResult {
  readonly text: string
  readonly isError?: boolean
}

export interface RecordedCall {
  readonly id: string
  readonly name: string
  readonly args: RecordedArgs
  result: RecordedResult
}

/** One model request. */
export interface RecordedStep {
  /** The user messages that arrived before it. */
  readonly user: string[]
  readonly text: string
  readonly reasoning: string
  readonly calls: readonly RecordedCall[]
}

type RecordedEvent =
  | { role: 'user'; text: string; compaction?: true }
  | { role: 'assistant'; text: string; reasoning?: string; calls: RecordedCall[] }
  | { role: 'tool'; id: string } & RecordedResult

type NumberedLine = readonly [number: number, text: string]

/** Stands in for a turn's user message where the recording has none. */
export const GO_ON = 'Go on.'

const GUTTER = /^ *(\d+)(?:→|\t)(.*)$/s
const READ_LINES = 2000
const READ_LINE_CHARS = 2000
const READ_BYTES = 50 * 1024
const SHELL_BYTES = 64_000

const fileFrame = (path: string | undefined, content: string): string => `<path>${path}</path>\n<type>file</type>\n<content>\n${content}\n</content>`

function renderRead(args: RecordedArgs, text: string): string {
  const raw = text.split('\n')
  const numbered = raw.map(line => GUTTER.exec(line)).filter(match => match !== null).map(([, number, line]): NumberedLine => [Number(number), line!])
  const all = numbered.length * 2 >= raw.length ? numbered : raw.map((line, index): NumberedLine => [index + (Number(args.offset) || 1), line])
  const lines: NumberedLine[] = []
  let bytes = 0
  for (const [number, whole] of all.slice(0, READ_LINES)) {
    const line = whole.slice(0, READ_LINE_CHARS)
    bytes += Buffer.byteLength(line) + 1
    if (bytes > READ_BYTES) break
    lines.push([number, line.replace(/\r$/, '')])
  }
  const [first] = lines[0]!, [last] = lines.at(-1)!
  const capped = lines.length < all.length || (args.limit !== undefined && lines.length >= args.limit)
  const footer = capped
    ? `(Output capped. Showing lines ${first}-${last}. Use offset=${last + 1} to continue.)`
    : `(End of file - total ${last} lines)`
  return fileFrame(args.file_path, `${lines.map(([number, line]) => `${number}: ${line}`).join('\n')}\n\n${footer}`)
}

function renderShell({ text, isError }: RecordedResult): string {
  const wrapper = /^(?:Command: [\s\S]*?\n)?Chunk ID: [\s\S]*?\nOutput:\n/.exec(text)?.[0] ?? /^Exit code \d+\n?/.exec(text)?.[0] ?? ''
  const code = /(?:exited with code|Exit code) (\d+)/.exec(wrapper)?.[1] ?? (isError ? '1' : '0')
  const body = text.slice(wrapper.length).replaceAll('\r\n', '\n').slice(-SHELL_BYTES) || '(no output)'
  return code === '0' ? body : `${body.replace(/\n$/, '')}\n[exit code: ${code}]`
}

function render({ name, args }: RecordedCall, result: RecordedResult): RecordedResult {
  const text = result.text.replace(/\n*<system-reminder>[\s\S]*?<\/system-reminder>\n*/g, '')
  if (name === 'bash') return { text: renderShell({ ...result, text }) }
  if (result.isError) return { text, isError: true }
  if (name === 'read' && text.includes('\n')) return { text: renderRead(args, text) }
  if (name === 'edit') return { text: `The file ${args.file_path} has been updated successfully.` }
  if (name === 'write') return { text: fileFrame(args.file_path, 'Created file') }
  return { text: text || '(no output)' }
}

/** The session ends where its own harness first compacted, since what the agent did afterwards depended on that summary. */
export function loadRecorded(file: string): RecordedStep[] {
  const events = gunzipSync(readFileSync(file)).toString().trim().split('\n').map(line => JSON.parse(line) as RecordedEvent)
  const steps: RecordedStep[] = []
  let user: string[] = []
  for (const event of events) {
    if (event.role === 'user') {
      if (event.compaction && steps.length) break
      user.push(event.text.toWellFormed())
    } else if (event.role === 'assistant') {
      steps.push({ user, text: event.text, reasoning: event.reasoning ?? '', calls: event.calls })
      user = []
    } else {
      const call = steps.at(-1)!.calls.find(({ id }) => id === event.id)!
      const { text, isError } = render(call, event)
      call.result = { text: text.toWellFormed(), isError: Boolean(isError) }
    }
  }
  return steps
}
