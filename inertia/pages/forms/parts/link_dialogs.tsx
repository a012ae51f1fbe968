import { MessageCircle } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import type { ShownLink } from '#forms/controllers/links_controller'
import type { FormField, Typed } from '#forms/domain/definition'
import { invitation } from '#forms/domain/link_words'
import type { Form } from '#forms/queries/forms'
import { linkSchema } from '#forms/schemas/forms'
import { addDays } from '#shared/domain/calendar_date'
import { LANGUAGES, type Language } from '#shared/domain/pages/reading'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { LinkButton } from '~/ui/button'
import { Chips } from '~/ui/chips'
import { CopyField } from '~/ui/copy_field'
import { Dialog } from '~/ui/dialog'
import {
  CheckboxesField,
  CheckboxField,
  DateField,
  FormDialog,
  TextareaField,
  TextField,
} from '~/ui/form'
import { Columns, Stack } from '~/ui/layout'
import { Progress } from '~/ui/progress'
import { Text } from '~/ui/text'
import * as css from './forms.css'

/** A link's address, QR code and WhatsApp message. */
export function LinkDialog({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { firmName } = useSession()
  const [language, setLanguage] = useState<Language>('eng')
  const { data: link, error } = useSWR<ShownLink, Error>(`/api/shared-forms/${id}`)
  const message = link ? invitation(language, firmName, link.formTitle, link.shareUrl) : ''
  return (
    <Dialog title="Send this link" description={link?.formTitle} onClose={onClose}>
      {link ? (
        <Stack>
          <CopyField
            label="Link"
            value={link.shareUrl}
            hint="Anyone who has it can fill in the form."
          />
          <img src={link.qrCode} alt="The link as a QR code" className={css.qr} />
          <Chips
            label="Language of the message"
            choices={LANGUAGES}
            value={language}
            onChange={setLanguage}
          />
          <Text as="p" lines tone="neutral">
            {message}
          </Text>
          <LinkButton
            kind="outside"
            variant="primary"
            icon={MessageCircle}
            href={`https://wa.me/?text=${encodeURIComponent(message)}`}
          >
            Send on WhatsApp
          </LinkButton>
        </Stack>
      ) : error ? (
        <Text tone="danger">{error.message}</Text>
      ) : (
        <Progress label="Loading the link" />
      )}
    </Dialog>
  )
}

type Props = {
  form: Form
  language: Language
  values: Typed
  caseId?: string
  whatsAppWorks: boolean
  onClose: () => void
}

/** Fields that are the advocate's to fill, whoever is asked. */
const OURS =
  /^(court|(case|filing|enrolment)_number|\w+_role|procedure_code|advocate_name|other_advocates|office_address|place|date|\w+_paragraphs)$/
const isEmpty = ({ fields = [] }: FormField, value: Typed[string]): boolean =>
  Array.isArray(value)
    ? value.length === 0 ||
      value.some((item) => fields.some(({ name, required }) => required && !item[name]))
    : !value

export function ShareDialog({
  form: { slug, definition },
  language,
  values,
  caseId,
  whatsAppWorks,
  onClose,
}: Props): ReactElement {
  const { user, today } = useSession()
  const [made, setMade] = useState<string | null>(null)
  const form = useApiForm({
    schema: linkSchema,
    values: {
      formTitle: definition.texts[language]?.title ?? definition.title,
      formDescription: '',
      asked: definition.fields.flatMap((field) =>
        isEmpty(field, values[field.name]) && !OURS.test(field.name) ? field.name : [],
      ),
      expiresOn: typedDate(addDays(today, 14)),
      maxSubmissions: '1',
      notifyOnSubmission: true,
      notificationEmail: user.email,
      notificationPhone: '',
    },
    save: async (link) =>
      setMade(
        (
          await api.post<{ id: string }>('/api/shared-forms', {
            ...link,
            slug,
            language,
            values,
            caseId,
          })
        ).id,
      ),
  })
  if (made) return <LinkDialog id={made} onClose={onClose} />
  return (
    <FormDialog
      of={form}
      width="wide"
      title="Ask a client to fill it in"
      submitLabel="Make the link"
      onClose={onClose}
    >
      <TextField name="formTitle" label="Title" required />
      <TextareaField name="formDescription" label="Message to the client" rows={2} />
      <CheckboxesField
        name="asked"
        label="Ask for"
        hint="The client sees only these. What you have typed in the others is kept for you."
        choices={Object.fromEntries(definition.fields.map(({ name, label }) => [name, label]))}
      />
      <Columns>
        <DateField name="expiresOn" tense="ahead" label="Last day" hint="Empty for no end" />
        <TextField name="maxSubmissions" label="Times it can be sent" inputMode="numeric" />
      </Columns>
      <CheckboxField name="notifyOnSubmission" label="Tell me when it is sent" />
      <Columns>
        <TextField name="notificationEmail" label="By e-mail too, at" type="email" />
        <TextField
          name="notificationPhone"
          label="By WhatsApp, at"
          type="tel"
          hint={whatsAppWorks ? 'Your own mobile number' : 'Unused: WhatsApp is not set up here.'}
        />
      </Columns>
    </FormDialog>
  )
}
