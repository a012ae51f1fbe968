import { newId, type BulkRow } from '#shared/index'
import type { Chambers } from './chambers.js'
import type { Almanac } from './history.js'
import type { Matter } from './matter.js'

const NOTES = [
  'The other side asked for time again. Press for costs on the next date.',
  'The client is willing to settle if the whole sum is paid within three months.',
  'The originals are with the client; we hold only copies.',
  'पक्षकारांना पुढील तारखेला मूळ कागदपत्रे घेऊन येण्यास सांगितले.',
]
const ADVOCATES_TASKS = [
  'Prepare the list of dates',
  'Confer with the client',
  'Settle the affidavit',
  'Read the other side’s documents',
]
const CLERKS_TASKS = ['Apply for a certified copy', 'Pay the process fee', 'Serve the other side']

export function noteRows({ id, dice, forum, listings }: Matter, chambers: Chambers): BulkRow[] {
  if (!dice.chance(0.3) || listings.length < 2) return []
  return [
    {
      id: newId(),
      firm_id: chambers.firmId,
      case_id: id,
      created_by: chambers.advocates[forum.town],
      body: `${dice.pick(NOTES)} (Fictional.)`,
      created_at: `${listings[1].date}T18:00+05:30`,
    },
  ]
}

/** Work falls due shortly before a hearing; the first matters always have some. */
export function taskRows(matter: Matter, chambers: Chambers, day: Almanac): BulkRow[] {
  const { id, serial, dice, forum, standing, daysAway, listings } = matter
  const showcase = serial < 4
  if (standing !== 'listed' || !(showcase || dice.chance(0.2))) return []
  const advocate = chambers.advocates[forum.town]
  const forClerk = !showcase && dice.chance(0.4)
  const lastHeard = `${listings[1]?.date ?? matter.filed}T18:00+05:30`
  return [
    {
      id: newId(),
      firm_id: chambers.firmId,
      case_id: id,
      created_by: advocate,
      assigned_to: forClerk ? chambers.clerk : advocate,
      title: dice.pick(forClerk ? CLERKS_TASKS : ADVOCATES_TASKS),
      due_date: day(daysAway - (showcase ? 1 : 5)),
      done_at: !showcase && dice.chance(0.25) ? lastHeard : null,
      created_at: lastHeard,
    },
  ]
}

/** Connects some of the matters that one client has. */
export function linkRows(matters: Matter[], { firmId }: Chambers): BulkRow[] {
  return [...Map.groupBy(matters, (matter) => matter.client).values()]
    .filter(([first, second]) => second && first.serial % 4 === 0)
    .map(([first, second]) => ({
      id: newId(),
      firm_id: firmId,
      case_id: first.id,
      other_case_id: second.id,
      relation: 'connected',
    }))
}
