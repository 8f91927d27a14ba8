// Shortens comments and docstrings to their first paragraph, in any language.

import type { Draft, Span } from './draft.ts'

/** Hiding less than this does not pay for a marker. */
const LEAST_HIDDEN_CHARS = 40
/** A first paragraph longer than this ends at a sentence. */
const PARAGRAPH_CHARS = 240
/** The same for a comment that is no documentation. */
const REMARK_CHARS = 60

const WORD = /[\p{L}\p{N}]/u
const OPENER = /^[a-z]{0,2}(?:"""|''')|^=begin|^\W*<summary>/i
const SECTION = /^[\s*/#!-]*(?:[@\\](?!ref|link)[a-z]{2}|:[a-z]+[ :]|<(?:p|pre|\/summary|param|returns|remarks)\b|```|>>>|[A-Z][a-z]+:\s*$)/
const LINE_COMMENT = /^(?:\/\/|--|#(?!!))/
const CLOSER = /(?:\*\/|"""|''')$/
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?](?=\s|$)|[。！？]/g
const LICENCE = /\bcopyright\b|\blicen[sc]ed under\b|SPDX-License|free software|all rights reserved/i

export function shortenComments(draft: Draft, docComment = /^/): void {
  let leading = true
  let previousEnd = 0
  for (const comment of joinLineComments(draft)) {
    leading &&= draft.skipSpace(previousEnd) >= comment.start
    previousEnd = comment.end
    const text = draft.text.slice(comment.start, comment.end)
    const isUnclosed = text.startsWith('/*') && !text.endsWith('*/')
    if (isUnclosed || text.length < 2 * LEAST_HIDDEN_CHARS) continue
    if (leading && !text.startsWith('#!') && LICENCE.test(text.slice(0, 2 * PARAGRAPH_CHARS))) draft.hide(comment.start, comment.end)
    else keepFirstParagraph(draft, comment, docComment.test(text) ? PARAGRAPH_CHARS : REMARK_CHARS)
  }
}

export function keepFirstParagraph(draft: Draft, { start, end }: Span, limit = PARAGRAPH_CHARS): void {
  const text = draft.text.slice(start, end)
  const kept = firstParagraphEnd(text, limit)
  const closer = CLOSER.exec(text.slice(-3))?.[0].length ?? 0
  if (text.length - closer - kept >= LEAST_HIDDEN_CHARS) draft.hide(start + kept, end - closer)
}

function firstParagraphEnd(text: string, limit: number): number {
  let [start, end, position] = [-1, 0, 0]
  for (const line of text.split('\n')) {
    const hasWords = WORD.test(start < 0 ? line.replace(OPENER, '') : line)
    if (start >= 0 && (!hasWords || SECTION.test(line))) break
    if (hasWords && start < 0) start = position
    end = position + line.trimEnd().length
    position += line.length + 1
  }
  if (start < 0 || end - start <= limit) return end

  let lastSentenceEnd = 0
  for (const { index } of text.slice(start, end).matchAll(SENTENCE_END)) {
    if (index >= limit && (lastSentenceEnd > 0 || index > 2 * limit)) break
    lastSentenceEnd = index + 1
  }
  if (lastSentenceEnd > 0) return start + lastSentenceEnd
  const lineEnd = text.indexOf('\n', start + limit)
  return lineEnd < 0 ? end : Math.min(end, lineEnd)
}

/** Line comments that stand on consecutive lines of their own read as one comment. */
function joinLineComments(draft: Draft): Span[] {
  const joined: Span[] = []
  let open = false
  for (const { start, end } of draft.comments) {
    const last = joined.at(-1)
    const joinable = LINE_COMMENT.test(draft.text.slice(start, start + 2)) && draft.opensLine(start)
    const continues = last && open && joinable && draft.skipSpace(last.end) === start && draft.lineEnd(last.end) + 1 === draft.lineStart(start)
    if (continues) joined.pop()
    joined.push({ start: continues ? last.start : start, end: draft.skipSpaceBack(end) })
    open = joinable
  }
  return joined
}
