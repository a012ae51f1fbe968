import { useState, type ReactElement } from 'react'
import { formatDay, type CalendarDate } from '#shared/domain/calendar_date'
import { DateInput, readDateField } from '~/ui/date_input'
import { Field } from '~/ui/input'

/** The date as far as it is typed, and its field. */
export function useOffenceDate(hint: string): [CalendarDate | null, ReactElement] {
  const [typed, setTyped] = useState('')
  const date = readDateField(typed, 'past')
  const unread =
    typed.trim() && !date && 'This is not yet a date. Type the day first, such as 05/03/2024.'
  const field = (
    <Field label="Date of the offence" hint={date ? formatDay(date) : unread || hint}>
      {(wiring) => <DateInput {...wiring} tense="past" value={typed} onChange={setTyped} />}
    </Field>
  )
  return [date, field]
}
