// What still holds at the end of a span: instructions in force, the plan, files changed, the last failure and reports.
import { failureOf, purposeOf, textArg } from '../calls.ts'
import { isChange, touchedFiles } from '../files/touches.ts'
import { memoized } from '../memo.ts'
import { condenseLog, looksLikeLog } from '../results/log/index.ts'
import { noticeIn } from '../results/notice.ts'
import type { CheckpointSettings } from '../settings.ts'
import { type Args, type Outcome, type Transcript, derived, outcomesOf } from '../transcript.ts'
import { callLabel, causeIn } from './call-line.ts'
import { Budget, excerpt, part, truncationNote } from './excerpt.ts'

interface Item {
  readonly title: string
  readonly text: string
  readonly seq: number
  /** The host sends it again at the next step. */
  readonly restored?: boolean
}

interface OpenState {
  /** Kept whole, the latest of each title. */
  readonly standing: Map<string, Item>
  readonly reports: Item[]
  /** Calls that failed and have not succeeded since, the latest last. */
  readonly failures: Map<string, Outcome>
}

const TITLE_TOKENS = 40
const FAILURE_TOKENS = 300
const FAILURE_LINES = 24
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
  if (entry.kind === 'note' && entry.role === 'restored') standing.set(entry.label, { title: entry.label, text: entry.text, seq: entry.seq, restored: true })
  if (entry.kind === 'note' && entry.role === 'report') reports.push({ title: 'Report', text: entry.text, seq: entry.seq })
  for (const outcome of outcomesOf(entry)) {
    const { call, text, seq } = outcome
    const key = `${call.name} ${textArg(call.args, 'file_path', 'command') ?? ''}`
    failures.delete(key)
    if (failureOf(outcome)) failures.set(key, outcome)
    const purpose = outcome.isError ? undefined : purposeOf(call)
    if (purpose === 'todo') stand('Todo list', todoText(call.args), call.seq)
    if (purpose === 'plan' && typeof call.args.plan === 'string') stand('Plan', call.args.plan, call.seq)
    if (purpose === 'skill') stand(`Skill ${textArg(call.args, 'name', 'skill')}`, text, seq)
    if (purpose === 'report') reports.push({ title: `Report of ${call.name} "${textArg(call.args, 'description', 'name') ?? ''}"`, text, seq })
  }
})

/** The files changed up to `to`, the latest first. */
export function filesChanged(transcript: Transcript, to: number): string[] {
  const changes = [...touchedFiles(transcript).values()].flatMap(touches => touches.findLast(touch => isChange(touch) && touch.outcome.seq <= to) ?? [])
  return changes.toSorted((a, b) => b.outcome.seq - a.outcome.seq).map(touch => touch.named)
}

/** The part of a failed call's output that tells why. A log is condensed, unless its line numbers would not be those that recall gives. */
const failureText = memoized((outcome: Outcome): string => {
  const { call, text, seq } = outcome, command = textArg(call.args, 'command')
  if (call.result && !noticeIn(text) && looksLikeLog(text, command)) {
    return excerpt(condenseLog(text, { mode: 'aggressive', maxLines: FAILURE_LINES, command }).compressed, FAILURE_TOKENS, seq)
  }
  const { lines, at } = causeIn(outcome), first = Math.max(0, at - 2)
  return (first ? `${truncationNote(seq)}\n` : '') + excerpt(lines.slice(first).join('\n'), FAILURE_TOKENS, seq)
})

function lastFailure(transcript: Transcript, settings: CheckpointSettings): Item[] {
  const outcome = [...openState(transcript).failures.values()].at(-1)
  if (!outcome || outcome.step < transcript.step - FAILURE_STEPS) return []
  const title = `Last failure not since seen to pass: ${callLabel(outcome.call, settings)} ${failureOf(outcome)}`
  return [{ title, text: failureText(outcome), seq: outcome.seq }]
}

function fit({ title, text, seq }: Item, most: number, budget: Budget): string[] {
  const label = `[${title}, seq ${seq}]`, room = Math.min(most, budget.left - part(label).tokens - 2)
  const kept = part(room < LEAST_ITEM_TOKENS && part(text).tokens > room ? label : `${label}\n${excerpt(text, room, seq)}`)
  return budget.take(kept) ? [kept.text] : []
}

/** What the messages from `from` to `to` put in force and nothing later has replaced. */
export function standingItems(transcript: Transcript, from: number, to: number, withRestored: boolean, settings: CheckpointSettings): Item[] {
  const items = [...openState(transcript).standing.values(), ...lastFailure(transcript, settings)]
  return items.filter(({ seq, text, restored }) => seq >= from && seq <= to && text && (withRestored || !restored))
}

/** The room in which `standingState` cuts nothing. */
export const standingTokens = (items: readonly Item[], changed: readonly string[]): number =>
  part(changed.join('\n')).tokens + 2 * changed.length + items.reduce((sum, { title, text }) => sum + part(title + text).tokens + TITLE_TOKENS, TITLE_TOKENS)

/** The items and the changed files within `tokens`. Short items stay whole; one that does not fit is cut, or left as a pointer. */
export function standingState(items: readonly Item[], changed: readonly string[], tokens: number): string[] {
  const budget = new Budget(tokens - TITLE_TOKENS), files = changed.filter(path => budget.take(part(path)))
  const more = files.length < changed.length ? [`(and ${changed.length - files.length} more)`] : []
  const fitted = items.toSorted((a, b) => a.text.length - b.text.length)
    .map((item, index) => ({ seq: item.seq, lines: fit(item, budget.left / (items.length - index), budget) }))
  const fileList = changed.length ? [['[Files changed, latest first]', ...files, ...more].join('\n')] : []
  return [...fitted.toSorted((a, b) => a.seq - b.seq).flatMap(item => item.lines), ...fileList]
}

/** Subagents' reports within `tokens`. The latest gets half of what is left, and so on back. */
export function reports(transcript: Transcript, from: number, to: number, tokens: number): string[] {
  const budget = new Budget(tokens), lines: string[] = []
  for (const item of openState(transcript).reports.filter(({ seq }) => seq >= from && seq <= to).toReversed()) {
    const kept = fit(item, budget.left / 2, budget)
    if (!kept.length) break
    lines.unshift(...kept)
  }
  return lines
}
