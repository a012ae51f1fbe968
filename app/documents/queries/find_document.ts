import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { Refusal } from '#shared/domain/refusal'
import type { ProfileName } from '../domain/format_profiles.js'
import { asDocumentRows, type DocumentRow } from './document_list.js'
import { visibleDocuments } from './visible_documents.js'

export type DocumentDetails = DocumentRow & {
  category: string | null
  description: string | null
  isTemplate: boolean
  /** The form that was filled to make it. */
  formSlug: string | null
  formatProfile: ProfileName
  revision: number
  originalName: string | null
  checksum: string | null
  createdAt: Date
  completedAt: Date | null
  reviewedBy: string | null
  reviewedAt: Date | null
  reviewComments: string | null
  lastAccessedAt: Date | null
  accessCount: number
  shareCount: number
  downloadCount: number
}

export async function findDocument(actor: Actor, id: string): Promise<DocumentDetails> {
  const found: DocumentDetails | null = await asDocumentRows(
    visibleDocuments(actor).where('documents.id', id),
  )
    .select(
      db.raw(`category, description, is_template as "isTemplate", format_profile as "formatProfile", revision,
        original ->> 'name' as "originalName", checksum, created_at as "createdAt", completed_at as "completedAt",
        reviewed_by as "reviewedBy", reviewed_at as "reviewedAt", review_comments as "reviewComments",
        last_accessed_at as "lastAccessedAt", access_count as "accessCount", share_count as "shareCount",
        download_count as "downloadCount", template_data ->> 'slug' as "formSlug"`),
    )
    .first()
  if (!found) throw Refusal.notFound('document')
  return found
}
