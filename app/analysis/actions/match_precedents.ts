import type { Actor } from '#accounts/index'
import type { DocumentText } from '#documents/index'
import { rankAuthorities, type Ranking } from '#research/index'
import type { Transaction } from '#shared/index'
import { isLegal } from '../domain/kinds.js'
import type { Report } from '../domain/report.js'
import { rowsFor } from '../queries/stored_report.js'

const FACTS_FOR_RANKING = 12_000
const PRECEDENTS = 5
export async function precedentsFor(
  { pages }: DocumentText,
  { kind }: Report,
  state: string | null,
): Promise<Ranking['judgments']> {
  if (!isLegal(kind.value)) return []
  const facts = pages
    .map(({ text }) => text)
    .join('\n')
    .slice(0, FACTS_FOR_RANKING)
    .toWellFormed()
  return (await rankAuthorities(facts, { limit: PRECEDENTS, state })).judgments
}

export async function keepPrecedents(
  actor: Actor,
  id: string,
  judgments: Ranking['judgments'],
  trx: Transaction,
): Promise<void> {
  await rowsFor(actor, id, 'precedent_matching', trx).delete()
  if (judgments.length === 0) return
  await trx.table('precedent_matching').multiInsert(
    judgments.map((each) => ({
      firm_id: actor.firmId,
      document_id: id,
      judgment_id: each.id,
      relevance: each.score,
      reason: each.reason,
      passage: each.passage.text,
      matching_algorithm: 'bm25_and_citations',
    })),
  )
}
