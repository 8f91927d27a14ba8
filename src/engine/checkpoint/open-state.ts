// What still holds at the end of a span: instructions in force, the plan, files changed, the last failure and reports.
import { failureOf, purposeOf, textArg } from '../calls.ts'
import { isChange, touchedFiles } from '../files/touches.ts'
import type { CheckpointSettings } from '../settings.ts'
import { type Args, type Outcome, type Transcript, derived, outcomesOf } from '../transcript.ts'
import { callLabel, causeIn } from './call-line.ts'
import { Budget, excerpt, part, truncationNote } from './excerpt.ts'
import { P } from './tune.ts'

interface Item {
  readonly title: string
  readonly text: string
  readonly seq: number
}

interface OpenState {
  /** Kept whole, the latest of each title. */
  readonly standing: Map<string, Item>
  readonly reports: Item[]
  /** Calls that failed and have not succeeded since, the latest last. */
  readonly failures: Map<string, Outcome>
}

const TODO = 'Todo list'
const FAILURE_TOKENS = 250
/** A failure this many steps back was worked around, even if the same call never ran again. */
const FAILURE_STEPS = 30
const LEAST_ITEM_TOKENS = 40

function todoText(args: Args): string {
  const items = [args.todos ?? args.plan].flat() as (Args | undefined)[]
  return items.flatMap(item => item ? [`- [${item.status}] ${item.content ?? item.step}`] : []).join('\n')
}

const openState = derived((): OpenState => ({ standing: new Map(), reports: [], failures: new Map() }), ({ standing, reports, failures }, entry) => {
  const stand = (title: string, text: string, seq: number): void => void standing.set(title, { title, text, seq })
  if (entry.kind === 'note' && entry.role === 'standing') stand(entry.label, entry.text, entry.seq)
  if (entry.kind === 'note' && entry.role === 'report') reports.push({ title: 'Report', text: entry.text, seq: entry.seq })
  for (const outcome of outcomesOf(entry)) {
    const { call, text, seq } = outcome
    const key = `${call.name} ${textArg(call.args, 'file_path', 'command') ?? ''}`
    failures.delete(key)
    if (failureOf(outcome)) failures.set(key, outcome)
    const purpose = outcome.isError ? undefined : purposeOf(call)
    if (purpose === 'todo') stand(TODO, todoText(call.args), call.seq)
    if (purpose === 'plan' && typeof call.args.plan === 'string') stand('Plan', call.args.plan, call.seq)
    if (purpose === 'skill') stand(`Skill ${textArg(call.args, 'name', 'skill')}`, text, seq)
    if (purpose === 'report') reports.push({ title: `Report of ${call.name} "${textArg(call.args, 'description', 'name') ?? ''}"`, text, seq })
  }
})

function filesChanged(transcript: Transcript, to: number, budget: Budget): string[] {
  const changed = [...touchedFiles(transcript).values()].flatMap(touches => touches.findLast(touch => isChange(touch) && touch.outcome.seq <= to)?.named ?? [])
  const shown = changed.toReversed().filter(path => budget.take(part(path)))
  const more = shown.length < changed.length ? [`(and ${changed.length - shown.length} more)`] : []
  return changed.length ? [['[Files changed, latest first]', ...shown, ...more].join('\n')] : []
}

function lastFailure(transcript: Transcript, settings: CheckpointSettings): Item[] {
  const outcome = [...openState(transcript).failures.values()].at(-1)
  if (!outcome || outcome.step < transcript.step - FAILURE_STEPS) return []
  const { lines, at } = causeIn(outcome), first = Math.max(0, at - 2)
  const text = (first ? `${truncationNote(outcome.seq)}\n` : '') + excerpt(lines.slice(first).join('\n'), FAILURE_TOKENS, outcome.seq)
  return [{ title: `Last failure not since seen to pass: ${callLabel(outcome.call, settings)} ${failureOf(outcome)}`, text, seq: outcome.seq }]
}

function fit({ title, text, seq }: Item, most: number, budget: Budget): string[] {
  const label = `[${title}, seq ${seq}]`, room = Math.min(most, budget.left - part(label).tokens - 2)
  const kept = part(room < LEAST_ITEM_TOKENS && part(text).tokens > room ? label : `${label}\n${excerpt(text, room, seq)}`)
  return budget.take(kept) ? [kept.text] : []
}

/** What must be kept, within `tokens`. An item that does not fit is cut, or left as a pointer. */
export function standingState(transcript: Transcript, from: number, to: number, tokens: number, settings: CheckpointSettings): string[] {
  const budget = new Budget(tokens)
  const items = [...openState(transcript).standing.values(), ...lastFailure(transcript, settings)]
    .filter(({ seq, text }) => seq >= from && seq <= to && text)
    .toSorted((a, b) => a.text.length - b.text.length)
  const files = filesChanged(transcript, to, budget)
  const fitted = items.map((item, index) => ({ seq: item.seq, lines: fit(item, budget.left / (items.length - index), budget) }))
  return [...fitted.toSorted((a, b) => a.seq - b.seq).flatMap(item => item.lines), ...files]
}

/** Subagents' reports within `tokens`. The latest gets half of what is left, and so on back. */
export function reports(transcript: Transcript, from: number, to: number, tokens: number): string[] {
  const budget = new Budget(tokens), lines: string[] = []
  for (const item of openState(transcript).reports.filter(({ seq }) => seq >= from && seq <= to).toReversed()) {
    const kept = fit(item, budget.left * P('reportShare', 0.5), budget)
    if (!kept.length) break
    lines.unshift(...kept)
  }
  return lines
}
