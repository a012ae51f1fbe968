import { Plus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useFieldArray, useFormState, useWatch } from 'react-hook-form'
import { startingValues, type FormField } from '#forms/domain/definition'
import { Button } from '~/ui/button'
import { CheckboxField, DateField, SelectField, TextareaField, TextField } from '~/ui/form'
import { Inline, Stack } from '~/ui/layout'
import { Text } from '~/ui/text'
import * as css from './forms.css'

function ListField({
  field: { name, label, required, fields = [] },
}: {
  field: FormField
}): ReactElement {
  const { fields: items, append, remove } = useFieldArray({ name })
  const error = useFormState({ name }).errors[name]?.message
  return (
    <fieldset className={css.group}>
      <legend className={css.legend}>{label}</legend>
      <Stack gap={3}>
        {items.map(({ id }, at) => (
          <Stack key={id} gap={2}>
            {(items.length > 1 || !required) && (
              <Inline justify="between">
                <Text size="sm" tone="neutral">
                  No. {at + 1}
                </Text>
                <Button
                  small
                  variant="quiet"
                  icon={X}
                  aria-label={`Remove ${at + 1} from ${label}`}
                  onClick={() => remove(at)}
                >
                  Remove
                </Button>
              </Inline>
            )}
            <ValueFields fields={fields} path={`${name}.${at}.`} />
          </Stack>
        ))}
        {typeof error === 'string' && <Text tone="danger">{error}</Text>}
        <Inline>
          <Button
            small
            icon={Plus}
            aria-label={`Add to ${label}`}
            onClick={() => append(startingValues(fields))}
          >
            Add
          </Button>
        </Inline>
      </Stack>
    </fieldset>
  )
}

/** An input for one field, whose value is at `name`. */
export function ValueField({ field, name }: { field: FormField; name: string }): ReactElement {
  const { type, label, required, hint, choices = [] } = field
  const named = { name, label, required, hint }
  if (type === 'list') return <ListField field={field} />
  if (type === 'yes_no') return <CheckboxField name={name} label={label} />
  if (type === 'date') return <DateField {...named} />
  if (type === 'choice')
    return (
      <SelectField
        {...named}
        blank={field.initial ? undefined : 'Choose'}
        choices={Object.fromEntries(choices.map((each) => [each, each]))}
      />
    )
  if (type === 'address' || type === 'paragraphs')
    return <TextareaField {...named} rows={type === 'address' ? 2 : 4} />
  return (
    <TextField
      {...named}
      before={type === 'amount' && '₹'}
      inputMode={type === 'amount' || type === 'number' ? 'decimal' : undefined}
    />
  )
}

/** `notes` take the place of hints, by field. */
export function ValueFields({
  fields,
  path = '',
  notes = {},
}: {
  fields: FormField[]
  path?: string
  notes?: Record<string, string>
}): ReactElement {
  // A form for both sides of the court asks for the criminal code only in a criminal case.
  const criminal: unknown = useWatch({ name: `${path}is_criminal` })
  const civil = !criminal && fields.some(({ name }) => name === 'is_criminal')
  const asked = fields.filter(({ name }) => !civil || name !== 'procedure_code')
  return (
    <>
      {asked.map((field) => (
        <ValueField
          key={field.name}
          name={path + field.name}
          field={Object.hasOwn(notes, field.name) ? { ...field, hint: notes[field.name] } : field}
        />
      ))}
    </>
  )
}
