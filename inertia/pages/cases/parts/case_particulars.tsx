import { Link } from '@inertiajs/react'
import type { ReactElement } from 'react'
import { SIDES, type Side } from '#cases/domain/case_choices'
import type { CaseDetails, CaseRow } from '#cases/index'
import { formatRupees, readAmount } from '#shared/domain/money'
import { useSession } from '~/client/use_session'
import { PhoneLinks } from '~/pages/clients/parts/phone_links'
import { Badge } from '~/ui/badge'
import { Card } from '~/ui/card'
import { Details } from '~/ui/details'
import { Inline, Stack } from '~/ui/layout'
import { DateText, Text } from '~/ui/text'
import { CategoryMark } from './category_mark'

type Props = {
  matter: CaseRow &
    Pick<CaseDetails, 'judge'> &
    Partial<Pick<CaseDetails, 'clientReference' | 'clientBranch' | 'sumClaimed'>>
  /** Without an id, as in a device's copy, it is not a link. */
  client: { id?: string; name: string; phone: string | null } | null
}

export function CaseParticulars({ matter, client }: Props): ReactElement {
  const { nameOf } = useSession()
  return (
    <Card title="Particulars">
      <Details
        of={{
          Client: client?.id ? (
            <Link href={`/clients/${client.id}`}>{client.name}</Link>
          ) : (
            (client?.name ?? <Text tone="neutral">None yet</Text>)
          ),
          Phone: client?.phone && <PhoneLinks phone={client.phone} />,
          Advocate: nameOf(matter.assignedTo) ?? <Text tone="neutral">Not assigned</Text>,
          'Their reference': [matter.clientReference, matter.clientBranch]
            .filter(Boolean)
            .join(', '),
          'Sum claimed': matter.sumClaimed && formatRupees(readAmount(matter.sumClaimed) ?? 0),
          CNR: matter.cnr,
          Type: matter.caseType,
          Category: matter.category && (
            <CategoryMark category={matter.category} label={matter.category} />
          ),
          'Court hall': matter.courtHall,
          Judge: matter.judge,
          Stage: matter.stage,
          Filed: <DateText date={matter.filedDate} otherwise="Not set" />,
        }}
      />
    </Card>
  )
}

export function CaseDescription({ text }: { text: string | null }): ReactElement | null {
  if (!text) return null
  return (
    <Card title="Description">
      <Text as="p" lines>
        {text}
      </Text>
    </Card>
  )
}

export function CaseParties({
  matter,
}: {
  matter: Pick<CaseDetails, 'parties' | 'ourSide' | 'opposingAdvocate'>
}): ReactElement {
  const side = (name: Side): ReactElement => (
    <Stack gap={1}>
      <Inline>
        <Text size="sm" tone="neutral">
          {SIDES[name]}
        </Text>
        {matter.ourSide === name && <Badge tone="accent">We act for</Badge>}
      </Inline>
      {matter.parties
        .filter((party) => party.side === name)
        .map((party, at) => (
          <p key={at}>
            {party.name} {party.localName && <Text tone="neutral">({party.localName})</Text>}
          </p>
        ))}
    </Stack>
  )
  return (
    <Card title="Parties">
      <Stack gap={3}>
        {matter.parties.length === 0 ? (
          <Text tone="neutral">Edit the case to add its parties.</Text>
        ) : (
          <>
            {side('petitioner')}
            {side('respondent')}
          </>
        )}
        {matter.opposingAdvocate && (
          <Details of={{ 'Opposing advocate': matter.opposingAdvocate }} />
        )}
      </Stack>
    </Card>
  )
}
