import { formatDate } from '#shared/domain/calendar_date'
import type { WrittenSheet } from '#shared/index'
import type { Sale } from '../queries/registers.js'
import { columnsFor } from './columns.js'
import { placeOf, rateOf, sheet, tableOf } from './gstr1_tables.js'

const dateOf = ({ date }: Sale): string => formatDate(date).replaceAll(' ', '-')
export function documentSheets(
  within: (sign: number, ...tables: string[]) => Sale[],
): WrittenSheet[] {
  const { text, amount } = columnsFor<Sale>()
  const recipient = [
    text('GSTIN/UIN of Recipient', ({ invoice }) => invoice.gstin),
    text('Receiver Name', ({ invoice }) => invoice.parties.client.name, 36),
  ]
  const invoice = [
    text('Invoice Number', (sale) => sale.number),
    text('Invoice date', dateOf),
    amount('Invoice Value', (sale) => sale.totalAmount),
  ]
  const note = [
    text('Note Number', (sale) => sale.number),
    text('Note Date', dateOf),
    text('Note Type', () => 'C'),
  ]
  const noteValue = amount('Note Value', (sale) => sale.totalAmount)
  const place = text('Place Of Supply', placeOf)
  const reverse = text('Reverse Charge', (sale) =>
    sale.invoice.treatment === 'reverse_charge' ? 'Y' : 'N',
  )
  const [applicable, operator, cess] = [
    'Applicable % of Tax Rate',
    'E-Commerce GSTIN',
    'Cess Amount',
  ].map((heading) => text(heading))
  const value = [
    amount('Rate', (sale) => rateOf(sale) * 100),
    amount('Taxable Value', (sale) => sale.taxableAmount),
    cess,
  ]
  const exportType = (sale: Sale): string => (rateOf(sale) > 0 ? 'WPAY' : 'WOPAY')
  const isLarge = (sale: Sale): boolean => tableOf(sale.invoice) === 'b2cl'
  return [
    sheet(
      'b2b,sez,de',
      'Invoices to registered persons (4A, 4B)',
      [
        ...recipient,
        ...invoice,
        place,
        reverse,
        applicable,
        text('Invoice Type', () => 'Regular B2B'),
        operator,
        ...value,
      ],
      within(1, 'b2b'),
    ),
    sheet(
      'b2cl',
      'Large inter-state invoices to unregistered persons (5)',
      [...invoice, place, applicable, ...value, operator],
      within(1, 'b2cl'),
    ),
    sheet(
      'cdnr',
      'Credit notes to registered persons (9B)',
      [
        ...recipient,
        ...note,
        place,
        reverse,
        text('Note Supply Type', () => 'Regular B2B'),
        noteValue,
        applicable,
        ...value,
      ],
      within(-1, 'b2b'),
    ),
    sheet(
      'cdnur',
      'Credit notes to unregistered persons (9B)',
      [
        text('UR Type', (sale) => (isLarge(sale) ? 'B2CL' : rateOf(sale) > 0 ? 'EXPWP' : 'EXPWOP')),
        ...note,
        text('Place Of Supply', (sale) => (isLarge(sale) ? placeOf(sale) : null)),
        noteValue,
        applicable,
        ...value,
      ],
      within(-1, 'b2cl', 'exp'),
    ),
    sheet(
      'exp',
      'Exports (6A)',
      [
        text('Export Type', exportType),
        ...invoice,
        ...['Port Code', 'Shipping Bill Number', 'Shipping Bill Date'].map((heading) =>
          text(heading),
        ),
        ...value,
      ],
      within(1, 'exp'),
    ),
  ]
}
