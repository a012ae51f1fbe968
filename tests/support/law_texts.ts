import { existsSync, readFileSync } from 'node:fs'
import { sectionNumberOf } from '#library/domain/codes/provision_number'
import { testData } from './test_data.js'

/**
 * The texts of the six criminal codes, read apart from the product's own importers so that
 * the shipped tables are checked against an independent reading.
 */
export type Code = 'IPC' | 'CrPC' | 'IEA' | 'BNS' | 'BNSS' | 'BSA'

export interface SectionText {
  number: string
  /** As extracted: words may be split. */
  heading: string
  text: string
  /** The old codes come in two copies. This one is at times later, but numbers no sub-section. */
  unnumberedText?: string
}

export const withoutLawTexts: [boolean, string] = [
  !existsSync(testData('data/law')),
  `No law texts at ${testData('data/law')}: set MUNSHI_TEST_DATA`,
]

const OLD_CODES = { IPC: 'ipc_1860', CrPC: 'crpc_1973', IEA: 'evidence_1872' }
const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx'.split(' ')
const HEADING = /^Section (\d+)\. (.*)\n([^]*)/
/** A long heading runs on into the text, and ends there with a dash. */
const WRAPPED_HEADING =
  /^Section (\d+)\. (.*\n(?:[^(A-Z][^]{0,300}?(?=\. ?[—–])|(?!Expl)[^(\n—]{0,80}?(?=\. ?[—–])|[a-z ]+(?=—)))\.? ?[—–]+([^]*)/
const loaded = new Map<Code, Map<string, SectionText>>()

const read = (path: string) => readFileSync(testData('data/law', path), 'utf8')

function readNewCode(code: Code): SectionText[] {
  const body = read(`text/${code.toLowerCase()}.txt`)
    .replace(/^1\. 1st (day of )?July, 2024.*\n(II, sec.*\n)?/m, '')
    .replace(/^CHAPTER [IVXL ]+\n([^a-z\n]+\n)*/gm, '')
  return body
    .split(/^(?=Section \d+\. )/m)
    .slice(1)
    .map((block) => {
      const [, number, heading, text] = (WRAPPED_HEADING.exec(block) ?? HEADING.exec(block))!
      // The last section runs on into the schedules or the bill's statement of objects.
      const [own] = text.split(/(?<=effect of\s(?:the )?repeal\.)|^EXPLANATORY NOTES/m)
      return {
        number,
        heading: heading.replace(/(?<!etc)\.\n|\n/g, ' ').replace(/\.$/, ''),
        text: own.trim(),
      }
    })
}

function withoutMarkup(xml: string): string {
  return xml
    .replace(/<\/num>\s*/g, ' ')
    .replace(/>\s+</g, '><')
    .replace(/<\/(p|listIntroduction)>/g, '\n')
    .replace(/\s*<(content|blockList)[^>]*>/g, ' ')
    .replace(/<[^>]+>/g, '')
    .replace(/&amp;/g, '&')
    .replace(/\u00ad/g, '')
    .replace(/^ +/gm, '')
    .trim()
}

function readOldCode(code: keyof typeof OLD_CODES): SectionText[] {
  const sections = new Map<string, SectionText>()
  const [body] = read(`akoma-ntoso/${OLD_CODES[code]}.xml`).split('</body>')
  for (const [, number, xml] of body.matchAll(/<section id="section-(\w+)">([^]*?)<\/section>/g)) {
    const [, heading = '', text] = /<\/num>\s*(?:<heading>([^]*?)<\/heading>)?([^]*)/.exec(xml)!
    // Where a number is printed twice (IPC 333 appears as 334), the later one owns it.
    sections.set(number, { number, heading, text: withoutMarkup(text) })
  }
  for (const row of JSON.parse(read(`json/${code.toLowerCase()}.json`))) {
    const number = String(row.Section ?? row.section)
    const unnumberedText = row.section_desc ?? ''
    const text = sections.get(number)?.text || unnumberedText
    sections.set(number, { number, heading: row.section_title, text, unnumberedText })
  }
  return [...sections.values()].sort((a, b) =>
    a.number.localeCompare(b.number, 'en', { numeric: true }),
  )
}

/** Every section of a code, by number, in order. */
export function sectionsOf(code: Code): Map<string, SectionText> {
  if (!loaded.has(code)) {
    const sections =
      code in OLD_CODES ? readOldCode(code as keyof typeof OLD_CODES) : readNewCode(code)
    loaded.set(code, new Map(sections.map((section) => [section.number, section])))
  }
  return loaded.get(code)!
}

type Numbering = (label: string) => number

const byNumber: Numbering = (label) => (/^\d+[A-Z]?$/i.test(label) ? Number.parseInt(label) : -1)
const byRoman: Numbering = (label) => ROMAN.indexOf(label) + 1 || -1
const byLetter: Numbering = (label) =>
  /^[a-z]{1,2}$/.test(label) && !['ii', 'iv', 'vi', 'ix'].includes(label)
    ? label.charCodeAt(0) - 96
    : -1

/** A label opens a part when it starts a line, comes in its turn, and is no wrapped citation. */
function split(text: string, position: Numbering): Map<string, string> {
  const starts: { label: string; from: number; to: number }[] = []
  let last = 0
  let inner = 0
  for (const match of text.matchAll(/^[ []*\( ?(\d+ ?-?[A-Za-z]?|[a-z]{1,5}) ?\) */gm)) {
    const label = match[1].replace(/[ -]/g, '')
    const to = match.index + match[0].length
    const isCitation =
      /(sections?|clauses?)\s*$/.test(text.slice(Math.max(0, match.index - 12), match.index)) ||
      /^(,|of (sub|section))/.test(text.slice(to, to + 12))
    const step = position(label) - last
    // A list that starts again at (a) is an inner one, or a set of illustrations.
    if (position === byLetter && last > 0 && label.length === 1 && position(label) === inner + 1) {
      if (!isCitation) inner++
      continue
    }
    // One label may be missing, having been repealed; but an (i) straight after (g) is a numeral.
    const isInTurn = step === 1 || (last > 0 && (step === 0 || (step === 2 && label !== 'i')))
    if (isCitation || !isInTurn || starts.some((start) => start.label === label)) continue
    starts.push({ label, from: match.index, to })
    last = position(label)
    inner = 0
  }
  return new Map(
    starts.map(({ label, to }, index) => [label, text.slice(to, starts[index + 1]?.from).trim()]),
  )
}

/** The numbered sub-sections of a section's text, by label: "1", "1A", "2". */
export const subSectionsOf = (text: string) => split(text, byNumber)

/** The words of "420", "318(4)" or "2(1)(a)"; undefined where the text has no such part. */
export function provisionText(code: Code, provision: string): string | undefined {
  let text = sectionsOf(code).get(sectionNumberOf(provision))?.text
  for (const [, label] of provision.matchAll(/\((\w+)\)/g)) {
    if (text === undefined) return undefined
    const parent: string = text
    text = [byNumber, byLetter, byRoman]
      .map((numbering) => split(parent, numbering).get(label))
      .find((part) => part !== undefined)
  }
  return text
}
