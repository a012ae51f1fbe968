import {
  keysOf,
  particularsIn,
  unfounded,
  type Kind,
} from '#library/domain/particulars/particulars'
import { findQuote, type Paper } from '../paper.js'
import type { ModelFinding } from './review.js'

export type Proposed = { quote: string; title: string; why: string; wording: string }

const SHORTEST_QUOTE = 20
/** Suggested wording is bound to propose periods and rates of its own. */
const CHECKED: Kind[] = ['provision', 'statute', 'precedent', 'case_number', 'date', 'sum']

/** The model's points whose quotation is in the contract, each with what else it says that the contract does not. */
export function verifiedFindings(paper: Paper, proposed: Proposed[]): ModelFinding[] {
  const known = keysOf(particularsIn(paper.lined, paper.citations))
  return proposed.flatMap(({ quote, ...words }) => {
    const span = findQuote(paper, quote, SHORTEST_QUOTE)
    if (!span) return []
    const said = `${words.title}. ${words.why} ${words.wording}`
    const unverified = unfounded(particularsIn(said), known)
      .filter(({ kind }) => CHECKED.includes(kind))
      .map(({ start, end }) => said.slice(start, end))
    return {
      ...words,
      evidence: { text: paper.written(span), clause: null, place: paper.place(span) },
      unverified: [...new Set(unverified)],
    }
  })
}
