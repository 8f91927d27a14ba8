import { type ReactNode, useLayoutEffect, useRef } from 'react'
import type { TabProps } from '../mount.ts'
import { useSay } from '../shared.tsx'
import { Chart } from './chart.tsx'
import { Figures, Focus, Kinds } from './figures.tsx'
import { ShortenedResults } from './results.tsx'
import { useSavings } from './use-savings.ts'

function SessionSavings({ ask, language, sessionId }: TabProps): ReactNode {
  const say = useSay(language), { savings, failure } = useSavings(ask, sessionId), top = useRef<HTMLDivElement>(null)
  // The tabs share one scroll position, and Chat leaves it at the end.
  useLayoutEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [])
  return (
    <div className='winnow-tab' ref={top}>
      {failure && <p className='winnow-error' role='alert'>{say('unavailable', { reason: failure })}</p>}
      {!savings && !failure && <p className='winnow-note'>{say('loading')}</p>}
      {savings && !savings.steps.length && <p className='winnow-note'>{say('noRequests')}</p>}
      {savings && savings.steps.length > 0 && (
        <>
          <Figures summary={savings.summary} latest={savings.steps.at(-1)!} say={say} />
          <Chart steps={savings.steps} say={say} />
          <div className='winnow-pair'>
            <Kinds summary={savings.summary} say={say} />
            <Focus paths={savings.focus} say={say} />
          </div>
          <ShortenedResults results={savings.shortened} say={say} ask={ask} sessionId={sessionId} />
        </>
      )}
    </div>
  )
}

/** Nothing of one session's view is kept for the next. */
export const SavingsTab = (props: TabProps): ReactNode => <SessionSavings key={props.sessionId} {...props} />
