import db from '@adonisjs/lucid/services/db'
import { actorFor, memberName, type Actor } from '#accounts/index'
import { Refusal } from '#shared/domain/refusal'
import { isComplete } from '../domain/document_choices.js'
import { lockDocument, visibleDocuments } from '../queries/visible_documents.js'
import type { Sharing } from '../schemas/document.js'
import { alertAbout } from './alert_about.js'
import { changeDocument } from './keep_details.js'

/** Points a colleague to a document. It gives them no access that they lack. */
export async function shareDocument(
  actor: Actor,
  id: string,
  { userId, message, forReview }: Sharing,
): Promise<void> {
  const colleague = await actorFor(userId, actor.firmId)
  await db.transaction(async (trx) => {
    const document = await lockDocument(actor, id, trx)
    if (!colleague) throw Refusal.at('userId', 'This person is not a member of your firm.')
    if (!(await visibleDocuments(colleague, trx).where({ id }).select('id').first()))
      throw Refusal.at(
        'userId',
        'This document’s case is restricted, and they are not named in it.',
      )
    if (forReview && colleague.role === 'clerk')
      throw Refusal.at('userId', 'Only an advocate can review a document.')
    const review = forReview && !isComplete(document.status) && { status: 'in_review' }
    await changeDocument(document, { share_count: db.raw('share_count + 1'), ...review }, trx)
    const title = `${await memberName(actor, trx)} ${forReview ? 'asks you to review' : 'sent you'} “${document.title}”`
    await alertAbout(
      document,
      userId,
      { type: 'message', title, message: message ?? 'Open it from here.' },
      trx,
    )
  })
}
