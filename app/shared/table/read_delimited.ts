import { CsvError, parse, type Options } from 'csv-parse/sync'
import { plainText } from '../domain/plain_text.js'
import { rowCounter } from '../domain/table/limits.js'
import { Unreadable } from '../domain/unreadable.js'
import { packSheet, type Sheet, type SheetRow } from './sheet.js'

const USUAL_SEPARATORS = ['\t', ';', ',', '|']
const RARE_SEPARATORS = ['~', '^', ':']
const LENIENT: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
}

/** CSV with any separator. A quoted line break stays in its row, as in a spreadsheet. */
export function readDelimited(text: string): Sheet {
  const declared = /^"?sep=(.)"?[^\S\r\n]*[,;]*(\r\n?|\n)/i.exec(text)
  const body = declared ? text.slice(declared[0].length) : text
  const delimiter = declared?.[1] ?? likeliestSeparator(body)
  try {
    return packSheet(
      '',
      false,
      eitherTrimming((trim) => rowsOf(body, { delimiter, ...trim })),
    )
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    throw new Unreadable(
      `has a quotation mark in row ${Number(error.records) + 1} that is never closed. Close or remove it.`,
    )
  }
}

/** Trimming both ends reads `"a" ,b` but rejects `"Baba" Traders`, which the left alone reads. */
function eitherTrimming<T>(read: (trim: Options) => T): T {
  try {
    return read({ trim: true })
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
    return read({ ltrim: true })
  }
}

function rowsOf(text: string, options: Options): SheetRow[] {
  const rows: SheetRow[] = []
  const countRow = rowCounter()
  let number = 0
  const keep = (fields: string[]): null => {
    number++
    const cells: string[] = []
    fields.forEach((field, column) => {
      // ="000451" is how exports stop a spreadsheet from dropping the zeros.
      // 9820012345.0 is how a program writes a whole number from a column that has gaps.
      const cell = plainText(field).replace(/^="(.*)"$|^(\d+)\.0$/, '$1$2')
      if (cell && !cell.startsWith('```')) cells[column] = cell
    })
    if (cells.length === 0) return null
    countRow()
    rows.push({ number, cells, fields: fields.length })
    return null
  }
  parse(text, { ...LENIENT, ...options, on_record: keep })
  return rows
}

/** The separator that cuts the most lines into the same number of fields. */
function likeliestSeparator(text: string): string {
  const lines = text
    .slice(0, 65_536)
    .replace(/"[^"]*"/g, 'x')
    .split(/[\r\n]+/, 200)
  let best = { separator: ',', score: 0 }
  for (const separator of [...USUAL_SEPARATORS, ...RARE_SEPARATORS]) {
    const fewest = USUAL_SEPARATORS.includes(separator) ? 2 : 3
    const widths = lines.map((line) => line.split(separator).length).filter((n) => n >= fewest)
    const alike = Math.max(
      0,
      ...Map.groupBy(widths, (n) => n)
        .values()
        .map((same) => same.length),
    )
    const score = widths.length + alike + Math.min(Math.max(0, ...widths), 9) / 10
    if (score > best.score) best = { separator, score }
  }
  return best.separator
}
