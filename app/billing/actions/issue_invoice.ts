import type { Actor } from '#accounts/index'
import { formatDate, todayInIndia } from '#shared/domain/calendar_date'
import { Refusal } from '#shared/domain/refusal'
import { lockUntilCommit } from '#shared/index'
import { dueDateOf, obstaclesTo } from '../domain/invoice.js'
import { requirePrintable } from '../printing/print.js'
import { findInvoice } from '../queries/invoices.js'
import { billingSettings } from '../queries/parties.js'
import { rowOf } from '../queries/rows.js'
import { DUE_TOO_EARLY } from '../schemas/invoice.js'
import { changing, takeNumber } from './book.js'
import { writeDraft } from './write_draft.js'

/** Numbers and freezes the draft that the actor saw as `version`. Doing it again changes nothing. */
export function issueInvoice(actor: Actor, id: string, version: number): Promise<string | null> {
  return changing(actor, findInvoice, id, async (draft, trx) => {
    if (draft.status === 'issued') return draft.invoiceNumber
    if (draft.version !== version)
      throw Refusal.stale(
        'This draft has changed since you opened it. Check it, and issue it again.',
      )
    const [obstacle] = obstaclesTo(draft, draft.parties)
    if (obstacle) throw new Refusal(obstacle)
    // Once it is frozen, a name that cannot be printed could not be put right.
    await requirePrintable([draft.parties, draft.items, draft.notes, draft.explanation])
    await writeDraft(draft, trx)
    const { invoicePrefix } = await billingSettings(actor, trx)

    // The clock is read in turn, so that dates follow numbers across midnight too.
    await lockUntilCommit(trx, `invoice-numbers:${actor.firmId}`)
    const invoiceDate = draft.invoiceDate ?? todayInIndia()
    const dueDate = draft.dueDate ?? dueDateOf(invoiceDate, draft.paymentTerms)
    if (dueDate < invoiceDate) throw Refusal.at('dueDate', `${DUE_TOO_EARLY}. Edit the draft.`)
    const { number, latest } = await takeNumber(actor, 'invoice', invoiceDate, trx, invoicePrefix)
    if (latest > invoiceDate)
      throw Refusal.at(
        'invoiceDate',
        `An invoice dated ${formatDate(latest)} is already issued, and numbers must follow dates. Date this one that day or later.`,
      )
    await trx
      .from('invoices')
      .where({ id })
      .update(
        rowOf({
          status: 'issued',
          invoiceNumber: number,
          invoiceDate,
          dueDate,
          parties: JSON.stringify(draft.parties),
        }),
      )
    return number
  })
}
