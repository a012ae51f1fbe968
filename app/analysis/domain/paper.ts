import { cleanText, withoutNukta } from '#library/domain/citations/clean_text'
import { readCitations, type Citation, type Span } from '#library/domain/citations/read_citations'
import { sentenceStarts } from './sentences.js'

export type Page = { number: number; text: string }

/** Where something was read: `quote` is always `text.slice(start, end)` of that page. */
export type Place = { page: number; start: number; end: number; quote: string }

/** A document's pages as one text. Every `Span` here is in `text`; `place` turns it back. */
export type Paper = {
  pages: Page[]
  /** One space between words, Latin digits, plain dashes and quotes, and no nukta. */
  text: string
  /** The same, with a line feed where the space was a line break. */
  lined: string
  citations: Citation[]
  sentences: Span[]
  /** A span that runs over a page's end is cut there. */
  place: (span: Span) => Place
  /** The words of a span as the document spells them, on one line. */
  written: (span: Span) => string
  /** The sentence that holds a span, cut to a few lines on each side of it. */
  sentenceAround: (span: Span) => Span
}

const AROUND = 260

/** The index of the last of these rising numbers that is not past `offset`. */
function lastUpTo(starts: number[], offset: number): number {
  let [low, high] = [0, starts.length - 1]
  while (low < high) {
    const middle = Math.ceil((low + high) / 2)
    if (starts[middle] <= offset) low = middle
    else high = middle - 1
  }
  return low
}

export function openPaper(pages: Page[]): Paper {
  const joined = pages.map((page) => page.text).join('\n')
  let length = 0
  const pageStarts = pages.map((page) => (length += page.text.length + 1) - page.text.length - 1)
  const { text, lined, origins } = cleanText(withoutNukta(joined))
  const starts = sentenceStarts(lined, (at) =>
    /\n\s*\n/.test(joined.slice(origins[at], origins[at + 1])),
  )
  const sentences = starts.map((start, at) => ({ start, end: starts[at + 1] ?? text.length }))

  function place({ start, end }: Span): Place {
    while (start < end - 1 && text[start] === ' ') start++
    while (end > start + 1 && text[end - 1] === ' ') end--
    const at = lastUpTo(pageStarts, origins[start])
    const source = pages[at].text
    const from = origins[start] - pageStarts[at]
    let to = Math.min(origins[end - 1] + 1 - pageStarts[at], source.length)
    if (source[to] === '\u093c' || /[\udc00-\udfff]/.test(source[to] ?? '')) to++
    const whole = /[\udc00-\udfff]/.test(source[from] ?? '') ? from - 1 : from
    return { page: pages[at].number, start: whole, end: to, quote: source.slice(whole, to) }
  }

  function sentenceAround(span: Span): Span {
    let start = Math.max(sentences[lastUpTo(starts, span.start)].start, span.start - AROUND)
    let end = Math.min(sentences[lastUpTo(starts, span.end - 1)].end, span.end + AROUND)
    while (start > 0 && start < span.start && text[start - 1] !== ' ') start++
    while (end < text.length && end > span.end && text[end - 1] !== ' ') end--
    return { start, end }
  }

  const written = ({ start, end }: Span): string =>
    joined
      .slice(origins[start], end < text.length ? origins[end] : undefined)
      .replace(/\s+/g, ' ')
      .trim()
      .toWellFormed()

  return {
    pages,
    text,
    lined,
    citations: readCitations(lined),
    sentences,
    place,
    written,
    sentenceAround,
  }
}

export const spanOf = (match: RegExpExecArray, offset = 0): Span => ({
  start: offset + match.index,
  end: offset + match.index + match[0].length,
})

/** Where the paper has these very words. Fewer than `shortest` characters could be anywhere. */
export function findQuote(paper: Paper, quote: string, shortest: number): Span | null {
  const sought = cleanText(withoutNukta(quote)).text.trim()
  const start = sought.length < shortest ? -1 : paper.text.indexOf(sought)
  return start < 0 ? null : { start, end: start + sought.length }
}

export const textOf = (paper: Paper, { start, end }: Span): string =>
  paper.text.slice(start, end).trim()

/** Matches any of the `|`-separated patterns at the start of a word, in any script or case. */
export const cue = (patterns: string, flags = ''): RegExp =>
  new RegExp(
    `(?<![a-z\\u0900-\\u0963])(?:${patterns.normalize('NFD').replaceAll('\u093c', '')})`,
    `i${flags}`,
  )
