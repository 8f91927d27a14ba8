// Lists one folder at a time, without what ignore files exclude and without following a link back up the tree.

import ignore, { type Ignore } from 'ignore'

export interface FolderEntry {
  readonly name: string
  readonly type: 'file' | 'directory' | 'other'
  /** In bytes. */
  readonly size?: number | undefined
}

/** Paths are relative to the mapped folder and use `/`. The folder itself is `''`. */
export interface FolderSource {
  list(relativeDir: string): Promise<readonly FolderEntry[]>
  read(relativePath: string): Promise<string>
}

export interface Folder {
  /** `''` for the root; any other ends in `/`. */
  readonly path: string
  readonly parent: Folder | undefined
  /** Both sorted by name. */
  readonly files: readonly FolderEntry[]
  readonly folders: readonly FolderEntry[]
  /** Why the folder has no entries to show. */
  readonly problem?: 'unreadable' | 'link loop'
  readonly rules?: Ignore
  readonly fingerprint?: string
}

const ALWAYS_SKIPPED = new Set(['.git', 'node_modules'])
/** A later file overrides an earlier one. */
const IGNORE_FILES = ['.gitignore', '.ignore']

const byName = (a: FolderEntry, b: FolderEntry): number => a.name < b.name ? -1 : 1
const fingerprintOf = (entries: readonly FolderEntry[]): string => entries.map(({ name, type }) => `${type} ${name}`).toSorted().join('/')

/** Only the root's failure to list is thrown. */
export async function listFolder(source: FolderSource, parent?: Folder, name = ''): Promise<Folder> {
  const path = parent ? `${parent.path}${name}/` : ''
  const empty = { path, parent, files: [], folders: [] }
  let entries: readonly FolderEntry[]
  try {
    entries = await source.list(path.slice(0, -1))
  } catch (error) {
    if (!parent) throw error
    return { ...empty, problem: 'unreadable' }
  }
  const fingerprint = fingerprintOf(entries)
  if (await repeatsAncestor(source, { ...empty, fingerprint })) return { ...empty, problem: 'link loop' }

  const rules = ignore({ ignorecase: false, allowRelativePaths: true })
  for (const file of IGNORE_FILES) {
    if (entries.some(entry => entry.name === file && entry.type === 'file')) rules.add(await source.read(path + file).catch(() => ''))
  }
  const folder = { ...empty, rules, fingerprint }
  const shown = entries.filter(entry => !ALWAYS_SKIPPED.has(entry.name) && !isIgnored(folder, entry)).toSorted(byName)
  return { ...folder, files: shown.filter(entry => entry.type !== 'directory'), folders: shown.filter(entry => entry.type === 'directory') }
}

/** The nearest ignore file that has a rule for the entry decides. */
function isIgnored(folder: Folder, entry: FolderEntry): boolean {
  const path = folder.path + entry.name + (entry.type === 'directory' ? '/' : '')
  for (let owner: Folder | undefined = folder; owner; owner = owner.parent) {
    const verdict = owner.rules?.test(path.slice(owner.path.length))
    if (verdict?.ignored || verdict?.unignored) return verdict.ignored
  }
  return false
}

/** A source gives no identities. A folder is taken for its ancestor when it lists the same, and does so again after two more rounds. */
async function repeatsAncestor(source: FolderSource, folder: Folder): Promise<boolean> {
  let ancestor = folder.parent
  while (ancestor && ancestor.fingerprint !== folder.fingerprint) ancestor = ancestor.parent
  if (!ancestor) return false
  const further = folder.path + folder.path.slice(ancestor.path.length).repeat(2)
  return source.list(further.slice(0, -1)).then(entries => fingerprintOf(entries) === folder.fingerprint, () => false)
}
