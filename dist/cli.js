#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { r as complain, t as UsageError } from "./output.js";
// src/cli/index.ts
const { version } = createRequire(import.meta.url)("dsh-winnow/package.json");
function integer(text) {
	if (!/^-?\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
	return Number(text);
}
function share(text) {
	if (!text.trim() || !(Number(text) >= 0 && Number(text) <= 1)) throw new InvalidArgumentError("It must be a number from 0 to 1.");
	return Number(text);
}
const program = new Command("winnow").description("Condense logs, outline code, clean dictation, and report what dsh-winnow saved.").version(version).addHelpText("after", "\nExit codes: 0 done, 1 an input could not be used, 2 the command line is wrong.").showHelpAfterError("(add --help for usage)").configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, "winnow:")) }).exitOverride();
const textCommand = (name, description) => program.command(name).description(description).option("--json", "print the value as JSON").option("--encoding <name>", "the encoding of the input, such as utf-16le or gbk", "utf-8");
textCommand("log", "condense test, build or CI output").argument("[file]", "the log; - or none for standard input").option("-m, --mode <mode>", "raw, balanced (default) or aggressive").option("-n, --max-lines <count>", "the most lines to print", integer).option("--command <line>", "the command that wrote the log; a hint, never run").option("--exit-code <code>", "that command's exit code", integer).action(async (file, options) => (await import("./log2.js")).printLog(file, options));
textCommand("outline", "outline source files, or map a folder").argument("[path...]", "files or folders; - or none for standard input").option("-l, --language <name>", "a language or an extension, such as python or ts").option("-d, --max-depth <depth>", "1 shows top-level declarations, 2 their members, and so on", integer).option("--max-tokens <count>", "the budget of a folder's map", integer).action(async (paths, options) => (await import("./outline2.js")).printOutlines(paths, options));
textCommand("voice", "remove fillers and repeats from dictated text").argument("[file]", "the text; - or none for standard input").option("-m, --mode <mode>", "light, balanced (default) or aggressive").option("-l, --language <language>", "auto (default), en or zh").option("--keep-politeness", "keep \"please\", \"thank you\" and the like").action(async (file, options) => (await import("./voice2.js")).printVoice(file, options));
program.command("report").description("report the savings in DSH's session logs; only reads").argument("[session...]", "session ids, log files or folders; - for standard input; none for all under $DSH_HOME").option("--json", "print the report as JSON").option("--cache-hit-price <share>", "what a cached token costs, as a share of a new one's price", share).action(async (sessions, options) => (await import("./report.js")).printReport(sessions, options));
process.stdout.on("error", (error) => {
	if (error.code !== "EPIPE") complain(error, "standard output");
	process.exit();
});
process.stderr.on("error", () => {});
try {
	await program.parseAsync();
} catch (error) {
	if (error instanceof CommanderError) process.exitCode = error.exitCode && 2;
	else {
		complain(error);
		process.exitCode = error instanceof UsageError ? 2 : 1;
	}
}
export {};
