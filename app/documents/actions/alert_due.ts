import db from '@adonisjs/lucid/services/db'
import { whoToTell } from '#cases/index'
import { addDays, formatDate, type CalendarDate } from '#shared/domain/calendar_date'
import type { Stored } from '../queries/visible_documents.js'
import { alertAbout } from './alert_about.js'

type Due = Pick<Stored, 'id' | 'firmId' | 'caseId' | 'title' | 'createdBy'> & {
  dueDate: CalendarDate
  assignedTo: string | null
}

/** Once for each due date, from the day before, tells whoever added a document and its case's advocate. */
export function alertDue(today: CalendarDate): Promise<void> {
  return db.transaction(async (trx) => {
    const { rows } = await trx.rawQuery<{ rows: Due[] }>(
      `update documents set due_date_alerted = due_date
        where due_date <= ? and completed_at is null and archived_at is null and due_date_alerted is distinct from due_date
        returning id, firm_id as "firmId", case_id as "caseId", title, created_by as "createdBy", due_date as "dueDate",
          (select assigned_to from cases where cases.id = case_id) as "assignedTo"`,
      [addDays(today, 1)],
    )
    for (const due of rows) {
      const alert = {
        type: 'filing' as const,
        title: `Due on ${formatDate(due.dueDate)}: ${due.title}`,
        message: 'It is not yet marked final or filed.',
      }
      for (const { userId } of await whoToTell(due, [[due.createdBy, due.assignedTo]], trx))
        await alertAbout(due, userId, alert, trx)
    }
  })
}
