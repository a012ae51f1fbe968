import db from '@adonisjs/lucid/services/db'
import { can, type Actor } from '#accounts/index'
import { visibleCases } from '#cases/index'

/** Which of its first steps a firm has taken. */
export type Checklist = Record<'cases' | 'dates' | 'noted' | 'letterhead' | 'team', boolean>

/** For a firm's admin, until every step is taken or the list is dismissed. */
export async function checklist(actor: Actor): Promise<Checklist | null> {
  if (!can(actor, 'administer')) return null
  const firm: Pick<Checklist, 'letterhead' | 'team'> | null = await db
    .from('firms')
    .where('id', actor.firmId)
    .whereRaw('not exists (select from dismissed_checklists where firm_id = firms.id)')
    .select(
      db.raw(`address is not null as letterhead,
        exists (select from invitations where firm_id = firms.id) or
        (select count(*) > 1 from memberships where firm_id = firms.id and status = 'approved') as team`),
    )
    .first()
  if (!firm) return null

  const anyCase = async (having: string): Promise<boolean> =>
    Boolean(await visibleCases(actor).whereRaw(having).select('cases.id').first())
  const within = (table: string, having = 'true'): string =>
    `exists (select from ${table} where firm_id = cases.firm_id and case_id = cases.id and ${having})`
  const steps = {
    cases: await anyCase('true'),
    dates: await anyCase(within('hearings')),
    // A matter's first date is a noting too, but closes no hearing.
    noted: await anyCase(within('notings', 'closed_hearing_id is not null')),
    ...firm,
  }
  return Object.values(steps).every(Boolean) ? null : steps
}
