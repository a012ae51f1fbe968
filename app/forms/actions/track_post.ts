import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { formatDate, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import { latinDigits } from '#shared/domain/digits'
import { Refusal } from '#shared/domain/refusal'
import { DateColumn } from '#shared/domain/table/date_column'
import { Headings, names } from '#shared/domain/table/headings'
import { MappedRow } from '#shared/domain/table/mapped_row'
import { BadRow, type Problem } from '#shared/domain/table/problem'
import { readTypedDate } from '#shared/domain/typed_date'
import { eachInSlices, enqueue, readTables, updateRows, type TableFile } from '#shared/index'
import { madeRows } from '../queries/run_files.js'
import { findRun } from '../queries/runs.js'
import { postTracked } from './letters.js'

const VOCABULARY = {
  row: names('row!, row no!'),
  reference: names('loan account, loan no, lan!, reference, ref no'),
  cheque: names('cheque no, chq no'),
  addressee: names('addressee!, addressee name, drawer name, borrower name, name!'),
  tracking: names('tracking, consignment, article no, barcode, speed post no, awb'),
  dispatched: names(
    'dispatch date, dispatched on, booking date, booked on, posted on, posting date',
  ),
  delivered: names('delivery date, delivered on, delivered date, served on, service date'),
}
type Field = keyof typeof VOCABULARY
const LABELS: Record<Field, string> = {
  row: 'Row',
  reference: 'Loan account',
  cheque: 'Cheque number',
  addressee: 'Addressee',
  tracking: 'Tracking number',
  dispatched: 'Dispatch date',
  delivered: 'Delivery date',
}
const KEYS = ['row', 'reference', 'cheque', 'addressee'] as const

const plain = (text: string | number | null): string =>
  latinDigits(String(text ?? ''))
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\d]/gu, '')
    .replace(/^0+/, '')

/** Enters tracking numbers and dates from a sheet. Every key that a row gives must point to the same one letter. */
export async function trackPost(
  actor: Actor,
  id: string,
  file: TableFile,
): Promise<{ updated: number; problems: Problem[] }> {
  const [run, headings] = [await findRun(actor, id), new Headings(VOCABULARY)]
  const letters = await madeRows(actor, run)
  const [table] = (await readTables(file, (text) => headings.likeness(text))).filter(
    ({ columns }) =>
      headings.guess(columns).some((field) => field === 'tracking' || field === 'delivered'),
  )
  if (!table)
    throw Refusal.at(
      'file',
      `${file.name} has no column headed “Tracking number” or “Delivery date”.`,
    )
  const fields = headings.guess(table.columns)
  const index = (
    of: (letter: (typeof letters)[number]) => string | number | null,
  ): Map<string, typeof letters> => Map.groupBy(letters, (letter) => plain(of(letter)))
  const [byKey, byTracking] = [
    new Map(KEYS.map((key) => [key, index((letter) => letter[key])])),
    index((letter) => letter.trackingNumber),
  ]
  const cellsOf = (field: Field): string[] =>
    table.rows.map(({ cells }) => cells[fields.indexOf(field)] ?? '')
  const columnOf = (field: Field): DateColumn =>
    new DateColumn(cellsOf(field), [...cellsOf('dispatched'), ...cellsOf('delivered')])
  const dates = { dispatched: columnOf('dispatched'), delivered: columnOf('delivered') }

  function letterOf(row: MappedRow<Field>): (typeof letters)[number] {
    const given = KEYS.filter((key) => row.line(key) && letters.some((letter) => letter[key]))
    const [first] = given
    const tracking = row.line('tracking')
    const candidates = first
      ? byKey.get(first)?.get(plain(row.cell(first)))
      : tracking
        ? byTracking.get(plain(tracking))
        : []
    const found = (candidates ?? []).filter((letter) =>
      given.every((key) => plain(letter[key]) === plain(row.cell(key))),
    )
    if (found.length === 1) return found[0]
    throw new BadRow(
      found.length === 0
        ? 'No letter of this run matches this row.'
        : 'Several letters match this row. Give the register’s Row number too.',
    )
  }

  function dateOf(
    row: MappedRow<Field>,
    field: keyof typeof dates,
    earliest: CalendarDate | null,
  ): CalendarDate | null {
    const read = row.line(field) && dates[field].read(row.cell(field))
    if (!read) return null
    if ('fault' in read)
      throw row.fault(field, 'is not a date that can be read for sure. Type it as 05 Mar 2027.')
    if (read.date > todayInIndia()) throw row.fault(field, 'is in the future.')
    if (earliest && read.date < earliest)
      throw row.fault(
        field,
        `is before ${formatDate(earliest)}, when the letter was written or posted.`,
      )
    return read.date
  }

  const [changed, problems] = [new Set<(typeof letters)[number]>(), [] as Problem[]]
  await eachInSlices(table.rows, (line) => {
    try {
      const row = new MappedRow(line, fields, LABELS)
      if (!row.line('tracking') && !row.line('dispatched') && !row.line('delivered')) return
      const letter = letterOf(row)
      const written = readTypedDate(String(letter.values.date ?? ''))
      const dispatchedOn = dateOf(row, 'dispatched', written) ?? letter.dispatchedOn
      const deliveredOn = dateOf(row, 'delivered', dispatchedOn ?? written) ?? letter.deliveredOn
      if (dispatchedOn && deliveredOn && deliveredOn < dispatchedOn)
        throw row.fault(
          'dispatched',
          `is after ${formatDate(deliveredOn)}, when the letter was delivered.`,
        )
      changed.add(
        Object.assign(letter, {
          trackingNumber: row.line('tracking', 60) ?? letter.trackingNumber,
          dispatchedOn,
          deliveredOn,
        }),
      )
    } catch (error) {
      if (!(error instanceof BadRow)) throw error
      problems.push({ row: line.number, message: error.message })
    }
  })
  await db.transaction(async (trx) => {
    await updateRows(
      trx,
      { table: 'bulk_records', firmId: actor.firmId },
      [...changed],
      (letter) => ({
        id: letter.id,
        tracking_number: letter.trackingNumber,
        dispatched_on: letter.dispatchedOn,
        delivered_on: letter.deliveredOn,
      }),
    )
    await enqueue(postTracked, { runId: run.id }, trx)
  })
  return { updated: changed.size, problems }
}
