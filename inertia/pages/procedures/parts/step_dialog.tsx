import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import { outsideWindow } from '#procedures/domain/run_windows'
import type { RunStep } from '#procedures/queries/runs'
import type { ProcedureStep } from '#procedures/schemas/procedure'
import { STEP_STATES, stepChangeSchema, type StepState } from '#procedures/schemas/requests'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { refresh } from '~/client/change'
import type { Sent } from '~/client/page_props'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { Chips } from '~/ui/chips'
import { readDateField } from '~/ui/date_input'
import { DateField, FormDialog, SelectField, TextareaField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { Notice } from '~/ui/notice'

type Props = {
  runId: string
  written: ProcedureStep
  step: Sent<RunStep>
  /** The state that the dialog opens with. */
  to: StepState
  /** A deadline runs from its date, so that date is never filled in for the user. */
  startsTime: boolean
  onClose: () => void
}

export function StepDialog({ runId, written, step, to, startsTime, onClose }: Props): ReactElement {
  const { today, memberChoices } = useSession()
  const form = useApiForm({
    schema: stepChangeSchema,
    values: {
      state: to,
      date: typedDate(step.date ?? (startsTime ? null : today)),
      note: step.note ?? '',
      assignedTo: step.assignedTo ?? '',
      dueDate: typedDate(step.deadline ? null : step.dueDate),
      version: step.version,
    },
    save: (values) =>
      api.put(`/api/procedure-runs/${runId}/steps/${step.key}`, values).then(refresh).then(onClose),
  })
  const [state, typed] = useWatch({ control: form.form.control, name: ['state', 'date'] })
  const date = state === 'done' && readDateField(typed, 'past')
  const outside = date && step.deadline && outsideWindow(step.deadline, date)
  return (
    <FormDialog of={form} title={written.title} submitLabel="Save step" onClose={onClose}>
      <Chips
        label="State"
        choices={STEP_STATES}
        value={state}
        onChange={(chosen) => form.form.setValue('state', chosen, { shouldDirty: true })}
      />
      {state === 'done' && (
        <DateField
          name="date"
          tense="past"
          required
          label={written.date ?? 'Done on'}
          hint={startsTime && 'A deadline is counted from this day.'}
        />
      )}
      {outside && <Notice tone="danger">This is {outside}.</Notice>}
      {state === 'skipped' && (startsTime || step.deadline) && (
        <Notice tone="warning">
          {step.deadline
            ? 'Its deadline will leave the diary and the reminders.'
            : 'Any deadline that runs from this step will not be counted.'}
        </Notice>
      )}
      {state === 'open' && (
        <Columns>
          <SelectField
            name="assignedTo"
            label="Who does it"
            choices={memberChoices(step.assignedTo)}
          />
          {!step.deadline && <DateField name="dueDate" tense="ahead" label="Due date" />}
        </Columns>
      )}
      <TextareaField name="note" label="Note" rows={2} />
    </FormDialog>
  )
}
