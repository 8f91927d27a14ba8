// The parts of DSH's page that we use, as structural types.
import type { ComponentType } from 'react'
import type { Answer } from '../host/protocol.ts'

export interface FormSnapshot {
  readonly status: 'loading' | 'ready' | 'unavailable'
  readonly value?: Readonly<Record<string, unknown>>
  /** The keys that the user has set. */
  readonly user?: Readonly<Record<string, unknown>>
  readonly writable: boolean
}

/** A refused write resolves too: to false on newer hosts, and to nothing on older ones. */
export interface Form {
  getSnapshot(): FormSnapshot
  subscribe(listener: () => void): () => void
  set(key: string, value: unknown): Promise<boolean | void>
  unset(key: string): Promise<boolean | void>
}

export interface Rpc {
  call(channel: string, endpoint: string, payload: unknown): Promise<Answer>
}

export type Translate = (key: string, params?: Readonly<Record<string, string | number>>) => string

export interface SlotEntry {
  readonly name: string
  readonly key?: string
  readonly id?: string
  readonly order?: number
  readonly label?: () => string
  readonly inject?: (sessionId: string) => object
}

export interface Services {
  slots: {
    /** Calls `register` if and when the page has such a slot. */
    inject(name: string, register: () => unknown): unknown
    register(entry: SlotEntry, component: ComponentType<never>): unknown
  }
  connection: { readonly rpc: Rpc }
  locale: { register(namespace: string, dictionaries: object): () => void; bind(namespace: string): Translate }
  /** Before DSH 0.1.7. */
  settingsScope: { bind(spec: { namespace: string }): Form }
  configForms: { get(rowId: string): Form }
}

export interface Page {
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined
  inject<Name extends keyof Services>(names: Name[], apply: (page: Page & Pick<Services, Name>) => void): unknown
  effect(start: () => () => unknown): unknown
  on(event: 'locale/change', listener: () => void): unknown
}
