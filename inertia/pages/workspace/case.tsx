import { Head } from '@inertiajs/react'
import { Pencil, PenLine, Scale, Telescope } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type CasePageController from '#workspace/controllers/case_page_controller'
import type { PageProps } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { BillingCard } from '~/pages/billing/account/billing_card'
import { CaseAccess } from '~/pages/cases/parts/case_access'
import { CaseDialog } from '~/pages/cases/parts/case_dialog'
import { CaseFirCard } from '~/pages/cases/parts/case_fir'
import { CaseDocuments } from '~/pages/documents/parts/case_documents'
import { CasePortal } from '~/pages/portal/staff/case_portal'
import { CaseProcedures } from '~/pages/procedures/parts/case_procedures'
import { BookmarksCard } from '~/pages/research/parts/bookmarks'
import { CaseNotes } from '~/pages/cases/parts/case_notes'
import { CaseDescription, CaseParticulars, CaseParties } from '~/pages/cases/parts/case_particulars'
import { CaseStanding } from '~/pages/cases/parts/case_standing'
import { CaseTasks } from '~/pages/cases/parts/case_tasks'
import { CaseTimeline } from '~/pages/cases/parts/case_timeline'
import { ConnectedCases } from '~/pages/cases/parts/connected_cases'
import { StandingBadge } from '~/pages/cases/parts/standing_badge'
import { Button, LinkButton } from '~/ui/button'
import { Card } from '~/ui/card'
import { Columns, Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Text, TitleLink } from '~/ui/text'
import { ArchiveButton } from './parts/archive_button'

export default function CasePage({
  matter,
  client,
  memberIds,
  fir,
  procedures,
  assessments,
  authorities,
  documents,
  notes,
  tasks,
  connected,
  timeline,
}: PageProps<CasePageController['show']>): ReactElement {
  const { can } = useSession()
  const [editing, setEditing] = useState(false)
  return (
    <Stack gap={3}>
      <Head title={matter.title} />
      <Inline justify="between" gap={3} top>
        <Stack gap={1}>
          <Text as="h2" size="xxl" serif>
            {matter.title}
          </Text>
          <Inline>
            <Text tone="neutral">
              {matter.caseNumber ?? 'Pending Number'} · {matter.court}
            </Text>
            <StandingBadge matter={matter} />
          </Inline>
        </Stack>
        <Inline>
          <LinkButton icon={Telescope} href={`/contextual-research?case=${matter.id}`}>
            Research
          </LinkButton>
          <LinkButton icon={PenLine} href={`/ai-drafting?case=${matter.id}`}>
            Draft
          </LinkButton>
          {can('fees') && (
            <LinkButton icon={Scale} href={`/enhanced-analyzer/matters/${matter.id}`}>
              Viability
            </LinkButton>
          )}
          <Button icon={Pencil} onClick={() => setEditing(true)}>
            Edit
          </Button>
          <ArchiveButton what="Case" url={`/api/cases/${matter.id}`} archived={matter.archived} />
        </Inline>
      </Inline>
      {matter.archived && (
        <Notice tone="warning">
          This case is archived: it is off the board and sends no reminders until it is restored.
        </Notice>
      )}
      <CaseStanding matter={matter} />

      <Columns of="asideFirst" gap={3}>
        <Stack gap={3}>
          <CaseParticulars matter={matter} client={client} />
          <CaseParties matter={matter} />
          <ConnectedCases caseId={matter.id} connected={connected} />
          {assessments.length > 0 && (
            <Card title="Assessment">
              <Stack gap={2}>
                {assessments.map(({ id, title }) => (
                  <TitleLink key={id} href={`/case-assessment/${id}`}>
                    {title}
                  </TitleLink>
                ))}
              </Stack>
            </Card>
          )}
          <CaseAccess matter={matter} memberIds={memberIds} />
        </Stack>
        <Stack gap={3}>
          <CaseDescription text={matter.description} />
          <CaseFirCard matter={matter} recorded={fir} />
          <CaseTasks caseId={matter.id} tasks={tasks} />
          <CaseProcedures matter={matter} runs={procedures} />
          <CaseDocuments matter={matter} documents={documents} />
          {client && (
            <BillingCard
              clientId={client.id}
              clientName={client.name}
              caseId={matter.id}
              caseTitle={matter.title}
            />
          )}
          <CasePortal key={matter.id} matter={matter} />
          <CaseNotes caseId={matter.id} title={matter.title} notes={notes} />
          <BookmarksCard title="Authorities" bookmarks={authorities} omit="case" />
          <CaseTimeline timeline={timeline} />
        </Stack>
      </Columns>
      {editing && <CaseDialog matter={matter} onClose={() => setEditing(false)} />}
    </Stack>
  )
}
