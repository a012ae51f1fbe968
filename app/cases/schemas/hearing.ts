import * as v from 'valibot'
import { latinDigits } from '#shared/domain/digits'
import {
  choice,
  choiceParam,
  dateParam,
  id,
  idParam,
  optionalChoice,
  optionalDate,
  optionalId,
  optionalText,
  pageParam,
  searchParam,
  version,
} from '#shared/schemas/fields'
import { APPEARANCES, OUTCOMES, RESTS, takesDate } from '../domain/outcome.js'

const MOST_AT_ONCE = 200

/** A case, and the open hearing as the sender last saw it: null if there was none. */
const matterSchema = v.object({
  caseId: id,
  hearing: v.nullable(v.object({ id, version })),
  /** Why it had none. Without this, a colleague's disposal of a stayed case would pass unseen. */
  rest: v.exactOptional(optionalChoice('The standing', RESTS)),
})

export const notingSchema = v.pipe(
  v.object({
    /** Made by the browser, so that sending the same noting again changes nothing. */
    key: id,
    matters: v.pipe(
      v.array(matterSchema, 'Choose at least one matter'),
      v.minLength(1, 'Choose at least one matter'),
      v.maxLength(MOST_AT_ONCE, `At most ${MOST_AT_ONCE} matters can take one date at a time`),
      v.check(
        (matters) => new Set(matters.map((matter) => matter.caseId)).size === matters.length,
        'A matter is listed twice',
      ),
    ),
    outcome: choice('Outcome', OUTCOMES, 'adjourned'),
    appearance: optionalChoice('Appearance', APPEARANCES),
    nextDate: optionalDate('Next date'),
    purpose: optionalText('Purpose', 300),
    note: optionalText('Note', 5000),
    disposedOn: optionalDate('Date of disposal'),
    disposalOutcome: optionalText('Result', 300),
  }),
  v.forward(
    v.check(
      (input) => !takesDate(input.outcome) || input.nextDate !== null,
      'Next date is required',
    ),
    ['nextDate'],
  ),
  v.forward(
    v.check(
      (input) => input.outcome !== 'disposed' || input.disposalOutcome !== null,
      'Say how it ended, such as Allowed or Dismissed',
    ),
    ['disposalOutcome'],
  ),
)
export type Noting = v.InferOutput<typeof notingSchema>

/** A field that is left out keeps its value. */
export const listingSchema = v.object({
  itemNumber: v.exactOptional(
    v.pipe(
      optionalText('Item number', 12),
      v.transform((text) => text && latinDigits(text)),
    ),
  ),
  appearingId: v.exactOptional(optionalId('an advocate')),
})
export type Listing = v.InferOutput<typeof listingSchema>

export const boardSchema = v.object({
  date: dateParam,
  advocate: idParam,
  page: pageParam,
  /** `all` is for printing. */
  show: choiceParam({ page: 'A page', all: 'The whole day' }),
})

export const calendarSchema = v.object({ month: dateParam })

export const UNDATED_SORTS = { oldest: 'Longest undated', title: 'Title', court: 'Court' }
export const undatedSchema = v.object({
  search: searchParam,
  sort: choiceParam(UNDATED_SORTS),
  page: pageParam,
})
export type UndatedFilter = v.InferOutput<typeof undatedSchema>
