import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { i as MAX_OUTLINE_CHARS, n as outline, r as mapFolder } from "./outline.js";
import { a as useInput, i as readText, n as nameOf, t as decoderFor } from "./input2.js";
import { a as printable, i as print, n as checkOptions } from "./output.js";
// src/cli/commands/outline.ts
const EMPTY_FOLDER = {
	list: async () => [],
	read: async () => ""
};
async function entryOf(folder, name) {
	const info = await stat(join(folder, name)).catch(() => void 0);
	return {
		name,
		type: info?.isFile() ? "file" : info?.isDirectory() ? "directory" : "other",
		size: info?.size
	};
}
const folderAt = (root, decoder) => ({
	list: async (relative) => Promise.all((await readdir(join(root, relative))).map((name) => entryOf(join(root, relative), name))),
	read: (relative) => readText(`${root}/${relative}`, MAX_OUTLINE_CHARS, decoder)
});
/** With several paths each outline is headed by its path, or is one line of JSON that has `path`. */
async function printOutlines(paths, { json, encoding, language, maxDepth, maxTokens }) {
	const decoder = decoderFor(encoding, true);
	await checkOptions(() => mapFolder(EMPTY_FOLDER, {
		maxDepth,
		maxTokens
	}));
	if (language) await checkOptions(() => outline("", { language }));
	let gap = "";
	for (const path of paths.length ? paths : ["-"]) await useInput(path, async () => {
		const value = path !== "-" && (await stat(path)).isDirectory() ? await mapFolder(folderAt(path, decoder), {
			maxDepth,
			maxTokens
		}) : await outline(await readText(path, MAX_OUTLINE_CHARS, decoder), {
			language,
			maxDepth,
			filePath: path === "-" ? void 0 : path
		});
		if (paths.length < 2) return print(json ? JSON.stringify(value) : value.skeleton);
		print(json ? JSON.stringify({
			path,
			...value
		}) : `${gap}==> ${printable(nameOf(path))} <==\n${value.skeleton}`);
		gap = "\n";
	});
}
export { printOutlines };
