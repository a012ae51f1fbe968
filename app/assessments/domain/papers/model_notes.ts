import { findQuote, openPaper, type Page, type Paper, type Place } from '#analysis/domain/paper'
import { keysOf, particularsIn, unfounded } from '#library/domain/particulars/particulars'

export type Offered = { quote: string; note: string; ask: string | null }
export type ModelNote = { note: string; ask: string | null; place: Place }
/** `dropped` counts what the paper did not bear out. */
export type ModelNotes = { model: string; notes: ModelNote[]; dropped: number }

const SHORTEST_QUOTE = 15
const LONGEST_NOTE = 600

function checked(paper: Paper, { quote, note, ask }: Offered): ModelNote[] {
  const span = findQuote(paper, quote, SHORTEST_QUOTE)
  const said = `${note}\n\n${ask ?? ''}`
  if (!span || !note.trim() || said.length > LONGEST_NOTE) return []
  const strays = unfounded(particularsIn(said), keysOf(particularsIn(quote)))
  return strays.some(({ kind }) => kind !== 'count')
    ? []
    : [{ note, ask, place: paper.place(span) }]
}

/** A note is kept only if its quotation is in the paper, and it gives no particular that the quotation lacks. */
export function checkNotes(pages: Page[], offered: Offered[]): Omit<ModelNotes, 'model'> {
  const paper = openPaper(pages)
  const notes = offered.flatMap((each) => checked(paper, each))
  return { notes, dropped: offered.length - notes.length }
}
