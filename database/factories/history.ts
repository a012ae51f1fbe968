import { addDays, weekdayOf, type CalendarDate } from '#shared/domain/calendar_date'
import type { Outcome } from '#cases/domain/outcome'
import type { Dice } from './dice.js'
import { FIXED_HOLIDAYS } from './fixed_holidays.js'
import type { Situation } from './situation.js'

/** Matters end and bills go out this far back, which always reaches into an earlier financial year. */
export const DAYS_OF_RECORDS = 600

const DAYS_A_STAGE = 110

export type Listing = {
  date: CalendarDate
  purpose: string
  itemNumber: string | null
  /** Null for the open hearing. */
  outcome: Outcome | null
}

/** The day at an offset from today, moved off a weekend or holiday and away from today. */
export type Almanac = (offset: number) => CalendarDate

/** Today and tomorrow always sit, so that there is a board to show on any day. */
export function almanacAround(today: CalendarDate): Almanac {
  const known = new Map<number, CalendarDate>()
  const sitting = (offset: number): CalendarDate => {
    const date = addDays(today, offset)
    const restDay = weekdayOf(date) % 6 === 0 || date.slice(5) in FIXED_HOLIDAYS
    const closed = offset !== 0 && offset !== 1 && restDay
    return closed ? sitting(offset + 3 * Math.sign(offset)) : date
  }
  return (offset) => known.get(offset) ?? known.set(offset, sitting(offset)).get(offset)!
}

function lastOutcome({ standing }: Situation): Outcome | null {
  if (standing === 'listed' || standing === 'undated') return null
  return standing === 'archived' ? 'disposed' : standing
}

/** A matter's hearings, the latest first, and the day it was filed. */
export function historyOf(
  situation: Situation,
  stages: string[],
  day: Almanac,
  dice: Dice,
): { listings: Listing[]; filed: CalendarDate } {
  const { standing, daysAway, daysOld } = situation
  const outcome = lastOutcome(situation)
  const heardOut = outcome === 'disposed' || outcome === 'reserved'
  let stage = heardOut ? stages.length - 1 : dice.between(0, stages.length - 1)
  if (daysOld) stage = Math.min(stage, Math.floor(daysOld / DAYS_A_STAGE))
  const longestAgo = outcome === 'disposed' ? DAYS_OF_RECORDS : outcome ? 90 : 12
  let offset = standing === 'listed' ? daysAway : -dice.between(1, longestAgo)
  const listing = (ended: Outcome | null): Listing => ({
    date: day(offset),
    purpose: stages[stage],
    // A court publishes its list the evening before.
    itemNumber: offset <= 1 ? String(dice.between(1, 68)) : null,
    outcome: ended,
  })

  const listings = [listing(outcome)]
  for (let earlier = dice.between(1, 4); earlier > 0; earlier--) {
    offset = Math.min(offset, 0) - dice.between(7, 50)
    if (daysOld && offset < 14 - daysOld) break
    if (stage > 0 && dice.chance(0.6)) stage--
    listings.push(listing(dice.chance(0.12) ? 'not_sitting' : 'adjourned'))
  }
  const filed = daysOld ? -daysOld : offset - dice.between(20, 60) - stage * DAYS_A_STAGE
  return { listings, filed: day(filed) }
}
