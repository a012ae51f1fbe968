import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import { RETAINER_KINDS } from '#billing/domain/choices'
import type { Scope } from '#billing/queries/parties'
import type { Retainer } from '#billing/queries/retainers'
import { retainerSchema } from '#billing/schemas/payment'
import { typedDate } from '#shared/domain/typed_date'
import { useSession } from '~/client/use_session'
import { Badge } from '~/ui/badge'
import { DateField, SelectField, TextareaField } from '~/ui/form'
import { Columns, Stack } from '~/ui/layout'
import type { Column } from '~/ui/table'
import { Particulars, TitleLink } from '~/ui/text'
import { dateColumn, moneyColumn, partiesOutside } from '../parts/columns'
import { EntryDialog, Opener, send, type Closing } from '../parts/entry_dialog'
import { AmountField, nameOf, subjectOf, SubjectFields } from '../parts/fields'
import { typedAmount } from '../parts/money'

export function RetainerBadge({ retainer }: { retainer: Retainer }): ReactElement {
  const { today } = useSession()
  if (retainer.status === 'closed') return <Badge>Closed</Badge>
  if (retainer.expiryDate && retainer.expiryDate < today)
    return <Badge tone="danger">Expired</Badge>
  return retainer.balanceRemaining < (retainer.lowBalance ?? 0) ? (
    <Badge tone="warning">Low</Badge>
  ) : (
    <Badge tone="success">Active</Badge>
  )
}

export function RetainerDialog({
  scope,
  retainer,
  onClose,
}: Closing & { scope: Scope; retainer?: Retainer }): ReactElement {
  const { today } = useSession()
  const values = {
    ...subjectOf(scope),
    kind: retainer?.kind ?? 'retainer',
    amount: typedAmount(retainer?.amount),
    received: '',
    lowBalance: typedAmount(retainer?.lowBalance),
    agreementDate: typedDate(retainer?.agreementDate ?? today),
    expiryDate: typedDate(retainer?.expiryDate ?? null),
    notes: retainer?.notes ?? '',
  }
  return (
    <EntryDialog
      title={retainer ? 'Edit the terms' : 'New retainer'}
      description={nameOf(scope)}
      schema={retainerSchema}
      values={values}
      save={(typed) => send('/api/retainers', typed, retainer).then(() => 'The retainer is saved')}
      onClose={onClose}
    >
      {!retainer && <SubjectFields scope={scope} />}
      <Columns>
        <SelectField name="kind" label="Kind" choices={RETAINER_KINDS} />
        <AmountField name="amount" label="Agreed amount" required />
        <DateField name="agreementDate" label="Agreement date" required />
        <DateField name="expiryDate" tense="ahead" label="Expiry date" />
        {!retainer && <AmountField name="received" label="Received on that date" />}
        <AmountField name="lowBalance" label="Alert me below" />
      </Columns>
      <TextareaField name="notes" label="Notes" rows={2} />
    </EntryDialog>
  )
}

export function NewRetainer({
  scope,
  ...look
}: {
  scope: Scope
  small?: boolean
  variant?: 'primary'
}): ReactElement {
  return (
    <Opener {...look} label="New retainer" icon={Plus}>
      {(closing) => <RetainerDialog {...closing} scope={scope} />}
    </Opener>
  )
}

export function retainerColumns(scope: Scope): Column<Retainer>[] {
  return [
    {
      heading: 'Ledger',
      cell: (retainer) => (
        <Stack gap={0}>
          <TitleLink href={`/billing/retainers/${retainer.id}`}>
            {RETAINER_KINDS[retainer.kind]}
          </TitleLink>
          <Particulars of={partiesOutside(scope, retainer)} />
        </Stack>
      ),
    },
    dateColumn('Expires', (retainer) => retainer.expiryDate, 'hidden'),
    {
      heading: 'Status',
      phone: 'inline',
      cell: (retainer) => <RetainerBadge retainer={retainer} />,
    },
    moneyColumn('Agreed', (retainer) => retainer.amount, 'hidden'),
    moneyColumn('Held', (retainer) => retainer.balanceRemaining),
  ]
}
