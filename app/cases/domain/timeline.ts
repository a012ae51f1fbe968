import { timeInIndia, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import { describeOutcome, type Outcome } from './outcome.js'

export type TimelineEntry = {
  kind: 'hearing' | 'note' | 'task' | 'change' | 'filing'
  date: CalendarDate
  /** Indian time, where the entry has one. */
  time: string | null
  summary: string
  detail: string | null
  userId: string | null
}

type PastHearing = {
  date: CalendarDate
  purpose: string | null
  outcome: Outcome | null
  note: string | null
}

type History = {
  origin: { at: Date; userId: string; filed: CalendarDate | null }
  /** The earliest first, as are `events`. */
  hearings: PastHearing[]
  events: { at: Date; summary: string; userId: string }[]
  /** The latest first. */
  notes: { body: string; createdBy: string; createdAt: Date }[]
  tasks: { title: string; doneAt: Date | null; isStep: boolean }[]
}

function hearingEntries(hearings: PastHearing[]): TimelineEntry[] {
  return hearings.flatMap((hearing, at): TimelineEntry[] => {
    if (!hearing.outcome) return []
    const listed = hearing.purpose ? `Listed for ${hearing.purpose}` : 'Listed'
    const summary = `${listed}. ${describeOutcome(hearing.outcome, hearings[at + 1]?.date ?? null)}.`
    return [
      {
        kind: 'hearing',
        date: hearing.date,
        time: null,
        summary,
        detail: hearing.note,
        userId: null,
      },
    ]
  })
}

const happened = (
  kind: TimelineEntry['kind'],
  at: Date,
  summary: string,
  userId: string | null,
  detail: string | null = null,
): TimelineEntry => ({
  kind,
  date: todayInIndia(at),
  time: timeInIndia(at),
  summary,
  detail,
  userId,
})

/** All that has happened in a case, the latest first. */
export function timelineOf({ origin, hearings, events, notes, tasks }: History): TimelineEntry[] {
  const filing = {
    kind: 'filing',
    time: null,
    summary: 'Filed',
    detail: null,
    userId: null,
  } as const
  const timeline: TimelineEntry[] = [
    ...(origin.filed ? [{ ...filing, date: origin.filed }] : []),
    happened('change', origin.at, 'Added to the diary', origin.userId),
    ...hearingEntries(hearings),
    ...events.map(({ at, summary, userId }) => happened('change', at, summary, userId)),
    ...notes
      .toReversed()
      .map((note) => happened('note', note.createdAt, 'Note', note.createdBy, note.body)),
    ...tasks.flatMap(({ title, doneAt, isStep }) =>
      doneAt && !isStep ? [happened('task', doneAt, `Done: ${title}`, null)] : [],
    ),
  ]
  const moment = (entry: TimelineEntry): string => `${entry.date} ${entry.time ?? ''}`
  return timeline.sort((a, b) => moment(a).localeCompare(moment(b))).reverse()
}
