import { BookCopy, Download, Trash2 } from 'lucide-react'
import type { ReactElement } from 'react'
import type PaperBooksController from '#documents/controllers/paper_books_controller'
import { pageRange } from '#documents/domain/paper_book'
import type { PaperBook } from '#documents/queries/paper_books'
import { BOOK_LIST } from '#documents/schemas/paper_book'
import { formatInstant } from '#shared/domain/calendar_date'
import { sizeInWords } from '#shared/domain/file_size'
import { counted } from '#shared/domain/plural'
import { api } from '~/client/api'
import { change } from '~/client/change'
import { setFilters } from '~/client/filters'
import type { PageProps, Sent } from '~/client/page_props'
import { useReloadWhile } from '~/client/use_reload_while'
import { CasePicker } from '~/pages/cases/parts/case_picker'
import { IconButton, LinkButton } from '~/ui/button'
import { Inline, Stack } from '~/ui/layout'
import { actionColumn, List } from '~/ui/list'
import { Progress } from '~/ui/progress'
import type { Column } from '~/ui/table'
import { Particulars, Text, TitleLink } from '~/ui/text'
import { BookForm } from './books/book_form'

type Book = Sent<PaperBook>

const isBinding = ({ status }: Book): boolean => status === 'queued' || status === 'binding'

function Volumes({ book }: { book: Book }): ReactElement {
  if (isBinding(book))
    return <Progress label="Making the paper book" value={book.progress || null} />
  if (book.failure) return <Text tone="danger">{book.failure}</Text>
  return (
    <Inline>
      {book.volumes.map((volume, at) => (
        <LinkButton
          key={at}
          small
          kind="download"
          icon={Download}
          href={`/api/paper-books/${book.id}/volumes/${at + 1}`}
        >
          {book.volumes.length > 1 ? `Volume ${at + 1}, pages` : 'Pages'} {pageRange(volume)} (
          {sizeInWords(volume.size)})
        </LinkButton>
      ))}
    </Inline>
  )
}

const COLUMNS: Column<Book>[] = [
  {
    heading: 'Case',
    width: '36%',
    cell: (book) => (
      <>
        <TitleLink href={`/cases/${book.caseId}`}>{book.caseTitle}</TitleLink>
        <Particulars
          of={[
            formatInstant(book.createdAt),
            book.entries.length > 0 && counted(book.entries.length, 'document'),
          ]}
        />
      </>
    ),
  },
  { heading: 'Volumes', cell: (book) => <Volumes book={book} /> },
  actionColumn(({ id }) => (
    <IconButton
      label="Delete this paper book"
      icon={Trash2}
      onClick={() => change(() => api.delete(`/api/paper-books/${id}`), 'Paper book deleted')}
    />
  )),
]

export default function PaperBooks({
  matter,
  ...listed
}: PageProps<PaperBooksController['index']>): ReactElement {
  useReloadWhile(listed.list.rows.some(isBinding))
  return (
    <Stack>
      <CasePicker
        label="Make a paper book for"
        chosen={matter?.title ?? null}
        onChange={(row) => setFilters({ case: row?.id ?? null })}
      />
      {matter && <BookForm key={matter.id} caseId={matter.id} documents={matter.documents} />}
      <List
        {...listed}
        of="paper books"
        choices={BOOK_LIST}
        columns={COLUMNS}
        empty={{ icon: BookCopy, text: 'Choose a case, and put its documents in order.' }}
      />
    </Stack>
  )
}
