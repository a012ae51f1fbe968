import { DatabaseBackup } from 'lucide-react'
import type { ReactElement } from 'react'
import type BackupsController from '#admin/controllers/backups_controller'
import { REASONS } from '#admin/domain/backups'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import { api } from '~/client/api'
import { change } from '~/client/change'
import type { PageProps } from '~/client/page_props'
import { useReloadWhile } from '~/client/use_reload_while'
import { Badge } from '~/ui/badge'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { Details } from '~/ui/details'
import { EmptyState } from '~/ui/empty_state'
import { Columns, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Progress } from '~/ui/progress'
import { Table, type Column } from '~/ui/table'
import { Particulars, Text } from '~/ui/text'

type Props = PageProps<BackupsController['index']>

const COLUMNS: Column<Props['attempts'][number]>[] = [
  {
    heading: 'Backup',
    cell: ({ takenAt, reason, fileName, failure }) => (
      <>
        <Text strong>{formatInstant(takenAt)}</Text>
        <Particulars of={[REASONS[reason], failure ?? fileName]} />
      </>
    ),
  },
  {
    heading: 'Result',
    end: true,
    width: 110,
    phone: 'inline',
    cell: ({ bytes }) =>
      bytes === null ? <Badge tone="danger">Failed</Badge> : sizeInWords(bytes),
  },
]

function LastResult({ attempts: [last], lastWhole, overdue }: Props): ReactElement {
  const whole = lastWhole
    ? `The last whole backup is of ${formatInstant(lastWhole.takenAt)}.`
    : 'Nothing has been backed up yet.'
  if (last?.failure)
    return (
      <Notice tone="danger" title="The last backup failed">
        <Text as="p">{last.failure}</Text>
        <Text as="p">{whole}</Text>
      </Notice>
    )
  if (!lastWhole) return <Notice tone="warning" title={whole} />
  if (!overdue) return <Notice tone="success" title={whole} />
  return (
    <Notice tone="warning" title="No backup for more than a day">
      {whole}
    </Notice>
  )
}

export default function Backups(props: Props): ReactElement {
  const { settings, attempts, underWay } = props
  useReloadWhile(underWay)
  return (
    <Stack gap={3}>
      <LastResult {...props} />
      <Columns of="asideFirst" gap={3}>
        <Card title="Schedule">
          <Stack>
            <Details
              of={{
                Nightly: settings.at ? `At ${settings.at}, Indian time` : 'Off',
                Kept: `The newest ${settings.keep}`,
                Upgrades: settings.beforeUpgrade ? 'Backed up first' : 'Not backed up first',
                Folder: settings.folder,
              }}
            />
            <Text as="p" size="sm" tone="neutral">
              A backup holds every firm’s records and the keys, unencrypted. Copy this folder to
              another machine: a backup on the same disk is lost with it.
            </Text>
            {underWay && <Progress label="Backing up" />}
            <div>
              <Button
                icon={DatabaseBackup}
                disabled={underWay}
                onClick={() => change(() => api.post('/api/admin/backups'))}
              >
                {underWay ? 'Backing up…' : 'Back up now'}
              </Button>
            </div>
          </Stack>
        </Card>
        <Card title="Latest results" flush>
          {attempts.length > 0 ? (
            <Table label="Backups" columns={COLUMNS} rows={attempts} keyOf={({ id }) => id} />
          ) : (
            <EmptyState icon={DatabaseBackup}>
              Each backup is listed here, and so is each that fails.
            </EmptyState>
          )}
        </Card>
      </Columns>
    </Stack>
  )
}
