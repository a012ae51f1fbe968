import { MB, pageOf, pdfOf, photographOf } from './files.js'
import { readDocuments, type Sample } from './read_documents.js'
import { aCase, jobEnded, make, type Trial } from './trial.js'

type Paper = Pick<Sample, 'pages' | 'source'> & { bytes: number }

/** About what Munshi keeps of a page of print. A typed page's picture is smaller, and is not bound. */
const PICTURE_BYTES = { ocr: 320_000, layer: 100_000 }

const book = (count: number, { pages, bytes, source }: Paper, refused?: RegExp): Trial => ({
  refused,
  worker: !refused,
  async prepare(stage) {
    const ids = await readDocuments(stage, count, {
      file: await pdfOf(pages, bytes),
      picture: await photographOf(PICTURE_BYTES[source]),
      text: pageOf(source === 'ocr' ? 3000 : 300),
      pages,
      source,
    })
    const papers = ids.map((documentId) => ({ documentId, title: 'Sample', annexure: true }))
    const order = { caseId: (await aCase(stage)).id, papers }
    return async () => {
      const id = await make(stage, '/api/paper-books', order)
      await jobEnded(
        stage,
        `select failure as cause from paper_books where id = '${id}' and status in ('done', 'failed')`,
      )
    }
  },
})

const typed = (pages: number, bytes = 0): Paper => ({ pages, bytes, source: 'layer' })
/** Small originals, as a scanner makes in black and white. Their pictures are what is bound. */
const scanned = (pages: number): Paper => ({ pages, bytes: pages * 50_000, source: 'ocr' })

export const PAPER_BOOKS: Record<string, Trial> = {
  'paper book of 200 PDFs, 5,000 pages and 395 MB': book(200, typed(25, 1.97 * MB)),
  'paper book of 1,500 scanned pages, in two volumes': book(60, scanned(25)),
  'paper book of 201 documents': book(201, typed(1), /200 documents/),
  'paper book of 5,001 pages': book(3, typed(1667), /5,000 pages/),
  'paper book past 400 MB': book(41, typed(1, 10 * MB), /400 MB/),
}
