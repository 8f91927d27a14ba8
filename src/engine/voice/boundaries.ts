// Word boundaries in Chinese. The segmenter is slow on long strings, so it only ever sees a few characters.
import type { Word } from './words.ts'

const REACH = 4

let segmenter: Intl.Segmenter | undefined

/** The dictionary word that holds the character, judged with up to `behind` characters before it. */
function segmentAt(character: Word, behind: number): { startsHere: boolean; length: number } {
  let before = ''
  for (let word = character.prev; before.length < behind && word.kind === 'han' && !word.gap; word = word.prev) before = word.text + before
  let rest = character.text
  for (let word = character; rest.length <= REACH && !word.gap && word.next.kind === 'han'; word = word.next) rest += word.next.text
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  const { index, segment } = segmenter.segment(before + rest).containing(before.length)!
  return { startsHere: index === before.length, length: segment.length }
}

export const startsWord = (word: Word): boolean => word.prev.kind !== 'han' || word.prev.gap !== '' || segmentAt(word, REACH).startsHere

/** How many characters the word that would start here has. */
export const wordLengthFrom = (character: Word): number => segmentAt(character, 0).length
