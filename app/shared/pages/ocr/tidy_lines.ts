import { isDevanagari } from '../../domain/pages/language.js'
import type { Language } from '../../domain/pages/reading.js'
import { cut, type Raster } from '../picture/raster.js'
import { joinNumbers } from './join_numbers.js'
import { recognise, type SeenLine } from './tesseract.js'

const MOST_SECOND_LOOKS = 12

/** A speck or the paper's edge comes out as a few letters that Tesseract does not believe. */
const isNoise = ({ words }: SeenLine): boolean =>
  words.every(({ text, confidence }) => confidence < 35 && text.length < 4)

/** Devanagari's vowel signs can be taken for a line of their own, and its first words read twice. */
function echoes(line: SeenLine, other: SeenLine): boolean {
  const shared = Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top)
  const middle = (line.words[0].left + line.words[line.words.length - 1].right) / 2
  return (
    other.words.length > line.words.length * 2 &&
    shared > (line.bottom - line.top) * 0.7 &&
    middle > other.words[0].left &&
    middle < other.words[other.words.length - 1].right
  )
}

/** With English beside it, Tesseract makes `frog` of a blurred निरुद्ध. Such words get a second look. */
async function rereadLatinWords(
  page: Raster,
  lines: SeenLine[],
  language: Language,
): Promise<void> {
  const suspects = lines
    .filter(({ words }) => words.filter(({ text }) => isDevanagari(text)).length > words.length / 2)
    .flatMap((line) => line.words.map((word) => ({ line, word })))
    .filter(({ word }) => /^\W*[a-z]{2}\D*$/i.test(word.text) && word.confidence < 88)
  for (const { line, word } of suspects.slice(0, MOST_SECOND_LOOKS)) {
    const piece = await cut(page, { ...line, ...word }, 4)
    const [again, ...more] = (await recognise(piece, language, 'devanagari')).flatMap(
      ({ words }) => words,
    )
    if (
      again &&
      more.length === 0 &&
      isDevanagari(again.text) &&
      again.confidence > word.confidence - 10
    )
      Object.assign(word, {
        text: again.text,
        confidence: Math.min(again.confidence, word.confidence),
      })
  }
}

/** The lines without what Tesseract is known to add to a page. */
export async function tidyLines(
  page: Raster,
  lines: SeenLine[],
  language: Language,
): Promise<SeenLine[]> {
  const real = lines.filter((line) => !isNoise(line) && !lines.some((other) => echoes(line, other)))
  if (language !== 'eng') await rereadLatinWords(page, real, language)
  return real.map(joinNumbers)
}
