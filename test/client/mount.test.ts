// The client's wiring on hosts that we cannot run, with stand-ins for their services.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Page, SlotEntry } from '../../src/client/host.ts'
import { type CardProps, type TabProps, mount } from '../../src/client/mount.ts'
import { en, zh } from '../../src/client/words.ts'
import { SETTINGS_NAMESPACE } from '../../src/host/config.ts'

const OLD_SLOTS = ['conversation.view', 'settings.plugin.item'], NEW_SLOTS = ['conversation.view', 'plugins.bundle.config']
const connection = {}, settingsScope = { bind: (spec: object) => spec }, configForms = { get: (rowId: string) => ({ rowId }) }

function mounted(slotNames: readonly string[] | undefined, others: object) {
  const entries: SlotEntry[] = [], listeners: (() => void)[] = []
  const slots = slotNames && {
    inject: (name: string, register: () => void) => slotNames.includes(name) && register(),
    register: (entry: SlotEntry) => entries.push(entry),
  }
  const services: Record<string, unknown> = { slots, ...others }
  const page = {
    get: (name: string) => services[name],
    inject: (names: string[], apply: (page: object) => void) =>
      names.every(name => services[name]) && apply({ ...page, ...Object.fromEntries(names.map(name => [name, services[name]])) }),
    effect: (start: () => void) => start(),
    on: (_: string, listener: () => void) => listeners.push(listener),
  }
  mount(page as unknown as Page, () => null, () => null)
  return { entries, names: entries.map(({ name, key, id }) => `${name} ${key ?? id}`), changeLocale: () => listeners.forEach(listener => listener()) }
}

const formOf = (entry: SlotEntry): unknown => (entry.inject!('') as CardProps).form

test('an older host gets the card through settingsScope', () => {
  const { entries, names } = mounted(OLD_SLOTS, { connection, settingsScope })
  assert.deepEqual(names, ['conversation.view winnow', 'settings.plugin.item winnow'])
  assert.deepEqual(formOf(entries[1]!), { namespace: SETTINGS_NAMESPACE })
  assert.equal((entries[0]!.inject!('session-1') as TabProps).sessionId, 'session-1')
})

test('a newer host gets the card once, through configForms and the bundle slot', () => {
  for (const services of [{ connection, configForms }, { connection, configForms, settingsScope }]) {
    const { entries, names } = mounted(NEW_SLOTS, services)
    assert.deepEqual(names, ['conversation.view winnow', 'plugins.bundle.config dsh-winnow'])
    assert.deepEqual(formOf(entries[1]!), { rowId: 'winnow' })
  }
})

test('a missing slot or service costs only what needs it', () => {
  assert.deepEqual(mounted(NEW_SLOTS, { connection, settingsScope }).names, ['conversation.view winnow', 'plugins.bundle.config dsh-winnow'])
  assert.deepEqual(mounted(OLD_SLOTS, { connection }).names, ['conversation.view winnow'])
  assert.deepEqual(mounted(OLD_SLOTS, { settingsScope }).names, ['settings.plugin.item winnow'])
  assert.deepEqual(mounted(['settings.plugin.item'], { connection, settingsScope }).names, ['settings.plugin.item winnow'])
  assert.deepEqual(mounted(undefined, { connection, settingsScope }).names, [])
})

test("the words follow the page's language, and are English where it has none", () => {
  assert.equal(mounted(OLD_SLOTS, { connection }).entries[0]!.label!(), 'Savings')
  let dictionaries: Record<string, Record<string, string>> = {}, active = 'en', changes = 0
  const locale = { register: (_: string, given: typeof dictionaries) => dictionaries = given, bind: () => (key: string) => dictionaries[active]![key] }
  const { entries: [tab], changeLocale } = mounted(OLD_SLOTS, { connection, locale })
  ;(tab!.inject!('') as TabProps).language.subscribe(() => changes++)
  active = 'zh'
  changeLocale()
  assert.deepEqual([tab!.label!(), changes], ['节省', 1])
})

test('both languages fill in the same values', () => {
  const placeholders = (words: object): unknown =>
    Object.fromEntries(Object.entries(words).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.toSorted()]))
  assert.deepEqual(placeholders(zh), placeholders(en))
})
