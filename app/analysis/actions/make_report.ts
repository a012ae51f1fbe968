import { setTimeout as pause } from 'node:timers/promises'
import logger from '@adonisjs/core/services/logger'
import db from '@adonisjs/lucid/services/db'
import { actorFor, type Actor } from '#accounts/index'
import { documentText, textState, type DocumentText } from '#documents/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import { figure } from '#shared/domain/plural'
import { Refusal } from '#shared/domain/refusal'
import {
  enqueue,
  LONG_WORK,
  newId,
  isWaitedOut,
  type Job,
  type Query,
  type Transaction,
} from '#shared/index'
import { rulebook } from '../content/rulebook.js'
import type { Report } from '../domain/report.js'
import { dropOverturned, type Validation } from '../domain/validations.js'
import { rowsFor, validationsOf } from '../queries/stored_report.js'
import { byReader } from '../reader/reader.js'
import { keepPrecedents, precedentsFor } from './match_precedents.js'
import { columnsOf } from './report_columns.js'

type Run = { documentId: string; run: string }
type Asked = {
  firm_id: string
  requested_by: string
  state: string | null
  fingerprint: string | null
  findings: Report | null
}

const MOST_CHARACTERS = 6_000_000
const WAIT_FOR_PAGES_MS = 500

export function reportOn(
  { pages, title }: DocumentText,
  state: string | null,
  validations: Validation[],
): Promise<Report> {
  if (pages.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS)
    throw new Refusal(
      `“${title}” has more than ${figure(MOST_CHARACTERS)} characters. Split it, and analyse each part.`,
    )
  return byReader('analyse', pages, {
    rulebook: rulebook(),
    today: todayInIndia(),
    state,
    validations,
  })
}

const wanted = ({ documentId, run }: Run, trx?: Transaction): Query =>
  (trx ?? db)
    .from('document_analysis_reports')
    .where({ document_id: documentId, run, status: 'queued' })

async function makeReport(run: Run, asked: Asked): Promise<void> {
  const actor = await actorFor(asked.requested_by, asked.firm_id)
  if (!actor) throw new Refusal('Whoever asked for this is no longer in the firm.')
  if ((await textState(actor, run.documentId)).status === 'reading') {
    await pause(WAIT_FOR_PAGES_MS)
    return db.transaction((trx) => enqueue(reportJob, run, trx))
  }
  const began = performance.now()
  const text = await documentText(actor, run.documentId)
  if (text.status !== 'ready')
    throw new Refusal(
      `“${text.title}” was not read to the end. ${text.failure ?? 'Let the Document Processor finish it.'}`,
    )
  const report = await reportOn(
    text,
    asked.state,
    await validationsOf(actor, text.id, text.fingerprint),
  )
  const precedents = await precedentsFor(text, report, asked.state)
  const overturned = dropOverturned(report.checks, asked.findings?.checks ?? [])
  const changed = text.fingerprint !== asked.fingerprint
  await db.transaction(async (trx) => {
    const [still] = await wanted(run, trx).update(
      {
        ...columnsOf(report),
        ...(changed && { ai_model_used: null, model_notes: null, model_task_id: null }),
        status: 'done',
        fingerprint: text.fingerprint,
        processing_ms: Math.round(performance.now() - began),
      },
      ['run'],
    )
    if (!still) return
    await rowsFor(actor, text.id, 'analysis_validation', trx)
      .whereIn('finding', overturned)
      .delete()
    await keepPrecedents(actor, text.id, precedents, trx)
  })
}

export const reportJob: Job<Run> = {
  name: 'analysis.report',
  queue: LONG_WORK,
  concurrency: 2,
  pollSeconds: 1,
  async run(run) {
    const asked: Asked | null = await wanted(run)
      .select('firm_id', 'requested_by', 'state', 'fingerprint', 'findings')
      .first()
    try {
      if (asked) await makeReport(run, asked)
    } catch (error) {
      if (isWaitedOut(error)) throw error
      if (!(error instanceof Refusal)) logger.error({ err: error }, 'An analysis failed')
      await wanted(run).update({
        status: 'failed',
        failure:
          error instanceof Refusal ? error.message : 'Munshi met a fault while analysing this.',
      })
    }
  },
}

/** Analyses a document, as soon as it has been read. Any earlier report stays until the new one is ready. */
export async function requestReport(actor: Actor, id: string, state: string | null): Promise<void> {
  await textState(actor, id)
  const request = {
    run: newId(),
    requested_by: actor.userId,
    status: 'queued',
    failure: null,
    ...(state && { state }),
  }
  await db.transaction(async (trx) => {
    await trx
      .table('document_analysis_reports')
      .insert({ ...request, firm_id: actor.firmId, document_id: id })
      .onConflict('document_id')
      .merge(request)
    await enqueue(reportJob, { documentId: id, run: request.run }, trx)
  })
}
