import { counted } from '#shared/domain/plural'
import type { ClauseRule, RiskRule, Rulebook } from '../../schemas/contracts/rules.js'
import type { Page } from '../paper.js'
import { readParties } from '../read_parties.js'
import { contractKind, subjectOfSale } from './contract_kind.js'
import { draftingChecks } from './drafting.js'
import { findTerm, type Hit } from './find_terms.js'
import { numberedPaper, type Labelled } from './numbered_paper.js'
import { evidenceOf, readOutline, type Statement } from './outline.js'
import { occurs } from './patterns.js'
import {
  POINTS,
  withStatus,
  type Advice,
  type Brief,
  type Check,
  type Declined,
  type Evidence,
  type Review,
  type Verdict,
} from './review.js'
import { readSides } from './sides.js'
import { weighRisk } from './weigh_risk.js'

const MOST_CHARACTERS = 500_000
const MOST_EVIDENCE = 5
const SILENT =
  /\b(?:no (?:provision|clause|term) (?:for|as to|on|about)|is silent|(?:intentionally|deliberately) (?:deleted|omitted|left)|to be (?:agreed|decided) later)\b/

const adviceOf = ({
  key,
  title,
  severity,
  why,
  wording,
  provisions,
  authorities,
}: Advice): Advice => ({ key, title, severity, why, wording, provisions, authorities })

/** Passages that the rules cannot read. A stamp paper's heading before the first clause is no term. */
function foreignTerms(statements: Statement[]): Statement[] {
  const foreign = statements.filter(({ isForeign }) => isForeign)
  const first = statements.find(({ clause }) => clause)
  return first && foreign.length * 2 < statements.length
    ? foreign.filter(({ start }) => start >= first.start)
    : foreign
}

/** Reviews a contract for one side. A check that needs words which could not be read is never passed. */
export function reviewContract(
  pages: (Page & { failed?: boolean })[],
  brief: Brief,
  book: Rulebook,
  paragraphs: Labelled[] = [],
): Review | Declined {
  if (pages.reduce((length, { text }) => length + text.length, 0) > MOST_CHARACTERS)
    return {
      declined: `This file has more than ${counted(MOST_CHARACTERS, 'character')}. Review the contract apart from its annexures.`,
    }
  const lost = pages.filter(({ failed }) => failed).map(({ number }) => number)
  if (lost.length > 0 && lost.length === pages.length)
    return { declined: 'This file is unreadable. Scan it again.' }
  const paper = numberedPaper(pages, paragraphs)
  const kind = contractKind(paper, brief.kind, book)
  if (typeof kind !== 'string') return kind

  const [outline, parties] = [readOutline(paper), readParties(paper)]
  const sides = readSides(paper.text, kind, brief, parties, book)
  const sentences = outline.statements
    .filter(({ isHeading, isForeign }) => !isHeading && !isForeign)
    .map((statement) => ({
      statement,
      plain: sides.plain(`${statement.leadIn} ${statement.text}`.trim()),
    }))
  const foreign = foreignTerms(outline.statements)
  const pagesLost =
    lost.length > 0 && `${lost.length > 1 ? 'Pages' : 'Page'} ${lost.join(', ')} could not be read.`
  const unread =
    pagesLost || (foreign.length > 0 && 'Not checked in Hindi, Marathi or another Indian language.')
  const shown = (hits: Pick<Hit, 'statement'>[], most = MOST_EVIDENCE): Evidence[] =>
    [...new Set(hits.map(({ statement }) => statement))]
      .filter(
        ({ leadIn }, _, all) =>
          !leadIn || !all.slice(0, most).some(({ text }) => text.startsWith(leadIn)),
      )
      .slice(0, most)
      .map((statement) => evidenceOf(paper, statement))
  const unlessUnread = <Found extends Verdict>(verdict: Found, reason = unread): Found =>
    reason && verdict.status !== 'failed'
      ? { ...verdict, status: 'unchecked', note: reason }
      : verdict

  function riskVerdict(rule: RiskRule): Verdict {
    const stance = { side: brief.side, ours: sides.ours, sentences }
    const { hits, ...weighed } = weighRisk(rule, findTerm(rule, sentences, book), stance)
    const { about } = rule
    if (weighed.status !== 'passed' || !about) return { ...weighed, evidence: shown(hits) }
    const understood = new Set(hits.map(({ statement }) => statement))
    const touching = sentences.filter(
      ({ statement, plain }) => !understood.has(statement) && occurs(book.pattern(about), plain),
    )
    return { ...weighed, evidence: shown(hits), toRead: shown(touching) }
  }

  function clauseVerdict(rule: ClauseRule): Verdict {
    const hits = findTerm(rule, sentences, book).filter(({ plain }) => !SILENT.test(plain))
    const operative = hits.filter(({ statement }) => statement.clause)
    if (hits.length > 0)
      return { status: 'passed', evidence: shown(operative.length > 0 ? operative : hits, 1) }
    if (!unread)
      return { status: rule.for && rule.for !== brief.side ? 'favours' : 'failed', evidence: [] }
    const touching = foreign.filter(
      ({ text }) => rule.indian && occurs(book.pattern(rule.indian), text),
    )
    const inClauses = touching.filter(({ clause }) => clause)
    return {
      status: 'unchecked',
      evidence: shown(
        (inClauses.length > 0 ? inClauses : touching).map((statement) => ({ statement })),
        1,
      ),
      note:
        touching.length > 0
          ? 'These words touch on it, but Munshi cannot tell what they provide.'
          : unread,
    }
  }

  const applies = ({ kinds }: { kinds?: string[] }): boolean => !kinds || kinds.includes(kind)
  const subject = subjectOfSale(paper)
  const lists = book.checklists.filter(
    (list) =>
      applies(list) &&
      (list.subject ?? subject) === subject &&
      (!list.topic || unread || findTerm({ signs: list.topic }, sentences, book).length > 0),
  )
  const checks: Check[] = [
    ...lists
      .flatMap(({ risks }) => risks.filter(applies))
      .map((rule): Check => {
        return unlessUnread({ ...adviceOf(rule), ...riskVerdict(rule), group: 'risk' })
      }),
    ...lists
      .flatMap(({ clauses }) => clauses.filter(applies))
      .map((rule): Check => ({ ...adviceOf(rule), ...clauseVerdict(rule), group: 'clause' })),
    ...draftingChecks(paper, outline, [
      ...sides.labels,
      ...parties.flatMap(({ name, calledAs }) => [name, calledAs ?? name]),
    ]).map(({ needsEnglish, ...check }) => unlessUnread(check, needsEnglish ? unread : pagesLost)),
  ]

  const failed = withStatus({ checks }, 'failed')
  const lostPoints = [...failed, ...withStatus({ checks }, 'unchecked')].reduce(
    (sum, { severity }) => sum + POINTS[severity],
    0,
  )
  const limits = [
    foreign.length > 0 &&
      `${counted(foreign.length, 'passage')} of this contract ${foreign.length > 1 ? 'are' : 'is'} in Hindi, Marathi or another Indian language. There, Munshi does not check for risks, missing clauses, undefined terms or cross-references. It only looks for blanks, compares figures with words, and points to the words on each subject. There is no score.`,
    pagesLost && `${pagesLost} There is no score.`,
    kind === 'other' &&
      'This is none of the seven kinds that Munshi knows, so only the checks common to all contracts were made.',
    sides.ours === null &&
      !unread &&
      `Munshi could not tell which party is our client${sides.labels.length > 0 ? ` among ${sides.labels.map((label) => `“${label}”`).join(', ')}` : ''}. Review again, and say what the contract calls our client.`,
  ]
  return {
    kind,
    parties: parties.map(({ name, calledAs, place }) => ({ name, calledAs, place })),
    ourLabel: sides.ours === null ? null : sides.labels[sides.ours],
    limits: limits.filter((limit) => limit !== false),
    checks,
    score: unread ? null : Math.max(0, 100 - lostPoints),
    riskLevel:
      failed[0]?.severity === 'high'
        ? 'high'
        : unread || withStatus({ checks }, 'unchecked').length > 0
          ? null
          : (failed[0]?.severity ?? 'low'),
  }
}
