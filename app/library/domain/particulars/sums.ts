import { readAmount, type Paise } from '#shared/domain/money'
import type { Span } from '../citations/citation.js'
import { spanOf } from '../citations/scan.js'
import { isLinkWord, isNumberWord, isScaleWord, readNumberWords } from './number_words.js'

export type Amounts = {
  /** The figure where there is one, else the words. */
  amount: Paise
  inFigures: Paise | null
  inWords: Paise | null
}

const RUPEES = String.raw`(?:₹|(?<![\u0900-\u0963a-z])(?:rs|inr|rupees?|र[ुू]प(?:ये|ए|या|यां[\u0900-\u0963]*|यों)|र[ुू])(?![\u0900-\u0963a-z])\.?)`
/** A sign of money: a currency, or the stroke after a figure. */
const SIGN = new RegExp(
  String.raw`${RUPEES}|(?<=\d ?)/-|(?<![\u0900-\u0963a-z])(?:la(?:kh|c)s?|crores?|लाख|करोड|कोटी)(?![\u0900-\u0963a-z])`,
  'gi',
)
const CURRENCY = new RegExp(`^${RUPEES}$`, 'i')
const TOKEN = /\d+(?:, ?\d{2,3}(?!\d))*(?:\.\d+)?|[\u0900-\u0963a-z]+\.?|\/-|[^ ]/gi
const ONLY = /^(?:only|मात्र|फक्त|केवल)\.?$/i
const SPELT_OUT = /^(?:in|words|अक्षरी|अक्षरशः|शब्दों|में|अंकन|[:,-])$/i
const REACH = 300

type Token = Span & { text: string }
type Reading = { value: Paise; figure: boolean; from: number; to: number }

const bare = (token?: Token): string => token?.text.replace(/\.$/, '') ?? ''
const isFigure = (token?: Token): boolean => /^\d/.test(token?.text ?? '')
const isCurrency = (token?: Token): boolean => CURRENCY.test(token?.text ?? '')

/** The amount that starts at token `from`, with any currency before or after it. */
function amountAt(tokens: Token[], from: number): (Reading & { marked: boolean }) | null {
  let at = from
  while (isCurrency(tokens[at]) || (at > from && /^[:.]$/.test(tokens[at]?.text ?? ''))) at++
  const first = at
  const figure = isFigure(tokens[at])
  if (figure && !isScaleWord(bare(tokens[at + 1]))) at++
  else
    for (let next = at; next < tokens.length; next++) {
      const word = bare(tokens[next])
      const counts = isFigure(tokens[next])
        ? figure && isScaleWord(bare(tokens[next + 1]))
        : word !== '' && isNumberWord(word)
      if (counts || (next > first && /^(paise|पैसे)$/i.test(word))) at = next + 1
      else if (next === first || !(isLinkWord(word) || word === '-' || (word === ',' && !figure)))
        break
      if (tokens[next].text.endsWith('.')) break
    }
  if (at === first) return null
  const words = tokens.slice(first, at).map(bare)
  const value =
    figure && words.length === 1
      ? readAmount(words[0].replaceAll(' ', ''))
      : readNumberWords(words.join(' ').replace(/(?<=\d),/g, ''))
  const last = at
  if (tokens[at]?.text === '/-') at++
  if (isCurrency(tokens[at]) && (first === from || !amountAt(tokens.slice(at, at + 3), 0))) at++
  const marked = first > from || at > last
  if (ONLY.test(tokens[at]?.text ?? '')) at++
  return value === null ? null : { value, figure, from, to: at, marked }
}

/** The same sum said the other way. Half-understood words are left alone: they would seem to disagree. */
function restated(tokens: Token[], first: Reading): Reading | null {
  let at = first.to
  while (SPELT_OUT.test(bare(tokens[at]))) at++
  const bracketed = tokens[at]?.text === '('
  if (bracketed) at++
  while (SPELT_OUT.test(bare(tokens[at]))) at++
  const second = amountAt(tokens, at)
  if (!second || second.figure === first.figure) return null
  if (bracketed)
    return tokens[second.to]?.text === ')' && (second.marked || !second.figure)
      ? { ...second, to: second.to + 1 }
      : null
  return ONLY.test(tokens[second.to - 1].text) ? second : null
}

/** "Two lakh" alone may be of anything, so it needs a word of money before it. */
const OF_MONEY =
  /(?<![\u0900-\u0963a-z])(?:(?:sum|amount|loan|price|compensation|consideration|dowry) of|राशि|रकम|रक्कम) $/i

function sumAround(
  text: string,
  sign: Span,
  floor: number,
): (Span & { readings: Reading[] }) | null {
  const start = Math.max(floor, sign.start - REACH / 2)
  const tokens = [...text.slice(start, sign.end + REACH).matchAll(TOKEN)].map((match) => ({
    start: start + match.index,
    end: start + match.index + match[0].length,
    text: match[0],
  }))
  const signAt = tokens.findIndex((token) => token.end > sign.start)
  const opens = isCurrency(tokens[signAt]) && isFigure(tokens[signAt + 1])
  let from = signAt
  if (!opens && isFigure(tokens[from - 1])) from--
  else if (!opens)
    while (
      from > 0 &&
      !tokens[from - 1].text.endsWith('.') &&
      (isNumberWord(tokens[from - 1].text) ||
        tokens[from - 1].text === '-' ||
        (isFigure(tokens[from - 1]) && isScaleWord(tokens[from].text)))
    )
      from--
  for (; from <= signAt; from++) {
    const first = amountAt(tokens, from)
    if (!first || first.to <= signAt) continue
    const begins = tokens[from].start
    if (!first.marked && !OF_MONEY.test(text.slice(Math.max(0, begins - 20), begins))) return null
    if (
      !first.figure &&
      isScaleWord(bare(tokens[first.to + 1])) &&
      /^\p{L}/u.test(tokens[first.to].text) &&
      !isNumberWord(tokens[first.to].text) &&
      !isCurrency(tokens[first.to])
    )
      return null
    const second = restated(tokens, first)
    const last = tokens[(second ?? first).to - 1]
    return {
      start: begins,
      end: last.end - (last.text.endsWith('.') ? 1 : 0),
      readings: second ? [first, second] : [first],
    }
  }
  return null
}

/** Every sum of money in a clean text, in order. A figure and the words that repeat it are one sum. */
export function findSums(text: string): (Span & Amounts)[] {
  const sums: (Span & Amounts)[] = []
  for (const sign of text.matchAll(SIGN)) {
    const floor = sums.at(-1)?.end ?? 0
    const found = sign.index >= floor && sumAround(text, spanOf(sign), floor)
    if (!found) continue
    const { readings, ...span } = found
    const [inFigures, inWords] = [true, false].map(
      (figure) => readings.find((each) => each.figure === figure)?.value ?? null,
    )
    sums.push({ ...span, amount: inFigures ?? readings[0].value, inFigures, inWords })
  }
  return sums
}
