import * as v from 'valibot'
import { LANGUAGES } from '#shared/domain/pages/reading'
import {
  choice,
  id,
  dateParam,
  idParam,
  optionalChoice,
  optionalDate,
  optionalEmail,
  optionalId,
  optionalPhone,
  optionalReading,
  optionalText,
  requiredText,
} from '#shared/schemas/fields'
import { BY_AGE } from '#shared/schemas/listing'
import type { UploadRule } from '#shared/domain/file_kinds'
import { CATEGORIES, type FormDefinition } from '../domain/definition.js'
import { readValues } from '../domain/read_values.js'

export const FORM_LIST = {
  views: { all: 'All forms', own: 'Our own', translated: 'In Hindi and Marathi', ...CATEGORIES },
  sorts: { category: 'Subject', title: 'Title' },
}
export const TEMPLATE_LIST = {
  views: { active: 'In use', retired: 'Retired' },
  sorts: { title: 'Title', newest: 'Newest first' },
}
export const LINK_LIST = { views: { all: 'All links', open: 'Open' }, sorts: BY_AGE }
export const SUBMISSION_STATUSES = { submitted: 'New', accepted: 'Accepted', rejected: 'Rejected' }
export const SUBMISSION_LIST = {
  views: { all: 'All submissions', ...SUBMISSION_STATUSES },
  sorts: BY_AGE,
}
export const RUN_LIST = { views: { all: 'All runs' }, sorts: BY_AGE }
export const RECORD_LIST = {
  views: {
    all: 'All rows',
    problems: 'With a problem',
    warnings: 'With a warning',
    undelivered: 'Not yet delivered',
  },
  sorts: { row: 'Row' },
}

export const language = optionalChoice('Language', LANGUAGES)
const slug = requiredText('Form')
const values = v.optional(v.record(v.string(), v.unknown(), 'Values must be an object'), {})
const OUTPUTS = { pdf: 'PDF', docx: 'Word' }

/** For a browser's form: the same reading that the server makes, each error at its field. */
export function valuesSchema(form: Pick<FormDefinition, 'fields' | 'checks'>): v.GenericSchema {
  return v.pipe(
    v.unknown(),
    v.rawCheck(({ dataset: { value }, addIssue }) => {
      for (const [path, message] of Object.entries(readValues(form, value).errors)) {
        const [first, ...rest] = path.split('.').map((key) => ({
          type: 'unknown' as const,
          origin: 'value' as const,
          input: value,
          key,
          value,
        }))
        addIssue({ message, path: [first, ...rest] })
      }
    }),
  )
}

export const openingSchema = v.object({
  case: idParam,
  submission: idParam,
  /** A document that was made from this form, whose values are taken up again. */
  document: idParam,
  /** The row of a bulk run that this form follows. */
  record: idParam,
  notice_date: dateParam,
  delivery_date: dateParam,
  informed_date: dateParam,
  language: v.fallback(language, null),
})
export const fillingSchema = v.object({
  language,
  values,
  caseId: optionalId('a case'),
  submissionId: optionalId('a submission'),
  format: choice('Format', OUTPUTS, 'pdf'),
})
export type Filling = v.InferOutput<typeof fillingSchema>

export const newTemplateSchema = v.object({
  title: optionalText('Title'),
  copyOf: optionalText('Form'),
  url: optionalText('Address', 2000),
})

const MOST_SUBMISSIONS = 10_000
export const linkSchema = v.object({
  formTitle: requiredText('Title'),
  formDescription: optionalText('Message', 2000),
  asked: v.pipe(
    v.array(v.string(), 'Choose what to ask'),
    v.minLength(1, 'Choose at least one thing to ask'),
  ),
  expiresOn: optionalDate('Last day'),
  maxSubmissions: optionalReading(
    (text) => (/^[1-9]\d*$/.test(text) && +text <= MOST_SUBMISSIONS ? +text : null),
    'The limit is a number from 1 to 10,000',
  ),
  notifyOnSubmission: v.optional(v.boolean(), true),
  notificationEmail: optionalEmail,
  notificationPhone: optionalPhone,
})
export const newLinkSchema = v.object({
  ...linkSchema.entries,
  slug,
  language,
  values,
  caseId: optionalId('a case'),
})
export type NewLink = v.InferOutput<typeof newLinkSchema>

export const ATTACHMENT: UploadRule = { kinds: ['pdf', 'jpg', 'png', 'webp'], megabytes: 10 }
export const MOST_ATTACHMENTS = 10

/** In camel case, so that none can be the name of a form's own field. */
export const senderSchema = v.object({
  clientName: requiredText('Your name'),
  clientPhone: optionalPhone,
  clientEmail: optionalEmail,
  clientAddress: optionalText('Your address', 1000),
})
export const submissionSchema = v.object({
  ...senderSchema.entries,
  /** Made by the browser, so that sending twice over a weak signal counts once. */
  key: id,
  values,
  attachments: v.optional(
    v.pipe(
      v.array(id),
      v.maxLength(MOST_ATTACHMENTS, `At most ${MOST_ATTACHMENTS} files can be attached`),
    ),
    [],
  ),
})
export type NewSubmission = v.InferOutput<typeof submissionSchema>

export const verdictSchema = v.object({
  status: choice('Status', SUBMISSION_STATUSES),
  reviewNotes: optionalText('Notes', 5000),
})
export const makingSchema = v.object({
  make: choice('What to make', { client: 'Client', case: 'Case', document: 'Filled form' }),
})

export const newRunSchema = v.object({ slug, language })
export const matchingSchema = v.object({
  /** For each column of the sheet, the key of its field. */
  mapping: v.array(v.nullable(v.string()), 'Give a field, or null, for each column'),
  constants: v.optional(
    v.record(
      v.string(),
      v.pipe(
        v.string(),
        v.maxLength(5000),
        v.transform((text) => text.toWellFormed().replaceAll('\0', '')),
      ),
    ),
    {},
  ),
})
export type Matching = v.InferOutput<typeof matchingSchema>

export const RUN_OUTPUTS = {
  pdf: 'A PDF for each row',
  merged: 'One merged PDF as well',
  docx: 'A Word file for each row',
}
export const startSchema = v.object({
  output: choice('Output', RUN_OUTPUTS, 'pdf'),
  opensCases: v.optional(v.boolean(), false),
})
export type RunStart = v.InferOutput<typeof startSchema>
