// src/engine/results/markers.ts
const MARKER = /\[… [^\n]{0,400}? …\]/g;
const marker = (text) => `[… ${text} …]`;
const markersIn = (text) => text.includes("[… ") ? text.match(MARKER) ?? [] : [];
const hidesText = (pieces) => pieces.some((piece) => typeof piece !== "string");
function renderPiece(piece) {
	if (typeof piece === "string") return piece;
	if ("parts" in piece) return piece.parts.map((part) => typeof part === "string" ? part : marker(`${part} characters of line ${piece.line}`)).join("");
	const { from, to, note } = piece;
	if (from === to) return marker(note ? `${note}: line ${from}` : `line ${from}`);
	return marker(note ? `${note}: lines ${from}-${to}` : `${to - from + 1} lines: ${from}-${to}`);
}
const renderPieces = (pieces) => pieces.map(renderPiece).join("\n");
export { renderPieces as i, marker as n, markersIn as r, hidesText as t };
