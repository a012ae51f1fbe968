import { actTitle } from '#library/domain/act_names'
import { readCitations } from '#library/domain/citations/read_citations'
import {
  keysOf,
  particularsIn,
  unfounded,
  type Kind,
} from '#library/domain/particulars/particulars'
import type { Glossary } from '#library/domain/ranking/glossary'
import { isDevanagari } from '#library/domain/ranking/stems'
import { placedWords, wordsIn } from '#library/domain/search/words'
import type { Sentence } from './answer.js'
import { citationFaults } from './check_citations.js'
import { particularsOf, wordsAsIn, type Source } from './source.js'

const FEWEST_QUOTED = 4
/** A sentence with fewer of its words in the passage than this is about something else. */
const LEAST_SHARED = 0.25
const QUOTATION = /["“„«]([^"“”„«»]+)["”»]|(?<![\p{L}\p{N}])['‘](.+?)['’](?![\p{L}\p{N}])/gu
const OPENS_WITH_NAME =
  /^(?!(?:The|This|That|It|We|They|He|She|Our|Your)\b)\p{Lu}\p{L}+(?:['’]s case| (?:held|holds|ruled|decided|laid down))\b/u
const ADDRESS = /https?:|www\.|\S@\S/i
/** Capitalised in any legal sentence, and no name. */
const OF_THE_TRADE = wordsIn(
  'court courts section sections article articles act code order rule india indian rs',
)

/** Its citations are held against the library, by `citationFaults`. */
const NUMBERS: Kind[] = ['date', 'sum', 'measure', 'figure', 'count']

/** Numbers and names must come from the source or from the advocate's own facts. */
function strangers(text: string, known: string): string[] {
  const words = new Set([...wordsIn(known), ...OF_THE_TRADE])
  const numbers = unfounded(
    particularsIn(text).filter(({ kind }) => NUMBERS.includes(kind)),
    keysOf(particularsIn(known)),
  ).map(({ name }) => name)
  const names = placedWords(text)
    .slice(OPENS_WITH_NAME.test(text) ? 0 : 1)
    .map(({ word, start, end }) => ({ word, written: text.slice(start, end) }))
    .filter(({ word, written }) => /^\p{Lu}(?:\p{Ll}|\p{Lu}{4})/u.test(written) && !words.has(word))
  return [...new Set([...numbers, ...names.map(({ written }) => written)])]
}

function isAbout(text: string, particulars: string, glossary: Glossary): boolean {
  const termsOf = (each: string): string[] => glossary.tokens(each).flatMap(({ terms }) => terms)
  const has = new Set(termsOf(particulars))
  // Of a Hindi or Marathi sentence, only the glossary's words can be compared with an English passage.
  const terms = termsOf(text).filter((term) => has.has(term) || !isDevanagari(term))
  return (
    terms.length > 0 && terms.filter((term) => has.has(term)).length >= LEAST_SHARED * terms.length
  )
}

/**
 * Holds a sentence against the passage that it links to. It can tell an invented case, section,
 * figure or quotation, and not whether the passage means what the sentence says.
 */
export function checkSentence(
  { text, quote: claimed }: { text: string; quote: string },
  source: Source | undefined,
  facts: string,
  glossary: Glossary,
): Sentence {
  if (!source)
    return {
      text,
      referenceId: null,
      quote: null,
      faults: ['It links to no passage that the model was given.'],
    }
  const { id, passage } = source.authority
  const particulars = particularsOf(source)
  const quote = wordsIn(claimed).length >= FEWEST_QUOTED ? wordsAsIn(passage.text, claimed) : null
  const misquoted = [...text.matchAll(QUOTATION)]
    .map(([, double, single]) => double ?? single)
    .filter((words) => !wordsAsIn(particulars, words))
  const cited = readCitations(text)
  const acts = cited.filter((each) => each.kind === 'statute')
  const faults = [
    ...(quote ? [] : ['The words that it rests on are not in the passage.']),
    ...misquoted.map((words) => `“${words}” is not in the passage.`),
    ...citationFaults(text, cited, source),
    ...(ADDRESS.test(text) ? ['It gives an address on the internet.'] : []),
  ]
  const known = [
    particulars,
    facts,
    ...acts.map(({ act }) => (act ? `${act} ${actTitle(act)}` : '')),
  ]
  const unknown = faults.length === 0 ? strangers(text, known.join('\n')) : []
  if (unknown.length > 0)
    faults.push(`Neither the passage nor your facts have: ${unknown.join(', ')}.`)
  if (faults.length === 0 && !isAbout(text, particulars, glossary))
    faults.push('It has too little in common with the passage.')
  return { text, referenceId: id, quote, faults }
}
