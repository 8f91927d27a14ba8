// Follows the tokens of one C or C++ declaration, to tell what its next `{` opens. It needs no macro's definition.

import type { Token } from './c-tokens.ts'

export type Opening = 'namespace' | 'members' | 'body' | 'data'

const TYPE_KEYWORDS = new Set(['class', 'struct', 'union', 'enum'])
/** Parentheses after these are no parameter list. */
const SPECIFIER = /^(?:__(?:attribute|declspec|aligned|packed|typeof)_*|_?[aA]lignas|decltype|typeof|noexcept|throw|requires|explicit)$/
const LIKE_MACRO = /^(?:[A-Z_][A-Z\d_]*|__\w+)$/

export const isWord = (token: Token | undefined): boolean => /^[A-Za-z_$\u0080-\uffff]/.test(token?.text ?? '')

export class Head {
  /** The name of the function or the type, as far as it is known. */
  name: Token | undefined
  first: Token | undefined
  hasParameters = false
  isTypedef = false
  #previous: Token | undefined
  #brackets = 0
  #angles = 0
  #isNamespace = false
  #hasTypeKeyword = false
  #wordsAfterKeyword = 0
  /** Past the `:` that starts base classes or member initialisers. */
  #pastColon = false
  #isAssigned = false
  #isOperator = false
  #hasCapture = false

  get inBrackets(): boolean {
    return this.#brackets > 0
  }

  add(token: Token, next: Token | undefined): void {
    const { text } = token
    this.first ??= token
    const outside = this.#brackets === 0 && this.#angles === 0
    if (text === '(' || text === '[') {
      if (text === '[') this.#hasCapture ||= !isWord(this.#previous) && next?.text !== '[' && !/[[\])]/.test(this.#previous?.text ?? '[')
      else if (outside) this.#openParameters()
      this.#brackets++
    } else if (text === ')' || text === ']') this.#brackets = Math.max(0, this.#brackets - 1)
    else if (this.#brackets === 0 && !this.#isOperator) {
      if (text === '<') this.#angles += Number(this.#opensTemplate(token, next))
      else if (text === '>') this.#angles = Math.max(0, this.#angles - 1)
      else if (outside) this.#addOutside(token)
    }
    this.#previous = token
  }

  /** `spansLines` tells a body from a value where the head alone does not. */
  opening(spansLines: boolean): Opening {
    const previous = this.#previous
    if (!previous) return 'body'
    if (this.#isAssigned || this.inBrackets) return this.#hasCapture && !/^[=,({]$/.test(previous.text) ? 'body' : 'data'
    if (this.#isNamespace || (previous.text[0] === '"' && !this.hasParameters)) return 'namespace'
    if (this.#angles > 0) return !spansLines ? 'data' : this.#hasTypeKeyword && previous.text !== ')' ? 'members' : 'body'
    if (this.#hasTypeKeyword && !this.hasParameters) return 'members'
    const initialisesMember = this.#pastColon && (previous.text === '>' || isWord(previous)) && !LIKE_MACRO.test(previous.text)
    return this.hasParameters && !initialisesMember && previous.text !== 'requires' ? 'body' : 'data'
  }

  /** A `<` with a space on both sides compares. */
  #opensTemplate(token: Token, next: Token | undefined): boolean {
    const previous = this.#previous
    return previous !== undefined && isWord(previous) && (previous.text === 'template' || previous.end === token.start || next?.start === token.end)
  }

  #openParameters(): void {
    const previous = this.#previous
    this.#isOperator = false
    if (this.#pastColon || this.#isAssigned || SPECIFIER.test(previous?.text ?? '')) return
    const isAttributeOfType = this.#hasTypeKeyword && previous === this.name && this.#wordsAfterKeyword === 1
    if (isAttributeOfType) return void (this.#wordsAfterKeyword = 0)
    if (isWord(previous) && (!this.hasParameters || !LIKE_MACRO.test(previous!.text))) this.name = previous
    this.hasParameters = true
  }

  #addOutside(token: Token): void {
    const { text } = token
    if (text === '=') this.#isAssigned = true
    else if (text === ':') this.#pastColon = true
    else if (text === 'operator') this.#isOperator = true
    else if (text === 'typedef') this.isTypedef = true
    else if (text === 'namespace') this.#isNamespace = true
    else if (TYPE_KEYWORDS.has(text) || text === 'template') {
      // What came before was a macro call with no `;`, or another branch's head.
      if (this.#previous?.text === '::' || this.#previous?.text === '->') return
      this.#hasTypeKeyword = text !== 'template'
      this.name = undefined
      this.#wordsAfterKeyword = 0
      this.hasParameters = this.#pastColon = this.#isAssigned = false
    } else if (this.#hasTypeKeyword && !this.#pastColon && isWord(token) && text !== 'final' && !SPECIFIER.test(text)) {
      // In `class EXPORT ALIGNED(8) Arena`, what looked like parameters belonged to a macro.
      if (this.hasParameters && (!LIKE_MACRO.test(this.name?.text ?? '') || LIKE_MACRO.test(text) || text === 'const')) return
      this.hasParameters = false
      this.name = token
      this.#wordsAfterKeyword++
    }
  }
}
