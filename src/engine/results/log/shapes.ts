// Finds the lines of a repeated shape, with no knowledge of tools or languages.
import { SHAPE_WORDS } from './words.ts'

export interface Shape {
  readonly words: readonly number[]
  /** Lines of exactly this shape. */
  count: number
  /** Those of them in which nothing was recognised. */
  plain: number
  /** Those of them with a word such as `passed`. */
  results: number
  /** It starts like the lines of a large family but does not end as they all do: another verdict. */
  breaksPattern: boolean
  /** The lines that read as variations of one message, these among them. */
  family: Family
}

export interface Family {
  readonly size: number
  readonly plain: number
  readonly results: number
}

/** Bounds memory on text in which no two lines are alike. Later shapes count as rare. */
const MAX_SHAPES = 100_000
const MIN_FAMILY = 8
const MIN_ALARMING_NAMES = 4
/** A family of this many lines is routine, even though no table knows it. */
export const LARGE_FAMILY = 25
/** A word is part of a family's pattern when this share of its lines have it in the same place. */
const AGREEMENT = 0.7

const LAST = SHAPE_WORDS - 1
const ALONE: Family = { size: 1, plain: 0, results: 0 }

export class Shapes {
  readonly #byHash = new Map<number, Shape>()

  add(words: Int32Array, plain: boolean, saysResult: boolean): Shape | undefined {
    let hash = 0
    for (let place = 0; place < SHAPE_WORDS; place++) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + words[place]! | 0
    // Small integers are the fastest keys.
    hash >>= 1
    let shape = this.#byHash.get(hash)
    if (!shape && this.#byHash.size < MAX_SHAPES) {
      const copy = [words[0]!, words[1]!, words[2]!, words[3]!, words[4]!]
      shape = { words: copy, count: 0, plain: 0, results: 0, breaksPattern: false, family: ALONE }
      this.#byHash.set(hash, shape)
    }
    if (!shape) return undefined
    shape.count++
    if (plain) shape.plain++
    if (saysResult) shape.results++
    return shape
  }

  /** Shapes that start or end alike form a family, such as `[ok] NAME`. One that breaks the family's pattern stays out of it. */
  formFamilies(): void {
    const shapes = [...this.#byHash.values()]
    for (const shape of shapes) if (shape.count > 1) shape.family = familyOf([shape])
    for (const place of [0, LAST]) {
      for (const group of Map.groupBy(shapes, shape => shape.words[place]! >> 1).values()) {
        if (group.length < 2 || linesIn(group) < MIN_FAMILY) continue
        const members = followersOfPattern(group)
        const family = familyOf(members)
        if (family.size < MIN_FAMILY) continue
        for (const shape of members) if (family.size > shape.family.size) shape.family = family
        if (place > 0 || family.size < LARGE_FAMILY) continue
        const { words } = members[0]!
        const endsAlike = members.every(shape => shape.words[LAST] === words[LAST])
        if (endsAlike) for (const shape of group) shape.breaksPattern = shape.words[LAST] !== words[LAST]
      }
    }
  }
}

/**
 * Whether an alarm word on a line of this shape is only part of a passing test's name. It is when the line follows the pattern
 * of a large, mostly plain family in which several lines hold such words, and lacks no `passed` that the others have.
 */
export function alarmIsPartOfName({ breaksPattern, count, family }: Shape, saysResult: boolean): boolean {
  const { size, plain, results } = family
  if (breaksPattern || size < LARGE_FAMILY || (results > size / 2 && !saysResult)) return false
  return plain > size / 2 && size - plain >= MIN_ALARMING_NAMES && count < size / 4
}

const total = (shapes: readonly Shape[], field: 'count' | 'plain' | 'results'): number => shapes.reduce((sum, shape) => sum + shape[field], 0)

const linesIn = (shapes: readonly Shape[]): number => total(shapes, 'count')

const familyOf = (shapes: readonly Shape[]): Family => ({ size: linesIn(shapes), plain: total(shapes, 'plain'), results: total(shapes, 'results') })

function followersOfPattern(group: readonly Shape[]): readonly Shape[] {
  const quorum = linesIn(group) * AGREEMENT
  let members = group
  for (let place = 0; place < SHAPE_WORDS; place++) {
    const word = majorityWord(group, place)
    const agrees = (shape: Shape): boolean => shape.words[place] === word
    if (linesIn(group.filter(agrees)) >= quorum) members = members.filter(agrees)
  }
  return members
}

/** Boyer and Moore's vote: the word that most lines have in `place`, if any word has a majority. */
function majorityWord(group: readonly Shape[], place: number): number {
  let leader = 0, lead = 0
  for (const { words, count } of group) {
    lead += words[place] === leader ? count : -count
    if (lead < 0) {
      leader = words[place]!
      lead = -lead
    }
  }
  return leader
}
