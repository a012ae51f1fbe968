import type { CalendarDate } from '#shared/domain/calendar_date'
import type { File, ReadPage, Rulebook } from './checks/file.js'
import { runChecks } from './checks/run_checks.js'
import { registrationNeed } from './checks/stamp_and_registration.js'
import { limitationOf } from './checks/time_limits.js'
import { isLegal } from './kinds.js'
import { openPaper } from './paper.js'
import { readPaper } from './read_paper.js'
import { isKept, OUTCOMES, type Check, type Limitation, type Report } from './report.js'
import { gistOf, issuesOf, NOT_SCORED, summaryOf } from './summary.js'
import { findingsOf, validated, type Validation, type Verdicts } from './validations.js'

export type Brief = {
  rulebook: Rulebook
  today: CalendarDate
  state?: string | null
  validations?: Validation[]
}

/** Of each sort. The checks see them all. */
const MOST_LISTED = 300

function decided(check: Check, verdicts: Verdicts): Check {
  const now = validated(check, check.key, verdicts)
  if (now.verdict !== 'corrected') return now
  const note = verdicts.get(check.key)?.note
  return {
    ...now,
    detail: `An advocate decided this${note ? `: ${note}` : '.'} (Munshi had “${OUTCOMES[check.outcome]}”: ${check.detail})`,
  }
}

/** The advocate's word on the check of limitation is the last word on limitation. */
function overruled(
  counted: Limitation | null,
  checks: Check[],
  rulebook: Rulebook,
): Limitation | null {
  const ids = rulebook.checks.filter(({ rule }) => rule === 'limitation').map(({ id }) => id)
  const check = checks.find(({ id, verdict }) => verdict === 'corrected' && ids.includes(id))
  if (!counted || !check) return counted
  const standing = ({ passed: 'in_time', failed: 'barred', unknown: 'unknown' } as const)[
    check.outcome
  ]
  return { ...counted, standing, detail: check.detail, lastDay: null, steps: [] }
}

/** A document's report. The advocate's corrections are applied before the checks are made. */
export function analyse(
  pages: ReadPage[],
  { rulebook, today, state = null, validations = [] }: Brief,
): Report {
  const verdicts: Verdicts = new Map(validations.map((each) => [each.key, each]))
  const paper = openPaper(pages)
  const read = readPaper(paper)
  const unread = read.kind === 'empty' && pages.some((page) => page.failed)
  const kind = validated(
    { value: unread ? 'unreadable' : read.kind, sure: read.sure, signs: read.signs },
    'kind',
    verdicts,
  )
  const blank: Report = {
    kind,
    language: read.language,
    pageCount: pages.length,
    summary: '',
    gist: null,
    parties: [],
    events: [],
    sums: [],
    provisions: [],
    unlisted: 0,
    issues: [],
    checks: [],
    limitation: null,
    registrationRequired: null,
    needsState: false,
  }
  if (!isLegal(kind.value)) return { ...blank, summary: NOT_SCORED[kind.value] }

  const parties = findingsOf('party', read.parties, ({ name, role }) => name + role, verdicts)
  const events = findingsOf(
    'event',
    read.events,
    ({ place, sentence }) => place.quote + sentence,
    verdicts,
  )
  const sums = findingsOf(
    'sum',
    read.sums,
    ({ place, sentence }) => place.quote + sentence,
    verdicts,
  ).map((sum) =>
    // A figure that was misread no longer disagrees once it is put right.
    sum.verdict === 'corrected' && sum.amount === sum.inWords
      ? { ...sum, inFigures: sum.inFigures && sum.amount, disagrees: false }
      : sum,
  )
  const provisions = findingsOf('provision', read.provisions, ({ label }) => label, verdicts)
  const file: File = {
    paper,
    pages,
    kind: kind.value,
    sure: kind.sure || kind.verdict !== null,
    parties: parties.filter(isKept),
    events: events.filter(isKept),
    sums: sums.filter(isKept),
    state,
    today,
    rulebook,
  }
  const counted = limitationOf(file)
  const checks = runChecks(file, counted).map((check) => decided(check, verdicts))
  const need = registrationNeed(file)
  return {
    ...blank,
    summary: summaryOf(file, read.language, checks),
    gist: gistOf(file),
    parties,
    events: events.slice(0, MOST_LISTED),
    sums: sums.slice(0, MOST_LISTED),
    provisions: provisions.slice(0, MOST_LISTED),
    unlisted: [events, sums, provisions].reduce(
      (sum, { length }) => sum + Math.max(0, length - MOST_LISTED),
      0,
    ),
    issues: findingsOf(
      'issue',
      issuesOf(file),
      ({ title, place }) => title + place.quote,
      verdicts,
    ),
    checks,
    limitation: overruled(counted, checks, rulebook),
    registrationRequired: need?.required ?? null,
    needsState:
      need?.needsState === true &&
      checks.some(({ id, outcome }) => id === 'registered' && outcome === 'unknown'),
  }
}
