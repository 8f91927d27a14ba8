import { oneOf, textWithin } from '../input.ts'
import { estimateTokens } from '../tokens.ts'

export const VOICE_MODES = ['light', 'balanced', 'aggressive'] as const
export const VOICE_LANGUAGES = ['auto', 'en', 'zh'] as const
export const MAX_VOICE_LENGTH = 8_000_000

export type VoiceMode = (typeof VOICE_MODES)[number]
export type VoiceLanguage = (typeof VOICE_LANGUAGES)[number]

export interface VoiceOptions {
  language?: VoiceLanguage | undefined
  mode?: VoiceMode | undefined
  keepPoliteness?: boolean | undefined
}

export interface VoiceResult {
  compressed: string
  originalLength: number
  compressedLength: number
  estimatedTokensSaved: number
  ratio: number
  removedCategories: { fillers: number; repeats: number; politeness: number }
}

export function compressVoiceText(text: string, options: VoiceOptions = {}): VoiceResult {
  textWithin('text', text, MAX_VOICE_LENGTH)
  oneOf('language', options.language ?? 'auto', VOICE_LANGUAGES)
  oneOf('mode', options.mode ?? 'balanced', VOICE_MODES)
  let fillers = 0
  const compressed = text.replace(/(?<!\d )\b(?:um|uh)\b,? ?|[嗯呃][，,]?/gi, () => (fillers++, '')).trim()
  return {
    compressed,
    originalLength: text.length,
    compressedLength: compressed.length,
    estimatedTokensSaved: estimateTokens(text) - estimateTokens(compressed),
    ratio: text ? Math.round((1 - compressed.length / text.length) * 100) / 100 : 0,
    removedCategories: { fillers, repeats: 0, politeness: 0 },
  }
}
