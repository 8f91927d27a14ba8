// Steps for the scripted model. A call's id is the name by which a test asks for its result.
import { textOf } from '../rig/requests.ts'
import { locatorIn } from './host.ts'

export const call = (id, tool, args = {}) => ({ id, tool, args })

export const bash = (id, command, more = {}) => call(id, 'bash', { command, description: 'Run it', ...more })

export const read = (id, file_path, range = {}) => call(id, 'read', { file_path, ...range })

export const program = (id, code) => call(id, 'run_code', { code, description: 'Run it' })

export const subagent = (id, tool = 'subagent') => call(id, tool, { description: 'Help', prompt: 'Do your part.', run_in_background: false })

/** Retrieves by the locator in the result of the call `of`. The step is made when the model gets there. */
export const retrieve = (host, id, of, args = {}) => () => call(id, 'compressor_retrieve', { locator: locatorIn(host.seen(of)), ...args })

/** Recalls the message of the first search hit by `author`, a tool's name or `assistant`, in the latest list of hits. */
export function recallHit(id, author) {
  const type = author === 'assistant' ? 'seq' : 'result'
  return call(id, 'recall', { type, id: `{{match:\\(${type} (\\d+), ${author}}}` })
}

/** Steps that each add about `chars` characters of the model's own words, which only a checkpoint can take away. */
export const chatter = (label, count, chars = 12_000) => Array.from({ length: count }, (_, index) => ({
  text: `Note ${label}-${index}. ${'The survey of the estate goes on. '.repeat(chars / 34)}`,
  ...call(`${label}-${index}`, 'glob', { pattern: `${label}-${index}.none` }),
}))

const PAGE_FOOTER = /\n\[… (Lines|Part of line) [^\n]*?(?:Next: (\w+) (\{.*\})|End) …\]$/

/** Takes the step `first`, then makes the call that each page offers until there is none. `pages` fills as the model goes. */
export function pagedToTheEnd(host, first) {
  const pages = []
  let whole = ''
  const turnPage = body => {
    const text = textOf(body.messages.findLast(message => message.role === 'tool')), footer = PAGE_FOOTER.exec(text)
    pages.push(text)
    whole += text.slice(0, footer?.index)
    if (!footer?.[2]) return { text: 'That was the last page.', tool: 'glob', args: { pattern: 'none' } }
    if (footer[1] === 'Lines') whole += '\n'
    host.mock.steps.unshift(turnPage)
    return { tool: footer[2], args: JSON.parse(footer[3]) }
  }
  return { steps: [first, turnPage], pages, whole: () => whole }
}
