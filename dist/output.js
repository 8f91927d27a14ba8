import { getSystemErrorMap } from "node:util";
/** The command line is wrong, whatever the input. */
var UsageError = class extends Error {};
function print(text) {
	process.stdout.write(text === "" || text.endsWith("\n") ? text : `${text}\n`);
}
/** A name from a file must not be able to move the cursor or start a line. */
const printable = (text) => text.replaceAll(/\p{Cc}/gu, "?");
function reasonOf(error) {
	const { errno, syscall, message } = error;
	return syscall && errno && getSystemErrorMap().get(errno)?.[1] || message;
}
function complain(error, subject) {
	process.stderr.write(`winnow: ${printable(subject === void 0 ? reasonOf(error) : `${subject}: ${reasonOf(error)}`)}\n`);
	process.exitCode = 1;
}
/** Runs the library on empty input, so that a bad option is refused by the library's own rule before any input is awaited. */
async function checkOptions(dryRun) {
	try {
		await dryRun();
	} catch (error) {
		throw new UsageError(reasonOf(error).replace(/^\w+(?= must be)/, (name) => `--${name.replaceAll(/[A-Z]/g, "-$&").toLowerCase()}`));
	}
}
export { printable as a, print as i, checkOptions as n, reasonOf as o, complain as r, UsageError as t };
