import type { Language } from '../language.ts'

export const csharp: Language = {
  name: 'csharp',
  extensions: ['cs', 'csx'],
  aliases: ['c#', 'c_sharp', 'c-sharp'],
  telltales: [
    /^using [A-Z][\w.]*;|^namespace [A-Z]\w*[.;]/,
    /\{ get;|\/\/\/ <summary>|^\s*\[[A-Z][a-z]\w+[\](]/,
    /\bvar \w+ = (?:new |\w+\.)?[A-Z].*;$/,
    /^\s*(?:public|private|protected|internal) (?:\w+ )*[\w<>[\]?]+ [A-Z][a-z]\w*(?:\(|<\w+>\(| =>)/,
  ],
  reader: {
    grammars: ['c_sharp'],
    roles: {
      function: `method_declaration constructor_declaration destructor_declaration operator_declaration conversion_operator_declaration
        accessor_declaration local_function_statement lambda_expression`,
      body: 'block arrow_expression_clause',
      type: 'class_declaration struct_declaration interface_declaration enum_declaration record_declaration delegate_declaration',
      members: `class_declaration>declaration_list struct_declaration>declaration_list interface_declaration>declaration_list
        record_declaration>declaration_list enum_member_declaration_list`,
      import: 'using_directive',
      statement: 'global_statement',
      data: 'initializer_expression collection_expression',
      string: 'string_literal verbatim_string_literal raw_string_literal',
      comment: 'comment',
    },
    // The grammar rejects `#if` within a declaration, an empty `[]` and `null!`.
    respell: text => text
      .replace(/^[ \t]*#(?:if|elif|else|endif)\b.*/gm, line => ' '.repeat(line.length))
      .replace(/(?<=(?:[=(,]|=>|return|\?\?) ?)\[\]/g, '__')
      .replace(/\bnull!(?!=)/g, 'null '),
  },
}
