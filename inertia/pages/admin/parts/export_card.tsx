import { Download, PackageOpen } from 'lucide-react'
import type { ReactElement } from 'react'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import { counted } from '#shared/domain/plural'
import { api } from '~/client/api'
import { change } from '~/client/change'
import { useReloadWhile } from '~/client/use_reload_while'
import { Button, LinkButton } from '~/ui/button'
import { Card } from '~/ui/card'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Progress } from '~/ui/progress'
import { Text } from '~/ui/text'
import type { FirmDataProps } from '../firm_data'

const start = (): Promise<boolean> => change(() => api.post('/api/firm/export'))
const discard = (): Promise<boolean> => change(() => api.delete('/api/firm/export'))

function Standing({ latest }: Pick<FirmDataProps, 'latest'>): ReactElement {
  if (!latest || latest.status === 'failed')
    return (
      <>
        {latest && (
          <Notice tone="danger" title="The export could not be made">
            Nothing is lost. Try again; if it fails again, write to Support.
          </Notice>
        )}
        <div>
          <Button variant="primary" icon={PackageOpen} onClick={start}>
            Export everything
          </Button>
        </div>
      </>
    )
  const { summary, status, progress, bytes, expiresAt } = latest
  if (!summary)
    return (
      <>
        <Progress label="Export" value={status === 'waiting' ? null : progress} />
        <Text as="p" size="sm" tone="neutral">
          {status === 'waiting' ? 'Waiting to start.' : `${progress}% done.`} You can leave this
          page and come back.
        </Text>
        <div>
          <Button onClick={discard}>Stop</Button>
        </div>
      </>
    )
  return (
    <>
      <Notice tone="success" title={`Your export of ${formatInstant(summary.takenAt)} is ready`}>
        {counted(summary.rows, 'record')} and {counted(summary.files, 'file')}, {sizeInWords(bytes)}
        . Only you can download it, until {formatInstant(expiresAt)}.
      </Notice>
      {summary.missing > 0 && (
        <Notice tone="warning" title={`${counted(summary.missing, 'file')} could not be included`}>
          README.txt in the export says which, and why.
        </Notice>
      )}
      <Inline>
        <LinkButton href="/firm/export" kind="download" variant="primary" icon={Download}>
          Download
        </LinkButton>
        <Button onClick={start}>Export again</Button>
        <Button onClick={discard}>Delete this copy</Button>
      </Inline>
    </>
  )
}

export function ExportCard({ latest, hiddenCases }: FirmDataProps): ReactElement {
  useReloadWhile(latest?.status === 'waiting' || latest?.status === 'running')
  return (
    <Card title="Export">
      <Stack>
        <Text as="p">
          All that the firm has, in one ZIP file: its records as Excel workbooks and as JSON, every
          uploaded file, and each draft in Word. It holds no passwords, and every plan allows it.
        </Text>
        {hiddenCases > 0 && (
          <Notice
            tone="warning"
            title={`${counted(hiddenCases, 'restricted case')} will be left out`}
          >
            An export holds only the cases that you can see. Ask their members to name you in them
            first.
          </Notice>
        )}
        <Standing latest={latest} />
      </Stack>
    </Card>
  )
}
