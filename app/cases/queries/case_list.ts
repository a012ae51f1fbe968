import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { addDays, type CalendarDate } from '#shared/domain/calendar_date'
import { PAGE_SIZE, type Paged } from '#shared/domain/paged'
import { allMatches, bestMatches, pageOf, type Query } from '#shared/index'
import { DUE_WITHIN_DAYS } from '../domain/standing.js'
import type { CaseListFilter } from '../schemas/case.js'
import type { UndatedFilter } from '../schemas/hearing.js'
import { caseSearchTerms } from '../search.js'
import { asCaseRows, type CaseRow } from './case_rows.js'
import { diaryCounts, openHearingsUntil, type DiaryCounts } from './diary_counts.js'
import { visibleCases } from './visible_cases.js'

const PENDING = `cases.archived_at is null and cases.status <> 'disposed'`
const HAS_OPEN_HEARING = `select from hearings where hearings.case_id = cases.id and hearings.state = 'open'`

type Tally = (actor: Actor, today: CalendarDate) => Promise<number>
type View = { narrow: (cases: Query, today: CalendarDate) => Query; tally?: Tally }

const counting =
  (pick: (counts: DiaryCounts) => number): Tally =>
  async (actor, today) =>
    pick(await diaryCounts(actor, today))

const VIEWS: Record<CaseListFilter['view'], View> = {
  pending: {
    narrow: (cases) => cases.whereRaw(PENDING),
    tally: counting((n) => n.running + n.held),
  },
  due: {
    narrow: (cases, today) =>
      cases.whereRaw(`exists (${HAS_OPEN_HEARING} and hearings.date <= ?)`, [
        addDays(today, DUE_WITHIN_DAYS),
      ]),
    tally: (actor, today) => openHearingsUntil(actor, addDays(today, DUE_WITHIN_DAYS)),
  },
  urgent: { narrow: (cases) => cases.whereRaw(`${PENDING} and cases.status = 'urgent'`) },
  held: {
    narrow: (cases) => cases.whereRaw(`${PENDING} and cases.hold is not null`),
    tally: counting((n) => n.held),
  },
  disposed: {
    narrow: (cases) => cases.whereRaw(`cases.archived_at is null and cases.status = 'disposed'`),
    tally: counting((n) => n.disposed),
  },
  archived: {
    narrow: (cases) => cases.whereNotNull('cases.archived_at'),
    tally: counting((n) => n.archived),
  },
  all: {
    narrow: (cases) => cases,
    tally: counting((n) => n.running + n.held + n.disposed + n.archived),
  },
}

const ORDERS = {
  recent: 'cases.updated_at desc, cases.id desc',
  next: 'next.date nulls last, cases.id',
  oldest: 'next.date nulls first, cases.id',
  title: 'lower(cases.title), cases.id',
  court: 'lower(cases.court), lower(cases.title), cases.id',
}

type Listing = { search: string; sort: keyof typeof ORDERS; page: number }

/** What is known of a list without reading it: its length, how many have no date, and its latest date. */
type Known = { total: number; dateless?: number; until?: CalendarDate }

/** The first `count` cases by next date and the first with none, each read off an index, so that few are sorted. */
function firstByDate(actor: Actor, scope: Query, count: number, known: Known): Query {
  const isNext = `first.case_id = cases.id and first.state in ('open', 'shelved')`
  const dated = scope
    .clone()
    .joinRaw(`join hearings as first on ${isNext}`)
    .where('first.firm_id', actor.firmId)
    .orderByRaw('first.date, first.case_id')
    .limit(count)
  if (known.until) dated.where('first.date', '<=', known.until)
  // No index finds these. When all of them are wanted, the search starts at the newest and stops at the last.
  const lacking = known.dateless ?? Infinity
  const dateless = scope
    .clone()
    .whereRaw(`not exists (select from hearings as first where ${isNext})`)
    .orderBy('cases.id', lacking <= count ? 'desc' : 'asc')
    .limit(Math.min(lacking, count))
  const ids = [dated, dateless].map((cases) => cases.select('cases.id'))
  return visibleCases(actor).whereIn('cases.id', db.query().unionAll(ids, true))
}

async function listed(
  actor: Actor,
  scope: Query,
  listing: Listing,
  tallied?: () => Promise<Known>,
): Promise<Paged<CaseRow>> {
  const terms = caseSearchTerms(listing.search)
  const known = terms ? undefined : await tallied?.()
  const { query, total } = terms
    ? await allMatches(scope, 'cases', terms)
    : { query: scope, total: known?.total }
  const byDate = known && ['next', 'oldest'].includes(listing.sort)
  const few = byDate ? firstByDate(actor, scope, listing.page * PAGE_SIZE, known) : query
  return pageOf(asCaseRows(few).orderByRaw(ORDERS[listing.sort]), listing.page, { total })
}

/** The cases that a view and its filters select, before any search. */
function filteredCases(
  actor: Actor,
  filter: Pick<CaseListFilter, 'view' | 'client' | 'advocate'>,
  today: CalendarDate,
): Query {
  const cases = VIEWS[filter.view].narrow(visibleCases(actor), today)
  if (filter.client) cases.where('cases.client_id', filter.client)
  if (filter.advocate) cases.where('cases.assigned_to', filter.advocate)
  return cases
}

export async function caseList(
  actor: Actor,
  filter: CaseListFilter,
  today: CalendarDate,
): Promise<Paged<CaseRow>> {
  const tally = filter.client || filter.advocate ? undefined : VIEWS[filter.view].tally
  return listed(
    actor,
    filteredCases(actor, filter, today),
    filter,
    tally && (async () => ({ total: await tally(actor, today) })),
  )
}

/** Pending cases whose date has passed, or that never had one. */
export function undatedCases(actor: Actor, today: CalendarDate): Query {
  return visibleCases(actor)
    .whereRaw(`${PENDING} and cases.hold is null`)
    .whereRaw(`not exists (${HAS_OPEN_HEARING} and hearings.date >= ?)`, [today])
}

export async function undatedList(
  actor: Actor,
  filter: UndatedFilter,
  today: CalendarDate,
): Promise<Paged<CaseRow>> {
  return listed(actor, undatedCases(actor, today), filter, async () => {
    const until = addDays(today, -1)
    const total = (await diaryCounts(actor, today)).undated
    return { total, until, dateless: Math.max(0, total - (await openHearingsUntil(actor, until))) }
  })
}

export async function recentCases(actor: Actor, limit: number): Promise<CaseRow[]> {
  return asCaseRows(visibleCases(actor).whereNull('cases.archived_at'))
    .orderByRaw(ORDERS.recent)
    .limit(limit)
}

export async function searchCases(actor: Actor, text: string, limit: number): Promise<CaseRow[]> {
  const terms = caseSearchTerms(text)
  if (!terms) return []
  const ids = await bestMatches(visibleCases(actor), 'cases', terms, limit)
  const rows: CaseRow[] = await asCaseRows(visibleCases(actor).whereIn('cases.id', ids))
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}

export async function casesOfClients(
  actor: Actor,
  clientIds: string[],
  limit: number,
): Promise<CaseRow[]> {
  return asCaseRows(visibleCases(actor).whereIn('cases.client_id', clientIds).whereRaw(PENDING))
    .orderByRaw(ORDERS.next)
    .limit(limit)
}
