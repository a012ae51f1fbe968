import { Eye, Send } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import useSWR from 'swr'
import type { ClientDetails } from '#clients/index'
import type { ClientPanel, Device } from '#portal/queries/client_panel'
import { formatInstant } from '#shared/domain/calendar_date'
import { counted, figure } from '#shared/domain/plural'
import { api, withQuery } from '~/client/api'
import { change } from '~/client/change'
import type { Sent } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { Button, LinkButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { ConfirmDialog } from '~/ui/confirm_dialog'
import { EmptyState } from '~/ui/empty_state'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Particulars, Text } from '~/ui/text'
import { InviteDialog } from './invite_dialog'
import { InvoicesDialog } from './invoices_dialog'
import { MessagesButton } from './messages_button'
import { ShareTick } from './share_tick'

function DeviceLine({ id, name, linkMadeBy, seenAt }: Sent<Device>): ReactElement {
  const { nameOf } = useSession()
  const signOut = (): Promise<boolean> => change(() => api.delete(`/api/portal-devices/${id}`))
  return (
    <Inline justify="between" wrap={false}>
      <div>
        {name}
        <Particulars
          of={[
            `Last here ${formatInstant(seenAt)}`,
            linkMadeBy ? `link from ${nameOf(linkMadeBy)}` : 'link asked for by e-mail',
          ]}
        />
      </div>
      <Button small variant="quiet" onClick={signOut}>
        Sign out
      </Button>
    </Inline>
  )
}

function Panel({
  client,
  panel,
}: {
  client: ClientDetails
  panel: Sent<ClientPanel>
}): ReactElement {
  const { invited, linkAskedAt, obstacle, unusedLinks, devices, matters, invoices } = panel
  const mayInvite = !obstacle && !client.archived
  const [dialog, setDialog] = useState<'invite' | 'invoices' | 'revoke' | null>(
    window.location.hash === '#invite' && mayInvite && !invited ? 'invite' : null,
  )
  const close = (): void => setDialog(null)
  const url = `/api/clients/${client.id}/portal`
  const state = invited
    ? `Signed in on ${counted(devices.length, 'device')}${unusedLinks > 0 ? `, and ${counted(unusedLinks, 'link')} not yet used` : ''}.`
    : 'This client has no access.'
  return (
    <Rows>
      <li>
        <Stack gap={3}>
          {linkAskedAt && (
            <Notice tone="warning">
              They asked for a new link on {formatInstant(linkAskedAt)}.
            </Notice>
          )}
          <Inline justify="between">
            <Text>{client.archived ? 'An archived client cannot sign in.' : state}</Text>
            <Inline>
              {mayInvite && (
                <Button small icon={Send} onClick={() => setDialog('invite')}>
                  {invited ? 'Send a new link' : 'Invite'}
                </Button>
              )}
              {invited && (
                <Button small variant="danger" onClick={() => setDialog('revoke')}>
                  Revoke access
                </Button>
              )}
            </Inline>
          </Inline>
          <Particulars of={[obstacle]} />
          {devices.map((device) => (
            <DeviceLine key={device.id} {...device} />
          ))}
        </Stack>
      </li>
      <li>
        <ShareTick
          url={`${url}/matters`}
          shared={matters.all}
          label="Share all their matters, and later ones"
        />
        <Particulars
          of={[
            `${figure(matters.shared)} of ${figure(matters.total)} shared. Share or withhold one on its own page; a restricted case is shared only there.`,
          ]}
        />
      </li>
      {invoices && (
        <li>
          <Inline justify="between">
            <div>
              <ShareTick
                url={`${url}/account`}
                shared={invoices.all}
                label="Share every issued invoice, and the statement"
              />
              <Particulars
                of={[`${figure(invoices.shared)} of ${figure(invoices.total)} shared.`]}
              />
            </div>
            {!invoices.all && invoices.total > 0 && (
              <Button small onClick={() => setDialog('invoices')}>
                Choose invoices
              </Button>
            )}
          </Inline>
        </li>
      )}
      {dialog === 'invite' && <InviteDialog client={client} onClose={close} />}
      {dialog === 'invoices' && <InvoicesDialog clientId={client.id} onClose={close} />}
      {dialog === 'revoke' && (
        <ConfirmDialog
          title="Revoke this client’s access?"
          confirm="Revoke access"
          onConfirm={() => change(() => api.delete(url), 'Access is revoked')}
          onClose={close}
        >
          Every device is signed out now, and every sign-in link stops working. What you have shared
          is remembered, in case you invite them again.
        </ConfirmDialog>
      )}
    </Rows>
  )
}

/** A client's access to the portal, and what is shared with them as a whole. */
export function ClientPortal({ client }: { client: ClientDetails }): ReactElement {
  const { data, error } = useSWR<Sent<ClientPanel>, Error>(`/api/clients/${client.id}/portal`)
  const waiting = data?.waiting ?? 0
  const messages =
    waiting > 0
      ? withQuery('/client-messages', { search: client.name })
      : `/client-messages/${client.id}`
  const actions = (
    <Inline>
      <MessagesButton href={messages} waiting={waiting} />
      <LinkButton small variant="quiet" icon={Eye} href={`/portal/preview/${client.id}`}>
        Preview
      </LinkButton>
    </Inline>
  )
  return (
    <Card title="Client portal" actions={actions} flush>
      {data ? (
        <Panel client={client} panel={data} />
      ) : (
        <EmptyState>{error?.message ?? 'Loading the portal...'}</EmptyState>
      )}
    </Card>
  )
}
