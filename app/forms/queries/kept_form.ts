import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { visibleDocuments } from '#documents/index'
import type { Language } from '#shared/domain/pages/reading'
import { Refusal } from '#shared/domain/refusal'
import type { Typed } from '../domain/definition.js'
import { firmTemplates } from './forms.js'

export type KeptForm = {
  id: string
  title: string
  createdAt: Date
  caseId: string | null
  language: Language
  values: Typed
}

/** A document that was made from this form, with what the form was then filled with. */
export async function findKeptForm(actor: Actor, slug: string, id: string): Promise<KeptForm> {
  const kept: KeptForm | null = await visibleDocuments(actor)
    .where('documents.id', id)
    .whereRaw(`template_data ->> 'slug' = ?`, [slug])
    .select(
      db.raw(`id, title, created_at as "createdAt", case_id as "caseId",
        template_data ->> 'language' as language, template_data -> 'values' as values`),
    )
    .first()
  if (!kept) throw Refusal.notFound('document')
  if (await firmTemplates(actor).where({ slug, is_active: false }).first())
    throw new Refusal(
      `The form from which “${kept.title}” was made has been retired. Find it among the retired forms in Form Management, and choose Use again.`,
    )
  return kept
}
