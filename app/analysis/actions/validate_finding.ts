import db from '@adonisjs/lucid/services/db'
import { refuseClerk, type Actor } from '#accounts/index'
import { documentText, type DocumentText } from '#documents/index'
import { Refusal } from '#shared/domain/refusal'
import { validate } from '#shared/domain/validate'
import type { Report } from '../domain/report.js'
import { dropOverturned, sortOf, type Validation } from '../domain/validations.js'
import {
  reportRow,
  rowsFor,
  storedReport,
  validationsOf,
  type StoredReport,
} from '../queries/stored_report.js'
import { CORRECTIONS, type VerdictInput } from '../schemas/report.js'
import { reportOn } from './make_report.js'
import { keepPrecedents, precedentsFor } from './match_precedents.js'
import { columnsOf } from './report_columns.js'

/** A finished report that is still true of its document. */
export async function currentReport(
  actor: Actor,
  id: string,
): Promise<StoredReport & { report: Report; text: DocumentText }> {
  const text = await documentText(actor, id)
  const stored = await storedReport(actor, id)
  if (!stored?.report || stored.status === 'queued')
    throw new Refusal(`“${text.title}” has not been analysed yet.`)
  if (stored.fingerprint !== text.fingerprint)
    throw new Refusal(
      'The document has changed since this report was made. Analyse it again first.',
    )
  return { ...stored, report: stored.report, text }
}

function validationOf(
  { finding: key, verdict, note }: VerdictInput,
  fields: object,
): Validation | null {
  if (!verdict) return null
  const sort = sortOf(key)
  if (verdict === 'rejected' && (sort === 'check' || sort === 'kind'))
    throw new Refusal('This cannot be struck out. Correct it instead.')
  if (verdict !== 'corrected') return { key, verdict, note, correction: null }
  if (sort === 'provision' || sort === 'issue')
    throw new Refusal('This can only be confirmed or struck out.')
  return { key, verdict, note, correction: validate(CORRECTIONS[sort], fields) }
}

/** Records the advocate's verdict on a finding, and makes the checks again in its light. `fields` hold any correction. */
export async function validateFinding(
  actor: Actor,
  id: string,
  input: VerdictInput,
  fields: object,
): Promise<void> {
  refuseClerk(actor, 'Only an advocate can confirm or correct a finding.')
  const { report: before, text, state } = await currentReport(actor, id)
  const { kind, parties, events, sums, provisions, issues, checks } = before
  if (
    ![kind, ...parties, ...events, ...sums, ...provisions, ...issues, ...checks].some(
      ({ key }) => key === input.finding,
    )
  )
    throw Refusal.notFound('finding')

  const given = validationOf(input, fields)
  const others = (await validationsOf(actor, id, text.fingerprint)).filter(
    ({ key }) => key !== input.finding,
  )
  const report = await reportOn(text, state, given ? [...others, given] : others)
  const precedents = report.kind.value !== kind.value && (await precedentsFor(text, report, state))
  const overturned = dropOverturned(report.checks, checks)

  await db.transaction(async (trx) => {
    const [kept] = await reportRow(actor, id, trx)
      .where({ version: input.version })
      .whereNot('status', 'queued')
      .update(columnsOf(report), ['version'])
    if (!kept)
      throw Refusal.stale(
        'Someone has changed this report meanwhile. Look at it again, and then save.',
      )
    await rowsFor(actor, id, 'analysis_validation', trx)
      .whereIn('finding', [input.finding, ...overturned])
      .delete()
    if (given)
      await trx.table('analysis_validation').insert({
        firm_id: actor.firmId,
        document_id: id,
        finding: given.key,
        verdict: given.verdict,
        correction: given.correction && JSON.stringify(given.correction),
        note: given.note,
        fingerprint: text.fingerprint,
        validated_by: actor.userId,
      })
    if (precedents) await keepPrecedents(actor, id, precedents, trx)
  })
}
