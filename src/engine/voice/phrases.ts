import type { List } from './lexicons/types.ts'
import { isSpoken, type Word } from './words.ts'

interface Node {
  complete: boolean
  children: Map<string, Node>
}

/** A lexicon list, ready to match against words. Punctuation within a phrase stops a match, unless `acrossCommas` is set. */
export class Phrases {
  readonly #forward: Node = { complete: false, children: new Map() }
  readonly #backward: Node = { complete: false, children: new Map() }
  readonly #acrossCommas: boolean

  constructor(list: List, acrossCommas = false) {
    this.#acrossCommas = acrossCommas
    for (const entry of list.match(/\S+/g) ?? []) {
      const keys = entry.match(/[a-z'-]+|[^_]/g)!
      insert(this.#forward, keys)
      insert(this.#backward, keys.toReversed())
    }
  }

  get firstKeys(): Iterable<string> {
    return this.#forward.children.keys()
  }

  /** The last word of the longest phrase that starts at `first`, and ends no later than `limit`. */
  from(first: Word, limit?: Word): Word | undefined {
    let found: Word | undefined
    for (let word = first, node = this.#forward.children.get(word.key); node && isSpoken(word); node = node.children.get(word.key)) {
      if (node.complete) found = word
      if (word === limit || !this.#joinsNext(word)) break
      word = word.next
    }
    return found
  }

  /** The first word of the longest phrase that ends at `last`. */
  upTo(last: Word): Word | undefined {
    let found: Word | undefined
    for (let word = last, node = this.#backward.children.get(word.key); node && isSpoken(word); node = node.children.get(word.key)) {
      if (node.complete) found = word
      word = word.prev
      if (!this.#joinsNext(word)) break
    }
    return found
  }

  /** Whether the words from `first` to `last` are one entry. */
  has(first: Word, last = first): boolean {
    return this.from(first, last) === last
  }

  startsAtAny(words: Word[]): boolean {
    return words.some(word => this.from(word))
  }

  #joinsNext(word: Word): boolean {
    return word.pause === 'none' || (this.#acrossCommas && word.pause === 'comma')
  }
}

function insert(node: Node, keys: string[]): void {
  for (const key of keys) {
    if (!node.children.has(key)) node.children.set(key, { complete: false, children: new Map() })
    node = node.children.get(key)!
  }
  node.complete = true
}
