import { win32 } from 'node:path'
import { InputError } from '../../engine/input.ts'
import { asSent, columns, counted, formatCount, formatShare, summaryText } from '../../engine/savings-text.ts'
import { type Summary, savingsOf, summaryOf } from '../../engine/savings.ts'
import { DEFAULTS } from '../../engine/settings.ts'
import { type Skip, findLogs, sessionsFolder } from '../find-logs.ts'
import { nameOf } from '../input.ts'
import { complain, print, printable, reasonOf } from '../output.ts'
import { readLog } from '../read-log.ts'

interface Options {
  readonly json?: boolean
  readonly cacheHitPrice?: number
}

interface SessionReport extends Summary {
  readonly id: string
  readonly path: string
  readonly cwd: string | undefined
  /** In UTC. */
  readonly createdAt: string | undefined
}

const HEADINGS = ['Session', 'Started', 'Requests', 'Tokens sent', '~Saved', '~Of tokens', '~Of bill', 'Folder']
const UUID = /^(?:session-)?([\da-f]{8})-[\da-f-]{27}$/

async function reportOn(path: string, cacheHitPrice: number): Promise<SessionReport> {
  const { header: { id, cwd, createdAt }, transcript } = await readLog(path)
  const summary = summaryOf([savingsOf(transcript)], cacheHitPrice)
  if (![summary.sent.tokens, summary.sent.cached].every(Number.isSafeInteger)) throw new InputError('damaged: a token count is not a whole number')
  return { id, path, cwd: typeof cwd === 'string' ? cwd : undefined, createdAt: new Date(createdAt ?? NaN).toJSON() ?? undefined, ...summary }
}

function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`)
}

function table(sessions: readonly SessionReport[]): string {
  const rowOf = (session: SessionReport): string[] => [
    printable(UUID.exec(session.id)?.[1] ?? session.id),
    session.createdAt?.slice(0, 10) ?? '',
    formatCount(session.requests),
    asSent(session, formatCount(session.sent.tokens)),
    formatCount(session.savedTokens),
    formatShare(session.savedShare),
    formatShare(session.billSavedShare),
    // These rules take both kinds of slash, and a log may come from any system.
    printable(win32.basename(session.cwd ?? '')),
  ]
  return columns([HEADINGS, ...sessions.map(rowOf)], true).join('\n')
}

/** Only each session's summary outlives its reading. */
export async function printReport(names: readonly string[], { json, cacheHitPrice = DEFAULTS.cacheHitPrice }: Options): Promise<void> {
  const sessions: SessionReport[] = [], skipped: { path: string; reason: string }[] = []
  const skip: Skip = (path, error) => {
    showProgress('')
    complain(error, `skipped ${nameOf(path)}`)
    skipped.push({ path, reason: reasonOf(error) })
  }
  const paths = await findLogs(names, skip)
  for (const [index, path] of paths.entries()) {
    if (paths.length > 1) showProgress(`Reading session ${index + 1} of ${paths.length}`)
    await reportOn(path, cacheHitPrice).then(session => sessions.push(session), error => skip(path, error))
  }
  showProgress('')
  sessions.sort((a, b) => Date.parse(a.createdAt ?? '0') - Date.parse(b.createdAt ?? '0'))
  const total = summaryOf(sessions, cacheHitPrice)
  if (json) print(JSON.stringify({ sessions, total, skipped }))
  else if (sessions.length) print(`${table(sessions)}\n\n${counted(sessions.length, 'session')}. ${summaryText(total)}`)
  else if (!skipped.length) print(`No sessions under ${sessionsFolder()}.`)
}
