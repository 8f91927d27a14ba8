import { a as RecallConfig, t as Plugin } from "./plugin.js";
import { n as searchTool, s as registerTool, t as recallTool } from "./recall2.js";
// src/host/tool.ts
const name = "winnow-tool";
function apply(ctx, config) {
	const plugin = new Plugin(ctx, () => config);
	registerTool(plugin, recallTool(plugin));
	registerTool(plugin, searchTool(plugin));
}
export { RecallConfig as Config, apply, name };
