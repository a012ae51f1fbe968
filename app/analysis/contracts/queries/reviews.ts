import db from '@adonisjs/lucid/services/db'
import { nameOfUser, type Actor } from '#accounts/index'
import { textStates, visibleDocuments } from '#documents/index'
import type { Paged } from '#shared/domain/paged'
import { Refusal } from '#shared/domain/refusal'
import { containing, pageOf, type Query, type Transaction } from '#shared/index'
import type { ListFilter } from '#shared/schemas/listing'
import type {
  Brief,
  ContractKind,
  ModelReading,
  Review,
  Severity,
} from '../../domain/contracts/review.js'
import type { REVIEW_LIST } from '../../schemas/contracts/requests.js'

export const REVIEWS = 'contract_analysis_history'

export type ReviewLine = {
  id: string
  documentId: string
  title: string
  kind: ContractKind | null
  brief: Brief
  status: 'queued' | 'done' | 'declined'
  declined: string | null
  score: number | null
  riskLevel: Severity | null
  tags: string[]
  isShared: boolean
  isMine: boolean
  author: string
  createdAt: Date
  fingerprint: string | null
  /** The document's text has changed since. */
  stale: boolean
}

export type StoredReview = ReviewLine & {
  review: Review | null
  modelReading: ModelReading | null
  modelTaskId: string | null
  sharedWith: string[]
  version: number
}

/** One's own and those shared with one. Sharing never opens a document of a restricted case. */
function visibleReviews(actor: Actor, trx?: Transaction): Query {
  return visibleDocuments(actor, trx)
    .join(`${REVIEWS} as reviews`, 'reviews.document_id', 'documents.id')
    .where('reviews.firm_id', actor.firmId)
    .whereRaw(
      `(reviews.created_by = ? or (is_shared and (shared_with = '{}' or ? = any(shared_with))))`,
      [actor.userId, actor.userId],
    )
}

const lines = (actor: Actor): Query =>
  visibleReviews(actor).select(
    db.raw(
      `reviews.id, document_id as "documentId", contract_title as title, analysis_result ->> 'kind' as kind, brief, reviews.status,
      declined, overall_score as score, risk_level as "riskLevel", reviews.tags, is_shared as "isShared", fingerprint,
      reviews.created_by = ? as "isMine", reviews.created_at as "createdAt",
      ${nameOfUser('reviews.created_by')} as author`,
      [actor.userId],
    ),
  )

async function withStaleness<Line extends ReviewLine>(actor: Actor, rows: Line[]): Promise<Line[]> {
  const states = await textStates(
    actor,
    rows.map(({ documentId }) => documentId),
  )
  const now = new Map(states.map(({ id, fingerprint }) => [id, fingerprint]))
  return rows.map((row) => ({
    ...row,
    stale: row.fingerprint !== null && row.fingerprint !== now.get(row.documentId),
  }))
}

const ORDERS = {
  newest: 'reviews.id desc',
  oldest: 'reviews.id',
  score: 'overall_score nulls last, reviews.id desc',
}

export async function reviewList(
  actor: Actor,
  { search, view, sort, page }: ListFilter<typeof REVIEW_LIST>,
): Promise<Paged<ReviewLine>> {
  const query = lines(actor).orderByRaw(ORDERS[sort])
  if (search)
    query.whereRaw(
      ...containing(
        ['contract_title', `array_to_string(reviews.tags || key_findings, ' ')`],
        search,
      ),
    )
  if (view === 'mine' || view === 'shared')
    query.where('reviews.created_by', view === 'mine' ? '=' : '<>', actor.userId)
  if (view === 'high') query.where('risk_level', 'high')
  const list = await pageOf<ReviewLine>(query, page)
  return { ...list, rows: await withStaleness(actor, list.rows) }
}

export async function findReview(actor: Actor, id: string): Promise<StoredReview> {
  const found: StoredReview | null = await lines(actor)
    .where('reviews.id', id)
    .select(
      db.raw(
        `analysis_result as review, model_reading as "modelReading", model_task_id as "modelTaskId", shared_with as "sharedWith", reviews.version`,
      ),
    )
    .first()
  if (!found) throw Refusal.notFound('review')
  return (await withStaleness(actor, [found]))[0]
}

/** The contract as it read when it was reviewed, whatever has become of the document. */
export async function reviewedText(
  actor: Actor,
  id: string,
): Promise<{ title: string; text: string }> {
  const found: { title: string; text: string | null } | null = await visibleReviews(actor)
    .where('reviews.id', id)
    .select('contract_title as title', 'contract_text as text')
    .first()
  if (!found) throw Refusal.notFound('review')
  if (found.text === null) throw new Refusal('This contract has not been read.')
  return { title: found.title, text: found.text.replaceAll('\f', '\n\n') }
}

/** The latest other reviews of the same document. */
export function otherReviews(
  actor: Actor,
  { id, documentId }: ReviewLine,
): Promise<Omit<ReviewLine, 'stale'>[]> {
  return lines(actor)
    .where('document_id', documentId)
    .whereNot('reviews.id', id)
    .orderBy('reviews.id', 'desc')
    .limit(10)
}

/** Locks a review that only its author may change. */
export async function lockOwnReview(
  actor: Actor,
  id: string,
  trx: Transaction,
): Promise<{ version: number; modelTaskId: string | null }> {
  const found = await visibleReviews(actor, trx)
    .where('reviews.id', id)
    .select('reviews.created_by', 'reviews.version', 'model_task_id as modelTaskId')
    .forUpdate('reviews')
    .first()
  if (!found) throw Refusal.notFound('review')
  if (found.created_by !== actor.userId)
    throw Refusal.forbidden('Only the advocate who made this review can change it.')
  return found
}
