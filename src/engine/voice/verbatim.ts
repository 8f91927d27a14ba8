// Finds the text that no stage may touch: code, and anything in quotes.

const SPANS = [
  // A fence runs to its closing line, or to the end if it has none.
  /^ {0,3}(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:\n {0,3}\k<fence>[`~]* *$|(?![^]))/,
  /^(?:\t| {1,3}\t| {4})[ \t]*\S.*/,
  // A shallow indent marks code too, but not on a list item, nor as stray space before the first words.
  /^(?<=\n) {2,3}(?![-*+] |\d+[.)] )\S.*/,
  /^ {2,3}(?=.*[=(){};:])(?![-*+] |\d+[.)] )\S.*/,
  /^(?:[$>] .*|\S.{0,200}(?:[{}]|\);)$)/,
  /(?<ticks>`{1,8})[^]{1,2000}?\k<ticks>|`.*/,
  // An unclosed quote runs to the end of its line. After a digit, the mark means inches.
  /(?<!\d)["“„](?:[^"“”]{0,2000}["”]|[^"”\n]*["”]?)/,
  /(?<![a-z\d])['‘](?=\S)(?:[^'‘’\n]|(?<=[a-z])['’](?=[a-z])){1,500}['’](?![a-z\d])/,
  /「[^「」]{0,2000}」|『[^『』]{0,2000}』|《[^《》]{0,2000}》|«[^«»]{0,2000}»/,
  /\bquote\b(?:(?!\bquote\b).){1,300}?\b(?:unquote|(?:end|close) quote)\b/,
]

let pattern: RegExp | undefined

export interface Piece {
  text: string
  verbatim: boolean
}

/** Cuts text into pieces that, joined, give it back. */
export function splitVerbatim(text: string): Piece[] {
  pattern ??= new RegExp(SPANS.map(span => span.source).join('|'), 'gim')
  const pieces: Piece[] = []
  let end = 0
  for (const match of text.matchAll(pattern)) {
    if (match.index > end) pieces.push({ text: text.slice(end, match.index), verbatim: false })
    pieces.push({ text: match[0], verbatim: true })
    end = match.index + match[0].length
  }
  if (end < text.length) pieces.push({ text: text.slice(end), verbatim: false })
  return pieces
}
