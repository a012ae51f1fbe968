import { addDays, type CalendarDate } from './calendar_date.js'
import { readTypedDate } from './typed_date.js'

/** Where a field's dates lie: `past` for a filing, `ahead` for a hearing, `near` if either way. */
export type Tense = 'past' | 'ahead' | 'near'

/** In days from today. Each is well short of a year, so that yesterday is never read as next year. */
const REACH: Record<Tense, [number, number]> = {
  past: [-300, 0],
  ahead: [0, 300],
  near: [-31, 31],
}

/** Whether the text is a day and a month, and would be a date with a year. */
function lacksYear(text: string): boolean {
  // 2028 has a 29 February.
  return !readTypedDate(text) && readTypedDate(text, { onOrAfter: '2028-01-01' }) !== null
}

/** The day that a date with no year stands for. Null if it has a year, or if the year would be a guess. */
export function readYearless(text: string, tense: Tense, today: CalendarDate): CalendarDate | null {
  if (readTypedDate(text)) return null
  const [first, last] = REACH[tense].map((days) => addDays(today, days))
  const date = readTypedDate(text, { onOrAfter: first })
  return date && date <= last ? date : null
}

/** Why text was not read as a date, to follow the name of its field. */
export function dateFault(text: string): string {
  return lacksYear(text)
    ? 'needs its year, such as 05/03/2027'
    : 'is not a date. Type the day first, such as 05/03/2027'
}
