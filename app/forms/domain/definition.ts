import { SIDES } from '#cases/domain/case_choices'
import type { ProfileName } from '#documents/domain/format_profiles'
import type { Tree } from '#documents/domain/tree/tree'
import type { Language } from '#shared/domain/pages/reading'
import { storable } from '#shared/schemas/fields'

export const CATEGORIES = {
  general: 'Any case',
  civil: 'Civil',
  criminal: 'Criminal',
  cheque: 'Cheque dishonour',
  notices: 'Notices',
  writs: 'Writs',
  family: 'Family',
  claims: 'Consumer and accident claims',
  commercial: 'Arbitration and insolvency',
  banking: 'Bank recovery',
  property: 'Property',
  information: 'Right to information',
}
export type Category = keyof typeof CATEGORIES

export const FIELD_TYPES = {
  text: 'Text',
  address: 'Address',
  paragraphs: 'Paragraphs',
  date: 'Date',
  amount: 'Amount',
  number: 'Number',
  code: 'Cheque or account number',
  choice: 'Choice',
  yes_no: 'Yes or no',
  list: 'Repeating list',
}
export type FieldType = keyof typeof FIELD_TYPES

export type FormField = {
  name: string
  type: FieldType
  label: string
  required: boolean
  hint?: string | null
  /** What it holds until someone changes it. */
  initial?: string | null
  choices?: string[]
  /** Other headings that a spreadsheet may give it. */
  headings?: string[]
  /** Those of each item of a list. */
  fields?: FormField[]
}

/** Such as `date <= return_date + 30d unless informed_date`. An error stops the form; a warning is shown. */
export type Check = { level: 'error' | 'warning'; rule: string; message: string }

export const CLIENT_SIDES = { ...SIDES, either: 'Either' }

/** A form is data: fields, checks on them, and for each language a document with `{{tags}}` in its text. */
export type FormDefinition = {
  title: string
  category: Category
  /** Where it is filed. A notice has none. */
  court?: string | null
  /** The one state whose rules it follows. */
  jurisdiction?: string | null
  /** A court or a rule prescribes its wording. */
  isOfficial?: boolean
  law: string | null
  about: string | null
  profile: ProfileName
  /** The slug of the form that a bulk run of this one leads to. */
  followUp?: string | null
  /** Our client's side in a case opened from a form that has no cause title. The petitioner's, if not given. */
  side?: keyof typeof CLIENT_SIDES | null
  fields: FormField[]
  checks: Check[]
  texts: Partial<Record<Language, { title: string; content: Tree }>>
}

export type Forum = Pick<FormDefinition, 'court' | 'jurisdiction' | 'isOfficial'>

/** Where a form is used, as a line of particulars. */
export function forumOf({ court, jurisdiction, isOfficial }: Forum): string[] {
  return [court, jurisdiction, isOfficial && 'Official form'].filter(
    (part) => typeof part === 'string',
  )
}

export const YES = /^(y|yes|true|1|हाँ|हां|होय)$/i

/** Values as a person types them or a spreadsheet holds them. */
export type Typed = { [name: string]: string | boolean | Typed[] }

export const languagesOf = ({ texts }: Pick<FormDefinition, 'texts'>): Language[] =>
  Object.keys(texts) as Language[]

/** The one asked for, or else the form's first. */
export function languageFor(form: Pick<FormDefinition, 'texts'>, asked: Language | null): Language {
  return asked && form.texts[asked] ? asked : languagesOf(form)[0]
}

/** The fields that say whom a form is sent to and for how much: the first address that is not ours, the name before it, and the first sum. */
export function postalFields({
  fields,
}: Pick<FormDefinition, 'fields'>): Partial<Record<'addressee' | 'address' | 'sum', string>> {
  const at = fields.findIndex(
    ({ type, name }) =>
      type === 'address' && /address$/.test(name) && !/^(client|office|deponent)_/.test(name),
  )
  const addressee =
    at < 0
      ? fields.find(({ name }) => name === 'client_name')
      : fields.slice(0, at).findLast(({ type }) => type === 'text')
  const sums = fields.filter(({ type }) => type === 'amount')
  return {
    addressee: addressee?.name,
    address: fields[at]?.name,
    sum: (sums.find(({ name }) => name === 'amount') ?? sums[0])?.name,
  }
}

/** A value for every field: the one given, or else the field's own. A list starts with one item if it must have any. */
export function startingValues(fields: FormField[], given: Typed = {}): Typed {
  return Object.fromEntries(
    fields.map(({ name, type, required, initial, fields: inner = [] }) => {
      const value = Object.hasOwn(given ?? {}, name) ? given[name] : undefined
      const text = typeof value === 'object' ? '' : storable(String(value ?? ''))
      if (type === 'yes_no') return [name, YES.test(text)]
      if (type !== 'list') return [name, text || (initial ?? '')]
      const items = Array.isArray(value) && value.length > 0 ? value : required ? [{}] : []
      return [name, items.map((item) => startingValues(inner, item))]
    }),
  )
}
