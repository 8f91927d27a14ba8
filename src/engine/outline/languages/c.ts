import type { Language, Syntax } from '../language.ts'

const roles: Syntax['roles'] = {
  function: 'function_definition lambda_expression',
  body: 'compound_statement',
  type: 'struct_specifier class_specifier union_specifier enum_specifier',
  members: 'field_declaration_list enumerator_list',
  data: 'initializer_list',
  string: 'string_literal raw_string_literal concatenated_string preproc_arg',
  comment: 'comment',
}

export const c: Language = {
  name: 'c',
  extensions: ['c'],
  telltale: /^(?:#\s*(?:include [<"].*\.h[>"]|define |ifn?def )|typedef |(?:(?:static|extern|const|unsigned|inline) )*(?:int|void|char|long|double|float|size_t|struct \w+)[ *]+\w+ ?\()/gm,
  reader: { grammars: ['c'], roles },
}

export const cpp: Language = {
  name: 'cpp',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'h', 'hpp', 'hh', 'hxx', 'h++', 'tcc', 'ipp', 'inl', 'cu', 'cuh', 'ino'],
  aliases: ['cplusplus', 'cuda'],
  telltale: /^\s*(?:#include <\w+>|template ?<|namespace [a-z]\w* ?\{|using namespace |(?:public|private|protected):|virtual )|(?<!use )\bstd::[a-z_]+[ <(&]/gm,
  reader: { grammars: ['cpp'], roles },
}
