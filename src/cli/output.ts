// Results go to standard output, and complaints to standard error.
import { getSystemErrorMap } from 'node:util'

export const EXIT_FAILED = 1
export const EXIT_USAGE = 2

/** The command line is wrong, whatever the input. */
export class UsageError extends Error {}

export function print(text: string): void {
  process.stdout.write(text === '' || text.endsWith('\n') ? text : `${text}\n`)
}

/** A name from a file must not be able to move the cursor or start a line. */
export const printable = (text: string): string => text.replaceAll(/\p{Cc}/gu, '?')

export function reasonOf(error: unknown): string {
  const { errno, syscall, message } = error as NodeJS.ErrnoException
  return (syscall && errno && getSystemErrorMap().get(errno)?.[1]) || message
}

export function complain(error: unknown, subject?: string): void {
  process.stderr.write(`winnow: ${printable(subject === undefined ? reasonOf(error) : `${subject}: ${reasonOf(error)}`)}\n`)
  process.exitCode = EXIT_FAILED
}

/** Runs the library on empty input, so that a bad option is refused by the library's own rule before any input is awaited. */
export async function checkOptions(dryRun: () => unknown): Promise<void> {
  try {
    await dryRun()
  } catch (error) {
    throw new UsageError(reasonOf(error).replace(/^\w+(?= must be)/, name => `--${name.replaceAll(/[A-Z]/g, '-$&').toLowerCase()}`))
  }
}
