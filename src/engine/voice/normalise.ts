// Stage one: width and white space. It never makes text longer.
import { splitVerbatim } from './verbatim.ts'

const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+/g
/** A Chinese character says about as much as four letters, so this share is half of what was said. */
const CHINESE_SHARE = 0.2
const FULL_WIDTH_OFFSET = 0xfee0
/** Full-width forms, less the marks that Chinese is written with. */
const FULL_WIDTH = /(?![！（），：；？～])[！-～]/g
/** Those marks too, unless they follow Chinese or stand in for a space. */
const FULL_WIDTH_MARK = /(?<![\u3400-\u9fff])(?:[！，：；？。](?![\p{L}`"])|：(?=\/)|[（）～](?![\u3400-\u9fff]))/gu

export function detectLanguage(text: string): 'en' | 'zh' {
  const cjkLength = text.length - text.replace(CJK, '').length
  return cjkLength > text.length * CHINESE_SHARE ? 'zh' : 'en'
}

export function normalise(text: string, language: 'en' | 'zh'): string {
  const pieces = splitVerbatim(text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'))
  return pieces.map((piece, index) => {
    if (piece.verbatim) return piece.text
    let prose = piece.text.replace(FULL_WIDTH, toHalfWidth)
    if (language === 'en') prose = prose.replace(FULL_WIDTH_MARK, toHalfWidth)
    prose = tidySpace(prose)
    if (index === 0) prose = prose.trimStart()
    return index === pieces.length - 1 ? prose.trimEnd() : prose
  }).join('')
}

const toHalfWidth = (wide: string): string => (wide === '。' ? '.' : String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))

function tidySpace(prose: string): string {
  return prose
    .replace(/[\ufeff\u200b]/g, '')
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, (space, at: number) => (prose[at - 1] === '\n' && /^ +$/.test(space) ? space : ' '))
    .replace(/(?<! ) +\n/g, '\n')
    .replace(/\n (?! )/g, '\n')
    .replace(/\n{3,}/g, '\n\n')
}
