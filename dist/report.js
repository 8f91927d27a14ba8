import { basename, dirname, join, win32 } from "node:path";
import { t as InputError } from "./input.js";
import { a as formatShare, c as savingsOf, i as formatCount, l as summaryOf, n as columns, o as summaryText, r as counted, t as asSent } from "./savings-text.js";
import { h as SessionLog, n as DEFAULTS, t as dshHome } from "./home.js";
import { readdir, realpath, stat } from "node:fs/promises";
import { n as nameOf, r as readBytes } from "./input2.js";
import { a as printable, i as print, o as reasonOf, r as complain } from "./output.js";
import { constants, zstdDecompressSync } from "node:zlib";
// src/cli/find-logs.ts
const LOG_FILE = /\.jsonl(?:\.zstd?)?$/;
/** An upgrade writes a session again in a newer format, and leaves the older generation beside it. */
const GENERATION = /^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/;
const sessionsFolder = () => join(dshHome(), "sessions");
const generationOf = (name) => Number(GENERATION.exec(name)[1] ?? 0);
/** Links to folders are not followed, so the walk ends. */
async function logsUnder(folder, skip) {
	const entries = await readdir(folder, { withFileTypes: true }).catch((error) => void skip(folder, error)) ?? [];
	const files = entries.filter((entry) => !entry.isDirectory() && LOG_FILE.test(entry.name)).map((entry) => entry.name).toSorted();
	const newest = files.filter((name) => GENERATION.test(name)).toSorted((a, b) => generationOf(a) - generationOf(b)).at(-1);
	let logs = files.filter((name) => name === newest || !GENERATION.test(name)).map((name) => join(folder, name));
	for (const name of entries.filter((entry) => entry.isDirectory() && entry.name !== "node_modules").map((entry) => entry.name).toSorted()) logs = logs.concat(await logsUnder(join(folder, name), skip));
	return logs;
}
async function logsInHome(skip) {
	return logsUnder(sessionsFolder(), (path, error) => error.code === "ENOENT" || skip(path, error));
}
/** A session's folder is its id, with each unusual UTF-16 unit as `~XXXX`. */
const idOf = (log) => basename(dirname(log)).replaceAll(/~([\dA-F]{4})/g, (_, unit) => String.fromCharCode(parseInt(unit, 16)));
function logsWithId(logs, id) {
	const exact = logs.filter((log) => idOf(log) === id);
	if (exact.length) return exact;
	const begun = id ? logs.filter((log) => idOf(log).startsWith(id) || idOf(log).startsWith(`session-${id}`)) : [];
	if (begun.length > 1) throw new InputError(`${begun.length} session ids start like this; give more of the id`);
	if (!begun.length) throw new InputError(`no such file or folder, and no session with this id under ${sessionsFolder()}`);
	return begun;
}
/** A name is a path if something is there, and otherwise a session's id or the start of one. No name stands for all sessions. */
async function findLogs(names, skip) {
	if (!names.length) return logsInHome(skip);
	let inHome;
	const logsNamed = async (name) => {
		if (name === "-") return [name];
		const info = await stat(name).catch((error) => error.code === "ENOENT" ? void 0 : Promise.reject(error));
		if (!info) return logsWithId(inHome ??= await logsInHome(skip), name);
		const logs = info.isDirectory() ? await logsUnder(name, skip) : [name];
		if (!logs.length) throw new InputError("holds no session log (*.jsonl or *.jsonl.zstd)");
		return logs;
	};
	let found = [];
	for (const name of names) found = found.concat(await logsNamed(name).catch((error) => void skip(name, error)) ?? []);
	const byFile = /* @__PURE__ */ new Map();
	for (const log of found) byFile.set(await realpath(log).catch(() => log), log);
	return [...byFile.values()];
}
// src/cli/read-log.ts
/** For the file, and again for its text. */
const MAX_LOG_BYTES = 1024 ** 3;
const ZSTD_MAGIC = Buffer.of(40, 181, 47, 253);
const NEWLINE = 10;
/** Node 22 stops after one frame and later versions go on, so each call says how much it took. A torn frame gives what it has. */
function* unpacked(bytes) {
	for (let at = 0, room = MAX_LOG_BYTES; at < bytes.length;) {
		const options = {
			info: true,
			finishFlush: constants.ZSTD_e_flush,
			maxOutputLength: Math.max(1, room)
		};
		try {
			const { buffer, engine } = zstdDecompressSync(bytes.subarray(at), options);
			at += engine.bytesWritten;
			room -= buffer.length;
			yield buffer;
		} catch (error) {
			const { code, message } = error;
			if (code === "ERR_BUFFER_TOO_LARGE") throw new InputError(`unpacks to more than the limit of ${MAX_LOG_BYTES} bytes`);
			throw new InputError(`damaged zstd data (${message})`);
		}
	}
}
/** Each line with its line end, which the last may lack. */
function* linesOf(chunks) {
	const decoder = new TextDecoder();
	let rest = Buffer.alloc(0);
	for (const chunk of chunks) {
		rest = rest.length ? Buffer.concat([rest, chunk]) : chunk;
		for (let end = rest.indexOf(NEWLINE) + 1; end; end = rest.indexOf(NEWLINE) + 1) {
			yield decoder.decode(rest.subarray(0, end));
			rest = rest.subarray(end);
		}
	}
	yield decoder.decode(rest);
}
function parseRow(line) {
	try {
		const row = JSON.parse(line);
		return typeof row?.type === "string" ? row : void 0;
	} catch {
		return;
	}
}
function headerIn(row) {
	const header = row;
	if (row?.type === "session" && typeof header?.id === "string") return header;
	throw new InputError("is not a DSH session log: its first line is no session header");
}
function addRow(log, row) {
	const seq = row.seq ?? row.seq0 ?? log.count, deltas = row.type.endsWith("-chunks") ? row.data?.texts ?? row.data?.args : void 0;
	if (!(seq >= log.count)) throw new InputError("its event is out of order");
	log.add(deltas ? {
		type: "assistant/chunk",
		seq: seq + deltas.length - 1
	} : row);
}
/** A last line that a crash or a running host left unfinished is ignored. Any other damage throws `InputError`. */
async function readLog(path) {
	const bytes = await readBytes(path, MAX_LOG_BYTES);
	const lines = linesOf(bytes.subarray(0, ZSTD_MAGIC.length).equals(ZSTD_MAGIC) ? unpacked(bytes) : [bytes]);
	const header = headerIn(parseRow(lines.next().value ?? "")), log = new SessionLog(header);
	if (!log.isWritable) throw new InputError(`session format ${JSON.stringify(header.version)} is unknown to this version of dsh-winnow`);
	let number = 1;
	for (const line of lines) {
		number++;
		const row = parseRow(line);
		try {
			if (row) addRow(log, row);
			else if (line.endsWith("\n") && line.trim()) throw new InputError("it is not an event in JSON");
		} catch (error) {
			throw new InputError(`damaged at line ${number}: ${error instanceof InputError ? error.message : "its event has an unexpected shape"}`);
		}
	}
	return {
		header,
		transcript: log.transcript
	};
}
// src/cli/commands/report.ts
const HEADINGS = [
	"Session",
	"Started",
	"Requests",
	"Tokens sent",
	"~Saved",
	"~Of tokens",
	"~Of bill",
	"Folder"
];
const UUID = /^(?:session-)?([\da-f]{8})-[\da-f-]{27}$/;
async function reportOn(path, cacheHitPrice) {
	const { header: { id, cwd, createdAt }, transcript } = await readLog(path);
	const summary = summaryOf([savingsOf(transcript)], cacheHitPrice);
	if (![summary.sent.tokens, summary.sent.cached].every(Number.isSafeInteger)) throw new InputError("damaged: a token count is not a whole number");
	return {
		id,
		path,
		cwd: typeof cwd === "string" ? cwd : void 0,
		createdAt: new Date(createdAt ?? NaN).toJSON() ?? void 0,
		...summary
	};
}
function showProgress(text) {
	if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}
function table(sessions) {
	const rowOf = (session) => [
		printable(UUID.exec(session.id)?.[1] ?? session.id),
		session.createdAt?.slice(0, 10) ?? "",
		formatCount(session.requests),
		asSent(session, formatCount(session.sent.tokens)),
		formatCount(session.savedTokens),
		formatShare(session.savedShare),
		formatShare(session.billSavedShare),
		printable(win32.basename(session.cwd ?? ""))
	];
	return columns([HEADINGS, ...sessions.map(rowOf)], true).join("\n");
}
/** Only each session's summary outlives its reading. */
async function printReport(names, { json, cacheHitPrice = DEFAULTS.cacheHitPrice }) {
	const sessions = [], skipped = [];
	const skip = (path, error) => {
		showProgress("");
		complain(error, `skipped ${nameOf(path)}`);
		skipped.push({
			path,
			reason: reasonOf(error)
		});
	};
	const paths = await findLogs(names, skip);
	for (const [index, path] of paths.entries()) {
		if (paths.length > 1) showProgress(`Reading session ${index + 1} of ${paths.length}`);
		await reportOn(path, cacheHitPrice).then((session) => sessions.push(session), (error) => skip(path, error));
	}
	showProgress("");
	sessions.sort((a, b) => Date.parse(a.createdAt ?? "0") - Date.parse(b.createdAt ?? "0"));
	const total = summaryOf(sessions, cacheHitPrice);
	if (json) print(JSON.stringify({
		sessions,
		total,
		skipped
	}));
	else if (sessions.length) print(`${table(sessions)}\n\n${counted(sessions.length, "session")}. ${summaryText(total)}`);
	else if (!skipped.length) print(`No sessions under ${sessionsFolder()}.`);
}
export { printReport };
