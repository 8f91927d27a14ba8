import assert from 'node:assert/strict'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { LOCATOR, assertHolds, assertLacks, cacheBreaks, createHost } from './support/host.ts'
import { bash, call, chatter, read } from './support/steps.ts'
import { PYTEST, bodyLine, pytest, sourceFile, testLog } from './support/texts.ts'

const NAMES = ['cart', 'tax', 'fee', 'tip', 'rate', 'coupon']
const FILES = { ...Object.fromEntries(NAMES.map(name => [`lib/${name}.ts`, sourceFile(name)])), 'app/main.ts': sourceFile('main') }

const lens = (id, args) => call(id, 'context_lens_code', args)
const write = (id, file_path, content) => call(id, 'write', { file_path, content })

function assertOutlined(text, name) {
  assertHolds(text, `export function ${name}Rule15(amount: number, weights: number[]): number`, `Splits an amount for ${name} rule 15.`)
  assertLacks(text, bodyLine(name, 15))
}

const assertWhole = (text, name) => assertHolds(text.replaceAll(/^\d+: /gm, ''), sourceFile(name).trimEnd())

test('context_lens_code', async t => {
  const host = await createHost(t, { files: { ...FILES, 'lib/.gitignore': 'tip.ts\n', 'logo.c': Buffer.alloc(4000), 'notes.xyz': 'Plain notes.' } })
  await host.play([
    lens('code', { code: 'def add(a: int, b: int) -> int:\n    """Adds."""\n    total = a + b\n    return total\n', language: 'py' }),
    lens('file', { filePath: 'lib/cart.ts' }), lens('folder', { filePath: 'lib' }), lens('workspace', { filePath: '.' }),
    lens('nulls', { action: null, code: null, language: null, maxDepth: null, paths: null, filePath: 'lib/cart.ts' }),
    write('unread', 'lib/cart.ts', 'gone'),
    lens('missing', { filePath: 'lib/none.ts' }), lens('binary', { filePath: 'logo.c' }), lens('unknown', { filePath: 'notes.xyz' }),
    lens('nothing', {}), lens('bad-action', { action: 'zoom' }), lens('bad-depth', { filePath: 'lib/cart.ts', maxDepth: 0 }),
    lens('no-paths', { action: 'focus' }),
    read('unfocused', 'lib/tax.ts'),
  ])

  await t.test('outlines code that it is given', () => {
    assertHolds(host.seen('code'), 'def add(a: int, b: int) -> int:', 'Adds.')
    assertLacks(host.seen('code'), 'total = a + b')
  })

  await t.test('outlines a file, with line numbers', () => {
    assertOutlined(host.seen('file'), 'cart')
    assert.match(host.seen('file').split('\n').find(line => line.includes('cartRule15')), /\b14[23]\b/)
    assert.equal(host.seen('nulls'), host.seen('file'))
  })

  await t.test('maps a folder, without its ignored files', () => {
    for (const id of ['folder', 'workspace']) {
      assertHolds(host.seen(id), 'cart.ts', 'coupon.ts')
      assertLacks(host.seen(id), 'tip.ts', bodyLine('cart', 1))
    }
  })

  await t.test('does not count as a read', () => {
    assert.match(host.seen('unread'), /^Error: /)
    assert.equal(host.file('lib/cart.ts'), sourceFile('cart'))
  })

  await t.test('says what is wrong with bad input', () => {
    const causes = {
      'missing': 'not found', 'binary': 'binary', 'unknown': 'language', 'nothing': 'filePath', 'bad-action': 'skeleton, focus',
      'bad-depth': 'maxDepth', 'no-paths': 'paths',
    }
    for (const [id, cause] of Object.entries(causes)) assert.match(host.seen(id), new RegExp(`^Error: .*${cause}`, 'i'))
  })

  await t.test('with no focus, no read is outlined', () => assertWhole(host.seen('unfocused'), 'tax'))
})

test('with a focus', async t => {
  const host = await createHost(t, { files: { ...FILES, ...PYTEST, 'run.log': testLog(400) } })
  symlinkSync('tip.ts', join(host.work, 'lib/alias.ts'))
  const markerOf = id => /^.*?(\[… [^\n]*? …\])/s.exec(host.seen(id))[1]
  await host.play([
    lens('focus', { action: 'focus', paths: ['app', 'lib/ca*.ts'] }), lens('get', { action: 'get_focus' }),
    read('in-folder', 'app/main.ts'), read('in-glob', 'lib/cart.ts'), lens('lens-focused', { filePath: 'app/main.ts' }),
    read('first', 'lib/tax.ts'), read('second', 'lib/tax.ts'), read('ranged', 'lib/fee.ts', { offset: 1, limit: 300 }),
    read('outlined', 'lib/tip.ts'), write('refused', 'lib/tip.ts', '// rewritten\n'), write('by-link', 'lib/alias.ts', '// rewritten\n'),
    bash('intact', 'cp lib/tip.ts intact.txt'),
    call('edit', 'edit', { file_path: 'lib/tip.ts', old_string: 'function tipRule15(', new_string: 'function tipRuleFifteen(' }),
    read('reread', 'lib/tip.ts'), write('allowed', 'lib/tip.ts', '// rewritten\n'),
    write('new', 'lib/new.ts', '// new\n'),
    bash('run', pytest('run.log')),
    () => write('marker-write', 'report.txt', `Results:\n${markerOf('run')}\n`),
    () => call('marker-edit', 'edit', { file_path: 'lib/tip.ts', old_string: '// rewritten', new_string: markerOf('outlined') }),
    write('look-alike', 'quote.txt', '[… a gap in a quotation …]\n'),
    lens('clear', { action: 'clear_focus' }), read('cleared', 'lib/rate.ts'),
  ])

  await t.test('focused files are whole', () => {
    assertHolds(host.seen('get'), 'app, lib/ca*.ts')
    assertWhole(host.seen('in-folder'), 'main')
    assertWhole(host.seen('in-glob'), 'cart')
    assert.equal(host.seen('lens-focused'), sourceFile('main'))
  })

  await t.test('the first read of another file is an outline that says how to get the rest', () => {
    assertOutlined(host.seen('first'), 'tax')
    assert.match(host.seen('first'), LOCATOR)
    assertHolds(host.seen('first'), 'offset')
  })

  await t.test('a second read, a ranged read and a read after clear_focus are whole', () => {
    assertWhole(host.seen('second'), 'tax')
    assertWhole(host.seen('ranged'), 'fee')
    assertWhole(host.seen('cleared'), 'rate')
  })

  await t.test('a write over an outlined file is refused, under any of its names, until it has been read', () => {
    for (const id of ['refused', 'by-link']) assert.match(host.seen(id), /^Error: Not written.*read the whole file/)
    assert.equal(host.file('intact.txt'), sourceFile('tip'))
    assertHolds(host.seen('reread'), 'tipRuleFifteen', bodyLine('tip', 15))
    assertLacks(host.seen('allowed'), 'Error')
    assert.equal(host.file('lib/new.ts'), '// new\n')
  })

  await t.test('fault 18: a write or an edit that adds one of our markers is refused', () => {
    for (const id of ['marker-write', 'marker-edit']) assert.match(host.seen(id), /^Error: Not written.*marks a gap/)
    assert.throws(() => host.file('report.txt'), { code: 'ENOENT' })
    assert.equal(host.file('lib/tip.ts'), '// rewritten\n')
    assert.equal(host.file('quote.txt'), '[… a gap in a quotation …]\n')
  })

  await t.test('each request extends the one before, and nothing is logged', () => {
    assert.deepEqual(cacheBreaks(host.requests()), [])
    assert.deepEqual(host.warnings(), [])
  })
})

test('fault 18: a write over a file whose text a checkpoint took away is refused', async t => {
  const host = await createHost(t, { files: { 'tax.ts': sourceFile('tax', 100) } })
  await host.play([read('read', 'tax.ts'), ...chatter('a', 2), { overflow: true }, write('write', 'tax.ts', sourceFile('tax', 2))])
  assert.match(host.seen('write'), /^Error: Not written/)
  assert.equal(host.file('tax.ts'), sourceFile('tax', 100))
})

test('/focus', async t => {
  const host = await createHost(t, { installed: ['web'], files: FILES })
  let web = await host.web()
  const session = await web.session(), other = await web.session()
  const shown = async id => (await web.command(id, '/focus')).text

  await t.test('belongs to one session', async () => {
    assertHolds((await web.command(session, '/focus app "my docs"')).text, 'app, my docs')
    await web.play(session, [read('here', 'lib/tax.ts')])
    await web.play(other, [read('there', 'lib/tax.ts')])
    assertOutlined(host.seen('here'), 'tax')
    assertWhole(host.seen('there'), 'tax')
    assert.equal(await shown(other), 'No focus is set.')
  })

  await t.test('survives a restart', async () => {
    await web.stop()
    web = await host.web()
    await web.play(session, [read('restarted', 'lib/fee.ts')])
    assertOutlined(host.seen('restarted'), 'fee')
  })

  await t.test('goes with a fork, which then has its own', async () => {
    const fork = await web.fork(session)
    await web.play(fork, [read('forked', 'lib/tip.ts'), lens('refocus', { action: 'focus', paths: ['lib'] })])
    assertOutlined(host.seen('forked'), 'tip')
    assertHolds(await shown(fork), 'Focus: lib')
    assertHolds(await shown(session), 'app, my docs')
  })

  await t.test('off ends it', async () => {
    await web.command(session, '/focus off')
    await web.play(session, [read('off', 'lib/rate.ts')])
    assertWhole(host.seen('off'), 'rate')
  })
})

test('no parser or grammar is loaded until something is outlined', async t => {
  const tap = pathToFileURL(join(import.meta.dirname, 'plugins/import-tap.ts'))
  const host = await createHost(t, { files: { ...FILES, ...PYTEST, 'run.log': testLog(400) }, env: { NODE_OPTIONS: `--import=${tap}` } })
  const loaded = () => host.file('../home/imports.log').split('\n').filter(name => name.includes('tree-sitter'))
  let before
  await host.play([read('read', 'lib/tax.ts'), bash('run', pytest('run.log')), ...chatter('a', 2), { overflow: true }, () => {
    before = loaded()
    return lens('outline', { filePath: 'lib/tax.ts' })
  }])
  assert.deepEqual(before, [])
  assert.ok(loaded().includes('web-tree-sitter'))
  assert.deepEqual(loaded().filter(name => name.endsWith('.wasm') && !name.includes('typescript')), [])
})
