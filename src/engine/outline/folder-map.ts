// A map of a folder within a token budget. The budget goes first to file names, then to top-level names, then to outlines.

import { InputError, wholeNumber } from '../input.ts'
import { marker } from '../results/markers.ts'
import { estimateTokens } from '../tokens.ts'
import { checkedDepth, outlineWithNames } from './file.ts'
import { type Folder, type FolderEntry, type FolderSource, listFolder } from './folder-tree.ts'
import { languageOfPath } from './languages/index.ts'

const DEFAULT_MAX_TOKENS = 6000
const LEAST_MAX_TOKENS = 20
const LEAST_NAMES_TOKENS = 10
const ENTRIES_PER_TURN = 30
const NAMES_PER_FILE = 12
/** A larger file is only named. */
const MAX_FILE_BYTES = 500_000
/** Reading stops at this many characters per token of the budget, even if the files declare nothing. */
const READ_CHARS_PER_TOKEN = 400
/** What a smaller file counts as, so that the number of reads is bounded too. */
const LEAST_READ_CHARS = 4000
/** Paths that get their share of the budget last. */
const SECONDARY = /(?:^|[/._-])(?:tests?|specs?|testdata|fixtures?|examples?|vendor|third_party|dist|build|generated|min)(?:[/._-]|$)|(?:^|\/)\./i

export interface FolderMapOptions {
  readonly maxTokens?: number | undefined
  readonly maxDepth?: number | undefined
  readonly signal?: AbortSignal | undefined
}

export interface FolderMap {
  readonly skeleton: string
  /** The relative paths of the files that the map names, in its order. */
  readonly files: string[]
}

interface MappedFile {
  readonly path: string
  readonly entry: FolderEntry
  /** What follows the file's name on its line. */
  names: string
  outline: string
}

/** A folder and as many of its entries as are shown. Its heading counts the others. */
interface MappedFolder {
  readonly folder: Folder
  readonly files: MappedFile[]
  readonly folders: MappedFolder[]
}

class Budget {
  left: number

  constructor(tokens: number) {
    this.left = tokens
  }

  /** Pays for showing `text` in place of `replaced`, if that fits. */
  spend(text: string, replaced = ''): boolean {
    const cost = estimateTokens(text) - estimateTokens(replaced)
    if (cost > this.left) return false
    this.left -= cost
    return true
  }
}

export async function mapFolder(source: FolderSource, options: FolderMapOptions = {}): Promise<FolderMap> {
  const maxTokens = wholeNumber('maxTokens', options.maxTokens ?? DEFAULT_MAX_TOKENS, LEAST_MAX_TOKENS)
  const maxDepth = checkedDepth(options.maxDepth)
  const budget = new Budget(maxTokens)
  options.signal?.throwIfAborted()
  const folders = inOrder(await nameEntries(source, budget, options.signal))
  const files = folders.flatMap(folder => folder.files)
  await describeFiles(source, files, budget, { maxTokens, maxDepth, signal: options.signal })
  options.signal?.throwIfAborted()

  const listing = folders.flatMap(folder => [heading(folder), ...folder.files.map(fileLine)])
  return { skeleton: [...listing, ...files.map(file => file.outline)].join('').trimEnd(), files: files.map(file => file.path) }
}

const unopened = (folder: Folder): MappedFolder => ({ folder, files: [], folders: [] })
const inOrder = (mapped: MappedFolder): MappedFolder[] => [mapped, ...mapped.folders.flatMap(inOrder)]
const counted = (count: number, noun: string): string[] => count > 0 ? [`${count} ${noun}${count > 1 ? 's' : ''}`] : []
const printable = (path: string): string => /[\0-\x1f]/.test(path) ? JSON.stringify(path) : path
const fileLine = (file: MappedFile): string => `  ${printable(file.entry.name)}${file.names}\n`
const rankOf = (path: string): number => path.split('/').length + (SECONDARY.test(path) ? 3 : 0)

function hiddenIn({ folder, files, folders }: MappedFolder): string {
  return [...counted(folder.files.length - files.length, 'file'), ...counted(folder.folders.length - folders.length, 'folder')].join(', ')
}

function heading(mapped: MappedFolder): string {
  const note = mapped.folder.problem ?? hiddenIn(mapped)
  return `${printable(mapped.folder.path || './')}${note && ` ${marker(note)}`}\n`
}

/**
 * Opens folders, the shallow ones first. Each turn shows a few more entries of one folder, so that a huge folder
 * does not crowd out the others. Only folders that the map names are listed.
 */
async function nameEntries(source: FolderSource, budget: Budget, signal: AbortSignal | undefined): Promise<MappedFolder> {
  const root = unopened(await listFolder(source))
  budget.spend(heading(root))
  const turnsByRank: MappedFolder[][] = [[root]]
  const schedule = (mapped: MappedFolder, rank: number): void => void (turnsByRank[rank] ??= []).push(mapped)

  /** False when the budget has run out. */
  async function showMore({ folder, files, folders }: MappedFolder, rank: number): Promise<boolean> {
    for (const entry of folder.folders.slice(folders.length, folders.length + ENTRIES_PER_TURN)) {
      signal?.throwIfAborted()
      const child = unopened(await listFolder(source, folder, entry.name))
      if (!budget.spend(heading(child))) return false
      folders.push(child)
      schedule(child, Math.max(rank + 1, rankOf(child.folder.path)))
    }
    for (const entry of folder.files.slice(files.length, files.length + ENTRIES_PER_TURN)) {
      const file = { path: folder.path + entry.name, entry, names: '', outline: '' }
      if (!budget.spend(fileLine(file))) return false
      files.push(file)
    }
    return true
  }

  for (let rank = 0; rank < turnsByRank.length; rank++) {
    for (const mapped of turnsByRank[rank] ?? []) {
      const paid = heading(mapped)
      const fits = await showMore(mapped, rank)
      budget.spend(heading(mapped), paid)
      if (!fits) return root
      if (hiddenIn(mapped)) schedule(mapped, rank + 1)
    }
  }
  return root
}

/** Reads source files while their top-level names fit. If all do, outlines replace names while they fit. */
async function describeFiles(
  source: FolderSource,
  files: MappedFile[],
  budget: Budget,
  { maxTokens, maxDepth, signal }: { maxTokens: number, maxDepth: number, signal: AbortSignal | undefined },
): Promise<void> {
  const readable = files.filter(({ path, entry }) => entry.type === 'file' && (entry.size ?? 0) <= MAX_FILE_BYTES && languageOfPath(path))
  const outlines = new Map<MappedFile, string>()
  let charsToRead = maxTokens * READ_CHARS_PER_TOKEN
  for (const file of readable.toSorted((a, b) => rankOf(a.path) - rankOf(b.path))) {
    signal?.throwIfAborted()
    if (charsToRead <= 0 || budget.left < LEAST_NAMES_TOKENS) return
    const code = await source.read(file.path).catch(() => undefined)
    charsToRead -= Math.max(code?.length ?? 0, LEAST_READ_CHARS)
    if (code !== undefined && code.length > MAX_FILE_BYTES) continue
    const result = code === undefined ? undefined : await outlineWithNames(code, { filePath: file.path, maxDepth }).catch(ignoreInputError)
    const names = result ? namesNote(result.names) : ` ${marker('unreadable')}`
    if (!budget.spend(names)) return
    file.names = names
    if (result?.skeleton && estimateTokens(result.skeleton) < maxTokens) outlines.set(file, `\n==> ${printable(file.path)} <==\n${result.skeleton}\n`)
  }
  for (const [file, outline] of outlines) {
    if (budget.spend(outline, file.names)) Object.assign(file, { names: '', outline })
  }
}

function ignoreInputError(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error
}

function namesNote(names: string[]): string {
  if (names.length === 0) return ''
  const more = names.length > NAMES_PER_FILE ? ` ${marker(`${names.length - NAMES_PER_FILE} more`)}` : ''
  return `: ${names.slice(0, NAMES_PER_FILE).join(', ')}${more}`
}
