import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { MAX_LOG_BYTES } from '../../src/cli/read-log.ts'
import { estimateTokens } from '../../src/engine/tokens.ts'
import type { Files } from '../e2e/rig/scratch.ts'
import { ORIGINAL, SHOWN, framesOf, linesOf } from './logs.ts'
import { CLI, folderWith, winnow } from './run.ts'

const ID = 'session-0bf7dc02-cff9-4fa4-ad0c-fa07bbe179b3', SIMILAR_ID = 'session-0bf7aaaa-cff9-4fa4-ad0c-fa07bbe179b3'
const BY_KIND = { overhead: -2 * estimateTokens('[{"name":"compressor_retrieve"}]'), log: estimateTokens(ORIGINAL) - estimateTokens(SHOWN) }

interface Report {
  sessions: { id: string; path: string; requests: number; sent: object; byKind: object }[]
  total: { requests: number; billSavedShare: number }
  skipped: { path: string; reason: string }[]
}

function report(files: Files, ...args: string[]): Report & { status: number | null; stderr: string } {
  const { stdout, ...rest } = winnow(['report', '--json', ...args], { cwd: folderWith(files) })
  return { ...JSON.parse(stdout) as Report, ...rest }
}

const stored = (id: string): Files => ({ [`sessions/--shop--/${id}/session.jsonl.zstd`]: framesOf(linesOf(id)) })

test('every format and every way of storing it gives the same account', () => {
  const files = Object.fromEntries([0, 3, 4].flatMap(version => [
    [`${version}.jsonl`, linesOf('a', version).join('')],
    [`${version}.jsonl.zstd`, framesOf(linesOf('a', version))],
    [`${version}-one-frame.jsonl.zstd`, framesOf([linesOf('a', version).join('')])],
    [`${version}-no-seq.jsonl`, linesOf('a', version, false).join('')],
    [`${version}-windows.jsonl`, `\uFEFF${linesOf('a', version).join('').replaceAll('\n', '\r\n').trimEnd()}`],
  ]))
  const { sessions, status, stderr } = report(files, '.')
  assert.deepEqual([status, stderr, sessions.length], [0, '', 15])
  for (const { path, sent, byKind } of sessions) assert.deepEqual({ sent, byKind }, { sent: { tokens: 2200, cached: 1000 }, byKind: BY_KIND }, path)
})

test('a torn last line or frame costs only itself', () => {
  const plain = linesOf('a').join(''), packed = framesOf(linesOf('a')), last = framesOf(linesOf('a').slice(-1)).length
  const torn = { 'line.jsonl': plain.slice(0, -30), 'frame.jsonl.zstd': packed.subarray(0, -30), 'magic.jsonl.zstd': packed.subarray(0, 2 - last) }
  const { sessions, status } = report(torn, '.')
  assert.deepEqual([status, sessions.map(({ requests }) => requests)], [0, [1, 1, 1]])
})

test('a recorded log with a placeholder for its tools is read', () => {
  const lines = linesOf('a').with(1, '{"type":"request/header","seq":0,"data":{"header":{"tools":"{{tools}}"}}}\n')
  assert.equal(report({ 'a.jsonl': lines.join('') }, 'a.jsonl').total.requests, 2)
})

test('only the highest generation of a session counts, by number', () => {
  const at = (name: string, id: string, version: number): Files => ({ [`sessions/--shop--/${id}/${name}`]: framesOf(linesOf(id, version)) })
  const { sessions, skipped } = report({
    ...at('session.jsonl.zstd', 'a', 0), ...at('session.v3.jsonl.zstd', 'a', 3), ...at('session.v4.jsonl.zstd', 'a', 4),
    ...at('session.v4.jsonl.zstd', 'b', 4), ...at('session.v10.jsonl.zstd', 'b', 10), 'sessions/--shop--/a/session.lock': '',
  })
  assert.deepEqual(sessions.map(({ path }) => path.replace(/.*--/, '')), ['/a/session.v4.jsonl.zstd'])
  assert.deepEqual(skipped.map(({ reason }) => reason), ['session format 10 is unknown to this version of dsh-winnow'])
})

test('a damaged log is named with the cause, and the others are still reported', () => {
  const lines = linesOf('a'), flipped = framesOf(lines)
  flipped[flipped.length - 1]! ^= 1
  const damaged: Record<string, [string | Buffer, RegExp]> = {
    'checksum.jsonl.zstd': [flipped, /damaged zstd data .*checksum/],
    'count.jsonl': [lines.join('').replace('"inputTokens":200', '"inputTokens":"many"'), /token count/],
    'empty.jsonl': ['', /not a DSH session log/],
    'huge.jsonl': ['', /larger than the limit/],
    'line.jsonl': [lines.with(2, '{"type":"user/mes\n').join(''), /line 3: it is not an event/],
    'other.jsonl': ['{"role":"user"}\n', /not a DSH session log/],
    'shape.jsonl': [lines.with(1, '{"type":"request/header","data":{"header":{"tools":[null]}}}\n').join(''), /line 2: .*unexpected shape/],
    'twice.jsonl': [[...lines, lines.at(-1)].join(''), /line 9: .*out of order/],
  }
  const cwd = folderWith({ ...Object.fromEntries(Object.entries(damaged).map(([name, [content]]) => [name, content])), 'good.jsonl': lines.join('') })
  truncateSync(join(cwd, 'huge.jsonl'), MAX_LOG_BYTES + 1)
  const { status, stdout, stderr } = winnow(['report', '.'], { cwd })
  assert.equal(status, 1)
  assert.match(stdout, /\n1 session\. Saved/)
  for (const [name, [, cause]] of Object.entries(damaged)) assert.match(stderr, new RegExp(`^winnow: skipped ${name}: .*${cause.source}`, 'm'))
})

test('a session is named by its id, the start of it, or its path, and counts once', () => {
  const files = { ...stored(ID), ...stored(SIMILAR_ID) }
  assert.deepEqual(report(files, ID, '0bf7dc02', `sessions/--shop--/${ID}`).sessions.map(({ id }) => id), [ID])
  const { status, skipped } = report({ ...files, 'bare/notes.txt': '' }, '0bf7', 'ffff', 'bare')
  assert.equal(status, 1)
  assert.match(skipped.map(({ reason }) => reason).join('\n'), /^2 session ids start like this.*\nno such file.*\nholds no session log/)
})

test('the table has a row for each session, and nothing is written', () => {
  const cwd = folderWith({ ...stored(ID), ...stored(SIMILAR_ID) })
  const state = (): unknown => readdirSync(cwd, { recursive: true, encoding: 'utf8' }).map(name => [name, statSync(join(cwd, name)).mtimeMs])
  const before = state(), { status, stdout, stderr } = winnow(['report'], { cwd })
  assert.deepEqual([status, stderr, state()], [0, '', before])
  assert.match(stdout, /^0bf7dc02 +2026-09-01 +2 +2,200 +[\d,]+ +[\d.]+% +[\d.]+% +shop$/m)
  assert.match(stdout, /^2 sessions\. Saved .* over 4 requests/m)
})

test('standard input may hold a log, and the cache price moves the bill', () => {
  const bill = (price: string): number =>
    (JSON.parse(winnow(['report', '-', '--json', '--cache-hit-price', price], { input: framesOf(linesOf('a')) }).stdout) as Report).total.billSavedShare
  assert.ok(bill('0.02') > bill('1'))
  assert.equal(winnow(['report', '--cache-hit-price', '2']).status, 2)
})

test('a home with no session is no failure', () => {
  const { status, stdout } = winnow(['report'])
  assert.equal(status, 0)
  assert.match(stdout, /^No sessions under /)
})

test("progress goes to a terminal's standard error, and is wiped", () => {
  const cwd = folderWith({ ...stored(ID), ...stored(SIMILAR_ID), 'terminal.mjs': 'process.stderr.isTTY = true' })
  const { stderr } = spawnSync(process.execPath, ['--import', './terminal.mjs', CLI, 'report'], { cwd, env: { DSH_HOME: cwd }, encoding: 'utf8' })
  assert.equal(stderr, '\r\x1b[KReading session 1 of 2\r\x1b[KReading session 2 of 2\r\x1b[K')
})
