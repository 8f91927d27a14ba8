import { i as wholeNumber, o as head, r as textWithin, t as InputError } from "./input.js";
import { createRequire } from "node:module";
import { n as marker } from "./markers.js";
import { t as memoized } from "./memo.js";
import { t as estimateTokens } from "./tokens.js";
import ignore from "ignore";
// src/engine/outline/comments.ts
/** Hiding less than this does not pay for a marker. */
const LEAST_HIDDEN_CHARS = 40;
/** A first paragraph longer than this ends at a sentence. */
const PARAGRAPH_CHARS = 240;
/** The same for a comment that is no documentation. */
const REMARK_CHARS = 60;
const WORD = /[\p{L}\p{N}]/u;
const OPENER = /^[a-z]{0,2}(?:"""|''')|^=begin|^\W*<summary>/i;
const SECTION = /^[\s*/#!-]*(?:[@\\](?!ref|link)[a-z]{2}|:[a-z]+[ :]|<(?:p|pre|\/summary|param|returns|remarks)\b|```|>>>|[A-Z][a-z]+:\s*$)/;
const LINE_COMMENT = /^(?:\/\/|--|#(?!!))/;
const CLOSER = /(?:\*\/|"""|''')$/;
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?](?=\s|$)|[。！？]/g;
const LICENCE = /\bcopyright\b|\blicen[sc]ed under\b|SPDX-License|free software|all rights reserved/i;
function shortenComments(draft, docComment = /^/) {
	let leading = true;
	let previousEnd = 0;
	for (const comment of joinLineComments(draft)) {
		leading &&= draft.skipSpace(previousEnd) >= comment.start;
		previousEnd = comment.end;
		const text = draft.text.slice(comment.start, comment.end);
		if (text.startsWith("/*") && !text.endsWith("*/") || text.length < 80) continue;
		if (leading && !text.startsWith("#!") && LICENCE.test(text.slice(0, 480))) draft.hide(comment.start, comment.end);
		else keepFirstParagraph(draft, comment, docComment.test(text) ? PARAGRAPH_CHARS : REMARK_CHARS);
	}
}
function keepFirstParagraph(draft, { start, end }, limit = PARAGRAPH_CHARS) {
	const text = draft.text.slice(start, end);
	const kept = firstParagraphEnd(text, limit);
	const closer = CLOSER.exec(text.slice(-3))?.[0].length ?? 0;
	if (text.length - closer - kept >= LEAST_HIDDEN_CHARS) draft.hide(start + kept, end - closer);
}
function firstParagraphEnd(text, limit) {
	let [start, end, position] = [
		-1,
		0,
		0
	];
	for (const line of text.split("\n")) {
		const hasWords = WORD.test(start < 0 ? line.replace(OPENER, "") : line);
		if (start >= 0 && (!hasWords || SECTION.test(line))) break;
		if (hasWords && start < 0) start = position;
		end = position + line.trimEnd().length;
		position += line.length + 1;
	}
	if (start < 0 || end - start <= limit) return end;
	let lastSentenceEnd = 0;
	for (const { index } of text.slice(start, end).matchAll(SENTENCE_END)) {
		if (index >= limit && (lastSentenceEnd > 0 || index > 2 * limit)) break;
		lastSentenceEnd = index + 1;
	}
	if (lastSentenceEnd > 0) return start + lastSentenceEnd;
	const lineEnd = text.indexOf("\n", start + limit);
	return lineEnd < 0 ? end : Math.min(end, lineEnd);
}
/** Line comments that stand on consecutive lines of their own read as one comment. */
function joinLineComments(draft) {
	const joined = [];
	let open = false;
	for (const { start, end } of draft.comments) {
		const last = joined.at(-1);
		const joinable = LINE_COMMENT.test(draft.text.slice(start, start + 2)) && draft.opensLine(start);
		const continues = last && open && joinable && draft.skipSpace(last.end) === start && draft.lineEnd(last.end) + 1 === draft.lineStart(start);
		if (continues) joined.pop();
		joined.push({
			start: continues ? last.start : start,
			end: draft.skipSpaceBack(end)
		});
		open = joinable;
	}
	return joined;
}
var Draft = class {
	text;
	/** In any order; they may nest and overlap. */
	hidden = [];
	/** In the order of the text. */
	comments = [];
	/** Where types start. Their lines get a number. */
	landmarks = [];
	/** The top-level functions and types. */
	names = /* @__PURE__ */ new Set();
	/** The other top-level names. */
	variables = /* @__PURE__ */ new Set();
	#lineStarts = [0];
	constructor(text) {
		this.text = text;
		for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) this.#lineStarts.push(end + 1);
	}
	/** White space alone is never hidden. */
	hide(start, end) {
		if (this.skipSpace(start) < end) this.hidden.push({
			start,
			end
		});
	}
	/** A long string literal keeps its start and its closing quotes. */
	shortenString({ start, end }) {
		if (end - start <= 400) return;
		const sample = head(this.text.slice(start, end), 100);
		const closer = /["'`#]*$/.exec(this.text.slice(end - 4, end))[0];
		const lastBreak = sample.lastIndexOf("\n");
		this.hide(this.skipSpaceBack(start + (lastBreak > 25 ? lastBreak : sample.length)), end - closer.length);
	}
	skipSpace(index) {
		while (this.text.charCodeAt(index) <= 32) index++;
		return index;
	}
	skipSpaceBack(index) {
		while (this.text.charCodeAt(index - 1) <= 32) index--;
		return index;
	}
	/** Lines count from 1. */
	lineOf(index) {
		let [low, high] = [0, this.#lineStarts.length];
		while (low < high) {
			const middle = low + high >> 1;
			if (this.#lineStarts[middle] <= index) low = middle + 1;
			else high = middle;
		}
		return low;
	}
	lineStart(index) {
		return this.#lineStarts[this.lineOf(index) - 1];
	}
	lineEnd(index) {
		return (this.#lineStarts[this.lineOf(index)] ?? this.text.length + 1) - 1;
	}
	/** The indentation of the line that holds `index`. */
	indentAt(index) {
		const start = this.lineStart(index);
		return this.skipSpace(start) - start;
	}
	/** Whether only indentation stands before `index` on its line. */
	opensLine(index) {
		return this.skipSpaceBack(index) <= this.lineStart(index);
	}
};
// src/engine/outline/scanners/c-head.ts
const TYPE_KEYWORDS = /* @__PURE__ */ new Set([
	"class",
	"struct",
	"union",
	"enum"
]);
/** Parentheses after these are no parameter list. */
const SPECIFIER = /^(?:__(?:attribute|declspec|aligned|packed|typeof)_*|_?[aA]lignas|decltype|typeof|noexcept|throw|requires|explicit)$/;
const LIKE_MACRO = /^(?:[A-Z_][A-Z\d_]*|__\w+)$/;
const isWord = (token) => /^[A-Za-z_$\u0080-\uffff]/.test(token?.text ?? "");
var Head = class {
	/** The name of the function or the type, as far as it is known. */
	name;
	first;
	hasParameters = false;
	isTypedef = false;
	#previous;
	#brackets = 0;
	#angles = 0;
	#isNamespace = false;
	#hasTypeKeyword = false;
	#wordsAfterKeyword = 0;
	/** Past the `:` that starts base classes or member initialisers. */
	#pastColon = false;
	#isAssigned = false;
	#isOperator = false;
	#hasCapture = false;
	get inBrackets() {
		return this.#brackets > 0;
	}
	add(token, next) {
		const { text } = token;
		this.first ??= token;
		const outside = this.#brackets === 0 && this.#angles === 0;
		if (text === "(" || text === "[") {
			if (text === "[") this.#hasCapture ||= !isWord(this.#previous) && next?.text !== "[" && !/[[\])]/.test(this.#previous?.text ?? "[");
			else if (outside) this.#openParameters();
			this.#brackets++;
		} else if (text === ")" || text === "]") this.#brackets = Math.max(0, this.#brackets - 1);
		else if (this.#brackets === 0 && !this.#isOperator) {
			if (text === "<") this.#angles += Number(this.#opensTemplate(token, next));
			else if (text === ">") this.#angles = Math.max(0, this.#angles - 1);
			else if (outside) this.#addOutside(token);
		}
		this.#previous = token;
	}
	/** `spansLines` tells a body from a value where the head alone does not. */
	opening(spansLines) {
		const previous = this.#previous;
		if (!previous) return "body";
		if (this.#isAssigned || this.inBrackets) return this.#hasCapture && !/^[=,({]$/.test(previous.text) ? "body" : "data";
		if (this.#isNamespace || previous.text[0] === "\"" && !this.hasParameters) return "namespace";
		if (this.#angles > 0) return !spansLines ? "data" : this.#hasTypeKeyword && previous.text !== ")" ? "members" : "body";
		if (this.#hasTypeKeyword && !this.hasParameters) return "members";
		const initialisesMember = this.#pastColon && (previous.text === ">" || isWord(previous)) && !LIKE_MACRO.test(previous.text);
		return this.hasParameters && !initialisesMember && previous.text !== "requires" ? "body" : "data";
	}
	/** A `<` with a space on both sides compares. */
	#opensTemplate(token, next) {
		const previous = this.#previous;
		return previous !== void 0 && isWord(previous) && (previous.text === "template" || previous.end === token.start || next?.start === token.end);
	}
	#openParameters() {
		const previous = this.#previous;
		this.#isOperator = false;
		if (this.#pastColon || this.#isAssigned || SPECIFIER.test(previous?.text ?? "")) return;
		if (this.#hasTypeKeyword && previous === this.name && this.#wordsAfterKeyword === 1) return void (this.#wordsAfterKeyword = 0);
		if (isWord(previous) && (!this.hasParameters || !LIKE_MACRO.test(previous.text))) this.name = previous;
		this.hasParameters = true;
	}
	#addOutside(token) {
		const { text } = token;
		if (text === "=") this.#isAssigned = true;
		else if (text === ":") this.#pastColon = true;
		else if (text === "operator") this.#isOperator = true;
		else if (text === "typedef") this.isTypedef = true;
		else if (text === "namespace") this.#isNamespace = true;
		else if (TYPE_KEYWORDS.has(text) || text === "template") {
			if (this.#previous?.text === "::" || this.#previous?.text === "->") return;
			this.#hasTypeKeyword = text !== "template";
			this.name = void 0;
			this.#wordsAfterKeyword = 0;
			this.hasParameters = this.#pastColon = this.#isAssigned = false;
		} else if (this.#hasTypeKeyword && !this.#pastColon && isWord(token) && text !== "final" && !SPECIFIER.test(text)) {
			if (this.hasParameters && (!LIKE_MACRO.test(this.name?.text ?? "") || LIKE_MACRO.test(text) || text === "const")) return;
			this.hasParameters = false;
			this.name = token;
			this.#wordsAfterKeyword++;
		}
	}
};
// src/engine/outline/scanners/c-tokens.ts
const TOKEN$1 = new RegExp([
	/\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$)/,
	/(?:u8|[uUL])?R"([^\s()\\]{0,16})\([^]*?(?:\)\1"|$)/,
	/"(?:[^"\\\n]|\\[^])*"?|'(?:[^'\\\n]|\\.){1,10}'/,
	/\d(?:'?[\w.])*|(?:[\w$]|[^\s\0-\x7f])+/,
	/::|->|<<|[<>=!]=|\S/
].map((part) => part.source).join("|"), "g");
/** Up to the end of the line or a comment that ends it. */
const DIRECTIVE = /#\s*(\w*)(?:\\[ \t]*\n|"(?:[^"\\\n]|\\.)*"|\/\*(?:[^*]|\*(?!\/))*\*\/(?=[ \t]*\S)|(?!\/[*/]).)*/y;
const MACRO_HEAD = /^#\s*define\s+\w+(\([^)]*\))?/;
const depthOf = (open) => open?.depth ?? 0;
/** Comments go to the draft, and long macro bodies are hidden. Directives give no token. */
function tokenize$1(draft) {
	const tokens = [];
	const conditionals = [];
	let open;
	function endBranch(conditional) {
		const change = (state) => Math.abs(depthOf(state) - depthOf(conditional.before));
		if (!conditional.dead && change(open) >= change(conditional.after)) conditional.after = open;
		conditional.dead = false;
	}
	function readDirective(start) {
		DIRECTIVE.lastIndex = start;
		const [text, name = ""] = DIRECTIVE.exec(draft.text);
		const conditional = conditionals.at(-1);
		if (name === "define") shortenMacro(draft, start, text.trimEnd());
		else if (name.startsWith("if")) conditionals.push({
			before: open,
			after: open,
			dead: /^#\s*if\s+0\s*$/.test(text)
		});
		else if (conditional && (name.startsWith("el") || name === "endif")) {
			endBranch(conditional);
			open = name === "endif" ? conditionals.pop().after : conditional.before;
		}
		return start + text.length;
	}
	TOKEN$1.lastIndex = 0;
	for (let match = TOKEN$1.exec(draft.text); match; match = TOKEN$1.exec(draft.text)) {
		const token = {
			text: match[0],
			start: match.index,
			end: TOKEN$1.lastIndex
		};
		if (token.text[0] === "/" && token.text.length > 1) draft.comments.push(token);
		else if (token.text === "#" && draft.opensLine(token.start)) TOKEN$1.lastIndex = readDirective(token.start);
		else {
			if (token.text === "{") open = {
				brace: token,
				outer: open,
				depth: depthOf(open) + 1
			};
			else if (token.text === "}" && open) {
				open.brace.closer = tokens.length;
				open = open.outer;
			}
			tokens.push(token);
		}
	}
	return {
		tokens,
		balanced: !open
	};
}
function shortenMacro(draft, start, text) {
	const head = MACRO_HEAD.exec(text);
	if (!head) return;
	const body = text.slice(head[0].length).replace(/\s+/g, " ");
	const isFunction = head[1] !== void 0;
	if (body.length > (isFunction ? 50 : 100)) draft.hide(start + head[0].length, start + text.length);
}
// src/engine/outline/scanners/c.ts
const ACCESS_LABEL = /^(?:public|protected|private|signals|slots|Q_SIGNALS|Q_SLOTS)$/;
function scanC(draft, maxDepth) {
	const { tokens, balanced } = tokenize$1(draft);
	/** The indexes of the `}` of the types that we are inside. */
	const typeEnds = [];
	let head = new Head();
	function addName(name) {
		if (name && typeEnds.length === 0 && isWord(name)) draft.names.add(name.text);
	}
	for (let index = 0; index < tokens.length; index++) {
		const token = tokens[index];
		if (token.text === ";" || token.text === "}" || token.text === ":" && ACCESS_LABEL.test(tokens[index - 1]?.text ?? "")) {
			if (token.text === ";" && (head.hasParameters || head.isTypedef)) addName(head.isTypedef ? tokens[index - 1] : head.name);
			while (index >= (typeEnds.at(-1) ?? 1e400)) typeEnds.pop();
			head = new Head();
			continue;
		}
		if (token.text !== "{") {
			if (token.text.endsWith("\"")) draft.shortenString(token);
			head.add(token, tokens[index + 1]);
			continue;
		}
		const end = token.closer ?? tokens.length;
		const closer = tokens[end];
		const opening = head.opening(!closer || draft.lineEnd(token.start) < closer.start);
		if (opening === "members" || opening === "body") addName(head.name ?? (head.isTypedef ? tokens[end + 1] : void 0));
		if (opening === "members") draft.landmarks.push((head.name ?? token).start);
		const showsMembers = opening === "members" && typeEnds.length + 1 < maxDepth;
		if (showsMembers && closer) typeEnds.push(end);
		if (!closer || showsMembers || opening === "namespace" || !balanced && overruns(draft, tokens, head.first ?? token, index, end)) {
			head = new Head();
			continue;
		}
		if (opening === "data") shortenData(draft, tokens, index, end);
		else draft.hide(token.end, closer.start);
		if (opening === "data" || head.inBrackets) head.add(closer, tokens[end + 1]);
		else head = new Head();
		index = end;
	}
}
/** A `{` whose `}` is missing pairs with a later one. The declarations that it swallows show by their indentation. */
function overruns(draft, tokens, first, start, end) {
	const indent = draft.indentAt(first.start);
	for (let index = start + 1; index < end; index++) {
		const token = tokens[index];
		const isLabel = tokens[index + 1].text === ":" || token.text === "case";
		if (isWord(token) && !isLabel && draft.opensLine(token.start) && draft.indentAt(token.start) <= indent) return true;
	}
	return false;
}
function shortenData(draft, tokens, start, end) {
	const [opener, closer] = [tokens[start], tokens[end]];
	if (closer.end - opener.start <= 400) return;
	let sampleEnd = opener.end;
	for (let index = start + 1; index < end && tokens[index].end <= opener.start + 100; index = (tokens[index].closer ?? index) + 1) if (tokens[index].text === ",") sampleEnd = tokens[index].end;
	draft.hide(sampleEnd, closer.start);
}
// src/engine/outline/languages/c.ts
const c = {
	name: "c",
	extensions: ["c"],
	telltales: [/^#\s*(?:include [<"].*\.h[>"]|define |ifn?def )|^typedef /, /^(?:(?:static|extern|const|unsigned|inline) )*(?:int|void|char|long|double|float|size_t|struct \w+)[ *]+\w+ ?\(/],
	reader: scanC
};
const cpp = {
	name: "cpp",
	extensions: [
		"cpp",
		"cc",
		"cxx",
		"c++",
		"h",
		"hpp",
		"hh",
		"hxx",
		"h++",
		"tcc",
		"ipp",
		"inl",
		"cu",
		"cuh",
		"ino"
	],
	aliases: ["cplusplus", "cuda"],
	telltales: [
		/^#include <\w+>|^using namespace |^namespace [a-z]\w* ?\{/,
		/^\s*(?:template ?<|(?:public|private|protected):|virtual )/,
		/(?<!use )\bstd::[a-z_]+[ <(&]/
	],
	reader: scanC
};
// src/engine/outline/languages/csharp.ts
const csharp = {
	name: "csharp",
	extensions: ["cs", "csx"],
	aliases: [
		"c#",
		"c_sharp",
		"c-sharp"
	],
	telltales: [
		/^using [A-Z][\w.]*;|^namespace [A-Z]\w*[.;]/,
		/\{ get;|\/\/\/ <summary>|^\s*\[[A-Z][a-z]\w+[\](]/,
		/\bvar \w+ = (?:new |\w+\.)?[A-Z].*;$/,
		/^\s*(?:public|private|protected|internal) (?:\w+ )*[\w<>[\]?]+ [A-Z][a-z]\w*(?:\(|<\w+>\(| =>)/
	],
	reader: {
		grammars: ["c_sharp"],
		roles: {
			function: `method_declaration constructor_declaration destructor_declaration operator_declaration conversion_operator_declaration
        accessor_declaration local_function_statement lambda_expression`,
			body: "block arrow_expression_clause",
			type: "class_declaration struct_declaration interface_declaration enum_declaration record_declaration delegate_declaration",
			members: `class_declaration>declaration_list struct_declaration>declaration_list interface_declaration>declaration_list
        record_declaration>declaration_list enum_member_declaration_list`,
			import: "using_directive",
			statement: "global_statement",
			data: "initializer_expression collection_expression",
			string: "string_literal verbatim_string_literal raw_string_literal",
			comment: "comment"
		},
		respell: (text) => text.replace(/^[ \t]*#(?:if|elif|else|endif)\b.*/gm, (line) => " ".repeat(line.length)).replace(/(?<=(?:[=(,]|=>|return|\?\?) ?)\[\]/g, "__").replace(/\bnull!(?!=)/g, "null ")
	}
};
// src/engine/outline/languages/go.ts
const go = {
	name: "go",
	extensions: ["go"],
	aliases: ["golang"],
	telltales: [/^(?:package \w+$|func [\w(]|import [("]|type \w+ (?:struct|interface) ?\{)/, /\w := /],
	reader: {
		grammars: ["go"],
		roles: {
			function: "function_declaration method_declaration func_literal",
			type: "type_spec type_alias",
			members: "field_declaration_list type_spec>interface_type",
			variable: "const_spec var_spec",
			import: "import_declaration",
			data: "literal_value",
			string: "raw_string_literal interpreted_string_literal",
			comment: "comment"
		}
	}
};
// src/engine/outline/languages/java.ts
const java = {
	name: "java",
	extensions: ["java"],
	telltales: [
		/^package [\w.]+;|^import (?:static )?[\w.*]+;/,
		/^\s*(?:@Override|(?:static )?(?:String|boolean) \w+)/,
		/^\s*(?:public|private|protected) (?:\w+ )*(?:(?:class|interface|enum|record) \w.*\{|[\w<>[\], ]+ [a-z]\w*(?:\(| =|;))/
	],
	docComment: /^\/(?:\*\*|\/\/)/,
	reader: {
		grammars: ["java"],
		roles: {
			function: "method_declaration constructor_declaration compact_constructor_declaration lambda_expression",
			body: "block",
			type: "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
			members: "class_body interface_body enum_body annotation_type_body",
			import: "import_declaration",
			data: "array_initializer argument_list",
			string: "string_literal binary_expression",
			comment: "line_comment block_comment"
		}
	}
};
// src/engine/outline/languages/javascript.ts
const SUITE$1 = /^(?:\w+\.)?[fx]?(?:describe|context|suite)\w*\b/;
const isFunction = (node) => node?.type === "function_expression" || node?.type === "arrow_function";
/** `f`, `(f)` or `f.call`. */
function unwrapped(callee) {
	while (callee?.type === "parenthesized_expression" || callee?.type === "member_expression") callee = callee.firstNamedChild;
	return callee;
}
/** A function that is called on the spot, or handed to such a one (UMD) or to a loader (AMD, `$(…)`), wraps a module. */
function roleOfAnonymous(node) {
	let user = node.parent;
	while (user?.type === "parenthesized_expression" || user?.type === "member_expression") user = user.parent;
	if (user?.type === "call_expression") return "wrapper";
	const callee = user?.type === "arguments" ? user.parent?.childForFieldName("function") : void 0;
	if (!callee) return "function";
	if (isFunction(unwrapped(callee))) return "wrapper";
	const name = callee.text;
	if (SUITE$1.test(name)) return "suite";
	return /^(?:define|require|\$|jQuery|(?:\$|jQuery)\(document\)\.ready)$/.test(name) ? "wrapper" : "function";
}
function refine$1(role, node) {
	if (role === "function" && isFunction(node)) return roleOfAnonymous(node);
	if (role === "statement" && node.firstNamedChild?.type === "assignment_expression") return void 0;
	return role === "variable" && /^require\([^)]*\)$/.test(node.childForFieldName("value")?.text ?? "") ? "import" : role;
}
/** The grammar rejects `import('x')` in some type positions; a plain name is valid wherever that is. */
const respell = (text) => text.replace(/\bimport\((['"])[\w@./:-]+\1\)/g, (call) => "_".repeat(call.length));
const roles = {
	function: `function_declaration generator_function_declaration function_signature method_definition function_expression
    generator_function arrow_function`,
	body: "class_static_block>statement_block",
	type: "class_declaration abstract_class_declaration class interface_declaration enum_declaration type_alias_declaration",
	members: "class_body interface_body enum_body type_alias_declaration>object_type",
	variable: "variable_declarator",
	import: "import_statement export_clause shorthand_property_identifier",
	block: "statement_block switch_body",
	statement: "expression_statement if_statement for_statement for_in_statement while_statement try_statement",
	data: "array object jsx_element",
	string: "string template_string",
	comment: "comment"
};
const typescript = {
	name: "typescript",
	extensions: [
		"ts",
		"mts",
		"cts"
	],
	aliases: [
		"deno",
		"bun",
		"ts-node"
	],
	telltales: [
		/^import .*['"];?$|^export (?:\w+ )*(?:const|function|class|interface|type|enum|default|[{*])/,
		/^(?:interface|class|enum) \w+.*\{|^type \w+.* = /,
		/^\s*(?:(?:async )?function\b[^$]*$|constructor\()/,
		/^\s*(?:const|var) [\w${[][^ ]*(?::.*)? = /,
		/\w\??: (?:string|number|boolean|void)\b| [=!]== \w/,
		/(?:[(,=] ?|async )(?:\w+|\([^()]*\)) => /
	],
	reader: {
		grammars: ["typescript", "tsx"],
		roles,
		refine: refine$1,
		respell
	}
};
const tsx = {
	name: "tsx",
	extensions: ["tsx"],
	aliases: ["typescriptreact"],
	telltales: [/\bclassName=["{]/],
	reader: {
		grammars: ["tsx"],
		roles,
		refine: refine$1,
		respell
	}
};
const javascript = {
	name: "javascript",
	extensions: [
		"js",
		"mjs",
		"cjs",
		"jsx"
	],
	aliases: [
		"node",
		"nodejs",
		"javascriptreact",
		"ecmascript"
	],
	telltales: [/\brequire\(['"]|^module\.exports\b|^['"]use strict/],
	reader: {
		grammars: ["javascript", "tsx"],
		roles,
		refine: refine$1,
		respell
	}
};
// src/engine/outline/languages/php.ts
const php = {
	name: "php",
	extensions: ["php", "phtml"],
	telltales: [/<\?php|\$this->|^(?:use|namespace) \w+\\|^\s*\$\w+ = .*;$/, /^\s*(?:(?:public|private|protected|static) )+function |\bfunction \w+\(.*\$\w/],
	preamble: (text) => /<\?|^\s*</.test(text) ? "" : "<?php ",
	reader: {
		grammars: ["php"],
		roles: {
			function: "function_definition method_declaration anonymous_function arrow_function property_hook",
			type: "class_declaration interface_declaration trait_declaration enum_declaration",
			members: "declaration_list enum_declaration_list",
			import: "namespace_use_declaration",
			block: "compound_statement",
			statement: "echo_statement if_statement foreach_statement for_statement while_statement",
			data: "array_creation_expression",
			string: "string encapsed_string heredoc nowdoc text",
			comment: "comment"
		},
		respell: (text) => text.replace(/[\u{10000}-\u{10ffff}]/gu, "__")
	}
};
// src/engine/outline/languages/python.ts
function docstring(body) {
	const statement = body.firstNamedChild;
	return statement?.type === "expression_statement" && statement.firstNamedChild?.type === "string" ? statement : void 0;
}
const python = {
	name: "python",
	extensions: [
		"py",
		"pyi",
		"pyw"
	],
	telltales: [
		/^\s*(?:async )?def \w+(?:.*[:(,]$|\(.*\).*: )/,
		/^\s*(?:class \w+(?:\(.*\))?:|elif .*:$|""")/,
		/^\s*(?:from [\w.]+ import |import [\w.]+(?: as \w+)?$)/
	],
	docComment: /^(?:[^#]|#[:!])/,
	reader: {
		grammars: ["python"],
		roles: {
			function: "function_definition lambda",
			type: "class_definition",
			members: "class_definition>block",
			variable: "assignment",
			import: "import_statement import_from_statement",
			block: "block",
			statement: "expression_statement if_statement for_statement while_statement with_statement try_statement",
			data: "list tuple set dictionary argument_list expression_list",
			string: "string concatenated_string",
			comment: "comment"
		},
		refine(role, node) {
			const expression = role === "statement" ? node.firstNamedChild?.type : void 0;
			if (expression === "string") return "comment";
			if (role === "variable" && node.firstChild?.text === "__all__") return "import";
			return expression === "assignment" ? void 0 : role;
		},
		docstring
	}
};
// src/engine/outline/languages/ruby.ts
const SUITE = /^(?:(?:RSpec\.)?(?:describe|context|feature|shared_\w+)|namespace|included|class_methods|refine|(?:Class|Struct|Module)\.new)\b/;
function refine(role, node) {
	if (node.type === "do_block") return SUITE.test(node.parent.text) ? "suite" : role;
	return role === "members" && node.parent?.parent?.parent?.type === "class" ? void 0 : role;
}
const ruby = {
	name: "ruby",
	extensions: [
		"rb",
		"rake",
		"gemspec"
	],
	telltales: [/^\s*(?:end$|require(?:_relative)? ['"]|module [A-Z][\w:]*$|attr_\w+ :)/, /\bdo(?: \|.*\|)?$/],
	reader: {
		grammars: ["ruby"],
		roles: {
			function: "method singleton_method do_block block",
			type: "class module",
			members: "class>body_statement",
			variable: "assignment",
			data: "array hash string_array symbol_array",
			string: "string heredoc_content",
			comment: "comment"
		},
		refine
	}
};
// src/engine/outline/languages/rust.ts
/** A macro's arguments are bare tokens, which often spell items, as in `cfg_if!` or `bitflags!`. */
function roleOfTokens(tokens) {
	if (tokens.firstChild?.type === "{") {
		for (let token = tokens.previousSibling; token && token.type !== ";" && token.firstChild?.type !== "{"; token = token.previousSibling) if (token.type === "fn") return "body";
	}
	return /\b(?:fn|struct|enum|trait|type|mod|static) \w/.test(tokens.text) ? void 0 : "data";
}
const rust = {
	name: "rust",
	extensions: ["rs"],
	telltales: [/^\s*(?:pub(?:\(\w+\))? )?(?:(?:async |unsafe |const )*fn \w|use \w+::|mod \w+[; ]|trait \w)/, /^\s*(?:pub (?:struct|enum|const) |impl[ <]|#!?\[[a-z]|let mut )/],
	docComment: /^\/(?:\/[/!]|\*[*!])/,
	reader: {
		grammars: ["rust"],
		roles: {
			function: "function_item function_signature_item closure_expression",
			body: "block macro_rule>token_tree",
			type: "struct_item enum_item union_item trait_item type_item impl_item mod_item macro_definition",
			members: "declaration_list field_declaration_list enum_variant_list",
			variable: "const_item static_item",
			import: "use_declaration attribute_item inner_attribute_item",
			data: "array_expression field_initializer_list token_tree",
			string: "string_literal raw_string_literal",
			comment: "line_comment block_comment"
		},
		refine: (role, node) => role === "data" && node.type === "token_tree" ? roleOfTokens(node) : role,
		respell: (text) => text.replace(/&raw\b(?! (?:const|mut)\b)/g, "&rav")
	}
};
const TOKEN = [
	/--.*|^#\s.*|\/\*[^]*?(?:\*\/|(?![^]))/u,
	/^\\.*|^delimiter +\S+|^(?:go|\/)[ \t]*$/u,
	/\$(?:[a-z_]\w*)?\$|"[^"\n]*"|`[^`\n]*`|\[[^[\]\n]*\]/u,
	/[@\p{L}_][\p{L}\p{N}_]*|\S/u
].map((part) => part.source).join("|");
/** Comments go to the draft, and the rows after a `COPY … FROM stdin` are hidden. */
function tokenize(draft) {
	const { text } = draft;
	const backslashEscapes = /(?:TABLE|INTO|EXISTS) `|\bENGINE ?=/i.test(text);
	const tokens = [];
	const pattern = new RegExp(TOKEN, "gimu");
	const after = (closer, from) => {
		const index = text.indexOf(closer, from);
		return index < 0 ? text.length : index + closer.length;
	};
	let delimiter = ";";
	for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
		const start = match.index;
		let end = pattern.lastIndex;
		let kind = match[0].toUpperCase();
		if (/^(?:--|#\s|\/\*)/.test(kind)) {
			draft.comments.push({
				start,
				end
			});
			continue;
		}
		if (kind.startsWith("DELIMITER ")) [kind, delimiter] = [";", match[0].split(" ").at(-1)];
		else if (delimiter !== ";" && text.startsWith(delimiter, start)) [kind, end] = [";;", start + delimiter.length];
		else if (/^(?:GO|\/)\s*$/.test(kind) && draft.opensLine(start) && draft.lineEnd(start) === end) kind = ";;";
		else if (kind[0] === "\\") kind = ";";
		else if (kind[0] === "$" && kind.length > 1) [kind, end] = ["$", after(match[0], end)];
		else if (kind === "'") end = stringEnd(text, start, backslashEscapes || tokens.at(-1)?.kind === "E" && tokens.at(-1).end === start);
		const startsRows = kind === ";" && tokens.at(-1)?.kind === "STDIN";
		tokens.push({
			kind,
			start,
			end
		});
		pattern.lastIndex = startsRows ? after("\n\\.", end) : end;
		if (startsRows) draft.hide(draft.skipSpace(end), draft.skipSpaceBack(pattern.lastIndex));
	}
	return tokens;
}
function stringEnd(text, start, backslashEscapes) {
	for (let index = start + 1; index < text.length; index++) if (text[index] === "\\" && backslashEscapes) index++;
	else if (text[index] === "'" && text[++index] !== "'") return index;
	return start + 1;
}
// src/engine/outline/scanners/sql.ts
const ROUTINES = /* @__PURE__ */ new Set([
	"FUNCTION",
	"PROCEDURE",
	"PROC",
	"TRIGGER",
	"EVENT"
]);
const OBJECTS = /* @__PURE__ */ new Set([
	...ROUTINES,
	"TABLE",
	"VIEW",
	"TYPE",
	"DOMAIN",
	"INDEX",
	"SEQUENCE",
	"SCHEMA",
	"PACKAGE"
]);
/** Tokens between `CREATE` and the kind of object, as in MySQL's `OR REPLACE DEFINER=a@b SQL SECURITY INVOKER VIEW`. */
const MAX_MODIFIERS = 16;
const QUERIES = /* @__PURE__ */ new Set([
	"INSERT",
	"REPLACE",
	"UPDATE",
	"DELETE",
	"MERGE",
	"SELECT",
	"WITH",
	"COPY",
	"DO"
]);
/** After `END`, these close a construct whose start is not counted. */
const UNCOUNTED_ENDS = /* @__PURE__ */ new Set([
	"IF",
	"LOOP",
	"WHILE",
	"REPEAT",
	"FOR"
]);
/** An `AS` after one of these starts no body. */
const RENAMED = /^(?:@.*|EXEC|EXECUTE|NEW|OLD|TABLE|ROW)$/;
const TRANSACTION = /^TRAN(?:SACTION)?$/;
function scanSql(draft, maxDepth) {
	const tokens = tokenize(draft);
	let previousQuery;
	for (let start = 0; start < tokens.length;) {
		const object = createdObject(tokens, start);
		const end = ROUTINES.has(object) ? routineEnd(tokens, start) : statementEnd(tokens, start);
		const statement = tokens.slice(start, end);
		start = end + 1;
		if (statement.length === 0) continue;
		if (object) outlineDefinition(draft, statement, object, maxDepth);
		if (!QUERIES.has(statement[0].kind)) {
			previousQuery = void 0;
			continue;
		}
		const lead = leadOf(statement);
		const target = draft.text.slice(statement[0].start, lead.end);
		const last = statement.at(-1);
		if (previousQuery?.target === target) draft.hide(previousQuery.hiddenFrom, last.end);
		else {
			if (last.end - statement[0].start > 100) draft.hide(lead.end, last.end);
			previousQuery = {
				target,
				hiddenFrom: tokens[start]?.start ?? last.end
			};
		}
	}
}
/** The last token of a query's opening words, such as `INSERT INTO app.users`. */
function leadOf(statement) {
	let index = ["INTO", "FROM"].includes(statement[1]?.kind ?? "") ? 2 : ["UPDATE", "COPY"].includes(statement[0].kind) ? 1 : 0;
	while (statement[index + 1]?.kind === ".") index += 2;
	return statement[index] ?? statement.at(-1);
}
function outlineDefinition(draft, statement, object, maxDepth) {
	const kinds = statement.map((token) => token.kind);
	let nameIndex = kinds.indexOf(object) + 1;
	while ([
		"IF",
		"NOT",
		"EXISTS",
		"."
	].includes(kinds[nameIndex]) || kinds[nameIndex + 1] === ".") nameIndex++;
	const name = statement[nameIndex];
	if (name && object !== "INDEX") draft.names.add(draft.text.slice(name.start, name.end));
	if (draft.lineOf(statement[0].start) < draft.lineOf(statement.at(-1).end)) draft.landmarks.push(statement[0].start);
	const outside = outsideParentheses(statement);
	if (ROUTINES.has(object)) return hideRoutineBody(draft, outside);
	const from = outside.find((token) => token.kind === "FROM");
	const end = statement.at(-1).end;
	if (from && end - from.end > 100) draft.hide(from.end, end);
	const open = outside.findIndex((token) => token.kind === "(");
	if ((object === "TABLE" || object === "TYPE") && outside[open + 1]?.kind === ")" && maxDepth < 2) draft.hide(outside[open].end, outside[open + 1].start);
}
function hideRoutineBody(draft, tokens) {
	const opener = tokens.findIndex(({ kind }, index) => kind === "BEGIN" || (kind === "AS" || kind === "IS") && !RENAMED.test(tokens[index - 1].kind));
	if (opener < 0) return;
	const next = tokens[opener + 1];
	if (next?.kind === "$" || next?.kind === "'") {
		if (next.kind === "'" && next.end - next.start <= 100) return;
		const quote = next.kind === "$" ? draft.text.slice(next.start, draft.text.indexOf("$", next.start + 1) + 1) : "'";
		if (draft.text.endsWith(quote, next.end)) draft.hide(next.start + quote.length, next.end - quote.length);
		return;
	}
	const start = next?.kind === "BEGIN" ? next : tokens[opener];
	const end = start.kind === "BEGIN" ? tokens.findLast((token) => token.kind === "END")?.start : tokens.at(-1).end;
	if (end !== void 0) draft.hide(start.end, end);
}
/** With the outermost parentheses themselves. */
function outsideParentheses(statement) {
	let depth = 0;
	return statement.filter(({ kind }) => kind === "(" ? depth++ === 0 : kind === ")" ? --depth === 0 : depth === 0);
}
/** The kind of object that the statement at `start` defines, or `''`. */
function createdObject(tokens, start) {
	if (tokens[start].kind !== "CREATE" && !(tokens[start].kind === "ALTER" && tokens[start + 1]?.kind.startsWith("PROC"))) return "";
	const kind = tokens.slice(start, start + MAX_MODIFIERS).find((token) => OBJECTS.has(token.kind) || token.kind.startsWith(";"))?.kind ?? "";
	return OBJECTS.has(kind) ? kind : "";
}
/** The index of the token that ends the statement. */
function statementEnd(tokens, start) {
	let index = start;
	while (index < tokens.length && !tokens[index].kind.startsWith(";")) index++;
	return index;
}
/** A routine runs to the end of its batch. In a script with no batches it runs to the first `;` outside `BEGIN … END`. */
function routineEnd(tokens, start) {
	let depth = 0;
	let end;
	let index = start + 1;
	for (; index < tokens.length && !ROUTINES.has(createdObject(tokens, index)); index++) {
		const { kind } = tokens[index];
		const next = tokens[index + 1]?.kind ?? "";
		if (kind === ";;") return index;
		if (kind === ";" && depth <= 0) end ??= index;
		else if (kind === "CASE" || kind === "BEGIN" && !TRANSACTION.test(next)) depth++;
		else if (kind === "END") {
			if (!UNCOUNTED_ENDS.has(next)) depth--;
			if (next === "CASE") index++;
		}
	}
	return end ?? (depth === 0 && index >= tokens.length ? tokens.length : statementEnd(tokens, start));
}
// src/engine/outline/languages/index.ts
/** Where a guess is a tie, the later one wins. */
const LANGUAGES = [
	typescript,
	tsx,
	javascript,
	python,
	go,
	c,
	cpp,
	rust,
	java,
	csharp,
	ruby,
	php,
	{
		name: "sql",
		extensions: [
			"sql",
			"ddl",
			"psql",
			"pgsql"
		],
		aliases: [
			"sql-ddl",
			"sql ddl",
			"postgres",
			"postgresql",
			"plpgsql",
			"mysql",
			"sqlite",
			"tsql",
			"plsql"
		],
		telltales: [/^(?:create|alter|drop)(?: \w+){0,3} (?:table|view|index|function|procedure|trigger|type|schema|sequence|extension)\b/i, /^insert into\b/i],
		reader: scanSql
	}
];
const GUESS_LINES = 2e3;
const GUESS_LINE_CHARS = 200;
const BY_EXTENSION = new Map(LANGUAGES.flatMap((language) => language.extensions.map((extension) => [extension, language])));
const BY_NAME = new Map(LANGUAGES.flatMap((language) => [language.name, ...language.aliases ?? []].map((name) => [name, language])));
const ACCEPTED = `one of ${LANGUAGES.map((language) => language.name).join(", ")}, or an extension such as ts or py`;
const extensionOf = (filePath) => /[^/\\]\.([^./\\]+)$/.exec(filePath)?.[1]?.toLowerCase();
const languageOfPath = (filePath) => BY_EXTENSION.get(extensionOf(filePath) ?? "");
/** A version after the name, as in `python3.12` or `c++17`, is ignored. */
function languageNamed(name) {
	const key = name.trim().toLowerCase().replace(/^\*?\.(?:d\.)?/, "").replace(/ ?\d[\d.]{0,8}$/, "");
	return BY_NAME.get(key) ?? BY_EXTENSION.get(key);
}
function guess(text) {
	const lines = text.split("\n", GUESS_LINES).map((line) => line.slice(0, GUESS_LINE_CHARS).trimEnd());
	const program = /^#! ?(?:\S*\/)?(?:env (?:-\S+ )*)?([\w.-]+)/.exec(lines[0])?.[1];
	if (program) return languageNamed(program);
	const scores = LANGUAGES.map(({ telltales }) => lines.filter((line) => telltales.some((telltale) => telltale.test(line))).length);
	const best = Math.max(...scores);
	return best > 0 ? LANGUAGES[scores.lastIndexOf(best)] : void 0;
}
/** A name comes before a path. Only text with neither, or from a file with no extension, is guessed. */
function chooseLanguage(text, name, filePath) {
	const extension = extensionOf(filePath);
	const language = name ? languageNamed(name) : extension ? BY_EXTENSION.get(extension) : guess(text);
	if (language) return language;
	if (name) throw new InputError(`language must be ${ACCEPTED}; got ${JSON.stringify(name)}`);
	const cause = extension ? `there is no outline for .${extension} files` : "the text is in no language that we recognise";
	throw new InputError(`${cause}; if it is source code, set language to ${ACCEPTED}`);
}
// src/engine/outline/parser.ts
const DEADLINE_MS = 5e3;
let runtime;
const parsers = /* @__PURE__ */ new Map();
async function loadRuntime() {
	const treeSitter = await import("web-tree-sitter");
	await treeSitter.Parser.init();
	return treeSitter;
}
async function loadParser(grammar) {
	const treeSitter = await (runtime ??= loadRuntime());
	const path = createRequire(import.meta.url).resolve(`@repomix/tree-sitter-wasms/out/tree-sitter-${grammar}.wasm`);
	return new treeSitter.Parser().setLanguage(await treeSitter.Language.load(path));
}
async function parseWith(grammar, text, deadlineMs) {
	if (!parsers.has(grammar)) parsers.set(grammar, loadParser(grammar));
	const parser = await parsers.get(grammar).catch((error) => {
		parsers.delete(grammar);
		throw error;
	});
	const deadline = performance.now() + deadlineMs;
	const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
	if (tree) return tree;
	parser.reset();
	throw new InputError(`the code could not be parsed as ${grammar} within ${deadlineMs / 1e3} s; check the language, or read it in ranges`);
}
/** The tree lives in wasm memory: the caller deletes it. */
async function parse(text, syntax, deadlineMs = DEADLINE_MS) {
	const source = (syntax.respell?.(text) ?? text).replaceAll("\0", " ");
	const [first, ...others] = syntax.grammars;
	let best = await parseWith(first, source, deadlineMs);
	for (const grammar of others) {
		if (!best.rootNode.hasError) break;
		const other = await parseWith(grammar, source, deadlineMs).catch(() => void 0);
		if (other?.rootNode.hasError === false) {
			best.delete();
			best = other;
		} else other?.delete();
	}
	return best;
}
// src/engine/outline/render.ts
const MAX_UNNUMBERED_LINES = 20;
/** The text before `position` is not shown. */
function render(draft, position) {
	const { text } = draft;
	const cuts = merged(draft);
	const landmarks = new Set(draft.landmarks.map((index) => draft.lineOf(index)));
	const rows = [];
	let nextCut = 0;
	let lastNumbered = -1e400;
	while (position < text.length) {
		let line = draft.lineOf(position);
		let row = "";
		for (let cut = cuts[nextCut]; cut && draft.lineOf(cut.start) === line; cut = cuts[++nextCut]) {
			const last = draft.lineOf(cut.end);
			const spaceBefore = cut.start > position && /\S/.test(text[cut.start - 1]) ? " " : "";
			const spaceAfter = /[^\s,;]/.test(text[cut.end] ?? "") ? " " : "";
			row += text.slice(position, cut.start) + spaceBefore + marker(last === line ? `${line}` : `${line}-${last}`) + spaceAfter;
			position = cut.end;
			lastNumbered = line = last;
		}
		const end = draft.lineEnd(position);
		const rest = text.slice(position, end).trimEnd();
		if (!row && rest && (landmarks.has(line) || line - lastNumbered > MAX_UNNUMBERED_LINES)) {
			row = `${line}: `;
			lastNumbered = line;
		}
		if (row || rest || rows.length > 0) rows.push(row + rest);
		position = end + 1;
	}
	return rows.join("\n").trimEnd();
}
/** In order, with those that overlap or have only white space between them joined. */
function merged(draft) {
	const cuts = [];
	for (const cut of draft.hidden.toSorted((a, b) => a.start - b.start)) {
		const last = cuts.at(-1);
		if (!last || cut.start > last.end && cut.start > draft.skipSpace(last.end)) cuts.push(cut);
		else if (cut.end > last.end) cuts[cuts.length - 1] = {
			start: last.start,
			end: cut.end
		};
	}
	return cuts;
}
// src/engine/outline/walker.ts
/** Nodes further down the tree are hidden unseen, which bounds the recursion. */
const MAX_TREE_DEPTH = 400;
const SHORT_BLOCK_CHARS = 100;
const SHORT_EXPRESSION_CHARS = 30;
const EMPTY_BODY = /^(?:pass|\.\.\.)$/;
const CONSTANT_NAME = /^[A-Z_][A-Z\d_]+$/;
const PLAIN_NAME = /^[\p{L}\p{N}_$?!:=]+$/u;
const spanOf = (node) => ({
	start: node.startIndex,
	end: node.endIndex
});
const indexOf = memoized((syntax) => {
	const index = {
		roles: /* @__PURE__ */ new Map(),
		declarations: []
	};
	for (const [role, patterns] of Object.entries(syntax.roles)) for (const pattern of patterns.split(/\s+/)) {
		const [type = "", parent = ""] = pattern.split(">").toReversed();
		index.roles.set(type, (index.roles.get(type) ?? /* @__PURE__ */ new Map()).set(parent, role));
		if (!parent && (role === "function" || role === "import")) index.declarations.push(type);
	}
	return index;
});
function walk(root, syntax, draft, maxDepth) {
	const { text } = draft;
	const { roles, declarations } = indexOf(syntax);
	/** Counts up, so that a caller can tell whether a subtree declared anything. */
	let declared = 0;
	let treeDepth = 0;
	/** Where the outermost literal seen last ends, and where its declarations start. */
	let literal = {
		end: 0,
		declarationStarts: []
	};
	function roleOf(node, parentType) {
		const byParent = roles.get(node.type);
		const role = byParent?.get(parentType) ?? byParent?.get("");
		return role && syntax.refine ? syntax.refine(role, node) : role;
	}
	/** `level` is 1 at the top of the file and one more inside each type. */
	function visitAll(nodes, parentType, level) {
		if (treeDepth >= MAX_TREE_DEPTH) return nodes.forEach((node) => draft.hide(node.startIndex, node.endIndex));
		treeDepth++;
		let run = [];
		for (const node of nodes) {
			const role = roleOf(node, parentType);
			const before = declared;
			visit(node, role, level);
			if (role === "statement" && declared === before && !node.hasError) run.push(node);
			else if (role !== "comment" && run.length > 0) {
				shortenRun(run);
				run = [];
			}
		}
		shortenRun(run);
		treeDepth--;
	}
	const visitChildren = (node, level) => visitAll(node.namedChildren, node.type, level);
	function visit(node, role, level) {
		switch (role) {
			case "function":
			case "wrapper":
			case "suite": return visitFunction(node, role, level);
			case "body": return hideBody(node, level);
			case "members": return visitMembers(node, level);
			case "block": return visitBlock(node, level);
			case "data": return visitData(node, level);
			case "string": return draft.shortenString(spanOf(node));
			case "comment":
				draft.comments.push(spanOf(node));
				return;
			case "import":
				declared++;
				return;
			case "type":
				declare(node, level);
				if (node.endPosition.row > node.startPosition.row) draft.landmarks.push((node.childForFieldName("name") ?? node).startIndex);
				break;
			case "variable": declareVariable(node, level);
		}
		visitChildren(node, level);
	}
	function nameOf(node) {
		const name = node.childForFieldName("name") ?? node.childForFieldName("left");
		return name ? text.slice(name.startIndex, name.endIndex) : "";
	}
	function declare(node, level) {
		declared++;
		const name = level === 1 ? nameOf(node) : "";
		if (PLAIN_NAME.test(name)) draft.names.add(name);
	}
	function declareVariable(node, level) {
		if (node.childForFieldName("value")?.childForFieldName("body")) return declare(node, level);
		const name = nameOf(node);
		if (CONSTANT_NAME.test(name)) declared++;
		if (level === 1 && PLAIN_NAME.test(name)) draft.variables.add(name);
	}
	function visitFunction(node, role, level) {
		declare(node, level);
		const body = node.childForFieldName("body");
		if (!body) return visitChildren(node, level);
		visitAll(node.namedChildren.filter((child) => child.startIndex < body.startIndex), node.type, level);
		if (role === "wrapper") visitBlock(body, level);
		else if (role === "suite") visitMembers(body, level);
		else if (roleOf(body, node.type) === "function") visitAll([body], node.type, level);
		else if (!isShortExpression(node, body)) hideBody(body, level);
	}
	function isShortExpression(node, body) {
		return body.endIndex - body.startIndex <= SHORT_EXPRESSION_CHARS && !node.childForFieldName("name") && text[body.startIndex] !== "{" && body.endPosition.row === node.startPosition.row;
	}
	function visitMembers(members, level) {
		if (level < maxDepth) visitChildren(members, level + 1);
		else hideBody(members, level);
	}
	function visitBlock(block, level) {
		const before = declared;
		visitChildren(block, level);
		if (declared === before && block.endIndex - block.startIndex > SHORT_BLOCK_CHARS && !block.hasError) hideBody(block, level);
	}
	function hideBody(body, level) {
		const inside = insideOf(body);
		if (body.hasError) return hideAroundErrors(body, inside, level);
		const docstring = syntax.docstring?.(body);
		if (docstring) keepFirstParagraph(draft, spanOf(docstring));
		const start = docstring ? draft.skipSpace(docstring.endIndex) : inside.start;
		if (!EMPTY_BODY.test(text.slice(draft.skipSpace(start), inside.end))) draft.hide(start, inside.end);
	}
	/** Between the braces, or else between the tokens on either side, as in Python's `:` or Ruby's `end`. */
	function insideOf(body) {
		const opener = text[body.endIndex - 1] === "}" ? [body.firstChild, body.child(1)].find((child) => child?.type === "{") : void 0;
		if (opener) return {
			start: opener.endIndex,
			end: body.endIndex - 1
		};
		let before = body.previousSibling;
		while (before?.isExtra && !before.isError) before = before.previousSibling;
		const after = body.nextSibling;
		return {
			start: before?.endIndex ?? body.startIndex,
			end: after?.type === "end" && !after.isMissing ? after.startIndex : body.endIndex
		};
	}
	/** Lines that did not parse stay. A body that lost its end has swallowed what follows it, so it is outlined, not hidden. */
	function hideAroundErrors(body, inside, level) {
		const indent = draft.indentAt(body.parent.startIndex);
		if (body.namedChildren.some((child) => child.startPosition.column <= indent && !child.isExtra && child.startIndex > inside.start) || body.lastChild?.isMissing) return visitChildren(body, level);
		let start = inside.start;
		for (const error of errorsIn(body)) {
			draft.hide(start, draft.skipSpaceBack(draft.lineStart(error.startIndex)));
			start = Math.max(start, draft.skipSpace(draft.lineEnd(error.endIndex)));
		}
		draft.hide(start, inside.end);
	}
	function visitData(node, level) {
		const start = node.startIndex;
		if (node.endIndex - start <= 400 || node.hasError) return visitChildren(node, level);
		const addsLevel = text[start] === "{" && start >= literal.end;
		if (holdsDeclarations(node)) return addsLevel ? visitMembers(node, level) : visitChildren(node, level);
		if (node.namedChildCount <= 3) return visitChildren(node, level);
		const firstHidden = node.firstNamedChildForIndex(start + 100);
		if (firstHidden) draft.hide(draft.skipSpaceBack(firstHidden.startIndex), node.lastChild.isNamed ? node.endIndex : node.lastChild.startIndex);
	}
	function holdsDeclarations(node) {
		const { start, end } = spanOf(node);
		if (start >= literal.end) literal = {
			end,
			declarationStarts: node.descendantsOfType(declarations).map((found) => found.startIndex)
		};
		return literal.declarationStarts.some((index) => index >= start && index < end);
	}
	function shortenRun(run) {
		if (run.length < 2) return;
		const [start, end] = [run[1].startIndex, run.at(-1).endIndex];
		if (end - start > 400) draft.hide(start, end);
	}
	visitChildren(root, 1);
}
/** The outermost nodes that did not parse, in order. */
function errorsIn(root) {
	const errors = [];
	const pending = [root];
	for (let node = pending.pop(); node; node = pending.pop()) {
		const faulty = node.isError ? [] : node.children.filter((child) => child.hasError);
		if (faulty.length === 0) errors.push(node);
		for (const child of faulty.toReversed()) pending.push(child);
	}
	return errors;
}
// src/engine/outline/file.ts
/** A syntax tree can take 300 bytes per character, and wasm memory is never given back. */
const MAX_OUTLINE_CHARS = 2e6;
const DEFAULT_MAX_DEPTH = 3;
const BINARY_PROBE_CHARS = 8e3;
/** Real source has the odd control character in a string. */
const BINARY_CONTROL_SHARE = .005;
const checkedDepth = (maxDepth) => wholeNumber("maxDepth", maxDepth ?? DEFAULT_MAX_DEPTH, 1);
/** Every line keeps its number. A lone CR ends a line only in text that has no LF. */
function normalized(code) {
	const text = code.replace(/^\uFEFF/, "");
	return text.includes("\n") ? text.replaceAll("\r\n", "\n") : text.replaceAll("\r", "\n");
}
/** Code may be pasted with its Markdown fence. The fence's line stays, empty, and its tag names the language. */
function unfenced(text) {
	const fence = /^(\s*)```([\w+#]*)(\n[^]*)\n```\s*$/.exec(text);
	return fence ? {
		text: fence[1] + fence[3],
		tag: fence[2]
	} : {
		text,
		tag: ""
	};
}
function isBinary(text) {
	const probe = text.slice(0, BINARY_PROBE_CHARS);
	return (probe.match(/[\0-\x08\x0e-\x19]/g)?.length ?? 0) > probe.length * BINARY_CONTROL_SHARE;
}
async function outlineWithNames(code, options) {
	const { text, tag } = unfenced(normalized(textWithin("code", code, MAX_OUTLINE_CHARS)));
	const maxDepth = checkedDepth(options.maxDepth);
	if (isBinary(text)) throw new InputError("the text is binary or UTF-16; only source code in UTF-8 can be outlined");
	const language = chooseLanguage(text, textWithin("language", options.language ?? "", 100).trim() || tag, textWithin("filePath", options.filePath ?? "", 32768));
	const preamble = language.preamble?.(text) ?? "";
	const draft = new Draft(preamble + text);
	if (typeof language.reader === "function") language.reader(draft, maxDepth);
	else {
		const tree = await parse(draft.text, language.reader);
		try {
			walk(tree.rootNode, language.reader, draft, maxDepth);
		} finally {
			tree.delete();
		}
	}
	shortenComments(draft, language.docComment);
	return {
		skeleton: render(draft, preamble.length),
		language: language.name,
		names: [.../* @__PURE__ */ new Set([...draft.names, ...draft.variables])]
	};
}
// src/engine/outline/folder-tree.ts
const ALWAYS_SKIPPED = /* @__PURE__ */ new Set([".git", "node_modules"]);
/** A later file overrides an earlier one. */
const IGNORE_FILES = [".gitignore", ".ignore"];
const byName = (a, b) => a.name < b.name ? -1 : 1;
const fingerprintOf = (entries) => entries.map(({ name, type }) => `${type} ${name}`).toSorted().join("/");
/** Only the root's failure to list is thrown. */
async function listFolder(source, parent, name = "") {
	const path = parent ? `${parent.path}${name}/` : "";
	const empty = {
		path,
		parent,
		files: [],
		folders: []
	};
	let entries;
	try {
		entries = await source.list(path.slice(0, -1));
	} catch (error) {
		if (!parent) throw error;
		return {
			...empty,
			problem: "unreadable"
		};
	}
	const fingerprint = fingerprintOf(entries);
	if (await repeatsAncestor(source, {
		...empty,
		fingerprint
	})) return {
		...empty,
		problem: "link loop"
	};
	const rules = ignore({
		ignorecase: false,
		allowRelativePaths: true
	});
	for (const file of IGNORE_FILES) if (entries.some((entry) => entry.name === file && entry.type === "file")) rules.add(await source.read(path + file).catch(() => ""));
	const folder = {
		...empty,
		rules,
		fingerprint
	};
	const shown = entries.filter((entry) => !ALWAYS_SKIPPED.has(entry.name) && !isIgnored(folder, entry)).toSorted(byName);
	return {
		...folder,
		files: shown.filter((entry) => entry.type !== "directory"),
		folders: shown.filter((entry) => entry.type === "directory")
	};
}
/** The nearest ignore file that has a rule for the entry decides. */
function isIgnored(folder, entry) {
	const path = folder.path + entry.name + (entry.type === "directory" ? "/" : "");
	for (let owner = folder; owner; owner = owner.parent) {
		const verdict = owner.rules?.test(path.slice(owner.path.length));
		if (verdict?.ignored || verdict?.unignored) return verdict.ignored;
	}
	return false;
}
/** A source gives no identities. A folder is taken for its ancestor when it lists the same, and does so again after two more rounds. */
async function repeatsAncestor(source, folder) {
	let ancestor = folder.parent;
	while (ancestor && ancestor.fingerprint !== folder.fingerprint) ancestor = ancestor.parent;
	if (!ancestor) return false;
	const further = folder.path + folder.path.slice(ancestor.path.length).repeat(2);
	return source.list(further.slice(0, -1)).then((entries) => fingerprintOf(entries) === folder.fingerprint, () => false);
}
// src/engine/outline/folder-map.ts
const DEFAULT_MAX_TOKENS = 6e3;
const LEAST_MAX_TOKENS = 20;
const LEAST_NAMES_TOKENS = 10;
const ENTRIES_PER_TURN = 30;
const NAMES_PER_FILE = 12;
/** A larger file is only named. */
const MAX_FILE_BYTES = 5e5;
/** Reading stops at this many characters per token of the budget, even if the files declare nothing. */
const READ_CHARS_PER_TOKEN = 400;
/** What a smaller file counts as, so that the number of reads is bounded too. */
const LEAST_READ_CHARS = 4e3;
/** Paths that get their share of the budget last. */
const SECONDARY = /(?:^|[/._-])(?:tests?|specs?|testdata|fixtures?|examples?|vendor|third_party|dist|build|generated|min)(?:[/._-]|$)|(?:^|\/)\./i;
var Budget = class {
	left;
	constructor(tokens) {
		this.left = tokens;
	}
	/** Pays for showing `text` in place of `replaced`, if that fits. */
	spend(text, replaced = "") {
		const cost = estimateTokens(text) - estimateTokens(replaced);
		if (cost > this.left) return false;
		this.left -= cost;
		return true;
	}
};
async function mapFolder(source, options = {}) {
	const maxTokens = wholeNumber("maxTokens", options.maxTokens ?? DEFAULT_MAX_TOKENS, LEAST_MAX_TOKENS);
	const maxDepth = checkedDepth(options.maxDepth);
	const budget = new Budget(maxTokens);
	options.signal?.throwIfAborted();
	const folders = inOrder(await nameEntries(source, budget, options.signal));
	const files = folders.flatMap((folder) => folder.files);
	await describeFiles(source, files, budget, {
		maxTokens,
		maxDepth,
		signal: options.signal
	});
	options.signal?.throwIfAborted();
	return {
		skeleton: [...folders.flatMap((folder) => [heading(folder), ...folder.files.map(fileLine)]), ...files.map((file) => file.outline)].join("").trimEnd(),
		files: files.map((file) => file.path)
	};
}
const unopened = (folder) => ({
	folder,
	files: [],
	folders: []
});
const inOrder = (mapped) => [mapped, ...mapped.folders.flatMap(inOrder)];
const counted = (count, noun) => count > 0 ? [`${count} ${noun}${count > 1 ? "s" : ""}`] : [];
const printable = (path) => /[\0-\x1f]/.test(path) ? JSON.stringify(path) : path;
const fileLine = (file) => `  ${printable(file.entry.name)}${file.names}\n`;
const rankOf = (path) => path.split("/").length + (SECONDARY.test(path) ? 3 : 0);
function hiddenIn({ folder, files, folders }) {
	return [...counted(folder.files.length - files.length, "file"), ...counted(folder.folders.length - folders.length, "folder")].join(", ");
}
function heading(mapped) {
	const note = mapped.folder.problem ?? hiddenIn(mapped);
	return `${printable(mapped.folder.path || "./")}${note && ` ${marker(note)}`}\n`;
}
/**
* Opens folders, the shallow ones first. Each turn shows a few more entries of one folder, so that a huge folder
* does not crowd out the others. Only folders that the map names are listed.
*/
async function nameEntries(source, budget, signal) {
	const root = unopened(await listFolder(source));
	budget.spend(heading(root));
	const turnsByRank = [[root]];
	const schedule = (mapped, rank) => void (turnsByRank[rank] ??= []).push(mapped);
	/** False when the budget has run out. */
	async function showMore({ folder, files, folders }, rank) {
		for (const entry of folder.folders.slice(folders.length, folders.length + ENTRIES_PER_TURN)) {
			signal?.throwIfAborted();
			const child = unopened(await listFolder(source, folder, entry.name));
			if (!budget.spend(heading(child))) return false;
			folders.push(child);
			schedule(child, Math.max(rank + 1, rankOf(child.folder.path)));
		}
		for (const entry of folder.files.slice(files.length, files.length + ENTRIES_PER_TURN)) {
			const file = {
				path: folder.path + entry.name,
				entry,
				names: "",
				outline: ""
			};
			if (!budget.spend(fileLine(file))) return false;
			files.push(file);
		}
		return true;
	}
	for (let rank = 0; rank < turnsByRank.length; rank++) for (const mapped of turnsByRank[rank] ?? []) {
		const paid = heading(mapped);
		const fits = await showMore(mapped, rank);
		budget.spend(heading(mapped), paid);
		if (!fits) return root;
		if (hiddenIn(mapped)) schedule(mapped, rank + 1);
	}
	return root;
}
/** Reads source files while their top-level names fit. If all do, outlines replace names while they fit. */
async function describeFiles(source, files, budget, { maxTokens, maxDepth, signal }) {
	const readable = files.filter(({ path, entry }) => entry.type === "file" && (entry.size ?? 0) <= MAX_FILE_BYTES && languageOfPath(path));
	const outlines = /* @__PURE__ */ new Map();
	let charsToRead = maxTokens * READ_CHARS_PER_TOKEN;
	for (const file of readable.toSorted((a, b) => rankOf(a.path) - rankOf(b.path))) {
		signal?.throwIfAborted();
		if (charsToRead <= 0 || budget.left < LEAST_NAMES_TOKENS) return;
		const code = await source.read(file.path).catch(() => void 0);
		charsToRead -= Math.max(code?.length ?? 0, LEAST_READ_CHARS);
		if (code !== void 0 && code.length > MAX_FILE_BYTES) continue;
		const result = code === void 0 ? void 0 : await outlineWithNames(code, {
			filePath: file.path,
			maxDepth
		}).catch(ignoreInputError);
		const names = result ? namesNote(result.names) : ` ${marker("unreadable")}`;
		if (!budget.spend(names)) return;
		file.names = names;
		if (result?.skeleton && estimateTokens(result.skeleton) < maxTokens) outlines.set(file, `\n==> ${printable(file.path)} <==\n${result.skeleton}\n`);
	}
	for (const [file, outline] of outlines) if (budget.spend(outline, file.names)) Object.assign(file, {
		names: "",
		outline
	});
}
function ignoreInputError(error) {
	if (!(error instanceof InputError)) throw error;
}
function namesNote(names) {
	if (names.length === 0) return "";
	const more = names.length > NAMES_PER_FILE ? ` ${marker(`${names.length - NAMES_PER_FILE} more`)}` : "";
	return `: ${names.slice(0, NAMES_PER_FILE).join(", ")}${more}`;
}
// src/engine/outline/index.ts
/** The declarations of `code` in its own words, with a marker for each body. Throws `InputError` for input that has no outline. */
async function outline(code, options = {}) {
	const { skeleton, language } = await outlineWithNames(code, options);
	return {
		skeleton,
		language
	};
}
/** The language that the path's extension stands for, if it can be outlined. */
const languageOf = (filePath) => languageOfPath(filePath)?.name;
export { MAX_OUTLINE_CHARS as i, outline as n, mapFolder as r, languageOf as t };
