// Code outlines. Importing this file loads no parser; each grammar loads on its first use.

import { type Outline, type OutlineOptions, outlineWithNames } from './file.ts'
import { languageOfPath } from './languages/index.ts'

export { MAX_OUTLINE_CHARS, type Outline, type OutlineOptions } from './file.ts'
export { type FolderMap, type FolderMapOptions, mapFolder } from './folder-map.ts'
export type { FolderEntry, FolderSource } from './folder-tree.ts'

/** The declarations of `code` in its own words, with a marker for each body. Throws `InputError` for input that has no outline. */
export async function outline(code: string, options: OutlineOptions = {}): Promise<Outline> {
  const { skeleton, language } = await outlineWithNames(code, options)
  return { skeleton, language }
}

/** The language that the path's extension stands for, if it can be outlined. */
export const languageOf = (filePath: string): string | undefined => languageOfPath(filePath)?.name
