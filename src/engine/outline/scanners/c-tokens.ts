// Splits C and C++ into tokens and pairs their braces, across the branches of `#if`.

import { type Draft, SAMPLE_CHARS, type Span } from '../draft.ts'

export interface Token extends Span {
  readonly text: string
  /** On a `{`: the index of its `}`, if it has one. */
  closer?: number
}

/** The open braces, innermost first. Never changed, so that a branch can go back to an earlier state. */
type Open = { readonly brace: Token, readonly outer: Open, readonly depth: number } | undefined

interface Conditional {
  readonly before: Open
  /** The state after the branch that opened or closed the most braces. */
  after: Open
  /** The current branch is an `#if 0`. */
  dead: boolean
}

const TOKEN = new RegExp([
  /\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$)/,
  /(?:u8|[uUL])?R"([^\s()\\]{0,16})\([^]*?(?:\)\1"|$)/,
  /"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.){1,10}'/,
  /\d(?:'?[\w.])*|(?:[\w$]|[^\s\0-\x7f])+/,
  /::|->|<<|[<>=!]=|\S/,
].map(part => part.source).join('|'), 'g')
/** Up to the end of the line or a comment that ends it. */
const DIRECTIVE = /#\s*(\w*)(?:\\[ \t]*\n|"(?:[^"\\\n]|\\.)*"|\/\*(?:[^*]|\*(?!\/))*\*\/(?=[ \t]*\S)|(?!\/[*/]).)*/y
const MACRO_HEAD = /^#\s*define\s+\w+(\([^)]*\))?/

const depthOf = (open: Open): number => open?.depth ?? 0

/** Comments go to the draft, and long macro bodies are hidden. Directives give no token. */
export function tokenize(draft: Draft): { tokens: Token[], balanced: boolean } {
  const tokens: Token[] = []
  const conditionals: Conditional[] = []
  let open: Open

  function endBranch(conditional: Conditional): void {
    const change = (state: Open): number => Math.abs(depthOf(state) - depthOf(conditional.before))
    if (!conditional.dead && change(open) >= change(conditional.after)) conditional.after = open
    conditional.dead = false
  }

  function readDirective(start: number): number {
    DIRECTIVE.lastIndex = start
    const [text, name = ''] = DIRECTIVE.exec(draft.text)!
    const conditional = conditionals.at(-1)
    if (name === 'define') shortenMacro(draft, start, text.trimEnd())
    else if (name.startsWith('if')) conditionals.push({ before: open, after: open, dead: /^#\s*if\s+0\s*$/.test(text) })
    else if (conditional && (name.startsWith('el') || name === 'endif')) {
      endBranch(conditional)
      open = name === 'endif' ? conditionals.pop()!.after : conditional.before
    }
    return start + text.length
  }

  TOKEN.lastIndex = 0
  for (let match = TOKEN.exec(draft.text); match; match = TOKEN.exec(draft.text)) {
    const token: Token = { text: match[0], start: match.index, end: TOKEN.lastIndex }
    if (token.text[0] === '/' && token.text.length > 1) draft.comments.push(token)
    else if (token.text === '#' && draft.opensLine(token.start)) TOKEN.lastIndex = readDirective(token.start)
    else {
      if (token.text === '{') open = { brace: token, outer: open, depth: depthOf(open) + 1 }
      else if (token.text === '}' && open) {
        open.brace.closer = tokens.length
        open = open.outer
      }
      tokens.push(token)
    }
  }
  return { tokens, balanced: !open }
}

function shortenMacro(draft: Draft, start: number, text: string): void {
  const head = MACRO_HEAD.exec(text)
  if (!head) return
  const body = text.slice(head[0].length).replace(/\s+/g, ' ')
  const isFunction = head[1] !== undefined
  if (body.length > (isFunction ? SAMPLE_CHARS / 2 : SAMPLE_CHARS)) draft.hide(start + head[0].length, start + text.length)
}
