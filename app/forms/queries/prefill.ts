import db from '@adonisjs/lucid/services/db'
import { memberName, type Actor } from '#accounts/index'
import type { Party, Side } from '#cases/domain/case_choices'
import { caseFir, findCase } from '#cases/index'
import { findClient } from '#clients/index'
import { applicableCodes } from '#library/domain/conversion/applicable_codes'
import { formatDate, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import type { Language } from '#shared/domain/pages/reading'
import { typedDate } from '#shared/domain/typed_date'
import type { Typed } from '../domain/definition.js'
import type { Letterhead } from '../domain/fill.js'

/** Values by the names of the common fields, and what the advocate should know of how they were chosen. */
export type Prefill = { values: Typed; notes: Record<string, string> }

const ROLES: Record<string, Record<Language, string[]>> = {
  suit: { eng: ['Plaintiff', 'Defendant'], hin: ['वादी', 'प्रतिवादी'], mar: ['वादी', 'प्रतिवादी'] },
  prosecution: {
    eng: ['Complainant', 'Accused'],
    hin: ['परिवादी', 'अभियुक्त'],
    mar: ['फिर्यादी', 'आरोपी'],
  },
  appeal: {
    eng: ['Appellant', 'Respondent'],
    hin: ['अपीलार्थी', 'प्रत्यर्थी'],
    mar: ['अपीलकर्ता', 'उत्तरवादी'],
  },
  petition: {
    eng: ['Petitioner', 'Respondent'],
    hin: ['याचिकाकर्ता', 'प्रत्यर्थी'],
    mar: ['अर्जदार', 'सामनेवाले'],
  },
}
const PROCEEDINGS: Record<string, string | undefined> = {
  Civil: 'suit',
  Property: 'suit',
  Commercial: 'suit',
  Criminal: 'prosecution',
}

const known = (values: Record<string, Typed[string] | null | undefined>): Typed =>
  Object.fromEntries(
    Object.entries(values).filter((entry): entry is [string, Typed[string]] => Boolean(entry[1])),
  )

/** The side on which this very name stands, unless it stands on both. */
function sideNaming(name: string | undefined, parties: Party[]): Side | null {
  const sides = new Set(parties.filter((party) => party.name === name).map(({ side }) => side))
  return sides.size === 1 ? [...sides][0] : null
}

/** With no FIR on record, only the filing is known, and an FIR may be older than its case. */
function codeByFiling(filed: CalendarDate): { code: string | null; why: string } {
  const [, { code }] = applicableCodes({ offenceFrom: null, offenceTo: null, reportedOn: filed })
  return {
    code,
    why: `Chosen by the day on which the case was filed, ${formatDate(filed)}. The CrPC is for what was pending on 1 July 2024: check the date of the FIR or complaint.`,
  }
}

export async function letterheadOf(actor: Actor): Promise<Letterhead & { address: string | null }> {
  const { name, tagline, address, phone, email } = await db
    .from('firms')
    .where('id', actor.firmId)
    .firstOrFail()
  const details = [
    tagline,
    address?.replace(/,?\s*\n\s*/g, ', '),
    [phone, email].filter(Boolean).join(' · '),
  ]
  return { name, address, details: details.filter(Boolean).join('\n') }
}

async function fromCase(actor: Actor, caseId: string, language: Language): Promise<Prefill> {
  const [matter, recorded] = [await findCase(actor, caseId), await caseFir(actor, caseId)]
  const client = matter.clientId ? await findClient(actor, matter.clientId) : null
  const court: { state: string | null; district: string | null } | null = matter.courtId
    ? await db.from('courts').where('id', matter.courtId).first()
    : null
  const { parties } = matter
  const ourSide = matter.ourSide ?? sideNaming(client?.name, parties)
  const side = (of: Side): Typed[] =>
    parties
      .filter((party) => party.side === of)
      .map(({ name, localName }) =>
        known({
          name: (language !== 'eng' && localName) || name,
          details: name === client?.name ? client.address : null,
        }),
      )
  // Without a side, guessing would put the wrong name on a bail application.
  const [ours, theirs] = ourSide
    ? [side(ourSide), side(ourSide === 'petitioner' ? 'respondent' : 'petitioner')]
    : []
  const roles =
    ROLES[matter.category === 'Appeals' ? 'appeal' : (PROCEEDINGS[matter.caseType] ?? 'petition')][
      language
    ]
  const procedure =
    recorded && applicableCodes(recorded.fir).find(({ pair }) => pair === 'crpc_bnss')
  const byFiling = !recorded && matter.filedDate && codeByFiling(matter.filedDate)
  const code = procedure || byFiling || null
  const clientName = client?.name ?? ours?.[0]?.name
  return {
    notes: code ? { procedure_code: code.why } : {},
    values: known({
      court:
        language === 'eng' && !/^(in|before) /i.test(matter.court)
          ? `Before the ${matter.court}`
          : matter.court,
      case_number: matter.caseNumber,
      filing_number: matter.caseNumber,
      petitioners: side('petitioner'),
      respondents: side('respondent'),
      first_role: roles[0],
      second_role: roles[1],
      our_role: ourSide && roles[ourSide === 'petitioner' ? 0 : 1],
      applicants: ours,
      opponents: theirs,
      client_name: clientName,
      client_address: client?.address,
      deponent: client?.clientType === 'individual' && client.name,
      addressee_name: theirs?.[0]?.name,
      drawer_name: theirs?.[0]?.name,
      loan_account: matter.clientReference,
      next_date: typedDate(matter.nextHearingDate),
      stage: matter.stage,
      is_criminal: matter.caseType === 'Criminal',
      state: court?.state,
      place: court?.district,
      fir_number: recorded?.fir.firNumber,
      fir_date: typedDate(recorded?.fir.reportedOn ?? null),
      police_station: recorded?.fir.policeStation?.replace(/\s+(police station|p\.? ?s\.?)$/i, ''),
      offences: recorded?.fir.charges,
      procedure_code: code?.code,
    }),
  }
}

/** What Munshi already knows: of the advocate and the firm, and of the case if there is one. */
export async function prefill(
  actor: Actor,
  caseId: string | null,
  language: Language,
): Promise<Prefill> {
  const user: { bar_council_number: string | null } = await db
    .from('users')
    .where('id', actor.userId)
    .firstOrFail()
  // A clerk prepares papers, and does not sign them.
  const signer = actor.role !== 'clerk' && {
    advocate_name: await memberName(actor),
    enrolment_number: user.bar_council_number,
  }
  const [first_role, second_role] = ROLES.petition[language]
  const own = known({
    ...signer,
    first_role,
    second_role,
    office_address: (await letterheadOf(actor)).address,
    date: typedDate(todayInIndia()),
  })
  const { values, notes } = caseId
    ? await fromCase(actor, caseId, language)
    : { values: {}, notes: {} }
  const assignee: { name: string } | null =
    caseId && !signer
      ? await db
          .from('cases')
          .join('users', 'users.id', 'assigned_to')
          .where('cases.id', caseId)
          .select(db.raw(`concat_ws(' ', first_name, last_name) as name`))
          .first()
      : null
  return { values: { ...own, ...known({ advocate_name: assignee?.name }), ...values }, notes }
}
