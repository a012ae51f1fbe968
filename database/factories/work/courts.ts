import { importFile } from '#cases/actions/import_file'
import { findCase } from '#cases/index'
import { addContact, saveCourtNotes, setFavourite } from '#library/actions/keep_court_record'
import { addHoliday } from '#library/actions/keep_holidays'
import { courtNamed } from '#library/index'
import { holidaySchema } from '#library/schemas/holiday'
import { validate } from '#shared/domain/validate'
import type { Demo } from '../demo.js'
import { FIXED_HOLIDAYS } from '../fixed_holidays.js'
import { FORUMS } from '../forums.js'
import { almanacAround } from '../history.js'
import { textFile } from './papers.js'

async function holidays({ actors: { clerk }, today }: Demo): Promise<void> {
  const year = Number(today.slice(0, 4))
  for (const [day, name] of Object.entries(FIXED_HOLIDAYS))
    for (const startsOn of [`${year}-${day}`, `${year + 1}-${day}`])
      await addHoliday(clerk, validate(holidaySchema, { name, startsOn, state: 'Maharashtra' }))
}

async function courtNotes({ actors }: Demo): Promise<void> {
  for (const { court: name } of [FORUMS.highCourt, FORUMS.thane]) {
    const court = await courtNamed(name)
    if (!court) continue
    const body = 'Take two spare sets to the filing counter. Our locker is number 14. (Fictional.)'
    await saveCourtNotes(actors.clerk, court.id, { body, version: null })
    const contact = { name: 'Sample Copy Centre', role: 'Typing and binding', email: null }
    await addContact(actors.clerk, court.id, { ...contact, phone: '+91 90002 00001' })
    await setFavourite(actors.Mumbai, court.id, true)
  }
}

/** An export from the eCourts app, in which a few matters have moved to a later day. */
async function ecourtsExport({ actors: { clerk }, matters, today }: Demo): Promise<void> {
  const day = almanacAround(today)
  const moved = matters
    .filter(
      ({ standing, daysAway, forum }) => standing === 'listed' && daysAway > 7 && forum.cnrPrefix,
    )
    .slice(0, 4)
  const entries: string[] = []
  for (const { id, daysAway, listings } of moved) {
    const entry = {
      cino: (await findCase(clerk, id)).cnr,
      purpose_name: listings[0].purpose,
      date_last_list: listings[1]?.date ?? '',
      date_next_list: day(daysAway + 14),
    }
    entries.push(JSON.stringify(entry))
  }
  if (entries.length > 0)
    await importFile(clerk, textFile('myCases.txt', [JSON.stringify(entries)]))
}

export async function seedCourts(demo: Demo): Promise<void> {
  await holidays(demo)
  await courtNotes(demo)
  await ecourtsExport(demo)
}
