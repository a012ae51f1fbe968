import type { Place } from '#analysis/domain/paper'
import { formatDate } from '#shared/domain/calendar_date'
import { formatRupees, readAmount } from '#shared/domain/money'
import type { CaseKind, Condition, Question } from '../schemas/kind.js'
import type { Confidence, KindName } from './choices.js'
import type { Claim } from './papers/claims.js'
import type { BriefReading } from './papers/read_brief.js'

export type Source = { documentId: string; title: string; place: Place }
export type ReadPaper = { documentId: string; title: string; reading: BriefReading }

/** An option's key, a date, a decimal or free text; a list for several of them. */
export type Value = string | string[]
export type Answer = {
  value: Value | null
  confidence: Confidence
  notes: string | null
  followUpNeeded: boolean
  version: number
}

export type Version = { value: Value; shown: string; sources: Source[] }
/** `read` is from a paper alone, and nobody has confirmed it. */
export type Basis = 'answered' | 'unsure' | 'read'
export type Fact = Version & { basis: Basis }

/** `waiting` depends on a question that has no answer yet; `out` is ruled out by one that has. */
export type Asking = 'asked' | 'waiting' | 'out'
export type Point = {
  question: Question
  asking: Asking
  /** What the papers say. More than one settles nothing. */
  versions: Version[]
  fact: Fact | null
}
export type Facts = Map<string, Point>

export const BASES: Record<Basis, string> = {
  answered: 'Your answer',
  unsure: 'Your answer, marked not sure',
  read: 'Read from a paper, not confirmed',
}

export const rupees = (decimal: string): string => formatRupees(readAmount(decimal) ?? 0)

function show({ type, options }: Pick<Question, 'type' | 'options'>, value: Value): string {
  const one = (each: string): string => {
    if (type === 'date' || type === 'dates') return formatDate(each)
    if (type === 'amount') return rupees(each)
    return Object.hasOwn(options, each) ? options[each] : each
  }
  return [value].flat().map(one).join('; ') || 'None'
}

export type Sourced = Claim & { source: Source }

export const sourced = (
  papers: ReadPaper[],
  claimsOf: (reading: BriefReading) => Claim[],
): Sourced[] =>
  papers.flatMap(({ reading, ...paper }) =>
    claimsOf(reading).map((claim) => ({ ...claim, source: { ...paper, place: claim.place } })),
  )

export function versionsOf(
  question: Pick<Question, 'type' | 'options'>,
  claims: Sourced[],
): Version[] {
  return [...Map.groupBy(claims, ({ value }) => value)]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([value, same]) => ({
      value,
      shown: show(question, value),
      sources: same.map(({ source }) => source),
    }))
}

export function applies(condition: Condition, facts: Facts): Asking {
  const each = Object.entries(condition).map(([key, values]): Asking => {
    const { asking, fact } = facts.get(key)!
    if (!fact) return asking === 'out' ? 'out' : 'waiting'
    return [fact.value].flat().some((value) => values.includes(value)) ? 'asked' : 'out'
  })
  return each.includes('out') ? 'out' : each.includes('waiting') ? 'waiting' : 'asked'
}

function factOf(question: Question, versions: Version[], answer: Answer | undefined): Fact | null {
  if (!answer || answer.value === null)
    return versions.length === 1 ? { ...versions[0], basis: 'read' } : null
  const { value, confidence } = answer
  return {
    value,
    shown: show(question, value),
    sources: versions.find((version) => version.value === value)?.sources ?? [],
    basis: confidence === 'sure' ? 'answered' : 'unsure',
  }
}

/** An answer outranks the papers. One to a question that no longer applies is kept, and not used. */
export function settleFacts(
  name: KindName,
  kind: CaseKind,
  papers: ReadPaper[],
  answers: Record<string, Answer>,
): Facts {
  const claims = Map.groupBy(
    sourced(papers, ({ bearings }) => bearings[name]?.claims ?? []),
    ({ key }) => key,
  )
  const facts: Facts = new Map()
  for (const question of kind.questions) {
    const asking = applies(question.when, facts)
    const versions = versionsOf(question, claims.get(question.key) ?? [])
    const fact = asking === 'asked' ? factOf(question, versions, answers[question.key]) : null
    facts.set(question.key, { question, asking, versions, fact })
  }
  return facts
}

export const isAdverse = ({ question, fact }: Point): boolean =>
  !!fact && [fact.value].flat().some((value) => question.adverse.includes(value))

/** Known well enough to count for or against. */
export const isKnown = ({ fact }: Point): boolean => !!fact && fact.basis !== 'unsure'
