import { execFile } from 'node:child_process'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { createScratchDatabase } from '#database/scratch_database'
import { median } from './growth/compare.js'
import { ace } from './growth/practice.js'
import { fictionalDiary } from './import_diary.js'
import type { Contender, Trial } from './import_trial.js'

const ROWS = 10_000
const RUNS = 3
const MOST_TIMES_BASELINE = 3
const MOST_MB = 400

const CONTENDERS: Record<Contender, string> = {
  munshi: 'Munshi',
  same_tables: 'exceljs + batches into cases and hearings (baseline)',
  bare_table: 'exceljs + batches into one bare table',
}

/** Each trial has an empty database, so that none pays for the rows of another. */
async function trialOf(contender: Contender, file: string): Promise<Trial> {
  const database = await createScratchDatabase('bench')
  try {
    await ace(database.url, 'app:prepare')
    const script = join(import.meta.dirname, `import_trial${extname(import.meta.filename)}`)
    const env = { ...process.env, DATABASE_URL: database.url, LOG_LEVEL: 'silent' }
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [...process.execArgv, script, contender, file],
      { env },
    )
    const trial: Trial = JSON.parse(stdout)
    if (trial.rows !== ROWS) throw new Error(`${contender} took in ${trial.rows} of ${ROWS} rows`)
    return trial
  } finally {
    await database.drop()
  }
}

/** Prints the import's time and memory beside its baselines, and says whether it met its targets. */
export default async function benchImport(): Promise<boolean> {
  const folder = await mkdtemp(join(tmpdir(), 'munshi-bench-'))
  const file = join(folder, 'diary.xlsx')
  const names = Object.keys(CONTENDERS) as Contender[]
  const trials: Record<Contender, Trial[]> = { munshi: [], same_tables: [], bare_table: [] }
  try {
    await writeFile(file, await fictionalDiary(ROWS))
    for (let run = 0; run < RUNS; run++) {
      for (const name of names) trials[name].push(await trialOf(name, file))
    }
  } finally {
    await rm(folder, { recursive: true })
  }

  const usual = (name: Contender): number => median(trials[name].map(({ ms }) => ms))
  const peak = (name: Contender): number => Math.max(...trials[name].map(({ peakMb }) => peakMb))
  const times = (name: Contender): number => usual('munshi') / usual(name)
  console.log(`Importing ${ROWS.toLocaleString('en-IN')} rows, median of ${RUNS} runs`)
  console.table(
    Object.fromEntries(
      names.map((name) => [
        CONTENDERS[name],
        {
          ms: Math.round(usual(name)),
          'peak MB': Math.round(peak(name)),
          'Munshi takes ×': Number(times(name).toFixed(2)),
        },
      ]),
    ),
  )
  const met = times('same_tables') <= MOST_TIMES_BASELINE && peak('munshi') < MOST_MB
  console.log(
    `At most ${MOST_TIMES_BASELINE}× the baseline, in under ${MOST_MB} MB: ${met ? 'met' : 'MISSED'}`,
  )
  return met
}

if (import.meta.main && !(await benchImport())) process.exitCode = 1
