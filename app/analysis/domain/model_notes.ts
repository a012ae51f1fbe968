import { keysOf, particularsIn, unfounded } from '#library/domain/particulars/particulars'
import { findQuote, openPaper, type Page, type Place } from './paper.js'

export const NOTE_KINDS = {
  summary: 'Summary',
  issue: 'Issue',
  risk: 'Risk',
  recommendation: 'Recommendation',
}
export type Offered = { kind: keyof typeof NOTE_KINDS; point: string; quote: string }

/** `doubt` says why it could not be verified. Only a verified note has a place. */
export type ModelNote = Omit<Offered, 'quote'> & { place: Place | null; doubt: string | null }

const SHORTEST_QUOTE = 12

/** A note stands only if its quotation is in the document, with every particular that it mentions. */
export function verifyNotes(pages: Page[], offered: Offered[]): ModelNote[] {
  const paper = openPaper(pages)
  const known = keysOf(particularsIn(paper.lined, paper.citations))
  return offered.map(({ kind, point, quote }) => {
    const span = findQuote(paper, quote, SHORTEST_QUOTE)
    if (!span) return { kind, point, place: null, doubt: 'Its quotation is not in the document.' }
    const stray = unfounded(particularsIn(point), known).find((each) => each.kind !== 'count')
    return stray
      ? { kind, point, place: null, doubt: `The document does not mention “${stray.name}”.` }
      : { kind, point, place: paper.place(span), doubt: null }
  })
}
