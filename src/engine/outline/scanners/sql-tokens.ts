// Splits SQL of any dialect into tokens.

import type { Draft, Span } from '../draft.ts'

export interface Token extends Span {
  /** In upper case for a word; `'` for a string and `$` for a dollar-quoted one. A client's own command counts as a `;`. */
  readonly kind: string
}

/** The kind of `GO`, of `/` and of a delimiter that the script has set. */
export const BATCH_END = ';;'

const TOKEN = [
  /--.*|^#\s.*|\/\*[^]*?(?:\*\/|(?![^]))/u,
  /^\\.*|^delimiter +\S+|^(?:go|\/)[ \t]*$/u,
  /\$(?:[a-z_]\w*)?\$|"[^"\n]*"|`[^`\n]*`|\[[^[\]\n]*\]/u,
  /[@\p{L}_][\p{L}\p{N}_]*|\S/u,
].map(part => part.source).join('|')

/** Comments go to the draft, and the rows after a `COPY … FROM stdin` are hidden. */
export function tokenize(draft: Draft): Token[] {
  const { text } = draft
  const backslashEscapes = /(?:TABLE|INTO|EXISTS) `|\bENGINE ?=/i.test(text)
  const tokens: Token[] = []
  const pattern = new RegExp(TOKEN, 'gimu')
  const after = (closer: string, from: number): number => {
    const index = text.indexOf(closer, from)
    return index < 0 ? text.length : index + closer.length
  }
  let delimiter = ';'
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const start = match.index
    let end = pattern.lastIndex
    let kind = match[0].toUpperCase()
    if (/^(?:--|#\s|\/\*)/.test(kind)) {
      draft.comments.push({ start, end })
      continue
    }
    if (kind.startsWith('DELIMITER ')) [kind, delimiter] = [';', match[0].split(' ').at(-1)!]
    else if (delimiter !== ';' && text.startsWith(delimiter, start)) [kind, end] = [BATCH_END, start + delimiter.length]
    else if (/^(?:GO|\/)\s*$/.test(kind) && draft.opensLine(start) && draft.lineEnd(start) === end) kind = BATCH_END
    else if (kind[0] === '\\') kind = ';'
    else if (kind[0] === '$' && kind.length > 1) [kind, end] = ['$', after(match[0], end)]
    else if (kind === '\'') end = stringEnd(text, start, backslashEscapes || (tokens.at(-1)?.kind === 'E' && tokens.at(-1)!.end === start))
    const startsRows = kind === ';' && tokens.at(-1)?.kind === 'STDIN'
    tokens.push({ kind, start, end })
    pattern.lastIndex = startsRows ? after('\n\\.', end) : end
    if (startsRows) draft.hide(draft.skipSpace(end), draft.skipSpaceBack(pattern.lastIndex))
  }
  return tokens
}

function stringEnd(text: string, start: number, backslashEscapes: boolean): number {
  for (let index = start + 1; index < text.length; index++) {
    if (text[index] === '\\' && backslashEscapes) index++
    else if (text[index] === '\'' && text[++index] !== '\'') return index
  }
  return start + 1
}
