import * as v from 'valibot'
import { PROFILE_LABELS } from '#documents/domain/format_profiles'
import { treeSchema } from '#documents/schemas/tree'
import { STATES } from '#library/domain/courts/court'
import { LANGUAGES, type Language } from '#shared/domain/pages/reading'
import { Refusal } from '#shared/domain/refusal'
import { validate } from '#shared/domain/validate'
import { choice, optionalChoice, optionalText, requiredText } from '#shared/schemas/fields'
import { namesInRule } from '../domain/checks.js'
import { CATEGORIES, CLIENT_SIDES, FIELD_TYPES, type FormDefinition } from '../domain/definition.js'
import { readValues } from '../domain/read_values.js'
import { checkReferences } from '../domain/references.js'

const MOST_FIELDS = 150

const words = (label: string): v.GenericSchema<unknown, string[] | undefined> =>
  v.optional(
    v.pipe(v.array(requiredText(label)), v.maxLength(60, `A field can have at most 60 of these`)),
  )

const entries = {
  name: v.pipe(
    requiredText('Name', 60),
    v.regex(
      /^(?!(root|constructor|prototype|else)$)[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\d_]*$/u,
      ({ input }) =>
        `“${input}” cannot name a field. Use small letters, digits and underscores, such as due_date`,
    ),
  ),
  type: choice('Type', FIELD_TYPES, 'text'),
  label: requiredText('Label'),
  required: v.optional(v.boolean(), true),
  hint: optionalText('Hint', 300),
  initial: optionalText('Starting value', 300),
  choices: words('A choice'),
  headings: words('A heading'),
}

function listOf<
  Field extends v.GenericSchema<unknown, { name: string; type: string; choices?: string[] }>,
>(field: Field): v.GenericSchema<unknown, v.InferOutput<Field>[]> {
  return v.pipe(
    v.array(field),
    v.maxLength(MOST_FIELDS, `A form can have at most ${MOST_FIELDS} fields`),
    v.check(
      (fields) => new Set(fields.map(({ name }) => name)).size === fields.length,
      'Two fields have the same name',
    ),
    v.check(
      (fields) =>
        fields.every(({ type, choices }) => type !== 'choice' || Boolean(choices?.length)),
      'A choice needs something to choose from',
    ),
  )
}

const item = v.object({
  ...entries,
  type: v.pipe(entries.type, v.notValue('list', 'A list cannot hold a list')),
})
export const fieldSchema = v.object({ ...entries, fields: v.optional(listOf(item)) })

export const aboutSchema = v.object({
  title: requiredText('Title'),
  category: choice('Category', CATEGORIES, 'general'),
  court: optionalText('Court'),
  jurisdiction: optionalChoice('State', STATES),
  isOfficial: v.optional(v.boolean('Official must be true or false'), false),
  law: optionalText('Provisions', 300),
  about: optionalText('Note', 1000),
  profile: choice('Paper', PROFILE_LABELS, 'supreme_court'),
})

const definitionSchema = v.object({
  ...aboutSchema.entries,
  followUp: optionalText('Follow-up'),
  side: optionalChoice('Side', CLIENT_SIDES),
  fields: listOf(fieldSchema),
  checks: v.optional(
    v.pipe(
      v.array(
        v.object({
          level: v.picklist(['error', 'warning']),
          rule: requiredText('Rule'),
          message: requiredText('Message', 300),
        }),
      ),
      v.maxLength(50),
    ),
    [],
  ),
  texts: v.pipe(
    v.record(
      v.picklist(Object.keys(LANGUAGES) as Language[], 'A text is in eng, hin or mar'),
      v.object({ title: requiredText('Title'), content: treeSchema }),
    ),
    v.minEntries(1, 'A form needs a text'),
  ),
})

/** A definition that can be filled, or a refusal that says what is wrong with it. */
export function readDefinition(given: unknown): FormDefinition {
  const form: FormDefinition = validate(definitionSchema, given)
  for (const { content } of Object.values(form.texts)) checkReferences(content, form.fields)
  const withInitial = form.fields
    .flatMap((field) => field.fields ?? field)
    .filter(({ initial }) => initial)
  const [unfit] = Object.values(readValues({ fields: withInitial, checks: [] }, {}).errors)
  if (unfit) throw Refusal.at('fields', `A starting value is wrong. ${unfit}.`)
  // A check goes when a field that it reads does.
  const isField = (name: string): boolean => form.fields.some((field) => field.name === name)
  return {
    ...form,
    checks: form.checks.filter(
      ({ rule }) => namesInRule(rule).length > 0 && namesInRule(rule).every(isField),
    ),
  }
}
