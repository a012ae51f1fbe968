import db from '@adonisjs/lucid/services/db'
import { compactTallies } from '#cases/index'
import { courtNamed } from '#library/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { Refusal } from '#shared/domain/refusal'
import { insertRows, replanAfterGrowth, type BulkRow } from '#shared/index'
import { dismissChecklist } from '#workspace/actions/dismiss_checklist'
import { caseRow, hearingRows } from './case_rows.js'
import { openChambers, type Login } from './chambers.js'
import { clientRow, demoClient, enquiryRow, type DemoClient } from './client.js'
import type { Demo } from './demo.js'
import { linkRows, noteRows, taskRows } from './file_rows.js'
import { FORUMS } from './forums.js'
import { almanacAround } from './history.js'
import { demoMatter } from './matter.js'
import { seedAdvice } from './work/advice.js'
import { seedBilling } from './work/billing.js'
import { seedBulkRun } from './work/bulk_run.js'
import { seedCourts } from './work/courts.js'
import { seedDrafting } from './work/drafting.js'
import { finishJobs } from './work/finish_jobs.js'
import { seedForms } from './work/forms.js'
import { seedMessages } from './work/messages.js'
import { seedPleadings } from './work/pleadings.js'
import { seedPortal } from './work/portal.js'
import { seedProcedures } from './work/procedures.js'
import { seedResearch } from './work/research.js'
import { seedScan } from './work/scan.js'
import { seedTelling } from './work/telling.js'

const MOST_CASES = 100_000
const CLIENTS_PER_CASE = 0.45
const MOST_ENQUIRIES = 14

const serials = (count: number): number[] => [...Array(count).keys()]

/** The work that is done on the diary's matters, in this order. It is the same at any size of practice. */
const WORK: ((demo: Demo) => Promise<void>)[] = [
  seedCourts,
  seedProcedures,
  seedPleadings,
  seedScan,
  seedForms,
  seedBulkRun,
  seedResearch,
  seedDrafting,
  seedAdvice,
  seedBilling,
  seedMessages,
  seedTelling,
  seedPortal,
]

/** A new, fictional firm with this many cases, dated around today, and work on every screen. */
export async function seedDemoPractice(cases: number): Promise<Login> {
  if (!Number.isInteger(cases) || cases < 1 || cases > MOST_CASES)
    throw new Refusal('The number of cases must be a whole number from 1 to 100000.')

  const demo = await writeDiary(cases)
  for (const seed of WORK) await seed(demo)
  const documents: { id: string }[] = await db
    .from('documents')
    .where('firm_id', demo.firmId)
    .select('id')
  await finishJobs(...documents.map(({ id }) => id))
  await dismissChecklist(demo.actors.Mumbai)
  await compactTallies()
  return demo.login
}

function writeDiary(cases: number): Promise<Demo> {
  return db.transaction(async (trx) => {
    const chambers = await openChambers(trx)
    const day = almanacAround(chambers.today)
    const clients = serials(Math.ceil(cases * CLIENTS_PER_CASE)).map(demoClient)
    const matters = serials(cases).map((serial) => demoMatter(serial, clients, day))
    const courtIds = new Map<string, string | undefined>()
    for (const { court } of Object.values(FORUMS))
      courtIds.set(court, (await courtNamed(court, trx))?.id)

    const firstFiled = new Map<DemoClient, CalendarDate>()
    for (const { client, filed } of matters)
      if (filed < (firstFiled.get(client) ?? chambers.today)) firstFiled.set(client, filed)

    await insertRows(trx, 'clients', clients, (client) =>
      clientRow(client, chambers, firstFiled.get(client)),
    )
    const enquiries = serials(Math.min(MOST_ENQUIRIES, Math.floor(cases / 8)))
    await insertRows(trx, 'clients', enquiries, (nth) =>
      enquiryRow(demoClient(clients.length + nth), chambers, nth),
    )
    await replanAfterGrowth(trx, 'clients', clients.length)
    await insertRows(trx, 'cases', matters, (matter) =>
      caseRow(matter, chambers, courtIds.get(matter.forum.court) ?? null),
    )
    await replanAfterGrowth(trx, 'cases', matters.length)

    const belongings: Record<string, BulkRow[]> = {
      hearings: matters.flatMap((matter) => hearingRows(matter, chambers)),
      case_notes: matters.flatMap((matter) => noteRows(matter, chambers)),
      tasks: matters.flatMap((matter) => taskRows(matter, chambers, day)),
      case_links: linkRows(matters, chambers),
    }
    for (const [table, rows] of Object.entries(belongings)) {
      await insertRows(trx, table, rows, (row) => row)
      await replanAfterGrowth(trx, table, rows.length)
    }
    return { ...chambers, matters }
  })
}
