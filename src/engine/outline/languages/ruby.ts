import type { Node } from 'web-tree-sitter'
import type { Language, Role } from '../language.ts'

const SUITE = /^(?:(?:RSpec\.)?(?:describe|context|feature|shared_\w+)|namespace|included|class_methods|refine|(?:Class|Struct|Module)\.new)\b/

function refine(role: Role, node: Node): Role | undefined {
  if (node.type === 'do_block') return SUITE.test(node.parent!.text) ? 'suite' : role
  // Classes serve as namespaces, so one inside another adds no level.
  return role === 'members' && node.parent?.parent?.parent?.type === 'class' ? undefined : role
}

export const ruby: Language = {
  name: 'ruby',
  extensions: ['rb', 'rake', 'gemspec'],
  telltales: [/^\s*(?:end$|require(?:_relative)? ['"]|module [A-Z][\w:]*$|attr_\w+ :)/, /\bdo(?: \|.*\|)?$/],
  reader: {
    grammars: ['ruby'],
    roles: {
      function: 'method singleton_method do_block block',
      type: 'class module',
      members: 'class>body_statement',
      variable: 'assignment',
      data: 'array hash string_array symbol_array',
      string: 'string heredoc_content',
      comment: 'comment',
    },
    refine,
  },
}
