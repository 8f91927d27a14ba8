import * as formats from './formats.ts'
import { ALARM, COLUMNS, MEASURE, PLACE, RESULT, WARNING } from './lexicon.ts'

export const Kind = {
  blank: 0,
  /** Nothing that the tables know. */
  plain: 1,
  passed: 2,
  progress: 3,
  step: 4,
  host: 5,
  /** Starts the report of a failure. */
  failure: 6,
  /** Holds an alarm word or breaks a pattern, but may be harmless. */
  alarm: 7,
  warning: 8,
  summary: 9,
  failingSummary: 10,
  badExit: 11,
  /** A benchmark figure, a row of coverage or a debug print. */
  reading: 12,
  /** A runner's heading above what a test printed. */
  printHeading: 13,
  frame: 14,
  /** A numbered line of source under a report. */
  quote: 15,
} as const
export type Kind = typeof Kind[keyof typeof Kind]

export const isRoutine = (kind: Kind): boolean => kind === Kind.passed || kind === Kind.progress

/** Settles the commonest lines before their words are read. */
export const isPassedTest = (body: string): boolean => formats.PASSED.test(body) && !body.includes('coverage: ')

/** Most lines have none of these openings, which one test tells. */
const OPENING = formats.startsWith(formats.HOST_LINE, formats.STEP, formats.QUOTE, formats.PRINT_HEADING, formats.FAILURE, formats.FRAME)

const isBareFrame = (body: string, cues: number): boolean =>
  ((cues & PLACE) > 0 && formats.PLACE_FRAME.test(body)) || (body.endsWith(')') && formats.CALL_FRAME.test(body))

/** What a line is, judged by itself. The cues spare most lines the patterns that search a whole line. */
export function classify(body: string, indented: boolean, cues: number): Kind {
  if (cues & RESULT && (formats.PASSED_LAST.test(body) || formats.PASSED_AFTER_DOTS.test(body))) return Kind.passed
  const opens = OPENING.test(body)
  if (opens) {
    if (formats.HOST_LINE.test(body)) return Kind.host
    if (formats.STEP.test(body)) return Kind.step
    if (formats.QUOTE.test(body)) return Kind.quote
    if (formats.PRINT_HEADING.test(body)) return Kind.printHeading
  }
  if (cues & (ALARM | RESULT) && formats.BAD_EXIT.test(body)) return Kind.badExit
  if ((opens && formats.FAILURE.test(body)) || (cues & ALARM && formats.EXCEPTION.test(body))) return Kind.failure
  if ((opens && formats.FRAME.test(body)) || isBareFrame(body, cues)) return Kind.frame
  if (cues & WARNING && formats.WARNING_LINE.test(body)) return Kind.warning
  // Indented, the same form is what a Go test logs, whether it passes or not.
  if (cues & PLACE && (!indented || cues & ALARM) && formats.DIAGNOSTIC.test(body) && !formats.NOTE.test(body)) return Kind.failure
  if (cues & (ALARM | RESULT | WARNING) && formats.SUMMARY.test(body)) {
    return formats.FAILING_SUMMARY.test(body) ? Kind.failingSummary : Kind.summary
  }
  if (cues & ALARM) return formats.FAILURE_INSIDE.test(body) ? Kind.failure : Kind.alarm
  if (formats.PROGRESS.test(body)) return Kind.progress
  return cues & COLUMNS || (cues & MEASURE && formats.READING.test(body)) ? Kind.reading : Kind.plain
}
