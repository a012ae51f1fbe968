import { Check, FileText, Gavel, PenLine, StickyNote } from 'lucide-react'
import type { ReactElement } from 'react'
import type { TimelineEntry } from '#cases/domain/timeline'
import { useSession } from '~/client/use_session'
import { Card } from '~/ui/card'
import { DateText, Particulars, Text } from '~/ui/text'
import * as css from './case_timeline.css'

const ICONS = { hearing: Gavel, note: StickyNote, task: Check, change: PenLine, filing: FileText }

export function CaseTimeline({ timeline }: { timeline: TimelineEntry[] }): ReactElement {
  const { nameOf } = useSession()
  return (
    <Card title="Timeline">
      <ol>
        {timeline.map((entry, at) => {
          const Icon = ICONS[entry.kind]
          return (
            <li key={at} className={css.entry}>
              <Text tone="neutral">
                <DateText date={entry.date} />
              </Text>
              <Icon data-kind={entry.kind} className={css.icon} />
              <div>
                {entry.summary}
                {entry.detail && (
                  <Text as="p" tone="neutral" lines>
                    {entry.detail}
                  </Text>
                )}
                <Particulars of={[nameOf(entry.userId), entry.time]} />
              </div>
            </li>
          )
        })}
      </ol>
    </Card>
  )
}
