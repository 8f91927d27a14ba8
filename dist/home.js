import { n as marker } from "./markers.js";
import { o as head } from "./input.js";
import { n as headTokens, t as estimateTokens } from "./tokens.js";
import { t as memoized } from "./memo.js";
import { o as stripTerminalNoise } from "./log.js";
import { createHash, randomUUID } from "node:crypto";
import { join, resolve } from "node:path";
import { homedir } from "node:os";
// src/engine/results/command-line.ts
const BLANK = " 	\r";
const ENDS_WORD = `${BLANK}\n;&|()<>`;
/** A backslash before any other character is kept, as in a Windows path. */
const ESCAPABLE = `${ENDS_WORD}"'\\$\`*?[]{}#!`;
const REDIRECTION = /(\d?|&)(<<<|<<-?|>>|>\||>&|<&|[<>])/y;
/** The index after the `)` that closes the `(` at `open`. */
function afterParentheses(line, open) {
	let depth = 0;
	for (let at = open; at < line.length; at++) if (line[at] === "(") depth++;
	else if (line[at] === ")" && --depth === 0) return at + 1;
	return line.length;
}
function readWord(line, start) {
	let word = "", quote = "", at = start;
	while (at < line.length && (quote || !ENDS_WORD.includes(line[at]))) {
		const char = line[at], next = line[at + 1] ?? "";
		if (char === quote) quote = "";
		else if (quote === "'") word += char;
		else if (char === "\\" && next && (quote ? "\"\\$`\n" : ESCAPABLE).includes(next)) word += line[++at] === "\n" ? "" : next;
		else if (char === "$" && next === "(") {
			const end = afterParentheses(line, at + 1);
			word += line.slice(at, end);
			at = end - 1;
		} else if (!quote && "\"'`".includes(char)) quote = char;
		else word += char;
		at++;
	}
	return {
		word,
		end: at
	};
}
function endOfLine(line, from) {
	const end = line.indexOf("\n", from);
	return end < 0 ? line.length : end;
}
/** The index after the line that closes a here-document. */
function afterHereDocument(line, start, delimiter) {
	for (let at = start; at < line.length;) {
		const end = endOfLine(line, at);
		if (line.slice(at, end).trim() === delimiter) return end + 1;
		at = end + 1;
	}
	return line.length;
}
function parseCommandLine(line) {
	const pipelines = [], hereDocuments = [];
	let pipeline = [], words = [], outputFile, at = 0;
	function endCommand() {
		if (words.length) pipeline.push({
			words,
			outputFile
		});
		words = [];
		outputFile = void 0;
	}
	function endPipeline() {
		endCommand();
		if (pipeline.length) pipelines.push(pipeline);
		pipeline = [];
	}
	function takeWord() {
		while (at < line.length && BLANK.includes(line[at])) at++;
		const { word, end } = readWord(line, at);
		at = end;
		return word;
	}
	while (at < line.length) {
		const char = line[at];
		REDIRECTION.lastIndex = at;
		const [redirection, stream, operator] = REDIRECTION.exec(line) ?? [];
		if (redirection) {
			at += redirection.length;
			const target = takeWord();
			if (operator === "<<" || operator === "<<-") hereDocuments.push(target);
			else if (operator === "<") words.push(target);
			else if (operator.startsWith(">") && operator !== ">&" && stream !== "2") outputFile = target;
		} else if (BLANK.includes(char)) at++;
		else if (line.startsWith("\\\n", at)) at += 2;
		else if (char === "#") at = endOfLine(line, at);
		else if (char === "|" && line[at + 1] !== "|") {
			endCommand();
			at += line[at + 1] === "&" ? 2 : 1;
		} else if (char === "\n") {
			if (words.length) endPipeline();
			at++;
			for (const delimiter of hereDocuments.splice(0)) at = afterHereDocument(line, at, delimiter);
		} else if (ENDS_WORD.includes(char)) {
			endPipeline();
			at += char === "|" ? 2 : 1;
		} else words.push(takeWord());
	}
	endPipeline();
	return pipelines;
}
// src/engine/results/paths.ts
const VENDORED = /(^|[\\/])(node_modules|\.git|__pycache__|\.?venv|site-packages|vendor|dist|target|obj|\.next|\.cache|coverage)([\\/]|$)/;
const LOCK_FILE = /(\.lockb?|\.lockfile|[.-]lock\.(json|ya?ml|hcl)|(^|\/)(npm-shrinkwrap\.json|go(\.work)?\.sum|Package\.resolved))$/;
const GENERATED = /(\.min\.(m?js|css)|\.([mc]?js|css|ts)\.map|\.pb\.(go|cc|h)|_pb2(_grpc)?\.pyi?|\.g\.(dart|cs)|[._]generated\.\w+|\.tsbuildinfo)$/;
const isAbsolute = (path) => /^([\\/~]|[A-Za-z]:)/.test(path);
/** Whether the path lies in a folder of dependencies, caches or build output. */
const isVendored = (path) => VENDORED.test(path);
const isLockFile = (path) => LOCK_FILE.test(path);
const isGenerated = (path) => GENERATED.test(path);
/** The folder, with its closing separator, and the name. A separator that ends the path belongs to the name. */
function splitPath(path) {
	const cut = Math.max(path.lastIndexOf("/", path.length - 2), path.lastIndexOf("\\", path.length - 2)) + 1;
	return [path.slice(0, cut), path.slice(cut)];
}
// src/engine/results/shell.ts
const setOf = (words) => new Set(words.split(" "));
/** Words that stand before the real program. */
const WRAPPERS = setOf("! { } if then elif else while until do sudo doas env time timeout nice nohup command exec stdbuf xargs");
const SILENT = setOf("cd pushd popd set-location export set unset source . for done fi esac true false : test [ [[ read sleep wait exit mkdir rm rmdir cp mv ln touch chmod kill echo printf write-host write-output pwd date which");
/** Programs that print their files, each with its options that take a value. */
const PRINTERS = new Map(Object.entries({
	cat: "",
	tac: "",
	less: "",
	more: "",
	type: "",
	bat: "-r -l -H --line-range --language --style",
	nl: "-b -n -s -v -w",
	head: "-n -c",
	tail: "-n -c",
	sed: "-e -f",
	awk: "-F -v -f",
	"get-content": "-TotalCount -Head -Tail -First -Last -Encoding",
	gc: "-TotalCount -Tail"
}).map(([program, options]) => [program, setOf(options)]));
const RANGE_PRINTERS = setOf("sed awk head nl");
const SEARCHERS = setOf("grep egrep fgrep zgrep rg ag ack findstr select-string sls");
/** Programs that pass on some of the lines that they are given. */
const FILTERS = setOf("sort uniq cut tr tee column select-object sort-object out-string");
const PROGRAMS = [
	["source", /^git (show|cat-file) (\S+ )*[^\s-]\S*:\S|^git (blame|annotate) |^(xxd|od|hexdump|strings|zcat|base64) /],
	["search", /^git grep /],
	["report", /^ls (\S+ )*-[a-zA-Z]*l|^(ll|tree) /],
	["paths", /^(find|fd|fdfind|locate|ls|dir|get-childitem|gci) |^git (ls-files|ls-tree) /],
	["diff", /^(diff|colordiff) |^(git|hg|svn|jj) (diff|show|log|format-patch|range-diff|stash show) |^gh pr diff /],
	["report", /^git (status|branch|tag|remote|config|reflog|shortlog|stash list|worktree list) /],
	["report", /^(wc|du|df|ps|lsof|stat|file|printenv|man|jq|yq|psql|mysql|sqlite3|seq) /],
	["report", /^(npm|pnpm|yarn|pip3?|cargo|go|gem|brew|apt|docker|kubectl|helm) (ls|list|tree|freeze|view|info|show|doc|env|ps|images|get) /]
];
/** A script elsewhere, such as `./test`, is not the program of the same name. */
const SYSTEM_FOLDER = /^(\/usr(\/local)?|\/opt\/homebrew)?\/bin\//;
const LOG_FILE = /\.(log|out|err|output)(\.\d+)?$|(^|[\\/])logs?[\\/][^.]*(\.txt)?$/i;
const INVERT_OPTION = /^-[a-zA-Z]*v|^--invert-match$/;
const NAMES_OPTION = /^-[a-zA-Z]*l[a-zA-Z]*$|^--files/;
const CONTEXT_OPTION = /^-[a-zA-Z]*[ABC]\d*$|^-\d+$|^--(after-|before-)?context|^-Context$/;
function invocationOf({ words }) {
	const start = words.findIndex((word) => !WRAPPERS.has(word) && !/^(\w+=|-|\d+[smh]?$|\{\}$)/.test(word));
	if (start < 0) return {
		program: words.at(-1) === "env" ? "printenv" : ":",
		args: []
	};
	const program = words[start].replace(SYSTEM_FOLDER, "").toLowerCase().replace(/\.exe$/, "");
	let first = start + 1;
	if (program === "git") while (words[first]?.startsWith("-")) first += /^-[Cc]$/.test(words[first]) ? 2 : 1;
	return {
		program,
		args: words.slice(first)
	};
}
const editsInPlace = ({ program, args }) => program === "sed" && args.some((arg) => /^(-[nEr]*i|--in-place)/.test(arg));
function filesOf({ program, args }) {
	const valued = PRINTERS.get(program);
	if (!valued) return [];
	const operands = args.filter((arg, index) => arg && !arg.startsWith("-") && !valued.has(args[index - 1] || "-"));
	return (program === "sed" || program === "awk") && !args.includes("-e") && !args.includes("-f") ? operands.slice(1) : operands;
}
/** The last command of a pipeline that does more than pass lines on, with its arguments. */
function producerOf(pipeline) {
	const passesOn = (command) => {
		const invocation = invocationOf(command), { program } = invocation;
		if (command.words.includes("xargs")) return false;
		return FILTERS.has(program) || SEARCHERS.has(program) || PRINTERS.has(program) && !filesOf(invocation).length;
	};
	return invocationOf(pipeline.findLast((command, index) => index === 0 || !passesOn(command)));
}
const picksLines = ({ program, args }) => SEARCHERS.has(program) && !args.some((arg) => INVERT_OPTION.test(arg));
/** `logs` are the files that earlier programs of the same command line wrote their output to. */
function printedBy(pipeline, logs = /* @__PURE__ */ new Set()) {
	const producer = producerOf(pipeline), { program, args } = producer, stages = pipeline.map(invocationOf);
	if (pipeline.at(-1).outputFile || SILENT.has(program) || editsInPlace(producer)) return void 0;
	if (PRINTERS.has(program)) {
		const files = filesOf(producer);
		return !stages.some((stage) => RANGE_PRINTERS.has(stage.program) || picksLines(stage)) && files.length && files.every((file) => logs.has(file) || LOG_FILE.test(file)) ? "log file" : "source";
	}
	if (FILTERS.has(program)) return "report";
	const executed = program === "find" ? args.findLastIndex((arg) => arg === "-exec" || arg === "-execdir") : -1;
	if (executed >= 0) return printedBy([{ words: args.slice(executed + 1) }]);
	const line = `${program} ${args.slice(0, 8).join(" ")} `;
	const printed = SEARCHERS.has(program) ? "search" : PROGRAMS.find(([, pattern]) => pattern.test(line))?.[0] ?? "run";
	if (printed === "search" && args.some((arg) => CONTEXT_OPTION.test(arg))) return "source";
	if (printed === "search" && args.some((arg) => NAMES_OPTION.test(arg))) return "paths";
	return printed === "run" && (args.includes("--help") || stages.some(picksLines)) ? "report" : printed;
}
/** The kinds of text that the parts of a command line print. Parts that print little or nothing are left out. */
function printedKinds(command) {
	const kinds = /* @__PURE__ */ new Set(), logs = /* @__PURE__ */ new Set();
	for (const pipeline of parseCommandLine(command)) {
		const printed = printedBy(pipeline, logs), { outputFile, words } = pipeline.at(-1);
		if (printed) kinds.add(printed);
		else if (outputFile && printedBy([{ words }]) === "run") logs.add(outputFile);
	}
	return kinds;
}
/** The patterns of a command line's searches, taken to be their first operands. */
function searchPatterns(command) {
	return parseCommandLine(command).flat().map(invocationOf).flatMap(({ program, args }) => SEARCHERS.has(program) ? [args] : args[0] === "grep" ? [args.slice(1)] : []).map((args) => args.find((arg) => !/^-|^\d+$/.test(arg)) ?? "").join(" ");
}
/** The files whose text a command line prints. A path after a `cd` is joined to it; one that the shell must expand is left out. */
function printedFiles(command) {
	const files = /* @__PURE__ */ new Set();
	let folder = "";
	const resolve = (path) => !folder || isAbsolute(path) ? path : `${folder.replace(/[\\/]$/, "")}/${path.replace(/^\.[\\/]/, "")}`;
	for (const pipeline of parseCommandLine(command)) {
		const producer = producerOf(pipeline);
		if (producer.program === "cd" && producer.args[0]) folder = resolve(producer.args[0]);
		else if (printedBy(pipeline)) for (const file of filesOf(producer)) files.add(resolve(file));
	}
	return [...files].filter((file) => !/[$*?{]/.test(file));
}
const CLOSING_LINE = /^\[(exit code: |timed out |(shell )?killed by signal: |shell exited|sandbox: |status: |output truncated|some output was dropped ).*\]$/;
/**
* Separates the host's closing lines from the output before them: `[body, ...closing].join('\n')` is the text,
* or `closing.join('\n')` when it has no other line. `exitCode` is undefined when no closing line gives one.
*/
function splitClosingLines(text) {
	const closing = [];
	let end = text.length;
	while (end > 0 && text[end - 1] === "]") {
		const start = text.lastIndexOf("\n", end - 1) + 1, line = text.slice(start, end);
		if (!CLOSING_LINE.test(line)) break;
		closing.push(line);
		end = Math.max(0, start - 1);
	}
	closing.reverse();
	const code = /exit code: (-?\d+)\]/.exec(closing.join("\n"))?.[1];
	return {
		body: text.slice(0, end),
		closing,
		exitCode: code === void 0 ? void 0 : Number(code)
	};
}
// src/engine/calls.ts
const RETRIEVE_TOOL = "compressor_retrieve";
const RECALL_TOOL = "recall";
const SEARCH_TOOL = "search";
const CODE_TOOL = "context_lens_code";
const LOG_TOOL = "context_lens_log";
const VOICE_TOOL = "compress_voice_text";
/** The tools that bring back what we hid. */
const RETRIEVAL_TOOLS = /* @__PURE__ */ new Set([
	RETRIEVE_TOOL,
	RECALL_TOOL,
	SEARCH_TOOL
]);
const OWN_TOOLS = /* @__PURE__ */ new Set([
	...RETRIEVAL_TOOLS,
	CODE_TOOL,
	LOG_TOOL,
	VOICE_TOOL
]);
const PURPOSES = /* @__PURE__ */ new Map([
	["todowrite", "todo"],
	["updateplan", "todo"],
	["exitplanmode", "plan"],
	["skill", "skill"],
	["askuserquestion", "answer"],
	["subagent", "report"],
	["subagentfork", "report"],
	["workflow", "report"],
	["ralph", "report"],
	["agent", "report"],
	["task", "report"]
]);
const plainName = (tool) => tool.toLowerCase().replaceAll(/[-_]/g, "");
const purposeOf = (call) => PURPOSES.get(plainName(call.name));
/** Whether the call is one of `tools`, or a program that called one. */
const uses = (call, tools) => tools.has(call.name) || call.nested.some((inner) => tools.has(inner.call.name));
function textArg(args, ...keys) {
	for (const key of keys) if (typeof args[key] === "string") return args[key];
}
/** The host puts this after the exit code of a result that it cut. */
const SPILL_NOTICE = /\n\n\(Omitted \d+ [^\n]*$/;
/** How a call failed, such as `exit 1`; undefined if it did not. */
function failureOf({ call, text, isError }) {
	if (isError) return "failed";
	if (uses(call, OWN_TOOLS)) return void 0;
	const { closing, exitCode } = splitClosingLines(text.slice(-1e3).replace(SPILL_NOTICE, ""));
	if (exitCode) return `exit ${exitCode}`;
	return closing.find((line) => /^\[(?:timed out|killed)/.test(line))?.slice(1, -1);
}
const NOTICE = /^(?:.*\n){0,3}?\[… Only this view is shortened \((\w+)(?: #(\w+))?\)\. [^\n]{0,200}<<compressor:([0-9a-f]+)>>/;
const NOTICE_WITHIN = 5e3;
const hashOf = (text) => createHash("sha256").update(text).digest("hex");
const locatorOf = (hash) => `<<compressor:${hash.slice(0, 12)}>>`;
/** Ties a notice to its call. A view that stands in the log in place of its original needs it, to be told from a pasted copy. */
const stampOf = (tool, args) => hashOf(`${tool} ${JSON.stringify(args)}`).slice(0, 4);
const retrieveCall = (original, range) => `${RETRIEVE_TOOL} ${JSON.stringify({
	locator: locatorOf(hashOf(original)),
	...range
})}`;
const notice = (label, how) => marker(`Only this view is shortened (${label}). ${how}`);
/** For a view whose gaps count the lines of the result. */
function resultNotice(kind, original, pieces, stamp) {
	const label = stamp ? `${kind} #${stamp}` : kind, gap = pieces.find((piece) => typeof piece !== "string");
	if (!gap) return notice(label, `Original: ${retrieveCall(original)}`);
	const range = "line" in gap ? {
		offset: gap.line,
		limit: 1
	} : {
		offset: gap.from,
		limit: gap.to - gap.from + 1
	};
	return notice(label, `To see a gap: ${retrieveCall(original, range)}`);
}
/** For a view whose gaps count the lines of a file. */
const fileNotice = (kind, original) => notice(kind, `To see a gap, read with offset and limit. All of it: read again, or ${retrieveCall(original)}`);
/** The notice at the top of a view, if it has one. */
function noticeIn(text) {
	const found = NOTICE.exec(text.slice(0, NOTICE_WITHIN));
	return found ? {
		kind: found[1],
		stamp: found[2],
		prefix: found[3]
	} : void 0;
}
/** The notice of a result whose logged text is a view of ours, the original being kept outside the log. */
function archiveNotice({ call, text }) {
	const found = noticeIn(text);
	return found?.stamp !== void 0 && found.stamp === stampOf(call.name, call.args) ? found : void 0;
}
// src/engine/recall/documents.ts
/** The label of the notes that this plugin adds. */
const PLUGIN_NAME = "dsh-winnow";
function callSections(call, label) {
	const own = OWN_TOOLS.has(call.name);
	const nested = call.nested.flatMap((inner) => [...callSections(inner.call, "nested call"), {
		text: inner.text,
		own: OWN_TOOLS.has(inner.call.name)
	}]);
	return [{
		text: `[${label} ${call.name}] ${call.rawArgs}`,
		own
	}, ...nested];
}
async function sectionsOf(entry, open) {
	if (entry.kind === "reply") return [...(entry.reasoning ? [
		"[reasoning]",
		entry.reasoning,
		...entry.text ? ["[text]", entry.text] : []
	] : entry.text ? [entry.text] : []).map((text) => ({ text })), ...entry.calls.flatMap((call) => callSections(call, "call"))];
	const attachments = entry.attachments.map(({ type }) => ({ text: `[${type}]` }));
	const own = entry.kind === "result" ? uses(entry.call, OWN_TOOLS) : entry.kind === "note" && entry.label === "dsh-winnow";
	const archived = entry.kind === "result" ? archiveNotice(entry) : void 0;
	const lost = `${entry.text}\n${marker("The stored original is gone or damaged, so this is the shortened view. Run the call again for the rest")}`;
	return [{
		text: archived ? await open(archived.prefix) ?? lost : entry.text,
		own
	}, ...attachments];
}
const pointerTo = (entry) => `${entry.kind === "result" ? "result" : "seq"} ${entry.seq}`;
function authorOf(entry) {
	if (entry.kind === "result") return entry.call.name;
	if (entry.kind === "note") return entry.label;
	return entry.kind === "reply" ? "assistant" : "user";
}
// src/engine/transcript.ts
/** What a provider adds to each message for its role and framing. */
const MESSAGE_TOKENS = 4;
const messageTokens = (text) => MESSAGE_TOKENS + estimateTokens(text);
const sumTokens = (parts) => parts.reduce((sum, part) => sum + part.tokens, 0);
const isEntry = (node) => "seq" in node;
function makeCall(id, name, rawArgs, seq) {
	let args;
	try {
		args = JSON.parse(rawArgs);
	} catch {}
	return {
		id,
		name,
		rawArgs,
		args: typeof args === "object" && args !== null ? args : {},
		seq,
		nested: []
	};
}
var Transcript = class {
	cwd;
	entries = [];
	checkpoints = [];
	requests = [];
	commands = [];
	/** What the model sees, in order. */
	view = [];
	envelope = {
		provider: "",
		model: "",
		tokens: 0,
		ownTokens: 0
	};
	/** Results after this seq have not been sent yet. */
	sentThrough = 0;
	/** Grows whenever something that was sent changes or leaves the view. */
	revision = 0;
	/** The steps that a fork took over from its parent. */
	inheritedSteps = 0;
	viewTokens = 0;
	unchangedTokens = 0;
	openCalls = /* @__PURE__ */ new Map();
	constructor(cwd = "") {
		this.cwd = cwd;
	}
	get step() {
		return this.requests.length;
	}
	/** The estimated size of the next request. */
	get tokens() {
		return this.envelope.tokens + this.viewTokens;
	}
	entry(seq) {
		return this.entries[seq - 1];
	}
	openCall(id) {
		return this.openCalls.get(id);
	}
	beginStep() {
		this.sentThrough = this.entries.length;
	}
	setEnvelope(change) {
		const envelope = {
			...this.envelope,
			...change
		};
		if (envelope.tokens !== this.envelope.tokens || envelope.model !== this.envelope.model) this.unchangedTokens = 0;
		this.envelope = envelope;
	}
	addUser(content) {
		return this.add({
			kind: "user",
			...this.message(content)
		});
	}
	addNote(content, role, label) {
		return this.add({
			kind: "note",
			role,
			label,
			...this.message(content)
		});
	}
	addReply(content) {
		const message = this.message(content), reasoning = content.reasoning ?? "";
		const calls = (content.calls ?? []).map(({ id, name, rawArgs }) => makeCall(id, name, rawArgs, message.seq));
		const tokens = calls.reduce((sum, call) => sum + 2 + estimateTokens(call.name) + estimateTokens(call.rawArgs), message.tokens + estimateTokens(reasoning));
		const reply = {
			kind: "reply",
			...message,
			step: this.step + 1,
			reasoning,
			calls,
			tokens
		};
		this.requests.push({
			reply,
			tokens: this.tokens,
			unchangedTokens: this.unchangedTokens,
			envelope: this.envelope,
			usage: content.usage
		});
		this.unchangedTokens = this.tokens;
		this.openCalls.clear();
		for (const call of calls) this.openCalls.set(call.id, call);
		return this.add(reply);
	}
	addResult(callId, content, isError = false) {
		const message = this.message(content);
		const call = this.openCalls.get(callId) ?? makeCall(callId, "unknown", "{}", message.seq);
		call.result = {
			kind: "result",
			...message,
			call,
			isError,
			originalTokens: message.tokens,
			shown: message.text
		};
		return this.add(call.result);
	}
	addNested(parentId, name, rawArgs, text, isError) {
		const parent = this.openCalls.get(parentId);
		parent?.nested.push({
			call: makeCall("", name, rawArgs, parent.seq),
			text,
			isError,
			seq: parent.seq,
			step: this.step
		});
	}
	addCommand(name, input) {
		this.commands.push({
			name,
			input,
			afterSeq: this.entries.length
		});
	}
	/** Adds a fixture, at the end or in place of the nodes from `first` to `last`. */
	addFixture(text, first, last = first) {
		const fixture = {
			kind: "fixture",
			text,
			tokens: messageTokens(text)
		};
		if (first && last) this.splice(this.span(first, last), fixture);
		else this.append(fixture);
		return fixture;
	}
	addCheckpoint(text, first, last) {
		const span = this.span(first, last);
		const sizes = {
			tokens: messageTokens(text),
			spanTokens: sumTokens(span)
		};
		const checkpoint = {
			kind: "checkpoint",
			ordinal: this.checkpoints.length + 1,
			step: this.step,
			...seqRange(span),
			text,
			...sizes
		};
		this.checkpoints.push(checkpoint);
		this.splice(span, checkpoint);
		return checkpoint;
	}
	show(result, shown) {
		if (result.seq <= this.sentThrough) this.changeFrom(this.view.indexOf(result));
		const tokens = messageTokens(shown);
		this.viewTokens += tokens - result.tokens;
		result.tokens = tokens;
		result.shown = shown;
	}
	/** The nodes in view from `first` to `last`. */
	span(first, last) {
		return this.view.slice(this.view.indexOf(first), this.view.indexOf(last) + 1);
	}
	message({ text, attachments = [] }) {
		return {
			seq: this.entries.length + 1,
			step: this.step,
			text,
			attachments,
			tokens: messageTokens(text)
		};
	}
	add(entry) {
		this.entries.push(entry);
		this.append(entry);
		return entry;
	}
	append(node) {
		this.view.push(node);
		this.viewTokens += node.tokens;
	}
	splice(span, node) {
		const start = this.view.indexOf(span[0]);
		this.changeFrom(start);
		this.view.splice(start, span.length, node);
		this.viewTokens += node.tokens - sumTokens(span);
	}
	changeFrom(index) {
		this.revision++;
		this.unchangedTokens = Math.min(this.unchangedTokens, this.envelope.tokens + sumTokens(this.view.slice(0, index)));
	}
};
/** The first and last original message that a stretch of the view holds or stands for. With none, `to` is below `from`. */
function seqRange(span) {
	const ranges = span.flatMap((node) => node.kind === "fixture" ? [] : node.kind === "checkpoint" ? [node] : [{
		from: node.seq,
		to: node.seq
	}]);
	return {
		from: ranges[0]?.from ?? 1,
		to: ranges.at(-1)?.to ?? 0
	};
}
/** The outcomes that an entry brings, in the order in which they happened. */
const outcomesOf = (entry) => entry.kind === "result" ? [...entry.call.nested, entry] : [];
/** State derived from the messages. Each message is folded in once, and the state is freed with its transcript. */
function derived(start, add) {
	const folds = /* @__PURE__ */ new WeakMap();
	return (transcript) => {
		let fold = folds.get(transcript);
		if (!fold) folds.set(transcript, fold = {
			state: start(),
			count: 0
		});
		while (fold.count < transcript.entries.length) add(fold.state, transcript.entries[fold.count++], transcript);
		return fold.state;
	};
}
// src/host/session.ts
const WRITABLE_FORMATS = /* @__PURE__ */ new Set([
	0,
	3,
	4
]);
/** In code mode our tools are described in the system prompt, where we cannot tell their share exactly. */
const OWN_TOKENS_IN_CODE_MODE = 800;
const blocksOf = (content) => Array.isArray(content) ? content.filter((block) => typeof block?.type === "string") : typeof content === "string" ? [{
	type: "text",
	text: content
}] : [];
const joinText = (blocks, type) => blocks.map((block) => block.type === type ? block.text ?? "" : "").join("");
function contentOf(content) {
	const blocks = blocksOf(content);
	return {
		text: joinText(blocks, "text"),
		attachments: blocks.filter(({ type }) => type !== "text" && type !== "reasoning" && type !== "tool-call")
	};
}
/** The blocks with `text` in place of their text. Undefined where that would move text past an image, or they are no list. */
function withText(content, text) {
	if (!Array.isArray(content)) return void 0;
	const blocks = content, first = blocks.findIndex((block) => block?.type === "text");
	const last = blocks.findLastIndex((block) => block?.type === "text");
	if (first < 0 || blocks.slice(first, last).some((block) => block?.type !== "text")) return void 0;
	return blocks.toSpliced(first, last - first + 1, {
		type: "text",
		text
	});
}
/** Up to format 3 a result's content sits in one wrapper block; from format 4 it sits on the message. */
const wrapperOf = (message) => blocksOf(message.content).find((block) => block.type === "tool-result");
function noteOf(source) {
	const producer = source.plugin ?? source.kind?.replace(/^plugin:/, "") ?? "context";
	if (producer === "skill-catalog" || source.baseline) return ["restored", producer];
	if (producer === "agent-instructions") return ["standing", `Instructions ${source.changes?.map((change) => change.path).join(", ")}`];
	if (producer === "skill-invocation") return ["standing", `Skill ${source.name}`];
	if (producer === "runtime-context" || producer === "@deepseek-ai/dsh-system-prompt") return ["standing", "Runtime context"];
	if (producer === "goal" || source.form === "snapshot" || source.form === "instructions") return ["standing", producer];
	return [source.form === "relay" || producer === "subagent-settled" ? "report" : "passing", producer];
}
var SessionLog = class {
	transcript;
	/** On any other format we read what we can and write nothing. */
	isWritable;
	/** How many events have been folded in. */
	count = 0;
	header;
	nodeAt = /* @__PURE__ */ new Map();
	nodeById = /* @__PURE__ */ new Map();
	eventOf = /* @__PURE__ */ new Map();
	runningCommands = /* @__PURE__ */ new Map();
	promptNamesOurTools = false;
	constructor(header) {
		this.header = header;
		this.transcript = new Transcript(header.cwd);
		this.isWritable = WRITABLE_FORMATS.has(header.version);
	}
	add(event) {
		const { transcript } = this, data = event.data ?? {}, seq = event.seq ?? this.count;
		this.count = seq + 1;
		if (event.ignorable) return;
		if (event.surfaceOp) return this.addMessage(event, seq, data);
		switch (event.type) {
			case "step/start": return transcript.beginStep();
			case "request/header": return this.addHeader(data.header ?? {});
			case "request/context": return transcript.setEnvelope({ window: data.contextWindow });
			case "tool/code-dispatch":
			case "tool/ptc-dispatch": return transcript.addNested(data.rootCallId ?? "", data.name ?? "", JSON.stringify(data.arguments ?? {}), contentOf(data.content).text, !!data.isError);
			case "command/run":
				this.runningCommands.set(data.commandId, data);
				return;
			case "command/done": {
				const run = this.runningCommands.get(data.commandId);
				this.runningCommands.delete(data.commandId);
				if (run && data.kind === "success") transcript.addCommand(run.name ?? "", run.args ?? "");
				return;
			}
			case "working-directory/change":
				transcript.cwd = data.cwd ?? transcript.cwd;
				return;
			case "session/end-seed": if (data.inherited) transcript.inheritedSteps = transcript.step;
		}
	}
	/** The host's number for a node in view. It holds only within this process. */
	hostSeq(node) {
		return this.eventOf.get(node).seq;
	}
	/** The stretch of the view that the host's messages cover. Empty if we know none of them. */
	spanOf(messages) {
		const nodes = messages.flatMap((message) => this.nodeById.get(message.id ?? "") ?? []).filter((node) => node.kind !== "fixture");
		return nodes.length ? this.transcript.span(nodes[0], nodes.at(-1)) : [];
	}
	/** Shows the model `text` in place of a result. The original stays in the log. Call it only inside an open turn. */
	rewrite(session, result, text, price) {
		const event = this.eventOf.get(result), seq = event.seq;
		const message = session.deriveEventMessage(event), wrapper = wrapperOf(message);
		const content = withText((wrapper ?? message).content, text);
		if (!content || !this.isWritable) return;
		session.append("compaction/prune", {
			shadowedRange: {
				start: seq,
				end: seq
			},
			shadowedSeqs: [seq],
			shadowedTokenCount: price(message)
		});
		session.append("tool/result", {
			...event.data,
			message: {
				...message,
				content: wrapper ? [{
					...wrapper,
					content
				}] : content
			}
		}, {
			surfaceOp: this.header.version === 0 ? {
				op: "replace",
				start: seq,
				end: seq
			} : {
				op: "replace",
				startSeq: seq,
				endSeq: seq
			},
			sourceEventSeqs: [seq]
		});
	}
	/** A message for the agent's inbox, from the user or from this plugin. */
	message(from, text) {
		const plugin = this.header.version < 4 ? {
			kind: "plugin",
			plugin: PLUGIN_NAME
		} : { kind: `plugin:${PLUGIN_NAME}` };
		return {
			id: randomUUID(),
			role: "user",
			content: [{
				type: "text",
				text
			}],
			source: from === "user" ? { kind: "user" } : plugin
		};
	}
	addHeader({ config, system = "", tools: listed }) {
		const tools = Array.isArray(listed) ? listed : [];
		const own = tools.filter((tool) => OWN_TOOLS.has(tool.name));
		const inPrompt = this.promptNamesOurTools || system.includes("compressor_retrieve");
		this.transcript.setEnvelope({
			provider: config?.provider ?? "",
			model: config?.model ?? "",
			tokens: estimateTokens(system) + estimateTokens(JSON.stringify(tools)),
			ownTokens: own.some((tool) => tool.name === "compressor_retrieve") ? estimateTokens(JSON.stringify(own)) : inPrompt ? OWN_TOKENS_IN_CODE_MODE : 0
		});
	}
	addMessage(event, seq, data) {
		const message = data.message ?? data;
		const node = event.surfaceOp === "append" ? this.append(event.type, data, message) : this.replace(event, message);
		if (seq < (this.header.seedLength ?? 0)) this.transcript.inheritedSteps = this.transcript.step;
		if (!node) return;
		if (node.kind === "fixture") this.promptNamesOurTools ||= node.text.includes(RETRIEVE_TOOL);
		this.nodeAt.set(seq, node);
		this.eventOf.set(node, event);
		if (message.id) this.nodeById.set(message.id, node);
	}
	/** Seqs count the appended events of the first three types, which no migration adds, drops or reorders. */
	append(type, { usage }, message) {
		const { transcript } = this, source = message.source ?? {}, content = contentOf(message.content);
		if (type === "user/message") return source.kind === "user" ? transcript.addUser(content) : transcript.addNote(content, ...noteOf(source));
		if (type === "tool/result") {
			const inner = wrapperOf(message) ?? message;
			return transcript.addResult(source.callId ?? "", contentOf(inner.content), !!inner.isError);
		}
		if (type !== "assistant/message") return transcript.addFixture(content.text);
		const blocks = blocksOf(message.content), cached = usage?.cacheReadTokens ?? 0;
		return transcript.addReply({
			...content,
			reasoning: joinText(blocks, "reasoning"),
			calls: blocks.filter((block) => block.type === "tool-call").map((block) => ({
				id: block.id ?? "",
				name: block.name ?? "",
				rawArgs: block.arguments ?? ""
			})),
			usage: usage && {
				input: (usage.inputTokens ?? 0) + (usage.cacheWriteTokens ?? 0) + cached,
				cached
			}
		});
	}
	replace(event, message) {
		const op = event.surfaceOp;
		const first = this.nodeAt.get(op.startSeq ?? op.start ?? -1), last = this.nodeAt.get(op.endSeq ?? op.end ?? -1);
		if (!first || !last) return void 0;
		const { text } = contentOf((wrapperOf(message) ?? message).content);
		if (event.type === "tool/result" && first.kind === "result") {
			this.transcript.show(first, text);
			return first;
		}
		return event.type === "system/message" || event.type === "developer/message" ? this.transcript.addFixture(text, first, last) : this.transcript.addCheckpoint(text, first, last);
	}
};
/** Folds in the events that `log` has not seen. */
function catchUp(log, session) {
	while (log.count < session.seq) {
		const event = session.eventAt ? session.eventAt(log.count) : session.events?.[log.count];
		if (!event) return;
		log.add(event);
	}
}
// src/engine/checkpoint/call-line.ts
/** The argument that says most about a call, by the tool's plain name. */
const KEY_FIELDS = new Map(Object.entries({
	read: "file_path",
	write: "file_path",
	edit: "file_path",
	readimage: "file_path",
	strreplaceeditor: "path",
	glob: "pattern",
	grep: "pattern",
	bash: "command",
	shell: "command",
	pwsh: "command",
	runcode: "description",
	websearch: "query",
	webfetch: "url",
	skill: "name",
	subagent: "description",
	subagentfork: "description",
	ralph: "objective",
	workflow: "name",
	joboutput: "job_id",
	contextlenscode: "filePath"
}));
const CAUSE_CHARS = 160;
const CAUSE_WITHIN_CHARS = 6e4;
/** Lines that name a cause, then lines that only say that there was one. */
const CAUSES = [/(?:error|exception)(?:\[\w+\]| TS\d+)?: *\S|\bpanic(?:ked at|:)|\bfatal:|^\S+:\d+:\d+: \S|错误|异常/i, /^(?!.*\b(?:0 fail|fail(?:ed)?:? 0))(?![✓✔√]|ok |PASS).*(?:\b(?:fail(?:ed|ure)?|error|not found|no such|denied|cannot|not ok)\b|[✕✖✗●]|失败)/i];
function keyArgument({ name, args }, settings) {
	const field = (Object.hasOwn(settings.toolKeyFields, name) ? settings.toolKeyFields[name] : void 0) ?? KEY_FIELDS.get(plainName(name));
	const shown = settings.toolArgTools.length ? settings.toolArgTools.includes(name) : field !== void 0;
	const value = (field && args[field]) ?? Object.values(args).find((item) => typeof item === "string");
	if (!shown || value === void 0) return void 0;
	return typeof value === "string" ? value : JSON.stringify(value);
}
/** The lines of a failed call's own output, and the index of the one that best names the cause. */
function causeIn({ text, isError }) {
	const lines = stripTerminalNoise(head(splitClosingLines(text).body, CAUSE_WITHIN_CHARS)).split("\n").slice(noticeIn(text) ? 1 : 0).filter((line) => line.trim() && line !== "[stderr]");
	for (const cause of isError ? [] : CAUSES) {
		const at = lines.findIndex((line) => cause.test(line.slice(0, 320).trim()));
		if (at >= 0) return {
			lines,
			at
		};
	}
	return {
		lines,
		at: isError || lines.length < 4 ? 0 : lines.length - 1
	};
}
const cut = (text, kept) => kept.length < text.length ? `${kept}…` : text;
/** Each draft of a checkpoint goes over the same calls again. */
const failureNote = memoized((outcome) => {
	const failure = failureOf(outcome);
	if (!failure) return "";
	const { lines, at } = causeIn(outcome), cause = lines[at]?.trim();
	return cause ? ` ${failure}: ${cut(cause, head(cause, CAUSE_CHARS))}` : ` ${failure}`;
});
/** The call without its pointer, such as `bash "npm test"`. */
function callLabel(call, settings) {
	const key = keyArgument(call, settings);
	if (key === void 0) return call.name;
	return `${call.name} "${cut(key, headTokens(key, settings.toolCallTokens)).replaceAll(/\r?\n/g, "\\n")}"`;
}
function callLine(call, settings) {
	const { seq, result } = call, label = callLabel(call, settings);
	if (!result) return `* ${label} (seq ${seq})`;
	return `* ${label} (seq ${seq} -> result ${result.seq})${failureNote(result)}`;
}
// src/engine/checkpoint/excerpt.ts
const TRUNCATION_NOTE = /\.\.\.\(truncated from seq \d+\)/g;
const NOTE_TOKENS = 10;
const part = (text) => ({
	text,
	tokens: estimateTokens(text) + 1
});
const truncationNote = (seq) => `...(truncated from seq ${seq})`;
/** `text` if it fits in `tokens`; otherwise its start, and a note that says where the rest is. */
function excerpt(text, tokens, seq) {
	const kept = headTokens(text, Math.floor(tokens));
	return kept.length === text.length ? text : headTokens(kept, Math.floor(tokens - NOTE_TOKENS)).trimEnd() + truncationNote(seq);
}
/** A placeholder for each image or file that a message carried. */
const attachmentMarks = (entry) => entry.attachments.map(({ type }) => ` [${type}]`).join("");
/** Tokens left to spend. */
var Budget = class {
	left;
	constructor(tokens) {
		this.left = tokens;
	}
	/** Spends the part's tokens if they are there. */
	take({ tokens }) {
		if (tokens > this.left) return false;
		this.left -= tokens;
		return true;
	}
};
// src/engine/checkpoint/dialogue.ts
/** Every other text starts at this size, and grows only with what is left once each call has its line. */
const BRIEF_TOKENS = 50;
/** Empty for a message that a call line or the open state stands for. */
function entryText(entry, textTokens, settings) {
	const said = (label, text) => text.trim() ? [`[${label}]${attachmentMarks(entry)} ${excerpt(text, Math.min(textTokens, settings.textTokens), entry.seq)}`] : [];
	if (entry.kind === "note" && entry.role === "passing") return said(entry.label, entry.text).join();
	return entry.kind === "reply" ? [...said("reasoning", settings.includeReasoning ? entry.reasoning : ""), ...said("assistant", entry.text)].join("\n") : "";
}
function callLines(entry, settings) {
	return entry.kind === "reply" ? entry.calls.filter((call) => !settings.hideTools.includes(call.name)).map((call) => callLine(call, settings)) : [];
}
const gapLine = (from, to) => marker(from === to ? `seq ${from}` : `seqs ${from}-${to}`);
/** The messages from `from` to `to`, with `users` in their places and a marker for each stretch left out. */
function dialogue(transcript, from, to, users, tokens, settings) {
	const budget = new Budget(tokens), texts = new Map(users), calls = /* @__PURE__ */ new Map();
	const tell = (entry, textTokens, more = 0) => {
		const text = entryText(entry, textTokens, settings), told = text ? part(text) : {
			text,
			tokens: 0
		};
		if (!budget.take({ tokens: told.tokens + more - (texts.get(entry.seq)?.tokens ?? 0) })) return false;
		texts.set(entry.seq, told);
		return true;
	};
	for (const seq of [...users.keys(), to + 1].toSorted((a, b) => b - a)) {
		const closing = transcript.entry(seq - 1), left = budget.left - tokens * .65;
		if (left < BRIEF_TOKENS) break;
		if (closing?.kind === "reply" && closing.seq >= from && !closing.calls.length) tell(closing, Math.max(BRIEF_TOKENS, left / 2), 12);
	}
	let first = to + 1;
	for (let seq = to; seq >= from; seq--) {
		const entry = transcript.entry(seq);
		if (entry.kind === "result" || entry.kind === "user") continue;
		const lines = callLines(entry, settings);
		if (!texts.has(seq) && !tell(entry, BRIEF_TOKENS, lines.length && part(lines.join("\n")).tokens)) break;
		calls.set(seq, lines);
		first = seq;
	}
	for (let seq = to; seq >= first && budget.left > BRIEF_TOKENS; seq--) if (calls.has(seq)) tell(transcript.entry(seq), 1e400);
	const lines = [];
	let next = from;
	for (const [seq, { text }] of [...texts].toSorted(([a], [b]) => a - b)) {
		if (seq > next) lines.push(gapLine(next, seq - 1));
		lines.push(...text ? [text] : [], ...calls.get(seq) ?? []);
		next = seq + 1;
		if (calls.has(seq)) while (next <= to && transcript.entry(next).kind === "result") next++;
	}
	if (next <= to) lines.push(gapLine(next, to));
	return lines.join("\n");
}
// src/engine/checkpoint/user-text.ts
/** Wrappers that editors and harnesses put into the user's messages. */
const NOISE_PATTERNS = [
	"system-reminder",
	"ide_opened_file",
	"ide_selection"
].map((tag) => `<${tag}>.*?</${tag}>`);
/** A message stays whole up to this many characters for each of its `userTextTokens`, whatever its script. */
const WHOLE_CHARS_PER_TOKEN = 2;
/** A text's label, and the marker of the gap that may follow it. */
const LABEL_TOKENS = 26;
const noiseMatchers = (patterns) => (patterns.length ? patterns : NOISE_PATTERNS).map((source) => new RegExp(source, "gs"));
/** The user's messages, and their answers to the agent's questions. */
const userTexts = derived(() => [], (texts, entry) => {
	if (entry.kind === "user" || entry.kind === "result" && purposeOf(entry.call) === "answer" && !entry.isError) texts.push(entry);
});
const latestUserMessage = (transcript) => userTexts(transcript).findLast((entry) => entry.kind === "user");
/** The user's texts from `from` to `to` that fit in `tokens`, by seq. */
function userParts(transcript, from, to, tokens, settings) {
	const all = userTexts(transcript), inSpan = all.filter(({ seq }) => seq >= from && seq <= to);
	const matchers = settings.stripNoiseXml ? noiseMatchers(settings.noisePatterns) : [];
	const budget = new Budget(tokens), parts = /* @__PURE__ */ new Map(), said = /* @__PURE__ */ new Set();
	const keep = (entry, most) => {
		const clean = matchers.reduce((text, matcher) => text.replace(matcher, ""), entry.text);
		const text = clean === entry.text ? clean : clean.trim() + truncationNote(entry.seq);
		const label = entry.kind === "user" ? `[user, seq ${entry.seq}]` : `[user's answer to seq ${entry.call.seq}, result ${entry.seq}]`;
		const kept = part(`${label}${attachmentMarks(entry)}\n${most === 1e400 ? text : excerpt(text, most, entry.seq)}`);
		const tokens = kept.tokens + 12;
		if (budget.take({ tokens })) parts.set(entry.seq, {
			text: kept.text,
			tokens
		});
	};
	const latest = latestUserMessage(transcript);
	const anchors = inSpan.filter((entry) => entry === all[0] || entry === latest).toSorted((a, b) => a.tokens - b.tokens);
	anchors.forEach((entry, index) => keep(entry, budget.left / (anchors.length - index) - LABEL_TOKENS));
	const isShort = ({ text }) => text.length <= settings.userTextTokens * WHOLE_CHARS_PER_TOKEN;
	const others = inSpan.filter((entry) => !anchors.includes(entry)).toReversed();
	for (const entry of others) if (isShort(entry) && entry.tokens < budget.left) keep(entry, 1e400);
	for (const entry of others) {
		if (parts.has(entry.seq) || said.has(entry.text) || budget.left < 104) continue;
		said.add(entry.text);
		keep(entry, Math.min(settings.userTextTokens, budget.left - LABEL_TOKENS));
	}
	return parts;
}
// src/engine/settings.ts
const DEFAULTS = {
	compressionMode: "balanced",
	autoCompressThreshold: 4e3,
	lineNumbers: "sparse",
	skipTools: [],
	astSkeletonMaxDepth: 3,
	checkpointTiming: "cost",
	cacheHitPrice: .02,
	maxTokens: 8192,
	checkpointScale: .1,
	checkpointCap: 65536,
	textTokens: 512,
	userTextTokens: 1024,
	toolCallTokens: 128,
	workingSetTokens: 3e4,
	includeReasoning: false,
	stripNoiseXml: true,
	noisePatterns: [],
	toolArgTools: [],
	toolKeyFields: {},
	hideTools: [],
	maxRecallTokens: 16e3,
	maxSearchHits: 50
};
// src/host/home.ts
/** The folder in which DSH keeps its data, by the host's own rule. */
function dshHome() {
	const set = process.env.DSH_HOME;
	return set?.trim() ? resolve(set.replace(/^~(?=$|[\\/])/, () => homedir())) : join(homedir(), ".dsh");
}
export { isLockFile as $, hashOf as A, RETRIEVE_TOOL as B, sumTokens as C, sectionsOf as D, pointerTo as E, CODE_TOOL as F, textArg as G, VOICE_TOOL as H, LOG_TOOL as I, printedKinds as J, uses as K, OWN_TOOLS as L, noticeIn as M, resultNotice as N, archiveNotice as O, stampOf as P, isGenerated as Q, RECALL_TOOL as R, seqRange as S, authorOf as T, failureOf as U, SEARCH_TOOL as V, purposeOf as W, splitClosingLines as X, searchPatterns as Y, isAbsolute as Z, contentOf as _, userParts as a, isEntry as b, TRUNCATION_NOTE as c, part as d, isVendored as et, truncationNote as f, catchUp as g, SessionLog as h, noiseMatchers as i, locatorOf as j, fileNotice as k, attachmentMarks as l, causeIn as m, DEFAULTS as n, dialogue as o, callLabel as p, printedFiles as q, latestUserMessage as r, Budget as s, dshHome as t, splitPath as tt, excerpt as u, withText as v, PLUGIN_NAME as w, outcomesOf as x, derived as y, RETRIEVAL_TOOLS as z };
