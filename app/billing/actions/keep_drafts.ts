import { authorize, type Actor } from '#accounts/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import { Refusal } from '#shared/domain/refusal'
import { findInvoice, type InvoiceLine } from '../queries/invoices.js'
import { billedClient, registrationsOf } from '../queries/parties.js'
import { within } from '../queries/visible.js'
import { visibleWork } from '../queries/work.js'
import { DUE_TOO_EARLY, type DraftInput, type NewInvoice } from '../schemas/invoice.js'
import { changing, enteredBefore, happenedOn, inAccount, requireVersion } from './book.js'
import { draftOf, workToBill, writeDraft } from './write_draft.js'

export async function createDraft(actor: Actor, input: NewInvoice): Promise<string> {
  await authorize(actor, 'fees')
  return inAccount(actor, input, async (payer, trx) => {
    const before = await enteredBefore(actor, 'invoices', input, trx)
    if (before) return before
    const work = input.withWork
      ? await workToBill(within(visibleWork(actor, trx), 'work_items', payer))
      : []
    if (input.withWork && work.length === 0)
      throw new Refusal('There is no unbilled work here. It may be on a draft already.')
    return draftOf(actor, payer, input.key, work, trx)
  })
}

export function updateDraft(
  actor: Actor,
  id: string,
  version: number,
  input: DraftInput,
): Promise<void> {
  return changing(actor, findInvoice, id, async (draft, trx) => {
    if (draft.status !== 'draft')
      throw new Refusal('An issued invoice cannot be changed. Correct it with a credit note.')
    requireVersion(draft, version, 'draft')
    happenedOn(input.invoiceDate, 'invoiceDate')
    if (input.dueDate && input.dueDate < (input.invoiceDate ?? todayInIndia()))
      throw Refusal.at('dueDate', DUE_TOO_EARLY)
    const client = await billedClient(actor, draft.clientId, trx)
    if (input.gstin && !registrationsOf(client).some(({ gstin }) => gstin === input.gstin))
      throw Refusal.at('gstin', 'Choose one of this client’s GSTINs')

    const fromWork = new Map(draft.items.map((line) => [line.workItemId, line]))
    const ownCase = draft.items.find(({ caseId }) => caseId === draft.caseId)
    const items = input.items.map((line): InvoiceLine => {
      if (!line.workItemId)
        return { ...line, caseId: draft.caseId, matter: ownCase?.matter ?? draft.caseTitle }
      const before = fromWork.get(line.workItemId)
      if (!before)
        throw Refusal.stale(
          'One of these lines is no longer on the draft. Close the form and open it again.',
        )
      fromWork.delete(line.workItemId)
      return { ...line, caseId: before.caseId, matter: before.matter }
    })
    const overrideReason = input.treatment && input.overrideReason
    await writeDraft(
      { ...draft, ...input, items, treatment: input.treatment ?? draft.treatment, overrideReason },
      trx,
    )
  })
}

/** Deletes a draft, whose work is then unbilled again, or an opening balance that nothing has touched. */
export function deleteDraft(actor: Actor, id: string): Promise<void> {
  return changing(actor, findInvoice, id, async (invoice, trx) => {
    if (invoice.invoiceNumber)
      throw new Refusal('An issued invoice cannot be deleted. Cancel it with a credit note.')
    if (await trx.from('settlements').where('invoice_id', id).first())
      throw new Refusal('This balance has entries against it. Write off what is left instead.')
    await trx.from('work_items').where('invoice_id', id).update({ invoice_id: null })
    await trx.from('invoices').where({ id }).delete()
  })
}
