import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Query } from '#shared/index'
import { visibleCases } from './visible_cases.js'

/** The cases heard, or to be heard, from one day to another, joined to those `hearings`. */
export function listedBetween(actor: Actor, from: CalendarDate, to: CalendarDate): Query {
  return visibleCases(actor)
    .join('hearings', 'hearings.case_id', 'cases.id')
    .where('hearings.firm_id', actor.firmId)
    .whereBetween('hearings.date', [from, to])
    .whereIn('hearings.state', ['open', 'closed'])
}

/** A disposed case is not handed over, and may be restored after its advocate has gone. */
const ADVOCATE_HAS_LEFT = `(cases.firm_id, cases.assigned_to) in (
  select firm_id, user_id from memberships join users on users.id = user_id
  where memberships.status <> 'approved' or not users.is_active)`

/** Narrows cases to a member's own: assigned to them or to nobody present, or next to be argued by them. */
export function concerning(cases: Query, userId: string): Query {
  return cases.where((own) =>
    own
      .whereNull('cases.assigned_to')
      .orWhere('cases.assigned_to', userId)
      .orWhereRaw(ADVOCATE_HAS_LEFT)
      .orWhereExists(
        db
          .from('hearings as theirs')
          .whereColumn('theirs.case_id', 'cases.id')
          .where({ 'theirs.state': 'open', 'theirs.appearing_id': userId }),
      ),
  )
}
