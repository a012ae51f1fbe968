import { Link, router } from '@inertiajs/react'
import {
  ClipboardPen,
  Copy,
  History,
  Pencil,
  PenLine,
  ScanText,
  Send,
  ShieldCheck,
  Stamp,
  Trash2,
  Undo2,
} from 'lucide-react'
import { useState, type ReactElement } from 'react'
import type { OpenDocument } from '#documents/controllers/documents_controller'
import { DOCUMENT_TYPES, FORMATS, PRIORITIES } from '#documents/domain/document_choices'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import { counted } from '#shared/domain/plural'
import { api, withQuery } from '~/client/api'
import { change, showFailure } from '~/client/change'
import type { Sent } from '~/client/page_props'
import { useSession } from '~/client/use_session'
import { Button, LinkButton } from '~/ui/button'
import { Card } from '~/ui/card'
import { ConfirmDialog } from '~/ui/confirm_dialog'
import { Details } from '~/ui/details'
import { Disclosure } from '~/ui/disclosure'
import { Inline, Stack } from '~/ui/layout'
import { Notice } from '~/ui/notice'
import { Text } from '~/ui/text'
import { PagePicture, PageTurner } from '../scans/page_picture'
import { DetailsDialog, type Document } from './details_dialog'
import { DocumentHeading } from './document_heading'
import { ReadingState } from './document_lines'
import { Exports } from './exports'
import { ImportNotices, UnfinishedNotices } from './notices'
import { sheet } from './paper.css'
import { ReviewDialog, ShareDialog } from './review_dialogs'
import { TreeView } from './tree_view'

function Particulars({ document }: { document: Document }): ReactElement {
  const { nameOf } = useSession()
  const when = (instant: string | null, by?: string | null): string | null =>
    instant && [formatInstant(instant), by && nameOf(by)].filter(Boolean).join(', by ')
  const tags = document.tags.map((tag) => (
    <Link key={tag} href={withQuery('/documents', { tag })}>
      #{tag}
    </Link>
  ))
  return (
    <Details
      of={{
        Type: DOCUMENT_TYPES[document.type],
        Category: document.category,
        Priority: PRIORITIES[document.priority],
        Tags: tags.length > 0 && <Inline>{tags}</Inline>,
        Template: document.isTemplate && 'Yes',
        Added: when(document.createdAt, document.userId),
        Completed: when(document.completedAt),
        Reviewed: when(document.reviewedAt, document.reviewedBy),
        File: [document.originalName, FORMATS[document.fileFormat], sizeInWords(document.fileSize)]
          .filter(Boolean)
          .join(' · '),
        'SHA-256': document.checksum,
        'Last opened': when(document.lastAccessedAt),
        Use: [
          counted(document.accessCount, 'opening'),
          counted(document.downloadCount, 'download'),
          counted(document.shareCount, 'share'),
        ].join(', '),
      }}
    />
  )
}

export function DocumentPane({
  document,
  at,
  text,
  shown,
  unfinished,
}: Sent<OpenDocument>): ReactElement {
  const { can, user, members, nameOf } = useSession()
  const [dialog, setDialog] = useState<'details' | 'copy' | 'review' | 'share' | 'erase' | null>(
    null,
  )
  const close = (): void => setDialog(null)
  const [url, href] = [`/api/documents/${document.id}`, `/documents/${document.id}`]
  const erase = (): Promise<void> =>
    api.delete(url).then(() => router.visit('/documents?view=bin'), showFailure)

  const actions = document.binned ? (
    <>
      <Button
        variant="primary"
        icon={Undo2}
        onClick={() => change(() => api.delete(`${url}/bin`), 'Document restored')}
      >
        Restore
      </Button>
      {can('archive') && (
        <Button icon={Trash2} onClick={() => setDialog('erase')}>
          Delete for good
        </Button>
      )}
    </>
  ) : text ? (
    <>
      <LinkButton variant="primary" icon={PenLine} href={`${href}/edit`}>
        Write
      </LinkButton>
      <LinkButton icon={History} href={`${href}/versions`}>
        Versions
      </LinkButton>
    </>
  ) : (
    <LinkButton
      variant="primary"
      icon={ScanText}
      href={withQuery(`/document-processor/${document.id}`, { at })}
    >
      Text and next date
    </LinkButton>
  )

  return (
    <Stack gap={3}>
      <DocumentHeading document={document}>{actions}</DocumentHeading>
      {document.binned && (
        <Notice tone="warning">
          This document is in the bin. Search does not find it until it is restored.
        </Notice>
      )}
      <UnfinishedNotices documentId={document.id} unfinished={unfinished} />
      {text && <ImportNotices version={text} />}
      {document.reviewComments && (
        <Notice tone="neutral" title={`${nameOf(document.reviewedBy)}’s review`}>
          {document.reviewComments}
        </Notice>
      )}
      <Card>
        <Stack gap={3}>
          {document.description && (
            <Text as="p" lines>
              {document.description}
            </Text>
          )}
          {!document.binned && (
            <Inline>
              <Button small icon={Pencil} onClick={() => setDialog('details')}>
                Details
              </Button>
              {user.role !== 'clerk' && (
                <Button small icon={Stamp} onClick={() => setDialog('review')}>
                  Review
                </Button>
              )}
              {members.length > 1 && (
                <Button small icon={Send} onClick={() => setDialog('share')}>
                  Send
                </Button>
              )}
              <LinkButton
                small
                icon={ShieldCheck}
                href={withQuery('/ai-drafting/check', { document: document.id })}
              >
                Check citations
              </LinkButton>
              {document.formSlug && (
                <LinkButton
                  small
                  icon={ClipboardPen}
                  href={withQuery(`/court-forms/${document.formSlug}`, { document: document.id })}
                >
                  Fill the form again
                </LinkButton>
              )}
              <Button small icon={Copy} onClick={() => setDialog('copy')}>
                Copy to a draft
              </Button>
              <Button
                small
                icon={Trash2}
                onClick={() => change(() => api.post(`${url}/bin`), 'Moved to the bin')}
              >
                Move to bin
              </Button>
            </Inline>
          )}
          <Disclosure summary="Particulars">
            <Particulars document={document} />
          </Disclosure>
        </Stack>
      </Card>
      <Card
        flush
        title={text ? `Version ${text.number}` : <PageTurner at={at} of={document.reading.pages} />}
        actions={<Exports document={document} />}
      >
        {shown ? (
          <PagePicture documentId={document.id} page={shown} />
        ) : (
          <div className={sheet}>
            {text ? <TreeView blocks={text.content.content} /> : <ReadingState row={document} />}
          </div>
        )}
      </Card>
      {(dialog === 'details' || dialog === 'copy') && (
        <DetailsDialog document={document} copy={dialog === 'copy'} onClose={close} />
      )}
      {dialog === 'review' && <ReviewDialog document={document} version={text} onClose={close} />}
      {dialog === 'share' && <ShareDialog document={document} onClose={close} />}
      {dialog === 'erase' && (
        <ConfirmDialog title="Delete for good?" confirm="Delete" onConfirm={erase} onClose={close}>
          “{document.title}” will be gone, with its file, versions and comments.
        </ConfirmDialog>
      )}
    </Stack>
  )
}
