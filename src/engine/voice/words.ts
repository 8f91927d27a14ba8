// Text as a linked list of words, each with the punctuation and space that follow it.
import { splitVerbatim } from './verbatim.ts'

/** A `han` word is one character. An `edge` stands before the first word and after the last, and links to itself there. */
export type Kind = 'latin' | 'han' | 'number' | 'verbatim' | 'edge'

/** `cut` is a word broken off (`th- the`); `comma` is any pause within a sentence; `lead` is a colon or an enumeration comma. */
export type Pause = 'none' | 'cut' | 'comma' | 'lead' | 'stop'

export class Word {
  text: string
  kind: Kind
  /** The text in the form that lexicons use. */
  key: string
  gap = ''
  pause: Pause = 'none'
  /** A hesitation or filler stood after it: in text with no punctuation, the only sign of a pause. */
  hesitated = false
  prev: Word = this
  next: Word = this

  constructor(text: string, kind: Kind) {
    this.text = text
    this.kind = kind
    this.key = kind === 'latin' ? keyOf(text) : text
  }

  setGap(gap: string): void {
    this.gap = gap
    this.pause = pauseOf(gap)
  }
}

/** The words from `first` to `last`, both included. */
export interface Span {
  first: Word
  last: Word
}

function keyOf(text: string): string {
  const lower = text.toLowerCase()
  return lower.includes('’') ? lower.replaceAll('’', "'") : lower
}

function pauseOf(gap: string): Pause {
  if (gap === ' ' || gap === '') return 'none'
  if (gap === ', ' || gap === '，') return 'comma'
  if (/[\n!?;。！？；]|(?<!\.)\.(?!\.)/.test(gap)) return 'stop'
  if (/[:：、]/.test(gap)) return 'lead'
  if (gap === '- ' || gap === '-, ') return 'cut'
  return /\S/.test(gap) ? 'comma' : 'none'
}

const HAN = '\\u3400-\\u9fff〇'
const WIDE_MARKS = '，。！？；：、…—'
/** A Chinese character, a run of space and wide marks, or a run of anything else. */
const CHUNK = new RegExp(`([${HAN}])|([\\s${WIDE_MARKS}]+)|[^\\s${WIDE_MARKS}${HAN}]+`, 'g')
const PLAIN_WORD = /^[a-z]+(?:['’-][a-z]+){0,8}$/i
const WORDS_AND_COMMAS = /^[a-z]{2,40}(?:(?:,|\.{3})[a-z]{2,40}){1,40}$/i
const NUMBER = /^[-+~$€£¥(]?\d[\d.,:/-]*$/
const TRAILING_MARKS = '.,!?;:-'
/** How far a path or file name may reach into the Chinese text that touches it. */
const NAME_REACH = { folder: 2, file: 8, rest: 16 }

/** Returns the opening edge. `render` of it gives the text back. */
export function parse(text: string): Word {
  const start = new Word('', 'edge')
  let last = start
  let nameLeft = 0
  const add = (text: string, kind: Kind): void => {
    const word = new Word(text, kind)
    word.prev = last
    last.setGap(last.gap)
    last = last.next = word
  }
  const addGap = (gap: string): void => {
    last.gap += gap
    nameLeft = 0
  }
  const addChunk = (chunk: string): void => {
    let end = chunk.length
    while (end > 0 && TRAILING_MARKS.includes(chunk[end - 1]!)) end--
    const body = chunk.slice(0, end)
    if (PLAIN_WORD.test(body)) add(body, 'latin')
    else if (NUMBER.test(body)) add(body, 'number')
    else if (WORDS_AND_COMMAS.test(body)) for (const part of body.split(/(?<=[,.])\b/)) addChunk(part)
    else if (body) addSymbols(body)
    // Marks on their own may be an argument or a bullet: `git add .`, `cd ..`, `- item`.
    else if ((last.gap || last === start) && /^(?:\.\.?|-+|!+)$/.test(chunk)) return add(chunk, 'verbatim')
    if (end < chunk.length) addGap(chunk.slice(end))
  }
  const addSymbols = (body: string): void => {
    if (/^[./\\_]/.test(body)) protectBack(last, /^[/\\]/.test(body) ? NAME_REACH.folder : NAME_REACH.file)
    add(body, 'verbatim')
    nameLeft = /[/\\=_#]$/.test(body) ? NAME_REACH.rest : 0
  }

  for (const piece of splitVerbatim(text)) {
    if (piece.verbatim) {
      add(piece.text, 'verbatim')
      continue
    }
    for (let match; (match = CHUNK.exec(piece.text));) {
      if (match[1]) add(match[1], nameLeft-- > 0 ? 'verbatim' : 'han')
      else if (match[2]) addGap(match[2])
      else addChunk(match[0])
    }
  }
  add('', 'edge')
  return start
}

function protectBack(word: Word, count: number): void {
  for (; count > 0 && word.kind === 'han' && !word.gap; word = word.prev, count--) word.kind = 'verbatim'
}

export function render(start: Word): string {
  let text = start.gap
  for (let word = start.next; word.kind !== 'edge'; word = word.next) text += word.text + word.gap
  return text
}

export function wordsOf({ first, last }: Span): Word[] {
  const words = [first]
  for (let word = first; word !== last;) words.push((word = word.next))
  return words
}

export const isSpoken = (word: Word): boolean => word.kind === 'latin' || word.kind === 'han'
export const scriptOf = (word: Word): 'han' | 'latin' => (word.kind === 'han' ? 'han' : 'latin')
export const startsSentence = (word: Word): boolean => word.prev.kind === 'edge' || word.prev.pause === 'stop'
export const endsSentence = (word: Word): boolean => word.next.kind === 'edge' || word.pause === 'stop'
export const pauseAfter = (word: Word): boolean => word.pause !== 'none' || word.hesitated || word.kind === 'edge' || endsSentence(word)

/** Up to `count` words before this one in its sentence, nearest first. */
export function wordsBefore(word: Word, count: number): Word[] {
  const words: Word[] = []
  while (words.length < count && !startsSentence(word)) words.push((word = word.prev))
  return words
}

/** Up to `count` words after this one in its sentence, nearest first. */
export function wordsAfter(word: Word, count: number): Word[] {
  const words: Word[] = []
  while (words.length < count && !endsSentence(word)) words.push((word = word.next))
  return words
}
