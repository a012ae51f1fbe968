import { Eye, EyeOff } from 'lucide-react'
import { useState, type ComponentProps, type ReactElement, type ReactNode } from 'react'
import { FormProvider, useController, useFormState, type FieldValues } from 'react-hook-form'
import { formatDay } from '#shared/domain/calendar_date'
import type { Tense } from '#shared/domain/yearless_date'
import type { ApiForm } from '~/client/use_api_form'
import { Button, IconButton } from './button'
import { DateInput, readDateField } from './date_input'
import { Dialog, type DialogProps } from './dialog'
import {
  Checkbox,
  Field,
  Input,
  Select,
  Textarea,
  type FieldProps,
  type InputProps,
  type SelectProps,
} from './input'
import * as css from './input.css'
import { Stack } from './layout'

/* Fields that find their value and error by `name` in the `Form` or `FormDialog` around them. */

type Named = Omit<FieldProps, 'error'> & { name: string }

export function Form<Values extends FieldValues>({
  of,
  children,
}: {
  of: ApiForm<Values>
  children: ReactNode
}): ReactElement {
  return (
    <FormProvider {...of.form}>
      <form noValidate method="post" onSubmit={of.submit}>
        <Stack>{children}</Stack>
      </form>
    </FormProvider>
  )
}

export function SaveButton({ label = 'Save' }: { label?: string }): ReactElement {
  const { isSubmitting } = useFormState()
  return (
    <div>
      <Button type="submit" variant="primary" disabled={isSubmitting}>
        {isSubmitting ? 'Saving...' : label}
      </Button>
    </div>
  )
}

type FormDialogProps<Values extends FieldValues> = Omit<DialogProps, 'footer' | 'onSubmit'> & {
  of: ApiForm<Values>
  submitLabel: string
}

export function FormDialog<Values extends FieldValues>({
  of,
  submitLabel,
  children,
  ...dialog
}: FormDialogProps<Values>): ReactElement {
  const footer = (
    <>
      <Button disabled={of.saving} onClick={dialog.onClose}>
        Cancel
      </Button>
      <Button type="submit" variant="primary" disabled={of.saving}>
        {of.saving ? 'Saving...' : submitLabel}
      </Button>
    </>
  )
  return (
    <FormProvider {...of.form}>
      <Dialog {...dialog} keepOpen footer={footer} onSubmit={of.submit}>
        <Stack>{children}</Stack>
      </Dialog>
    </FormProvider>
  )
}

export function TextField({
  name,
  label,
  required,
  hint,
  ...input
}: Named & InputProps): ReactElement {
  const { field, fieldState } = useController({ name })
  return (
    <Field label={label} required={required} hint={hint} error={fieldState.error?.message}>
      {(wiring) => <Input {...input} {...field} {...wiring} value={field.value ?? ''} />}
    </Field>
  )
}

export function PasswordField(
  props: Named & { autoComplete: 'current-password' | 'new-password' },
): ReactElement {
  const [shown, setShown] = useState(false)
  const toggle = (
    <IconButton
      label={shown ? 'Hide password' : 'Show password'}
      icon={shown ? EyeOff : Eye}
      onClick={() => setShown(!shown)}
    />
  )
  return <TextField {...props} type={shown ? 'text' : 'password'} after={toggle} />
}

export function TextareaField({
  name,
  label,
  required,
  hint,
  ...textarea
}: Named & ComponentProps<'textarea'>): ReactElement {
  const { field, fieldState } = useController({ name })
  return (
    <Field label={label} required={required} hint={hint} error={fieldState.error?.message}>
      {(wiring) => <Textarea {...textarea} {...field} {...wiring} value={field.value ?? ''} />}
    </Field>
  )
}

export function SelectField({
  name,
  label,
  required,
  hint,
  ...select
}: Named & SelectProps): ReactElement {
  const { field, fieldState } = useController({ name })
  return (
    <Field label={label} required={required} hint={hint} error={fieldState.error?.message}>
      {(wiring) => <Select {...select} {...field} {...wiring} value={field.value ?? ''} />}
    </Field>
  )
}

/** Says back the day that it read, so that a slip is seen before it is saved. */
export function DateField({
  name,
  label,
  required,
  hint,
  tense = 'near',
}: Named & { tense?: Tense }): ReactElement {
  const { field, fieldState } = useController({ name })
  const date = readDateField(field.value ?? '', tense)
  return (
    <Field
      label={label}
      required={required}
      hint={date ? formatDay(date) : hint}
      error={fieldState.error?.message}
    >
      {(wiring) => <DateInput {...field} {...wiring} tense={tense} value={field.value ?? ''} />}
    </Field>
  )
}

export function CheckboxField({ name, label }: { name: string; label: ReactNode }): ReactElement {
  const { field, fieldState } = useController({ name })
  const { value, ...input } = field
  return (
    <div className={css.field}>
      <Checkbox
        {...input}
        label={label}
        checked={Boolean(value)}
        aria-invalid={fieldState.invalid}
      />
      {fieldState.error && (
        <div role="alert" className={css.error}>
          {fieldState.error.message}
        </div>
      )}
    </div>
  )
}

/** Any number of `choices`. The value is the list of their keys. `fixed` are ticked and cannot be changed. */
export function CheckboxesField({
  name,
  label,
  hint,
  choices,
  fixed = [],
}: Named & { choices: Record<string, string>; fixed?: string[] }): ReactElement {
  const { field, fieldState } = useController({ name })
  const chosen: string[] = field.value
  const toggle = (key: string): void =>
    field.onChange(
      chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key],
    )
  return (
    <div role="group" aria-label={label} className={css.field}>
      <span className={css.label}>{label}</span>
      {Object.entries(choices).map(([key, text]) => (
        <Checkbox
          key={key}
          label={text}
          disabled={fixed.includes(key)}
          checked={fixed.includes(key) || chosen.includes(key)}
          onChange={() => toggle(key)}
        />
      ))}
      <div role={fieldState.error && 'alert'} className={fieldState.error ? css.error : css.hint}>
        {fieldState.error?.message ?? hint}
      </div>
    </div>
  )
}
