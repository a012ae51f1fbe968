import type { Party, Side } from '#cases/domain/case_choices'
import { caseNumberKey } from '#cases/domain/case_number'
import { isHold } from '#cases/domain/outcome'
import { caseSearchVector } from '#cases/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { newId, type BulkRow } from '#shared/index'
import type { Chambers } from './chambers.js'
import type { Matter } from './matter.js'
import { advocateName } from './names.js'

const afternoonOf = (date: CalendarDate): string => `${date}T16:30+05:30`

function sideInTitle(parties: Party[], side: Side): string {
  const [first, ...others] = parties.filter((party) => party.side === side)
  return others.length > 0 ? `${first.name} & Anr.` : first.name
}

export function caseRow(matter: Matter, chambers: Chambers, courtId: string | null): BulkRow {
  const { serial, dice, forum, proceeding, parties, filed, listings, standing } = matter
  const [{ date, outcome, purpose }] = listings
  const disposed = outcome === 'disposed'
  const year = filed.slice(0, 4)
  const title = `${sideInTitle(parties, 'petitioner')} v. ${sideInTitle(parties, 'respondent')}`
  // Multiplying scatters the numbers, and within each 9,973 matters repeats none.
  const number = 1 + ((serial * 3121 + 410) % 9973) + 9973 * Math.floor(serial / 9973)
  const caseNumber = `${proceeding.prefix} ${number}/${year}`
  // Serials from 900000 keep a fictional CNR well clear of a court's own.
  const cnr = forum.cnrPrefix && `${forum.cnrPrefix}${900_000 + serial}${year}`
  const lastNoted = afternoonOf(outcome ? date : (listings[1]?.date ?? filed))
  return {
    id: matter.id,
    firm_id: chambers.firmId,
    created_by: chambers.clerk,
    client_id: matter.unassigned ? null : matter.client.id,
    assigned_to: chambers.advocates[forum.town],
    title,
    case_number: caseNumber,
    case_number_key: caseNumberKey(caseNumber),
    cnr,
    court_id: courtId,
    court: forum.court,
    court_hall: `Court ${dice.pick(forum.halls)}`,
    judge: forum.judge,
    case_type: proceeding.caseType,
    category: proceeding.category,
    status: disposed ? 'disposed' : matter.urgent ? 'urgent' : 'active',
    hold: outcome && isHold(outcome) ? outcome : null,
    stage: purpose,
    description: `${proceeding.about} A fictional matter.`,
    filed_date: filed,
    parties,
    our_side: matter.unassigned ? null : matter.ourSide,
    opposing_advocate: ['state', 'prosecution'].includes(proceeding.against)
      ? null
      : advocateName(dice),
    disposed_on: disposed ? date : null,
    disposal_outcome: disposed ? dice.favour(proceeding.disposals) : null,
    search: caseSearchVector({ title, caseNumber, cnr, parties }),
    archived_at: standing === 'archived' ? lastNoted : null,
    created_at: afternoonOf(filed),
    updated_at: lastNoted,
  }
}

export function hearingRows({ id, listings, filed }: Matter, { firmId }: Chambers): BulkRow[] {
  return listings.map(({ date, purpose, itemNumber, outcome }, at) => ({
    id: newId(),
    firm_id: firmId,
    case_id: id,
    date,
    purpose,
    item_number: itemNumber,
    state: outcome ? 'closed' : 'open',
    outcome,
    source: 'hand',
    noted_at: afternoonOf(listings[at + 1]?.date ?? filed),
    closed_at: outcome && afternoonOf(date),
  }))
}
