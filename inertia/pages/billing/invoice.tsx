import { Head, Link } from '@inertiajs/react'
import type { ReactElement } from 'react'
import { RECIPIENTS, taxHeads, TREATMENTS } from '#billing/domain/gst'
import { placeName } from '#billing/domain/gst_states'
import { invoiceName, lineAmount, obstaclesTo, titleOf, totalsOf } from '#billing/domain/invoice'
import type { Invoice, InvoiceLine } from '#billing/queries/invoices'
import { PAYMENT_TERMS } from '#clients/domain/client_choices'
import { formatDate } from '#shared/domain/calendar_date'
import { formatRupees } from '#shared/domain/money'
import { api } from '~/client/api'
import { change } from '~/client/change'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { classes } from '~/ui/classes'
import { Details } from '~/ui/details'
import { Columns, Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Table, type Column } from '~/ui/table'
import { Particulars, Text } from '~/ui/text'
import { InvoiceActions, type Shown } from './invoices/invoice_actions'
import { InvoiceBadge } from './invoices/invoice_columns'
import { InvoiceHistory } from './invoices/invoice_history'
import * as css from './parts/billing.css'
import { dateColumn, moneyColumn } from './parts/columns'
import { Totals } from './parts/money'
import { listFor } from './parts/scoped_list'

const LINE_COLUMNS: Column<InvoiceLine>[] = [
  {
    heading: 'Particulars',
    cell: (line) => (
      <Stack gap={0}>
        <Text>{line.description}</Text>
        <Particulars
          of={[
            line.matter,
            line.taskType,
            line.quantity !== 1 && `${line.quantity} × ${formatRupees(line.rate)}`,
            line.pureAgent && 'Pure agent',
          ]}
        />
      </Stack>
    ),
  },
  dateColumn('Date', (line) => line.serviceDate),
  moneyColumn('Amount', lineAmount),
]

function Lines({ invoice }: { invoice: Invoice }): ReactElement {
  const { items, status, totalAmount, balance } = invoice
  const settled: [string, number][] = [
    ['Paid, with any TDS', -invoice.paidAmount],
    ['Credited', -invoice.creditedAmount],
    ['Written off', -invoice.writtenOffAmount],
  ]
  const due: [string, number, boolean][] =
    status === 'issued' ? [['Balance due', balance, true]] : []
  return (
    <Card flush>
      {items.length > 0 && (
        <Table
          label="Lines"
          columns={LINE_COLUMNS}
          rows={items}
          keyOf={(line) => items.indexOf(line)}
        />
      )}
      <div className={classes(css.inset, items.length > 0 && css.ruled)}>
        <Totals
          of={[
            ...(invoice.kind === 'invoice' ? totalsOf(invoice) : []),
            ['Total', totalAmount, true],
            ...settled.filter(([, amount]) => amount < 0),
            ...due,
          ]}
        />
      </div>
    </Card>
  )
}

function Tax({ invoice }: { invoice: Invoice }): ReactElement {
  const { treatment, explanation, placeOfSupply, parties } = invoice
  return (
    <Card title={`GST: ${TREATMENTS[treatment].replace('No GST: ', '').toLowerCase()}`}>
      <Stack gap={3}>
        <Text as="p">{explanation}</Text>
        <Details
          of={{
            'Client is': RECIPIENTS[parties.client.recipient],
            'Place of supply': placeOfSupply && placeName(placeOfSupply),
            SAC: invoice.sac,
            ...(treatment === 'reverse_charge' &&
              Object.fromEntries(
                taxHeads(invoice, placeOfSupply).map(([head, amount]) => [
                  head,
                  `${formatRupees(amount)}, paid by the client`,
                ]),
              )),
          }}
        />
      </Stack>
    </Card>
  )
}

function Notices({ invoice, advance, held }: Shown): ReactElement {
  const owing = invoice.status === 'issued' && invoice.balance > 0
  return (
    <>
      {invoice.status === 'draft' &&
        obstaclesTo(invoice, invoice.parties).map((obstacle) => (
          <Notice key={obstacle} tone="warning" title="Before it can be issued">
            {obstacle}
          </Notice>
        ))}
      {invoice.status === 'draft' &&
        invoice.service === 'other' &&
        /^99821[12]$/.test(invoice.sac) && (
          <Notice tone="warning">
            SAC {invoice.sac} is for legal services. Edit the draft to give this service’s own.
          </Notice>
        )}
      {advance > 0 && (
        <Notice>
          <Inline justify="between">
            <span>This client has an advance of {formatRupees(advance)}.</span>
            {owing && (
              <Button
                small
                onClick={() =>
                  change(
                    () => api.post(`/api/invoices/${invoice.id}/advance`),
                    'The advance is applied',
                  )
                }
              >
                Apply it to this invoice
              </Button>
            )}
          </Inline>
        </Notice>
      )}
      {owing && held > 0 && (
        <Notice tone="neutral">
          <span>
            You hold {formatRupees(held)} for this client, which can be applied from{' '}
            <Link href={listFor('retainers', { clientId: invoice.clientId, caseId: null })}>
              its ledger
            </Link>
            .
          </span>
        </Notice>
      )}
    </>
  )
}

export default function InvoicePage(shown: Shown): ReactElement {
  const { invoice } = shown
  const { parties, invoiceDate, dueDate, caseId } = invoice
  return (
    <Stack gap={3}>
      <Head title={invoiceName(invoice)} />
      <Inline justify="between" gap={3}>
        <Inline>
          <Text as="h2" size="xxl" serif>
            {invoiceName(invoice)}
          </Text>
          <InvoiceBadge invoice={invoice} />
        </Inline>
        <InvoiceActions {...shown} />
      </Inline>
      <Notices {...shown} />
      <Columns of="aside" gap={3}>
        <Stack gap={3}>
          <Card
            title={
              invoice.kind === 'invoice' && titleOf(invoice.treatment, parties.firm.gstin !== null)
            }
          >
            <Columns>
              <Details
                of={{
                  'Billed to': (
                    <Link href={`/clients/${invoice.clientId}`}>{parties.client.name}</Link>
                  ),
                  Address: parties.client.address,
                  GSTIN: parties.client.gstin,
                  Case: caseId && <Link href={`/cases/${caseId}`}>{invoice.caseTitle}</Link>,
                }}
              />
              <Details
                of={{
                  Date: invoiceDate ? formatDate(invoiceDate) : 'The day it is issued',
                  Due: dueDate && formatDate(dueDate),
                  Terms: PAYMENT_TERMS[invoice.paymentTerms],
                  Notes: invoice.notes,
                }}
              />
            </Columns>
          </Card>
          <Lines invoice={invoice} />
        </Stack>
        <Stack gap={3}>
          {invoice.kind === 'invoice' && <Tax invoice={invoice} />}
          <InvoiceHistory {...shown} />
        </Stack>
      </Columns>
    </Stack>
  )
}
