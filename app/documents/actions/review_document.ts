import db from '@adonisjs/lucid/services/db'
import { memberName, refuseClerk, type Actor } from '#accounts/index'
import { Refusal } from '#shared/domain/refusal'
import { isComplete, isWritten, VERDICTS } from '../domain/document_choices.js'
import { findVersion } from '../queries/versions.js'
import { lockDocument, rowsOf } from '../queries/visible_documents.js'
import type { Review } from '../schemas/document.js'
import { alertAbout } from './alert_about.js'
import { changeDocument } from './keep_details.js'

/** A written document's review names its version, so that nobody approves words that they have not seen. */
export function reviewDocument(
  actor: Actor,
  id: string,
  { verdict, comments, versionId }: Review,
): Promise<void> {
  return db.transaction(async (trx) => {
    const document = await lockDocument(actor, id, trx)
    refuseClerk(actor, 'Only an advocate can review a document.')
    if (isWritten(document.format) && !versionId)
      throw Refusal.at('versionId', 'Say which version you reviewed.')
    const version = versionId ? await findVersion(document, versionId, trx) : null
    const review = { reviewed_by: actor.userId, reviewed_at: new Date(), review_comments: comments }
    const [written]: { author_id: string }[] = version
      ? await rowsOf(document, 'document_versions', trx)
          .where('id', version.id)
          .update({ ...review, review_status: verdict }, ['author_id'])
      : []
    const status = isComplete(document.status)
      ? document.status
      : verdict === 'approved'
        ? 'approved'
        : 'draft'
    if (version?.isActive ?? true) await changeDocument(document, { ...review, status }, trx)

    const author = written?.author_id ?? document.createdBy
    if (author === actor.userId) return
    const message =
      `${await memberName(actor, trx)} reviewed ${version ? `version ${version.number}` : 'it'}. ${comments ?? ''}`.trim()
    await alertAbout(
      document,
      author,
      { type: 'message', title: `${VERDICTS[verdict]}: ${document.title}`, message },
      trx,
    )
  })
}
