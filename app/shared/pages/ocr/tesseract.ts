import { mkdtemp, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import Tesseract from 'tesseract.js'
import type { Language } from '../../domain/pages/reading.js'
import type { Raster } from '../picture/raster.js'

export type SeenWord = { text: string; confidence: number; left: number; right: number }
export type SeenLine = { top: number; bottom: number; words: SeenWord[] }

const LEVELS = { line: '4', word: '5' }

const engines = new Map<string, Promise<Tesseract.Worker>>()

export async function startEngine(languages: Language[]): Promise<Tesseract.Worker> {
  // Each language is a package of its own, and tesseract.js looks for them all in one folder.
  const langPath = await mkdtemp(join(tmpdir(), 'munshi-languages-'))
  try {
    for (const code of languages) {
      const name = `${code}.traineddata.gz`
      const file = import.meta.resolve(`@tesseract.js-data/${code}/4.0.0_best_int/${name}`)
      await symlink(fileURLToPath(file), join(langPath, name))
    }
    return await Tesseract.createWorker(languages, Tesseract.OEM.LSTM_ONLY, {
      langPath,
      cacheMethod: 'none',
    })
  } finally {
    await rm(langPath, { recursive: true })
  }
}

/** Tesseract's table has a row for each line and then for each of its words. Its JSON lists every letter too, and is slow. */
function linesIn(tsv: string): SeenLine[] {
  const lines: SeenLine[] = []
  for (const row of tsv.split('\n')) {
    const cells = row.split('\t')
    const [left, top, width, height, confidence] = cells.slice(6, 11).map(Number)
    const text = cells[11]?.trim()
    if (cells[0] === LEVELS.line) lines.push({ top, bottom: top + height, words: [] })
    if (cells[0] === LEVELS.word && text)
      lines.at(-1)?.words.push({ text, confidence, left, right: left + width })
  }
  return lines.filter((line) => line.words.length > 0)
}

/** Reads a grey picture: a whole `page` with its columns, a few `lines`, or a word known to be in `devanagari`. */
export async function recognise(
  { data, width, height }: Raster,
  language: Language,
  layout: 'page' | 'lines' | 'devanagari',
): Promise<SeenLine[]> {
  // English first: with Hindi first, Tesseract drops the digit 1 and reads 14.08 as 4.08.
  const languages: Language[] =
    language === 'eng' || layout === 'devanagari' ? [language] : ['eng', language]
  const engine = engines.get(languages.join()) ?? startEngine(languages)
  engines.set(languages.join(), engine)
  const settings = {
    tessedit_pageseg_mode: layout === 'page' ? Tesseract.PSM.AUTO : Tesseract.PSM.SINGLE_BLOCK,
    // Or every doubtful line is read a second time as white on black.
    tessedit_do_invert: '0',
    user_defined_dpi: '300',
  }
  const pgm = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data])
  const worker = await engine
  await worker.setParameters(settings)
  const { data: read } = await worker.recognize(pgm, {}, { text: false, tsv: true })
  return linesIn(read.tsv ?? '')
}
