import { isCalendarDate } from '#shared/domain/calendar_date'
import { oneLine, plainText } from '#shared/domain/plain_text'
import { Unreadable } from '#shared/domain/unreadable'
import { requireActSize } from '../domain/import/act_size.js'
import { chapterName, cleanHeading, titleCase } from '../domain/import/headings.js'
import type { Finding, ReadSection } from '../domain/import/law_file.js'
import { readSectionNumber, ruleNumber, scheduleNumber } from '../domain/section_number.js'
import { child, descendants, textIn, readXml, type XmlElement } from '#shared/standalone'

const ORDER = /^Order ([IVXL]+[- ]?[A-H]?)\b\W*(.*)/i
const NOTES = ['authorialNote', 'remark']
const BLOCKS = [
  'p',
  'listIntroduction',
  'listWrapUp',
  'heading',
  'subheading',
  'crossHeading',
  'tr',
]

/** An act in Akoma Ntoso 2 or 3, with its Orders and schedules. */
export function readAkomaNtoso(xml: string): Finding[] {
  requireActSize([xml])
  const root = readXml(xml)
  if (root.name !== 'akomaNtoso')
    throw new Unreadable('is XML, but not Akoma Ntoso. Save the act as plain text or PDF.')
  if (child(root, 'bill')) throw new Unreadable('is a bill, not an Act. Import the Act as passed.')
  const act = child(root, 'act')
  const body = act && child(act, 'body')
  if (!act || !body) throw new Unreadable('is Akoma Ntoso, but holds no act.')

  const [title] = ['shortTitle', 'docTitle'].flatMap((name) => descendants(act, name))
  const [longTitle] = descendants(act, 'longTitle')
  // The day on which the file was made is the latest that its text can be true of.
  const made = descendants(act, 'FRBRManifestation').flatMap(
    (each) => child(each, 'FRBRdate') ?? [],
  )
  const date = made[0]?.attributes.date
  let schedules = 0
  const attached = descendants(root, 'doc').flatMap((doc) => attachedTo(doc, () => ++schedules))
  return [
    {
      act: {
        title: titleCase(aliasOf(act) ?? (title ? plain(title) : '')).replace(/\.$/, '') || null,
        longTitle: longTitle ? plain(longTitle) : null,
        url: null,
        date: isCalendarDate(date) ? date : null,
        sections: [...sectionsIn(body, null, readSectionNumber), ...attached],
      },
    },
  ]
}

const plain = (element: XmlElement | undefined): string =>
  element ? oneLine(plainText(textIn(element, NOTES))) : ''

function aliasOf(document: XmlElement): string | undefined {
  const value = descendants(document, 'FRBRalias')[0]?.attributes.value
  return value && plainText(value)
}

function attachedTo(doc: XmlElement, nextSchedule: () => number): ReadSection[] {
  const name = aliasOf(doc) ?? 'Schedule'
  const body = child(doc, 'mainBody')
  if (!body) return []
  const order = ORDER.exec(name)
  if (order)
    return sectionsIn(body, chapterName('Order', order[1], order[2]), (rule) =>
      ruleNumber(order[1], rule),
    )
  const text = linesIn(body).join('\n')
  const heading = titleCase(cleanHeading(name))
  return text
    ? [
        {
          number: scheduleNumber(nextSchedule()),
          heading,
          chapter: 'Schedules',
          text,
          amendments: [],
        },
      ]
    : []
}

function sectionsIn(
  parent: XmlElement,
  chapter: string | null,
  numberOf: (typed: string) => string | null,
): ReadSection[] {
  const sections: ReadSection[] = []
  for (const element of parent.children) {
    if (typeof element === 'string') continue
    const [typed, heading] = [plain(child(element, 'num')), plain(child(element, 'heading'))]
    if (element.name !== 'section' && !(element.name === 'article' && typed)) {
      const divides = ['chapter', 'part'].includes(element.name)
      const name = divides
        ? chapterName(titleCase(element.name), typed.replace(/^(chapter|part) /i, ''), heading)
        : chapter
      sections.push(...sectionsIn(element, name, numberOf))
      continue
    }
    const own = [child(element, 'num'), child(element, 'heading')]
    const text = linesIn({
      ...element,
      children: element.children.filter((each) => !own.includes(each as XmlElement)),
    }).join('\n')
    const amendments = NOTES.flatMap((name) => descendants(element, name)).map((note) =>
      oneLine(textIn(note)),
    )
    sections.push({
      number: numberOf(typed) ?? typed,
      heading: cleanHeading(heading),
      chapter,
      text: text || heading,
      amendments,
    })
  }
  return sections
}

/** One paragraph a line, each clause after its number; a table's row is a line too. */
function linesIn(parent: XmlElement): string[] {
  const lines: string[] = []
  let numbers = ''
  const visit = (element: XmlElement | string): void => {
    if (typeof element === 'string' || NOTES.includes(element.name)) return
    if (element.name === 'num') return void (numbers += `${plain(element)} `)
    if (!BLOCKS.includes(element.name)) return element.children.forEach(visit)
    const cells =
      element.name === 'tr'
        ? element.children.filter((cell) => typeof cell !== 'string')
        : [element]
    const line = cells.map(plain).filter(Boolean).join(' | ')
    if (!line) return
    lines.push(numbers + line)
    numbers = ''
  }
  visit(parent)
  return lines
}
