import { B as RETRIEVE_TOOL, C as sumTokens, G as textArg, J as printedKinds, K as uses, M as noticeIn, O as archiveNotice, R as RECALL_TOOL, S as seqRange, U as failureOf, V as SEARCH_TOOL, W as purposeOf, X as splitClosingLines, a as userParts, d as part, f as truncationNote, m as causeIn, o as dialogue, p as callLabel, q as printedFiles, s as Budget, u as excerpt, x as outcomesOf, y as derived, z as RETRIEVAL_TOOLS } from "./home.js";
import { i as renderPieces, n as marker, r as markersIn } from "./markers.js";
import { t as estimateTokens } from "./tokens.js";
import { t as memoized } from "./memo.js";
import { a as looksLikeLog, r as condenseLog } from "./log.js";
import { posix } from "node:path";
// src/engine/results/sequences.ts
/** Splits items into stretches of neighbours that have the same key. */
function runsOf$1(items, keyOf) {
	const runs = [];
	let previous;
	items.forEach((item, index) => {
		const key = keyOf(item, index);
		if (index > 0 && key === previous) runs.at(-1).push(item);
		else runs.push([item]);
		previous = key;
	});
	return runs;
}
/** Adds to a key's count and returns the count that it had. */
function tally(counts, key, amount = 1) {
	const before = counts.get(key) ?? 0;
	counts.set(key, before + amount);
	return before;
}
const counted$1 = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
// src/engine/results/budget.ts
/** The host cuts a longer result to its head and tail. */
const SPILL_BYTES = 5e4;
/** A rewrite that is still longer than this may lose whole hits, names or rows. */
const VERY_LONG_BYTES = 24e3;
/** What such a rewrite is then cut to. */
const VIEW_BYTES = 16e3;
const bytesOf = (pieces) => Buffer.byteLength(renderPieces(pieces));
/** Which items of a sequence to keep within `budget` bytes, when each stretch left out costs `gapBytes`. A cheaper stretch stays. */
function keepWithin(claims, budget, gapBytes) {
	const kept = claims.map(() => false);
	let spent = gapBytes;
	for (const index of [...claims.keys()].toSorted((a, b) => claims[a].rank - claims[b].rank)) {
		const { bytes } = claims[index];
		if (bytes > budget / 4) continue;
		const addedGaps = Number(kept[index - 1] === false) + Number(kept[index + 1] === false) - 1;
		spent += bytes + addedGaps * gapBytes;
		if (spent > budget) break;
		kept[index] = true;
	}
	for (const run of runsOf$1([...claims.keys()], (index) => kept[index])) if (run.reduce((sum, index) => sum + claims[index].bytes, 0) <= gapBytes) for (const index of run) kept[index] = true;
	return kept;
}
// src/engine/results/read.ts
const HEADER = /^<path>([^\n]*)<\/path>\n<type>file<\/type>\n<content>\n/;
const GUTTER = /^\d+: /;
const NUMBER_EVERY = 10;
/** A read with fewer lines keeps every number: the saving would not pay for the note. */
const SHORT_READ_LINES = 30;
/** A range of up to this many lines picks out a place, and keeps every number. A longer one is a page of the file. */
const PLACE_LINES = 100;
const SPARSE_NOTE = `(Every ${NUMBER_EVERY}th line is numbered.)`;
const isRanged = (args) => args.offset !== void 0 || args.limit !== void 0;
const readPath = (text) => HEADER.exec(text)?.[1];
const withoutGutter = (line) => line.charCodeAt(0) <= 57 ? line.replace(GUTTER, "") : line;
/** Undefined unless the text has exactly the host's form, with consecutive numbers. */
function parseRead(text) {
	const header = HEADER.exec(text), end = text.lastIndexOf("\n\n(");
	if (!header || end <= header[0].length) return void 0;
	const lines = text.slice(header[0].length, end).split("\n");
	const start = Number.parseInt(lines[0], 10);
	for (let index = 0; index < lines.length; index++) {
		const gutter = `${start + index}: `;
		if (!lines[index].startsWith(gutter)) return void 0;
		lines[index] = lines[index].slice(gutter.length);
	}
	const footer = text.slice(end + 2);
	return {
		path: header[1],
		start,
		lines,
		reachesEnd: footer.startsWith("(End of file"),
		header: header[0],
		footer
	};
}
/** Where a file's own lines look like a gutter, a bare line could be taken for a numbered one. */
const looksNumbered = (lines) => lines.some((line) => GUTTER.test(line));
const canBeSparse = (lines, args) => (isRanged(args) ? lines.length > PLACE_LINES : lines.length >= SHORT_READ_LINES) && !looksNumbered(lines);
/** Lines from number `start` on. A sparse gutter numbers the first and every tenth. */
function numbered(lines, start, sparse) {
	return lines.map((line, index) => !sparse || index === 0 || (start + index) % NUMBER_EVERY === 0 ? `${start + index}: ${line}` : line).join("\n");
}
/** `lines`, which count from `start`, with `gaps` in place of the lines that those name. */
function aroundGaps(lines, start, gaps, render) {
	const pieces = [];
	let next = start;
	const keepUpTo = (end) => {
		if (end > next) pieces.push(render(lines.slice(next - start, end - start), next));
	};
	for (const gap of gaps) {
		keepUpTo(gap.from);
		pieces.push(gap);
		next = gap.to + 1;
	}
	keepUpTo(start + lines.length);
	return pieces;
}
const framed = (read, body, note) => `${read.header}${body}\n\n${note ? `${note} ` : ""}${read.footer}`;
// src/engine/files/paths.ts
const ABSOLUTE = /^(?:[a-z]:)?\//i;
/** One spelling for each file: absolute, with forward slashes and no dot segments. */
function absolutePath(cwd, path) {
	const slashed = path.replaceAll("\\", "/");
	return posix.normalize(ABSOLUTE.test(slashed) || !cwd ? slashed : `${cwd.replaceAll("\\", "/")}/${slashed}`);
}
// src/engine/files/touches.ts
const PATCHED_FILE = /^\*\*\* (Add|Update|Delete) File: (.+)$/m;
/** The files of an `apply_patch` envelope. */
function patchActions(patch) {
	const parts = patch.split(PATCHED_FILE), actions = [];
	const side = (hunk, signs) => hunk.split("\n").filter((line) => line && signs.includes(line[0])).map((line) => line.slice(1)).join("\n");
	for (let index = 1; index < parts.length; index += 3) {
		const body = parts[index + 2];
		const replacements = body.split(/^@@.*$/m).map((hunk) => ({
			before: side(hunk, " -"),
			after: side(hunk, " +")
		})).filter((hunk) => hunk.after);
		actions.push([parts[index + 1], parts[index] === "Update" ? {
			kind: "edit",
			replacements
		} : {
			kind: "write",
			content: side(body, "+")
		}]);
	}
	return actions;
}
function actionsOf(outcome) {
	const { name, args } = outcome.call;
	const path = textArg(args, "file_path", "path"), command = textArg(args, "command");
	const content = textArg(args, "content", "file_text");
	const before = textArg(args, "old_string", "old_str"), after = textArg(args, "new_string", "new_str");
	if (name === "apply_patch") return patchActions(textArg(args, "input", "patch") ?? "");
	if (path === void 0) return command && !failureOf(outcome) ? printedFiles(command).map((file) => [file, { kind: "print" }]) : [];
	if (name === "read") return outcome.isError ? [] : [[readPath(outcome.text) ?? path, { kind: "read" }]];
	if (name !== "write" && name !== "edit" && name !== "str_replace_editor") return [];
	if (command === "view") return outcome.isError ? [] : [[path, { kind: "print" }]];
	if (content !== void 0) return [[path, {
		kind: "write",
		content
	}]];
	return [[path, {
		kind: "edit",
		replacements: [{
			before: before ?? "",
			after: after ?? "",
			everywhere: args.replace_all === true
		}]
	}]];
}
const isChange = (action) => action.kind === "write" || action.kind === "edit";
/** Each file's touches in order, by absolute path. The file touched last comes last. */
const touchedFiles = derived(() => /* @__PURE__ */ new Map(), (files, entry, { cwd }) => {
	for (const outcome of outcomesOf(entry)) for (const [named, action] of actionsOf(outcome)) {
		const path = absolutePath(cwd, named), touches = files.get(path) ?? [];
		touches.push({
			...outcome.isError && isChange(action) ? { kind: "failed change" } : action,
			named: textArg(outcome.call.args, "file_path") ?? named,
			outcome
		});
		files.delete(path);
		files.set(path, touches);
	}
});
const touchesOf = (transcript, path) => touchedFiles(transcript).get(absolutePath(transcript.cwd, path)) ?? [];
// src/engine/files/known-text.ts
/** A longer print may have been cut by the host, which leaves no mark at the cut. */
const MOST_PRINTED_CHARS = 45e3;
const PRINTED_GUTTER = /^ *\d+(?:\t| {2}|$)/;
const linesOf = (text, touch) => text.split(/\r?\n/).map((line) => ({
	text: line,
	touch
}));
const loose = (lines) => ({
	start: void 0,
	lines
});
const inFileOrder = (blocks) => blocks.toSorted((a, b) => (a.start ?? Number.MAX_VALUE) - (b.start ?? Number.MAX_VALUE));
/** Lays a read over the blocks. Where the two disagree the file has changed unseen, and only the read's numbers hold. */
function addRead(blocks, { start, lines: texts, reachesEnd }, touch) {
	const end = start + texts.length, lines = texts.map((text) => ({
		text,
		touch
	}));
	if (start === 1 && reachesEnd) return [{
		start,
		lines,
		endsFile: true
	}];
	const met = blocks.filter((block) => block.start !== void 0 && block.start <= end && block.start + block.lines.length >= start);
	const others = blocks.filter((block) => !met.includes(block));
	const before = met.flatMap((block) => block.lines.slice(0, Math.max(0, start - block.start)));
	const after = reachesEnd ? [] : met.flatMap((block) => block.lines.slice(end - block.start));
	if (met.some((block) => block.lines.some((line, index) => (texts[block.start + index - start] ?? line.text) !== line.text))) return [
		...others.map((block) => loose(block.lines)),
		loose(before),
		loose(after),
		{
			start,
			lines,
			endsFile: reachesEnd
		}
	];
	const endsFile = reachesEnd || after.length > 0 && met.some((block) => block.endsFile);
	return [...others, {
		start: start - before.length,
		lines: [
			...before,
			...lines,
			...after
		],
		endsFile
	}];
}
/** The lines with the replacement made, or undefined if its text is not in them. */
function replaceIn(lines, { before, after, everywhere }, touch) {
	const text = lines.map((line) => line.text).join("\n"), pieces = [];
	let done = 0, nextLine = 0;
	for (let at = text.indexOf(before); at >= 0; at = everywhere ? text.indexOf(before, done) : -1) {
		const firstLine = nextLine;
		while (done + lines[nextLine].text.length < at) done += lines[nextLine++].text.length + 1;
		pieces.push(lines.slice(firstLine, nextLine));
		const from = done;
		while (done <= at + before.length) done += lines[nextLine++].text.length + 1;
		const whole = text.slice(from, done - 1);
		pieces.push(linesOf(everywhere ? whole.replaceAll(before, () => after) : whole.replace(before, () => after), touch));
	}
	return done ? [...pieces, lines.slice(nextLine)].flat() : void 0;
}
/** An edit whose text no block holds whole may still have reached into a block's ends. */
function withoutEnds({ start, lines, endsFile }, before) {
	const parts = before.split("\n"), first = parts[0], last = parts.at(-1);
	const isUntouched = ({ text }) => !before.includes(text) && !(first && text.endsWith(first)) && !(last && text.startsWith(last));
	const from = lines.findIndex(isUntouched), end = lines.findLastIndex(isUntouched) + 1;
	return {
		start: start === void 0 ? void 0 : start + from,
		lines: lines.slice(from, end),
		endsFile: endsFile && end === lines.length
	};
}
function addEdit(blocks, replacement, touch) {
	const edit = {
		...replacement,
		before: replacement.before.replaceAll("\r\n", "\n")
	};
	let found = false, shift;
	const edited = inFileOrder(blocks).map((block) => {
		const start = block.start === void 0 ? void 0 : block.start + (shift ?? 0);
		const lines = edit.before ? replaceIn(block.lines, edit, touch) : void 0;
		found ||= lines !== void 0;
		if (lines && start !== void 0) shift = (shift ?? 0) + lines.length - block.lines.length;
		return {
			...block,
			start,
			lines: lines ?? block.lines
		};
	});
	const movesLines = !edit.before || edit.before.split("\n").length !== edit.after.split("\n").length;
	const trusted = shift === void 0 && movesLines ? edited.map((block) => loose(block.lines)) : edited;
	return found ? trusted : [...trusted.map((block) => withoutEnds(block, edit.before)), loose(linesOf(edit.after, touch))];
}
/** The text of a file that a command printed, unless other output is mixed in or some is missing. */
function printedText({ call, text }) {
	const command = textArg(call.args, "command") ?? "";
	const isViewer = call.name === "str_replace_editor";
	if (!(isViewer || printedFiles(command).length === 1 && [...printedKinds(command)].join() === "source") || Buffer.byteLength(text) > MOST_PRINTED_CHARS || noticeIn(text)) return void 0;
	const lines = splitClosingLines(text).body.trimEnd().split("\n").slice(isViewer ? 1 : 0);
	return ((isViewer || /\bnl\b|\bcat -n/.test(command)) && lines.every((line) => PRINTED_GUTTER.test(line)) ? lines.map((line) => line.replace(PRINTED_GUTTER, "")) : lines).join("\n");
}
function addTouch(blocks, touch) {
	switch (touch.kind) {
		case "write": return touch.content ? [{
			start: 1,
			lines: linesOf(touch.content.replace(/\r?\n$/, ""), touch),
			endsFile: true
		}] : [];
		case "edit": return touch.replacements.reduce((edited, replacement) => addEdit(edited, replacement, touch), blocks);
		case "read": {
			const read = parseRead(touch.outcome.text);
			return read ? addRead(blocks, read, touch) : blocks;
		}
		case "print": {
			const text = printedText(touch.outcome);
			return text ? [...blocks, loose(linesOf(text, touch))] : blocks;
		}
		default: return blocks;
	}
}
const showsAll = ({ kind, outcome }) => kind === "write" || kind === "read" && !isRanged(outcome.call.args) && outcome.text.slice(-100).includes("(End of file");
const rebuilt = /* @__PURE__ */ new WeakMap();
/** The known text of one file, given its touches in order. Numbered blocks come first. The list may grow between calls, but not change. */
function knownText(touches) {
	let { count, blocks } = rebuilt.get(touches) ?? {
		count: 0,
		blocks: []
	};
	for (count = Math.max(count, touches.findLastIndex(showsAll)); count < touches.length; count++) {
		const next = addTouch(blocks, touches[count]).filter((block) => block.lines.length);
		const forgotten = new Set(next.filter((block) => block.start === void 0).slice(0, -24));
		blocks = next.filter((block) => !forgotten.has(block));
	}
	rebuilt.set(touches, {
		count,
		blocks
	});
	return inFileOrder(blocks);
}
// src/engine/checkpoint/words.ts
const BREAK = 0;
const LOWER = 1;
const UPPER = 2;
const DIGIT = 3;
const UNDERSCORE = 4;
const SEPARATOR = 5;
const DASH = 6;
const CLASS = (/* @__PURE__ */ new Uint8Array(128)).fill(LOWER, 97, 123).fill(UPPER, 65, 91).fill(DIGIT, 48, 58).fill(UNDERSCORE, 95, 96).fill(SEPARATOR, 46, 48).fill(DASH, 45, 46).fill(DASH, 64, 65);
const LEAST_CHARS$1 = 6;
const MOST_CHARS = 160;
/** Words with an underscore, a hump, or one of the classes from `SEPARATOR` to `lastClass` inside. */
function scan(text, lastClass) {
	const words = /* @__PURE__ */ new Set();
	let start = -1, end = 0, codeAt = 1e400, previous = BREAK;
	for (let index = 0; index <= text.length; index++) {
		const code = index < text.length ? text.charCodeAt(index) : 0, kind = code < 128 ? CLASS[code] : BREAK;
		if (kind === BREAK || kind > lastClass) {
			if (codeAt < end && end - start >= LEAST_CHARS$1 && end - start <= MOST_CHARS) words.add(text.slice(start, end));
			start = -1;
			codeAt = 1e400;
		} else {
			if (start < 0) start = index;
			if (kind < SEPARATOR) end = index + 1;
			if (index < codeAt && (kind === UNDERSCORE || kind === SEPARATOR || kind === UPPER && previous === LOWER)) codeAt = index;
		}
		previous = kind;
	}
	return words;
}
/** Such as `taxRate` and `MAX_ROWS`. */
const identifiersIn = (text) => scan(text, UNDERSCORE);
/** Identifiers, and paths and qualified names whole, such as `src/tax.ts` and `cart.total`. */
const namesIn = (text) => scan(text, DASH);
/** What the model saw or wrote in a message. */
function visibleText(entry) {
	if (entry.kind !== "reply") return entry.kind === "result" ? entry.shown : entry.text;
	return [
		entry.reasoning,
		entry.text,
		...entry.calls.flatMap((call) => Object.values(call.args).filter((value) => typeof value === "string"))
	].join("\n");
}
// src/engine/checkpoint/likelihood.ts
const CHUNK_LINES = 10;
const CHUNK_TOKENS = 100;
/** A shorter line, such as `}`, does not show where an edit was. */
const LEAST_TELLING_CHARS = 16;
/** An agent returns to what it has edited. */
const EDITED = 3.5;
/** The top of a file holds its imports, which change along with anything else in it. */
const TOP = 2;
/** Text printed through the shell was mostly looked up, not read to be edited. */
const PRINTED = .4;
/** An identifier used in the dialogue of this many steps points at the code that holds it, with this weight. */
const MENTION = {
	steps: 15,
	weight: 5
};
/** An edit this many steps after its file was last read is made from memory. Until a session has `edits` of its own, the usual share is assumed. */
const FROM_MEMORY = {
	steps: 20,
	share: .25,
	edits: 6
};
/** The lines that edits wrote. A later read shows them again, so their touch no longer tells. */
function editedLines(touches) {
	const written = touches.slice(-200).flatMap((touch) => touch.kind === "edit" ? touch.replacements : []);
	return new Set(written.flatMap(({ after }) => after.split(/\r?\n/).filter((line) => line.trim().length >= LEAST_TELLING_CHARS)));
}
const touchedLast = (transcript) => [...touchedFiles(transcript).values()].slice(-40);
const stretchesByLines = /* @__PURE__ */ new WeakMap();
function stretchesOf({ lines: all }, touches) {
	const known = stretchesByLines.get(all);
	if (known?.touchCount === touches.length) return known.stretches;
	const edited = editedLines(touches);
	const stretches = Array.from({ length: Math.ceil(all.length / CHUNK_LINES) }, (_, index) => {
		const at = index * CHUNK_LINES, lines = all.slice(at, at + CHUNK_LINES), text = lines.map((line) => line.text).join("\n");
		const newest = lines.reduce((a, b) => b.touch.outcome.step > a.touch.outcome.step ? b : a).touch;
		const isEdited = lines.some((line) => line.touch.kind === "edit" || edited.size > 0 && edited.has(line.text));
		return {
			at,
			lines,
			tokens: estimateTokens(text) + 4,
			identifiers: [...identifiersIn(text)],
			newest,
			isEdited
		};
	});
	stretchesByLines.set(all, {
		touchCount: touches.length,
		stretches
	});
	return stretches;
}
/** Does now, for the files touched in the last step, the part of a ranking that is kept. A draft then has little left to do. */
function prepareRanking(transcript) {
	for (const touches of touchedLast(transcript)) if (touches.at(-1).outcome.step === transcript.step) for (const block of knownText(touches)) stretchesOf(block, touches);
}
/** For each chunk, its share of the identifiers that the user and the agent have used lately. A rare one points more sharply. */
function mentions(transcript, chunks) {
	const since = transcript.entries.findLastIndex((entry) => entry.step <= transcript.step - MENTION.steps) + 1;
	const talk = identifiersIn(transcript.entries.slice(since).filter(({ kind }) => kind === "user" || kind === "reply").map(visibleText).join("\n"));
	const used = chunks.map(({ stretch }) => stretch.identifiers.filter((word) => talk.has(word))), places = /* @__PURE__ */ new Map();
	for (const words of used) for (const word of words) places.set(word, (places.get(word) ?? 0) + 1);
	return used.map((words) => words.reduce((sum, word) => sum + 1 / places.get(word), 0));
}
/** How often this agent edits from memory, against the usual. One that reads before each edit has little use for old text. */
function memoryHabit(files) {
	let edits = FROM_MEMORY.edits, fromMemory = FROM_MEMORY.edits * FROM_MEMORY.share;
	for (const { touches } of files) {
		let seenAt = 1e400;
		for (const { kind, outcome } of touches.slice(-200)) if (kind === "edit") {
			edits++;
			if (outcome.step - seenAt > FROM_MEMORY.steps) fromMemory++;
		} else if (kind !== "failed change") seenAt = outcome.step;
	}
	return fromMemory / edits / FROM_MEMORY.share;
}
/** The known text of the files touched last, in chunks, the most worth keeping first. */
function rankChunks(transcript) {
	const files = touchedLast(transcript).map((touches) => ({
		touches,
		blocks: knownText(touches)
	}));
	const chunks = files.flatMap((file) => file.blocks.flatMap((block) => stretchesOf(block, file.touches).map((stretch) => ({
		file,
		block,
		stretch,
		worth: 0
	}))));
	const mentioned = mentions(transcript, chunks), habit = memoryHabit(files);
	const alone = chunks.map(({ block, stretch: { at, tokens, newest, isEdited } }, index) => {
		const place = isEdited ? EDITED : newest.kind === "print" ? PRINTED : block.start === 1 && at === 0 ? TOP : 1;
		const freshness = 10 / (transcript.step - newest.outcome.step + 10);
		return place * Math.sqrt(habit * freshness * (1 + MENTION.weight * mentioned[index])) * (CHUNK_TOKENS / tokens) ** .75;
	});
	chunks.forEach((chunk, index) => {
		const beside = (other) => alone[chunks[other]?.block === chunk.block ? other : index];
		chunk.worth = Math.sqrt(alone[index] * Math.sqrt(beside(index - 1) * beside(index + 1)));
	});
	return chunks.toSorted((a, b) => b.worth - a.worth);
}
// src/engine/checkpoint/names.ts
/** How far back names are gathered. */
const GATHERED_CHARS = 3e5;
/** A shorter name is easy to guess. */
const LEAST_CHARS = 8;
/** These come from a result's frame, and name nothing in the project. */
const FRAME_NAMES = [RETRIEVE_TOOL, "/content"];
/** Adds a name, and the shorter ones that it spells out: `a/b.ts` gives `a/b`, `b.ts`, `b` and so on. */
function addWithParts(known, name) {
	known.add(name);
	let start = 0;
	for (const segment of name.split(/[./]/)) {
		known.add(segment).add(name.slice(start)).add(name.slice(0, start + segment.length));
		start += segment.length + 1;
	}
}
/** The names from `from` to `to` that `shown` lacks, within `tokens`. Each message that holds a name counts for it, a recent one more. */
function recentNames(transcript, from, to, shown, tokens) {
	if (tokens < 1) return "";
	const scores = /* @__PURE__ */ new Map(), known = new Set(FRAME_NAMES);
	for (const name of namesIn(shown.join("\n"))) addWithParts(known, name);
	for (let seq = to, chars = 0; seq >= from && chars < GATHERED_CHARS; seq--) {
		const entry = transcript.entry(seq), text = visibleText(entry), weight = 1 / (transcript.step - entry.step + 10);
		for (const name of namesIn(text)) scores.set(name, (scores.get(name) ?? 0) + weight);
		chars += text.length;
	}
	const budget = new Budget(tokens), kept = [];
	for (const [name] of [...scores].toSorted((a, b) => b[1] - a[1])) {
		if (known.has(name) || name.length < LEAST_CHARS || /^[\d.-]/.test(name)) continue;
		if (!budget.take({ tokens: estimateTokens(name) + 1 })) break;
		kept.push(name);
		addWithParts(known, name);
	}
	return kept.toSorted().join(" ");
}
// src/engine/checkpoint/open-state.ts
const TITLE_TOKENS$1 = 40;
const FAILURE_TOKENS = 300;
const FAILURE_LINES = 24;
/** A failure this many steps back was worked around, even if the same call never ran again. */
const FAILURE_STEPS = 30;
const LEAST_ITEM_TOKENS = 40;
function todoText(args) {
	return [args.todos ?? args.plan].flat().flatMap((item) => item ? [`- [${item.status}] ${item.content ?? item.step}`] : []).join("\n");
}
const openState = derived(() => ({
	standing: /* @__PURE__ */ new Map(),
	reports: [],
	failures: /* @__PURE__ */ new Map()
}), ({ standing, reports, failures }, entry) => {
	const stand = (title, text, seq) => void standing.set(title, {
		title,
		text,
		seq
	});
	if (entry.kind === "note" && entry.role === "standing") stand(entry.label, entry.text, entry.seq);
	if (entry.kind === "note" && entry.role === "restored") standing.set(entry.label, {
		title: entry.label,
		text: entry.text,
		seq: entry.seq,
		restored: true
	});
	if (entry.kind === "note" && entry.role === "report") reports.push({
		title: "Report",
		text: entry.text,
		seq: entry.seq
	});
	for (const outcome of outcomesOf(entry)) {
		const { call, text, seq } = outcome;
		const key = `${call.name} ${textArg(call.args, "file_path", "command") ?? ""}`;
		failures.delete(key);
		if (failureOf(outcome)) failures.set(key, outcome);
		const purpose = outcome.isError ? void 0 : purposeOf(call);
		if (purpose === "todo") stand("Todo list", todoText(call.args), call.seq);
		if (purpose === "plan" && typeof call.args.plan === "string") stand("Plan", call.args.plan, call.seq);
		if (purpose === "skill") stand(`Skill ${textArg(call.args, "name", "skill")}`, text, seq);
		if (purpose === "report") reports.push({
			title: `Report of ${call.name} "${textArg(call.args, "description", "name") ?? ""}"`,
			text,
			seq
		});
	}
});
/** The files changed up to `to`, the latest first. */
function filesChanged(transcript, to) {
	return [...touchedFiles(transcript).values()].flatMap((touches) => touches.findLast((touch) => isChange(touch) && touch.outcome.seq <= to) ?? []).toSorted((a, b) => b.outcome.seq - a.outcome.seq).map((touch) => touch.named);
}
/** The part of a failed call's output that tells why. A log is condensed, unless its line numbers would not be those that recall gives. */
const failureText = memoized((outcome) => {
	const { call, text, seq } = outcome, command = textArg(call.args, "command");
	if (call.result && !noticeIn(text) && looksLikeLog(text, command)) return excerpt(condenseLog(text, {
		mode: "aggressive",
		maxLines: FAILURE_LINES,
		command
	}).compressed, FAILURE_TOKENS, seq);
	const { lines, at } = causeIn(outcome), first = Math.max(0, at - 2);
	return (first ? `${truncationNote(seq)}\n` : "") + excerpt(lines.slice(first).join("\n"), FAILURE_TOKENS, seq);
});
function lastFailure(transcript, settings) {
	const outcome = [...openState(transcript).failures.values()].at(-1);
	if (!outcome || outcome.step < transcript.step - FAILURE_STEPS) return [];
	return [{
		title: `Last failure not since seen to pass: ${callLabel(outcome.call, settings)} ${failureOf(outcome)}`,
		text: failureText(outcome),
		seq: outcome.seq
	}];
}
function fit({ title, text, seq }, most, budget) {
	const label = `[${title}, seq ${seq}]`, room = Math.min(most, budget.left - part(label).tokens - 2);
	const kept = part(room < LEAST_ITEM_TOKENS && part(text).tokens > room ? label : `${label}\n${excerpt(text, room, seq)}`);
	return budget.take(kept) ? [kept.text] : [];
}
/** What the messages from `from` to `to` put in force and nothing later has replaced. */
function standingItems(transcript, from, to, withRestored, settings) {
	return [...openState(transcript).standing.values(), ...lastFailure(transcript, settings)].filter(({ seq, text, restored }) => seq >= from && seq <= to && text && (withRestored || !restored));
}
/** The room in which `standingState` cuts nothing. */
const standingTokens = (items, changed) => part(changed.join("\n")).tokens + 2 * changed.length + items.reduce((sum, { title, text }) => sum + part(title + text).tokens + TITLE_TOKENS$1, TITLE_TOKENS$1);
/** The items and the changed files within `tokens`. Short items stay whole; one that does not fit is cut, or left as a pointer. */
function standingState(items, changed, tokens) {
	const budget = new Budget(tokens - TITLE_TOKENS$1), files = changed.filter((path) => budget.take(part(path)));
	const more = files.length < changed.length ? [`(and ${changed.length - files.length} more)`] : [];
	const fitted = items.toSorted((a, b) => a.text.length - b.text.length).map((item, index) => ({
		seq: item.seq,
		lines: fit(item, budget.left / (items.length - index), budget)
	}));
	const fileList = changed.length ? [[
		"[Files changed, latest first]",
		...files,
		...more
	].join("\n")] : [];
	return [...fitted.toSorted((a, b) => a.seq - b.seq).flatMap((item) => item.lines), ...fileList];
}
/** Subagents' reports within `tokens`. The latest gets half of what is left, and so on back. */
function reports(transcript, from, to, tokens) {
	const budget = new Budget(tokens), lines = [];
	for (const item of openState(transcript).reports.filter(({ seq }) => seq >= from && seq <= to).toReversed()) {
		const kept = fit(item, budget.left / 2, budget);
		if (!kept.length) break;
		lines.unshift(...kept);
	}
	return lines;
}
// src/engine/checkpoint/working-set.ts
const TITLE_TOKENS = 36;
const GAP_TOKENS = 14;
const UNKNOWN_GAP = marker("other lines");
/** Below this worth, resending text and paying its rent costs more than reading it again when it is needed. */
const LEAST_WORTH = .6;
/** Neighbouring chunks as blocks of their own, in the file's order. */
function runsOf(file, chunks) {
	return file.blocks.flatMap((block) => {
		const runs = [];
		for (const { at, lines } of chunks.flatMap((chunk) => chunk.block === block ? chunk.stretch : []).toSorted((a, b) => a.at - b.at)) {
			if (runs.at(-1)?.end !== at) runs.push({
				at,
				end: at
			});
			runs.at(-1).end += lines.length;
		}
		const start = (at) => block.start === void 0 ? void 0 : block.start + at;
		return runs.map(({ at, end }) => ({
			start: start(at),
			lines: block.lines.slice(at, end),
			endsFile: block.endsFile && end === block.lines.length
		}));
	});
}
function renderFile(file, chunks) {
	const last = file.touches.findLast((touch) => touch.kind !== "failed change"), runs = runsOf(file, chunks);
	const pieces = [`[${last.named}, as of seq ${last.outcome.seq}]`];
	let next = 1;
	for (const { start, lines } of runs) {
		const texts = lines.map((line) => line.text);
		if (start === void 0) pieces.push(UNKNOWN_GAP, texts.join("\n"));
		else pieces.push(...start > next ? [{
			from: next,
			to: start - 1
		}] : [], numbered(texts, start, !looksNumbered(texts)));
		next = (start ?? 0) + lines.length;
	}
	if (!runs.at(-1).endsFile) pieces.push(UNKNOWN_GAP);
	return renderPieces(pieces);
}
/** Text that a message after `to` shows whole is left out, since it stays in view. */
function workingSet(transcript, to, { most, freely }) {
	const budget = new Budget(most), kept = /* @__PURE__ */ new Map();
	const edges = /* @__PURE__ */ new Map(), keptLines = /* @__PURE__ */ new Map();
	for (const chunk of most > TITLE_TOKENS ? rankChunks(transcript) : []) {
		if (budget.left < TITLE_TOKENS || chunk.worth < LEAST_WORTH && most - budget.left >= freely) break;
		const { file, block, stretch: { at, lines, tokens } } = chunk;
		const chunks = kept.get(file) ?? [], texts = keptLines.get(file) ?? /* @__PURE__ */ new Set(), ends = edges.get(block) ?? /* @__PURE__ */ new Set();
		if (lines.every(({ touch }) => touch.outcome.seq > to && touch.kind !== "edit")) continue;
		if (block.start === void 0 && lines.every((line) => texts.has(line.text))) continue;
		const joins = Number(ends.has(at)) + Number(ends.has(at + lines.length));
		if (!budget.take({ tokens: tokens + (chunks.length ? 0 : TITLE_TOKENS) + (1 - joins) * GAP_TOKENS })) continue;
		if (file.blocks.at(-1).start === void 0) for (const line of lines) texts.add(line.text);
		chunks.push(chunk);
		kept.set(file, chunks);
		keptLines.set(file, texts);
		edges.set(block, ends.add(at).add(at + lines.length));
	}
	return {
		tokens: most - budget.left,
		render: () => [...kept].toReversed().map(([file, chunks]) => renderFile(file, chunks))
	};
}
// src/engine/checkpoint/compile.ts
const GUIDE = `Earlier messages, in their own words; nothing is lost. ${RECALL_TOOL} {"type":"result","id":"M"} gives result M, type "seq" gives messages (id "N" or "A-B"), and type "checkpoint" an earlier checkpoint. ${SEARCH_TOOL} {"pattern":"…"} finds any text.`;
const WORKING_SET_TITLE = "## Working set\nFile text as last seen, with your edits applied; the disk may differ. To edit text that is not here, read the file first.";
/** Even where the user's texts would fill the checkpoint, the standing state keeps this share. */
const RESERVED_SHARE = .25;
/** Of the room that those two leave, the dialogue and reports may take this share; of that, reports may take the next. */
const MOST_STORY_SHARE = .7;
const REPORTS_SHARE = .25;
/** About twenty calls. Without their pointers, recall would be of little use. */
const LEAST_STORY_TOKENS = 600;
const NAME_TOKENS = 1500;
const NAMES_SHARE = .15;
/** An early checkpoint is made to save money. It has this share of the dialogue's budget, and takes little file text on the off chance. */
const EARLY_SHARE = .2;
const EARLY_FREE_TOKENS = 4e3;
/** The account of savings knows our checkpoints by the guide's first sentence, also in old sessions. */
const isOurs = (checkpoint) => checkpoint.text.includes(GUIDE.slice(0, GUIDE.indexOf(".")));
const section = (title, items) => items.some(Boolean) ? [[title, ...items].join("\n")] : [];
const sizeOf = (items) => items.reduce((sum, item) => sum + estimateTokens(item) + 1, 0);
/** Parts claim their room in the order of their priority: the user's texts, the standing state, the dialogue, then files and names. */
function draftCheckpoint(transcript, span, room, settings) {
	const { from, to } = seqRange(span);
	const limit = Math.min(room.limit, settings.checkpointCap) - 240;
	const items = standingItems(transcript, from, to, room.midStep ?? false, settings), changed = filesChanged(transcript, to);
	const reserved = Math.min(limit * RESERVED_SHARE, standingTokens(items, changed));
	const users = userParts(transcript, from, to, limit - reserved, settings), userTokens = sumTokens([...users.values()]);
	const standing = standingState(items, changed, limit - userTokens);
	const taken = userTokens + sizeOf(standing);
	let left = Math.min(limit, room.aim - 240) - taken;
	const scaled = Math.max(settings.maxTokens, sumTokens(span) * settings.checkpointScale) * (room.early ? EARLY_SHARE : 1);
	const story = Math.max(0, Math.min(scaled, Math.max(left * MOST_STORY_SHARE, Math.min(LEAST_STORY_TOKENS, limit - taken))));
	const reported = reports(transcript, from, to, story * REPORTS_SHARE);
	const told = dialogue(transcript, from, to, users, story - sizeOf(reported), settings);
	left -= Math.max(0, sizeOf([told, ...reported]) - userTokens);
	const most = Math.max(0, Math.min(settings.workingSetTokens, left)), nameTokens = Math.min(NAME_TOKENS, most * NAMES_SHARE);
	const files = workingSet(transcript, to, {
		most: most - nameTokens,
		freely: room.early ? EARLY_FREE_TOKENS : 1e400
	});
	const earlier = transcript.checkpoints.filter((checkpoint) => checkpoint.from >= from && checkpoint.to <= to).slice(-10);
	const opening = [
		[GUIDE, ...earlier.map(({ ordinal }) => `[checkpoint ${ordinal}]`)].join("\n"),
		told,
		...section("## Open state", [...reported, ...standing])
	];
	return {
		tokens: sizeOf(opening) + files.tokens + nameTokens,
		finish() {
			const body = [...opening, ...section(WORKING_SET_TITLE, files.render())];
			const names = recentNames(transcript, from, to, [...body, ...transcript.entries.slice(to).map(visibleText)], nameTokens);
			return `\n${[...body, ...section("## Names seen lately", [names])].join("\n\n")}\n`.toWellFormed();
		}
	};
}
// src/engine/differences.ts
/** About the median of CI logs. */
const USUAL_BYTES_PER_TOKEN = 3;
const LEAST_SAMPLE_BYTES = 400;
const OWN_SKILL_ENTRY = "- `voice-prompt-compressor`";
const isRetrieval = (call) => uses(call, RETRIEVAL_TOOLS);
const onlyRetrieves = (reply) => reply.calls.length > 0 && reply.calls.every(isRetrieval);
/** The log lacks an original that the host would have cut. Its cut is taken to be as dense in tokens as the lines that we kept. */
function spilledTokens(view) {
	const sample = view.split("\n").filter((line) => !markersIn(line).length).join("\n"), bytes = Buffer.byteLength(sample);
	return Math.round(SPILL_BYTES * (bytes < LEAST_SAMPLE_BYTES ? 1 / USUAL_BYTES_PER_TOKEN : estimateTokens(sample) / bytes));
}
/** What we did to a result. Cuts by the host or another plugin are not ours to count. */
function shorteningOf(result) {
	const { seq, step, call, shown, text, tokens } = result, rewritten = shown !== text;
	const kind = rewritten ? noticeIn(shown)?.kind ?? (shown.includes("(Every 10th line is numbered.)") ? "read" : void 0) : archiveNotice(result)?.kind;
	if (!kind || isRetrieval(call)) return void 0;
	return {
		seq,
		step,
		kind,
		tokens,
		stockTokens: rewritten ? result.originalTokens : Math.max(tokens, spilledTokens(shown))
	};
}
/** With no other skill the host would have sent no catalogue at all. */
function ownShareOfCatalogue({ text, tokens }) {
	const skills = text.split("\n").filter((line) => line.startsWith("- `")), own = skills.find((line) => line.startsWith(OWN_SKILL_ENTRY));
	if (own === void 0) return 0;
	return skills.length === 1 ? tokens : estimateTokens(own);
}
/** The tokens by which the entry makes our context smaller than stock's; negative if larger. */
function differenceOf(entry, followsCheckpoint) {
	switch (entry.kind) {
		case "result": {
			if (isRetrieval(entry.call)) return ["retrieval", -entry.tokens];
			const shortened = shorteningOf(entry);
			return shortened && [shortened.kind, shortened.stockTokens - shortened.tokens];
		}
		case "reply": return onlyRetrieves(entry) ? ["retrieval", -entry.tokens] : void 0;
		case "note":
			if (entry.label === "dsh-winnow") return ["retrieval", -entry.tokens];
			if (entry.role !== "restored") return void 0;
			return ["overhead", -(followsCheckpoint ? entry.tokens : ownShareOfCatalogue(entry))];
		default: return;
	}
}
// src/engine/savings.ts
/** Stock summarises at the first share of the window, and keeps the second. */
const STOCK_THRESHOLD = .8;
const STOCK_RETAIN = .16;
const NOTHING = {
	tokens: 0,
	cached: 0
};
/** The input bill in uncached tokens, when a cached one costs `hitPrice` of that. */
const billOf = ({ tokens, cached }, hitPrice) => tokens - cached * (1 - hitPrice);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const sumSent = (parts) => ({
	tokens: sumTokens(parts),
	cached: sum(parts.map((part) => part.cached))
});
function addTo(sums, more) {
	for (const [kind, tokens] of Object.entries(more)) if (tokens) sums[kind] = (sums[kind] ?? 0) + tokens;
	return sums;
}
const sentBy = ({ usage, tokens, unchangedTokens }) => usage ? {
	tokens: usage.input,
	cached: usage.cached
} : {
	tokens,
	cached: unchangedTokens
};
/** Follows stock's context beside ours, one request after another. */
var StockContext = class {
	/** Stock's context less ours, by cause. */
	larger = {};
	ownTokens = 0;
	lastSent = NOTHING;
	lastTokens = 0;
	/** What stock would have sent in place of `request`. `larger` must already hold the differences of its messages. */
	send(request, compacted) {
		const { envelope } = request, sent = sentBy(request), overhead = -envelope.ownTokens;
		if (compacted === "both") this.larger = { overhead };
		else addTo(this.larger, { overhead: overhead + this.ownTokens });
		this.ownTokens = envelope.ownTokens;
		const { window = 1e400 } = envelope, size = this.sizeBeside(sent);
		if (size > sent.tokens && size >= window * STOCK_THRESHOLD) {
			this.larger = {
				overhead,
				checkpoint: Math.round(envelope.tokens + window * STOCK_RETAIN) - sent.tokens
			};
			compacted = compacted === "we" ? "both" : "stock";
		}
		const tokens = this.sizeBeside(sent), cached = Math.max(0, Math.min(tokens, this.cachedBeside(sent, compacted, envelope.tokens)));
		this.lastSent = sent;
		this.lastTokens = tokens;
		return {
			tokens,
			cached
		};
	}
	/** Stock makes no request that only fetches hidden text, so it pays for the new part with its next one. */
	takeBack(stock) {
		this.lastTokens = stock.cached;
	}
	sizeBeside(sent) {
		return sent.tokens + sum(Object.values(this.larger));
	}
	cachedBeside(sent, compacted, envelopeTokens) {
		if (compacted === "we") return sent.cached || this.lastSent.cached ? this.lastTokens : 0;
		if (compacted === "both" || !sent.cached || !this.lastSent.tokens) return sent.cached;
		if (compacted === "stock") return Math.min(sent.cached, envelopeTokens);
		return this.lastTokens - (this.lastSent.tokens - sent.cached);
	}
};
function savingsOf(transcript) {
	const { entries, requests, commands, inheritedSteps } = transcript;
	const checkpointsAt = Map.groupBy(transcript.checkpoints, (checkpoint) => checkpoint.step);
	const compactedByUserAt = new Set(commands.filter(({ name }) => name === "compact").map(({ afterSeq }) => transcript.entry(afterSeq)?.step));
	const steps = [], sentAll = [], stockAll = [], byKind = {}, context = new StockContext();
	let counted = 0;
	requests.forEach((request, index) => {
		const checkpoints = checkpointsAt.get(index) ?? [], ours = checkpoints.filter(isOurs);
		const isActive = request.envelope.ownTokens > 0;
		for (const entry of entries.slice(counted, request.reply.seq - 1)) {
			const [kind, tokens] = differenceOf(entry, ours.length > 0) ?? [];
			if (kind && (isActive || tokens > 0)) addTo(context.larger, { [kind]: tokens });
		}
		counted = request.reply.seq - 1;
		addTo(context.larger, { checkpoint: sum(ours.map(({ spanTokens, tokens }) => spanTokens - tokens)) });
		const oursAlone = ours.length === checkpoints.length && !compactedByUserAt.has(index);
		const sent = sentBy(request), stock = context.send(request, !checkpoints.length ? "nobody" : oursAlone ? "we" : "both");
		const isExtra = isActive && onlyRetrieves(request.reply);
		if (isExtra) context.takeBack(stock);
		if (index < inheritedSteps) return;
		addTo(byKind, isExtra ? { retrieval: -sent.tokens } : context.larger);
		steps.push({
			step: index + 1,
			tokens: sent.tokens,
			stockTokens: stock.tokens,
			checkpoint: ours.length > 0
		});
		sentAll.push(sent);
		stockAll.push(isExtra ? NOTHING : stock);
	});
	return {
		requests: steps.length,
		checkpoints: transcript.checkpoints.filter((checkpoint) => isOurs(checkpoint) && checkpoint.step >= inheritedSteps).length,
		sent: sumSent(sentAll),
		stock: sumSent(stockAll),
		byKind,
		sentIsMeasured: requests.slice(inheritedSteps).every((request) => request.usage),
		steps,
		shortened: entries.flatMap((entry) => entry.kind === "result" && shorteningOf(entry) || [])
	};
}
function sumTotals(all) {
	return {
		requests: sum(all.map((totals) => totals.requests)),
		checkpoints: sum(all.map((totals) => totals.checkpoints)),
		sent: sumSent(all.map((totals) => totals.sent)),
		stock: sumSent(all.map((totals) => totals.stock)),
		byKind: all.reduce((sums, totals) => addTo(sums, totals.byKind), {}),
		sentIsMeasured: all.every((totals) => totals.sentIsMeasured)
	};
}
/** The summary of the sessions together. It holds no list, so it is small whatever their length. */
function summaryOf(all, cacheHitPrice) {
	const totals = sumTotals(all), { sent, stock } = totals, stockBill = billOf(stock, cacheHitPrice);
	const share = (part, whole) => whole ? part / whole : 0;
	return {
		...totals,
		savedTokens: stock.tokens - sent.tokens,
		savedShare: share(stock.tokens - sent.tokens, stock.tokens),
		billSavedShare: share(stockBill - billOf(sent, cacheHitPrice), stockBill),
		cacheHitPrice,
		cacheHitRate: share(sent.cached, sent.tokens),
		stockCacheHitRate: share(stock.cached, stock.tokens)
	};
}
// src/engine/savings-text.ts
const KIND_NAMES = {
	checkpoint: "Checkpoints",
	log: "Logs",
	read: "Line numbers",
	repeat: "Repeated text",
	outline: "Outlines",
	json: "JSON",
	search: "Search hits",
	listing: "Listings",
	diff: "Diffs",
	text: "Other text",
	overhead: "Plugin overhead",
	retrieval: "Retrievals"
};
const WHOLE = new Intl.NumberFormat("en-US", {
	maximumFractionDigits: 0,
	signDisplay: "negative"
});
const PERCENT = new Intl.NumberFormat("en-US", {
	style: "percent",
	minimumFractionDigits: 1,
	signDisplay: "negative"
});
const formatCount = (count) => WHOLE.format(count);
const formatShare = (share) => PERCENT.format(share);
/** Marks a figure as an estimate. */
const about = (figure) => figure.startsWith("-") ? `~ ${figure}` : `~${figure}`;
/** Marks a figure of what we sent, unless the provider counted it. */
const asSent = ({ sentIsMeasured }, figure) => sentIsMeasured ? figure : about(figure);
const counted = (count, noun) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;
/** The largest saving first, the largest cost last. */
const kindsInOrder = ({ byKind }) => Object.entries(byKind).toSorted((a, b) => b[1] - a[1]);
/** Rows as aligned columns. The first column is aligned left; so is the last, if `endsInText`. */
function columns(rows, endsInText = false) {
	const widths = rows.reduce((most, row) => row.map((cell, at) => Math.max(cell.length, most[at] ?? 0)), []);
	const align = (cell, at) => at === 0 || endsInText && at === widths.length - 1 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
	return rows.map((row) => row.map(align).join("  ").trimEnd());
}
/** The first line stands alone, since a client may fold the rest. */
function summaryText(summary) {
	const { requests, checkpoints, sent, stock, savedTokens, savedShare, billSavedShare, sentIsMeasured } = summary;
	if (!requests) return "No request has been sent yet, so there is nothing to count.";
	const kinds = kindsInOrder(summary).map(([kind, tokens]) => [KIND_NAMES[kind] ?? kind, formatCount(tokens)]);
	return [
		`Saved ${about(formatCount(savedTokens))} input tokens (${formatShare(savedShare)}) and ${about(formatShare(billSavedShare))} of the input bill, over ${counted(requests, "request")} and ${counted(checkpoints, "checkpoint")}.`,
		"",
		...columns([
			[
				"",
				"Sent",
				"Stock DSH"
			],
			[
				"Input tokens",
				asSent(summary, formatCount(sent.tokens)),
				about(formatCount(stock.tokens))
			],
			[
				"Cache hit rate",
				asSent(summary, formatShare(summary.cacheHitRate)),
				about(formatShare(summary.stockCacheHitRate))
			]
		]),
		...kinds.length ? ["", ...columns([["Saved by kind", "~Tokens"], ...kinds])] : [],
		"",
		`~ marks an estimate${sentIsMeasured ? "; what was sent is the provider's count" : ""}. A negative saving is a cost.`,
		`Savings are net of overhead, retrievals and lost cache. A cached token is priced at ${summary.cacheHitPrice} of a new one.`
	].join("\n");
}
export { counted$1 as A, parseRead as C, VIEW_BYTES as D, VERY_LONG_BYTES as E, tally as M, bytesOf as O, numbered as S, SPILL_BYTES as T, SPARSE_NOTE as _, formatShare as a, framed as b, savingsOf as c, isOurs as d, prepareRanking as f, absolutePath as g, touchesOf as h, formatCount as i, runsOf$1 as j, keepWithin as k, summaryOf as l, touchedFiles as m, columns as n, summaryText as o, knownText as p, counted as r, billOf as s, asSent as t, draftCheckpoint as u, aroundGaps as v, withoutGutter as w, isRanged as x, canBeSparse as y };
