// JSON documents and JSON lines, with whatever text stands around them left as it is.
import { bytesOf, VERY_LONG_BYTES, type Allowance } from '../budget.ts'
import type { Piece } from '../markers.ts'
import { runsOf } from '../sequences.ts'
import { scanDocuments, type Container } from './scan.ts'
import { writeJson, type Limits } from './write.ts'

const JSON_SHARE = 0.6

const BLOBS_ONLY: Limits = { items: Infinity, members: Infinity, head: Infinity, notable: Infinity, stringChars: Infinity }
const VERY_LARGE_ARRAYS: Limits = { ...BLOBS_ONLY, items: 200, head: 40 }
/** Tried in turn until the result is no longer very long. */
const LIMITS: Readonly<Record<Allowance, readonly (Limits | undefined)[]>> = {
  nothing: [undefined],
  noise: [BLOBS_ONLY, VERY_LARGE_ARRAYS],
  oversize: [
    BLOBS_ONLY,
    VERY_LARGE_ARRAYS,
    { items: 60, members: 200, head: 24, notable: 150, stringChars: 16_000 },
    { items: 30, members: 100, head: 12, notable: 60, stringChars: 2000 },
    { items: 16, members: 60, head: 6, notable: 24, stringChars: 600 },
    { items: 8, members: 40, head: 3, notable: 8, stringChars: 400 },
    { items: 4, members: 40, head: 1, notable: 2, stringChars: 400 },
  ],
}

/** Objects on neighbouring lines become one stream. */
function joinStreams(documents: readonly Container[]): Container[] {
  let stream = 0
  const continues = (document: Container, previous?: Container): boolean =>
    document.type === 'object' && previous?.type === 'object' && previous.lastLine + 1 === document.line
  return runsOf(documents, (document, index) => continues(document, documents[index - 1]) ? stream : ++stream).map(children => {
    const { end, lastLine } = children.at(-1)!
    return children.length === 1 ? children[0] : { ...children[0], type: 'stream', children, end, lastLine }
  })
}

function write(text: string, documents: readonly Container[], limits: Limits | undefined): Piece[] {
  const pieces: Piece[][] = []
  let at = 0
  for (const document of documents) {
    if (document.start > at) pieces.push([text.slice(at, document.start - 1)])
    pieces.push(writeJson(document, limits))
    at = document.end + 1
  }
  if (at <= text.length) pieces.push([text.slice(at)])
  return pieces.flat()
}

/** Undefined when most of the text is not JSON. */
export function shrinkJson(text: string, allowance: Allowance): Piece[] | undefined {
  const documents = joinStreams(scanDocuments(text))
  if (documents.reduce((sum, { start, end }) => sum + end - start, 0) < text.length * JSON_SHARE) return undefined
  let pieces: Piece[] = []
  for (const limits of LIMITS[allowance]) {
    pieces = write(text, documents, limits)
    if (bytesOf(pieces) <= VERY_LONG_BYTES) break
  }
  return pieces
}
