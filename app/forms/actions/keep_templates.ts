import db from '@adonisjs/lucid/services/db'
import { refuseClerk, type Actor } from '#accounts/index'
import { treeOf } from '#documents/domain/tree/tidy'
import { plainTextOf } from '#documents/domain/tree/tree'
import { examineUpload, type SentFile } from '#documents/index'
import { languageOf } from '#shared/domain/pages/language'
import { Refusal } from '#shared/domain/refusal'
import { Unreadable } from '#shared/domain/unreadable'
import { decodeText, lockUntilCommit, newId, type Transaction } from '#shared/index'
import { languagesOf, type FormDefinition } from '../domain/definition.js'
import { isFormFile, readForm } from '../domain/form_file/read_form.js'
import { fieldsFor } from '../domain/references.js'
import { firmTemplates } from '../queries/forms.js'
import { commons } from '../queries/shipped_forms.js'
import { readDefinition } from '../schemas/definition.js'

export const TEMPLATE_BYTES = 5 * 2 ** 20

export function requireAdvocate(actor: Actor): void {
  refuseClerk(actor, 'Only an advocate can change the firm’s forms.')
}

export const blankForm = (title: string | null): FormDefinition =>
  readDefinition({ title, fields: [], texts: { eng: { title, content: treeOf([]) } } })

/** A `.form` file, or a Word or text file with `{{fields}}`, whose types are guessed from their names. */
export async function formInFile(file: SentFile): Promise<FormDefinition> {
  const examined = await examineUpload(file)
  if (!('written' in examined))
    throw Refusal.at('file', `${file.name} is not a Word (.docx) or form file.`)
  const { tree: content, legacyFont } = examined.written
  if (legacyFont)
    throw Refusal.at(
      'file',
      `${file.name} is typed in a legacy font such as Kruti Dev. Retype it in Unicode.`,
    )
  try {
    const text = examined.format === 'txt' ? decodeText(file.bytes) : ''
    if (isFormFile(text)) return readDefinition(readForm(text, commons()))
    const [title, fields] = [
      file.name.replace(/\.\w+$/, '').slice(0, 200) || 'Form',
      fieldsFor(content, [], commons().fields),
    ]
    if (fields.length === 0)
      throw new Unreadable(
        'has no fields. Write each as {{client name}}, with two braces on either side.',
      )
    return readDefinition({
      title,
      fields,
      profile: 'letter',
      texts: { [languageOf(plainTextOf(content).replace(/\{\{.*?\}\}/g, ''))]: { title, content } },
    })
  } catch (error) {
    throw error instanceof Unreadable
      ? error.of(file.name)
      : error instanceof Refusal
        ? Refusal.at('file', `${file.name}: ${error.message}`)
        : error
  }
}

const columnsOf = (form: FormDefinition): object => ({
  name: form.title,
  category: form.category,
  description: form.about,
  court: form.court ?? null,
  jurisdiction: form.jurisdiction ?? null,
  is_official: form.isOfficial ?? false,
  languages: languagesOf(form),
})

async function addVersion(
  actor: Actor,
  id: string,
  version: number,
  form: FormDefinition,
  trx: Transaction,
): Promise<void> {
  await trx.table('template_versions').insert({
    firm_id: actor.firmId,
    template_id: id,
    version,
    definition: JSON.stringify(form),
    created_by: actor.userId,
  })
}

export function createTemplate(
  actor: Actor,
  form: FormDefinition,
  source: 'written' | 'copied' | 'uploaded' | 'imported',
  sourceUrl?: string,
): Promise<string> {
  requireAdvocate(actor)
  return db.transaction(async (trx) => {
    await lockUntilCommit(trx, `templates:${actor.firmId}`)
    // No shipped form's slug will ever start so, and a script that names this one keeps working.
    const stem = ['own', ...(form.title.toLowerCase().match(/[a-z\d]+/g) ?? ['form'])]
      .join('-')
      .slice(0, 60)
    const taken = new Set((await firmTemplates(actor, trx).select('slug')).map(({ slug }) => slug))
    let slug = stem
    for (let nth = 2; taken.has(slug); nth++) slug = `${stem}-${nth}`
    const id = newId()
    await trx.table('document_templates').insert({
      ...columnsOf(form),
      id,
      firm_id: actor.firmId,
      slug,
      source,
      source_url: sourceUrl,
      version: 1,
    })
    await addVersion(actor, id, 1, form, trx)
    return id
  })
}

/** Saves the next version after `seen`, and gives its number. */
export function saveTemplate(
  actor: Actor,
  id: string,
  seen: number,
  form: FormDefinition,
): Promise<number> {
  requireAdvocate(actor)
  return db.transaction(async (trx) => {
    const changed: unknown[] = await firmTemplates(actor, trx)
      .where({ id, version: seen })
      .update({ ...columnsOf(form), version: seen + 1 }, ['id'])
    if (changed.length === 0)
      throw Refusal.stale(
        'Someone has saved this form meanwhile. Yours is still here: save again to make it the next version.',
      )
    await addVersion(actor, id, seen + 1, form, trx)
    return seen + 1
  })
}

export async function setTemplateActive(actor: Actor, id: string, active: boolean): Promise<void> {
  requireAdvocate(actor)
  if ((await firmTemplates(actor).where({ id }).update({ is_active: active }, ['id'])).length === 0)
    throw Refusal.notFound('form')
}
