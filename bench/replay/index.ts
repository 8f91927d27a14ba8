// Replays recorded sessions through the real host, with the plugin and without it, and prints the difference.
import { existsSync, readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import type { RigOptions } from '../../test/e2e/rig/rig.ts'
import { type Bill, type Row, billBeforeLookups, billRatio, compare, savedBy, sumOf, summarise } from './compare.ts'
import { ownAccount, play, playStock } from './play.ts'

const USAGE = `usage: npm run bench:replay -- CORPUS [options]

  CORPUS           the folder that holds sessions/recorded/*.jsonl.gz
  --filter REGEX   only the sessions whose file names match
  --patch JSON     loader rows for the plugin's side, such as '[{"id":"winnow","config":{"checkpointTiming":"pressure"}}]'
  --window TOKENS  the context window of the plugin's side
  --cache FOLDER   keep the stock side's figures there between runs
  --out FILE       also write each session's figures, as JSON`

function refuse(message: string): never {
  console.error(message)
  process.exit(2)
}

const text = { type: 'string' } as const
const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { filter: text, patch: text, window: text, cache: text, out: text },
})
if (positionals.length !== 1) refuse(USAGE)
const folder = resolve(positionals[0]!, 'sessions/recorded'), wanted = new RegExp(flags.filter ?? '')
const names = existsSync(folder) ? readdirSync(folder).filter(name => name.endsWith('.jsonl.gz') && wanted.test(name)).toSorted() : []
if (!names.length) refuse(`no recorded session in ${folder}${flags.filter ? ` matches ${wanted}` : ''}`)

const options: RigOptions = { installed: ['headless'], patch: JSON.parse(flags.patch ?? '[]'), contextWindow: Number(flags.window) || undefined }
const played: { session: string; row: Row; beforeLookups: Bill; ownAccount: Bill }[] = []
for (const name of names) {
  const file = join(folder, name), [{ report, session }, stock] = await Promise.all([play(file, options), playStock(file, flags.cache)])
  const row = compare(report, stock)
  played.push({ session: name, row, beforeLookups: billBeforeLookups(report, stock), ownAccount: ownAccount(session) })
  console.error(`${name}: ${row.requests} requests, tokens x${(row.sent / row.stockSent).toFixed(2)}, bill x${billRatio(row, 1 / 50).toFixed(2)}`)
}

// A replayed agent makes no look-up, so the plugin's own account cannot see those that the replay charges for.
const summary = {
  ...summarise(played.map(({ row }) => row)),
  beforeLookups: savedBy(sumOf(played.map(entry => entry.beforeLookups))),
  ownAccount: savedBy(sumOf(played.map(entry => entry.ownAccount))),
}
const rows = played.map(entry => ({ session: entry.session, ...entry.row, ownAccount: entry.ownAccount }))
if (flags.out) writeFileSync(flags.out, JSON.stringify({ summary, rows }, null, 1))
console.log(JSON.stringify(summary))
