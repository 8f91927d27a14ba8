// Puts the tab and the card into whichever slots this host has. Each waits for its own services, so a missing one stops nothing else.
import type { ComponentType } from 'react'
import { type Ask, askThrough } from './ask.ts'
import type { Form, Page, Services, SlotEntry } from './host.ts'
import { type Language, followLanguage } from './language.ts'

/** The id of our row, which is also the namespace of its settings and of our words. */
const ROW = 'winnow'
const PACKAGE = 'dsh-winnow'

export interface Kit {
  readonly ask: Ask
  readonly language: Language
}

export interface TabProps extends Kit {
  readonly sessionId: string
}

export interface CardProps extends Kit {
  readonly form: Form
  /** Set by newer hosts, which draw the frame themselves. */
  readonly view?: 'page'
}

export function mount(page: Page, Tab: ComponentType<TabProps>, Card: ComponentType<CardProps>): void {
  const kit: Kit = { ask: askThrough(() => page.get('connection')?.rpc), language: followLanguage(page, ROW) }
  const fill = ({ slots }: Pick<Services, 'slots'>, entry: SlotEntry, component: ComponentType<never>): void =>
    void slots.inject(entry.name, () => slots.register(entry, component))

  page.inject(['slots', 'connection'], scoped => fill(scoped, {
    name: 'conversation.view', id: ROW, order: 20, label: () => kit.language.current()('tab'), inject: sessionId => ({ ...kit, sessionId }),
  }, Tab as ComponentType<never>))

  const offerCard = (scoped: Pick<Services, 'slots'>, form: Form): void => {
    const inject = (): object => ({ ...kit, form })
    fill(scoped, { name: 'settings.plugin.item', key: ROW, inject }, Card as ComponentType<never>)
    fill(scoped, { name: 'plugins.bundle.config', key: PACKAGE, inject }, Card as ComponentType<never>)
  }
  page.inject(['slots', 'configForms'], scoped => offerCard(scoped, scoped.configForms.get(ROW)))
  page.inject(['slots', 'settingsScope'], scoped => {
    if (!scoped.get('configForms')) offerCard(scoped, scoped.settingsScope.bind({ namespace: ROW }))
  })
}
