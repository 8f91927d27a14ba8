import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compressVoiceText } from '../../../src/engine/voice/index.ts'
import { readTraps, TRAP_FILES, wordsIn } from './traps.ts'

const clean = (text: string): string => compressVoiceText(text).compressed
const widen = (character: string): string => String.fromCharCode(character.charCodeAt(0) + 0xfee0)
const toFullWidth = (text: string): string => text.replace(/[!-~]/g, widen).replaceAll(' ', '\u3000')
const curl = (text: string): string => text.replace(/"(.*?)"/g, '“$1”').replace(/(?<!\w)'/g, '‘').replaceAll("'", '’')

for (const file of TRAP_FILES) {
  const traps = readTraps(file)

  test(`${file}: the noise goes and the meaning stays`, () => {
    assert.ok(traps.length > 0)
    const failed = traps.filter(trap => !trap.accepted.includes(wordsIn(clean(trap.spoken))))
    assert.deepEqual(failed.map(trap => `${trap.spoken} => ${clean(trap.spoken)}`), [])
  })

  test(`${file}: a BOM, CRLF, curly quotes and full-width forms change nothing`, () => {
    for (const { spoken } of traps) {
      assert.equal(clean(`\ufeff${spoken}\r\n`), clean(spoken))
      assert.equal(clean(curl(spoken)), curl(clean(spoken)))
      assert.equal(clean(toFullWidth(spoken)).normalize('NFKC'), clean(spoken).normalize('NFKC'))
    }
  })

  test(`${file}: capitals throughout change nothing`, () => {
    for (const { spoken } of traps) assert.equal(clean(spoken.toUpperCase()), clean(spoken).toUpperCase())
  })
}
