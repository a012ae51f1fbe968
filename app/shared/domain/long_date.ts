import type { CalendarDate } from './calendar_date.js'

const formats = new Map<string, Intl.DateTimeFormat>()

function nameOf(part: 'month' | 'weekday', date: CalendarDate, locale: string): string {
  const key = `${locale} ${part}`
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(locale, { [part]: 'long', timeZone: 'UTC' })
  formats.set(key, format)
  return format.format(new Date(`${date}T00:00:00Z`))
}

/** `5 March 2027`. The month is a word, so that nobody reads 03/04 the wrong way round. */
export const longDate = (date: CalendarDate, locale: string): string =>
  `${Number(date.slice(8))} ${nameOf('month', date, locale)} ${date.slice(0, 4)}`

/** `Friday, 5 March 2027` */
export const longDay = (date: CalendarDate, locale: string): string =>
  `${nameOf('weekday', date, locale)}, ${longDate(date, locale)}`
