// Pieces of a checkpoint, each with its size, and the cuts that make them fit.
import { estimateTokens, headTokens } from '../tokens.ts'
import type { Entry } from '../transcript.ts'

export interface Part {
  readonly text: string
  readonly tokens: number
}

export const TRUNCATION_NOTE = /\.\.\.\(truncated from seq \d+\)/g
const NOTE_TOKENS = 10

export const part = (text: string): Part => ({ text, tokens: estimateTokens(text) + 1 })

export const truncationNote = (seq: number): string => `...(truncated from seq ${seq})`

/** `text` if it fits in `tokens`; otherwise its start, and a note that says where the rest is. */
export function excerpt(text: string, tokens: number, seq: number): string {
  const kept = headTokens(text, Math.floor(tokens))
  return kept.length === text.length ? text : headTokens(kept, Math.floor(tokens - NOTE_TOKENS)).trimEnd() + truncationNote(seq)
}

/** A placeholder for each image or file that a message carried. */
export const attachmentMarks = (entry: Entry): string => entry.attachments.map(({ type }) => ` [${type}]`).join('')

/** Tokens left to spend. */
export class Budget {
  left: number

  constructor(tokens: number) {
    this.left = tokens
  }

  /** Spends the part's tokens if they are there. */
  take({ tokens }: { readonly tokens: number }): boolean {
    if (tokens > this.left) return false
    this.left -= tokens
    return true
  }
}
