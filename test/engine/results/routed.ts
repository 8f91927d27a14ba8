// Shared by the router's tests: a call with default options, and a reader for the JSON view.
import assert from 'node:assert/strict'
import { renderPieces, type Gap, type Piece } from '../../../src/engine/results/markers.ts'
import { route, type RouteOptions, type ToolOutput } from '../../../src/engine/results/router.ts'

export const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, index) => make(index))
export const lines = (count: number, make: (index: number) => string): string => times(count, make).join('\n')

export const bash = (command: string, text: string): ToolOutput => ({ tool: 'bash', args: { command }, text })
export const fromTool = (tool: string, text: string, args = {}): ToolOutput => ({ tool, args, text })

export function routed(output: ToolOutput, options: Partial<RouteOptions> = {}) {
  const oversize = Buffer.byteLength(output.text) > 50_000
  const result = route(output, { mode: 'balanced', logThreshold: 4000, oversize, lossless: false, ...options })
  return result && { ...result, view: renderPieces(result.pieces), gaps: result.pieces.filter(isGap) }
}

/** Routes an output that must be rewritten as `kind`. */
export function rewritten(kind: string, output: ToolOutput, options: Partial<RouteOptions> = {}) {
  const result = routed(output, options)
  assert.equal(result?.kind, kind)
  return result!
}

const isGap = (piece: Piece): piece is Gap => typeof piece === 'object' && 'from' in piece

/** The view with each gap replaced by the lines that it names. */
export function withGapsFilled(pieces: readonly Piece[], original: string): string {
  const all = original.split('\n')
  return renderPieces(pieces.flatMap((piece): Piece[] => isGap(piece) ? all.slice(piece.from - 1, piece.to) : [piece]))
}

/** The sum of the counts that the gaps' notes begin with. */
export const countedIn = (gaps: readonly Gap[]): number => gaps.reduce((sum, gap) => sum + Number.parseInt(gap.note!), 0)

/** Turns a view without gaps back into minified JSON, one document a line, as its legends tell a reader to. */
export function decodeJson(view: string): string {
  const tokens = view.match(/"(?:[^"\\]|\\.)*"|\(\d+ [\w ]+ as rows of |; - means no such key|[^\s"()[\]{},:;]+|\S/g)!
  let at = 0
  const take = (token: string): boolean => tokens[at] === token && Boolean(++at)

  function list(close: string, item: () => string): string[] {
    const items: string[] = []
    while (!take(close)) if (!take(',')) items.push(item())
    return items
  }
  function member(read: () => string): string {
    const key = tokens[at++]
    assert.ok(take(':'))
    return `${key}:${read()}`
  }
  function table(keyed: boolean): string[] {
    const count = Number.parseInt(tokens[at++]!.slice(1))
    assert.ok(take('['))
    const columns = list(']', value), explainsAbsence = take('; - means no such key')
    assert.ok(take(')'))
    function row(): string {
      if (!take('[')) return value()
      const cells = list(']', value)
      assert.equal(cells.length, columns.length)
      assert.ok(explainsAbsence || !cells.includes('-'))
      return `{${cells.flatMap((cell, index) => cell === '-' ? [] : `${columns[index]}:${cell}`).join()}}`
    }
    return times(count, () => keyed ? member(row) : row())
  }
  function value(): string {
    const token = tokens[at++]!
    if (token !== '{' && token !== '[') return token
    const keyed = token === '{', close = keyed ? '}' : ']', rows = tokens[at]!.startsWith('(') ? table(keyed) : []
    return token + [...rows, ...list(close, keyed ? () => member(value) : value)].join() + close
  }

  const documents: string[] = []
  while (at < tokens.length) documents.push(...tokens[at]!.startsWith('(') ? table(false) : [value()])
  return documents.join('\n')
}
