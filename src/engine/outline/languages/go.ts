import type { Language } from '../language.ts'

export const go: Language = {
  name: 'go',
  extensions: ['go'],
  aliases: ['golang'],
  telltales: [/^(?:package \w+$|func [\w(]|import [("]|type \w+ (?:struct|interface) ?\{)/, /\w := /],
  reader: {
    grammars: ['go'],
    roles: {
      function: 'function_declaration method_declaration func_literal',
      type: 'type_spec type_alias',
      members: 'field_declaration_list type_spec>interface_type',
      variable: 'const_spec var_spec',
      import: 'import_declaration',
      data: 'literal_value',
      string: 'raw_string_literal interpreted_string_literal',
      comment: 'comment',
    },
  },
}
