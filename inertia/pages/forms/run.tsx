import { Head, router } from '@inertiajs/react'
import { Play, Square, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type RunsController from '#forms/controllers/runs_controller'
import { slotsOf, unsupplied } from '#forms/domain/bulk/columns'
import { postalFields } from '#forms/domain/definition'
import { RECORD_LIST, RUN_OUTPUTS } from '#forms/schemas/forms'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import { api } from '~/client/api'
import { change, showFailure } from '~/client/change'
import type { PageProps } from '~/client/page_props'
import { useReloadWhile } from '~/client/use_reload_while'
import { BulkProcedure } from '~/pages/procedures/parts/bulk_procedure'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { ConfirmDialog } from '~/ui/confirm_dialog'
import { Disclosure } from '~/ui/disclosure'
import { DownloadButton } from '~/ui/download_button'
import { Inline, Stack } from '~/ui/layout'
import { List } from '~/ui/list'
import { Notice } from '~/ui/notice'
import { Particulars, Text } from '~/ui/text'
import { Matching } from './bulk/matching'
import { Results } from './bulk/results'
import { RunState } from './bulk/run_state'
import { FormPreview } from './parts/form_preview'
import * as css from './parts/forms.css'
import { StartDialog } from './bulk/start_dialog'
import { recordColumns } from './bulk/record_columns'

type Props = PageProps<RunsController['show']>

export default function Run({ run, counts, currentRow, sample, ...listed }: Props): ReactElement {
  const [dialog, setDialog] = useState<'start' | 'delete' | null>(null)
  const close = (): void => setDialog(null)
  const { status, definition } = run
  useReloadWhile(status === 'running')
  const url = `/api/bulk-runs/${run.id}`
  const missing =
    status === 'uploaded' ? unsupplied(slotsOf(definition), run.mapping, run.constants) : []
  const rows = (
    <List
      {...listed}
      of="rows"
      choices={RECORD_LIST}
      columns={recordColumns(run)}
      actions={
        counts.failed > 0 && (
          <DownloadButton href={`${url}/files/problems`}>Rows to correct</DownloadButton>
        )
      }
    />
  )
  return (
    <Stack gap={3}>
      <Head title={run.title} />
      <Inline justify="between" gap={3} top>
        <Stack gap={1}>
          <Text as="h2" size="xl" serif>
            {run.title}
          </Text>
          <Particulars
            of={[
              run.fileName,
              run.sheetSize !== null && sizeInWords(run.sheetSize),
              formatInstant(run.createdAt),
            ]}
          />
          {run.startedAt && (
            <Particulars
              of={[
                RUN_OUTPUTS[run.output],
                `Started ${formatInstant(run.startedAt)}`,
                run.completedAt && `Finished ${formatInstant(run.completedAt)}`,
              ]}
            />
          )}
        </Stack>
        <Inline>
          {run.sheetSize !== null && (
            <DownloadButton href={`${url}/files/sheet`}>The sheet</DownloadButton>
          )}
          {status === 'running' ? (
            <Button icon={Square} onClick={() => change(() => api.delete(`${url}/start`))}>
              Cancel
            </Button>
          ) : (
            <Button icon={Trash2} onClick={() => setDialog('delete')}>
              Delete
            </Button>
          )}
          {status === 'uploaded' && (
            <Button
              variant="primary"
              icon={Play}
              disabled={counts.pending === 0}
              onClick={() => setDialog('start')}
            >
              Make the forms
            </Button>
          )}
          {(status === 'cancelled' || status === 'failed') && (
            <Button
              variant="primary"
              icon={Play}
              onClick={() => change(() => api.post(`${url}/start`))}
            >
              Go on
            </Button>
          )}
        </Inline>
      </Inline>
      <RunState status={status} counts={counts} currentRow={currentRow} />
      {run.failure && <Notice tone="danger">{run.failure}</Notice>}
      {missing.length > 0 && (
        <Notice tone="warning" title="Choose a column for these, or give a value for every row">
          {missing.map(({ label }) => label).join(', ')}
        </Notice>
      )}
      {run.notes.map((note) => (
        <Notice key={note} tone="warning">
          {note}
        </Notice>
      ))}
      {status !== 'running' && counts.done > 0 && <Results run={run} />}
      {status !== 'running' && counts.done > 0 && postalFields(definition).address && (
        <BulkProcedure runId={run.id} />
      )}
      {status === 'uploaded' && (
        <Card>
          <Disclosure summary="Columns, and a preview" open={missing.length > 0 || undefined}>
            <div className={css.halves}>
              <Matching run={run} sample={sample} />
              {sample && (
                <Card flush title={`Row ${sample.row}`} className={css.preview}>
                  <FormPreview
                    form={definition}
                    language={run.language}
                    values={sample.values}
                    letterhead={run.letterhead}
                  />
                </Card>
              )}
            </div>
          </Disclosure>
        </Card>
      )}
      {rows}
      {dialog === 'start' && <StartDialog url={url} counts={counts} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title="Delete this run?"
          confirm="Delete"
          onConfirm={() =>
            api.delete(url).then(() => router.visit('/form-management/bulk'), showFailure)
          }
          onClose={close}
        >
          Its files and its register will be gone. Any cases that it opened stay, with their
          documents.
        </ConfirmDialog>
      )}
    </Stack>
  )
}
