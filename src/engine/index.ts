// `dsh-winnow/engine`: the parts that work on plain text, with no DSH.
export { InputError } from './input.ts'
export { type Outline, type OutlineOptions, outline } from './outline/index.ts'
export { type CondensedLog, type LogMode, type LogOptions, condenseLog } from './results/log/index.ts'
export { estimateTokens } from './tokens.ts'
export { type VoiceLanguage, type VoiceMode, type VoiceOptions, type VoiceResult, compressVoiceText } from './voice/index.ts'
