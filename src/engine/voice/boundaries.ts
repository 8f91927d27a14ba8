// Word boundaries in Chinese. The segmenter is slow on long strings, so it only ever sees a few characters.
import type { Word } from './words.ts'

const REACH = 4

let segmenter: Intl.Segmenter | undefined

/** The dictionary word that holds this character: how many of its characters come before it, and how many after. */
export function placeInWord(character: Word): { before: number; after: number } {
  let text = character.text
  let index = 0
  for (let word = character.prev; index < REACH && word.kind === 'han' && !word.gap; word = word.prev, index++) text = word.text + text
  for (let word = character; text.length <= index + REACH && !word.gap && word.next.kind === 'han'; word = word.next) text += word.next.text
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const found = segmenter.segment(text).containing(index)!
  return { before: index - found.index, after: found.index + found.segment.length - index - 1 }
}

export function startsWord(word: Word): boolean {
  return word.kind !== 'han' || word.prev.kind !== 'han' || word.prev.gap !== '' || placeInWord(word).before === 0
}
