import { Plus, Trash2 } from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { Recovery } from '#portal/queries/case_panel'
import { recoverySchema } from '#portal/schemas/staff'
import { formatDate } from '#shared/domain/calendar_date'
import { formatRupees, type Paise } from '#shared/domain/money'
import { typedDate } from '#shared/domain/typed_date'
import { api } from '~/client/api'
import { change } from '~/client/change'
import { useSession } from '~/client/use_session'
import { EntryDialog, Opener } from '~/pages/billing/parts/entry_dialog'
import { Sums } from '~/pages/billing/parts/money'
import { IconButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { ConfirmDialog } from '~/ui/confirm_dialog'
import { DateField, TextField } from '~/ui/form'
import { Inline } from '~/ui/layout'
import { Particulars, Text } from '~/ui/text'

type Props = { caseId: string; claimed: Paise | null; recoveries: Recovery[] }

/** What the other side has paid towards the sum claimed. */
export function Recoveries({ caseId, claimed, recoveries }: Props): ReactElement {
  const { today } = useSession()
  const [doomed, setDoomed] = useState<Recovery | null>(null)
  const recovered = recoveries.reduce((sum, { amount }) => sum + amount, 0)
  async function record(values: object): Promise<string> {
    await api.post(`/api/cases/${caseId}/recoveries`, values)
    return 'The recovery is recorded'
  }
  const adding = (
    <Opener small icon={Plus} label="Record a recovery">
      {(closing) => (
        <EntryDialog
          {...closing}
          title="Record a recovery"
          description="What the other side has paid your client. It is no part of the firm’s accounts."
          schema={recoverySchema}
          values={{ amount: '', date: typedDate(today), note: '' }}
          save={record}
        >
          <TextField name="amount" label="Amount" required inputMode="decimal" before="₹" />
          <DateField name="date" tense="past" label="Date" required />
          <TextField
            name="note"
            label="Note"
            hint="The client sees the total, and never this note."
          />
        </EntryDialog>
      )}
    </Opener>
  )
  return (
    <Card title="Recovery" actions={adding} flush>
      <Rows>
        <li>
          <Sums of={{ ...(claimed !== null && { Claimed: claimed }), Recovered: recovered }} />
        </li>
        {recoveries.map((recovery) => (
          <li key={recovery.id}>
            <Inline justify="between" wrap={false}>
              <div>
                <Text strong>{formatRupees(recovery.amount)}</Text>
                <Particulars of={[formatDate(recovery.date), recovery.note]} />
              </div>
              <IconButton
                label="Remove recovery"
                icon={Trash2}
                onClick={() => setDoomed(recovery)}
              />
            </Inline>
          </li>
        ))}
      </Rows>
      {doomed && (
        <ConfirmDialog
          title="Remove this recovery?"
          confirm="Remove"
          onConfirm={() => change(() => api.delete(`/api/recoveries/${doomed.id}`))}
          onClose={() => setDoomed(null)}
        >
          {formatRupees(doomed.amount)} on {formatDate(doomed.date)}
        </ConfirmDialog>
      )}
    </Card>
  )
}
