import type { WrittenSheet } from '#shared/index'
import { sumOf } from '../domain/amounts.js'
import type { Tax } from '../domain/gst.js'
import type { Sale } from '../queries/registers.js'
import { columnsFor } from './columns.js'
import { placeOf, rateOf, sheet, tableOf } from './gstr1_tables.js'

const net = (sales: Sale[], field: keyof Tax | 'taxableAmount'): number =>
  sumOf(sales, (sale) => sale.sign * sale[field])
const grouped = (sales: Sale[], key: (sale: Sale) => unknown): Sale[][] => [
  ...Map.groupBy(sales, key).values(),
]

/** These tables hold sums, net of credit notes. */
export function summarySheets(sales: Sale[]): WrittenSheet[] {
  const { text, amount } = columnsFor<Sale[]>()
  const of = (table: string): Sale[] => sales.filter(({ invoice }) => tableOf(invoice) === table)
  const rate = amount('Rate', ([first]) => rateOf(first) * 100)
  const taxable = amount('Taxable Value', (all) => net(all, 'taxableAmount'))
  const kindOf = ({ invoice }: Sale): string =>
    `${invoice.interState ? 'Inter' : 'Intra'}-State supplies to ${invoice.gstin ? '' : 'un'}registered persons`
  const bySac = (registered: boolean): Sale[][] =>
    grouped(
      sales.filter(
        ({ invoice }) => tableOf(invoice) !== 'none' && Boolean(invoice.gstin) === registered,
      ),
      (sale) => `${sale.invoice.sac} ${rateOf(sale)}`,
    )
  const sac = [
    text('HSN', ([first]) => first.invoice.sac),
    text('Description'),
    text('UQC', () => 'NA'),
    amount('Total Quantity', () => 0),
    amount('Total Value', (all) =>
      sumOf(all, (sale) => sale.sign * (sale.totalAmount - sale.pureAgentAmount)),
    ),
    rate,
    taxable,
    amount('Integrated Tax Amount', (all) => net(all, 'igst')),
    amount('Central Tax Amount', (all) => net(all, 'cgst')),
    amount('State/UT Tax Amount', (all) => net(all, 'sgst')),
    text('Cess Amount'),
  ]
  return [
    sheet(
      'b2cs',
      'Other supplies to unregistered persons (7)',
      [
        text('Type', () => 'OE'),
        text('Place Of Supply', ([first]) => placeOf(first)),
        text('Applicable % of Tax Rate'),
        rate,
        taxable,
        text('Cess Amount'),
        text('E-Commerce GSTIN'),
      ],
      grouped(of('b2cs'), placeOf),
    ),
    sheet(
      'exemp',
      'Exempt supplies (8)',
      [
        text('Description', ([first]) => kindOf(first), 44),
        amount('Nil Rated Supplies', () => 0),
        amount('Exempted(other than nil rated/non GST supply)', (all) => net(all, 'taxableAmount')),
        amount('Non-GST Supplies', () => 0),
      ],
      grouped(of('exemp'), kindOf),
    ),
    sheet('hsn(b2b)', 'By SAC, to registered persons (12)', sac, bySac(true)),
    sheet('hsn(b2c)', 'By SAC, to others (12)', sac, bySac(false)),
    sheet(
      'docs',
      'Documents issued (13)',
      [
        text(
          'Nature of Document',
          ([first]) => (first.sign > 0 ? 'Invoices for outward supply' : 'Credit Note'),
          30,
        ),
        text('Sr. No. From', ([first]) => first.number),
        text('Sr. No. To', (all) => all[all.length - 1].number),
        text('Total Number', (all) => String(all.length)),
        text('Cancelled', () => '0'),
      ],
      grouped(
        sales.filter(({ invoice }) => invoice.parties.firm.gstin),
        ({ number }) => number.split('/')[0],
      ),
    ),
  ]
}
