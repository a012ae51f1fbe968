import type { WrittenSheet } from '#shared/index'
import type { Sale } from '../queries/registers.js'
import { documentSheets } from './gstr1_documents.js'
import { summarySheets } from './gstr1_summaries.js'
import { tableOf } from './gstr1_tables.js'
import { salesRegister } from './registers.js'

/* The sheets' names and headings are those of the GST portal's offline tool, whose headings are in row 4. */

export function gstr1(sales: Sale[]): WrittenSheet[] {
  // A document of pure-agent costs alone supplies nothing.
  const within = (sign: number, ...tables: string[]): Sale[] =>
    sales.filter(
      (sale) =>
        sale.sign === sign && sale.taxableAmount > 0 && tables.includes(tableOf(sale.invoice)),
    )
  const unplaced = sales.filter(({ invoice }) => tableOf(invoice) === 'none')
  return [
    ...documentSheets(within),
    ...summarySheets(sales),
    ...(unplaced.length > 0 ? [salesRegister(unplaced, 'In no table, to check')] : []),
  ]
}
