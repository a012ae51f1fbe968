import db from '@adonisjs/lucid/services/db'
import { actorFor, type Actor } from '#accounts/index'
import { findCase } from '#cases/index'
import { FILE_KINDS } from '#shared/domain/file_kinds'
import { Refusal } from '#shared/domain/refusal'
import {
  deleteStoredFolder,
  firmFolder,
  isWaitedOut,
  scratchFolder,
  storeFromDisk,
  type Query,
  type ScratchFolder,
} from '#shared/index'
import { inBackRoom } from '../desk/desk.js'
import { isWritten } from '../domain/document_choices.js'
import { annexureMarks, BOOK_LIMITS } from '../domain/paper_book.js'
import type { Paper } from '../printing/paper_book.js'
import { readFileOf, treeOfDocument } from '../queries/export_document.js'
import type { StoredVolume } from '../queries/paper_books.js'
import { storedDocument, type Stored } from '../queries/visible_documents.js'
import type { BookRequest } from '../schemas/paper_book.js'

export const bookFolder = (firmId: string, id: string): string =>
  `${firmFolder(firmId)}/paper_books/${id}`

const unfinished = (id: string): Query =>
  db.from('paper_books').where({ id }).whereIn('status', ['queued', 'binding'])

async function laidOut(
  document: Stored,
  entry: Pick<Paper, 'title' | 'mark'>,
  scratch: ScratchFolder,
): Promise<Paper> {
  const put = (content: object): Promise<string> =>
    scratch.put(Buffer.from(JSON.stringify(content)))
  if (isWritten(document.format))
    return {
      ...entry,
      profile: document.profile,
      content: await put(await treeOfDocument(document)),
    }
  const { original, pages } = await readFileOf(document, scratch)
  return { ...entry, original, content: await put(pages) }
}

async function bind(actor: Actor, id: string, request: BookRequest): Promise<void> {
  await using scratch = await scratchFolder()
  const { court, caseNumber, title } = await findCase(actor, request.caseId)
  const marks = annexureMarks(request.papers, request.prefix ?? 'P', request.firstAnnexure ?? 1)
  const papers: Paper[] = []
  for (const [at, paper] of request.papers.entries()) {
    const document = await storedDocument(actor, paper.documentId)
    papers.push(await laidOut(document, { title: paper.title, mark: marks[at] }, scratch))
    await unfinished(id).update({
      progress: Math.round((50 * papers.length) / request.papers.length),
    })
  }

  // A million bytes, since portals differ on what a megabyte is and this is the smaller.
  const [path, mostBytes] = [scratch.newPath(), (request.megabytes ?? BOOK_LIMITS.megabytes) * 1e6]
  const made = await inBackRoom('makePaperBook', {
    cause: { court, caseNumber, title },
    papers,
    mostBytes,
    path,
  })
  await unfinished(id).update({ progress: 90 })
  const volumes: StoredVolume[] = []
  for (const [at, volume] of made.volumes.entries()) {
    const name = `Paper book, ${title}${made.volumes.length > 1 ? `, volume ${at + 1}` : ''}.pdf`
    const written = { name, type: FILE_KINDS.pdf.type, path: `${path}${at + 1}` }
    volumes.push({
      ...volume,
      file: await storeFromDisk(`${bookFolder(actor.firmId, id)}/${at + 1}`, written),
    })
  }
  await unfinished(id).update({
    status: 'done',
    progress: 100,
    entries: JSON.stringify(made.entries),
    volumes: JSON.stringify(volumes),
  })
  if (!(await db.from('paper_books').where({ id }).select('id').first()))
    await deleteStoredFolder(bookFolder(actor.firmId, id))
}

export async function bindPaperBook(id: string): Promise<void> {
  const [book]: { firm_id: string; created_by: string; request: BookRequest }[] = await unfinished(
    id,
  ).update({ status: 'binding' }, ['firm_id', 'created_by', 'request'])
  if (!book) return
  try {
    const actor = await actorFor(book.created_by, book.firm_id)
    if (!actor) throw new Refusal('Whoever asked for it has left the firm. Make it again.')
    await bind(actor, id, book.request)
  } catch (error) {
    if (isWaitedOut(error)) throw error
    await unfinished(id).update({
      status: 'failed',
      failure: error instanceof Refusal ? error.message : 'It could not be made. Try again.',
    })
    if (!(error instanceof Refusal)) throw error
  }
}
