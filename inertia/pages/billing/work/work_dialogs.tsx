import { useRef, useState, type ReactElement } from 'react'
import { EXPENSE_CATEGORIES, FEE_KINDS, RECEIPT_RULE, TASK_TYPES } from '#billing/domain/choices'
import { readDuration } from '#billing/domain/duration'
import type { Scope } from '#billing/queries/parties'
import type { WorkItem } from '#billing/queries/work'
import { expenseSchema, feeSchema, timerSchema, timeSchema } from '#billing/schemas/work'
import { timeInIndia } from '#shared/domain/calendar_date'
import { kindsInWords } from '#shared/domain/file_kinds'
import { typedDate } from '#shared/domain/typed_date'
import { api, withFile } from '~/client/api'
import type { Sent } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { FileDrop } from '~/ui/file_drop'
import { CheckboxField, DateField, SelectField, TextareaField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { EntryDialog, send, type Closing } from '../parts/entry_dialog'
import { AmountField, nameOf, subjectOf, SubjectFields } from '../parts/fields'
import { typedAmount } from '../parts/money'

export type Work = Sent<WorkItem>
type Props = Closing & { scope: Scope; item?: Work }

const commonValues = ({ scope, item }: Props): object => ({
  ...subjectOf(scope),
  description: item?.description ?? '',
  billable: item?.billable ?? true,
  notes: item?.notes ?? '',
})

function Opening({ scope, item }: Props): ReactElement {
  return (
    <>
      {!item && <SubjectFields scope={scope} />}
      <TextField
        name="description"
        label="Description"
        required
        hint="As it will read on the invoice"
      />
    </>
  )
}

function Ending(): ReactElement {
  return (
    <>
      <CheckboxField name="billable" label="Billable" />
      <TextareaField name="notes" label="Notes" rows={2} />
    </>
  )
}

export function FeeDialog(props: Props): ReactElement {
  const { scope, item, onClose } = props
  const { today } = useSession()
  return (
    <EntryDialog
      title={item ? 'Edit fee' : 'Add a fee'}
      description={nameOf(scope)}
      schema={feeSchema}
      values={{
        ...commonValues(props),
        kind: item?.kind ?? 'lump_sum',
        date: typedDate(item?.date ?? today),
        amount: typedAmount(item?.amount),
      }}
      save={(values) => send('/api/fees', values, item).then(() => 'The fee is saved')}
      onClose={onClose}
    >
      <Opening {...props} />
      <Columns>
        <AmountField name="amount" label="Amount" required />
        <DateField name="date" tense="past" label="Date" />
      </Columns>
      {!item?.automatic && <SelectField name="kind" label="Kind of fee" choices={FEE_KINDS} />}
      <Ending />
    </EntryDialog>
  )
}

export function ExpenseDialog(props: Props): ReactElement {
  const { scope, item, onClose } = props
  const { today } = useSession()
  const [file, setFile] = useState<File>()
  // If only the receipt is refused, trying again must not save the expense again.
  const savedAs = useRef<{ id: string; typed: string }>(null)
  async function save(values: object): Promise<string> {
    const typed = JSON.stringify(values)
    if (savedAs.current?.typed !== typed)
      savedAs.current = { typed, id: (await send('/api/expenses', values, item)).id }
    if (file)
      await api
        .put(`/api/expenses/${savedAs.current.id}/receipt`, withFile(file))
        .catch((error: Error) => {
          throw new Error(`The expense is saved, but not its receipt. ${error.message}`)
        })
    return 'The expense is saved'
  }
  return (
    <EntryDialog
      title={item ? 'Edit expense' : 'Add an expense'}
      description={nameOf(scope)}
      schema={expenseSchema}
      values={{
        ...commonValues(props),
        expenseDate: typedDate(item?.date ?? today),
        amount: typedAmount(item?.amount),
        category: item?.category ?? 'other',
        pureAgent: item?.pureAgent ?? false,
      }}
      save={save}
      onClose={onClose}
    >
      <Opening {...props} />
      <Columns>
        <AmountField name="amount" label="Amount" required />
        <DateField name="expenseDate" tense="past" label="Date" />
      </Columns>
      <SelectField name="category" label="Category" choices={EXPENSE_CATEGORIES} />
      <CheckboxField
        name="pureAgent"
        label="Paid as pure agent: the client’s own cost, such as a court fee, billed at cost and outside GST"
      />
      <FileDrop
        title={file?.name ?? (item?.receiptUrl ? 'Replace the receipt' : 'Attach the receipt')}
        hint={`${kindsInWords(RECEIPT_RULE.kinds)}, up to ${RECEIPT_RULE.megabytes} MB`}
        onFile={setFile}
      />
      <Ending />
    </EntryDialog>
  )
}

function RateFields(): ReactElement {
  return (
    <Columns>
      <TextField name="taskType" label="Task type" suggestions={TASK_TYPES} />
      <AmountField name="hourlyRate" label="Hourly rate" hint="Blank for the agreed rate" />
    </Columns>
  )
}

const clock = (instant?: string | null): string => (instant ? timeInIndia(new Date(instant)) : '')

/** Where the start and the end already give the time spent, changing them should change it. */
function clockedMinutes({ startTime, endTime }: Work): number {
  const [start, end] = [startTime, endTime].map((instant) => readDuration(clock(instant)) ?? 0)
  return end - start
}

export function TimeDialog(props: Props): ReactElement {
  const { scope, item, onClose } = props
  const { today } = useSession()
  const values = {
    ...commonValues(props),
    date: typedDate(item?.date ?? today),
    duration:
      item?.duration && item.duration !== clockedMinutes(item) ? `${item.duration} min` : '',
    startTime: clock(item?.startTime),
    endTime: clock(item?.endTime),
    taskType: item?.taskType ?? '',
    hourlyRate: typedAmount(item?.hourlyRate),
  }
  return (
    <EntryDialog
      title={item ? 'Edit time' : 'Add time'}
      description={nameOf(scope)}
      schema={timeSchema}
      values={values}
      save={(typed) => send('/api/time-entries', typed, item).then(() => 'The time is saved')}
      onClose={onClose}
    >
      <Opening {...props} />
      <Columns>
        <TextField name="duration" label="Time spent" hint="1:30 or 90. Blank for start to end" />
        <DateField name="date" tense="past" label="Date" />
        <TextField name="startTime" label="Start" type="time" />
        <TextField name="endTime" label="End" type="time" />
      </Columns>
      <RateFields />
      <Ending />
    </EntryDialog>
  )
}

export function TimerDialog(props: Props): ReactElement {
  return (
    <EntryDialog
      title="Start the timer"
      description={nameOf(props.scope)}
      submitLabel="Start"
      schema={timerSchema}
      values={{ ...commonValues(props), taskType: '', hourlyRate: '' }}
      save={(values) => send('/api/timers', values).then(() => 'The timer is running')}
      onClose={props.onClose}
    >
      <Opening {...props} />
      <RateFields />
      <CheckboxField name="billable" label="Billable" />
    </EntryDialog>
  )
}
