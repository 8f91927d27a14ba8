import { o as head } from "./input.js";
// src/engine/tokens.ts
const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const NEWLINE = 4;
const PUNCTUATION = 5;
const OTHER = 6;
const CJK = 7;
const FIRST_CJK = 11904;
/** Hundredths of a token. Rows are the class before, columns the class now, both in the order above. */
const COST = Uint16Array.of(9, 50, 40, 4, 93, 45, 59, 112, 45, 0, 127, 62, 6, 168, 148, 99, 223, 147, 21, 4, 181, 44, 50, 62, 63, 10, 135, 3, 47, 114, 116, 177, 118, 149, 162, 51, 4, 109, 42, 70, 102, 82, 144, 33, 33, 8, 85, 43, 46, 103, 34, 28, 106, 172, 25, 72, 141, 73, 73, 48, 0, 283, 67, 55);
/** The least that any character costs, so that a long run of one class is not taken to be free. */
const CHARS_PER_TOKEN_AT_MOST = 8;
const CLASS = (/* @__PURE__ */ new Uint8Array(65536)).fill(PUNCTUATION, 0, 128).fill(OTHER, 128).fill(CJK, FIRST_CJK).fill(LOWER, 97, 123).fill(UPPER, 65, 91).fill(DIGIT, 48, 58).fill(SPACE, 32, 33).fill(SPACE, 9, 10).fill(NEWLINE, 10, 11).fill(NEWLINE, 13, 14);
function estimateTokens(text) {
	let hundredths = 0;
	let row = 32;
	for (let index = 0; index < text.length; index++) {
		const kind = CLASS[text.charCodeAt(index)];
		hundredths += COST[row | kind];
		row = kind << 3;
	}
	return Math.ceil(Math.max(hundredths / 100, text.length / CHARS_PER_TOKEN_AT_MOST));
}
/** The longest start of `text` that is estimated at `tokens` or fewer. It never splits a character. */
function headTokens(text, tokens) {
	let kept = head(text, tokens * CHARS_PER_TOKEN_AT_MOST);
	for (let size = estimateTokens(kept); size > tokens && kept; size = estimateTokens(kept)) kept = head(kept, Math.min(kept.length - 1, Math.floor(kept.length * tokens / size)));
	return kept;
}
export { headTokens as n, estimateTokens as t };
