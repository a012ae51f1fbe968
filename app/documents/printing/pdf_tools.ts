import { readFile } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { PDFDocument } from '@cantoo/pdf-lib'
import yazl from 'yazl'
import { sizeInWords } from '#shared/domain/file_size'
import { counted } from '#shared/domain/plural'
import { Refusal } from '#shared/domain/refusal'
import { cutVolumes } from '../domain/paper_book.js'
import { PDF_LIMITS, readRanges, SQUEEZE_SETTINGS, type PageRange } from '../domain/pdf_tools.js'
import type { PdfOrder } from '../schemas/pdf_tools.js'
import { meterOf } from './page_meter.js'
import { copyPages, cutLoose } from './searchable_pdf.js'
import { shrinkPictures } from './shrink_pictures.js'

export type GivenPdf = { name: string; path: string }
export type Worked = { name: string; type: string; bytes: Buffer; steps: string[] }

type Opened = { stem: string; name: string; bytes: Buffer; pdf: PDFDocument; pages: number }

/** The catalogue, page tree and trailer of each part. */
const FILE_OVERHEAD = 4000

const pagesIn = ({ from, to }: PageRange): string =>
  from === to ? `page ${from}` : `pages ${from}-${to}`
const asPdf = (stem: string, bytes: Uint8Array, steps: string[]): Worked => ({
  name: `${stem}.pdf`,
  type: 'application/pdf',
  bytes: Buffer.from(bytes),
  steps,
})

async function open({ name, path }: GivenPdf): Promise<Opened> {
  const bytes = await readFile(path)
  const refuse = (why: string): Refusal => Refusal.at('file', `${name} ${why}`)
  if (bytes.length === 0) throw refuse('is empty. Choose the file again.')
  if (!bytes.subarray(0, 1024).includes('%PDF-')) throw refuse('is not a PDF.')
  const damaged = refuse('is damaged or cut short. Print it to a new PDF, and try that.')
  if (!bytes.includes('%%EOF')) throw damaged
  try {
    const pdf = await PDFDocument.load(bytes, {
      password: '',
      updateMetadata: false,
      parseSpeed: Infinity,
    })
    const pages = pdf.getPages().length
    if (pages > 0) return { stem: name.replace(/\.pdf$/i, ''), name, bytes, pdf, pages }
  } catch (error) {
    if (/password/i.test(String(error)))
      throw refuse('is locked with a password. Save an unlocked copy, and try that.')
  }
  throw damaged
}

async function merge(files: Opened[]): Promise<Worked> {
  const whole = await PDFDocument.create()
  const steps: string[] = []
  for (const { name, pdf, pages } of files) {
    steps.push(
      `${name} is ${pagesIn({ from: whole.getPageCount() + 1, to: whole.getPageCount() + pages })}.`,
    )
    for (const page of await copyPages(whole, pdf, pdf.getPageIndices())) whole.addPage(page)
  }
  const bytes = await whole.save()
  return asPdf(`${files[0].stem} merged`, bytes, [
    ...steps,
    `In all, ${counted(whole.getPageCount(), 'page')} and ${sizeInWords(bytes.length)}.`,
  ])
}

function rangesUnder({ pdf, pages }: Opened, megabytes: number): PageRange[] {
  for (const page of pdf.getPages()) {
    cutLoose(page)
    // What a page inherits from its parent goes with it, and so must be counted.
    page.node.normalize()
  }
  const whole = { title: '', mark: null, from: 1, to: pages }
  const parts = cutVolumes([whole], megabytes * 1e6 - FILE_OVERHEAD, () => meterOf(pdf))
  if ('tooLarge' in parts)
    throw Refusal.at(
      'megabytes',
      `Page ${parts.tooLarge} alone is larger than ${megabytes} MB. Compress the file first, or allow a larger size.`,
    )
  if (parts.length > PDF_LIMITS.parts)
    throw Refusal.at(
      'megabytes',
      `That would make more than ${PDF_LIMITS.parts} parts. Allow a larger size.`,
    )
  return parts
}

async function split(
  file: Opened,
  { split: way, ranges: typed, megabytes }: PdfOrder,
): Promise<Worked> {
  const ranges =
    way === 'size' && megabytes ? rangesUnder(file, megabytes) : readRanges(typed ?? '', file.pages)
  const parts: Worked[] = []
  for (const range of ranges) {
    const part = await PDFDocument.create()
    for (const page of await copyPages(
      part,
      file.pdf,
      file.pdf.getPageIndices().slice(range.from - 1, range.to),
    ))
      part.addPage(page)
    const bytes = await part.save()
    parts.push(
      asPdf(`${file.stem} ${pagesIn(range)}`, bytes, [
        `Part ${parts.length + 1} is ${pagesIn(range)}: ${sizeInWords(bytes.length)}.`,
      ]),
    )
  }
  if (parts.length === 1) return parts[0]
  const zip = new yazl.ZipFile()
  for (const [at, { name, bytes }] of parts.entries())
    zip.addBuffer(bytes, `${String(at + 1).padStart(String(parts.length).length, '0')} ${name}`, {
      compress: false,
    })
  zip.end()
  return {
    name: `${file.stem}.zip`,
    type: 'application/zip',
    bytes: await buffer(zip.outputStream),
    steps: parts.flatMap(({ steps }) => steps),
  }
}

async function compress(
  { stem, pdf, bytes: before }: Opened,
  { squeeze }: PdfOrder,
): Promise<Worked> {
  const { found, shrunk } = await shrinkPictures(pdf, SQUEEZE_SETTINGS[squeeze])
  const after = await pdf.save({ updateFieldAppearances: false })
  const pictures = `${shrunk} of its ${counted(found, 'picture')} could be made smaller. Its text is untouched.`
  if (after.length >= before.length)
    return asPdf(stem, before, [
      pictures,
      `It stays at ${sizeInWords(before.length)}, so this is the file as it came.`,
    ])
  return asPdf(`${stem} compressed`, after, [
    pictures,
    `${sizeInWords(before.length)} became ${sizeInWords(after.length)}.`,
  ])
}

export async function workOnPdfs(given: GivenPdf[], order: PdfOrder): Promise<Worked> {
  if (order.task === 'merge' ? given.length < 2 : given.length > 1)
    throw Refusal.at(
      'file',
      order.task === 'merge'
        ? 'Choose at least two PDFs to merge.'
        : `Choose one PDF to ${order.task}.`,
    )
  const files: Opened[] = []
  for (const each of given) {
    files.push(await open(each))
    if (files.reduce((sum, { pages }) => sum + pages, 0) > PDF_LIMITS.pages)
      throw Refusal.at(
        'file',
        `These tools take at most ${counted(PDF_LIMITS.pages, 'page')} at a time.`,
      )
  }
  const signed = files.filter(({ bytes }) => bytes.includes('/ByteRange'))
  const worked = await {
    merge: () => merge(files),
    split: () => split(files[0], order),
    compress: () => compress(files[0], order),
  }[order.task]()
  const lost = worked.bytes.equals(files[0].bytes) ? [] : signed
  return {
    ...worked,
    steps: [
      ...lost.map(
        ({ name }) => `The digital signature of ${name} does not carry over. Sign the new file.`,
      ),
      ...worked.steps,
    ],
  }
}
