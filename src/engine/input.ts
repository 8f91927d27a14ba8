// Checks for values that come from a user, a model or a calling program.

/** Input that we refuse. The message names the cause and what is accepted. */
export class InputError extends Error {
  override readonly name = 'InputError'
}

export function oneOf<T extends string>(name: string, value: unknown, accepted: readonly T[]): T {
  if (accepted.includes(value as T)) return value as T
  throw new InputError(`${name} must be one of ${accepted.join(', ')}; got ${JSON.stringify(value)}`)
}

export function wholeNumber(name: string, value: unknown, least: number): number {
  if (Number.isSafeInteger(value) && (value as number) >= least) return value as number
  throw new InputError(`${name} must be a whole number of ${least} or more; got ${typeof value === 'number' ? value : JSON.stringify(value)}`)
}

export function textWithin(name: string, value: unknown, maxLength: number): string {
  if (typeof value !== 'string') throw new InputError(`${name} must be a string; got ${value === null ? 'null' : typeof value}`)
  if (value.length > maxLength) throw new InputError(`${name} has ${value.length} characters; the limit is ${maxLength}`)
  return value
}
