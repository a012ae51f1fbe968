import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Paged } from '#shared/domain/paged'
import type { Language } from '#shared/domain/pages/reading'
import { Refusal } from '#shared/domain/refusal'
import type { Column, TableRow } from '#shared/domain/table/table'
import {
  containing,
  firmFolder,
  pageOf,
  type Query,
  type StoredFile,
  type Transaction,
} from '#shared/index'
import { AGE_ORDER, type ListFilter } from '#shared/schemas/listing'
import type { FormDefinition, Typed } from '../domain/definition.js'
import type { Letterhead } from '../domain/fill.js'
import type { Matching, RECORD_LIST, RUN_LIST, RunStart } from '../schemas/forms.js'
import { inVisibleCases } from './links.js'

export type RunLine = {
  id: string
  title: string
  fileName: string
  status: 'uploaded' | 'running' | 'cancelled' | 'failed' | 'done'
  createdAt: Date
  counts: Record<'pending' | 'done' | 'failed' | 'warned' | 'delivered', number>
}
export type Run = Omit<RunLine, 'counts'> &
  Matching &
  RunStart & {
    firmId: string
    createdBy: string
    slug: string
    definition: FormDefinition
    language: Language
    letterhead: Letterhead
    columns: Column[]
    notes: string[]
    failure: string | null
    sheet: StoredFile | null
    mergedFile: StoredFile | null
    startedAt: Date | null
    completedAt: Date | null
  }
export type BulkRecord = {
  id: string
  row: number
  raw: TableRow
  values: Typed
  status: 'pending' | 'done' | 'failed'
  error: string | null
  warnings: string[]
  file: StoredFile | null
  processedAt: Date | null
  caseId: string | null
  trackingNumber: string | null
  dispatchedOn: CalendarDate | null
  deliveredOn: CalendarDate | null
}

const LINE = `id, definition ->> 'title' as title, file_name as "fileName", status, created_at as "createdAt"`
const COUNTS = `(select json_build_object('pending', count(*) filter (where status = 'pending'), 'done', count(file),
  'failed', count(error_message), 'warned', count(*) filter (where warnings <> '[]'), 'delivered', count(delivered_on))
  from bulk_records where run_id = bulk_runs.id) as counts`

export const firmRuns = (actor: Pick<Actor, 'firmId'>, trx?: Transaction): Query =>
  (trx ?? db).from('bulk_runs').where('firm_id', actor.firmId)

export const asRuns = (runs: Query): Query =>
  runs.select(
    db.raw(`${LINE}, firm_id as "firmId", created_by as "createdBy", form_slug as slug, definition, language, letterhead, columns, mapping,
      constants, notes, output, opens_cases as "opensCases", failure, merged_file as "mergedFile",
      file as sheet, started_at as "startedAt", completed_at as "completedAt"`),
  )

/** With a transaction, it is locked against other changes, though not against its rows being made. */
export async function findRun(actor: Actor, id: string, trx?: Transaction): Promise<Run> {
  if (trx)
    await trx.rawQuery('select from bulk_runs where id = ? and firm_id = ? for no key update', [
      id,
      actor.firmId,
    ])
  const run: Run | null = await asRuns(firmRuns(actor, trx).where({ id })).first()
  if (!run) throw Refusal.notFound('run')
  return run
}

export async function countsOf(
  run: Pick<Run, 'id' | 'firmId'>,
  trx?: Transaction,
): Promise<RunLine['counts']> {
  return (await firmRuns(run, trx).where('id', run.id).select(db.raw(COUNTS)).firstOrFail()).counts
}

/** The row that a run has reached: the first that is still to be made. */
export async function currentRowOf(run: Pick<Run, 'id' | 'firmId'>): Promise<number | null> {
  return (await recordsOf(run).where('status', 'pending').min('row_number as row').first()).row
}

export function runList(
  actor: Actor,
  { search, sort, page }: ListFilter<typeof RUN_LIST>,
): Promise<Paged<RunLine>> {
  const runs = firmRuns(actor)
    .select(db.raw(`${LINE}, ${COUNTS}`))
    .whereRaw(...containing(['file_name', `definition ->> 'title'`], search))
  return pageOf(runs.orderBy('id', AGE_ORDER[sort]), page)
}

export const recordsOf = (run: Pick<Run, 'id' | 'firmId'>, trx?: Transaction): Query =>
  (trx ?? db).from('bulk_records').where({ 'bulk_records.firm_id': run.firmId, run_id: run.id })

export const asRecords = (records: Query): Query =>
  records
    .select(
      db.raw(`id, row_number as row, raw_data as raw, form_data as values, status, error_message as error, warnings, file,
        processed_at as "processedAt", case_id as "caseId", tracking_number as "trackingNumber", dispatched_on as "dispatchedOn", delivered_on as "deliveredOn"`),
    )
    .orderBy('row_number')

/** A row whose case has since been restricted is as hidden as the case. */
export const visibleRecords = (actor: Actor, run: Run, trx?: Transaction): Query =>
  asRecords(inVisibleCases(actor, recordsOf(run, trx), 'bulk_records.case_id'))

const VIEWS = {
  all: 'true',
  problems: `status = 'failed'`,
  warnings: `warnings <> '[]'`,
  undelivered: `status = 'done' and delivered_on is null`,
}

export function recordList(
  actor: Actor,
  run: Run,
  { search, view, page }: ListFilter<typeof RECORD_LIST>,
): Promise<Paged<BulkRecord>> {
  return pageOf(
    visibleRecords(actor, run)
      .whereRaw(VIEWS[view])
      .whereRaw(...containing([`raw_data ->> 'cells'`, 'tracking_number'], search)),
    page,
  )
}

export const runFolder = ({ firmId, id }: Pick<Run, 'id' | 'firmId'>): string =>
  `${firmFolder(firmId)}/runs/${id}`
