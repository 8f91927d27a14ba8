// What known tools print, as data. The general rules work without these tables; an entry only sharpens them.
// Patterns see a line of bounded length, without its runner's prefix and its indentation.

const anyOf = (patterns: readonly RegExp[]): string => patterns.map(pattern => pattern.source).join('|')
export const startsWith = (...patterns: RegExp[]): RegExp => new RegExp(`^(?:${anyOf(patterns)})`)
export const contains = (...patterns: RegExp[]): RegExp => new RegExp(anyOf(patterns))

const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,18}Z ?/.source
const TASK_LABEL = anyOf([
  /#\d{1,3} \d{1,5}\.\d{1,3} /, // BuildKit
  /\[(?:INFO|info|\d{1,2}|\d\d:\d\d:\d\d|(?![a-z:-]{0,50}(?:err|fail))[a-z-]{1,20}:[a-z:-]{1,30})\] /, // Maven, sbt, concurrently, gulp, mise
  /\[WARNING\] (?=Tests run: )/, // Surefire, when it has skipped a test
  /[@a-z][\w-]{0,30}(?:\/[\w-]{1,30}[: ]|:)(?:build|test|lint|typecheck): /, // Turborepo, pnpm
])

/** What a CI service or a task runner puts before each line of the tool that it runs. Sticky, and always matches. */
export const RUNNER_PREFIX = new RegExp(`(?:${TIMESTAMP})?(?:${TASK_LABEL})?`, 'y')

/** The same in the output of `gh run view --log`, where the job and the step come first. */
export const JOB_AND_STEP_PREFIX = new RegExp(`(?:[^\\t\\n]{1,100}\\t[^\\t\\n]{1,100}\\t\\ufeff?${TIMESTAMP}(?:${TASK_LABEL})?)?`, 'y')

/** The host's own lines around a command's output. */
export const HOST_LINE = startsWith(/\[(?:stderr\]$|exit code: |timed out after |killed by signal: |output truncated; )/, /\(Omitted \d+ bytes\. /)

/** Those of them that tell of a bad end. */
export const HOST_FAILURE = /^\[(?:exit code: [^0]|timed out|killed)/

/** A test that passed, was skipped or has just begun. Its name may hold any word. */
export const PASSED = startsWith(
  /[✓✔√↓○﹣] |\(pass\) |\(skip\) |PASS(?::? (?!\d)| *\[)|SKIP:? /, // Jest, Vitest, Mocha, node:test, Bun, Automake, nextest
  /ok \d|ok {2}|# Subtest: |▶ /, // TAP, go test, node:test
  /--- (?:PASS|SKIP): |=== (?:RUN|PAUSE|CONT|NAME) |\? +\S+\s+\[no test files/, // go test
  /\[ +(?:RUN|OK|PASS|ok) +\] |\[(?:PASS(?:ED)?|OK|ok)\] |Passed \S+ \[|Start +\d+: /, // GoogleTest, dotnet test, CTest
  /Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+, Time|Running [\w.]+Tests?$/, // Surefire
)

/** The same, for runners that put the result after the name. */
export const PASSED_LAST = startsWith(
  /\S+?::.* (?:PASSED|SKIPPED|XFAIL)(?: \(.*\))?(?: +\[ *\d+%\])?$|\[gw\d+\] \[ *\d+%\] (?:PASSED|SKIPPED|XFAIL) /, // pytest
  /\S+ > .* (?:PASSED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/, // Gradle
  /Test [Cc]ase .* passed |\d+\/\d+ .* OK +[\d.]+s$/, // XCTest, Meson
)

/** The same, after a row of dots: Cargo, unittest, prove, CTest. */
export const PASSED_AFTER_DOTS = /\.\.\. *(?:ok|OK|ignored|skipped '.*'|Passed +[\d.]+ sec)$/

/** Work under way. Unlike a test's name, such a line stays if it holds an alarm word. */
export const PROGRESS = startsWith(
  /(?:Compiling|Checking|Downloading|Downloaded|Fetching|Installing|Collecting|Unpacking|Fresh|Resolving|Receiving|Extracting) /,
  /(?:Get|Hit|Ign):\d|Selecting previously |Preparing to unpack |Setting up \S+ \(|Processing triggers |\(Reading database/, // apt
  /Requirement already satisfied|Using cached |go: (?:downloading|finding) |npm (?:http|timing|verb|sill)|remote: (?:Co|En)/,
  /\[ *\d+(?:%|\/\d+)\] |make(?:\[\d+\])?: (?:Entering|Leaving) |checking (?:for|whether|if) |-- (?:Detecting|Looking|Check) /,
  /> Task \S+(?: [A-Z-]{7,})?$|Download https?:|Progress \(\d|--- \S+ \(\S+\) @ /, // Gradle, Maven
  /<s> \[webpack|asset \S+ [\d.]+ \w+ \[|\.\/\S+ [\d.]+ \w+ \[built\]|dist\/\S+ +[\d.,]+ kB/, // webpack, Vite
  /(?:[\w/]+\.py )?[.sxS]+ *(?:\[ *\d+%\]|\d+ \/ \d+ \( *\d+%\))$|[.·,sS*]{4,}$|\d+(?:\.\d+)?% |[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]/,
  /travis_(?:fold|time):|##\[endgroup\]|\[command\]\S*git|[\da-f]{12}: [A-Z]/, // CI services, Docker
)

/** Where a test's or a tool's report of a failure starts. */
export const FAILURE = startsWith(
  /[✗✘✕✖×❌] ?\S|● (?!Console)|\(fail\) |not ok\b|(?:--- |\[ *)?FAIL|# +Failed |\d{1,3}\) \S|Fail(?:ure|ed)(?::|$)|Failed \d/,
  /_{3,} .* _{3,}$|_ \S{20,} _$|---- .* ----$|E {2,}\S/, // pytest, Cargo
  /Traceback \(|Caused by:|Exception in thread/,
  /(?:fatal )?(?:error(?:\[\w+\])?|fatal|panic):|\[(?:ERROR|error)\]|ERROR(?:[:[]| in | \S+\.py)|npm (?:ERR!|error)|[Ee]: |\* What went wrong/,
  /\d+:\d+ +error |WARNING: DATA RACE|==\d+==ERROR|CMake Error|Segmentation fault/,
)

/** An exception's class and message. */
export const EXCEPTION = /^(?:\w+: |Uncaught |Unhandled |\*\* \()?[\w.$]*(?:Error|Exception)(?:[:)]| \[|$)/

/** A failure's first line, among the lines that hold an alarm word. */
export const FAILURE_INSIDE = contains(
  /\bFAIL(?:ED|URE)?\b|[*.]{3}Failed|panicked at|undefined reference/,
  /[:)-] (?:fatal )?[Ee]rror(?: ?[A-Z]+\d+|\[\w+\])? ?:/,
)

/** A compiler's or linter's `FILE:LINE: text`, in any language and with or without a severity. */
export const DIAGNOSTIC = /^(?:[A-Z]:)?[^\s:(]*\.[A-Za-z]\w{0,9}(?::\d+(?::\d+)?(?::| - )| ?\(\d+,\d+\) ?:) *\S/

/** A remark in the same form that belongs to another diagnostic. */
export const NOTE = /: (?:note|help|info): |: +(?:required|in) /

export const WARNING_LINE = contains(
  /^(?:\(node:\d+\) |npm |\W{1,3})?(?:\w*[Ww]arning|WARN(?:ING)?|warn)\b(?!\.)|^\d+:\d+ +warning |^=+ warnings summary/,
  /[:)-] (?:\w*[Ww]arning|Warnung|avertissement|aviso|advertencia|警告)(?: ?[A-Z]+\d+)? ?[:：]/,
)

/** A tool's own count or verdict. */
export const SUMMARY = contains(
  /\b\d+ (?:pass(?:ed|ing)?|fail(?:ed|ing|ures?)?|errors?|warnings?|tests?|examples|specs|assertions|problems?|issues|offenses|vulnerabilities)\b/,
  /^(?:[Tt]ests?(?: run| result| Suites)?|Result|Total tests|Passed!|Failed!)(?::| +-)|^Test(?:s| Files) {2}/,
  /^[#ℹ] (?:tests|pass|fail|skipped) \d|^OK\b|^All tests |^Complete job name: /,
  /BUILD (?:SUCCESS|FAIL)|Build (?:succeeded|FAILED)|[Cc]ompiled (?:successfully|with)|\bbuilt in |^Finished |^added \d+ packages| newly installed/,
)

/** A count of failures that is not zero, or a failing verdict. */
export const FAILING_SUMMARY = /\b[1-9]\d* (?:\w+ )?(?:fail|error)|(?:fail\w*|errors?)[:= ]+[1-9]\d*(?! pass)|\bFAIL/i

/** A step of a script or a CI job has ended badly. The cause stands above it. */
export const BAD_EXIT = contains(
  /^##\[error\]|^The command .* (?:failed and )?exited with [1-9]|^g?make(?:\[\d+\])?: \*\*\*|^ninja: build stopped/,
  /[Ee]xit(?:ed with)? (?:code|status):? [1-9](?<!\bFAIL\b.*)/,
)

/** A step of a script or a CI job starts, or has ended well. */
export const STEP = startsWith(/\$ \S|##\[group\]|The command .* exited with 0\.$|Post job cleanup/)

/** Figures and prints that somebody asked for. */
export const READING = contains(/\d ?[nµum]?s\/(?:op|iter)|\d ops\/s|\bcoverage: \d|\btime: +\[|^\W{0,3}(?:DEBUG|DBG|[Dd]ebug)\b/)

/** What a runner writes above the output of a test. */
export const PRINT_HEADING = startsWith(/● Console$|console\.[a-z]+$|std(?:out|err) \| /)

/** Source behind a gutter, but not a row of a table. */
export const QUOTE = /^(?:> *)?(?:\d+ +)?[|│](?: |$)(?!.*[|│] *$)/

/** One call in a stack trace. */
export const FRAME = startsWith(
  /at \S+(?: .*\))?$|at \S+\.\w+:\d|at .*:(?:line )?\d+\)? ?\{?$|❯ \S.*:\d|File ".*", line \d|from \S+:\d/, // JavaScript, JVM, .NET, Python, Ruby
  /# \S+:\d+:in |#\d+ +(?:0x|\/)|\d+: +(?:0x|<|\w+::)|\.\.\. \d+ more|created by /, // RSpec, sanitizers, PHP, Rust, JVM, Go
)

/** A frame that is no more than a place in a file, or a name and a place. */
export const PLACE_FRAME = /^\S+:\d+(?: \+0x\w+|: in \S+|:in .*|: ?)?$|^(?:async |new )?\S+ \(\S+:\d+:\d+\)$/

/** The call that Go prints above each such place. */
export const CALL_FRAME = /^[\w./*()-]+\((?:\{?0x.*|\.\.\.)?\)$/

/** The place that a tool prints under an error's message. */
export const HANGING_PLACE = /^at \S.*(?::\d+\)?|\(.*\)|:line \d+)$|^--> \S+:\d/

/** A frame in a runtime, a test framework or a dependency. */
export const LIBRARY_PATH = contains(
  /node_modules[/\\]|\bnode:|\(<anonymous>\)|[( ]internal\/\w+\/\w+\.js|site-packages|<frozen /,
  /\/gems\/|\/rustc\/|\b(?:std|core)::|\/src\/(?:testing|runtime)\/|^testing\./,
  /^at (?:java\.base\/|javax?\.|jdk\.|sun\.|(?:org\.)?junit\.|org\.(?:apache\.maven|gradle|testng|springframework)\.|System\.)/,
)

/** An expected or a received value, a line of their diff, or the place of a failure. */
export const VALUE = startsWith(
  /[-+]\s*[^-\s]|--> |(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Gg]ot|[Ww]ant|left|right|symbol|location)\b|\S+\.\w+:\d+: /,
)

/** A place or a note that means nothing without the diagnostic that it is attached to. */
export const ATTACHMENT = startsWith(/--> |[╭╰┌└]|(?:= )?(?:note|help|hint):|In file included |\S+: In (?:\w+ )?(?:function|instantiation)/)

/** Any line that explains the report next to it, marked source and links between causes included. */
export const DETAIL = startsWith(VALUE, ATTACHMENT, /[>^~E](?:\s|$)|[\^~]{2}|# {2}|@@|The above exception|During handling/)

/** A linter's finding that names no file: the file stands above it. */
export const FINDING = /^\d+:\d+ /
