import { findSums, type Amounts } from '#library/domain/particulars/sums'
import { nearest, type Cue } from './nearest_cue.js'
import { cue, textOf, type Paper, type Place } from './paper.js'

export const PURPOSES = {
  cheque: 'Cheque',
  demand: 'Demand or claim',
  loan: 'Loan',
  rent: 'Rent or licence fee',
  deposit: 'Deposit or earnest',
  price: 'Price',
  stamp: 'Stamp duty',
  court_fee: 'Court fee',
  valuation: 'Valuation',
  compensation: 'Compensation',
  maintenance: 'Maintenance',
  income: 'Income',
  interest: 'Interest',
  costs: 'Costs or fine',
  paid: 'Paid',
  other: 'Other sum',
}
export type Purpose = keyof typeof PURPOSES

export type Sum = Amounts & {
  /** Both are given, and differ. */
  disagrees: boolean
  purpose: Purpose
  place: Place
  sentence: string
}

const PURPOSE_CUES: Cue<Purpose>[] = Object.entries({
  stamp: 'stamp(?: duty| paper)?|स्टाम्प|मुद्रांक',
  court_fee: 'court[ -]fees? (?:stamp )?of|court[ -]fees?(?! and)|न्याय(?:ालय)? ?शुल्क|कोर्ट फी',
  valuation: 'valued|valuation|value of the suit|मूल्यांकन',
  demand: String.raw`call(?:s|ed)? upon|demand|to pay\b|claim|decree for|recovery of|outstanding|मांग|मागणी|भुगतान कर[ेद]|अदा कर[ेा]|वसूली|वसुली`,
  cheque: 'cheque|चेक|चैक|धनादेश',
  loan: String.raw`loan|lent\b|advanced|borrowed|principal|उधार|ऋण|कर्ज|हातउसन`,
  deposit: 'deposit\\b|earnest|बयाना|अमानत|अनामत|इसार',
  rent: String.raw`rent\b|licen[cs]e fee|किराय|भाडे|परवाना शुल्क`,
  price: 'consideration|price|bought|purchased|invoice|worth|प्रतिफल|कीमत|किंमत|मोबदला',
  compensation: 'compensation|damages|मुआवजा|प्रतिकर|क्षतिपूर्ति|नुकसान ?भरपाई',
  maintenance: 'maintenance|alimony|भरण|पोटगी',
  income: String.raw`salary|income|earn(?:s|ing|ed)\b|wages|वेतन|आय |पगार|उत्पन्न`,
  interest: 'interest(?! at| @)|ब्याज|व्याज',
  costs: String.raw`costs?\b|fine\b|charges|खर्च|जुर्माना|दंड`,
  paid: String.raw`(?:re)?paid\b|भुगतान किया|अदा किए`,
}).map(([value, words]) => ({ value: value as Purpose, words: cue(words, 'g') }))

/** Every sum of money in the order written, with what it is for. */
export function readSums(paper: Paper): Sum[] {
  return findSums(paper.text).map((found, at, all) => {
    const { amount, inFigures, inWords } = found
    const sentence = paper.sentenceAround(found)
    const before = paper.text.slice(Math.max(sentence.start, all[at - 1]?.end ?? 0), found.start)
    const after = paper.text.slice(found.end, Math.min(sentence.end, found.end + 70))
    const whole = textOf(paper, sentence)
    const namedAfter =
      /^,? ?(?:towards|as|being|by way of|का|की|के|चा|ची|चे)(?![\u0900-\u0963a-z])/i.test(after)
    const following = nearest(PURPOSE_CUES, after, 'first', whole)
    return {
      amount,
      inFigures,
      inWords,
      disagrees: inFigures !== null && inWords !== null && inFigures !== inWords,
      purpose:
        (namedAfter ? following : null) ??
        nearest(PURPOSE_CUES, before, 'last', whole) ??
        following ??
        'other',
      place: paper.place(found),
      sentence: paper.written(sentence),
    }
  })
}
