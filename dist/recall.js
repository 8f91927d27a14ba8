import { t as InputError } from "./input.js";
import { u as searchSession } from "./plugin.js";
// src/host/commands/define.ts
const success = (text) => ({
	kind: "success",
	text
});
/** Bad input becomes the command's error text. */
function registerCommand(plugin, command) {
	const handler = async (invocation) => {
		try {
			return await command.handler(invocation);
		} catch (error) {
			if (error instanceof InputError) return {
				kind: "error",
				text: error.message
			};
			throw error;
		}
	};
	plugin.ctx.inject(["commands"], (ctx) => {
		plugin.attempt(`registering /${command.name}`, () => ctx.commands.register({
			...command,
			handler
		}));
	});
}
// src/host/commands/recall.ts
const recallCommand = (plugin) => ({
	name: "recall",
	description: "Search the whole session, and hand the hits to the model",
	input: { hint: "pattern" },
	async handler({ agent, rawInput }) {
		const pattern = rawInput.trim(), log = plugin.log(agent.session);
		if (!pattern) throw new InputError("Usage: /recall PATTERN, where PATTERN is plain text or a regular expression");
		const { text, totalMatches } = await searchSession(log.transcript, pattern, 0, plugin.settings(), plugin.openOriginal);
		if (totalMatches && log.isWritable) agent.inject(log.message("plugin", `The user searched this session for ${JSON.stringify(pattern)}. ${text}`));
		return success(text);
	}
});
export { registerCommand as n, success as r, recallCommand as t };
