import { randomInt } from 'node:crypto'
import db from '@adonisjs/lucid/services/db'
import type { Origin } from '#accounts/domain/actor'
import { Refusal } from '#shared/domain/refusal'
import {
  deleteStoredFile,
  firmFolder,
  newId,
  RateLimit,
  storeFile,
  type StoredFile,
  type Upload,
} from '#shared/index'
import { startingValues, type Typed } from '../domain/definition.js'
import { CLOSED } from '../domain/link_words.js'
import { linkByToken, questionsOf, type Link } from '../queries/links.js'
import type { NewSubmission } from '../schemas/forms.js'
import { requireValues } from './fill_form.js'
import { notify } from './notify.js'

const networkLimit = new RateLimit('attachments_per_network', { requests: 40, duration: '1 hour' })
const linkLimit = new RateLimit('attachments_per_link', { requests: 500, duration: '1 day' })

export type Receipt = { submissionId: string; createdAt: Date }

const DAYS_UNSENT = 7
/** Without the letters and digits that are taken for one another on the phone. */
const LETTERS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789'

function requireOpen({ state }: Link): void {
  if (state !== 'open') throw new Refusal(CLOSED[state], { status: 410 })
}

/** `receive` is called only once the link is known to take files. */
export async function attachFile(
  token: string,
  { ipAddress }: Origin,
  receive: () => Promise<Upload>,
): Promise<{ id: string; name: string }> {
  const link = await linkByToken(token)
  requireOpen(link)
  await networkLimit.spend(ipAddress, 'files')
  await linkLimit.spend(link.id, 'files')
  const id = newId()
  const file = await storeFile(`${firmFolder(link.firm_id)}/attachments`, await receive(), id)
  await db
    .table('form_attachments')
    .insert({ id, firm_id: link.firm_id, shared_form_id: link.id, file: JSON.stringify(file) })
  return { id, name: file.name }
}

/** The link stays locked meanwhile, so its limit holds however many post at once. */
export function submitForm(token: string, sent: NewSubmission, origin: Origin): Promise<Receipt> {
  return db.transaction(async (trx) => {
    const link = await linkByToken(token, trx)
    const columns = ['submission_id as submissionId', 'created_at as createdAt']
    const earlier: Receipt | null = await trx
      .from('client_form_submissions')
      .where({ shared_form_id: link.id, key: sent.key })
      .select(columns)
      .first()
    if (earlier) return earlier
    requireOpen(link)
    const questions = questionsOf(link)
    requireValues(questions, sent.values)

    const [id, number] = [
      newId(),
      Array.from({ length: 10 }, () => LETTERS[randomInt(LETTERS.length)]).join(''),
    ]
    const [receipt]: Receipt[] = await trx
      .table('client_form_submissions')
      .insert({
        id,
        firm_id: link.firm_id,
        shared_form_id: link.id,
        key: sent.key,
        submission_id: `${number.slice(0, 5)}-${number.slice(5)}`,
        client_name: sent.clientName,
        client_email: sent.clientEmail,
        client_phone: sent.clientPhone,
        client_address: sent.clientAddress,
        form_data: JSON.stringify(startingValues(questions.fields, sent.values as Typed)),
        ip_address: origin.ipAddress,
        user_agent: origin.userAgent,
      })
      .returning(columns)
    const attached: unknown[] = await trx
      .from('form_attachments')
      .where('shared_form_id', link.id)
      .whereNull('submission_id')
      .whereIn('id', sent.attachments)
      .update({ submission_id: id }, ['id'])
    if (attached.length < new Set(sent.attachments).size)
      throw Refusal.at(
        'attachments',
        `Files are kept for ${DAYS_UNSENT} days before a form is sent. Remove yours, and attach them again.`,
      )
    await trx.from('shared_forms').where('id', link.id).increment('current_submissions', 1)
    if (link.notify_on_submission) {
      const to = {
        userId: link.created_by,
        email: link.notification_email,
        phone: link.notification_phone,
      }
      const told = {
        title: `${sent.clientName} has sent “${link.form_title}”`,
        message: `Receipt ${receipt.submissionId}.`,
        link: `/form-management/submissions/${id}`,
      }
      await notify(
        { ...told, firmId: link.firm_id, about: { submission_id: id }, caseId: link.case_id, to },
        trx,
      )
    }
    return receipt
  })
}

export async function clearUnsentFiles(): Promise<void> {
  const unsent: { file: StoredFile }[] = await db
    .from('form_attachments')
    .whereNull('submission_id')
    .whereRaw(`created_at < now() - make_interval(days => ?)`, [DAYS_UNSENT])
    .delete(['file'])
  for (const { file } of unsent) await deleteStoredFile(file)
}
