import { queueFormWhatsApp, raiseAlert, whatsAppProblem } from '#alerts/index'
import { whoToTell } from '#cases/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import { newId, queueMail, renderLetter, type Transaction } from '#shared/index'

export type Notification = {
  firmId: string
  about: { submission_id: string } | { bulk_run_id: string }
  caseId?: string | null
  title: string
  message: string
  link: string
  to: { userId: string; email?: string | null; phone?: string | null }
}

/**
 * Tells the advocate on each channel that they gave, and records how each went. One who has left is
 * told nothing, and the admins hear instead.
 */
export async function notify(
  { firmId, about, caseId = null, title, message, link, to }: Notification,
  trx: Transaction,
): Promise<void> {
  async function record(channel: string, recipient: string, outcome: object = {}): Promise<string> {
    const [id, type] = [newId(), 'submission_id' in about ? 'submission' : 'bulk_run']
    await trx.table('form_notifications').insert({
      id,
      firm_id: firmId,
      notification_type: type,
      ...about,
      channel,
      recipient,
      title,
      message,
      metadata: JSON.stringify({ link }),
      ...outcome,
    })
    return id
  }
  const failed = (reason: string): object => ({ status: 'failed', failure_reason: reason })

  const readers = await whoToTell({ firmId, caseId }, [[to.userId]], trx)
  const alert = { title, message, link, alertDate: todayInIndia(), caseId: caseId ?? undefined }
  for (const reader of readers) {
    await raiseAlert(reader, { ...alert, type: 'message' }, trx)
    await record('alert', reader.userId, { status: 'delivered', delivered_at: new Date() })
  }
  if (!readers.some(({ userId }) => userId === to.userId)) {
    await record('alert', to.userId, failed('They have left the firm, or this case.'))
    return
  }
  if (to.email) {
    const letter = await renderLetter({
      subject: title,
      blocks: [
        { kind: 'paragraph', text: message },
        { kind: 'button', label: 'Open it', path: link },
      ],
    })
    await queueMail({ ...letter, key: await record('email', to.email), to: to.email, firmId }, trx)
  }
  if (to.phone) {
    const problem = whatsAppProblem(to.phone)
    const id = await record('whatsapp', to.phone, problem ? failed(problem) : {})
    if (!problem)
      await queueFormWhatsApp({ id, firmId, phone: to.phone, news: title, path: link }, trx)
  }
}
