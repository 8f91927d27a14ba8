window.__ModuleLoader__.load({ id: 'dsh-winnow', factory(require) {
const exports = {};
Object.defineProperty(exports, Symbol.toStringTag, { value: "Module" });
let react = require("react");
let react_jsx_runtime = require("react/jsx-runtime");
// src/host/protocol.ts
const CHANNEL = "winnow";
// src/client/ask.ts
const ROUTES = [{
	channel: `/${CHANNEL}`,
	prefix: ""
}, {
	channel: "/api",
	prefix: `${CHANNEL}/`
}];
function askThrough(rpcNow) {
	let routes = ROUTES;
	async function ask(name, request) {
		const rpc = rpcNow();
		let failure;
		if (!rpc) throw new Error("the page has no connection");
		for (const route of routes) {
			const answer = await rpc.call(route.channel, route.prefix + name, request).catch((error) => void (failure ??= error));
			if (!answer) continue;
			if (!answer.ok) throw new Error(answer.error.message);
			routes = [route];
			return answer.value;
		}
		throw failure;
	}
	return ask;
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
/** The largest saving first, the largest cost last. */
const kindsInOrder = ({ byKind }) => Object.entries(byKind).toSorted((a, b) => b[1] - a[1]);
// src/client/words.ts
const en = {
	...KIND_NAMES,
	tab: "Savings",
	loading: "Loading…",
	unavailable: "The savings could not be loaded: {reason}",
	noRequests: "Savings appear after the first request to the model.",
	tokensSaved: "Input tokens saved",
	tokensSavedNote: "{share} of {stock}",
	billSaved: "Input bill saved",
	billSavedNote: "cached tokens at {price}× the price",
	cacheHitRate: "Cache hit rate",
	withoutPluginNote: "{value} without Winnow",
	context: "Latest context",
	estimates: "~ marks an estimate. Savings are measured against stock DSH, net of overhead, retrievals and lost cache, so they can be negative.",
	chart: "Context size per step",
	withPlugin: "With Winnow",
	withoutPlugin: "Without (estimate)",
	checkpointMark: "Checkpoint",
	step: "Step {step}",
	byKind: "Tokens saved by kind (estimate)",
	noKinds: "Nothing was saved or spent in this session.",
	focus: "Focus",
	noFocus: "None. Set one with /focus PATH, and large source files outside it are first read as outlines.",
	shortened: "Shortened results ({count})",
	noShortened: "No result has been shortened yet.",
	older: "Show older results",
	shown: "What the model saw",
	original: "Original",
	textUnavailable: "The text could not be loaded: {reason}",
	page: "Page {page} of {pages}",
	previous: "Previous",
	next: "Next",
	cardTitle: "Winnow",
	cardDescription: "Keeps the context small. Changes apply at once.",
	readOnly: "These settings cannot be changed from here.",
	reset: "Reset",
	saved: "Saved",
	notWhole: "Enter a whole number of {least} or more.",
	notInRange: "Enter a number from {least} to {most}.",
	objection: "Not saved: {reason}",
	refused: "Not saved: DSH refused the change.",
	raw: "Raw",
	light: "Light",
	balanced: "Balanced",
	aggressive: "Aggressive",
	sparse: "Every tenth line",
	all: "Every line",
	cost: "When it pays",
	pressure: "Only under pressure",
	compressionMode: "Log condensing",
	compressionModeHint: "Raw removes only noise. Balanced keeps each failure with its surroundings. Aggressive keeps errors and the summary.",
	autoCompressThreshold: "Condense logs from (characters)",
	autoCompressThresholdHint: "Shorter logs stay as they are. 0 turns automatic condensing off.",
	lineNumbers: "Line numbers in file reads",
	lineNumbersHint: "Short and ranged reads always keep every number.",
	astSkeletonMaxDepth: "Outline depth",
	astSkeletonMaxDepthHint: "1 shows top-level declarations, 2 their members, and so on.",
	mode: "Dictation cleaning",
	modeHint: "Light removes hesitations. Balanced also removes fillers, and Aggressive hedges too.",
	keepPoliteness: "Keep politeness",
	keepPolitenessHint: "Leaves \"please\", \"thank you\" and the like in dictated text.",
	checkpointTiming: "When to make a checkpoint",
	checkpointTimingHint: "A checkpoint pays once resending old history has cost more than losing the cache would.",
	cacheHitPrice: "Price of a cached token",
	cacheHitPriceHint: "As a share of a new token's price: about 0.02 at DeepSeek, and 0.1 elsewhere.",
	thresholdRatio: "Pressure threshold",
	thresholdRatioHint: "The share of the context window at which a checkpoint is always made.",
	workingSetTokens: "File text kept in a checkpoint (tokens)",
	workingSetTokensHint: "The last seen text of the files in play. 0 keeps none."
};
const zh = {
	checkpoint: "检查点",
	log: "日志",
	read: "行号",
	repeat: "重复内容",
	outline: "代码大纲",
	json: "JSON",
	search: "搜索结果",
	listing: "文件列表",
	diff: "差异",
	text: "其他文本",
	overhead: "插件开销",
	retrieval: "取回原文",
	tab: "节省",
	loading: "加载中…",
	unavailable: "无法加载节省数据：{reason}",
	noRequests: "向模型发出第一次请求后，这里会显示节省情况。",
	tokensSaved: "节省的输入 token",
	tokensSavedNote: "占 {stock} 的 {share}",
	billSaved: "节省的输入费用",
	billSavedNote: "缓存 token 按 {price} 倍计价",
	cacheHitRate: "缓存命中率",
	withoutPluginNote: "不用 Winnow 为 {value}",
	context: "最新上下文",
	estimates: "~ 表示估算值。节省量以原版 DSH 为基准，已扣除插件开销、取回原文和缓存损失，因此可能为负。",
	chart: "每一步的上下文大小",
	withPlugin: "使用 Winnow",
	withoutPlugin: "不使用（估算）",
	checkpointMark: "检查点",
	step: "第 {step} 步",
	byKind: "各类节省的 token（估算）",
	noKinds: "本会话没有节省，也没有额外开销。",
	focus: "焦点",
	noFocus: "未设置。用 /focus 路径 设置后，焦点之外的大源码文件首次读取时只显示大纲。",
	shortened: "已缩短的结果（{count}）",
	noShortened: "还没有结果被缩短。",
	older: "显示更早的结果",
	shown: "模型看到的内容",
	original: "原文",
	textUnavailable: "无法加载文本：{reason}",
	page: "第 {page} / {pages} 页",
	previous: "上一页",
	next: "下一页",
	cardTitle: "Winnow",
	cardDescription: "让上下文保持精简。更改立即生效。",
	readOnly: "无法在此处更改这些设置。",
	reset: "重置",
	saved: "已保存",
	notWhole: "请输入不小于 {least} 的整数。",
	notInRange: "请输入 {least} 到 {most} 之间的数字。",
	objection: "未保存：{reason}",
	refused: "未保存：DSH 拒绝了此更改。",
	raw: "原样",
	light: "轻度",
	balanced: "均衡",
	aggressive: "激进",
	sparse: "每十行一个",
	all: "每一行",
	cost: "划算时",
	pressure: "仅在达到阈值时",
	compressionMode: "日志精简",
	compressionModeHint: "“原样”只去除噪声；“均衡”保留每处失败及其上下文；“激进”只保留错误和摘要。",
	autoCompressThreshold: "日志精简起点（字符）",
	autoCompressThresholdHint: "更短的日志保持不变。设为 0 则关闭自动精简。",
	lineNumbers: "读取文件时的行号",
	lineNumbersHint: "较短的读取和指定范围的读取始终保留全部行号。",
	astSkeletonMaxDepth: "大纲深度",
	astSkeletonMaxDepthHint: "1 显示顶层声明，2 显示其成员，依此类推。",
	mode: "口述清理",
	modeHint: "“轻度”去除迟疑词；“均衡”还去除口头禅；“激进”再去除含糊的说法。",
	keepPoliteness: "保留礼貌用语",
	keepPolitenessHint: "保留口述文本中的“请”“谢谢”等用语。",
	checkpointTiming: "何时生成检查点",
	checkpointTimingHint: "当重复发送旧历史的费用超过丢失缓存的代价时，生成检查点才划算。",
	cacheHitPrice: "缓存 token 的价格",
	cacheHitPriceHint: "相对于新 token 价格的比例：DeepSeek 约为 0.02，其他服务商约为 0.1。",
	thresholdRatio: "压力阈值",
	thresholdRatioHint: "上下文占用达到窗口的这一比例时，一定会生成检查点。",
	workingSetTokens: "检查点保留的文件内容（token）",
	workingSetTokensHint: "正在处理的文件最近一次看到的内容。设为 0 则不保留。"
};
// src/client/language.ts
const inEnglish = (word, params = {}) => en[word].replaceAll(/\{(\w+)\}/g, (_, name) => String(params[name]));
function followLanguage(page, namespace) {
	const listeners = /* @__PURE__ */ new Set();
	let say = inEnglish;
	page.inject(["locale"], (scoped) => {
		scoped.effect(() => scoped.locale.register(namespace, {
			en,
			zh
		}));
		const translate = scoped.locale.bind(namespace);
		const changed = () => {
			say = (word, params) => translate(word, params);
			for (const listener of listeners) listener();
		};
		scoped.on("locale/change", changed);
		changed();
	});
	return {
		current: () => say,
		subscribe(listener) {
			listeners.add(listener);
			return () => void listeners.delete(listener);
		}
	};
}
// src/client/mount.ts
/** The id of our row, which is also the namespace of its settings and of our words. */
const ROW = "winnow";
const PACKAGE = "dsh-winnow";
function mount(page, Tab, Card) {
	const kit = {
		ask: askThrough(() => page.get("connection")?.rpc),
		language: followLanguage(page, ROW)
	};
	const fill = ({ slots }, entry, component) => void slots.inject(entry.name, () => slots.register(entry, component));
	page.inject(["slots", "connection"], (scoped) => fill(scoped, {
		name: "conversation.view",
		id: ROW,
		order: 20,
		label: () => kit.language.current()("tab"),
		inject: (sessionId) => ({
			...kit,
			sessionId
		})
	}, Tab));
	const offerCard = (scoped, form) => {
		const inject = () => ({
			...kit,
			form
		});
		fill(scoped, {
			name: "settings.plugin.item",
			key: ROW,
			inject
		}, Card);
		fill(scoped, {
			name: "plugins.bundle.config",
			key: PACKAGE,
			inject
		}, Card);
	};
	page.inject(["slots", "configForms"], (scoped) => offerCard(scoped, scoped.configForms.get(ROW)));
	page.inject(["slots", "settingsScope"], (scoped) => {
		if (!scoped.get("configForms")) offerCard(scoped, scoped.settingsScope.bind({ namespace: ROW }));
	});
}
// src/client/shared.tsx
const useSay = (language) => (0, react.useSyncExternalStore)(language.subscribe, language.current);
/** It turns over inside an expanded button. */
const Chevron = () => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("svg", {
	className: "winnow-chevron",
	width: "14",
	height: "14",
	viewBox: "0 0 14 14",
	"aria-hidden": true,
	children: /* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
		d: "M2.6 5.1 7 9.2l4.4-4.1",
		fill: "none",
		stroke: "currentColor",
		strokeWidth: "1.2",
		strokeLinejoin: "round"
	})
});
// src/client/settings/fields.ts
/** The host's schema has the same limits, but its refusal reaches the page with no reason. */
const FIELDS = [
	{
		key: "compressionMode",
		type: "choice",
		choices: [
			"raw",
			"balanced",
			"aggressive"
		]
	},
	{
		key: "autoCompressThreshold",
		type: "count",
		least: 0
	},
	{
		key: "lineNumbers",
		type: "choice",
		choices: ["sparse", "all"]
	},
	{
		key: "astSkeletonMaxDepth",
		type: "count",
		least: 1
	},
	{
		key: "mode",
		type: "choice",
		choices: [
			"light",
			"balanced",
			"aggressive"
		]
	},
	{
		key: "keepPoliteness",
		type: "switch"
	},
	{
		key: "checkpointTiming",
		type: "choice",
		choices: ["cost", "pressure"]
	},
	{
		key: "cacheHitPrice",
		type: "share",
		least: 0
	},
	{
		key: "thresholdRatio",
		type: "share",
		least: .001
	},
	{
		key: "workingSetTokens",
		type: "count",
		least: 0
	}
];
/** NaN unless it is plain digits with at most a point. A Chinese keyboard types them full-width. */
function numberIn(text) {
	const plain = text.normalize("NFKC").replace("。", ".").trim();
	return /^(?:\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : NaN;
}
function problemWith(field, value, say) {
	const number = value;
	if (field.type === "count" && !(Number.isSafeInteger(number) && number >= field.least)) return say("notWhole", { least: field.least });
	if (field.type === "share" && !(number >= field.least && number <= 1)) return say("notInRange", {
		least: field.least,
		most: 1
	});
}
/** Saves `value`, or with undefined goes back to the default. Resolves to why it was not saved, if it was not. */
async function save(field, value, { form, ask, say }) {
	const { key } = field, resets = value === void 0;
	const problem = resets ? void 0 : problemWith(field, value, say);
	if (problem) return problem;
	const reason = resets ? null : await ask("objection", {
		key,
		value
	}).catch(() => null);
	if (reason) return say("objection", { reason });
	const accepted = await (resets ? form.unset(key) : form.set(key, value)).catch(() => false);
	const { value: values, user } = form.getSnapshot();
	return accepted ?? (resets ? user?.[key] === void 0 : values?.[key] === value) ? void 0 : say("refused");
}
// src/client/settings/field-row.tsx
/** A choice is saved as it is made, and a number on Enter or when its box is left. */
function FieldRow({ field, value, isOverridden, disabled, say, save }) {
	const id = (0, react.useId)(), [draft, setDraft] = (0, react.useState)(), [outcome, setOutcome] = (0, react.useState)();
	const problem = outcome?.problem, shared = {
		id,
		disabled,
		"aria-describedby": `${id}-note`,
		"aria-invalid": problem !== void 0
	};
	async function commit(next) {
		const refusal = await save(next);
		setOutcome({ problem: refusal });
		if (!refusal) setDraft((now) => now === draft ? void 0 : now);
	}
	const commitDraft = () => void (draft !== void 0 && commit(numberIn(draft)));
	function control() {
		switch (field.type) {
			case "switch": return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("input", {
				...shared,
				className: "winnow-switch",
				type: "checkbox",
				role: "switch",
				checked: !!value,
				onChange: () => commit(!value)
			});
			case "choice": return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("select", {
				...shared,
				className: "winnow-input",
				value: String(value),
				onChange: (event) => commit(event.target.value),
				children: field.choices.map((choice) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("option", {
					value: choice,
					children: say(choice)
				}, choice))
			});
			default: return /* @__PURE__ */ (0, react_jsx_runtime.jsx)("input", {
				...shared,
				className: "winnow-input",
				inputMode: "decimal",
				autoComplete: "off",
				value: draft ?? String(value ?? ""),
				onChange: (event) => {
					setDraft(event.target.value);
					setOutcome(void 0);
				},
				onBlur: commitDraft,
				onKeyDown: (event) => void (event.key === "Enter" && commitDraft())
			});
		}
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-field",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("label", {
				htmlFor: id,
				title: field.key,
				children: say(field.key)
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-note",
				role: "status",
				children: outcome && !problem && say("saved")
			}),
			isOverridden && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
				type: "button",
				className: "winnow-link",
				disabled,
				onMouseDown: (event) => event.preventDefault(),
				onClick: () => commit(void 0),
				children: say("reset")
			}),
			control(),
			field.type === "choice" && /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Chevron, {}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				id: `${id}-note`,
				className: problem ? "winnow-error" : "winnow-note",
				role: problem && "alert",
				children: problem ?? say(`${field.key}Hint`)
			})
		]
	});
}
// src/client/settings/card.tsx
function SettingsCard({ form, ask, language, view }) {
	const say = useSay(language), [isOpen, setOpen] = (0, react.useState)(false);
	const subscribe = (0, react.useCallback)((listener) => form.subscribe(listener), [form]);
	const { status, value, user, writable } = (0, react.useSyncExternalStore)(subscribe, () => form.getSnapshot());
	if (status !== "ready") return null;
	const fields = /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-fields",
		children: [!writable && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "winnow-note",
			role: "status",
			children: say("readOnly")
		}), FIELDS.map((field) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(FieldRow, {
			field,
			value: value?.[field.key],
			isOverridden: user?.[field.key] !== void 0,
			disabled: !writable,
			say,
			save: (next) => save(field, next, {
				form,
				ask,
				say
			})
		}, field.key))]
	});
	if (view) return fields;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", {
		className: "winnow-card",
		"data-open": isOpen,
		children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("button", {
			type: "button",
			className: "winnow-card-head",
			"aria-expanded": isOpen,
			onClick: () => setOpen(!isOpen),
			children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("b", { children: say("cardTitle") }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: say("cardDescription") })] }), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Chevron, {})]
		}), isOpen && fields]
	});
}
// src/client/styles.ts
const color = (name) => `var(--dsw-alias-${name})`;
const LINE = `1px solid ${color("border-l2")}`;
const CODE = "12px/18px var(--ds-font-family-code, monospace)";
const OURS = color("state-business-primary");
const STOCK = color("label-caption");
const WARN = color("state-warn-primary");
const SHARED = `
:where(.winnow-tab, .winnow-card, .winnow-fields) :where(h3, h4, p, dl, dd, ul, pre) { margin: 0; padding: 0; list-style: none }
:where(.winnow-tab, .winnow-card, .winnow-fields) :where(button) { border: 0; padding: 0; background: none; font: inherit;
  color: inherit; text-align: left; cursor: pointer }
:where(.winnow-tab, .winnow-card, .winnow-fields) :focus-visible { outline: 2px solid ${color("brand-primary")}; outline-offset: -2px }
.winnow-note, .winnow-error, .winnow-link { font-size: 12px; line-height: 18px; color: ${color("label-tertiary")} }
.winnow-error { color: ${color("state-error-primary")} }
.winnow-link { color: ${color("label-secondary")}; white-space: nowrap; outline-offset: 2px }
.winnow-link:hover:enabled { color: ${color("label-primary")} }
.winnow-link:disabled { opacity: .4; cursor: default }
.winnow-chevron { flex: none; color: ${color("label-tertiary")}; transition: transform .16s }
[aria-expanded=true] > .winnow-chevron { transform: rotate(180deg) }`;
const TAB = `
.winnow-tab { container-type: inline-size; box-sizing: border-box; width: 100%; max-width: 1040px; margin: 0 auto; padding: 20px 32px 32px;
  display: flex; flex-direction: column; gap: 24px; font-size: 13px; line-height: 20px; color: ${color("label-primary")};
  font-variant-numeric: tabular-nums }
.winnow-tab section { display: flex; flex-direction: column; gap: 10px; min-width: 0 }
.winnow-tab h3 { font-size: 14px; font-weight: 600 }
.winnow-figures { display: grid; grid-template-columns: repeat(4, 1fr); gap: 12px }
.winnow-figures > div { border: ${LINE}; border-radius: 12px; padding: 12px 16px }
.winnow-figures dt { color: ${color("label-secondary")} }
.winnow-figures dt + dd { font-size: 22px; line-height: 32px; font-weight: 600 }
.winnow-pair { display: grid; grid-template-columns: 2fr 1fr; gap: 24px 48px }
.winnow-kinds { display: grid; grid-template-columns: auto 1fr auto; gap: 4px 16px; align-items: center }
.winnow-kinds dt { color: ${color("label-secondary")} }
.winnow-kinds dd { text-align: right }
.winnow-bar { height: 8px; min-width: 2px; border-radius: 4px; background: ${OURS} }
.winnow-bar[data-cost=true] { background: ${WARN} }
.winnow-focus { display: flex; flex-wrap: wrap; gap: 6px }
.winnow-focus li { padding: 2px 8px; border-radius: 6px; background: ${color("markdown-inline-code")}; font: ${CODE}; overflow-wrap: anywhere }`;
const CHART = `
.winnow-heading { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: center }
.winnow-heading h3 { flex: 1 0 auto }
.winnow-tab [data-series=ours] { --series: ${OURS} }
.winnow-tab [data-series=stock] { --series: ${STOCK} }
.winnow-tab [data-series=checkpoint] { --series: ${WARN} }
.winnow-key { display: flex; align-items: center; gap: 6px; font-size: 12px; color: ${color("label-secondary")} }
.winnow-key::before { content: ''; width: 16px; border-top: 2px solid var(--series) }
.winnow-key[data-series=stock]::before { border-top-style: dashed }
.winnow-key[data-series=checkpoint]::before { width: 2px; border-top-width: 12px }
.winnow-chart { position: relative; height: 170px; margin: 8px 8px 20px 44px }
.winnow-chart svg { display: block; width: 100%; height: 100%; overflow: visible }
.winnow-chart path { fill: none; stroke: var(--series); stroke-width: 2; stroke-linejoin: round; vector-effect: non-scaling-stroke }
.winnow-chart [data-series=grid] { stroke: ${color("border-l2")}; stroke-width: 1 }
.winnow-chart [data-series=area] { stroke: none; fill: ${OURS}; opacity: .1 }
.winnow-chart [data-series=stock] { stroke-dasharray: 5 4 }
.winnow-chart [data-series=checkpoint] { stroke-width: 1 }
.winnow-chart [data-series=cursor] { stroke: ${color("label-tertiary")}; stroke-width: 1 }
.winnow-x, .winnow-y { position: absolute; font-size: 11px; line-height: 16px; color: ${color("label-tertiary")} }
.winnow-x { top: calc(100% + 6px); transform: translateX(-50%) }
.winnow-y { right: calc(100% + 8px); transform: translateY(-50%) }
.winnow-tip { position: absolute; top: 0; margin: 0 8px; padding: 8px 12px; display: grid; grid-template-columns: auto auto; gap: 0 16px;
  border: ${LINE}; border-radius: 8px; background: ${color("bg-layer-3")}; font-size: 12px; white-space: nowrap; pointer-events: none }
.winnow-tip b { grid-column: span 2; font-weight: 600 }
.winnow-tip span:nth-of-type(even) { text-align: right }`;
const RESULTS = `
.winnow-results { border: ${LINE}; border-radius: 12px; overflow: hidden }
.winnow-results > li + li { border-top: ${LINE} }
.winnow-row { display: flex; align-items: center; gap: 12px; box-sizing: border-box; width: 100%; padding: 8px 12px; white-space: nowrap }
.winnow-row:hover { background: ${color("interactive-bg-hover")} }
.winnow-row .winnow-note { min-width: 56px }
.winnow-row code { flex: 1; overflow: hidden; text-overflow: ellipsis; font: ${CODE} }
.winnow-pill { padding: 1px 8px; border-radius: 999px; background: ${color("bg-module-platform")}; color: ${color("label-secondary")};
  font-size: 11px; line-height: 17px }
.winnow-sizes { min-width: 120px; text-align: right; font-size: 12px; color: ${color("label-secondary")} }
.winnow-panes { display: grid; grid-template-columns: 1fr 1fr; gap: 12px; padding: 4px 12px 12px }
.winnow-pane { min-width: 0; display: flex; flex-direction: column; border-radius: 8px; background: ${color("markdown-code-block")} }
.winnow-pane header { display: flex; gap: 12px; padding: 8px 12px; font-size: 12px; color: ${color("label-tertiary")} }
.winnow-pane h4 { flex: 1; font-size: 12px; font-weight: 500; color: ${color("label-secondary")} }
.winnow-pane :is(pre, p) { padding: 0 12px 12px }
.winnow-pane pre { flex: 1 1 auto; max-height: 320px; overflow: auto; font: ${CODE}; white-space: pre-wrap; overflow-wrap: anywhere;
  tab-size: 4 }
@container (width < 680px) {
  .winnow-figures { grid-template-columns: 1fr 1fr }
  .winnow-pair, .winnow-panes { grid-template-columns: 1fr }
  .winnow-pill { display: none }
}`;
const CARD = `
.winnow-card { list-style: none; border: ${LINE}; border-radius: 12px; background: ${color("bg-layer-3")};
  transition: border-color .16s, background .16s }
.winnow-card:hover, .winnow-card[data-open=true] { border-color: ${color("label-dimmed")} }
.winnow-card[data-open=true] { background: ${color("bg-layer-2")} }
.winnow-card-head { display: flex; align-items: center; gap: 12px; box-sizing: border-box; width: 100%; padding: 14px 16px; border-radius: 12px }
.winnow-card-head > span { flex: 1; display: flex; flex-direction: column; gap: 4px; font-size: 13px; line-height: 1.5;
  color: ${color("label-tertiary")} }
.winnow-card-head b { font-size: 15px; font-weight: 600; line-height: 1.4; color: ${color("label-primary")} }
.winnow-card .winnow-fields { margin: 0 16px; padding-bottom: 4px; border-top: ${LINE} }
.winnow-fields > p { padding-top: 12px }
.winnow-field { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 12px; padding: 12px 0 }
.winnow-field + .winnow-field { border-top: ${LINE} }
.winnow-field label { flex: 1; font-size: 13px; font-weight: 500; line-height: 1.5; color: ${color("label-primary")} }
.winnow-field p { width: 100% }
.winnow-input { box-sizing: border-box; width: 176px; height: 34px; padding: 0 12px; border: ${LINE}; border-radius: 8px;
  background: ${color("bg-layer-3")}; font: inherit; font-size: 13px; color: ${color("label-primary")} }
select.winnow-input { appearance: none; padding-right: 28px; cursor: pointer }
select.winnow-input + .winnow-chevron { margin: 0 10px 0 -36px; pointer-events: none }
.winnow-input:focus-visible { outline: none; border-color: ${color("brand-primary")} }
.winnow-input[aria-invalid=true] { border-color: ${color("state-error-primary")} }
.winnow-field :disabled { opacity: .4; cursor: default }
.winnow-switch { appearance: none; width: 36px; height: 20px; margin: 7px 0; border-radius: 10px; background: ${color("border-l4")};
  cursor: pointer }
.winnow-switch::before { content: ''; display: block; width: 16px; height: 16px; margin: 2px; border-radius: 50%; background: white;
  transition: margin .16s }
.winnow-switch:checked { background: ${OURS} }
.winnow-switch:checked::before { margin-left: 18px }`;
const STYLES = SHARED + TAB + CHART + RESULTS + CARD;
// src/client/savings/scale.ts
/** Round values from 0 to `most` or just past it, about `count` steps apart in all. Steps are whole numbers. */
function ticksTo(most, count) {
	const rough = Math.max(1, most / count), power = 10 ** Math.floor(Math.log10(rough));
	const step = power * [
		1,
		2,
		5,
		10
	].find((factor) => factor * power >= rough);
	return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step);
}
// src/client/savings/chart.tsx
const COMPACT = new Intl.NumberFormat("en-US", {
	notation: "compact",
	maximumFractionDigits: 1
});
/** With more checkpoints than this, lines across the plot would hide it, so each becomes a tick under it. */
const MOST_CHECKPOINT_LINES = 12;
const MOVES = {
	ArrowLeft: -1,
	ArrowRight: 1,
	Home: -1e400,
	End: 1e400
};
/** In percent of the plot, which stretches to its box. Each series is one path, so thousands of steps stay cheap. */
function plotOf(steps) {
	const ticks = ticksTo(steps.reduce((most, step) => Math.max(most, step.tokens, step.stockTokens), 0), 6);
	const x = (index) => steps.length > 1 ? 100 * index / (steps.length - 1) : 50;
	const y = (tokens) => 100 - 100 * tokens / ticks.at(-1);
	const line = (series) => steps.length > 1 ? `M${steps.map((step, index) => `${x(index).toFixed(3)} ${y(step[series]).toFixed(2)}`).join("L")}` : `M0 ${y(steps[0][series])}H100`;
	const marks = steps.flatMap((step, index) => step.checkpoint ? x(index).toFixed(3) : []);
	const first = steps[0].step, every = ticksTo(steps.length, 8)[1];
	return {
		x,
		y,
		ticks,
		ours: line("tokens"),
		stock: line("stockTokens"),
		checkpoints: marks.map((left) => `M${left} ${marks.length > MOST_CHECKPOINT_LINES ? 99 : 0}V103`).join(""),
		stepTicks: steps.filter(({ step }) => step % every === 0).map(({ step }) => ({
			step,
			left: x(step - first)
		}))
	};
}
function Chart({ steps, say }) {
	const plot = (0, react.useMemo)(() => plotOf(steps), [steps]), [at, setAt] = (0, react.useState)(), last = steps.length - 1;
	const pick = (index) => setAt(Math.max(0, Math.min(last, Math.round(index)))), picked = at === void 0 ? void 0 : steps[at];
	function point({ clientX, currentTarget }) {
		const { left, width } = currentTarget.getBoundingClientRect();
		pick((clientX - left) / width * last);
	}
	function press(event) {
		const move = MOVES[event.key];
		if (move === void 0) return;
		event.preventDefault();
		pick((at ?? last) + move);
	}
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-heading",
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: say("chart") }),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-key",
				"data-series": "ours",
				children: say("withPlugin")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-key",
				"data-series": "stock",
				children: say("withoutPlugin")
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-key",
				"data-series": "checkpoint",
				children: say("checkpointMark")
			})
		]
	}), /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-chart",
		role: "figure",
		"aria-label": say("chart"),
		tabIndex: 0,
		onPointerMove: point,
		onPointerLeave: () => setAt(void 0),
		onKeyDown: press,
		onBlur: () => setAt(void 0),
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("svg", {
				viewBox: "0 0 100 100",
				preserveAspectRatio: "none",
				"aria-hidden": true,
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "grid",
						d: plot.ticks.map((tokens) => `M0 ${plot.y(tokens)}H100`).join("")
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "area",
						d: `${plot.ours}V100H0Z`
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "checkpoint",
						d: plot.checkpoints
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "stock",
						d: plot.stock
					}),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "ours",
						d: plot.ours
					}),
					picked && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("path", {
						"data-series": "cursor",
						d: `M${plot.x(at)} 0V100`
					})
				]
			}),
			plot.ticks.map((tokens) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-y",
				style: { top: `${plot.y(tokens)}%` },
				children: COMPACT.format(tokens)
			}, tokens)),
			plot.stepTicks.map(({ step, left }) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-x",
				style: { left: `${left}%` },
				children: step
			}, step)),
			picked && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
				className: "winnow-tip",
				role: "status",
				style: at > last / 2 ? { right: `${100 - plot.x(at)}%` } : { left: `${plot.x(at)}%` },
				children: [
					/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("b", { children: [say("step", { step: picked.step }), picked.checkpoint && ` · ${say("checkpointMark")}`] }),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: say("withPlugin") }),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: formatCount(picked.tokens) }),
					/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: say("withoutPlugin") }),
					/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", { children: ["~", formatCount(picked.stockTokens)] })
				]
			})
		]
	})] });
}
// src/client/savings/figures.tsx
function Figures({ summary, latest, say }) {
	const without = (value) => say("withoutPluginNote", { value: about(value) });
	const ofStock = say("tokensSavedNote", {
		share: formatShare(summary.savedShare),
		stock: about(formatCount(summary.stock.tokens))
	});
	const figures = [
		[
			"tokensSaved",
			about(formatCount(summary.savedTokens)),
			ofStock
		],
		[
			"billSaved",
			about(formatShare(summary.billSavedShare)),
			say("billSavedNote", { price: summary.cacheHitPrice })
		],
		[
			"cacheHitRate",
			asSent(summary, formatShare(summary.cacheHitRate)),
			without(formatShare(summary.stockCacheHitRate))
		],
		[
			"context",
			asSent(summary, formatCount(latest.tokens)),
			without(formatCount(latest.stockTokens))
		]
	];
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dl", {
		className: "winnow-figures",
		children: figures.map(([name, value, note]) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
			"data-figure": name,
			children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dt", { children: say(name) }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", { children: value }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", {
					className: "winnow-note",
					children: note
				})
			]
		}, name))
	}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
		className: "winnow-note",
		children: say("estimates")
	})] });
}
function Kinds({ summary, say }) {
	const kinds = kindsInOrder(summary), largest = Math.max(1, ...kinds.map(([, tokens]) => Math.abs(tokens)));
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: say("byKind") }),
		!kinds.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "winnow-note",
			children: say("noKinds")
		}),
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dl", {
			className: "winnow-kinds",
			children: kinds.map(([kind, tokens]) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react.Fragment, { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dt", { children: say(kind) }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", {
					className: "winnow-bar",
					"data-cost": tokens < 0,
					style: { width: `${100 * Math.abs(tokens) / largest}%` },
					"aria-hidden": true
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("dd", { children: formatCount(tokens) })
			] }, kind))
		})
	] });
}
const Focus = ({ paths, say }) => /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: say("focus") }), paths.length ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
	className: "winnow-focus",
	children: paths.map((path, index) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)("li", { children: path }, index))
}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
	className: "winnow-note",
	children: say("noFocus")
})] });
// src/client/savings/results.tsx
const FIRST_ROWS = 30;
const MORE_ROWS = 200;
function Pane({ ask, sessionId, say, seq, side }) {
	const [page, setPage] = (0, react.useState)(1), [loaded, setLoaded] = (0, react.useState)({});
	(0, react.useEffect)(() => {
		let wanted = true;
		ask("text", {
			sessionId,
			seq,
			side,
			page
		}).catch((error) => ({ failure: error.message })).then((answer) => wanted && setLoaded({
			...answer,
			page
		}));
		return () => void (wanted = false);
	}, [
		ask,
		sessionId,
		seq,
		side,
		page
	]);
	const { text, pages = 1, failure } = loaded;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-pane",
		"data-side": side,
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("header", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h4", { children: say(side) }), pages > 1 && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					className: "winnow-link",
					disabled: page === 1,
					onClick: () => setPage(page - 1),
					children: say("previous")
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", { children: say("page", {
					page,
					pages
				}) }),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
					type: "button",
					className: "winnow-link",
					disabled: page === pages,
					onClick: () => setPage(page + 1),
					children: say("next")
				})
			] })] }),
			failure && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "winnow-error",
				role: "alert",
				children: say("textUnavailable", { reason: failure })
			}),
			!failure && (text === void 0 ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "winnow-note",
				children: say("loading")
			}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("pre", {
				tabIndex: 0,
				children: text
			}, loaded.page))
		]
	});
}
function Row({ result, ...source }) {
	const [isOpen, setOpen] = (0, react.useState)(false), { say } = source;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("li", { children: [/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("button", {
		type: "button",
		className: "winnow-row",
		"aria-expanded": isOpen,
		onClick: () => setOpen(!isOpen),
		children: [
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-note",
				children: say("step", { step: result.step })
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("code", {
				title: result.label,
				children: result.label
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)("span", {
				className: "winnow-pill",
				children: say(result.kind)
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("span", {
				className: "winnow-sizes",
				children: [
					"~",
					formatCount(result.stockTokens),
					" → ~",
					formatCount(result.tokens)
				]
			}),
			/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Chevron, {})
		]
	}), isOpen && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-panes",
		children: [/* @__PURE__ */ (0, react.createElement)(Pane, {
			...source,
			key: result.tokens,
			seq: result.seq,
			side: "shown"
		}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Pane, {
			...source,
			seq: result.seq,
			side: "original"
		})]
	})] });
}
function ShortenedResults({ results, ...source }) {
	const [hidden, setHidden] = (0, react.useState)(Math.max(0, results.length - FIRST_ROWS)), { say } = source;
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("section", { children: [
		/* @__PURE__ */ (0, react_jsx_runtime.jsx)("h3", { children: say("shortened", { count: formatCount(results.length) }) }),
		results.length ? /* @__PURE__ */ (0, react_jsx_runtime.jsx)("ul", {
			className: "winnow-results",
			children: results.slice(hidden).toReversed().map((result) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Row, {
				result,
				...source
			}, result.seq))
		}) : /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
			className: "winnow-note",
			children: say("noShortened")
		}),
		hidden > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("button", {
			type: "button",
			className: "winnow-link",
			onClick: () => setHidden(Math.max(0, hidden - MORE_ROWS)),
			children: say("older")
		})
	] });
}
// src/client/savings/use-savings.ts
const POLL_MS = 1e3;
const RETRY_MS = 5e3;
/** Polls, since no way to push works on every host. An unchanged session costs an empty answer, and a hidden page asks nothing. */
function useSavings(ask, sessionId) {
	const [state, setState] = (0, react.useState)({});
	(0, react.useEffect)(() => {
		let last = {}, timer, stopped = false;
		async function poll() {
			const next = document.hidden ? last : await ask("savings", {
				sessionId,
				version: last.savings?.version
			}).then((savings) => ({ savings: savings ?? last.savings }), (error) => ({
				savings: last.savings,
				failure: error.message
			}));
			if (stopped) return;
			if (next.savings !== last.savings || next.failure !== last.failure) setState(last = next);
			timer = setTimeout(poll, next.failure ? RETRY_MS : POLL_MS);
		}
		poll();
		return () => {
			stopped = true;
			clearTimeout(timer);
		};
	}, [ask, sessionId]);
	return state;
}
// src/client/savings/tab.tsx
function SessionSavings({ ask, language, sessionId }) {
	const say = useSay(language), { savings, failure } = useSavings(ask, sessionId), top = (0, react.useRef)(null);
	(0, react.useLayoutEffect)(() => void top.current?.scrollIntoView({ block: "nearest" }), []);
	return /* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
		className: "winnow-tab",
		ref: top,
		children: [
			failure && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "winnow-error",
				role: "alert",
				children: say("unavailable", { reason: failure })
			}),
			!savings && !failure && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "winnow-note",
				children: say("loading")
			}),
			savings && !savings.steps.length && /* @__PURE__ */ (0, react_jsx_runtime.jsx)("p", {
				className: "winnow-note",
				children: say("noRequests")
			}),
			savings && savings.steps.length > 0 && /* @__PURE__ */ (0, react_jsx_runtime.jsxs)(react_jsx_runtime.Fragment, { children: [
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Figures, {
					summary: savings.summary,
					latest: savings.steps.at(-1),
					say
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Chart, {
					steps: savings.steps,
					say
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsxs)("div", {
					className: "winnow-pair",
					children: [/* @__PURE__ */ (0, react_jsx_runtime.jsx)(Kinds, {
						summary: savings.summary,
						say
					}), /* @__PURE__ */ (0, react_jsx_runtime.jsx)(Focus, {
						paths: savings.focus,
						say
					})]
				}),
				/* @__PURE__ */ (0, react_jsx_runtime.jsx)(ShortenedResults, {
					results: savings.shortened,
					say,
					ask,
					sessionId
				})
			] })
		]
	});
}
/** Nothing of one session's view is kept for the next. */
const SavingsTab = (props) => /* @__PURE__ */ (0, react_jsx_runtime.jsx)(SessionSavings, { ...props }, props.sessionId);
// src/client/index.ts
function apply(page) {
	page.effect(() => {
		const style = document.head.appendChild(Object.assign(document.createElement("style"), { textContent: STYLES }));
		return () => style.remove();
	});
	mount(page, SavingsTab, SettingsCard);
}
exports.apply = apply;

return exports;
} });