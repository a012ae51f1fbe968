import type { PdfPage } from '#shared/domain/pages/page'
import { oneLine, plainText } from '#shared/domain/plain_text'
import { Unreadable } from '#shared/domain/unreadable'
import { actLinesOf } from '../domain/import/act_layout.js'
import { requireActSize } from '../domain/import/act_size.js'
import { withFootnotes } from '../domain/import/footnotes.js'
import { judgmentHead } from '../domain/import/judgment_head.js'
import { judgmentOf } from '../domain/import/judgment_record.js'
import type { Finding } from '../domain/import/law_file.js'
import { mendWords } from '../domain/import/mend_words.js'
import { paragraphsOf } from '../domain/import/paragraphs.js'
import { readPrintedAct } from '../domain/import/printed_act.js'
import { RecordDates } from '../domain/import/record_dates.js'

const PAGE_NUMBER = /^(Page )?\d{1,4}( of \d+)?$/i

/** An act or a judgment in plain text. */
export function readPlainText(raw: string): Finding[] {
  requireActSize([raw])
  const text = plainText(raw)
  const judgment = asJudgment(text, () => text)
  if (judgment) return [judgment]
  const lines = mendWords(text.split('\n').map(oneLine).join('\n')).split('\n')
  return [{ act: readPrintedAct(withFootnotes(lines)) }]
}

/** An act or a judgment on the pages of a PDF. */
export function readPrintedPages(pages: PdfPage[]): Finding[] {
  const lacking = (layer: PdfPage['layer']): PdfPage[] =>
    pages.filter((page) => page.layer === layer)
  if (lacking('none').length >= pages.length / 2)
    throw new Unreadable(
      'is a scan: its pages are pictures with no text in them, and the library cannot read pictures yet. Import a PDF with text, or the text itself.',
    )
  if (lacking('legacy_font').length >= pages.length / 2)
    throw new Unreadable(
      'is set in a legacy Hindi font, whose text comes out as nonsense. Import a Unicode copy.',
    )

  const readable = lacking('text')
  requireActSize(readable.map((page) => page.text))
  const lines = readable.flatMap((page) =>
    page.text
      .split('\n')
      .filter((line, at, all) => !(PAGE_NUMBER.test(line) && (at === 0 || at === all.length - 1))),
  )
  const unread = pages.filter((page) => page.layer !== 'text').map((page) => page.number)
  return [
    asJudgment(lines.join('\n'), () => paragraphsOf(lines)) ?? {
      act: readPrintedAct(actLinesOf(readable)),
    },
    ...(unread.length > 0
      ? [
          {
            problem: `No text could be read on page ${unread.join(', ')}. Check that nothing is missing.`,
          },
        ]
      : []),
  ]
}

function asJudgment(printed: string, reflowed: () => string): Finding | null {
  const head = judgmentHead(printed)
  if (!head.title || !(head.court || head.caseNumber)) return null
  const judgment = judgmentOf({ text: printed }, new RecordDates())
  if (typeof judgment === 'string')
    throw new Unreadable(`could not be read as a judgment. ${judgment}`)
  return { judgment: { ...judgment, text: reflowed() } }
}
