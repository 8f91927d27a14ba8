// Splits a shell command line into pipelines of commands. It expands nothing and never fails.

export interface Command {
  /** The words with their quotes removed, without redirections. */
  readonly words: readonly string[]
  /** The file that standard output goes to. */
  readonly outputFile?: string | undefined
}

export type Pipeline = readonly Command[]

const BLANK = ' \t\r'
const ENDS_WORD = `${BLANK}\n;&|()<>`
/** A backslash before any other character is kept, as in a Windows path. */
const ESCAPABLE = `${ENDS_WORD}"'\\$\`*?[]{}#!`
const REDIRECTION = /(\d?|&)(<<<|<<-?|>>|>\||>&|<&|[<>])/y

/** The index after the `)` that closes the `(` at `open`. */
function afterParentheses(line: string, open: number): number {
  let depth = 0
  for (let at = open; at < line.length; at++) {
    if (line[at] === '(') depth++
    else if (line[at] === ')' && --depth === 0) return at + 1
  }
  return line.length
}

function readWord(line: string, start: number): { word: string; end: number } {
  let word = '', quote = '', at = start
  while (at < line.length && (quote || !ENDS_WORD.includes(line[at]!))) {
    const char = line[at]!, next = line[at + 1] ?? ''
    if (char === quote) quote = ''
    else if (quote === "'") word += char
    else if (char === '\\' && next && (quote ? '"\\$`\n' : ESCAPABLE).includes(next)) word += line[++at] === '\n' ? '' : next
    else if (char === '$' && next === '(') {
      const end = afterParentheses(line, at + 1)
      word += line.slice(at, end)
      at = end - 1
    } else if (!quote && '"\'`'.includes(char)) quote = char
    else word += char
    at++
  }
  return { word, end: at }
}

function endOfLine(line: string, from: number): number {
  const end = line.indexOf('\n', from)
  return end < 0 ? line.length : end
}

/** The index after the line that closes a here-document. */
function afterHereDocument(line: string, start: number, delimiter: string): number {
  for (let at = start; at < line.length;) {
    const end = endOfLine(line, at)
    if (line.slice(at, end).trim() === delimiter) return end + 1
    at = end + 1
  }
  return line.length
}

export function parseCommandLine(line: string): Pipeline[] {
  const pipelines: Pipeline[] = [], hereDocuments: string[] = []
  let pipeline: Command[] = [], words: string[] = [], outputFile: string | undefined, at = 0

  function endCommand(): void {
    if (words.length) pipeline.push({ words, outputFile })
    words = []
    outputFile = undefined
  }
  function endPipeline(): void {
    endCommand()
    if (pipeline.length) pipelines.push(pipeline)
    pipeline = []
  }
  function takeWord(): string {
    while (at < line.length && BLANK.includes(line[at]!)) at++
    const { word, end } = readWord(line, at)
    at = end
    return word
  }

  while (at < line.length) {
    const char = line[at]!
    REDIRECTION.lastIndex = at
    const [redirection, stream, operator] = REDIRECTION.exec(line) ?? []
    if (redirection) {
      at += redirection.length
      const target = takeWord()
      if (operator === '<<' || operator === '<<-') hereDocuments.push(target)
      else if (operator === '<') words.push(target)
      else if (operator!.startsWith('>') && operator !== '>&' && stream !== '2') outputFile = target
    } else if (BLANK.includes(char)) at++
    else if (line.startsWith('\\\n', at)) at += 2
    else if (char === '#') at = endOfLine(line, at)
    else if (char === '|' && line[at + 1] !== '|') {
      endCommand()
      at += line[at + 1] === '&' ? 2 : 1
    } else if (char === '\n') {
      if (words.length) endPipeline()
      at++
      for (const delimiter of hereDocuments.splice(0)) at = afterHereDocument(line, at, delimiter)
    } else if (ENDS_WORD.includes(char)) {
      endPipeline()
      at += char === '|' ? 2 : 1
    } else words.push(takeWord())
  }
  endPipeline()
  return pipelines
}
