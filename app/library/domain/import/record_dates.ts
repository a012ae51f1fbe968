import type { CalendarDate } from '#shared/domain/calendar_date'
import { DateColumn } from '#shared/domain/table/date_column'
import type { LawRecord } from './record_fields.js'

/** Programs write these files, and do not slip as a typist does: two dates show their order. */
const ENOUGH_SIGNS = 2

type DateField = 'decidedOn' | 'asOf'
const LABELS: Record<DateField, string> = { decidedOn: 'The date', asOf: 'The “as of” date' }

/** The dates of a file's records, read in the order that the file itself shows. */
export class RecordDates {
  readonly #columns: Record<DateField, DateColumn>

  constructor(records: Pick<LawRecord, DateField>[] = []) {
    const cellsOf = (field: DateField): string[] => records.flatMap((record) => record[field] ?? [])
    const all = [...cellsOf('decidedOn'), ...cellsOf('asOf')]
    const columnOf = (field: DateField): DateColumn =>
      new DateColumn(cellsOf(field), all, undefined, ENOUGH_SIGNS)
    this.#columns = { decidedOn: columnOf('decidedOn'), asOf: columnOf('asOf') }
  }

  /** A record's dates, or why its row is left out. */
  of(record: LawRecord): Record<DateField, CalendarDate | null> | string {
    const dates: Record<DateField, CalendarDate | null> = { decidedOn: null, asOf: null }
    for (const field of ['decidedOn', 'asOf'] as const) {
      const typed = record[field]
      if (!typed) continue
      const reading = this.#columns[field].read(typed)
      if ('fault' in reading)
        return `${LABELS[field]} “${typed.slice(0, 40)}” ${reading.fault === 'doubtful' ? 'may be day first or month first' : 'is not a date'}. Write it as 05 Mar 2019.`
      dates[field] = reading.date
    }
    return dates
  }
}
