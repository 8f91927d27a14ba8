// What the web client may ask the host. Both sides bundle this file, so it imports only types.
import type { Shortened } from '../engine/differences.ts'
import type { StepSaving, Summary } from '../engine/savings.ts'

export const CHANNEL = 'winnow'

export interface ShortenedCall extends Shortened {
  /** Such as `bash "npm test"`. */
  readonly label: string
}

export interface SessionSavings {
  /** Changes whenever anything else here does. */
  readonly version: string
  readonly summary: Summary
  readonly steps: readonly StepSaving[]
  readonly shortened: readonly ShortenedCall[]
  readonly focus: readonly string[]
}

export type Side = 'shown' | 'original'

export interface TextPage {
  readonly text: string
  readonly pages: number
}

export interface Endpoints {
  /** Null if the client's `version` is still the current one. */
  savings(request: { sessionId: string; version?: string | undefined }): Promise<SessionSavings | null>
  /** One page, counted from 1, of a result. */
  text(request: { sessionId: string; seq: number; side: Side; page: number }): Promise<TextPage>
  /** Why the settings would be refused with this change, or null. Nothing is saved. */
  objection(request: { key: string; value: unknown }): Promise<string | null>
}

export type Answer =
  | { readonly ok: true; readonly value: unknown }
  | { readonly ok: false; readonly error: { readonly code: string; readonly message: string; readonly details: object } }
