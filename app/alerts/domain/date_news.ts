import { addDays, timeInIndia, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import type { Channel } from './consent.js'

/** A matter is spoken of only once it has been left alone this long, which is the time to undo. */
export const UNDO_MINUTES = 10
export const CLOCK = { wake: '08:00', remind: '10:00', digest: '18:00', sleep: '21:00' }
/** Messages a day that go as they come, to one client on one channel. The rest are gathered. */
const DAILY_SHARE = 3
const HOUR_MS = 3_600_000

export const NEWS_KINDS = {
  changed: 'Date changed',
  withdrawn: 'Date withdrawn',
  reminder: 'Reminder',
  new: 'Next date',
}
export type NewsKind = keyof typeof NEWS_KINDS

/** What a client has yet to hear of one matter. */
export type DateNews = {
  caseId: string
  title: string
  caseNumber: string | null
  court: string
  kind: NewsKind
  date: CalendarDate | null
  /** The date that they were told, and that no longer stands. */
  was: CalendarDate | null
}

/** The first day whose hearings are still ahead: today until the courts sit, and then tomorrow. */
export function comingDay(now: Date): CalendarDate {
  return addDays(todayInIndia(now), timeInIndia(now) < CLOCK.remind ? 0 : 1)
}

/** The part of the news that goes now, in one message. `sentToday` is when today's went, the latest first. */
export function dueNow<News extends Pick<DateNews, 'date' | 'was'>>(
  news: News[],
  channel: Channel,
  sentToday: Date[],
  now: Date,
): News[] {
  const [time, coming] = [timeInIndia(now), comingDay(now)]
  const isNear = (date: CalendarDate | null): boolean => date !== null && date <= coming
  const rested = sentToday.length === 0 || now.getTime() - sentToday[0].getTime() >= HOUR_MS

  if (time < CLOCK.wake || time >= CLOCK.sleep) {
    // Only to save a wasted journey in the morning, or a missed hearing.
    const pressing = news.filter(({ was, date }) => was === coming || (was && date === coming))
    return rested || sentToday.length < DAILY_SHARE ? pressing : []
  }
  if (sentToday.length < DAILY_SHARE) {
    // A WhatsApp template holds one matter, so a few go one by one, a minute apart.
    const oneByOne = channel === 'whatsapp' && sentToday.length + news.length <= DAILY_SHARE
    return oneByOne ? news.slice(0, 1) : news
  }
  const digestDue = time >= CLOCK.digest && timeInIndia(sentToday[0]) < CLOCK.digest
  const cannotWait = news.some(({ was, date }) => isNear(was) || isNear(date))
  return digestDue || (cannotWait && rested) ? news : []
}
