/** Input that we refuse. The message names the cause and what is accepted. */
export declare class InputError extends Error {
  readonly name = "InputError";
}
interface OutlineOptions {
  /** A name or an extension, in any letter case. It comes before `filePath`; with neither, the language is guessed. */
  readonly language?: string | undefined;
  /** Only its extension is used. */
  readonly filePath?: string | undefined;
  /** 1 shows top-level declarations, 2 their members, and so on. */
  readonly maxDepth?: number | undefined;
}
interface Outline {
  readonly skeleton: string;
  readonly language: string;
}
/** The declarations of `code` in its own words, with a marker for each body. Throws `InputError` for input that has no outline. */
export declare function outline(code: string, options?: OutlineOptions): Promise<Outline>;
declare const LOG_MODES: readonly ['raw', 'balanced', 'aggressive'];
type LogMode = typeof LOG_MODES[number];
interface LogOptions {
  readonly mode?: LogMode | undefined;
  /** The most lines that the result may have, markers included. */
  readonly maxLines?: number | undefined;
  /** Only a hint; it is never run. */
  readonly command?: string | undefined;
  readonly exitCode?: number | undefined;
}
/** Lines are counted as `text.split('\n')` counts them. Markers are not among the kept lines. */
interface CondensedLog {
  readonly compressed: string;
  readonly keptLines: number;
  readonly totalLines: number;
}
/** The result is well formed and never longer than `text`. Throws InputError for a bad argument. */
export declare function condenseLog(text: string, options?: LogOptions): CondensedLog;
export declare function estimateTokens(text: string): number;
declare const VOICE_MODES: readonly ['light', 'balanced', 'aggressive'];
type VoiceMode = (typeof VOICE_MODES)[number];
declare const VOICE_LANGUAGES: readonly ['auto', 'en', 'zh'];
type VoiceLanguage = (typeof VOICE_LANGUAGES)[number];
interface VoiceOptions {
  /** `en` leaves Chinese words alone; `zh` and `auto` (the default) clean both languages. */
  language?: VoiceLanguage | undefined;
  mode?: VoiceMode | undefined;
  keepPoliteness?: boolean | undefined;
}
/** Removals, not words: "you know" is one filler, and each surplus copy or resolved self-correction is one repeat. */
interface RemovedCategories {
  fillers: number;
  repeats: number;
  politeness: number;
}
interface VoiceResult {
  compressed: string;
  originalLength: number;
  compressedLength: number;
  estimatedTokensSaved: number;
  /** The share of characters removed, to two decimals. */
  ratio: number;
  removedCategories: RemovedCategories;
}
export declare function compressVoiceText(text: string, options?: VoiceOptions): VoiceResult;
export type { CondensedLog, LogMode, LogOptions, Outline, OutlineOptions, VoiceLanguage, VoiceMode, VoiceOptions, VoiceResult };