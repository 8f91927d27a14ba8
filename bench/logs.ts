// Measures the log condenser on labelled logs. Usage: node bench/logs.ts CORPUS
// CORPUS/logs/SET/ holds NAME.log beside NAME.json: { command, exitCode, mustKeep }.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { condenseLog, LOG_MODES, looksLikeLog } from '../src/engine/results/log/index.ts'

interface Case {
  readonly text: string
  readonly command: string
  readonly exitCode: number
  readonly mustKeep: readonly string[]
}

const ROUNDS = 10

function loadCases(folder: string): Case[] {
  return readdirSync(folder).filter(name => name.endsWith('.log')).map(name => ({
    ...JSON.parse(readFileSync(join(folder, name.replace(/log$/, 'json')), 'utf8')) as Omit<Case, 'text'>,
    text: readFileSync(join(folder, name), 'utf8'),
  }))
}

/** The least CPU time of several rounds, in microseconds: other load on the machine hardly moves it. */
function cpuTime(work: () => unknown, rounds = ROUNDS): number {
  return Math.min(...Array.from({ length: rounds }, () => {
    const before = process.cpuUsage()
    work()
    const { user, system } = process.cpuUsage(before)
    return user + system
  }))
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)
const percent = (part: number, whole: number): string => `${(100 * part / whole).toFixed(1)}%`

function row(set: string, method: string, cases: readonly Case[], shorten: (item: Case) => string): string {
  const results = cases.map(shorten)
  const size = sum(cases.map(({ text }) => text.length)), bytes = sum(cases.map(({ text }) => Buffer.byteLength(text)))
  const whole = cases.filter(({ mustKeep }, index) => {
    const shown = stripVTControlCharacters(results[index]!)
    return mustKeep.every(fact => shown.includes(fact))
  }).length
  const removed = percent(size - sum(results.map(result => result.length)), size)
  const speed = (bytes / cpuTime(() => cases.map(shorten))).toFixed(0)
  return `| ${set} | ${method} | ${removed} | ${whole} of ${cases.length} (${percent(whole, cases.length)}) | ${speed} |`
}

const root = join(process.argv[2] ?? '', 'logs')
if (!process.argv[2] || !existsSync(root)) {
  console.error('Usage: node bench/logs.ts CORPUS, where CORPUS is the folder that holds logs/')
  process.exit(2)
}

const sets = readdirSync(root, { withFileTypes: true }).filter(entry => entry.isDirectory())
  .map(({ name }) => ({ name, cases: loadCases(join(root, name)) }))
console.log(`${cpus()[0]?.model}, Node ${process.version}\n`)
console.log(`| Logs | Method | Characters removed | Logs with every fact kept | MB/s |\n|---|---|--:|--:|--:|`)
for (const { name, cases } of sets) {
  for (const mode of LOG_MODES) {
    console.log(row(name, mode, cases, ({ text, command, exitCode }) => condenseLog(text, { mode, command, exitCode }).compressed))
  }
  console.log(row(name, 'balanced, text alone', cases, ({ text }) => condenseLog(text).compressed))
}

const all = sets.flatMap(({ cases }) => cases)
console.log(`\nRecognised as logs from the text alone: ${all.filter(({ text }) => looksLikeLog(text)).length} of ${all.length}`)

const typical = all.filter(({ text }) => text.length >= 4000 && text.length <= 16_000)
const typicalTime = cpuTime(() => typical.map(item => looksLikeLog(item.text, item.command) && condenseLog(item.text, item)))
console.log(`Recognising and condensing a log of 4,000 to 16,000 characters: ${(typicalTime / typical.length / 1000).toFixed(2)} ms`)

const joined = all.map(({ text }) => text).join('\n')
const LARGE = {
  '64 MB of these logs': () => joined.repeat(Math.ceil(64e6 / joined.length)).slice(0, 64e6),
  'One line of 10 MB': () => 'lorem ipsum '.repeat(10e6 / 12),
  '10 MB of binary noise': () => Buffer.from(Uint8Array.from({ length: 10e6 }, (_, index) => Math.sin(index) * 1e9)).toString(),
}
for (const [name, make] of Object.entries(LARGE)) {
  const text = make()
  console.log(`${name}: ${(cpuTime(() => condenseLog(text), 2) / 1000).toFixed(0)} ms`)
}
