// Answers the web client. A request comes from outside the process, so each field is checked.
import { callLabel } from '../engine/checkpoint/call-line.ts'
import { currentFocus } from '../engine/focus.ts'
import { InputError, oneOf, textWithin, wholeNumber } from '../engine/input.ts'
import { sectionsOf } from '../engine/recall/documents.ts'
import { savingsOf, summaryOf } from '../engine/savings.ts'
import { DEFAULTS } from '../engine/settings.ts'
import { head } from '../engine/text.ts'
import type { Result, Transcript } from '../engine/transcript.ts'
import { type Settings, checkSettings } from './config.ts'
import type { Plugin } from './plugin.ts'
import type { Endpoints } from './protocol.ts'
import type { SessionLog } from './session.ts'
import { sessionLogs } from './stored-sessions.ts'

export const PAGE_CHARS = 60_000
const MAX_NAME_CHARS = 1000

/** In an unknown format we cannot tell what the host would have cut, and any figure would flatter. */
export function accountable(log: SessionLog): Transcript {
  if (!log.isWritable) throw new InputError("this version of dsh-winnow does not know the host's session format, so it cannot count savings")
  return log.transcript
}

function resultAt(transcript: Transcript, seq: number): Result {
  const entry = transcript.entry(seq)
  if (entry?.kind !== 'result') throw new InputError(`message ${seq} is not a tool result of this session`)
  return entry
}

function labelAt(transcript: Transcript, seq: number): string {
  const label = callLabel(resultAt(transcript, seq).call, DEFAULTS)
  return transcript.cwd ? label.replace(`"${transcript.cwd}/`, '"') : label
}

export function savingsEndpoints(plugin: Plugin<Settings>): Endpoints {
  const logOf = sessionLogs(plugin)
  const transcriptOf = async (id: unknown): Promise<Transcript> => accountable(await logOf(textWithin('sessionId', id, MAX_NAME_CHARS)))
  return {
    async savings(request) {
      const transcript = await transcriptOf(request.sessionId), { cacheHitPrice } = plugin.settings()
      const version = [transcript.entries.length, transcript.commands.length, transcript.revision, transcript.tokens, cacheHitPrice].join()
      if (version === request.version) return null
      const savings = savingsOf(transcript)
      return {
        version,
        summary: summaryOf([savings], cacheHitPrice),
        steps: savings.steps,
        shortened: savings.shortened.map(result => ({ ...result, label: labelAt(transcript, result.seq) })),
        focus: currentFocus(transcript),
      }
    },

    async text({ sessionId, seq, side, page }) {
      const result = resultAt(await transcriptOf(sessionId), wholeNumber('seq', seq, 1))
      const whole = oneOf('side', side, ['shown', 'original']) === 'shown' ? result.shown : (await sectionsOf(result, plugin.openOriginal))[0]!.text
      const endOf = (number: number): number => head(whole, number * PAGE_CHARS).length
      return { text: whole.slice(endOf(wholeNumber('page', page, 1) - 1), endOf(page)), pages: Math.max(1, Math.ceil(whole.length / PAGE_CHARS)) }
    },

    async objection({ key, value }) {
      try {
        checkSettings({ ...plugin.settings(), [textWithin('key', key, MAX_NAME_CHARS)]: value })
        return null
      } catch (error) {
        if (error instanceof InputError) return error.message
        throw error
      }
    },
  }
}
