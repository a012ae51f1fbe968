import { useEffect, useState, type FormEvent, type ReactElement } from 'react'
import { USUAL_DISPOSALS, USUAL_STAGES } from '#cases/domain/case_choices'
import {
  APPEARANCES,
  OUTCOMES,
  takesDate,
  usualAppearance,
  type Appearance,
  type Outcome,
  type Rest,
} from '#cases/domain/outcome'
import type { NotedMatter } from '#cases/queries/noted_matters'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { counted } from '#shared/domain/plural'
import { typedDate } from '#shared/domain/typed_date'
import { api, ApiError } from '~/client/api'
import { refresh } from '~/client/change'
import { sendOrKeep } from '~/client/device'
import { useEntryKey } from '~/client/use_entry_key'
import { useSession } from '~/client/use_session'
import { Button } from '~/ui/button'
import { Chips } from '~/ui/chips'
import { DateInput } from '~/ui/date_input'
import { Dialog } from '~/ui/dialog'
import { Field, Input, Select } from '~/ui/input'
import { Columns, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { toast } from '~/ui/toast'
import { ClosedDayWarning } from './closed_day_warning'
import { NextDateField, readNextDate } from './next_date_field'

/** A case, with its open hearing as the screen shows it. */
export type Notable = {
  caseId: string
  title: string
  stage: string | null
  hearing: { id: string; version: number; date: CalendarDate } | null
  rest?: Rest | null
}

export type OutcomeRequest = {
  matters: Notable[]
  outcome?: Outcome
  /** A date that was read from an order, and the lines to check it against. */
  proposed?: { date: CalendarDate; source: ReactElement }
}

type Saved = { key: string; matters: NotedMatter[] }

type AfterSaving = typeof import('./noted_dialog')

/** Kept out of the board's first load, and fetched while the date is typed. */
const afterSaving = (): Promise<AfterSaving | null> => import('./noted_dialog').catch(() => null)

function outcomesFor(matters: Notable[]): Partial<typeof OUTCOMES> {
  const { not_sitting: _, moved: __, ...withoutHearing } = OUTCOMES
  return matters.every((matter) => matter.hearing) ? OUTCOMES : withoutHearing
}

/** Notes what happened and the next date, then offers the client's message and undo. */
export function OutcomeDialog({
  matters,
  outcome: first = 'adjourned',
  proposed,
  onClose,
}: OutcomeRequest & { onClose: () => void }): ReactElement {
  const { today } = useSession()
  const [only] = matters.length === 1 ? matters : []
  const from = matters[0].hearing?.date ?? null
  const [outcome, setOutcome] = useState(first)
  const [appearance, setAppearance] = useState<Appearance | null>(null)
  const [typed, setTyped] = useState({
    nextDate: typedDate(proposed?.date ?? null),
    purpose: '',
    note: '',
    disposalOutcome: '',
    disposedOn: typedDate(from && from < today ? from : today),
  })
  const [failure, setFailure] = useState<ApiError | null>(null)
  const [saving, setSaving] = useState(false)
  const [saved, setSaved] = useState<(Saved & AfterSaving) | null>(null)
  useEffect(() => void afterSaving(), [])
  const { keyFor } = useEntryKey()

  function type(field: keyof typeof typed, text: string): void {
    setTyped({ ...typed, [field]: text })
    setFailure(null)
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault()
    const { nextDate, purpose, note, disposedOn, disposalOutcome } = typed
    const noted = {
      outcome,
      appearance,
      note,
      ...(takesDate(outcome) && {
        nextDate: readNextDate(nextDate, from, today) ?? nextDate,
        purpose,
      }),
      ...(outcome === 'disposed' && { disposedOn, disposalOutcome }),
    }
    const seen = matters.map(({ caseId, hearing, rest }) => ({ caseId, hearing, rest }))
    const key = keyFor([seen, noted])
    const drafts = matters.map(({ caseId, title }, at) => ({
      kind: 'outcome' as const,
      key,
      caseId,
      title,
      seen: seen[at],
      noted,
    }))
    setSaving(true)
    try {
      const answer = await sendOrKeep(drafts, () =>
        api.post<Saved>('/api/outcomes', { key, matters: seen, ...noted }),
      )
      if (!answer) return onClose()
      const after = await afterSaving()
      if (after) setSaved({ ...answer, ...after })
      else {
        toast({ title: 'Noted' })
        onClose()
      }
      void refresh()
    } catch (error) {
      if (!(error instanceof ApiError)) throw error
      setFailure(error)
      if (error.status === 409) void refresh()
    } finally {
      setSaving(false)
    }
  }

  if (saved)
    return <saved.NotedDialog undoKey={saved.key} matters={saved.matters} onClose={onClose} />

  const errors = failure?.fields ?? {}
  const textField = (
    field: 'purpose' | 'note' | 'disposalOutcome',
    label: string,
    more: object,
  ): ReactElement => (
    <Field label={label} error={errors[field]} required={field === 'disposalOutcome'}>
      {(wiring) => (
        <Input
          {...wiring}
          {...more}
          value={typed[field]}
          onChange={({ target }) => type(field, target.value)}
        />
      )}
    </Field>
  )
  const footer = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" disabled={saving}>
        {saving ? 'Saving...' : 'Save'}
      </Button>
    </>
  )

  return (
    <Dialog
      title={only ? 'Note the date' : `One date for ${counted(matters.length, 'matter')}`}
      description={only?.title ?? `${matters[0].title} and ${counted(matters.length - 1, 'other')}`}
      footer={footer}
      keepOpen
      onSubmit={save}
      onClose={onClose}
    >
      <Stack>
        {proposed?.source}
        {failure && !Object.keys(errors).some((field) => field in typed) && (
          <Notice
            tone="danger"
            title={failure.status === 0 || failure.status > 500 ? 'Not confirmed' : 'Not saved'}
          >
            {failure.message}
          </Notice>
        )}
        {takesDate(outcome) && (
          <NextDateField
            from={from}
            value={typed.nextDate}
            error={errors.nextDate}
            onChange={(text) => type('nextDate', text)}
          />
        )}
        {takesDate(outcome) && (
          <ClosedDayWarning
            date={readNextDate(typed.nextDate, from, today)}
            of={{ cases: matters.map(({ caseId }) => caseId).join() }}
          />
        )}
        {outcome === 'disposed' && (
          <Columns>
            {textField('disposalOutcome', 'Result', { suggestions: USUAL_DISPOSALS })}
            <Field label="Date of disposal" error={errors.disposedOn}>
              {(wiring) => (
                <DateInput
                  {...wiring}
                  tense="past"
                  value={typed.disposedOn}
                  onChange={(text) => type('disposedOn', text)}
                />
              )}
            </Field>
          </Columns>
        )}
        <Chips
          label="What happened"
          choices={outcomesFor(matters)}
          value={outcome}
          onChange={setOutcome}
        />
        {from && from <= today && outcome !== 'moved' && (
          <Field label="Our appearance">
            {(wiring) => (
              <Select
                {...wiring}
                choices={APPEARANCES}
                value={appearance ?? usualAppearance(outcome, from, today)}
                onChange={({ target }) => setAppearance(target.value as Appearance)}
              />
            )}
          </Field>
        )}
        {takesDate(outcome) &&
          textField('purpose', 'Listed for', {
            suggestions: USUAL_STAGES,
            placeholder: only?.stage ?? 'The same stage',
          })}
        {textField('note', 'Note', { placeholder: 'For the file; the client does not see it' })}
      </Stack>
    </Dialog>
  )
}
