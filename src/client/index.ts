// The plugin's half in DSH's page. It requires no service, so that a missing one cannot stop the page from loading.
import type { Page } from './host.ts'
import { mount } from './mount.ts'
import { SettingsCard } from './settings/card.tsx'
import { STYLES } from './styles.ts'
import { SavingsTab } from './savings/tab.tsx'

export function apply(page: Page): void {
  page.effect(() => {
    const style = document.head.appendChild(Object.assign(document.createElement('style'), { textContent: STYLES }))
    return () => style.remove()
  })
  mount(page, SavingsTab, SettingsCard)
}
