import type { Node } from 'web-tree-sitter'
import type { Language } from '../language.ts'

function docstring(body: Node): Node | undefined {
  const statement = body.firstNamedChild
  return statement?.type === 'expression_statement' && statement.firstNamedChild?.type === 'string' ? statement : undefined
}

export const python: Language = {
  name: 'python',
  extensions: ['py', 'pyi', 'pyw'],
  telltales: [
    /^\s*(?:async )?def \w+(?:.*[:(,]$|\(.*\).*: )/,
    /^\s*(?:class \w+(?:\(.*\))?:|elif .*:$|""")/,
    /^\s*(?:from [\w.]+ import |import [\w.]+(?: as \w+)?$)/,
  ],
  docComment: /^(?:[^#]|#[:!])/,
  reader: {
    grammars: ['python'],
    roles: {
      function: 'function_definition lambda',
      type: 'class_definition',
      members: 'class_definition>block',
      variable: 'assignment',
      import: 'import_statement import_from_statement',
      block: 'block',
      statement: 'expression_statement if_statement for_statement while_statement with_statement try_statement',
      data: 'list tuple set dictionary argument_list expression_list',
      string: 'string concatenated_string',
      comment: 'comment',
    },
    refine(role, node) {
      const expression = role === 'statement' ? node.firstNamedChild?.type : undefined
      if (expression === 'string') return 'comment'
      if (role === 'variable' && node.firstChild?.text === '__all__') return 'import'
      return expression === 'assignment' ? undefined : role
    },
    docstring,
  },
}
