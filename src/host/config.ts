// The one flat schema of row `winnow`, its checks, and its live values.
import z from '@deepseek-ai/schemastery'
import { noiseMatchers } from '../engine/checkpoint/user-text.ts'
import { InputError } from '../engine/input.ts'
import { LOG_MODES } from '../engine/results/log/index.ts'
import { DEFAULTS } from '../engine/settings.ts'
import { VOICE_MODES, type VoiceMode } from '../engine/voice/index.ts'
import type { Context } from './types.ts'

export const SETTINGS_NAMESPACE = 'winnow'

/** What `modelPolicies` can override for one model. */
export interface PressureSettings {
  thresholdRatio?: number
  retainRatio?: number
  retainTokens?: number
  maxTokens?: number
  maxOverflowRetries?: number
}

export type Settings = typeof DEFAULTS & Omit<PressureSettings, 'maxTokens'> & {
  mode: VoiceMode
  keepPoliteness: boolean
  auto: boolean
  thresholdRatio: number
  maxOverflowRetries: number
  modelPolicies: readonly (PressureSettings & { provider: string; model: string })[]
  manualRetainRatio?: number
  manualRetainTokens?: number
}

/** Applied in code: as a schema default it would clash with a user's `retainTokens` or `manualRetainTokens`. */
export const DEFAULT_RETAIN_RATIO = 0.05

const count = (least: number) => z.number().step(1).min(least)
const ratio = () => z.number().min(0.001).max(1)
const names = () => z.array(z.string())

const pressureFields = {
  thresholdRatio: ratio(),
  retainRatio: ratio(),
  retainTokens: count(0),
  maxTokens: count(1),
  maxOverflowRetries: count(0),
  // These belong to the host's summariser. They are accepted so that its config carries over.
  compactionRetries: count(0),
  headroomTokens: count(0),
  summarizationProvider: z.string(),
  summarizationModel: z.string(),
}

const policyFields = { provider: z.string().required(), model: z.string().required(), ...pressureFields }

const recallFields = {
  maxRecallTokens: count(1).default(DEFAULTS.maxRecallTokens),
  maxSearchHits: count(1).default(DEFAULTS.maxSearchHits),
}

const fields = {
  compressionMode: z.union(LOG_MODES).default(DEFAULTS.compressionMode),
  autoCompressThreshold: count(0).default(DEFAULTS.autoCompressThreshold),
  lineNumbers: z.union(['sparse', 'all']).default(DEFAULTS.lineNumbers),
  skipTools: names(),
  astSkeletonMaxDepth: count(1).default(DEFAULTS.astSkeletonMaxDepth),
  mode: z.union(VOICE_MODES).default('balanced'),
  keepPoliteness: z.boolean().default(false),
  ...pressureFields,
  auto: z.boolean().default(true),
  thresholdRatio: ratio().default(0.5),
  maxOverflowRetries: count(0).default(1),
  modelPolicies: z.array(z.object(policyFields)),
  manualRetainRatio: z.number().min(0).max(1),
  manualRetainTokens: count(0),
  checkpointTiming: z.union(['cost', 'pressure']).default(DEFAULTS.checkpointTiming),
  cacheHitPrice: z.number().min(0).max(1).default(DEFAULTS.cacheHitPrice),
  maxTokens: count(1).default(DEFAULTS.maxTokens),
  checkpointScale: z.number().min(0).max(1).default(DEFAULTS.checkpointScale),
  checkpointCap: count(1).default(DEFAULTS.checkpointCap),
  textTokens: count(1).default(DEFAULTS.textTokens),
  userTextTokens: count(1).default(DEFAULTS.userTextTokens),
  toolCallTokens: count(1).default(DEFAULTS.toolCallTokens),
  workingSetTokens: count(0).default(DEFAULTS.workingSetTokens),
  includeReasoning: z.boolean().default(DEFAULTS.includeReasoning),
  stripNoiseXml: z.boolean().default(DEFAULTS.stripNoiseXml),
  noisePatterns: names(),
  toolArgTools: names(),
  toolKeyFields: z.dict(z.string()),
  hideTools: names(),
  ...recallFields,
}

/** Keys of the plugins that this one stands in for, which do nothing here. A config that has them still loads. */
const UNUSED_KEYS = ['toolResultExcerptTokens', 'debug', 'debugLogPath', 'tokenSavingsTracking', 'budgetLimit', 'budgetAlertPercent', 'autoCollapse']

/** From DSH 0.1.7 a setting changes without a restart only if it is declared volatile; its value is then read with `get()`. */
const volatileFields = Object.entries(fields).map(([key, field]) => [key, (field as { volatile?(): unknown }).volatile?.() ?? field])

const plainSchema = z.object(fields)

export const RecallConfig: object = z.object(recallFields)

export const Config: object = z.object(Object.fromEntries(volatileFields))

function unwrap(config: object): Settings {
  const read = (value: unknown): unknown => typeof (value as { get?: unknown })?.get === 'function' ? (value as { get(): unknown }).get() : value
  return Object.fromEntries(Object.entries(config).map(([key, value]) => [key, read(value) ?? undefined])) as unknown as Settings
}

/** What the row itself sets, without our defaults. */
export function writtenSettings(ctx: Context, config: object): object {
  const written = ctx.fiber.entry?.options.config ?? {}
  return Object.fromEntries(Object.entries(unwrap(config)).filter(([key]) => key in written))
}

function refuseUnknownKeys(value: object, known: readonly string[], where: string): void {
  const key = Object.keys(value).find(name => !known.includes(name))
  if (key !== undefined) throw new InputError(`${where}${key} is not a setting of dsh-winnow`)
}

function refuseBoth(value: object, one: string, other: string, where = ''): void {
  const set = value as Record<string, unknown>
  if (set[one] !== undefined && set[other] !== undefined) throw new InputError(`${where}${one} and ${other} are mutually exclusive; set one`)
}

/** The pressure settings of one model: its policy, if it has one, over the row's. */
export function pressureFor(settings: Settings, provider: string, model: string): PressureSettings & Pick<Settings, 'thresholdRatio' | 'maxTokens'> {
  const policy = settings.modelPolicies.find(entry => entry.provider === provider && entry.model === model)
  const { retainTokens, retainRatio } = policy?.retainTokens !== undefined || policy?.retainRatio !== undefined ? policy : settings
  return {
    thresholdRatio: policy?.thresholdRatio ?? settings.thresholdRatio,
    maxTokens: policy?.maxTokens ?? settings.maxTokens,
    retainTokens,
    retainRatio,
  }
}

/** The checks that a schema cannot state. Each error names its key. */
export function checkSettings(settings: Settings): void {
  refuseUnknownKeys(settings, [...Object.keys(fields), ...UNUSED_KEYS], '')
  refuseBoth(settings, 'manualRetainRatio', 'manualRetainTokens')
  const scopes = [{ ...settings, provider: '', model: '' }, ...settings.modelPolicies]
  scopes.forEach((scope, index) => {
    const where = index ? `modelPolicies[${index - 1}].` : ''
    if (index) refuseUnknownKeys(scope, Object.keys(policyFields), where)
    if (scopes.findIndex(other => other.provider === scope.provider && other.model === scope.model) < index) {
      throw new InputError(`${where}model repeats an earlier policy for ${scope.provider}/${scope.model}`)
    }
    refuseBoth(scope, 'retainRatio', 'retainTokens', where)
    const { thresholdRatio, retainRatio } = pressureFor(settings, scope.provider, scope.model)
    if (retainRatio !== undefined && retainRatio >= thresholdRatio) {
      throw new InputError(`${where}retainRatio (${retainRatio}) must be less than thresholdRatio (${thresholdRatio})`)
    }
  })
  try {
    noiseMatchers(settings.noisePatterns)
  } catch (error) {
    throw new InputError(`noisePatterns: ${(error as Error).message}`)
  }
}

/** Returns a reader of the current settings. Bad config throws here, at load. */
export function liveSettings(ctx: Context, config: object, onRefused: (error: unknown) => void): () => Settings {
  const fromRow = (): Settings => unwrap(config)
  let read = fromRow
  checkSettings(read())
  ctx.inject(['settings'], scoped => {
    try {
      const base = JSON.parse(JSON.stringify(fromRow())) as object
      const scope = scoped.settings.register?.(SETTINGS_NAMESPACE, plainSchema, { base, validate: checkSettings })
      if (scope) scoped.effect(() => {
        read = () => scope.get() as Settings
        return () => read = fromRow
      })
    } catch (error) {
      onRefused(error)
    }
  })
  return () => read()
}
