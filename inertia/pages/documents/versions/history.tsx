import { useState, type ReactElement } from 'react'
import type { Saved } from '#documents/actions/save_version'
import {
  CHANGE_TYPES,
  REVIEW_STATUSES,
  type ReviewStatus,
} from '#documents/domain/document_choices'
import type { VersionLine } from '#documents/queries/versions'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import type { Paged } from '#shared/domain/paged'
import { figure } from '#shared/domain/plural'
import { api, withQuery } from '~/client/api'
import { showFailure } from '~/client/change'
import { setFilters } from '~/client/filters'
import type { Sent } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { Badge, type BadgeTone } from '~/ui/badge'
import { Button } from '~/ui/button'
import { Card, Rows } from '~/ui/card'
import { Details } from '~/ui/details'
import { Disclosure } from '~/ui/disclosure'
import { DownloadButton } from '~/ui/download_button'
import { Inline, Stack } from '~/ui/layout'
import { Pager } from '~/ui/list_controls'
import { Particulars, Text } from '~/ui/text'
import type { Document } from '../parts/details_dialog'
import { ReviewDialog } from '../parts/review_dialogs'
import { announce } from './announce'
import { ChangesDialog } from './changes_dialog'
import { ImpactBadge } from './comparison'

type Version = Sent<VersionLine>

const TONES: Record<ReviewStatus, BadgeTone> = {
  pending: 'neutral',
  approved: 'success',
  changes_requested: 'warning',
  rejected: 'danger',
}
const tally = (added: number, removed: number, modified: number): string =>
  `${figure(added)} added, ${figure(removed)} removed, ${figure(modified)} modified`
export const showLatest = (): void => setFilters({ from: null, to: null })

function VersionItem({
  document,
  version,
  onReview,
}: {
  document: Document
  version: Version
  onReview: () => void
}): ReactElement {
  const { user, nameOf } = useSession()
  const [listing, setListing] = useState(false)
  const { merged } = version
  const fileUrl = (path: string, format?: string): string =>
    withQuery(`/api/documents/${document.id}/${path}`, { version: version.id, format })
  const restore = (): Promise<void> =>
    api
      .post<Saved>(`/api/document-versions/${version.id}/restoration`)
      .then((saved) => announce(document.id, saved, showLatest), showFailure)
  return (
    <Stack gap={1}>
      <Inline gap={1}>
        <Text as="h3">Version {version.number}</Text>
        {version.isActive && <Badge tone="accent">Current</Badge>}
        {version.mergeId && <Badge tone="warning">Not merged</Badge>}
        <Badge tone={TONES[version.reviewStatus]}>{REVIEW_STATUSES[version.reviewStatus]}</Badge>
      </Inline>
      <Particulars
        of={[
          `${CHANGE_TYPES[version.changeType]} by ${version.authorName}`,
          formatInstant(version.createdAt),
        ]}
      />
      {version.changeDescription && <Text as="p">{version.changeDescription}</Text>}
      {merged && (
        <Particulars
          of={[
            `Merged into version ${merged.into} ${merged.type === 'automatic' ? 'automatically' : `by ${nameOf(merged.by)}`}`,
            formatInstant(merged.at),
          ]}
        />
      )}
      <Inline>
        <ImpactBadge touches={version.touches} />
      </Inline>
      <Disclosure summary="Counts and files">
        <Stack gap={2}>
          <Details
            of={{
              Paragraphs: tally(version.linesAdded, version.linesRemoved, version.linesModified),
              Characters: tally(
                version.charactersAdded,
                version.charactersRemoved,
                version.charactersModified,
              ),
              Size: sizeInWords(version.fileSize),
              Checksum: version.checksum.slice(0, 16),
            }}
          />
          <Inline>
            <DownloadButton small href={fileUrl('export', 'pdf')}>
              PDF
            </DownloadButton>
            <DownloadButton small href={fileUrl('export', 'docx')}>
              Word
            </DownloadButton>
            {version.hasOriginal && (
              <DownloadButton small href={fileUrl('original')}>
                As uploaded
              </DownloadButton>
            )}
          </Inline>
        </Stack>
      </Disclosure>
      {version.reviewedAt && (
        <Particulars
          of={[
            `Reviewed by ${nameOf(version.reviewedBy)}`,
            formatInstant(version.reviewedAt),
            version.reviewComments,
          ]}
        />
      )}
      <Inline>
        {version.parentId && (
          <Button small onClick={() => setFilters({ from: version.parentId, to: version.id })}>
            Its changes
          </Button>
        )}
        {version.parentId && (
          <Button small onClick={() => setListing(true)}>
            List them
          </Button>
        )}
        {user.role !== 'clerk' && (
          <Button small onClick={onReview}>
            Review
          </Button>
        )}
        {!version.isActive && (
          <Button small onClick={restore}>
            Restore
          </Button>
        )}
      </Inline>
      {listing && <ChangesDialog version={version} onClose={() => setListing(false)} />}
    </Stack>
  )
}

export function History({
  document,
  versions,
}: {
  document: Document
  versions: Paged<Version>
}): ReactElement {
  const [reviewed, setReviewed] = useState<Version | null>(null)
  return (
    <Card flush title="History">
      <Rows>
        {versions.rows.map((version) => (
          <li key={version.id}>
            <VersionItem
              document={document}
              version={version}
              onReview={() => setReviewed(version)}
            />
          </li>
        ))}
      </Rows>
      <Pager of={versions} />
      {reviewed && (
        <ReviewDialog document={document} version={reviewed} onClose={() => setReviewed(null)} />
      )}
    </Card>
  )
}
