import { CalendarDays } from 'lucide-react'
import { useEffect, useId, useRef, type ReactElement } from 'react'
import { isCalendarDate, todayInIndia, type CalendarDate } from '#shared/domain/calendar_date'
import { readTypedDate, typedDate } from '#shared/domain/typed_date'
import { readYearless, type Tense } from '#shared/domain/yearless_date'
import { IconButton } from './button'
import { Input, type InputProps } from './input'
import * as css from './input.css'

type PickerProps = {
  label: string
  value: CalendarDate | null
  onPick: (date: CalendarDate) => void
  variant?: 'quiet' | 'secondary'
}

/** Opens the device's own calendar. */
export function DatePicker({ label, value, onPick, variant }: PickerProps): ReactElement {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <span className={css.adorned}>
      <IconButton
        label={label}
        variant={variant}
        icon={CalendarDays}
        onClick={() => picker.current?.showPicker()}
      />
      <input
        ref={picker}
        type="date"
        tabIndex={-1}
        aria-hidden
        className={css.picker}
        value={value ?? ''}
        onChange={({ target }) => isCalendarDate(target.value) && onPick(target.value)}
      />
    </span>
  )
}

/** The day that a date field's text stands for, with its year or without. */
export function readDateField(text: string, tense: Tense = 'near'): CalendarDate | null {
  return readTypedDate(text) ?? readYearless(text, tense, todayInIndia())
}

type Props = Omit<InputProps, 'value' | 'onChange'> & {
  value: string
  onChange: (text: string) => void
  /** With this, a year that was left out is written in when the field is left or its form sent. */
  tense?: Tense
}

/** Text, read day first. A browser's own date field would follow the device's locale, often month first. */
export function DateInput({ value, onChange, onBlur, tense, ...input }: Props): ReactElement {
  const ownId = useId()
  const id = input.id ?? ownId
  const meant = tense && readYearless(value, tense, todayInIndia())
  const addYear = (): void => {
    if (meant) onChange(typedDate(meant))
  }
  // Enter sends the form without leaving the field. The form hears of it before React does.
  useEffect(() => {
    const form = document.getElementById(id)?.closest('form')
    form?.addEventListener('submit', addYear)
    return () => form?.removeEventListener('submit', addYear)
  })

  const picker = (
    <DatePicker
      label="Open the calendar"
      value={meant ?? readTypedDate(value)}
      onPick={(date) => onChange(typedDate(date))}
    />
  )
  return (
    <Input
      placeholder="dd/mm/yyyy"
      inputMode="decimal"
      {...input}
      id={id}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onBlur={(event) => {
        addYear()
        onBlur?.(event)
      }}
      after={picker}
    />
  )
}
