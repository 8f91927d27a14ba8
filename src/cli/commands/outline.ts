import { readdir, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { TextDecoder } from 'node:util'
import { type FolderEntry, type FolderSource, MAX_OUTLINE_CHARS, mapFolder, outline } from '../../engine/outline/index.ts'
import { STDIN, type TextOptions, decoderFor, nameOf, readText, useInput } from '../input.ts'
import { checkOptions, print, printable } from '../output.ts'

interface Options extends TextOptions {
  readonly language?: string
  readonly maxDepth?: number
  readonly maxTokens?: number
}

const EMPTY_FOLDER: FolderSource = { list: async () => [], read: async () => '' }

async function entryOf(folder: string, name: string): Promise<FolderEntry> {
  const info = await stat(join(folder, name)).catch(() => undefined)
  return { name, type: info?.isFile() ? 'file' : info?.isDirectory() ? 'directory' : 'other', size: info?.size }
}

const folderAt = (root: string, decoder: TextDecoder): FolderSource => ({
  list: async relative => Promise.all((await readdir(join(root, relative))).map(name => entryOf(join(root, relative), name))),
  read: relative => readText(`${root}/${relative}`, MAX_OUTLINE_CHARS, decoder),
})

/** With several paths each outline is headed by its path, or is one line of JSON that has `path`. */
export async function printOutlines(paths: readonly string[], { json, encoding, language, maxDepth, maxTokens }: Options): Promise<void> {
  const decoder = decoderFor(encoding, true)
  await checkOptions(() => mapFolder(EMPTY_FOLDER, { maxDepth, maxTokens }))
  if (language) await checkOptions(() => outline('', { language }))
  let gap = ''
  for (const path of paths.length ? paths : [STDIN]) {
    await useInput(path, async () => {
      const value = path !== STDIN && (await stat(path)).isDirectory()
        ? await mapFolder(folderAt(path, decoder), { maxDepth, maxTokens })
        : await outline(await readText(path, MAX_OUTLINE_CHARS, decoder), { language, maxDepth, filePath: path === STDIN ? undefined : path })
      if (paths.length < 2) return print(json ? JSON.stringify(value) : value.skeleton)
      print(json ? JSON.stringify({ path, ...value }) : `${gap}==> ${printable(nameOf(path))} <==\n${value.skeleton}`)
      gap = '\n'
    })
  }
}
