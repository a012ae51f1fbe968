import { useState, type ReactElement } from 'react'
import { NO_TERMS, type FeeTerms } from '#billing/domain/fee_terms'
import type { Account } from '#billing/queries/account'
import { agreementSchema, quotationSchema } from '#billing/schemas/terms'
import { addDays } from '#shared/domain/calendar_date'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import type { Sent } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { DateField, TextareaField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { EntryDialog, send, type Closing } from '../parts/entry_dialog'
import { AmountField, nameOf, Repeated, subjectOf } from '../parts/fields'
import { typedAmount } from '../parts/money'

export type AccountDialogProps = Closing & { account: Sent<Account> }

function typedTerms({ stages, ...amounts }: FeeTerms): object {
  return {
    ...Object.fromEntries(
      Object.entries(amounts).map(([name, amount]) => [name, typedAmount(amount)]),
    ),
    stages: stages.map(({ name, amount }) => ({ name, amount: typedAmount(amount) })),
  }
}

function TermsFields(): ReactElement {
  return (
    <>
      <Columns of="three">
        <AmountField name="terms.appearanceFee" label="Each appearance" />
        <AmountField
          name="terms.nonEffectiveFee"
          label="If non-effective"
          hint="Blank for the same; 0 for none"
        />
        <AmountField
          name="terms.appearanceCap"
          label="Cap for one case"
          hint="On all its appearances"
        />
        <AmountField name="terms.lumpSum" label="Lump sum" />
        <AmountField name="terms.hourlyRate" label="Hourly rate" />
        <AmountField name="terms.monthlyFee" label="Monthly retainer fee" />
      </Columns>
      <Repeated name="terms.stages" noun="stage" blank={{ name: '', amount: '' }}>
        {(stage) => (
          <Columns>
            <TextField
              name={`${stage}.name`}
              label="Stage"
              required
              suggestions={['Filing', 'Evidence', 'Final arguments']}
            />
            <AmountField name={`${stage}.amount`} label="Fee" required />
          </Columns>
        )}
      </Repeated>
    </>
  )
}

export function AgreementDialog({
  account: { scope, agreement, client },
  onClose,
}: AccountDialogProps): ReactElement {
  const { today } = useSession()
  const own = agreement?.caseId === scope.caseId ? agreement : null
  // A case takes over its client's rates, but not the fixed fees, which would then be charged twice.
  const inherited = {
    ...NO_TERMS,
    hourlyRate: client.hourlyRate,
    ...agreement?.terms,
    lumpSum: null,
    monthlyFee: null,
    stages: [],
  }
  const [values] = useState({
    ...subjectOf(scope),
    startsOn: typedDate(own?.startsOn ?? today),
    terms: typedTerms(own?.terms ?? inherited),
  })
  return (
    <EntryDialog
      title="Agreed fees"
      description={nameOf(scope)}
      width="wide"
      schema={agreementSchema}
      values={values}
      save={(typed) =>
        api
          .put('/api/fee-agreements', { ...typed, version: own?.version ?? 0 })
          .then(() => 'The fees are saved')
      }
      onClose={onClose}
    >
      <TermsFields />
      <DateField name="startsOn" label="For hearings from" />
    </EntryDialog>
  )
}

export function QuotationDialog({
  account: { scope, client, quotations },
  onClose,
}: AccountDialogProps): ReactElement {
  const { today } = useSession()
  const [last] = quotations
  const terms = last?.terms ?? {
    ...NO_TERMS,
    hourlyRate: client.hourlyRate,
    lumpSum: scope.caseId ? null : client.quotationAmount,
  }
  const [values] = useState({
    ...subjectOf(scope),
    scope: last?.scope ?? '',
    validUntil: typedDate(addDays(today, 30)),
    terms: typedTerms(terms),
  })
  return (
    <EntryDialog
      title="New quotation"
      description={nameOf(scope)}
      width="wide"
      schema={quotationSchema}
      values={values}
      save={(typed) => send('/api/quotations', typed).then(() => 'The quotation is saved')}
      onClose={onClose}
    >
      <TextareaField name="scope" label="Scope of work" required rows={3} />
      <TermsFields />
      <DateField name="validUntil" tense="ahead" label="Valid until" />
    </EntryDialog>
  )
}
