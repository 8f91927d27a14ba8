import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import manifest from '../../package.json' with { type: 'json' }
import { packPlugin } from '../e2e/rig/install.ts'
import { framesOf, linesOf } from './logs.ts'
import { folderWith, winnow } from './run.ts'

test('the packed package runs with its own dependencies and no DSH package', async () => {
  const cwd = folderWith({ 'sessions/--shop--/a/session.jsonl.zstd': framesOf(linesOf('a')), 'cart.ts': 'export const total = (): number => 1\n' })
  const modules = join(cwd, 'node_modules'), cli = join(modules, manifest.name, manifest.bin.winnow)
  mkdirSync(join(modules, manifest.name), { recursive: true })
  execFileSync('tar', ['-xzf', (await packPlugin()).tarball, '--strip-components=1', '-C', join(modules, manifest.name)])
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true })
    symlinkSync(join(import.meta.dirname, '../../node_modules', name), join(modules, name))
  }
  for (const peer of Object.keys(manifest.peerDependencies)) assert.throws(() => createRequire(cli).resolve(peer), { code: 'MODULE_NOT_FOUND' })

  assert.match(readFileSync(cli, 'utf8'), /^#!\/usr\/bin\/env node\n/)
  for (const args of [['--version'], ['report'], ['outline', 'cart.ts'], ['log'], ['voice']]) {
    const input = 'Um, the the build failed.\n', installed = winnow(args, { cwd, cli, input })
    assert.deepEqual(installed, { status: 0, stderr: '', stdout: winnow(args, { cwd, input }).stdout })
    assert.notEqual(installed.stdout, '')
  }
  const script = "import { estimateTokens } from 'dsh-winnow/engine'; process.stdout.write(typeof estimateTokens)"
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd, encoding: 'utf8' }), 'function')
})
