import { Fragment, type ReactNode } from 'react'
import { about, asSent, formatCount, formatShare, kindsInOrder } from '../../engine/savings-text.ts'
import type { StepSaving, Summary } from '../../engine/savings.ts'
import type { Say } from '../language.ts'

export function Figures({ summary, latest, say }: { summary: Summary; latest: StepSaving; say: Say }): ReactNode {
  const without = (value: string): string => say('withoutPluginNote', { value: about(value) })
  const ofStock = say('tokensSavedNote', { share: formatShare(summary.savedShare), stock: about(formatCount(summary.stock.tokens)) })
  const figures = [
    ['tokensSaved', about(formatCount(summary.savedTokens)), ofStock],
    ['billSaved', about(formatShare(summary.billSavedShare)), say('billSavedNote', { price: summary.cacheHitPrice })],
    ['cacheHitRate', asSent(summary, formatShare(summary.cacheHitRate)), without(formatShare(summary.stockCacheHitRate))],
    ['context', asSent(summary, formatCount(latest.tokens)), without(formatCount(latest.stockTokens))],
  ] as const
  return (
    <section>
      <dl className='winnow-figures'>
        {figures.map(([name, value, note]) => (
          <div key={name} data-figure={name}><dt>{say(name)}</dt><dd>{value}</dd><dd className='winnow-note'>{note}</dd></div>
        ))}
      </dl>
      <p className='winnow-note'>{say('estimates')}</p>
    </section>
  )
}

export function Kinds({ summary, say }: { summary: Summary; say: Say }): ReactNode {
  const kinds = kindsInOrder(summary), largest = Math.max(1, ...kinds.map(([, tokens]) => Math.abs(tokens)))
  return (
    <section>
      <h3>{say('byKind')}</h3>
      {!kinds.length && <p className='winnow-note'>{say('noKinds')}</p>}
      <dl className='winnow-kinds'>
        {kinds.map(([kind, tokens]) => (
          <Fragment key={kind}>
            <dt>{say(kind)}</dt>
            <dd className='winnow-bar' data-cost={tokens < 0} style={{ width: `${100 * Math.abs(tokens) / largest}%` }} aria-hidden />
            <dd>{formatCount(tokens)}</dd>
          </Fragment>
        ))}
      </dl>
    </section>
  )
}

export const Focus = ({ paths, say }: { paths: readonly string[]; say: Say }): ReactNode => (
  <section>
    <h3>{say('focus')}</h3>
    {paths.length
      ? <ul className='winnow-focus'>{paths.map((path, index) => <li key={index}>{path}</li>)}</ul>
      : <p className='winnow-note'>{say('noFocus')}</p>}
  </section>
)
