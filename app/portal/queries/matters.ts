import db from '@adonisjs/lucid/services/db'
import { nameOfUser } from '#accounts/index'
import type { Hold } from '#cases/domain/outcome'
import { caseSearchTerms } from '#cases/index'
import { todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import type { Paise } from '#shared/domain/money'
import type { Paged } from '#shared/domain/paged'
import { allMatches, countOf, pageOf, type Query } from '#shared/index'
import {
  disposalOf,
  stageOf,
  type Disposal,
  type PastHearing,
  type Stage,
} from '../domain/hearing_account.js'
import type { Viewer } from '../domain/viewer.js'
import type { MatterFilter } from '../schemas/client.js'
import { sharedMatters } from './shared_matters.js'

/** All that a client is told of a case. It holds no note, description or urgency. */
export type Matter = {
  id: string
  title: string
  caseNumber: string | null
  cnr: string | null
  court: string
  reference: string | null
  branch: string | null
  filedDate: CalendarDate | null
  advocate: string | null
  standing: 'pending' | Hold | 'disposed'
  /** Today or later. */
  nextDate: CalendarDate | null
  purpose: Stage | null
  last: PastHearing | null
  disposedOn: CalendarDate | null
  disposal: Disposal | null
  claimed: Paise | null
  recovered: Paise | null
}

type AsTyped = Omit<Matter, 'purpose' | 'last' | 'disposal'> & {
  purpose: string | null
  last: PastHearing | null
  disposal: string | null
}

const RECOVERED = '(select sum(amount) from recoveries where case_id = cases.id)'
const PAST = `date, purpose, coalesce(outcome, 'unknown') as outcome`
/** It binds today twice. A date that was withdrawn or corrected was no hearing. */
const HAS_PASSED = `(state = 'closed' and outcome <> 'moved' and date <= ? or state = 'open' and date < ?)`
const LATEST_FIRST = `date desc, state = 'open' desc, id desc`

function asMatters(cases: Query): Query {
  const today = todayInIndia()
  return cases
    .joinRaw(
      `left join hearings as next on next.case_id = cases.id and next.state = 'open' and next.date >= ?`,
      [today],
    )
    .select(
      db.raw(
        `cases.id, title, case_number as "caseNumber", cnr, court, client_reference as reference,
        client_branch as branch, filed_date as "filedDate", next.date as "nextDate", next.purpose,
        disposed_on as "disposedOn", disposal_outcome as disposal,
        paise(sum_claimed) as claimed, paise(${RECOVERED}) as recovered,
        case when status = 'disposed' then 'disposed' else coalesce(hold, 'pending') end as standing,
        ${nameOfUser('assigned_to')} as advocate,
        (select to_json(past) from (select ${PAST} from hearings where case_id = cases.id and ${HAS_PASSED}
          order by ${LATEST_FIRST} limit 1) as past) as last`,
        [today, today],
      ),
    )
    .orderByRaw(`status = 'disposed', next.date nulls last, lower(title), cases.id`)
}

const inUsualTerms = (hearing: PastHearing): PastHearing => ({
  ...hearing,
  purpose: stageOf(hearing.purpose),
})

const forClient = (row: AsTyped): Matter => ({
  ...row,
  purpose: stageOf(row.purpose),
  disposal: disposalOf(row.disposal),
  last: row.last && inUsualTerms(row.last),
})

async function selected(
  viewer: Viewer,
  { view, branch, search }: MatterFilter,
): Promise<{ query: Query; total: number }> {
  const query = sharedMatters(viewer)
  if (view !== 'all') query.where('status', view === 'disposed' ? '=' : '<>', 'disposed')
  if (branch) query.where('client_branch', branch)
  const terms = caseSearchTerms(search)
  return terms ? allMatches(query, 'cases', terms) : { query, total: await countOf(query) }
}

export type Sums = { claimed: Paise | null; recovered: Paise | null }

/** The soonest first, with the sums of all that the filter selects. */
export async function matterList(
  viewer: Viewer,
  filter: MatterFilter,
): Promise<{ list: Paged<Matter>; sums: Sums }> {
  const { query, total } = await selected(viewer, filter)
  const [sums]: Sums[] = await query
    .clone()
    .select(db.raw(`paise(sum(sum_claimed)) as claimed, paise(sum(${RECOVERED})) as recovered`))
  const list = await pageOf<AsTyped>(asMatters(query), filter.page, { total })
  return { list: { ...list, rows: list.rows.map(forClient) }, sums }
}

export async function everyMatter(viewer: Viewer, filter: MatterFilter): Promise<Matter[]> {
  const rows: AsTyped[] = await asMatters((await selected(viewer, filter)).query)
  return rows.map(forClient)
}

export async function branchesOf(viewer: Viewer): Promise<string[]> {
  const rows: { branch: string }[] = await sharedMatters(viewer)
    .whereNotNull('client_branch')
    .distinct('client_branch as branch')
    .orderBy('branch')
  return rows.map(({ branch }) => branch)
}

type InCourt = { hall: string | null; judge: string | null; parties: string[] }
export type MatterInFull = Matter & InCourt & { earlier: PastHearing[] }

export async function findMatter(viewer: Viewer, id: string): Promise<MatterInFull | null> {
  const row: (AsTyped & InCourt) | null = await asMatters(sharedMatters(viewer))
    .where('cases.id', id)
    .select(
      db.raw(`court_hall as hall, judge, jsonb_path_query_array(parties, '$.name') as parties`),
    )
    .first()
  if (!row) return null
  const past: PastHearing[] = await db
    .from('hearings')
    .where({ firm_id: viewer.firmId, case_id: id })
    .whereRaw(HAS_PASSED, [todayInIndia(), todayInIndia()])
    .select(db.raw(PAST))
    .orderByRaw(LATEST_FIRST)
  return { ...row, ...forClient(row), earlier: past.slice(1).map(inUsualTerms) }
}
