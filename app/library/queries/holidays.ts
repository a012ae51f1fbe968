import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import type { Paged } from '#shared/domain/paged'
import { containing, pageOf, type Query } from '#shared/index'
import type { Holiday } from '../domain/courts/holiday.js'
import type { HolidayFilter } from '../schemas/holiday.js'

const SORTS = {
  date: 'starts_on, ends_on, holidays.id',
  latest: 'starts_on desc, ends_on desc, holidays.id',
  name: 'lower(holidays.name), starts_on, holidays.id',
}

function firmHolidays(actor: Actor): Query {
  return db
    .from('holidays')
    .leftJoin('courts', 'courts.id', 'holidays.court_id')
    .where('holidays.firm_id', actor.firmId)
    .select(
      db.raw(`holidays.id, holidays.name, type, starts_on as "startsOn", ends_on as "endsOn",
        court_id as "courtId", courts.name as "courtName", holidays.state,
        court_kind as "courtKind", version`),
    )
}

/** The firm's holidays, of every court, that touch the days from `from` on, or up to `to`. */
export async function holidaysFrom(
  actor: Actor,
  from: CalendarDate,
  to?: CalendarDate,
): Promise<Holiday[]> {
  const holidays = firmHolidays(actor).where('ends_on', '>=', from).orderByRaw(SORTS.date)
  return to ? holidays.where('starts_on', '<=', to) : holidays
}

export function holidayList(actor: Actor, filter: HolidayFilter): Promise<Paged<Holiday>> {
  const holidays = firmHolidays(actor).orderByRaw(SORTS[filter.sort])
  if (filter.view !== 'all') {
    holidays.where('ends_on', filter.view === 'ahead' ? '>=' : '<', todayInIndia())
  }
  const searched = ['holidays.name', 'courts.name', 'holidays.state', 'type', 'starts_on']
  return pageOf(holidays.whereRaw(...containing(searched, filter.search)), filter.page)
}
