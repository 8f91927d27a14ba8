// Drives a real dsh, headless or web, against the scripted model, in a scratch home and with telemetry off.
import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DSH, type Profile, cloneProfile, dshPlugin, installedProfile } from './install.ts'
import { type Meter, type Mock, type Step, startMock } from './mock.ts'
import { type Outcome, PATH, type Running, finish, start } from './process.ts'
import { type Files, removeScratch, scratchFolder, writeFiles } from './scratch.ts'
import { type SessionFile, readSessions } from './session-file.ts'
import { type Web, connect } from './web.ts'

export interface RigOptions {
  /** The profiles that have the plugin, as installed from its tarball. With none, the host is stock. */
  readonly installed?: readonly Profile[]
  /** The workspace. */
  readonly files?: Files
  /** Shrink it to force compaction. */
  readonly contextWindow?: number
  /** Rows for the home's loader patch, such as `{ id: 'winnow', config }`. */
  readonly patch?: readonly object[]
  readonly env?: NodeJS.ProcessEnv
  readonly meter?: Meter
  readonly timeoutMs?: number
}

export interface Rig {
  readonly home: string
  readonly work: string
  readonly mock: Mock
  /** Replaces the rows given as `patch`. A running host picks them up. */
  patch(rows: readonly object[]): void
  run(args: readonly string[]): Promise<Outcome>
  plugin(profile: Profile, ...args: string[]): Promise<Outcome>
  headless(task: string, steps?: readonly Step[]): Promise<Outcome>
  /** Boots `dsh web` on a free loopback port. */
  web(): Promise<Web>
  sessions(): SessionFile[]
  /** Stops what still runs, and removes the scratch folder. */
  close(): Promise<void>
}

export async function createRig(options: RigOptions = {}): Promise<Rig> {
  const { installed = [], files = {}, contextWindow, timeoutMs = 90_000 } = options
  const root = scratchFolder(), home = join(root, 'home'), work = join(root, 'work'), user = join(root, 'user'), tmp = join(root, 'tmp')
  for (const folder of [home, work, user, tmp]) mkdirSync(folder)
  writeFiles(work, files)
  for (const profile of installed) cloneProfile(await installedProfile(profile), join(home, 'profiles', profile))

  const window = contextWindow ? [{ id: 'llm-deepseek', config: { models: [{ id: 'deepseek-v4-flash', contextWindow }] } }] : []
  // JSON is YAML. The file is swapped in whole: a running host that reads it half written misses the rest of the write.
  const patch: Rig['patch'] = rows => {
    writeFileSync(join(root, 'patch.yml'), JSON.stringify([...window, ...rows]))
    renameSync(join(root, 'patch.yml'), join(home, 'cordis.patch.yml'))
  }
  patch(options.patch ?? [])

  const mock = await startMock(options.meter)
  // The host inherits nothing else: no real key, proxy, skill folder or instruction file.
  const env = {
    PATH, HOME: user, TMPDIR: tmp, LANG: 'C.UTF-8', DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'mock-key', DEEPSEEK_BASE_URL: mock.url, DEEPSEEK_SEARCH_BASE_URL: mock.url, ...options.env,
  }
  const started: Running[] = []
  function boot(args: readonly string[]): Running {
    const host = start(DSH, args, { cwd: work, env })
    started.push(host)
    return host
  }
  const run: Rig['run'] = args => finish(boot(args), timeoutMs)

  return {
    home, work, mock, patch, run,
    plugin: (profile, ...args) => dshPlugin(home, profile, ...args),
    headless(task, steps = []) {
      mock.steps.push(...steps)
      return run(['--profile', 'headless', task])
    },
    web: () => connect(boot(['web', '--no-open', '--host', '127.0.0.1', '--port', '0']), mock, work, timeoutMs),
    sessions: () => readSessions(home),
    async close() {
      await Promise.all(started.map(host => host.stop('SIGKILL')))
      await mock.close()
      removeScratch(root)
    },
  }
}
