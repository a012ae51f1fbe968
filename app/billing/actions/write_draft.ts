import { formatRupees } from '#shared/domain/money'
import { insertRows, newId, type Query, type Transaction } from '#shared/index'
import { EXPENSE_CATEGORIES, WORK_KINDS } from '../domain/choices.js'
import { formatDuration } from '../domain/duration.js'
import { figuresOf, lineAmount, MOST_LINES } from '../domain/invoice.js'
import type { Payer } from '../queries/agreements.js'
import { invoiceAmong, type Invoice, type InvoiceLine } from '../queries/invoices.js'
import { billedClient, partiesToday } from '../queries/parties.js'
import { rowOf } from '../queries/rows.js'
import { firmRows } from '../queries/visible.js'
import { asWorkItems, unbilled, type WorkItem } from '../queries/work.js'
import { MOST_PAISE } from '../schemas/fields.js'
import { enter, type Author } from './book.js'

const matterOf = (title: string | null, number: string | null): string | null =>
  title && (number ? `${title} (${number})` : title)

function lineOf(item: WorkItem): InvoiceLine {
  const { id: workItemId, caseId, date: serviceDate, pureAgent, duration, hourlyRate } = item
  const line = {
    workItemId,
    caseId,
    serviceDate,
    pureAgent,
    matter: matterOf(item.caseTitle, item.caseNumber),
    taskType:
      item.taskType ?? (item.category ? EXPENSE_CATEGORIES[item.category] : WORK_KINDS[item.kind]),
    description: item.description,
    quantity: 1,
    rate: item.amount,
  }
  if (!duration || !hourlyRate) return line
  const description = `${item.description} (${formatDuration(duration)} at ${formatRupees(hourlyRate)} an hour)`
  // Only a multiple of three minutes is a whole number of hundredths of an hour.
  return duration % 3 === 0
    ? { ...line, description, quantity: ((duration / 3) * 5) / 100, rate: hourlyRate }
    : { ...line, description }
}

/** Writes a draft's lines and figures, and frees the work that is no longer on it. */
export async function writeDraft(draft: Invoice, trx: Transaction): Promise<void> {
  const { id, firmId, items } = draft
  const parties = await partiesToday(draft, draft, trx)
  const { treatment, explanation, placeOfSupply, interState, ...money } = figuresOf(draft, parties)
  const caseIds = [...new Set([draft, ...items].flatMap(({ caseId }) => caseId ?? []))]
  const work = items.flatMap(({ workItemId }) => workItemId ?? [])

  await trx.from('invoice_items').where('invoice_id', id).delete()
  await insertRows(trx, 'invoice_items', [...items.entries()], ([position, line]) => {
    const { rate, ...plain } = line
    return rowOf(
      { ...plain, id: newId(), firmId, invoiceId: id, position },
      { rate, amount: lineAmount(line) },
    )
  })
  await trx
    .from('work_items')
    .where('invoice_id', id)
    .whereNotIn('id', work)
    .update({ invoice_id: null })
  await firmRows(draft, 'work_items', trx).whereIn('id', work).update({ invoice_id: id })
  const { invoiceDate, dueDate, paymentTerms, service, sac, overrideReason, notes } = draft
  const terms = { invoiceDate, dueDate, paymentTerms, service, sac, overrideReason, notes }
  const head = { ...terms, caseIds, treatment, explanation, placeOfSupply, interState }
  await trx
    .from('invoices')
    .where({ id })
    .update(rowOf({ ...head, gstin: parties.client.gstin, version: draft.version + 1 }, money))
}

/** The oldest unbilled work among these rows, as much as one invoice holds. */
export async function workToBill(work: Query): Promise<WorkItem[]> {
  const oldest: WorkItem[] = await asWorkItems(unbilled(work))
    .orderByRaw('work_items.date, work_items.id')
    .limit(MOST_LINES)
  let total = 0
  return oldest.filter(({ amount }) => (total += amount) <= MOST_PAISE)
}

/** A draft of this work, case by case. The caller holds the account's lock. */
export async function draftOf(
  author: Author,
  payer: Payer,
  key: string,
  work: WorkItem[],
  trx: Transaction,
): Promise<string> {
  const { paymentTerms } = await billedClient(author, payer.clientId, trx)
  const cases = [...new Set(work.map(({ caseId }) => caseId))]
  const caseId = payer.caseId ?? (cases.length === 1 ? cases[0] : null)
  const criminal =
    caseId &&
    (await firmRows(author, 'cases', trx).where({ id: caseId, case_type: 'Criminal' }).first())
  // The scheme of classification gives criminal law a code of its own.
  const sac = criminal ? '998211' : '998212'
  const id = await enter(
    author,
    'invoices',
    { key, clientId: payer.clientId, caseId, paymentTerms, sac },
    {},
    trx,
  )
  const items = work
    .toSorted((a, b) => cases.indexOf(a.caseId) - cases.indexOf(b.caseId))
    .map(lineOf)
  await writeDraft(
    { ...(await invoiceAmong(firmRows(author, 'invoices', trx), id, trx)), items },
    trx,
  )
  return id
}
