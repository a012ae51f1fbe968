import { fromRoman } from '#shared/domain/roman'
import type { Report } from './citation.js'
import { cleanText } from './clean_text.js'
import { Claims, spanOf } from './scan.js'

/** Law reports. Each capital may be followed by a stop or a space: `S.C.R.`, `Cri. L.J.` */
const REPORTERS = `
  SCC SCR SCALE JT SCJ Supreme ITR ITD TTJ CTR DTR Taxman Taxmann ELT STR STC VST GSTL GSTR CriLJ
  Crimes ACJ ACC TAC CompCas CompLJ LLJ LLN FLR FJR LabIC SLR SLJ ATC PTC CPJ CPR ArbLR RAJ RCR DMC
  HLR ILR KLT KLJ KHC MLJ CTC LW MWN ALT ALD AndhLT AnWR DLT DRJ AD MhLJ BomCR BomLR AllMR ALJ AWC
  ADJ ALR AllLJ GLR GLH GLT KarLJ KCCR MPLJ MPHT JLJ PLR PLJR BLJR JLJR OLR CLT CWN CHN CLJ CalLJ RLW
  WLC WLN JCC FCR IA AC QB KB WLR AllER Ch UJ SCW CLR CCC
`
  .trim()
  .split(/\s+/)
const ALIASES: Record<string, string> = {
  CrLJ: 'CriLJ',
  CrlLJ: 'CriLJ',
  MahLJ: 'MhLJ',
  SupremeCourtCases: 'SCC',
  SupremeCourtReports: 'SCR',
  CompanyCases: 'CompCas',
}
const COURTS = `
  SC SCW PC FC All AP Bom Cal Chh Del Gau Guj HP J&K Jhar Kant Kar Ker MP Mad Mani Megh Mys Nag Ori
  P&H Pat Punj Raj Sikk Lah Oudh Tri TS Utt NOC
`
  .trim()
  .split(/\s+/)
const COURT_NAMES: Record<string, string> = {
  supremecourt: 'SC',
  privycouncil: 'PC',
  federalcourt: 'FC',
  allahabad: 'All',
  andhrapradesh: 'AP',
  andhpra: 'AP',
  bombay: 'Bom',
  calcutta: 'Cal',
  delhi: 'Del',
  gauhati: 'Gau',
  gujarat: 'Guj',
  karnataka: 'Kant',
  kerala: 'Ker',
  madhyapradesh: 'MP',
  madras: 'Mad',
  mysore: 'Mys',
  nagpur: 'Nag',
  orissa: 'Ori',
  patna: 'Pat',
  punjab: 'Punj',
  rajasthan: 'Raj',
  lahore: 'Lah',
}

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z&]/g, '')
const loose = (name: string): string =>
  (name.match(/[A-Z][a-z]*|&/g) ?? []).join(String.raw`\.? ?`) + String.raw`\.?`
const REPORTER_NAMED = new Map([
  ...REPORTERS.map((name) => [letters(name), name] as const),
  ...Object.entries(ALIASES).map(([alias, name]) => [letters(alias), name] as const),
])
const courtNamed = (name: string): string =>
  COURT_NAMES[letters(name)] ?? COURTS.find((one) => letters(one) === letters(name)) ?? name

const NAME = `(?<name>${[...REPORTERS, ...Object.keys(ALIASES)]
  .sort((a, b) => b.length - a.length)
  .map(loose)
  .join('|')})`
const DIGITS = String.raw`(?<year>(?:1[89]|20)\d\d)`
const YEAR = String.raw`[([]? ?${DIGITS} ?[)\]]?,?`
const SUPP = String.raw`\(?Supp(?:l|lement)?\.?\)?`
const VOLUME = String.raw`(?:[ -]?(?<supp>${SUPP}))?(?:[ -]?[([]? ?(?:Vol\.? ?)?(?<volume>\d{1,3}|[IVX]{1,4}) ?[)\]]?)?(?: ?(?<supp2>${SUPP}))?`
const SERIES = String.raw`(?: ?\((?<series>Cri|Crl|Cr|Criminal|Civ|Civil|L ?& ?S|Tax)\.?\))?`
const PAGE = String.raw`,? ?-?(?:(?:at )?(?:page|pg|p)\.? ?)?(?<page>\d{1,6})(?!\d|[./-]\d{1,2}[./-]\d|\/\d| of \d{4})`
const COURT = String.raw`\(?(?<court>Supreme Court|Privy Council|Federal Court|(?:Andhra|Madhya) Pradesh|Andh\.? Pra\.?|[A-Z](?:\.? ?&? ?[A-Z]){1,2}\.?|[A-Z][a-z]{1,11}\.?)\)?`
const AIR = String.raw`(?:A\.? ?I\.? ?R\.?|ए\.? ?आ[ईय]\.? ?आर\.?)`

type Parts = Record<string, string | undefined>
type Form = [pattern: string, read: (parts: Parts) => { reporter: string; key: string }]

const inVolume: Form[1] = ({ name = '', year, supp, supp2, volume, series, page }) => {
  const reporter = REPORTER_NAMED.get(letters(name)) ?? name
  const part =
    series && { cr: '(Cri)', ci: '(Civ)', ta: '(Tax)', 'l&': '(L&S)' }[letters(series).slice(0, 2)]
  const words = [
    `(${year})`,
    (supp ?? supp2) && 'Supp',
    volume && arabic(volume),
    reporter,
    part,
    Number(page),
  ]
  return { reporter, key: words.filter(Boolean).join(' ') }
}
const inAir: Form[1] = ({ year, court = '', page }) => ({
  reporter: 'AIR',
  key: `AIR ${year} ${courtNamed(court)} ${Number(page)}`,
})
const online =
  (reporter: string): Form[1] =>
  ({ year, court = '', page }) => ({
    reporter,
    key: `${year} ${reporter} ${courtNamed(court)} ${Number(page)}`,
  })

const FORMS: Form[] = [
  [`${AIR} ?${YEAR} ?${COURT}${PAGE}`, inAir],
  [`${YEAR} ?${AIR} ?${COURT}${PAGE}`, inAir],
  [`${YEAR} ?S\\.?C\\.?C\\.? ?On ?-?Line ${COURT}${PAGE}`, online('SCC OnLine')],
  [`${YEAR} ?Indlaw ${COURT}${PAGE}`, online('Indlaw')],
  [`${YEAR} ?LiveLaw ${COURT}${PAGE}`, online('LiveLaw')],
  [`I\\.? ?L\\.? ?R\\.? ?${YEAR} ?(?:\\(?\\d{1,2}\\)? )?${COURT}${PAGE}`, online('ILR')],
  [
    `${DIGITS} ?:? ?INSC ?:? ?(?<page>\\d{1,5})(?!\\d)`,
    ({ year, page }) => ({ reporter: 'INSC', key: `${year} INSC ${Number(page)}` }),
  ],
  [
    `${DIGITS} ?[:/] ?(?<court>[A-Z]{2,6}(?:-[A-Z]{1,4})?) ?[:/] ?(?<page>\\d{1,7})(?:-[DF]B)?(?!\\d)(?<=(?:HC|KER|BOM|:)[-A-Z]{0,5} ?[:/]? ?[-\\dDFB]{1,10})`,
    ({ year, court = '', page }) => ({
      reporter: court.toUpperCase(),
      key: `${year}:${court.toUpperCase()}:${Number(page)}`,
    }),
  ],
  [
    `MANU/ ?(?<court>[A-Z]{2,4})/ ?(?<page>\\d{1,5})/ ?${DIGITS}`,
    ({ year, court = '', page = '' }) => ({
      reporter: 'MANU',
      key: `MANU/${court.toUpperCase()}/${page.padStart(4, '0')}/${year}`,
    }),
  ],
  [`(?<name>JT) ${YEAR}${VOLUME} ?S\\.?C\\.?${PAGE}`, inVolume],
  [`${YEAR}${VOLUME} ?${NAME}${SERIES}${PAGE}`, inVolume],
  [`${YEAR} ?${NAME} ?(?<supp>${SUPP})? ?(?:\\((?<volume>\\d{1,2})\\))?${PAGE}`, inVolume],
  [`(?<volume>\\d{1,3}|[IVX]{1,3}) ?\\(${DIGITS}\\) ?${NAME}${PAGE}`, inVolume],
]
const PATTERNS = FORMS.map(
  ([pattern, read]) => [new RegExp(`(?<![A-Za-z\\d])${pattern}`, 'gi'), read] as const,
)

function arabic(volume: string): number {
  return Number(volume) || (fromRoman(volume, 12) ?? 0)
}

export function findReports(text: string): Report[] {
  const claims = new Claims(text.length)
  const reports: Report[] = []
  for (const [pattern, read] of PATTERNS) {
    for (const match of text.matchAll(pattern)) {
      const parts: Parts = match.groups ?? {}
      const span = spanOf(match)
      // The bracket before "[1952 SCR 889]" is the sentence's, not the year's.
      span.start += /^[([ ]+(?=\d{4}(?! ?[)\]]))|^ /.exec(match[0])?.[0].length ?? 0
      if (
        claims.touches(span) ||
        /^(?:ad|ac|ch|supreme|crimes|all|alt|raj)$/.test(parts.name ?? '')
      )
        continue
      claims.add([span])
      reports.push({ ...span, ...read(parts), year: Number(parts.year) })
    }
  }
  return reports.sort((a, b) => a.start - b.start)
}

/** One key for every spelling of a citation: `[1990] 2 S.C.R. 212` gives `(1990) 2 SCR 212`. */
export function citationKey(text: string): string | null {
  return findReports(cleanText(text).text)[0]?.key ?? null
}
