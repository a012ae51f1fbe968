import { ArrowUp, X } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import { useWatch } from 'react-hook-form'
import { PDF_LIMITS, PDF_TASKS, SPLITS, SQUEEZES } from '#documents/domain/pdf_tools'
import { pdfOrderSchema } from '#documents/schemas/pdf_tools'
import { sizeInWords } from '#shared/domain/file_size'
import { download } from '~/client/api'
import { useApiForm } from '~/client/use_api_form'
import { WorkingSteps } from '~/pages/procedures/parts/working'
import { Button, IconButton } from '~/ui/button'
import { Card } from '~/ui/card'
import { Chips } from '~/ui/chips'
import { EmptyState } from '~/ui/empty_state'
import { FileDrop } from '~/ui/file_drop'
import { Form, SelectField, TextField } from '~/ui/form'
import { Inline, Stack } from '~/ui/layout'
import { Progress } from '~/ui/progress'
import { Particulars } from '~/ui/text'
import { ToolHeading } from './parts/tool_heading'
import * as css from './parts/tools.css'

const stepsIn = (headers: Headers): string[] =>
  JSON.parse(
    new TextDecoder().decode(
      Uint8Array.from(atob(headers.get('X-Working') ?? ''), (each) => each.charCodeAt(0)),
    ),
  )

export default function Pdf(): ReactElement {
  const [files, setFiles] = useState<File[]>([])
  const [steps, setSteps] = useState<string[]>([])
  const form = useApiForm({
    schema: pdfOrderSchema,
    values: {
      task: 'merge' as keyof typeof PDF_TASKS,
      split: 'ranges',
      ranges: '',
      megabytes: '20',
      squeeze: 'medium',
    },
    async save(values) {
      setSteps([])
      const body = new FormData()
      for (const [name, value] of Object.entries(values)) body.set(name, value)
      for (const file of files) body.append('file', file)
      setSteps(stepsIn(await download('/api/pdf-tools', body)))
    },
  })
  const [task, split] = useWatch({ control: form.form.control, name: ['task', 'split'] })
  const merging = task === 'merge'
  return (
    <Stack gap={3}>
      <ToolHeading tool="pdf" />
      <div className={css.halves}>
        <Card>
          <Form of={form}>
            <Chips
              label="Task"
              choices={PDF_TASKS}
              value={task}
              onChange={(chosen) => form.form.setValue('task', chosen, { shouldDirty: true })}
            />
            <FileDrop
              title={merging ? 'Drop the PDFs here' : 'Drop a PDF here'}
              hint={`Up to ${PDF_LIMITS.megabytes} MB. Nothing is kept.`}
              several={merging}
              noCamera
              onFile={(file) => setFiles((before) => (merging ? [...before, file] : [file]))}
            />
            {files.map((file, at) => (
              <Inline key={at} justify="between" wrap={false}>
                <Stack gap={0}>
                  {file.name}
                  <Particulars of={[sizeInWords(file.size)]} />
                </Stack>
                <Inline gap={0} wrap={false} fixed>
                  {at > 0 && (
                    <IconButton
                      label={`Move ${file.name} up`}
                      icon={ArrowUp}
                      onClick={() => setFiles(files.with(at, files[at - 1]).with(at - 1, file))}
                    />
                  )}
                  <IconButton
                    label={`Remove ${file.name}`}
                    icon={X}
                    onClick={() => setFiles(files.toSpliced(at, 1))}
                  />
                </Inline>
              </Inline>
            ))}
            {task === 'split' && <SelectField name="split" label="Split" choices={SPLITS} />}
            {task === 'split' && split === 'ranges' && (
              <TextField
                name="ranges"
                label="Pages"
                placeholder="1-3, 7, 9-"
                hint="Each range becomes a file."
              />
            )}
            {task === 'split' && split === 'size' && (
              <TextField name="megabytes" label="Each part under, MB" inputMode="decimal" />
            )}
            {task === 'compress' && (
              <SelectField
                name="squeeze"
                label="Pictures"
                choices={SQUEEZES}
                hint="Check that small print can still be read."
              />
            )}
            <div>
              <Button type="submit" variant="primary" disabled={form.saving || files.length === 0}>
                {PDF_TASKS[task]} and download
              </Button>
            </div>
          </Form>
        </Card>
        <Card title="What was done">
          {form.saving && <Progress label="Working on the PDF" />}
          {steps.length > 0 && (
            <WorkingSteps of={steps.map((text) => ({ text, authority: null }))} />
          )}
          {!form.saving && steps.length === 0 && (
            <EmptyState>The pages and sizes of the new file will be listed here.</EmptyState>
          )}
        </Card>
      </div>
    </Stack>
  )
}
