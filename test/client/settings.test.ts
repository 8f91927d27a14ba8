import assert from 'node:assert/strict'
import { test } from 'node:test'
import type { Ask } from '../../src/client/ask.ts'
import type { Form } from '../../src/client/host.ts'
import { FIELDS, numberIn, problemWith, save } from '../../src/client/settings/fields.ts'
import { Config } from '../../src/host/config.ts'

const say = (word: string, params = {}): string => [word, ...Object.values(params)].join(' ')
const parse = Config as (config: object) => object
const depth = FIELDS.find(({ key }) => key === 'astSkeletonMaxDepth')!

function hostAccepts(key: string, value: unknown): boolean {
  try {
    return key in parse({}) && key in parse({ [key]: value })
  } catch {
    return false
  }
}

test("the card accepts just what the host's schema accepts", () => {
  const choices = [...FIELDS.flatMap(field => field.type === 'choice' ? field.choices : []), true]
  for (const field of FIELDS) {
    if (field.type === 'choice' || field.type === 'switch') {
      assert.deepEqual(new Set(choices.filter(choice => hostAccepts(field.key, choice))), new Set<unknown>(field.type === 'switch' ? [true] : field.choices))
    } else for (const value of [-1, 0, 0.0005, 0.001, 0.5, 1, 1.5, 2, 1_000_000]) {
      assert.equal(problemWith(field, value, say) === undefined, hostAccepts(field.key, value), `${field.key} ${value}`)
    }
  }
})

test('a number is plain digits, also full-width ones, and nothing is guessed', () => {
  assert.deepEqual([' 12 ', '.5', '０。１'].map(numberIn), [12, 0.5, 0.1])
  for (const text of ['', '0,5', '4,000', '0x10', '10k', '-1']) assert.equal(numberIn(text), NaN, text)
})

function formThat(write: (value: unknown, values: Record<string, unknown>) => Promise<boolean | void>): Form {
  const values: Record<string, unknown> = { astSkeletonMaxDepth: 3 }
  return {
    getSnapshot: () => ({ status: 'ready', value: values, writable: true }),
    subscribe: () => () => {},
    set: (_, value) => write(value, values),
    unset: () => write(undefined, values),
  }
}

test('a refusal is told on either kind of host', async () => {
  const ask = (() => Promise.reject(new Error('no route'))) as Ask
  const outcome = (write: Parameters<typeof formThat>[0]): Promise<string | undefined> => save(depth, 2, { form: formThat(write), ask, say })
  assert.equal(await outcome(async (value, values) => void (values.astSkeletonMaxDepth = value)), undefined)
  assert.equal(await outcome(async () => true), undefined)
  assert.equal(await outcome(async () => {}), 'refused')
  assert.equal(await outcome(async () => false), 'refused')
  assert.equal(await outcome(() => Promise.reject(new Error('offline'))), 'refused')
})

test('a value that the host half objects to is not written', async () => {
  const form = formThat(() => assert.fail('written')), ask = (async () => 'it clashes') as unknown as Ask
  assert.equal(await save(depth, 2, { form, ask, say }), 'objection it clashes')
  assert.equal(await save(depth, 0, { form, ask, say }), 'notWhole 1')
})
