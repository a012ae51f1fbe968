import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { visibleCases } from '#cases/index'
import { Refusal } from '#shared/domain/refusal'
import type { Query, StoredFile, Transaction } from '#shared/index'
import { firmFolder } from '#shared/index'
import { isWritten, type DocumentStatus, type Format } from '../domain/document_choices.js'
import type { ProfileName } from '../domain/format_profiles.js'

/** A document under a case is seen by whoever sees the case; any other, by the whole firm. */
export function visibleDocuments(actor: Actor, trx?: Transaction): Query {
  return (trx ?? db)
    .from('documents')
    .where('documents.firm_id', actor.firmId)
    .where((seen) =>
      seen
        .whereNull('documents.case_id')
        .orWhereExists(visibleCases(actor, trx).whereColumn('cases.id', 'documents.case_id')),
    )
}

/** What actions need of a document. It never goes to the browser. */
export type Stored = {
  id: string
  firmId: string
  caseId: string | null
  createdBy: string
  serialNumber: number
  title: string
  status: DocumentStatus
  format: Format
  profile: ProfileName
  original: StoredFile | null
  password: string | null
  revision: number
  binned: boolean
}

export const asStored = (documents: Query): Query =>
  documents.select(
    db.raw(`documents.id, documents.firm_id as "firmId", case_id as "caseId", created_by as "createdBy", title,
      documents.status, file_format as format, format_profile as profile, original, password, revision, serial_number as "serialNumber",
      archived_at is not null as binned`),
  )

/** With a transaction, the document is locked until it ends. */
export async function storedDocument(actor: Actor, id: string, trx?: Transaction): Promise<Stored> {
  const query = asStored(visibleDocuments(actor, trx).where('documents.id', id))
  const found: Stored | null = await (trx ? query.forUpdate('documents') : query).first()
  if (!found) throw Refusal.notFound('document')
  return found
}

/** Locks a document that is to be changed, and that must be of this `kind` if one is given. */
export async function lockDocument(
  actor: Actor,
  id: string,
  trx: Transaction,
  kind?: 'written' | 'scan',
): Promise<Stored> {
  const document = await storedDocument(actor, id, trx)
  if (document.binned) throw new Refusal(`“${document.title}” is in the bin. Restore it first.`)
  if (kind && isWritten(document.format) !== (kind === 'written'))
    throw new Refusal(
      kind === 'scan'
        ? `“${document.title}” is text already, and needs no reading.`
        : `“${document.title}” is a PDF or a picture, which has no versions. Copy its text to a draft.`,
    )
  return document
}

/** The document that a row of `table` belongs to. `what` names the row if it is not found. */
export async function documentIdOf(
  actor: Actor,
  table: string,
  id: string,
  what: string,
): Promise<string> {
  const row: { id: string } | null = await visibleDocuments(actor)
    .whereIn('documents.id', db.from(table).where({ id }).select('document_id'))
    .select('documents.id')
    .first()
  if (!row) throw Refusal.notFound(what)
  return row.id
}

/** The rows of `table` that belong to a document which the caller has already been allowed. */
export const rowsOf = (
  document: Pick<Stored, 'id' | 'firmId'>,
  table: string,
  trx?: Transaction,
): Query =>
  (trx ?? db)
    .from(table)
    .where({ [`${table}.firm_id`]: document.firmId, [`${table}.document_id`]: document.id })

export const folderOf = ({ firmId, id }: Pick<Stored, 'id' | 'firmId'>): string =>
  `${firmFolder(firmId)}/documents/${id}`
