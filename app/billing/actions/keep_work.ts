import { authorize, can, type Actor } from '#accounts/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Paise } from '#shared/domain/money'
import { Refusal } from '#shared/domain/refusal'
import {
  deleteStoredFile,
  firmFolder,
  storeFile,
  type StoredFile,
  type Transaction,
  type Upload,
} from '#shared/index'
import type { WorkKind } from '../domain/choices.js'
import type { Payer } from '../queries/agreements.js'
import { rowOf } from '../queries/rows.js'
import { firmRows } from '../queries/visible.js'
import { findWork, type WorkItem } from '../queries/work.js'
import type { ExpenseInput, FeeInput } from '../schemas/work.js'
import { changing, enter, enteredBefore, happenedOn, inAccount, requireVersion } from './book.js'

export type Existing = { id: string; version: number }

type Common = Pick<FeeInput, 'key' | 'clientId' | 'caseId' | 'description' | 'billable' | 'notes'>
type Particulars = {
  plain: { kind: WorkKind; date: CalendarDate } & Record<string, unknown>
  money: Record<string, Paise>
}

function requireUnbilled(item: WorkItem): void {
  if (item.invoiced)
    throw new Refusal(
      'This is on an invoice. Take it off the draft, or correct an issued invoice with a credit note.',
    )
}

/** Enters work, or changes work that is not yet billed. A change leaves its client and case as they were. */
export function saveWork(
  actor: Actor,
  input: Common,
  existing: Existing | undefined,
  particulars: (payer: Payer, trx: Transaction) => Particulars | Promise<Particulars>,
): Promise<string> {
  const { key, description, billable, notes } = input
  if (!existing)
    return inAccount(actor, input, async (payer, trx) => {
      const { plain, money } = await particulars(payer, trx)
      return (
        (await enteredBefore(actor, 'work_items', { key, amount: money.amount }, trx)) ??
        enter(
          actor,
          'work_items',
          { ...payer, ...plain, key, description, billable, notes },
          money,
          trx,
        )
      )
    })
  return changing(actor, findWork, existing.id, async (item, trx) => {
    requireUnbilled(item)
    requireVersion(item, existing.version, 'entry')
    const { plain, money } = await particulars(item, trx)
    const isFee = (kind: WorkKind): boolean => kind !== 'time' && kind !== 'expense'
    if (plain.kind !== item.kind && !(isFee(plain.kind) && isFee(item.kind)))
      throw Refusal.notFound('entry')
    const changes = {
      ...plain,
      kind: item.automatic ? item.kind : plain.kind,
      description,
      billable,
      notes,
      version: item.version + 1,
    }
    await trx.from('work_items').where('id', item.id).update(rowOf(changes, money))
    return item.id
  })
}

export async function saveFee(actor: Actor, input: FeeInput, existing?: Existing): Promise<string> {
  await authorize(actor, 'fees')
  return saveWork(actor, input, existing, () => ({
    plain: { kind: input.kind, date: happenedOn(input.date, 'date') },
    money: { amount: input.amount },
  }))
}

/** Any member may enter one. */
export function saveExpense(
  actor: Actor,
  input: ExpenseInput,
  existing?: Existing,
): Promise<string> {
  const { expenseDate, category, pureAgent, amount } = input
  return saveWork(actor, input, existing, () => ({
    plain: { kind: 'expense', date: happenedOn(expenseDate, 'expenseDate'), category, pureAgent },
    money: { amount },
  }))
}

export async function deleteWork(actor: Actor, id: string): Promise<void> {
  const receipt = await changing(actor, findWork, id, async (item, trx) => {
    requireUnbilled(item)
    if (item.automatic)
      throw new Refusal(
        'This fee follows from the fee agreement. To waive it, edit it and untick Billable.',
      )
    await trx.from('work_items').where({ id }).delete()
    return item.receipt
  })
  if (receipt) await deleteStoredFile(receipt)
}

/** Without the `fees` grant, a member reaches only the expenses that they entered. */
export async function findExpense(
  actor: Actor,
  id: string,
): Promise<WorkItem & { receipt: StoredFile | null }> {
  const expense = await findWork(actor, id)
  if (expense.kind !== 'expense' || (!can(actor, 'fees') && expense.userId !== actor.userId))
    throw Refusal.notFound('expense')
  return expense
}

export async function attachReceipt(actor: Actor, id: string, upload: Upload): Promise<void> {
  const { receipt: before } = await findExpense(actor, id)
  const receipt = await storeFile(`${firmFolder(actor.firmId)}/receipts`, upload)
  await firmRows(actor, 'work_items')
    .where({ id })
    .update({ receipt: JSON.stringify(receipt) })
  if (before) await deleteStoredFile(before)
}
