import type { Side } from '#cases/domain/case_choices'
import { postalFields, type FormDefinition } from './definition.js'
import type { Value, Values } from './values.js'

export type Cause = { title: string; parties: { name: string; side: Side }[]; ourSide: Side | null }

export function namesIn(value: Value | undefined): string[] {
  if (value?.is === 'list') return value.items.flatMap((item) => namesIn(item.get('name')))
  return value?.is === 'text' ? [value.text] : []
}

const on = (side: Side, names: string[]): Cause['parties'] => names.map((name) => ({ name, side }))

/** Who stands against whom in a filled form. Our side is left open where the form does not tell it. */
export function causeOfForm(form: FormDefinition, values: Values, client: string): Cause {
  const [first, second] = ['petitioners', 'respondents'].map((name) => namesIn(values.get(name)))
  if (first.length > 0 && second.length > 0) {
    const parties = [...on('petitioner', first), ...on('respondent', second)]
    const ours = parties.filter(({ name }) => name.toLowerCase() === client.toLowerCase())
    return {
      title: `${first[0]} v. ${second[0]}`,
      parties,
      ourSide: ours.length === 1 ? ours[0].side : null,
    }
  }

  const alone = `${client}: ${form.title}`
  if (form.side === 'either') return { title: alone, parties: [], ourSide: null }
  // A reply goes to the other side's advocate, who is no party.
  if (form.side === 'respondent')
    return { title: alone, parties: on('respondent', [client]), ourSide: 'respondent' }

  const { addressee, address } = postalFields(form)
  const against = namesIn(values.get(address && addressee ? addressee : 'opponents')).slice(0, 1)
  return {
    title: against.length > 0 ? `${client} v. ${against[0]}` : alone,
    parties: [...on('petitioner', [client]), ...on('respondent', against)],
    ourSide: 'petitioner',
  }
}
