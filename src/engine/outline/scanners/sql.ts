// Outlines SQL statement by statement, in any dialect: definitions stay, and routine bodies, queries and rows go.

import { type Draft, SAMPLE_CHARS, type Span } from '../draft.ts'

interface Token extends Span {
  /** In upper case for a word; `'` for a string, `$` for a dollar-quoted one and `;` for whatever ends a statement. */
  readonly kind: string
}

const TOKEN = /--.*|^#\s.*|\/\*[^]*?(?:\*\/|(?![^]))|^\\.*|^delimiter +\S+|^(?:go|\/)[ \t]*$|\$(?:[a-z_]\w*)?\$|"[^"\n]*"|`[^`\n]*`|\[[^[\]\n]*\]|[@\p{L}_][\p{L}\p{N}_]*|\S/gimu
const ROUTINES = new Set(['FUNCTION', 'PROCEDURE', 'PROC', 'TRIGGER', 'EVENT'])
const OBJECTS = new Set([...ROUTINES, 'TABLE', 'VIEW', 'TYPE', 'DOMAIN', 'INDEX', 'SEQUENCE', 'SCHEMA', 'PACKAGE'])
const QUERIES = new Set(['INSERT', 'REPLACE', 'UPDATE', 'DELETE', 'MERGE', 'SELECT', 'WITH', 'COPY', 'DO'])
/** After `END`, these close a construct whose start is not counted. */
const UNCOUNTED_ENDS = new Set(['IF', 'LOOP', 'WHILE', 'REPEAT', 'FOR'])
const TRANSACTION = /^TRAN(?:SACTION)?$/

export function scanSql(draft: Draft, maxDepth: number): void {
  const tokens = tokenize(draft)
  let previousQuery: { target: string, hiddenFrom: number } | undefined
  for (let start = 0; start < tokens.length;) {
    const object = createdObject(tokens, start)
    const end = statementEnd(tokens, start, ROUTINES.has(object))
    const statement = tokens.slice(start, end)
    start = end + 1
    if (statement.length === 0) continue
    if (object) outlineDefinition(draft, statement, object, maxDepth)
    if (!QUERIES.has(statement[0]!.kind)) {
      previousQuery = undefined
      continue
    }
    const lead = leadOf(statement)
    const target = draft.text.slice(statement[0]!.start, lead.end)
    const last = statement.at(-1)!
    if (previousQuery?.target === target) draft.hide(previousQuery.hiddenFrom, last.end)
    else {
      if (last.end - statement[0]!.start > SAMPLE_CHARS) draft.hide(lead.end, last.end)
      previousQuery = { target, hiddenFrom: tokens[start]?.start ?? last.end }
    }
  }
}

/** The last token of a query's opening words, such as `INSERT INTO app.users`. */
function leadOf(statement: Token[]): Token {
  let index = ['INTO', 'FROM'].includes(statement[1]?.kind ?? '') ? 2 : ['UPDATE', 'COPY'].includes(statement[0]!.kind) ? 1 : 0
  while (statement[index + 1]?.kind === '.') index += 2
  return statement[index] ?? statement.at(-1)!
}

function outlineDefinition(draft: Draft, statement: Token[], object: string, maxDepth: number): void {
  const kinds = statement.map(token => token.kind)
  let name = kinds.indexOf(object) + 1
  while (['IF', 'NOT', 'EXISTS'].includes(kinds[name]!) || kinds[name + 1] === '.' || kinds[name] === '.') name++
  const nameToken = statement[name]
  if (nameToken && object !== 'INDEX') draft.names.add(draft.text.slice(nameToken.start, nameToken.end))
  draft.landmarks.push(statement[0]!.start)

  const last = statement.at(-1)!
  const outside = outsideParentheses(statement)
  const as = outside.findIndex(token => token.kind === 'AS' || token.kind === 'IS')
  if (ROUTINES.has(object)) {
    const quoted = outside.find((token, index) => token.kind === '$' || (token.kind === '\'' && index === as + 1 && token.end - token.start > SAMPLE_CHARS))
    const begin = outside.find(token => token.kind === 'BEGIN')
    if (quoted) {
      const quote = quoted.kind === '$' ? draft.text.indexOf('$', quoted.start + 1) + 1 - quoted.start : 1
      if (draft.text.endsWith(draft.text.slice(quoted.start, quoted.start + quote), quoted.end)) draft.hide(quoted.start + quote, quoted.end - quote)
    } else if (begin) {
      const end = statement.findLast(token => token.kind === 'END')
      if (end) draft.hide(begin.end, end.start)
    } else if (as >= 0 && outside[as]!.kind === 'AS' && outside[as + 1]?.kind !== '\'') draft.hide(outside[as]!.end, last.end)
  } else if (as >= 0 && (object === 'VIEW' || (object === 'TABLE' && outside[as + 1]?.kind !== '('))) {
    // A view's select list names its columns.
    const from = outside.find((token, index) => index > as && token.kind === 'FROM')
    if (from && last.end - from.end > SAMPLE_CHARS) draft.hide(from.end, last.end)
  } else if (maxDepth < 2 && (object === 'TABLE' || object === 'TYPE')) {
    const open = outside.findIndex(token => token.kind === '(')
    if (outside[open + 1]?.kind === ')') draft.hide(outside[open]!.end, outside[open + 1]!.start)
  }
}

/** With the outermost parentheses themselves. */
function outsideParentheses(statement: Token[]): Token[] {
  let depth = 0
  return statement.filter(({ kind }) => kind === '(' ? depth++ === 0 : kind === ')' ? --depth === 0 : depth === 0)
}

function createdObject(tokens: Token[], start: number): string {
  if (tokens[start]!.kind !== 'CREATE' && !(tokens[start]!.kind === 'ALTER' && tokens[start + 1]?.kind.startsWith('PROC'))) return ''
  return tokens.slice(start, start + 16).find(token => OBJECTS.has(token.kind) || token.kind === ';')?.kind.replace(';', '') ?? ''
}

/** The index of the token that ends the statement. In a routine, a `;` between `BEGIN` and `END` does not. */
function statementEnd(tokens: Token[], start: number, isRoutine: boolean): number {
  let depth = 0
  let firstSemicolon = -1
  for (let index = start; index < tokens.length; index++) {
    const { kind } = tokens[index]!
    const next = tokens[index + 1]?.kind ?? ''
    if (kind === ';' && depth <= 0) return index
    if (!isRoutine) continue
    if (kind === ';' && firstSemicolon < 0) firstSemicolon = index
    if (kind === 'CREATE' && firstSemicolon >= 0 && ROUTINES.has(createdObject(tokens, index))) break
    if (kind === 'CASE' || (kind === 'BEGIN' && !TRANSACTION.test(next))) depth++
    else if (kind === 'END') {
      if (!UNCOUNTED_ENDS.has(next)) depth--
      if (next === 'CASE') index++
    }
  }
  return depth > 0 && firstSemicolon >= 0 ? firstSemicolon : tokens.length
}

/** Comments go to the draft, and the rows after a `COPY … FROM stdin` are hidden. */
function tokenize(draft: Draft): Token[] {
  const { text } = draft
  const backslashEscapes = /(?:TABLE|INTO|EXISTS) `|\bENGINE ?=/i.test(text)
  const tokens: Token[] = []
  const pattern = new RegExp(TOKEN)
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
    else if (text.startsWith(delimiter, start)) [kind, end] = [';', start + delimiter.length]
    else if (kind[0] === '\\' || ((kind.trim() === 'GO' || kind.trim() === '/') && draft.opensLine(start) && draft.lineEnd(start) === end)) kind = ';'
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
