// Builds transcripts the way a session would, with results shrunk on arrival.
import { type Plan, compileSpan } from '../../src/engine/checkpoint/plan.ts'
import { restoreRepeats, shrinkResult } from '../../src/engine/results/shrink.ts'
import { DEFAULTS } from '../../src/engine/settings.ts'
import { Transcript } from '../../src/engine/transcript.ts'

const OPTIONS = { settings: DEFAULTS, canRetrieve: true }

export function begin(task = 'Fix the tax rate.'): Transcript {
  const transcript = new Transcript('/project')
  transcript.setEnvelope({ model: 'script', tokens: 7000, ownTokens: 600 })
  transcript.addUser({ text: task })
  return transcript
}

/** One reply with its calls and their results. Returns what the model will see of the last. */
export async function step(transcript: Transcript, calls, { text = '', reasoning = '', usage = undefined, options = {} } = {}): Promise<string> {
  const list = [calls].flat()
  transcript.beginStep()
  transcript.addReply({ text, reasoning, usage, calls: list.map(({ tool, args }, index) => ({ id: `c${index}`, name: tool, rawArgs: JSON.stringify(args) })) })
  const results = list.map(({ result }, index) => transcript.addResult(`c${index}`, { text: result }, result.startsWith('Error: ')))
  for (const result of results) transcript.show(result, await shrinkResult(transcript, result, { ...OPTIONS, ...options }) ?? result.text)
  return results.at(-1)?.shown ?? ''
}

export function commit(transcript: Transcript, { span, text }: Pick<Plan, 'span' | 'text'>): string {
  transcript.addCheckpoint(text, span[0]!, span.at(-1)!)
  for (const { result, view } of restoreRepeats(transcript, OPTIONS)) transcript.show(result, view)
  return text
}

/** Compiles all that is in view into one checkpoint. */
export function compactAll(transcript: Transcript, settings = {}): string {
  const span = transcript.view.slice()
  return commit(transcript, { span, text: compileSpan(transcript, span, { ...DEFAULTS, ...settings }) })
}
