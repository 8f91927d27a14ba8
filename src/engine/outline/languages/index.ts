// Finds the language of a text: from its name, from a file's extension, or from the text itself.

import { InputError } from '../../input.ts'
import type { Language } from '../language.ts'
import { c, cpp } from './c.ts'
import { csharp } from './csharp.ts'
import { go } from './go.ts'
import { java } from './java.ts'
import { javascript, tsx, typescript } from './javascript.ts'
import { php } from './php.ts'
import { python } from './python.ts'
import { ruby } from './ruby.ts'
import { rust } from './rust.ts'
import { sql } from './sql.ts'

/** Where a guess is a tie, the later one wins. */
const LANGUAGES = [typescript, tsx, javascript, python, go, c, cpp, rust, java, csharp, ruby, php, sql]
const GUESS_LINES = 2000
const GUESS_LINE_CHARS = 200

const BY_EXTENSION = new Map(LANGUAGES.flatMap(language => language.extensions.map(extension => [extension, language] as const)))
const BY_NAME = new Map(LANGUAGES.flatMap(language => [language.name, ...language.aliases ?? []].map(name => [name, language] as const)))
const ACCEPTED = `one of ${LANGUAGES.map(language => language.name).join(', ')}, or an extension such as ts or py`

const extensionOf = (filePath: string): string | undefined => /[^/\\]\.([^./\\]+)$/.exec(filePath)?.[1]?.toLowerCase()

export const languageOfPath = (filePath: string): Language | undefined => BY_EXTENSION.get(extensionOf(filePath) ?? '')

/** A version after the name, as in `python3.12` or `c++17`, is ignored. */
function languageNamed(name: string): Language | undefined {
  const key = name.trim().toLowerCase().replace(/^\*?\.(?:d\.)?/, '').replace(/ ?\d[\d.]{0,8}$/, '')
  return BY_NAME.get(key) ?? BY_EXTENSION.get(key)
}

function guess(text: string): Language | undefined {
  const lines = text.split('\n', GUESS_LINES).map(line => line.slice(0, GUESS_LINE_CHARS).trimEnd())
  const program = /^#! ?(?:\S*\/)?(?:env (?:-\S+ )*)?([\w.-]+)/.exec(lines[0]!)?.[1]
  if (program) return languageNamed(program)
  const scores = LANGUAGES.map(({ telltales }) => lines.filter(line => telltales.some(telltale => telltale.test(line))).length)
  const best = Math.max(...scores)
  return best > 0 ? LANGUAGES[scores.lastIndexOf(best)] : undefined
}

/** A name comes before a path. Only text with neither, or from a file with no extension, is guessed. */
export function chooseLanguage(text: string, name: string, filePath: string): Language {
  const extension = extensionOf(filePath)
  const language = name ? languageNamed(name) : extension ? BY_EXTENSION.get(extension) : guess(text)
  if (language) return language
  if (name) throw new InputError(`language must be ${ACCEPTED}; got ${JSON.stringify(name)}`)
  const cause = extension ? `there is no outline for .${extension} files` : 'the text is in no language that we recognise'
  throw new InputError(`${cause}; if it is source code, set language to ${ACCEPTED}`)
}
