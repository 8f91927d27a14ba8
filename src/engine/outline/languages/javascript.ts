// JavaScript, TypeScript and TSX share their node names.

import type { Node } from 'web-tree-sitter'
import type { Language, Role, Syntax } from '../language.ts'

const SUITE = /^(?:\w+\.)?[fx]?(?:describe|context|suite)\w*\b/
const isFunction = (node: Node | null): boolean => node?.type === 'function_expression' || node?.type === 'arrow_function'

/** `f`, `(f)` or `f.call`. */
function unwrapped(callee: Node | null): Node | null {
  while (callee?.type === 'parenthesized_expression' || callee?.type === 'member_expression') callee = callee.firstNamedChild
  return callee
}

/** A function that is called on the spot, or handed to such a one (UMD) or to a loader (AMD, `$(…)`), wraps a module. */
function roleOfAnonymous(node: Node): Role {
  let user = node.parent
  while (user?.type === 'parenthesized_expression' || user?.type === 'member_expression') user = user.parent
  if (user?.type === 'call_expression') return 'wrapper'
  const callee = user?.type === 'arguments' ? user.parent?.childForFieldName('function') : undefined
  if (!callee) return 'function'
  if (isFunction(unwrapped(callee))) return 'wrapper'
  const name = callee.text
  if (SUITE.test(name)) return 'suite'
  return /^(?:define|require|\$|jQuery|(?:\$|jQuery)\(document\)\.ready)$/.test(name) ? 'wrapper' : 'function'
}

function refine(role: Role, node: Node): Role | undefined {
  if (role === 'function' && isFunction(node)) return roleOfAnonymous(node)
  if (role === 'statement' && node.firstNamedChild?.type === 'assignment_expression') return undefined
  return role === 'variable' && /^require\([^)]*\)$/.test(node.childForFieldName('value')?.text ?? '') ? 'import' : role
}

/** The grammar rejects `import('x')` in some type positions; a plain name is valid wherever that is. */
const respell = (text: string): string => text.replace(/\bimport\((['"])[\w@./:-]+\1\)/g, call => '_'.repeat(call.length))

const roles: Syntax['roles'] = {
  function: `function_declaration generator_function_declaration function_signature method_definition function_expression
    generator_function arrow_function`,
  body: 'class_static_block>statement_block',
  type: 'class_declaration abstract_class_declaration class interface_declaration enum_declaration type_alias_declaration',
  members: 'class_body interface_body enum_body type_alias_declaration>object_type',
  variable: 'variable_declarator',
  import: 'import_statement export_clause shorthand_property_identifier',
  block: 'statement_block switch_body',
  statement: 'expression_statement if_statement for_statement for_in_statement while_statement try_statement',
  data: 'array object jsx_element',
  string: 'string template_string',
  comment: 'comment',
}

export const typescript: Language = {
  name: 'typescript',
  extensions: ['ts', 'mts', 'cts'],
  aliases: ['deno', 'bun', 'ts-node'],
  telltales: [
    /^import .*['"];?$|^export (?:\w+ )*(?:const|function|class|interface|type|enum|default|[{*])/,
    /^(?:interface|class|enum) \w+.*\{|^type \w+.* = /,
    /^\s*(?:(?:async )?function\b[^$]*$|constructor\()/,
    /^\s*(?:const|var) [\w${[][^ ]*(?::.*)? = /,
    /\w\??: (?:string|number|boolean|void)\b| [=!]== \w/,
    /(?:[(,=] ?|async )(?:\w+|\([^()]*\)) => /,
  ],
  reader: { grammars: ['typescript', 'tsx'], roles, refine, respell },
}

export const tsx: Language = {
  name: 'tsx',
  extensions: ['tsx'],
  aliases: ['typescriptreact'],
  telltales: [/\bclassName=["{]/],
  reader: { grammars: ['tsx'], roles, refine, respell },
}

export const javascript: Language = {
  name: 'javascript',
  extensions: ['js', 'mjs', 'cjs', 'jsx'],
  aliases: ['node', 'nodejs', 'javascriptreact', 'ecmascript'],
  telltales: [/\brequire\(['"]|^module\.exports\b|^['"]use strict/],
  reader: { grammars: ['javascript', 'tsx'], roles, refine, respell },
}
