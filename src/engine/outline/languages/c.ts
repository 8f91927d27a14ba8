import type { Language } from '../language.ts'
import { scanC } from '../scanners/c.ts'

export const c: Language = {
  name: 'c',
  extensions: ['c'],
  telltale: /^(?:#\s*(?:include [<"].*\.h[>"]|define |ifn?def )|typedef |(?:(?:static|extern|const|unsigned|inline) )*(?:int|void|char|long|double|float|size_t|struct \w+)[ *]+\w+ ?\()/gm,
  reader: scanC,
}

export const cpp: Language = {
  name: 'cpp',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'h', 'hpp', 'hh', 'hxx', 'h++', 'tcc', 'ipp', 'inl', 'cu', 'cuh', 'ino'],
  aliases: ['cplusplus', 'cuda'],
  telltale: /^\s*(?:#include <\w+>|template ?<|namespace [a-z]\w* ?\{|using namespace |(?:public|private|protected):|virtual )|(?<!use )\bstd::[a-z_]+[ <(&]/gm,
  reader: scanC,
}
