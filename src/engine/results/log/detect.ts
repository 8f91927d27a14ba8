// Tells test, build, install and CI output from text in which every line counts.
import { Kind } from './classify.ts'
import { contains, startsWith } from './formats.ts'
import { Lines } from './lines.ts'
import { LARGE_FAMILY } from './shapes.ts'
import { stripTerminalNoise } from './terminal.ts'

/** A long text is judged by this much of its start, its middle and its end. */
const SAMPLE_CHARS = 3000
/** A program's own timed lines are read for their figures. Only this many characters of them count as a log by themselves. */
const LONG_SERVICE_LOG = 8000

const LOG_COMMAND = new RegExp(`(?:^|[\\s;&|(/])(?:${[
  'jest|vitest|mocha|ava|pytest|unittest|tox|nox|rspec|phpunit|prove|bats|ctest|tsc|eslint|mypy|ruff|golangci-lint|webpack|vite',
  'g?make|ninja|cmake|meson|bazel|mvnw?|gradlew?|sbt|rake|gcc|g\\+\\+|clang|javac|xcodebuild|msbuild',
  '(?:[\\w-]+ )(?:run )?(?:test|build|install|ci|lint|check|typecheck|compile|clippy|vet|bench)(?::[\\w:-]+)?|[\\w-]*(?:tests?|build)\\.\\w+',
].join('|')})(?=$|[\\s;&|)])`)

/** Text that opens as a diff, as JSON, as a script or as markup. */
const OTHER_FORMAT = /^\s*(?:diff --git |commit [\da-f]{40}|--- \S.*\n\+\+\+ |\{\s*"|\[\s*[{["]|#!\/|<\?|<!DOCTYPE)/i

/** Lines of programs, settings, listings and documents. Logs quote such lines, but indented or behind a gutter. */
const AUTHORED = startsWith(
  /(?:import|export|from|package|using|func|function|def|class|const|let|var|type|pub|fn|public|private|impl|module) [\w{*(]/,
  /\/\/|\/\*|#include|#define|```|#{2,4} \w|[}\])]+[;,]?$|\[[\w. -]+\]$|[\w.-]+ ?= ?\S|[a-z_][\w-]*:$/,
  /[-dl][-rwxsStT]{9}|\| .* \|$|[^\s:]+\.\w+-\d+-|[^\s:]+\.\w+:\d+:(?!\d+:)(?:\S| {2}|\t)/,
)

const NUMBERED = /^ *\d+(?:\t|→|[:-](?: |\t|$))/
const STATEMENT = /[;,{(]$|^[\w.]+\(.*\)$|^(?:\/\/|\* |return |throw |raise )/
const BARE_COUNT = /^\d+ (?:passing|failing)(?: \(\w+\))?$/
const CI_MARK = /^travis_(?:fold|time):|\dZ ##\[(?:group|error)\]/m
const SEVERITY = /\b(?:error|warning|Warning)\b.{0,12}:|\(\d+,\d+\): |:\d+:\d+: \S/
const TIMED_OR_LEVELLED = contains(
  /\d\d:\d\d\.\d{7}Z |^\[?(?:INFO|DEBUG|WARN(?:ING)?|ERROR)\b/,
  /^\W?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d.{0,40}?(?:\b(?:INFO|DEBUG|WARN|ERROR|TRACE)|[[【]\D+[\]】])/,
)
const VERDICT = /^\W{1,3}(?:ok|OK|PASS|通过)[\])】]|\.{3} \p{L}+$/u

function sample(text: string): string {
  if (text.length <= 3 * SAMPLE_CHARS) return text
  const middle = (text.length - SAMPLE_CHARS) >> 1
  const wholeLines = (part: string): string => part.slice(part.indexOf('\n') + 1)
  return [text.slice(0, SAMPLE_CHARS), wholeLines(text.slice(middle, middle + SAMPLE_CHARS)), wholeLines(text.slice(-SAMPLE_CHARS))].join('\n')
}

function isLogLine(lines: Lines, index: number): boolean {
  const kind = lines.kind(index), body = lines.body(index)
  if (kind === Kind.passed || kind === Kind.printHeading) return true
  // A row of dots may be a drawing.
  if (kind === Kind.progress) return /\w\w/.test(body)
  if (kind === Kind.frame) return /^(?:at|File) .*\d/.test(body)
  if (kind === Kind.quote) return lines.ofKind(Kind.failure).length + lines.ofKind(Kind.warning).length > 0
  if (kind !== Kind.failure && kind !== Kind.warning && kind !== Kind.badExit) return !lines.isRare(index) && VERDICT.test(body)
  // A search hit looks like a diagnostic, but has no severity and no column.
  return /^\S+:\d+:|^\d+\) /.test(body) ? SEVERITY.test(body) : !STATEMENT.test(body)
}

/** Whether `text` is test, build, install or CI output. `command` lowers the evidence needed, but is never enough. */
export function looksLikeLog(text: string, command = ''): boolean {
  const sampled = sample(text)
  const plain = stripTerminalNoise(sampled)
  if (OTHER_FORMAT.test(plain.slice(0, 400))) return false
  if (CI_MARK.test(sampled)) return true
  const lines = new Lines(plain)
  let filled = 0, evidence = 0, authored = 0, repeated = 0, timed = 0
  for (const index of lines.indexes()) {
    if (lines.kind(index) === Kind.blank) continue
    filled++
    const start = lines.text(index).slice(0, 200)
    if (NUMBERED.test(start)) authored++
    else if (isLogLine(lines, index)) evidence++
    else if (TIMED_OR_LEVELLED.test(start)) timed++
    else if (AUTHORED.test(start)) authored++
    else if ((lines.family(index)?.size ?? 0) >= LARGE_FAMILY) repeated++
  }
  // A verdict closes the log, unless it is a bare count above the reports of failures.
  const closes = (index: number): boolean => BARE_COUNT.test(lines.body(index))
    || (index >= lines.count - 15 && lines.size(index) < 200 && !STATEMENT.test(lines.body(index)))
  const hasVerdict = [Kind.summary, Kind.failingSummary, Kind.badExit].some(kind => lines.ofKind(kind).some(closes))
  const hasDiagnostic = lines.ofKind(Kind.failure).some(index => /^\S+:\d+:\d+: \S/.test(lines.body(index)))
  const hinted = LOG_COMMAND.test(command.slice(0, 1000))
  if (authored > evidence && authored > filled / (hinted ? 5 : hasVerdict ? 10 : 25)) return false
  if (hinted || hasVerdict || text.length >= LONG_SERVICE_LOG) evidence += timed
  if (hinted && hasVerdict) return true
  if ((hinted || hasVerdict || hasDiagnostic) && repeated >= filled / 2) return true
  return evidence >= Math.max(hinted || hasVerdict ? 1 : 3, filled * (hinted ? 0.03 : hasVerdict ? 0.08 : 0.25))
}
