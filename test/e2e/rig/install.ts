// Builds the plugin from src, packs it, and installs it once for all the homes that a run needs.
import { copyFileSync, existsSync, linkSync, mkdirSync, readFileSync, readdirSync, readlinkSync, renameSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { type Outcome, PROJECT, runTool } from './process.ts'
import { scratchFolder } from './scratch.ts'

export type Profile = 'headless' | 'web'

export interface Packed {
  readonly tarball: string
  /** The files of the package, as a git checkout has them. */
  readonly folder: string
}

export const DSH = join(PROJECT, 'node_modules/.bin/dsh')

/** Set by the test run's global set-up, so that its processes share one build and one install. */
const SHARED_FOLDER = 'WINNOW_RIG_FOLDER'

const made = new Map<string, Promise<string>>()

/** Fills the named folder, unless this process or its parent already has. */
function madeOnce(name: string, make: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(process.env[SHARED_FOLDER] ??= scratchFolder(), name)
  if (!made.has(name)) made.set(name, mkdirSync(folder, { recursive: true }) ? make(folder).then(() => folder) : Promise.resolve(folder))
  return made.get(name)!
}

/** The checkout's own dist/ is neither read nor written. */
export async function packPlugin(): Promise<Packed> {
  const paths = (root: string): Packed => ({ tarball: join(root, 'dsh-winnow.tgz'), folder: join(root, 'package') })
  return paths(await madeOnce('packed', async root => {
    const { tarball, folder } = paths(root)
    const { files } = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8')) as { files: string[] }
    await runTool('tsdown', ['--out-dir', join(folder, 'dist')], PROJECT)
    for (const name of ['package.json', 'README.md', 'LICENSE', ...files]) {
      if (name !== 'dist' && existsSync(join(PROJECT, name))) copyFileSync(join(PROJECT, name), join(folder, name))
    }
    const { stdout } = await runTool('npm', ['pack', '--loglevel=error', '--pack-destination', root], folder)
    renameSync(join(root, stdout.trim()), tarball)
  }))
}

/** `dsh plugin --profile PROFILE ...args`. Throws if it fails. */
export function dshPlugin(home: string, profile: Profile, ...args: string[]): Promise<Outcome> {
  return runTool(DSH, ['plugin', '--profile', profile, ...args], home, { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' })
}

/** The folder of a profile to which `dsh plugin add` has added the tarball. */
export async function installedProfile(profile: Profile): Promise<string> {
  const { tarball } = await packPlugin()
  return join(await madeOnce(profile, home => dshPlugin(home, profile, 'add', tarball)), 'profiles', profile)
}

/** Files of installed packages are never written to, so they are linked. The rest is copied. */
export function cloneProfile(from: string, to: string, inPackages = false): void {
  mkdirSync(to, { recursive: true })
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const source = join(from, entry.name), target = join(to, entry.name)
    if (entry.isSymbolicLink()) symlinkSync(readlinkSync(source), target)
    else if (entry.isDirectory()) cloneProfile(source, target, entry.name !== '.pnpm' && (inPackages || from.endsWith('node_modules')))
    else if (inPackages) linkSync(source, target)
    else copyFileSync(source, target)
  }
}
