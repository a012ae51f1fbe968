import type { Deadline } from '#procedures/domain/deadlines/deadline'
import type { WorkingStep } from '#procedures/domain/working'
import { daysBetween, formatDate, type CalendarDate } from '#shared/domain/calendar_date'
import { counted } from '#shared/domain/plural'
import type { CaseKind, Limit } from '../schemas/kind.js'
import { applies, type Facts, type Point, type Source } from './facts.js'

const STANDINGS = {
  barred: 'Time-barred',
  premature: 'Filed too early',
  arisen: 'The right has arisen',
  running: 'Time is running',
  waiting: 'Not yet open',
  unknown: 'Not known',
  met: 'In time',
}
export type Standing = keyof typeof STANDINGS

export type Position = Pick<Limit, 'rule' | 'main' | 'excusable' | 'partial'> & {
  standing: Standing
  title: string
  headline: string
  advice: string | null
  /** Which of its dates nobody has confirmed. Null when all are. */
  doubt: string | null
  /** Judged on today, since no day is recorded for the step. */
  onToday: boolean
  firstDay: CalendarDate | null
  lastDay: CalendarDate | null
  reopensOn: CalendarDate | null
  outerLimit: CalendarDate | null
  provision: string | null
  steps: WorkingStep[]
  cautions: string[]
  sources: Source[]
}
export type Limitation = {
  /** The worst first. */
  positions: Position[]
  /** Why no period, or not every period, is counted. */
  remark: string | null
  /** A period may apply that cannot be chosen yet. */
  undecided: boolean
  /** The nearest last day for a step not yet taken, which may have passed. */
  actBy: CalendarDate | null
}

/** Counts a rule's window, or says why it cannot. */
export type Counter = {
  titleOf(rule: string): string
  count(rule: string, from: CalendarDate, acknowledged: CalendarDate[]): Promise<Deadline | string>
}

type Day = { date: CalendarDate; doubt: string | null; sources: Source[] }

/** Where the papers differ, the version that is worst for the claim is counted. */
function dayOf(point: Point | undefined, worst: 'earliest' | 'latest'): Day | null {
  if (point?.asking !== 'asked') return null
  const { question, fact, versions } = point
  const used = fact ?? versions.at(worst === 'earliest' ? 0 : -1)
  if (!used) return null
  const named = `“${question.label}: ${used.shown}”`
  const doubts = {
    answered: null,
    unsure: `${named} is marked not sure.`,
    read: `${named} was only read from a paper, and is not confirmed.`,
    differing: `${named} is the ${worst} of the papers’ differing dates, and is not confirmed.`,
  }
  return {
    date: String(used.value),
    sources: used.sources,
    doubt: doubts[fact?.basis ?? 'differing'],
  }
}

type Verdict = [Standing, string]

function ofStepTaken({ firstDay, lastDay, reopensOn }: Deadline, done: CalendarDate): Verdict {
  const taken = `Done on ${formatDate(done)}`
  if (firstDay && done < firstDay)
    return ['premature', `${taken}, before the first day, ${formatDate(firstDay)}.`]
  if (!lastDay) return ['met', `${taken}, after the wait had ended.`]
  if (done > (reopensOn ?? lastDay))
    return [
      'barred',
      `${taken}, ${counted(daysBetween(lastDay, done), 'day')} after the last day, ${formatDate(lastDay)}.`,
    ]
  return [
    'met',
    `${taken}${done > lastDay ? ', when the court reopened' : ''}. The last day was ${formatDate(lastDay)}.`,
  ]
}

function ofStepToCome(
  { firstDay, lastDay, reopensOn }: Deadline,
  limit: Limit,
  today: CalendarDate,
): Verdict {
  if (firstDay && today < firstDay)
    return [
      'waiting',
      `The first day is ${formatDate(firstDay)}${lastDay ? `, and the last ${formatDate(lastDay)}` : ''}.`,
    ]
  if (!lastDay) return [limit.arises ? 'arisen' : 'met', `Open since ${formatDate(firstDay!)}.`]
  if (today > (reopensOn ?? lastDay))
    return [
      'barred',
      `The last day was ${formatDate(lastDay)}, and nothing is recorded as done by then. If it was, give the day under Questions.`,
    ]
  if (today > lastDay)
    return [
      'running',
      `The last day, ${formatDate(lastDay)}, was a closed day. File on ${formatDate(reopensOn!)}.`,
    ]
  const left = daysBetween(today, lastDay)
  return [
    'running',
    `The last day is ${formatDate(lastDay)}: ${left === 0 ? 'today' : `${counted(left, 'day')} from today`}.`,
  ]
}

async function positionOf(
  limit: Limit,
  facts: Facts,
  counter: Counter,
  today: CalendarDate,
): Promise<Position> {
  const { rule, main, excusable, partial } = limit
  const pointOf = (key?: string): Point | undefined => facts.get(key ?? '')
  const uncounted = (headline: string): Position => ({
    ...{
      rule,
      main,
      excusable,
      partial,
      headline,
      title: counter.titleOf(rule),
      standing: 'unknown',
    },
    ...{
      advice: null,
      doubt: null,
      onToday: false,
      provision: null,
      steps: [],
      cautions: [],
      sources: [],
    },
    ...{ firstDay: null, lastDay: null, reopensOn: null, outerLimit: null },
  })
  const from = dayOf(pointOf(limit.from), limit.late ? 'earliest' : 'latest')
  if (!from)
    return uncounted(`It cannot be counted without “${pointOf(limit.from)!.question.label}”.`)
  const acknowledged = pointOf(limit.acknowledged)?.fact
  const sure = acknowledged?.basis === 'answered'
  const deadline = await counter.count(rule, from.date, sure ? [acknowledged.value].flat() : [])
  if (typeof deadline === 'string')
    return uncounted([deadline, limit.uncovered].filter(Boolean).join(' '))

  const [done, later] = [
    dayOf(pointOf(limit.done), 'latest'),
    dayOf(pointOf(limit.doneBefore), 'latest'),
  ]
  const isTaken = !!limit.doneBefore || (!!limit.doneIf && applies(limit.doneIf, facts) === 'asked')
  const { firstDay, lastDay, reopensOn, outerLimit, provision, steps, cautions } = deadline
  const shownBy = !done && later && lastDay && later.date <= lastDay ? later : null
  let verdict = ofStepToCome(deadline, limit, today)
  if (done) verdict = ofStepTaken(deadline, done.date)
  else if (shownBy)
    verdict = [
      'met',
      `Done by ${formatDate(shownBy.date)}. The last day was ${formatDate(lastDay!)}.`,
    ]
  else if (isTaken)
    verdict = [
      'unknown',
      `The last day for it: ${formatDate(lastDay!)}. Give “${pointOf(limit.done)!.question.label}” to check it.`,
    ]
  if (done && done.date < from.date && !firstDay)
    verdict = [
      'unknown',
      `It is dated ${formatDate(done.date)}, before the day from which time runs. Check both dates.`,
    ]

  const [standing, headline] = verdict
  const advice: Partial<Record<Standing, string>> = {
    barred: limit.late,
    premature: limit.early,
    waiting: limit.early,
    arisen: limit.arises,
  }
  const used = [from, done ?? shownBy].filter((day) => day !== null)
  const doubts = [
    ...used.map(({ doubt }) => doubt),
    ...Object.keys(limit.when)
      .map((key) => pointOf(key)!)
      .map(({ question, fact }) =>
        fact?.basis === 'answered'
          ? null
          : `“${question.label}: ${fact?.shown}” chose this period, and is not confirmed.`,
      ),
    acknowledged && !sure && 'An acknowledgment marked not sure is left out.',
  ]
  return {
    ...uncounted(headline),
    ...{ standing, firstDay, lastDay, reopensOn, outerLimit, provision, steps, cautions },
    advice: advice[standing] ?? null,
    doubt: doubts.filter(Boolean).join(' ') || null,
    onToday: !done && !isTaken,
    sources: used.flatMap(({ sources }) => sources.slice(0, 1)),
  }
}

export const isMissed = ({ standing }: Position): boolean =>
  standing === 'barred' || standing === 'premature'

export function standingLabel({ standing, excusable, partial }: Position): string {
  if (standing !== 'barred') return STANDINGS[standing]
  return partial
    ? 'Partly time-barred'
    : excusable
      ? 'Time-barred unless the delay is excused'
      : STANDINGS.barred
}

export async function limitationOf(
  kind: CaseKind,
  facts: Facts,
  counter: Counter,
  today: CalendarDate,
): Promise<Limitation> {
  const { asked = [], waiting = [] } = Object.groupBy(kind.limits, ({ when }) =>
    applies(when, facts),
  )
  const order = Object.keys(STANDINGS)
  const positions = (
    await Promise.all(asked.map((limit) => positionOf(limit, facts, counter, today)))
  ).sort(
    (a, b) =>
      order.indexOf(a.standing) - order.indexOf(b.standing) ||
      Number(a.partial) - Number(b.partial),
  )
  const needed = new Set(
    waiting
      .flatMap(({ when }) => Object.keys(when).map((key) => facts.get(key)!))
      .filter(({ fact, asking }) => !fact && asking !== 'out')
      .map(({ question }) => `“${question.label}”`),
  )
  const remarks = [
    !asked.some(({ main }) => main) &&
      !waiting.some(({ main }) => main) &&
      (kind.noLimit ?? 'No period is counted for this claim. Use the limitation calculator.'),
    needed.size > 0 &&
      `To count ${positions.length > 0 ? 'the other periods' : 'time'}, answer ${[...needed].join(' and ')}.`,
  ]
  return {
    positions,
    remark: remarks.filter(Boolean).join(' ') || null,
    undecided:
      waiting.some(({ main }) => main) || (!kind.noLimit && !asked.some(({ main }) => main)),
    actBy:
      positions
        .flatMap(({ onToday, lastDay }) => (onToday && lastDay ? [lastDay] : []))
        .sort()[0] ?? null,
  }
}
