import { A as hashOf, D as sectionsOf, E as pointerTo, R as RECALL_TOOL, T as authorOf, V as SEARCH_TOOL, g as catchUp, h as SessionLog, i as noiseMatchers, n as DEFAULTS, t as dshHome, w as PLUGIN_NAME } from "./home.js";
import { n as marker } from "./markers.js";
import { a as countLines, o as head, s as tail, t as InputError } from "./input.js";
import { n as headTokens, t as estimateTokens } from "./tokens.js";
import { t as LOG_MODES } from "./log.js";
import { i as VOICE_MODES } from "./voice.js";
import { randomUUID } from "node:crypto";
import { mkdir, readFile, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import z from "@deepseek-ai/schemastery";
const HASH_DIGITS = 64;
const PARTIAL = ".partial";
/** No write takes this long, so an older partial file is one whose process was killed. */
const ABANDONED_MS = 36e5;
async function removeAbandoned(folder) {
	const partials = (await readdir(folder)).filter((name) => name.endsWith(PARTIAL)).map((name) => join(folder, name));
	await Promise.allSettled(partials.map(async (file) => Date.now() - (await stat(file)).mtimeMs > ABANDONED_MS && rm(file)));
}
/** When this resolves the original is on disk, whole and readable by its user alone. */
async function storeOriginal(folder, text) {
	const bytes = Buffer.from(text), partial = join(folder, `.${randomUUID()}${PARTIAL}`);
	await mkdir(folder, {
		recursive: true,
		mode: 448
	});
	await removeAbandoned(folder);
	try {
		await writeFile(partial, bytes, {
			mode: 384,
			flush: true
		});
		await rename(partial, join(folder, hashOf(bytes)));
	} finally {
		await rm(partial, { force: true });
	}
}
/** The original whose hash starts with `prefix`. Undefined if it cannot be read or no longer matches its hash. */
async function openOriginal(folder, prefix) {
	try {
		const name = (await readdir(folder)).find((file) => file.length === HASH_DIGITS && file.startsWith(prefix));
		const bytes = name && await readFile(join(folder, name));
		return bytes && hashOf(bytes) === name ? bytes.toString() : void 0;
	} catch {
		return;
	}
}
// src/engine/recall/matcher.ts
const MOST_PATTERN_CHARS = 1e3;
/** With no repetition and no group there is nothing to backtrack over, so the far faster built-in engine is linear too. */
const SHORT_LITERALS = /^(?:[^\\*+?{}()[\]^$]|\\[.()[\]/]){1,40}$/u;
const SHOWN_CHARS = 240;
const SHOWN_BEFORE_CHARS = 80;
async function compileExpression(pattern) {
	if (SHORT_LITERALS.test(pattern)) {
		const native = new RegExp(pattern, "iu");
		return {
			asPlainText: false,
			test: (text) => native.test(text),
			search: (text) => text.search(native)
		};
	}
	const { RE2JS, RE2JSSyntaxException } = await import("re2js");
	const compile = (source, asPlainText) => {
		const regex = RE2JS.compile(source, RE2JS.CASE_INSENSITIVE | RE2JS.MULTILINE);
		const search = (text) => {
			const match = regex.matcher(text);
			return match.find() ? match.start() : -1;
		};
		return {
			asPlainText,
			test: (text) => regex.test(text),
			search
		};
	};
	try {
		return compile(RE2JS.translateRegExp(pattern), false);
	} catch (error) {
		if (!(error instanceof RE2JSSyntaxException)) throw error;
		return compile(RE2JS.quote(pattern), true);
	}
}
async function compileMatcher(pattern) {
	if (typeof pattern !== "string" || !pattern.trim() || pattern.length > MOST_PATTERN_CHARS) throw new InputError(`pattern must be plain text or a regular expression of 1 to ${MOST_PATTERN_CHARS} characters`);
	const regex = await compileExpression(pattern);
	return {
		asPlainText: regex.asPlainText,
		lines(raw) {
			const text = raw.replaceAll("\r\n", "\n"), found = [];
			if (!regex.test(text)) return found;
			text.split("\n").forEach((line, index) => {
				if (regex.test(line)) found.push({
					number: index + 1,
					line
				});
			});
			return found;
		},
		show(line) {
			if (line.length <= SHOWN_CHARS) return {
				text: line,
				column: 1
			};
			const rest = tail(line, line.length - Math.max(0, regex.search(line) - SHOWN_BEFORE_CHARS)), text = head(rest, SHOWN_CHARS);
			const column = line.length - rest.length + 1;
			return {
				text: `${column > 1 ? "…" : ""}${text}${text.length < rest.length ? "…" : ""}`,
				column
			};
		}
	};
}
// src/engine/recall/pager.ts
/** Far enough under the host's spill limit to leave room for a program's JSON escapes. */
const PAGE_BYTES = 4e4;
const FOOTER_TOKENS = 70;
const LEAST_PAGE_TOKENS = 16;
/** The index just after `count` more line ends from `at`, or one past the end of the text. */
function skipLines(text, at, count) {
	for (let left = count; left > 0 && at <= text.length; left--) at = text.indexOf("\n", at) + 1 || text.length + 1;
	return at;
}
/** The start of `text` that a page has room for. */
function fitPage(text, maxTokens) {
	const kept = headTokens(head(text, PAGE_BYTES), Math.max(LEAST_PAGE_TOKENS, maxTokens - FOOTER_TOKENS));
	return head(kept, new TextEncoder().encodeInto(kept, new Uint8Array(PAGE_BYTES)).read);
}
/** A text that fits in one page comes back exactly. Any other page is an exact stretch and one closing line. */
function page(text, { offset = 1, limit, column = 1 }, maxTokens, callFor) {
	const total = countLines(text);
	if (offset > total) throw new InputError(`offset ${offset} is past the end; the text has ${total} lines`);
	const lineStart = skipLines(text, 0, offset - 1), lineLength = skipLines(text, lineStart, 1) - 1 - lineStart;
	if (column > Math.max(1, lineLength)) throw new InputError(`column ${column} is past the end; line ${offset} has ${lineLength} characters`);
	const start = head(text, lineStart + column - 1).length;
	const wanted = text.slice(start, limit === void 0 ? void 0 : skipLines(text, lineStart, limit) - 1);
	const fitted = fitPage(wanted, maxTokens), truncated = fitted.length < wanted.length;
	const lastBreak = truncated ? wanted.lastIndexOf("\n", fitted.length) : wanted.length;
	const body = lastBreak < 0 ? fitted : wanted.slice(0, lastBreak), end = start + body.length;
	if (body.length === text.length) return {
		text,
		end,
		truncated
	};
	const last = offset + countLines(body) - 1;
	const rest = truncated && limit !== void 0 ? limit - (last - offset) : void 0;
	const next = lastBreak < 0 ? {
		offset,
		column: end - lineStart + 1,
		limit: rest
	} : {
		offset: last + 1,
		limit: rest && rest - 1
	};
	const shown = lastBreak < 0 ? `Part of line ${offset} of ${total}` : `Lines ${offset}-${last} of ${total}`;
	return {
		text: `${body}\n${marker(end < text.length ? `${shown}. Next: ${callFor(next)}` : `${shown}. End`)}`,
		end,
		truncated
	};
}
// src/engine/recall/search.ts
const HEADING_TOKENS = 60;
/** As many of the hits as a page has room for, and at least one. */
function hitLines(hits, matcher, maxTokens) {
	const lines = hits.map(({ place, number, line }) => {
		const { text, column } = matcher.show(line);
		return `(${place}line ${number}${column > 1 ? `, column ${column}` : ""}) ${text}`;
	});
	return lines.slice(0, Math.max(1, countLines(fitPage(`${lines.join("\n")}\n`, maxTokens - HEADING_TOKENS)) - 1));
}
function heading(total, { asPlainText }) {
	return `${total || "No"} matching line${total === 1 ? "" : "s"}${asPlainText ? " (searched as plain text: not a regular expression, or one with lookaround or backreferences)" : ""}.`;
}
/** `offset` is the number of hits to pass over. */
async function searchSession(transcript, pattern, offset, settings, open) {
	const matcher = await compileMatcher(pattern), hits = [];
	let totalMatches = 0;
	for (const entry of transcript.entries.toReversed()) {
		const sections = await sectionsOf(entry, open);
		let before = 0;
		for (const section of sections) {
			for (const { number, line } of section.own ? [] : matcher.lines(section.text)) if (totalMatches++ >= offset && hits.length < settings.maxSearchHits) hits.push({
				place: `${pointerTo(entry)}, ${authorOf(entry)}, `,
				number: before + number,
				line
			});
			if (sections.length > 1) before += countLines(section.text);
		}
	}
	const lines = hitLines(hits, matcher, settings.maxRecallTokens), next = offset + lines.length, truncated = next < totalMatches;
	const text = [
		heading(totalMatches, matcher) + (lines.length ? ` Newest first; ${RECALL_TOOL} with a line as offset shows more.` : ""),
		...lines,
		...truncated ? [marker(`${totalMatches - next} more. Next: ${SEARCH_TOOL} ${JSON.stringify({
			pattern,
			offset: next
		})}`)] : []
	].join("\n");
	return {
		text,
		pattern,
		totalMatches,
		omitted: totalMatches - lines.length,
		truncated,
		tokens: estimateTokens(text)
	};
}
/** The matching lines of one text from line `offset` on, `limit` of them at most. */
async function searchText(text, pattern, { offset = 1, limit }, settings, callFor) {
	const matcher = await compileMatcher(pattern), hits = matcher.lines(text).filter((hit) => hit.number >= offset);
	const lines = hitLines(hits.slice(0, limit ?? settings.maxSearchHits).map((hit) => ({
		...hit,
		place: ""
	})), matcher, settings.maxRecallTokens);
	const next = hits[lines.length];
	const more = next ? [marker(`${hits.length - lines.length} more. Next: ${callFor({
		offset: next.number,
		limit
	})}`)] : [];
	return {
		text: [
			heading(hits.length, matcher),
			...lines,
			...more
		].join("\n"),
		truncated: next !== void 0
	};
}
// src/host/config.ts
const SETTINGS_NAMESPACE = "winnow";
/** Applied in code: as a schema default it would clash with a user's `retainTokens` or `manualRetainTokens`. */
const DEFAULT_RETAIN_RATIO = .05;
const count = (least) => z.number().step(1).min(least);
const ratio = () => z.number().min(.001).max(1);
const names = () => z.array(z.string());
const pressureFields = {
	thresholdRatio: ratio(),
	retainRatio: ratio(),
	retainTokens: count(0),
	maxTokens: count(1),
	maxOverflowRetries: count(0),
	compactionRetries: count(0),
	headroomTokens: count(0),
	summarizationProvider: z.string(),
	summarizationModel: z.string()
};
const policyFields = {
	provider: z.string().required(),
	model: z.string().required(),
	...pressureFields
};
const recallFields = {
	maxRecallTokens: count(1).default(DEFAULTS.maxRecallTokens),
	maxSearchHits: count(1).default(DEFAULTS.maxSearchHits)
};
const fields = {
	compressionMode: z.union(LOG_MODES).default(DEFAULTS.compressionMode),
	autoCompressThreshold: count(0).default(DEFAULTS.autoCompressThreshold),
	lineNumbers: z.union(["sparse", "all"]).default(DEFAULTS.lineNumbers),
	skipTools: names(),
	astSkeletonMaxDepth: count(1).default(DEFAULTS.astSkeletonMaxDepth),
	mode: z.union(VOICE_MODES).default("balanced"),
	keepPoliteness: z.boolean().default(false),
	...pressureFields,
	auto: z.boolean().default(true),
	thresholdRatio: ratio().default(.5),
	maxOverflowRetries: count(0).default(1),
	modelPolicies: z.array(z.object(policyFields)),
	manualRetainRatio: z.number().min(0).max(1),
	manualRetainTokens: count(0),
	checkpointTiming: z.union(["cost", "pressure"]).default(DEFAULTS.checkpointTiming),
	cacheHitPrice: z.number().min(0).max(1).default(DEFAULTS.cacheHitPrice),
	maxTokens: count(1).default(DEFAULTS.maxTokens),
	checkpointScale: z.number().min(0).max(1).default(DEFAULTS.checkpointScale),
	checkpointCap: count(1).default(DEFAULTS.checkpointCap),
	textTokens: count(1).default(DEFAULTS.textTokens),
	userTextTokens: count(1).default(DEFAULTS.userTextTokens),
	toolCallTokens: count(1).default(DEFAULTS.toolCallTokens),
	workingSetTokens: count(0).default(DEFAULTS.workingSetTokens),
	includeReasoning: z.boolean().default(DEFAULTS.includeReasoning),
	stripNoiseXml: z.boolean().default(DEFAULTS.stripNoiseXml),
	noisePatterns: names(),
	toolArgTools: names(),
	toolKeyFields: z.dict(z.string()),
	hideTools: names(),
	...recallFields
};
/** Keys of the plugins that this one stands in for, which do nothing here. A config that has them still loads. */
const UNUSED_KEYS = [
	"toolResultExcerptTokens",
	"debug",
	"debugLogPath",
	"tokenSavingsTracking",
	"budgetLimit",
	"budgetAlertPercent",
	"autoCollapse"
];
/** From DSH 0.1.7 a setting changes without a restart only if it is declared volatile; its value is then read with `get()`. */
const volatileFields = Object.entries(fields).map(([key, field]) => [key, field.volatile?.() ?? field]);
const plainSchema = z.object(fields);
const RecallConfig = z.object(recallFields);
const Config = z.object(Object.fromEntries(volatileFields));
function unwrap(config) {
	const read = (value) => typeof value?.get === "function" ? value.get() : value;
	return Object.fromEntries(Object.entries(config).map(([key, value]) => [key, read(value) ?? void 0]));
}
/** What the row itself sets, without our defaults. */
function writtenSettings(ctx, config) {
	const written = ctx.fiber.entry?.options.config ?? {};
	return Object.fromEntries(Object.entries(unwrap(config)).filter(([key]) => key in written));
}
function refuseUnknownKeys(value, known, where) {
	const key = Object.keys(value).find((name) => !known.includes(name));
	if (key !== void 0) throw new InputError(`${where}${key} is not a setting of dsh-winnow`);
}
function refuseBoth(value, one, other, where = "") {
	const set = value;
	if (set[one] !== void 0 && set[other] !== void 0) throw new InputError(`${where}${one} and ${other} are mutually exclusive; set one`);
}
/** The pressure settings of one model: its policy, if it has one, over the row's. */
function pressureFor(settings, provider, model) {
	const policy = settings.modelPolicies.find((entry) => entry.provider === provider && entry.model === model);
	const { retainTokens, retainRatio } = policy?.retainTokens !== void 0 || policy?.retainRatio !== void 0 ? policy : settings;
	return {
		thresholdRatio: policy?.thresholdRatio ?? settings.thresholdRatio,
		maxTokens: policy?.maxTokens ?? settings.maxTokens,
		retainTokens,
		retainRatio
	};
}
/** The checks that a schema cannot state. Each error names its key. */
function checkSettings(settings) {
	refuseUnknownKeys(settings, [...Object.keys(fields), ...UNUSED_KEYS], "");
	refuseBoth(settings, "manualRetainRatio", "manualRetainTokens");
	const scopes = [{
		...settings,
		provider: "",
		model: ""
	}, ...settings.modelPolicies];
	scopes.forEach((scope, index) => {
		const where = index ? `modelPolicies[${index - 1}].` : "";
		if (index) refuseUnknownKeys(scope, Object.keys(policyFields), where);
		if (scopes.findIndex((other) => other.provider === scope.provider && other.model === scope.model) < index) throw new InputError(`${where}model repeats an earlier policy for ${scope.provider}/${scope.model}`);
		refuseBoth(scope, "retainRatio", "retainTokens", where);
		const { thresholdRatio, retainRatio } = pressureFor(settings, scope.provider, scope.model);
		if (retainRatio !== void 0 && retainRatio >= thresholdRatio) throw new InputError(`${where}retainRatio (${retainRatio}) must be less than thresholdRatio (${thresholdRatio})`);
	});
	try {
		noiseMatchers(settings.noisePatterns);
	} catch (error) {
		throw new InputError(`noisePatterns: ${error.message}`);
	}
}
/** Returns a reader of the current settings. Bad config throws here, at load. */
function liveSettings(ctx, config, onRefused) {
	const fromRow = () => unwrap(config);
	let read = fromRow;
	checkSettings(read());
	ctx.inject(["settings"], (scoped) => {
		try {
			const base = JSON.parse(JSON.stringify(fromRow()));
			const scope = scoped.settings.register?.(SETTINGS_NAMESPACE, plainSchema, {
				base,
				validate: checkSettings
			});
			if (scope) scoped.effect(() => {
				read = () => scope.get();
				return () => read = fromRow;
			});
		} catch (error) {
			onRefused(error);
		}
	});
	return () => read();
}
// src/host/plugin.ts
/** Names an error without its message, which may quote a result and so a secret. */
function describe(error) {
	if (!(error instanceof Error)) return typeof error;
	const { code } = error;
	const place = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length).split("\n").find((line) => line.trim())?.trim();
	return [
		error.name,
		typeof code === "string" ? code : void 0,
		place
	].filter(Boolean).join(" ");
}
/** The host has no console for its log, so what the user must act on goes to standard error as well. */
function announce(ctx, message) {
	ctx.logger.warn(`${PLUGIN_NAME}: ${message}`);
	process.stderr.write(`${PLUGIN_NAME}: ${message}\n`);
}
var Plugin = class {
	ctx;
	settings;
	archive;
	/** The tools that this plugin registered. Another plugin may hold some of their names. */
	tools = /* @__PURE__ */ new Set();
	logs = /* @__PURE__ */ new WeakMap();
	toldOfUnknownFormat = false;
	constructor(ctx, settings) {
		this.ctx = ctx;
		this.settings = settings;
		this.archive = ctx.get("dshHomePath")?.("dsh-compressor") ?? join(dshHome(), "dsh-compressor");
		ctx.on("session/event", (session, event) => {
			const log = this.logs.get(session);
			if (log && log.count === event.seq) log.add(event);
		});
	}
	openOriginal = (prefix) => openOriginal(this.archive, prefix);
	log(session) {
		let log = this.logs.get(session);
		if (!log) this.logs.set(session, log = new SessionLog(session.header));
		if (!log.isWritable && !this.toldOfUnknownFormat) {
			this.toldOfUnknownFormat = true;
			announce(this.ctx, `session format ${session.header.version} is unknown, so history is not rewritten: results are shrunk as tools return them, and the host decides when to compact`);
		}
		catchUp(log, session);
		return log;
	}
	canCall(agent, tool) {
		const tools = this.ctx.get("tools");
		return this.tools.has(tool) && Boolean(tools?.get(tool, agent) ?? tools?.registered?.(tool, agent));
	}
	warn(what, error) {
		this.ctx.logger.warn(`${PLUGIN_NAME}: ${what} failed and was skipped (${describe(error)})`);
	}
	/** A fault of ours costs only the saving: it is logged, and the host goes on as if we were not there. */
	async attempt(what, work) {
		try {
			return await work();
		} catch (error) {
			this.warn(what, error);
			return;
		}
	}
};
export { RecallConfig as a, pressureFor as c, searchText as d, page as f, DEFAULT_RETAIN_RATIO as i, writtenSettings as l, announce as n, checkSettings as o, storeOriginal as p, Config as r, liveSettings as s, Plugin as t, searchSession as u };
