export const DOCUMENT_TYPES = {
  pleading: 'Pleading',
  application: 'Application',
  affidavit: 'Affidavit',
  order: 'Order',
  judgment: 'Judgment',
  notice: 'Notice',
  agreement: 'Agreement or deed',
  evidence: 'Evidence',
  correspondence: 'Correspondence',
  other: 'Other',
}
export type DocumentType = keyof typeof DOCUMENT_TYPES

export const DOCUMENT_STATUSES = {
  draft: 'Draft',
  in_review: 'In review',
  approved: 'Approved',
  final: 'Final',
  filed: 'Filed',
}
export type DocumentStatus = keyof typeof DOCUMENT_STATUSES

/** Nothing more is due on it. */
export const isComplete = (status: DocumentStatus): boolean =>
  status === 'final' || status === 'filed'

export const PRIORITIES = { low: 'Low', normal: 'Normal', high: 'High', urgent: 'Urgent' }
export type Priority = keyof typeof PRIORITIES

export const VERDICTS = {
  approved: 'Approved',
  changes_requested: 'Changes requested',
  rejected: 'Rejected',
}
export const REVIEW_STATUSES = { pending: 'Not reviewed', ...VERDICTS }
export type ReviewStatus = keyof typeof REVIEW_STATUSES

export const CHANGE_TYPES = {
  created: 'Created',
  edited: 'Edited',
  uploaded: 'Uploaded',
  restored: 'Restored',
  merged: 'Merged',
}
export type ChangeType = keyof typeof CHANGE_TYPES

export const COMMENT_TYPES = {
  general: 'Comment',
  question: 'Question',
  suggestion: 'Suggestion',
  legal: 'Point of law',
}
export type CommentType = keyof typeof COMMENT_TYPES

export const FORMATS = {
  draft: 'Draft',
  docx: 'Word',
  txt: 'Text',
  pdf: 'PDF',
  jpg: 'JPEG',
  png: 'PNG',
  tif: 'TIFF',
  webp: 'WebP',
}
export type Format = keyof typeof FORMATS

/** A written document has text and versions. Any other has pages, which are read. */
export const WRITTEN_FORMATS: Format[] = ['draft', 'docx', 'txt']
export const isWritten = (format: Format): boolean => WRITTEN_FORMATS.includes(format)

export type ReadingStatus = 'queued' | 'reading' | 'done' | 'cancelled' | 'failed'
export const isUnderWay = (status: ReadingStatus): boolean =>
  status === 'queued' || status === 'reading'

export const MOST_MEGABYTES = 100
export const MOST_BYTES = MOST_MEGABYTES * 2 ** 20

export const tooLargeMessage = (name: string): string =>
  `${name} is larger than ${MOST_MEGABYTES} MB. Split it into parts, or scan it at 300 dpi or less.`

export const serialLabel = (serial: number): string => `DOC-${String(serial).padStart(5, '0')}`
