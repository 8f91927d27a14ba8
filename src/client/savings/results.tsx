// The shortened results, newest first. Their text is fetched when one is opened, a page at a time, and is only ever shown as text.
import { type ReactNode, useEffect, useState } from 'react'
import { formatCount } from '../../engine/savings-text.ts'
import type { ShortenedCall, Side, TextPage } from '../../host/protocol.ts'
import type { Ask } from '../ask.ts'
import type { Say } from '../language.ts'
import { Chevron } from '../shared.tsx'

const FIRST_ROWS = 30
const MORE_ROWS = 200

interface Source {
  readonly ask: Ask
  readonly sessionId: string
  readonly say: Say
}

function Pane({ ask, sessionId, say, seq, side }: Source & { seq: number; side: Side }): ReactNode {
  const [page, setPage] = useState(1), [loaded, setLoaded] = useState<Partial<TextPage> & { page?: number; failure?: string }>({})
  useEffect(() => {
    let wanted = true
    void ask('text', { sessionId, seq, side, page }).catch((error: Error) => ({ failure: error.message }))
      .then(answer => wanted && setLoaded({ ...answer, page }))
    return () => void (wanted = false)
  }, [ask, sessionId, seq, side, page])
  const { text, pages = 1, failure } = loaded
  return (
    <div className='winnow-pane' data-side={side}>
      <header>
        <h4>{say(side)}</h4>
        {pages > 1 && (
          <>
            <button type='button' className='winnow-link' disabled={page === 1} onClick={() => setPage(page - 1)}>{say('previous')}</button>
            <span>{say('page', { page, pages })}</span>
            <button type='button' className='winnow-link' disabled={page === pages} onClick={() => setPage(page + 1)}>{say('next')}</button>
          </>
        )}
      </header>
      {failure && <p className='winnow-error' role='alert'>{say('textUnavailable', { reason: failure })}</p>}
      {!failure && (text === undefined ? <p className='winnow-note'>{say('loading')}</p> : <pre key={loaded.page} tabIndex={0}>{text}</pre>)}
    </div>
  )
}

function Row({ result, ...source }: Source & { result: ShortenedCall }): ReactNode {
  const [isOpen, setOpen] = useState(false), { say } = source
  return (
    <li>
      <button type='button' className='winnow-row' aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <span className='winnow-note'>{say('step', { step: result.step })}</span>
        <code title={result.label}>{result.label}</code>
        <span className='winnow-pill'>{say(result.kind)}</span>
        <span className='winnow-sizes'>~{formatCount(result.stockTokens)} → ~{formatCount(result.tokens)}</span>
        <Chevron />
      </button>
      {isOpen && (
        <div className='winnow-panes'>
          <Pane {...source} key={result.tokens} seq={result.seq} side='shown' />
          <Pane {...source} seq={result.seq} side='original' />
        </div>
      )}
    </li>
  )
}

export function ShortenedResults({ results, ...source }: Source & { results: readonly ShortenedCall[] }): ReactNode {
  // Counted from the start, so that a new result never pushes out the one being read.
  const [hidden, setHidden] = useState(Math.max(0, results.length - FIRST_ROWS)), { say } = source
  return (
    <section>
      <h3>{say('shortened', { count: formatCount(results.length) })}</h3>
      {results.length
        ? <ul className='winnow-results'>{results.slice(hidden).toReversed().map(result => <Row key={result.seq} result={result} {...source} />)}</ul>
        : <p className='winnow-note'>{say('noShortened')}</p>}
      {hidden > 0 && (
        <button type='button' className='winnow-link' onClick={() => setHidden(Math.max(0, hidden - MORE_ROWS))}>{say('older')}</button>
      )}
    </section>
  )
}
