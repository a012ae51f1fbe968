import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { useFieldArray, useWatch } from 'react-hook-form'
import { isWritten } from '#documents/domain/document_choices'
import { annexureMarks, BOOK_LIMITS } from '#documents/domain/paper_book'
import { paperBookSchema } from '#documents/schemas/paper_book'
import { counted } from '#shared/domain/plural'
import { api } from '~/client/api'
import { saved } from '~/client/change'
import { useApiForm } from '~/client/use_api_form'
import { Button, IconButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { EmptyState } from '~/ui/empty_state'
import { CheckboxField, Form, SaveButton, TextField } from '~/ui/form'
import { Columns, Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Particulars, Text } from '~/ui/text'
import type { Row } from '../parts/document_lines'

type Paper = { documentId: string; title: string; annexure: boolean }

/** What the court writes or receives from others is annexed; what we draft is the filing itself. */
const paperOf = ({ id, title, fileFormat }: Row): Paper => ({
  documentId: id,
  title,
  annexure: !isWritten(fileFormat),
})

export function BookForm({
  caseId,
  documents,
}: {
  caseId: string
  documents: Row[]
}): ReactElement {
  const form = useApiForm({
    schema: paperBookSchema,
    values: { caseId, papers: [] as Paper[], prefix: 'P', firstAnnexure: '1', megabytes: '' },
    save: (values) =>
      api.post('/api/paper-books', values).then(() => saved('The paper book is being made')),
  })
  const { control, formState } = form.form
  const { fields, append, remove, swap } = useFieldArray({ control, name: 'papers' })
  const [papers, prefix, first] = useWatch({ control, name: ['papers', 'prefix', 'firstAnnexure'] })
  const marks = annexureMarks(papers, prefix.toUpperCase() || 'P', Number(first) || 1)
  const left = documents.filter(({ id }) => !fields.some(({ documentId }) => documentId === id))
  const error = formState.errors.papers?.message ?? formState.errors.papers?.root?.message
  const add = (rows: Row[]): void => append(rows.map(paperOf), { shouldFocus: false })

  return (
    <Columns of="asideFirst" gap={3}>
      <Card
        flush
        title="The case’s documents"
        actions={
          left.length > 1 && (
            <Button small onClick={() => add(left)}>
              Add all
            </Button>
          )
        }
      >
        {left.length === 0 && (
          <EmptyState>
            {documents.length > 0 ? 'All are in the book.' : 'This case has no documents yet.'}
          </EmptyState>
        )}
        <Rows>
          {left.map((row) => (
            <li key={row.id}>
              <Inline justify="between" wrap={false}>
                <Stack gap={0}>
                  <Text strong>{row.title}</Text>
                  <Particulars
                    of={[
                      row.reading.status === 'done'
                        ? counted(row.reading.pages, 'page')
                        : 'Not yet read',
                    ]}
                  />
                </Stack>
                <IconButton
                  variant="secondary"
                  label={`Add ${row.title}`}
                  icon={Plus}
                  onClick={() => add([row])}
                />
              </Inline>
            </li>
          ))}
        </Rows>
      </Card>
      <Card title="The book, in order">
        <Form of={form}>
          {fields.length === 0 && <EmptyState>Add documents in the order of the index.</EmptyState>}
          {error && <Notice tone="danger">{error}</Notice>}
          {fields.map(({ id }, at) => (
            <Stack key={id} gap={1}>
              <TextField name={`papers.${at}.title`} label={`${at + 1}. Title in the index`} />
              <Inline justify="between">
                <CheckboxField
                  name={`papers.${at}.annexure`}
                  label={marks[at] ? `Annexure ${marks[at]}` : 'Annexure'}
                />
                <Inline gap={0}>
                  <IconButton
                    label={`Move ${at + 1} up`}
                    icon={ArrowUp}
                    disabled={at === 0}
                    onClick={() => swap(at, at - 1)}
                  />
                  <IconButton
                    label={`Move ${at + 1} down`}
                    icon={ArrowDown}
                    disabled={at === fields.length - 1}
                    onClick={() => swap(at, at + 1)}
                  />
                  <IconButton label={`Take ${at + 1} out`} icon={X} onClick={() => remove(at)} />
                </Inline>
              </Inline>
            </Stack>
          ))}
          <Columns of="three">
            <TextField name="prefix" label="Annexure mark" hint="P, R or A" />
            <TextField name="firstAnnexure" label="First annexure" inputMode="numeric" />
            <TextField
              name="megabytes"
              label="Largest volume, in MB"
              inputMode="decimal"
              hint={`Empty for one volume, up to ${BOOK_LIMITS.megabytes} MB`}
            />
          </Columns>
          <SaveButton label="Make the paper book" />
        </Form>
      </Card>
    </Columns>
  )
}
