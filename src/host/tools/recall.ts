import { RECALL_TOOL, SEARCH_TOOL } from '../../engine/calls.ts'
import { InputError, oneOf } from '../../engine/input.ts'
import { type Recalled, recall } from '../../engine/recall/recall.ts'
import { type Found, searchSession } from '../../engine/recall/search.ts'
import { RECALL_TYPES } from '../../engine/recall/selection.ts'
import type { RecallSettings } from '../../engine/settings.ts'
import type { Attachment, Transcript } from '../../engine/transcript.ts'
import type { Plugin } from '../plugin.ts'
import type { ToolExecution } from '../types.ts'
import { POSITION_FIELDS, type Tool, codedError, optionalNumber, positionOf } from './define.ts'

type Host = Plugin<RecallSettings>

async function inSession<T>(plugin: Host, { agent, name }: ToolExecution, work: (transcript: Transcript) => Promise<T>): Promise<T> {
  if (!agent) throw await codedError(`${name} works only inside an agent's session`, 'RECALL_AGENT_REQUIRED')
  try {
    return await work(plugin.log(agent.session).transcript)
  } catch (error) {
    throw error instanceof InputError ? await codedError(error.message, 'RECALL_INVALID_SELECTION') : error
  }
}

/** An image in the history of a model that takes none would make every later request fail. */
async function imagesFor(plugin: Host, { envelope }: Transcript, attachments: readonly Attachment[], signal: AbortSignal): Promise<Attachment[]> {
  const images = attachments.filter(({ type }) => type === 'image')
  if (!images.length) return []
  const llm = plugin.ctx.get('llm')
  const model = await plugin.attempt('asking about the model', () => llm?.resolveModelInfo(envelope.provider, envelope.model, signal))
  return model?.inputModalities?.includes('image') ? images : []
}

export const recallTool = (plugin: Host): Tool<Recalled & { images?: Attachment[] }> => ({
  name: RECALL_TOOL,
  description: 'Get the exact text behind a seq, result or checkpoint pointer. id: "12" or "3-7,15". offset and limit are lines.',
  parameters: { type: RECALL_TYPES, id: 'string', ...POSITION_FIELDS },
  required: ['type', 'id'],
  value: { text: 'string', recalled: 'integer', missing: 'integer', skipped: 'integer', truncated: 'boolean', tokens: 'integer' },
  execute: (args, exec) => inSession(plugin, exec, async transcript => {
    const type = oneOf('type', args.type, RECALL_TYPES), { maxRecallTokens } = plugin.settings()
    const { attachments, ...value } = await recall(transcript, type, args.id, positionOf(args), maxRecallTokens, plugin.openOriginal)
    const images = await imagesFor(plugin, transcript, attachments, exec.signal)
    return images.length ? { ...value, images } : value
  }),
  render: value => value.text,
  attachments: value => value.images,
})

export const searchTool = (plugin: Host): Tool<Found> => ({
  name: SEARCH_TOOL,
  description: "Search this session's history, hidden text included (not files or the web). Case-insensitive regex.",
  parameters: { pattern: 'string', offset: 'integer' },
  required: ['pattern'],
  value: { text: 'string', pattern: 'string', totalMatches: 'integer', omitted: 'integer', truncated: 'boolean', tokens: 'integer' },
  execute: (args, exec) => inSession(plugin, exec, transcript =>
    searchSession(transcript, args.pattern, optionalNumber(args, 'offset', 0) ?? 0, plugin.settings(), plugin.openOriginal)),
  render: value => value.text,
})
