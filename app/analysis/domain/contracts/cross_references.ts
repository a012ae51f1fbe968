import { fromRoman } from '#shared/domain/roman'
import type { Paper } from '../paper.js'
import { clauseText, type Clause, type Outline, type Statement } from './outline.js'
import type { Flaw } from './undefined_terms.js'

const NUMBER = String.raw`(?:\d{1,3}[A-Z]?(?:\.\d{1,2}){0,3}|[IVX]{1,5})(?![\w])(?: ?\((?:[a-z]|[ivx]{1,4}|\d{1,2})\))*`
const REFERENCE = new RegExp(
  String.raw`\b((?:[Ss]ub-?)?[Cc]lause|[Pp]aragraph|[Aa]rticle|[Ss]ection|[Cc]l\.|[Pp]ara)s? (?:[Nn]os?\. ?)?(${NUMBER}(?:(?:, | and | or | to | & )${NUMBER}(?! ?(?:%|days?|months?|years?)))*)(?: \(([A-Z][A-Za-z ]{3,40})\))?`,
  'g',
)
const OF_ANOTHER =
  /^,? (?:of|under|to|in) (?!this\b|these\b)(?:the |that |said )*(?:[A-Z]|said|act\b)|^ (?:thereof|[A-Z]{2,})/
const OF_THIS = /^,? (?:of this|of these|above|below|hereof|herein)/
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth']
const ATTACHED = String.raw`(?:(First|Second|Third|Fourth|Fifth) )?(Schedule|Annexure|Appendix|Exhibit|Annex)(?:(?: ?- ?| )["']?([A-Z]|[IVX]{1,4}|\d{1,2})["']?(?![\w]))?`
const ATTACHMENT = new RegExp(String.raw`\b${ATTACHED}\b`, 'g')
const ATTACHMENT_HEADING = new RegExp(
  String.raw`^(?:The )?${ATTACHED}(?:$|:| ?- | \(| (?:of|above|referred)\b.{0,50}$| [^.\n]{0,40}$)`,
  'gim',
)

const arabic = (number: string): string =>
  String(
    fromRoman(number, 20) || ORDINALS.indexOf(number.toLowerCase()) + 1 || number.toLowerCase(),
  )

const stems = (heading: string): string[] =>
  heading.toLowerCase().match(/[a-z]{4}(?=[a-z]*)(?<=\b[a-z]{4})/g) ?? []

function faultOf(
  paper: Paper,
  numbered: Map<string, Clause[]>,
  target: string,
  title?: string,
): string | null {
  const [number, ...parts] = target.split(/ ?\(|\)/).filter(Boolean)
  const family = numbered.get(arabic(number))
  if (!family) return `There is no clause ${number}.`
  const text = family
    .slice(0, 30)
    .map((clause) => clauseText(paper, clause))
    .join(' ')
  const lacking = parts.find(
    (part) =>
      !new RegExp(`(?:^| |(?<![a-z] )\\d\\. ?)\\(?${part}\\)`).test(text) &&
      !numbered.has(`${number}.${part}`),
  )
  if (lacking) return `Clause ${number} has no part (${lacking}).`
  const heading = family[0].number === number ? family[0].heading : null
  const agrees = !title || !heading || stems(title).some((stem) => stems(heading).includes(stem))
  return agrees ? null : `Clause ${number} is headed “${heading}”, not “${title}”.`
}

/** References to this contract's own clauses, and those among them that lead nowhere. */
export function clauseReferences(
  paper: Paper,
  { clauses, statements }: Outline,
): { count: number; flaws: Flaw[] } {
  const numbered = new Map<string, Clause[]>()
  for (const clause of clauses)
    clause.number.split('.').forEach((_, at, parts) => {
      const key = arabic(parts.slice(0, at + 1).join('.'))
      if (numbered.has(key)) numbered.get(key)!.push(clause)
      else numbered.set(key, [clause])
    })
  const references = statements.flatMap((statement) =>
    [...statement.text.matchAll(REFERENCE)].flatMap((found) => {
      const [whole, word, list, title] = found
      const rest = statement.text.slice(found.index + whole.length)
      const mayBeLaw =
        /^(?:section|article)/i.test(word) && !OF_THIS.test(rest) && !list.includes('.')
      if (OF_ANOTHER.test(rest) || mayBeLaw) return []
      const targets = list.split(/, | and | or | to | & /)
      return targets.map((target, at) => ({
        statement,
        remark: faultOf(paper, numbered, target, at === targets.length - 1 ? title : undefined),
      }))
    }),
  )
  return {
    count: references.length,
    flaws: references.filter((each): each is Flaw => each.remark !== null),
  }
}

/** Schedules and annexures that are referred to and not there. */
export function missingAttachments({ lined }: Paper, statements: Statement[]): Flaw[] {
  const keyOf = ([, ordinal, word, number]: RegExpExecArray): string =>
    `${word.toLowerCase().slice(0, 5)} ${arabic(ordinal ?? number ?? '')}`
  const headings = [...lined.matchAll(ATTACHMENT_HEADING)].filter(
    ({ 0: line, index }) =>
      /^[A-Z]/.test(line) &&
      !/\b(?:in|to|at|as|the|per|under|and)\n$/.test(lined.slice(Math.max(0, index - 7), index)),
  )
  const present = new Set(
    headings.flatMap((heading) => [keyOf(heading), keyOf(heading).slice(0, 6)]),
  )
  const flaws = new Map<string, Flaw>()
  for (const statement of statements)
    for (const found of statement.text.matchAll(ATTACHMENT)) {
      const isOfAnother = OF_ANOTHER.test(statement.text.slice(found.index + found[0].length))
      if (
        !isOfAnother &&
        !statement.isHeading &&
        !present.has(keyOf(found)) &&
        !flaws.has(keyOf(found))
      )
        flaws.set(keyOf(found), { statement, remark: `${found[0]} is not in this file.` })
    }
  return [...flaws.values()]
}

/** A number given to two clauses in a row. A schedule may rightly start again at 1. */
export function repeatedNumbers({ clauses, statements }: Outline): Flaw[] {
  const depth = ({ number }: Clause): number => number.split('.').length
  const last = new Map<number, string>()
  const repeated = new Set(
    clauses.filter((clause) => {
      const again = last.get(depth(clause)) === clause.number && clause.number !== '1'
      last.set(depth(clause), clause.number)
      return again
    }),
  )
  return statements.flatMap((statement) =>
    statement.clause && repeated.delete(statement.clause)
      ? { statement, remark: `Two clauses are numbered ${statement.clause.number}.` }
      : [],
  )
}
