import { buffer } from 'node:stream/consumers'
import { PDFDocument } from '@cantoo/pdf-lib'
import sharp from 'sharp'
import yazl from 'yazl'

/* Fictional files of a given size. */

export const MB = 2 ** 20

export const sheetOf = (heading: string, rows: number, row: (nth: number) => string): Buffer =>
  Buffer.from([heading, ...Array.from({ length: rows }, (_, nth) => row(nth + 1))].join('\n'))

export const diaryOf = (rows: number): Buffer =>
  sheetOf(
    'Case No,Parties,Court,Next Date',
    rows,
    (nth) => `RCS ${nth}/2024,Sample ${nth} v. Example,Thane,05/03/2031`,
  )

export const textOf = (characters: number): string =>
  ''.padEnd(characters, `${'The plaintiff asked for the money, and none was paid. '.repeat(8)}\n`)

/** Numbered paragraphs, each of this sentence. */
export const pageOf = (characters: number, sentence = textOf(100)): string =>
  ''.padEnd(characters, [1, 2, 3, 4, 5].map((nth) => `${nth}. ${sentence}\n`).join(''))

export async function pdfOf(pages: number, paddingBytes = 0): Promise<Buffer> {
  const pdf = await PDFDocument.create()
  for (let page = 0; page < pages; page++) {
    // It belongs to the page, as a picture does, and so is copied with it.
    const padding = pdf.context.stream(new Uint8Array(paddingBytes / pages))
    pdf.addPage().node.newXObject('Padding', pdf.context.register(padding))
  }
  return Buffer.from(await pdf.save())
}

export const pictureOf = (width: number, height: number): Promise<Buffer> =>
  sharp({ create: { width, height, channels: 3, background: 'white' } })
    .png({ compressionLevel: 1 })
    .toBuffer()

/** A JPEG of a page, padded to this size. */
export async function photographOf(bytes: number): Promise<Buffer> {
  const jpeg = await sharp(await pictureOf(1655, 2340))
    .jpeg()
    .toBuffer()
  return Buffer.concat([jpeg], bytes)
}

const link = (kind: string, target: string): string =>
  `<Relationships><Relationship Id="a" Type="http://x/${kind}" Target="${target}"/></Relationships>`

function zipOf(parts: Record<string, string>): Promise<Buffer> {
  const zip = new yazl.ZipFile()
  for (const [path, xml] of Object.entries(parts)) zip.addBuffer(Buffer.from(xml), path)
  zip.end()
  return buffer(zip.outputStream)
}

/** A small file that unpacks to this size. */
export const swollenWorkbook = (bytes: number): Promise<Buffer> =>
  zipOf({
    '_rels/.rels': link('officeDocument', 'xl/workbook.xml'),
    'xl/workbook.xml': '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels': link('worksheet', 'sheet.xml'),
    'xl/sheet.xml': `<worksheet><sheetData>${' '.repeat(bytes)}</sheetData></worksheet>`,
  })

export function swollenWordFile(bytes: number): Promise<Buffer> {
  const paragraph = '<w:p><w:r><w:t>Again.</w:t></w:r></w:p>'
  return zipOf({
    '[Content_Types].xml':
      '<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    '_rels/.rels': link('officeDocument', 'word/document.xml'),
    'word/document.xml': `<w:document><w:body>${paragraph.repeat(bytes / paragraph.length)}</w:body></w:document>`,
  })
}
