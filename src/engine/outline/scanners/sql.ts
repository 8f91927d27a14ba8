// Outlines SQL statement by statement, in any dialect: definitions stay, and routine bodies, queries and rows go.

import { type Draft, SAMPLE_CHARS } from '../draft.ts'
import { BATCH_END, type Token, tokenize } from './sql-tokens.ts'

const ROUTINES = new Set(['FUNCTION', 'PROCEDURE', 'PROC', 'TRIGGER', 'EVENT'])
const OBJECTS = new Set([...ROUTINES, 'TABLE', 'VIEW', 'TYPE', 'DOMAIN', 'INDEX', 'SEQUENCE', 'SCHEMA', 'PACKAGE'])
/** Tokens between `CREATE` and the kind of object, as in MySQL's `OR REPLACE DEFINER=a@b SQL SECURITY INVOKER VIEW`. */
const MAX_MODIFIERS = 16
const QUERIES = new Set(['INSERT', 'REPLACE', 'UPDATE', 'DELETE', 'MERGE', 'SELECT', 'WITH', 'COPY', 'DO'])
/** After `END`, these close a construct whose start is not counted. */
const UNCOUNTED_ENDS = new Set(['IF', 'LOOP', 'WHILE', 'REPEAT', 'FOR'])
/** An `AS` after one of these starts no body. */
const RENAMED = /^(?:@.*|EXEC|EXECUTE|NEW|OLD|TABLE|ROW)$/
const TRANSACTION = /^TRAN(?:SACTION)?$/

export function scanSql(draft: Draft, maxDepth: number): void {
  const tokens = tokenize(draft)
  let previousQuery: { target: string, hiddenFrom: number } | undefined
  for (let start = 0; start < tokens.length;) {
    const object = createdObject(tokens, start)
    const end = ROUTINES.has(object) ? routineEnd(tokens, start) : statementEnd(tokens, start)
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
  let nameIndex = kinds.indexOf(object) + 1
  while (['IF', 'NOT', 'EXISTS', '.'].includes(kinds[nameIndex]!) || kinds[nameIndex + 1] === '.') nameIndex++
  const name = statement[nameIndex]
  if (name && object !== 'INDEX') draft.names.add(draft.text.slice(name.start, name.end))
  if (draft.lineOf(statement[0]!.start) < draft.lineOf(statement.at(-1)!.end)) draft.landmarks.push(statement[0]!.start)

  const outside = outsideParentheses(statement)
  if (ROUTINES.has(object)) return hideRoutineBody(draft, outside)
  // A query's select list stays, because it names the columns.
  const from = outside.find(token => token.kind === 'FROM')
  const end = statement.at(-1)!.end
  if (from && end - from.end > SAMPLE_CHARS) draft.hide(from.end, end)
  const open = outside.findIndex(token => token.kind === '(')
  const listsFields = (object === 'TABLE' || object === 'TYPE') && outside[open + 1]?.kind === ')'
  if (listsFields && maxDepth < 2) draft.hide(outside[open]!.end, outside[open + 1]!.start)
}

function hideRoutineBody(draft: Draft, tokens: Token[]): void {
  const opener = tokens.findIndex(({ kind }, index) =>
    kind === 'BEGIN' || ((kind === 'AS' || kind === 'IS') && !RENAMED.test(tokens[index - 1]!.kind)))
  if (opener < 0) return
  const next = tokens[opener + 1]
  if (next?.kind === '$' || next?.kind === '\'') {
    // A short plain string names a library or is a one-line query.
    if (next.kind === '\'' && next.end - next.start <= SAMPLE_CHARS) return
    const quote = next.kind === '$' ? draft.text.slice(next.start, draft.text.indexOf('$', next.start + 1) + 1) : '\''
    if (draft.text.endsWith(quote, next.end)) draft.hide(next.start + quote.length, next.end - quote.length)
    return
  }
  const start = next?.kind === 'BEGIN' ? next : tokens[opener]!
  const end = start.kind === 'BEGIN' ? tokens.findLast(token => token.kind === 'END')?.start : tokens.at(-1)!.end
  if (end !== undefined) draft.hide(start.end, end)
}

/** With the outermost parentheses themselves. */
function outsideParentheses(statement: Token[]): Token[] {
  let depth = 0
  return statement.filter(({ kind }) => kind === '(' ? depth++ === 0 : kind === ')' ? --depth === 0 : depth === 0)
}

/** The kind of object that the statement at `start` defines, or `''`. */
function createdObject(tokens: Token[], start: number): string {
  if (tokens[start]!.kind !== 'CREATE' && !(tokens[start]!.kind === 'ALTER' && tokens[start + 1]?.kind.startsWith('PROC'))) return ''
  const kind = tokens.slice(start, start + MAX_MODIFIERS).find(token => OBJECTS.has(token.kind) || token.kind.startsWith(';'))?.kind ?? ''
  return OBJECTS.has(kind) ? kind : ''
}

/** The index of the token that ends the statement. */
function statementEnd(tokens: Token[], start: number): number {
  let index = start
  while (index < tokens.length && !tokens[index]!.kind.startsWith(';')) index++
  return index
}

/** A routine runs to the end of its batch. In a script with no batches it runs to the first `;` outside `BEGIN … END`. */
function routineEnd(tokens: Token[], start: number): number {
  let depth = 0
  let end: number | undefined
  let index = start + 1
  for (; index < tokens.length && !ROUTINES.has(createdObject(tokens, index)); index++) {
    const { kind } = tokens[index]!
    const next = tokens[index + 1]?.kind ?? ''
    if (kind === BATCH_END) return index
    if (kind === ';' && depth <= 0) end ??= index
    else if (kind === 'CASE' || (kind === 'BEGIN' && !TRANSACTION.test(next))) depth++
    else if (kind === 'END') {
      if (!UNCOUNTED_ENDS.has(next)) depth--
      if (next === 'CASE') index++
    }
  }
  return end ?? (depth === 0 && index >= tokens.length ? tokens.length : statementEnd(tokens, start))
}
