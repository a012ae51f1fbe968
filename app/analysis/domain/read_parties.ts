import type { Span } from '#library/domain/citations/read_citations'
import { cue, spanOf, type Paper, type Place } from './paper.js'
import { ROLES, type Role } from './roles.js'

export type Party = {
  name: string
  role: Role
  /** What the paper calls them: `Service Provider`, `वादी`. Null where only their position tells. */
  calledAs: string | null
  place: Place
}
type Found = { from: number; role: Role; calledAs: string | null }

/** Parties are named at the start. */
const HEAD = 6000
const ROLE_WORDS = Object.entries(ROLES).map(([role, { words }]) => ({
  role: role as Role,
  words: new RegExp(`^${cue(words).source}`, 'i'),
}))
const ROLE = `(?:${Object.values(ROLES)
  .map(({ words }) => words)
  .join('|')})(?:s|\\(s\\)|गण)?`
const roleNamed = (word: string): Role | undefined =>
  ROLE_WORDS.find(({ words }) => words.test(word))?.role

const VERSUS = /^-? ?(?:versus|v\/?s?\.?|बनाम|विरु(?:द्ध|ध्द)|विरूद्ध) ?-?$/i
/** In a title on one line. “के विरुद्ध” is prose. */
const AGAINST = /(?<!के|च्या) (?:v|vs|versus|बनाम|विरुद्ध)\.? /i
/** A sentence that cites a precedent has a “v.” too. */
const PROSE = /।|\b(?:[Ss]ee|is|are|was|were|held|relie[sd])\b/
const ROLE_AT_END = new RegExp(
  `(?:^|[.…_-]{2,} ?|… ?| - ?| \\(|(?<= ))(${ROLE})(?: ?/ ?[^ ]+)?(?: nos?\\. ?[\\d ,&]+)?[.)]?$`,
  'i',
)
const HEADING =
  /court|tribunal|commission\b|jurisdiction|\b(?:no|nos)\b.{0,20}(?:of |\/)(?:19|20)\d\d|^(?:between|in the matter of|before|coram|cnr|decided|date)|fictional|न्यायालय|आयोग|काल्पनिक|(?:संख्या|क्रमांक|क्र\.).{0,14}\d{4}/i
const PARTICULARS =
  /^(?:aged?\b|r\/o|s\/o|d\/o|w\/o|son of|resid|occ|through|having|address|आयु|उम्र|निवासी|वय|रा\.|पुत्र)/i
const NAME_ENDS =
  /,|\n|\(|…|\.{2,}| - | (?:[sdwr]\/o|son of|daughter of|wife of|aged?|resid\w+|having|through|hereinafter|who|of the|do|an? (?:company|firm|partnership)|has|is|I|पुत्र|पुत्री|पत्नी|निवासी|आयु|उम्र|वय|रा\.|की ओर|के निर्देश|यांच्या|यांनी|यांचे|ने)(?![\u0900-\u0963a-z])/
const DEFINED =
  /\((?:the |hereinafter[^"')]{0,50})["']([^"')]{3,30})["']|hereinafter (?:\w+ ){0,3}?(?:called|referred to as) (?:the )?["']?(?:the )?([a-z]+(?: (?:party|provider|partner))?)|(?:जिसे|जिन्हें|यापुढे|ज्यांना) [^"']{0,30}["']([^"']{3,30})["']/gi
const OPENS_PARTY =
  /(?:\b(?:[Bb]etween|BETWEEN|AND|[Ii]n favour of|IN FAVOUR OF)\b[:,]?|(?:\n|[,;)] )and:?|(?:\n|[,;)] )(?:और|एवं|तथा|आणि)|[।:])[ \n]/g
const INTRODUCED: [RegExp, Role][] = [
  [/(?:^|\n)(?:To|TO|सेवा में|प्रति)(?:[,:] ?\n?|\n)/, 'addressee'],
  [
    /(?:(?:[Mm]y|[Oo]ur) clients?|[Yy]our landlord),? (?=[A-Z])|(?:मेरे (?:मुवक्किल|पक्षकार)|(?:माझे|आमचे) अशील),? /,
    'sender',
  ],
  [/(?:^|\n)(?:I|मैं|मी),? (?=[\u0900-\u0963A-Z][^\n]{2,60},)/, 'first_party'],
]
const LABELLED = new RegExp(
  `^(?:\\d+\\. )?(?:name of (?:the )?)?(${ROLE})(?: ?/ ?\\w+)?(?:'s name| का नाम|चे नाव)? ?: ?`,
  'gim',
)

function nameAt(head: string, from: number): Span | null {
  const start =
    from + (/^[ \n]*(?:\(?\d{1,2}[.)] ?)?/.exec(head.slice(from, from + 10))?.[0].length ?? 0)
  const [name] = head.slice(start, start + 130).split(NAME_ENDS, 1)
  const { length } = name.replace(/(?<!Ltd|Ors|Anr|Co)[ .:;-]+$/i, '')
  const isName =
    /^[A-Z\u0904-\u0939]/.test(name) && length >= 3 && length <= 100 && !PARTICULARS.test(name)
  return isName ? { start, end: start + length } : null
}

/** The names above and below "versus", each block with the role that closes it. */
function inCauseTitle(head: string): Found[] {
  const lines = [...head.matchAll(/[^\n]+/g)].map((match) => ({
    ...spanOf(match),
    text: match[0].trim(),
  }))
  const versus = lines.findIndex(({ text }) => VERSUS.test(text))
  if (versus < 0) {
    const line = lines
      .slice(0, 6)
      .find(({ text }) => text.length < 200 && !PROSE.test(text) && AGAINST.test(text))
    const between = line && AGAINST.exec(line.text)
    if (!line || !between) return []
    return [
      { from: line.start, role: 'petitioner', calledAs: null },
      { from: line.start + spanOf(between).end, role: 'respondent', calledAs: null },
    ]
  }
  const above = lines.slice(Math.max(0, versus - 14), versus)
  const below = lines.slice(versus + 1, versus + 16)
  const closed = below.findIndex(
    ({ text }) =>
      /…|\.{3}/.test(text) ||
      (ROLE_AT_END.test(text) && text.length < 80 && !/^\d.*\.$/.test(text)),
  )
  const blocks = [
    above.slice(
      above.findLastIndex(
        ({ text }) => HEADING.test(text) && !ROLE_AT_END.test(text) && !PARTICULARS.test(text),
      ) + 1,
    ),
    below.slice(0, Math.max(closed, 0) + 1),
  ]
  return blocks.flatMap((block, side) => {
    const calledAs = block.map(({ text }) => ROLE_AT_END.exec(text)?.[1]).find(Boolean) ?? null
    const role = roleNamed(calledAs ?? '') ?? (side === 0 ? 'petitioner' : 'respondent')
    const numbered = block.filter(({ text }) => /^\(?\d{1,2}[.)] /.test(text))
    return (numbered.length > 0 ? numbered : block.slice(0, 1)).map(({ start }) => ({
      from: start,
      role,
      calledAs,
    }))
  })
}

/** "…between A, of Pune (hereinafter called the Lessor) AND B…" */
function inRecitals(head: string): Found[] {
  const found: Found[] = []
  let floor = 0
  for (const match of head.matchAll(new RegExp(DEFINED.source.replaceAll(' ', '[ \\n]'), 'gi'))) {
    const calledAs = (match[1] ?? match[2] ?? match[3]).replace('\n', ' ')
    const lead = head.slice(floor, match.index)
    const openings = [...lead.matchAll(OPENS_PARTY)].filter((each) =>
      nameAt(head, floor + spanOf(each).end),
    )
    const opening = openings.findLast(([words]) => !/^[।:]/.test(words)) ?? openings.at(-1)
    const role = roleNamed(calledAs)
    const isThing =
      /agreement|premises|property|date|act\b|deed|term|goods|services|loan|flat|land|firm/i.test(
        calledAs,
      )
    if (opening && (role || (!isThing && found.length < 2)))
      found.push({
        from: floor + spanOf(opening).end,
        role: role ?? (found.length === 0 ? 'first_party' : 'second_party'),
        calledAs,
      })
    floor = spanOf(match).end
  }
  return found
}

function introduced(head: string): Found[] {
  const labelled = [...head.matchAll(LABELLED)].flatMap((match): Found[] => {
    const role = roleNamed(match[1])
    return role ? [{ from: spanOf(match).end, role, calledAs: match[1] }] : []
  })
  const swears = cue('solemnly|on oath|शपथ|प्रतिज्ञ').test(head)
  return [
    ...labelled,
    ...INTRODUCED.flatMap(([words, role]): Found[] => {
      const match = words.exec(head)
      return match
        ? [
            {
              from: spanOf(match).end,
              role: role === 'first_party' && swears ? 'deponent' : role,
              calledAs: null,
            },
          ]
        : []
    }),
  ]
}

/** Those named in the cause title, the recitals, or the opening of a notice or an affidavit. */
export function readParties(paper: Paper): Party[] {
  const head = paper.lined.slice(0, HEAD)
  const titled = inCauseTitle(head)
  const named = titled.length > 0 ? titled : inRecitals(head)
  const others = introduced(head).filter(({ role }) => named.length === 0 || role === 'deponent')
  const parties = [...named, ...others].flatMap(({ from, role, calledAs }): Party[] => {
    const span = nameAt(head, from)
    if (!span) return []
    const words = head.slice(span.start, span.end)
    const cut = AGAINST.exec(words) ?? ROLE_AT_END.exec(words)
    if (cut?.index === 0) return []
    const name = { start: span.start, end: cut ? span.start + cut.index : span.end }
    return [{ name: paper.written(name), role, calledAs, place: paper.place(name) }]
  })
  return [...new Map(parties.map((party) => [`${party.role} ${party.name}`, party])).values()]
}
