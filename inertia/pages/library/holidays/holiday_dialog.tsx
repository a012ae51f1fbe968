import type { ReactElement } from 'react'
import { HOLIDAY_TYPES, type Holiday } from '#library/domain/courts/holiday'
import { holidaySchema } from '#library/schemas/holiday'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { saved } from '~/client/change'
import { useApiForm } from '~/client/use_api_form'
import { DateField, FormDialog, SelectField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { ReachFields } from './reach_fields'

const BLANK = {
  name: '',
  type: 'holiday',
  startsOn: '',
  endsOn: '',
  courtId: '',
  state: '',
  courtKind: '',
}

export function HolidayDialog({
  holiday,
  onClose,
}: {
  holiday?: Holiday
  onClose: () => void
}): ReactElement {
  const form = useApiForm({
    schema: holidaySchema,
    values: holiday
      ? {
          ...holiday,
          startsOn: typedDate(holiday.startsOn),
          endsOn: holiday.endsOn > holiday.startsOn ? typedDate(holiday.endsOn) : '',
        }
      : BLANK,
    async save(values) {
      await (holiday
        ? api.put(`/api/holidays/${holiday.id}`, values)
        : api.post('/api/holidays', values))
      await saved('Holiday saved')
      onClose()
    },
  })
  return (
    <FormDialog
      of={form}
      title={holiday ? 'Edit holiday' : 'Add a holiday'}
      submitLabel="Save"
      onClose={onClose}
    >
      <Columns>
        <TextField name="name" label="Name" required />
        <SelectField name="type" label="Type" choices={HOLIDAY_TYPES} />
        <DateField name="startsOn" tense="ahead" label="First day" required />
        <DateField
          name="endsOn"
          tense="ahead"
          label="Last day"
          hint="Leave it empty for one day."
        />
      </Columns>
      <ReachFields courtName={holiday?.courtName} />
    </FormDialog>
  )
}
