/** The first `length` UTF-16 units, less one where that would split a surrogate pair. */
export function head(text: string, length: number): string {
  if (length >= text.length) return text
  return text.slice(0, splitsPair(text, length) ? length - 1 : Math.max(0, length))
}

/** The last `length` UTF-16 units, less one where that would split a surrogate pair. */
export function tail(text: string, length: number): string {
  if (length >= text.length) return text
  const start = text.length - Math.max(0, length)
  return text.slice(splitsPair(text, start) ? start + 1 : start)
}

const splitsPair = (text: string, index: number): boolean => index > 0 && text.codePointAt(index - 1)! > 0xffff

/** As `text.split('\n')` counts them. Counting stops once it has passed `most`. */
export function countLines(text: string, most = Infinity): number {
  let count = 1
  for (let at = text.indexOf('\n'); at >= 0 && count <= most; at = text.indexOf('\n', at + 1)) count++
  return count
}
