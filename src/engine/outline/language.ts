// What the engine knows about one language.

import type { Node } from 'web-tree-sitter'
import type { Draft } from './draft.ts'

/** What the walker does with a syntax node. A node with no role is kept, and its children are looked at. */
export type Role =
  /** Keeps its signature and loses its `body` field. */
  | 'function'
  /** A function that only wraps a module. Its body is outlined in place. */
  | 'wrapper'
  /** A function that groups tests. Its body is outlined one level down. */
  | 'suite'
  /** A body that is no function's `body` field. It goes. */
  | 'body'
  /** A named type. Its line gets a number. */
  | 'type'
  /** The members of a type, one level down. */
  | 'members'
  /** A variable or a constant. */
  | 'variable'
  /** An import or an export. It stays whole, and keeps the block or literal around it in the outline. */
  | 'import'
  /** The branch of a condition or a loop. It goes unless it is short or declares something. */
  | 'block'
  /** A statement. Of a long run that declares nothing, only the first stays. */
  | 'statement'
  /** A list of values. A long one keeps a sample, unless it holds functions. */
  | 'data'
  /** A long string keeps a sample. */
  | 'string'
  | 'comment'

export interface Syntax {
  /** Grammar names. A later one is used when it parses a text in which the first finds errors. */
  readonly grammars: readonly [string, ...string[]]
  /** Node types, separated by spaces. `parent>type` applies only under that parent, and comes before a plain `type`. */
  readonly roles: Readonly<Partial<Record<Role, string>>>
  /** Decides where the node's type is not enough. Called only for nodes that have a role. */
  readonly refine?: (role: Role, node: Node) => Role | undefined
  /** The documentation that stands inside a body, at its start. */
  readonly docstring?: (body: Node) => Node | undefined
  /** Respells, at the same length, valid code that the grammar rejects. Only the parser sees the result. */
  readonly respell?: (text: string) => string
}

export type Scanner = (draft: Draft, maxDepth: number) => void

export interface Language {
  readonly name: string
  readonly extensions: readonly string[]
  /** Other names, and the programs that a `#!` line may name. */
  readonly aliases?: readonly string[]
  /** Lines that are typical of the language, for text that comes with no name. */
  readonly telltales: readonly RegExp[]
  /** How documentation starts, where that differs from other comments. A long comment of another kind keeps one sentence. */
  readonly docComment?: RegExp
  /** What the parser needs before the text, on its first line. It is not shown. */
  readonly preamble?: (text: string) => string
  readonly reader: Syntax | Scanner
}
