import db from '@adonisjs/lucid/services/db'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Paise } from '#shared/domain/money'
import type { Transaction } from '#shared/index'
import { appearanceFee } from '../domain/fee_terms.js'
import { agreementFor } from '../queries/agreements.js'
import { invoiceAmong } from '../queries/invoices.js'
import type { Firm } from '../queries/parties.js'
import { fieldsOf, totalOf } from '../queries/rows.js'
import { firmRows } from '../queries/visible.js'
import { alertFirm } from './alert_firm.js'
import { enter, lockAccount } from './book.js'
import { writeDraft } from './write_draft.js'

type Matter = Firm & { caseId: string; clientId: string | null }
type Fee = {
  id: string
  invoiceId: string | null
  createdBy: string
  notes: string | null
  amount: Paise
}

const UNDONE = 'The hearing was undone or changed after this was invoiced.'

/** Takes back each fee whose hearing no longer stands as it was charged. One on an issued invoice needs a credit note. */
async function takeBackFees(matter: Matter, trx: Transaction): Promise<void> {
  const fees: Fee[] = await firmRows(matter, 'work_items', trx)
    .join('hearings', 'hearings.id', 'work_items.hearing_id')
    .where('work_items.case_id', matter.caseId)
    .whereRaw(
      `(hearings.state <> 'closed' or hearings.appearance is distinct from work_items.appearance)`,
    )
    .select(fieldsOf('work_items', 'id invoiceId createdBy notes', 'amount'))
  for (const fee of fees) {
    const invoice =
      fee.invoiceId && (await invoiceAmong(firmRows(matter, 'invoices', trx), fee.invoiceId, trx))
    if (invoice && invoice.status === 'issued') {
      if (fee.notes === UNDONE) continue
      await trx.from('work_items').where('id', fee.id).update({ notes: UNDONE })
      const news = {
        title: `${invoice.invoiceNumber} bills for a hearing that was undone`,
        message: 'If the fee is no longer due, issue a credit note.',
      }
      await alertFirm(
        { ...matter, createdBy: fee.createdBy },
        { ...news, link: `/billing/invoices/${invoice.id}`, caseId: matter.caseId },
        trx,
      )
      continue
    }
    if (invoice)
      await writeDraft(
        { ...invoice, items: invoice.items.filter(({ workItemId }) => workItemId !== fee.id) },
        trx,
      )
    await trx.from('work_items').where('id', fee.id).delete()
  }
}

type Attended = { id: string; date: CalendarDate; purpose: string | null; appearance: string }

async function addFees({ firmId, caseId, clientId }: Matter, trx: Transaction): Promise<void> {
  const agreement = clientId && (await agreementFor({ firmId }, { clientId, caseId }, trx))
  if (!agreement) return
  const hearings: Attended[] = await trx
    .from('hearings')
    .where({ case_id: caseId, state: 'closed' })
    .whereIn('appearance', ['effective', 'non_effective'])
    .where('date', '>=', agreement.startsOn)
    .whereNotExists(db.from('work_items').whereColumn('hearing_id', 'hearings.id'))
    .orderBy('date')
  let charged = await totalOf(
    trx
      .from('work_items')
      .where({ case_id: caseId, client_id: clientId, kind: 'appearance', billable: true }),
    'amount',
  )
  for (const { id, date, purpose, appearance } of hearings) {
    const effective = appearance === 'effective'
    const fee = appearanceFee(agreement.terms, effective, charged)
    if (!fee) continue
    charged += fee.amount
    const description = `${effective ? 'Appearance' : 'Non-effective appearance'}${purpose ? `: ${purpose}` : ''}`
    const plain = {
      key: `hearing:${id}`,
      clientId,
      caseId,
      hearingId: id,
      kind: 'appearance',
      appearance,
      date,
      description,
      automatic: true,
      billable: fee.amount > 0,
      notes: fee.capped ? 'Limited by the agreed cap.' : null,
    }
    await enter(
      { firmId, userId: agreement.createdBy },
      'work_items',
      plain,
      { amount: fee.amount },
      trx,
    )
  }
}

/** Makes a case's appearance fees agree with its hearings as they now stand. Safe to repeat, in any order. */
export async function chargeAppearances(caseId: string, trx: Transaction): Promise<void> {
  const matter: Matter | null = await trx
    .from('cases')
    .where('id', caseId)
    .select(fieldsOf('cases', 'firmId clientId'), 'id as caseId')
    .first()
  if (!matter) return
  const charged: { id: string }[] = await trx
    .from('work_items')
    .where('case_id', caseId)
    .whereNotNull('hearing_id')
    .distinct('client_id as id')
  // The case may have had another client when a fee was added.
  const clients = new Set([matter.clientId ?? [], charged.map(({ id }) => id)].flat())
  for (const id of [...clients].sort()) await lockAccount(id, trx)
  await takeBackFees(matter, trx)
  await addFees(matter, trx)
}
