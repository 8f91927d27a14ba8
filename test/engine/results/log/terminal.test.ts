import assert from 'node:assert/strict'
import { test } from 'node:test'
import { stripTerminalNoise } from '../../../../src/engine/results/log/index.ts'

const CASES = {
  'colours, in both forms': ['\x1b[1;31mred\x1b[0m \x1b[38:2::1:2:3mtrue\x1b(B\x1b[m', 'red true'],
  'titles and links': ['\x1b]0;my title\x07a \x1b]8;;https://example.org\x1b\\link\x1b]8;;\x1b\\', 'a link'],
  'an unfinished title, which takes no line with it': ['\x1b]0;title\nnext\x07', '0;title\nnext\x07'],
  'redraws': ['10%\r50%\r\x1b[Kdone\r   \r\nnext', 'done\nnext'],
  'an error that is drawn over': ['10%\rerror: disk full\r20%', 'error: disk full 20%'],
  'a redrawn count of failures': ['1 failed\r2 failed\r3 failed', '3 failed'],
  'backspaces, which stop at the start of the line': ['a\n\b\b|\b/\b🙂\bok', 'a\nok'],
  'a byte order mark and CRLF': ['\ufeffa\r\n\r\nb\r\r\n', 'a\n\nb\n'],
} as const

for (const [name, [raw, shown]] of Object.entries(CASES)) {
  test(`stripTerminalNoise handles ${name}`, () => assert.equal(stripTerminalNoise(raw), shown))
}
