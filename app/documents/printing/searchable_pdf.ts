import { readFile } from 'node:fs/promises'
import { PDFDict, PDFDocument, PDFName, type PDFPage } from '@cantoo/pdf-lib'
import type { Line } from '#shared/domain/pages/reading'
import type { ScanFile } from '#shared/index'
import { addScannedPage } from './scan_pages.js'

/** `picture` is a path, or null for a page that could not be drawn. `typed` pages keep their own text. */
export type PrintedPage = {
  typed: boolean
  picture: string | null
  width: number
  height: number
  lines: Line[]
}
export type ReadFile = { original: ScanFile; pages: PrintedPage[] }

/** Links and form fields lead to other pages, and copying one would copy the whole file with it. */
export function cutLoose(page: PDFPage): void {
  const annotations = page.node.Annots()
  for (let at = (annotations?.size() ?? 0) - 1; annotations && at >= 0; at--) {
    const annotation = annotations.lookup(at)
    if (
      !(annotation instanceof PDFDict) ||
      annotation.get(PDFName.of('Subtype')) === PDFName.of('Link')
    )
      annotations.remove(at)
    else for (const key of ['P', 'Parent', 'V', 'A', 'Dest']) annotation.delete(PDFName.of(key))
  }
  page.node.delete(PDFName.of('B'))
}

/** Copies of these pages of a PDF, not yet added. */
export async function copyPages(
  into: PDFDocument,
  from: PDFDocument,
  indexes: number[],
): Promise<PDFPage[]> {
  for (const index of indexes) cutLoose(from.getPage(index))
  return into.copyPages(from, indexes)
}

/** pdf-lib opens fewer damaged files than PDFium does; their typed pages go in as pictures too. */
async function originalPages(
  into: PDFDocument,
  { original, pages }: ReadFile,
): Promise<Map<number, PDFPage>> {
  const wanted = pages.flatMap(({ typed, picture }, index) => (typed || !picture ? [index] : []))
  if (!original.isPdf || wanted.length === 0) return new Map()
  try {
    const from = await PDFDocument.load(await readFile(original.path), {
      password: original.password ?? '',
    })
    if (from.getPageCount() !== pages.length) return new Map()
    const copies = await copyPages(into, from, wanted)
    return new Map(wanted.map((index, at) => [index, copies[at]]))
  } catch {
    return new Map()
  }
}

/** Adds every page of a file that has been read, each with text that can be searched. */
export async function addReadFile(pdf: PDFDocument, file: ReadFile): Promise<void> {
  const originals = await originalPages(pdf, file)
  for (const [index, { picture, ...page }] of file.pages.entries()) {
    const original = originals.get(index)
    if (original) pdf.addPage(original)
    else if (picture) await addScannedPage(pdf, { ...page, picture })
    else
      pdf
        .addPage()
        .drawText(`Page ${index + 1} of the original is damaged.`, { x: 72, y: 720, size: 12 })
  }
}

export async function searchablePdf(file: ReadFile, title: string): Promise<Buffer> {
  const pdf = await PDFDocument.create()
  pdf.setTitle(title)
  await addReadFile(pdf, file)
  return Buffer.from(await pdf.save())
}
