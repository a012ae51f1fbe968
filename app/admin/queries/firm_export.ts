import db from '@adonisjs/lucid/services/db'
import { authorize, type Actor } from '#accounts/index'
import type { Query, StoredFile } from '#shared/index'
import { firmFolder } from '#shared/index'
import { EXPORT_DAYS, type ExportSummary } from '../domain/firm_data.js'

export type FirmExport = {
  id: string
  status: 'waiting' | 'running' | 'done' | 'failed'
  progress: number
  pieces: StoredFile[]
  summary: ExportSummary | null
  expiresAt: Date
}

export const EXPIRES_AT = `created_at + interval '${EXPORT_DAYS} days'`

export const exportFolder = (firmId: string, id: string): string =>
  `${firmFolder(firmId)}/exports/${id}`

export const sizeOf = (pieces: StoredFile[]): number =>
  pieces.reduce((sum, { size }) => sum + size, 0)

/** An export holds the restricted cases of whoever asked for it, and so is theirs alone. */
export const exportsOf = ({ firmId, userId }: Actor): Query =>
  db.from('firm_exports').where({ firm_id: firmId, requested_by: userId })

export async function ownExport(actor: Actor): Promise<FirmExport | null> {
  await authorize(actor, 'administer')
  return exportsOf(actor)
    .whereRaw(`${EXPIRES_AT} > now()`)
    .select('id', 'status', 'progress', 'pieces', 'summary')
    .select(db.raw(`${EXPIRES_AT} as "expiresAt"`))
    .first()
}
