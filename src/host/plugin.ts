// What every part of the plugin shares: the host's context, the settings, each session's log and the archive.
import { join } from 'node:path'
import { PLUGIN_NAME } from '../engine/recall/documents.ts'
import { ARCHIVE_FOLDER, openOriginal } from './archive.ts'
import { dshHome } from './home.ts'
import { SessionLog, catchUp } from './session.ts'
import type { Agent, Context, Session } from './types.ts'

/** Names an error without its message, which may quote a result and so a secret. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return typeof error
  const { code } = error as { code?: unknown }
  const place = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).split('\n').find(line => line.trim())?.trim()
  return [error.name, typeof code === 'string' ? code : undefined, place].filter(Boolean).join(' ')
}

/** The host has no console for its log, so what the user must act on goes to standard error as well. */
export function announce(ctx: Context, message: string): void {
  ctx.logger.warn(`${PLUGIN_NAME}: ${message}`)
  process.stderr.write(`${PLUGIN_NAME}: ${message}\n`)
}

export class Plugin<Settings> {
  readonly ctx: Context
  readonly settings: () => Settings
  readonly archive: string
  /** The tools that this plugin registered. Another plugin may hold some of their names. */
  readonly tools = new Set<string>()
  private readonly logs = new WeakMap<Session, SessionLog>()
  private toldOfUnknownFormat = false

  constructor(ctx: Context, settings: () => Settings) {
    this.ctx = ctx
    this.settings = settings
    this.archive = ctx.get('dshHomePath')?.(ARCHIVE_FOLDER) ?? join(dshHome(), ARCHIVE_FOLDER)
    // Taking events as they come spares the copy of the whole log that older hosts make for each read.
    ctx.on('session/event', (session, event) => {
      const log = this.logs.get(session)
      if (log && log.count === event.seq) log.add(event)
    })
  }

  readonly openOriginal = (prefix: string): Promise<string | undefined> => openOriginal(this.archive, prefix)

  log(session: Session): SessionLog {
    let log = this.logs.get(session)
    if (!log) this.logs.set(session, log = new SessionLog(session.header))
    if (!log.isWritable && !this.toldOfUnknownFormat) {
      this.toldOfUnknownFormat = true
      announce(this.ctx, `session format ${session.header.version} is unknown, so history is not rewritten: ` +
        'results are shrunk as tools return them, and the host decides when to compact')
    }
    catchUp(log, session)
    return log
  }

  canCall(agent: Agent, tool: string): boolean {
    const tools = this.ctx.get('tools')
    // In code mode the newest hosts answer `get` only for `run_code`.
    return this.tools.has(tool) && Boolean(tools?.get(tool, agent) ?? tools?.registered?.(tool, agent))
  }

  warn(what: string, error: unknown): void {
    this.ctx.logger.warn(`${PLUGIN_NAME}: ${what} failed and was skipped (${describe(error)})`)
  }

  /** A fault of ours costs only the saving: it is logged, and the host goes on as if we were not there. */
  async attempt<T>(what: string, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work()
    } catch (error) {
      this.warn(what, error)
      return undefined
    }
  }
}
