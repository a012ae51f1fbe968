import { Circle, CircleCheck } from 'lucide-react'
import type { ReactElement } from 'react'
import type { CalendarDate } from '#shared/domain/calendar_date'
import type { Dashboard } from '#workspace/index'
import { api, withQuery } from '~/client/api'
import { change } from '~/client/change'
import { Button, LinkButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { Inline, Stack } from '~/ui/layout'
import { Particulars, Text } from '~/ui/text'

type Checklist = NonNullable<Dashboard['checklist']>
type Step = {
  key: keyof Checklist
  title: string
  how: string
  go: string
  href: string
  /** Before this step is taken, the screen would be empty. */
  after?: keyof Checklist
}

const stepsTo = (firstListed?: CalendarDate): Step[] => [
  {
    key: 'cases',
    title: 'Bring in your matters',
    how: 'Import them, or type one in under Quick Actions.',
    go: 'Bring them in',
    href: '/import',
  },
  {
    key: 'dates',
    title: 'Give them their dates',
    how: 'A matter comes on the board on the day that it is listed.',
    go: 'Give dates',
    href: '/undated',
    after: 'cases',
  },
  {
    key: 'noted',
    title: 'Work from your first board',
    how: 'After a hearing, note what happened and the day to which it went.',
    go: 'Open it',
    href: withQuery('/board', { date: firstListed }),
    after: 'dates',
  },
  {
    key: 'letterhead',
    title: 'Set up your letterhead',
    how: 'The firm’s address heads its notices and invoices.',
    go: 'Set it up',
    href: '/settings/firm',
  },
  {
    key: 'team',
    title: 'Invite your clerk or a junior',
    how: 'They keep the same diary from their own phones.',
    go: 'Invite',
    href: '/settings/team',
  },
]

type Props = { taken: Checklist; firstListed?: CalendarDate }

export function FirstSteps({ taken, firstListed }: Props): ReactElement {
  const steps = stepsTo(firstListed)
  const left = steps.filter(({ key }) => !taken[key])
  const title = (
    <>
      First steps{' '}
      <Text tone="neutral">
        · {steps.length - left.length} of {steps.length} done
      </Text>
    </>
  )
  const dismiss = (
    <Button small variant="quiet" onClick={() => void change(() => api.delete('/api/checklist'))}>
      Dismiss
    </Button>
  )
  return (
    <Card title={title} actions={dismiss} flush>
      <Rows>
        {steps.map((step) => (
          <li key={step.key}>
            <Inline justify="between" wrap={false}>
              <Inline wrap={false} gap={3}>
                <Inline fixed>
                  <Text as="div" tone={taken[step.key] ? 'success' : 'neutral'}>
                    <Inline>
                      {taken[step.key] ? <CircleCheck role="img" aria-label="Done" /> : <Circle />}
                    </Inline>
                  </Text>
                </Inline>
                {taken[step.key] ? (
                  <Text tone="neutral">{step.title}</Text>
                ) : (
                  <Stack gap={0}>
                    <Text strong>{step.title}</Text>
                    <Particulars of={[step.how]} />
                  </Stack>
                )}
              </Inline>
              {!taken[step.key] && (!step.after || taken[step.after]) && (
                <Inline fixed>
                  <LinkButton small href={step.href} variant={step === left[0] ? 'soft' : 'quiet'}>
                    {step.go}
                  </LinkButton>
                </Inline>
              )}
            </Inline>
          </li>
        ))}
      </Rows>
    </Card>
  )
}
