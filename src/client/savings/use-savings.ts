import { useEffect, useState } from 'react'
import type { SessionSavings } from '../../host/protocol.ts'
import type { Ask } from '../ask.ts'

const POLL_MS = 1000
const RETRY_MS = 5000

interface State {
  readonly savings?: SessionSavings | undefined
  readonly failure?: string | undefined
}

/** Polls, since no way to push works on every host. An unchanged session costs an empty answer, and a hidden page asks nothing. */
export function useSavings(ask: Ask, sessionId: string): State {
  const [state, setState] = useState<State>({})
  useEffect(() => {
    let last: State = {}, timer: ReturnType<typeof setTimeout> | undefined, stopped = false
    async function poll(): Promise<void> {
      const next: State = document.hidden ? last : await ask('savings', { sessionId, version: last.savings?.version })
        .then(savings => ({ savings: savings ?? last.savings }), (error: Error) => ({ savings: last.savings, failure: error.message }))
      if (stopped) return
      if (next.savings !== last.savings || next.failure !== last.failure) setState(last = next)
      timer = setTimeout(poll, next.failure ? RETRY_MS : POLL_MS)
    }
    void poll()
    return () => {
      stopped = true
      clearTimeout(timer)
    }
  }, [ask, sessionId])
  return state
}
