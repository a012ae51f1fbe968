import { Camera, FileUp } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { UPLOAD } from '#portal/domain/limits'
import { dateIn } from '#portal/domain/wording'
import type { PaperRequest } from '#portal/queries/papers'
import { todayInIndia } from '#shared/domain/calendar_date'
import { acceptedTypes } from '#shared/domain/file_kinds'
import { ApiError, withFile } from '~/client/api'
import { upload } from '~/client/upload'
import { Button } from '~/ui/button'
import { FileInput } from '~/ui/file_input'
import { onlyOnPhone } from '~/ui/global.css'
import { Field, Input } from '~/ui/input'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Progress } from '~/ui/progress'
import { Particulars, Text } from '~/ui/text'
import { reasonFor, reload, usePortal } from './use_portal'

type Refused = { file: File; reason: string; locked: boolean }

function Unlock({ onSend }: { onSend: (password: string) => void }): ReactElement {
  const { words } = usePortal()
  const [password, setPassword] = useState('')
  return (
    <Stack gap={2}>
      <Field label={words.papers.password}>
        {(wiring) => (
          <Input
            {...wiring}
            maxLength={200}
            autoCapitalize="none"
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
        )}
      </Field>
      <Button onClick={() => onSend(password)}>{words.messages.send}</Button>
    </Stack>
  )
}

/** A paper that the firm has asked for, what has been sent for it, and the way to send more. */
export function RequestedPaper({
  request: { id, title, matter, dueDate, uploads },
  named,
}: {
  request: PaperRequest
  named: boolean
}): ReactElement {
  const { words, preview } = usePortal()
  const [chooser, camera] = [useRef<HTMLInputElement>(null), useRef<HTMLInputElement>(null)]
  const [progress, setProgress] = useState<number | null>(null)
  const [refused, setRefused] = useState<Refused[]>([])

  async function send(files: File[], password = '', kept: Refused[] = []): Promise<void> {
    const failures = [...kept]
    setRefused(kept)
    for (const file of files) {
      setProgress(0)
      try {
        if (file.size > UPLOAD.megabytes * 2 ** 20) throw new ApiError(words.refusals.file, 422)
        await upload(`/api/portal/requests/${id}/files`, withFile(file, { password }), setProgress)
      } catch (error) {
        const locked = error instanceof ApiError && 'password' in error.fields
        failures.push({ file, locked, reason: reasonFor(error, words) })
      }
    }
    setRefused(failures)
    setProgress(null)
    if (failures.length < kept.length + files.length) await reload()
  }

  const disabled = progress !== null || preview !== null
  return (
    <Stack gap={2}>
      <div>
        <Text as="h3" strong>
          {title}
        </Text>
        <Particulars of={[named && matter, dueDate && words.papers.by(dateIn(words, dueDate))]} />
      </div>
      {uploads.map((sent) => (
        <Text key={sent.id} as="p" size="sm" tone="success">
          ✓ {sent.name} ·{' '}
          {words.papers.received(dateIn(words, todayInIndia(new Date(sent.createdAt))))}
        </Text>
      ))}
      {refused.map((each, at) => (
        <Notice key={at} tone="danger" title={each.file.name}>
          {each.reason}
          {each.locked && (
            <Unlock
              onSend={(password) =>
                send(
                  [each.file],
                  password,
                  refused.filter((other) => other !== each),
                )
              }
            />
          )}
        </Notice>
      ))}
      {progress !== null && <Progress label={words.papers.sending} value={progress} />}
      <Inline>
        <Button
          icon={Camera}
          className={onlyOnPhone}
          disabled={disabled}
          onClick={() => camera.current?.click()}
        >
          {words.papers.photo}
        </Button>
        <Button icon={FileUp} disabled={disabled} onClick={() => chooser.current?.click()}>
          {words.papers.choose}
        </Button>
      </Inline>
      <Particulars of={[words.papers.rule]} />
      <FileInput ref={chooser} accept={acceptedTypes(UPLOAD)} multiple onFiles={send} />
      <FileInput ref={camera} camera onFiles={send} />
    </Stack>
  )
}
