// The keys on the card, and how a change to one is checked and saved.
import type { Ask } from '../ask.ts'
import type { Form } from '../host.ts'
import type { Say } from '../language.ts'
import type { Word } from '../words.ts'

type KeyOf<Hint> = Hint extends `${infer Key}Hint` ? Key : never

export type Field = { readonly key: KeyOf<Word> } & (
  | { readonly type: 'choice'; readonly choices: readonly Word[] }
  | { readonly type: 'switch' }
  | { readonly type: 'count'; readonly least: number }
  | { readonly type: 'share'; readonly least: number }
)

/** The host's schema has the same limits, but its refusal reaches the page with no reason. */
export const FIELDS: readonly Field[] = [
  { key: 'compressionMode', type: 'choice', choices: ['raw', 'balanced', 'aggressive'] },
  { key: 'autoCompressThreshold', type: 'count', least: 0 },
  { key: 'lineNumbers', type: 'choice', choices: ['sparse', 'all'] },
  { key: 'astSkeletonMaxDepth', type: 'count', least: 1 },
  { key: 'mode', type: 'choice', choices: ['light', 'balanced', 'aggressive'] },
  { key: 'keepPoliteness', type: 'switch' },
  { key: 'checkpointTiming', type: 'choice', choices: ['cost', 'pressure'] },
  { key: 'cacheHitPrice', type: 'share', least: 0 },
  { key: 'thresholdRatio', type: 'share', least: 0.001 },
  { key: 'workingSetTokens', type: 'count', least: 0 },
]

/** NaN unless it is plain digits with at most a point. A Chinese keyboard types them full-width. */
export function numberIn(text: string): number {
  const plain = text.normalize('NFKC').replace('。', '.').trim()
  return /^(?:\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN
}

export function problemWith(field: Field, value: unknown, say: Say): string | undefined {
  const number = value as number
  if (field.type === 'count' && !(Number.isSafeInteger(number) && number >= field.least)) return say('notWhole', { least: field.least })
  if (field.type === 'share' && !(number >= field.least && number <= 1)) return say('notInRange', { least: field.least, most: 1 })
  return undefined
}

/** Saves `value`, or with undefined goes back to the default. Resolves to why it was not saved, if it was not. */
export async function save(field: Field, value: unknown, { form, ask, say }: { form: Form; ask: Ask; say: Say }): Promise<string | undefined> {
  const { key } = field, resets = value === undefined
  const problem = resets ? undefined : problemWith(field, value, say)
  if (problem) return problem
  const reason = resets ? null : await ask('objection', { key, value }).catch(() => null)
  if (reason) return say('objection', { reason })
  const accepted = await (resets ? form.unset(key) : form.set(key, value)).catch(() => false)
  const { value: values, user } = form.getSnapshot()
  return accepted ?? (resets ? user?.[key] === undefined : values?.[key] === value) ? undefined : say('refused')
}
