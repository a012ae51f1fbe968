import type { Span } from '#library/domain/citations/citation'
import type { CaseDates } from '#library/domain/conversion/applicable_codes'
import {
  keysOf,
  particularsIn,
  unfounded,
  type Kind,
  type Particular,
} from '#library/domain/particulars/particulars'
import { oneLine } from '#shared/domain/plain_text'
import { unknown, type Finding } from '../domain/finding.js'
import { markedText } from '../domain/marks.js'
import { lettersOf, presenceOf, quotationsIn } from '../domain/quotations.js'
import { checkText, citationsOf } from './check_text.js'

/** What a model was given, against which its words are held. */
export type Basis = { letters: string; figures: Particular[] }

const FIGURES: Kind[] = ['date', 'sum', 'measure']
/** Only the check may say that something is verified. */
const OWN_SEAL = /\s*(?:[([]\s*(?:verified|confirmed|checked)\b[^)\]]{0,60}[)\]]|[✓✔✅])/giu
const PLACEHOLDER = /_{3,}|\{\{|\bX{3,}\b|\[(?!unverified|overruled)\p{L}[^\]]{2,40}\]/u

/** Its dates, sums, periods and rates. */
export async function figuresIn(text: string): Promise<Particular[]> {
  return particularsIn(text, await citationsOf(text)).filter(({ kind }) => FIGURES.includes(kind))
}

export const basisOf = async (text: string): Promise<Basis> => ({
  letters: lettersOf(text),
  figures: await figuresIn(text),
})

export const hasPlaceholder = (text: string): boolean => PLACEHOLDER.test(text)

/**
 * A model's paragraph, with a mark on each authority that the library does not confirm, and each figure
 * and quotation that `basis` lacks. With `ownWords`, the basis is the advocate's text and not someone's paper.
 */
export async function vetted(
  written: string,
  basis: Basis,
  dates: CaseDates,
  ownWords = false,
): Promise<string> {
  const text = oneLine(written.replace(OWN_SEAL, ''))
  const findings = (await checkText(text, dates)).filter(
    (each) =>
      !(ownWords && each.kind === 'bare_provision' && basis.letters.includes(lettersOf(each.text))),
  )
  const notGiven = (kind: Finding['kind'], { start, end }: Span): Finding => ({
    ...unknown('It is not in what the model was given.'),
    kind,
    start,
    end,
    text: text.slice(start, end),
  })
  const figures = unfounded(await figuresIn(text), keysOf(basis.figures))
  const quotations = quotationsIn(text).filter(
    ({ start, end }) =>
      !findings.some((each) => each.kind === 'quotation' && each.start === start) &&
      presenceOf(text.slice(start, end), basis.letters) !== 'exact',
  )
  return markedText(text, [
    ...findings,
    ...figures.map((each) => notGiven('figure', each)),
    ...quotations.map((each) => notGiven('quotation', each)),
  ])
}
