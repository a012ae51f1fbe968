import db from '@adonisjs/lucid/services/db'
import { adminsOf } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { newId, type Query, type Transaction } from '#shared/index'
import { hasFeature } from '#subscriptions/index'
import { periodStarts } from '../domain/periods.js'
import { firmRows } from '../queries/visible.js'
import { unbilled } from '../queries/work.js'
import { alertFirm } from './alert_firm.js'
import { lockAccount } from './book.js'
import { draftOf, workToBill } from './write_draft.js'

type Round = { firmId: string; clientId: string; periodStart: CalendarDate }

/** A restricted case gets a draft of its own, so that it hides no other work. */
async function prepareRound(
  { firmId, clientId, periodStart }: Round,
  trx: Transaction,
): Promise<boolean> {
  await lockAccount(clientId, trx)
  const [admin] = await adminsOf(firmId, trx)
  const first: unknown[] = await trx
    .knexQuery()
    .table('billing_rounds')
    .insert({ firm_id: firmId, client_id: clientId, period_start: periodStart })
    .onConflict()
    .ignore()
    .returning('client_id')
  if (!admin || first.length === 0) return false
  const due = (): Query =>
    firmRows({ firmId }, 'work_items', trx)
      .where('work_items.client_id', clientId)
      .where('work_items.date', '<', periodStart)
  const restricted: { id: string }[] = await unbilled(due())
    .join('cases', 'cases.id', 'case_id')
    .where('restricted', true)
    .distinct('cases.id')
  let made = false
  for (const caseId of [...restricted.map(({ id }) => id), null]) {
    const work = await workToBill(
      caseId ? due().where('case_id', caseId) : due().whereRaw('matter.restricted is not true'),
    )
    if (work.length > 0)
      await draftOf({ firmId, userId: admin.id }, { clientId, caseId }, newId(), work, trx)
    made ||= work.length > 0 && !caseId
  }
  return made
}

/** Once in each client's week, month or quarter, drafts the work that was unbilled when it began. */
export async function prepareDrafts(today: CalendarDate): Promise<void> {
  const start = `(cast(:starts as jsonb) ->> billing_frequency)::date`
  const starts = { starts: JSON.stringify(periodStarts(today)) }
  const rounds: Round[] = await unbilled(db.from('work_items'))
    .join('clients', 'clients.id', 'work_items.client_id')
    .whereRaw(
      `date < ${start} and not exists (select from billing_rounds where client_id = clients.id and period_start = ${start})`,
      starts,
    )
    .groupBy('clients.id')
    .select(
      db.raw(
        `clients.firm_id as "firmId", clients.id as "clientId", ${start} as "periodStart"`,
        starts,
      ),
    )

  for (const [firmId, ofFirm] of Map.groupBy(rounds, (round) => round.firmId)) {
    if (!(await hasFeature(firmId, 'scheduled_invoices'))) continue
    let made = false
    for (const round of ofFirm)
      made = (await db.transaction((trx) => prepareRound(round, trx))) || made
    const news = {
      title: 'Draft invoices are ready',
      message: 'They follow each client’s billing frequency. Check and issue them.',
      link: '/billing/invoices?view=draft',
    }
    if (made) await db.transaction((trx) => alertFirm({ firmId }, news, trx))
  }
}
