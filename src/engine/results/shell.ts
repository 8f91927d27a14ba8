// What a shell command line prints, judged from its words, and the lines that the host adds to its output.
import { parseCommandLine, type Command, type Pipeline } from './command-line.ts'
import { isAbsolute } from './paths.ts'

/**
 * `source` is a file's own text; `report` is a listing, table or message in which each line is a fact;
 * `run` is the output of any other program, which only its text can tell.
 */
export type Printed = 'source' | 'log file' | 'search' | 'paths' | 'diff' | 'report' | 'run'

interface Invocation {
  readonly program: string
  readonly args: readonly string[]
}

const setOf = (words: string): ReadonlySet<string> => new Set(words.split(' '))

/** Words that stand before the real program. */
const WRAPPERS = setOf('! { } if then elif else while until do sudo doas env time timeout nice nohup command exec stdbuf xargs')
const SILENT = setOf('cd pushd popd set-location export set unset source . for done fi esac true false : test [ [[ read sleep wait exit ' +
  'mkdir rm rmdir cp mv ln touch chmod kill echo printf write-host write-output pwd date which')
/** Programs that print their files, each with its options that take a value. */
const PRINTERS: ReadonlyMap<string, ReadonlySet<string>> = new Map(Object.entries({
  cat: '', tac: '', less: '', more: '', type: '', bat: '-r -l -H --line-range --language --style', nl: '-b -n -s -v -w', head: '-n -c',
  tail: '-n -c', sed: '-e -f', awk: '-F -v -f', 'get-content': '-TotalCount -Head -Tail -First -Last -Encoding', gc: '-TotalCount -Tail',
}).map(([program, options]) => [program, setOf(options)]))
const RANGE_PRINTERS = setOf('sed awk head nl')
const SEARCHERS = setOf('grep egrep fgrep zgrep rg ag ack findstr select-string sls')
/** Programs that pass on some of the lines that they are given. */
const FILTERS = setOf('sort uniq cut tr tee column select-object sort-object out-string')
const PROGRAMS: readonly (readonly [Printed, RegExp])[] = [
  ['source', /^git (show|cat-file) (\S+ )*[^\s-]\S*:\S|^git (blame|annotate) |^(xxd|od|hexdump|strings|zcat|base64) /],
  ['search', /^git grep /],
  ['report', /^ls (\S+ )*-[a-zA-Z]*l|^(ll|tree) /],
  ['paths', /^(find|fd|fdfind|locate|ls|dir|get-childitem|gci) |^git (ls-files|ls-tree) /],
  ['diff', /^(diff|colordiff) |^(git|hg|svn|jj) (diff|show|log|format-patch|range-diff|stash show) |^gh pr diff /],
  ['report', /^git (status|branch|tag|remote|config|reflog|shortlog|stash list|worktree list) /],
  ['report', /^(wc|du|df|ps|lsof|stat|file|printenv|man|jq|yq|psql|mysql|sqlite3|seq) /],
  ['report', /^(npm|pnpm|yarn|pip3?|cargo|go|gem|brew|apt|docker|kubectl|helm) (ls|list|tree|freeze|view|info|show|doc|env|ps|images|get) /],
]
/** A script elsewhere, such as `./test`, is not the program of the same name. */
const SYSTEM_FOLDER = /^(\/usr(\/local)?|\/opt\/homebrew)?\/bin\//
const LOG_FILE = /\.(log|out|err|output)(\.\d+)?$|(^|[\\/])logs?[\\/][^.]*(\.txt)?$/i
const INVERT_OPTION = /^-[a-zA-Z]*v|^--invert-match$/
const NAMES_OPTION = /^-[a-zA-Z]*l[a-zA-Z]*$|^--files/
const CONTEXT_OPTION = /^-[a-zA-Z]*[ABC]\d*$|^-\d+$|^--(after-|before-)?context|^-Context$/

function invocationOf({ words }: Command): Invocation {
  const start = words.findIndex(word => !WRAPPERS.has(word) && !/^(\w+=|-|\d+[smh]?$|\{\}$)/.test(word))
  if (start < 0) return { program: words.at(-1) === 'env' ? 'printenv' : ':', args: [] }
  const program = words[start]!.replace(SYSTEM_FOLDER, '').toLowerCase().replace(/\.exe$/, '')
  let first = start + 1
  if (program === 'git') while (words[first]?.startsWith('-')) first += /^-[Cc]$/.test(words[first]!) ? 2 : 1
  return { program, args: words.slice(first) }
}

const editsInPlace = ({ program, args }: Invocation): boolean => program === 'sed' && args.some(arg => /^(-[nEr]*i|--in-place)/.test(arg))

function filesOf({ program, args }: Invocation): string[] {
  const valued = PRINTERS.get(program)
  if (!valued) return []
  const operands = args.filter((arg, index) => arg && !arg.startsWith('-') && !valued.has(args[index - 1] || '-'))
  const scriptComesFirst = (program === 'sed' || program === 'awk') && !args.includes('-e') && !args.includes('-f')
  return scriptComesFirst ? operands.slice(1) : operands
}

/** The last command of a pipeline that does more than pass lines on, with its arguments. */
function producerOf(pipeline: Pipeline): Invocation {
  const passesOn = (command: Command): boolean => {
    const invocation = invocationOf(command), { program } = invocation
    if (command.words.includes('xargs')) return false
    return FILTERS.has(program) || SEARCHERS.has(program) || (PRINTERS.has(program) && !filesOf(invocation).length)
  }
  return invocationOf(pipeline.findLast((command, index) => index === 0 || !passesOn(command))!)
}

const picksLines = ({ program, args }: Invocation): boolean => SEARCHERS.has(program) && !args.some(arg => INVERT_OPTION.test(arg))

/** `logs` are the files that earlier programs of the same command line wrote their output to. */
function printedBy(pipeline: Pipeline, logs: ReadonlySet<string> = new Set()): Printed | undefined {
  const producer = producerOf(pipeline), { program, args } = producer, stages = pipeline.map(invocationOf)
  if (pipeline.at(-1)!.outputFile || SILENT.has(program) || editsInPlace(producer)) return undefined
  if (PRINTERS.has(program)) {
    const files = filesOf(producer), wantsExactLines = stages.some(stage => RANGE_PRINTERS.has(stage.program) || picksLines(stage))
    return !wantsExactLines && files.length && files.every(file => logs.has(file) || LOG_FILE.test(file)) ? 'log file' : 'source'
  }
  if (FILTERS.has(program)) return 'report'
  const executed = program === 'find' ? args.findLastIndex(arg => arg === '-exec' || arg === '-execdir') : -1
  if (executed >= 0) return printedBy([{ words: args.slice(executed + 1) }])
  const line = `${program} ${args.slice(0, 8).join(' ')} `
  const printed = SEARCHERS.has(program) ? 'search' : PROGRAMS.find(([, pattern]) => pattern.test(line))?.[0] ?? 'run'
  if (printed === 'search' && args.some(arg => CONTEXT_OPTION.test(arg))) return 'source'
  if (printed === 'search' && args.some(arg => NAMES_OPTION.test(arg))) return 'paths'
  return printed === 'run' && (args.includes('--help') || stages.some(picksLines)) ? 'report' : printed
}

/** The kinds of text that the parts of a command line print. Parts that print little or nothing are left out. */
export function printedKinds(command: string): ReadonlySet<Printed> {
  const kinds = new Set<Printed>(), logs = new Set<string>()
  for (const pipeline of parseCommandLine(command)) {
    const printed = printedBy(pipeline, logs), { outputFile, words } = pipeline.at(-1)!
    if (printed) kinds.add(printed)
    else if (outputFile && printedBy([{ words }]) === 'run') logs.add(outputFile)
  }
  return kinds
}

/** The patterns of a command line's searches, taken to be their first operands. */
export function searchPatterns(command: string): string {
  return parseCommandLine(command).flat().map(invocationOf)
    .flatMap(({ program, args }) => SEARCHERS.has(program) ? [args] : args[0] === 'grep' ? [args.slice(1)] : [])
    .map(args => args.find(arg => !/^-|^\d+$/.test(arg)) ?? '').join(' ')
}

/** The files whose text a command line prints. A path after a `cd` is joined to it; one that the shell must expand is left out. */
export function printedFiles(command: string): string[] {
  const files = new Set<string>()
  let folder = ''
  const resolve = (path: string): string =>
    !folder || isAbsolute(path) ? path : `${folder.replace(/[\\/]$/, '')}/${path.replace(/^\.[\\/]/, '')}`
  for (const pipeline of parseCommandLine(command)) {
    const producer = producerOf(pipeline)
    if (producer.program === 'cd' && producer.args[0]) folder = resolve(producer.args[0])
    else if (printedBy(pipeline)) for (const file of filesOf(producer)) files.add(resolve(file))
  }
  return [...files].filter(file => !/[$*?{]/.test(file))
}

const CLOSING_LINE = /^\[(exit code: |timed out |(shell )?killed by signal: |shell exited|sandbox: |status: |output truncated|some output was dropped ).*\]$/

/**
 * Separates the host's closing lines from the output before them: `[body, ...closing].join('\n')` is the text,
 * or `closing.join('\n')` when it has no other line. `exitCode` is undefined when no closing line gives one.
 */
export function splitClosingLines(text: string): { body: string; closing: string[]; exitCode: number | undefined } {
  const closing: string[] = []
  let end = text.length
  while (end > 0 && text[end - 1] === ']') {
    const start = text.lastIndexOf('\n', end - 1) + 1, line = text.slice(start, end)
    if (!CLOSING_LINE.test(line)) break
    closing.push(line)
    end = Math.max(0, start - 1)
  }
  closing.reverse()
  const code = /exit code: (-?\d+)\]/.exec(closing.join('\n'))?.[1]
  return { body: text.slice(0, end), closing, exitCode: code === undefined ? undefined : Number(code) }
}
