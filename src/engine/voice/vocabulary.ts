// Lexicons merged and compiled for matching. Scripts do not overlap, so one vocabulary serves mixed text.
import { en } from './lexicons/en.ts'
import type { Lexicon, List, Rule, Side } from './lexicons/types.ts'
import { zh } from './lexicons/zh.ts'
import { Phrases } from './phrases.ts'

type Compiled<T> = { [K in keyof T as T[K] extends List ? K : never]: Phrases }

export type CompiledSide = Extract<Side, string> | Phrases

export interface CompiledRule extends Pick<Rule, 'from' | 'listable' | 'tag' | 'corrects'> {
  phrases: Phrases
  left: CompiledSide | undefined
  right: CompiledSide | undefined
  notAfter: Phrases
  notBefore: Phrases
  notNear: Phrases
  /** Politeness stays where it is all that was said, or may be text that the speaker is spelling out. */
  polite: boolean
}

/** Rules by the first word of their phrases. */
export type RuleIndex = Map<string, CompiledRule[]>

export interface Vocabulary extends Compiled<Lexicon> {
  fillers: RuleIndex
  politeness: RuleIndex
  corrections: Compiled<Lexicon['corrections']> & { alternatives: Phrases[] }
}

let english: Vocabulary | undefined
let mixed: Vocabulary | undefined

export const englishVocabulary = (): Vocabulary => (english ??= compile([en]))
export const mixedVocabulary = (): Vocabulary => (mixed ??= compile([en, zh]))

function compile(lexicons: Lexicon[]): Vocabulary {
  const corrections = lexicons.map(lexicon => lexicon.corrections)
  return {
    ...compileLists(lexicons, false),
    fillers: indexRules(lexicons.flatMap(lexicon => lexicon.fillers), false),
    politeness: indexRules(lexicons.flatMap(lexicon => lexicon.politeness), true),
    corrections: {
      ...compileLists(corrections, true),
      alternatives: corrections.flatMap(({ alternatives }) => alternatives.map(list => new Phrases(list))),
    },
  }
}

function compileLists<T extends object>(tables: T[], acrossCommas: boolean): Compiled<T> {
  const names = (Object.keys(tables[0]!) as (keyof T)[]).filter(name => typeof tables[0]![name] === 'string')
  return Object.fromEntries(names.map(name => [name, new Phrases(tables.map(table => table[name]).join(' '), acrossCommas)])) as Compiled<T>
}

function indexRules(rules: Rule[], polite: boolean): RuleIndex {
  const compileSide = (side: Side | undefined): CompiledSide | undefined => (typeof side === 'object' ? new Phrases(side.words) : side)
  const index: RuleIndex = new Map()
  for (const rule of rules) {
    const compiled: CompiledRule = {
      ...rule,
      polite,
      phrases: new Phrases(rule.phrases, rule.left === 'text'),
      left: compileSide(rule.left),
      right: compileSide(rule.right),
      notAfter: new Phrases(rule.notAfter ?? ''),
      notBefore: new Phrases(rule.notBefore ?? ''),
      notNear: new Phrases(rule.notNear ?? ''),
    }
    for (const key of compiled.phrases.firstKeys) index.set(key, [...(index.get(key) ?? []), compiled])
  }
  return index
}
