import db from '@adonisjs/lucid/services/db'
import { actorFor } from '#accounts/index'
import { pageText, wordsOn, type Language, type Line } from '#shared/domain/pages/reading'
import {
  afterFault,
  insertRows,
  isWaitedOut,
  mustWindUp,
  readScan,
  scratchFolder,
  storeFile,
  type PageResult,
  type Query,
  type Transaction,
} from '#shared/index'
import { inBackRoom } from '../desk/desk.js'
import { orderPages } from '../domain/order/order_pages.js'
import type { OrderReading } from '../domain/order/read_order.js'
import { scanFileOf } from '../queries/export_document.js'
import { casesOfOrder } from '../queries/order_proposal.js'
import { pagesOf } from '../queries/pages.js'
import { findVersion } from '../queries/versions.js'
import { asStored, folderOf, rowsOf, type Stored } from '../queries/visible_documents.js'
import { pageSearchVector } from '../search.js'
import { fileUnderCase } from './keep_details.js'

export type Run = { documentId: string; run: string }
type Reading = { requested_by: string; language: Language | null; page_count: number }

/** A long scan is read a slice at a time, so that it cannot keep a photograph waiting. */
const SLICE_SECONDS = 40
/** For the text of a page that has no picture. */
const BLANK_SHEET = { width: 1654, height: 2340 }

/** The reading, unless it was cancelled, finished or asked for again since. */
const wanted = ({ documentId, run }: Run, trx?: Transaction): Query =>
  (trx ?? db)
    .from('document_readings')
    .where({ document_id: documentId, run })
    .whereIn('status', ['queued', 'reading'])

/** Runs `work` if the reading is still wanted. After a few faults it tells the user, in place of trying for ever. */
async function attempt<Result>(
  run: Run,
  work: (document: Stored, reading: Reading) => Promise<Result>,
): Promise<Result | null> {
  const [reading]: (Reading & { faults: number })[] = await wanted(run).update(
    { status: 'reading' },
    ['requested_by', 'language', 'page_count', 'faults'],
  )
  if (!reading) return null
  try {
    return await work(
      await asStored(db.from('documents').where('id', run.documentId)).firstOrFail(),
      reading,
    )
  } catch (error) {
    if (isWaitedOut(error)) throw error
    const otherwise = 'The file could not be fetched or its pages stored.'
    await wanted(run).update(afterFault(error, reading.faults, otherwise))
    throw error
  }
}

export function textColumns(lines: Line[]): object {
  const text = pageText(lines)
  return {
    text,
    search: pageSearchVector(text),
    lines: JSON.stringify(lines),
    doubtful: wordsOn(lines).filter((word) => word.doubtful).length,
  }
}

/** False if the reading is no longer wanted. */
async function keepPage(
  run: Run,
  document: Stored,
  number: number,
  page: PageResult,
): Promise<boolean> {
  if (!(await wanted(run).select('run').first())) return false
  let columns: object = { ...textColumns([]), ...BLANK_SHEET, ...page, source: 'failed' }
  if (!('problem' in page)) {
    const { picture: bytes, lines, ...facts } = page
    const picture = await storeFile(
      `${folderOf(document)}/pages`,
      { name: `Page ${number}.jpg`, type: 'image/jpeg', bytes },
      String(number),
    )
    columns = { ...facts, ...textColumns(lines), picture: JSON.stringify(picture) }
  }
  return db.transaction(async (trx) => {
    if (!(await wanted(run, trx).select('run').forShare().first())) return false
    await trx
      .table('document_pages')
      .insert({ ...columns, firm_id: document.firmId, document_id: document.id, number })
      .onConflict()
      .ignore()
    return true
  })
}

export async function orderIn(document: Stored, pageCount: number): Promise<OrderReading> {
  return inBackRoom(
    'readOrder',
    await pagesOf(document)
      .whereIn('number', orderPages(pageCount))
      .select('number', 'width', 'height', 'lines'),
  )
}

async function finish(run: Run, document: Stored, reading: Reading): Promise<void> {
  const order = await orderIn(document, reading.page_count)
  const actor = await actorFor(reading.requested_by, document.firmId)
  const sure = actor && (await casesOfOrder(actor, order)).sure
  await db.transaction(async (trx) => {
    const now: Stored | null = await asStored(trx.from('documents').where('id', document.id))
      .forUpdate()
      .first()
    const first = await wanted(run, trx).whereNull('order_reading').select('run').first()
    await wanted(run, trx).update({ status: 'done', order_reading: JSON.stringify(order) })
    // Only the first time: someone may have taken it out of that case on purpose.
    if (actor && sure && first && now && !now.caseId && !now.binned)
      await fileUnderCase(actor, document.id, sure.id, trx)
  })
}

/** Reads some of a scan's unread pages, and says whether more are left. */
export function readSlice(run: Run): Promise<boolean | null> {
  return attempt(run, async (document, reading) => {
    async function unread(): Promise<number[]> {
      const done = new Set((await pagesOf(document).select('number')).map(({ number }) => number))
      return Array.from({ length: reading.page_count }, (_, at) => at + 1).filter(
        (number) => !done.has(number),
      )
    }
    await using scratch = await scratchFolder()
    const [file, until] = [await scanFileOf(document, scratch), Date.now() + SLICE_SECONDS * 1000]
    await readScan(
      file,
      await unread(),
      reading.language,
      async (number, page) =>
        (await keepPage(run, document, number, page)) && Date.now() < until && !mustWindUp(),
    )
    if ((await unread()).length > 0) return true
    await finish(run, document, reading)
    return false
  })
}

/** Notes which words of a written document fall on which page of its PDF, for search. */
export async function paginateDocument(run: Run): Promise<void> {
  await attempt(run, async (document) => {
    const pages = await inBackRoom(
      'paginate',
      (await findVersion(document, null)).content,
      document,
    )
    await db.transaction(async (trx) => {
      if (
        (await wanted(run, trx).update({ status: 'done', page_count: pages.length }, ['run']))
          .length === 0
      )
        return
      await rowsOf(document, 'document_pages', trx).delete()
      await insertRows(trx, 'document_pages', [...pages.entries()], ([at, text]) => ({
        firm_id: document.firmId,
        document_id: document.id,
        number: at + 1,
        source: 'written',
        text,
        search: pageSearchVector(text),
      }))
    })
  })
}
