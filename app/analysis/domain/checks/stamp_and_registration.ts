import { readNumberWords } from '#library/domain/particulars/number_words'
import { addCalendarMonths, formatDate } from '#shared/domain/calendar_date'
import { formatRupees } from '#shared/domain/money'
import { cue, type Place } from '../paper.js'
import {
  datesOf,
  failed,
  find,
  missing,
  ownDate,
  passed,
  unknown,
  type File,
  type Test,
} from './file.js'

const STAMP = cue(
  String.raw`e-?stamp|non[ -]?judicial|franked|revenue stamp|stamp duty (?:of .{0,80})?(?:has been|is|was) paid|गैर[ -]?न्यायिक|ई-स्टाम्प`,
)
const ENDORSEMENT = cue(
  String.raw`registered (?:as|at|under|vide) (?:\w+ ){0,2}no\.? ?[\w/-]*\d|(?:पंजीयन|पंजीकरण|दस्त|नोंदणी) (?:संख्या|क्रमांक|क्र\.) ?\d`,
  'g',
)
/** A deed recites the registration of those before it. */
const OF_ANOTHER_DEED = cue('dated|acquired|purchased|by virtue|whereas|दिनांकित|खरीदा|खरेदी केल')
const TERM =
  /(?:(?:period|term) of|अवधि|कालावधी|मुदत) (\d+|[\u0900-\u0963a-z]+(?:[ -][a-z]+)??) (?:\([\w -]+\) )?(months?|years?|माह|मह[िी]न|वर्ष|साल)/i
const NOT_THE_TERM = /(?:notice|lock[ -]?in|further|grace) $/i
const YEARLY = cue('year to year|(?:yearly|annual) rent|वार्षिक (?:किराया|भाडे)')
const POSSESSION_GIVEN = cue(
  'possession .{0,60}(?:has been|is hereby|is today|was) (?:handed|delivered|given)|(?:has|have) (?:today |this day )?(?:handed over|delivered) .{0,30}possession|कब्जा (?:दे|सौंप) दिया|ताबा दिला',
)

export const stamped: Test = (file) => {
  const duty = file.sums.find(({ purpose }) => purpose === 'stamp')
  if (duty) return passed(`It shows duty of ${formatRupees(duty.amount)}.`, duty.place)
  const mark = find(file, STAMP)
  return mark
    ? passed('It mentions a stamp, without its value.', mark)
    : missing(file, 'No stamp or payment of duty was found in the text.')
}

export const stampFirst: Test = (file) => {
  const [[stamp], signed] = [datesOf(file, 'stamp'), ownDate(file)]
  if (!stamp || !signed)
    return unknown(`The date of the ${stamp ? 'signing' : 'stamp'} was not found.`)
  return (stamp.date <= signed.date ? passed : failed)(
    `The stamp is dated ${formatDate(stamp.date)}, and the document ${formatDate(signed.date)}.`,
    stamp.place,
    signed.place,
  )
}

/** Whether a lease runs for more than a year. Null if its term was not found. */
function exceedsYear(file: File): { long: boolean; place: Place } | null {
  const { paper } = file
  const yearly = find(file, YEARLY)
  if (yearly) return { long: true, place: yearly }
  const [[from], [to]] = [datesOf(file, 'term_starts'), datesOf(file, 'term_ends')]
  for (const match of paper.text.matchAll(new RegExp(TERM, 'gi'))) {
    const inPaise = readNumberWords(match[1])
    if (
      inPaise === null ||
      NOT_THE_TERM.test(paper.text.slice(Math.max(0, match.index - 10), match.index))
    )
      continue
    const months = (inPaise / 100) * (/^(y|वर्ष|साल)/i.test(match[2]) ? 12 : 1)
    return {
      long: months > 12,
      place: paper.place({ start: match.index, end: match.index + match[0].length }),
    }
  }
  return from && to ? { long: to.date > addCalendarMonths(from.date, 12), place: to.place } : null
}

type Need = { required: boolean | null; reason: string; place?: Place | null; needsState?: true }

/** Null for a kind that needs no registration. */
export function registrationNeed(file: File): Need | null {
  const { kind, state } = file
  if (kind === 'sale_deed' || kind === 'gift_deed' || kind === 'mortgage_deed')
    return { required: true, reason: 'Such a transfer of immovable property must be registered.' }
  if (kind === 'sale_agreement') {
    const place = find(file, POSSESSION_GIVEN)
    return place
      ? {
          required: true,
          reason:
            'Possession is given under it, and is protected only if it is registered (section 17(1A)).',
          place,
        }
      : {
          required: null,
          reason:
            'The central Act does not require a bare agreement to sell to be registered, but several states do. Check the state’s amendment.',
        }
  }
  if (kind !== 'lease' && kind !== 'leave_licence') return null
  const term = kind === 'lease' ? exceedsYear(file) : null
  const place = term?.place
  if (term?.long)
    return {
      required: true,
      reason: 'A lease for more than a year, or at a yearly rent, must be registered.',
      place,
    }
  if (state === 'Maharashtra')
    return {
      required: true,
      reason:
        'In Maharashtra a letting or a leave and licence must be registered, however short (Maharashtra Rent Control Act, 1999, section 55).',
      place,
    }
  if (!state)
    return {
      required: null,
      needsState: true,
      reason:
        'It depends on the state: Maharashtra requires even a short letting or licence to be registered. Choose the state.',
      place,
    }
  if (kind === 'lease' && !term)
    return { required: null, reason: 'The term of the lease was not found.' }
  return {
    required: false,
    reason: `The central Act does not require it. Munshi does not know the tenancy law of ${state}, which may.`,
    place,
  }
}

export const registered: Test = (file) => {
  const { paper } = file
  const need = registrationNeed(file)
  if (!need) return null
  for (const match of paper.text.matchAll(ENDORSEMENT)) {
    const sentence = paper.sentenceAround({
      start: match.index,
      end: match.index + match[0].length,
    })
    if (!OF_ANOTHER_DEED.test(paper.text.slice(sentence.start, match.index)))
      return passed('It bears a registration number.', paper.place(sentence))
  }
  if (need.required)
    return missing(file, `${need.reason} No endorsement of registration was found.`, need.place)
  return (need.required === false ? passed : unknown)(need.reason, need.place)
}
