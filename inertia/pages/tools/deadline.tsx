import { router, usePage } from '@inertiajs/react'
import { CalendarPlus } from 'lucide-react'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import type ToolsController from '#procedures/controllers/tools_controller'
import type { RuleLine } from '#procedures/domain/deadlines/rule_summary'
import { deadlineSchema } from '#procedures/schemas/calculators/deadline'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { showFailure } from '~/client/change'
import type { PageProps } from '~/client/page_props'
import { CaseField } from '~/pages/cases/parts/case_field'
import { RulePicker } from '~/pages/procedures/parts/rule_picker'
import { Button } from '~/ui/button'
import { DateField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { Text } from '~/ui/text'
import { toast } from '~/ui/toast'
import { Calculator } from './parts/calculator'
import { useCalculation } from './parts/use_calculation'

export default function Deadline({
  rule: opened,
  matter,
}: PageProps<ToolsController['deadline']>): ReactElement {
  const query = new URLSearchParams(usePage().url.split('?')[1])
  const dates = (name: string): string =>
    (query.get(name) ?? '').split(';').map(typedDate).join('; ')
  const [rule, setRule] = useState(opened)
  const calculation = useCalculation('deadline', deadlineSchema, {
    rule: opened?.id ?? '',
    from: dates('from'),
    copyApplied: dates('copyApplied'),
    copyReady: dates('copyReady'),
    acknowledged: dates('acknowledged'),
    caseId: matter?.id ?? '',
  })
  const { form, typed } = calculation
  // A link from the diary carries the dates, and opens on their working.
  const waiting = useRef(query.has('from'))
  useEffect(() => {
    if (waiting.current) void form.submit()
    waiting.current = false
  })

  function choose(next: RuleLine | null): void {
    setRule(next)
    const set = (name: keyof typeof typed, value: string): void =>
      form.form.setValue(name, value, { shouldDirty: true })
    set('rule', next?.id ?? '')
    form.form.clearErrors('rule')
    if (next && !next.copyTime)
      for (const name of ['copyApplied', 'copyReady'] as const) set(name, '')
    if (next && !next.acknowledgment) set('acknowledged', '')
  }
  const diarise = (): Promise<void> =>
    api.post('/api/deadlines', typed).then(() => {
      const action = { label: 'Open the case', run: () => router.visit(`/cases/${typed.caseId}`) }
      toast({ title: 'In the diary', description: 'The case’s advocate will be reminded.', action })
    }, showFailure)
  const actions = typed.caseId ? (
    <Button variant="primary" icon={CalendarPlus} onClick={diarise}>
      Add to the case’s diary
    </Button>
  ) : (
    <Text tone="neutral">Choose a case to put this in its diary.</Text>
  )
  return (
    <Calculator of={calculation} actions={actions}>
      <RulePicker
        label="What is to be done"
        required
        rule={rule}
        error={form.form.formState.errors.rule?.message}
        onChange={choose}
      />
      <DateField
        name="from"
        tense="past"
        required
        label={rule?.from ?? 'The day from which it runs'}
      />
      {rule?.copyTime && (
        <Columns>
          <DateField name="copyApplied" tense="past" label="Certified copy applied for" />
          <DateField name="copyReady" tense="past" label="Certified copy ready" />
        </Columns>
      )}
      {rule?.acknowledgment && (
        <TextField
          name="acknowledged"
          label="Acknowledged, or part paid, in signed writing"
          placeholder="dd/mm/yyyy"
          hint="Put a semicolon between several days."
        />
      )}
      <CaseField
        name="caseId"
        label="Case"
        title={matter?.title}
        hint="Its court’s holidays are allowed for."
      />
    </Calculator>
  )
}
