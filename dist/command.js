import { n as registerCommand, t as recallCommand } from "./recall.js";
import { a as RecallConfig, t as Plugin } from "./plugin.js";
// src/host/command.ts
const name = "winnow-command";
function apply(ctx, config) {
	const plugin = new Plugin(ctx, () => config);
	registerCommand(plugin, recallCommand(plugin));
}
export { RecallConfig as Config, apply, name };
