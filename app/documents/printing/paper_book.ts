import { readFile, writeFile } from 'node:fs/promises'
import { PDFDocument, StandardFonts } from '@cantoo/pdf-lib'
import { Refusal } from '#shared/domain/refusal'
import {
  cutVolumes,
  entryTitle,
  indexOf,
  overlap,
  type CauseTitle,
  type Entry,
  type Volume,
} from '../domain/paper_book.js'
import type { ProfileName } from '../domain/format_profiles.js'
import { addBookmarks, labelPages, stamp } from './page_marks.js'
import { meterOf } from './page_meter.js'
import { printTree } from './print_tree.js'
import { addReadFile, copyPages, type ReadFile } from './searchable_pdf.js'

/**
 * `content` is the path of a JSON file with a scan's pages, or a written document's tree. The words
 * of all the papers together would not fit in memory.
 */
export type Paper = Pick<Entry, 'title' | 'mark'> & { content: string } & (
    Pick<ReadFile, 'original'> | { profile: ProfileName }
  )
/** Volumes are written to `path` with their number after it. */
export type BookOrder = { cause: CauseTitle; papers: Paper[]; mostBytes: number; path: string }

const BOOKMARK_BYTES = 1500

async function addPdf(into: PDFDocument, bytes: Uint8Array): Promise<void> {
  const from = await PDFDocument.load(bytes)
  for (const page of await copyPages(into, from, from.getPageIndices())) into.addPage(page)
}

/** Every paper in order, numbered and marked. */
async function bind(papers: Paper[]): Promise<{ book: PDFDocument; entries: Entry[] }> {
  const book = await PDFDocument.create()
  const font = await book.embedFont(StandardFonts.TimesRomanBold)
  const entries: Entry[] = []
  for (const { title, mark, content, ...paper } of papers) {
    const from = book.getPageCount() + 1
    const read = JSON.parse(await readFile(content, 'utf8'))
    if ('original' in paper) await addReadFile(book, { ...paper, pages: read })
    else
      await addPdf(
        book,
        (await printTree(read, { title, profile: paper.profile, pageNumbers: false })).pdf,
      )
    entries.push({ title, mark, from, to: book.getPageCount() })
    if (mark) stamp(book.getPage(from - 1), font, `ANNEXURE ${mark}`, 'centre')
  }
  book.getPages().forEach((page, at) => stamp(page, font, String(at + 1), 'right'))
  await book.flush()
  return { book, entries }
}

/** Writes the volumes, and says what is where. */
export async function makePaperBook({
  cause,
  papers,
  mostBytes,
  path,
}: BookOrder): Promise<{ entries: Entry[]; volumes: Volume[] }> {
  const { book, entries } = await bind(papers)
  const printIndex = (volumes: Volume[], number: number): ReturnType<typeof printTree> =>
    printTree(indexOf(cause, entries, volumes, number), {
      title: 'Index',
      profile: 'letter',
      pageNumbers: false,
    })
  const whole = { from: 1, to: book.getPageCount() }
  const front =
    (await printIndex([whole, whole], 1)).pdf.length + (entries.length + 4) * BOOKMARK_BYTES

  const volumes = cutVolumes(entries, mostBytes - front, () => meterOf(book))
  if ('tooLarge' in volumes) {
    const paper = entries.find((entry) => entry.to >= volumes.tooLarge)
    throw new Refusal(
      `A page of “${paper?.title}” is alone too large for a volume. Allow larger volumes.`,
    )
  }
  for (const [at, volume] of volumes.entries()) {
    const pdf = await PDFDocument.create()
    const index = await printIndex(volumes, at + 1)
    await addPdf(pdf, index.pdf)
    for (const page of await pdf.copyPages(
      book,
      book.getPageIndices().slice(volume.from - 1, volume.to),
    ))
      pdf.addPage(page)
    const bookmarks = entries
      .filter((entry) => overlap(entry, volume))
      .map((entry) => ({
        title: entryTitle(entry) + (entry.from < volume.from ? ' (continued)' : ''),
        page: index.pages + Math.max(0, entry.from - volume.from),
      }))
    addBookmarks(pdf, [{ title: 'Index', page: 0 }, ...bookmarks])
    labelPages(pdf, index.pages, volume.from)
    pdf.setTitle(cause.title)
    await writeFile(`${path}${at + 1}`, await pdf.save())
  }
  return { entries, volumes }
}
