import assert from 'node:assert/strict'
import { test } from 'node:test'
import { outline } from '../../../src/engine/outline/index.ts'
import { markersIn } from '../../../src/engine/results/markers.ts'
import { code } from './samples.ts'

const skeletonOf = async (language: string, source: string, maxDepth?: number) => (await outline(source, { language, maxDepth })).skeleton
const rows = (count: number, row: (index: number) => string) => Array.from({ length: count }, (_, index) => row(index)).join('\n')

test('fault 9: a comment opener inside a string, a template or a regular expression starts no comment', async () => {
  for (const value of ['"src/*"', '`src/*${"}"}`', '/[/*]{/']) {
    const source = `const GLOB = ${value};\nexport function first() {\n  return 1\n}\nexport function second() {\n  return 2 /* two */\n}`
    assert.equal(await skeletonOf('ts', source), `1: const GLOB = ${value};\nexport function first() { [… 2-4 …] }\nexport function second() { [… 5-7 …] }`)
  }
  assert.match(await skeletonOf('c', '#define GLOB "src/*"\nchar *g = "a/*";\nint f() { return 1; } /* x */'), /int f\(\) \{ \[… 3 …\] \}/)
  assert.match(await skeletonOf('sql', 'SET a = \'src/*\';\nCREATE FUNCTION f() AS $$ SELECT 1 $$; /* x */'), /AS \$\$ \[… 2 …\] \$\$/)
})

test('the write guard finds each marker', async () => {
  assert.deepEqual(markersIn(await skeletonOf('js', 'function a() { 1 }\nfunction b() {\n  2\n}')), ['[… 1 …]', '[… 2-4 …]'])
})

test('maxDepth counts types, and not namespaces', async () => {
  const source = 'namespace n {\nstruct A {\n  struct B {\n    int x;\n  };\n};\n}'
  assert.equal(await skeletonOf('cpp', source, 1), '1: namespace n {\nstruct A { [… 2-6 …] };\n}')
  assert.equal(await skeletonOf('cpp', source, 2), '1: namespace n {\n2: struct A {\n  struct B { [… 3-5 …] };\n};\n}')
  assert.match(await skeletonOf('cpp', source), /int x;/)
  assert.equal(await skeletonOf('ts', 'namespace n {\n  class A {\n    x = 1\n  }\n}', 1), '1: namespace n {\n  class A { [… 2-4 …] }\n}')
  assert.equal(await skeletonOf('py', 'class A:\n  """Doc."""\n  x = 1', 1), '1: class A:\n  """Doc."""\n  [… 3 …]')
  assert.equal(await skeletonOf('sql', 'CREATE TABLE a (\n  x int\n);', 1), 'CREATE TABLE a ( [… 1-3 …] );')
})

test('a long stretch with no marker gets a number now and then', async () => {
  const numbers = (await skeletonOf('c', rows(50, index => `int f${index}(void);`))).match(/^\d+(?=: )/gm)
  assert.deepEqual(numbers, ['1', '22', '43'])
})

test('a licence goes, and a long comment keeps its first paragraph', async () => {
  assert.equal(await skeletonOf('go', code`
// Copyright 2020 The Authors. All rights reserved.
// Use of this source code is governed by a licence.

// Package a does one thing
// on two lines.
//
// It does so in a way that takes a second paragraph to explain.
package a`), '[… 1-2 …]\n\n// Package a does one thing\n// on two lines. [… 5-7 …]\npackage a')
})

test('a paragraph that does not end is cut at a sentence', async () => {
  const skeleton = await skeletonOf('ts', `/** ${'这是一个句子。'.repeat(100)} */\nlet x`)
  assert.equal(skeleton, `/** ${'这是一个句子。'.repeat(33)} [… 1 …] */\nlet x`)
})

test('a test file shows its suites and cases', async () => {
  assert.equal(await skeletonOf('ts', code`
describe('cart', () => {
  describe.each([1, 2])('of %d', () => {
    it('adds', async () => {
      on('event', () => {})
    })
  })
})`), code`
1: describe('cart', () => {
  describe.each([1, 2])('of %d', () => {
    it('adds', async () => { [… 3-5 …] })
  })
})`)
  assert.equal(await skeletonOf('rb', 'describe Cart do\n  it "adds" do\n    add\n  end\nend'), '1: describe Cart do\n  it "adds" do [… 2-4 …] end\nend')
})

test('a module in a wrapper function is outlined in place', async () => {
  const wrappers = [['(function () {', '})()'], ['!function () {', '}.call(this)'], ['(f => f())(function () {', '})'], ['define([], () => {', '})']]
  for (const [open, close] of wrappers) {
    assert.equal(await skeletonOf('js', `${open}\nfunction a() { b() }\n${close}`, 1), `1: ${open}\nfunction a() { [… 2 …] }\n${close}`)
  }
})

test('long data and strings keep a sample, and exports stay whole', async () => {
  const table = rows(500, index => `  { "name": "row number ${index}", "price": 1000000 },`)
  const sample = '\n  { "name": "row number 0", "price": 1000000 },\n  { "name": "row number 1", "price": 1000000 }, [… 3-502 …] '
  assert.equal(await skeletonOf('js', `const ROWS = [\n${table}\n]`), `1: const ROWS = [${sample}]`)
  assert.equal(await skeletonOf('py', `ROWS = [\n${table}\n]`), `1: ROWS = [${sample}]`)
  assert.equal(await skeletonOf('c', `row ROWS[] = {\n${table}\n};`), `1: row ROWS[] = {${sample}};`)
  assert.equal(await skeletonOf('js', `const S = '${'x'.repeat(98)}${'🙂'.repeat(500)}'`), `const S = '${'x'.repeat(98)} [… 1 …] '`)
  assert.match(await skeletonOf('js', `module.exports = {\n${rows(100, index => `  name${index},`)}\n}`), /name99,/)
})

test('functions in nested objects are shown, one level down', async () => {
  const source = `const config = { a: { b: { c: { run() {\n${rows(100, () => '  step()')}\n} } } } }`
  assert.equal(await skeletonOf('js', source, 2), 'const config = { a: { b: { c: { run() { [… 1-102 …] } } } } }')
  assert.equal(await skeletonOf('js', source, 1), 'const config = { [… 1-102 …] }')
})

test('a script keeps its declarations and loses its long runs of statements', async () => {
  const source = `if WINDOWS:\n    def f():\n        return 1\n${rows(50, index => `print(${index})`)}\nif __name__ == '__main__':\n${rows(20, () => '    step()')}\nLAST = 1`
  assert.equal(await skeletonOf('py', source), '1: if WINDOWS:\n    def f(): [… 2-3 …]\nprint(0)\n[… 5-74 …]\nLAST = 1')
})

test('items inside a Rust macro call are outlined', async () => {
  assert.equal(await skeletonOf('rs', 'cfg_rt! {\n  struct A { x: u8 }\n  fn f() -> u8 { 1 }\n}'), '1: cfg_rt! {\n  struct A { x: u8 }\n  fn f() -> u8 { [… 3 …] }\n}')
})

test('a line that does not parse stays, in a body too', async () => {
  assert.equal(await skeletonOf('js', 'function f() {\n  a()\n  const y = = 2\n  b()\n}'), 'function f() { [… 1-2 …]\n  const y = = 2\n  [… 4-5 …] }')
})

test('a comment that is never closed stays', async () => {
  assert.match(await skeletonOf('c', `/* oops\n\n${rows(10, index => `int f${index}(void);`)}`), /int f9/)
})

test('a body that lacks its end does not swallow what follows', async () => {
  for (const [language, keyword] of [['js', 'function'], ['go', 'func'], ['rs', 'fn'], ['c', 'void']] as const) {
    const skeleton = await skeletonOf(language, `${keyword} broken() {\n  if (a) {\n    go();\n}\n${keyword} after() {\n  more();\n}`)
    assert.match(skeleton, /broken\(\)[^]*after\(\)/, language)
  }
  assert.match(await skeletonOf('cpp', 'namespace n {\nvoid broken() {\n  go();\nvoid after() { more(); }\n}'), /after\(\) \{ \[… 4 …\] \}/)
})

test('C++ under unexpanded macros', async () => {
  assert.equal(await skeletonOf('cpp', code`
namespace std _VISIBILITY(default) {
_BEGIN_VERSION
DECLARE_THING(a)
class API ALIGNED(8) Box final {
  Q_PROPERTY(int size)
 public:
  _CONSTEXPR int size() const _NOEXCEPT_IF(true) { return n; }
  void each(F f = [](int) { log(); }) LOCKS(mutex) { run(f); }
};
#define SWAP(a, b) do { \
    typeof(a) swapped = (a); (a) = (b); (b) = swapped; \
  } while (0)
#define OPEN { /* unbalanced */
struct __attribute__((packed)) { int bits; } flags;
}`), code`
1: namespace std _VISIBILITY(default) {
_BEGIN_VERSION
DECLARE_THING(a)
4: class API ALIGNED(8) Box final {
  Q_PROPERTY(int size)
 public:
  _CONSTEXPR int size() const _NOEXCEPT_IF(true) { [… 7 …] }
  void each(F f = [](int) { [… 8 …] }) LOCKS(mutex) { [… 8 …] }
};
#define SWAP(a, b) [… 10-12 …]
#define OPEN { /* unbalanced */
14: struct __attribute__((packed)) { int bits; } flags;
}`)
})

test('a no-break space, as in code copied from a web page, is a space', async () => {
  assert.equal(await skeletonOf('cpp', 'class\u00a0A {\n\u00a0int f() { g(); }\n};'), '1: class\u00a0A {\n\u00a0int f() { [… 2 …] }\n};')
})

test('C braces pair up across the branches of #if', async () => {
  assert.equal(await skeletonOf('c', code`
int f(void) {
#ifdef A
  if (a) {
#else
  if (b) {
#endif
  }
#if 0
  { it's dead
#endif
}
int old(a) int a; {
  return a;
}`), 'int f(void) { [… 1-11 …] }\nint old(a) int a; { [… 12-14 …] }')
})

test('SQL routines in other dialects', async () => {
  const last = '\nCREATE TABLE z (a int);'
  const cases = [
    ['DELIMITER $$\nCREATE PROCEDURE p()\nBEGIN\n  IF a THEN b; END IF;\nEND$$\nDELIMITER ;', '1: DELIMITER $$\n2: CREATE PROCEDURE p()\nBEGIN [… 3-5 …] END$$\nDELIMITER ;'],
    ['CREATE TRIGGER t AFTER INSERT ON a BEGIN\n  SELECT CASE WHEN a THEN 1 END;\nEND;', 'CREATE TRIGGER t AFTER INSERT ON a BEGIN [… 1-3 …] END;'],
    ['CREATE PROC p @id AS int AS\n  SELECT 1;\n  SELECT 2;\nGO', 'CREATE PROC p @id AS int AS [… 1-3 …]\nGO'],
    ['CREATE PROCEDURE p IS\n  y NUMBER;\nBEGIN\n  y := 1;\nEND p;\n/', 'CREATE PROCEDURE p IS [… 1-5 …]\n/'],
  ]
  for (const [source, skeleton] of cases) assert.equal(await skeletonOf('sql', source + last), skeleton + last)
})

test('a SQL dump loses its rows', async () => {
  const inserts = rows(100, index => `INSERT INTO \`a\` VALUES (${index}, 'it\\'s;');`)
  assert.equal(await skeletonOf('sql', `${inserts}\nDROP TABLE b;`), '1: INSERT INTO `a` VALUES (0, \'it\\\'s;\');\n[… 2-100 …];\nDROP TABLE b;')
  assert.equal(await skeletonOf('sql', 'COPY a FROM stdin;\n1\tit\'s\n\\.\nDROP TABLE b;'), '1: COPY a FROM stdin;\n[… 2-3 …]\nDROP TABLE b;')
})
