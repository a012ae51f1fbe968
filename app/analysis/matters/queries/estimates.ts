import db from '@adonisjs/lucid/services/db'
import { authorize, nameOfUser, type Actor } from '#accounts/index'
import { visibleCases } from '#cases/index'
import type { Paged } from '#shared/domain/paged'
import { Refusal } from '#shared/domain/refusal'
import { containing, pageOf, type Query } from '#shared/index'
import { AGE_ORDER, type ListFilter } from '#shared/schemas/listing'
import type { Viability } from '../../domain/matters/viability.js'
import type { TypedAssumptions, VIABILITY_LIST } from '../../schemas/matters/assumptions.js'

export type Estimate = {
  id: string
  caseId: string
  caseTitle: string
  author: string
  createdAt: Date
  assumptions: TypedAssumptions
  working: Viability
}

/** An estimate shows fees, so each reader checks the grant. */
const estimates = (actor: Actor): Query =>
  visibleCases(actor)
    .join('economic_viability_analysis as estimates', 'estimates.case_id', 'cases.id')
    .select(
      db.raw(`estimates.id, case_id as "caseId", cases.title as "caseTitle", estimates.created_at as "createdAt", assumptions, working,
        ${nameOfUser('estimates.created_by')} as author`),
    )

/** Each matter's latest estimate. */
export async function estimateList(
  actor: Actor,
  { search, sort, page }: ListFilter<typeof VIABILITY_LIST>,
): Promise<Paged<Estimate>> {
  await authorize(actor, 'fees')
  const query = estimates(actor)
    .whereRaw(
      'not exists (select from economic_viability_analysis later where later.case_id = estimates.case_id and later.id > estimates.id)',
    )
    .orderBy('estimates.id', AGE_ORDER[sort])
  if (search) query.whereRaw(...containing(['cases.title', 'cases.case_number'], search))
  return pageOf(query, page)
}

export async function estimatesOfCase(actor: Actor, caseId: string): Promise<Estimate[]> {
  await authorize(actor, 'fees')
  return estimates(actor).where('cases.id', caseId).orderBy('estimates.id', 'desc').limit(20)
}

export async function findEstimate(actor: Actor, id: string): Promise<Estimate> {
  await authorize(actor, 'fees')
  const found: Estimate | null = await estimates(actor).where('estimates.id', id).first()
  if (!found) throw Refusal.notFound('estimate')
  return found
}
