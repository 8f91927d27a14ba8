// The whole text of a message, as recall pages it and search counts its lines.
import { OWN_TOOLS, uses } from '../calls.ts'
import { marker } from '../results/markers.ts'
import { archiveNotice } from '../results/notice.ts'
import type { Call, Entry } from '../transcript.ts'

/** Opens an original that is kept outside the log, by the start of its hash. Undefined if it is gone or damaged. */
export type OpenOriginal = (prefix: string) => Promise<string | undefined>

/** Sections are joined by a line end. `own` marks what our tools were given or gave, which search skips. */
export interface Section {
  readonly text: string
  readonly own?: boolean
}

/** The label of the notes that this plugin adds. */
export const PLUGIN_NAME = 'dsh-winnow'

function callSections(call: Call, label: string): Section[] {
  const own = OWN_TOOLS.has(call.name)
  const nested = call.nested.flatMap(inner => [...callSections(inner.call, 'nested call'), { text: inner.text, own: OWN_TOOLS.has(inner.call.name) }])
  return [{ text: `[${label} ${call.name}] ${call.rawArgs}`, own }, ...nested]
}

export async function sectionsOf(entry: Entry, open: OpenOriginal): Promise<Section[]> {
  if (entry.kind === 'reply') {
    const said = entry.reasoning ? ['[reasoning]', entry.reasoning, ...entry.text ? ['[text]', entry.text] : []] : entry.text ? [entry.text] : []
    return [...said.map(text => ({ text })), ...entry.calls.flatMap(call => callSections(call, 'call'))]
  }
  const attachments = entry.attachments.map(({ type }) => ({ text: `[${type}]` }))
  const own = entry.kind === 'result' ? uses(entry.call, OWN_TOOLS) : entry.kind === 'note' && entry.label === PLUGIN_NAME
  const archived = entry.kind === 'result' ? archiveNotice(entry) : undefined
  const lost = `${entry.text}\n${marker('The stored original is gone or damaged, so this is the shortened view. Run the call again for the rest')}`
  return [{ text: archived ? await open(archived.prefix) ?? lost : entry.text, own }, ...attachments]
}

export const pointerTo = (entry: Entry): string => `${entry.kind === 'result' ? 'result' : 'seq'} ${entry.seq}`

export function authorOf(entry: Entry): string {
  if (entry.kind === 'result') return entry.call.name
  if (entry.kind === 'note') return entry.label
  return entry.kind === 'reply' ? 'assistant' : 'user'
}
