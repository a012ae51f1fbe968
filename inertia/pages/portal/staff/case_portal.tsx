import { Link } from '@inertiajs/react'
import { Eye } from 'lucide-react'
import type { ReactElement, ReactNode } from 'react'
import useSWR from 'swr'
import type { CaseDetails } from '#cases/index'
import type { CasePanel, Choice, Sharing } from '#portal/queries/case_panel'
import { readAmount } from '#shared/domain/money'
import { Button, LinkButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { Disclosure } from '~/ui/disclosure'
import { Inline, Stack } from '~/ui/layout'
import { Text } from '~/ui/text'
import { MessagesButton } from './messages_button'
import { PaperRequests } from './paper_requests'
import { Recoveries } from './recoveries'
import { share, ShareTick } from './share_tick'

type ChoicesProps = {
  title: string
  /** The part of the address that names their kind. */
  kind: string
  choices: (Choice & { outdated?: boolean })[]
  children?: ReactNode
}

function Choices({ title, kind, choices, children }: ChoicesProps): ReactElement | null {
  if (choices.length === 0) return null
  const count = choices.filter(({ shared }) => shared).length
  return (
    <li>
      <Disclosure summary={`${title}: ${count} of ${choices.length} shared`}>
        <Stack gap={2}>
          {choices.map(({ id, title: label, shared, outdated }) => (
            <Inline key={id} justify="between">
              <ShareTick url={`/api/${kind}/${id}/portal`} shared={shared} label={label} />
              {outdated && (
                <Button small onClick={() => share(`/api/${kind}/${id}/portal`, true)}>
                  Share the latest version
                </Button>
              )}
            </Inline>
          ))}
          {children}
        </Stack>
      </Disclosure>
    </li>
  )
}

function SharingCard({ caseId, sharing }: { caseId: string; sharing: Sharing }): ReactElement {
  const { clientId, invited, shared, documents, forms, requests, waiting } = sharing
  const actions = (shared || waiting > 0) && (
    <Inline>
      <MessagesButton href={`/client-messages/${clientId}?caseId=${caseId}`} waiting={waiting} />
      <LinkButton
        small
        variant="quiet"
        icon={Eye}
        href={`/portal/preview/${clientId}/matters/${caseId}`}
      >
        Preview
      </LinkButton>
    </Inline>
  )
  return (
    <Card title="Client portal" actions={actions} flush>
      <Rows>
        <li>
          <ShareTick
            url={`/api/cases/${caseId}/portal`}
            shared={shared}
            label="Share this case with the client"
          />
          <Text as="p" size="sm" tone="neutral">
            They see its particulars, dates and outcomes, and never your notes.{' '}
            {!invited && (
              <Link href={`/clients/${clientId}#invite`}>They have not been invited yet.</Link>
            )}
          </Text>
        </li>
        {shared && (
          <>
            <Choices title="Documents" kind="documents" choices={documents}>
              <Text as="p" size="sm" tone="neutral">
                The client gets a document as it is when you tick it, without comments.
              </Text>
            </Choices>
            <Choices title="Forms to fill in" kind="shared-forms" choices={forms} />
            <li>
              <PaperRequests caseId={caseId} requests={requests} />
            </li>
          </>
        )}
      </Rows>
    </Card>
  )
}

/** What the client is shown of a case: what has been recovered on it, and all that is shared. */
export function CasePortal({ matter }: { matter: CaseDetails }): ReactElement | null {
  const { data, error } = useSWR<CasePanel, Error>(`/api/cases/${matter.id}/portal`)
  if (error) return <Card title="Client portal">{error.message}</Card>
  if (!data) return null
  const claimed = readAmount(matter.sumClaimed ?? '')
  return (
    <>
      {(claimed !== null || data.recoveries.length > 0) && (
        <Recoveries caseId={matter.id} claimed={claimed} recoveries={data.recoveries} />
      )}
      {data.sharing && <SharingCard caseId={matter.id} sharing={data.sharing} />}
    </>
  )
}
