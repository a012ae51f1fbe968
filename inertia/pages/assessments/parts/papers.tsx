import { Link } from '@inertiajs/react'
import { RotateCw, X } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { MOST_BYTES, MOST_MEGABYTES, tooLargeMessage } from '#documents/domain/document_choices'
import type { DocumentRow } from '#documents/index'
import { sizeInWords } from '#shared/domain/file_size'
import { api, ApiError, withFile, withQuery } from '~/client/api'
import { change, refresh } from '~/client/change'
import { upload } from '~/client/upload'
import { Badge } from '~/ui/badge'
import { IconButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { FileDrop } from '~/ui/file_drop'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Picker } from '~/ui/picker'
import { Progress } from '~/ui/progress'
import { Particulars, Text } from '~/ui/text'
import { urlOf, type ReportProps } from './report'

type Sending = { key: number; name: string; sent: number; failure?: string }

/** A file that the firm already has is used as it is. */
async function store(file: File, onProgress: (sent: number) => void): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(tooLargeMessage(file.name))
  try {
    return (await upload<{ id: string }>('/api/documents/uploads', withFile(file), onProgress)).id
  } catch (error) {
    const { duplicate, password } =
      error instanceof ApiError ? error.fields : ({} as ApiError['fields'])
    if (duplicate) return duplicate
    throw password
      ? new Error(`${file.name} has a password. Upload it under Documents, then choose it here.`)
      : error
  }
}

function AddPapers({ report }: ReportProps): ReactElement {
  const [sending, setSending] = useState<Sending[]>([])
  const queue = useRef({ last: Promise.resolve(), count: 0 })
  const attach = (documentId: string): Promise<void> =>
    api.post(urlOf(report, 'papers'), { documentId })

  function send(file: File): void {
    const key = queue.current.count++
    const show = (now: Partial<Sending>): void =>
      setSending((all) => all.map((each) => (each.key === key ? { ...each, ...now } : each)))
    setSending((all) => [...all, { key, name: file.name, sent: 0 }])
    queue.current.last = queue.current.last.then(async () => {
      try {
        await attach(await store(file, (sent) => show({ sent })))
        setSending((all) => all.filter((each) => each.key !== key))
        void refresh()
      } catch (error) {
        show({ failure: (error as Error).message })
      }
    })
  }

  return (
    <Stack gap={3}>
      <FileDrop
        several
        title="Add the client’s papers"
        hint={`PDF, Word, text or photographs, up to ${MOST_MEGABYTES} MB each`}
        onFile={send}
      />
      {sending.map(({ key, name, sent, failure }) =>
        failure ? (
          <Notice key={key} tone="danger" title={`${name} was not added`}>
            {failure}
          </Notice>
        ) : (
          <Stack key={key} gap={1}>
            <Text size="sm">{name}</Text>
            <Progress label={`Uploading ${name}`} value={sent === 100 ? null : sent} />
          </Stack>
        ),
      )}
      <Picker<DocumentRow>
        chosen={null}
        source={(search) => withQuery('/api/documents', { search })}
        draw={({ title, caseTitle }) => (
          <>
            {title}
            <Particulars of={[caseTitle]} />
          </>
        )}
        onChange={(row) => row && void change(() => attach(row.id))}
        input={{
          'aria-label': 'Add one of the firm’s documents',
          placeholder: 'Or choose from Documents',
        }}
      />
    </Stack>
  )
}

export function Papers({ report }: ReportProps): ReactElement {
  const remove = (documentId: string): Promise<boolean> =>
    change(() => api.delete(withQuery(urlOf(report, 'papers'), { documentId })))
  return (
    <Stack>
      {report.papers.length > 0 && (
        <Card
          flush
          title="Papers"
          actions={
            <IconButton
              label="Read the papers again"
              icon={RotateCw}
              onClick={() => change(() => api.post(urlOf(report, 'reading')))}
            />
          }
        >
          <Rows>
            {report.papers.map(
              ({ documentId, title, kind, used, waiting, changed, remark, fileName, fileSize }) => (
                <li key={documentId}>
                  <Stack gap={1}>
                    <Inline justify="between" wrap={false}>
                      <Stack gap={1}>
                        <Link href={`/documents/${documentId}`}>{title}</Link>
                        {!waiting && (
                          <Inline>
                            <Badge tone={used ? 'neutral' : 'warning'}>{kind}</Badge>
                            {changed && <Badge tone="warning">Changed</Badge>}
                            <Particulars
                              of={[fileName !== title && fileName, sizeInWords(fileSize)]}
                            />
                          </Inline>
                        )}
                      </Stack>
                      <IconButton
                        label={`Take out ${title}`}
                        icon={X}
                        onClick={() => remove(documentId)}
                      />
                    </Inline>
                    {waiting ? (
                      <Progress label={`Reading ${title}`} />
                    ) : (
                      <Particulars of={[remark]} />
                    )}
                  </Stack>
                </li>
              ),
            )}
          </Rows>
        </Card>
      )}
      <AddPapers report={report} />
    </Stack>
  )
}
