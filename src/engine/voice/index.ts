// Cleans dictated text by deleting only: no word is added, changed or moved.
import { InputError, oneOf, textWithin } from '../input.ts'
import { estimateTokens } from '../tokens.ts'
import { removeAsides } from './asides.ts'
import { resolveCorrections } from './corrections.ts'
import { removeHesitations } from './hesitations.ts'
import { VOICE_MODES, type VoiceMode } from './lexicons/types.ts'
import { detectLanguage, normalise } from './normalise.ts'
import { removeRepeats } from './repeats.ts'
import { englishVocabulary, mixedVocabulary } from './vocabulary.ts'
import { parse, render } from './words.ts'

export { VOICE_MODES, type VoiceMode }
export const VOICE_LANGUAGES = ['auto', 'en', 'zh'] as const
export type VoiceLanguage = (typeof VOICE_LANGUAGES)[number]

/** In UTF-16 units. */
export const MAX_VOICE_LENGTH = 4_000_000
/** Speech settles in three or four rounds. The cap keeps the time linear for text built to need more. */
const MAX_ROUNDS = 16

export interface VoiceOptions {
  /** `en` leaves Chinese words alone; `zh` and `auto` (the default) clean both languages. */
  language?: VoiceLanguage | undefined
  mode?: VoiceMode | undefined
  keepPoliteness?: boolean | undefined
}

/** Removals, not words: "you know" is one filler, and each surplus copy or resolved self-correction is one repeat. */
export interface RemovedCategories {
  fillers: number
  repeats: number
  politeness: number
}

export interface VoiceResult {
  compressed: string
  originalLength: number
  compressedLength: number
  estimatedTokensSaved: number
  /** The share of characters removed, to two decimals. */
  ratio: number
  removedCategories: RemovedCategories
}

interface Settings {
  language: VoiceLanguage
  mode: VoiceMode
  keepPoliteness: boolean
}

export function compressVoiceText(text: string, options: VoiceOptions = {}): VoiceResult {
  const original = textWithin('text', text, MAX_VOICE_LENGTH).toWellFormed()
  const { compressed, removedCategories } = cleanUntilSettled(original, settingsOf(options))
  return {
    compressed,
    originalLength: text.length,
    compressedLength: compressed.length,
    estimatedTokensSaved: estimateTokens(text) - estimateTokens(compressed),
    ratio: text ? Math.round((1 - compressed.length / text.length) * 100) / 100 : 0,
    removedCategories,
  }
}

function settingsOf(options: VoiceOptions): Settings {
  if (typeof options !== 'object' || options === null) throw new InputError('options must be an object with language, mode or keepPoliteness')
  const keepPoliteness = options.keepPoliteness ?? false
  if (typeof keepPoliteness !== 'boolean') throw new InputError(`keepPoliteness must be true or false; got ${JSON.stringify(keepPoliteness)}`)
  return {
    language: oneOf('language', options.language ?? 'auto', VOICE_LANGUAGES),
    mode: oneOf('mode', options.mode ?? 'balanced', VOICE_MODES),
    keepPoliteness,
  }
}

const nothingRemoved = (): RemovedCategories => ({ fillers: 0, repeats: 0, politeness: 0 })

/** One removal can uncover another. Only settled text, or else the original, is returned, so cleaning twice equals cleaning once. */
function cleanUntilSettled(original: string, settings: Settings): Pick<VoiceResult, 'compressed' | 'removedCategories'> {
  const removedCategories = nothingRemoved()
  for (let round = 0, text = original; round < MAX_ROUNDS; round++) {
    const compressed = cleanOnce(text, settings, removedCategories)
    if (compressed === text) return { compressed, removedCategories }
    text = compressed
  }
  return { compressed: original, removedCategories: nothingRemoved() }
}

function cleanOnce(text: string, { language, mode, keepPoliteness }: Settings, removed: RemovedCategories): string {
  const vocabulary = language === 'en' ? englishVocabulary() : mixedVocabulary()
  const words = parse(normalise(text, language === 'auto' ? detectLanguage(text) : language))
  removed.fillers += removeHesitations(words, vocabulary)
  // Corrections come before fillers, which would take a cue such as "I mean" for one of their own.
  if (mode !== 'light') removed.repeats += resolveCorrections(words, vocabulary)
  removed.fillers += removeAsides(words, vocabulary.fillers, mode, vocabulary)
  if (!keepPoliteness) removed.politeness += removeAsides(words, vocabulary.politeness, mode, vocabulary)
  removed.repeats += removeRepeats(words, mode, vocabulary)
  return render(words)
}
