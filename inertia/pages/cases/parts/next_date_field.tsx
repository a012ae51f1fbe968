import type { ReactElement } from 'react'
import {
  addDays,
  daysBetween,
  formatDay,
  weekdayOf,
  type CalendarDate,
} from '#shared/domain/calendar_date'
import { counted } from '#shared/domain/plural'
import { readTypedDate, typedDate } from '#shared/domain/typed_date'
import { useSession } from '~/client/use_session'
import { Button } from '~/ui/button'
import { DateInput } from '~/ui/date_input'
import { Field } from '~/ui/input'
import { Inline, Stack } from '~/ui/layout'
import { Text } from '~/ui/text'

/** A date typed without its year is the next such day; for a hearing of the last month, the next after that hearing. */
export function readNextDate(
  text: string,
  from: CalendarDate | null,
  today: CalendarDate,
): CalendarDate | null {
  const recent = from && from < today && from >= addDays(today, -31)
  return readTypedDate(text, { onOrAfter: recent ? addDays(from, 1) : today })
}

function Reading({ date, today }: { date: CalendarDate; today: CalendarDate }): ReactElement {
  const days = daysBetween(today, date)
  const distance =
    days === 0 ? 'today' : days > 0 ? `in ${counted(days, 'day')}` : `${counted(-days, 'day')} ago`
  const doubt = days < 0 ? 'That day has passed.' : weekdayOf(date) === 0 && 'That is a Sunday.'
  return (
    <Text size="md" tone={doubt || days > 300 ? 'warning' : 'accent'}>
      <strong>{formatDay(date)}</strong>, {distance}. {doubt}
    </Text>
  )
}

type Props = {
  from: CalendarDate | null
  value: string
  error?: string
  onChange: (text: string) => void
}

export function NextDateField({ from, value, error, onChange }: Props): ReactElement {
  const { today } = useSession()
  const date = readNextDate(value, from, today)
  return (
    <Stack gap={2}>
      <Field
        label="Next date"
        required
        error={error}
        hint={date ? <Reading date={date} today={today} /> : 'Day first: 12/1, 12.1.27 or 120127'}
      >
        {(wiring) => (
          <DateInput {...wiring} enterKeyHint="done" value={value} onChange={onChange} />
        )}
      </Field>
      <Inline>
        {[1, 2, 4, 8].map((weeks) => (
          <Button
            key={weeks}
            small
            variant="soft"
            onClick={() =>
              onChange(
                typedDate(addDays(from && from > addDays(today, -7) ? from : today, weeks * 7)),
              )
            }
          >
            {counted(weeks, 'week')}
          </Button>
        ))}
      </Inline>
    </Stack>
  )
}
