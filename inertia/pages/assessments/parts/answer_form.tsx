import type { ReactElement } from 'react'
import { CONFIDENCES } from '#assessments/domain/choices'
import type { Value } from '#assessments/domain/facts'
import type { ShownQuestion } from '#assessments/queries/report'
import { answerSchema } from '#assessments/schemas/assessment'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { refresh } from '~/client/change'
import { useApiForm, type ApiForm } from '~/client/use_api_form'
import {
  CheckboxesField,
  CheckboxField,
  DateField,
  Form,
  FormDialog,
  SaveButton,
  SelectField,
  TextareaField,
  TextField,
} from '~/ui/form'
import * as css from './parts.css'

type Props = { question: ShownQuestion; url: string }
type Values = { value: Value; confidence: string; notes: string; followUpNeeded: boolean }

function asTyped({ type, fact }: ShownQuestion): Value {
  const given = [fact?.value ?? []].flat()
  return type === 'multiple'
    ? given
    : (type.startsWith('date') ? given.map(typedDate) : given).join('; ')
}

function useAnswerForm({ question, url }: Props, onSaved?: () => void): ApiForm<Values> {
  const { answer } = question
  return useApiForm<Values>({
    schema: answerSchema,
    values: {
      value: asTyped(question),
      confidence: answer?.confidence ?? 'sure',
      notes: answer?.notes ?? '',
      followUpNeeded: answer?.followUpNeeded ?? false,
    },
    async save(values) {
      await api.put(url, { ...values, version: answer?.version })
      await refresh()
      onSaved?.()
    },
  })
}

function ValueField({
  question: { type, label, options, ahead },
}: Pick<Props, 'question'>): ReactElement {
  const named = { name: 'value', label }
  if (type === 'yes_no' || type === 'choice')
    return <SelectField {...named} choices={options} blank="No answer" />
  if (type === 'multiple') return <CheckboxesField {...named} choices={options} />
  if (type === 'date') return <DateField {...named} tense={ahead ? 'near' : 'past'} />
  if (type === 'dates') return <TextField {...named} placeholder="dd/mm/yyyy; dd/mm/yyyy" />
  if (type === 'text') return <TextareaField {...named} rows={2} />
  return <TextField {...named} inputMode="decimal" before={type === 'amount' ? '₹' : undefined} />
}

export function QuickAnswer(props: Props): ReactElement {
  return (
    <div className={props.question.type === 'multiple' ? css.ticks : css.answer}>
      <Form of={useAnswerForm(props)}>
        <ValueField question={props.question} />
        <SaveButton />
      </Form>
    </div>
  )
}

export function AnswerDialog({ onClose, ...props }: Props & { onClose: () => void }): ReactElement {
  const { text, why } = props.question
  return (
    <FormDialog
      of={useAnswerForm(props, onClose)}
      title={text}
      description={why}
      submitLabel="Save"
      onClose={onClose}
    >
      <ValueField question={props.question} />
      <SelectField
        name="confidence"
        label="Confidence"
        choices={CONFIDENCES}
        hint="An answer marked not sure counts for neither side."
      />
      <TextareaField name="notes" label="Notes" rows={3} />
      <CheckboxField name="followUpNeeded" label="Follow this up" />
    </FormDialog>
  )
}
