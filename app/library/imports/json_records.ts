import { plainText } from '#shared/domain/plain_text'
import { Unreadable } from '#shared/domain/unreadable'
import {
  fieldsOf,
  recordOf,
  type LawRecord,
  type RecordField,
} from '../domain/import/record_fields.js'
import { linesOf } from './json_text.js'

export type NumberedRecord = { row: number; record: LawRecord }

const LISTS =
  /^(sections|provisions|articles|acts|chapters|judge?ments|precedents|cases|data|rows|records|items|results)$/i
const DEEPEST = 6

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

export function parseJson(text: string, line?: number): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    const position = /position (\d+)/.exec((error as Error).message)?.[1]
    const at = line ?? (position && linesOf(text.slice(0, Number(position))).length)
    throw new Unreadable(
      `is not valid JSON${at ? ` at line ${at}` : ''}. It may be cut short, or have a comma too many; correct it or save it again.`,
    )
  }
}

function asText(value: unknown): string {
  if (Array.isArray(value))
    return value
      .filter((item) => typeof item !== 'object')
      .map(asText)
      .join('\n')
  return typeof value === 'object' ? '' : plainText(String(value))
}

/** Turns JSON values into records. What an act says of itself holds for each section listed in it. */
export class JsonRecords {
  #keys = ''
  #fields: (RecordField | null)[] = []

  of(value: unknown, inherited: LawRecord = {}, depth = 0): LawRecord[] {
    if (depth > DEEPEST) return [{}]
    if (Array.isArray(value)) return value.flatMap((item) => this.of(item, inherited, depth + 1))
    if (!isObject(value)) return [{}]
    const own = this.#record(value)
    const [name, list] =
      Object.entries(value).find(
        ([key, items]) => LISTS.test(key) && Array.isArray(items) && isObject(items[0]),
      ) ?? []
    if (!name) return [{ ...inherited, ...own }]

    const { act, title, year, url, asOf, court, chapter, section } = own
    const holdsSections = /^(sections|provisions|articles|chapters)$/i.test(name)
    const given: LawRecord = !holdsSections
      ? { url, asOf, court }
      : inherited.act
        ? { chapter: chapter ?? section, chapterTitle: own.chapterTitle ?? title }
        : { act: act ?? title, year, url, asOf }
    const known = Object.entries(given).filter(([, text]) => text)
    return this.of(list, { ...inherited, ...Object.fromEntries(known) }, depth + 1)
  }

  #record(value: Record<string, unknown>): LawRecord {
    const keys = Object.keys(value)
    if (keys.join('\n') !== this.#keys)
      [this.#keys, this.#fields] = [keys.join('\n'), fieldsOf(keys)]
    return recordOf(this.#fields, Object.values(value).map(asText))
  }
}
