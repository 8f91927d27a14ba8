import { type KeyboardEvent, type PointerEvent, type ReactNode, useMemo, useState } from 'react'
import { formatCount } from '../../engine/savings-text.ts'
import type { StepSaving } from '../../engine/savings.ts'
import type { Say } from '../language.ts'
import { ticksTo } from './scale.ts'

const COMPACT = new Intl.NumberFormat('en-US', { notation: 'compact', maximumFractionDigits: 1 })
/** With more checkpoints than this, lines across the plot would hide it, so each becomes a tick under it. */
const MOST_CHECKPOINT_LINES = 12
const MOVES: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }

/** In percent of the plot, which stretches to its box. Each series is one path, so thousands of steps stay cheap. */
function plotOf(steps: readonly StepSaving[]) {
  const ticks = ticksTo(steps.reduce((most, step) => Math.max(most, step.tokens, step.stockTokens), 0), 6)
  const x = (index: number): number => steps.length > 1 ? 100 * index / (steps.length - 1) : 50
  const y = (tokens: number): number => 100 - 100 * tokens / ticks.at(-1)!
  const line = (series: 'tokens' | 'stockTokens'): string => steps.length > 1
    ? `M${steps.map((step, index) => `${x(index).toFixed(3)} ${y(step[series]).toFixed(2)}`).join('L')}`
    : `M0 ${y(steps[0]![series])}H100`
  const marks = steps.flatMap((step, index) => step.checkpoint ? x(index).toFixed(3) : [])
  const first = steps[0]!.step, every = ticksTo(steps.length, 8)[1]!
  return {
    x, y, ticks, ours: line('tokens'), stock: line('stockTokens'),
    checkpoints: marks.map(left => `M${left} ${marks.length > MOST_CHECKPOINT_LINES ? 99 : 0}V103`).join(''),
    stepTicks: steps.filter(({ step }) => step % every === 0).map(({ step }) => ({ step, left: x(step - first) })),
  }
}

export function Chart({ steps, say }: { steps: readonly StepSaving[]; say: Say }): ReactNode {
  const plot = useMemo(() => plotOf(steps), [steps]), [at, setAt] = useState<number>(), last = steps.length - 1
  const pick = (index: number): void => setAt(Math.max(0, Math.min(last, Math.round(index)))), picked = at === undefined ? undefined : steps[at]

  function point({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect()
    pick((clientX - left) / width * last)
  }
  function press(event: KeyboardEvent): void {
    const move = MOVES[event.key]
    if (move === undefined) return
    event.preventDefault()
    pick((at ?? last) + move)
  }

  return (
    <section>
      <div className='winnow-heading'>
        <h3>{say('chart')}</h3>
        <span className='winnow-key' data-series='ours'>{say('withPlugin')}</span>
        <span className='winnow-key' data-series='stock'>{say('withoutPlugin')}</span>
        <span className='winnow-key' data-series='checkpoint'>{say('checkpointMark')}</span>
      </div>
      <div
        className='winnow-chart' role='figure' aria-label={say('chart')} tabIndex={0}
        onPointerMove={point} onPointerLeave={() => setAt(undefined)} onKeyDown={press} onBlur={() => setAt(undefined)}
      >
        <svg viewBox='0 0 100 100' preserveAspectRatio='none' aria-hidden>
          <path data-series='grid' d={plot.ticks.map(tokens => `M0 ${plot.y(tokens)}H100`).join('')} />
          <path data-series='area' d={`${plot.ours}V100H0Z`} />
          <path data-series='checkpoint' d={plot.checkpoints} />
          <path data-series='stock' d={plot.stock} />
          <path data-series='ours' d={plot.ours} />
          {picked && <path data-series='cursor' d={`M${plot.x(at!)} 0V100`} />}
        </svg>
        {plot.ticks.map(tokens => <span key={tokens} className='winnow-y' style={{ top: `${plot.y(tokens)}%` }}>{COMPACT.format(tokens)}</span>)}
        {plot.stepTicks.map(({ step, left }) => <span key={step} className='winnow-x' style={{ left: `${left}%` }}>{step}</span>)}
        {picked && (
          <div className='winnow-tip' role='status' style={at! > last / 2 ? { right: `${100 - plot.x(at!)}%` } : { left: `${plot.x(at!)}%` }}>
            <b>{say('step', { step: picked.step })}{picked.checkpoint && ` · ${say('checkpointMark')}`}</b>
            <span>{say('withPlugin')}</span><span>{formatCount(picked.tokens)}</span>
            <span>{say('withoutPlugin')}</span><span>~{formatCount(picked.stockTokens)}</span>
          </div>
        )}
      </div>
    </section>
  )
}
