import db from '@adonisjs/lucid/services/db'
import {
  nameOfUser,
  ownedAsAdmin,
  requireAnyAdmin,
  type Actor,
  type AuditEntry,
} from '#accounts/index'
import type { Paged } from '#shared/domain/paged'
import { allMatches, pageOf, searchTerms } from '#shared/index'
import { AGE_ORDER, type ListFilter } from '#shared/schemas/listing'
import type { AUDIT_LIST } from '../domain/lists.js'

export type AuditRow = Required<Pick<AuditEntry, 'action' | 'details'>> & {
  id: string
  adminUserId: string | null
  admin: string | null
  targetUserId: string | null
  target: string | null
  ipAddress: string | null
  userAgent: string | null
  createdAt: Date
}

export async function auditList(
  actor: Actor,
  filter: ListFilter<typeof AUDIT_LIST>,
): Promise<Paged<AuditRow>> {
  await requireAnyAdmin(actor)
  const scope = db.from('admin_audit_logs').whereRaw(...ownedAsAdmin(actor))
  const terms = searchTerms(filter.search)
  const { query, total } = terms
    ? await allMatches(scope, 'admin_audit_logs', terms)
    : { query: scope, total: undefined }
  query
    .select(
      db.raw(`id, action, details, ip_address as "ipAddress", user_agent as "userAgent", created_at as "createdAt",
        admin_user_id as "adminUserId", ${nameOfUser('admin_user_id')} as admin,
        target_user_id as "targetUserId", ${nameOfUser('target_user_id')} as target`),
    )
    .orderBy('id', AGE_ORDER[filter.sort])
  return pageOf(query, filter.page, { total })
}
