import { Unreadable } from '#shared/domain/unreadable'
import { decodeText, readTables } from '#shared/index'
import { requireActSize } from '../domain/import/act_size.js'
import { judgmentOf } from '../domain/import/judgment_record.js'
import type { Finding, ReadAct } from '../domain/import/law_file.js'
import { RecordDates } from '../domain/import/record_dates.js'
import {
  fieldsOf,
  RECORD_HEADINGS,
  recordOf,
  type LawRecord,
} from '../domain/import/record_fields.js'
import { isSectionRecord, sectionOf } from '../domain/import/section_record.js'
import { webAddress } from '../domain/import/web_address.js'
import { LAW_LIMITS, tooManySections } from './file_content.js'
import { JsonRecords, parseJson, type NumberedRecord } from './json_records.js'
import { withoutAsides } from './json_text.js'

type Records = AsyncIterable<NumberedRecord> | NumberedRecord[]
type Lines = AsyncIterable<Buffer> | string[]

const MOST_DATES_SAMPLED = 10_000

/** 5/3/2019 depends on how the file writes its other dates, and 2019-03-05 does not. */
const hasTypedDate = ({ decidedOn, asOf }: LawRecord): boolean =>
  [decidedOn, asOf].some((date) => date && !/^\d{4}-/.test(date))

async function datesIn(records: Records): Promise<RecordDates> {
  const dated: LawRecord[] = []
  for await (const { record } of records) {
    if (!hasTypedDate(record)) continue
    if (dated.push({ decidedOn: record.decidedOn, asOf: record.asOf }) >= MOST_DATES_SAMPLED) break
  }
  return new RecordDates(dated)
}

/** Adds a row's section to its act, or says why it is left out. */
function addSection(
  acts: Map<string | null, ReadAct>,
  record: LawRecord,
  dates: RecordDates,
): string | null {
  requireActSize([record.text ?? ''])
  const [section, dated] = [sectionOf(record), dates.of(record)]
  if (typeof section === 'string') return section
  if (typeof dated === 'string') return dated
  const { act = null, year } = record
  const title = act && year && !/\d{4}/.test(act) ? `${act}, ${year}` : act
  const provenance = { url: webAddress(record.url ?? ''), date: dated.asOf }
  if (!acts.has(title)) acts.set(title, { title, longTitle: null, ...provenance, sections: [] })
  acts.get(title)?.sections.push(section)
  return null
}

/**
 * Judgments as they come, so that few are in memory at once; then the acts that the rows make up.
 * `again` gives the records from the start, where the order of their dates must be found first.
 */
async function* findingsIn(records: Records, again = () => records): AsyncGenerator<Finding> {
  const acts = new Map<string | null, ReadAct>()
  const unsampled = new RecordDates()
  let [dates, held] = [unsampled, 0]
  for await (const { row, record } of records) {
    if (dates === unsampled && hasTypedDate(record)) dates = await datesIn(again())
    if (Object.keys(record).length === 0) {
      yield { row, problem: 'It has none of the fields of a section or a judgment.' }
    } else if (isSectionRecord(record)) {
      if ((held += record.text?.length ?? 0) > LAW_LIMITS.wholeBytes) throw tooManySections()
      const problem = addSection(acts, record, dates)
      if (problem) yield { row, problem }
    } else {
      const judgment = judgmentOf(record, dates)
      yield typeof judgment === 'string' ? { row, problem: judgment } : { judgment }
    }
  }
  for (const act of acts.values()) {
    requireActSize(act.sections.map((section) => section.text))
    yield { act }
  }
}

export function readJson(text: string): AsyncGenerator<Finding> {
  const records = new JsonRecords().of(parseJson(withoutAsides(text)))
  return findingsIn(records.map((record, at) => ({ row: at + 1, record })))
}

async function* recordsOn(lines: Lines): AsyncGenerator<NumberedRecord> {
  const json = new JsonRecords()
  let row = 0
  for await (const line of lines) {
    row++
    const text = withoutAsides(typeof line === 'string' ? line : decodeText(line)).trim()
    if (text) for (const record of json.of(parseJson(text, row))) yield { row, record }
  }
}

export function readJsonLines(lines: Lines, again = () => lines): AsyncGenerator<Finding> {
  return findingsIn(recordsOn(lines), () => recordsOn(again()))
}

export async function* readTable(name: string, bytes: Buffer): AsyncGenerator<Finding> {
  const tables = await readTables({ name, bytes }, (text) => RECORD_HEADINGS.likeness(text))
  const records: NumberedRecord[] = []
  for (const { columns, rows } of tables.filter((table) => !table.hidden)) {
    const fields = fieldsOf(columns.map((column) => column.heading))
    if (fields.filter(Boolean).length < 2) continue
    for (const { number: row, cells, overflows } of rows) {
      if (overflows)
        yield {
          row,
          problem:
            'It has more values than there are headings. Put quotation marks around a value that has a comma.',
        }
      else records.push({ row, record: recordOf(fields, cells) })
    }
  }
  if (records.length === 0)
    throw new Unreadable(
      'has no rows under headings such as Title, Citation and Date, or Section, Heading and Text.',
    )
  yield* findingsIn(records)
}
