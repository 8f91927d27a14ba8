/**
 * The one token estimate: a quarter token per ASCII character and more for other scripts.
 * It reads only the UTF-8 length, which V8 finds without a loop of ours. A CJK character (three bytes) counts 0.65.
 */
export function estimateTokens(text: string): number {
  return Math.ceil(text.length / 4 + (Buffer.byteLength(text) - text.length) / 5)
}
