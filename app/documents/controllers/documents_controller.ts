import type { HttpContext } from '@adonisjs/core/http'
import db from '@adonisjs/lucid/services/db'
import { findCase } from '#cases/index'
import { validate } from '#shared/domain/validate'
import { listed, page, type Listed, type Page } from '#shared/index'
import { pageParam, searchParam } from '#shared/schemas/fields'
import { createDraft, startingText } from '../actions/create_draft.js'
import { eraseDocument, setBinned } from '../actions/keep_bin.js'
import { fileUnderCase, updateDetails } from '../actions/keep_details.js'
import { noteOpened } from '../actions/note_use.js'
import { reviewDocument } from '../actions/review_document.js'
import { shareDocument } from '../actions/share_document.js'
import { uploadDocument } from '../actions/upload_document.js'
import { isWritten } from '../domain/document_choices.js'
import { sentFile } from '../http/read_body.js'
import { documentList, searchDocuments, type DocumentRow } from '../queries/document_list.js'
import { findDocument, type DocumentDetails } from '../queries/find_document.js'
import { unfinishedIn, type Unfinished } from '../queries/merges.js'
import { findPage, type ScanPage } from '../queries/pages.js'
import { findVersion, type Version } from '../queries/versions.js'
import { storedDocument } from '../queries/visible_documents.js'
import {
  copySchema,
  detailsSchema,
  DOCUMENT_LIST,
  filingSchema,
  narrowingSchema,
  reviewSchema,
  revisionSchema,
  sharingSchema,
  uploadSchema,
} from '../schemas/document.js'

/** `at` is the page asked for. A written document has `text`; a scan has `shown`, once that page is read. */
export type OpenDocument = {
  document: DocumentDetails
  at: number
  text: Version | null
  shown: ScanPage | null
  unfinished: Unfinished
}
type Props = Listed<DocumentRow> & {
  only: { tag: string; matter: { id: string; title: string } | null }
  open: OpenDocument | null
}

async function opened({ actor, params, request }: HttpContext): Promise<OpenDocument> {
  await noteOpened(actor, params.id)
  const [stored, at] = [
    await storedDocument(actor, params.id),
    validate(pageParam, request.qs().at),
  ]
  return {
    document: await findDocument(actor, stored.id),
    at,
    text: isWritten(stored.format) ? await findVersion(stored, null) : null,
    shown: isWritten(stored.format) ? null : await findPage(stored, at),
    unfinished: await unfinishedIn(stored),
  }
}

export default class DocumentsController {
  async index(ctx: HttpContext): Promise<Page<Props>> {
    const only = validate(narrowingSchema, ctx.request.qs())
    const matter = only.case ? await findCase(ctx.actor, only.case) : null
    return page(ctx, 'documents/documents', {
      ...(await listed(ctx, DOCUMENT_LIST, (filter) => documentList(ctx.actor, filter, only))),
      only: { tag: only.tag, matter: matter && { id: matter.id, title: matter.title } },
      open: ctx.params.id ? await opened(ctx) : null,
    })
  }

  search({ actor, request }: HttpContext): Promise<DocumentRow[]> {
    return searchDocuments(actor, validate(searchParam, request.qs().search), 25)
  }

  show({ actor, params }: HttpContext): Promise<DocumentDetails> {
    return findDocument(actor, params.id)
  }

  async store({ actor, request, response }: HttpContext): Promise<void> {
    const details = validate(detailsSchema, request.body())
    const content = await startingText(actor, details, validate(copySchema, request.body()).copyOf)
    response.created({ id: await createDraft(actor, details, content) })
  }

  async upload(ctx: HttpContext): Promise<void> {
    const file = await sentFile(ctx)
    const id = await uploadDocument(ctx.actor, file, validate(uploadSchema, ctx.request.body()))
    ctx.response.created(await findDocument(ctx.actor, id))
  }

  async update({ actor, params, request, response }: HttpContext): Promise<void> {
    await updateDetails(
      actor,
      params.id,
      validate(revisionSchema, request.body()).revision,
      validate(detailsSchema, request.body()),
    )
    response.noContent()
  }

  async file({ actor, params, request, response }: HttpContext): Promise<void> {
    const { caseId } = validate(filingSchema, request.body())
    await db.transaction((trx) => fileUnderCase(actor, params.id, caseId, trx))
    response.noContent()
  }

  async review({ actor, params, request, response }: HttpContext): Promise<void> {
    await reviewDocument(actor, params.id, validate(reviewSchema, request.body()))
    response.noContent()
  }

  async share({ actor, params, request, response }: HttpContext): Promise<void> {
    await shareDocument(actor, params.id, validate(sharingSchema, request.body()))
    response.noContent()
  }

  async bin({ actor, params, request, response }: HttpContext): Promise<void> {
    await setBinned(actor, params.id, request.method() === 'POST')
    response.noContent()
  }

  async destroy({ actor, params, response }: HttpContext): Promise<void> {
    await eraseDocument(actor, params.id)
    response.noContent()
  }
}
