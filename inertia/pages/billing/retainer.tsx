import { Head, Link } from '@inertiajs/react'
import { BookOpen, Pencil, Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import type RetainersController from '#billing/controllers/retainers_controller'
import { LEDGER_ACTS, LEDGER_KINDS, RETAINER_KINDS } from '#billing/domain/choices'
import { invoiceName } from '#billing/domain/invoice'
import type { LedgerEntry, Retainer } from '#billing/queries/retainers'
import { ledgerEntrySchema } from '#billing/schemas/payment'
import { formatDate } from '#shared/domain/calendar_date'
import { formatRupees } from '#shared/domain/money'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { change } from '~/client/change'
import type { PageProps } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { Details } from '~/ui/details'
import { DownloadButton } from '~/ui/download_button'
import { DateField, SelectField, TextField } from '~/ui/form'
import { Columns, Inline, Stack } from '~/ui/layout'
import { actionColumn } from '~/ui/list'
import { Listing } from '~/ui/listing'
import type { Column } from '~/ui/table'
import { Particulars, Text } from '~/ui/text'
import { dateColumn, moneyColumn } from './parts/columns'
import { EntryDialog, Opener, send, type Closing } from './parts/entry_dialog'
import { AmountField } from './parts/fields'
import { useUnpaidInvoices } from './payments/payment_dialog'
import { RetainerBadge, RetainerDialog } from './retainers/retainer_parts'

const COLUMNS: Column<LedgerEntry>[] = [
  {
    heading: 'Entry',
    cell: ({ kind, number, description }) => (
      <Stack gap={0}>
        <Text>{LEDGER_KINDS[kind]}</Text>
        <Particulars of={[number, description]} />
      </Stack>
    ),
  },
  dateColumn('Date', (entry) => entry.date),
  moneyColumn('Amount', (entry) => entry.amount),
  { ...moneyColumn<LedgerEntry>('Balance', (entry) => entry.balanceAfter), phone: 'labelled' },
  actionColumn(
    ({ id, kind }) =>
      kind === 'deposit' && (
        <DownloadButton small href={`/api/deposits/${id}/pdf`}>
          Receipt
        </DownloadButton>
      ),
  ),
]

function InvoiceField({ clientId }: { clientId: string }): ReactElement | null {
  const invoices = useUnpaidInvoices(clientId) ?? []
  if (useWatch({ name: 'kind' }) !== 'fees') return null
  const choices = Object.fromEntries(
    invoices.map((invoice) => [
      invoice.id,
      `${invoiceName(invoice)}, ${formatRupees(invoice.balance)} due`,
    ]),
  )
  return (
    <SelectField
      name="invoiceId"
      label="Invoice"
      required
      blank={invoices.length > 0 ? 'Choose' : 'No invoice is unpaid'}
      choices={choices}
    />
  )
}

function LedgerDialog({ retainer, onClose }: Closing & { retainer: Retainer }): ReactElement {
  const values = {
    kind: 'deposit',
    date: typedDate(useSession().today),
    amount: '',
    invoiceId: '',
    description: '',
  }
  return (
    <EntryDialog
      title="New entry"
      description={`${formatRupees(retainer.balanceRemaining)} is held. An entry cannot be changed afterwards.`}
      schema={ledgerEntrySchema}
      values={values}
      save={(typed) =>
        send(`/api/retainers/${retainer.id}/entries`, typed).then(() => 'The entry is made')
      }
      onClose={onClose}
    >
      <SelectField name="kind" label="Entry" choices={LEDGER_ACTS} />
      <InvoiceField clientId={retainer.clientId} />
      <Columns>
        <AmountField name="amount" label="Amount" required />
        <DateField name="date" tense="past" label="Date" />
      </Columns>
      <TextField
        name="description"
        label="Particulars"
        hint="To whom or how it was paid, with any reference"
      />
    </EntryDialog>
  )
}

export default function RetainerPage({
  retainer,
  ledger,
}: PageProps<RetainersController['show']>): ReactElement {
  const { id, kind, clientId, caseId, status, balanceRemaining, lowBalance, expiryDate } = retainer
  const closure = `/api/retainers/${id}/closure`
  return (
    <Stack gap={3}>
      <Head title={RETAINER_KINDS[kind]} />
      <Inline justify="between" gap={3}>
        <Inline>
          <Text as="h2" size="xxl" serif>
            {RETAINER_KINDS[kind]}: {formatRupees(balanceRemaining)} held
          </Text>
          <RetainerBadge retainer={retainer} />
        </Inline>
        <Inline>
          <Opener label="Edit" icon={Pencil}>
            {(closing) => <RetainerDialog {...closing} scope={retainer} retainer={retainer} />}
          </Opener>
          {status === 'closed' ? (
            <Button onClick={() => change(() => api.delete(closure), 'The ledger is open')}>
              Reopen
            </Button>
          ) : (
            <>
              <Button onClick={() => change(() => api.post(closure), 'The ledger is closed')}>
                Close the ledger
              </Button>
              <Opener label="New entry" icon={Plus} variant="primary">
                {(closing) => <LedgerDialog {...closing} retainer={retainer} />}
              </Opener>
            </>
          )}
        </Inline>
      </Inline>
      <Columns of="aside" gap={3}>
        <Listing
          label="Ledger"
          list={ledger}
          columns={COLUMNS}
          keyOf={(entry) => entry.id}
          empty={{
            icon: BookOpen,
            title: 'No entries',
            text: 'Choose New entry when the money comes in.',
          }}
        />
        <Card title="Terms">
          <Details
            of={{
              Client: <Link href={`/clients/${clientId}`}>{retainer.clientName}</Link>,
              Case: caseId && <Link href={`/cases/${caseId}`}>{retainer.caseTitle}</Link>,
              Agreed: `${formatRupees(retainer.amount)} on ${formatDate(retainer.agreementDate)}`,
              Expires: expiryDate && formatDate(expiryDate),
              'Alert below': lowBalance !== null && formatRupees(lowBalance),
              Notes: retainer.notes,
            }}
          />
        </Card>
      </Columns>
    </Stack>
  )
}
