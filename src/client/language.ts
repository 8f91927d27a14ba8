// Follows the page's language, and speaks English where the page has no locale service.
import type { Page, Translate } from './host.ts'
import { type Word, en, zh } from './words.ts'

export type Say = (word: Word, params?: Parameters<Translate>[1]) => string

export interface Language {
  /** A new function after each change, so that what was rendered with the old one is rendered again. */
  current(): Say
  subscribe(listener: () => void): () => void
}

const inEnglish: Say = (word, params = {}) => en[word].replaceAll(/\{(\w+)\}/g, (_, name: string) => String(params[name]))

export function followLanguage(page: Page, namespace: string): Language {
  const listeners = new Set<() => void>()
  let say = inEnglish
  page.inject(['locale'], scoped => {
    scoped.effect(() => scoped.locale.register(namespace, { en, zh }))
    const translate = scoped.locale.bind(namespace)
    const changed = (): void => {
      say = (word, params) => translate(word, params)
      for (const listener of listeners) listener()
    }
    scoped.on('locale/change', changed)
    changed()
  })
  return {
    current: () => say,
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
}
