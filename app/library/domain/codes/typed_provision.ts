import { latinDigits } from '#shared/domain/digits'
import type { Code } from './codes.js'
import { provisionNumber } from './provision_number.js'

/** Matched against text with no spaces or dots, in which "BNS s. 103" must not turn into BNSS. */
const NAMES: [Code, string][] = [
  ['BNSS', 'bnss|bh?arati?ya?nagari?ksurakshasanhita'],
  ['BNS', 'bns|bh?arati?ya?nyaya?sanhita'],
  ['BSA', 'bsa|bh?arati?ya?sakshyaadhiniyam'],
  ['IPC', 'ipc|(?:indian)?penalcode|भादंसं|भादंवि|भादवि|आईपीसी'],
  ['CrPC', 'crpc|codeofcriminalprocedure|criminalprocedurecode|दंप्रसं|सीआरपीसी'],
  ['IEA', 'iea|(?:indian)?evidenceact'],
]
const YEAR = '(?:1860|1872|1973|2023)?'
const NUMBER = String.raw`(?:under)?(?:u/?s|sections?|sec|s|§|धारा|कलम)?(?<number>\d[\w()-]*?)`
const FORMS = NAMES.flatMap(([act, names]) => {
  const name = `(?:the)?(?:${names})${YEAR}`
  return [`^${name}${NUMBER}$`, `^${NUMBER}(?:of)?${name}$`].map((form) => ({
    act,
    pattern: new RegExp(form),
  }))
})
const WITHOUT_ACT = new RegExp(`^${NUMBER}$`)
const LONGEST = 100

export type TypedProvision = { act: Code | null; section: string }

/** One provision typed alone: "IPC 420", "s. 498-A I.P.C.", or a bare "302", whose act is null. */
export function typedProvision(typed: string): TypedProvision | null {
  const latin = latinDigits(typed.normalize('NFKC'))
  // Closing up "4 20" or "302, 34" would make one number of two.
  const withoutYear = latin.replace(/\b(1860|1872|1973|2023)\b/, '')
  if (typed.length > LONGEST || /\d[\s.,]+\d/.test(withoutYear)) return null
  const text = latin
    .toLowerCase()
    .replace(/[‐-―]/g, '-')
    .replace(/(?<=bns),?\s+s(?=\.?\s*\d)/, ' section')
    .replace(/[\s.,:]/g, '')
  for (const { act, pattern } of [...FORMS, { act: null, pattern: WITHOUT_ACT }]) {
    const section = provisionNumber(pattern.exec(text)?.groups?.number ?? '')
    if (section) return { act, section }
  }
  return null
}
