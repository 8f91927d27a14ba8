// Picks the words that look like code out of text. It runs over much of a session, so it is a scan and not a pattern.
import type { Entry } from '../transcript.ts'

const BREAK = 0, LOWER = 1, UPPER = 2, DIGIT = 3, UNDERSCORE = 4, SEPARATOR = 5, DASH = 6
const CLASS = new Uint8Array(128).fill(LOWER, 97, 123).fill(UPPER, 65, 91).fill(DIGIT, 48, 58).fill(UNDERSCORE, 95, 96)
  .fill(SEPARATOR, 46, 48).fill(DASH, 45, 46).fill(DASH, 64, 65)
const LEAST_CHARS = 6
const MOST_CHARS = 160

/** Words with an underscore, a hump, or one of the classes from `SEPARATOR` to `lastClass` inside. */
function scan(text: string, lastClass: number): Set<string> {
  const words = new Set<string>()
  let start = -1, end = 0, codeAt = Infinity, previous = BREAK
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : 0, kind = code < 128 ? CLASS[code]! : BREAK
    if (kind === BREAK || kind > lastClass) {
      if (codeAt < end && end - start >= LEAST_CHARS && end - start <= MOST_CHARS) words.add(text.slice(start, end))
      start = -1
      codeAt = Infinity
    } else {
      if (start < 0) start = index
      if (kind < SEPARATOR) end = index + 1
      if (index < codeAt && (kind === UNDERSCORE || kind === SEPARATOR || (kind === UPPER && previous === LOWER))) codeAt = index
    }
    previous = kind
  }
  return words
}

/** Such as `taxRate` and `MAX_ROWS`. */
export const identifiersIn = (text: string): Set<string> => scan(text, UNDERSCORE)

/** Identifiers, and paths and qualified names whole, such as `src/tax.ts` and `cart.total`. */
export const namesIn = (text: string): Set<string> => scan(text, DASH)

/** What the model saw or wrote in a message. */
export function visibleText(entry: Entry): string {
  if (entry.kind !== 'reply') return entry.kind === 'result' ? entry.shown : entry.text
  return [entry.reasoning, entry.text, ...entry.calls.flatMap(call => Object.values(call.args).filter(value => typeof value === 'string'))].join('\n')
}
