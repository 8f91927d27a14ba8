// Loads tree-sitter and each grammar on first use, and parses within a deadline.

import { createRequire } from 'node:module'
import type { Parser, Tree } from 'web-tree-sitter'
import { InputError } from '../input.ts'
import type { Syntax } from './language.ts'

const DEADLINE_MS = 5000

let runtime: Promise<typeof import('web-tree-sitter')> | undefined
const parsers = new Map<string, Promise<Parser>>()

async function loadRuntime(): Promise<typeof import('web-tree-sitter')> {
  const treeSitter = await import('web-tree-sitter')
  await treeSitter.Parser.init()
  return treeSitter
}

async function loadParser(grammar: string): Promise<Parser> {
  const treeSitter = await (runtime ??= loadRuntime())
  const path = createRequire(import.meta.url).resolve(`@repomix/tree-sitter-wasms/out/tree-sitter-${grammar}.wasm`)
  return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(path))
}

async function parseWith(grammar: string, text: string, deadlineMs: number): Promise<Tree> {
  if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar))
  const parser = await parsers.get(grammar)!.catch((error: unknown) => {
    parsers.delete(grammar)
    throw error
  })
  const deadline = performance.now() + deadlineMs
  const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline })
  if (tree) return tree
  parser.reset()
  throw new InputError(`the code could not be parsed as ${grammar} within ${deadlineMs / 1000} s; check the language, or read it in ranges`)
}

/** The tree lives in wasm memory: the caller deletes it. */
export async function parse(text: string, syntax: Syntax, deadlineMs = DEADLINE_MS): Promise<Tree> {
  // To tree-sitter a NUL ends a string.
  const source = (syntax.respell?.(text) ?? text).replaceAll('\0', ' ')
  const [first, ...others] = syntax.grammars
  let best = await parseWith(first, source, deadlineMs)
  for (const grammar of others) {
    if (!best.rootNode.hasError) break
    const other = await parseWith(grammar, source, deadlineMs).catch(() => undefined)
    if (other?.rootNode.hasError === false) {
      best.delete()
      best = other
    } else other?.delete()
  }
  return best
}
