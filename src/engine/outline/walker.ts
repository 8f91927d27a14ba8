// The one walk over a syntax tree. A language's table says which role each node plays.

import type { Node } from 'web-tree-sitter'
import { memoized } from '../memo.ts'
import { keepFirstParagraph } from './comments.ts'
import { type Draft, SAMPLE_CHARS, SHORT_DATA_CHARS, type Span } from './draft.ts'
import type { Role, Syntax } from './language.ts'

/** Nodes further down the tree are hidden unseen, which bounds the recursion. */
const MAX_TREE_DEPTH = 400
const SHORT_BLOCK_CHARS = 100
const SHORT_EXPRESSION_CHARS = 30
const EMPTY_BODY = /^(?:pass|\.\.\.)$/
const CONSTANT_NAME = /^[A-Z_][A-Z\d_]+$/
const PLAIN_NAME = /^[\p{L}\p{N}_$?!:=]+$/u

interface RoleIndex {
  /** By node type, then by the parent's type; `''` stands for any parent. */
  readonly roles: Map<string, Map<string, Role>>
  /** Node types that make a literal more than data. */
  readonly declarations: string[]
}

const spanOf = (node: Node): Span => ({ start: node.startIndex, end: node.endIndex })

const indexOf = memoized((syntax: Syntax): RoleIndex => {
  const index: RoleIndex = { roles: new Map(), declarations: [] }
  for (const [role, patterns] of Object.entries(syntax.roles) as [Role, string][]) {
    for (const pattern of patterns.split(/\s+/)) {
      const [type = '', parent = ''] = pattern.split('>').toReversed()
      index.roles.set(type, (index.roles.get(type) ?? new Map<string, Role>()).set(parent, role))
      if (!parent && (role === 'function' || role === 'import')) index.declarations.push(type)
    }
  }
  return index
})

export function walk(root: Node, syntax: Syntax, draft: Draft, maxDepth: number): void {
  const { text } = draft
  const { roles, declarations } = indexOf(syntax)
  /** Counts up, so that a caller can tell whether a subtree declared anything. */
  let declared = 0
  let treeDepth = 0
  /** Where the outermost literal seen last ends, and where its declarations start. */
  let literal = { end: 0, declarationStarts: [] as number[] }

  function roleOf(node: Node, parentType: string): Role | undefined {
    const byParent = roles.get(node.type)
    const role = byParent?.get(parentType) ?? byParent?.get('')
    return role && syntax.refine ? syntax.refine(role, node) : role
  }

  /** `level` is 1 at the top of the file and one more inside each type. */
  function visitAll(nodes: Node[], parentType: string, level: number): void {
    if (treeDepth >= MAX_TREE_DEPTH) return nodes.forEach(node => draft.hide(node.startIndex, node.endIndex))
    treeDepth++
    let run: Node[] = []
    for (const node of nodes) {
      const role = roleOf(node, parentType)
      const before = declared
      visit(node, role, level)
      if (role === 'statement' && declared === before && !node.hasError) run.push(node)
      else if (role !== 'comment' && run.length > 0) {
        shortenRun(run)
        run = []
      }
    }
    shortenRun(run)
    treeDepth--
  }

  const visitChildren = (node: Node, level: number): void => visitAll(node.namedChildren, node.type, level)

  function visit(node: Node, role: Role | undefined, level: number): void {
    switch (role) {
      case 'function':
      case 'wrapper':
      case 'suite': return visitFunction(node, role, level)
      case 'body': return hideBody(node, level)
      case 'members': return visitMembers(node, level)
      case 'block': return visitBlock(node, level)
      case 'data': return visitData(node, level)
      case 'string': return draft.shortenString(spanOf(node))
      case 'comment': return void draft.comments.push(spanOf(node))
      case 'import': return void declared++
      case 'type':
        declare(node, level)
        if (node.endPosition.row > node.startPosition.row) draft.landmarks.push((node.childForFieldName('name') ?? node).startIndex)
        break
      case 'variable': declareVariable(node, level)
    }
    visitChildren(node, level)
  }

  function nameOf(node: Node): string {
    const name = node.childForFieldName('name') ?? node.childForFieldName('left')
    return name ? text.slice(name.startIndex, name.endIndex) : ''
  }

  function declare(node: Node, level: number): void {
    declared++
    const name = level === 1 ? nameOf(node) : ''
    if (PLAIN_NAME.test(name)) draft.names.add(name)
  }

  function declareVariable(node: Node, level: number): void {
    if (node.childForFieldName('value')?.childForFieldName('body')) return declare(node, level)
    const name = nameOf(node)
    if (CONSTANT_NAME.test(name)) declared++
    if (level === 1 && PLAIN_NAME.test(name)) draft.variables.add(name)
  }

  function visitFunction(node: Node, role: Role, level: number): void {
    declare(node, level)
    const body = node.childForFieldName('body')
    if (!body) return visitChildren(node, level)
    visitAll(node.namedChildren.filter(child => child.startIndex < body.startIndex), node.type, level)
    if (role === 'wrapper') visitBlock(body, level)
    else if (role === 'suite') visitMembers(body, level)
    else if (roleOf(body, node.type) === 'function') visitAll([body], node.type, level)
    else if (!isShortExpression(node, body)) hideBody(body, level)
  }

  function isShortExpression(node: Node, body: Node): boolean {
    return body.endIndex - body.startIndex <= SHORT_EXPRESSION_CHARS && !node.childForFieldName('name')
      && text[body.startIndex] !== '{' && body.endPosition.row === node.startPosition.row
  }

  function visitMembers(members: Node, level: number): void {
    if (level < maxDepth) visitChildren(members, level + 1)
    else hideBody(members, level)
  }

  function visitBlock(block: Node, level: number): void {
    const before = declared
    visitChildren(block, level)
    if (declared === before && block.endIndex - block.startIndex > SHORT_BLOCK_CHARS && !block.hasError) hideBody(block, level)
  }

  function hideBody(body: Node, level: number): void {
    const inside = insideOf(body)
    if (body.hasError) return hideAroundErrors(body, inside, level)
    const docstring = syntax.docstring?.(body)
    if (docstring) keepFirstParagraph(draft, spanOf(docstring))
    const start = docstring ? draft.skipSpace(docstring.endIndex) : inside.start
    if (!EMPTY_BODY.test(text.slice(draft.skipSpace(start), inside.end))) draft.hide(start, inside.end)
  }

  /** Between the braces, or else between the tokens on either side, as in Python's `:` or Ruby's `end`. */
  function insideOf(body: Node): Span {
    const opener = text[body.endIndex - 1] === '}' ? [body.firstChild, body.child(1)].find(child => child?.type === '{') : undefined
    if (opener) return { start: opener.endIndex, end: body.endIndex - 1 }
    let before = body.previousSibling
    while (before?.isExtra && !before.isError) before = before.previousSibling
    const after = body.nextSibling
    return { start: before?.endIndex ?? body.startIndex, end: after?.type === 'end' && !after.isMissing ? after.startIndex : body.endIndex }
  }

  /** Lines that did not parse stay. A body that lost its end has swallowed what follows it, so it is outlined, not hidden. */
  function hideAroundErrors(body: Node, inside: Span, level: number): void {
    const indent = draft.indentAt(body.parent!.startIndex)
    const overruns = body.namedChildren.some(child => child.startPosition.column <= indent && !child.isExtra && child.startIndex > inside.start)
    if (overruns || body.lastChild?.isMissing) return visitChildren(body, level)
    let start = inside.start
    for (const error of errorsIn(body)) {
      draft.hide(start, draft.skipSpaceBack(draft.lineStart(error.startIndex)))
      start = Math.max(start, draft.skipSpace(draft.lineEnd(error.endIndex)))
    }
    draft.hide(start, inside.end)
  }

  function visitData(node: Node, level: number): void {
    const start = node.startIndex
    if (node.endIndex - start <= SHORT_DATA_CHARS || node.hasError) return visitChildren(node, level)
    // Objects within objects are one level together.
    const addsLevel = text[start] === '{' && start >= literal.end
    if (holdsDeclarations(node)) return addsLevel ? visitMembers(node, level) : visitChildren(node, level)
    if (node.namedChildCount <= 3) return visitChildren(node, level)
    const firstHidden = node.firstNamedChildForIndex(start + SAMPLE_CHARS)
    if (firstHidden) draft.hide(draft.skipSpaceBack(firstHidden.startIndex), node.lastChild!.isNamed ? node.endIndex : node.lastChild!.startIndex)
  }

  function holdsDeclarations(node: Node): boolean {
    const { start, end } = spanOf(node)
    if (start >= literal.end) literal = { end, declarationStarts: node.descendantsOfType(declarations).map(found => found.startIndex) }
    return literal.declarationStarts.some(index => index >= start && index < end)
  }

  function shortenRun(run: Node[]): void {
    if (run.length < 2) return
    const [start, end] = [run[1]!.startIndex, run.at(-1)!.endIndex]
    if (end - start > SHORT_DATA_CHARS) draft.hide(start, end)
  }

  visitChildren(root, 1)
}

/** The outermost nodes that did not parse, in order. */
function errorsIn(root: Node): Node[] {
  const errors: Node[] = []
  const pending = [root]
  for (let node = pending.pop(); node; node = pending.pop()) {
    const faulty = node.isError ? [] : node.children.filter(child => child.hasError)
    if (faulty.length === 0) errors.push(node)
    for (const child of faulty.toReversed()) pending.push(child)
  }
  return errors
}
