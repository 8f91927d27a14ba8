import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { TextDecoder } from "node:util";
import { t as InputError } from "./input.js";
import { r as complain, t as UsageError } from "./output.js";
const nameOf = (path) => path === "-" ? "standard input" : path;
/** A file past the limit is refused unread, and a stream as soon as it passes it. */
async function readBytes(path, maxBytes) {
	const info = path === "-" ? fstatSync(process.stdin.fd) : await stat(path);
	const tooLarge = new InputError(`larger than the limit of ${maxBytes} bytes`);
	if (info.isDirectory()) throw new InputError("is a folder, not a file");
	if (info.size > maxBytes) throw tooLarge;
	const chunks = [];
	let size = 0;
	for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
		size += chunk.length;
		if (size > maxBytes) throw tooLarge;
		chunks.push(chunk);
	}
	return Buffer.concat(chunks);
}
/** With `fatal`, bytes that are not text in the encoding are refused; without, each becomes U+FFFD. */
function decoderFor(encoding, fatal) {
	try {
		return new TextDecoder(encoding, { fatal });
	} catch {
		throw new UsageError(`--encoding must name a text encoding, such as utf-8, utf-16le, latin1 or gbk; got ${JSON.stringify(encoding)}`);
	}
}
async function readText(path, maxBytes, decoder) {
	const bytes = await readBytes(path, maxBytes);
	try {
		return decoder.decode(bytes);
	} catch {
		throw new InputError(`is not ${decoder.encoding} text; name its encoding with --encoding`);
	}
}
/** An input that fails is named, and sets the exit code. */
async function useInput(path, use) {
	try {
		await use();
	} catch (error) {
		complain(error, nameOf(path));
	}
}
export { useInput as a, readText as i, nameOf as n, readBytes as r, decoderFor as t };
