import { ACT_NAMES, type ActCode } from '../act_names.js'
import { CODES, type Code } from '../codes/codes.js'
import { isDevanagari } from '../ranking/stems.js'

type Names = { short: string; dotted: string; number: string; local: string; localShort: string }

// prettier-ignore
const NAMES: Record<Code, Names> = {
  IPC: { short: 'IPC', dotted: 'I.P.C.', number: '45 of 1860', local: 'भारतीय दंड संहिता', localShort: 'भा.दं.सं.' },
  BNS: { short: 'BNS', dotted: 'B.N.S.', number: '45 of 2023', local: 'भारतीय न्याय संहिता', localShort: 'भा.न्या.सं.' },
  CrPC: { short: 'CrPC', dotted: 'Cr.P.C.', number: '2 of 1974', local: 'दंड प्रक्रिया संहिता', localShort: 'दं.प्र.सं.' },
  BNSS: { short: 'BNSS', dotted: 'B.N.S.S.', number: '46 of 2023', local: 'भारतीय नागरिक सुरक्षा संहिता', localShort: 'भा.ना.सु.सं.' },
  // In Hindi these two have one name, and only the year tells them apart.
  IEA: { short: 'Evidence Act', dotted: 'I.E.A.', number: '1 of 1872', local: 'भारतीय साक्ष्य अधिनियम', localShort: 'साक्ष्य अधिनियम, 1872' },
  BSA: { short: 'BSA', dotted: 'B.S.A.', number: '47 of 2023', local: 'भारतीय साक्ष्य अधिनियम', localShort: 'साक्ष्य अधिनियम, 2023' },
}
const MARATHI_ENDING = /(?<=संहिते|कायद्या|अधिनियमा|विधाना)[\p{L}\p{M}]+/u

export const isCode = (act: ActCode | null): act is Code => CODES.some((code) => code === act)

export const shortName = (code: Code): string => NAMES[code].short

/** `text` with the digits that `written` uses. */
export function inDigitsOf(written: string, text: string): string {
  return /[०-९]/.test(written) ? text.replace(/\d/g, (digit) => '०१२३४५६७८९'[Number(digit)]) : text
}

/** The short name of a code in the script of `written`. */
export function shortNameLike(written: string, code: Code): string {
  return isDevanagari(written) ? NAMES[code].localShort : NAMES[code].short
}

/** A code's name in the manner of `written`: its script, stops, capitals, year and number. */
export function nameLike(written: string, code: Code): string {
  const { title, year } = ACT_NAMES.find((act) => act.code === code)!
  const names = NAMES[code]
  const dated = /\p{Nd}{4}/u.test(written) ? inDigitsOf(written, `, ${year}`) : ''
  if (isDevanagari(written)) {
    const isEvidence = code === 'IEA' || code === 'BSA'
    const ending = MARATHI_ENDING.exec(written)?.[0]
    if (isEvidence) return `${names.local}${dated || `, ${year}`}${ending ? ` ${ending}` : ''}`
    if (ending) return `${names.local.slice(0, -1)}े${ending}${dated}`
    return (/संहिता|विधान/.test(written) ? names.local : names.localShort) + dated
  }

  // "The Code" may have been defined by words that are now converted, so it is given a name.
  const article = /^(?:the|this|that|said)\b/i.exec(written)?.[0]
  if (article) return `${article.startsWith('T') ? 'The' : 'the'} ${names.short}`
  const numbered = /\w\s+of\s+\d{4}\)/.test(written) ? ` (${names.number})` : ''
  if (/code|act|sa[nm]hit|adhin/i.test(written))
    return (/[a-z]/.test(written) ? title : title.toUpperCase()) + dated + numbered
  return (/\.(?:,?\s*\d{4})?$/.test(written) ? names.dotted : names.short) + dated + numbered
}
