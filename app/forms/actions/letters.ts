import type { Actor } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { readTypedDate } from '#shared/domain/typed_date'
import type { JobEvent, Transaction } from '#shared/index'
import { particularsOf } from '../domain/bulk/register.js'
import { findRun, recordsOf, visibleRecords, type BulkRecord, type Run } from '../queries/runs.js'
import { fileRow } from './file_row.js'

/** A letter that a bulk run has made, for whatever follows it. */
export type Letter = Pick<BulkRecord, 'id' | 'row' | 'values'> & {
  run: Run
  /** Tells it from another letter in the same case. */
  label: string
  /** By the names that the next form gives them. */
  dates: Record<string, CalendarDate | null | undefined>
}

/** The job sent when a run's dispatch register changes. */
export const postTracked: JobEvent<{ runId: string }> = { name: 'forms.post_tracked' }

function datesOf({ values, dispatchedOn, deliveredOn }: BulkRecord): Letter['dates'] {
  const typed = (name: string): CalendarDate | null => readTypedDate(String(values[name] ?? ''))
  return {
    informed_date: typed('informed_date') ?? typed('return_date'),
    // A letter that has been written has not been sent, unless the register says so.
    notice_date: dispatchedOn ?? (deliveredOn && typed('date')),
    delivery_date: deliveredOn,
  }
}

export async function lettersAfter(
  actor: Actor,
  runId: string,
  row: number,
  limit: number,
): Promise<Letter[]> {
  const run = await findRun(actor, runId)
  const records: BulkRecord[] = await visibleRecords(actor, run)
    .where('status', 'done')
    .where('row_number', '>', row)
    .limit(limit)
  return records.map((record) => {
    const { cheque } = particularsOf(run.definition, record.values)
    return {
      ...record,
      run,
      label: cheque ? `Cheque ${cheque}` : `Row ${record.row}`,
      dates: datesOf(record),
    }
  })
}

/** The letter's case, which is opened if it has none. */
export async function caseOfLetter(
  actor: Actor,
  { run, id, values }: Letter,
  trx: Transaction,
): Promise<string> {
  const record = recordsOf(run, trx).where({ id })
  const { case_id: known }: { case_id: string | null } = await record
    .clone()
    .select('case_id')
    .forUpdate()
    .firstOrFail()
  if (known) return known
  const caseId = await fileRow(actor, { ...run, opensCases: true }, { values, caseId: null }, trx)
  await record.update({ case_id: caseId })
  return caseId!
}
