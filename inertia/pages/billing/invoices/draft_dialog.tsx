import { useState, type ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import { TASK_TYPES } from '#billing/domain/choices'
import { SERVICES, TREATMENTS } from '#billing/domain/gst'
import type { Invoice, InvoiceLine } from '#billing/queries/invoices'
import { draftSchema } from '#billing/schemas/invoice'
import { PAYMENT_TERMS } from '#clients/domain/client_choices'
import { typedDate } from '#shared/domain/typed_date'
import { CheckboxField, DateField, SelectField, TextareaField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { EntryDialog, send, type Closing } from '../parts/entry_dialog'
import { AmountField, Repeated } from '../parts/fields'
import { typedAmount } from '../parts/money'

const typedLine = (line?: InvoiceLine): object => ({
  workItemId: line?.workItemId ?? '',
  description: line?.description ?? '',
  quantity: String(line?.quantity ?? 1),
  rate: typedAmount(line?.rate),
  serviceDate: typedDate(line?.serviceDate ?? null),
  taskType: line?.taskType ?? '',
  pureAgent: line?.pureAgent ?? false,
})

function OverrideReason(): ReactElement | null {
  return useWatch({ name: 'treatment' }) ? (
    <TextField
      name="overrideReason"
      label="Reason for this treatment"
      required
      hint="For your records and your accountant. It is not printed"
    />
  ) : null
}

export function DraftDialog({
  invoice,
  gstins,
  onClose,
}: Closing & { invoice: Invoice; gstins: string[] }): ReactElement {
  const { paymentTerms, service, sac, overrideReason, items } = invoice
  // Lines are known by their place, so they must not shift under the form when the page is refreshed.
  const [values] = useState({
    paymentTerms,
    service,
    sac,
    invoiceDate: typedDate(invoice.invoiceDate),
    dueDate: typedDate(invoice.dueDate),
    gstin: invoice.parties.client.gstin ?? '',
    treatment: overrideReason ? invoice.treatment : '',
    overrideReason: overrideReason ?? '',
    discountAmount: typedAmount(invoice.discountAmount || null),
    notes: invoice.notes ?? '',
    items: items.length > 0 ? items.map(typedLine) : [typedLine()],
  })
  return (
    <EntryDialog
      title="Edit the draft"
      description="Work that you take off the draft is unbilled again."
      width="wide"
      schema={draftSchema}
      values={values}
      save={(typed) => send('/api/invoices', typed, invoice).then(() => 'The draft is saved')}
      onClose={onClose}
    >
      <Repeated name="items" noun="line" blank={typedLine()}>
        {(line) => (
          <>
            <TextField name={`${line}.description`} label="Description" required />
            <Columns of="four" gap={3}>
              <TextField name={`${line}.quantity`} label="Quantity" inputMode="decimal" />
              <AmountField name={`${line}.rate`} label="Rate" required />
              <DateField name={`${line}.serviceDate`} label="Date of service" />
              <TextField name={`${line}.taskType`} label="Task type" suggestions={TASK_TYPES} />
            </Columns>
            <CheckboxField name={`${line}.pureAgent`} label="Paid as pure agent" />
          </>
        )}
      </Repeated>
      <Columns>
        <AmountField name="discountAmount" label="Discount" />
        <SelectField name="paymentTerms" label="Payment terms" choices={PAYMENT_TERMS} />
        <DateField name="invoiceDate" label="Invoice date" hint="Blank for the day it is issued" />
        <DateField
          name="dueDate"
          tense="ahead"
          label="Due date"
          hint="Blank to follow the payment terms"
        />
        <SelectField name="service" label="Service" choices={SERVICES} />
        <TextField
          name="sac"
          label="SAC"
          inputMode="numeric"
          hint="998211 for criminal law, 998212 for other law"
        />
        <SelectField
          name="treatment"
          label="Tax treatment"
          blank="As the rules give it"
          choices={TREATMENTS}
        />
        {gstins.length > 1 && (
          <SelectField
            name="gstin"
            label="Client’s GSTIN"
            choices={Object.fromEntries(gstins.map((gstin) => [gstin, gstin]))}
          />
        )}
      </Columns>
      <OverrideReason />
      <TextareaField name="notes" label="Notes" rows={2} hint="Printed on the invoice" />
    </EntryDialog>
  )
}
