import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { test } from 'node:test'
import manifest from '../../package.json' with { type: 'json' }
import { compressVoiceText, condenseLog, outline } from '../../src/engine/index.ts'
import { MAX_LOG_LENGTH } from '../../src/engine/results/log/index.ts'
import { CLI, folderWith, winnow } from './run.ts'

const LOG = `${Array.from({ length: 300 }, (_, at) => `test_cart.py::test_${at} PASSED`).join('\n')}\nE   KeyError: '税率'\n1 failed, 300 passed in 2.10s\n`
const CODE = `class Cart:\n    def total(self):\n${'        self.sum += 1\n'.repeat(20)}`
const SPEECH = 'Um, could you please fix the the login bug?'

test('log gives the library\'s value, from a file or standard input', () => {
  const cwd = folderWith({ 'my run.log': LOG }), { compressed } = condenseLog(LOG)
  assert.ok(compressed.length < LOG.length / 4)
  for (const args of [['my run.log'], ['-'], []]) assert.deepEqual(winnow(['log', ...args], { cwd, input: LOG }), { status: 0, stdout: compressed, stderr: '' })
  const { stdout } = winnow(['log', '--json', '--mode', 'raw', '--max-lines', '9', '--command', 'pytest', '--exit-code', '1'], { input: LOG })
  assert.deepEqual(JSON.parse(stdout), condenseLog(LOG, { mode: 'raw', maxLines: 9, command: 'pytest', exitCode: 1 }))
})

test('voice gives the library\'s value', () => {
  assert.equal(winnow(['voice'], { input: SPEECH }).stdout, `${compressVoiceText(SPEECH).compressed}\n`)
  const { stdout } = winnow(['voice', '--json', '--mode', 'aggressive', '--language', 'en', '--keep-politeness'], { input: SPEECH })
  assert.deepEqual(JSON.parse(stdout), compressVoiceText(SPEECH, { mode: 'aggressive', language: 'en', keepPoliteness: true }))
})

test('outline takes a file or standard input', async () => {
  const cwd = folderWith({ 'cart.py': CODE })
  assert.equal(winnow(['outline', 'cart.py'], { cwd }).stdout.trimEnd(), (await outline(CODE, { language: 'py' })).skeleton.trimEnd())
  const { stdout } = winnow(['outline', '--language', 'python', '--max-depth', '1', '--json'], { input: CODE })
  assert.deepEqual(JSON.parse(stdout), await outline(CODE, { language: 'py', maxDepth: 1 }))
})

test('outline maps a folder, without ignored files and in spite of bad links', () => {
  const cwd = folderWith({ '.gitignore': 'secret.py\n', 'secret.py': CODE, 'shop/cart.py': CODE })
  symlinkSync('..', join(cwd, 'shop/up'))
  symlinkSync('nowhere', join(cwd, 'shop/broken.py'))
  const { files, skeleton } = JSON.parse(winnow(['outline', '.', '--json'], { cwd }).stdout)
  assert.deepEqual(files, ['.gitignore', 'shop/broken.py', 'shop/cart.py'])
  assert.match(skeleton, /class Cart/)
})

test('outline of several paths names each, and goes on past one that fails', () => {
  const cwd = folderWith({ 'a.py': CODE, 'b.py': CODE, 'notes.txt': 'Buy milk.' })
  const { status, stdout, stderr } = winnow(['outline', 'a.py', 'gone.py', 'notes.txt', 'b.py'], { cwd })
  assert.deepEqual([status, stdout.match(/^==> .* <==$/gm)], [1, ['==> a.py <==', '==> b.py <==']])
  assert.match(stderr, /^winnow: gone\.py: no such file or directory\nwinnow: notes\.txt: .*no outline for \.txt/)
  const lines = winnow(['outline', '--json', 'a.py', 'b.py'], { cwd }).stdout.trimEnd().split('\n')
  assert.deepEqual(lines.map(line => JSON.parse(line).path), ['a.py', 'b.py'])
})

test('text in another encoding is refused, until the encoding is named', () => {
  const input = Buffer.from(`\uFEFF${SPEECH}`, 'utf16le'), plain = winnow(['voice'], { input: SPEECH })
  assert.deepEqual(winnow(['voice'], { input }), {
    status: 1, stdout: '', stderr: 'winnow: standard input: is not utf-8 text; name its encoding with --encoding\n',
  })
  assert.deepEqual(winnow(['voice', '--encoding', 'utf-16le'], { input }), plain)
  assert.deepEqual(winnow(['voice'], { input: `\uFEFF${SPEECH}` }), plain)
})

test('a stray byte in a log costs only itself', () => {
  assert.equal(winnow(['log'], { input: Buffer.from('error: caf\xe9\n', 'latin1') }).stdout, 'error: caf\uFFFD\n')
})

test('empty input gives empty output', () => {
  for (const command of ['log', 'voice']) assert.deepEqual(winnow([command]), { status: 0, stdout: '', stderr: '' })
})

test('--help and --version exit 0', () => {
  assert.deepEqual(winnow(['--version']), { status: 0, stdout: `${manifest.version}\n`, stderr: '' })
  assert.match(winnow(['--help']).stdout, /log .*outline .*voice .*report /s)
  const { status, stdout } = winnow(['log', '--help'])
  assert.deepEqual([status, stdout.includes('--max-lines')], [0, true])
})

/** Standard input stays open, so a command that waited for its end would never exit. */
async function withOpenInput(args: string[], input = ''): Promise<[unknown, string]> {
  const child = spawn(process.execPath, [CLI, ...args])
  child.stdin.on('error', () => {}).write(input)
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')])
  return [status, stderr]
}

test('a wrong command line exits 2 and names the cause, before any input is awaited', async () => {
  const wrong: [string, RegExp][] = [
    ['', /^Usage: winnow/],
    ['logs', /unknown command 'logs'/],
    ['log --fast', /unknown option '--fast'/],
    ['log a b', /too many arguments/],
    ['log --mode tiny', /--mode must be one of raw, balanced, aggressive/],
    ['log --max-lines 0', /--max-lines must be a whole number of 1 or more/],
    ['log --max-lines 1.5', /--max-lines.*whole number/],
    ['log --encoding klingon', /--encoding must name/],
    ['outline --language cobol', /--language must be /],
    ['outline --max-tokens 1', /--max-tokens must be/],
    ['voice --language fr', /--language must be one of auto, en, zh/],
  ]
  for (const [line, cause] of wrong) {
    const [status, stderr] = await withOpenInput(line.split(' ').filter(Boolean))
    assert.equal(status, 2, line)
    assert.match(stderr, cause)
  }
})

test('input past the limit is refused without reading on', async () => {
  const cwd = folderWith({ 'huge.log': '' })
  truncateSync(join(cwd, 'huge.log'), MAX_LOG_LENGTH + 1)
  assert.deepEqual(winnow(['log', 'huge.log'], { cwd }), {
    status: 1, stdout: '', stderr: `winnow: huge.log: larger than the limit of ${MAX_LOG_LENGTH} bytes\n`,
  })
  const [status, stderr] = await withOpenInput(['voice'], 'a'.repeat(5_000_000))
  assert.equal(status, 1)
  assert.match(stderr, /standard input: larger than the limit/)
  assert.equal(winnow(['log', '.']).stderr, 'winnow: .: is a folder, not a file\n')
})

test('a closed pipe ends the command quietly', async () => {
  const child = spawn(process.execPath, [CLI, 'log'])
  child.stdout.destroy()
  child.stdin.end(LOG)
  assert.deepEqual(await Promise.all([text(child.stderr), once(child, 'exit')]), ['', [0, null]])
})
