import { Head, router } from '@inertiajs/react'
import { Briefcase, FileText, UserPlus } from 'lucide-react'
import type { ReactElement } from 'react'
import type SubmissionsController from '#forms/controllers/submissions_controller'
import { SUBMISSION_STATUSES, verdictSchema } from '#forms/schemas/forms'
import { formatInstant } from '#shared/domain/calendar_date'
import { api, ApiError } from '~/client/api'
import { saved, showFailure } from '~/client/change'
import type { PageProps } from '~/client/page_props'
import { useApiForm } from '~/client/use_api_form'
import { useSession } from '~/client/use_session'
import { Button } from '~/ui/button'
import { Card } from '~/ui/card'
import { Details } from '~/ui/details'
import { Form, SaveButton, SelectField, TextareaField } from '~/ui/form'
import { Columns, Inline, Stack } from '~/ui/layout'
import { Particulars, Text } from '~/ui/text'
import { toast } from '~/ui/toast'
import { Answers, SubmissionBadge } from './parts/answers'

const CHANNELS: Record<string, string> = { alert: 'Alert', email: 'E-mail', whatsapp: 'WhatsApp' }
const OUTCOMES = { pending: 'Waiting', sent: 'Sent', delivered: 'Delivered', failed: 'Failed' }

export default function Submission({
  submission: sent,
  fields,
  attachments,
  deliveries,
}: PageProps<SubmissionsController['show']>): ReactElement {
  const { nameOf } = useSession()
  const url = `/api/submissions/${sent.id}`
  const review = useApiForm({
    schema: verdictSchema,
    values: { status: sent.status, reviewNotes: sent.reviewNotes ?? '' },
    save: (values) => api.put(`${url}/review`, values).then(() => saved('Review saved')),
  })
  async function make(what: string): Promise<void> {
    try {
      router.visit((await api.post<{ href: string }>(`${url}/results`, { make: what })).href)
    } catch (error) {
      if (what !== 'document' || !(error instanceof ApiError) || error.status !== 422)
        return showFailure(error)
      toast({ title: 'The form needs more from you', description: error.message })
      router.visit(`/court-forms/${sent.slug}?submission=${sent.id}`)
    }
  }
  const told = deliveries.map(({ channel, recipient, status, deliveredAt, failureReason }) => [
    CHANNELS[channel],
    [
      channel !== 'alert' && recipient,
      OUTCOMES[status],
      deliveredAt && formatInstant(deliveredAt),
      failureReason,
    ]
      .filter(Boolean)
      .join(' · '),
  ])
  return (
    <Stack gap={3}>
      <Head title={sent.clientName} />
      <Inline justify="between" gap={3} top>
        <Stack gap={1}>
          <Text as="h2" size="xl" serif>
            {sent.clientName}
          </Text>
          <Inline>
            <Particulars
              of={[
                `${sent.formTitle}, version ${sent.version}`,
                sent.submissionId,
                formatInstant(sent.createdAt),
                sent.processedAt && `Processed ${formatInstant(sent.processedAt)}`,
              ]}
            />
            <SubmissionBadge status={sent.status} />
          </Inline>
        </Stack>
        <Inline>
          <Button icon={UserPlus} onClick={() => make('client')}>
            {sent.clientId ? 'Open the client' : 'Make the client'}
          </Button>
          <Button icon={Briefcase} onClick={() => make('case')}>
            {sent.caseId ? 'Open the case' : 'Make the case'}
          </Button>
          <Button variant="primary" icon={FileText} onClick={() => make('document')}>
            {sent.documentId ? 'Open the filled form' : 'Make the filled form'}
          </Button>
        </Inline>
      </Inline>
      <Columns of="aside" gap={3}>
        <Card title="Answers">
          <Answers fields={fields} values={sent.formData} />
        </Card>
        <Stack gap={3}>
          <Card title="Sender">
            <Details
              of={{
                Phone: sent.clientPhone ?? 'Not given',
                Email: sent.clientEmail,
                Address: sent.clientAddress,
                Files:
                  attachments.length > 0 &&
                  attachments.map((name, at) => (
                    <p key={at}>
                      <a href={`${url}/attachments/${at + 1}`} target="_blank" rel="noreferrer">
                        {name}
                      </a>
                    </p>
                  )),
                'Sent from': sent.ipAddress && (
                  <>
                    {sent.ipAddress}
                    <Particulars of={[sent.userAgent]} />
                  </>
                ),
              }}
            />
          </Card>
          <Card title="Review">
            <Form of={review}>
              <SelectField
                name="status"
                label="Status"
                choices={SUBMISSION_STATUSES}
                hint={
                  sent.reviewedAt &&
                  `Last reviewed by ${nameOf(sent.reviewedBy)}, ${formatInstant(sent.reviewedAt)}`
                }
              />
              <TextareaField name="reviewNotes" label="Notes" rows={2} />
              <SaveButton />
            </Form>
          </Card>
          {told.length > 0 && (
            <Card title="Notifications">
              <Details of={Object.fromEntries(told)} />
            </Card>
          )}
        </Stack>
      </Columns>
    </Stack>
  )
}
