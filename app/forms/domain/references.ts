import type { Tree } from '#documents/domain/tree/tree'
import { Refusal } from '#shared/domain/refusal'
import type { FormField } from './definition.js'
import {
  compile,
  type BlockTemplate,
  type Insert,
  type Nested,
  type RowTemplate,
} from './template.js'
import { nameInCondition, namesIn } from './values.js'

/** A field that a text uses. `within` are the lists being repeated around it, the innermost last. */
export type Reference = { name: string; as: 'value' | 'condition' | 'list'; within: string[] }

const SYSTEM_VALUES = {
  '@firm': 'The firm’s name',
  '@firm_details': 'The firm’s address, phone and e-mail',
  '@number': 'The number of an item in a list',
}

type Leaf = BlockTemplate | RowTemplate | Insert | { type: 'text' | 'hardBreak' }

function referencesAmong(items: Nested<Leaf>, within: string[]): Reference[] {
  return items.flatMap((item): Reference[] => {
    if ('section' in item) {
      const [name, repeats] = [nameInCondition(item.of), item.section === 'each']
      const inside = referencesAmong(item.body, repeats ? [...within, name] : within)
      return [
        { name, as: repeats ? 'list' : 'condition', within },
        ...inside,
        ...referencesAmong(item.otherwise, within),
      ]
    }
    if ('cells' in item)
      return item.cells.flatMap(({ content }) => referencesAmong(content, within))
    if (item.type === 'value')
      return namesIn(item.expression).map((name) => ({ name, as: 'value', within }))
    if (item.type === 'provision') return [{ name: 'procedure_code', as: 'value', within: [] }]
    return referencesAmong('pieces' in item ? item.pieces : 'rows' in item ? item.rows : [], within)
  })
}

export const referencesIn = (tree: Tree): Reference[] =>
  referencesAmong(compile(tree), []).filter(({ name }) => !Object.hasOwn(SYSTEM_VALUES, name))

function fieldOf({ name, within }: Reference, fields: FormField[]): FormField | undefined {
  const named = (among: FormField[] = [], wanted: string): FormField | undefined =>
    among.find((field) => field.name === wanted)
  const [first, inner] = name.split('.')
  const found = within.reduce(
    (outer, list) => named(named(fields, list)?.fields, first) ?? outer,
    named(fields, first),
  )
  return inner ? named(found?.fields, inner) : found
}

/** Refuses a text that uses a field which the form lacks, or uses one as what it is not. */
export function checkReferences(tree: Tree, fields: FormField[]): void {
  for (const reference of referencesIn(tree)) {
    const field = fieldOf(reference, fields)
    if (!field)
      throw Refusal.at(
        'content',
        `The text uses {{${reference.name}}}, and the form has no field of that name.`,
      )
    if (reference.as === 'list' && field.type !== 'list')
      throw Refusal.at(
        'content',
        `{{#each ${reference.name}}} needs a repeating list, and “${field.label}” is not one.`,
      )
    if (reference.as === 'value' && field.type === 'list')
      throw Refusal.at(
        'content',
        `“${field.label}” is a list. Put its fields between {{#each ${field.name}}} and {{/each}}.`,
      )
  }
}

const GUESSES: [RegExp, FormField['type']][] = [
  [/(^|_)(date|dated|dob)($|_)|दिनांक|तारीख/, 'date'],
  [/(^|_)(no|number)$/, 'code'],
  [/(^|_)(amount|rent|fees?|sum|price|deposit)$|राशि|रक्कम/, 'amount'],
  [/address|पता|पत्ता/, 'address'],
  [/facts|grounds/, 'paragraphs'],
]

/** `declared`, with a field for whatever else the text uses: the common one of that name, or a guess from the name. */
export function fieldsFor(tree: Tree, declared: FormField[], common: FormField[]): FormField[] {
  const [fields, references] = [structuredClone(declared), referencesIn(tree)]
  for (const reference of references) {
    const [{ name, within }, list] = [
      reference,
      fields.find((field) => field.name === reference.within.at(-1)),
    ]
    if (fieldOf(reference, fields)) continue
    const known = common.find((field) => field.name === name)
    const uses = references.filter((other) => other.name === name).map(({ as }) => as)
    const type = uses.includes('list')
      ? 'list'
      : !uses.includes('value')
        ? 'yes_no'
        : (GUESSES.find(([sign]) => sign.test(name))?.[1] ?? 'text')
    const label = name.replaceAll('_', ' ').replace(/^./, (letter) => letter.toUpperCase())
    const guess: FormField = {
      name,
      type,
      label,
      required: !uses.includes('condition'),
      ...(type === 'list' && { fields: [] }),
    }
    if (within.length > 0 && !known && type !== 'list') list?.fields?.push(guess)
    else fields.push(structuredClone(known) ?? guess)
  }
  return fields
}
