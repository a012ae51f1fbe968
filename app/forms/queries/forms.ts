import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import { pageAmong, type Paged } from '#shared/domain/paged'
import type { Language } from '#shared/domain/pages/reading'
import { Refusal } from '#shared/domain/refusal'
import { containing, pageOf, wordsOf, type Query, type Transaction } from '#shared/index'
import type { ListFilter } from '#shared/schemas/listing'
import {
  CATEGORIES,
  forumOf,
  languagesOf,
  type Category,
  type FormDefinition,
  type Forum,
} from '../domain/definition.js'
import type { FORM_LIST, TEMPLATE_LIST } from '../schemas/forms.js'
import { shippedForms } from './shipped_forms.js'

/** `templateId` is set for a firm's own form. */
export type FormLine = Forum & {
  id: string
  slug: string
  title: string
  category: Category
  about: string | null
  languages: Language[]
  templateId: string | null
}
export type Form = {
  slug: string
  version: number
  templateId: string | null
  definition: FormDefinition
}
export type TemplateLine = FormLine & {
  version: number
  source: string
  sourceUrl: string | null
  isActive: boolean
  downloadCount: number
  /** For an imported form: how its address last answered. */
  fetched: { count: number; at: string; isActive: boolean } | null
}

export const firmTemplates = (actor: Actor, trx?: Transaction): Query =>
  (trx ?? db).from('document_templates').where('document_templates.firm_id', actor.firmId)

const asLines = (templates: Query): Query =>
  templates.select(
    db.raw(`id, id as "templateId", slug, name as title, category, description as about, languages, version, source,
      court, jurisdiction, is_official as "isOfficial", source_url as "sourceUrl", is_active as "isActive", download_count as "downloadCount"`),
  )

/** The shipped forms, after the firm's own if there is an actor. */
export async function allForms(actor: Actor | null): Promise<FormLine[]> {
  const own: FormLine[] = actor
    ? await asLines(firmTemplates(actor).where('is_active', true)).orderBy('name')
    : []
  const order = Object.keys(CATEGORIES)
  const shipped = [...shippedForms()]
    .map(([slug, form]) => ({
      id: slug,
      slug,
      title: form.title,
      category: form.category,
      about: form.about,
      court: form.court,
      jurisdiction: form.jurisdiction,
      isOfficial: form.isOfficial,
      languages: languagesOf(form),
      templateId: null,
    }))
    .sort(
      (a, b) =>
        order.indexOf(a.category) - order.indexOf(b.category) || a.title.localeCompare(b.title),
    )
  return [...own, ...shipped]
}

export async function formList(
  actor: Actor,
  { search, view, sort, page }: ListFilter<typeof FORM_LIST>,
): Promise<Paged<FormLine>> {
  const isSought = (words: string[]): boolean =>
    wordsOf(search).every((sought) => words.some((word) => word.startsWith(sought)))
  function matches(line: FormLine): boolean {
    const { slug, title, category, about, templateId, languages } = line
    const shipped = shippedForms().get(slug)
    const words = wordsOf(
      [
        slug,
        title,
        CATEGORIES[category],
        about,
        ...forumOf(line),
        shipped?.law,
        ...Object.values(shipped?.texts ?? {}).map((text) => text.title),
      ].join(' '),
    )
    const inView =
      view === 'all' ||
      view === category ||
      (view === 'own' && templateId) ||
      (view === 'translated' && languages.some((each) => each !== 'eng'))
    return Boolean(inView) && isSought(words)
  }
  const named = ({ title }: FormLine): number => Number(isSought(wordsOf(title)))
  const forms = (await allForms(actor)).filter(matches)
  return pageAmong(
    forms.sort((a, b) => (sort === 'title' ? a.title.localeCompare(b.title) : named(b) - named(a))),
    page,
    60,
  )
}

export function templateList(
  actor: Actor,
  { search, view, sort, page }: ListFilter<typeof TEMPLATE_LIST>,
): Promise<Paged<TemplateLine>> {
  const templates = asLines(firmTemplates(actor))
    .select(
      db.raw(`(select json_build_object('count', fetch_count, 'at', last_fetched, 'isActive', is_active) from template_cache
        where (firm_id, source_url) = (document_templates.firm_id, document_templates.source_url)) as fetched`),
    )
    .where('is_active', view === 'active')
    .whereRaw(...containing(['name', 'description', 'court'], search))
  return pageOf(templates.orderByRaw(sort === 'title' ? 'lower(name), id' : 'id desc'), page)
}

async function ownForm(templates: Query, version: number | null): Promise<Form> {
  const found: Form | null = await templates
    .join('template_versions as versions', 'template_id', 'document_templates.id')
    .whereRaw('versions.version = coalesce(?, document_templates.version)', [version as number])
    .select('slug', 'versions.version', 'template_id as templateId', 'definition')
    .first()
  if (!found) throw Refusal.notFound('form')
  return found
}

export async function findForm(actor: Actor, slug: string): Promise<Form> {
  const definition = shippedForms().get(slug)
  return definition
    ? { slug, version: 1, templateId: null, definition }
    : ownForm(firmTemplates(actor).where({ slug, is_active: true }), null)
}

export const findTemplate = (actor: Actor, id: string, version: number | null): Promise<Form> =>
  ownForm(firmTemplates(actor).where({ id }), version)

export async function templateVersions(
  actor: Actor,
  id: string,
): Promise<{ version: number; createdBy: string; createdAt: Date }[]> {
  return db
    .from('template_versions')
    .where({ firm_id: actor.firmId, template_id: id })
    .select('version', 'created_by as createdBy', 'created_at as createdAt')
    .orderBy('version', 'desc')
}
