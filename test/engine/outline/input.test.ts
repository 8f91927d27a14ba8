import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { shownLines } from '../../../bench/outline/shown-lines.ts'
import { languageOf, MAX_OUTLINE_CHARS, outline } from '../../../src/engine/outline/index.ts'
import { parse } from '../../../src/engine/outline/parser.ts'
import { SAMPLES } from './samples.ts'

const refused = (message: RegExp) => ({ name: 'InputError', message })

for (const { language, path, source, skeleton } of SAMPLES) {
  test(`${language}: the same outline by name, by path and by guess`, async () => {
    for (const options of [{ language }, { filePath: `C:\\v1.2\\${path.toUpperCase()}` }, {}]) {
      assert.deepEqual(await outline(source, options), { skeleton, language })
    }
  })

  test(`${language}: CRLF, CR, a BOM and other scripts change nothing`, async () => {
    for (const variant of [source.replaceAll('\n', '\r\n'), source.replaceAll('\n', '\r'), `\uFEFF${source}\n\n`]) {
      assert.equal((await outline(variant, { language })).skeleton, skeleton)
    }
    const translated = (text: string) => text.replaceAll('items', '商品𠮷').replaceAll('prices', '价格🙂')
    assert.equal((await outline(translated(source), { language })).skeleton, translated(skeleton))
  })

  test(`${language}: damaged source gives only original text, on the lines that the outline states`, async () => {
    const position = fc.nat(source.length)
    const insertion = fc.constantFrom('', '{', '}', '(', '"', '\'', '/*', '\n', '#', '<', ';', ' é ')
    await fc.assert(fc.asyncProperty(position, fc.nat(20), insertion, async (start, length, inserted) => {
      const damaged = source.slice(0, start) + inserted + source.slice(start + length)
      const lines = damaged.split('\n')
      for (const [line, pieces] of shownLines((await outline(damaged, { language })).skeleton)) {
        for (const piece of pieces) assert.ok(lines[line - 1]?.includes(piece), `line ${line} lacks ${piece}`)
      }
    }), { seed: 1, numRuns: 100 })
  })
}

test('language takes names and extensions in any case, and comes before the path', async () => {
  const names = { 'TS': 'typescript', '.d.ts': 'typescript', 'Python3': 'python', '.PY': 'python', 'C++17': 'cpp', 'C#': 'csharp', ' golang ': 'go' }
  for (const [name, language] of Object.entries(names)) {
    assert.deepEqual(await outline('', { language: name, filePath: 'a.rb' }), { skeleton: '', language })
  }
})

test('languageOf reads the extension alone', () => {
  assert.deepEqual(['a/b.test.MTS', 'x.h', 'go', 'a.py/notes', '.py', 'a.md'].map(languageOf), ['typescript', 'cpp', undefined, undefined, undefined, undefined])
})

test('a script with no extension is known by its first line', async () => {
  assert.equal((await outline('#!/usr/bin/env -S python3.12 -u\nmain()', { filePath: 'bin/run' })).language, 'python')
  await assert.rejects(outline('#!/bin/sh\nfunction f() { ls; }', { filePath: 'bin/run' }), refused(/set language/))
})

test('pasted code may have a fence, lack its PHP tag, or hold JSX under the name typescript', async () => {
  assert.deepEqual(await outline('```rb\ndef f\n  1\nend\n```\n'), { skeleton: 'def f [… 2-4 …] end', language: 'ruby' })
  assert.equal((await outline('function f($a) {\n  return $a;\n}')).skeleton, 'function f($a) { [… 1-3 …] }')
  assert.equal((await outline('function A() {\n  return <p>it\'s</p>\n}', { language: 'ts' })).skeleton, 'function A() { [… 1-3 …] }')
})

test('input that has no outline is refused with what is accepted', async () => {
  await assert.rejects(outline('x', { language: 'cobol' }), refused(/one of typescript, .*sql.*got "cobol"/))
  await assert.rejects(outline('import x', { filePath: 'notes.md' }), refused(/\.md files.*one of typescript/))
  await assert.rejects(outline('Dear reader, this is no program.'), refused(/set language to one of/))
  await assert.rejects(outline('\x7fELF\x02\x01\0\0', { language: 'c' }), refused(/binary/))
  await assert.rejects(outline(Buffer.from('def f(): pass', 'utf16le').toString(), { language: 'py' }), refused(/UTF-16/))
  await assert.rejects(outline('x'.repeat(MAX_OUTLINE_CHARS + 1), { language: 'c' }), refused(/the limit is 2000000/))
  await assert.rejects(outline(undefined as never), refused(/code must be a string/))
  for (const maxDepth of [0, -1, 1.5, Number.NaN, '2' as never]) {
    await assert.rejects(outline('x', { language: 'c', maxDepth }), refused(/maxDepth must be a whole number of 1 or more/))
  }
})

test('one NUL in a string does not make source binary', async () => {
  const source = `function key(a) {\n  return a + '\0'\n${'  step()\n'.repeat(40)}}`
  assert.equal((await outline(source, { language: 'js' })).skeleton, 'function key(a) { [… 1-43 …] }')
})

test('deep nesting does not overflow the stack', async () => {
  const deep = (open: string, close: string) => open.repeat(20_000) + close.repeat(20_000)
  for (const [language, nested] of [['js', `x = ${deep('[', ']')}`], ['js', deep('{', '}')], ['cpp', deep('namespace a {', '}')]] as const) {
    const last = language === 'js' ? 'function last() ' : 'void last() '
    assert.ok((await outline(`${nested}\n${last}{ go() }`, { language })).skeleton.endsWith(`${last}{ [… 2 …] }`))
  }
})

test('a parse past its deadline is refused, and the parser starts afresh', async () => {
  await assert.rejects(parse('x = [1, 2]\n'.repeat(2000), { grammars: ['python'], roles: {} }, -1), refused(/could not be parsed as python within/))
  assert.equal((await outline('def f():\n  return 1', { language: 'py' })).skeleton, 'def f(): [… 1-2 …]')
})

test('outlines that run at once do not disturb each other', async () => {
  const outlines = await Promise.all([...SAMPLES, ...SAMPLES].map(({ source, language }) => outline(source, { language })))
  assert.deepEqual(outlines.map(({ skeleton }) => skeleton), [...SAMPLES, ...SAMPLES].map(({ skeleton }) => skeleton))
})

test('tree-sitter loads on the first outline that needs it', () => {
  const script = `
    import { registerHooks } from 'node:module'
    let loaded = false
    registerHooks({ resolve: (specifier, context, next) => (loaded ||= specifier.includes('tree-sitter'), next(specifier, context)) })
    const { outline, languageOf } = await import(${JSON.stringify(import.meta.resolve('../../../src/engine/outline/index.ts'))})
    languageOf('a.ts')
    const before = loaded
    await outline('', { language: 'go' })
    console.log(JSON.stringify([before, loaded]))`
  assert.equal(execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' }).trim(), '[false,true]')
})
