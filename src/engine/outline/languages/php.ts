import type { Language } from '../language.ts'

export const php: Language = {
  name: 'php',
  extensions: ['php', 'phtml'],
  telltales: [
    /<\?php|\$this->|^(?:use|namespace) \w+\\|^\s*\$\w+ = .*;$/,
    /^\s*(?:(?:public|private|protected|static) )+function |\bfunction \w+\(.*\$\w/,
  ],
  // Pasted code often lacks the opening tag.
  preamble: text => /<\?|^\s*</.test(text) ? '' : '<?php ',
  reader: {
    grammars: ['php'],
    roles: {
      function: 'function_definition method_declaration anonymous_function arrow_function property_hook',
      type: 'class_declaration interface_declaration trait_declaration enum_declaration',
      members: 'declaration_list enum_declaration_list',
      import: 'namespace_use_declaration',
      block: 'compound_statement',
      statement: 'echo_statement if_statement foreach_statement for_statement while_statement',
      data: 'array_creation_expression',
      string: 'string encapsed_string heredoc nowdoc text',
      comment: 'comment',
    },
    // The grammar rejects names with characters outside the Basic Multilingual Plane.
    respell: text => text.replace(/[\u{10000}-\u{10ffff}]/gu, '__'),
  },
}
