// One pass over a line gives both its cues and its shape. This is the hot loop, so words are hashed in place, never cut out.
import { ALARM, COLUMNS, CUE_SUFFIXES, CUE_WORDS, PLACE, UNSPACED_ALARM, UNSPACED_WARNING, WARNING } from './lexicon.ts'

/** A shape is a line's first three and last two fixed words. Numbers, paths and identifiers are not fixed. */
export const SHAPE_WORDS = 5

// Classes of character. A chunk with a varying one is a number, a path or an identifier.
const SPACE = 0, LOWER = 1, UPPER = 2, VARYING = 3, JOINER = 4, SYMBOL = 5, UNSPACED = 6

export const TAB = 0x09, BLANK = 0x20
const APOSTROPHE = 0x27, PARENTHESIS = 0x28, COLON = 0x3a, BAR = 0x7c, BOX_BAR = 0x2502

const CLASSES = new Uint8Array(0x10000).fill(SYMBOL, 0x21, 0x2e80).fill(LOWER, 0xc0, 0x2000).fill(UNSPACED, 0x2e80)
for (const [characterClass, characters] of [
  [LOWER, 'abcdefghijklmnopqrstuvwxyz'], [UPPER, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'], [VARYING, '0123456789_/\\@'], [JOINER, '.-:\''],
  [SPACE, '()[]{},;="`‘’“”\u00a0\u3000，。：；（）【】、'], [SYMBOL, '×'],
] as const) for (const character of characters) CLASSES[character.charCodeAt(0)] = characterClass

// Setting bit 5 folds the case of ASCII and Latin-1 letters. Other alphabets get an entry per spelling.
const mix = (hash: number, code: number): number => (Math.imul(hash, 31) + (code | 32)) | 0

const TABLE_MASK = 0x3fff

/** An open-addressed table of hash and cue pairs. */
function cueTable(entries: typeof CUE_WORDS): Int32Array {
  const table = new Int32Array(2 * (TABLE_MASK + 1))
  for (const [cue, words] of entries) {
    for (const word of words.split(/\s+/)) {
      for (const spelling of [word, word.toUpperCase(), word[0]!.toUpperCase() + word.slice(1)]) {
        const hash = spelling.split('').reduce((sum, character) => mix(sum, character.charCodeAt(0)), 0)
        table.set([hash, cue], placeIn(table, hash))
      }
    }
  }
  return table
}

function placeIn(table: Int32Array, hash: number): number {
  let slot = hash & TABLE_MASK
  while (table[2 * slot] !== hash && table[2 * slot] !== 0) slot = (slot + 1) & TABLE_MASK
  return 2 * slot
}

const WORD_CUES = cueTable(CUE_WORDS)
const SUFFIX_CUES = cueTable(CUE_SUFFIXES)

/** The UTF-16 units of `text`. Reading an array is faster than reading a string, whose layout varies. */
export function codesOf(text: string): Uint16Array {
  const bytes = Buffer.allocUnsafeSlow(2 * text.length)
  bytes.write(text, 'utf16le')
  return new Uint16Array(bytes.buffer)
}

/** Returns the cues of `codes` from `start` to `end`, and writes the hashes of its shape's words to `shape`. */
export function scanWords(codes: Uint16Array, start: number, end: number, shape: Int32Array): number {
  let cues = 0, words = 0, first = 0, second = 0, third = 0, beforeLast = 0, last = 0
  let unspaced = false, columns = 0
  for (let at = start; at < end;) {
    let code = codes[at++]!
    const opening = CLASSES[code]!
    if (opening === SPACE) continue
    let hash = mix(0, code)
    if (opening <= VARYING) {
      if (opening === VARYING && isDigit(code)) {
        if (at - 2 > start && startsColumn(codes, at - 1) && ++columns === 3) cues |= COLUMNS
        if (at - 1 > start && codes[at - 2] === PARENTHESIS) cues |= PLACE
      }
      let fixed = opening !== VARYING, previous = opening, suffix = -1
      for (; at < end; at++) {
        code = codes[at]!
        const current = CLASSES[code]!
        if (current !== LOWER) {
          if (current === UPPER) {
            if (previous !== UPPER || CLASSES[codes[at + 1] ?? 0] === LOWER) suffix = at
          } else if (current === VARYING) {
            fixed = false
            if (previous === JOINER && codes[at - 1] === COLON && isDigit(code)) cues |= PLACE
          } else if (current !== JOINER || at + 1 === end || !joins(codes, at)) break
          else if (code !== APOSTROPHE) fixed = false
        }
        hash = mix(hash, code)
        previous = current
      }
      if (suffix >= 0) {
        let suffixHash = 0
        while (suffix < at) suffixHash = mix(suffixHash, codes[suffix++]!)
        const cue = SUFFIX_CUES[placeIn(SUFFIX_CUES, suffixHash) + 1]!
        cues |= cue
        if (cue === 0 || !fixed) continue
      } else {
        cues |= WORD_CUES[placeIn(WORD_CUES, hash) + 1]!
        if (!fixed) continue
      }
    } else if (opening === UNSPACED) {
      unspaced = true
      while (at < end && CLASSES[code = codes[at]!] === UNSPACED) {
        hash = mix(hash, code)
        at++
      }
    } else {
      // A rule or a row of dots is the same word at any length.
      while (at < end && codes[at] === code) at++
      if (opening === JOINER) continue
    }
    if (words === 0) first = hash
    else if (words === 1) second = hash
    else if (words === 2) third = hash
    words++
    beforeLast = last
    last = hash
  }
  shape[0] = first
  shape[1] = second
  shape[2] = third
  shape[3] = beforeLast
  shape[4] = last
  if (!unspaced) return cues
  const line = Buffer.from(codes.buffer, codes.byteOffset + 2 * start, 2 * (end - start)).toString('utf16le')
  return cues | (UNSPACED_ALARM.test(line) ? ALARM : 0) | (UNSPACED_WARNING.test(line) ? WARNING : 0)
}

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39

/** After a tab, or after a space that follows a space, a tab or a bar. */
function startsColumn(codes: Uint16Array, at: number): boolean {
  const before = codes[at - 1], earlier = codes[at - 2]
  return before === TAB || (before === BLANK && (earlier === BLANK || earlier === TAB || earlier === BAR || earlier === BOX_BAR))
}

/** Whether the mark at `at` is inside a name, as in `a.b`, `a::b` and `a:12`. In `ERROR:root` it parts two words. */
function joins(codes: Uint16Array, at: number): boolean {
  const next = codes[at + 1]!, nextClass = CLASSES[next]!
  if (next === COLON || nextClass === VARYING) return true
  return (nextClass === LOWER || nextClass === UPPER) && (codes[at] !== COLON || codes[at - 1] === COLON)
}
