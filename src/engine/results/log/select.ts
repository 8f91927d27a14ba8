// What each mode shows, in order of priority.
import { Kind } from './classify.ts'
import { above, below, heading, isLibraryFrame, leadUp, standsAlone } from './context.ts'
import { FINDING, HOST_FAILURE, VALUE } from './formats.ts'
import type { Lines } from './lines.ts'
import { oddOnes } from './odd-ones.ts'
import { distinct, filter, flatMap, fromBothEnds, novelFirst } from './order.ts'
import { LARGE_FAMILY } from './shapes.ts'
import type { View } from './view.ts'

export interface Run {
  readonly command?: string | undefined
  readonly exitCode?: number | undefined
}

/** Characters that each sort of line may take. The first lines of failures have no limit but the view's. */
const ALLOWANCE = {
  summaries: 1500,
  reports: 16_000,
  leadUps: 6000,
  alarms: 4000,
  alarmContext: 1500,
  jobLibraryFrames: 5000,
  readings: 3000,
  requestedReadings: 16_000,
  prints: 3000,
  warnings: 3000,
  warningsBesideFailure: 600,
  rare: 3000,
  repeated: 800,
} as const

/** Allowances grow this much where the cause of a failure, or the point of a run, may be any line. */
const CUT_LESS = 4
/** Beside a known failure, more rare lines than this are a list of test names. */
const FLOOD = 200
const HANDFUL = 5
const REPORT_PATIENCE = 12
const LEAD_UP_LINES = 24
/** Reports that are read before giving up on finding one that differs. */
const MAX_REPORTS = 2000
const ASKS_FOR_READINGS = /cov|bench|perf|debug/i

/** Fills a view with the lines of one log. Each public method is a mode. */
export class Selection {
  readonly #lines: Lines
  readonly #view: View
  readonly #command: string
  readonly #failures: readonly number[]
  readonly #exits: readonly number[]
  /** The run failed or may have, and no failure in it was recognised. */
  readonly #unexplained: boolean
  /** The log is a CI job's: most of its steps are set-up. */
  readonly #isJob: boolean
  /** A failure or a failed step shows where to look, so other lines count for less. */
  readonly #hasFocus: boolean

  constructor(lines: Lines, view: View, { command = '', exitCode }: Run) {
    this.#lines = lines
    this.#view = view
    this.#command = command
    const { novel, rest } = novelFirst(lines, lines.ofKind(Kind.failure), 3)
    this.#failures = novel.concat(rest).slice(0, Math.max(MAX_REPORTS, view.linesLeft))
    this.#exits = lines.ofKind(Kind.badExit)
    const endedBadly = Boolean(exitCode) || this.#exits.length + lines.ofKind(Kind.failingSummary).length > 0
      || lines.ofKind(Kind.host).some(index => HOST_FAILURE.test(lines.body(index)))
    const looksPassed = !endedBadly && (exitCode === 0 || lines.ofKind(Kind.summary).length > 0)
    this.#unexplained = this.#failures.length === 0 && !looksPassed
    this.#isJob = lines.ofKind(Kind.step).length >= 5 && this.#exits.length > 0
    this.#hasFocus = this.#failures.length > 0 || this.#isJob
  }

  raw(): void {
    const lines = this.#lines
    this.balanced()
    const isNoise = (index: number): boolean => lines.kind(index) === Kind.progress || (index > 0 && lines.text(index) === lines.text(index - 1))
    for (const passed of [false, true]) {
      this.#view.add(filter(lines.indexes(), index => (lines.kind(index) === Kind.passed) === passed && !isNoise(index)))
    }
  }

  balanced(): void {
    const lines = this.#lines
    this.#failuresAndVerdicts(head => [...below(lines, head, REPORT_PATIENCE), ...above(lines, head, 5)])
    this.#failedSteps()
    this.#alarms()
    this.#readings()
    this.#warnings()
    this.#unfamiliar()
    this.#fewRoutine()
  }

  aggressive(): void {
    const lines = this.#lines
    if (this.#unexplained) return this.balanced()
    const isValue = (index: number): boolean => VALUE.test(lines.body(index))
    const isAnnounced = (index: number): boolean => lines.body(index - 1).endsWith(':')
    const isEssential = (index: number, place: number): boolean =>
      lines.kind(index) === Kind.frame || (lines.kind(index) !== Kind.quote && (place < 2 || isValue(index) || isAnnounced(index)))
    this.#failuresAndVerdicts(head => [...below(lines, head, REPORT_PATIENCE).filter(isEssential), ...above(lines, head, 3).filter(isValue)])
    this.#view.add(this.#unseen(novelFirst(lines, lines.ofKind(Kind.alarm), 1).novel), ALLOWANCE.alarmContext)
  }

  /** A tight view holds the summary, the first failures that differ, and the other failures' names, in that order. */
  #failuresAndVerdicts(detailsOf: (head: number) => number[]): void {
    const lines = this.#lines, view = this.#view
    const share = Math.ceil(view.linesLeft / 3)
    const named = (head: number): number[] => [head, ...heading(lines, head), ...lines.hangsPlace(head) ? [head + 1] : []]
    const reportOf = (head: number): number[] => [...named(head), ...this.#withoutLibraryFrames(detailsOf(head))]
    const failingSummaries = lines.ofKind(Kind.failingSummary).toReversed()
    const detailed = filter(distinct(this.#failures, head => lines.shape(head)), head => detailsOf(head).length > 0)

    view.add(failingSummaries.concat(lines.ofKind(Kind.summary)).toSorted((a, b) => b - a), ALLOWANCE.summaries, Math.max(2, share))
    view.add(this.#failures.slice(0, 1))
    view.add(this.#lastLines(), Infinity, share)
    view.add(this.#unseen(fromBothEnds(this.#exits)), ALLOWANCE.summaries, share)
    view.add(this.#newReports(detailed, reportOf), ALLOWANCE.reports / 2, share)
    view.add(this.#unseen(failingSummaries), ALLOWANCE.summaries, share)
    view.add(this.#newReports(this.#failures, named))
    view.add(this.#newReports(this.#failures, reportOf), ALLOWANCE.reports)
    // A failure that repeats word for word still tells why the test above it failed.
    view.add(this.#failures.filter(head => view.shows(head - 1) || view.shows(head - 2)), ALLOWANCE.alarms)
    const surrounded = (head: number): number[] => [head, ...below(lines, head, 4), ...above(lines, head, 3)]
    view.add(this.#newReports(failingSummaries, surrounded), ALLOWANCE.alarmContext)
  }

  /** Many tools print a report twice. The second copy is left out. */
  #newReports(heads: Iterable<number>, reportOf: (head: number) => number[]): Iterable<number> {
    const keyOf = (report: number[]): string => report.filter(index => index >= report[0]! || FINDING.test(this.#lines.body(report[0]!)))
      .map(index => this.#lines.content(index)).join('\n')
    return flatMap(distinct(flatMap(heads, head => [reportOf(head)]), keyOf), report => report)
  }

  #withoutLibraryFrames(indexes: number[]): number[] {
    return indexes.filter(index => !isLibraryFrame(this.#lines, index))
  }

  /** The last line, and the rare ones just before it: an unknown tool's summary. */
  #lastLines(): number[] {
    const lines = this.#lines
    let end = lines.count
    while (end > 0 && lines.kind(end - 1) === Kind.host) end--
    const last = leadUp(lines, end, 4)
    return last.filter((index, place) => place === 0 || (lines.isRare(index) && !isLibraryFrame(lines, index) && index > last[0]! - 8))
  }

  #failedSteps(): void {
    const lines = this.#lines, view = this.#view
    const exits = this.#exits.slice(0, MAX_REPORTS)
    const commandsOf = (exit: number): number[] => lines.ofKind(Kind.step).filter(index => index < exit).slice(-3)
    if (this.#isJob) view.add(flatMap(exits.slice(0, 10), commandsOf), ALLOWANCE.summaries)
    view.add(flatMap(exits, exit => this.#withoutLibraryFrames(below(lines, exit, 2))), ALLOWANCE.alarmContext)
    if (!this.#isJob && !this.#unexplained) return
    view.add(flatMap(fromBothEnds(exits), exit => leadUp(lines, exit, LEAD_UP_LINES)), ALLOWANCE.leadUps)
    if (!this.#isJob) return
    // A job cannot simply be run again, so its stack traces keep their library frames.
    const detailed = this.#failures.filter(head => view.shows(head + 1))
    view.add(flatMap(detailed, head => below(lines, head, REPORT_PATIENCE)), ALLOWANCE.jobLibraryFrames)
  }

  #alarms(): void {
    const lines = this.#lines, view = this.#view
    const { novel, rest } = novelFirst(lines, this.#nearestEndFirst(lines.ofKind(Kind.alarm)), 3)
    const scale = this.#unexplained && !this.#isJob ? CUT_LESS : 1
    const failed = this.#unexplained || this.#failures.length > 0
    view.add(this.#unseen(failed ? novel.concat(rest) : novel), ALLOWANCE.alarms * scale)
    const standsOut = (index: number): boolean => lines.isRare(index) || lines.shape(index)?.breaksPattern === true
    const stray = filter(novel.concat(rest), index => view.shows(index) && standsOut(index))
    const contextOf = (index: number): number[] =>
      this.#withoutLibraryFrames([...below(lines, index, 4), ...above(lines, index, 2).filter(at => lines.isRare(at))])
    view.add(flatMap(stray, contextOf), ALLOWANCE.alarmContext * scale)
  }

  #readings(): void {
    const lines = this.#lines, view = this.#view
    const requested = !this.#isJob && (this.#failures.length === 0 || ASKS_FOR_READINGS.test(this.#command))
    const titled = (index: number): number[] => lines.kind(index - 1) === Kind.reading ? [index] : [index, ...above(lines, index, 2)]
    view.add(flatMap(lines.ofKind(Kind.reading), titled), requested ? ALLOWANCE.requestedReadings : ALLOWANCE.readings)
    const prints = flatMap(lines.ofKind(Kind.printHeading).slice(0, MAX_REPORTS), head => {
      const printed = below(lines, head, 2).filter(index => lines.kind(index) !== Kind.quote && lines.kind(index) !== Kind.frame)
      return printed.length > 0 ? [[head, ...printed]] : []
    })
    view.add(flatMap(distinct(prints, print => lines.family(print[1]!)), print => print), ALLOWANCE.prints)
  }

  #warnings(): void {
    const lines = this.#lines
    const placed = (index: number): number[] => FINDING.test(lines.body(index)) ? [index, ...heading(lines, index)]
      : [index, ...below(lines, index, 0).slice(0, 1).filter(at => lines.kind(at) !== Kind.quote)]
    const { novel, rest } = novelFirst(lines, lines.ofKind(Kind.warning), 1)
    if (this.#hasFocus) return this.#view.add(flatMap(novel, placed), ALLOWANCE.warningsBesideFailure)
    const warnings = this.#newReports(novel.concat(rest).slice(0, MAX_REPORTS), placed)
    this.#view.add(warnings, ALLOWANCE.warnings * (this.#unexplained ? CUT_LESS : 1))
  }

  /** Rare and odd lines, then those of the smaller families, then one of each large family. */
  #unfamiliar(): void {
    const lines = this.#lines, view = this.#view
    const namesPassingSuite = (index: number): boolean =>
      lines.indent(index) > 0 && lines.kind(index + 1) === Kind.passed && lines.indent(index + 1) > lines.indent(index)
    const plain = this.#nearestEndFirst(this.#isJob ? this.#inFailedSteps(lines.ofKind(Kind.plain)) : lines.ofKind(Kind.plain))
      .filter(index => !view.shows(index) && !namesPassingSuite(index))
    const rare = plain.filter(index => lines.isRare(index))
    const add = (indexes: Iterable<number>, allowance: number): void => view.add(filter(indexes, index => standsAlone(lines, index)), allowance)
    const sizeOf = (index: number): number => lines.family(index)?.size ?? 1
    if (!this.#hasFocus) add(rare, ALLOWANCE.rare * CUT_LESS)
    else add(this.#unseen(rare), rare.length > FLOOD && !this.#isJob ? ALLOWANCE.repeated : ALLOWANCE.rare)
    view.add(this.#unseen(oddOnes(lines, plain)), ALLOWANCE.repeated)
    if (!this.#isJob) view.add(lines.ofKind(Kind.step), ALLOWANCE.repeated)

    const isMinor = (index: number): boolean => this.#unexplained ? !lines.isDominant(index) : sizeOf(index) < LARGE_FAMILY
    const minor = plain.filter(isMinor).slice(0, MAX_REPORTS).toSorted((a, b) => sizeOf(a) - sizeOf(b))
    add(this.#unseen(minor), ALLOWANCE.repeated * (this.#hasFocus ? 1 : 2 * CUT_LESS))
    if (!this.#isJob) add(this.#unseen(distinct(plain, index => lines.family(index))), ALLOWANCE.repeated / 2)
  }

  /** A mark that stands on a handful of lines, as in `✓ built in 2s`, tells of a result and not of routine. */
  #fewRoutine(): void {
    const passed = this.#lines.ofKind(Kind.passed)
    if (passed.length <= HANDFUL) this.#view.add(passed, ALLOWANCE.repeated)
  }

  #inFailedSteps(indexes: readonly number[]): number[] {
    const lines = this.#lines
    const inFailedStep = new Uint8Array(lines.count)
    for (let index = lines.count - 1, failed = 0; index >= 0; index--) {
      if (lines.kind(index) === Kind.badExit) failed = 1
      else if (lines.kind(index) === Kind.step) failed = 0
      inFailedStep[index] = failed
    }
    return indexes.filter(index => inFailedStep[index])
  }

  /** Backwards from where the run ended; a job's clean-up after its last bad exit comes last. */
  #nearestEndFirst(indexes: readonly number[]): number[] {
    const after = indexes.findLastIndex(index => index < (this.#isJob ? this.#exits.at(-1)! : Infinity)) + 1
    return indexes.slice(0, after).toReversed().concat(indexes.slice(after))
  }

  /** Without the lines whose words the view already shows. */
  #unseen(indexes: Iterable<number>): Iterable<number> {
    return filter(indexes, index => !this.#view.showsWordsOf(index))
  }
}
