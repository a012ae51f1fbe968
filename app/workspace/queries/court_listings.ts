import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { holidaysAt, type CaseCourt } from '#cases/domain/court_holidays'
import { asCaseRows, visibleCases, type CaseRow } from '#cases/index'
import { fallsOn } from '#library/domain/courts/holiday'
import { holidaysFrom } from '#library/index'
import { addDays, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import type { Paged } from '#shared/domain/paged'
import { containing, pageOf, type Query } from '#shared/index'
import type { ListingsFilter } from '../schemas/court_watch.js'

export type CourtListings = CaseCourt & {
  pending: number
  thisWeek: number
  next: CalendarDate | null
  /** The days to come on which a matter is listed though the court has a holiday. */
  onHolidays: CalendarDate[]
}

const SORTS = { next: 'next, court', pending: 'pending desc, court', name: 'lower(court)' }

function pendingCases(actor: Actor): Query {
  return visibleCases(actor).whereNull('cases.archived_at').whereNot('cases.status', 'disposed')
}

/** The firm's pending cases by court. Those linked to one directory court count together, however spelt. */
export async function listingsByCourt(
  actor: Actor,
  { search, sort, page }: ListingsFilter,
): Promise<Paged<CourtListings>> {
  const today = todayInIndia()
  const courts = pendingCases(actor)
    .leftJoin('courts', 'courts.id', 'cases.court_id')
    .joinRaw(
      `left join hearings on hearings.case_id = cases.id and hearings.state = 'open' and hearings.date >= ?`,
      [today],
    )
    .groupByRaw('courts.id, coalesce(courts.id, lower(cases.court))')
    .select(
      db.raw(
        `coalesce(courts.name, min(cases.court)) as court, count(*)::int as pending, min(date) as next,
        count(*) filter (where date < ?)::int as "thisWeek", jsonb_agg(distinct date) as dates,
        case when courts.id is not null then
          jsonb_build_object('id', courts.id, 'kind', courts.kind, 'state', courts.state) end as listed`,
        [addDays(today, 7)],
      ),
    )
  const matching = db
    .from(courts.as('listings'))
    .whereRaw(...containing(['court'], search))
    .select('*')
    .orderByRaw(SORTS[sort])
  const paged = await pageOf<CourtListings & { dates: (CalendarDate | null)[] }>(matching, page)
  const holidays = await holidaysFrom(actor, today)
  const rows = paged.rows.map(({ dates, ...court }) => {
    const own = holidaysAt(court, holidays)
    const closed = (date: CalendarDate): boolean => own.some((holiday) => fallsOn(holiday, date))
    return { ...court, onHolidays: dates.flatMap((date) => date ?? []).filter(closed) }
  })
  return { ...paged, rows }
}

/** How many pending cases the firm has in each of these directory courts. */
export async function pendingIn(actor: Actor, ids: string[]): Promise<Record<string, number>> {
  const rows: { id: string; total: number }[] = await pendingCases(actor)
    .whereIn('court_id', ids)
    .groupBy('court_id')
    .select(db.raw('court_id as id, count(*)::int as total'))
  return Object.fromEntries(rows.map(({ id, total }) => [id, total]))
}

/** A court's pending cases: the next to come up first, and those with no date to come last. */
export function casesIn(actor: Actor, courtId: string, page: number): Promise<Paged<CaseRow>> {
  const cases = asCaseRows(pendingCases(actor).where('cases.court_id', courtId))
  return pageOf(cases.orderByRaw('next.date < ?, next.date, cases.id', [todayInIndia()]), page, {
    pageSize: 10,
  })
}
