import { oneLine } from '#shared/domain/plain_text'
import { citationsIn } from '../judgment_keys.js'
import { caseTitle } from './case_title.js'
import { courtName, judgmentHead, SUPREME_COURT } from './judgment_head.js'
import type { ReadJudgment } from './law_file.js'
import type { RecordDates } from './record_dates.js'
import { listOf, type LawRecord } from './record_fields.js'
import { webAddress } from './web_address.js'

const LONGEST_TEXT = 5_000_000
const LONGEST_TITLE = 1000
const LONGEST_CITATION = 200

/** Parallel citations are often in one cell: `(2014) 9 SCC 1 : AIR 2014 SC 3036`. */
function citationsListed(cell: string): string[] {
  const found = citationsIn(cell)
  return found.length > 1 ? found : [oneLine(cell)]
}

/** The judgment in a row, with what its text's heading adds; or why the row is left out. */
export function judgmentOf(record: LawRecord, dates: RecordDates): ReadJudgment | string {
  const { text = null, petitioner, respondent } = record
  if (text && text.length > LONGEST_TEXT) return 'The text has more than 50,00,000 characters.'
  const head = judgmentHead(text ?? '')
  const parties = petitioner && respondent && `${petitioner} v. ${respondent}`
  const title =
    record.title ?? parties ?? head.title ?? (record.id && text && `Judgment ${record.id}`)
  if (!title) return 'The case has no title, and its text does not open with one.'
  if (title.length > LONGEST_TITLE) return 'The title has more than 1,000 characters.'

  const dated = dates.of(record)
  if (typeof dated === 'string') return dated
  const decidedOn = dated.decidedOn ?? head.decidedOn
  const given = [record.neutralCitation, record.citation, record.reportCitation].flatMap((each) =>
    listOf(each),
  )
  if (given.some((each) => each.length > LONGEST_CITATION))
    return 'A citation has more than 200 characters. Separate citations with semicolons.'
  if ([record.id, record.court].some((each) => each && each.length > LONGEST_CITATION))
    return 'The id or the court has more than 200 characters.'
  const citations = [
    ...new Set(given.length > 0 ? given.flatMap(citationsListed) : citationsIn(head.heading)),
  ]
  const reportsSupremeCourt = citations.some((each) => /\bINSC\b|\bS\.?C\.?R\b/.test(each))
  return {
    sourceId: record.id ?? null,
    title: caseTitle(title),
    citations,
    court: record.court
      ? courtName(oneLine(record.court))
      : (head.court ?? (reportsSupremeCourt ? SUPREME_COURT : null)),
    year: Number(/^(18|19|20)\d\d/.exec(decidedOn ?? record.year ?? '')?.[0]) || null,
    decidedOn,
    caseNumber: record.caseNumber ?? head.caseNumber,
    judges: record.judges ? listOf(record.judges, /[\n;|]|,(?! ?C?\.?JJ?\b)/) : head.judges,
    category: record.category ?? null,
    keyPrinciples: listOf(record.keyPrinciples, /[\n|]/),
    relevantSections: listOf(record.relevantSections),
    summary: record.summary ?? null,
    text,
    pdfUrl: webAddress(record.pdfUrl ?? ''),
    precedentValue: /^persuasive/i.test(record.precedentValue ?? '')
      ? 'persuasive'
      : /^binding/i.test(record.precedentValue ?? '')
        ? 'binding'
        : null,
    overruledBy:
      record.overruledBy ??
      (/^overruled/i.test(record.precedentValue ?? '')
        ? 'a judgment that the imported file does not name'
        : null),
    relatedCases: listOf(record.relatedCases),
    url: webAddress(record.url ?? ''),
    date: dated.asOf,
  }
}
