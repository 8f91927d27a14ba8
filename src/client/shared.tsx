// What the tab and the card both use.
import { type ReactNode, useSyncExternalStore } from 'react'
import type { Language, Say } from './language.ts'

export const useSay = (language: Language): Say => useSyncExternalStore(language.subscribe, language.current)

/** It turns over inside an expanded button. */
export const Chevron = (): ReactNode => (
  <svg className='winnow-chevron' width='14' height='14' viewBox='0 0 14 14' aria-hidden>
    <path d='M2.6 5.1 7 9.2l4.4-4.1' fill='none' stroke='currentColor' strokeWidth='1.2' strokeLinejoin='round' />
  </svg>
)
