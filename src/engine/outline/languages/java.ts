import type { Language } from '../language.ts'

export const java: Language = {
  name: 'java',
  extensions: ['java'],
  telltales: [
    /^package [\w.]+;|^import (?:static )?[\w.*]+;/,
    /^\s*(?:@Override|(?:static )?(?:String|boolean) \w+)/,
    /^\s*(?:public|private|protected) (?:\w+ )*(?:(?:class|interface|enum|record) \w.*\{|[\w<>[\], ]+ [a-z]\w*(?:\(| =|;))/,
  ],
  docComment: /^\/(?:\*\*|\/\/)/,
  reader: {
    grammars: ['java'],
    roles: {
      function: 'method_declaration constructor_declaration compact_constructor_declaration lambda_expression',
      body: 'block',
      type: 'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
      members: 'class_body interface_body enum_body annotation_type_body',
      import: 'import_declaration',
      data: 'array_initializer argument_list',
      string: 'string_literal binary_expression',
      comment: 'line_comment block_comment',
    },
  },
}
