import { Head, Link, router } from '@inertiajs/react'
import { Download, Link2, Save } from 'lucide-react'
import { useMemo, useRef, useState, type ReactElement } from 'react'
import { useWatch, type FieldValues } from 'react-hook-form'
import type CourtFormsController from '#forms/controllers/court_forms_controller'
import { forumOf, languagesOf, startingValues, type Typed } from '#forms/domain/definition'
import { valuesSchema } from '#forms/schemas/forms'
import { formatInstant } from '#shared/domain/calendar_date'
import { LANGUAGES } from '#shared/domain/pages/reading'
import { api, download } from '~/client/api'
import { setFilters } from '~/client/filters'
import type { PageProps } from '~/client/page_props'
import { useApiForm } from '~/client/use_api_form'
import { CasePicker } from '~/pages/cases/parts/case_picker'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { Chips } from '~/ui/chips'
import { Form } from '~/ui/form'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Particulars, Text } from '~/ui/text'
import { FormPreview } from './parts/form_preview'
import * as css from './parts/forms.css'
import { ShareDialog } from './parts/link_dialogs'
import { ValueFields } from './parts/value_fields'

type Output = 'document' | 'pdf' | 'docx'

export default function Fill({
  form,
  language,
  values: known,
  notes,
  letterhead,
  matter,
  submissionId,
  madeBefore,
  whatsAppWorks,
}: PageProps<CourtFormsController['show']>): ReactElement {
  const { slug, definition, templateId } = form
  const [sharing, setSharing] = useState(false)
  const output = useRef<Output>('document')
  const filling = useApiForm<FieldValues>({
    schema: useMemo(() => valuesSchema(definition), [definition]),
    values: startingValues(definition.fields, known),
    async save(values) {
      const body = { values, language, caseId: matter?.id, submissionId }
      if (output.current !== 'document')
        return download(`/api/forms/${slug}/file`, { ...body, format: output.current })
      router.visit(
        `/documents/${(await api.post<{ id: string }>(`/api/forms/${slug}/documents`, body)).id}`,
      )
    },
  })
  const values = useWatch({ control: filling.form.control }) as Typed
  function make(what: Output): void {
    output.current = what
    void filling.submit().finally(() => (output.current = 'document'))
  }
  const languages = languagesOf(definition)
  const outputs = (
    <Inline>
      <Button small icon={Download} disabled={filling.saving} onClick={() => make('pdf')}>
        PDF
      </Button>
      <Button small icon={Download} disabled={filling.saving} onClick={() => make('docx')}>
        Word
      </Button>
      <Button
        small
        variant="primary"
        icon={Save}
        disabled={filling.saving}
        onClick={() => make('document')}
      >
        {matter ? 'Save to the case' : 'Save as a document'}
      </Button>
    </Inline>
  )
  return (
    <Stack gap={3}>
      <Head title={definition.title} />
      <Inline justify="between" gap={3} top>
        <Stack gap={1}>
          <Text as="h2" size="xl" serif>
            {definition.title}
          </Text>
          <Particulars of={[...forumOf(definition), definition.law]} />
        </Stack>
        <Inline>
          {languages.length > 1 && (
            <Chips
              label="Language"
              choices={Object.fromEntries(languages.map((each) => [each, LANGUAGES[each]]))}
              value={language}
              onChange={(chosen) => setFilters({ language: chosen })}
            />
          )}
          <Button icon={Link2} onClick={() => setSharing(true)}>
            Ask a client
          </Button>
        </Inline>
      </Inline>
      {madeBefore && (
        <Notice tone="warning" title={`As it was filled on ${formatInstant(madeBefore.createdAt)}`}>
          <p>
            Check the dates and sums. Changes made since to the case, or to the text of{' '}
            <Link href={`/documents/${madeBefore.id}`}>{madeBefore.title}</Link>, are not here.
            Saving makes a new document.
          </p>
        </Notice>
      )}
      <div className={css.halves}>
        <Card>
          <Stack>
            <Text as="p" tone="neutral">
              {definition.about}{' '}
              {templateId ? (
                <Link href={`/form-management/templates/${templateId}`}>
                  Version {form.version} of your firm’s form.
                </Link>
              ) : (
                'This form is model-written, and no advocate has reviewed it.'
              )}
            </Text>
            <CasePicker
              label="Case"
              hint="It fills in the court, the parties and the numbers."
              chosen={matter?.title ?? null}
              onChange={(row) => setFilters({ case: row?.id ?? null, document: null })}
            />
            <Form of={filling}>
              <ValueFields fields={definition.fields} notes={notes} />
            </Form>
          </Stack>
        </Card>
        <Card flush title="Preview" actions={outputs} className={css.preview}>
          <FormPreview
            form={definition}
            language={language}
            values={values}
            letterhead={letterhead}
          />
        </Card>
      </div>
      {sharing && (
        <ShareDialog
          form={form}
          language={language}
          values={values}
          caseId={matter?.id}
          whatsAppWorks={whatsAppWorks}
          onClose={() => setSharing(false)}
        />
      )}
    </Stack>
  )
}
