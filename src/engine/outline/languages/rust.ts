import type { Node } from 'web-tree-sitter'
import type { Language, Role } from '../language.ts'

/** A macro's arguments are bare tokens, which often spell items, as in `cfg_if!` or `bitflags!`. */
function roleOfTokens(tokens: Node): Role | undefined {
  if (tokens.firstChild?.type === '{') {
    for (let token = tokens.previousSibling; token && token.type !== ';' && token.firstChild?.type !== '{'; token = token.previousSibling) {
      if (token.type === 'fn') return 'body'
    }
  }
  return /\b(?:fn|struct|enum|trait|type|mod|static) \w/.test(tokens.text) ? undefined : 'data'
}

export const rust: Language = {
  name: 'rust',
  extensions: ['rs'],
  telltales: [
    /^\s*(?:pub(?:\(\w+\))? )?(?:(?:async |unsafe |const )*fn \w|use \w+::|mod \w+[; ]|trait \w)/,
    /^\s*(?:pub (?:struct|enum|const) |impl[ <]|#!?\[[a-z]|let mut )/,
  ],
  docComment: /^\/(?:\/[/!]|\*[*!])/,
  reader: {
    grammars: ['rust'],
    roles: {
      function: 'function_item function_signature_item closure_expression',
      body: 'block macro_rule>token_tree',
      type: 'struct_item enum_item union_item trait_item type_item impl_item mod_item macro_definition',
      members: 'declaration_list field_declaration_list enum_variant_list',
      variable: 'const_item static_item',
      import: 'use_declaration attribute_item inner_attribute_item',
      data: 'array_expression field_initializer_list token_tree',
      string: 'string_literal raw_string_literal',
      comment: 'line_comment block_comment',
    },
    refine: (role, node) => role === 'data' && node.type === 'token_tree' ? roleOfTokens(node) : role,
    // The grammar takes every `&raw` for the start of `&raw const`.
    respell: text => text.replace(/&raw\b(?! (?:const|mut)\b)/g, '&rav'),
  },
}
