import { r as compressVoiceText, t as MAX_VOICE_LENGTH } from "./voice.js";
import { a as useInput, i as readText, t as decoderFor } from "./input2.js";
import { i as print, n as checkOptions } from "./output.js";
// src/cli/commands/voice.ts
async function printVoice(path = "-", { json, encoding, ...options }) {
	const decoder = decoderFor(encoding, true);
	await checkOptions(() => compressVoiceText("", options));
	await useInput(path, async () => {
		const value = compressVoiceText(await readText(path, MAX_VOICE_LENGTH, decoder), options);
		print(json ? JSON.stringify(value) : value.compressed);
	});
}
export { printVoice };
