import { Unreadable } from '#shared/domain/unreadable'
import { YES, type Check, type FieldType, type FormField } from '../definition.js'
import { referencesIn, fieldsFor } from '../references.js'
import { readText } from './read_text.js'

/** What every form may draw on: the common fields, and passages by name. */
export type Commons = { fields: FormField[]; parts: Map<string, string> }

/** They are asked last, wherever the text first uses them. */
const SIGNING = [
  'deponent',
  'known_paragraphs',
  'believed_paragraphs',
  'advocate_name',
  'enrolment_number',
  'place',
  'date',
]

type FileSection = { kind: string; language: string; title: string; lines: string[] }

const SECTION = /^ *\[((?:fields|text)(?: \w+)?)\](.*)$/i

/** Tells a `.form` file from a plain text with fields in it. */
export const isFormFile = (file: string): boolean =>
  sectionsOf(file).some(({ kind }) => kind === 'text')

function sectionsOf(file: string): FileSection[] {
  const sections: FileSection[] = [{ kind: 'head', language: '', title: '', lines: [] }]
  for (const line of file
    .normalize('NFC')
    .replace(/^\ufeff/, '')
    .replaceAll('\u00a0', ' ')
    .split(/\r\n?|\n/)) {
    const [, name, title] = SECTION.exec(line) ?? []
    const [kind, language = 'eng'] = name?.toLowerCase().split(' ') ?? []
    if (kind) sections.push({ kind, language, title: title.trim(), lines: [] })
    else if (line.trim()) sections[sections.length - 1].lines.push(line.trimEnd())
  }
  return sections
}

export function readFields(file: string): FormField[] {
  const fields: FormField[] = []
  for (const line of sectionsOf(file).find(({ kind }) => kind === 'fields')?.lines ?? []) {
    const [head, label, ...notes] = line.split(' | ')
    const [, inner, name, type, choices, optional] =
      /^(\s*)(\S+): (\w+)(?:\((.*)\))?(\?)?$/.exec(head) ?? []
    if (!name)
      throw new Unreadable(
        `has a field that is not written as “name: type | Label”: ${line.slice(0, 80)}`,
      )
    const note = (key: string): string | undefined =>
      notes.find((each) => each.startsWith(`${key}: `))?.slice(key.length + 2)
    const field: FormField = {
      name,
      type: type as FieldType,
      label,
      required: !optional && type !== 'yes_no',
      hint: notes.find((each) => !/^(also|default): /.test(each)),
      initial: note('default'),
      choices: choices?.split('; '),
      headings: note('also')?.split(', '),
      fields: type === 'list' ? [] : undefined,
    }
    ;(inner ? fields.at(-1)?.fields : fields)?.push(field)
  }
  return fields
}

/** Puts in each `@part first ; second`, in this language if the part has it. */
function withParts(lines: string[], language: string, parts: Commons['parts']): string[] {
  return lines.flatMap((line) => {
    const [, name, given = ''] = /^@(\w+)(?: (.*))?$/.exec(line) ?? []
    if (!name) return line
    const texts = sectionsOf(parts.get(name) ?? '').filter(({ kind }) => kind === 'text')
    const part = texts.find((text) => text.language === language) ?? texts[0]
    if (!part) throw new Unreadable(`uses @${name}, which is not a part that Munshi has.`)
    return withParts(
      part.lines.map((each) =>
        each.replace(/\$(\d)/g, (_, at) => given.split(' ; ')[at - 1] ?? ''),
      ),
      language,
      parts,
    )
  })
}

/** A `.form` file as a definition, still to be checked by `definitionSchema`. */
export function readForm(file: string, commons: Commons): object {
  const [head, ...sections] = sectionsOf(file)
  const entries = head.lines
    .map((line) => line.split(/:\s*(.*)/s))
    .map(([key, value]) => [key.trim().toLowerCase(), value])
  const { title, paper, official, 'follow-up': followUp, ...told } = Object.fromEntries(entries)
  const { category, court, jurisdiction, law, about, side } = told
  const texts = sections
    .filter(({ kind }) => kind === 'text')
    .map(
      ({ language, lines, title: own }) =>
        [
          language,
          { title: own || title, content: readText(withParts(lines, language, commons.parts)) },
        ] as const,
    )
  if (!title || texts.length === 0)
    throw new Unreadable('is not a form: it needs a “title:” line and a [text] section.')

  const [[, { content }]] = texts
  const used = referencesIn(content).map(({ name, within }) =>
    within.length > 0 ? '' : name.split('.')[0],
  )
  const place = ({ name }: FormField): number =>
    SIGNING.includes(name) ? used.length + SIGNING.indexOf(name) : used.indexOf(name)
  const checks = entries.flatMap(([level, text = '']): Check[] => {
    const [rule, message] = text.split(' | ')
    return level === 'error' || level === 'warning' ? [{ level, rule, message }] : []
  })
  const fields = fieldsFor(content, readFields(file), commons.fields).sort(
    (a, b) => place(a) - place(b),
  )
  return {
    title,
    category,
    court,
    jurisdiction,
    isOfficial: YES.test(official ?? ''),
    law,
    about,
    profile: paper,
    followUp,
    side: side?.trim().toLowerCase(),
    checks,
    fields,
    texts: Object.fromEntries(texts),
  }
}
