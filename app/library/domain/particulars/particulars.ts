import { monthNamed } from '#shared/domain/date_words'
import { cleanText, withoutNukta } from '../citations/clean_text.js'
import { readCitations, type Citation, type Span } from '../citations/read_citations.js'
import { Claims, spanOf } from '../citations/scan.js'
import { findFigures, type Figure } from './figures.js'
import { findSums } from './sums.js'

/* What a language model must not supply. Each screen chooses the kinds, the source, and what a stray one costs. */

export type Kind = Citation['kind'] | 'sum' | Figure['kind']

export type Particular = Span & {
  kind: Kind
  /** As written; a provision's has its act too. */
  name: string
  /** All that it asserts, each the same however it is written. */
  keys: string[]
}
type Found = Omit<Particular, 'name'>

/** A case whose parties the citation reader could not make out, and a sum that is no proper figure. */
const VERSUS = /(?<!\S)\S+ (?:v|vs|versus|v\/s|बनाम)\.? \S+/gi
const RUPEES = /(?:₹|(?<![\p{L}\p{M}])(?:rs|inr|rupees|रु|रुपये)\.?) ?(\d(?:[\d,.]*\d)?)/giu

const lettersOf = (text: string): string =>
  cleanText(withoutNukta(text))
    .text.toLowerCase()
    .replace(/[^\p{L}\p{M}\d]/gu, '')

/** `2019-03` for "March 2019", which any day of that month vouches for. */
function monthIn(written: string): string | null {
  const [, name = '', year] = /^(\D+)(\d{4})$/.exec(lettersOf(written)) ?? []
  const month = monthNamed(name)
  return month ? `${year}-${String(month).padStart(2, '0')}` : null
}

function citationKeys(citation: Citation, written: string): string[] {
  switch (citation.kind) {
    case 'date':
      return citation.date
        ? [citation.date, citation.date.slice(0, 7)]
        : [monthIn(written) ?? lettersOf(written)]
    case 'statute': {
      const act = citation.act ?? lettersOf(citation.name)
      return citation.year ? [act, `${act} ${citation.year}`] : [act]
    }
    case 'provision': {
      const act = citation.act ?? lettersOf(citation.actName ?? '')
      return citation.numbers
        .flatMap(({ number, base }) => [number, base])
        .flatMap((number) => ['', act].map((of) => `${citation.unit} ${number} ${of}`))
    }
    default:
      return [lettersOf(written)]
  }
}

function sumsIn(text: string): Found[] {
  const [sums, read] = [findSums(text), new Claims(text.length)]
  read.add(sums)
  return [
    ...sums.map(({ start, end, inFigures, inWords }) => ({
      start,
      end,
      keys: [inFigures, inWords].flatMap((paise) => (paise === null ? [] : `${paise} paise`)),
    })),
    ...[...text.matchAll(RUPEES)]
      .map((match) => ({ ...spanOf(match), keys: [`₹${match[1]}`] }))
      .filter((sum) => !read.touches(sum)),
  ].map((sum) => ({ ...sum, kind: 'sum' }))
}

/** Every citation, date, sum and number of a text, the wholes before their parts. */
export function particularsIn(original: string, citations = readCitations(original)): Particular[] {
  const { text, origins } = cleanText(withoutNukta(original))
  const written = ({ start, end }: Span): string => original.slice(start, end).replace(/\s+/g, ' ')
  const cited = citations.map((citation): Particular => {
    const { kind, start, end } = citation
    const act = citation.kind === 'provision' && (citation.actName ?? citation.act)
    const name = written(citation) + (act ? `, ${act}` : '')
    return { kind, start, end, name, keys: citationKeys(citation, written(citation)) }
  })
  const cases = [...text.matchAll(VERSUS)].map((match): Found => ({
    ...spanOf(match),
    kind: 'precedent',
    keys: [lettersOf(match[0])],
  }))
  const others = [...cases, ...sumsIn(text), ...findFigures(text)].map((found) => {
    const span = { start: origins[found.start], end: origins[found.end - 1] + 1 }
    return { ...found, ...span, name: written(span) }
  })
  return [...cited, ...others]
}

/** What a source vouches for. */
export const keysOf = (source: Particular[]): Set<string> =>
  new Set(source.flatMap(({ keys }) => keys))

/**
 * Those that the source does not vouch for. A whole answers for its parts: "Rs. 2,50,000" bears out
 * "₹2.5 lakh", though it has no 5.
 */
export function unfounded(said: Particular[], known: Set<string>): Particular[] {
  const judged = new Claims(said.reduce((length, { end }) => Math.max(length, end), 0))
  return said.filter((particular) => {
    if (judged.touches(particular)) return false
    judged.add([particular])
    return particular.keys.some((key) => !known.has(key))
  })
}
