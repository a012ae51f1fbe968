import { MessagesSquare } from 'lucide-react'
import type { ReactElement } from 'react'
import type InboxController from '#portal/controllers/inbox_controller'
import type { InboxRow } from '#portal/queries/messages'
import { INBOX } from '#portal/schemas/staff'
import { formatInstant } from '#shared/domain/calendar_date'
import { withQuery } from '~/client/api'
import type { PageProps, Sent } from '~/client/page_props'
import { Badge } from '~/ui/badge'
import { List } from '~/ui/list'
import type { Column } from '~/ui/table'
import { Particulars, TitleLink } from '~/ui/text'

const COLUMNS: Column<Sent<InboxRow>>[] = [
  {
    heading: 'Client',
    width: '32%',
    cell: ({ clientId, clientName, caseId, caseTitle }) => (
      <>
        <TitleLink href={withQuery(`/client-messages/${clientId}`, { caseId })}>
          {clientName}
        </TitleLink>
        <Particulars of={[caseTitle ?? 'No particular case']} />
      </>
    ),
  },
  { heading: 'Last message', cell: ({ body, fromClient }) => (fromClient ? body : `We: ${body}`) },
  { heading: 'Sent', phone: 'inline', width: 170, cell: (row) => formatInstant(row.createdAt) },
  {
    heading: 'Status',
    phone: 'inline',
    width: 110,
    cell: ({ waiting }) => (
      <Badge tone={waiting ? 'warning' : 'neutral'}>{waiting ? 'Waiting' : 'Dealt with'}</Badge>
    ),
  },
]

export default function Inbox({ filter, list }: PageProps<InboxController['index']>): ReactElement {
  return (
    <List
      of="conversations"
      choices={INBOX}
      filter={filter}
      list={list}
      columns={COLUMNS}
      empty={{
        icon: MessagesSquare,
        text: 'Invite a client from the Client portal card on their page. What they write comes here.',
      }}
    />
  )
}
