import { sheetOf, type WrittenColumn, type WrittenSheet } from '#shared/index'
import { bearsTax, GST_RATE } from '../domain/gst.js'
import { ABROAD, placeName } from '../domain/gst_states.js'
import type { InvoiceHead } from '../queries/invoices.js'
import type { Sale } from '../queries/registers.js'

/** An inter-state invoice to someone unregistered is listed singly above this value. */
const largeAbove = ({ invoiceDate }: InvoiceHead): number =>
  (invoiceDate ?? '') < '2024-08-01' ? 2_50_000_00 : 1_00_000_00

export function tableOf(invoice: InvoiceHead): 'b2b' | 'b2cl' | 'b2cs' | 'exp' | 'exemp' | 'none' {
  const { treatment, gstin, interState, placeOfSupply, totalAmount } = invoice
  if (!invoice.parties.firm.gstin) return 'none'
  if (treatment === 'exempt') return 'exemp'
  if (treatment === 'export' || placeOfSupply === ABROAD) return 'exp'
  if (gstin) return 'b2b'
  // Table 4B needs the recipient's GSTIN, and the tables for consumers would make the tax the firm's.
  if (treatment === 'reverse_charge') return 'none'
  return interState && totalAmount > largeAbove(invoice) ? 'b2cl' : 'b2cs'
}

export const rateOf = ({ invoice }: Sale): number => (bearsTax(invoice.treatment) ? GST_RATE : 0)
export const placeOf = ({ invoice }: Sale): string | null =>
  invoice.placeOfSupply && placeName(invoice.placeOfSupply)
export function sheet<Row>(
  name: string,
  title: string,
  columns: WrittenColumn<Row>[],
  rows: Row[],
): WrittenSheet {
  return sheetOf(name, columns, rows, [title, '', ''])
}
