// What parsers other than ours find in a file: oxc for JavaScript and TypeScript, `ast` for Python, Universal Ctags for the rest.

import { execFileSync } from 'node:child_process'
import { parseSync } from 'oxc-parser'

export interface SourceFile {
  readonly path: string
  readonly text: string
}

/** A function or a type that is inside no function. */
export interface Declaration {
  /** Empty for a callback, of which only the body is judged. */
  readonly name: string
  readonly line: number
  /** The first and last line that hold nothing but a function's statements. */
  readonly body?: readonly [number, number] | undefined
}

const run = (program: string, args: string[], input: string): string =>
  execFileSync(program, args, { input, encoding: 'utf8', maxBuffer: 1 << 30, stdio: ['pipe', 'pipe', 'ignore'] })

/** A file that the reference cannot parse has no entry. */
export function declarationsIn(files: SourceFile[], language: string): Map<string, Declaration[]> {
  if (language === 'python') return fromPython(files)
  return /script|tsx/.test(language) ? new Map(files.flatMap(fromOxc)) : fromCtags(files, language)
}

const PYTHON = `
import ast, json, sys
def declarations(node):
    for child in ast.iter_child_nodes(node):
        if isinstance(child, (ast.FunctionDef, ast.AsyncFunctionDef)):
            body = child.body[ast.get_docstring(child) is not None:]
            yield {'name': child.name, 'line': child.lineno, **({'body': [body[0].lineno, child.end_lineno]} if body else {})}
            continue
        if isinstance(child, ast.ClassDef):
            yield {'name': child.name, 'line': child.lineno}
        yield from declarations(child)
found = []
for file in json.load(sys.stdin):
    try:
        found.append([file['path'], list(declarations(ast.parse(file['text'])))])
    except (SyntaxError, ValueError, RecursionError):
        pass
json.dump(found, sys.stdout)
`

const fromPython = (files: SourceFile[]): Map<string, Declaration[]> => new Map(JSON.parse(run('python3', ['-c', PYTHON], JSON.stringify(files))))

interface AstNode {
  readonly type: string
  readonly start: number
  readonly end: number
  readonly id?: AstNode | null
  readonly key?: AstNode
  readonly left?: AstNode
  readonly property?: AstNode
  readonly body?: AstNode | null
  readonly callee?: AstNode
}

const FUNCTIONS = /^(?:FunctionDeclaration|FunctionExpression|ArrowFunctionExpression|TSDeclareFunction|TSEmptyBodyFunctionExpression)$/
const TYPES = /^(?:ClassDeclaration|TSInterfaceDeclaration|TSTypeAliasDeclaration|TSEnumDeclaration|TSMethodSignature)$/
const SUITE_OR_MODULE = /^(?:describe|suite|define\(|function\b|\(.*\) => \{$)/m

function fromOxc({ path, text }: SourceFile): [string, Declaration[]][] {
  const { program, errors } = parseSync(path, text, { preserveParens: false })
  if (errors.length > 0) return []
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(match => match.index + 1)]
  const lineOf = (offset: number): number => lineStarts.findLastIndex(start => start <= offset) + 1
  const found: Declaration[] = []

  function visit(node: AstNode, parent: AstNode): void {
    const callee = parent.type === 'MemberExpression' ? node : parent.callee
    const holdsDeclarations = callee === node || (callee && SUITE_OR_MODULE.test(text.slice(callee.start, callee.end + 1).split('\n', 1)[0]!))
    const isFunction = FUNCTIONS.test(node.type) && !holdsDeclarations
    if (isFunction || TYPES.test(node.type)) {
      const name = node.id ?? node.key ?? parent.key ?? parent.id ?? parent.left?.property
      const body = isFunction && node.body ? [lineOf(node.body.start) + 1, lineOf(node.body.end) - 1] as const : undefined
      found.push({ name: name ? text.slice(name.start, name.end) : '', line: lineOf((name ?? node).start), body })
    }
    if (isFunction || node.type === 'StaticBlock') return
    for (const child of Object.values(node).flat()) if (child?.type) visit(child, node)
  }
  visit(program as unknown as AstNode, program as unknown as AstNode)
  return [[path, found]]
}

const CTAGS_LANGUAGES: Record<string, string> = { cpp: 'C++', csharp: 'C#' }
const CTAGS_FUNCTIONS = /^(?:function|func|method|singletonMethod|procedure)$/
const CTAGS_TYPES = /^(?:class|struct|enum|union|interface|trait|typedef|type|talias|prototype|table|view)$/

function fromCtags(files: SourceFile[], language: string): Map<string, Declaration[]> {
  const options = ['--output-format=json', '--fields=NFKne', '--kinds-C=+p', '--kinds-C++=+p', '--sort=no', '-o', '-', '-L', '-']
  const rows = run('ctags', [`--language-force=${CTAGS_LANGUAGES[language] ?? language}`, ...options], files.map(file => file.path).join('\n'))
  const tags = rows.split('\n').filter(Boolean).map(row => JSON.parse(row) as { name: string, path: string, line: number, kind: string, end?: number })
  const tagsByPath = Map.groupBy(tags, tag => tag.path)

  return new Map(files.map(({ path, text }) => {
    const lines = text.split('\n')
    const found: Declaration[] = []
    let functionEnd = 0
    for (const { name: fullName, line, kind, end } of tagsByPath.get(path)?.toSorted((a, b) => a.line - b.line) ?? []) {
      // Ctags respells operators, and makes up names for anonymous types.
      const name = fullName.split(' ')[0]!
      if (line <= functionEnd || !lines[line - 1]?.includes(name)) continue
      if (CTAGS_TYPES.test(kind)) found.push({ name, line })
      if (!CTAGS_FUNCTIONS.test(kind)) continue
      const body = language === 'sql' ? undefined : bodyByLayout(lines, line, end)
      found.push({ name, line, body })
      if (body) functionEnd = body[1]
    }
    return [path, found]
  }))
}

/** Ctags does not tell where a body starts, nor in some languages where it ends: the layout does. */
function bodyByLayout(lines: string[], line: number, end: number | undefined): [number, number] | undefined {
  let opener = line
  while (opener < (end ?? lines.length) && !/[{;}]\s*(?:\/[/*].*)?$|^\s*def .*[^,(]$/.test(lines[opener - 1]!)) opener++
  if (/[;}]\s*(?:\/[/*].*)?$|\bend$/.test(lines[opener - 1]!)) return undefined
  const closer = new RegExp(`^${/^\s*/.exec(lines[line - 1]!)![0]}(?:\\}|end\\b)`)
  const last = end ?? lines.findIndex((text, index) => index >= opener && closer.test(text)) + 1
  return last > opener ? [opener + 1, last - 1] : undefined
}
