import { test } from '@japa/runner'
import { readDuration } from '#billing/domain/duration'
import { readState } from '#billing/domain/gst_states'
import { parseCaseNumber } from '#cases/domain/case_number'
import { readCnr } from '#cases/domain/cnr'
import { splitTitle } from '#cases/domain/import/parties'
import { readRanges } from '#documents/domain/pdf_tools'
import { readPeriods } from '#library/domain/courts/holiday_dates'
import { readNumberWords } from '#library/domain/particulars/number_words'
import { readSectionNumber } from '#library/domain/section_number'
import { readPercent, readSum } from '#procedures/domain/calculators/arithmetic'
import { readTerm } from '#procedures/domain/calculators/term'
import { readCite } from '#procedures/domain/cite'
import { readPeriod } from '#procedures/domain/period'
import { isCalendarDate } from '#shared/domain/calendar_date'
import { readAmount } from '#shared/domain/money'
import { readTypedDate } from '#shared/domain/typed_date'
import { fuzz, mutationsOf } from '#tests/support/mutations'

/** No `NaN`, infinity, or method inherited by a table that was looked up with the text. */
function isPlain(value) {
  if (typeof value === 'number') return Number.isFinite(value)
  if (value && typeof value === 'object')
    return value !== Object.prototype && Object.values(value).every(isPlain)
  return typeof value !== 'function'
}

const isWhole = (value) => Number.isSafeInteger(value) && value >= 0

const READERS = {
  'an amount': [readAmount, ['₹12,34,567.50', 'Rs. 500/-', '1.5 lakh'], Number.isSafeInteger],
  'a sum': [readSum, ['12,34,567.50', '2 crore'], isWhole],
  'a sum in words': [
    readNumberWords,
    ['two lakh fifty thousand five hundred and ten', 'एक लाख पचास हजार'],
    isWhole,
  ],
  'a date': [readTypedDate, ['05/03/2027', '5th March, 2027', '2027-03-05'], isCalendarDate],
  'a holiday’s dates': [
    (text) => readPeriods(text, { read: readTypedDate, year: 2027 }),
    ['24-26 Dec', '10.05.2027 to 06.06.2027 (both days inclusive)', '1, 2 & 3 Nov 2027'],
    (periods) => periods.every((period) => Object.values(period).every(isCalendarDate)),
  ],
  'a duration': [readDuration, ['1:30', '1.5 hours', '2h 15m'], isWhole],
  'a state': [readState, ['27', 'Maharashtra'], isPlain],
  'a case number': [parseCaseNumber, ['W.P. No. 12 of 2024', 'R.C.S. 482/2024'], isPlain],
  'a CNR': [readCnr, ['MHTH01-000021-2025'], (cnr) => /^[A-Z]{4}\d{12}$/.test(cnr)],
  'a cause title': [splitTitle, ['Rao & Anr. v. State of Goa', 'पाटील विरुद्ध राज्य'], isPlain],
  'a section number': [readSectionNumber, ['498-A', 'Section 138'], isPlain],
  'a provision': [readCite, ['NI:142(1)(b)', 'CPC:O7R11', 'Limitation:Art113'], isPlain],
  'a percentage': [readPercent, ['12.5%', '9'], isWhole],
  'a sentence': [readTerm, ['7 years', '6 months', 'life'], isPlain],
  'a period': [readPeriod, ['30 days', '3 years', '1 month'], isPlain],
  'page ranges': [
    (text) => readRanges(text, 12),
    ['1-3, 7, 9-'],
    (ranges) => ranges.every(({ from, to }) => from >= 1 && from <= to && to <= 12),
  ],
}

test('mistyped, {$self} is refused or read as a possible value')
  .with(Object.keys(READERS))
  .run(async ({ assert }, name) => {
    const [read, sound, isPossible] = READERS[name]
    const check = (text) => {
      const value = read(text)
      if (value !== null) assert.isTrue(isPossible(value), JSON.stringify([text, value]))
      return value
    }
    await fuzz(mutationsOf(...sound), check, 1000)
  })
