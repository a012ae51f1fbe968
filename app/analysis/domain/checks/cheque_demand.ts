import { readNumberWords } from '#library/domain/particulars/number_words'
import { formatRupees } from '#shared/domain/money'
import { cue, spanOf, textOf, type Place } from '../paper.js'
import { failed, missing, passed, unknown, type File, type Test } from './file.js'

const DEMAND = cue(
  String.raw`(?:call(?:s|ed|ing)? upon|demands?|requires? you|requested|required).{0,160}pay|(?:भुगतान|अदा) कर(?:ें|े |ो|ा|ने की मांग)|(?:रक्कम|रुपये).{0,120}द्याव`,
  'g',
)
const THE_CHEQUE_AMOUNT = cue(
  'cheque amount|amount (?:of|covered by) the (?:said )?(?:dishonoured )?cheque|said (?:amount|sum)|(?:चेक|उक्त) (?:की )?राशि|धनादेशाची रक्कम',
)
const DAYS = /(\d+|[\u0900-\u0963a-z]+)\)? (?:\([a-z\d]+\) )?(?:clear )?(?:days|दिन|दिवस)/i
const DAYS_TO_PAY = 15

/** The last, since a notice first tells of earlier demands. */
function demandIn({ paper }: File): { text: string; place: Place } | null {
  const match = [...paper.text.matchAll(DEMAND)].at(-1)
  const sentence = match && paper.sentenceAround(spanOf(match))
  return sentence ? { text: textOf(paper, sentence), place: paper.place(sentence) } : null
}

export const chequeDemand: Test = (file) => {
  const demand = demandIn(file)
  if (!demand) return missing(file, 'No demand for payment was found.')
  const { page, start, end } = demand.place
  const demanded = file.sums.filter(
    ({ place }) => place.page === page && place.start >= start && place.start < end,
  )
  const cheques = file.sums.filter((sum) => sum.purpose === 'cheque' && !demanded.includes(sum))
  if (demanded.length === 0)
    return THE_CHEQUE_AMOUNT.test(demand.text)
      ? passed('It demands the amount of the cheque, without repeating the figure.', demand.place)
      : unknown('The demand names no sum.', demand.place)
  if (cheques.length === 0)
    return unknown('The amount of the cheque was not found apart from the demand.', demand.place)

  const amounts = cheques.map(({ amount }) => amount)
  const total = amounts.reduce((sum, amount) => sum + amount)
  const oneCheque = new Set(amounts).size === 1
  const right = demanded.find(
    ({ amount }) => amount === total || (oneCheque && amount === amounts[0]),
  )
  if (right)
    return passed(`It demands ${formatRupees(right.amount)}.`, right.place, cheques[0].place)
  return (oneCheque ? failed : unknown)(
    `It demands ${formatRupees(demanded[0].amount)}, and ${oneCheque ? `the cheque is for ${formatRupees(amounts[0])}` : `the cheques seem to total ${formatRupees(total)}`}.`,
    demanded[0].place,
    cheques[0].place,
  )
}

export const daysToPay: Test = (file) => {
  const demand = demandIn(file)
  if (!demand) return unknown('No demand for payment was found.')
  const inPaise = readNumberWords(DAYS.exec(demand.text)?.[1] ?? '')
  if (inPaise === null) return failed('The demand names no number of days.', demand.place)
  const days = inPaise / 100
  if (days < DAYS_TO_PAY) return failed(`It allows only ${days} days.`, demand.place)
  return cue('recei|service|प्राप्त|मिलने|मिळाल').test(demand.text)
    ? passed(`It allows ${days} days from receipt.`, demand.place)
    : failed(`It allows ${days} days, but does not count them from receipt.`, demand.place)
}
