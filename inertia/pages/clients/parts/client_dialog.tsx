import { useState, type ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import {
  BILLING_FREQUENCIES,
  CLIENT_TYPES,
  LANGUAGES,
  PAYMENT_TERMS,
  QUOTATION_STATUSES,
  REFERENCE_SOURCES,
} from '#clients/domain/client_choices'
import type { ClientDetails } from '#clients/index'
import { CLIENT_FIELDS, clientSchema, type ClientInput } from '#clients/schemas/client'
import { typedDate } from '#shared/domain/typed_date'
import { validate } from '#shared/domain/validate'
import { api } from '~/client/api'
import { refresh } from '~/client/change'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { ConflictWarning } from '~/pages/cases/parts/conflict_warning'
import { DateField, FormDialog, SelectField, TextareaField, TextField } from '~/ui/form'
import { Columns, Stack } from '~/ui/layout'
import { Tabs } from '~/ui/tabs'
import { toast } from '~/ui/toast'

type FieldName = keyof ClientInput

/** The fields of each tab after the first, so that a wrong one can be brought into view. */
const LATER_TABS: Record<string, FieldName[]> = {
  inquiry: [
    'caseBrief',
    'initialInquiry',
    'quotationAmount',
    'quotationDate',
    'quotationStatus',
    'referenceSource',
    'referredBy',
  ],
  billing: ['retainerAmount', 'hourlyRate', 'paymentTerms', 'billingFrequency'],
  more: ['gstNumber', 'panNumber', 'notes'],
}

function clientValues(
  client: ClientInput = { ...validate(clientSchema, { name: '-' }), name: '' },
): Record<FieldName, string> {
  const text = Object.fromEntries(
    CLIENT_FIELDS.map((field) => [field, client[field] ?? '']),
  ) as Record<FieldName, string>
  return { ...text, quotationDate: typedDate(client.quotationDate) }
}

function Rupees({ name, label }: { name: FieldName; label: string }): ReactElement | null {
  return useSession().can('fees') ? (
    <TextField name={name} label={label} before="₹" inputMode="decimal" />
  ) : null
}

const inquiry = (
  <Stack>
    <TextareaField name="caseBrief" label="Case Brief" />
    <TextareaField name="initialInquiry" label="Initial Inquiry" />
    <Columns of="three">
      <Rupees name="quotationAmount" label="Quotation Amount" />
      <DateField name="quotationDate" tense="past" label="Quotation Date" />
      <SelectField name="quotationStatus" label="Quotation Status" choices={QUOTATION_STATUSES} />
    </Columns>
    <Columns>
      <SelectField
        name="referenceSource"
        label="Reference Source"
        blank="Not known"
        choices={REFERENCE_SOURCES}
      />
      <TextField name="referredBy" label="Referred By" />
    </Columns>
  </Stack>
)

const billing = (
  <Columns>
    <Rupees name="retainerAmount" label="Retainer Amount" />
    <Rupees name="hourlyRate" label="Hourly Rate" />
    <SelectField name="paymentTerms" label="Payment Terms" choices={PAYMENT_TERMS} />
    <SelectField name="billingFrequency" label="Billing Frequency" choices={BILLING_FREQUENCIES} />
  </Columns>
)

const more = (
  <Stack>
    <Columns>
      <TextField name="gstNumber" label="GST Number" autoCapitalize="characters" />
      <TextField name="panNumber" label="PAN Number" autoCapitalize="characters" />
    </Columns>
    <TextareaField name="notes" label="Notes" />
  </Stack>
)

type Props = {
  client?: ClientDetails
  onSaved?: (client: ClientDetails) => void
  onClose: () => void
}

export function ClientDialog({ client, onSaved, onClose }: Props): ReactElement {
  const [tab, setTab] = useState('basic')
  const form = useApiForm({
    schema: clientSchema,
    values: clientValues(client),
    failure: { fallback: client ? 'Failed to update client' : 'Failed to add client' },
    onWrongField: (name) =>
      setTab(
        Object.keys(LATER_TABS).find((key) => LATER_TABS[key].includes(name as FieldName)) ??
          'basic',
      ),
    async save(values) {
      const saved = await (client
        ? api.put<ClientDetails>(`/api/clients/${client.id}`, {
            ...values,
            version: client.version,
          })
        : api.post<ClientDetails>('/api/clients', values))
      await refresh()
      onClose()
      onSaved?.(saved)
      toast({
        title: 'Success',
        description: client ? 'Client updated successfully' : 'Client added successfully',
      })
    },
  })
  const name = useWatch({ control: form.form.control, name: 'name' })

  const basic = (
    <Stack>
      <TextField name="name" label="Client Name" required />
      {name !== client?.name && <ConflictWarning name={name} as="client" />}
      <Columns>
        <TextField name="phone" label="Phone" type="tel" placeholder="+91" />
        <TextField name="email" label="Email" type="email" />
        <SelectField name="clientType" label="Client Type" choices={CLIENT_TYPES} />
        <SelectField name="language" label="Language for messages" choices={LANGUAGES} />
      </Columns>
      <TextareaField name="address" label="Address" rows={3} />
    </Stack>
  )

  return (
    <FormDialog
      of={form}
      width="wide"
      title={client ? 'Edit Client' : 'Add New Client'}
      submitLabel={client ? 'Update Client' : 'Add Client'}
      onClose={onClose}
    >
      <Tabs
        value={tab}
        onChange={setTab}
        tabs={[
          { key: 'basic', label: 'Basic Info', content: basic },
          { key: 'inquiry', label: 'Inquiry Details', content: inquiry },
          { key: 'billing', label: 'Billing Setup', content: billing },
          { key: 'more', label: 'Additional Info', content: more },
        ]}
      />
    </FormDialog>
  )
}
