import type { Span } from '#library/domain/citations/citation'
import { unknown, type Finding, type Verdict } from '../domain/finding.js'
import { lettersOf, presenceOf } from '../domain/quotations.js'

/** An authority that the text cites. It is `sure` if the library's text can be held against a quotation. */
export type Source = Span & {
  kind: 'judgment' | 'provision'
  name: string
  sure: boolean
  href?: string
  /** The same for every citation of it. */
  key?: string
  read?: () => Promise<string | null>
}

const COURT_SAYS =
  /\b(?:h[eo]lds?|observ\w+|said|says|stated?s?|ruled|laid down|opined|noted|declared|reiterated|explained|wrote|words|thus|as under|as follows|para\w*)\b|कहा|अभिनिर्धारित|म्हटले/i
const ACT_SAYS =
  /\b(?:reads?|provides?|states?|says|lays down|defines?|enacts?|declares?|mandates?)\b/i
const OTHER_SPEAKER =
  /\b(?:FIR|complain\w+|notice|letter|witness|deposed|informant|affidavit|agreement|impugned|e-?mail|message|PW|(?:accused|petitioner|applicant|respondent|plaintiff|defendant) (?:said|stated|wrote|told))\b/i
const REACH = 400

/** Whose words the text says these are. A pleading quotes letters and witnesses too, so nearness is not enough. */
function sourceOf(quotation: Span, sources: Source[], text: string): Source | undefined {
  const after = sources.find(({ start }) => start >= quotation.end)
  if (
    after?.kind === 'judgment' &&
    /^[ .,]*(?:[([—–:-] ?(?:see|per|vide)?|see|per|vide):? *$/i.test(
      text.slice(quotation.end, after.start),
    )
  )
    return after
  const near = sources.filter(({ end }) => end <= quotation.start && quotation.start - end < REACH)
  const lead = (from: number): string => text.slice(Math.max(0, from), quotation.start)
  const sentence = (source: Source): string =>
    lead(source.start - 60)
      .slice(0, 60)
      .replace(/.*(?:[.;]\s|\n)/s, '') + lead(source.end)
  const last = near.at(-1)
  if (
    last?.kind === 'provision' &&
    lead(last.end).length < 60 &&
    ACT_SAYS.test(lead(last.end)) &&
    !OTHER_SPEAKER.test(sentence(last))
  )
    return last
  const judgment = near.findLast(({ kind }) => kind === 'judgment')
  if (!judgment) return undefined
  const gap = lead(judgment.end)
  const lastClause = gap.replace(/.*[a-z]{2}\.\s/s, '').replace(/.*\b(?:held|observed)\b.*/s, '')
  return gap.length < 12 || (COURT_SAYS.test(gap) && !OTHER_SPEAKER.test(lastClause))
    ? judgment
    : undefined
}

function verdictOn(words: string, { name, sure, href }: Source, letters: string): Verdict {
  if (!letters)
    return unknown(
      `The library does not have the text of ${name}, so these words are not confirmed.`,
      href,
    )
  const presence = presenceOf(words, letters)
  if (presence === 'exact')
    return { status: 'verified', message: `These words are in ${name}.`, href }
  const message =
    presence === 'altered'
      ? `The library’s text of ${name} has a passage like this, in different words. Compare them.`
      : `These words are not in the library’s text of ${name}.`
  return sure
    ? { status: 'mismatch', message, href }
    : unknown(`${message} That text may not be the one meant.`, href)
}

export async function checkQuotations(
  text: string,
  quotations: Span[],
  sources: Source[],
): Promise<Finding[]> {
  const [findings, read] = [[] as Finding[], new Map<string | undefined, string>()]
  for (const quotation of quotations) {
    const source = sourceOf(quotation, sources, text)
    if (!source) continue
    if (!read.has(source.key)) read.set(source.key, lettersOf((await source.read?.()) ?? ''))
    const words = text.slice(quotation.start, quotation.end)
    findings.push({
      text: words.replace(/\s+/g, ' '),
      ...verdictOn(words, source, read.get(source.key)!),
      kind: 'quotation',
      ...quotation,
    })
  }
  return findings
}
