// Scores the dictation cleaner and times it.
//   node bench/voice.ts CORPUS    (the folder that holds voice/)
import { readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { compressVoiceText, VOICE_MODES, type VoiceOptions } from '../src/engine/voice/index.ts'

type Table = Record<string, Record<string, number | null>>
type Score = (clean: (spoken: string) => string, folder: string) => Promise<{ pairs: Table; traps: Table; failures: unknown[] }>

const WORDS_IN_FIVE_MINUTES = 750
const HAN_IN_FIVE_MINUTES = 1300
const MEGABYTE = 1_000_000
const WARM_RUNS = 200

const corpus = process.argv[2]
if (!corpus) {
  console.error('Usage: node bench/voice.ts CORPUS (the folder that holds voice/)')
  process.exit(2)
}
const cases = resolve(corpus, 'voice/cases')
const { score } = await import(pathToFileURL(resolve(corpus, 'voice/score.mjs')).href) as { score: Score }

function cpuMilliseconds(text: string, runs: number): number {
  const start = process.cpuUsage()
  for (let run = 0; run < runs; run++) compressVoiceText(text)
  const { user, system } = process.cpuUsage(start)
  return Number(((user + system) / 1000 / runs).toFixed(2))
}

function spokenIn(file: string): string[] {
  return readFileSync(join(cases, file), 'utf8').trim().split('\n').map(line => (JSON.parse(line) as { spoken: string }).spoken)
}

const scoreWith = (options: VoiceOptions): ReturnType<Score> => score(spoken => compressVoiceText(spoken, options).compressed, cases)
const megabyteOf = (text: string): string => text.repeat(Math.ceil(MEGABYTE / Buffer.byteLength(text)))

const english = spokenIn('earnings22.jsonl').join(' ')
const chinese = spokenIn('cs2w.jsonl').join('。')
const dictations = {
  English: english.split(' ').slice(0, WORDS_IN_FIVE_MINUTES).join(' '),
  Chinese: chinese.slice(0, HAN_IN_FIVE_MINUTES),
}
const speed: Record<string, number> = { 'first call in a process': cpuMilliseconds(dictations.English, 1) }

for (const mode of VOICE_MODES) {
  const { pairs } = await scoreWith({ mode, keepPoliteness: true })
  const { traps, failures } = await scoreWith({ mode })
  console.log(`\n${mode}: pairs (politeness kept), then traps`)
  console.table(mode === 'balanced' ? pairs : { all: pairs.all })
  console.table({ all: traps.all })
  if (mode === 'balanced') for (const failure of failures) console.log(failure)
}

for (const [language, text] of Object.entries(dictations)) speed[`five minutes, ${language}`] = cpuMilliseconds(text, WARM_RUNS)
const large = {
  'English': english,
  'Chinese': chinese,
  'no punctuation': english.replace(/[^\w' ]/g, ''),
  'Chinese, no punctuation': chinese.replace(/\p{P}/gu, ''),
  'one word repeated': 'the ',
}
for (const [name, text] of Object.entries(large)) {
  const input = megabyteOf(text)
  speed[`per MB, ${name}`] = Math.round(cpuMilliseconds(input, 2) * MEGABYTE / Buffer.byteLength(input))
}
console.log(`\nCPU milliseconds on ${cpus()[0]?.model}, Node ${process.versions.node}`)
console.table(speed)
