// What a terminal would show of a stream: no escape sequences, and only the last drawing of a line.
import { ERROR_WORD } from './lexicon.ts'

// OSC (titles, links), CSI (colour, cursor), character set choices, then two-character escapes. None can span a line.
const ESCAPE = /\x1b(?:\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-~]|[()][0-~]|[0-~])?/
/** One pass for both, since each pass copies the text. */
const ESCAPE_OR_LINE_END_RETURN = new RegExp(`${ESCAPE.source}|\\r\\r?(?=\\n)`, 'g')

const MAX_OVERDRAWN_ERRORS = 5
const MAX_ERROR_CHARS = 300

/** A redraw replaces the line, as it nearly always erases it first. Only an error outlasts being drawn over. */
function lastDrawing(line: string): string {
  const drawings = line.split('\r')
  const last = drawings.findLast(drawing => drawing.trim() !== '') ?? ''
  if (!ERROR_WORD.test(line)) return last
  // A counter such as `2 failed` is one drawing, whatever its numbers.
  const wording = (drawing: string): string => drawing.replace(/[^\p{L}]+/gu, '')
  const isError = (drawing: string): boolean => drawing.length <= MAX_ERROR_CHARS && ERROR_WORD.test(drawing)
  const errors = new Map(drawings.filter(isError).map(drawing => [wording(drawing), drawing]))
  errors.delete(wording(last))
  return [...[...errors.values()].slice(0, MAX_OVERDRAWN_ERRORS), last].join(' ')
}

function applyBackspaces(line: string): string {
  const shown: string[] = []
  for (const character of line) {
    if (character === '\b') shown.pop()
    else shown.push(character)
  }
  return shown.join('')
}

/** Rewrites only the lines that hold `character`. */
function rewriteLinesWith(text: string, character: string, rewrite: (line: string) => string): string {
  let result = ''
  let done = 0
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, done)) {
    const start = text.lastIndexOf('\n', at) + 1
    const newline = text.indexOf('\n', at)
    const end = newline < 0 ? text.length : newline
    result += text.slice(done, start) + rewrite(text.slice(start, end))
    done = end
  }
  return result + text.slice(done)
}

/** Removes a byte order mark, escape sequences, `\r` redraws and backspaces. The number of `\n` lines stays. */
export function stripTerminalNoise(text: string): string {
  let plain = text.startsWith('\ufeff') ? text.slice(1) : text
  if (plain.includes('\x1b') || plain.includes('\r')) plain = plain.replace(ESCAPE_OR_LINE_END_RETURN, '')
  return rewriteLinesWith(rewriteLinesWith(plain, '\r', lastDrawing), '\b', applyBackspaces)
}
