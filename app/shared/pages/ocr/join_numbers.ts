import type { SeenLine, SeenWord } from './tesseract.js'

const MOST_PIECES = 5
/** A real space after a comma is at least this much wider than the line's usual gap. */
const REAL_SPACE = 1.2
/** Low enough for the word to be marked as doubtful. */
const GUESSED = 50

const DATE = /^\(?\p{Nd}{1,2}([./-])\p{Nd}{1,2}\1\p{Nd}{4}\P{Nd}*$/u
const NUMBER_AND_YEAR = /^\(?\p{Nd}+\/\p{Nd}{4}\P{Nd}*$/u
const SUM = /^\P{Nd}*\p{Nd}{1,2}(,\p{Nd}{2})*,\p{Nd}{3}(\.\p{Nd}{2})?\P{Nd}*$/u
const CURRENCY = /₹|\b(rs|inr|rupees)\b|\/-|(^|\s)र[ुू](प|\.|०|\s|$)/iu
/** No list of numbers has a comma with no space after it, or a number that begins with a nought. */
const UNLIKE_A_LIST = /\p{Nd},(\p{Nd}| [0०])/u

const runsOn = (word: SeenWord, next: SeenWord): boolean =>
  /\p{Nd}[.,/-]$/u.test(word.text) && /^\p{Nd}/u.test(next.text)

const textOf = (words: SeenWord[], between = ''): string =>
  words.map(({ text }) => text).join(between)

const joined = (pieces: SeenWord[]): SeenWord => ({
  text: textOf(pieces),
  confidence: Math.min(...pieces.map(({ confidence }) => confidence)),
  left: pieces[0].left,
  right: pieces[pieces.length - 1].right,
})

const doubted = (word: SeenWord): SeenWord => ({
  ...word,
  confidence: Math.min(word.confidence, GUESSED),
})

function usualGap(words: SeenWord[]): number {
  const gaps = words.slice(1).map((word, at) => word.left - words[at].right)
  return gaps.sort((a, b) => a - b)[gaps.length >> 1]
}

/** What the words from `from` up to `to` should be, if they can be the pieces of one number. */
function mended(words: SeenWord[], from: number, to: number): SeenWord[] | null {
  const pieces = words.slice(from, to)
  if (!pieces.slice(1).every((piece, at) => runsOn(pieces[at], piece))) return null
  const whole = joined(pieces)
  if (DATE.test(whole.text) || NUMBER_AND_YEAR.test(whole.text)) return [whole]
  if (!SUM.test(whole.text)) return null

  // Sections 34, 302 are spelt as ₹34,302 is, so a sum needs both signs and is still marked.
  const isClose = pieces[1].left - pieces[0].right < usualGap(words) * REAL_SPACE
  const around = words.slice(Math.max(0, from - 1), to + 1)
  const isMoney = CURRENCY.test(textOf(around, ' ')) || UNLIKE_A_LIST.test(textOf(pieces, ' '))
  if (isClose && isMoney) return [doubted(whole)]
  return isClose || isMoney ? pieces.map(doubted) : pieces
}

/** Many Devanagari typefaces leave room after a stop or a comma, and Tesseract breaks a date or a sum there. */
export function joinNumbers(line: SeenLine): SeenLine {
  const words: SeenWord[] = []
  for (let from = 0; from < line.words.length;) {
    let to = Math.min(line.words.length, from + MOST_PIECES)
    let found: SeenWord[] | null = null
    while (to > from + 1 && !(found = mended(line.words, from, to))) to--
    words.push(...(found ?? [line.words[from]]))
    from = to
  }
  return { ...line, words }
}
