import { PDFName, type PDFDocument, type PDFPage, type PDFRef } from '@cantoo/pdf-lib'
import { lineText, type Line } from '#shared/domain/pages/reading'
import { embedFromDisk } from './stream_on_disk.js'

/** `picture` is the path of a JPEG. */
export type ScannedPage = { picture: string; width: number; height: number; lines: Line[] }

const A4_POINTS = 841.89
const GLYPHS_IN_A_FONT = 250
const hex = (code: number): string => code.toString(16).padStart(2, '0')

/** A font whose glyphs draw nothing and stand for these characters: text to search, over a picture. */
function blankFont({ context }: PDFDocument, characters: string[]): PDFRef {
  const names = characters.map((_, at) => `g${at}`)
  const blank = context.register(context.stream('500 0 d0'))
  const meanings = characters.map(
    (character, at) =>
      `1 beginbfchar <${hex(at + 1)}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}> endbfchar`,
  )
  const cmap = `/CIDInit /ProcSet findresource begin 12 dict begin begincmap /CMapName /Blank def /CMapType 2 def
1 begincodespacerange <00> <ff> endcodespacerange\n${meanings.join('\n')}\nendcmap CMapName currentdict /CMap defineresource pop end end`
  return context.register(
    context.obj({
      Type: 'Font',
      Subtype: 'Type3',
      FontBBox: [0, -250, 500, 750],
      FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
      FirstChar: 1,
      LastChar: characters.length,
      Widths: characters.map(() => 500),
      Encoding: { Type: 'Encoding', Differences: [1, ...names] },
      CharProcs: Object.fromEntries(names.map((name) => [name, blank])),
      ToUnicode: context.register(context.flateStream(cmap)),
    }),
  )
}

function overlay(pdf: PDFDocument, page: PDFPage, lines: Line[], scale: number): void {
  const characters = [...new Set(` ${lines.map(lineText).join('')}`)]
  for (let from = 0; from < characters.length; from += GLYPHS_IN_A_FONT) {
    const font = blankFont(pdf, characters.slice(from, from + GLYPHS_IN_A_FONT))
    page.node.setFontDictionary(PDFName.of(`Blank${from / GLYPHS_IN_A_FONT}`), font)
  }
  const points = (pixels: number): string => (pixels * scale).toFixed(2)
  let font = 0
  function show(character: string): string {
    const at = characters.indexOf(character)
    const [before, code] = [font, hex((at % GLYPHS_IN_A_FONT) + 1)]
    font = Math.floor(at / GLYPHS_IN_A_FONT)
    return font === before ? code : `> Tj /Blank${font} 1 Tf <${code}`
  }
  const shown = lines.flatMap(({ top, bottom, words }) =>
    words.map(({ text, left, right }) => {
      const [letters, height] = [[...text], Math.max(bottom - top, 1)]
      const baseline = page.getHeight() / scale - bottom + height / 4
      const stretch = (2 * Math.max(right - left, 1)) / letters.length
      return `${points(stretch)} 0 0 ${points(height)} ${points(left)} ${points(baseline)} Tm <${[...letters, ' '].map(show).join('')}> Tj`
    }),
  )
  const content = pdf.context.flateStream(`q BT 3 Tr /Blank0 1 Tf\n${shown.join('\n')}\nET Q`)
  page.node.addContentStream(pdf.context.register(content))
}

/** Adds the page's picture, as long as an A4 sheet, with its words lying unseen on it. */
export async function addScannedPage(
  pdf: PDFDocument,
  { picture, width, height, lines }: ScannedPage,
): Promise<PDFPage> {
  const scale = A4_POINTS / Math.max(width, height)
  const page = pdf.addPage([width * scale, height * scale])
  page.drawImage(await embedFromDisk(pdf, picture), page.getSize())
  if (lines.length > 0) overlay(pdf, page, lines, scale)
  return page
}
