// Which lines belong with a failure, a warning or a bad exit. Each function looks a bounded distance.
import { isRoutine, Kind } from './classify.ts'
import { ATTACHMENT, DETAIL, DIAGNOSTIC, FINDING, LIBRARY_PATH } from './formats.ts'
import type { Lines } from './lines.ts'

const MAX_DISTANCE = 200
/** What is left of a report's patience once its indented body has ended. */
const AFTER_BODY = 2

/** The top frame of a trace is never counted as one, wherever it is. */
export const isLibraryFrame = (lines: Lines, index: number): boolean =>
  lines.kind(index) === Kind.frame && lines.kind(index - 1) === Kind.frame && LIBRARY_PATH.test(lines.body(index))

function explains(lines: Lines, index: number): boolean {
  const kind = lines.kind(index)
  if (kind === Kind.frame || kind === Kind.quote) return true
  const body = lines.body(index)
  return DETAIL.test(body) || DIAGNOSTIC.test(body)
}

/** The patience that a line uses up when it explains nothing. */
const effort = (lines: Lines, index: number): number => lines.isRare(index) ? 1 : lines.isDominant(index) ? 5 : 2

const startsSomethingElse = (kind: Kind): boolean =>
  kind === Kind.failure || kind === Kind.step || kind === Kind.host || kind === Kind.badExit || kind === Kind.printHeading

/**
 * The lines after `head` that continue its report: those indented under it, frames, values and quoted source.
 * Other lines use up `patience`, those of a repeated shape faster than rare ones.
 */
export function below(lines: Lines, head: number, patience: number): number[] {
  const found: number[] = []
  const end = Math.min(lines.count, head + MAX_DISTANCE)
  // An error inside a failed test's report runs to the end of that report.
  const margin = lines.indent(heading(lines, head).find(index => lines.kind(index) === Kind.failure && lines.kind(head) === Kind.failure) ?? head)
  let left = patience, certain = 0, routine = 0, inBody = true
  for (let index = head + 1; index < end && left >= 0; index++) {
    const kind = lines.kind(index)
    if (kind === Kind.blank) continue
    const under = lines.indent(index) > margin
    if (startsSomethingElse(kind) || (kind === Kind.warning && !under)) break
    // Parallel work may print one routine line inside a report.
    if (isRoutine(kind)) {
      if (++routine > 1 || (!under && kind === Kind.passed)) break
      continue
    }
    const explaining = explains(lines, index)
    if (!under && !explaining) inBody = false
    found.push(index)
    if (explaining || (under && (inBody || !lines.isDominant(index)))) {
      left = under && kind === Kind.frame ? Math.min(patience, AFTER_BODY) : patience
      certain = found.length
      routine = 0
    } else {
      left -= effort(lines, index)
      if (left >= 0 && (lines.isRare(index) || (found.length <= 2 && !lines.isDominant(index)))) certain = found.length
    }
  }
  return found.slice(0, certain)
}

/** The lines that lead to `head`, nearest first. Those that explain nothing use up `patience`; routine ones end the search. */
export function above(lines: Lines, head: number, patience: number): number[] {
  const found: number[] = []
  let left = patience
  for (let index = head - 1; index >= Math.max(0, head - MAX_DISTANCE) && left > 0; index--) {
    const kind = lines.kind(index)
    if (kind === Kind.blank) continue
    if (isRoutine(kind) || kind === Kind.warning || startsSomethingElse(kind)) break
    // Frames and quoted source end the report before this one, unless they stand right above.
    if ((kind === Kind.frame || kind === Kind.quote) && (index < head - 1 || kind === Kind.quote) && found.length === 0) break
    found.push(index)
    left -= explains(lines, index) ? 0.25 : effort(lines, index)
  }
  return found
}

/** The last `reach` lines before `exit` that are not routine, nearest first. No one family takes more than a part of them. */
export function leadUp(lines: Lines, exit: number, reach: number): number[] {
  const found: number[] = []
  const taken = new Map<unknown, number>()
  for (let index = exit - 1; index >= Math.max(0, exit - MAX_DISTANCE) && found.length < reach; index--) {
    const kind = lines.kind(index)
    if (kind === Kind.blank || (isRoutine(kind) && found.length > 0)) continue
    if (kind === Kind.badExit) break
    const times = (taken.get(lines.family(index)) ?? 0) + 1
    taken.set(lines.family(index), times)
    if (times <= reach / 3) found.push(index)
    if (kind === Kind.step) break
  }
  return found
}

/** The nearest line above with less indentation. */
function parent(lines: Lines, index: number): number | undefined {
  const indent = lines.indent(index)
  if (indent === 0) return undefined
  for (let at = index - 1; at >= Math.max(0, index - MAX_DISTANCE); at--) {
    // Findings are aligned by their line numbers, so one may be less indented than the next.
    if (lines.kind(at) !== Kind.blank && lines.indent(at) < indent && !FINDING.test(lines.body(at))) return at
  }
  return undefined
}

/** The line that names an indented one, if any: the file above a linter's findings, or the suite above a test. */
export function heading(lines: Lines, index: number): number[] {
  const at = parent(lines, index)
  return at === undefined || isRoutine(lines.kind(at)) || lines.kind(at) === Kind.printHeading ? [] : [at]
}

/** Whether a line says something by itself: it is no decoration, and no part of a warning or a test's captured output. */
export function standsAlone(lines: Lines, index: number): boolean {
  const body = lines.body(index)
  if (!/[\p{L}\d]/u.test(body) || ATTACHMENT.test(body)) return false
  const kind = lines.kind(parent(lines, index) ?? -1)
  return kind !== Kind.warning && kind !== Kind.printHeading
}
