import { Link } from '@inertiajs/react'
import { Ban, Undo2 } from 'lucide-react'
import type { ReactElement } from 'react'
import { PAYMENT_SOURCES, PAYMENT_STATUSES } from '#billing/domain/choices'
import { invoiceName } from '#billing/domain/invoice'
import type { Scope } from '#billing/queries/parties'
import type { Payment } from '#billing/queries/payments'
import { refundSchema, reversalSchema } from '#billing/schemas/payment'
import { formatRupees } from '#shared/domain/money'
import { typedDate } from '#shared/domain/typed_date'
import { useSession } from '~/client/use_session'
import { Badge } from '~/ui/badge'
import { DownloadButton } from '~/ui/download_button'
import { DateField, SelectField, TextField } from '~/ui/form'
import { Columns, Inline, Stack } from '~/ui/layout'
import { actionColumn } from '~/ui/list'
import type { Column } from '~/ui/table'
import { Particulars, Text } from '~/ui/text'
import { dateColumn, moneyColumn, partiesOutside } from '../parts/columns'
import { EntryDialog, Opener, send } from '../parts/entry_dialog'
import { AmountField } from '../parts/fields'
import { typedAmount } from '../parts/money'
import { MeansFields } from './payment_dialog'

const nameOf = (payment: Payment): string => payment.paymentNumber ?? 'Opening credit'

function PaymentActions({ payment }: { payment: Payment }): ReactElement {
  const url = `/api/payments/${payment.id}`
  const date = typedDate(useSession().today)
  return (
    <Inline gap={0} justify="end" wrap={false}>
      {payment.advance > 0 && (
        <Opener bare icon={Undo2} label={`Refund from ${nameOf(payment)}`}>
          {(closing) => (
            <EntryDialog
              {...closing}
              title="Refund an advance"
              description={payment.clientName}
              schema={refundSchema}
              values={{
                date,
                amount: typedAmount(payment.advance),
                paymentMethod: 'bank_transfer',
                referenceNumber: '',
              }}
              save={(values) => send(`${url}/refunds`, values).then(() => 'The refund is saved')}
            >
              <Columns>
                <AmountField name="amount" label="Amount" required />
                <DateField name="date" tense="past" label="Date" />
              </Columns>
              <MeansFields />
            </EntryDialog>
          )}
        </Opener>
      )}
      {payment.status === 'completed' && (
        <Opener bare icon={Ban} label={`Mark ${nameOf(payment)} bounced or mistaken`}>
          {(closing) => (
            <EntryDialog
              {...closing}
              title={`Reverse ${nameOf(payment)}`}
              description="Its invoices will be due again. This cannot be undone."
              submitLabel="Reverse it"
              schema={reversalSchema}
              values={{
                date,
                status: payment.paymentMethod === 'cheque' ? 'bounced' : 'cancelled',
                reason: '',
              }}
              save={(values) =>
                send(`${url}/reversal`, values).then(() => 'The payment is reversed')
              }
            >
              <Columns>
                <SelectField
                  name="status"
                  label="What happened"
                  choices={{ bounced: 'It bounced', cancelled: 'Entered by mistake' }}
                />
                <DateField name="date" tense="past" label="Date" />
              </Columns>
              <TextField name="reason" label="Reason" required />
            </EntryDialog>
          )}
        </Opener>
      )}
      {payment.paymentNumber && (
        <DownloadButton small href={`${url}/pdf`}>
          Receipt
        </DownloadButton>
      )}
    </Inline>
  )
}

function Uses({ payment }: { payment: Payment }): ReactElement {
  const { invoices, status, advance, refundedAmount } = payment
  return (
    <Inline>
      {invoices.map((invoice) => (
        <Text key={invoice.id} size="sm">
          <Link href={`/billing/invoices/${invoice.id}`}>{invoiceName(invoice)}</Link>
        </Text>
      ))}
      {status !== 'completed' && <Badge tone="danger">{PAYMENT_STATUSES[status]}</Badge>}
      {advance > 0 && <Badge tone="warning">Advance {formatRupees(advance)}</Badge>}
      {refundedAmount > 0 && <Badge>Refunded {formatRupees(refundedAmount)}</Badge>}
    </Inline>
  )
}

export function paymentColumns(scope: Scope): Column<Payment>[] {
  return [
    {
      heading: 'Receipt',
      cell: (payment) => (
        <Stack gap={0}>
          <Text strong>{nameOf(payment)}</Text>
          <Particulars
            of={[
              ...partiesOutside(scope, payment),
              PAYMENT_SOURCES[payment.paymentMethod],
              payment.referenceNumber,
              payment.tdsAmount > 0 && `with TDS of ${formatRupees(payment.tdsAmount)}`,
              payment.notes,
              payment.reversalReason,
            ]}
          />
          <Uses payment={payment} />
        </Stack>
      ),
    },
    dateColumn('Date', (payment) => payment.paymentDate),
    moneyColumn('Received', (payment) => payment.amount),
    actionColumn((payment) => <PaymentActions payment={payment} />),
  ]
}
