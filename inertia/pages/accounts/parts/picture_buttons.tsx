import { ImageUp } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { PICTURE } from '#accounts/domain/pictures'
import { acceptedTypes, kindsInWords } from '#shared/domain/file_kinds'
import { api, withFile } from '~/client/api'
import { change } from '~/client/change'
import { Button } from '~/ui/button'
import { FileInput } from '~/ui/file_input'
import { Inline, Stack } from '~/ui/layout'
import { Text } from '~/ui/text'

type Props = { what: 'photo' | 'logo'; url: string; present: boolean }

/** Uploads a picture to `url`, or deletes the one that is there. */
export function PictureButtons({ what, url, present }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const [sending, setSending] = useState(false)
  async function send(file: File): Promise<void> {
    setSending(true)
    await change(() => api.post(url, withFile(file)), `The ${what} is saved`)
    setSending(false)
  }
  return (
    <Stack gap={2}>
      <Inline>
        <Button icon={ImageUp} disabled={sending} onClick={() => input.current?.click()}>
          {sending ? 'Uploading...' : `Choose a ${what}`}
        </Button>
        {present && (
          <Button variant="quiet" onClick={() => change(() => api.delete(url))}>
            Remove {what}
          </Button>
        )}
      </Inline>
      <Text size="sm" tone="neutral">
        {kindsInWords(PICTURE.kinds)}, up to {PICTURE.megabytes} MB.
      </Text>
      <FileInput ref={input} accept={acceptedTypes(PICTURE)} onFiles={([file]) => send(file)} />
    </Stack>
  )
}
