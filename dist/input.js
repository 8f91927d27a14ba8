// src/engine/text.ts
/** The first `length` UTF-16 units, less one where that would split a surrogate pair. */
function head(text, length) {
	if (length >= text.length) return text;
	return text.slice(0, splitsPair(text, length) ? length - 1 : Math.max(0, length));
}
/** The last `length` UTF-16 units, less one where that would split a surrogate pair. */
function tail(text, length) {
	if (length >= text.length) return text;
	const start = text.length - Math.max(0, length);
	return text.slice(splitsPair(text, start) ? start + 1 : start);
}
const splitsPair = (text, index) => index > 0 && text.codePointAt(index - 1) > 65535;
/** As `text.split('\n')` counts them. Counting stops once it has passed `most`. */
function countLines(text, most = 1e400) {
	let count = 1;
	for (let at = text.indexOf("\n"); at >= 0 && count <= most; at = text.indexOf("\n", at + 1)) count++;
	return count;
}
// src/engine/input.ts
/** Input that we refuse. The message names the cause and what is accepted. */
var InputError = class extends Error {
	name = "InputError";
};
function oneOf(name, value, accepted) {
	if (accepted.includes(value)) return value;
	throw new InputError(`${name} must be one of ${accepted.join(", ")}; got ${JSON.stringify(value)}`);
}
function wholeNumber(name, value, least) {
	if (Number.isSafeInteger(value) && value >= least) return value;
	throw new InputError(`${name} must be a whole number of ${least} or more; got ${typeof value === "number" ? value : JSON.stringify(value)}`);
}
function textWithin(name, value, maxLength) {
	if (typeof value !== "string") throw new InputError(`${name} must be a string; got ${value === null ? "null" : typeof value}`);
	if (value.length > maxLength) throw new InputError(`${name} has ${value.length} characters; the limit is ${maxLength}`);
	return value;
}
export { countLines as a, wholeNumber as i, oneOf as n, head as o, textWithin as r, tail as s, InputError as t };
