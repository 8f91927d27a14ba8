/** Round values from 0 to `most` or just past it, about `count` steps apart in all. Steps are whole numbers. */
export function ticksTo(most: number, count: number): number[] {
  const rough = Math.max(1, most / count), power = 10 ** Math.floor(Math.log10(rough))
  const step = power * [1, 2, 5, 10].find(factor => factor * power >= rough)!
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step)
}
