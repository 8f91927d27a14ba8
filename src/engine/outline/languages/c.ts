import type { Language } from '../language.ts'
import { scanC } from '../scanners/c.ts'

export const c: Language = {
  name: 'c',
  extensions: ['c'],
  telltales: [
    /^#\s*(?:include [<"].*\.h[>"]|define |ifn?def )|^typedef /,
    /^(?:(?:static|extern|const|unsigned|inline) )*(?:int|void|char|long|double|float|size_t|struct \w+)[ *]+\w+ ?\(/,
  ],
  reader: scanC,
}

export const cpp: Language = {
  name: 'cpp',
  extensions: ['cpp', 'cc', 'cxx', 'c++', 'h', 'hpp', 'hh', 'hxx', 'h++', 'tcc', 'ipp', 'inl', 'cu', 'cuh', 'ino'],
  aliases: ['cplusplus', 'cuda'],
  telltales: [
    /^#include <\w+>|^using namespace |^namespace [a-z]\w* ?\{/,
    /^\s*(?:template ?<|(?:public|private|protected):|virtual )/,
    /(?<!use )\bstd::[a-z_]+[ <(&]/,
  ],
  reader: scanC,
}
