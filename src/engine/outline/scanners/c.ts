// Outlines C and C++ by what stands before each `{`. A grammar misreads code that is full of unexpanded macros; this does not.

import { type Draft, SAMPLE_CHARS, SHORT_DATA_CHARS } from '../draft.ts'
import { Head, isWord } from './c-head.ts'
import { type Token, tokenize } from './c-tokens.ts'

const ACCESS_LABEL = /^(?:public|protected|private|signals|slots|Q_SIGNALS|Q_SLOTS)$/

export function scanC(draft: Draft, maxDepth: number): void {
  const { tokens, balanced } = tokenize(draft)
  /** The indexes of the `}` of the types that we are inside. */
  const typeEnds: number[] = []
  let head = new Head()

  function addName(name: Token | undefined): void {
    if (name && typeEnds.length === 0 && isWord(name)) draft.names.add(name.text)
  }

  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index]!
    if (token.text === ';' || token.text === '}' || (token.text === ':' && ACCESS_LABEL.test(tokens[index - 1]?.text ?? ''))) {
      if (token.text === ';' && (head.hasParameters || head.isTypedef)) addName(head.isTypedef ? tokens[index - 1] : head.name)
      while (index >= (typeEnds.at(-1) ?? Infinity)) typeEnds.pop()
      head = new Head()
      continue
    }
    if (token.text !== '{') {
      if (token.text.endsWith('"')) draft.shortenString(token)
      head.add(token, tokens[index + 1])
      continue
    }

    const end = token.closer ?? tokens.length
    const closer = tokens[end]
    const opening = head.opening(!closer || draft.lineEnd(token.start) < closer.start)
    if (opening === 'members' || opening === 'body') addName(head.name ?? (head.isTypedef ? tokens[end + 1] : undefined))
    if (opening === 'members') draft.landmarks.push((head.name ?? token).start)

    const showsMembers = opening === 'members' && typeEnds.length + 1 < maxDepth
    if (showsMembers && closer) typeEnds.push(end)
    const isEntered = showsMembers || opening === 'namespace'
    if (!closer || isEntered || (!balanced && overruns(draft, tokens, head.first ?? token, index, end))) {
      head = new Head()
      continue
    }
    if (opening === 'data') shortenData(draft, tokens, index, end)
    else draft.hide(token.end, closer.start)
    if (opening === 'data' || head.inBrackets) head.add(closer, tokens[end + 1])
    else head = new Head()
    index = end
  }
}

/** A `{` whose `}` is missing pairs with a later one. The declarations that it swallows show by their indentation. */
function overruns(draft: Draft, tokens: Token[], first: Token, start: number, end: number): boolean {
  const indent = draft.indentAt(first.start)
  for (let index = start + 1; index < end; index++) {
    const token = tokens[index]!
    const isLabel = tokens[index + 1]!.text === ':' || token.text === 'case'
    if (isWord(token) && !isLabel && draft.opensLine(token.start) && draft.indentAt(token.start) <= indent) return true
  }
  return false
}

function shortenData(draft: Draft, tokens: Token[], start: number, end: number): void {
  const [opener, closer] = [tokens[start]!, tokens[end]!]
  if (closer.end - opener.start <= SHORT_DATA_CHARS) return
  let sampleEnd = opener.end
  for (let index = start + 1; index < end && tokens[index]!.end <= opener.start + SAMPLE_CHARS; index = (tokens[index]!.closer ?? index) + 1) {
    if (tokens[index]!.text === ',') sampleEnd = tokens[index]!.end
  }
  draft.hide(sampleEnd, closer.start)
}
