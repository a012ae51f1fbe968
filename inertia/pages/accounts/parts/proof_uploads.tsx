import { Upload, X } from 'lucide-react'
import { useRef, useState, type ReactElement } from 'react'
import { PROOF_RULE, PROOFS, REQUIRED_PROOFS, type Proof } from '#accounts/domain/application'
import type { ProofNames } from '#accounts/transformers/proof_names'
import { acceptedTypes, kindsInWords } from '#shared/domain/file_kinds'
import { api, withFile } from '~/client/api'
import { change } from '~/client/change'
import { Button, IconButton } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { FileInput } from '~/ui/file_input'
import { Inline, Stack } from '~/ui/layout'
import { Text } from '~/ui/text'

function ProofUpload({
  proof,
  name,
  missing,
}: {
  proof: Proof
  name?: string
  missing: boolean
}): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  const [sending, setSending] = useState(false)
  const [label, url, required] = [
    PROOFS[proof],
    `/api/application/documents/${proof}`,
    REQUIRED_PROOFS.includes(proof),
  ]

  async function upload(file: File): Promise<void> {
    const body = withFile(file)
    setSending(true)
    await change(async () => {
      if (file.size > PROOF_RULE.megabytes * 2 ** 20)
        throw new Error(
          `${file.name} is larger than ${PROOF_RULE.megabytes} MB. Choose a smaller file.`,
        )
      await api.put(url, body)
    })
    setSending(false)
  }

  const absent =
    required && missing ? (
      <Text size="sm" tone="danger">
        {label} is required
      </Text>
    ) : (
      <Text size="sm" tone="neutral">
        {required ? 'Required' : 'Optional'}
      </Text>
    )
  return (
    <Inline justify="between" wrap={false}>
      <Stack gap={0}>
        <Text strong>{label}</Text>
        {name ? (
          <Text size="sm">
            <a href={url} target="_blank">
              {name}
            </a>
          </Text>
        ) : (
          absent
        )}
      </Stack>
      <Inline fixed gap={1}>
        {name && !required && (
          <IconButton
            label={`Remove ${label}`}
            icon={X}
            onClick={() => change(() => api.delete(url))}
          />
        )}
        <Button
          small
          icon={Upload}
          aria-label={`${name ? 'Replace' : 'Upload'} ${label}`}
          disabled={sending}
          onClick={() => input.current?.click()}
        >
          {sending ? 'Uploading...' : name ? 'Replace' : 'Upload'}
        </Button>
      </Inline>
      <FileInput
        ref={input}
        name={proof}
        accept={acceptedTypes(PROOF_RULE)}
        onFiles={([file]) => upload(file)}
      />
    </Inline>
  )
}

/** Each file is kept as soon as it is chosen. `missing` marks the required ones that are not there. */
export function ProofUploads({
  names,
  missing,
}: {
  names: ProofNames
  missing: boolean
}): ReactElement {
  return (
    <Stack gap={2}>
      <Card flush>
        <Rows>
          {(Object.keys(PROOFS) as Proof[]).map((proof) => (
            <li key={proof}>
              <ProofUpload proof={proof} name={names[proof]} missing={missing} />
            </li>
          ))}
        </Rows>
      </Card>
      <Text as="p" size="sm" tone="neutral">
        {kindsInWords(PROOF_RULE.kinds)}, up to {PROOF_RULE.megabytes} MB each. Only you and your
        reviewer can open them.
      </Text>
    </Stack>
  )
}
