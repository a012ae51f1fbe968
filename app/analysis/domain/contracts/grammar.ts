import { readNumberWords } from '#library/domain/particulars/number_words'

/*
 * Enough grammar to tell "shall" from "shall not", and who does it. Every function takes a sentence
 * as `Sides.plain` gives it, and the offset of a verb in it.
 */

const MODAL =
  /\b(?:shall|(?<!at )will|may(?!,? \d)|must|can(?:not)?|should|agrees?|undertakes?|covenants?|reserves?|hereby|(?:accepts|assumes|bears|takes)(?= no )|(?:does|do|did)(?= not)|(?:is|are|has|have)(?= (?:not|no|the (?:\w+ )?(?:right|option|power)|entitled|free|at liberty|prohibited|barred|restrained|forbidden|precluded|terminable|liable|authori[sz]ed|empowered|permitted)\b))\b/g
/** Words that look like a denial or a verb and are neither. */
const ASIDE =
  /\([^()]{0,200}\)|(?<=\b(?:shall|will|may|must|not)),[^,]{0,200},|\b(?:which|that|as|where|whatever|whichever) (?:\w+ ){0,2}may\b|\b(?:but )?not (?:limited to|less than|later than|more than|exceeding|only)\b|\b(?:whether )?or not\b|\bno\.|\bno (?:later|less|more) than\b|\b(?:for|at) no (?:reason|cost|charge)\b|\bnotwithstanding[^,]{0,120},/g
const LIMB = /[;:]|\b(?:but|however|provided that|save that|except that|failing which)\b/g
const CONDITION = /^\W*(?:and )?(?:if|where|when|unless|in case|in the event|on|upon)\b/
const DENIED_SUBJECT =
  /\b(?:nothing|neither|nor|none)\b|\b(?:in|under|at) no \w|(?:^\W*|, |\b(?:and|that) )no \w/
const DENIAL = /\b(?:not|never|no|nor|neither|cannot)\b/
const BAR =
  /\b(?:prohibit|restrain|prevent|preclud|refrain|abstain|desist|forbid|restrict(?!ed (?:period|area|territory))|debar|waiv|relinquish)\w*|\bbar(?:s|red)?\b/
const PERMISSION =
  /\b(?:may|can|entitled|right|liberty|free|option|power|lawful|open to|notice|terminable|liable to be|authori[sz]ed|empowered|permitted)\b/
const CARVE_OUT = /\b(?:except|save|unless|otherwise than|without (?:first )?(?:giving|serving))\b/
const PASSIVE = /\b(?:be|been|is|are|stands?|arbitrators?)(?: \w+ly| kept| \w+ and)? $/
const PARTY = /\bparty(\d|all)\b/g

type Predicate = { subject: string; lead: string; from: number }

const after = (text: string, pattern: RegExp): string => {
  const last = [...text.matchAll(pattern)].at(-1)
  return last ? text.slice(last.index + last[0].length) : text
}

/** `lead` runs from the last "shall" or the like up to the verb, and `subject` is what stands before it. */
function predicateAt(sentence: string, at: number): Predicate {
  const before = sentence.replace(ASIDE, (aside, start: number) =>
    start + aside.length <= at ? ' '.repeat(aside.length) : aside,
  )
  const modal = [...before.matchAll(MODAL)].findLast(({ index }) => index < at)
  const from = modal?.index ?? at
  const limb = after(before.slice(0, from), LIMB)
  const subject = CONDITION.test(limb) && /\w/.test(after(limb, /,/g)) ? after(limb, /,/g) : limb
  return { subject, lead: before.slice(from, at).replace(/ +/g, ' '), from }
}

/** The sentence up to a "but may…" that follows the verb: what comes after it is another matter. */
export const limbAt = (sentence: string, at: number): string =>
  sentence.slice(0, at) +
  sentence.slice(at).split(/\bbut (?:\w+ )?(?:may|shall be free|is free)\b/)[0]

/** "Shall not join" and "is barred from joining" are denied. "Nothing prevents him from joining" is not. */
export function isDenied(sentence: string, at: number): boolean {
  const { subject, lead } = predicateAt(sentence, at)
  const own = after(subject, MODAL)
  const near = lead === '' ? own : after(lead, /\bbut\b/g)
  const opensDenied = DENIED_SUBJECT.test(own === subject ? subject : after(own, /,|\band\b/g))
  const denied = opensDenied || (lead !== '' && DENIAL.test(near))
  return denied !== BAR.test(near)
}

/** "May terminate", and also "shall not terminate except on notice". */
export function isAllowed(sentence: string, at: number): boolean {
  const rest = sentence.slice(at).split(LIMB)[0]
  if (isDenied(sentence, at)) return CARVE_OUT.test(rest)
  const { lead } = predicateAt(sentence, at)
  return PERMISSION.test(lead + rest.split(' ')[0]) || BAR.test(lead)
}

const partiesIn = (text: string): string[] => [...text.matchAll(PARTY)].map((found) => found[1])
const JOINED = String.raw`party\w+(?:,? (?:and|or|nor|and/or|as well as) (?:by )?party\w+)*`
const AGENT = new RegExp(
  String.raw`\b(?:by|(?:option|discretion|instance) of) (?:[a-z]+ ){0,5}?(${JOINED})`,
)
const INVERTED = new RegExp(
  String.raw`^\w+ (${JOINED})|\b(?:for|to|prevent|restrict) (${JOINED}) (?:to|from) $`,
)
const SUBJECT = new RegExp(
  String.raw`(?<!\b(?:of|to|by|from|with|against|on|upon|for) )\b${JOINED}`,
  'g',
)

const SAME_SUBJECT =
  /(?:\b(?:and|or|but)(?: further| also)?|(?:\b(?:and|but)|;) (?:it|he|she|they|(?:its|his|her|their|such|this|that) (?:\w+ ){0,2}(?:liability|indemnity|obligations?)(?: \w+){0,5}))\s*$/

/** Who does it: digits, or `all`. Empty where the sentence does not say. */
export function doersOf(sentence: string, at: number): string[] {
  const rest = sentence.slice(at)
  if (/^indemni(?:ty|fication) from/.test(rest)) return partiesIn(rest).slice(0, 1)
  const passive = /^(?:(?!un)\w+(?:ed|en)|paid|made|terminable)\b/.test(rest)
  if (
    passive &&
    (PASSIVE.test(sentence.slice(0, at).replace(/,[^,]*, $/, ' ')) ||
      /^\w+ (?:\w+ly )?by\b/.test(rest))
  )
    return partiesIn(
      AGENT.exec(rest)?.[1] ?? (/\b(?:on|from) partyall/.test(rest) ? 'partyall' : ''),
    )
  const { subject, lead, from } = predicateAt(sentence, at)
  const inverted = INVERTED.exec(lead)
  if (inverted) return partiesIn(inverted[0])
  const own = subject.match(SUBJECT)?.at(-1)
  const opening = sentence.slice(0, from)
  // In "X shall pay Y and shall indemnify", the subject is that of the first "shall". So too in "and its liability shall".
  const firstModal = opening.search(MODAL)
  if (firstModal > 0 && SAME_SUBJECT.test(opening)) return doersOf(sentence, firstModal + 1)
  return partiesIn(own ?? opening.match(SUBJECT)?.at(-1) ?? subject)
}

const DAYS = { day: 1, week: 7, month: 30, year: 365 }
const COUNT = String.raw`((?:\w+[ -])?\w+)\)?(?: \([\w -]+\))?[ -](?:clear |calendar |english calendar )?(day|week|month|year)s?`
const NOTICE = new RegExp(
  String.raw`${COUNT}'?s?(?: \w+){0,3}? notice|notice(?: \w+){0,6}? ${COUNT}`,
)

/** The days of notice that go with a right, or null where none is stated. */
export function noticeDays(sentence: string, at: number): number | null {
  const rest = sentence.slice(at)
  const next = rest.search(MODAL)
  const words = sentence.slice(predicateAt(sentence, at).from, next < 0 ? undefined : at + next)
  const found = NOTICE.exec(words)
  if (!found)
    return /\bwithout (?:\w+ ){0,4}?notice|\b(?:forthwith|immediate\w*|at once)\b/.test(words)
      ? 0
      : null
  const [count, unit] = found.slice(1).filter(Boolean)
  const last = count.split(/[ -]/).at(-1)!
  const hundredths = /^\d+$/.test(last)
    ? Number(last) * 100
    : last === 'a'
      ? 100
      : (readNumberWords(count) ?? readNumberWords(last))
  return hundredths === null ? null : (hundredths / 100) * DAYS[unit as keyof typeof DAYS]
}

const RATE =
  /(\d+(?:\.\d+)?|\b(?:[a-z]+ty[- ])?[a-z]+) ?(?:%|per ?cent)\)?(?: \([\w ]+\))?(?: \w+){0,2}? ?(?:(?:per|a|each|every) (month|mensem|week|day|annum|year)|(p\.? ?m\b|monthly)|p\.? ?a\b)/g
const IN_A_YEAR: Record<string, number> = { month: 12, mensem: 12, week: 52, day: 365 }

/** The highest rate in a sentence, as a percentage a year. */
export const yearlyRate = (sentence: string): number =>
  Math.max(
    0,
    ...[...sentence.matchAll(RATE)].map(
      ([, rate, unit, monthly]) =>
        (Number(rate) || (readNumberWords(rate) ?? 0) / 100) *
        (monthly ? 12 : (IN_A_YEAR[unit] ?? 1)),
    ),
  )
