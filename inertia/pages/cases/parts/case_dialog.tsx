import type { ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import {
  CASE_TYPES,
  CATEGORY_DESCRIPTIONS,
  describeCategory,
  USUAL_STAGES,
} from '#cases/domain/case_choices'
import type { CaseDetails } from '#cases/index'
import { caseSchema } from '#cases/schemas/case'
import { api } from '~/client/api'
import { refresh } from '~/client/change'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { readDateField } from '~/ui/date_input'
import { DateField, FormDialog, SelectField, TextareaField, TextField } from '~/ui/form'
import { Columns } from '~/ui/layout'
import { toast } from '~/ui/toast'
import { CaseClientField } from './case_client_field'
import { caseValues } from './case_form'
import { ConflictWarning } from './conflict_warning'
import { ClosedDayWarning } from './closed_day_warning'
import { CourtField } from './court_field'
import { PartyFields } from './party_fields'
import { RepeatedNumber } from './repeated_number'

type Props = {
  /** The case to edit. Without one, the dialog adds a case. */
  matter?: CaseDetails
  client?: { id: string; name: string }
  onClose: () => void
}

export function CaseDialog({ matter, client, onClose }: Props): ReactElement {
  const { user, memberChoices } = useSession()
  const form = useApiForm({
    schema: caseSchema,
    values: caseValues(
      matter ?? {
        clientId: client?.id,
        clientName: client?.name,
        assignedTo: user.role === 'clerk' ? null : user.id,
      },
    ),
    failure: { fallback: matter ? 'Failed to update case' : 'Failed to create case' },
    async save(values) {
      await (matter
        ? api.put(`/api/cases/${matter.id}`, { ...values, version: matter.version })
        : api.post('/api/cases', values))
      await refresh()
      onClose()
      toast({
        title: 'Success',
        description: matter ? 'Case updated successfully' : 'Case created successfully',
      })
    },
  })
  const [caseNumber, category, clientName, court, nextDate] = useWatch({
    control: form.form.control,
    name: ['caseNumber', 'category', 'clientName', 'court', 'nextHearingDate'],
  })
  const categories = Object.fromEntries(
    [...Object.keys(CATEGORY_DESCRIPTIONS), ...(matter?.category ? [matter.category] : [])].map(
      (name) => [name, name],
    ),
  )
  const { Other: _, ...namedTypes } = CASE_TYPES

  return (
    <FormDialog
      of={form}
      width="wide"
      title={matter ? 'Edit Case' : 'Add New Case'}
      submitLabel={matter ? 'Update Case' : 'Create Case'}
      onClose={onClose}
    >
      <TextField name="title" label="Case Title" required placeholder="Patil v. Kulkarni" />
      <Columns>
        <CourtField />
        <SelectField
          name="caseType"
          label="Case Type"
          required
          blank="Select case type"
          choices={matter?.caseType === 'Other' ? CASE_TYPES : namedTypes}
        />
        <TextField name="caseNumber" label="Case Number" placeholder="WP 1234/2024" />
        <TextField name="cnr" label="CNR" placeholder="4 letters and 12 digits" />
        <CaseClientField />
        <SelectField
          name="assignedTo"
          label="Assigned advocate"
          blank="Nobody"
          choices={memberChoices(matter?.assignedTo)}
        />
      </Columns>
      <RepeatedNumber number={caseNumber} exceptCase={matter?.id} />
      <ConflictWarning name={clientName} as="client" exceptCase={matter?.id} />
      <Columns>
        {matter?.status !== 'disposed' && (
          <DateField name="nextHearingDate" tense="ahead" label="Next Hearing Date" />
        )}
        <DateField name="filedDate" tense="past" label="Filed Date" />
      </Columns>
      <ClosedDayWarning date={readDateField(nextDate ?? '', 'ahead')} of={{ court }} />
      <PartyFields caseId={matter?.id} />
      <Columns>
        <TextField name="stage" label="Stage" suggestions={USUAL_STAGES} />
        <TextField name="courtHall" label="Court hall" />
        <TextField name="judge" label="Judge" />
        <SelectField
          name="category"
          label="Category"
          blank="None"
          choices={categories}
          hint={category && describeCategory(category)}
        />
        {matter?.status !== 'disposed' && (
          <SelectField
            name="status"
            label="Status"
            choices={{ active: 'Active', urgent: 'Urgent' }}
          />
        )}
      </Columns>
      <Columns of="three">
        <TextField name="clientReference" label="Their reference" hint="Such as a loan account" />
        <TextField name="clientBranch" label="Their branch" />
        <TextField name="sumClaimed" label="Sum claimed" inputMode="decimal" before="₹" />
      </Columns>
      <TextareaField name="description" label="Description" />
    </FormDialog>
  )
}
