// Which lines belong with a failure, a warning or a bad exit. Each function looks a bounded distance.
import { isRoutine, Kind } from './classify.ts'
import { DETAIL, DIAGNOSTIC, FINDING, LIBRARY_PATH } from './formats.ts'
import type { Lines } from './lines.ts'

const MAX_DISTANCE = 200
/** What is left of a report's patience once its indented body has ended. */
const AFTER_BODY = 2

export const isLibraryFrame = (lines: Lines, index: number): boolean => lines.kind(index) === Kind.frame && LIBRARY_PATH.test(lines.body(index))

function explains(lines: Lines, index: number): boolean {
  const kind = lines.kind(index)
  if (kind === Kind.frame || kind === Kind.quote) return true
  const body = lines.body(index)
  return DETAIL.test(body) || DIAGNOSTIC.test(body)
}

const startsSomethingElse = (kind: Kind): boolean =>
  kind === Kind.failure || kind === Kind.step || kind === Kind.host || kind === Kind.badExit || kind === Kind.printHeading

/**
 * The lines after `head` that continue its report: those indented under it, frames, values and quoted source.
 * Other lines use up `patience`, those of a repeated shape faster than rare ones.
 */
export function below(lines: Lines, head: number, patience: number): number[] {
  const found: number[] = []
  const end = Math.min(lines.count, head + MAX_DISTANCE)
  let left = patience, certain = 0, routine = 0
  for (let index = head + 1; index < end && left >= 0; index++) {
    const kind = lines.kind(index)
    if (kind === Kind.blank) continue
    const under = lines.indent(index) > lines.indent(head)
    if (startsSomethingElse(kind) || (kind === Kind.warning && !under)) break
    // Runners print at once, so one routine line may stand inside a report, but not at its margin.
    if (isRoutine(kind)) {
      if (++routine > 1 || (!under && kind === Kind.passed)) break
      continue
    }
    found.push(index)
    if (under || explains(lines, index)) {
      left = under && lines.kind(index) === Kind.frame ? Math.min(patience, AFTER_BODY) : patience
      certain = found.length
      routine = 0
    } else {
      const rare = lines.isRare(index)
      left -= rare ? 1 : 2
      if (left >= 0 && (rare || found.length <= 2)) certain = found.length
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
    left -= explains(lines, index) ? 0.25 : lines.isRare(index) ? 1 : 3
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

/** The line that an indented one stands under, such as the file above a linter's findings or the suite above a test. */
export function heading(lines: Lines, index: number): number[] {
  const indent = lines.indent(index)
  if (indent === 0) return []
  for (let at = index - 1; at >= Math.max(0, index - MAX_DISTANCE); at--) {
    const kind = lines.kind(at)
    if (kind === Kind.blank || lines.indent(at) >= indent || FINDING.test(lines.body(at))) continue
    return isRoutine(kind) || kind === Kind.printHeading ? [] : [at]
  }
  return []
}
