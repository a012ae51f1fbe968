import { router } from '@inertiajs/react'
import type { ReactElement } from 'react'
import {
  DOCUMENT_STATUSES,
  DOCUMENT_TYPES,
  isWritten,
  PRIORITIES,
} from '#documents/domain/document_choices'
import { PROFILE_LABELS } from '#documents/domain/format_profiles'
import type { DocumentDetails } from '#documents/queries/find_document'
import { detailsSchema } from '#documents/schemas/document'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { saved } from '~/client/change'
import type { Sent } from '~/client/page_props'
import { useApiForm } from '~/client/use_api_form'
import { CaseField } from '~/pages/cases/parts/case_field'
import {
  CheckboxField,
  DateField,
  FormDialog,
  SelectField,
  TextareaField,
  TextField,
} from '~/ui/form'
import { Columns } from '~/ui/layout'
import type { CaseName } from './upload_dialog'

export type Document = Sent<DocumentDetails>

type Props = {
  /** The document to change, or with `copy` the one whose text starts a new draft. */
  document?: Document
  copy?: boolean
  matter?: CaseName | null
  onClose: () => void
}

export function DetailsDialog({ document, copy, matter, onClose }: Props): ReactElement {
  const edited = copy ? undefined : document
  const form = useApiForm({
    schema: detailsSchema,
    values: {
      title: document?.title ?? '',
      caseId: document?.caseId ?? matter?.id ?? '',
      type: document?.type ?? 'pleading',
      category: document?.category ?? '',
      status: edited?.status ?? 'draft',
      priority: edited?.priority ?? 'normal',
      dueDate: typedDate(edited?.dueDate ?? null),
      tags: document?.tags.join(', ') ?? '',
      description: edited?.description ?? '',
      formatProfile: document?.formatProfile ?? 'supreme_court',
      isTemplate: edited?.isTemplate ?? false,
    },
    async save(values) {
      if (edited) {
        await api.put(`/api/documents/${edited.id}`, { ...values, revision: edited.revision })
        await saved('Document updated')
        return onClose()
      }
      const { id } = await api.post<{ id: string }>('/api/documents', {
        ...values,
        copyOf: document?.id,
      })
      router.visit(`/documents/${id}/edit`)
    },
  })
  const { approved: _, ...settable } = DOCUMENT_STATUSES
  const written = !edited || isWritten(edited.fileFormat)
  return (
    <FormDialog
      of={form}
      width="wide"
      title={edited ? 'Document details' : 'New draft'}
      description={copy ? `It starts with the text of “${document?.title}”.` : undefined}
      submitLabel={edited ? 'Save' : 'Start writing'}
      onClose={onClose}
    >
      <TextField name="title" label="Title" required />
      <CaseField
        name="caseId"
        label="Case"
        title={document?.caseTitle ?? matter?.title}
        hint={
          !document && 'A pleading, application or affidavit starts with the case’s cause title.'
        }
      />
      <Columns>
        <SelectField name="type" label="Type" choices={DOCUMENT_TYPES} />
        <TextField name="category" label="Category" />
      </Columns>
      <Columns of="three">
        <SelectField
          name="status"
          label="Status"
          choices={edited?.status === 'approved' ? DOCUMENT_STATUSES : settable}
        />
        <SelectField name="priority" label="Priority" choices={PRIORITIES} />
        <DateField name="dueDate" tense="ahead" label="Due date" />
      </Columns>
      <TextField name="tags" label="Tags" hint="With commas between them" />
      <TextareaField name="description" label="Description" rows={2} />
      {written && (
        <SelectField name="formatProfile" label="Paper and type" choices={PROFILE_LABELS} />
      )}
      {written && (
        <CheckboxField
          name="isTemplate"
          label="Keep it among the templates, to start other drafts from"
        />
      )}
    </FormDialog>
  )
}
