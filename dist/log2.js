import { n as MAX_LOG_LENGTH, r as condenseLog } from "./log.js";
import { a as useInput, i as readText, t as decoderFor } from "./input2.js";
import { i as print, n as checkOptions } from "./output.js";
// src/cli/commands/log.ts
async function printLog(path = "-", { json, encoding, ...options }) {
	const decoder = decoderFor(encoding, false);
	await checkOptions(() => condenseLog("", options));
	await useInput(path, async () => {
		const value = condenseLog(await readText(path, MAX_LOG_LENGTH, decoder), options);
		print(json ? JSON.stringify(value) : value.compressed);
	});
}
export { printLog };
