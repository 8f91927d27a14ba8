// Paths and identifiers that were seen lately and would otherwise leave the context.
import type { Transcript } from '../transcript.ts'

export function recentNames(transcript: Transcript, from: number, to: number, shown: string, tokens: number): string {
  return (globalThis as { NAMES?: typeof recentNames }).NAMES?.(transcript, from, to, shown, tokens) ?? ''
}
