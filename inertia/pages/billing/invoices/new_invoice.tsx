import { router } from '@inertiajs/react'
import { FilePlus, History, Plus } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { v7 } from 'uuid'
import { OPENING_SIDES } from '#billing/domain/choices'
import type { Scope } from '#billing/queries/parties'
import type { Subject } from '#billing/schemas/entry'
import { newInvoiceSchema } from '#billing/schemas/invoice'
import { openingSchema } from '#billing/schemas/payment'
import { showFailure } from '~/client/change'
import { Button } from '~/ui/button'
import { CheckboxField, DateField, SelectField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { EntryDialog, Opener, send } from '../parts/entry_dialog'
import { AmountField, nameOf, subjectOf, SubjectFields } from '../parts/fields'

async function openDraft(values: object): Promise<string> {
  const { id } = await send('/api/invoices', values)
  await new Promise((onFinish) => router.visit(`/billing/invoices/${id}`, { onFinish }))
  return 'The draft is ready'
}

/** Drafts an invoice of all the unbilled work, in one click. */
export function InvoiceWorkButton({
  subject: { clientId, caseId },
  ...look
}: {
  subject: Subject
  small?: boolean
  variant?: 'primary'
}): ReactElement {
  const [key] = useState(() => v7())
  return (
    <Button
      {...look}
      icon={FilePlus}
      onClick={() => openDraft({ key, clientId, caseId }).catch(showFailure)}
    >
      Create invoice
    </Button>
  )
}

export function NewInvoice({
  scope,
  ...look
}: {
  scope: Scope
  small?: boolean
  variant?: 'primary'
}): ReactElement {
  return (
    <Opener {...look} label="New invoice" icon={Plus}>
      {(closing) => (
        <EntryDialog
          {...closing}
          title="New invoice"
          description={nameOf(scope)}
          submitLabel="Create the draft"
          schema={newInvoiceSchema}
          values={{ ...subjectOf(scope), withWork: false }}
          save={openDraft}
        >
          <SubjectFields scope={scope} />
          <CheckboxField name="withWork" label="Begin with the unbilled work" />
        </EntryDialog>
      )}
    </Opener>
  )
}

export function OpeningBalance({ scope, small }: { scope: Scope; small?: boolean }): ReactElement {
  return (
    <Opener small={small} label="Opening balance" icon={History}>
      {(closing) => (
        <EntryDialog
          {...closing}
          title="Opening balance"
          description="From your earlier books. It takes no number and is in no GST register."
          schema={openingSchema}
          values={{ ...subjectOf(scope), side: 'owed', date: '', amount: '', notes: '' }}
          save={(values) =>
            send('/api/opening-balances', values).then(() => 'The opening balance is saved')
          }
        >
          <SubjectFields scope={scope} />
          <SelectField name="side" label="Balance" choices={OPENING_SIDES} />
          <Columns>
            <AmountField name="amount" label="Amount" required />
            <DateField name="date" tense="past" label="Since" required />
          </Columns>
          <TextField name="notes" label="Notes" hint="Such as the old bill’s number" />
        </EntryDialog>
      )}
    </Opener>
  )
}
