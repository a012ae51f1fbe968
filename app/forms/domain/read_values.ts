import { latinDigits } from '#shared/domain/digits'
import { readAmount } from '#shared/domain/money'
import { oneLine, plainText } from '#shared/domain/plain_text'
import { figure } from '#shared/domain/plural'
import { quoted } from '#shared/domain/table/problem'
import { readTypedDate } from '#shared/domain/typed_date'
import { dateFault } from '#shared/domain/yearless_date'
import { isBroken, namesInRule } from './checks.js'
import { YES, type FieldType, type FormDefinition, type FormField } from './definition.js'
import type { Value, Values } from './values.js'

export const VALUE_LIMITS = { line: 2000, paragraphs: 50_000, items: 200 }

/** `errors` are by the path of the field, such as `sureties.0.name`. */
export type Reading = { values: Values; errors: Record<string, string>; warnings: string[] }

/** A string is what is wrong with the text. */
type Reader = (text: string, field: FormField) => Value | string

const asText = (text: string): Value => ({ is: 'text', text })
const lines = (text: string): string => text.split('\n').map(oneLine).filter(Boolean).join('\n')

const READERS: Record<Exclude<FieldType, 'list'>, Reader> = {
  text: (text) => asText(oneLine(text)),
  address: (text) => asText(lines(text)),
  paragraphs: (text) => ({ is: 'paragraphs', text: lines(text) }),
  date(text) {
    const date = readTypedDate(text)
    return date ? { is: 'date', date } : dateFault(text)
  },
  amount(text) {
    const paise = readAmount(text)
    return paise === null
      ? 'is not an amount in rupees, such as 1,25,000 or 2500.50'
      : { is: 'amount', paise }
  },
  number(text) {
    const number = latinDigits(text).replace(/ ?%$/, '')
    return /^\d{1,9}(\.\d{1,4})?$/.test(number) ? asText(number) : 'is not a number'
  },
  code: (text) =>
    /^\d(\.\d+)?e\+?\d+$/i.test(text)
      ? 'lost its digits in the spreadsheet. Format the column as text, and type it again'
      : asText(oneLine(latinDigits(text)).replace(/^'/, '')),
  choice(text, { choices = [] }) {
    const chosen = choices.find((choice) => choice.toLowerCase() === text.toLowerCase())
    return chosen ? asText(chosen) : `is not one of: ${choices.join('; ')}`
  },
  yes_no: (text) =>
    YES.test(text)
      ? asText('Yes')
      : /^(n|no|false|0|नहीं|नाही)$/i.test(text)
        ? null
        : 'is not Yes or No',
}

function readOne(field: FormField, given: unknown): Value | string {
  if (field.type === 'list' || (typeof given === 'object' && given !== null))
    return `${field.label} must be text`
  const text = plainText(String(given ?? '').toWellFormed()) || field.initial
  if (!text) return field.required && field.type !== 'yes_no' ? `${field.label} is required` : null
  const longest = field.type === 'paragraphs' ? VALUE_LIMITS.paragraphs : VALUE_LIMITS.line
  if (text.length > longest) return `${field.label} can have at most ${figure(longest)} characters`
  const value = READERS[field.type](text, field)
  if (
    field.name === 'amount' &&
    typeof value === 'object' &&
    value?.is === 'amount' &&
    value.paise === 0 &&
    field.required
  )
    return `${field.label} cannot be zero`
  return typeof value === 'string' ? `${field.label} ${quoted(text)} ${value}` : value
}

function readFields(
  fields: FormField[],
  typed: unknown,
  path: string,
  errors: Reading['errors'],
): Values {
  const given = new Map(typeof typed === 'object' && typed !== null ? Object.entries(typed) : [])
  function readList(field: FormField): Value | string {
    const items: unknown = given.get(field.name) ?? []
    if (!Array.isArray(items)) return `${field.label} must be a list`
    if (items.length > VALUE_LIMITS.items)
      return `${field.label} can have at most ${VALUE_LIMITS.items} items`
    if (items.length === 0) return field.required ? `${field.label} is required` : null
    const inner = (field.fields ?? []).map((each) => ({
      ...each,
      label: `${field.label}: ${each.label}`,
    }))
    return {
      is: 'list',
      items: items.map((item, at) =>
        readFields(inner, item, `${path}${field.name}.${at}.`, errors),
      ),
    }
  }
  return new Map(
    fields.map((field): [string, Value] => {
      const value = field.type === 'list' ? readList(field) : readOne(field, given.get(field.name))
      if (typeof value !== 'string') return [field.name, value]
      errors[path + field.name] = value
      return [field.name, { is: 'missing', text: field.label }]
    }),
  )
}

/** Reads what was typed into a form, and names everything that is missing or wrong. */
export function readValues(
  { fields, checks }: Pick<FormDefinition, 'fields' | 'checks'>,
  typed: unknown,
): Reading {
  const errors: Reading['errors'] = {}
  const values = readFields(fields, typed, '', errors)
  const broken = checks.filter((check) => isBroken(check, values))
  for (const { level, rule, message } of broken)
    if (level === 'error') errors[namesInRule(rule)[0]] ??= message
  const warnings = broken.flatMap(({ level, message }) => (level === 'warning' ? message : []))
  const cheque = values.get('cheque_number')
  if (cheque?.is === 'text' && /^\d{1,5}$/.test(cheque.text))
    warnings.push(
      `Cheque number ${cheque.text} has fewer than six digits. A spreadsheet may have dropped its leading zeros`,
    )
  return { values, errors, warnings }
}
