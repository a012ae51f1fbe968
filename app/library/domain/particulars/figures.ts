import type { Span } from '../citations/citation.js'
import { spanOf } from '../citations/scan.js'
import { readNumberWords } from './number_words.js'

/** A `count` is a number in words with no unit. A `measure` is a period or a rate. */
export type Figure = Span & { kind: 'figure' | 'count' | 'measure'; keys: string[] }

const ONES = 'one|two|three|four|five|six|seven|eight|nine'
const TEENS = 'ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen'
const TENS = 'twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety'
const UNDER_100 = `(?:(?:${TENS})(?:[ -](?:${ONES}))?|${TEENS}|${ONES})`
const IN_WORDS = String.raw`\b(?:(?:${ONES}) hundred(?:(?: and)? ${UNDER_100})?|${UNDER_100}|hundred|thousand|lakh|crore)(?=s?\b)`
const IN_DIGITS = String.raw`\d+(?:,\d{2,3})*`
const LETTER = String.raw`[\u0900-\u0963]`

const UNITS = Object.entries({
  hour: String.raw`hours?\b|घंट[ाेों]|तास`,
  day: String.raw`days?\b|दिन(?!ांक)|दिवस`,
  week: String.raw`weeks?\b|सप्ताह|हफ्त|आठवड`,
  month: String.raw`months?\b|माह|मह[ीि]न`,
  year: String.raw`years?\b|वर्ष|साल`,
  percent: String.raw`%|per ?cent\b|प्रतिशत|टक्के`,
})
/** `15 days`, `15 (fifteen) clear days`, `पंद्रह दिन`, `1.5%` */
const MEASURE = new RegExp(
  String.raw`((?<![\d.,])${IN_DIGITS}(?:\.\d+)?|${IN_WORDS}|(?<!${LETTER})${LETTER}+(?= ))\)?[ -]?(?:(?:clear|working|calendar|business) )?` +
    `(?:${UNITS.map(([unit, words]) => `(?<${unit}>${words})`).join('|')})${LETTER}*`,
  'gi',
)
const NUMBER = new RegExp(`${IN_DIGITS}|${IN_WORDS}`, 'gi')

function valueOf(number: string): number | null {
  if (/^\d/.test(number)) return Number(number.replaceAll(',', ''))
  const paise = readNumberWords(number)
  return paise === null ? null : paise / 100
}

/** Each number of a clean text. A measure has its unit, so that three years do not vouch for three months. */
export function findFigures(text: string): Figure[] {
  const measures = [...text.matchAll(MEASURE)].flatMap((match): Figure | [] => {
    const value = valueOf(match[1])
    const [unit] = UNITS.find(([name]) => match.groups?.[name]) ?? []
    // "2019 साली" is a year, and no period.
    if (value === null || (unit === 'year' && value > 999)) return []
    return { ...spanOf(match), kind: 'measure', keys: [`${value} ${unit}`, `${value}`] }
  })
  const numbers = [...text.matchAll(NUMBER)]
    // Alone, "one" is seldom a number.
    .filter(([number]) => !/^one$/i.test(number))
    .map((match): Figure => ({
      ...spanOf(match),
      kind: /^\d/.test(match[0]) ? 'figure' : 'count',
      keys: [`${valueOf(match[0])}`],
    }))
  return [...measures, ...numbers]
}
