// Reads the model-labelled traps in fixtures/, whose first lines explain the marks.
import { readFileSync } from 'node:fs'

export const TRAP_FILES = ['traps-en', 'traps-zh']

export interface Trap {
  spoken: string
  /** The word sequences that count as right. */
  accepted: string[]
}

export const wordsIn = (text: string): string => (text.toLowerCase().match(/\p{Script=Han}|[a-z\d']+/gu) ?? []).join(' ')

export function readTraps(name: string): Trap[] {
  const lines = readFileSync(new URL(`fixtures/${name}.txt`, import.meta.url), 'utf8').split('\n')
  return lines.filter(line => line && !line.startsWith('#')).map(line => ({
    spoken: line.replace(/\[\[|\]\]|\{\{|\}\}/g, ''),
    accepted: withAndWithoutOptions(line.replace(/\[\[.*?\]\]/g, ' ')).map(wordsIn),
  }))
}

function withAndWithoutOptions(line: string): string[] {
  const option = /\{\{(.*?)\}\}/
  return option.test(line) ? ['$1', ' '].flatMap(choice => withAndWithoutOptions(line.replace(option, choice))) : [line]
}
