import { $ as isLockFile, A as hashOf, B as RETRIEVE_TOOL, C as sumTokens, D as sectionsOf, F as CODE_TOOL, G as textArg, H as VOICE_TOOL, I as LOG_TOOL, J as printedKinds, K as uses, L as OWN_TOOLS, M as noticeIn, N as resultNotice, O as archiveNotice, P as stampOf, Q as isGenerated, U as failureOf, V as SEARCH_TOOL, W as purposeOf, X as splitClosingLines, Y as searchPatterns, Z as isAbsolute, _ as contentOf, b as isEntry$1, c as TRUNCATION_NOTE, et as isVendored, h as SessionLog, j as locatorOf, k as fileNotice, l as attachmentMarks, n as DEFAULTS, p as callLabel, q as printedFiles, r as latestUserMessage, tt as splitPath, v as withText, w as PLUGIN_NAME, x as outcomesOf, y as derived, z as RETRIEVAL_TOOLS } from "./home.js";
import { readFile } from "node:fs/promises";
import { A as counted, C as parseRead, D as VIEW_BYTES, M as tally, O as bytesOf, S as numbered, T as SPILL_BYTES, _ as SPARSE_NOTE, b as framed, c as savingsOf, d as isOurs, f as prepareRanking, g as absolutePath, h as touchesOf, j as runsOf, k as keepWithin, l as summaryOf, m as touchedFiles, o as summaryText, p as knownText, s as billOf, u as draftCheckpoint, v as aroundGaps, w as withoutGutter, x as isRanged, y as canBeSparse } from "./savings-text.js";
import picomatch from "picomatch";
import { a as countLines, i as wholeNumber, n as oneOf, o as head, r as textWithin, s as tail, t as InputError } from "./input.js";
import { i as MAX_OUTLINE_CHARS, n as outline, r as mapFolder, t as languageOf } from "./outline.js";
import { t as estimateTokens } from "./tokens.js";
import { a as looksLikeLog, i as shrinkLog, n as MAX_LOG_LENGTH, o as stripTerminalNoise, r as condenseLog, s as MAX_LOG_LINES, t as LOG_MODES } from "./log.js";
import { i as renderPieces, r as markersIn, t as hidesText } from "./markers.js";
import { t as memoized } from "./memo.js";
import { c as pressureFor, d as searchText, f as page, l as writtenSettings, n as announce, o as checkSettings, p as storeOriginal, r as Config, s as liveSettings, t as Plugin } from "./plugin.js";
import { n as registerCommand, r as success, t as recallCommand } from "./recall.js";
import { a as optionalNumber, i as objectOf, n as searchTool, o as positionOf, r as POSITION_FIELDS, s as registerTool, t as recallTool } from "./recall2.js";
import { i as VOICE_MODES, n as VOICE_LANGUAGES, r as compressVoiceText } from "./voice.js";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
// src/engine/focus.ts
const FOCUS_COMMAND = "focus";
/** The paths that a call of the code tool sets, or undefined if it leaves the focus alone. */
function focusOfCall(args) {
	if (args.action === "clear_focus") return [];
	if (args.action !== "focus") return void 0;
	const paths = [args.paths ?? args.filePath].flat().flatMap((path) => typeof path === "string" && path.trim() ? [path.trim()] : []);
	if (!paths.length) throw new InputError("focus needs paths: a list of files, folders or globs. Use clear_focus to end it.");
	return paths;
}
/** The paths that `/focus INPUT` sets, or undefined if it only asks. Quotes keep a path with spaces together. */
function focusOfCommand(input) {
	const paths = [...input.matchAll(/"([^"]+)"|'([^']+)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
	if (!paths.length) return void 0;
	return input.trim().toLowerCase() === "off" ? [] : paths;
}
const setByCall = derived(() => ({
	paths: [],
	seq: 0
}), (latest, entry) => {
	for (const { call, isError } of outcomesOf(entry)) {
		const paths = call.name === "context_lens_code" && !isError ? focusOfCall(call.args) : void 0;
		if (paths) Object.assign(latest, {
			paths,
			seq: entry.seq
		});
	}
});
function currentFocus(transcript) {
	const byCall = setByCall(transcript);
	const command = transcript.commands.findLast(({ name, input }) => name === "focus" && focusOfCommand(input));
	return command && command.afterSeq >= byCall.seq ? focusOfCommand(command.input) : byCall.paths;
}
/** Whether `path` is a focused file, lies in a focused folder or matches a focused glob. Letter case is ignored. */
function isFocused(transcript, path) {
	const file = absolutePath(transcript.cwd, path).toLowerCase();
	const fromCwd = absolutePath("", file.replace(absolutePath("", `${transcript.cwd}/`).toLowerCase(), ""));
	return currentFocus(transcript).some((focused) => {
		const literal = absolutePath(transcript.cwd, focused).toLowerCase().replace(/\/$/, "");
		if (file === literal || file.startsWith(`${literal}/`)) return true;
		const glob = absolutePath("", focused).toLowerCase().replace(/\/$/, "");
		const matches = picomatch([
			glob,
			`${glob}/**`,
			...glob.includes("/") ? [] : [`**/${glob}`]
		], { dot: true });
		return matches(fromCwd) || matches(file);
	});
}
const isOutOfFocus = (transcript, path) => currentFocus(transcript).length > 0 && !isFocused(transcript, path);
/** Lines kept where a run meets new text, so that an edit across the seam can be quoted from one place. */
const SEAM_LINES = 6;
/** Shorter lines, such as `}`, stand in too many places to start a match. */
const LEAST_ANCHOR_CHARS = 16;
const POINTER = /^\[… same as in .* above \(seq (\d+)\)/;
const indexes = /* @__PURE__ */ new WeakMap();
function sourcesOf(entry) {
	const source = (call, lines) => {
		const key = textArg(call.args, "file_path", "command", "pattern") ?? "";
		const shortKey = call.args.file_path ? key.slice(key.lastIndexOf("/") + 1) : key.split("\n", 1)[0];
		return {
			note: `same as in ${call.name} ${JSON.stringify(head(shortKey, 60))} above (seq ${entry.seq})`,
			lines
		};
	};
	if (entry.kind === "result") {
		const lines = entry.shown.split("\n");
		return [source(entry.call, entry.call.name === "read" ? lines.map(withoutGutter) : lines)];
	}
	if (entry.kind !== "reply") return [];
	return entry.calls.flatMap((call) => call.name === "write" && typeof call.args.content === "string" ? [source(call, call.args.content.split("\n"))] : []);
}
/** The index of all that stands before `result` in the view. It grows with the view and starts anew after a checkpoint. */
function indexBefore(transcript, result) {
	const end = transcript.view.lastIndexOf(result);
	let index = indexes.get(transcript);
	if (index?.revision !== transcript.revision || index.count > end) indexes.set(transcript, index = {
		revision: transcript.revision,
		count: 0,
		places: /* @__PURE__ */ new Map()
	});
	const { places } = index;
	for (const source of transcript.view.slice(index.count, end).filter(isEntry$1).flatMap(sourcesOf)) source.lines.forEach((line, at) => {
		if (line.length < LEAST_ANCHOR_CHARS) return;
		const known = places.get(line);
		if (!known) places.set(line, [{
			source,
			at
		}]);
		else if (known[0].source !== source) known.splice(0, 1e400, {
			source,
			at
		}, ...known.slice(0, 2));
	});
	index.count = end;
	return index;
}
/** Gaps for the runs in `lines`, which count from `start`. */
function findRepeats(transcript, result, lines, start) {
	const { places } = indexBefore(transcript, result);
	const gaps = [];
	for (let anchor = 0, done = 0; anchor < lines.length; anchor = Math.max(anchor + 1, done)) {
		let best;
		for (const { source, at } of places.get(lines[anchor]) ?? []) {
			let from = anchor, end = anchor;
			while (end < lines.length && lines[end] === source.lines[at + end - anchor]) end++;
			while (from > done && lines[from - 1] === source.lines[at + from - 1 - anchor]) from--;
			if (!best || end - from > best.end - best.from) best = {
				from,
				end,
				note: source.note
			};
		}
		if (!best) continue;
		done = best.end;
		const from = best.from + (best.from === 0 ? 1 : SEAM_LINES), end = best.end - (best.end === lines.length ? 1 : SEAM_LINES);
		if (lines.slice(from, Math.max(from, end)).reduce((sum, line) => sum + line.length + 1, 0) >= 800) gaps.push({
			from: start + from,
			to: start + end - 1,
			note: best.note
		});
	}
	return gaps;
}
/** The messages that a shortened result points at. */
function pointedAt(result) {
	if (result.shown === result.text) return [];
	return markersIn(result.shown).flatMap((text) => POINTER.exec(text)?.slice(1).map(Number) ?? []);
}
// src/engine/results/clip.ts
/** The host's own `read` and `grep` show this much of a line. */
const LONG_LINE_CHARS = 2e3;
/** Shorter encoded text may be a token, key or signed URL that the agent has to copy. */
const BLOB_CHARS = 2e3;
const DATA_URI_CHARS = 200;
const BLOB_HEAD_CHARS = 24;
const LINE_HEAD_CHARS = 240;
const LINE_TAIL_CHARS = 60;
const AROUND_TERM_CHARS = 100;
const MAX_TERM_WINDOWS = 4;
const ENCODED = /[\w+/-]{24}[\w+/-]*/g;
/** Base64 and hex hold many digits and letters; a rule, a number or a run of words does not. */
function looksEncoded(text) {
	const sample = text.slice(0, BLOB_CHARS), share = (pattern) => 1 - sample.replace(pattern, "").length / sample.length;
	return share(/\d/g) > .03 && share(/[a-z]/gi) > .2 && share(/[/_-]/g) < .1;
}
/** `hidden` is in order and does not overlap. Undefined when it is empty. */
function hide(text, hidden) {
	if (!hidden.length) return void 0;
	const parts = [];
	let at = 0;
	for (const [start, end] of hidden) {
		const from = head(text, start).length, to = text.length - tail(text, text.length - end).length;
		parts.push(text.slice(at, from), to - from);
		at = to;
	}
	return [...parts, text.slice(at)];
}
function withoutBlobs(text) {
	if (text.length < DATA_URI_CHARS || text.length < 2e3 && !text.includes("base64,")) return void 0;
	const blobs = [];
	for (const { 0: run, index } of text.matchAll(ENCODED)) if (text.endsWith("base64,", index) ? run.length >= DATA_URI_CHARS : run.length >= 2e3 && looksEncoded(run)) blobs.push([index + BLOB_HEAD_CHARS, index + run.length]);
	return hide(text, blobs);
}
/** Keeps both ends of a text longer than `limit`, and the surroundings of the first few matches of `terms` (a global pattern). */
function withoutMiddle(text, limit, terms) {
	if (text.length <= limit) return void 0;
	const hidden = [], tailStart = text.length - LINE_TAIL_CHARS;
	let shownTo = Math.max(LINE_HEAD_CHARS, terms ? 0 : Math.floor(limit * .75));
	const hideUpTo = (end) => end - shownTo > 64 && hidden.push([shownTo, end]);
	let windows = 0;
	for (const { 0: term, index } of terms ? text.matchAll(terms) : []) {
		if (index + term.length <= shownTo) continue;
		hideUpTo(index - AROUND_TERM_CHARS);
		shownTo = index + term.length + AROUND_TERM_CHARS;
		if (++windows === MAX_TERM_WINDOWS) break;
	}
	hideUpTo(tailStart);
	return hide(text, hidden);
}
/** Leaves out encoded data, or the middle if that is not enough to come within `limit`. */
function clipLine(text, limit) {
	const parts = withoutBlobs(text);
	return parts && parts.join("").length <= limit ? parts : withoutMiddle(text, limit);
}
const lineOf = (text, line, parts) => parts ? {
	line,
	parts
} : text;
// src/engine/results/diff.ts
const CONTEXT_LINES = 3;
/** A shorter change to a lock file or a generated file stays: it is quickly read and may be the point. */
const MIN_DERIVED_LINES = 20;
const DIFF_SHARE = .6;
/** Changed lines go only when they cannot all fit under the host's limit. */
const FITTING_BYTES = SPILL_BYTES * .9;
const CUT_BYTES = 3e4;
const LINES_PER_RANK = 20;
const FILES_PER_RANK = 50;
const CONTEXT_OPTION = /\s(-U ?\d|-W\b|--unified|--function-context)/;
const HUNK = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
const HEADER = /^(index |(old|new|new file|deleted file) mode |(dis)?similarity index |(rename|copy) (from|to) |Binary files |GIT binary patch)/;
const GENERATED_NOTE = /^[ +]\W{1,8}(Code generated .{0,200}DO NOT EDIT|@generated\b|<auto-generated)/;
const ROLE_BY_SIGN = {
	"": "context",
	" ": "context",
	"+": "added",
	"-": "removed"
};
const isChange = ({ role }) => role === "added" || role === "removed";
const isBody = (line) => isChange(line) || line.role === "context" || line.role === "hunk";
/** Hunks are read by their counts, so a removed `-- x` is not taken for a header, nor a commit message for context. */
function parse(texts) {
	let file = { path: "" }, oldLeft = 0, newLeft = 0, previous = "text", binary = false;
	function roleOf(text, next) {
		const signed = ROLE_BY_SIGN[text.slice(0, 1)];
		if (signed && (signed === "added" || oldLeft > 0) && (signed === "removed" || newLeft > 0)) {
			if (signed !== "added") oldLeft--;
			if (signed !== "removed") newLeft--;
			return signed;
		}
		if (text.startsWith("\\ ") && previous !== "text") return "hunk";
		const hunk = HUNK.exec(text), inHeader = previous === "title" || previous === "header";
		oldLeft = hunk ? Number(hunk[1] ?? 1) : 0;
		newLeft = hunk ? Number(hunk[2] ?? 1) : 0;
		if (hunk) return "hunk";
		binary = text === "GIT binary patch" || binary && /^((literal|delta) \d+|[A-Za-z][!-~]+|)$/.test(text);
		if (binary && !HEADER.test(text)) return "binary";
		if (text.startsWith("diff -") || !inHeader && text.startsWith("--- ") && next.startsWith("+++ ")) {
			file = { path: "" };
			if (text.startsWith("diff")) return "title";
		} else if (!inHeader) return "text";
		if (!/^(---|\+\+\+) /.test(text)) return HEADER.test(text) ? "header" : "text";
		const path = text.slice(4).split("	")[0].replace(/^"|"$/g, "");
		if (path !== "/dev/null") file.path = path;
		return inHeader ? "header" : "title";
	}
	return texts.map((text, index) => {
		previous = roleOf(text, texts[index + 1] ?? "");
		return {
			number: index + 1,
			text,
			role: previous,
			file
		};
	});
}
function derivedKind(lines, request) {
	const { path } = lines[0].file, body = lines.filter(isBody);
	if (!path || request.includes(splitPath(path)[1])) return void 0;
	if (body.length < MIN_DERIVED_LINES && body.every((line) => line.text.length < 2e3)) return void 0;
	if (isLockFile(path)) return "lock file";
	return /^@@ \S+ \+1\b/.test(body[0].text) && body.slice(1, 6).some((line) => GENERATED_NOTE.test(line.text)) || isGenerated(path) ? "generated file" : void 0;
}
/** The unchanged lines further than `reach` from a change, where they outweigh a marker. */
function distantContext(lines, reach) {
	const runs = runsOf(lines, (line) => line.role === "context");
	return runs.flatMap((run, index) => {
		if (run[0].role !== "context") return [];
		const reachOf = (neighbour) => neighbour && isChange(neighbour) ? reach : 0;
		const distant = run.slice(reachOf(runs[index - 1]?.at(-1)), Math.max(0, run.length - reachOf(runs[index + 1]?.[0])));
		return distant.reduce((sum, line) => sum + line.text.length + 1, 0) > 96 ? distant : [];
	});
}
function routineLines(lines, request, reach) {
	const reasons = /* @__PURE__ */ new Map();
	for (const file of runsOf(lines, (line) => line.file)) {
		const derived = derivedKind(file, request);
		for (const line of derived ? file.filter(isBody) : distantContext(file, reach)) reasons.set(line, derived ?? "unchanged");
		for (const line of file) if (line.role === "binary") reasons.set(line, "binary data");
	}
	return reasons;
}
function noteOf(reason, lines) {
	if (reason === "binary data") return reason;
	if (reason === "unchanged") return counted(lines.length, "unchanged line");
	const count = (role) => lines.filter((line) => line.role === role).length;
	const files = count("title"), changes = `+${count("added")} -${count("removed")}`;
	if (reason !== "too long") return `${reason}, ${changes}`;
	return files ? `${changes}, with ${counted(files, "more file")}` : changes;
}
function show$1({ text, number }, oversize) {
	return lineOf(text, number, clipLine(text, oversize ? LONG_LINE_CHARS : 1e400));
}
function write$2(lines, reasons, oversize) {
	return runsOf(lines, (line) => reasons.get(line)).flatMap((run) => {
		const reason = reasons.get(run[0]);
		return reason ? [{
			from: run[0].number,
			to: run.at(-1).number,
			note: noteOf(reason, run)
		}] : run.map((line) => show$1(line, oversize));
	});
}
/** Gives each file its title and an equal share of lines from its start. Later files yield to earlier ones when there are very many. */
function cut(lines, routine) {
	const units = runsOf(lines, (line) => routine.get(line) ?? line), positions = /* @__PURE__ */ new Map();
	const errorsStart = lines.findLast((line) => line.text === "[stderr]")?.number ?? 1e400;
	const claims = units.map(([line]) => {
		const share = Math.ceil(tally(positions, line.file) / LINES_PER_RANK);
		const bytes = routine.has(line) ? 64 : bytesOf([show$1(line, true)]) + 1;
		return {
			rank: line.number >= errorsStart ? (line.number - errorsStart) / LINES_PER_RANK : share + positions.size / FILES_PER_RANK,
			bytes
		};
	});
	const reasons = new Map(routine);
	keepWithin(claims, CUT_BYTES, 48).forEach((kept, index) => {
		if (!kept) for (const line of units[index]) reasons.set(line, "too long");
	});
	return reasons;
}
/** Undefined when the text is no diff. A diff with nothing to leave out comes back whole. */
function shrinkDiff(text, { certain, request }, allowance) {
	if (!text.includes("\n@@ -") && !text.includes("\nGIT binary patch")) return void 0;
	const lines = parse(text.split("\n")), oversize = allowance === "oversize";
	if (!certain && lines.filter((line) => line.role !== "text").length < lines.length * DIFF_SHARE) return void 0;
	if (allowance === "nothing") return [text];
	const routine = routineLines(lines, request, !oversize && CONTEXT_OPTION.test(request) ? 1e400 : CONTEXT_LINES), whole = write$2(lines, routine, oversize);
	if (!oversize || bytesOf(whole) <= FITTING_BYTES) return whole;
	const changesOnly = write$2(lines, routineLines(lines, request, 0), true);
	return bytesOf(changesOnly) <= FITTING_BYTES ? changesOnly : write$2(lines, cut(lines, routine), true);
}
// src/engine/results/json/scan.ts
/** Deeper text is not taken for JSON, which bounds every recursion over the tree. */
const MAX_DEPTH = 200;
/** Nor is text with more values, which bounds the tree's memory. */
const MAX_VALUES = 2e6;
const LITERAL = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const STRING_STOP = /["\\\n]/g;
/** The objects and arrays that begin in a line's first column and end a line. After broken JSON the search goes on from the break, in linear time. */
function scanDocuments(text) {
	let at = 0, line = 1, values = 0;
	function skipSpace() {
		for (let char = text[at]; char === " " || char === "\n" || char === "	" || char === "\r"; char = text[++at]) if (char === "\n") line++;
	}
	function readScalar() {
		const start = at;
		if (text[at] !== "\"") {
			LITERAL.lastIndex = at;
			return LITERAL.test(text) ? text.slice(start, at = LITERAL.lastIndex) : void 0;
		}
		for (STRING_STOP.lastIndex = at + 1; STRING_STOP.test(text); STRING_STOP.lastIndex++) {
			const end = STRING_STOP.lastIndex;
			if (text[end - 1] === "\"") return text.slice(start, at = end);
			if (text[end - 1] === "\n" || text[end] === "\n") break;
		}
	}
	function readKey() {
		const key = text[at] === "\"" ? readScalar() : void 0;
		if (key === void 0) return void 0;
		skipSpace();
		if (text[at] !== ":") return void 0;
		at++;
		skipSpace();
		return key;
	}
	function readValue(depth, isMember) {
		const start = at, first = line, key = isMember ? readKey() : void 0;
		if (isMember && key === void 0 || ++values > MAX_VALUES) return void 0;
		if (text[at] !== "{" && text[at] !== "[") {
			const scalar = readScalar();
			return scalar === void 0 ? void 0 : {
				type: "scalar",
				text: scalar,
				key,
				start,
				end: at,
				line: first,
				lastLine: line
			};
		}
		if (depth === MAX_DEPTH) return void 0;
		const isObject = text[at++] === "{", children = [];
		skipSpace();
		while (text[at] !== (isObject ? "}" : "]")) {
			if (children.length) {
				if (text[at] !== ",") return void 0;
				at++;
				skipSpace();
			}
			const child = readValue(depth + 1, isObject);
			if (!child) return void 0;
			children.push(child);
			skipSpace();
		}
		return {
			type: isObject ? "object" : "array",
			children,
			key,
			start,
			end: ++at,
			line: first,
			lastLine: line
		};
	}
	const documents = [];
	while (at < text.length) {
		const value = text[at] === "{" || text[at] === "[" ? readValue(0, false) : void 0;
		const newline = text.indexOf("\n", at), end = newline < 0 ? text.length : newline;
		if (value && value.type !== "scalar" && !text.slice(at, end).trim()) documents.push({
			...value,
			end
		});
		at = end + 1;
		line++;
	}
	return documents;
}
// src/engine/results/json/notable.ts
const FIELD_DEPTH = 3;
const MAX_FIELDS = 200;
const RARE_SHARE = .02;
/** A field with more distinct values than this names its item; it does not classify it. */
const MAX_CATEGORIES = 12;
/** How many interquartile ranges beyond the quartiles make a number an outlier. */
const OUTLIER_RANGES = 10;
const QUARTILE_SAMPLE = 5e3;
const SAMPLE_CHARS = 200;
const FAILURE_TEXT = /\b(fail(ed|ure|ing)?|fatal|panic|critical|denied|timed out|unhealthy)\b|(error|exception)\b|[错錯][误誤]|失[败敗]|异常/i;
const FAILURE_KEY = /^"(err|errors?|exception|failures?|failed|error_?(message|code))"$/i;
const EMPTY = /^(null|false|0|"")$/;
function reportsFailure(value, depth) {
	if ((value.type === "scalar" ? !EMPTY.test(value.text) : value.children.length > 0) && FAILURE_KEY.test(value.key ?? "")) return true;
	if (value.type === "scalar") return FAILURE_TEXT.test(value.text.slice(0, SAMPLE_CHARS));
	return depth < FIELD_DEPTH && value.children.some((child) => reportsFailure(child, depth + 1));
}
/** The values at each path of keys. An object or array counts as its type. */
function fieldsOf(items) {
	const fields = /* @__PURE__ */ new Map(), unlisted = /* @__PURE__ */ new Set();
	function visit(value, path, item, depth) {
		if (!fields.has(path) && fields.size < MAX_FIELDS) fields.set(path, {
			items: [],
			values: []
		});
		const field = fields.get(path);
		if (!field) return void unlisted.add(item);
		field.items.push(item);
		field.values.push(value.type === "scalar" ? value.text : value.type);
		if (value.type === "object" && depth < FIELD_DEPTH) for (const child of value.children) visit(child, path + child.key, item, depth + 1);
	}
	items.forEach((item, index) => visit(item, "", index, 0));
	return {
		fields: [...fields.values()],
		unlisted
	};
}
const isNumber = (text) => "-0123456789".includes(text[0]);
const typeOf = (text) => isNumber(text) ? "number" : text === "\"\"" ? text : text === "false" ? "t" : text[0];
function withRareClass({ items, values }, classOf, rare) {
	const counts = /* @__PURE__ */ new Map();
	for (const value of values) {
		tally(counts, classOf(value));
		if (counts.size > MAX_CATEGORIES) return [];
	}
	return items.filter((_item, index) => counts.get(classOf(values[index])) <= rare);
}
function outliers({ items, values }) {
	const step = Math.ceil(values.length / QUARTILE_SAMPLE);
	const sorted = Float64Array.from(values.filter((value, index) => index % step === 0 && isNumber(value)), Number).toSorted();
	const low = sorted[sorted.length >> 2] ?? 0, high = sorted[sorted.length * 3 >> 2] ?? 0, reach = (high - low) * OUTLIER_RANGES;
	return items.filter((_item, index) => Math.abs(Number(values[index]) - (low + high) / 2) > reach);
}
/** Indexes, most notable first: items that report a failure, unless most do; then those with a rare key, type or value, or a missing key. */
function notableItems(items) {
	const failures = [...items.keys()].filter((index) => reportsFailure(items[index], 0));
	const rare = Math.max(1, items.length * RARE_SHARE), { fields, unlisted } = fieldsOf(items);
	const odd = [...fields.flatMap((field) => {
		if (field.items.length <= rare) return [field.items];
		const present = field.items.length < items.length && field.items.length >= items.length - rare ? new Set(field.items) : void 0;
		return [
			present ? [...items.keys()].filter((index) => !present.has(index)) : [],
			withRareClass(field, typeOf, rare),
			withRareClass(field, (text) => text, rare),
			outliers(field)
		];
	}), [...unlisted]].filter((group) => group.length <= rare * MAX_CATEGORIES / 2).toSorted((a, b) => a.length - b.length);
	return [...new Set([failures.length * 2 < items.length ? failures : [], ...odd].flat())];
}
// src/engine/results/json/table.ts
const MIN_ROWS = 5;
/** In a wider or longer row it is hard to tell which value belongs to which column. */
const MAX_COLUMNS = 20;
const MAX_MEAN_ROW_CHARS = 1500;
const MAX_SHAPES = 50;
/** The keys saved must outweigh the legend and the marks for absent keys by this much. */
const MIN_SAVING_CHARS = 120;
const MIN_FILLED_SHARE = .4;
const keysOf = (record) => record.children.map((member) => member.key);
/** A record's values by column, undefined where it lacks the key. Undefined if it has other keys, or these in another order or twice. */
function cellsOf(record, columns) {
	let next = 0;
	const cells = columns.map((column) => record.children[next]?.key === column ? record.children[next++] : void 0);
	return next === record.children.length ? cells : void 0;
}
/** `columns` with the new ones among `keys`, unless the two disagree on the order. */
function merge(columns, keys) {
	const merged = [...columns];
	let at = 0;
	for (const key of keys) {
		const found = merged.indexOf(key);
		if (found < 0) merged.splice(at++, 0, key);
		else if (found < at) return columns;
		else at = found + 1;
	}
	return merged.length > MAX_COLUMNS ? columns : merged;
}
function columnsOf({ children, start, end }) {
	if (children.length < MIN_ROWS || (end - start) / children.length > MAX_MEAN_ROW_CHARS) return void 0;
	if (!children.every((child) => child.type === "object")) return void 0;
	const shapes = /* @__PURE__ */ new Map();
	for (const record of children) if (record.children.length <= MAX_COLUMNS) tally(shapes, keysOf(record).join("\n"));
	const columns = [...shapes].filter(([shape, count]) => shape && count * MAX_SHAPES > children.length && count > 1).toSorted((a, b) => b[1] - a[1]).reduce((all, [shape]) => merge(all, shape.split("\n")), []);
	let saved = -columns.join().length, filled = 0;
	for (const record of children) for (const cell of cellsOf(record, columns) ?? []) {
		saved += cell ? cell.key.length + 1 : -2;
		if (cell) filled++;
	}
	return saved >= MIN_SAVING_CHARS && filled >= children.length * columns.length * MIN_FILLED_SHARE ? columns : void 0;
}
// src/engine/results/json/write.ts
const ABSENT = "-";
/** Containers this long, on average, each start a line. */
const OWN_LINE_CHARS = 300;
const BRACKETS = {
	object: ["{", "}"],
	array: ["[", "]"],
	stream: ["", ""]
};
const columnsFor = memoized(columnsOf);
const notableIn = memoized((container) => notableItems(container.children));
/** The children in stretches that are shown or hidden. */
function stretchesOf(container, limits) {
	const { children, type } = container;
	if (!limits || children.length <= (type === "object" ? limits.members : limits.items)) return [{
		values: children,
		hidden: false
	}];
	const notable = new Set(notableIn(container).slice(0, limits.notable).map((index) => children[index]));
	const ends = /* @__PURE__ */ new Set([...children.slice(0, limits.head), ...children.slice(-Math.ceil(limits.head / 4))]);
	const stays = (child) => ends.has(child) || notable.has(child);
	return runsOf(children, stays).map((values) => ({
		values,
		hidden: !stays(values[0]) && values.at(-1).end - values[0].start > 64
	}));
}
function legendOf({ type, children }, columns) {
	const lacksKeys = children.some((record) => cellsOf(record, columns)?.includes(void 0));
	const records = type === "stream" ? "JSON lines" : "objects";
	return `(${children.length} ${records} as rows of [${columns.join()}]${lacksKeys ? `; ${ABSENT} means no such key` : ""})`;
}
/** Without `limits` nothing is left out. */
function writeJson(document, limits) {
	const pieces = [];
	let text = "", clipped;
	function endLine() {
		if (clipped) pieces.push({
			line: clipped.line,
			parts: [...clipped.parts, text]
		});
		else if (text) pieces.push(text);
		text = "";
		clipped = void 0;
	}
	function writeScalar({ text: source, lastLine }) {
		const shown = limits && clipLine(source, limits.stringChars);
		if (!shown) return void (text += source);
		if (clipped && clipped.line !== lastLine) endLine();
		clipped ??= {
			line: lastLine,
			parts: []
		};
		for (const part of [text, ...shown]) clipped.parts.push(part);
		text = "";
	}
	function writeRow(cells) {
		cells.forEach((cell, index) => {
			text += index ? "," : "[";
			if (cell) writeValue(cell, true);
			else text += ABSENT;
		});
		text += "]";
	}
	function writeValue(value, inRow) {
		if (value.type === "scalar") return writeScalar(value);
		const { type, children } = value, columns = inRow || children.length < 2 ? void 0 : columnsFor(value);
		const long = !inRow && children.length > 1 && (value.end - value.start) / children.length > OWN_LINE_CHARS;
		text += BRACKETS[type][0] + (columns ? legendOf(value, columns) : "");
		for (const { values, hidden } of stretchesOf(value, limits)) {
			if (hidden) {
				endLine();
				pieces.push({
					from: values[0].line,
					to: values.at(-1).lastLine,
					note: counted(values.length, type === "object" ? "key" : "item")
				});
				continue;
			}
			for (const child of values) {
				if (columns || type === "stream" || long && child.type !== "scalar") endLine();
				if (child.key !== void 0) text += `${child.key}:`;
				const cells = columns && cellsOf(child, columns);
				if (cells) writeRow(cells);
				else writeValue(child, inRow || Boolean(columns));
				if (!columns && type !== "stream" && child !== children.at(-1)) text += ",";
			}
		}
		if (columns) endLine();
		text += BRACKETS[type][1];
	}
	writeValue(document, false);
	endLine();
	return pieces;
}
// src/engine/results/json/index.ts
const JSON_SHARE = .6;
const BLOBS_ONLY = {
	items: 1e400,
	members: 1e400,
	head: 1e400,
	notable: 1e400,
	stringChars: 1e400
};
const VERY_LARGE_ARRAYS = {
	...BLOBS_ONLY,
	items: 200,
	head: 40
};
/** Tried in turn until the result is no longer very long. */
const LIMITS = {
	nothing: [void 0],
	noise: [BLOBS_ONLY, VERY_LARGE_ARRAYS],
	oversize: [
		BLOBS_ONLY,
		VERY_LARGE_ARRAYS,
		{
			items: 60,
			members: 200,
			head: 24,
			notable: 150,
			stringChars: 16e3
		},
		{
			items: 30,
			members: 100,
			head: 12,
			notable: 60,
			stringChars: 2e3
		},
		{
			items: 16,
			members: 60,
			head: 6,
			notable: 24,
			stringChars: 600
		},
		{
			items: 8,
			members: 40,
			head: 3,
			notable: 8,
			stringChars: 400
		},
		{
			items: 4,
			members: 40,
			head: 1,
			notable: 2,
			stringChars: 400
		}
	]
};
/** Objects on neighbouring lines become one stream. */
function joinStreams(documents) {
	let stream = 0;
	const continues = (document, previous) => document.type === "object" && previous?.type === "object" && previous.lastLine + 1 === document.line;
	return runsOf(documents, (document, index) => continues(document, documents[index - 1]) ? stream : ++stream).map((children) => {
		const { end, lastLine } = children.at(-1);
		return children.length === 1 ? children[0] : {
			...children[0],
			type: "stream",
			children,
			end,
			lastLine
		};
	});
}
function write$1(text, documents, limits) {
	const pieces = [];
	let at = 0;
	for (const document of documents) {
		if (document.start > at) pieces.push([text.slice(at, document.start - 1)]);
		pieces.push(writeJson(document, limits));
		at = document.end + 1;
	}
	if (at <= text.length) pieces.push([text.slice(at)]);
	return pieces.flat();
}
/** Undefined when most of the text is not JSON. */
function shrinkJson(text, allowance) {
	const documents = joinStreams(scanDocuments(text));
	if (documents.reduce((sum, { start, end }) => sum + end - start, 0) < text.length * JSON_SHARE) return void 0;
	let pieces = [];
	for (const limits of LIMITS[allowance]) {
		pieces = write$1(text, documents, limits);
		if (bytesOf(pieces) <= 24e3) break;
	}
	return pieces;
}
// src/engine/results/by-path.ts
/** A whole path is easier to copy, so a root is taken out only where that saves this many characters. */
const ROOT_SAVING_CHARS = 1500;
const VENDORED_RANK = 1e3;
const GAP_BYTES = 80;
const NOTE_CHARS = 300;
const isEntry = (row) => typeof row !== "string";
/** The absolute folder whose removal from `paths` saves most. Paths outside it stay absolute, so none can be misread. */
function rootOf(paths) {
	if (!paths.slice(1).every(isAbsolute)) return "";
	const sample = paths[paths.length >> 1] ?? "";
	let best = "", bestSaving = ROOT_SAVING_CHARS;
	for (const { index } of sample.matchAll(/[\\/]/g)) {
		const root = sample.slice(0, index + 1), saving = root.length * (paths.filter((path) => path.startsWith(root)).length - 1);
		if (saving > bestSaving && index > 2) [best, bestSaving] = [root, saving];
	}
	return best;
}
function commonFolder(paths) {
	let shared = paths[0];
	for (const path of paths) while (!path.startsWith(shared)) shared = shared.slice(0, -1);
	return /[\\/]$/.test(shared) ? shared : splitPath(shared)[0];
}
/** Counts what a gap holds by the files or folders right under the folder that they share, largest first. */
function gapOf(entries, noun, shorten) {
	const span = {
		from: entries[0].from,
		to: entries.at(-1).to
	};
	if (entries.every((entry) => !entry.count)) return span;
	const paths = [...new Set(entries.map((entry) => entry.path))], folder = commonFolder(paths), counts = /* @__PURE__ */ new Map();
	for (const { path, count } of entries) tally(counts, /^[\\/]?[^\\/]*[\\/]?/.exec(path.slice(folder.length))[0] || ".", count);
	const total = counted(entries.reduce((sum, entry) => sum + entry.count, 0), noun);
	const place = shorten(paths.length === 1 ? paths[0] : folder);
	let note = head(place ? `${total} in ${place}` : total, NOTE_CHARS);
	if (paths.length > 1) {
		const shares = [];
		let room = Math.min(NOTE_CHARS - note.length, GAP_BYTES / 2 + entries.length);
		for (const [name, count] of [...counts].toSorted((a, b) => b[1] - a[1])) {
			room -= name.length + 6;
			if (room < 0) break;
			shares.push(`${name} ${count}`);
		}
		if (shares.length) note += ` (${shares.join(", ")}${shares.length < counts.size ? ", …" : ""})`;
	}
	return {
		...span,
		note
	};
}
function write(rows, layout, root, kept) {
	const shorten = (path) => root && path.startsWith(root) ? path.slice(root.length) || "./" : path;
	const runs = runsOf(rows, (row, index) => isEntry(row) ? kept?.[index] !== false && row.path : void 0);
	const pieces = [];
	let at = 0, legend = root && `Paths are relative to ${root}`;
	for (const run of runs) {
		const [first] = run, entries = run, hidden = kept?.[at] === false;
		at += run.length;
		if (legend && isEntry(first)) {
			pieces.push(legend);
			legend = "";
		}
		if (!isEntry(first)) for (const line of run) pieces.push(line);
		else if (hidden) pieces.push(gapOf(entries, layout.noun, shorten));
		else for (const piece of layout.write(shorten(first.path), entries, pieces.at(-1), rows[at])) pieces.push(piece);
	}
	return pieces;
}
function choose(rows, layout, root) {
	const positions = /* @__PURE__ */ new Map();
	const claims = rows.map((row) => {
		if (!isEntry(row)) return {
			rank: -1,
			bytes: 0
		};
		const opens = !positions.has(row.path), position = tally(positions, row.path, row.count);
		const path = row.path.startsWith(root) ? row.path.slice(root.length) : row.path;
		return {
			rank: layout.rank(row, position) + (isVendored(path) ? VENDORED_RANK : 0),
			bytes: bytesOf([row.text]) + 1 + (opens ? Buffer.byteLength(path) : 0)
		};
	});
	return keepWithin(claims, VIEW_BYTES, GAP_BYTES).map((kept, index) => kept || !isEntry(rows[index]));
}
function shrinkByPath(rows, layout, allowance) {
	const entries = rows.filter(isEntry);
	const root = rootOf(runsOf(entries, (entry) => entry.path).map(([first]) => first.path));
	const whole = write(rows, layout, root);
	return (allowance === "oversize" || allowance === "noise" && entries.length > layout.keepsUpTo) && bytesOf(whole) > 24e3 ? write(rows, layout, root, choose(rows, layout, root)) : whole;
}
// src/engine/results/listing.ts
/** The agent is likely to copy a path from a shorter list, so that stays as it is. */
const MIN_CHARS$1 = 3e3;
const MANY_NAMES = 1e3;
/** In a cut listing, each further batch of a folder's names counts as one level deeper. */
const NAMES_PER_LEVEL = 30;
const PATH_SHARE = .9;
/** A message, URL, table row or tree drawing. */
const NO_PATH = /^[\s(│├└|]|^\[stderr\]|^[-dl][-r][-w]\S{7}|: |:\/\/|\t| {2}|:$/;
const LONG_FORMAT = /^[-a-z][-r][-w]\S{7}|^total \S+$/;
const COLUMN_GAP = /\s{2,}|\t/;
const isPlain = (name) => !/\s/.test(name);
function rank({ path }, position) {
	return path.split(/[\\/]/).length + Math.floor(position / NAMES_PER_LEVEL);
}
const PATHS$1 = {
	noun: "name",
	keepsUpTo: MANY_NAMES,
	rank,
	write: (folder, names) => runsOf(names.map((name) => name.text), isPlain).flatMap((run) => {
		return folder && run.length > 1 && isPlain(run[0]) ? `${folder}: ${run.join(" ")}` : run.map((name) => folder + name);
	})
};
const FOLDERS = {
	...PATHS$1,
	write(folder, names) {
		const heading = `${folder.replace(/(?<=.)\/$/, "")}:`, lines = names.map((name) => name.text).filter(Boolean);
		return lines.every(isPlain) ? [[heading, ...lines].join(" ")] : [
			heading,
			...lines,
			""
		];
	}
};
function parsePaths(lines, certain) {
	return lines.map((line, index) => {
		if (!line || line.length > 400 || NO_PATH.test(line)) return line;
		const [path, text] = splitPath(line);
		return (certain ? !/^[^\\/]* /.test(path) : path !== "" && isPlain(line)) ? {
			from: index + 1,
			to: index + 1,
			path,
			text,
			count: 1
		} : line;
	});
}
/** A heading follows an empty line, or a first line that is the echo of the command or a title. */
function isHeading(lines, at) {
	const line = lines[at] ?? "";
	return line.endsWith(":") && line.length <= 400 && (at === 1 || !lines[at - 1]);
}
/** Whether only the end of a recursive listing is here. A view is built on the top levels, so there is then none to give. */
function lacksTop(lines, headings) {
	const start = headings[0], first = lines[start].slice(0, -1);
	if (start === 0 || lines[headings.at(-1)].startsWith(first)) return false;
	return !lines.slice(0, start).includes(splitPath(first)[1]);
}
/** The format of `ls -R`: `folder:`, its names, then an empty line. */
function parseFolders(lines) {
	const rows = [];
	let path, from = 1;
	lines.forEach((line, index) => {
		const heading = isHeading(lines, index), to = index + 1;
		if (heading) path = line.replace(/\/?:$/, "/");
		if (heading ? lines[to] : !line && isHeading(lines, to)) return;
		if (!line || /^\[stderr\]|^ls: /.test(line)) path = void 0;
		const count = heading || line.startsWith("total ") ? 0 : LONG_FORMAT.test(line) ? 1 : line.trim().split(COLUMN_GAP).length;
		rows.push(path === void 0 ? line : {
			from,
			to,
			path,
			text: heading ? "" : line,
			count
		});
		from = to + 1;
	});
	return rows;
}
/** `certain`: the command or the tool is known to list paths. */
function shrinkListing(text, certain, allowance) {
	if (text.length < MIN_CHARS$1) return void 0;
	const lines = text.split("\n"), headings = [...lines.keys()].filter((index) => isHeading(lines, index));
	const nested = headings.filter((at) => lines[at].includes("/")).length;
	const recursive = (certain || allowance === "oversize") && headings.length > 1 && nested * 2 >= headings.length;
	if (recursive && lacksTop(lines, headings)) return void 0;
	const rows = recursive ? parseFolders(lines) : parsePaths(lines, certain);
	const names = rows.filter((row) => typeof row !== "string").length;
	if (!names || !certain && names < rows.length * PATH_SHARE) return void 0;
	return shrinkByPath(rows, recursive ? FOLDERS : PATHS$1, allowance);
}
// src/engine/results/other.ts
const MAX_PERIOD_LINES = 40;
const MIN_REPEAT_CHARS = 192;
const ENCODED_LINE = /^[\w+/-]{60,128}$/;
/** The copies of the `period` lines before `start` that follow them directly. */
function repeatsAt(lines, start, period) {
	let end = start, chars = 0;
	while (end < lines.length && lines[end] === lines[end - period]) end++;
	const copies = Math.floor((end - start) / period), to = start + copies * period;
	for (let at = start; at < to; at++) chars += lines[at].length + 1;
	if (chars < MIN_REPEAT_CHARS) return void 0;
	return {
		from: start + 1,
		to,
		note: `the ${period === 1 ? "line" : `${period} lines`} above, ${counted(copies, "more time")}`
	};
}
/** The index after the lines of base64 or hex, all of one width, that begin at `start`. */
function endOfEncoded(lines, start) {
	let end = start;
	while (lines[end]?.length === lines[start].length && ENCODED_LINE.test(lines[end])) end++;
	return end;
}
function shrinkOther(text) {
	const lines = text.split("\n"), pieces = [], lastSeen = /* @__PURE__ */ new Map();
	let encodedEnd = 0;
	for (let at = 0; at < lines.length;) {
		const line = lines[at], period = at - (lastSeen.get(line) ?? -1e400);
		const repeats = period <= MAX_PERIOD_LINES ? repeatsAt(lines, at, period) : void 0;
		if (repeats) {
			pieces.push(repeats);
			lastSeen.clear();
			at = repeats.to;
			continue;
		}
		pieces.push(lineOf(line, at + 1, withoutBlobs(line)));
		lastSeen.set(line, at++);
		if (at <= encodedEnd) continue;
		encodedEnd = endOfEncoded(lines, at - 1);
		if ((encodedEnd - at) * line.length >= 2e3 && /[g-z]/i.test(line) && looksEncoded(lines.slice(at, encodedEnd).join(""))) {
			pieces.push({
				from: at + 1,
				to: encodedEnd,
				note: "encoded data"
			});
			lastSeen.clear();
			at = encodedEnd;
		}
	}
	return pieces;
}
// src/engine/results/search.ts
/** The most that the host's own `grep` shows. */
const MANY_HITS = 250;
/** A heading must save this many characters over its file's hits. */
const HEADING_SAVING_CHARS = 40;
const HIT_SHARE = .8;
const MAX_TERMS = 20;
const PATH_PREFIX = /^((?:[A-Za-z]:(?=[\\/]))?[^\s:"'`=<>|*;][^\t:"`=<>|*;]*):(\d+:)?/;
const CONTEXT_PREFIX = /^((?:[A-Za-z]:)?[^\s:]+?\.[A-Za-z]\w{0,11})-\d+-(?![^\s:]*:\d+:)/;
const HOST_HIT = /^Line (?=\d+: )/;
const NUMBERED = /^\d+[:-]/;
/** Tells a file from the start of a time of day, a sentence or a context line. */
function isFile(path, numbered) {
	if (/^\d+-\s|\.\w+-\d+-|\s\s/.test(path)) return false;
	if (/\.[A-Za-z]\w{0,11}$/.test(path)) return numbered || !path.includes(" ");
	return !/^\d|\s/.test(path) && (numbered || /[\\/]/.test(path));
}
function termsOf(pattern) {
	const words = pattern.replace(/\\[a-zA-Z]/g, " ").match(/[\p{L}\p{N}_]{2,80}/gu)?.toSorted((a, b) => b.length - a.length) ?? [];
	const telling = words.filter((word) => word.length >= Math.min(4, words[0].length)).slice(0, MAX_TERMS);
	return telling.length ? new RegExp(telling.join("|"), "gi") : void 0;
}
/** The host's format: a path, its `Line N: text` lines, then an empty line. */
function parseHeaded(lines) {
	const rows = [];
	let path, from = 1;
	const isPath = (line = "") => line !== "" && line.length <= 400;
	const isHeading = (at) => !lines[at - 1] && isPath(lines[at]) && HOST_HIT.test(lines[at + 1] ?? "");
	lines.forEach((line, index) => {
		if (isHeading(index)) path = line;
		else if (line || !isHeading(index + 1)) {
			if (!HOST_HIT.test(line)) path = void 0;
			const text = line.replace(HOST_HIT, "");
			rows.push(path === void 0 ? line : {
				from,
				to: index + 1,
				path,
				text,
				count: 1,
				joint: "heading",
				numbered: true
			});
			from = index + 2;
		}
	});
	return rows;
}
/** `path:N:text` and `path:text`, with the `path-N-text` and `--` lines around them. */
function parsePrefixed(lines, certain) {
	const entry = (index, path, joint, numbered) => {
		const text = joint === "divider" ? "--" : lines[index].slice(path.length + 1);
		return {
			from: index + 1,
			to: index + 1,
			path,
			text,
			count: Number(joint === ":"),
			joint,
			numbered
		};
	};
	const rows = lines.map((line, index) => {
		const start = line.slice(0, 400), [, path, number] = PATH_PREFIX.exec(start) ?? [];
		if (path && (certain || number) && isFile(path, Boolean(number))) return entry(index, path, ":", Boolean(number));
		const file = certain ? CONTEXT_PREFIX.exec(start)?.[1] : void 0;
		return file ? entry(index, file, "-", true) : line;
	});
	function adopt(index, neighbour) {
		if (typeof neighbour !== "object" || !neighbour.numbered) return;
		const line = lines[index], { path } = neighbour;
		if (line.startsWith(path) && /^-\d+-/.test(line.slice(path.length))) rows[index] = entry(index, path, "-", true);
		else if (rows[index] === "--") rows[index] = entry(index, path, "divider", true);
	}
	for (let index = 1; index < rows.length; index++) adopt(index, rows[index - 1]);
	for (let index = rows.length - 2; index >= 0; index--) adopt(index, rows[index + 1]);
	return rows;
}
function withPath(path, { joint, text }) {
	if (joint === "divider") return text;
	return typeof text === "string" ? path + joint + text : {
		line: text.line,
		parts: [path + joint, ...text.parts]
	};
}
const LAYOUT = {
	noun: "hit",
	keepsUpTo: MANY_HITS,
	rank: (hit, position) => hit.count ? position : Math.max(0, position - 1),
	write(path, hits, previous, next) {
		const misleads = typeof next === "string" && NUMBERED.test(next);
		const saves = path.length * (hits.length - 1) >= HEADING_SAVING_CHARS && hits.every((hit) => hit.numbered);
		if (!(hits[0].joint === "heading" || saves && !misleads)) return hits.map((hit) => withPath(path, hit));
		const endsFile = typeof next === "string" ? next !== "" : next !== void 0 && next.path !== hits[0].path;
		return [
			...previous ? [""] : [],
			path,
			...hits.map((hit) => hit.text),
			...endsFile ? [""] : []
		];
	}
};
function shrinkSearch(text, { certain, pattern }, allowance) {
	const lines = text.split("\n");
	const rows = /^Found \d+ /.test(text) && HOST_HIT.test(lines[3] ?? "") ? parseHeaded(lines) : parsePrefixed(lines, certain);
	const hits = rows.filter((row) => typeof row !== "string").length;
	if (!hits || !certain && hits < rows.length * HIT_SHARE) return void 0;
	const terms = termsOf(pattern);
	return shrinkByPath(rows.map((row) => {
		if (typeof row === "string" || typeof row.text !== "string" || allowance === "nothing") return row;
		const parts = withoutMiddle(row.text, LONG_LINE_CHARS, terms);
		return parts ? {
			...row,
			text: lineOf(row.text, row.to, parts)
		} : row;
	}), LAYOUT, allowance);
}
// src/engine/results/router.ts
const MIN_CHARS = 500;
/** Every shrinker but the log's makes an object of each line, so larger output is left to the host. */
const MOST_PARSED = {
	chars: 16e6,
	lines: 1e6
};
const SPILL_NOTICE = /^\(.{0,60} Full formatted result stored at: /m;
const COLOUR = /\x1b\[[\d;]*[mK]/g;
/** By the tool's name in snake case; the first match counts. */
const TOOLS = [
	["source", /(^|_)(read|view|get|open)_(\w+_)?files?(_contents?)?$|editor$|^(edit|write)$/],
	["search", /(^|_)(rip)?grep(_|$)/],
	["paths", /(^|_)(glob|(list|find)_(dir|directory|files))$/],
	["page", /(^|_)(web_(fetch|search)|fetch)$/],
	["run", /^(job_output|terminal_\w+)$/]
];
/** The shrinkers to try, in order. Each declines text that is not of its kind. */
const CANDIDATES = {
	prose: [],
	source: [],
	report: ["json"],
	diff: ["diff", "listing"],
	search: ["search"],
	paths: ["listing"],
	page: [
		"json",
		"diff",
		"text"
	],
	"log file": [
		"json",
		"log",
		"text"
	],
	run: [
		"json",
		"diff",
		"log",
		"search",
		"listing",
		"text"
	],
	data: [
		"json",
		"diff",
		"search",
		"listing",
		"log",
		"text"
	]
};
function expectedOf({ tool, args }, command) {
	const name = tool.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase();
	const known = purposeOf({ name: tool }) ? "prose" : TOOLS.find(([, pattern]) => pattern.test(name))?.[0];
	if (known) return /* @__PURE__ */ new Set([known]);
	if (command !== void 0) return printedKinds(command);
	return /* @__PURE__ */ new Set([typeof args.code === "string" && /\.json['"`]/.test(args.code) ? "source" : "data"]);
}
function candidatesFor(expected, oversize) {
	if (expected.has("prose")) return [];
	const own = [...expected].flatMap((kind) => CANDIDATES[kind]);
	if (oversize) return [.../* @__PURE__ */ new Set([...own.filter((kind) => kind !== "text"), ...CANDIDATES.data])];
	if (expected.has("source")) return [];
	const suits = (kind) => kind !== "log" && kind !== "text" || [...expected].every((part) => CANDIDATES[part].includes(kind));
	return CANDIDATES[expected.has("data") ? "data" : "run"].filter((kind) => own.includes(kind) && suits(kind));
}
function withinLimits(kinds, text) {
	const lines = text.length > 0x8000000 ? 1e400 : countLines(text, MAX_LOG_LINES);
	if (text.length <= MOST_PARSED.chars && lines <= MOST_PARSED.lines) return kinds;
	return kinds.filter((kind) => kind === "log" && lines <= 1e7);
}
/** Without a byte order mark and colours. Carriage returns go only where the first line has one: in a diff they may be the change. */
function plain(text) {
	const bare = text.replace(/^\ufeff/, "").replace(COLOUR, "");
	return bare[bare.indexOf("\n") - 1] === "\r" ? bare.replace(/\r(?=\n|$)/g, "") : bare;
}
/** Undefined when the result should stay as it is. The host's closing lines are always the last pieces. */
function route(output, options) {
	const { args, text: original } = output, { mode, logThreshold, oversize, lossless } = options;
	if (original.length < Math.min(MIN_CHARS, logThreshold || 1e400)) return void 0;
	if (original.includes(" stored at: ") && SPILL_NOTICE.test(original)) return void 0;
	const command = textArg(args, "command", "cmd");
	const expected = expectedOf(output, command), candidates = withinLimits(candidatesFor(expected, oversize), original);
	if (!candidates.length) return void 0;
	const { body, closing, exitCode = output.isError ? 1 : void 0 } = splitClosingLines(original), text = plain(body);
	const allowance = lossless ? "nothing" : oversize ? "oversize" : "noise";
	const condensesLogs = !lossless && logThreshold > 0 && (oversize || original.length >= logThreshold);
	const shrinkers = {
		json: () => shrinkJson(text, allowance),
		diff: () => {
			const request = command ?? textArg(args, "path", "file_path", "code") ?? "";
			return shrinkDiff(text, {
				certain: expected.has("diff"),
				request
			}, allowance);
		},
		search: () => {
			if (exitCode && !oversize) return void 0;
			const pattern = command === void 0 ? textArg(args, "pattern", "query") ?? "" : searchPatterns(command);
			return shrinkSearch(text, {
				certain: expected.has("search"),
				pattern
			}, allowance);
		},
		listing: () => shrinkListing(text, expected.has("paths"), allowance),
		log: () => condensesLogs && looksLikeLog(body, command) ? shrinkLog(body, {
			mode,
			command,
			exitCode
		}) : void 0,
		text: () => lossless ? [text] : shrinkOther(stripTerminalNoise(body))
	};
	const bytesToBeat = Math.min(Buffer.byteLength(body.includes("\x1B") ? body : text), oversize ? SPILL_BYTES : 1e400);
	for (const kind of candidates) {
		const pieces = shrinkers[kind]();
		if (!pieces) continue;
		if (bytesOf(pieces) < bytesToBeat) return {
			kind,
			pieces: [...pieces, ...closing]
		};
		if (!oversize) break;
	}
}
// src/engine/results/shrink.ts
/** The largest share of the original that a view may be. One that hides text must also pay for the chance of a retrieval. */
const MOST_KEPT = {
	hiding: .85,
	whole: .95
};
const LEAST_OUTLINED_LINES = 150;
/** A call made again within this many steps of getting a pointer wants the text itself. */
const ASKED_AGAIN_STEPS = 3;
/** Retrieved text, text that is already a view of ours, and instructions are never shrunk. */
function isExempt(call, text, settings) {
	return settings.skipTools.includes(call.name) || uses(call, OWN_TOOLS) || purposeOf(call) !== void 0 || noticeIn(text) !== void 0;
}
function ifWorthIt(view, original, mostKept = MOST_KEPT.hiding) {
	if (view.length >= original.length) return void 0;
	return view.length * 4 < original.length || estimateTokens(view) <= estimateTokens(original) * mostKept ? view.toWellFormed() : void 0;
}
function readView(read, { text: original, args }, gaps, settings) {
	const sparse = settings.lineNumbers === "sparse" && canBeSparse(read.lines, args);
	if (!sparse && !gaps.length) return void 0;
	const body = renderPieces(aroundGaps(read.lines, read.start, gaps, (kept, start) => numbered(kept, start, sparse)));
	return framed(read, gaps.length ? `${fileNotice("repeat", original)}\n${body}` : body, sparse ? SPARSE_NOTE : void 0);
}
/** The view of one output on its own, or undefined to leave it as it is. `unlogged` is for an output whose view the log will hold in its place. */
function shrinkOutput(output, { settings, canRetrieve }, unlogged) {
	if (output.tool === "read") {
		const read = parseRead(output.text);
		return read && readView(read, output, [], settings);
	}
	const oversize = unlogged?.oversize ?? false;
	const routed = route(output, {
		mode: settings.compressionMode,
		logThreshold: settings.autoCompressThreshold,
		oversize,
		lossless: !canRetrieve
	});
	if (!routed) return void 0;
	const body = renderPieces(routed.pieces), mostKept = hidesText(routed.pieces) ? MOST_KEPT.hiding : MOST_KEPT.whole;
	return ifWorthIt((canRetrieve ? `${resultNotice(routed.kind, output.text, routed.pieces, unlogged && stampOf(output.tool, output.args))}\n` : "") + body, output.text, mostKept);
}
const outputOf = ({ call, text, isError }) => ({
	tool: call.name,
	args: call.args,
	text,
	isError
});
function isAskedAgain(transcript, result) {
	const sameTarget = ({ name, args, rawArgs }) => `${name} ${args.file_path ?? args.command ?? rawArgs}`;
	for (let seq = result.seq - 1; seq > 0 && transcript.entry(seq).step >= result.step - ASKED_AGAIN_STEPS; seq--) {
		const earlier = transcript.entry(seq);
		if (earlier.kind === "result" && sameTarget(earlier.call) === sameTarget(result.call) && pointedAt(earlier).length) return true;
	}
	return false;
}
async function outlineView(read, original, settings) {
	if (read.lines.length < LEAST_OUTLINED_LINES || !languageOf(read.path)) return void 0;
	try {
		const { skeleton } = await outline(read.lines.join("\n"), {
			filePath: read.path,
			maxDepth: settings.astSkeletonMaxDepth
		});
		return ifWorthIt(framed(read, `${fileNotice("outline", original)}\n${skeleton}`), original);
	} catch (error) {
		if (error instanceof InputError) return void 0;
		throw error;
	}
}
async function shrinkRead(transcript, result, { settings }) {
	const output = outputOf(result), read = parseRead(result.text);
	if (!read) return void 0;
	const earlier = touchesOf(transcript, read.path).filter((touch) => touch.outcome.seq < result.seq);
	const lastRead = earlier.findLastIndex((touch) => touch.kind === "read");
	if (lastRead < 0 && isOutOfFocus(transcript, read.path)) {
		const outlined = await outlineView(read, result.text, settings);
		if (outlined) return outlined;
	}
	const lastShown = earlier[lastRead]?.outcome.call.result?.shown ?? "";
	const wantsText = earlier.slice(lastRead + 1).some((touch) => touch.kind === "failed change") || noticeIn(lastShown)?.kind === "outline" || isAskedAgain(transcript, result);
	const plain = readView(read, output, [], settings);
	const gaps = wantsText || result.text.length < 1600 ? [] : findRepeats(transcript, result, read.lines, read.start);
	return (gaps.length ? ifWorthIt(readView(read, output, gaps, settings), plain ?? result.text) : void 0) ?? plain;
}
function repeatView(transcript, result) {
	const { text, call } = result;
	const command = typeof call.args.command === "string" ? call.args.command : "";
	if (text.length < 1600 || failureOf(result) || isAskedAgain(transcript, result)) return void 0;
	if (printedFiles(command).length || looksLikeLog(text, command)) return void 0;
	const lines = text.split("\n"), gaps = findRepeats(transcript, result, lines, 1);
	if (!gaps.length) return void 0;
	const pieces = aroundGaps(lines, 1, gaps, (kept) => kept.join("\n"));
	return ifWorthIt(`${resultNotice("repeat", text, pieces)}\n${renderPieces(pieces)}`, text);
}
/** The view of a result in its session, or undefined to leave it as it is. */
async function shrinkResult(transcript, result, options) {
	if (isExempt(result.call, result.text, options.settings)) return void 0;
	const isRead = result.call.name === "read";
	if (!options.canRetrieve || isRead && isRanged(result.call.args)) return shrinkOutput(outputOf(result), options);
	if (isRead) return shrinkRead(transcript, result, options);
	const alone = shrinkOutput(outputOf(result), options), repeated = repeatView(transcript, result);
	return alone && repeated && alone.length < repeated.length ? alone : repeated ?? alone;
}
/** New views for the results whose pointers lead to a message that has left the view. */
function restoreRepeats(transcript, options) {
	const entries = transcript.view.filter(isEntry$1), inView = new Set(entries.map((entry) => entry.seq));
	return entries.flatMap((result) => result.kind === "result" && pointedAt(result).some((seq) => !inView.has(seq)) ? [{
		result,
		view: shrinkOutput(outputOf(result), options) ?? result.text
	}] : []);
}
// src/host/arrival.ts
/** Only these tools' values are trusted to name a file that we then read. */
const SHELL_TOOLS = /* @__PURE__ */ new Set(["bash", "pwsh"]);
const optionsFor = (plugin, agent) => ({
	settings: plugin.settings(),
	canRetrieve: plugin.canCall(agent, RETRIEVE_TOOL)
});
function show(plugin, { session }, result, view) {
	const meter = plugin.ctx.get("tokenMeter");
	if (meter) plugin.log(session).rewrite(session, result, view, (message) => meter.estimateMessage(message));
}
async function shrinkUnsent(plugin, agent) {
	const { transcript, isWritable } = plugin.log(agent.session);
	if (!isWritable) return;
	for (const entry of transcript.entries.slice(transcript.sentThrough)) {
		if (entry.kind !== "result" || entry.shown !== entry.text || transcript.view.lastIndexOf(entry) < 0) continue;
		await plugin.attempt("shrinking a result", async () => {
			const view = await shrinkResult(transcript, entry, optionsFor(plugin, agent));
			if (view !== void 0) show(plugin, agent, entry, view);
		});
	}
}
/** The shell keeps only the end of a long stream in its result, and the whole of it in a file. */
async function withWholeStreams(text, value) {
	const { stdout, stderr } = value ?? {};
	for (const stream of [stdout, stderr]) {
		if (!stream?.spillPath) continue;
		const whole = await readFile(stream.spillPath, "utf8");
		const cut = `${stream.text}\n[output truncated; full output: ${stream.spillPath}]`;
		text = text.replace(whole.endsWith("\n") && text.includes(`${cut}\n`) ? `${cut}\n` : cut, () => whole);
	}
	return text;
}
/** Handles what the host is about to cut, or has cut. Everything else waits for the next step, so that its original stays in the log. */
async function shrinkOnReturn(plugin, exec, result, decision) {
	if (decision.kind !== "accept" || "value" in decision || exec.parent !== void 0 || !exec.agent) return void 0;
	const content = decision.content ?? result.content, { text } = contentOf(content);
	const { transcript, isWritable } = plugin.log(exec.agent.session);
	const oversize = exec.name !== "read" && Buffer.byteLength(text) > 5e4;
	if (isWritable && !oversize) return void 0;
	const options = optionsFor(plugin, exec.agent);
	if (isExempt(transcript.openCall(exec.callId) ?? {
		name: exec.name,
		nested: []
	}, text, options.settings)) return void 0;
	const original = (SHELL_TOOLS.has(exec.name) && text === contentOf(result.content).text ? await withWholeStreams(text, result.value) : text).toWellFormed();
	const view = shrinkOutput({
		tool: exec.name,
		args: exec.arguments ?? {},
		text: original,
		isError: result.isError
	}, options, { oversize });
	const shrunk = view !== void 0 && view.length < text.length && (!oversize || Buffer.byteLength(view) <= 5e4) && withText(content, view);
	if (!shrunk) return void 0;
	if (noticeIn(view)) await storeOriginal(plugin.archive, original);
	return {
		...decision,
		content: shrunk
	};
}
function shrinkResults(plugin) {
	const checkedRevisions = /* @__PURE__ */ new WeakMap();
	const restore = (agent) => plugin.attempt("restoring repeated lines", () => {
		const { transcript } = plugin.log(agent.session);
		if (checkedRevisions.get(transcript) === transcript.revision) return;
		for (const { result, view } of restoreRepeats(transcript, optionsFor(plugin, agent))) show(plugin, agent, result, view);
		checkedRevisions.set(transcript, transcript.revision);
	});
	const thenRestore = async (agent, next) => {
		const decision = await next();
		await restore(agent);
		return decision;
	};
	plugin.ctx.on("agent/pre-step", async ({ agent }, next) => {
		await plugin.attempt("shrinking results", () => shrinkUnsent(plugin, agent));
		return thenRestore(agent, next);
	}, { prepend: true });
	plugin.ctx.on("agent/request-error", ({ agent }, next) => thenRestore(agent, next), { prepend: true });
	plugin.ctx.on("tools/post-execute", async (exec, result, next) => {
		const decision = await next();
		return await plugin.attempt("shrinking a large result", () => shrinkOnReturn(plugin, exec, result, decision)) ?? decision;
	});
}
// src/host/files.ts
function resolvePath(ctx, fs, { agent, signal }, path) {
	const cwd = agent && (ctx.get("workingDirectory")?.get(agent.session) ?? agent.session.header.cwd);
	return fs.resolve(path, {
		cwd,
		signal
	});
}
/** No `fs/observed` is sent, so the host does not take the file as read. */
async function openPath(ctx, exec, path) {
	const fs = ctx.get("fs"), { signal } = exec;
	if (!fs) throw new InputError("this host has no file service; pass the text itself in place of filePath");
	const target = await resolvePath(ctx, fs, exec, path), info = await fs.stat(target, signal);
	if (!info) throw new InputError(`cannot read "${target.displayPath}": not found`);
	const inside = (relative) => fs.resolve(relative || ".", {
		cwd: target.displayPath,
		signal
	});
	return {
		...info,
		path: target.displayPath,
		async read(maxBytes) {
			if (info.type !== "file") throw new InputError(`cannot read "${target.displayPath}": not a regular file`);
			if ((info.size ?? 0) > maxBytes) throw new InputError(`"${target.displayPath}" has ${info.size} bytes; the limit is ${maxBytes}`);
			return fs.readText(target, signal);
		},
		folder: {
			list: async (relative) => fs.listDir(await inside(relative), signal),
			read: async (relative) => fs.readText(await inside(relative), signal)
		}
	};
}
// src/host/tools/code.ts
const ACTIONS = [
	"skeleton",
	"focus",
	"get_focus",
	"clear_focus"
];
const PATHS = {
	type: "array",
	items: { type: "string" }
};
const describeFocus = (paths) => paths.length ? `Focus: ${paths.join(", ")}\nA first whole read of a large source file outside it arrives as an outline.` : "No focus is set.";
async function skeletonOf(plugin, args, exec) {
	const maxDepth = optionalNumber(args, "maxDepth", 1) ?? plugin.settings().astSkeletonMaxDepth;
	const filePath = textArg(args, "filePath") || void 0;
	const opened = filePath !== void 0 && !args.code ? await openPath(plugin.ctx, exec, filePath) : void 0;
	if (opened?.type === "directory") return {
		skeleton: (await mapFolder(opened.folder, {
			maxDepth,
			signal: exec.signal
		})).skeleton,
		maxDepth,
		focused: false
	};
	if (!opened && args.code === void 0) throw new InputError("skeleton needs filePath (a file or a folder), or code with its language");
	const code = textWithin("code", opened ? await opened.read(MAX_OUTLINE_CHARS) : args.code, MAX_OUTLINE_CHARS);
	if (filePath && exec.agent && isFocused(plugin.log(exec.agent.session).transcript, filePath)) return {
		skeleton: code,
		maxDepth,
		focused: true
	};
	const { skeleton } = await outline(code, {
		language: textArg(args, "language") || void 0,
		filePath,
		maxDepth
	});
	return {
		skeleton,
		maxDepth,
		focused: false
	};
}
const codeTool = (plugin) => ({
	name: CODE_TOOL,
	description: "Outline code without bodies, with line numbers. filePath: a file, or a folder for a map. focus with paths makes reads of other large files arrive as outlines.",
	parameters: {
		action: ACTIONS,
		filePath: "string",
		code: "string",
		language: "string",
		maxDepth: "integer",
		paths: PATHS
	},
	value: {
		success: "boolean",
		action: "string",
		skeleton: "string",
		maxDepth: "integer",
		focused: "boolean",
		focus: objectOf({ paths: PATHS })
	},
	async execute(args, exec) {
		const action = oneOf("action", args.action ?? "skeleton", ACTIONS);
		if (action === "skeleton") return {
			success: true,
			action,
			...await skeletonOf(plugin, args, exec)
		};
		if (!exec.agent) throw new InputError("focus works only inside an agent's session");
		return {
			success: true,
			action,
			focus: { paths: focusOfCall(args) ?? currentFocus(plugin.log(exec.agent.session).transcript) }
		};
	},
	render: (value) => "focus" in value ? describeFocus(value.focus.paths) : value.skeleton
});
// src/host/commands/focus.ts
/** The host logs the command with its input, and that is the record of the focus. */
const focusCommand = (plugin) => ({
	name: FOCUS_COMMAND,
	description: "Show, set or clear this session's focus; other large source files are read as outlines",
	input: { hint: "files, folders or globs | off" },
	handler: ({ agent, rawInput }) => success(describeFocus(focusOfCommand(rawInput) ?? currentFocus(plugin.log(agent.session).transcript)))
});
// src/host/commands/voice.ts
const voiceCommand = (plugin) => ({
	name: "voice",
	description: "Clean a dictated prompt, and send only the cleaned text",
	input: { hint: "dictated text" },
	handler({ agent, rawInput }) {
		if (!rawInput.trim()) throw new InputError("Usage: /voice TEXT");
		const { mode, keepPoliteness } = plugin.settings();
		const { compressed, originalLength, compressedLength } = compressVoiceText(rawInput.trim(), {
			mode,
			keepPoliteness
		});
		if (!compressed) throw new InputError("Nothing was sent: the text holds only fillers.");
		agent.followup(plugin.log(agent.session).message("user", compressed));
		return success(`Sent ${compressedLength} of ${originalLength} characters.`);
	}
});
// src/engine/checkpoint/timing.ts
/** A checkpoint takes text from the agent, so it is never made for less than this. */
const LEAST_REMOVED_TOKENS = 16e3;
/** After this many requests in a row without a cache hit, there is taken to be no cache to lose. */
const COLD_REQUESTS = 3;
/** Should the session end at once, a checkpoint may leave its bill at most this much above stock's. */
const MOST_BILL_RATIO = 1.08;
/** By then one more is a small part of the bill, and the account, which reads the whole session, need not be asked. */
const CHECKED_CHECKPOINTS = 3;
function hitPriceIn({ requests }, hitPrice) {
	return requests.length > COLD_REQUESTS && requests.slice(-3).every(({ usage }) => usage?.cached === 0) ? 1 : hitPrice;
}
/** What the agent has had to fetch back since the last checkpoint, which the next one may well cost again. */
function recalledTokens({ entries, checkpoints }) {
	const last = checkpoints.at(-1);
	return last ? sumTokens(entries.slice(last.to).filter((entry) => entry.kind === "result" && uses(entry.call, RETRIEVAL_TOOLS))) : 0;
}
/** Whether the rent paid on the removed tokens since the last checkpoint has reached the cost of a new one. */
function hasPaidFor(transcript, { removed, resent }, cacheHitPrice) {
	if (removed < LEAST_REMOVED_TOKENS) return false;
	const { requests, checkpoints } = transcript, hitPrice = hitPriceIn(transcript, cacheHitPrice), after = transcript.tokens - removed;
	return hitPrice * requests.slice(checkpoints.at(-1)?.step ?? 0).reduce((sum, { tokens }) => sum + Math.max(0, tokens - after), 0) >= resent * (1 - hitPrice) + recalledTokens(transcript);
}
/** Whether the session can bear the cost even if this is its last step. */
function canAfford(transcript, { removed, resent }, cacheHitPrice) {
	if (transcript.checkpoints.length >= CHECKED_CHECKPOINTS) return true;
	const hitPrice = hitPriceIn(transcript, cacheHitPrice), { sent, stock } = savingsOf(transcript);
	return billOf(sent, hitPrice) + resent * (1 - hitPrice) - removed * hitPrice <= billOf(stock, hitPrice) * MOST_BILL_RATIO;
}
// src/engine/checkpoint/verbatim.ts
function entryLines(entry) {
	switch (entry.kind) {
		case "reply": return [
			`[assistant, seq ${entry.seq}]`,
			...entry.text ? [entry.text] : [],
			...entry.calls.map((call) => `[call ${call.name}] ${call.rawArgs}`)
		];
		case "result": return [`[result ${entry.seq}]${attachmentMarks(entry)}`, pointedAt(entry).length ? entry.text : entry.shown];
		case "note": return entry.role === "restored" ? [] : [`[${entry.label}, seq ${entry.seq}]`, entry.text];
		default: return [`[user, seq ${entry.seq}]${attachmentMarks(entry)}`, entry.text];
	}
}
const verbatimTail = (entries) => entries.length ? [
	"\n## Latest messages, whole",
	...entries.flatMap(entryLines),
	""
].join("\n") : "";
// src/engine/checkpoint/plan.ts
/** The host wraps our text in a preamble and tags. */
const HOST_FRAME = {
	tokens: 80,
	chars: 450
};
/** However tight the window, a checkpoint may have this much for the task and the open state. */
const LEAST_LIMIT = 1440;
/** Past this share of the window any real gain will do. A preset's own engine would step in at 0.8. */
const URGENT_SHARE = .75;
/** Below that, a checkpoint waits this many steps after the last, and must free this share of the context. */
const PAUSE_STEPS = 4;
const LEAST_GAIN_SHARE = .25;
const LEAST_URGENT_GAIN_SHARE = .05;
/** The tail of an early checkpoint: always the least steps, and up to the most while it stays within the tokens. */
const EARLY_TAIL = {
	leastSteps: 3,
	mostSteps: 10,
	tokens: 2500
};
/** A draft's size stands for the next one's for this many steps. After that the next may be as small as this share of it. */
const DRAFT = {
	freshSteps: 15,
	leastShare: .65
};
/** Where the tail starts. It always holds the last step, whose results may not have been sent, and grows while `wants` says so. */
function tailStart(view, wants) {
	let start = view.length, tail = {
		tokens: 0,
		steps: 0
	};
	for (let index = start - 1, tokens = 0; index >= 0 && view[index].kind !== "checkpoint"; index--) {
		const node = view[index];
		tokens += node.tokens;
		if (node.kind === "result") continue;
		const longer = {
			tokens,
			steps: tail.steps + Number(node.kind === "reply")
		};
		if (tail.steps && !wants(longer, tail)) break;
		start = index;
		tail = longer;
	}
	return start;
}
/** Whole steps until they reach `tokens`, but not a step that would take the tail far past it. */
const retaining = (tokens) => (longer, now) => now.tokens < tokens && longer.tokens <= 2 * tokens + 2e3;
/** The host protects a system prompt at the head of the view. */
const firstCompactable = (view) => view[0]?.kind === "fixture" ? 1 : 0;
function charsOf(node) {
	if (node.kind === "reply") return node.calls.reduce((sum, call) => sum + call.rawArgs.length, node.text.length + node.reasoning.length);
	return (node.kind === "result" ? node.shown : node.text).length;
}
/** Undefined unless the text is smaller than its span, also in characters, which is how the host counts. */
function planned(span, text) {
	const removed = sumTokens(span) - estimateTokens(text) - HOST_FRAME.tokens;
	return removed > 0 && text.length + HOST_FRAME.chars < span.reduce((sum, node) => sum + charsOf(node), 0) ? {
		span,
		text,
		removed
	} : void 0;
}
/** Whatever the room, a checkpoint is well below its span. */
function draft(transcript, span, room, settings) {
	const tokens = sumTokens(span), limit = Math.min(tokens * .9, Math.max(LEAST_LIMIT, room.limit));
	return draftCheckpoint(transcript, span, {
		...room,
		limit,
		aim: Math.min(room.aim, room.early ? limit : tokens / 2)
	}, settings);
}
const planSpan = (transcript, span, room, settings) => span.length ? planned(span, draft(transcript, span, room, settings).finish()) : void 0;
/** The size of the next request: our estimate, raised by as much as it fell short of the provider's last count. */
function contextTokens({ requests, tokens }) {
	const last = requests.at(-1);
	return tokens * Math.max(1, (last?.usage?.input ?? 0) / (last?.tokens || 1));
}
/** Half of the room under the threshold is left for new work. */
function roomUnder(transcript, span, window, threshold) {
	const kept = contextTokens(transcript) - sumTokens(span);
	return {
		aim: (threshold - kept) / 2,
		limit: Math.max(threshold * .9, window * .6) - kept
	};
}
/** The text for a span that another engine chose. */
function compileSpan(transcript, span, settings) {
	const window = transcript.envelope.window ?? 1e400;
	return draft(transcript, span, roomUnder(transcript, span, window, window / 2), settings).finish();
}
function planUnderPressure(transcript, { window, threshold, retainTokens }, settings) {
	const context = contextTokens(transcript), { view } = transcript;
	const urgent = context >= window * URGENT_SHARE;
	if (context < threshold || !urgent && transcript.step - (transcript.checkpoints.at(-1)?.step ?? -1e400) < PAUSE_STEPS) return void 0;
	const span = view.slice(firstCompactable(view), tailStart(view, retaining(Math.min(retainTokens, threshold / 2))));
	const leastGain = context * (urgent ? LEAST_URGENT_GAIN_SHARE : LEAST_GAIN_SHARE);
	const plan = sumTokens(span) > leastGain ? planSpan(transcript, span, roomUnder(transcript, span, window, threshold), settings) : void 0;
	return plan && plan.removed >= leastGain ? plan : void 0;
}
/** The provider refused the request, so the real window is smaller than the context. The last step goes too if it is most of it. */
function planForOverflow(transcript, settings) {
	const { view } = transcript, first = firstCompactable(view), context = contextTokens(transcript);
	const plan = (end) => {
		const span = view.slice(first, end);
		return planSpan(transcript, span, {
			aim: sumTokens(span) / 4,
			limit: sumTokens(span) * .6,
			midStep: true
		}, settings);
	};
	const keepingLast = plan(tailStart(view, () => false));
	return keepingLast && keepingLast.removed >= context * LEAST_URGENT_GAIN_SHARE ? keepingLast : plan(view.length) ?? keepingLast;
}
/** For /compact. The host takes all but the last message, so the rest of the tail is carried inside the checkpoint. */
function planOnRequest(transcript, retainTokens, settings) {
	const { view } = transcript, first = firstCompactable(view);
	const end = view.findLastIndex((node) => node.kind !== "result"), start = Math.min(end, tailStart(view, retaining(retainTokens)));
	if (view.slice(first, start).every((node) => node.kind === "checkpoint" && isOurs(node))) return void 0;
	return planned(view.slice(first, end), compileSpan(transcript, view.slice(first, start), settings) + verbatimTail(view.slice(start, end).filter(isEntry$1)));
}
/** The size of the latest draft, so that one is not made at every step. */
const lastDrafts = /* @__PURE__ */ new WeakMap();
function guessedSize(transcript) {
	const drafted = lastDrafts.get(transcript), made = transcript.checkpoints.at(-1);
	if (!drafted || drafted.step <= (made?.step ?? -1)) return (made?.tokens ?? 0) * DRAFT.leastShare;
	return drafted.tokens * (transcript.step - drafted.step <= DRAFT.freshSteps ? 1 : DRAFT.leastShare);
}
/** A checkpoint made to lower the bill. The messages before the first reply stay where they are, and so stay cached. */
function planByCost(transcript, settings) {
	const { view, requests } = transcript, { leastSteps, mostSteps, tokens: tailTokens } = EARLY_TAIL;
	const start = view.findIndex((node) => node.kind === "reply" || node.kind === "checkpoint");
	const end = tailStart(view, ({ tokens, steps }) => steps <= leastSteps || steps <= mostSteps && tokens <= tailTokens);
	if (start < 0 || end <= start || !requests.length) return void 0;
	const span = view.slice(start, end), spanTokens = sumTokens(span);
	const cachedTail = Math.max(0, sumTokens(view.slice(end)) - (transcript.tokens - requests.at(-1).tokens));
	const isDue = (size) => {
		const effect = {
			removed: spanTokens - size,
			resent: size + cachedTail
		};
		return hasPaidFor(transcript, effect, settings.cacheHitPrice) && canAfford(transcript, effect, settings.cacheHitPrice);
	};
	if (settings.workingSetTokens) prepareRanking(transcript);
	if (!isDue(guessedSize(transcript))) return void 0;
	const { tokens, finish } = draft(transcript, span, {
		limit: 1e400,
		aim: 1e400,
		early: true
	}, settings);
	lastDrafts.set(transcript, {
		step: transcript.step,
		tokens
	});
	return isDue(tokens) ? planned(span, finish()) : void 0;
}
// src/host/commands/compact.ts
const LOGGED = "The conversation is unchanged; the attempt is in the session log.";
/** By the code of the host's `ManualCompactionError`. */
const FAILURES = new Map(Object.entries({
	busy: "Compaction is unavailable while the agent is working or another compaction is running.",
	cancelled: "Compaction cancelled.",
	changed: `The history changed during compaction. ${LOGGED}`,
	summary: `The checkpoint would not be smaller than the history. ${LOGGED}`,
	commit: "Compaction did not finish cleanly, and some history may have changed. Look at the session before trying again.",
	persistence: "Compaction finished, but the session could not be saved."
}));
const compactCommand = (engine) => ({
	name: "compact",
	description: "Compile older history into a checkpoint, with no model call",
	async handler({ agent, rawInput, signal, commandId }) {
		if (rawInput.trim()) return {
			kind: "error",
			text: "Usage: /compact (no arguments)"
		};
		try {
			const result = await engine.compactNow(agent, signal, commandId);
			if (!result) return success("No compactable history yet.");
			const { shadowedSeqs, shadowedTokenCount, summarySeq } = result;
			return {
				...success(`Compacted ${shadowedSeqs.length} history items (~${shadowedTokenCount} tokens).`),
				sourceEventSeq: summarySeq
			};
		} catch (error) {
			const text = FAILURES.get(signal.aborted ? "cancelled" : error.code);
			if (text) return {
				kind: "error",
				text
			};
			throw error;
		}
	}
});
function offerCompact(plugin, ctx, engine) {
	const offer = (agent) => void plugin.attempt("registering /compact", () => {
		const fiber = agent.ctx.inject(["commands"], (scoped) => void scoped.commands.register(compactCommand(engine)));
		const withdraw = ctx.effect(() => () => fiber.dispose());
		agent.ctx.effect(() => withdraw);
	});
	ctx.on("agent/created", ({ agent }) => offer(agent));
	for (const agent of ctx.get("agents")?.list() ?? []) offer(agent);
}
// src/host/listen-first.ts
const TRIGGERS = ["agent/pre-step", "agent/request-error"];
/** Takes the places now. Listeners that are later added through a context which the result has wrapped run there. */
function listenFirst(ctx) {
	const listeners = /* @__PURE__ */ new Map();
	for (const name of TRIGGERS) ctx.on(name, (payload, next) => listeners.get(name)?.(payload, next) ?? next(), { prepend: true });
	return (engineCtx) => engineCtx.extend({ on(name, listener, options) {
		if (!TRIGGERS.includes(name) || listeners.has(name)) return engineCtx.on(name, listener, options);
		return engineCtx.effect(() => {
			listeners.set(name, listener);
			return () => listeners.delete(name);
		});
	} });
}
// src/host/stock-engine.ts
const STOCK_ENGINE = "@deepseek-ai/dsh-compaction-basic";
const require = createRequire(import.meta.url);
/** The package that answers to the stock engine's name, if that is not the stock engine. */
function aliasedPackage() {
	try {
		const { name } = require(`${STOCK_ENGINE}/package.json`);
		return name === "@deepseek-ai/dsh-compaction-basic" ? void 0 : name;
	} catch {
		return;
	}
}
async function loadStockEngine() {
	const fromHost = aliasedPackage() && createRequire(require.resolve("@deepseek-ai/dsh-compaction"));
	const { BasicCompactionEngine } = await (fromHost ? import(pathToFileURL(fromHost.resolve(STOCK_ENGINE)).href) : import(STOCK_ENGINE));
	if (typeof BasicCompactionEngine?.prototype?.compactRegion !== "function") throw new Error(`${STOCK_ENGINE} exports no BasicCompactionEngine`);
	return BasicCompactionEngine;
}
// src/host/compaction.ts
/** Newer hosts keep this much of the window free for a summary, and refuse a model that has less. We need none, and they refuse 0. */
const HEADROOM_TOKENS = 1;
function settingsFor(plugin, { envelope }) {
	const settings = plugin.settings();
	return {
		...settings,
		...pressureFor(settings, envelope.provider, envelope.model)
	};
}
async function planStep(plugin, agent, transcript, signal) {
	const settings = settingsFor(plugin, transcript), { provider, model } = transcript.envelope;
	if (!model) return void 0;
	const window = (await plugin.ctx.get("llm")?.resolveModelInfo(provider, model, signal))?.context?.contextWindow ?? 1e400;
	const forced = planUnderPressure(transcript, {
		window,
		threshold: window * settings.thresholdRatio,
		retainTokens: settings.retainTokens ?? window * (settings.retainRatio ?? .05)
	}, settings);
	if (forced || settings.checkpointTiming !== "cost" || !plugin.canCall(agent, "recall")) return forced;
	return planByCost(transcript, settings);
}
function planForCommand(plugin, transcript) {
	const settings = settingsFor(plugin, transcript);
	return planOnRequest(transcript, settings.manualRetainTokens ?? sumTokens(transcript.view) * (settings.manualRetainRatio ?? .05), settings);
}
/** Undefined where the host must decide: on a session format that we do not know, or after a fault of ours. */
function decide(plugin, session, plan) {
	return plugin.attempt("planning a checkpoint", async () => {
		const { transcript, isWritable } = plugin.log(session);
		return isWritable ? { plan: await plan(transcript) } : void 0;
	});
}
/** The checkpoint for a span that the host chose. Undefined if we cannot tell which messages it holds. */
function compileMessages(plugin, session, messages) {
	const log = plugin.log(session), span = log.spanOf(messages);
	return span.length ? compileSpan(log.transcript, span, settingsFor(plugin, log.transcript)) : void 0;
}
function engineOn(Stock, plugin, listeningFirst) {
	/** Compiled before the host opens its transaction, so that a checkpoint that is no gain leaves no trace. */
	const prepared = /* @__PURE__ */ new WeakMap();
	const carryOut = async (session, plan, commit) => {
		prepared.set(session, plan);
		try {
			return await commit();
		} finally {
			if (prepared.get(session) === plan) prepared.delete(session);
		}
	};
	return class WinnowEngine extends Stock {
		constructor(ctx, config) {
			super(listeningFirst(ctx), config);
			const first = this.config;
			Object.defineProperty(this, "config", { get: () => ({
				...first,
				maxOverflowRetries: plugin.settings().maxOverflowRetries,
				modelPolicies: plugin.settings().modelPolicies
			}) });
			offerCompact(plugin, ctx, this);
		}
		async compactIfNeeded(agent, trigger, signal) {
			if (!plugin.settings().auto) return null;
			const decision = await decide(plugin, agent.session, (transcript) => trigger === "pressure" ? planStep(plugin, agent, transcript, signal) : planForOverflow(transcript, settingsFor(plugin, transcript)));
			if (!decision) return super.compactIfNeeded(agent, trigger, signal);
			const { plan } = decision, log = plugin.log(agent.session);
			if (!plan || signal.aborted) return null;
			return carryOut(agent.session, plan, () => this.compactRegion(log.hostSeq(plan.span[0]), log.hostSeq(plan.span.at(-1)), agent, signal));
		}
		async compactNow(agent, signal, commandId) {
			const commit = () => super.compactNow(agent, signal, commandId);
			const decision = agent.status === "running" ? void 0 : await decide(plugin, agent.session, (transcript) => planForCommand(plugin, transcript));
			if (!decision) return commit();
			return decision.plan ? carryOut(agent.session, decision.plan, commit) : null;
		}
		async summarize(input, agent, signal) {
			const text = await plugin.attempt("compiling a checkpoint", () => {
				const log = plugin.log(agent.session), plan = prepared.get(agent.session);
				return plan && plan.span.findLast((node) => node.kind !== "fixture") === log.spanOf(input.messages).at(-1) ? plan.text : log.isWritable ? compileMessages(plugin, agent.session, input.messages) : void 0;
			});
			return text ? {
				summary: [{
					type: "text",
					text
				}],
				provider: PLUGIN_NAME,
				model: "none"
			} : super.summarize(input, agent, signal);
		}
	};
}
/** The settings that the base class knows, as it wants them. */
function stockConfig(Stock, settings) {
	const known = Stock.Config?.dict ?? {};
	return Object.fromEntries(Object.entries(settings).filter(([key, value]) => key in known && value !== void 0));
}
async function mountEngine(plugin) {
	const listeningFirst = listenFirst(plugin.ctx), Stock = await loadStockEngine();
	const { thresholdRatio, retainRatio, retainTokens, maxTokens } = plugin.settings();
	const config = stockConfig(Stock, {
		thresholdRatio,
		...retainTokens === void 0 ? { retainRatio: retainRatio ?? Math.min(.05, thresholdRatio / 2) } : { retainTokens },
		maxTokens,
		headroomTokens: HEADROOM_TOKENS,
		auto: true
	});
	await plugin.ctx.plugin(engineOn(Stock, plugin, listeningFirst), config);
}
/** The presets' own engines stay mounted. If one of them asks for a summary, it gets a checkpoint and no model is called. */
function answerSummariser(plugin) {
	async function* answer(session, messages, next) {
		const text = await plugin.attempt("compiling a checkpoint", () => compileMessages(plugin, session, messages));
		if (text === void 0) return yield* next();
		yield {
			type: "block-start",
			index: 0,
			blockType: "text"
		};
		yield {
			type: "text-delta",
			index: 0,
			text
		};
		yield {
			type: "block-end",
			index: 0,
			block: {
				type: "text",
				text
			}
		};
		yield {
			type: "finish",
			reason: { kind: "stop" }
		};
	}
	plugin.ctx.on("llm/stream", (options, next) => {
		const session = options.purpose === "compaction" ? plugin.ctx.get("sessions")?.get(options.sessionId ?? "") : void 0;
		return session ? answer(session, options.messages, next) : next();
	});
}
// src/host/peers.ts
/** Its main row is an engine; its other rows are not. */
const ENGINE_PEER = "dsh-compaction-instant";
const PEERS = /* @__PURE__ */ new Map([
	["dsh-compressor", "results"],
	[ENGINE_PEER, "recall"],
	["dsh-context-lens", "lens"],
	["dsh-voice-prompt-compressor", "voice"]
]);
const removal = (name) => `dsh plugin --profile PROFILE remove ${name}`;
const packageOf = (row) => /^(?:@[^/]+\/)?[^/]*/.exec(row)[0];
const unscoped = (name) => name.replace(/^@[^/]+\//, "");
/** The names of the host's enabled rows. A preset's rows, which the loader lists once the preset is in use, have a tree of their own. */
function rowsBeside(ctx) {
	const tree = ctx.fiber.entry?.parent?.tree;
	return [...ctx.get("loader")?.entries() ?? []].filter((row) => !row.disabled && row.parent?.tree === tree).map((row) => row.options.name);
}
function announceAlias(ctx, name) {
	announce(ctx, `${name} is installed under the alias ${STOCK_ENGINE}. dsh-winnow needs no alias; remove it with: ${removal(STOCK_ENGINE)}`);
}
/** The jobs that other enabled rows hold. Each is announced, with the way to free it. */
function jobsOfPeers(ctx) {
	const jobs = /* @__PURE__ */ new Set(), aliased = aliasedPackage(), rows = rowsBeside(ctx);
	if (aliased) announceAlias(ctx, aliased);
	for (const installed of new Set(rows.map(packageOf))) {
		const name = installed === "@deepseek-ai/dsh-compaction-basic" && aliased || installed, job = PEERS.get(unscoped(name));
		if (!job) continue;
		jobs.add(job);
		announce(ctx, `${name} is also installed, so that part of dsh-winnow is off. Remove it with: ${removal(installed)}`);
	}
	const engine = rows.find((row) => row === "@deepseek-ai/dsh-compaction-basic" || unscoped(row) === ENGINE_PEER);
	if (!engine) return jobs;
	if (!jobs.has("recall")) announce(ctx, `a row of ${engine} is enabled, so it decides when to compact. Disable that row to leave this to dsh-winnow`);
	return jobs.add("engine");
}
// src/host/protocol.ts
const CHANNEL = "winnow";
// src/host/channel.ts
/** The host's client accepts only error codes that it knows. */
const refusal = (message) => ({
	ok: false,
	error: {
		code: "internal",
		message,
		details: {}
	}
});
function serveClient(plugin, endpoints) {
	async function answer(name, payload) {
		if (!Object.hasOwn(endpoints, name)) return refusal("no such endpoint");
		try {
			return {
				ok: true,
				value: await endpoints[name](Object(payload))
			};
		} catch (error) {
			if (error instanceof InputError) return refusal(error.message);
			plugin.warn("answering the web client", error);
			return refusal("the session could not be read");
		}
	}
	const respond = async (name, request) => {
		const { rpcId, payload } = Object(await request.json().catch(() => void 0));
		if (typeof rpcId !== "string") return new Response("the body is no client request", { status: 400 });
		return Response.json({
			type: "server-response",
			rpcId,
			result: await answer(name, payload)
		});
	};
	plugin.ctx.inject(["connection"], ({ connection }) => void plugin.attempt("serving the web client", () => {
		if (!connection.fetch) return void connection.rpc.handle(`/${CHANNEL}`, answer, { authority: "loopback" });
		for (const name of Object.keys(endpoints)) {
			const path = `/api/${CHANNEL}/${name}`;
			connection.fetch.register({
				path,
				methods: ["POST"],
				requestBody: "buffered",
				fetch: (request) => respond(name, request)
			});
		}
	}));
}
// src/host/stored-sessions.ts
const KEPT_UNUSED_MS = 3e4;
/** The stored session last asked for is kept while it is in use, since an open tab asks again and again. */
function sessionLogs(plugin) {
	let kept, expiry;
	const forget = (id) => void (kept?.id === id && (kept = void 0));
	plugin.ctx.on("session/event", (session) => forget(session.header.id));
	async function readStored(id) {
		const query = plugin.ctx.get("sessionQuery");
		if (!query) throw new InputError("this host cannot read a stored session; send a message to resume it");
		const { session, events } = await query.readSession(id), log = new SessionLog(session);
		for (const event of events) log.add(event);
		return log;
	}
	return async (id) => {
		const live = plugin.ctx.get("sessions")?.get(id);
		if (live) return plugin.log(live);
		if (kept?.id !== id) kept = {
			id,
			log: readStored(id)
		};
		clearTimeout(expiry);
		expiry = setTimeout(forget, KEPT_UNUSED_MS, id).unref();
		return kept.log.catch((error) => {
			forget(id);
			throw error;
		});
	};
}
// src/host/savings-endpoints.ts
const PAGE_CHARS = 6e4;
const MAX_NAME_CHARS = 1e3;
/** In an unknown format we cannot tell what the host would have cut, and any figure would flatter. */
function accountable(log) {
	if (!log.isWritable) throw new InputError("this version of dsh-winnow does not know the host's session format, so it cannot count savings");
	return log.transcript;
}
function resultAt(transcript, seq) {
	const entry = transcript.entry(seq);
	if (entry?.kind !== "result") throw new InputError(`message ${seq} is not a tool result of this session`);
	return entry;
}
function labelAt(transcript, seq) {
	const label = callLabel(resultAt(transcript, seq).call, DEFAULTS);
	return transcript.cwd ? label.replace(`"${transcript.cwd}/`, "\"") : label;
}
function savingsEndpoints(plugin) {
	const logOf = sessionLogs(plugin);
	const transcriptOf = async (id) => accountable(await logOf(textWithin("sessionId", id, MAX_NAME_CHARS)));
	return {
		async savings(request) {
			const transcript = await transcriptOf(request.sessionId), { cacheHitPrice } = plugin.settings();
			const version = [
				transcript.entries.length,
				transcript.commands.length,
				transcript.revision,
				transcript.tokens,
				cacheHitPrice
			].join();
			if (version === request.version) return null;
			const savings = savingsOf(transcript);
			return {
				version,
				summary: summaryOf([savings], cacheHitPrice),
				steps: savings.steps,
				shortened: savings.shortened.map((result) => ({
					...result,
					label: labelAt(transcript, result.seq)
				})),
				focus: currentFocus(transcript)
			};
		},
		async text({ sessionId, seq, side, page }) {
			const result = resultAt(await transcriptOf(sessionId), wholeNumber("seq", seq, 1));
			const whole = oneOf("side", side, ["shown", "original"]) === "shown" ? result.shown : (await sectionsOf(result, plugin.openOriginal))[0].text;
			const endOf = (number) => head(whole, number * PAGE_CHARS).length;
			return {
				text: whole.slice(endOf(wholeNumber("page", page, 1) - 1), endOf(page)),
				pages: Math.max(1, Math.ceil(whole.length / PAGE_CHARS))
			};
		},
		async objection({ key, value }) {
			try {
				checkSettings({
					...plugin.settings(),
					[textWithin("key", key, MAX_NAME_CHARS)]: value
				});
				return null;
			} catch (error) {
				if (error instanceof InputError) return error.message;
				throw error;
			}
		}
	};
}
// src/host/commands/winnow.ts
const winnowCommand = (plugin) => ({
	name: "winnow",
	description: "Show this session's savings, net of overhead and retrievals",
	handler({ agent, rawInput }) {
		if (rawInput.trim()) return {
			kind: "error",
			text: "Usage: /winnow (no arguments)"
		};
		return success(summaryText(summaryOf([savingsOf(accountable(plugin.log(agent.session)))], plugin.settings().cacheHitPrice)));
	}
});
// src/host/savings.ts
function offerSavings(plugin) {
	registerCommand(plugin, winnowCommand(plugin));
	serveClient(plugin, savingsEndpoints(plugin));
}
// src/host/tools/log.ts
function reasonToSkip(text, command, threshold) {
	if (!looksLikeLog(text, command)) return "not test or build output";
	if (threshold === 0) return "autoCompressThreshold is 0";
	return text.length < threshold ? `shorter than autoCompressThreshold (${threshold} characters)` : void 0;
}
const logTool = (plugin) => ({
	name: LOG_TOOL,
	description: "Condense a test or build log (filePath or text) to its failures and summary. command is only a hint. auto skips other text.",
	parameters: {
		filePath: "string",
		text: "string",
		mode: LOG_MODES,
		maxLines: "integer",
		auto: "boolean",
		command: "string"
	},
	value: {
		success: "boolean",
		mode: "string",
		autoCompressed: "boolean",
		compressed: "string",
		keptLines: "integer",
		totalLines: "integer",
		skipped: "boolean",
		reason: "string"
	},
	async execute(args, exec) {
		const settings = plugin.settings(), command = textArg(args, "command"), filePath = textArg(args, "filePath");
		const mode = oneOf("mode", args.mode ?? settings.compressionMode, LOG_MODES), maxLines = optionalNumber(args, "maxLines", 1);
		const given = args.text ?? args.log;
		if (given === void 0 && !filePath) throw new InputError("give the log as text, or its file as filePath");
		const text = !given && filePath ? await (await openPath(plugin.ctx, exec, filePath)).read(MAX_LOG_LENGTH) : textWithin("text", given, MAX_LOG_LENGTH);
		const reason = args.auto === true ? reasonToSkip(text, command, settings.autoCompressThreshold) : void 0;
		if (!reason) return {
			success: true,
			mode,
			autoCompressed: args.auto === true,
			...condenseLog(text, {
				mode,
				maxLines,
				command
			})
		};
		const lines = countLines(text);
		return {
			success: true,
			mode,
			autoCompressed: false,
			compressed: text,
			keptLines: lines,
			totalLines: lines,
			skipped: true,
			reason
		};
	},
	render: (value) => value.compressed
});
// src/engine/recall/retrieve.ts
const LOCATOR = new RegExp(`^(?:<{0,2}compressor:)?([0-9a-f]{12,64})>{0,2}$`);
function parseLocator(locator) {
	const prefix = typeof locator === "string" ? LOCATOR.exec(locator.trim().toLowerCase())?.[1] : void 0;
	if (prefix) return prefix;
	throw new InputError(`locator must be <<compressor:HASH>> as a shortened result prints it, or HASH alone: 12 to 64 hex digits. It is not a path.`);
}
function originalInLog(transcript, prefix) {
	return transcript.entries.findLast((entry) => entry.kind === "result" && entry.shown !== entry.text && prefix.startsWith(noticeIn(entry.shown)?.prefix ?? "") && hashOf(entry.text).startsWith(prefix))?.text;
}
async function retrieve(transcript, locator, pattern, position, settings, open) {
	const prefix = parseLocator(locator);
	const original = (transcript && originalInLog(transcript, prefix)) ?? await open(prefix);
	if (original === void 0) return {
		text: `No original is stored for ${prefix}: it belongs to another session, or its file was removed or damaged. Asking again will not help. Run the call again, or use ${SEARCH_TOOL} to look through this session.`,
		found: false,
		truncated: false
	};
	const callFor = (next) => `${RETRIEVE_TOOL} ${JSON.stringify({
		locator: locatorOf(prefix),
		pattern,
		...next
	})}`;
	const { text, truncated } = pattern === void 0 ? page(original, position, settings.maxRecallTokens, callFor) : await searchText(original, pattern, position, settings, callFor);
	return {
		text,
		found: true,
		truncated
	};
}
// src/host/tools/retrieve.ts
const retrieveTool = (plugin) => ({
	name: RETRIEVE_TOOL,
	description: "Get the original of a shortened result by its <<compressor:HASH>>. offset and limit are lines; pattern (regex) lists matching lines.",
	parameters: {
		locator: "string",
		...POSITION_FIELDS,
		pattern: "string"
	},
	required: ["locator"],
	value: {
		text: "string",
		found: "boolean",
		truncated: "boolean"
	},
	execute(args, { agent }) {
		return retrieve(agent && plugin.log(agent.session).transcript, args.locator, args.pattern || void 0, positionOf(args), plugin.settings(), plugin.openOriginal);
	},
	render: (value) => value.text
});
// src/host/tools/voice.ts
const VOICE_SKILL = {
	name: "voice-prompt-compressor",
	description: "Turn a dictated prompt into a clear one.",
	source: "bundled",
	content: `1. Call ${VOICE_TOOL}. Leave out text if the dictation is the user's latest message.
2. Arrange the result under four headings: Context, Goal, Constraints, Deliverables. Leave out a heading that has nothing.
3. Use the user's words and language. Keep every name, path, number and negation, and add nothing. Where the user corrected themselves, keep the correction.
4. Ask about anything that is unclear; otherwise go on with the task.`
};
/** A user who calls the skill by name has this before the dictation. */
const SKILL_COMMAND = new RegExp(`^\\s*/${VOICE_SKILL.name}(?:\\s+|$)`);
const voiceTool = (plugin) => ({
	name: VOICE_TOOL,
	description: "Remove fillers and repeats from dictation. Without text, takes the user's latest message.",
	parameters: {
		text: "string",
		language: VOICE_LANGUAGES,
		mode: VOICE_MODES,
		keepPoliteness: "boolean"
	},
	value: {
		compressed: "string",
		originalLength: "integer",
		compressedLength: "integer",
		estimatedTokensSaved: "integer",
		ratio: "number",
		removedCategories: objectOf({
			fillers: "integer",
			repeats: "integer",
			politeness: "integer"
		})
	},
	execute({ text, ...options }, { agent }) {
		const said = text ?? (agent && latestUserMessage(plugin.log(agent.session).transcript)?.text.replace(SKILL_COMMAND, ""));
		if (said === void 0) throw new InputError("give text: this session has no message from the user");
		const { mode, keepPoliteness } = plugin.settings();
		return compressVoiceText(said, {
			mode,
			keepPoliteness,
			...options
		});
	},
	render: (value) => value.compressed
});
// src/engine/files/write-guard.ts
const marksIn = (text) => [...markersIn(text), ...text.match(TRUNCATION_NOTE) ?? []];
function wasIssued(transcript, mark) {
	return transcript.checkpoints.some(({ text }) => text.includes(mark)) || transcript.entries.some((entry) => {
		if (entry.kind !== "result" || !entry.shown.includes(mark)) return false;
		return !entry.text.includes(mark) || uses(entry.call, OWN_TOOLS) || archiveNotice(entry) !== void 0;
	});
}
/** A marker of ours from this session that `after` has and `before` has not. */
function addedMarker(transcript, before, after) {
	return [...new Set(marksIn(after))].find((mark) => !before.includes(mark) && wasIssued(transcript, mark));
}
const stringsIn = (args) => Object.values(args).filter((value) => typeof value === "string");
function textsSent(transcript, node) {
	if (node.kind === "reply") return node.calls.flatMap((call) => stringsIn(call.args));
	if (node.kind === "result") return node.seq <= transcript.sentThrough ? [node.shown] : [];
	return [node.text];
}
const bare = (line) => line.trim();
/** The files that the model may know only in part: it was shown an outline, or a checkpoint took their text away. */
function partlyHiddenFiles(transcript) {
	const isWhole = ({ call, seq }) => !transcript.checkpoints.some(({ from, to }) => seq >= from && seq <= to) && (!call.result || noticeIn(call.result.shown) === void 0);
	return new Map([...touchedFiles(transcript)].filter(([, touches]) => !touches.every((touch) => isWhole(touch.outcome))));
}
/** How many lines of a file the model cannot see and `content` leaves out. */
function linesLostBy(transcript, touches, content) {
	const inView = new Set(transcript.view.filter(isEntry$1).map((entry) => entry.seq));
	const givenToProgram = ({ call, seq }) => !call.result && inView.has(seq);
	const lost = new Set(knownText(touches).flatMap((block) => block.lines.flatMap(({ text, touch }) => givenToProgram(touch.outcome) ? [] : bare(text))));
	lost.delete("");
	for (const text of [content, ...transcript.view.toReversed().flatMap((node) => textsSent(transcript, node))]) {
		if (!lost.size) break;
		for (const line of text.split("\n")) {
			lost.delete(bare(line));
			lost.delete(bare(withoutGutter(line)));
		}
	}
	return lost.size;
}
// src/host/write-guard.ts
async function markerRefusal(plugin, target, exec) {
	const { transcript } = plugin.log(exec.agent.session), fs = plugin.ctx.get("fs");
	const after = textArg(exec.arguments, "content", "file_text", "new_string", "new_str") ?? textArg(exec.arguments, "input")?.match(/^\+.*/gm)?.join("\n") ?? "";
	if (!addedMarker(transcript, "", after)) return void 0;
	const mark = addedMarker(transcript, await fs?.stat(target, exec.signal) ? await fs.readText(target, exec.signal) : "", after);
	return mark && `Not written: the new text holds "${mark}", which only marks a gap in a shortened view and is not part of any file. Read the lines that it stands for, then write the real text.`;
}
async function overwriteRefusal(plugin, target, exec) {
	const { transcript } = plugin.log(exec.agent.session), fs = plugin.ctx.get("fs");
	const hidden = partlyHiddenFiles(transcript);
	if (!fs || !hidden.size || !await fs.stat(target, exec.signal)) return void 0;
	const keys = await Promise.all([...hidden.keys()].map((path) => resolvePath(plugin.ctx, fs, exec, path).then((found) => found.targetKey, () => "")));
	const lost = linesLostBy(transcript, [...hidden.values()].filter((_, index) => keys[index] === target.targetKey).flat().toSorted((a, b) => a.outcome.seq - b.outcome.seq), textArg(exec.arguments, "content", "file_text") ?? "");
	if (!lost) return void 0;
	return `Not written: this would drop ${lost} line${lost === 1 ? "" : "s"} of ${target.displayPath} that you cannot see, because your view of the file was shortened. Use edit for a change, or read the whole file first and then write.`;
}
function guardWrites(plugin) {
	const guard = (...checks) => async (target, exec, next) => {
		for (const check of exec?.agent ? checks : []) {
			const refusal = await plugin.attempt("checking a write", () => check(plugin, target, exec));
			if (refusal) throw new Error(refusal);
		}
		return next();
	};
	plugin.ctx.on("fs/write-intent", guard(markerRefusal, overwriteRefusal), { prepend: true });
	plugin.ctx.on("fs/edit-intent", guard(markerRefusal), { prepend: true });
}
// src/host/index.ts
const name = "winnow";
async function mountStock(ctx, config) {
	const Stock = await loadStockEngine();
	await ctx.plugin(Stock, stockConfig(Stock, config));
}
function offerRecall(plugin) {
	registerTool(plugin, recallTool(plugin));
	registerTool(plugin, searchTool(plugin));
	registerCommand(plugin, recallCommand(plugin));
	answerSummariser(plugin);
}
/** Our bundle disables the host's engine, so one is always mounted. It is the host's where another plugin's `recall` would misread our pointers. */
async function provideEngine(plugin, ownsRecall) {
	try {
		await (ownsRecall ? mountEngine(plugin) : mountStock(plugin.ctx, {}));
	} catch (error) {
		announce(plugin.ctx, `the compaction engine could not be replaced, so the host decides when to compact: ${error.message}`);
	}
}
async function apply(ctx, config) {
	if (ctx.fiber.entry?.options.name === "@deepseek-ai/dsh-compaction-basic") {
		announceAlias(ctx, PLUGIN_NAME);
		return mountStock(ctx, writtenSettings(ctx, config));
	}
	const settings = liveSettings(ctx, config, (error) => announce(ctx, `its saved settings are ignored: ${error.message}`));
	const plugin = new Plugin(ctx, settings), taken = jobsOfPeers(ctx);
	const engine = taken.has("engine") ? void 0 : provideEngine(plugin, !taken.has("recall"));
	guardWrites(plugin);
	offerSavings(plugin);
	registerCommand(plugin, focusCommand(plugin));
	registerCommand(plugin, voiceCommand(plugin));
	if (!taken.has("results")) {
		registerTool(plugin, retrieveTool(plugin));
		shrinkResults(plugin);
	}
	if (!taken.has("lens")) {
		registerTool(plugin, codeTool(plugin));
		registerTool(plugin, logTool(plugin));
	}
	if (!taken.has("voice")) {
		registerTool(plugin, voiceTool(plugin));
		ctx.inject(["skills"], (scoped) => void plugin.attempt("registering the skill", () => scoped.skills.register(VOICE_SKILL)));
	}
	if (!taken.has("recall")) offerRecall(plugin);
	await engine;
}
export { Config, apply, name };
