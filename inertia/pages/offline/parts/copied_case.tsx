import { Head } from '@inertiajs/react'
import type { ReactElement } from 'react'
import { describeOutcome } from '#cases/domain/outcome'
import type { CaseSummary } from '#cases/queries/case_summaries'
import type { Sent } from '~/client/page_props'
import { CaseNotes } from '~/pages/cases/parts/case_notes'
import { CaseDescription, CaseParticulars, CaseParties } from '~/pages/cases/parts/case_particulars'
import { CaseStanding } from '~/pages/cases/parts/case_standing'
import { Card, Rows } from '~/ui/card'
import { Columns, Stack } from '~/ui/layout'
import { DateText, Particulars, Text } from '~/ui/text'

export function CopiedCase({ matter }: { matter: Sent<CaseSummary> }): ReactElement {
  const { heard, notes, noteCount, clientName, clientPhone } = matter
  const client = clientName === null ? null : { name: clientName, phone: clientPhone }
  return (
    <Stack gap={3}>
      <Head title={matter.title} />
      <Stack gap={1}>
        <Text as="h2" size="xxl" serif>
          {matter.title}
        </Text>
        <Text tone="neutral">
          {matter.caseNumber ?? 'Pending Number'} · {matter.court}
        </Text>
      </Stack>
      <CaseStanding matter={matter} />
      <Columns of="asideFirst" gap={3}>
        <Stack gap={3}>
          <CaseParticulars matter={matter} client={client} />
          {matter.parties.length > 0 && <CaseParties matter={matter} />}
        </Stack>
        <Stack gap={3}>
          <CaseDescription text={matter.description} />
          {heard.length > 0 && (
            <Card title="Latest hearings" flush>
              <Rows>
                {heard.map(({ date, purpose, outcome, note }, at) => (
                  <li key={at}>
                    <Text strong>
                      <DateText date={date} />
                    </Text>
                    <Particulars
                      of={[purpose && `Listed for ${purpose}`, describeOutcome(outcome, null)]}
                    />
                    {note && (
                      <Text as="p" lines>
                        {note}
                      </Text>
                    )}
                  </li>
                ))}
              </Rows>
            </Card>
          )}
          <CaseNotes caseId={matter.id} title={matter.title} notes={notes} copiedOf={noteCount} />
        </Stack>
      </Columns>
    </Stack>
  )
}
