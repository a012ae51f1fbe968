import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { findCase, recordEvent } from '#cases/index'
import { Refusal } from '#shared/domain/refusal'
import type { Transaction } from '#shared/index'
import {
  isComplete,
  isWritten,
  type DocumentStatus,
  type Format,
} from '../domain/document_choices.js'
import { lockDocument, storedDocument, type Stored } from '../queries/visible_documents.js'
import type { Details } from '../schemas/document.js'
import { documentSearchVector } from '../search.js'
import { requestReading } from './request_reading.js'

export const changeDocument = async (
  document: Pick<Stored, 'id' | 'firmId'>,
  columns: object,
  trx: Transaction,
): Promise<void> =>
  void (await trx
    .from('documents')
    .where({ id: document.id, firm_id: document.firmId })
    .update({
      ...columns,
      revision: db.raw('revision + 1'),
      updated_at: db.raw('clock_timestamp()'),
    }))

function columnsOf(details: Details, serial: number, before?: DocumentStatus): object {
  const { caseId, dueDate, isTemplate, formatProfile, ...plain } = details
  if (details.status === 'approved' && before !== 'approved')
    throw Refusal.at('status', 'A document is approved by reviewing it.')
  const complete = isComplete(details.status)
  return {
    ...plain,
    case_id: caseId,
    due_date: dueDate,
    is_template: isTemplate,
    format_profile: formatProfile,
    search: documentSearchVector(details, serial),
    ...((!before || complete !== isComplete(before)) && {
      completed_at: complete ? new Date() : null,
    }),
  }
}

/** Checks that the actor may see the case, and tells its timeline. */
async function enterCase(
  actor: Actor,
  caseId: string | null,
  title: string,
  trx: Transaction,
): Promise<void> {
  if (caseId)
    await recordEvent(
      actor,
      (await findCase(actor, caseId, trx)).id,
      `Document added: ${title}`,
      trx,
    )
}

export type NewFile = { id: string; format: Format; size: number; columns?: object }

export async function insertDocument(
  actor: Actor,
  details: Details,
  file: NewFile,
  trx: Transaction,
): Promise<Stored> {
  await enterCase(actor, details.caseId, details.title, trx)
  const { rows } = await trx.rawQuery<{ rows: { last: number }[] }>(
    `insert into serials values (?, 'documents', 1) on conflict (firm_id, series) do update set last = serials.last + 1 returning last`,
    [actor.firmId],
  )
  await trx.table('documents').insert({
    ...columnsOf(details, rows[0].last),
    ...file.columns,
    id: file.id,
    firm_id: actor.firmId,
    created_by: actor.userId,
    serial_number: rows[0].last,
    file_format: file.format,
    file_size: file.size,
  })
  return storedDocument(actor, file.id, trx)
}

export function updateDetails(
  actor: Actor,
  id: string,
  revision: number,
  details: Details,
): Promise<void> {
  return db.transaction(async (trx) => {
    const document = await lockDocument(actor, id, trx)
    if (document.revision !== revision)
      throw Refusal.stale(
        'Someone has changed this document’s details. Yours are still here: save again to keep them.',
      )
    if (details.caseId !== document.caseId)
      await enterCase(actor, details.caseId, details.title, trx)
    await changeDocument(document, columnsOf(details, document.serialNumber, document.status), trx)
    // Its words now fall on other pages.
    if (isWritten(document.format) && details.formatProfile !== document.profile)
      await requestReading(actor, document, {}, trx)
  })
}

export async function fileUnderCase(
  actor: Actor,
  id: string,
  caseId: string,
  trx: Transaction,
): Promise<void> {
  const document = await lockDocument(actor, id, trx)
  if (document.caseId === caseId) return
  await enterCase(actor, caseId, document.title, trx)
  await changeDocument(document, { case_id: caseId }, trx)
}
