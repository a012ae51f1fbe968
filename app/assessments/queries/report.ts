import string from '@adonisjs/core/helpers/string'
import db from '@adonisjs/lucid/services/db'
import { can, type Actor } from '#accounts/index'
import { isLegal, KINDS } from '#analysis/domain/kinds'
import { textStates } from '#documents/index'
import { knownProcedures, resolveCites, type ShownCite } from '#procedures/index'
import type { CalendarDate } from '#shared/domain/calendar_date'
import { caseKinds, guideText } from '../content/kinds.js'
import type { Analysis, Report } from '../domain/assess.js'
import type { CostEstimate } from '../domain/assumptions.js'
import { MOST_DATES, type GuideLanguage } from '../domain/choices.js'
import { evidenceOf, PAPERS_QUESTION } from '../domain/evidence.js'
import type { Answer, Fact, Version } from '../domain/facts.js'
import { sectionsOf, type GuideSection } from '../domain/guide.js'
import type { ModelNotes } from '../domain/papers/model_notes.js'
import type { Summary } from '../domain/summary.js'
import type { Question } from '../schemas/kind.js'
import { rowsOf, type Assessment } from './assessments.js'
import { materialOf, type Material, type StoredPaper } from './brief.js'

export type ShownPaper = Pick<
  StoredPaper,
  'documentId' | 'title' | 'waiting' | 'fileName' | 'fileSize'
> & {
  kind: string | null
  /** False for an empty, unreadable or non-legal file. */
  used: boolean
  changed: boolean
  remark: string | null
  notes: ModelNotes | null
}
export type ShownQuestion = Pick<
  Question,
  | 'key'
  | 'text'
  | 'label'
  | 'why'
  | 'type'
  | 'options'
  | 'optional'
  | 'category'
  | 'importance'
  | 'ahead'
> & {
  versions: Version[]
  fact: Fact | null
  answer: Answer | null
}
export type ShownReport = {
  assessment: Omit<Assessment, 'firmId' | 'assumptions' | 'ranked'>
  kind: { title: string; ourSide: string; source: string; calculator: string | null }
  engine: string
  stale: boolean
  madeOn: CalendarDate
  papers: ShownPaper[]
  questions: ShownQuestion[]
  summary: Summary
  /** A member who may not see fees gets no costs. */
  analysis: Omit<Analysis, 'costEstimate'> & { costEstimate: CostEstimate | null }
  strategy: string[]
  guides: Record<GuideLanguage, GuideSection[]>
  cites: Record<string, ShownCite>
  procedures: { slug: string; title: string }[]
}

/** In one statement, so that the three are of one making. */
async function storedReport(
  assessment: Assessment,
): Promise<Report & { madeFrom: Record<string, string>; madeOn: CalendarDate }> {
  const row: { summary: object; analysis: object; guides: object[] } = await rowsOf(
    assessment,
    'assessment_summaries',
  )
    .select(
      db.raw(`to_jsonb(assessment_summaries) as summary,
        (select to_jsonb(each) from success_probability_analysis each where each.assessment_id = assessment_summaries.assessment_id) as analysis,
        (select jsonb_agg(each) from client_preparation_guide each where each.assessment_id = assessment_summaries.assessment_id) as guides`),
    )
    .first()
  const fields = <Fields>(columns: object): Fields =>
    Object.fromEntries(
      Object.entries(columns)
        .filter(([name]) => !name.endsWith('_id'))
        .map(([name, value]) => [string.camelCase(name), value]),
    ) as Fields
  const { madeFrom, madeOn, ...summary } = fields<
    Summary & { madeFrom: Record<string, string>; madeOn: CalendarDate }
  >(row.summary)
  return {
    summary,
    madeFrom,
    madeOn,
    analysis: fields(row.analysis),
    guides: row.guides.map(fields<Report['guides'][number]>),
  }
}

function shownPaper(
  { reading, failure, fingerprint, ...paper }: StoredPaper,
  now: string | undefined,
): ShownPaper {
  const used = !!reading && isLegal(reading.kind)
  const remarks = [
    failure,
    fingerprint && !used && 'It is left out, and adds to no score.',
    !!reading?.datesLeftOut &&
      `Only its first ${MOST_DATES} dates are in the chronology; ${reading.datesLeftOut} more are not.`,
  ]
  return {
    ...paper,
    used,
    kind: fingerprint && KINDS[reading?.kind ?? 'unreadable'],
    changed: !!fingerprint && fingerprint !== now,
    remark: remarks.filter(Boolean).join(' ') || null,
  }
}

function questionsOf(
  { caseType, side }: Assessment,
  { facts, papers, answers }: Material,
): ShownQuestion[] {
  const unseen = evidenceOf(caseType, caseKinds()[caseType], side, papers, facts).filter(
    ({ ours, holding }) => ours && holding !== 'in_hand',
  )
  return [...facts.values()]
    .filter(
      ({ asking, question }) =>
        asking === 'asked' && (question.key !== PAPERS_QUESTION || unseen.length > 0),
    )
    .map(
      ({
        question: { key, text, label, why, type, options, optional, category, importance, ahead },
        versions,
        fact,
      }) => ({
        ...{ key, text, label, why, type, optional, category, importance, ahead, versions, fact },
        options:
          key === PAPERS_QUESTION
            ? Object.fromEntries(unseen.map((paper) => [paper.key, paper.name.en]))
            : options,
        answer: answers[key] ?? null,
      }),
    )
}

export async function reportOf(actor: Actor, found: Assessment): Promise<ShownReport> {
  const { firmId: _firm, assumptions: _assumptions, ranked: _ranked, ...assessment } = found
  const kind = caseKinds()[found.caseType]
  const material = await materialOf(found)
  const { summary, analysis, guides, madeFrom, madeOn } = await storedReport(found)
  const states = await textStates(actor, Object.keys(madeFrom))
  const now = new Map(states.map(({ id, fingerprint }) => [id, fingerprint]))
  const known = await knownProcedures(actor)
  const models = new Set(material.stored.flatMap(({ notes }) => notes?.model ?? []))
  const withCosts = can(actor, 'fees')
  return {
    assessment,
    summary,
    madeOn,
    kind: {
      title: kind.title,
      ourSide: kind.sides[found.side] ?? kind.sides.claimant,
      source: kind.source,
      calculator: kind.calculator ?? null,
    },
    engine:
      models.size > 0
        ? `Made by Munshi’s rules, with notes by ${[...models].join(' and ')}`
        : 'Made by Munshi’s rules, with no language model',
    stale: Object.entries(madeFrom).some(([id, fingerprint]) => now.get(id) !== fingerprint),
    papers: material.stored.map((paper) => shownPaper(paper, now.get(paper.documentId))),
    questions: questionsOf(found, material),
    analysis: { ...analysis, costEstimate: withCosts ? analysis.costEstimate : null },
    strategy: guides[0].advocateStrategy,
    guides: Object.fromEntries(
      guides.map((guide) => [
        guide.language,
        sectionsOf(guide, guideText(), guide.language, withCosts),
      ]),
    ) as ShownReport['guides'],
    cites: await resolveCites(summary.relevantLaws.flatMap(({ cite }) => cite ?? [])),
    procedures: kind.procedures[found.side].flatMap((slug) =>
      known
        .filter((each) => each.slug === slug)
        .map(({ definition }) => ({ slug, title: definition.title })),
    ),
  }
}
