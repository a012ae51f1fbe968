import { Link } from '@inertiajs/react'
import { Plus } from 'lucide-react'
import type { ReactElement } from 'react'
import type { Sharing } from '#portal/queries/case_panel'
import { requestSchema } from '#portal/schemas/staff'
import { formatDate } from '#shared/domain/calendar_date'
import { api } from '~/client/api'
import { change } from '~/client/change'
import { EntryDialog, Opener } from '~/pages/billing/parts/entry_dialog'
import { Button } from '~/ui/button'
import { DateField, TextField } from '~/ui/form'
import { Inline, Stack } from '~/ui/layout'
import { Particulars, Text } from '~/ui/text'

type Props = { caseId: string; requests: Sharing['requests'] }

export function PaperRequests({ caseId, requests }: Props): ReactElement {
  async function ask(values: object): Promise<string> {
    await api.post(`/api/cases/${caseId}/paper-requests`, values)
    return 'The request is in the client’s portal'
  }
  return (
    <Stack gap={2}>
      <Inline justify="between">
        <Text as="h3" strong>
          Papers asked for
        </Text>
        <Opener small icon={Plus} label="Ask for a paper">
          {(closing) => (
            <EntryDialog
              {...closing}
              title="Ask for a paper"
              submitLabel="Ask"
              schema={requestSchema}
              values={{ title: '', dueDate: '' }}
              save={ask}
            >
              <TextField
                name="title"
                label="The paper"
                required
                hint="The client reads this as you type it."
              />
              <DateField name="dueDate" tense="ahead" label="Needed by" />
            </EntryDialog>
          )}
        </Opener>
      </Inline>
      {requests.map(({ id, title, dueDate, uploads }) => (
        <Inline key={id} justify="between" wrap={false} top>
          <Stack gap={0}>
            {title}
            <Particulars
              of={[
                dueDate && `Needed by ${formatDate(dueDate)}`,
                uploads.length === 0 && 'Nothing sent yet',
              ]}
            />
            {uploads.map((sent) => (
              <Link key={sent.id} href={`/documents/${sent.id}`}>
                {sent.name}
              </Link>
            ))}
          </Stack>
          <Button
            small
            variant="quiet"
            onClick={() => change(() => api.post(`/api/paper-requests/${id}/closure`))}
          >
            {uploads.length > 0 ? 'Done' : 'Withdraw'}
          </Button>
        </Inline>
      ))}
    </Stack>
  )
}
