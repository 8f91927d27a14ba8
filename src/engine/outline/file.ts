// Outlines one text.

import { InputError, textWithin, wholeNumber } from '../input.ts'
import { shortenComments } from './comments.ts'
import { Draft } from './draft.ts'
import { chooseLanguage } from './languages/index.ts'
import { parse } from './parser.ts'
import { render } from './render.ts'
import { walk } from './walker.ts'

/** A syntax tree can take 300 bytes per character, and wasm memory is never given back. */
export const MAX_OUTLINE_CHARS = 2_000_000
const DEFAULT_MAX_DEPTH = 3
const BINARY_PROBE_CHARS = 8000
/** Real source has the odd control character in a string. */
const BINARY_CONTROL_SHARE = 0.005

export interface OutlineOptions {
  /** A name or an extension, in any letter case. It comes before `filePath`; with neither, the language is guessed. */
  readonly language?: string | undefined
  /** Only its extension is used. */
  readonly filePath?: string | undefined
  /** 1 shows top-level declarations, 2 their members, and so on. */
  readonly maxDepth?: number | undefined
}

export interface Outline {
  readonly skeleton: string
  readonly language: string
}

export const checkedDepth = (maxDepth: unknown): number => wholeNumber('maxDepth', maxDepth ?? DEFAULT_MAX_DEPTH, 1)

/** Every line keeps its number. A lone CR ends a line only in text that has no LF. */
function normalized(code: string): string {
  const text = code.replace(/^\uFEFF/, '')
  return text.includes('\n') ? text.replaceAll('\r\n', '\n') : text.replaceAll('\r', '\n')
}

/** Code may be pasted with its Markdown fence. The fence's line stays, empty, and its tag names the language. */
function unfenced(text: string): { text: string, tag: string } {
  const fence = /^(\s*)```([\w+#]*)(\n[^]*)\n```\s*$/.exec(text)
  return fence ? { text: fence[1]! + fence[3]!, tag: fence[2]! } : { text, tag: '' }
}

function isBinary(text: string): boolean {
  const probe = text.slice(0, BINARY_PROBE_CHARS)
  return (probe.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0) > probe.length * BINARY_CONTROL_SHARE
}

export async function outlineWithNames(code: string, options: OutlineOptions): Promise<Outline & { names: string[] }> {
  const { text, tag } = unfenced(normalized(textWithin('code', code, MAX_OUTLINE_CHARS)))
  const maxDepth = checkedDepth(options.maxDepth)
  if (isBinary(text)) throw new InputError('the text is binary or UTF-16; only source code in UTF-8 can be outlined')
  const name = textWithin('language', options.language ?? '', 100).trim() || tag
  const language = chooseLanguage(text, name, textWithin('filePath', options.filePath ?? '', 32_768))

  const preamble = language.preamble?.(text) ?? ''
  const draft = new Draft(preamble + text)
  if (typeof language.reader === 'function') language.reader(draft, maxDepth)
  else {
    const tree = await parse(draft.text, language.reader)
    try {
      walk(tree.rootNode, language.reader, draft, maxDepth)
    } finally {
      tree.delete()
    }
  }
  shortenComments(draft, language.docComment)
  return { skeleton: render(draft, preamble.length), language: language.name, names: [...new Set([...draft.names, ...draft.variables])] }
}
