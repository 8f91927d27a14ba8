// The shape of a lexicon. A `List` holds lower-case entries separated by white space; `_` joins the words of a phrase.

export type List = string

export const VOICE_MODES = ['light', 'balanced', 'aggressive'] as const
export type VoiceMode = (typeof VOICE_MODES)[number]

/**
 * What must stand on one side of a phrase:
 * - `pause`: punctuation or a hesitation; `clause`: that, or on the left a conjunction
 * - `comma`, or `word` for a word with no pause between
 * - `sentence` or `text`: the edge of one
 * - one of the listed words
 */
export type Side = 'pause' | 'clause' | 'comma' | 'word' | 'sentence' | 'text' | { words: List }

/** Phrases that may go, and the context in which they say nothing. */
export interface Rule {
  phrases: List
  /** The lightest mode that applies the rule. */
  from: VoiceMode
  left?: Side
  right?: Side
  notAfter?: List
  notBefore?: List
  /** Words that, within a few words on either side, suggest that the phrase is meant. */
  notNear?: List
  /** Also an ordinary word, so it stays where it may be an item of a list. */
  listable?: true
  /** A question tag: the question mark after it is its own. */
  tag?: true
  /** Can announce a correction, so it stays where the next word echoes an earlier one. */
  corrects?: true
}

export interface Lexicon {
  /** Sounds that go wherever they stand. Letters may be drawn out: `um` covers `ummm`. */
  hesitations: List
  /** Words and phrases that only look like a hesitation. */
  notHesitations: List
  /** Units of measure. A hesitation that is also listed here stays after a number or near another unit. */
  units: List
  /** A number after one of these is a name, and takes no unit. */
  numberLabels: List
  fillers: Rule[]
  politeness: Rule[]

  /** The word after one of these is talked about, not used. */
  naming: List
  /** The word after one of these is a name, even past a full stop. */
  titles: List
  /** What follows one of these may be literal text, so politeness there stays. */
  wording: List
  numbers: List
  negations: List
  conjunctions: List
  /** The conjunctions that open a dependent clause. */
  subordinators: List
  /** Words that join the items of a list. */
  coordinators: List
  /** Words that cannot end a clause. */
  dangling: List
  /** Words with no subject matter of their own. */
  functionWords: List
  /** Words that start a noun phrase. */
  determiners: List
  articles: List
  /** Determiners that point, and are never conjunctions. */
  demonstratives: List
  /** Pronouns that can be both an object and a subject. */
  pronouns: List
  prepositions: List
  /** Words that show that what stands before them is the subject of a clause. */
  predicates: List
  /** Verbs that open a request. */
  commands: List
  /** Words after which a command verb is not a noun. */
  requestOpeners: List

  /** Said twice, these are always a stutter. */
  stutters: List
  /** Said twice, these are a stutter at the start of a clause; elsewhere one clause may end and the next begin with them. */
  openingStutters: List
  /** Said twice, these are a stutter unless the first may end a clause, as it does after a word of `takesParticle`. */
  particles: List
  takesParticle: List
  /** Characters that start words but are none: doubled before such a word, they are a stutter. */
  boundCharacters: List
  /** Verbs that are doubled to soften them (研究研究), or that double as the noun after them (更新更新日志). */
  doublingVerbs: List
  /** Words that follow a list, and so show that two like nouns are two items: 文件文件夹都. */
  distributives: List
  /** A repeat that holds one of these is meant: emphasis, key presses, dictated symbols. */
  deliberate: List

  corrections: {
    /** Cues that announce a correction wherever they stand. */
    strong: List
    /** Cues that take something back, but have other uses. */
    weak: List
    /** Cues that as often add to what was said. */
    faint: List
    /** Words that may stand within a cue but are none by themselves. */
    padding: List
    /** After these, a cue is part of the sentence. */
    notAfter: List
    /** A cue's last word and the next, where the two are ordinary speech: "wait for", "instead of". */
    idioms: List
    /** Words that comment on a slip rather than repair it. */
    remarks: List
    /** A repair with one of these points back at what it follows, so that must stay. */
    backReferences: List
    questionWords: List
    /** Each list holds words that can replace one another. */
    alternatives: List[]
  }
}
