import { latinDigits } from '#shared/domain/digits'
import { fromRoman, toRoman } from '#shared/domain/roman'

/* A provision's number within its act: 498A for a section, O7R11 for a rule, Sch1 for a schedule. */

const SECTION = /^(\d{1,4})([A-Z]{0,4})$/
const RULE = /^O(\d+)([A-Z]?)R(\d+)([A-Z]*)$/
const SCHEDULE = /^Sch(\d+)$/

/** `Section 498-A.` and `318(4)` as 498A and 318. Null for what is no section's number. */
export function readSectionNumber(text: string): string | null {
  const number = latinDigits(text)
    .replace(/^\s*(section|sec|s|article|art|§)\.?\s*(?=\d)/i, '')
    .replace(/\(.*|\.0$/, '')
    .replace(/[\s.\p{Pd}]/gu, '')
    .replace(/^0+/, '')
  return SECTION.test(number.toUpperCase()) && !/\d(st|nd|rd|th)$/.test(number)
    ? number.toUpperCase()
    : null
}

/** Rule `11` of Order `VII` or `7`. */
export function ruleNumber(order: string, rule: string): string | null {
  const [, figure, letter] = /^([IVXL]+|\d+)[- ]?([A-H]?)$/.exec(order.toUpperCase()) ?? []
  const value = fromRoman(figure ?? '', 99) ?? Number(figure)
  const number = readSectionNumber(rule)
  return value && number ? `O${value}${letter}R${number}` : null
}

export const scheduleNumber = (place: number): string => `Sch${place}`
export const isSchedule = (number: string): boolean => SCHEDULE.test(number)

export const isProvisionNumber = (number: string): boolean =>
  [SECTION, RULE, SCHEDULE].some((form) => form.test(number))

/** Sorts as the act does: sections, then rules, then schedules. */
export function sortKeyOf(number: string): string {
  const kind = [SECTION, RULE, SCHEDULE, /^/].findIndex((form) => form.test(number))
  const parts = RULE.exec(number)?.slice(1) ?? [number]
  return `${kind} ${parts.join(' ').replace(/\d+/g, (digits) => digits.padStart(5, '0'))}`
}

/** As an advocate says it: `Section 138`, `Article 21`, `Order VII Rule 11`. */
export function provisionLabel(number: string, unit = 'Section'): string {
  const rule = RULE.exec(number)
  if (rule) return `Order ${toRoman(Number(rule[1]))}${rule[2]} Rule ${rule[3]}${rule[4]}`
  if (SECTION.test(number)) return `${unit} ${number}`
  return isSchedule(number) ? 'Schedule' : 'Extract'
}

/** What stands before a heading in a table of contents. */
export function shortLabel(number: string): string {
  const rule = RULE.exec(number)
  if (rule) return `R. ${rule[3]}${rule[4]}`
  return SECTION.test(number) ? number : ''
}
