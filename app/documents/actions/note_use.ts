import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { visibleDocuments } from '../queries/visible_documents.js'

/** A page that refreshes itself is one opening, so those within a minute count once. */
export async function noteOpened(actor: Actor, id: string): Promise<void> {
  await visibleDocuments(actor)
    .where({ id })
    .whereRaw(`coalesce(last_accessed_at < now() - interval '1 minute', true)`)
    .update({ last_accessed_at: db.raw('now()'), access_count: db.raw('access_count + 1') })
}

export async function noteDownloaded(actor: Actor, id: string): Promise<void> {
  await visibleDocuments(actor).where({ id }).increment('download_count', 1)
}
