import type { Hold } from '#cases/domain/outcome'
import type { Dice } from './dice.js'
import { FORUMS, type Forum } from './forums.js'

export type Standing = 'listed' | 'undated' | 'disposed' | 'archived' | Hold

/** Where a matter is and how it stands. A listed one is `daysAway` from its next date. */
export type Situation = {
  forum: Forum
  standing: Standing
  daysAway: number
  urgent: boolean
  /** Since it was filed. Without this, it is as old as its hearings need. */
  daysOld?: number
}

const { highCourt, puneCivil, puneMagistrate, thane, thaneCivil, family, nclt } = FORUMS

const listed = (forum: Forum, daysAway: number, urgent = false): Situation => ({
  forum,
  standing: 'listed',
  daysAway,
  urgent,
})
const unlisted = (forum: Forum, standing: Standing): Situation => ({
  ...listed(forum, 0),
  standing,
})

/** The first matters, so that even a small practice has two boards and one of everything. */
const SHOWCASE = [
  listed(highCourt, 0, true),
  listed(highCourt, 1),
  // Tomorrow's clash: the same advocate is in the High Court.
  listed(nclt, 1, true),
  ...[puneCivil, thane, puneMagistrate].flatMap((forum) => [listed(forum, 0), listed(forum, 1)]),
  unlisted(puneCivil, 'undated'),
  unlisted(highCourt, 'reserved'),
  unlisted(thaneCivil, 'stayed'),
  unlisted(family, 'disposed'),
  unlisted(puneMagistrate, 'archived'),
  unlisted(thaneCivil, 'sine_die'),
  ...[highCourt, puneCivil, thaneCivil].flatMap((forum) => [listed(forum, 0), listed(forum, 1)]),
]

/** Out of every hundred of the rest. */
const STANDINGS = Object.entries({
  listed: 77,
  undated: 3,
  reserved: 2,
  stayed: 2,
  sine_die: 1,
  disposed: 10,
  archived: 5,
} satisfies Record<Standing, number>).flatMap(([standing, share]) =>
  Array<Standing>(share).fill(standing as Standing),
)

/** Matters are filed at a steady rate and end at random, so ever fewer of the old ones are left. */
const ageOf = (dice: Dice): number => 2 + Math.round(-450 * Math.log(1 - 0.99 * dice.fraction()))

export function situationOf(serial: number, dice: Dice): Situation {
  if (serial < SHOWCASE.length) return SHOWCASE[serial]
  const forum = dice.favour(Object.values(FORUMS))
  const standing = dice.pick(STANDINGS)
  return {
    forum,
    standing,
    daysAway: dice.between(forum.daily ? 0 : 2, 45),
    urgent: dice.chance(0.04),
    daysOld: standing === 'listed' ? ageOf(dice) : undefined,
  }
}
