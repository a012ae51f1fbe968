import type { ReactElement } from 'react'
import type { RuleLine } from '#procedures/domain/deadlines/rule_summary'
import { withQuery } from '~/client/api'
import { Field, type FieldProps } from '~/ui/input'
import { Picker } from '~/ui/picker'
import { Particulars, Text } from '~/ui/text'

type Props = FieldProps & { rule: RuleLine | null; onChange: (rule: RuleLine | null) => void }

export function RulePicker({ rule, onChange, ...labels }: Props): ReactElement {
  const about =
    rule && [...new Set([rule.title, rule.period, rule.provision])].filter(Boolean).join(' · ')
  return (
    <Field
      {...labels}
      hint={about ?? 'Search by subject or article, or type a period such as 45 days.'}
    >
      {(wiring) => (
        <Picker<RuleLine>
          inFlow
          chosen={rule?.title ?? null}
          source={(search) => withQuery('/api/deadline-rules', { search })}
          draw={({ title, period, provision }) => (
            <>
              <Text strong>{title}</Text>
              <Particulars of={[period, provision]} />
            </>
          )}
          onChange={onChange}
          input={{ ...wiring, placeholder: 'Such as: money lent' }}
        />
      )}
    </Field>
  )
}
