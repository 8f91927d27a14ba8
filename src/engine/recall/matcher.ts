// Finds the lines that match a model's pattern, in time linear in the text.
import { InputError } from '../input.ts'
import { head, tail } from '../text.ts'

const MOST_PATTERN_CHARS = 1000
/** With no repetition and no group there is nothing to backtrack over, so the far faster built-in engine is linear too. */
const SHORT_LITERALS = /^(?:[^\\*+?{}()[\]^$]|\\[.()[\]/]){1,40}$/u
const SHOWN_CHARS = 240
const SHOWN_BEFORE_CHARS = 80

export interface Matcher {
  /** True if the pattern did not parse as a regular expression. */
  readonly asPlainText: boolean
  /** The numbers and texts of the matching lines. */
  lines(text: string): { number: number; line: string }[]
  /** A long line is cut down to the stretch around its first match; `column` is where that starts. */
  show(line: string): { text: string; column: number }
}

interface Expression {
  readonly asPlainText: boolean
  test(text: string): boolean
  /** Where the first match starts, or -1. */
  search(text: string): number
}

async function compileExpression(pattern: string): Promise<Expression> {
  if (SHORT_LITERALS.test(pattern)) {
    const native = new RegExp(pattern, 'iu')
    return { asPlainText: false, test: text => native.test(text), search: text => text.search(native) }
  }
  const { RE2JS, RE2JSSyntaxException } = await import('re2js')
  const compile = (source: string, asPlainText: boolean): Expression => {
    const regex = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE)
    const search = (text: string): number => {
      const match = regex.matcher(text)
      return match.find() ? match.start() : -1
    }
    return { asPlainText, test: text => regex.test(text), search }
  }
  try {
    return compile(RE2JS.translateRegExp(pattern), false)
  } catch (error) {
    if (!(error instanceof RE2JSSyntaxException)) throw error
    return compile(RE2JS.quote(pattern), true)
  }
}

export async function compileMatcher(pattern: unknown): Promise<Matcher> {
  if (typeof pattern !== 'string' || !pattern.trim() || pattern.length > MOST_PATTERN_CHARS) {
    throw new InputError(`pattern must be plain text or a regular expression of 1 to ${MOST_PATTERN_CHARS} characters`)
  }
  const regex = await compileExpression(pattern)
  return {
    asPlainText: regex.asPlainText,
    lines(raw) {
      const text = raw.replaceAll('\r\n', '\n'), found: { number: number; line: string }[] = []
      if (!regex.test(text)) return found
      text.split('\n').forEach((line, index) => {
        if (regex.test(line)) found.push({ number: index + 1, line })
      })
      return found
    },
    show(line) {
      if (line.length <= SHOWN_CHARS) return { text: line, column: 1 }
      const rest = tail(line, line.length - Math.max(0, regex.search(line) - SHOWN_BEFORE_CHARS)), text = head(rest, SHOWN_CHARS)
      const column = line.length - rest.length + 1
      return { text: `${column > 1 ? '…' : ''}${text}${text.length < rest.length ? '…' : ''}`, column }
    },
  }
}
