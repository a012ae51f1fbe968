import { amountInWords } from '#shared/domain/amount_in_words'
import type { Paise } from '#shared/domain/money'

const plain = (word: string): string =>
  word.normalize('NFD').toLowerCase().replaceAll('\u093c', '').replaceAll('ँ', 'ं')

/** The words that Munshi writes, and other spellings in use. */
const NUMBERS = new Map<string, number>([
  ...(['eng', 'hin', 'mar'] as const).flatMap((language) =>
    Array.from({ length: 100 }, (_, number): [string, number] => [
      plain(
        amountInWords(number * 100, language)
          .split(' ')
          .slice(1, -1)
          .join(' '),
      ),
      number,
    ]),
  ),
  ...Object.entries({
    fourty: 40,
    ninty: 90,
    छः: 6,
    छ: 6,
    छे: 6,
    पन्द्रह: 15,
    पचीस: 25,
    पिचहत्तर: 75,
    पंचाहत्तर: 75,
    डेढ: 1.5,
    दीड: 1.5,
    ढाई: 2.5,
    अडीच: 2.5,
  }),
])
const SCALES = new Map(
  Object.entries({
    'hundred सौ शे शंभर': 100,
    'thousand thousands हजार': 1e3,
    'lakh lakhs lac lacs लाख लक्ष': 1e5,
    million: 1e6,
    'crore crores करोड कोटी': 1e7,
  }).flatMap(([words, scale]) => words.split(' ').map((word) => [word, scale] as const)),
)
/** Said before a number: a quarter more, a half more, a quarter less. */
const FRACTIONS = new Map(
  Object.entries({ सवा: 0.25, सव्वा: 0.25, साढे: 0.5, साडे: 0.5, पौने: -0.25, पावणे: -0.25 }),
)
const PAISE = /^(?:paise|paisa|पैसे)$/
const JOINER = /^(?:and|और|आणि)$/

/** Marathi joins words: साडेतीन, पाचशे. */
function partsOf(word: string): string[] {
  if (NUMBERS.has(word) || SCALES.has(word)) return [word]
  return /^(साडे|सव्वा|पावणे)?(.+?)(शे)?$/.exec(word)?.slice(1).filter(Boolean) ?? [word]
}

export const isScaleWord = (word: string): boolean => SCALES.has(plain(word))

export const isNumberWord = (word: string): boolean =>
  partsOf(plain(word)).every((part) => NUMBERS.has(part) || SCALES.has(part) || FRACTIONS.has(part))

/** A word that may stand among number words without being one. */
export const isLinkWord = (word: string): boolean =>
  JOINER.test(plain(word)) || PAISE.test(plain(word))

function numberOf(words: string[]): number | null {
  const groups: number[] = []
  let [small, fraction] = [0, 0]
  for (const word of words.filter((each) => !JOINER.test(each))) {
    const number = /^\d+(?:\.\d+)?$/.test(word) ? Number(word) : NUMBERS.get(word)
    const scale = SCALES.get(word)
    if (number !== undefined) {
      if (small !== 0 && !(small >= 20 && small % 10 === 0 && number < 10)) return null
      small += number
    } else if (scale !== undefined) {
      let many = small
      while ((groups.at(-1) ?? Infinity) < scale) many += groups.pop() ?? 0
      groups.push(((many || 1) + fraction) * scale)
      small = fraction = 0
    } else if (FRACTIONS.has(word)) fraction = FRACTIONS.get(word) ?? 0
    else return null
  }
  return groups.reduce((sum, group) => sum + group, small)
}

/** `two lakh fifty thousand`, `2.5 lakh`, `अडीच लाख`. Null unless every word is understood. */
export function readNumberWords(text: string): Paise | null {
  const words = (plain(text).match(/\d+(?:\.\d+)?|[\u0900-\u0963a-z]+/g) ?? []).flatMap(partsOf)
  const paiseAt = words.findIndex((word) => PAISE.test(word))
  const split =
    paiseAt < 0
      ? words.length
      : paiseAt < words.length - 1
        ? paiseAt
        : words.findLastIndex((word) => JOINER.test(word))
  if (split <= 0) return null
  const rupees = numberOf(words.slice(0, split))
  const paise = numberOf(words.slice(split).filter((word) => !PAISE.test(word)))
  if (rupees === null || paise === null || paise > 99 || rupees >= 1e12) return null
  return Math.round(rupees * 100) + paise
}
