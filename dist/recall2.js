import { D as sectionsOf, E as pointerTo, R as RECALL_TOOL, T as authorOf, V as SEARCH_TOOL } from "./home.js";
import { i as wholeNumber, n as oneOf, t as InputError } from "./input.js";
import { n as marker } from "./markers.js";
import { t as estimateTokens } from "./tokens.js";
import { f as page, u as searchSession } from "./plugin.js";
// src/host/tools/define.ts
const POSITION_FIELDS = {
	offset: "integer",
	limit: "integer",
	column: "integer"
};
function objectOf(fields, required) {
	const schema = (field) => typeof field === "string" ? { type: field } : Array.isArray(field) ? {
		type: "string",
		enum: field
	} : field;
	return {
		type: "object",
		properties: Object.fromEntries(Object.entries(fields).map(([key, field]) => [key, schema(field)])),
		...required && { required }
	};
}
const optionalNumber = (args, key, least) => args[key] === void 0 ? void 0 : wholeNumber(key, args[key], least);
/** Offset 0 is taken as the start, as a model may count from there. */
const positionOf = (args) => ({
	offset: optionalNumber(args, "offset", 0) || void 0,
	limit: optionalNumber(args, "limit", 1),
	column: optionalNumber(args, "column", 1)
});
/** The host records an error's code only if it has the host's own class. */
async function codedError(message, code) {
	const HarnessError = await import("@deepseek-ai/dsh-llm").then((llm) => llm.HarnessError, () => void 0);
	return HarnessError ? new HarnessError(message, code) : new Error(message);
}
function registerTool(plugin, tool) {
	const { name, description } = tool;
	plugin.ctx.inject(["tools"], (ctx) => {
		try {
			ctx.tools.register({
				name,
				description,
				parameters: objectOf(tool.parameters, tool.required),
				output: {
					schema: objectOf(tool.value),
					render: (_, value) => [{
						type: "text",
						text: tool.render(value).toWellFormed() || "(empty)"
					}, ...tool.attachments?.(value) ?? []]
				},
				execute: async (args, exec) => tool.execute(Object.fromEntries(Object.entries(args ?? {}).filter(([, value]) => value !== null)), exec)
			});
			plugin.tools.add(name);
		} catch (error) {
			plugin.warn(`registering the tool ${name}`, error);
		}
	});
}
// src/engine/recall/selection.ts
const RECALL_TYPES = [
	"seq",
	"result",
	"checkpoint"
];
const MOST_ID_CHARS = 2e3;
const ITEM = /^(?:(?:seq|result|checkpoint)s? ?)?(\d{1,15})(?: ?[-–] ?(\d{1,15}))?$/;
const CALL_POINTER = /seq (\d+) ?-> ?result (\d+)/g;
/** Ascending ranges that do not overlap. */
function parseSelection(type, id) {
	const refuse = () => {
		throw new InputError(`id must be numbers or rising ranges, such as "12", "3-7,15", "seq 12" or "result 3"; got ${JSON.stringify(id)?.slice(0, 80)}`);
	};
	const text = typeof id === "number" || typeof id === "string" ? String(id) : refuse();
	if (text.length > MOST_ID_CHARS) refuse();
	const ranges = text.normalize("NFKC").toLowerCase().replaceAll(/[\s()[\]]+/g, " ").replace(CALL_POINTER, type === "result" ? "$2" : "$1").split(",").map((item) => {
		const [, from, to = from] = ITEM.exec(item.trim()) ?? refuse();
		return Number(from) <= Number(to) ? {
			from: Number(from),
			to: Number(to)
		} : refuse();
	});
	const merged = [];
	for (const range of ranges.toSorted((a, b) => a.from - b.from)) {
		const last = merged.at(-1);
		if (last && range.from <= last.to) merged[merged.length - 1] = {
			from: last.from,
			to: Math.max(last.to, range.to)
		};
		else merged.push(range);
	}
	return merged;
}
// src/engine/recall/recall.ts
const within = (list, ranges) => ranges.flatMap(({ from, to }) => list.slice(Math.max(0, from - 1), to));
async function itemsOf(transcript, type, ranges, open) {
	if (type === "checkpoint") return within(transcript.checkpoints, ranges).map(({ ordinal, text }) => ({
		title: `[checkpoint ${ordinal}]`,
		text,
		attachments: []
	}));
	const items = [];
	for (const entry of within(transcript.entries, ranges)) {
		if (type === "result" && entry.kind !== "result") continue;
		const text = (await sectionsOf(entry, open)).map((section) => section.text).join("\n");
		items.push({
			title: `[${pointerTo(entry)}: ${authorOf(entry)}]`,
			text,
			attachments: entry.attachments
		});
	}
	return items;
}
function whatExists(transcript, type) {
	const count = type === "checkpoint" ? transcript.checkpoints.length : transcript.entries.length;
	return `This session has ${count ? `${type === "checkpoint" ? "checkpoints" : "seqs"} 1-${count}` : "none"}${type === "result" ? "; type \"seq\" gives messages that are not results" : ""}`;
}
/** One item comes back bare, so that its line numbers are those of search hits and gap markers. Several get a title each. */
async function recall(transcript, type, id, position, maxTokens, open) {
	const ranges = parseSelection(type, id), items = await itemsOf(transcript, type, ranges, open);
	const asked = ranges.reduce((sum, { from, to }) => sum + to - from + 1, 0), missing = asked - items.length;
	const plainId = ranges.map(({ from, to }) => from === to ? from : `${from}-${to}`).join(",");
	if (!items.length) {
		const text = `There is no ${type} ${plainId}, and asking again will not change that. ${whatExists(transcript, type)}. Use ${SEARCH_TOOL} to find text.`;
		return {
			text,
			recalled: 0,
			missing,
			skipped: 0,
			truncated: false,
			tokens: estimateTokens(text),
			attachments: []
		};
	}
	const texts = items.map((item) => asked === 1 ? item.text : `${item.title}\n${item.text}`);
	const shown = page(texts.join("\n"), position, maxTokens, (next) => `${RECALL_TOOL} ${JSON.stringify({
		type,
		id: plainId,
		...next
	})}`);
	let recalled = 0;
	for (let at = 0; recalled < texts.length && at <= shown.end; recalled++) at += texts[recalled].length + 1;
	const text = missing ? `${shown.text}\n${marker(`${missing} of the numbers name no ${type}. ${whatExists(transcript, type)}`)}` : shown.text;
	const attachments = asked === 1 ? items[0].attachments : [];
	return {
		text,
		recalled,
		missing,
		skipped: items.length - recalled,
		truncated: shown.truncated,
		tokens: estimateTokens(text),
		attachments
	};
}
// src/host/tools/recall.ts
async function inSession(plugin, { agent, name }, work) {
	if (!agent) throw await codedError(`${name} works only inside an agent's session`, "RECALL_AGENT_REQUIRED");
	try {
		return await work(plugin.log(agent.session).transcript);
	} catch (error) {
		throw error instanceof InputError ? await codedError(error.message, "RECALL_INVALID_SELECTION") : error;
	}
}
/** An image in the history of a model that takes none would make every later request fail. */
async function imagesFor(plugin, { envelope }, attachments, signal) {
	const images = attachments.filter(({ type }) => type === "image");
	if (!images.length) return [];
	const llm = plugin.ctx.get("llm");
	return (await plugin.attempt("asking about the model", () => llm?.resolveModelInfo(envelope.provider, envelope.model, signal)))?.inputModalities?.includes("image") ? images : [];
}
const recallTool = (plugin) => ({
	name: RECALL_TOOL,
	description: "Get the exact text behind a seq, result or checkpoint pointer. id: \"12\" or \"3-7,15\". offset and limit are lines.",
	parameters: {
		type: RECALL_TYPES,
		id: "string",
		...POSITION_FIELDS
	},
	required: ["type", "id"],
	value: {
		text: "string",
		recalled: "integer",
		missing: "integer",
		skipped: "integer",
		truncated: "boolean",
		tokens: "integer"
	},
	execute: (args, exec) => inSession(plugin, exec, async (transcript) => {
		const type = oneOf("type", args.type, RECALL_TYPES), { maxRecallTokens } = plugin.settings();
		const { attachments, ...value } = await recall(transcript, type, args.id, positionOf(args), maxRecallTokens, plugin.openOriginal);
		const images = await imagesFor(plugin, transcript, attachments, exec.signal);
		return images.length ? {
			...value,
			images
		} : value;
	}),
	render: (value) => value.text,
	attachments: (value) => value.images
});
const searchTool = (plugin) => ({
	name: SEARCH_TOOL,
	description: "Search this session's history, hidden text included (not files or the web). Case-insensitive regex.",
	parameters: {
		pattern: "string",
		offset: "integer"
	},
	required: ["pattern"],
	value: {
		text: "string",
		pattern: "string",
		totalMatches: "integer",
		omitted: "integer",
		truncated: "boolean",
		tokens: "integer"
	},
	execute: (args, exec) => inSession(plugin, exec, (transcript) => searchSession(transcript, args.pattern, optionalNumber(args, "offset", 0) ?? 0, plugin.settings(), plugin.openOriginal)),
	render: (value) => value.text
});
export { optionalNumber as a, objectOf as i, searchTool as n, positionOf as o, POSITION_FIELDS as r, registerTool as s, recallTool as t };
