import { n as oneOf, r as textWithin, t as InputError } from "./input.js";
import { t as estimateTokens } from "./tokens.js";
// src/engine/voice/verbatim.ts
const SPANS = [
	/^ {0,3}(?<fence>`{3,}(?=[^`\n]*$)|~{3,})[^]*?(?:\n {0,3}\k<fence>[`~]* *$|(?![^]))/,
	/^(?:\t| {1,3}\t| {4})[ \t]*\S.*/,
	/^(?<=\n) {2,3}(?![-*+] |\d+[.)] )\S.*/,
	/^ {2,3}(?=.*[=(){};:])(?![-*+] |\d+[.)] )\S.*/,
	/^(?:[$>] .*|\S.{0,200}(?:[{}]|\);)$)/,
	/(?<ticks>`{1,8})[^]{1,2000}?\k<ticks>|`.*/,
	/(?<!\d)["“„](?:[^"“”]{0,2000}["”]|[^"”\n]*["”]?)/,
	/(?<![a-z\d])['‘](?=\S)(?:[^'‘’\n]|(?<=[a-z])['’](?=[a-z])){1,500}['’](?![a-z\d])/,
	/「[^「」]{0,2000}」|『[^『』]{0,2000}』|《[^《》]{0,2000}》|«[^«»]{0,2000}»/,
	/\bquote\b(?:(?!\bquote\b).){1,300}?\b(?:unquote|(?:end|close) quote)\b/
];
let pattern;
/** Cuts text into pieces that, joined, give it back. */
function splitVerbatim(text) {
	pattern ??= new RegExp(SPANS.map((span) => span.source).join("|"), "gim");
	const pieces = [];
	let end = 0;
	for (const match of text.matchAll(pattern)) {
		if (match.index > end) pieces.push({
			text: text.slice(end, match.index),
			verbatim: false
		});
		pieces.push({
			text: match[0],
			verbatim: true
		});
		end = match.index + match[0].length;
	}
	if (end < text.length) pieces.push({
		text: text.slice(end),
		verbatim: false
	});
	return pieces;
}
// src/engine/voice/words.ts
var Word = class {
	text;
	kind;
	/** The text in the form that lexicons use. */
	key;
	gap = "";
	pause = "none";
	/** A hesitation or filler stood after it: in text with no punctuation, the only sign of a pause. */
	hesitated = false;
	prev = this;
	next = this;
	constructor(text, kind) {
		this.text = text;
		this.kind = kind;
		this.key = kind === "latin" ? keyOf(text) : text;
	}
	setGap(gap) {
		this.gap = gap;
		this.pause = pauseOf(gap);
	}
};
function keyOf(text) {
	const lower = text.toLowerCase();
	return lower.includes("’") ? lower.replaceAll("’", "'") : lower;
}
function pauseOf(gap) {
	if (gap === " " || gap === "") return "none";
	if (gap === ", " || gap === "，") return "comma";
	if (/[\n!?;。！？；]|(?<!\.)\.(?!\.)/.test(gap)) return "stop";
	if (/[:：、]/.test(gap)) return "lead";
	if (gap === "- " || gap === "-, ") return "cut";
	return /\S/.test(gap) ? "comma" : "none";
}
const HAN = "\\u3400-\\u9fff〇";
const WIDE_MARKS = "，。！？；：、…—";
/** A Chinese character, a run of space and wide marks, or a run of anything else. */
const CHUNK = new RegExp(`([${HAN}])|([\\s${WIDE_MARKS}]+)|[^\\s${WIDE_MARKS}${HAN}]+`, "g");
const PLAIN_WORD = /^[a-z]+(?:['’-][a-z]+){0,8}$/i;
const WORDS_AND_COMMAS = /^[a-z]{2,40}(?:(?:,|\.{3})[a-z]{2,40}){1,40}$/i;
const NUMBER = /^[-+~$€£¥(]?\d[\d.,:/-]*$/;
const TRAILING_MARKS = ".,!?;:-";
/** How far a path or file name may reach into the Chinese text that touches it. */
const NAME_REACH = {
	folder: 2,
	file: 8,
	rest: 16
};
/** Returns the opening edge. `render` of it gives the text back. */
function parse(text) {
	const start = new Word("", "edge");
	let last = start;
	let nameLeft = 0;
	const add = (text, kind) => {
		const word = new Word(text, kind);
		word.prev = last;
		last.setGap(last.gap);
		last = last.next = word;
	};
	const addGap = (gap) => {
		last.gap += gap;
		nameLeft = 0;
	};
	const addChunk = (chunk) => {
		let end = chunk.length;
		while (end > 0 && TRAILING_MARKS.includes(chunk[end - 1])) end--;
		const body = chunk.slice(0, end);
		if (PLAIN_WORD.test(body)) add(body, "latin");
		else if (NUMBER.test(body)) add(body, "number");
		else if (WORDS_AND_COMMAS.test(body)) for (const part of body.split(/(?<=[,.])\b/)) addChunk(part);
		else if (body) addSymbols(body);
		else if ((last.gap || last === start) && /^(?:\.\.?|-+|!+)$/.test(chunk)) return add(chunk, "verbatim");
		if (end < chunk.length) addGap(chunk.slice(end));
	};
	const addSymbols = (body) => {
		if (/^[./\\_]/.test(body)) protectBack(last, /^[/\\]/.test(body) ? NAME_REACH.folder : NAME_REACH.file);
		add(body, "verbatim");
		nameLeft = /[/\\=_#]$/.test(body) ? NAME_REACH.rest : 0;
	};
	for (const piece of splitVerbatim(text)) {
		if (piece.verbatim) {
			add(piece.text, "verbatim");
			continue;
		}
		for (let match; match = CHUNK.exec(piece.text);) if (match[1]) add(match[1], nameLeft-- > 0 ? "verbatim" : "han");
		else if (match[2]) addGap(match[2]);
		else addChunk(match[0]);
	}
	add("", "edge");
	return start;
}
function protectBack(word, count) {
	for (; count > 0 && word.kind === "han" && !word.gap; word = word.prev, count--) word.kind = "verbatim";
}
function render(start) {
	let text = start.gap;
	for (let word = start.next; word.kind !== "edge"; word = word.next) text += word.text + word.gap;
	return text;
}
function wordsOf({ first, last }) {
	const words = [first];
	for (let word = first; word !== last;) words.push(word = word.next);
	return words;
}
const isSpoken = (word) => word.kind === "latin" || word.kind === "han";
const scriptOf = (word) => word.kind === "han" ? "han" : "latin";
const startsSentence = (word) => word.prev.kind === "edge" || word.prev.pause === "stop";
const endsSentence = (word) => word.next.kind === "edge" || word.pause === "stop";
const pauseAfter = (word) => word.pause !== "none" || word.hesitated || word.kind === "edge" || endsSentence(word);
/** Up to `count` words before this one in its sentence, nearest first. */
function wordsBefore(word, count) {
	const words = [];
	while (words.length < count && !startsSentence(word)) words.push(word = word.prev);
	return words;
}
/** Up to `count` words after this one in its sentence, nearest first. */
function wordsAfter(word, count) {
	const words = [];
	while (words.length < count && !endsSentence(word)) words.push(word = word.next);
	return words;
}
const isNumber = (word, { numbers }) => word.kind === "number" || numbers.has(word);
const startsClause = (word, { conjunctions }) => pauseAfter(word.prev) || !!conjunctions.upTo(word.prev);
const isFunctionWord = (word, { functionWords }) => !!(functionWords.from(word) ?? functionWords.upTo(word));
/** Whether the word is talked about rather than used: "the word um". */
function isNamed({ prev }, { naming, titles }) {
	return prev.pause === "stop" ? titles.has(prev) : prev.pause !== "comma" && !!(naming.upTo(prev) ?? titles.upTo(prev));
}
/** Whether the word may be part of text that the speaker is spelling out: "the button should say thank you". */
const isInWording = (word, { wording }) => wording.startsAtAny(wordsBefore(word, 6));
/** Capitals amid lower case, and not set off by pauses, mark an acronym or a keyword: ER, LIKE. */
function isAcronym({ first, last }) {
	if (first !== last || first.kind !== "latin" || first.text.length < 2 || /[a-z]/.test(first.text)) return false;
	return ![first.prev, first.next].some((word) => word.kind === "latin" && !/[a-z]/.test(word.text)) && !(pauseAfter(first.prev) && pauseAfter(first));
}
// src/engine/voice/lexicons/types.ts
const VOICE_MODES = [
	"light",
	"balanced",
	"aggressive"
];
// src/engine/voice/mend.ts
/** Removes a filler or a polite phrase. Letter case is left alone, since the next word may be a command or a name. */
function removeAside({ first, last }, vocabulary) {
	const before = first.prev;
	const end = isDash(before) && last.next.text === before.text && last.pause === "none" ? last.next : last;
	join(before, end.next, mendedGap({
		first,
		last: end
	}, vocabulary));
	before.hesitated = true;
}
/** Removes a false start with the pause after it. What was said instead inherits a capital at the start of a sentence. */
function removeFalseStart({ first, last }) {
	const { next } = last;
	if (next.key === first.key && startsSentence(first)) next.text = first.text;
	join(first.prev, next, first.prev.gap);
}
const isDash = (word) => word.text === "-" || word.text === "--";
const isBullet = (word) => /^(?:[-*+•]|#+|\d+\))$/.test(word.text) && startsSentence(word);
function join(before, after, gap) {
	const wouldFuse = gap === "" && [before, after].every((word) => word.kind !== "han" && word.kind !== "edge" && /\w/.test(word.text));
	before.setGap(wouldFuse ? " " : gap);
	before.next = after;
	after.prev = before;
}
const lineBreaksOf = (gap) => gap.includes("\n") ? gap.slice(gap.indexOf("\n")) : "";
function mendedGap({ first, last }, vocabulary) {
	const before = first.prev;
	const after = last.next;
	if (before.kind === "edge") return "";
	if (before.pause === "stop" || before.pause === "lead") {
		const breaks = lineBreaksOf(last.gap);
		return breaks.length > lineBreaksOf(before.gap).length ? before.gap.trimEnd() + breaks : before.gap;
	}
	if (after.kind === "edge" && last.pause !== "stop") return "";
	if (endsSentence(last) || last.pause === "lead") return last.gap;
	if (before.pause === "cut" || isBullet(before)) return before.gap;
	if (last.pause === "none") {
		if (before.pause !== "none") return before.gap;
		if (isNumber(before, vocabulary) && isNumber(after, vocabulary)) return " ";
		return before.kind === "han" && after.kind === "han" ? "" : before.gap || last.gap;
	}
	const { dangling, prepositions, determiners } = vocabulary;
	if (before.kind === "latin" && (dangling.upTo(before) || prepositions.has(before) && determiners.has(after))) return " ";
	if (before.pause !== "none") return before.gap;
	return last.pause === "cut" ? " " : last.gap;
}
// src/engine/voice/asides.ts
/** Returns how many phrases it removed. */
function removeAsides(start, rules, mode, vocabulary) {
	const modes = VOICE_MODES.slice(0, VOICE_MODES.indexOf(mode) + 1);
	let removed = 0;
	for (let first = start.next; first.kind !== "edge"; first = first.next) {
		const candidates = rules.get(first.key);
		if (!candidates) continue;
		for (const rule of candidates) {
			const last = modes.includes(rule.from) && rule.phrases.from(first);
			if (!last || !applies(rule, {
				first,
				last
			}, vocabulary)) continue;
			if (rule.tag) last.setGap(last.gap.replace("?", ".").replace("？", "。"));
			removeAside({
				first,
				last
			}, vocabulary);
			removed++;
			first = last;
			break;
		}
	}
	return removed;
}
function applies(rule, span, vocabulary) {
	const { first, last } = span;
	if (!holdsOnLeft(rule.left, first, vocabulary) || !holdsOnRight(rule.right, last)) return false;
	if (!startsSentence(first) && rule.notAfter.upTo(first.prev)) return false;
	if (!endsSentence(last) && rule.notBefore.from(last.next)) return false;
	if (rule.notNear.startsAtAny(wordsBefore(first, 6)) || rule.notNear.startsAtAny(wordsAfter(last, 6))) return false;
	if (rule.listable && (isListItem(span, vocabulary) || last.next.kind === "number" && first.kind === "latin")) return false;
	if (rule.corrects && echoesEarlierWord(span)) return false;
	if (isAcronym(span)) return false;
	const isWholeMessage = first.prev.kind === "edge" && last.next.kind === "edge";
	if (rule.polite && (isWholeMessage || isInWording(first, vocabulary))) return false;
	return first.prev.pause !== "lead" && !isNamed(first, vocabulary);
}
function holdsOnLeft(side, first, vocabulary) {
	switch (side) {
		case void 0: return true;
		case "pause": return pauseAfter(first.prev);
		case "clause": return startsClause(first, vocabulary);
		case "comma": return first.prev.pause === "comma";
		case "word": return !pauseAfter(first.prev);
		case "sentence": return startsSentence(first);
		case "text": return first.prev.kind === "edge";
		default: return first.prev.pause === "none" && !!side.upTo(first.prev);
	}
}
function holdsOnRight(side, last) {
	switch (side) {
		case void 0: return true;
		case "pause":
		case "clause": return pauseAfter(last) && last.pause !== "lead";
		case "comma": return last.pause === "comma";
		case "word": return !pauseAfter(last);
		case "sentence": return endsSentence(last);
		case "text": return last.next.kind === "edge";
		default: return !endsSentence(last) && !!side.from(last.next);
	}
}
/** "share, like, and comment": between commas, beside an item of one word. */
function isListItem({ first, last }, vocabulary) {
	if (startsSentence(first) || vocabulary.dangling.upTo(first.prev)) return false;
	const isCoordinator = (word) => vocabulary.coordinators.has(word);
	if (isCoordinator(first.prev)) return true;
	const { next } = last;
	if (endsSentence(last) || next.key === first.key) return false;
	return isCoordinator(next) || !isFunctionWord(next, vocabulary) && (next.pause === "comma" || isCoordinator(next.next));
}
/** Looks across the end of a sentence, as in "It's 30. I mean, it's 60." */
function echoesEarlierWord({ first, last }) {
	return first.prev.kind !== "edge" && [first.prev, ...wordsBefore(first.prev, 12)].some((word) => word.key === last.next.key);
}
// src/engine/voice/boundaries.ts
const REACH$1 = 4;
let segmenter;
/** The dictionary word that holds the character, judged with up to `behind` characters before it. */
function segmentAt(character, behind) {
	let before = "";
	for (let word = character.prev; before.length < behind && word.kind === "han" && !word.gap; word = word.prev) before = word.text + before;
	let rest = character.text;
	for (let word = character; rest.length <= REACH$1 && !word.gap && word.next.kind === "han"; word = word.next) rest += word.next.text;
	segmenter ??= new Intl.Segmenter("zh", { granularity: "word" });
	const { index, segment } = segmenter.segment(before + rest).containing(before.length);
	return {
		startsHere: index === before.length,
		length: segment.length
	};
}
const startsWord = (word) => word.prev.kind !== "han" || word.prev.gap !== "" || segmentAt(word, REACH$1).startsHere;
/** How many characters the word that would start here has. */
const wordLengthFrom = (character) => segmentAt(character, 0).length;
// src/engine/voice/cues.ts
const MOST_PARTS = 5;
/** How clearly a cue takes back what was said. Each step allows more kinds of repair. */
const FORCE = {
	faint: 1,
	likely: 2,
	certain: 3
};
function cueAt(first, { corrections }) {
	const { strong, weak, faint, padding, notAfter, idioms } = corrections;
	if (startsSentence(first)) return void 0;
	let last;
	let force = 0;
	for (let word = first, parts = 0; parts < MOST_PARTS; parts++) {
		const strongEnd = strong.from(word);
		const weakEnd = strongEnd ?? weak.from(word);
		const faintEnd = weakEnd ?? faint.from(word);
		const end = faintEnd ?? padding.from(word);
		if (!end) break;
		if (endsSentence(end)) return void 0;
		force += strongEnd ? FORCE.certain : weakEnd ? FORCE.likely : faintEnd ? FORCE.faint : 0;
		last = end;
		word = end.next;
	}
	if (!last) return void 0;
	const paused = {
		before: pauseAfter(first.prev),
		after: pauseAfter(last)
	};
	const setOff = paused.before && paused.after;
	const hesitant = first.prev.hesitated || last.hesitated;
	if (force < FORCE.likely && !setOff && !hesitant) return void 0;
	if (force < FORCE.certain && !setOff && first.kind === "han") return void 0;
	if ((!paused.before && notAfter.upTo(first.prev) || !paused.after && idioms.upTo(last.next)) && !padding.from(first)) return {
		first,
		last,
		force: FORCE.faint,
		setOff: false
	};
	return {
		first,
		last,
		force: force === FORCE.likely && (setOff || hesitant) ? FORCE.certain : force,
		setOff
	};
}
// src/engine/voice/corrections.ts
/** How far from the cue we look, on either side. */
const REACH = 14;
/** The most words (or characters) that a repair may replace after the point it goes back to. */
const LONGEST_SWAP = {
	latin: 3,
	han: 4
};
/** Returns how many it resolved. */
function resolveCorrections(start, vocabulary) {
	let resolved = 0;
	for (let word = start.next; word.kind !== "edge"; word = word.next) {
		const opening = abandonedOpening(word, vocabulary);
		if (opening) {
			removeFalseStart(opening);
			resolved++;
		}
		const cue = cueAt(word, vocabulary);
		if (!cue) continue;
		const correction = {
			said: wordsBefore(word, REACH),
			cue,
			repair: wordsAfter(cue.last, REACH)
		};
		const length = replacedLength(correction, vocabulary);
		if (length > 0) {
			removeFalseStart({
				first: correction.said[length - 1],
				last: cue.last
			});
			resolved++;
		}
		word = cue.last;
	}
	return resolved;
}
/** "When did, uh, what does it return?": a question given up before it named anything needs no cue. */
function abandonedOpening(word, vocabulary) {
	const { corrections: { questionWords }, predicates, dangling } = vocabulary;
	if (!questionWords.has(word)) return void 0;
	const said = wordsBefore(word, 3).toReversed();
	const [first, verb] = said;
	if (!first || !verb || !startsSentence(first) || !questionWords.has(first) || !predicates.has(verb)) return void 0;
	if (contentOf(said, vocabulary).length > 0 || said.length > 2 && !dangling.has(word.prev)) return void 0;
	return (predicates.has(word.next) || pauseAfter(word.prev) && !isFunctionWord(word.next, vocabulary)) && !endsSentence(word) ? {
		first,
		last: word.prev
	} : void 0;
}
function replacedLength(correction, vocabulary) {
	const alternative = swappedAlternative(correction, vocabulary);
	if (alternative) return alternative;
	const length = restartedQuestion(correction, vocabulary) || retracedPhrase(correction, vocabulary) || swappedModifier(correction, vocabulary) || swappedWord(correction, vocabulary);
	const replaced = correction.said.slice(0, length);
	const mustStay = (word) => !isSpoken(word) || isNumber(word, vocabulary) || vocabulary.negations.has(word);
	return replaced.some(mustStay) || replaced.slice(1).some((word) => word.pause !== "none") ? 0 : length;
}
const contentOf = (words, vocabulary) => words.filter((word) => !isFunctionWord(word, vocabulary));
/** "on Monday, sorry, Tuesday" */
const swappedAlternative = ({ said, cue, repair }, { corrections, predicates }) => {
	if (cue.force < FORCE.certain && !cue.setOff) return 0;
	for (const alternatives of corrections.alternatives) {
		const first = alternatives.upTo(said[0]);
		const end = first && alternatives.from(repair[0]);
		if (!end || predicates.from(end.next)) continue;
		if (first.key !== repair[0].key || end.key !== said[0].key) return said.indexOf(first) + 1;
	}
	return 0;
};
/** "Where is the, or rather, how is the token stored?": a question is given up, and the new one stands by itself. */
const restartedQuestion = ({ said, cue, repair }, vocabulary) => {
	if (!startsSentence(said.at(-1)) || !isQuestion(said.toReversed(), vocabulary) || !isQuestion(repair, vocabulary)) return 0;
	const asked = contentOf(repair, vocabulary);
	const lost = contentOf(said, vocabulary).filter((word) => !repair.some((other) => other.key === word.key));
	if (lost.length === 0) return asked.length > 0 && (cue.force > 0 || said.length > 1) ? said.length : 0;
	if (vocabulary.corrections.backReferences.startsAtAny(repair) || asked.length < 2) return 0;
	const unfinished = vocabulary.dangling.upTo(said[0]) || said.length <= 2;
	const takenBack = cue.force >= FORCE.certain ? asked.length > 2 : cue.force === FORCE.likely && asked.length > lost.length;
	return unfinished || takenBack ? said.length : 0;
};
/** "Where is" asks, but "where clause" and "when it fails" do not. */
function isQuestion([first, second], vocabulary) {
	const { corrections: { questionWords }, prepositions, conjunctions, predicates } = vocabulary;
	if (!second) return questionWords.has(first);
	if (prepositions.has(first)) return questionWords.has(second);
	return questionWords.has(first) && (!conjunctions.has(first) || predicates.has(second));
}
/** "to Maria, no wait, to Chen": the repair goes back to words said once, and only one short phrase followed them. */
const retracedPhrase = ({ said, cue, repair }, vocabulary) => {
	const overlaps = said.map((_, at) => {
		let count = 0;
		while (count <= at && said[at - count].key === repair[count]?.key) count++;
		return count;
	});
	const overlap = Math.max(...overlaps);
	const at = overlaps.indexOf(overlap);
	if (overlap === 0 || at !== overlaps.lastIndexOf(overlap) || !isAnchor(said[at], overlap, cue, vocabulary)) return 0;
	const dropped = said.slice(0, at + 1 - overlap).toReversed();
	const added = repair.slice(overlap);
	if (dropped.length === 0 || added.length === 0 || !isOnePhrase(dropped, vocabulary)) return 0;
	const phrase = added.slice(0, dropped.length + 1);
	if (vocabulary.corrections.backReferences.startsAtAny(phrase) || vocabulary.negations.startsAtAny(phrase)) return 0;
	return startsOwnClause(added, said[at], vocabulary) ? 0 : at + 1;
};
function isAnchor(word, overlap, cue, vocabulary) {
	if (cue.force < FORCE.likely) return false;
	if (word.kind === "han") return startsWord(word) && (overlap > 1 || vocabulary.commands.has(word));
	return cue.force >= FORCE.certain || overlap > 1 || isFunctionWord(word, vocabulary);
}
/** Function words, then content words, and no more. */
function isOnePhrase(words, vocabulary) {
	const content = contentOf(words, vocabulary);
	return words.length <= LONGEST_SWAP[scriptOf(words[0])] && content.every((word, at) => word === words.at(at - content.length));
}
/** "Restart the server, sorry, the logs were wrong": the repair has a verb, and what it would replace is not waiting for one. */
function startsOwnClause(repair, replaced, { predicates, corrections }) {
	const before = wordsBefore(replaced, REACH);
	const inQuestionSubject = before.length > 0 && corrections.questionWords.has(before.at(-1)) && !predicates.startsAtAny(before);
	return !(startsSentence(replaced) || predicates.has(replaced.prev) || inQuestionSubject) && predicates.startsAtAny(repair.slice(0, LONGEST_SWAP.latin + 1));
}
/** "the staging config, no sorry, production config": both versions end in the same word. */
const swappedModifier = ({ said: [head, modifier], cue, repair }, vocabulary) => {
	if (cue.force < FORCE.certain || head.kind !== "latin" || !modifier || repair[1]?.key !== head.key) return 0;
	return [
		head,
		modifier,
		repair[0]
	].every((word) => isName(word, vocabulary)) ? 2 : 0;
};
/** "use Redis, no wait, Postgres": the phrase before the cue is one word, so nothing else can be meant. */
const swappedWord = ({ said: [word, lead], cue, repair }, vocabulary) => {
	const { determiners, prepositions, commands, predicates, corrections } = vocabulary;
	if (cue.force < FORCE.certain || word.kind !== "latin" || !lead || !isName(word, vocabulary) || !isName(repair[0], vocabulary)) return 0;
	const asks = corrections.questionWords.has(lead);
	if (!asks && ![
		determiners,
		prepositions,
		commands,
		predicates
	].some((list) => list.has(lead))) return 0;
	const takesObject = !!repair[1] && (determiners.has(repair[1]) || corrections.backReferences.has(repair[1]));
	const restates = repair.slice(0, LONGEST_SWAP.latin).some((other) => other.key === word.key);
	return takesObject || restates || !asks && startsOwnClause(repair, word, vocabulary) ? 0 : 1;
};
/** A word that can name a thing: no function word, command, number, negation or remark on the slip. */
function isName(word, vocabulary) {
	const { commands, negations, numbers, corrections } = vocabulary;
	if (word.kind !== "latin" || isFunctionWord(word, vocabulary)) return false;
	return ![
		commands,
		negations,
		numbers,
		corrections.remarks,
		corrections.backReferences
	].some((list) => list.has(word));
}
// src/engine/voice/hesitations.ts
/** Returns how many it removed. */
function removeHesitations(start, vocabulary) {
	let removed = 0;
	for (let word = start.next; word.kind !== "edge"; word = word.next) {
		if (!soundsLikeHesitation(word, vocabulary) || isMeant(word, vocabulary)) continue;
		removeAside({
			first: word,
			last: word
		}, vocabulary);
		removed++;
	}
	return removed;
}
const DOUBLED_LETTER = /([a-z])\1/;
function soundsLikeHesitation(word, { hesitations }) {
	if (hesitations.has(word)) return true;
	if (word.kind !== "latin" || !DOUBLED_LETTER.test(word.key)) return false;
	return hesitations.has(new Word(word.key.replace(/(.)\1+/g, "$1"), "latin"));
}
function isMeant(word, vocabulary) {
	const { notHesitations } = vocabulary;
	if (notHesitations.from(word) ?? notHesitations.upTo(word) ?? notHesitations.from(word.prev)) return true;
	if (word.prev.pause === "lead" && word.pause === "lead") return true;
	if (isNamed(word, vocabulary) || isAllAfterColon(word, vocabulary)) return true;
	if (pauseAfter(word.prev) && pauseAfter(word)) return false;
	return isAcronym({
		first: word,
		last: word
	}) || isOperand(word) || isUnit(word, vocabulary) || isListedSound(word, vocabulary);
}
const OPERATOR = /^[=+*/<>|&%]+$/;
function isOperand({ prev, next, pause }) {
	return prev.pause === "none" && OPERATOR.test(prev.text) && !startsSentence(prev) || pause === "none" && OPERATOR.test(next.text);
}
function isUnit(word, vocabulary) {
	const { units, numberLabels } = vocabulary;
	if (!units.has(word) || word.prev.pause !== "none") return false;
	if (isNumber(word.prev, vocabulary)) return !numberLabels.upTo(word.prev.prev);
	if (endsSentence(word) && vocabulary.prepositions.has(word.prev)) return true;
	return [...wordsBefore(word, 6), ...wordsAfter(word, 6)].some((other) => other.key !== word.key && units.from(other));
}
/** "Drop these: um, uh, er." */
function isAllAfterColon(word, { hesitations }) {
	return wordsBefore(word, 6).find((other) => other.pause === "lead" || !hesitations.has(other))?.pause === "lead" && wordsAfter(word, 6).every((other) => hesitations.has(other));
}
/** "fillers such as um and uh" */
function isListedSound(word, vocabulary) {
	return word.prev.pause === "none" && isInWording(word, vocabulary) && [word.prev.prev, word.next.next].some((other) => other.key !== word.key && vocabulary.hesitations.has(other));
}
// src/engine/voice/normalise.ts
const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g;
/** A Chinese character says about as much as four letters, so this share is half of what was said. */
const CHINESE_SHARE = .2;
const FULL_WIDTH_OFFSET = 65248;
/** Full-width forms, less the marks that Chinese is written with. */
const FULL_WIDTH = /(?![！（），：；？～])[！-～]/g;
/** Those marks too, unless they follow Chinese or stand in for a space. */
const FULL_WIDTH_MARK = /(?<![\u3400-\u9fff])(?:[！，：；？。](?![\p{L}`"])|：(?=\/)|[（）～](?![\u3400-\u9fff]))/gu;
function detectLanguage(text) {
	return text.length - text.replace(CJK, "").length > text.length * CHINESE_SHARE ? "zh" : "en";
}
function normalise(text, language) {
	const pieces = splitVerbatim(text.replace(/^\ufeff+/, "").replace(/\r\n?/g, "\n"));
	return pieces.map((piece, index) => {
		if (piece.verbatim) return piece.text;
		let prose = piece.text.replace(FULL_WIDTH, toHalfWidth);
		if (language === "en") prose = prose.replace(FULL_WIDTH_MARK, toHalfWidth);
		prose = tidySpace(prose);
		if (index === 0) prose = prose.trimStart();
		return index === pieces.length - 1 ? prose.trimEnd() : prose;
	}).join("");
}
const toHalfWidth = (wide) => wide === "。" ? "." : String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET);
function tidySpace(prose) {
	return prose.replace(/[\ufeff\u200b]/g, "").replace(/[^\S\n]{2,}|[^\S\n ]/g, (space, at) => prose[at - 1] === "\n" && /^ +$/.test(space) ? space : " ").replace(/(?<! ) +\n/g, "\n").replace(/\n (?! )/g, "\n").replace(/\n{3,}/g, "\n\n");
}
// src/engine/voice/slips.ts
/** Shorter sentences are repeated for emphasis: "Stop. Stop." */
const SHORTEST_SENTENCE = {
	latin: 3,
	han: 5
};
const LONGEST_FRAGMENT = 3;
/** The same word, or the start of it: "th- the", "we, we've". */
function isAttemptAt({ key, pause }, word) {
	if (key === word.key) return true;
	return pause !== "none" && word.key.startsWith(key) && (pause === "cut" || /^'(?:s|m|d|re|ve|ll)$/.test(word.key.slice(key.length)));
}
/** `copy` is the first saying, and `end` the last word of the second. */
function isSlip(copy, end, vocabulary) {
	const { first, last } = copy;
	const words = wordsOf(copy);
	if (last.pause === "cut") return isCutSlip(words, end, vocabulary);
	if (vocabulary.deliberate.startsAtAny(words) || isNamed(first, vocabulary) || isCounting(words, vocabulary)) return false;
	if (last.pause === "stop") return words.length >= SHORTEST_SENTENCE[scriptOf(first)] && isSameSentence(copy, end);
	if (first.kind === "han") return isChineseSlip(copy, end, words.length, vocabulary);
	return first === last ? isWordSlip(first, vocabulary) : isPhraseSlip(copy, end, vocabulary);
}
const isSameSentence = ({ first, last }, end) => startsSentence(first) && endsSentence(end) && last.gap[0] === end.gap[0];
/** A hyphen may also wait for its other half: "a- and b-side". */
function isCutSlip(words, end, { coordinators, negations }) {
	const last = words.at(-1);
	if (!isAttemptAt(last, end)) return !negations.has(last) && words.length > 1 && last.key.length <= LONGEST_FRAGMENT;
	return last.key.length > 1 || !coordinators.has(end);
}
/** Digits or letters read out one by one. */
function isCounting(words, vocabulary) {
	const isLetter = (word) => word.kind === "latin" && word.key.length === 1;
	const first = words[0];
	if (isNumber(first, vocabulary) || isNumber(words.at(-1), vocabulary)) return true;
	const neighbours = [first.prev, words.at(-1).next.next];
	return words.every(isLetter) && neighbours.some((word) => isLetter(word) && word.key !== first.key);
}
function isWordSlip(word, vocabulary) {
	const { stutters, particles, openingStutters, commands, requestOpeners } = vocabulary;
	if (isUsedAsNoun(word, vocabulary)) return false;
	if (stutters.has(word)) return true;
	if (particles.has(word)) return pauseAfter(word.prev) || !endsItsClause(word, vocabulary);
	if (!openingStutters.has(word) || endsSentence(word.next)) return false;
	if (startsClause(word, vocabulary)) return true;
	if (commands.has(word)) return !!requestOpeners.upTo(word.prev) && !isInCondition(word, vocabulary);
	return isDeterminerSlip({
		first: word,
		last: word
	}, word.next, vocabulary);
}
/** "log in in the morning", "what the bug is is a race" */
function endsItsClause(particle, { takesParticle, corrections }) {
	return !!takesParticle.upTo(particle.prev) || corrections.questionWords.startsAtAny(wordsBefore(particle, 6).slice(1));
}
/** "an if if it fails", "and and or", "the the to": the grammar shows that one copy is the word itself. */
function isUsedAsNoun({ prev, next, key }, { articles, coordinators, prepositions }) {
	if (prev.pause === "none" && !prev.hesitated && articles.has(prev) && !articles.has(next)) return true;
	if (pauseAfter(next) || next.next.key === key) return false;
	return coordinators.has(next.next) || articles.has(next) && prepositions.has(next.next);
}
/** "split this this function" and "这个这个方案", but not "when you run this this fails" or "用这个，这个更快". */
function isDeterminerSlip({ first, last }, end, vocabulary) {
	if (!vocabulary.demonstratives.has(first, last) || last.pause !== "none") return false;
	return !vocabulary.predicates.from(end.next) && !isInCondition(first, vocabulary);
}
/** The main clause may take up the condition's last words: "if you use Redis, use Redis 7". */
const isInCondition = (word, { subordinators }) => subordinators.startsAtAny(wordsBefore(word, 6));
/** A noun phrase can end one clause and start the next: "when you run the tests, the tests hang". */
function isPhraseSlip({ first, last }, end, vocabulary) {
	const { dangling, subordinators, determiners, pronouns, commands } = vocabulary;
	if (dangling.upTo(last)) return true;
	if (startsClause(first, vocabulary)) return !(pauseAfter(end) && !pauseAfter(first.prev) && subordinators.upTo(first.prev));
	if (isInCondition(first, vocabulary) && !isFunctionWord(first, vocabulary)) return false;
	return !(determiners.from(first) ?? pronouns.from(first) ?? !(isFunctionWord(first, vocabulary) || commands.from(first))) || endsSentence(end) || first.kind === "latin" && isFunctionWord(last, vocabulary);
}
/** Chinese doubles verbs and adjectives on purpose, and one word often ends with the character that starts the next. */
function isChineseSlip(copy, end, length, vocabulary) {
	const { first, last } = copy;
	if (length === 1) return isCharacterSlip(first, vocabulary);
	if (length <= 3 && isRefrain(copy, end, vocabulary)) return false;
	if (length > 2) return isPhraseSlip(copy, end, vocabulary) && startsChineseWord(first, vocabulary);
	if (vocabulary.stutters.has(first, last) || isDeterminerSlip(copy, end, vocabulary)) return true;
	if (!startsClause(first, vocabulary) || vocabulary.doublingVerbs.from(first, last)) return false;
	return isFunctionWord(first, vocabulary) || !vocabulary.distributives.startsAtAny(wordsAfter(end, 3));
}
/** "就是就是，" insists and "可以可以。" approves: a doubled word that fills its clause is meant. */
function isRefrain({ first, last }, end, vocabulary) {
	return pauseAfter(first.prev) && last.pause === "none" && (end.pause !== "none" || end.next.kind === "edge") && !vocabulary.demonstratives.has(first, last) && !vocabulary.dangling.has(first, last);
}
function isCharacterSlip(character, vocabulary) {
	const { stutters, openingStutters, boundCharacters } = vocabulary;
	const opensClause = startsClause(character, vocabulary);
	if (stutters.has(character)) return opensClause || startsChineseWord(character, vocabulary);
	if (openingStutters.has(character) && opensClause) return !endsSentence(character.next);
	return boundCharacters.has(character) && isBrokenOff(character, vocabulary);
}
const startsChineseWord = (word, vocabulary) => startsClause(word, vocabulary) || startsWord(word);
/** "数数据库", but not "参数数量": the character stands alone after a whole word, and then starts a longer one. */
function isBrokenOff(character, vocabulary) {
	const { prev, next } = character;
	if (next.next.key === character.key || wordLengthFrom(next) === 1) return false;
	if (prev.kind !== "han" || pauseAfter(prev) || prev.key === character.key) return true;
	return startsWord(character) && (isFunctionWord(prev, vocabulary) || !startsWord(prev));
}
// src/engine/voice/repeats.ts
const LONGEST_PHRASE = 12;
/** The longest repeat that still counts as a stutter, and so goes in light mode. */
const LONGEST_STUTTER = 2;
/** Returns how many surplus copies it removed. */
function removeRepeats(start, mode, vocabulary) {
	const longest = mode === "light" ? LONGEST_STUTTER : LONGEST_PHRASE;
	let removed = 0;
	for (let word = start.next; word.kind !== "edge"; word = word.next) {
		if (trimHyphenatedStutter(word, vocabulary)) removed++;
		for (let copy; copy = surplusCopyBefore(word, longest, vocabulary); removed++) removeFalseStart(copy);
	}
	return removed;
}
/** "I-I", "w-what", "f-f-fix", but not "t-test" or "re-read". */
function trimHyphenatedStutter(word, { stutters }) {
	if (word.kind !== "latin" || !word.key.includes("-")) return false;
	const attempts = word.key.split("-");
	const whole = new Word(word.text.slice(word.text.lastIndexOf("-") + 1), "latin");
	attempts.pop();
	if (!attempts.every((attempt) => whole.key.startsWith(attempt))) return false;
	if (!stutters.has(whole) && (attempts.length < 2 || attempts.includes(whole.key))) return false;
	word.text = word.text[0] + whole.text.slice(1);
	word.key = whole.key;
	return true;
}
/** The words that end just before `again` and are said anew from there. */
function surplusCopyBefore(again, longest, vocabulary) {
	const last = again.prev;
	if (!isSpoken(again) || last.pause === "lead" || last.gap.includes("\n")) return void 0;
	for (let first = last, length = 1; length <= longest && isSpoken(first); first = first.prev, length++) {
		if (length > 1 && first.pause !== "none") break;
		if (length === 2 && first.key === last.key && last.key === again.key) break;
		if (length > 1 ? first.key !== again.key : !isAttemptAt(first, again)) continue;
		const end = endOfEcho({
			first,
			last
		});
		if (end && isSlip({
			first,
			last
		}, end, vocabulary)) return {
			first,
			last
		};
	}
}
/** The last word of the second copy, if one follows. */
function endOfEcho({ first, last }) {
	for (let word = first, echo = last.next; isSpoken(echo); word = word.next, echo = echo.next) {
		const repeated = isAttemptAt(word, echo);
		if (word === last) return repeated || word.pause === "cut" ? echo : void 0;
		if (!repeated || echo.pause !== "none" && echo.pause !== "comma") break;
	}
}
// src/engine/voice/lexicons/en.ts
const articles = "the a an my your our their its";
const determiners$1 = `${articles} this that these those his her some any each every another`;
const subjects = `i we he she they i'm i've i'll i'd we're we've we'll we'd you're you've you'll you'd he's she's they're they've
  they'll it's it'll that's there's here's what's let's`;
const prepositions = "of to for with from at into onto about as between during within without than towards under";
const particles = "in on by over through";
const modals$1 = "can could should would will might may must shall";
const copulas = "is are was were be been it's that's i'm we're they're you're";
const questionWords = "what when where which who whom whose why how what's";
const subordinators = "if when while although though since unless whether where before after until once make_sure";
const conjunctions$1 = `${subordinators} and but so or because then also now well yeah okay`;
const negations = `no not never none nor neither nothing cannot don't doesn't didn't can't won't isn't aren't wasn't weren't shouldn't
  wouldn't couldn't haven't hasn't hadn't mustn't dont doesnt didnt cant wont isnt without`;
const plainVerbs = `add adjust analyze apply avoid bump change check clean compare configure convert copy create delete deploy describe
  disable drop edit enable ensure explain extract figure find fix generate get give help implement improve include insert install
  investigate keep let look make merge migrate move open optimize print pull push put read rebase refactor remove rename replace restart
  revert rewrite run save send set show simplify split start stop summarize switch take tell translate turn update upgrade use verify
  wrap write`;
const commands$1 = `${plainVerbs} build commit debug document format go list return review search sort test`;
const requests$1 = "can_you could_you would_you will_you can_we could_we";
const numbers = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen
  nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion half dozen`;
/** Openings that do not follow "like" in the sense of "as" ("like I said", "like we did"). */
const clauseOpenings = `${requests$1} i'm it's that's there's we're they're you're i_don't i_want i_think i_just i_was i_need it_was it_didn't
  it_doesn't we_need we_should why how basically`;
const en = {
	hesitations: "um uh uhm er erm hm ah mm",
	notHesitations: "err uh_oh uh_huh uh_uh_no ah_ha mm_hmm er_diagram er_diagrams er_model er_suffix in_er with_er mm_dd yyyy_mm dd_mm hh_mm",
	units: `um mm ah hm nm cm mah micron microns micrometer micrometers micrometre micrometres millimeter millimeters millimetre
    millimetres nanometers nanometres yyyy dd hh ss inches unit units thickness wavelength diameter`,
	numberLabels: "port line version step issue ticket page row column node python status error code number this that which the",
	fillers: [
		{
			phrases: "you_know",
			from: "balanced",
			left: "clause",
			right: "pause",
			tag: true,
			notAfter: subordinators
		},
		{
			phrases: "you_know",
			from: "balanced",
			left: { words: `${articles} to for with just should could it's that's like kind_of sort_of` },
			notBefore: `${questionWords} that if whether about it this them`
		},
		{
			phrases: "you_know",
			from: "balanced",
			left: "pause",
			right: { words: `${clauseOpenings} like let's maybe just` },
			notBefore: questionWords,
			notAfter: `${subordinators} do did don't as`
		},
		{
			phrases: "like",
			from: "balanced",
			left: "clause",
			right: "pause",
			listable: true,
			notAfter: `look looks looked looking seem seems feel feels felt sound sounds something anything things stuff more much ${subordinators} or`,
			notBefore: `${numbers} a_hundred a_thousand a_million`,
			notNear: "operator operators keyword sql ilike dislike unlike subscribe retweet"
		},
		{
			phrases: "like",
			from: "balanced",
			left: { words: `${requests$1} to should gonna wanna let's maybe` },
			right: { words: commands$1 }
		},
		{
			phrases: "like",
			from: "balanced",
			left: { words: copulas },
			right: { words: "really super totally completely very way kinda" }
		},
		{
			phrases: "like",
			from: "balanced",
			left: { words: "sort_of kind_of" },
			right: { words: commands$1 }
		},
		{
			phrases: "like",
			from: "balanced",
			left: "sentence",
			right: { words: clauseOpenings }
		},
		{
			phrases: "like",
			from: "balanced",
			left: { words: "so and but because" },
			right: { words: clauseOpenings }
		},
		{
			phrases: "basically",
			from: "balanced",
			left: "sentence",
			right: { words: subjects }
		},
		{
			phrases: "like",
			from: "balanced",
			left: { words: "sort_of kind_of" },
			right: "pause"
		},
		{
			phrases: "i_mean",
			from: "balanced",
			left: "text",
			right: "pause"
		},
		{
			phrases: "i_mean",
			from: "balanced",
			left: { words: "and but so because yeah well" },
			right: "pause"
		},
		{
			phrases: "i_mean",
			from: "balanced",
			left: "sentence",
			right: { words: subjects },
			corrects: true
		},
		{
			phrases: "okay_so ok_so alright_so all_right_so so_basically so_yeah",
			from: "balanced",
			left: "text",
			notBefore: "that far long"
		},
		{
			phrases: "well",
			from: "balanced",
			left: "text",
			right: "comma"
		},
		{
			phrases: "basically let's_see let_me_think how_do_i_put_this",
			from: "balanced",
			left: "pause",
			right: "pause"
		},
		{
			phrases: "you_know_what_i_mean if_you_know_what_i_mean",
			from: "balanced",
			left: "pause",
			right: "pause",
			tag: true
		},
		{
			phrases: "well so anyway anyways so_yeah",
			from: "aggressive",
			left: "sentence",
			right: "pause"
		},
		{
			phrases: "to_be_honest to_be_fair to_be_frank honestly frankly i_guess i_suppose obviously essentially at_the_end_of_the_day",
			from: "aggressive",
			left: "clause",
			right: "pause"
		},
		{
			phrases: "to_be_honest honestly i_guess",
			from: "aggressive",
			left: "clause",
			right: { words: `${subjects} ${determiners$1} it` }
		},
		{
			phrases: "actually literally",
			from: "aggressive",
			left: "text"
		},
		{
			phrases: "basically",
			from: "aggressive",
			notAfter: negations
		},
		{
			phrases: "kind_of sort_of kinda sorta",
			from: "aggressive",
			left: { words: `${copulas} i we it just` }
		},
		{
			phrases: "or_whatever and_stuff or_something",
			from: "aggressive",
			right: "pause"
		}
	],
	politeness: [
		{
			phrases: "please kindly",
			from: "balanced",
			left: "clause",
			right: { words: `${commands$1} ${requests$1} don't do_not also just` }
		},
		{
			phrases: "please kindly",
			from: "balanced",
			left: { words: requests$1 }
		},
		{
			phrases: "please",
			from: "balanced",
			left: "sentence",
			notBefore: `${determiners$1} ${prepositions} ${copulas} should and or wait enter log sign select choose contact confirm try_again`
		},
		{
			phrases: "please",
			from: "balanced",
			left: { words: "it this them for_me" },
			right: { words: "and then" }
		},
		{
			phrases: "please",
			from: "balanced",
			left: "pause",
			right: "pause",
			listable: true
		},
		{
			phrases: `thanks thank_you thanks_a_lot thanks_so_much thank_you_so_much thank_you_very_much thanks_in_advance many_thanks
        thank_you_in_advance i_appreciate_it i'd_appreciate_it much_appreciated if_you_don't_mind if_you_wouldn't_mind
        sorry_to_bother_you`,
			from: "balanced",
			left: "pause",
			right: "pause",
			listable: true,
			notAfter: "no"
		},
		{
			phrases: "please thanks thank_you thanks_a_lot thank_you_so_much thank_you_very_much",
			from: "balanced",
			right: "text",
			notAfter: `${determiners$1} ${prepositions} ${copulas} ${commands$1} ${negations} and or you they we yes many`,
			notNear: "with to as"
		},
		{
			phrases: "i_was_wondering_if_you_could it_would_be_great_if_you_could",
			from: "aggressive",
			left: "sentence"
		}
	],
	naming: "word words letters string token variable called named spelled suffix prefix keyword literal says strip",
	titles: "mr mrs dr prof",
	wording: `say says saying reads label labelled labeled caption wording phrase phrases filler fillers placeholder toast tooltip banner
    greeting verbatim reply replies respond text message title display displays returns prints outputs shows sends`,
	numbers,
	negations,
	conjunctions: conjunctions$1,
	subordinators,
	coordinators: "and or",
	dangling: `${articles} ${subjects} of to for with from at into and but or because if very just can_you could_you should is are was`,
	functionWords: `${determiners$1} ${subjects} ${prepositions} ${particles} ${modals$1} ${copulas} ${questionWords} ${conjunctions$1}
    you it me us them him there do does did have has had just many much kind type year`,
	determiners: determiners$1,
	articles,
	demonstratives: "this these those",
	pronouns: "it you",
	prepositions: `${prepositions} ${particles}`,
	predicates: `${modals$1} is are was were has have had do does did isn't aren't wasn't weren't doesn't don't didn't won't can't needs looks seems
    keeps fails works gets`,
	commands: commands$1,
	requestOpeners: `${requests$1} ${modals$1} to please just we let's`,
	stutters: `${articles} ${subjects} of from at into and but because if when where which who how why what are were could should would
    might some just than during returns throws crashes takes gets seems keeps contains`,
	openingStutters: `${plainVerbs} it you that this these those there do does did can will so then now maybe please don't his`,
	particles: "in on to for with about as by have is was",
	takesParticle: `log logs logged logging sign signs signed check checked opt opted plug plugged fill filled built turn turned switch
    switched it them that this is are go goes going move work working depends rely focus later connect connects talk talks
    set point points look looking wait waiting ask asked used deal start come comes came zoom kick kicks pass passed think care thing`,
	boundCharacters: "",
	doublingVerbs: "",
	distributives: "",
	deliberate: `very really blah yada press click tap hit tab enter escape backspace next up down left right dot slash dash plus minus equals
    colon underscore star space newline pipe ampersand again`,
	corrections: {
		strong: `no_wait wait_no or_rather scratch_that strike_that or_make_that i_meant_to_say let_me_rephrase never_mind oh_no or_no oh_wait
      or_wait or_i_mean no_tell_me sorry_tell_me wait_tell_me actually_tell_me rather_tell_me no_let_me_ask
      or_better_yet disregard_that`,
		weak: "no nope sorry oops whoops i_meant excuse_me",
		faint: "i_mean rather wait make_that instead actually",
		padding: "or oh",
		notAfter: `${copulas} ${articles} has have had say says said answer answers yes returns return with i we you would i'd to`,
		idioms: `wait_for wait_until wait_on wait_time wait_between instead_of rather_than sorry_for sorry_about sorry_to no_longer no_one
      no_more no_matter`,
		remarks: `wrong typo forget cancel nevermind hold hang skip ignore leave undo try maybe probably perhaps better first both yes sure
      right fine good bad nothing everything something please thanks only still already rollback`,
		backReferences: "one ones it them that those same other also too than both",
		questionWords,
		alternatives: [
			"monday tuesday wednesday thursday friday saturday sunday",
			"january february march april june july august september october november december",
			"today tomorrow yesterday tonight",
			"red green blue yellow orange purple black white grey gray",
			"north south east west",
			"northern southern eastern western",
			"top bottom",
			"ascending descending",
			"staging production development",
			"seconds minutes hours days weeks months years milliseconds",
			"before after",
			"true false"
		]
	}
};
// src/engine/voice/lexicons/zh.ts
const pronouns = "我 你 他 她 它 我们 你们 他们 她们 它们 咱们 咱";
const determiners = "这个 那个 这些 那些 这种 那种 这 那 一个 一些 每个";
const conjunctions = `然后 但是 可是 不过 所以 因为 如果 而且 并且 或者 虽然 还有 另外 其实 就是 那么 比如 要是 反正 而 但 觉得 感觉 认为 后来 当时 现在
  今天 昨天 刚才 之前 之后 以后 首先 最后 说实话 实际上`;
const adverbs = "很 也 就 都 又 才 更 还 挺 太 再";
const modals = "可以 可能 应该 已经 还是 不能 不要 不会 必须 一定 能不能 是不是 比较 有点 好像 真的 肯定";
const requests = "帮我 帮忙 给我 你帮我 把 你把";
const commands = `检查 修改 修复 添加 删除 更新 生成 创建 实现 运行 解释 优化 重构 部署 提交 分析 翻译 总结 写 改 加 删 看 查 跑 发 用 放`;
const zh = {
	hesitations: "嗯 呃 唔",
	notHesitations: "呃逆 嗯哼 嗯字 呃字 嗯和呃 呃和嗯 的嗯和 唔该 唔好 唔系 唔使 唔知",
	units: "微米 毫米 纳米 单位 厚度",
	numberLabels: "端口 版本",
	fillers: [
		{
			phrases: "额 啊 哦 噢 哎 唉 诶 欸 哎呀",
			from: "light",
			left: "pause",
			right: "pause",
			listable: true
		},
		{
			phrases: "哎呀 唉 诶 欸",
			from: "light",
			left: "pause",
			notBefore: "声"
		},
		{
			phrases: "额 啊",
			from: "light",
			left: "pause",
			right: { words: `${pronouns} ${determiners} ${requests} 就是 然后` }
		},
		{
			phrases: "那个 那个啥 那个什么 那什么 那啥",
			from: "balanced",
			left: "clause",
			right: "pause",
			notAfter: "还有 或者 就是 比如",
			notBefore: "不要 不用 不行 不是 别 也 都 是 要 留 还有 和 先别 可以 才 删 去掉 回滚 保留 关掉 改掉 换掉"
		},
		{
			phrases: "那个",
			from: "balanced",
			left: "pause",
			right: { words: "就是说 就是我 就是你 就是帮 帮我把 你帮我 你把 帮我写 帮我看 帮我查 麻烦你 请你 请帮 我想 我们需要 能不能" }
		},
		{
			phrases: "就是 就是说",
			from: "balanced",
			left: "pause",
			right: "pause"
		},
		{
			phrases: "就是说",
			from: "balanced",
			left: "clause"
		},
		{
			phrases: "就是",
			from: "balanced",
			left: "text",
			right: { words: "帮我 你帮 我想 我们 我觉得 想 感觉 能不能" }
		},
		{
			phrases: "就是",
			from: "balanced",
			left: "clause",
			right: { words: "感觉 反正 如果 比如 可能 差不多" }
		},
		{
			phrases: "就是",
			from: "balanced",
			left: { words: "然后 因为 所以 而且 觉得" },
			right: { words: pronouns }
		},
		{
			phrases: "就是",
			from: "balanced",
			left: { words: "如果 根据 导致 只会 可以 应该要 能不能 帮我 把 给" },
			notBefore: "不 没 这样 要"
		},
		{
			phrases: "呢",
			from: "balanced",
			right: "comma",
			notAfter: "你 我 他 着 说 没 办",
			notNear: "那 怎么 什么 还是 是不是 要不要 有没有 哪 谁 多少 吗"
		},
		{
			phrases: "啊 呐 嘞",
			from: "balanced",
			right: "comma",
			notAfter: "是 对 好 行 不 没 有 么 吗 谁 哪 啥 样 以"
		},
		{
			phrases: "怎么说呢 怎么讲呢 怎么说",
			from: "balanced",
			left: "clause",
			right: "pause",
			notNear: "英文 英语 中文 日语 这句 词"
		},
		{
			phrases: "你知道吧 你懂吧 你懂的 你晓得吧",
			from: "balanced",
			left: "pause",
			right: "pause",
			tag: true
		},
		{
			phrases: "说实话 老实说 说真的 讲真 说白了 坦白说 其实 反正",
			from: "aggressive",
			left: "clause",
			notBefore: "的"
		},
		{
			phrases: "这个 然后呢",
			from: "aggressive",
			left: "pause",
			right: "pause",
			notNear: "那个"
		},
		{
			phrases: "对吧 是吧",
			from: "aggressive",
			left: "pause",
			right: "pause",
			tag: true
		},
		{
			phrases: "那个 这个",
			from: "aggressive",
			left: "clause",
			right: { words: `${pronouns} ${requests} 就是` },
			notNear: "已经 了"
		},
		{
			phrases: "那个 这个",
			from: "aggressive",
			left: { words: "一个 一些 我的 你的 他的 我们的 我们 咱们" },
			right: "word",
			notBefore: "的 是 吧 吗 月 时候 不 也 就"
		},
		{
			phrases: "什么的 之类的",
			from: "aggressive",
			right: "pause",
			notAfter: "做 干 是 为 用 写 叫"
		}
	],
	politeness: [
		{
			phrases: "请 请你 请您 麻烦 麻烦你 麻烦您 劳驾",
			from: "balanced",
			left: "clause",
			right: { words: `${requests} ${commands} 不要 将 先 根据 确保 按照` }
		},
		{
			phrases: "请问 请问一下",
			from: "balanced",
			left: "pause",
			notBefore: "题 卷"
		},
		{
			phrases: "谢谢 谢谢你 谢谢您 谢谢啦 谢谢了 谢了 多谢 感谢 非常感谢 辛苦了 辛苦你了 麻烦了 麻烦你了 拜托 拜托了 不好意思打扰一下",
			from: "balanced",
			left: "pause",
			right: "pause",
			listable: true
		},
		{
			phrases: "谢谢 谢谢你 谢谢啦 多谢",
			from: "balanced",
			right: "text",
			notAfter: "说 成 为 是 写 加 加上 句 声 个 的 和 输出 打印 返回 发 发送"
		}
	],
	naming: "回复 回答 输入 叫做 名叫 搜索 匹配 说了",
	titles: "",
	wording: "文案 提示语 语气词 口头禅 填充词 字幕 写着 显示 标题 欢迎语 字符串 原样 提示 返回 输出 打印",
	numbers: "零 〇 一 幺 二 两 三 四 五 六 七 八 九 十 百 千 万 亿",
	negations: "不 没 别 无 未 非 勿",
	conjunctions,
	subordinators: "如果 要是 虽然",
	coordinators: "和 或",
	dangling: "把 被 从 跟 很 就 也 都 帮我 一个",
	functionWords: `${pronouns} ${determiners} ${conjunctions} ${adverbs} ${modals} 的 了 是 在 有 把 被 从 跟 给 对 和 要 能 会 想 去 来 帮 让 像 不 没`,
	determiners,
	articles: "",
	demonstratives: "这个 那个 这些 那些 这种 那种",
	pronouns,
	prepositions: "",
	predicates: "是 会 应该 有 就 也 都 不 没 还 要 太 很",
	commands,
	requestOpeners: "",
	stutters: `很 也 就 都 又 才 更 还 挺 把 被 跟 这 那 再 让 但 只 然后 但是 可是 不过 所以 因为 如果 而且 并且 或者 虽然 还有 另外 其实 就是 那么 比如
    反正 帮我 尤其 甚至 毕竟 一直 只是 只要 或许 大概 确实 为了 对于 关于 由于 ${modals}`,
	openingStutters: `${pronouns} ${determiners} 在 有 像 先 需要 现在 感觉 觉得 大家 自己 其他 别人 最后 首先 最近 平时 今天 昨天 明天 之前 以前 当时 后来 有些 什么 怎么 为什么`,
	particles: "",
	takesParticle: "",
	boundCharacters: `数 函 文 代 项 部 服 配 参 变 环 功 模 程 系 网 请 消 任 版 权 密 登 注 缓 索 结 问 需 方 设 优 性 逻 判 循 返 执
    检 添 创 复 初 默 异 错 警 超 脚 仓 目 路 格 内 显 界 样 颜 客 产 订 支 资 信 时 情 原 具 基 简 容 特 非 已 应 如
    虽 但 而 因 所 其 然 或 即 甚 自 可 希 觉 感 认 知 喜 经 历 世 社 国 政 教 学 科 技 艺 音 运 休 工 生 朋 孩 老 同
    父 母 医 健 影 游 旅 身 事 意 态 习 普 主 重 正 完 继 准 确 突 必 根 关 通 提 整 充 始 皇 男 女 英 外 南 北 东 西
    最 今 昨 什 怎 咱 她 它 解 处 操 计 统 验 规 标 替 效 质 价 商 企 公 单 职 专 业 研 考 作 体 精 神 思 观 理 危 安
    交 汽 司 法 民 群 空 地 城 农 食 饮 衣 演 导 故 节 活 球 印 美 欧 亚 漂 厉 舒 困 辛 幸 著 真 绝 几`,
	doublingVerbs: `${commands} 研究 讨论 考虑 商量 了解 学习 休息 整理 收拾 测试 调整 琢磨 熟悉 体验 活动 锻炼 练习 思考 参考 比较 对比 确认 梳理 排查
    调试 清理 介绍 沟通 交流 观察 打听 尝试 准备 计划 安排 规划 设计 完善 改进 评估 验证 复习 放松 配置 设置 安装 备份 记录 打印 编译 构建 发布 搜索 查询
    请求 缓存 监控 统计 导出 导入 上传 下载 登录 注册 保存 取消 关闭 打开 启动 重启 合并 迁移 处理 管理 计算 显示 隐藏 编辑 复制 输入 输出 返回 连接 刷新
    校验 审核 核对 复盘 回顾 调研 补充 简化 精简 润色 美化 推敲 斟酌 消化 适应 感受 请教 指导 指点 认识 说明 演示 探讨 协调 折腾 试 等 想 问 找 快 慢`,
	distributives: "都 一起 分别",
	deliberate: `非常 特别 很多 很久 好多 好久 下一步 点击 回车 斜杠 等等 没有没有 不是不是 不要不要脸 把把手 把把关 把把脉 跟跟踪 跟跟进 跟跟随 让让
    被被动 就就绪 就就近 还还原 还还款 再再生 挺挺 只只读`,
	corrections: {
		strong: "哦不对 啊不对 不对不对 哦不 啊不 哦不是 说错了 我说错了 口误",
		weak: "不对",
		faint: "我是说",
		padding: "哦 啊",
		notAfter: "如果 要是 是 的",
		idioms: "",
		remarks: "",
		backReferences: "它 也 还 同样 就",
		questionWords: "",
		alternatives: [
			"周一 周二 周三 周四 周五 周六 周日",
			"星期一 星期二 星期三 星期四 星期五 星期六 星期天 星期日",
			"今天 明天 后天 昨天",
			"上午 下午 晚上",
			"红色 绿色 蓝色 黄色 黑色 白色 灰色",
			"左边 右边",
			"升序 降序",
			"前端 后端"
		]
	}
};
// src/engine/voice/phrases.ts
/** A lexicon list, ready to match against words. Punctuation within a phrase stops a match, unless `acrossCommas` is set. */
var Phrases = class {
	#forward = {
		complete: false,
		children: /* @__PURE__ */ new Map()
	};
	#backward = {
		complete: false,
		children: /* @__PURE__ */ new Map()
	};
	#acrossCommas;
	constructor(list, acrossCommas = false) {
		this.#acrossCommas = acrossCommas;
		for (const entry of list.match(/\S+/g) ?? []) {
			const keys = entry.match(/[a-z'-]+|[^_]/g);
			insert(this.#forward, keys);
			insert(this.#backward, keys.toReversed());
		}
	}
	get firstKeys() {
		return this.#forward.children.keys();
	}
	/** The last word of the longest phrase that starts at `first`, and ends no later than `limit`. */
	from(first, limit) {
		let found;
		for (let word = first, node = this.#forward.children.get(word.key); node && isSpoken(word); node = node.children.get(word.key)) {
			if (node.complete) found = word;
			if (word === limit || !this.#joinsNext(word)) break;
			word = word.next;
		}
		return found;
	}
	/** The first word of the longest phrase that ends at `last`. */
	upTo(last) {
		let found;
		for (let word = last, node = this.#backward.children.get(word.key); node && isSpoken(word); node = node.children.get(word.key)) {
			if (node.complete) found = word;
			word = word.prev;
			if (!this.#joinsNext(word)) break;
		}
		return found;
	}
	/** Whether the words from `first` to `last` are one entry. */
	has(first, last = first) {
		return this.from(first, last) === last;
	}
	startsAtAny(words) {
		return words.some((word) => this.from(word));
	}
	#joinsNext(word) {
		return word.pause === "none" || this.#acrossCommas && word.pause === "comma";
	}
};
function insert(node, keys) {
	for (const key of keys) {
		if (!node.children.has(key)) node.children.set(key, {
			complete: false,
			children: /* @__PURE__ */ new Map()
		});
		node = node.children.get(key);
	}
	node.complete = true;
}
// src/engine/voice/vocabulary.ts
let english;
let mixed;
const englishVocabulary = () => english ??= compile([en]);
const mixedVocabulary = () => mixed ??= compile([en, zh]);
function compile(lexicons) {
	const corrections = lexicons.map((lexicon) => lexicon.corrections);
	return {
		...compileLists(lexicons, false),
		fillers: indexRules(lexicons.flatMap((lexicon) => lexicon.fillers), false),
		politeness: indexRules(lexicons.flatMap((lexicon) => lexicon.politeness), true),
		corrections: {
			...compileLists(corrections, true),
			alternatives: corrections.flatMap(({ alternatives }) => alternatives.map((list) => new Phrases(list)))
		}
	};
}
function compileLists(tables, acrossCommas) {
	const names = Object.keys(tables[0]).filter((name) => typeof tables[0][name] === "string");
	return Object.fromEntries(names.map((name) => [name, new Phrases(tables.map((table) => table[name]).join(" "), acrossCommas)]));
}
function indexRules(rules, polite) {
	const compileSide = (side) => typeof side === "object" ? new Phrases(side.words) : side;
	const index = /* @__PURE__ */ new Map();
	for (const rule of rules) {
		const compiled = {
			...rule,
			polite,
			phrases: new Phrases(rule.phrases, rule.left === "text"),
			left: compileSide(rule.left),
			right: compileSide(rule.right),
			notAfter: new Phrases(rule.notAfter ?? ""),
			notBefore: new Phrases(rule.notBefore ?? ""),
			notNear: new Phrases(rule.notNear ?? "")
		};
		for (const key of compiled.phrases.firstKeys) index.set(key, [...index.get(key) ?? [], compiled]);
	}
	return index;
}
// src/engine/voice/index.ts
const VOICE_LANGUAGES = [
	"auto",
	"en",
	"zh"
];
/** In UTF-16 units. */
const MAX_VOICE_LENGTH = 4e6;
/** Speech settles in three or four rounds. The cap keeps the time linear for text built to need more. */
const MAX_ROUNDS = 16;
function compressVoiceText(text, options = {}) {
	const { compressed, removedCategories } = cleanUntilSettled(textWithin("text", text, MAX_VOICE_LENGTH).toWellFormed(), settingsOf(options));
	return {
		compressed,
		originalLength: text.length,
		compressedLength: compressed.length,
		estimatedTokensSaved: estimateTokens(text) - estimateTokens(compressed),
		ratio: text ? Math.round((1 - compressed.length / text.length) * 100) / 100 : 0,
		removedCategories
	};
}
function settingsOf(options) {
	if (typeof options !== "object" || options === null) throw new InputError("options must be an object with language, mode or keepPoliteness");
	const keepPoliteness = options.keepPoliteness ?? false;
	if (typeof keepPoliteness !== "boolean") throw new InputError(`keepPoliteness must be true or false; got ${JSON.stringify(keepPoliteness)}`);
	return {
		language: oneOf("language", options.language ?? "auto", VOICE_LANGUAGES),
		mode: oneOf("mode", options.mode ?? "balanced", VOICE_MODES),
		keepPoliteness
	};
}
const nothingRemoved = () => ({
	fillers: 0,
	repeats: 0,
	politeness: 0
});
/** One removal can uncover another. Only settled text, or else the original, is returned, so cleaning twice equals cleaning once. */
function cleanUntilSettled(original, settings) {
	const removedCategories = nothingRemoved();
	for (let round = 0, text = original; round < MAX_ROUNDS; round++) {
		const compressed = cleanOnce(text, settings, removedCategories);
		if (compressed === text) return {
			compressed,
			removedCategories
		};
		text = compressed;
	}
	return {
		compressed: original,
		removedCategories: nothingRemoved()
	};
}
function cleanOnce(text, { language, mode, keepPoliteness }, removed) {
	const vocabulary = language === "en" ? englishVocabulary() : mixedVocabulary();
	const words = parse(normalise(text, language === "auto" ? detectLanguage(text) : language));
	removed.fillers += removeHesitations(words, vocabulary);
	if (mode !== "light") removed.repeats += resolveCorrections(words, vocabulary);
	removed.fillers += removeAsides(words, vocabulary.fillers, mode, vocabulary);
	if (!keepPoliteness) removed.politeness += removeAsides(words, vocabulary.politeness, mode, vocabulary);
	removed.repeats += removeRepeats(words, mode, vocabulary);
	return render(words);
}
export { VOICE_MODES as i, VOICE_LANGUAGES as n, compressVoiceText as r, MAX_VOICE_LENGTH as t };
