import type { ReactElement } from 'react'
import {
  APPROPRIATIONS,
  DAY_COUNTS,
  DECREE_BASES,
  RESTS,
} from '#procedures/domain/calculators/interest_terms'
import { interestSchema } from '#procedures/schemas/calculators/interest'
import { typedDate } from '#shared/domain/typed_date'
import { useSession } from '~/client/use_session'
import { DateField, SelectField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { Text } from '~/ui/text'
import { Calculator } from './parts/calculator'
import { PairRows } from './parts/pair_rows'
import { useCalculation } from './parts/use_calculation'

export default function Interest(): ReactElement {
  const calculation = useCalculation('interest', interestSchema, {
    principal: '',
    rate: '',
    from: '',
    to: typedDate(useSession().today),
    rests: 'none',
    dayCount: 'actual-365',
    payments: [] as object[],
    appropriation: 'interest',
    suitDate: '',
    suitRate: '',
    decreeDate: '',
    decreeRate: '',
    decreeBasis: 'ordinary',
    costs: '',
  })
  const { payments, decreeDate, costs } = calculation.typed
  return (
    <Calculator of={calculation}>
      <Columns>
        <TextField name="principal" label="Principal" required before="₹" inputMode="decimal" />
        <TextField name="rate" label="Rate, % a year" required inputMode="decimal" />
        <DateField name="from" tense="past" label="From" required />
        <DateField name="to" label="To" required />
      </Columns>
      <SelectField name="rests" label="Kind" choices={RESTS} />
      <SelectField name="dayCount" label="Days are counted as" choices={DAY_COUNTS} />
      <PairRows name="payments" of="part payment" blank={{ date: '', amount: '' }}>
        {(row, nth) => (
          <>
            <DateField name={`${row}.date`} label={`Payment ${nth} on`} />
            <TextField
              name={`${row}.amount`}
              label={`Amount ${nth}`}
              before="₹"
              inputMode="decimal"
            />
          </>
        )}
      </PairRows>
      {payments.length > 0 && (
        <SelectField name="appropriation" label="A payment goes" choices={APPROPRIATIONS} />
      )}
      <Text as="h3" strong>
        If there is a suit or decree
      </Text>
      <Columns>
        <DateField name="suitDate" tense="past" label="Suit filed on" />
        <TextField name="suitRate" label="Rate during the suit, %" inputMode="decimal" />
        <DateField name="decreeDate" label="Decree on" />
        <TextField name="decreeRate" label="Rate after the decree, %" inputMode="decimal" />
      </Columns>
      {(decreeDate || costs) && (
        <>
          <SelectField
            name="decreeBasis"
            label="The rate after the decree rests on"
            choices={DECREE_BASES}
          />
          <TextField name="costs" label="Costs awarded" before="₹" inputMode="decimal" />
        </>
      )}
    </Calculator>
  )
}
