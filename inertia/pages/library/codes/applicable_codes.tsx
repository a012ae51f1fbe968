import type { ReactElement } from 'react'
import { applicableCodes, type CaseDates } from '#library/domain/conversion/applicable_codes'
import { shortName } from '#library/domain/conversion/code_names'
import { Badge } from '~/ui/badge'
import { DateField } from '~/ui/form'
import { Columns, Stack } from '~/ui/layout'
import { Particulars, Text } from '~/ui/text'

const GOVERNS = { ipc_bns: 'The offence', crpc_bnss: 'Procedure', iea_bsa: 'Evidence' }

export function CaseDateFields(): ReactElement {
  return (
    <Columns of="three">
      <DateField name="offenceFrom" tense="past" label="Date of the offence" />
      <DateField name="offenceTo" tense="past" label="Its last day, if a period" />
      <DateField name="reportedOn" tense="past" label="Date of the FIR or complaint" />
    </Columns>
  )
}

export function ApplicableCodes({ dates }: { dates: CaseDates }): ReactElement {
  return (
    <Stack gap={3}>
      {applicableCodes(dates).map(({ pair, code, certain, why }) => (
        <div key={pair}>
          <Text strong>{GOVERNS[pair]}:</Text>{' '}
          <Badge tone={certain ? 'accent' : 'warning'}>
            {code ? `${certain ? '' : 'Probably '}${shortName(code)}` : 'Not settled'}
          </Badge>
          <Particulars of={[why]} />
        </div>
      ))}
    </Stack>
  )
}
