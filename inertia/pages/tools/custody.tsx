import type { ReactElement } from 'react'
import { CODES, PUNISHMENTS, SPECIAL_LAWS } from '#procedures/domain/calculators/custody_terms'
import { custodySchema } from '#procedures/schemas/calculators/custody'
import { typedDate } from '#shared/domain/typed_date'
import { useSession } from '~/client/use_session'
import { CheckboxField, DateField, SelectField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { Text } from '~/ui/text'
import { Calculator } from './parts/calculator'
import { PairRows } from './parts/pair_rows'
import { useCalculation } from './parts/use_calculation'

export default function Custody(): ReactElement {
  const calculation = useCalculation('custody', custodySchema, {
    code: '',
    remandDate: '',
    asOn: typedDate(useSession().today),
    spells: [],
    punishment: '',
    maximum: '',
    minimum: '',
    specialLaw: 'none',
    extendedTo: '',
    chargeSheetDate: '',
    applicationDate: '',
    firstOffender: false,
    severalCases: false,
    delayDays: '',
    convictionDate: '',
    sentence: '',
  })
  const { specialLaw, extendedTo } = calculation.typed
  return (
    <Calculator of={calculation}>
      <Columns>
        <SelectField
          name="code"
          label="Code"
          required
          blank="Choose"
          choices={CODES}
          hint="The CrPC if the FIR is from before 1 July 2024."
        />
        <SelectField
          name="punishment"
          label="Heaviest punishment"
          blank="Choose"
          choices={PUNISHMENTS}
        />
        <TextField name="maximum" label="Maximum term" placeholder="7 years" />
        <TextField name="minimum" label="Minimum term" />
        <DateField name="remandDate" tense="past" label="First remanded on" />
        <DateField name="asOn" label="Count up to" required />
      </Columns>
      <PairRows name="spells" of="spell in custody" blank={{ from: '', to: '' }}>
        {(row, nth) => (
          <>
            <DateField name={`${row}.from`} label={`Spell ${nth} from`} />
            <DateField name={`${row}.to`} label={`Spell ${nth} to`} hint="Empty if still inside." />
          </>
        )}
      </PairRows>
      <Text as="h3" strong>
        Default bail
      </Text>
      <SelectField name="specialLaw" label="Special law" choices={SPECIAL_LAWS} />
      <Columns>
        <DateField name="chargeSheetDate" tense="past" label="Charge-sheet filed on" />
        <DateField name="applicationDate" tense="past" label="Bail applied for on" />
        {(specialLaw !== 'none' || extendedTo) && (
          <TextField name="extendedTo" label="Extended to, days in all" inputMode="numeric" />
        )}
      </Columns>
      <Text as="h3" strong>
        Long detention, and set-off
      </Text>
      <CheckboxField name="firstOffender" label="Never convicted before" />
      <CheckboxField name="severalCases" label="More than one offence or case is pending" />
      <Columns>
        <DateField name="convictionDate" tense="past" label="Convicted on" />
        <TextField name="sentence" label="Sentence" />
        <TextField name="delayDays" label="Days of delay by the accused" inputMode="numeric" />
      </Columns>
    </Calculator>
  )
}
