import { randomBytes } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createScratchDatabase } from '#database/scratch_database'
import { scratchFolder } from '#shared/storage/scratch_folder'
import { addRecords } from './analytics/records.js'
import { ace, ask, loadPractice } from './growth/practice.js'
import { rounded } from './growth/ratio_row.js'

const SIZES = [5000, 50_000]
const CASES_FOR_A_MB = 50
const TARGET = { times: 12, mb: 700 }

type Cost = { seconds: number; mb: number }

async function addFiles(folder: string, count: number): Promise<void> {
  await mkdir(folder, { recursive: true })
  for (let at = 0; at < count; at++) await writeFile(join(folder, String(at)), randomBytes(1e6))
}

async function costsAt(cases: number): Promise<Record<string, Cost>> {
  console.error(`Loading ${cases.toLocaleString('en-IN')} cases…`)
  await using opened = new AsyncDisposableStack()
  const desk = opened.use(await scratchFolder())
  const installation = async (): Promise<{ url: string; home: string }> => {
    const { url, drop } = await createScratchDatabase('bench')
    opened.defer(drop)
    const home = desk.newPath()
    await mkdir(home)
    return { url, home }
  }
  const [original, copy] = [await installation(), await installation()]
  const { email } = await loadPractice(original, cases)
  await addRecords(original.url)
  const [firm] = await ask<{ id: string; name: string }>(original.url, 'select id, name from firms')
  await addFiles(join(original.home, 'files/firms', firm.id, 'papers'), cases / CASES_FOR_A_MB)

  const backup = desk.newPath()
  const steps = [
    [original, 'backup:create', backup],
    [copy, 'backup:restore', backup],
    [copy, 'firms:export', desk.newPath(), '--as', email],
    [copy, 'firms:erase', '--as', email, '--confirm', firm.name],
  ] as const
  const costs: Record<string, Cost> = {}
  for (const [where, ...command] of steps) {
    const started = performance.now()
    const { peakMb, printed } = await ace(where, ...command, '--json')
    if (!(JSON.parse(printed).rows > cases)) throw new Error(`${command[0]} gave ${printed}`)
    costs[command[0]] = { seconds: (performance.now() - started) / 1000, mb: peakMb }
  }
  return costs
}

/** Backs up, restores, exports and erases a firm, and then one ten times its size. */
export default async function benchBackup(): Promise<boolean> {
  const [small, large] = [await costsAt(SIZES[0]), await costsAt(SIZES[1])]
  const rows = Object.keys(small).map((command) => {
    const times = large[command].seconds / small[command].seconds
    return {
      command,
      seconds: [small, large].map((costs) => rounded(costs[command].seconds)),
      times: rounded(times),
      MB: [small[command].mb, large[command].mb],
      met: times <= TARGET.times && large[command].mb <= TARGET.mb,
    }
  })
  console.log(`${SIZES.join(' and ')} cases. Targets: ${TARGET.times}× the time, ${TARGET.mb} MB`)
  console.table(rows)
  return rows.every(({ met }) => met)
}
