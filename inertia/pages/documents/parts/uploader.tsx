import { router } from '@inertiajs/react'
import { useRef, useState, type FormEvent, type ReactElement } from 'react'
import {
  isWritten,
  MOST_BYTES,
  MOST_MEGABYTES,
  tooLargeMessage,
  type Format,
} from '#documents/domain/document_choices'
import { sizeInWords } from '#shared/domain/file_size'
import { ApiError, withFile } from '~/client/api'
import { refresh } from '~/client/change'
import { upload } from '~/client/upload'
import { Button, LinkButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { FileDrop } from '~/ui/file_drop'
import { Field, Input } from '~/ui/input'
import { Inline, Stack } from '~/ui/layout'
import { Progress } from '~/ui/progress'
import { Text } from '~/ui/text'

type Fields = Record<string, string>
type Stored = { id: string; fileFormat: Format }
type Item = {
  key: number
  file: File
  fields: Fields
  sent: number
  stored?: Stored
  failure?: ApiError
}

const hrefOf = ({ id, fileFormat }: Stored): string =>
  isWritten(fileFormat) ? `/documents/${id}` : `/document-processor/${id}`

function PasswordPrompt({
  file,
  error,
  onGiven,
}: {
  file: File
  error: string
  onGiven: (password: string) => void
}): ReactElement {
  const [password, setPassword] = useState('')
  function submit(event: FormEvent): void {
    event.preventDefault()
    event.stopPropagation()
    onGiven(password)
  }
  return (
    <form onSubmit={submit}>
      <Stack gap={2}>
        <Field label={`Password of ${file.name}`} error={error}>
          {(wiring) => (
            <Input
              {...wiring}
              type="password"
              value={password}
              onChange={({ target }) => setPassword(target.value)}
            />
          )}
        </Field>
        <Inline>
          <Button type="submit" variant="primary" small>
            Unlock and upload
          </Button>
        </Inline>
      </Stack>
    </form>
  )
}

function Outcome({
  item: { file, sent, stored, failure },
  retry,
}: {
  item: Item
  retry: (more: Fields) => void
}): ReactElement {
  if (stored)
    return (
      <Text tone="success">
        Stored. <a href={hrefOf(stored)}>Open it</a>
      </Text>
    )
  if (!failure)
    return <Progress label={`Uploading ${file.name}`} value={sent === 100 ? null : sent} />
  const { password, duplicate } = failure.fields
  if (password)
    return (
      <PasswordPrompt
        file={file}
        error={password}
        onGiven={(given) => retry({ password: given })}
      />
    )
  return (
    <Stack gap={2}>
      <div role="alert">
        <Text tone={duplicate ? 'warning' : 'danger'}>{failure.message}</Text>
      </div>
      {duplicate && (
        <Inline>
          <LinkButton small href={`/documents/${duplicate}`}>
            Open that one
          </LinkButton>
          <Button small onClick={() => retry({ duplicate: 'keep' })}>
            Keep a second copy
          </Button>
        </Inline>
      )}
      {(failure.status === 0 || failure.status >= 500) && (
        <Inline>
          <Button small onClick={() => retry({})}>
            Try again
          </Button>
        </Inline>
      )}
    </Stack>
  )
}

type Props = {
  title: string
  fields?: Fields
  /** A file that comes alone is opened as soon as it is stored. */ opens?: boolean
}

/** Uploads files one after another. One that is refused holds up none of the rest. */
export function Uploader({ title, fields = {}, opens }: Props): ReactElement {
  const [items, setItems] = useState<Item[]>([])
  const queue = useRef({ last: Promise.resolve(), count: 0 })

  function send(item: Item): void {
    const show = (change: Partial<Item>): void =>
      setItems((all) => all.map((each) => (each.key === item.key ? { ...item, ...change } : each)))
    show({})
    queue.current.last = queue.current.last.then(async () => {
      try {
        if (item.file.size > MOST_BYTES) throw new ApiError(tooLargeMessage(item.file.name), 422)
        const stored = await upload<Stored>(
          '/api/documents/uploads',
          withFile(item.file, item.fields),
          (sent) => show({ sent }),
        )
        show({ stored })
        if (opens && queue.current.count === 1) router.visit(hrefOf(stored))
        else void refresh()
      } catch (error) {
        show({ failure: error instanceof ApiError ? error : new ApiError(String(error), 500) })
      }
    })
  }

  function add(file: File): void {
    const item = { key: queue.current.count++, file, fields, sent: 0 }
    setItems((all) => [...all, item])
    send(item)
  }

  return (
    <Stack gap={3}>
      <FileDrop
        several
        title={title}
        hint={`PDF, Word, text, JPEG, PNG, TIFF or WebP, up to ${MOST_MEGABYTES} MB each`}
        onFile={add}
      />
      {items.length > 0 && (
        <Card flush>
          <Rows>
            {items.map((item) => (
              <li key={item.key}>
                <Stack gap={1}>
                  <Inline justify="between">
                    <Text strong>{item.file.name}</Text>
                    <Text size="sm" tone="neutral">
                      {sizeInWords(item.file.size)}
                    </Text>
                  </Inline>
                  <Outcome
                    item={item}
                    retry={(more) =>
                      send({
                        key: item.key,
                        file: item.file,
                        fields: { ...item.fields, ...more },
                        sent: 0,
                      })
                    }
                  />
                </Stack>
              </li>
            ))}
          </Rows>
        </Card>
      )}
    </Stack>
  )
}
