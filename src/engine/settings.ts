// The settings that the engine reads, with their defaults. docs/settings.md explains each.
import type { LogMode } from './results/log/index.ts'

export interface ResultSettings {
  compressionMode: LogMode
  autoCompressThreshold: number
  lineNumbers: 'sparse' | 'all'
  skipTools: readonly string[]
  astSkeletonMaxDepth: number
}

export interface CheckpointSettings {
  checkpointTiming: 'cost' | 'pressure'
  cacheHitPrice: number
  maxTokens: number
  checkpointScale: number
  checkpointCap: number
  textTokens: number
  userTextTokens: number
  toolCallTokens: number
  workingSetTokens: number
  includeReasoning: boolean
  stripNoiseXml: boolean
  /** An empty list stands for the built-in one, here and in `toolArgTools`. */
  noisePatterns: readonly string[]
  toolArgTools: readonly string[]
  toolKeyFields: Readonly<Record<string, string>>
  hideTools: readonly string[]
}

export interface RecallSettings {
  maxRecallTokens: number
  maxSearchHits: number
}

export const DEFAULTS: ResultSettings & CheckpointSettings & RecallSettings = {
  compressionMode: 'balanced',
  autoCompressThreshold: 4000,
  lineNumbers: 'sparse',
  skipTools: [],
  astSkeletonMaxDepth: 3,
  checkpointTiming: 'cost',
  cacheHitPrice: 0.02,
  maxTokens: 8192,
  checkpointScale: 0.1,
  checkpointCap: 65_536,
  textTokens: 512,
  userTextTokens: 1024,
  toolCallTokens: 128,
  workingSetTokens: 30_000,
  includeReasoning: false,
  stripNoiseXml: true,
  noisePatterns: [],
  toolArgTools: [],
  toolKeyFields: {},
  hideTools: [],
  maxRecallTokens: 16_000,
  maxSearchHits: 50,
}
