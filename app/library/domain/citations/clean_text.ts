import { latinDigits } from '#shared/domain/digits'

/** The text as the finders read it: one space between words, Latin digits, plain dashes and quotes. */
export interface CleanText {
  text: string
  /** The same, with a line feed where the space was a line break. */
  lined: string
  /** For each unit of `text`, its offset in the original. */
  origins: Uint32Array
}

const SPACE = /[\s\u0085]/
const INVISIBLE = /[\u093c\u00ad\u200b-\u200f\u202a-\u202e\u2060]/
const LINE_BREAK = /[\n\r\f\u2028\u2029]/

export function cleanText(original: string): CleanText {
  const origins = new Uint32Array(original.length)
  let length = 0
  let copied = 0
  const keep = (from: number, to: number): void => {
    for (let offset = from; offset < to; offset++) origins[length++] = offset
  }
  const gaps = new RegExp(`(?:${SPACE.source}|${INVISIBLE.source}){1,4096}`, 'g')
  let gapEnd = -1

  const lined = latinDigits(original)
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/॰/g, '.')
    // Hindi typists shorten a word with a zero: भा०दं०सं०.
    .replace(/(?<=[\u0900-\u0963])0(?!\d)/g, '.')
    .replace(gaps, (gap, offset: number) => {
      const isSpace = /[^\S\ufeff]|\u0085/.test(gap) && offset !== gapEnd
      keep(copied, offset + (isSpace ? 1 : 0))
      copied = offset + gap.length
      if (isSpace || offset === gapEnd) gapEnd = copied
      if (!isSpace) return ''
      return LINE_BREAK.test(gap) ? '\n' : ' '
    })
  keep(copied, original.length)
  return { text: lined.replaceAll('\n', ' '), lined, origins }
}

/** `cleanText` drops a nukta that stands alone; these letters have one built in. */
export const withoutNukta = (text: string): string =>
  text.replace(/[\u0929\u0931\u0934\u0958-\u095f]/g, (letter) => letter.normalize('NFD')[0])
