import { createScratchDatabase } from '#database/scratch_database'
import { ask, loadPractice } from './growth/practice.js'
import { rounded } from './growth/ratio_row.js'
import { Failed } from './growth/session.js'
import { openSite, type Site } from './growth/site.js'
import { familyMb, openWorker } from './growth/worker.js'
import { EXPORTS } from './limits/exports.js'
import { LAW_FILES } from './limits/law_files.js'
import { PAPER_BOOKS } from './limits/paper_books.js'
import { PORTAL } from './limits/portal.js'
import { REPORTS } from './limits/reports.js'
import { REQUESTS } from './limits/requests.js'
import type { Stage, Trial } from './limits/trial.js'

/** Those that leave most behind come last. */
const TRIALS = { ...REQUESTS, ...PORTAL, ...REPORTS, ...PAPER_BOOKS, ...LAW_FILES, ...EXPORTS }

const CAPPED = ['--max-old-space-size=512']
/** For the web server with its child processes, and again for the worker with its own. */
const MOST_MB = 1500
/** A server that has grown past this is replaced, so that its memory is not put down to the next input. */
const MOST_MB_TO_REUSE = 300
const MOST_SECONDS_TO_REFUSE = 10

type Row = { answer: string; seconds: number; webMB: number; workerMB: number; met: boolean }

async function attempt({ url, site }: Stage, trial: Trial): Promise<Row> {
  const act = await trial.prepare({ url, site })
  // The jobs that earlier trials and the preparation left are not this one's.
  await ask(url, 'delete from pgboss.job')
  await using worker = trial.worker ? openWorker(url, CAPPED) : null
  await worker?.started()

  let [webMB, workerMB] = [0, 0]
  const sample = (): void => {
    webMB = Math.max(webMB, Math.round(familyMb(site.pid)))
    if (worker) workerMB = Math.max(workerMB, Math.round(familyMb(worker.pid)))
  }
  const watch = setInterval(sample, 200)
  const started = performance.now()
  const failure = await Promise.race([act(), ...(worker ? [worker.died()] : [])]).then(
    () => null,
    (error: unknown) => error,
  )
  const seconds = rounded((performance.now() - started) / 1000)
  clearInterval(watch)
  sample()

  const told = failure instanceof Failed && failure.status < 500
  const right = trial.refused
    ? told && trial.refused.test(failure.body) && seconds <= MOST_SECONDS_TO_REFUSE
    : failure === null
  if (!right && failure) console.error(failure instanceof Failed ? failure.body : failure)
  const answer = failure ? (told ? 'refused' : 'failed') : 'taken'
  return { answer, seconds, webMB, workerMB, met: right && Math.max(webMB, workerMB) <= MOST_MB }
}

/**
 * Sends input at each limit and past it to a web server and a worker whose heaps are capped.
 * `TRIALS`, a regular expression, chooses among them by name.
 */
export default async function benchLimits(): Promise<boolean> {
  await using opened = new AsyncDisposableStack()
  const { url, drop } = await createScratchDatabase('bench')
  opened.defer(drop)
  const login = await loadPractice(url, 10)
  const chosen = new RegExp(process.env.TRIALS ?? '')
  const rows: Record<string, Row> = {}

  let site = null as Site | null
  opened.defer(() => site?.[Symbol.asyncDispose]())
  for (const [name, trial] of Object.entries(TRIALS)) {
    if (!chosen.test(name)) continue
    site ??= await openSite(url, login, CAPPED)
    const row = (rows[name] = await attempt({ url, site }, trial))
    console.error(name, ...Object.values(row))
    if (row.met && row.webMB <= MOST_MB_TO_REUSE) continue
    await site[Symbol.asyncDispose]()
    site = null
  }
  console.table(rows)
  return Object.keys(rows).length > 0 && Object.values(rows).every((row) => row.met)
}
