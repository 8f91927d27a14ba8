import { i as wholeNumber, n as oneOf, o as head, r as textWithin, s as tail, t as InputError } from "./input.js";
import { i as renderPieces } from "./markers.js";
// src/engine/results/log/formats.ts
const anyOf = (patterns) => patterns.map((pattern) => pattern.source).join("|");
const startsWith = (...patterns) => new RegExp(`^(?:${anyOf(patterns)})`);
const contains = (...patterns) => new RegExp(anyOf(patterns));
const TIMESTAMP = /\d{4}-\d\d-\d\dT[\d:.]{8,18}Z ?/.source;
const TASK_LABEL = anyOf([
	/#\d{1,3} \d{1,5}\.\d{1,3} /,
	/\[(?:INFO|info|\d{1,2}|\d\d:\d\d:\d\d|(?![a-z:-]{0,50}(?:err|fail))[a-z-]{1,20}:[a-z:-]{1,30})\] /,
	/\[WARNING\] (?=Tests run: )/,
	/[@a-z][\w-]{0,30}(?:\/[\w-]{1,30}[: ]|:)(?:build|test|lint|typecheck): /
]);
/** What a CI service or a task runner puts before each line of the tool that it runs. Sticky, and always matches. */
const RUNNER_PREFIX = new RegExp(`(?:${TIMESTAMP})?(?:${TASK_LABEL})?`, "y");
/** The same in the output of `gh run view --log`, where the job and the step come first. */
const JOB_AND_STEP_PREFIX = new RegExp(`(?:[^\\t\\n]{1,100}\\t[^\\t\\n]{1,100}\\t\\ufeff?${TIMESTAMP}(?:${TASK_LABEL})?)?`, "y");
/** The host's own lines around a command's output. */
const HOST_LINE = startsWith(/\[(?:stderr\]$|exit code: |timed out after |killed by signal: |output truncated; )/, /\(Omitted \d+ bytes\. /);
/** Those of them that tell of a bad end. */
const HOST_FAILURE = /^\[(?:exit code: [^0]|timed out|killed)/;
/** A test that passed, was skipped or has just begun. Its name may hold any word. */
const PASSED = startsWith(/[✓✔√↓○﹣] |\(pass\) |\(skip\) |PASS(?::? (?!\d)| *\[)|SKIP:? /, /ok \d|ok {2}|# Subtest: |▶ /, /--- (?:PASS|SKIP): |=== (?:RUN|PAUSE|CONT|NAME) |\? +\S+\s+\[no test files/, /\[ +(?:RUN|OK|PASS|ok) +\] |\[(?:PASS(?:ED)?|OK|ok)\] |Passed \S+ \[|Start +\d+: /, /Tests run: \d+, Failures: 0, Errors: 0, Skipped: \d+, Time|Running [\w.]+Tests?$/);
/** The same, for runners that put the result after the name. */
const PASSED_LAST = startsWith(/\S+?::.* (?:PASSED|SKIPPED|XFAIL)(?: \(.*\))?(?: +\[ *\d+%\])?$|\[gw\d+\] \[ *\d+%\] (?:PASSED|SKIPPED|XFAIL) /, /\S+ > .* (?:PASSED|SKIPPED|STANDARD_OUT|STANDARD_ERROR)$/, /Test [Cc]ase .* passed |\d+\/\d+ .* OK +[\d.]+s$/);
/** The same, after a row of dots: Cargo, unittest, prove, CTest. */
const PASSED_AFTER_DOTS = /\.\.\. *(?:ok|OK|ignored|skipped '.*'|Passed +[\d.]+ sec)$/;
/** Work under way. Unlike a test's name, such a line stays if it holds an alarm word. */
const PROGRESS = startsWith(/(?:Compiling|Checking|Downloading|Downloaded|Fetching|Installing|Collecting|Unpacking|Fresh|Resolving|Receiving|Extracting) /, /(?:Get|Hit|Ign):\d|Selecting previously |Preparing to unpack |Setting up \S+ \(|Processing triggers |\(Reading database/, /Requirement already satisfied|Using cached |go: (?:downloading|finding) |npm (?:http|timing|verb|sill)|remote: (?:Co|En)/, /\[ *\d+(?:%|\/\d+)\] |make(?:\[\d+\])?: (?:Entering|Leaving) |checking (?:for|whether|if) |-- (?:Detecting|Looking|Check) /, /> Task \S+(?: [A-Z-]{7,})?$|Download https?:|Progress \(\d|--- \S+ \(\S+\) @ /, /<s> \[webpack|asset \S+ [\d.]+ \w+ \[|\.\/\S+ [\d.]+ \w+ \[built\]|dist\/\S+ +[\d.,]+ kB/, /(?:[\w/]+\.py )?[.sxS]+ *(?:\[ *\d+%\]|\d+ \/ \d+ \( *\d+%\))$|[.·,sS*]{4,}$|\d+(?:\.\d+)?% |[⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏]/, /travis_(?:fold|time):|##\[endgroup\]|\[command\]\S*git|[\da-f]{12}: [A-Z]/);
/** Where a test's or a tool's report of a failure starts. */
const FAILURE = startsWith(/[✗✘✕✖×❌] ?\S|● (?!Console)|\(fail\) |not ok\b|(?:--- |\[ *)?FAIL|# +Failed |\d{1,3}\) \S|Fail(?:ure|ed)(?::|$)|Failed \d/, /_{3,} .* _{3,}$|_ \S{20,} _$|---- .* ----$|E {2,}\S/, /Traceback \(|Caused by:|Exception in thread/, /(?:fatal )?(?:error(?:\[\w+\])?|fatal|panic):|\[(?:ERROR|error)\]|ERROR(?:[:[]| in | \S+\.py)|npm (?:ERR!|error)|[Ee]: |\* What went wrong/, /\d+:\d+ +error |WARNING: DATA RACE|==\d+==ERROR|CMake Error|Segmentation fault/);
/** An exception's class and message. */
const EXCEPTION = /^(?:\w+: |Uncaught |Unhandled |\*\* \()?[\w.$]*(?:Error|Exception)(?:[:)]| \[|$)/;
/** A failure's first line, among the lines that hold an alarm word. */
const FAILURE_INSIDE = contains(/\bFAIL(?:ED|URE)?\b|[*.]{3}Failed|panicked at|undefined reference/, /[:)-] (?:fatal )?[Ee]rror(?: ?[A-Z]+\d+|\[\w+\])? ?:/);
/** A compiler's or linter's `FILE:LINE: text`, in any language and with or without a severity. */
const DIAGNOSTIC = /^(?:[A-Z]:)?[^\s:(]*\.[A-Za-z]\w{0,9}(?::\d+(?::\d+)?(?::| - )| ?\(\d+,\d+\) ?:) *\S/;
/** A remark in the same form that belongs to another diagnostic. */
const NOTE = /: (?:note|help|info): |: +(?:required|in) /;
const WARNING_LINE = contains(/^(?:\(node:\d+\) |npm |\W{1,3})?(?:\w*[Ww]arning|WARN(?:ING)?|warn)\b(?!\.)|^\d+:\d+ +warning |^=+ warnings summary/, /[:)-] (?:\w*[Ww]arning|Warnung|avertissement|aviso|advertencia|警告)(?: ?[A-Z]+\d+)? ?[:：]/);
/** A tool's own count or verdict. */
const SUMMARY = contains(/\b\d+ (?:pass(?:ed|ing)?|fail(?:ed|ing|ures?)?|errors?|warnings?|tests?|examples|specs|assertions|problems?|issues|offenses|vulnerabilities)\b/, /^(?:[Tt]ests?(?: run| result| Suites)?|Result|Total tests|Passed!|Failed!)(?::| +-)|^Test(?:s| Files) {2}/, /^[#ℹ] (?:tests|pass|fail|skipped) \d|^OK\b|^All tests |^Complete job name: /, /BUILD (?:SUCCESS|FAIL)|Build (?:succeeded|FAILED)|[Cc]ompiled (?:successfully|with)|\bbuilt in |^Finished |^added \d+ packages| newly installed/);
/** A count of failures that is not zero, or a failing verdict. */
const FAILING_SUMMARY = /\b[1-9]\d* (?:\w+ )?(?:fail|error)|(?:fail\w*|errors?)[:= ]+[1-9]\d*(?! pass)|\bFAIL/i;
/** A step of a script or a CI job has ended badly. The cause stands above it. */
const BAD_EXIT = contains(/^##\[error\]|^The command .* (?:failed and )?exited with [1-9]|^g?make(?:\[\d+\])?: \*\*\*|^ninja: build stopped/, /[Ee]xit(?:ed with)? (?:code|status):? [1-9](?<!\bFAIL\b.*)/);
/** A step of a script or a CI job starts, or has ended well. */
const STEP = startsWith(/\$ \S|##\[group\]|The command .* exited with 0\.$|Post job cleanup/);
/** Figures and prints that somebody asked for. */
const READING = contains(/\d ?[nµum]?s\/(?:op|iter)|\d ops\/s|\bcoverage: \d|\btime: +\[|^\W{0,3}(?:DEBUG|DBG|[Dd]ebug)\b/);
/** What a runner writes above the output of a test. */
const PRINT_HEADING = startsWith(/● Console$|console\.[a-z]+$|std(?:out|err) \| /);
/** Source behind a gutter, but not a row of a table. */
const QUOTE = /^(?:> *)?(?:\d+ +)?[|│](?: |$)(?!.*[|│] *$)/;
/** One call in a stack trace. */
const FRAME = startsWith(/at \S+(?: .*\))?$|at \S+\.\w+:\d|at .*:(?:line )?\d+\)? ?\{?$|❯ \S.*:\d|File ".*", line \d|from \S+:\d/, /# \S+:\d+:in |#\d+ +(?:0x|\/)|\d+: +(?:0x|<|\w+::)|\.\.\. \d+ more|created by /);
/** A frame that is no more than a place in a file, or a name and a place. */
const PLACE_FRAME = /^\S+:\d+(?: \+0x\w+|: in \S+|:in .*|: ?)?$|^(?:async |new )?\S+ \(\S+:\d+:\d+\)$/;
/** The call that Go prints above each such place. */
const CALL_FRAME = /^[\w./*()-]+\((?:\{?0x.*|\.\.\.)?\)$/;
/** The place that a tool prints under an error's message. */
const HANGING_PLACE = /^at \S.*(?::\d+\)?|\(.*\)|:line \d+)$|^--> \S+:\d/;
/** A frame in a runtime, a test framework or a dependency. */
const LIBRARY_PATH = contains(/node_modules[/\\]|\bnode:|\(<anonymous>\)|[( ]internal\/\w+\/\w+\.js|site-packages|<frozen /, /\/gems\/|\/rustc\/|\b(?:std|core)::|\/src\/(?:testing|runtime)\/|^testing\./, /^at (?:java\.base\/|javax?\.|jdk\.|sun\.|(?:org\.)?junit\.|org\.(?:apache\.maven|gradle|testng|springframework)\.|System\.)/);
/** An expected or a received value, a line of their diff, or the place of a failure. */
const VALUE = startsWith(/[-+]\s*[^-\s]|--> |(?:[Ee]xpected|[Rr]eceived|[Aa]ctual|[Gg]ot|[Ww]ant|left|right|symbol|location)\b|\S+\.\w+:\d+: /);
/** A place or a note that means nothing without the diagnostic that it is attached to. */
const ATTACHMENT = startsWith(/--> |[╭╰┌└]|(?:= )?(?:note|help|hint):|In file included |\S+: In (?:\w+ )?(?:function|instantiation)/);
/** Any line that explains the report next to it, marked source and links between causes included. */
const DETAIL = startsWith(VALUE, ATTACHMENT, /[>^~E](?:\s|$)|[\^~]{2}|# {2}|@@|The above exception|During handling/);
/** A linter's finding that names no file: the file stands above it. */
const FINDING = /^\d+:\d+ /;
const CUE_WORDS = [
	[1, `error errors errored err fail fails failed failing failure failures fatal panic panicked exception exceptions traceback
    abort aborted aborting crash crashed killed segfault segmentation denied refused timeout timed deadlock uncaught unhandled
    cannot can't couldn't unable undefined unresolved unexpected invalid mismatch conflict unmet assertion exceeded violation violations
    critical severe
    fehler fehlgeschlagen ausnahme erreur erreurs échec échoué fallo falló fallido fallida excepción erro erros
    falha falhou exceção errore errori fallito fout mislukt
    błąd chyba hata lỗi gagal ошибка ошибки сбой исключение провален помилка`],
	[2, "warning warnings warn deprecated warnung avertissement attention aviso advertencia avviso предупреждение"],
	[4, `ok pass passed passing skipped tests examples specs assertions problems issues offenses packages vulnerabilities
    success successful successfully succeeded built finished installed done exit exited result job standard_out standard_error`],
	[8, "ns/op ns/iter ops/s ops/sec coverage debug dbg time"]
];
/** Last parts of a camel-case name that count by themselves, as in `TypeError`. */
const CUE_SUFFIXES = [[1, "error exception"], [2, "warning"]];
/** Scripts that put no spaces between words are searched as text. */
const UNSPACED_ALARM = /错误|錯誤|失败|失敗|异常|異常|崩溃|致命|超时|无法|未通过|エラー|例外|오류|실패|예외/;
const UNSPACED_WARNING = /警告|경고/;
/** The surest alarm words, to search a stretch of text that is about to be hidden. */
const ERROR_WORD = /\b(?:error|fail(?:ed|ure)|fatal|panic|exception)\b/i;
// src/engine/results/log/classify.ts
const Kind = {
	blank: 0,
	/** Nothing that the tables know. */
	plain: 1,
	passed: 2,
	progress: 3,
	step: 4,
	host: 5,
	/** Starts the report of a failure. */
	failure: 6,
	/** Holds an alarm word or breaks a pattern, but may be harmless. */
	alarm: 7,
	warning: 8,
	summary: 9,
	failingSummary: 10,
	badExit: 11,
	/** A benchmark figure, a row of coverage or a debug print. */
	reading: 12,
	/** A runner's heading above what a test printed. */
	printHeading: 13,
	frame: 14,
	/** A numbered line of source under a report. */
	quote: 15
};
const isRoutine = (kind) => kind === Kind.passed || kind === Kind.progress;
/** Settles the commonest lines before their words are read. */
const isPassedTest = (body) => PASSED.test(body) && !body.includes("coverage: ");
/** Most lines have none of these openings, which one test tells. */
const OPENING = startsWith(HOST_LINE, STEP, QUOTE, PRINT_HEADING, FAILURE, FRAME);
const isBareFrame = (body, cues) => (cues & 16) > 0 && PLACE_FRAME.test(body) || body.endsWith(")") && CALL_FRAME.test(body);
/** What a line is, judged by itself. The cues spare most lines the patterns that search a whole line. */
function classify(body, indented, cues) {
	if (cues & 4 && (PASSED_LAST.test(body) || PASSED_AFTER_DOTS.test(body))) return Kind.passed;
	const opens = OPENING.test(body);
	if (opens) {
		if (HOST_LINE.test(body)) return Kind.host;
		if (STEP.test(body)) return Kind.step;
		if (QUOTE.test(body)) return Kind.quote;
		if (PRINT_HEADING.test(body)) return Kind.printHeading;
	}
	if (cues & 5 && BAD_EXIT.test(body)) return Kind.badExit;
	if (opens && FAILURE.test(body) || cues & 1 && EXCEPTION.test(body)) return Kind.failure;
	if (opens && FRAME.test(body) || isBareFrame(body, cues)) return Kind.frame;
	if (cues & 2 && WARNING_LINE.test(body)) return Kind.warning;
	if (cues & 16 && (!indented || cues & 1) && DIAGNOSTIC.test(body) && !NOTE.test(body)) return Kind.failure;
	if (cues & 7 && SUMMARY.test(body)) return FAILING_SUMMARY.test(body) ? Kind.failingSummary : Kind.summary;
	if (cues & 1) return FAILURE_INSIDE.test(body) ? Kind.failure : Kind.alarm;
	if (PROGRESS.test(body)) return Kind.progress;
	return cues & 32 || cues & 8 && READING.test(body) ? Kind.reading : Kind.plain;
}
// src/engine/results/log/words.ts
const SPACE = 0;
const LOWER = 1;
const UPPER = 2;
const VARYING = 3;
const JOINER = 4;
const SYMBOL = 5;
const UNSPACED = 6;
const APOSTROPHE = 39;
const PARENTHESIS = 40;
const COLON = 58;
const BAR = 124;
const BOX_BAR = 9474;
const CLASSES = (/* @__PURE__ */ new Uint8Array(65536)).fill(SYMBOL, 33, 11904).fill(LOWER, 192, 8192).fill(UNSPACED, 11904);
for (const [characterClass, characters] of [
	[LOWER, "abcdefghijklmnopqrstuvwxyz"],
	[UPPER, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"],
	[VARYING, "0123456789_/\\@"],
	[JOINER, ".-:'"],
	[SPACE, "()[]{},;=\"`‘’“”\xA0　，。：；（）【】、"],
	[SYMBOL, "×"]
]) for (const character of characters) CLASSES[character.charCodeAt(0)] = characterClass;
const mix = (hash, code) => Math.imul(hash, 31) + (code | 32) | 0;
const TABLE_MASK = 16383;
/** An open-addressed table of hash and cue pairs. */
function cueTable(entries) {
	const table = /* @__PURE__ */ new Int32Array(32768);
	for (const [cue, words] of entries) for (const word of words.split(/\s+/)) for (const spelling of [
		word,
		word.toUpperCase(),
		word[0].toUpperCase() + word.slice(1)
	]) {
		const hash = spelling.split("").reduce((sum, character) => mix(sum, character.charCodeAt(0)), 0);
		table.set([hash, cue], placeIn(table, hash));
	}
	return table;
}
function placeIn(table, hash) {
	let slot = hash & TABLE_MASK;
	while (table[2 * slot] !== hash && table[2 * slot] !== 0) slot = slot + 1 & TABLE_MASK;
	return 2 * slot;
}
const WORD_CUES = cueTable(CUE_WORDS);
const SUFFIX_CUES = cueTable(CUE_SUFFIXES);
/** The UTF-16 units of `text`. Reading an array is faster than reading a string, whose layout varies. */
function codesOf(text) {
	const bytes = Buffer.allocUnsafeSlow(2 * text.length);
	bytes.write(text, "utf16le");
	return new Uint16Array(bytes.buffer);
}
/** Returns the cues of `codes` from `start` to `end`, and writes the hashes of its shape's words to `shape`. */
function scanWords(codes, start, end, shape) {
	let cues = 0, words = 0, first = 0, second = 0, third = 0, beforeLast = 0, last = 0;
	let unspaced = false, columns = 0;
	for (let at = start; at < end;) {
		let code = codes[at++];
		const opening = CLASSES[code];
		if (opening === SPACE) continue;
		let hash = mix(0, code);
		if (opening <= VARYING) {
			if (opening === VARYING && isDigit(code)) {
				if (at - 2 > start && startsColumn(codes, at - 1) && ++columns === 3) cues |= 32;
				if (at - 1 > start && codes[at - 2] === PARENTHESIS) cues |= 16;
			}
			let fixed = opening !== VARYING, previous = opening, suffix = -1;
			for (; at < end; at++) {
				code = codes[at];
				const current = CLASSES[code];
				if (current !== LOWER) {
					if (current === UPPER) {
						if (previous !== UPPER || CLASSES[codes[at + 1] ?? 0] === LOWER) suffix = at;
					} else if (current === VARYING) {
						fixed = false;
						if (previous === JOINER && codes[at - 1] === COLON && isDigit(code)) cues |= 16;
					} else if (current !== JOINER || at + 1 === end || !joins(codes, at)) break;
					else if (code !== APOSTROPHE) fixed = false;
				}
				hash = mix(hash, code);
				previous = current;
			}
			if (suffix >= 0) {
				let suffixHash = 0;
				while (suffix < at) suffixHash = mix(suffixHash, codes[suffix++]);
				const cue = SUFFIX_CUES[placeIn(SUFFIX_CUES, suffixHash) + 1];
				cues |= cue;
				if (cue === 0 || !fixed) continue;
			} else {
				cues |= WORD_CUES[placeIn(WORD_CUES, hash) + 1];
				if (!fixed) continue;
			}
		} else if (opening === UNSPACED) {
			unspaced = true;
			while (at < end && CLASSES[code = codes[at]] === UNSPACED) {
				hash = mix(hash, code);
				at++;
			}
		} else {
			while (at < end && codes[at] === code) at++;
			if (opening === JOINER) continue;
		}
		if (words === 0) first = hash;
		else if (words === 1) second = hash;
		else if (words === 2) third = hash;
		words++;
		beforeLast = last;
		last = hash;
	}
	shape[0] = first;
	shape[1] = second;
	shape[2] = third;
	shape[3] = beforeLast;
	shape[4] = last;
	if (!unspaced) return cues;
	const line = Buffer.from(codes.buffer, codes.byteOffset + 2 * start, 2 * (end - start)).toString("utf16le");
	return cues | (UNSPACED_ALARM.test(line) ? 1 : 0) | (UNSPACED_WARNING.test(line) ? 2 : 0);
}
const isDigit = (code) => code >= 48 && code <= 57;
/** After a tab, or after a space that follows a space, a tab or a bar. */
function startsColumn(codes, at) {
	const before = codes[at - 1], earlier = codes[at - 2];
	return before === 9 || before === 32 && (earlier === 32 || earlier === 9 || earlier === BAR || earlier === BOX_BAR);
}
/** Whether the mark at `at` is inside a name, as in `a.b`, `a::b` and `a:12`. In `ERROR:root` it parts two words. */
function joins(codes, at) {
	const next = codes[at + 1], nextClass = CLASSES[next];
	if (next === COLON || nextClass === VARYING) return true;
	return (nextClass === LOWER || nextClass === UPPER) && (codes[at] !== COLON || codes[at - 1] === COLON);
}
// src/engine/results/log/shapes.ts
/** Bounds memory on text in which no two lines are alike. Later shapes count as rare. */
const MAX_SHAPES = 1e5;
const MIN_FAMILY = 8;
const MIN_ALARMING_NAMES = 4;
/** A word is part of a family's pattern when this share of its lines have it in the same place. */
const AGREEMENT = .7;
const LAST = 4;
const ALONE = {
	size: 1,
	plain: 0,
	results: 0
};
var Shapes = class {
	#byHash = /* @__PURE__ */ new Map();
	add(words, plain, saysResult) {
		let hash = 0;
		for (let place = 0; place < 5; place++) hash = Math.imul(hash ^ hash >>> 15, 739982445) + words[place] | 0;
		hash >>= 1;
		let shape = this.#byHash.get(hash);
		if (!shape && this.#byHash.size < MAX_SHAPES) {
			shape = {
				words: [
					words[0],
					words[1],
					words[2],
					words[3],
					words[4]
				],
				count: 0,
				plain: 0,
				results: 0,
				breaksPattern: false,
				family: ALONE
			};
			this.#byHash.set(hash, shape);
		}
		if (!shape) return void 0;
		shape.count++;
		if (plain) shape.plain++;
		if (saysResult) shape.results++;
		return shape;
	}
	/** Shapes that start or end alike form a family, such as `[ok] NAME`. One that breaks the family's pattern stays out of it. */
	formFamilies() {
		const shapes = [...this.#byHash.values()];
		for (const shape of shapes) if (shape.count > 1) shape.family = familyOf([shape]);
		for (const place of [0, LAST]) for (const group of Map.groupBy(shapes, (shape) => shape.words[place] >> 1).values()) {
			if (group.length < 2 || linesIn(group) < MIN_FAMILY) continue;
			const members = followersOfPattern(group);
			const family = familyOf(members);
			if (family.size < MIN_FAMILY) continue;
			for (const shape of members) if (family.size > shape.family.size) shape.family = family;
			if (place > 0 || family.size < 25) continue;
			const { words } = members[0];
			if (members.every((shape) => shape.words[LAST] === words[LAST])) for (const shape of group) shape.breaksPattern = shape.words[LAST] !== words[LAST];
		}
	}
};
/**
* Whether an alarm word on a line of this shape is only part of a passing test's name. It is when the line follows the pattern
* of a large, mostly plain family in which several lines hold such words, and lacks no `passed` that the others have.
*/
function alarmIsPartOfName({ breaksPattern, count, family }, saysResult) {
	const { size, plain, results } = family;
	if (breaksPattern || size < 25 || results > size / 2 && !saysResult) return false;
	return plain > size / 2 && size - plain >= MIN_ALARMING_NAMES && count < size / 4;
}
const total = (shapes, field) => shapes.reduce((sum, shape) => sum + shape[field], 0);
const linesIn = (shapes) => total(shapes, "count");
const familyOf = (shapes) => ({
	size: linesIn(shapes),
	plain: total(shapes, "plain"),
	results: total(shapes, "results")
});
function followersOfPattern(group) {
	const quorum = linesIn(group) * AGREEMENT;
	let members = group;
	for (let place = 0; place < 5; place++) {
		const word = majorityWord(group, place);
		const agrees = (shape) => shape.words[place] === word;
		if (linesIn(group.filter(agrees)) >= quorum) members = members.filter(agrees);
	}
	return members;
}
/** Boyer and Moore's vote: the word that most lines have in `place`, if any word has a majority. */
function majorityWord(group, place) {
	let leader = 0, lead = 0;
	for (const { words, count } of group) {
		lead += words[place] === leader ? count : -count;
		if (lead < 0) {
			leader = words[place];
			lead = -lead;
		}
	}
	return leader;
}
// src/engine/results/log/lines.ts
/** Bounds memory, which grows with the number of lines. */
const MAX_LOG_LINES = 1e7;
/** Patterns see this much of each end of a line, which keeps the work on any line bounded. */
const PATTERN_REACH = 250;
/** Colour codes that a CI service has spelt out. They are text, so they stay in the output, but they hide a line's kind. */
const SPELT_COLOUR = /\^\[\[[\d;]{0,20}m/g;
/** A line is rare while its family has fewer lines than this. */
const REPEATED = 4;
/** The lines of a log that is free of terminal noise, by index from 0. A final newline starts no line. */
var Lines = class {
	count;
	#text;
	#starts;
	#kinds;
	#indents;
	#saysResult;
	#shapes = [];
	#byKind = Object.values(Kind).map(() => []);
	/** The text as it is matched, with every character in its place. */
	#matchable;
	#bodyStarts;
	constructor(text) {
		this.#text = text;
		this.#starts = lineStarts(text);
		this.count = this.#starts.length - 1;
		this.#kinds = new Uint8Array(this.count);
		this.#indents = new Uint8Array(this.count);
		this.#saysResult = new Uint8Array(this.count);
		this.#bodyStarts = new Int32Array(this.count);
		this.#matchable = text.includes("^[[") ? text.replace(SPELT_COLOUR, (colour) => " ".repeat(colour.length)) : text;
		const codes = codesOf(this.#matchable);
		const middle = this.#starts[this.count >> 1];
		const prefix = prefixEnd(JOB_AND_STEP_PREFIX, text, middle) > middle ? JOB_AND_STEP_PREFIX : RUNNER_PREFIX;
		const shapes = new Shapes();
		const words = /* @__PURE__ */ new Int32Array(5);
		for (let index = 0; index < this.count; index++) {
			const end = this.#end(index);
			let start = prefixEnd(prefix, text, this.#starts[index]), indent = 0;
			for (; start < end && (codes[start] === 32 || codes[start] === 9); start++) indent += codes[start] === 9 ? 4 : 1;
			this.#indents[index] = Math.min(indent, 255);
			this.#bodyStarts[index] = start;
			let shape;
			if (start < end) {
				const body = this.body(index);
				let kind = Kind.passed;
				if (!isPassedTest(body)) {
					const cues = scanWords(codes, start, end, words);
					kind = classify(body, indent > 0, cues);
					if (cues & 4) this.#saysResult[index] = 1;
					if (!isRoutine(kind)) shape = shapes.add(words, kind === Kind.plain, (cues & 4) > 0);
				}
				this.#kinds[index] = kind;
			}
			this.#shapes.push(shape);
		}
		shapes.formFamilies();
		for (let index = 0; index < this.count; index++) {
			const kind = this.#kinds[index] = this.#kindAmongOthers(index);
			if (kind !== Kind.blank) this.#byKind[kind].push(index);
		}
	}
	/** A line past either end is blank. */
	kind(index) {
		return this.#kinds[index] ?? Kind.blank;
	}
	indexes() {
		return this.#kinds.keys();
	}
	ofKind(kind) {
		return this.#byKind[kind];
	}
	text(index) {
		return this.#text.slice(this.#starts[index], this.#end(index));
	}
	/** The line as patterns see it: without its runner's prefix and its indentation, and of bounded length. */
	body(index) {
		const text = this.#matchable, start = this.#bodyStarts[index], end = this.#end(index);
		if (end - start <= 500) return text.slice(start, end);
		return `${text.slice(start, start + PATTERN_REACH)} ${text.slice(end - PATTERN_REACH, end)}`;
	}
	/** The whole line after its runner's prefix and indentation, for comparing lines. */
	content(index) {
		return this.#text.slice(this.#bodyStarts[index], this.#end(index));
	}
	indent(index) {
		return this.#indents[index] ?? 0;
	}
	/** Characters in the lines from `from` up to but not including `to`, with their newlines. */
	size(from, to = from + 1) {
		return this.#starts[to] - this.#starts[from];
	}
	shape(index) {
		return this.#shapes[index];
	}
	family(index) {
		return this.#shapes[index]?.family;
	}
	isRare(index) {
		return (this.family(index)?.size ?? 1) < REPEATED;
	}
	/** Of a family that makes up much of the log, as an unknown runner's passing lines do. */
	isDominant(index) {
		return this.kind(index) === Kind.plain && (this.family(index)?.size ?? 1) >= Math.max(25, this.count / 3);
	}
	/** Whether a stack trace, or an arrow to a place in a file, starts right under this line. */
	hangsPlace(index) {
		return this.indent(index + 1) > this.indent(index) && HANGING_PLACE.test(this.body(index + 1));
	}
	/** Corrects a line's kind by what the rest of the log shows. */
	#kindAmongOthers(index) {
		const kind = this.kind(index), shape = this.shape(index);
		if (!shape) return kind;
		if ((kind === Kind.plain || kind === Kind.alarm) && this.hangsPlace(index) && !DETAIL.test(this.body(index))) return Kind.failure;
		if (kind === Kind.plain) return shape.breaksPattern ? Kind.alarm : kind;
		if (kind !== Kind.alarm && kind !== Kind.summary && kind !== Kind.failingSummary) return kind;
		return alarmIsPartOfName(shape, this.#saysResult[index] === 1) ? Kind.plain : kind;
	}
	#end(index) {
		return this.#starts[index + 1] - 1;
	}
};
function prefixEnd(prefix, text, start) {
	prefix.lastIndex = start;
	return prefix.test(text) ? prefix.lastIndex : start;
}
/** Where each line starts, and then where a further line would. */
function lineStarts(text) {
	let starts = new Int32Array(16 + (text.length >> 5));
	let count = 1;
	for (let at = 0; at < text.length;) {
		at = text.indexOf("\n", at) + 1 || text.length + 1;
		if (count > 1e7) throw new InputError(`text has more than ${MAX_LOG_LINES} lines, which is the limit`);
		if (count === starts.length) {
			const grown = new Int32Array(2 * count);
			grown.set(starts);
			starts = grown;
		}
		starts[count++] = at;
	}
	return starts.subarray(0, count);
}
// src/engine/results/log/context.ts
const MAX_DISTANCE = 200;
/** What is left of a report's patience once its indented body has ended. */
const AFTER_BODY = 2;
/** The top frame of a trace is never counted as one, wherever it is. */
const isLibraryFrame = (lines, index) => lines.kind(index) === Kind.frame && lines.kind(index - 1) === Kind.frame && LIBRARY_PATH.test(lines.body(index));
function explains(lines, index) {
	const kind = lines.kind(index);
	if (kind === Kind.frame || kind === Kind.quote) return true;
	const body = lines.body(index);
	return DETAIL.test(body) || DIAGNOSTIC.test(body);
}
/** The patience that a line uses up when it explains nothing. */
const effort = (lines, index) => lines.isRare(index) ? 1 : lines.isDominant(index) ? 5 : 2;
const startsSomethingElse = (kind) => kind === Kind.failure || kind === Kind.step || kind === Kind.host || kind === Kind.badExit || kind === Kind.printHeading;
/**
* The lines after `head` that continue its report: those indented under it, frames, values and quoted source.
* Other lines use up `patience`, those of a repeated shape faster than rare ones.
*/
function below(lines, head, patience) {
	const found = [];
	const end = Math.min(lines.count, head + MAX_DISTANCE);
	const margin = lines.indent(heading(lines, head).find((index) => lines.kind(index) === Kind.failure && lines.kind(head) === Kind.failure) ?? head);
	let left = patience, certain = 0, routine = 0, inBody = true;
	for (let index = head + 1; index < end && left >= 0; index++) {
		const kind = lines.kind(index);
		if (kind === Kind.blank) continue;
		const under = lines.indent(index) > margin;
		if (startsSomethingElse(kind) || kind === Kind.warning && !under) break;
		if (isRoutine(kind)) {
			if (++routine > 1 || !under && kind === Kind.passed) break;
			continue;
		}
		const explaining = explains(lines, index);
		if (!under && !explaining) inBody = false;
		found.push(index);
		if (explaining || under && (inBody || !lines.isDominant(index))) {
			left = under && kind === Kind.frame ? Math.min(patience, AFTER_BODY) : patience;
			certain = found.length;
			routine = 0;
		} else {
			left -= effort(lines, index);
			if (left >= 0 && (lines.isRare(index) || found.length <= 2 && !lines.isDominant(index))) certain = found.length;
		}
	}
	return found.slice(0, certain);
}
/** The lines that lead to `head`, nearest first. Those that explain nothing use up `patience`; routine ones end the search. */
function above(lines, head, patience) {
	const found = [];
	let left = patience;
	for (let index = head - 1; index >= Math.max(0, head - MAX_DISTANCE) && left > 0; index--) {
		const kind = lines.kind(index);
		if (kind === Kind.blank) continue;
		if (isRoutine(kind) || kind === Kind.warning || startsSomethingElse(kind)) break;
		if ((kind === Kind.frame || kind === Kind.quote) && (index < head - 1 || kind === Kind.quote) && found.length === 0) break;
		found.push(index);
		left -= explains(lines, index) ? .25 : effort(lines, index);
	}
	return found;
}
/** The last `reach` lines before `exit` that are not routine, nearest first. No one family takes more than a part of them. */
function leadUp(lines, exit, reach) {
	const found = [];
	const taken = /* @__PURE__ */ new Map();
	for (let index = exit - 1; index >= Math.max(0, exit - MAX_DISTANCE) && found.length < reach; index--) {
		const kind = lines.kind(index);
		if (kind === Kind.blank || isRoutine(kind) && found.length > 0) continue;
		if (kind === Kind.badExit) break;
		const times = (taken.get(lines.family(index)) ?? 0) + 1;
		taken.set(lines.family(index), times);
		if (times <= reach / 3) found.push(index);
		if (kind === Kind.step) break;
	}
	return found;
}
/** The nearest line above with less indentation. */
function parent(lines, index) {
	const indent = lines.indent(index);
	if (indent === 0) return void 0;
	for (let at = index - 1; at >= Math.max(0, index - MAX_DISTANCE); at--) if (lines.kind(at) !== Kind.blank && lines.indent(at) < indent && !FINDING.test(lines.body(at))) return at;
}
/** The line that names an indented one, if any: the file above a linter's findings, or the suite above a test. */
function heading(lines, index) {
	const at = parent(lines, index);
	return at === void 0 || isRoutine(lines.kind(at)) || lines.kind(at) === Kind.printHeading ? [] : [at];
}
/** Whether a line says something by itself: it is no decoration, and no part of a warning or a test's captured output. */
function standsAlone(lines, index) {
	const body = lines.body(index);
	if (!/[\p{L}\d]/u.test(body) || ATTACHMENT.test(body)) return false;
	const kind = lines.kind(parent(lines, index) ?? -1);
	return kind !== Kind.warning && kind !== Kind.printHeading;
}
// src/engine/results/log/odd-ones.ts
/** A word or a short number that stands alone, with the character before it. */
const TERM = /[^\w./:-](?:\d{1,3}|\p{L}{2,})(?![\w./:-])/gu;
const SAMPLE_PLACES = [
	.1,
	.3,
	.5,
	.7,
	.9
];
const MOST_TERMS = 6;
/** A term that more lines lack, by number and by share, is no constant. */
const MOST_ODD = {
	lines: 3,
	share: .02
};
/** The numbers, and the words that are no part of the shape, which nearly every sampled line has. */
function constantsOf(lines, group) {
	const samples = SAMPLE_PLACES.map((place) => ` ${lines.body(group[Math.floor(group.length * place)])}`);
	const terms = samples.slice(0, 2).flatMap((sample) => {
		const { numbers = [], words = [] } = Object.groupBy(sample.match(TERM) ?? [], (term) => /\d/.test(term) ? "numbers" : "words");
		return [...numbers, ...words.slice(3, -2)];
	});
	return [...new Set(terms)].filter((term) => samples.filter((sample) => sample.includes(term, 1)).length >= samples.length - 1).slice(0, MOST_TERMS);
}
function* oddOnes(lines, indexes) {
	for (const group of Map.groupBy(indexes, (index) => lines.shape(index)).values()) {
		if (group.length < 25) continue;
		for (const term of constantsOf(lines, group)) {
			const odd = group.filter((index) => !lines.body(index).includes(term));
			if (odd.length <= Math.max(MOST_ODD.lines, group.length * MOST_ODD.share)) yield* odd;
		}
	}
}
// src/engine/results/log/order.ts
/** The first line of each shape, then the second of each, and so on for `rounds`; and apart from them, the rest. */
function novelFirst(lines, indexes, rounds) {
	const byRound = Array.from({ length: rounds + 1 }, () => []);
	const times = /* @__PURE__ */ new Map();
	for (const index of indexes) {
		const shape = lines.shape(index) ?? index;
		const round = times.get(shape) ?? 0;
		if (round < rounds) times.set(shape, round + 1);
		byRound[round].push(index);
	}
	const rest = byRound.pop();
	return {
		novel: byRound.flat(),
		rest
	};
}
/** Without the items whose key has come before. */
function* distinct(items, keyOf) {
	const seen = /* @__PURE__ */ new Set();
	for (const item of items) {
		const size = seen.size;
		if (seen.add(keyOf(item)).size > size) yield item;
	}
}
function* fromBothEnds(indexes) {
	for (let low = 0, high = indexes.length - 1; low <= high; low++, high--) {
		yield indexes[low];
		if (low < high) yield indexes[high];
	}
}
function* flatMap(items, expand) {
	for (const item of items) yield* expand(item);
}
function* filter(items, accepts) {
	for (const item of items) if (accepts(item)) yield item;
}
// src/engine/results/log/select.ts
/** Characters that each sort of line may take. The first lines of failures have no limit but the view's. */
const ALLOWANCE = {
	summaries: 1500,
	reports: 16e3,
	leadUps: 6e3,
	alarms: 4e3,
	alarmContext: 1500,
	jobLibraryFrames: 5e3,
	readings: 3e3,
	requestedReadings: 16e3,
	prints: 3e3,
	warnings: 3e3,
	warningsBesideFailure: 600,
	rare: 3e3,
	repeated: 800
};
/** Allowances grow this much where the cause of a failure, or the point of a run, may be any line. */
const CUT_LESS = 4;
/** Beside a known failure, more rare lines than this are a list of test names. */
const FLOOD = 200;
const HANDFUL = 5;
const REPORT_PATIENCE = 12;
const LEAD_UP_LINES = 24;
/** Reports that are read before giving up on finding one that differs. */
const MAX_REPORTS = 2e3;
const ASKS_FOR_READINGS = /cov|bench|perf|debug/i;
/** Fills a view with the lines of one log. Each public method is a mode. */
var Selection = class {
	#lines;
	#view;
	#command;
	#failures;
	#exits;
	/** The run failed or may have, and no failure in it was recognised. */
	#unexplained;
	/** The log is a CI job's: most of its steps are set-up. */
	#isJob;
	/** A failure or a failed step shows where to look, so other lines count for less. */
	#hasFocus;
	constructor(lines, view, { command = "", exitCode }) {
		this.#lines = lines;
		this.#view = view;
		this.#command = command;
		const { novel, rest } = novelFirst(lines, lines.ofKind(Kind.failure), 3);
		this.#failures = novel.concat(rest).slice(0, Math.max(MAX_REPORTS, view.linesLeft));
		this.#exits = lines.ofKind(Kind.badExit);
		const looksPassed = !(Boolean(exitCode) || this.#exits.length + lines.ofKind(Kind.failingSummary).length > 0 || lines.ofKind(Kind.host).some((index) => HOST_FAILURE.test(lines.body(index)))) && (exitCode === 0 || lines.ofKind(Kind.summary).length > 0);
		this.#unexplained = this.#failures.length === 0 && !looksPassed;
		this.#isJob = lines.ofKind(Kind.step).length >= 5 && this.#exits.length > 0;
		this.#hasFocus = this.#failures.length > 0 || this.#isJob;
	}
	raw() {
		const lines = this.#lines;
		this.balanced();
		const isNoise = (index) => lines.kind(index) === Kind.progress || index > 0 && lines.text(index) === lines.text(index - 1);
		for (const passed of [false, true]) this.#view.add(filter(lines.indexes(), (index) => lines.kind(index) === Kind.passed === passed && !isNoise(index)));
	}
	balanced() {
		const lines = this.#lines;
		this.#failuresAndVerdicts((head) => [...below(lines, head, REPORT_PATIENCE), ...above(lines, head, 5)]);
		this.#failedSteps();
		this.#alarms();
		this.#readings();
		this.#warnings();
		this.#unfamiliar();
		this.#fewRoutine();
	}
	aggressive() {
		const lines = this.#lines;
		if (this.#unexplained) return this.balanced();
		const isValue = (index) => VALUE.test(lines.body(index));
		const isAnnounced = (index) => lines.body(index - 1).endsWith(":");
		const isEssential = (index, place) => lines.kind(index) === Kind.frame || lines.kind(index) !== Kind.quote && (place < 2 || isValue(index) || isAnnounced(index));
		this.#failuresAndVerdicts((head) => [...below(lines, head, REPORT_PATIENCE).filter(isEssential), ...above(lines, head, 3).filter(isValue)]);
		this.#view.add(this.#unseen(novelFirst(lines, lines.ofKind(Kind.alarm), 1).novel), ALLOWANCE.alarmContext);
	}
	/** A tight view holds the summary, the first failures that differ, and the other failures' names, in that order. */
	#failuresAndVerdicts(detailsOf) {
		const lines = this.#lines, view = this.#view;
		const share = Math.ceil(view.linesLeft / 3);
		const named = (head) => [
			head,
			...heading(lines, head),
			...lines.hangsPlace(head) ? [head + 1] : []
		];
		const reportOf = (head) => [...named(head), ...this.#withoutLibraryFrames(detailsOf(head))];
		const failingSummaries = lines.ofKind(Kind.failingSummary).toReversed();
		const detailed = filter(distinct(this.#failures, (head) => lines.shape(head)), (head) => detailsOf(head).length > 0);
		view.add(failingSummaries.concat(lines.ofKind(Kind.summary)).toSorted((a, b) => b - a), ALLOWANCE.summaries, Math.max(2, share));
		view.add(this.#failures.slice(0, 1));
		view.add(this.#lastLines(), 1e400, share);
		view.add(this.#unseen(fromBothEnds(this.#exits)), ALLOWANCE.summaries, share);
		view.add(this.#newReports(detailed, reportOf), ALLOWANCE.reports / 2, share);
		view.add(this.#unseen(failingSummaries), ALLOWANCE.summaries, share);
		view.add(this.#newReports(this.#failures, named));
		view.add(this.#newReports(this.#failures, reportOf), ALLOWANCE.reports);
		view.add(this.#failures.filter((head) => view.shows(head - 1) || view.shows(head - 2)), ALLOWANCE.alarms);
		const surrounded = (head) => [
			head,
			...below(lines, head, 4),
			...above(lines, head, 3)
		];
		view.add(this.#newReports(failingSummaries, surrounded), ALLOWANCE.alarmContext);
	}
	/** Many tools print a report twice. The second copy is left out. */
	#newReports(heads, reportOf) {
		const keyOf = (report) => report.filter((index) => index >= report[0] || FINDING.test(this.#lines.body(report[0]))).map((index) => this.#lines.content(index)).join("\n");
		return flatMap(distinct(flatMap(heads, (head) => [reportOf(head)]), keyOf), (report) => report);
	}
	#withoutLibraryFrames(indexes) {
		return indexes.filter((index) => !isLibraryFrame(this.#lines, index));
	}
	/** The last line, and the rare ones just before it: an unknown tool's summary. */
	#lastLines() {
		const lines = this.#lines;
		let end = lines.count;
		while (end > 0 && lines.kind(end - 1) === Kind.host) end--;
		const last = leadUp(lines, end, 4);
		return last.filter((index, place) => place === 0 || lines.isRare(index) && !isLibraryFrame(lines, index) && index > last[0] - 8);
	}
	#failedSteps() {
		const lines = this.#lines, view = this.#view;
		const exits = this.#exits.slice(0, MAX_REPORTS);
		const commandsOf = (exit) => lines.ofKind(Kind.step).filter((index) => index < exit).slice(-3);
		if (this.#isJob) view.add(flatMap(exits.slice(0, 10), commandsOf), ALLOWANCE.summaries);
		view.add(flatMap(exits, (exit) => this.#withoutLibraryFrames(below(lines, exit, 2))), ALLOWANCE.alarmContext);
		if (!this.#isJob && !this.#unexplained) return;
		view.add(flatMap(fromBothEnds(exits), (exit) => leadUp(lines, exit, LEAD_UP_LINES)), ALLOWANCE.leadUps);
		if (!this.#isJob) return;
		const detailed = this.#failures.filter((head) => view.shows(head + 1));
		view.add(flatMap(detailed, (head) => below(lines, head, REPORT_PATIENCE)), ALLOWANCE.jobLibraryFrames);
	}
	#alarms() {
		const lines = this.#lines, view = this.#view;
		const { novel, rest } = novelFirst(lines, this.#nearestEndFirst(lines.ofKind(Kind.alarm)), 3);
		const scale = this.#unexplained && !this.#isJob ? CUT_LESS : 1;
		const failed = this.#unexplained || this.#failures.length > 0;
		view.add(this.#unseen(failed ? novel.concat(rest) : novel), ALLOWANCE.alarms * scale);
		const standsOut = (index) => lines.isRare(index) || lines.shape(index)?.breaksPattern === true;
		const stray = filter(novel.concat(rest), (index) => view.shows(index) && standsOut(index));
		const contextOf = (index) => this.#withoutLibraryFrames([...below(lines, index, 4), ...above(lines, index, 2).filter((at) => lines.isRare(at))]);
		view.add(flatMap(stray, contextOf), ALLOWANCE.alarmContext * scale);
	}
	#readings() {
		const lines = this.#lines, view = this.#view;
		const requested = !this.#isJob && (this.#failures.length === 0 || ASKS_FOR_READINGS.test(this.#command));
		const titled = (index) => lines.kind(index - 1) === Kind.reading ? [index] : [index, ...above(lines, index, 2)];
		view.add(flatMap(lines.ofKind(Kind.reading), titled), requested ? ALLOWANCE.requestedReadings : ALLOWANCE.readings);
		const prints = flatMap(lines.ofKind(Kind.printHeading).slice(0, MAX_REPORTS), (head) => {
			const printed = below(lines, head, 2).filter((index) => lines.kind(index) !== Kind.quote && lines.kind(index) !== Kind.frame);
			return printed.length > 0 ? [[head, ...printed]] : [];
		});
		view.add(flatMap(distinct(prints, (print) => lines.family(print[1])), (print) => print), ALLOWANCE.prints);
	}
	#warnings() {
		const lines = this.#lines;
		const placed = (index) => FINDING.test(lines.body(index)) ? [index, ...heading(lines, index)] : [index, ...below(lines, index, 0).slice(0, 1).filter((at) => lines.kind(at) !== Kind.quote)];
		const { novel, rest } = novelFirst(lines, lines.ofKind(Kind.warning), 1);
		if (this.#hasFocus) return this.#view.add(flatMap(novel, placed), ALLOWANCE.warningsBesideFailure);
		const warnings = this.#newReports(novel.concat(rest).slice(0, MAX_REPORTS), placed);
		this.#view.add(warnings, ALLOWANCE.warnings * (this.#unexplained ? CUT_LESS : 1));
	}
	/** Rare and odd lines, then those of the smaller families, then one of each large family. */
	#unfamiliar() {
		const lines = this.#lines, view = this.#view;
		const namesPassingSuite = (index) => lines.indent(index) > 0 && lines.kind(index + 1) === Kind.passed && lines.indent(index + 1) > lines.indent(index);
		const plain = this.#nearestEndFirst(this.#isJob ? this.#inFailedSteps(lines.ofKind(Kind.plain)) : lines.ofKind(Kind.plain)).filter((index) => !view.shows(index) && !namesPassingSuite(index));
		const rare = plain.filter((index) => lines.isRare(index));
		const add = (indexes, allowance) => view.add(filter(indexes, (index) => standsAlone(lines, index)), allowance);
		const sizeOf = (index) => lines.family(index)?.size ?? 1;
		if (!this.#hasFocus) add(rare, ALLOWANCE.rare * CUT_LESS);
		else add(this.#unseen(rare), rare.length > FLOOD && !this.#isJob ? ALLOWANCE.repeated : ALLOWANCE.rare);
		view.add(this.#unseen(oddOnes(lines, plain)), ALLOWANCE.repeated);
		if (!this.#isJob) view.add(lines.ofKind(Kind.step), ALLOWANCE.repeated);
		const isMinor = (index) => this.#unexplained ? !lines.isDominant(index) : sizeOf(index) < 25;
		const minor = plain.filter(isMinor).slice(0, MAX_REPORTS).toSorted((a, b) => sizeOf(a) - sizeOf(b));
		add(this.#unseen(minor), ALLOWANCE.repeated * (this.#hasFocus ? 1 : 8));
		if (!this.#isJob) add(this.#unseen(distinct(plain, (index) => lines.family(index))), ALLOWANCE.repeated / 2);
	}
	/** A mark that stands on a handful of lines, as in `✓ built in 2s`, tells of a result and not of routine. */
	#fewRoutine() {
		const passed = this.#lines.ofKind(Kind.passed);
		if (passed.length <= HANDFUL) this.#view.add(passed, ALLOWANCE.repeated);
	}
	#inFailedSteps(indexes) {
		const lines = this.#lines;
		const inFailedStep = new Uint8Array(lines.count);
		for (let index = lines.count - 1, failed = 0; index >= 0; index--) {
			if (lines.kind(index) === Kind.badExit) failed = 1;
			else if (lines.kind(index) === Kind.step) failed = 0;
			inFailedStep[index] = failed;
		}
		return indexes.filter((index) => inFailedStep[index]);
	}
	/** Backwards from where the run ended; a job's clean-up after its last bad exit comes last. */
	#nearestEndFirst(indexes) {
		const after = indexes.findLastIndex((index) => index < (this.#isJob ? this.#exits.at(-1) : 1e400)) + 1;
		return indexes.slice(0, after).toReversed().concat(indexes.slice(after));
	}
	/** Without the lines whose words the view already shows. */
	#unseen(indexes) {
		return filter(indexes, (index) => !this.#view.showsWordsOf(index));
	}
};
// src/engine/results/log/terminal.ts
/** One pass for both, since each pass copies the text. */
const ESCAPE_OR_LINE_END_RETURN = new RegExp(`${/\x1b(?:\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\[[0-?]*[ -/]*[@-~]|[()][0-~]|[0-~])?/.source}|\\r\\r?(?=\\n)`, "g");
const MAX_OVERDRAWN_ERRORS = 5;
const MAX_ERROR_CHARS = 300;
/** A redraw replaces the line, as it nearly always erases it first. Only an error outlasts being drawn over. */
function lastDrawing(line) {
	const drawings = line.split("\r");
	const last = drawings.findLast((drawing) => drawing.trim() !== "") ?? "";
	if (!ERROR_WORD.test(line)) return last;
	const wording = (drawing) => drawing.replace(/[^\p{L}]+/gu, "");
	const isError = (drawing) => drawing.length <= MAX_ERROR_CHARS && ERROR_WORD.test(drawing);
	const errors = new Map(drawings.filter(isError).map((drawing) => [wording(drawing), drawing]));
	errors.delete(wording(last));
	return [...[...errors.values()].slice(0, MAX_OVERDRAWN_ERRORS), last].join(" ");
}
function applyBackspaces(line) {
	const shown = [];
	for (const character of line) if (character === "\b") shown.pop();
	else shown.push(character);
	return shown.join("");
}
/** Rewrites only the lines that hold `character`. */
function rewriteLinesWith(text, character, rewrite) {
	let result = "";
	let done = 0;
	for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, done)) {
		const start = text.lastIndexOf("\n", at) + 1;
		const newline = text.indexOf("\n", at);
		const end = newline < 0 ? text.length : newline;
		result += text.slice(done, start) + rewrite(text.slice(start, end));
		done = end;
	}
	return result + text.slice(done);
}
/** Removes a byte order mark, escape sequences, `\r` redraws and backspaces. The number of `\n` lines stays. */
function stripTerminalNoise(text) {
	let plain = text.startsWith("﻿") ? text.slice(1) : text;
	if (plain.includes("\x1B") || plain.includes("\r")) plain = plain.replace(ESCAPE_OR_LINE_END_RETURN, "");
	return rewriteLinesWith(rewriteLinesWith(plain, "\r", lastDrawing), "\b", applyBackspaces);
}
// src/engine/results/log/view.ts
/** A longer line shows only its two ends, and the first error between them. */
const MAX_LINE_CHARS = 2e3;
const CLIPPED_HEAD = 900;
const CLIPPED_TAIL = 500;
const AROUND_ERROR = 150;
/** With the default 400 lines, this keeps a view of ASCII text under the size at which the host would cut it. */
const CHARS_PER_LINE = 100;
const MIN_CHARS = 4e4;
/** The lines chosen so far. Whoever asks first is served first, until the view, markers included, is full. */
var View = class {
	#lines;
	#isShown;
	#shown = [];
	#contents = /* @__PURE__ */ new Set();
	#linesLeft;
	#charsLeft;
	constructor(lines, maxLines) {
		this.#lines = lines;
		this.#isShown = new Uint8Array(lines.count);
		this.#linesLeft = maxLines - 1;
		this.#charsLeft = Math.max(MIN_CHARS, maxLines * CHARS_PER_LINE);
	}
	get linesLeft() {
		return this.#linesLeft;
	}
	shows(index) {
		return this.#isShown[index] === 1;
	}
	showsWordsOf(index) {
		return this.#contents.has(this.#lines.content(index));
	}
	/** Shows these lines whatever the limits. */
	pin(indexes) {
		for (const index of indexes) if (!this.shows(index)) this.#show(index);
	}
	/** Shows lines in the order given, until they have cost `allowance` characters or `maxLines` lines. */
	add(indexes, allowance = 1e400, maxLines = 1e400) {
		const floor = Math.max(0, this.#linesLeft - maxLines);
		for (const index of indexes) {
			if (this.shows(index)) continue;
			const growth = this.#growth(index);
			if (allowance <= 0 || this.#charsLeft <= 0 || this.#linesLeft - growth < floor) break;
			allowance -= this.#show(index);
		}
	}
	pieces() {
		const lines = this.#lines;
		const pieces = [];
		let next = 0, spareLines = this.#linesLeft;
		for (const index of [...this.#shown.toSorted((a, b) => a - b), lines.count]) {
			const hidden = index - next;
			if (hidden > 0 && lines.size(next, index) <= 64 && hidden - 1 <= Math.max(0, spareLines)) {
				spareLines -= hidden - 1;
				for (; next < index; next++) pieces.push(lines.text(next));
			} else if (hidden > 0) pieces.push({
				from: next + 1,
				to: index
			});
			if (index < lines.count) pieces.push(clipped(lines.text(index), index + 1));
			next = index + 1;
		}
		return pieces;
	}
	/** The lines that the view gains: a line splits its gap in two, shortens it or replaces it. */
	#growth(index) {
		return Number(this.#isShown[index - 1] === 0) + Number(this.#isShown[index + 1] === 0);
	}
	#show(index) {
		const growth = this.#growth(index);
		const cost = Math.min(this.#lines.size(index), MAX_LINE_CHARS) + (growth - 1) * 32;
		this.#isShown[index] = 1;
		this.#shown.push(index);
		this.#contents.add(this.#lines.content(index));
		this.#linesLeft -= growth;
		this.#charsLeft -= cost;
		return cost;
	}
};
function clipped(text, line) {
	if (text.length <= MAX_LINE_CHARS) return text;
	const start = head(text, CLIPPED_HEAD), end = tail(text, CLIPPED_TAIL);
	const middle = text.slice(start.length, text.length - end.length);
	const at = middle.search(ERROR_WORD);
	if (at < 0) return {
		line,
		parts: [
			start,
			middle.length,
			end
		]
	};
	const before = tail(middle.slice(0, at), AROUND_ERROR), error = head(middle.slice(at), AROUND_ERROR);
	return {
		line,
		parts: [
			start,
			at - before.length,
			before + error,
			middle.length - at - error.length,
			end
		].filter((part) => part !== 0)
	};
}
// src/engine/results/log/detect.ts
/** A long text is judged by this much of its start, its middle and its end. */
const SAMPLE_CHARS = 3e3;
/** A program's own timed lines are read for their figures. Only this many characters of them count as a log by themselves. */
const LONG_SERVICE_LOG = 8e3;
const LOG_COMMAND = new RegExp(`(?:^|[\\s;&|(/])(?:${[
	"jest|vitest|mocha|ava|pytest|unittest|tox|nox|rspec|phpunit|prove|bats|ctest|tsc|eslint|mypy|ruff|golangci-lint|webpack|vite",
	"g?make|ninja|cmake|meson|bazel|mvnw?|gradlew?|sbt|rake|gcc|g\\+\\+|clang|javac|xcodebuild|msbuild",
	"(?:[\\w-]+ )(?:run )?(?:test|build|install|ci|lint|check|typecheck|compile|clippy|vet|bench)(?::[\\w:-]+)?|[\\w-]*(?:tests?|build)\\.\\w+"
].join("|")})(?=$|[\\s;&|)])`);
/** Text that opens as a diff, as JSON, as a script or as markup. */
const OTHER_FORMAT = /^\s*(?:diff --git |commit [\da-f]{40}|--- \S.*\n\+\+\+ |\{\s*"|\[\s*[{["]|#!\/|<\?|<!DOCTYPE)/i;
/** Lines of programs, settings, listings and documents. Logs quote such lines, but indented or behind a gutter. */
const AUTHORED = startsWith(/(?:import|export|from|package|using|func|function|def|class|const|let|var|type|pub|fn|public|private|impl|module) [\w{*(]/, /\/\/|\/\*|#include|#define|```|#{2,4} \w|[}\])]+[;,]?$|\[[\w. -]+\]$|[\w.-]+ ?= ?\S|[a-z_][\w-]*:$/, /[-dl][-rwxsStT]{9}|\| .* \|$|[^\s:]+\.\w+-\d+-|[^\s:]+\.\w+:\d+:(?!\d+:)(?:\S| {2}|\t)/);
const NUMBERED = /^ *\d+(?:\t|→|[:-](?: |\t|$))/;
const STATEMENT = /[;,{(]$|^[\w.]+\(.*\)$|^(?:\/\/|\* |return |throw |raise )/;
const BARE_COUNT = /^\d+ (?:passing|failing)(?: \(\w+\))?$/;
const CI_MARK = /^travis_(?:fold|time):|\dZ ##\[(?:group|error)\]/m;
const SEVERITY = /\b(?:error|warning|Warning)\b.{0,12}:|\(\d+,\d+\): |:\d+:\d+: \S/;
const TIMED_OR_LEVELLED = contains(/\d\d:\d\d\.\d{7}Z |^\[?(?:INFO|DEBUG|WARN(?:ING)?|ERROR)\b/, /^\W?(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d.{0,40}?(?:\b(?:INFO|DEBUG|WARN|ERROR|TRACE)|[[【]\D+[\]】])/);
const VERDICT = /^\W{1,3}(?:ok|OK|PASS|通过)[\])】]|\.{3} \p{L}+$/u;
function sample(text) {
	if (text.length <= 3 * SAMPLE_CHARS) return text;
	const middle = text.length - SAMPLE_CHARS >> 1;
	const wholeLines = (part) => part.slice(part.indexOf("\n") + 1);
	return [
		text.slice(0, SAMPLE_CHARS),
		wholeLines(text.slice(middle, middle + SAMPLE_CHARS)),
		wholeLines(text.slice(-3e3))
	].join("\n");
}
function isLogLine(lines, index) {
	const kind = lines.kind(index), body = lines.body(index);
	if (kind === Kind.passed || kind === Kind.printHeading) return true;
	if (kind === Kind.progress) return /\w\w/.test(body);
	if (kind === Kind.frame) return /^(?:at|File) .*\d/.test(body);
	if (kind === Kind.quote) return lines.ofKind(Kind.failure).length + lines.ofKind(Kind.warning).length > 0;
	if (kind !== Kind.failure && kind !== Kind.warning && kind !== Kind.badExit) return !lines.isRare(index) && VERDICT.test(body);
	return /^\S+:\d+:|^\d+\) /.test(body) ? SEVERITY.test(body) : !STATEMENT.test(body);
}
/** Whether `text` is test, build, install or CI output. `command` lowers the evidence needed, but is never enough. */
function looksLikeLog(text, command = "") {
	const sampled = sample(text);
	const plain = stripTerminalNoise(sampled);
	if (OTHER_FORMAT.test(plain.slice(0, 400))) return false;
	if (CI_MARK.test(sampled)) return true;
	const lines = new Lines(plain);
	let filled = 0, evidence = 0, authored = 0, repeated = 0, timed = 0;
	for (const index of lines.indexes()) {
		if (lines.kind(index) === Kind.blank) continue;
		filled++;
		const start = lines.text(index).slice(0, 200);
		if (NUMBERED.test(start)) authored++;
		else if (isLogLine(lines, index)) evidence++;
		else if (TIMED_OR_LEVELLED.test(start)) timed++;
		else if (AUTHORED.test(start)) authored++;
		else if ((lines.family(index)?.size ?? 0) >= 25) repeated++;
	}
	const closes = (index) => BARE_COUNT.test(lines.body(index)) || index >= lines.count - 15 && lines.size(index) < 200 && !STATEMENT.test(lines.body(index));
	const hasVerdict = [
		Kind.summary,
		Kind.failingSummary,
		Kind.badExit
	].some((kind) => lines.ofKind(kind).some(closes));
	const hasDiagnostic = lines.ofKind(Kind.failure).some((index) => /^\S+:\d+:\d+: \S/.test(lines.body(index)));
	const hinted = LOG_COMMAND.test(command.slice(0, 1e3));
	if (authored > evidence && authored > filled / (hinted ? 5 : hasVerdict ? 10 : 25)) return false;
	if (hinted || hasVerdict || text.length >= LONG_SERVICE_LOG) evidence += timed;
	if (hinted && hasVerdict) return true;
	if ((hinted || hasVerdict || hasDiagnostic) && repeated >= filled / 2) return true;
	return evidence >= Math.max(hinted || hasVerdict ? 1 : 3, filled * (hinted ? .03 : hasVerdict ? .08 : .25));
}
// src/engine/results/log/index.ts
const LOG_MODES = [
	"raw",
	"balanced",
	"aggressive"
];
/** In UTF-16 units. */
const MAX_LOG_LENGTH = 0x8000000;
const DEFAULT_MAX_LINES = 400;
/** One piece for each kept line and each gap, in order. Line numbers are those of `text.split('\n')`, from 1. */
function shrinkLog(text, options = {}) {
	const { mode = "balanced", maxLines = DEFAULT_MAX_LINES } = options;
	const plain = stripTerminalNoise(text);
	const emptyLastLine = plain === "" || plain.endsWith("\n") ? [""] : [];
	const lines = new Lines(plain);
	const view = new View(lines, maxLines - emptyLastLine.length);
	view.pin(lines.ofKind(Kind.host));
	new Selection(lines, view, options)[mode]();
	return [...view.pieces(), ...emptyLastLine];
}
/** The result is well formed and never longer than `text`. Throws InputError for a bad argument. */
function condenseLog(text, options = {}) {
	textWithin("text", text, MAX_LOG_LENGTH);
	checkOptions(options);
	const pieces = shrinkLog(text, options);
	const totalLines = pieces.reduce((sum, piece) => sum + (isGap(piece) ? piece.to - piece.from + 1 : 1), 0);
	const keptLines = pieces.filter((piece) => !isGap(piece)).length;
	const compressed = renderPieces(pieces).toWellFormed();
	if (compressed.length > text.length) return {
		compressed: stripTerminalNoise(text).toWellFormed(),
		keptLines: totalLines,
		totalLines
	};
	return {
		compressed,
		keptLines,
		totalLines
	};
}
const isGap = (piece) => typeof piece === "object" && "from" in piece;
function checkOptions(options) {
	if (typeof options !== "object" || options === null) throw new InputError("options must be an object such as { mode: 'balanced' }");
	const { mode, maxLines, command, exitCode } = options;
	if (mode !== void 0) oneOf("mode", mode, LOG_MODES);
	if (maxLines !== void 0) wholeNumber("maxLines", maxLines, 1);
	if (command !== void 0) textWithin("command", command, MAX_LOG_LENGTH);
	if (exitCode !== void 0 && !Number.isInteger(exitCode)) throw new InputError(`exitCode must be a whole number; got ${String(exitCode)}`);
}
export { looksLikeLog as a, shrinkLog as i, MAX_LOG_LENGTH as n, stripTerminalNoise as o, condenseLog as r, MAX_LOG_LINES as s, LOG_MODES as t };
