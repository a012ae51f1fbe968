import * as v from 'valibot'
import { isCalendarDate, type CalendarDate } from '../domain/calendar_date.js'
import { latinDigits } from '../domain/digits.js'
import { readAmount, toDecimal } from '../domain/money.js'
import { readTypedDate } from '../domain/typed_date.js'
import { dateFault } from '../domain/yearless_date.js'

/** A field as a form or a script may send it, and what it is once read. */
export type Field<Output> = v.GenericSchema<string | null | undefined, Output>

// PostgreSQL can store neither a NUL nor half of a surrogate pair.
export const storable = (text: string): string => text.toWellFormed().replaceAll('\0', '').trim()

function text(label: string, max: number): Field<string> {
  return v.pipe(
    v.nullish(v.string(`${label} must be text`), ''),
    v.transform(storable),
    v.maxLength(max, `${label} can have at most ${max.toLocaleString('en-IN')} characters`),
  )
}

export function requiredText(label: string, max = 200): Field<string> {
  return v.pipe(text(label, max), v.nonEmpty(`${label} is required`))
}

export function optionalText(label: string, max = 200): Field<string | null> {
  return v.pipe(
    text(label, max),
    v.transform((value) => value || null),
  )
}

/** Text that `read` understands, or nothing. Anything else gets `message`. */
export function optionalReading<Output>(
  read: (text: string) => Output | null,
  message: string | ((text: string) => string),
): Field<Output | null> {
  return v.pipe(
    v.nullish(v.pipe(v.unknown(), v.transform(String)), ''),
    v.transform(storable),
    v.check(
      (value) => value === '' || (value.length <= 320 && read(value) !== null),
      ({ input }) => (typeof message === 'string' ? message : message(input)),
    ),
    v.transform((value) => (value === '' ? null : read(value))),
  ) as Field<Output | null>
}

export function present<Output>(field: Field<Output | null>, message: string): Field<Output> {
  return v.pipe(
    field,
    v.check((value) => value !== null, message),
  ) as Field<Output>
}

export function optionalDate(label: string): Field<CalendarDate | null> {
  return optionalReading(readTypedDate, (typed) => `${label} ${dateFault(typed)}`)
}

export function requiredDate(label: string): Field<CalendarDate> {
  return present(optionalDate(label), `${label} is required`)
}

/** Rupees as typed, read as a decimal such as `125000.00`. */
export function optionalAmount(label: string): Field<string | null> {
  return optionalReading((value) => {
    const paise = readAmount(value)
    return paise === null ? null : toDecimal(paise)
  }, `${label} must be in rupees, such as 1,25,000 or 2500.50`)
}

const INVALID_EMAIL = 'Please enter a valid email address'
const address = v.pipe(v.string(), v.rfcEmail(), v.regex(/@.+\..+$/), v.maxLength(254))

export const optionalEmail = optionalReading(
  (value) => (v.is(address, value) ? value.toLowerCase() : null),
  INVALID_EMAIL,
)
export const requiredEmail = present(optionalEmail, INVALID_EMAIL)

export const optionalPhone = optionalReading((value) => {
  const phone = latinDigits(value)
  return /^[\d\s()+.,;/-]{6,60}$/.test(phone) && phone.replace(/\D/g, '').length >= 6 ? phone : null
}, 'Please enter a phone number, such as +91 90000 00001')

/** One of the keys of `labels`, or nothing. */
export function optionalChoice<Key extends string>(
  label: string,
  labels: Record<Key, string>,
): Field<Key | null> {
  return optionalReading(
    (value) => (Object.hasOwn(labels, value) ? (value as Key) : null),
    `${label} must be one of: ${Object.keys(labels).join(', ')}`,
  )
}

/** One of the keys of `labels`. It is required unless there is a `fallback`. */
export function choice<Key extends string>(
  label: string,
  labels: Record<Key, string>,
  fallback?: NoInfer<Key>,
): Field<Key> {
  const chosen = v.pipe(
    optionalChoice(label, labels),
    v.transform((value) => value ?? fallback ?? null),
  )
  return present(chosen, `${label} is required`)
}

export const id = v.pipe(
  v.string('This is not an id'),
  v.uuid('This is not an id'),
  v.toLowerCase(),
)

export function optionalId(label: string): Field<string | null> {
  return optionalReading(
    (value) => (v.is(id, value) ? value.toLowerCase() : null),
    `Choose ${label} from the list`,
  )
}

export const version = v.pipe(
  v.number('The version must be a number'),
  v.integer(),
  v.minValue(1),
  v.maxValue(2 ** 31 - 1),
)

// An address is forgiving: a part that makes no sense falls back to its default.
export const pageParam = v.fallback(
  v.pipe(v.string(), v.regex(/^[1-9]\d{0,6}$/), v.transform(Number)),
  1,
)
export const searchParam = v.fallback(
  v.pipe(
    v.string(),
    v.transform((value) => storable(value.slice(0, 200))),
  ),
  '',
)
export const idParam = v.fallback(v.nullable(id), null)
export const dateParam = v.fallback(v.nullable(v.custom<CalendarDate>(isCalendarDate)), null)

/** One of the keys of `labels`; the first by default. */
export function choiceParam<Key extends string>(
  labels: Record<Key, string>,
): v.GenericSchema<unknown, Key> {
  const keys = Object.keys(labels) as Key[]
  return v.fallback(v.picklist(keys), keys[0]) as v.GenericSchema<unknown, Key>
}

/** Typed with commas between them, or sent as a list. */
export const tags = v.optional(
  v.pipe(
    v.union(
      [
        v.pipe(
          v.array(v.string()),
          v.transform((given) => given.join()),
        ),
        v.nullish(v.string(), ''),
      ],
      'Tags must be text',
    ),
    v.maxLength(500, 'Tags can have at most 500 characters'),
    v.transform((typed) =>
      [
        ...new Set(
          storable(typed)
            .toLowerCase()
            .split(',')
            .map((tag) => tag.trim()),
        ),
      ].filter(Boolean),
    ),
  ),
  '',
)
