import { IndianRupee } from 'lucide-react'
import { useEffect, type ReactElement } from 'react'
import { useController, useFormContext, useWatch } from 'react-hook-form'
import useSWR from 'swr'
import type { Recorded } from '#billing/controllers/payments_controller'
import { allocate } from '#billing/domain/amounts'
import { PAYMENT_METHODS } from '#billing/domain/choices'
import { invoiceName } from '#billing/domain/invoice'
import type { InvoiceRow } from '#billing/queries/invoices'
import type { Scope } from '#billing/queries/parties'
import { paymentSchema } from '#billing/schemas/payment'
import { formatRupees, readAmount } from '#shared/domain/money'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { useSession } from '~/client/use_session'
import { DateField, SelectField, TextField } from '~/ui/form'
import { Checkbox, Input } from '~/ui/input'
import { Columns, Inline } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Text } from '~/ui/text'
import * as css from '../parts/billing.css'
import { EntryDialog, Opener } from '../parts/entry_dialog'
import { AmountField, ListProblem, nameOf, subjectOf, SubjectFields } from '../parts/fields'
import { typedAmount } from '../parts/money'

type Typed = { invoiceId: string; amount: string }

export function useUnpaidInvoices(clientId: string): InvoiceRow[] | undefined {
  return useSWR<InvoiceRow[]>(clientId ? `/api/clients/${clientId}/unpaid-invoices` : null).data
}

/** The client's unpaid invoices, with what this payment gives each, and what is left over. */
function Allocations(): ReactElement | null {
  const [clientId, amount, tdsAmount]: string[] = useWatch({
    name: ['clientId', 'amount', 'tdsAmount'],
  })
  const { field } = useController({ name: 'allocations' })
  const invoices = useUnpaidInvoices(clientId)
  const { subscribe, setValue } = useFormContext()
  // What was ticked for one client must not be sent for the next.
  useEffect(
    () =>
      subscribe({
        name: 'clientId',
        formState: { values: true },
        callback: ({ name }) => name === 'clientId' && setValue('allocations', []),
      }),
    [subscribe, setValue],
  )
  if (!invoices) return null
  const typed: Typed[] = field.value
  const ticked = invoices.flatMap((invoice) =>
    typed
      .filter(({ invoiceId }) => invoiceId === invoice.id)
      .map((each) => ({ ...each, balance: invoice.balance })),
  )
  const { shares, left } = allocate(
    (readAmount(amount) ?? 0) + (readAmount(tdsAmount) ?? 0),
    ticked.map((each) => ({ ...each, amount: readAmount(each.amount) })),
  )
  function set(id: string, share: string | null): void {
    const all = [
      ...ticked.filter(({ invoiceId }) => invoiceId !== id),
      ...(share === null ? [] : [{ invoiceId: id, amount: share }]),
    ]
    field.onChange(
      invoices?.flatMap((invoice) => all.filter(({ invoiceId }) => invoiceId === invoice.id)),
    )
  }
  const unreadable = ticked.some(
    (each) => each.amount.trim() !== '' && readAmount(each.amount) === null,
  )
  return (
    <>
      {invoices.length > 0 && (
        <fieldset aria-label="Invoices to settle" className={css.group}>
          <Text size="sm" strong>
            Towards
          </Text>
          {invoices.map((invoice) => {
            const at = ticked.findIndex(({ invoiceId }) => invoiceId === invoice.id)
            return (
              <Inline key={invoice.id} justify="between" wrap={false}>
                <Checkbox
                  label={`${invoiceName(invoice)}, ${formatRupees(invoice.balance)} due`}
                  checked={at >= 0}
                  onChange={() => set(invoice.id, at >= 0 ? null : '')}
                />
                {at >= 0 && (
                  <Input
                    className={css.share}
                    before="₹"
                    inputMode="decimal"
                    aria-label={`Share of ${invoiceName(invoice)}`}
                    placeholder={typedAmount(shares[at])}
                    value={ticked[at].amount}
                    onChange={({ target }) => set(invoice.id, target.value)}
                  />
                )}
              </Inline>
            )
          })}
        </fieldset>
      )}
      {unreadable && (
        <Notice tone="danger">
          A share must be in rupees, with no minus sign and at most two decimals
        </Notice>
      )}
      <ListProblem name="allocations" />
      {left > 0 && (
        <Notice tone="warning">
          {formatRupees(left)} goes to no invoice, and will be held as an advance.
        </Notice>
      )}
    </>
  )
}

export function MeansFields(): ReactElement {
  return (
    <Columns>
      <SelectField name="paymentMethod" label="Method" choices={PAYMENT_METHODS} />
      <TextField name="referenceNumber" label="Reference" hint="The UTR or cheque number" />
    </Columns>
  )
}

/** For a member who may not see fees, it takes cash and asks nothing about invoices. */
export function RecordPayment({
  scope,
  invoice,
  ...look
}: {
  scope: Scope
  invoice?: InvoiceRow
  small?: boolean
  variant?: 'primary'
}): ReactElement {
  const { today, can } = useSession()
  const title = can('fees') ? 'Record a payment' : 'Record cash received'
  const values = {
    ...subjectOf(scope),
    paymentDate: typedDate(today),
    amount: '',
    tdsAmount: '',
    paymentMethod: can('fees') ? 'bank_transfer' : 'cash',
    referenceNumber: '',
    notes: '',
    allocations: invoice ? [{ invoiceId: invoice.id, amount: '' }] : [],
  }
  async function save(typed: object): Promise<string> {
    const { paymentNumber, advance } = await api.post<Recorded>('/api/payments', typed)
    return `Receipt ${paymentNumber} is saved${advance > 0 && can('fees') ? `. ${formatRupees(advance)} is held as an advance` : ''}`
  }
  return (
    <Opener {...look} label={title} icon={IndianRupee}>
      {(closing) => (
        <EntryDialog
          {...closing}
          title={title}
          description={nameOf(scope)}
          schema={paymentSchema}
          values={values}
          save={save}
        >
          {!scope.clientId && <SubjectFields scope={scope} />}
          <Columns>
            <AmountField name="amount" label="Amount received" required />
            {can('fees') && (
              <AmountField
                name="tdsAmount"
                label="TDS deducted"
                hint="Only what the client really deducted"
              />
            )}
          </Columns>
          {can('fees') && <Allocations />}
          {can('fees') && <MeansFields />}
          <Columns>
            <DateField name="paymentDate" tense="past" label="Date" />
            <TextField name="notes" label="Notes" />
          </Columns>
        </EntryDialog>
      )}
    </Opener>
  )
}
