import { looksLikeText } from '#shared/domain/plain_text'
import { Unreadable } from '#shared/domain/unreadable'
import { decodeText, readPages } from '#shared/index'
import type { Finding } from '../domain/import/law_file.js'
import { RECORD_HEADINGS } from '../domain/import/record_fields.js'
import {
  byteLines,
  bytesOf,
  contentOf,
  LAW_LIMITS,
  tooLargeToRead,
  type LawFile,
} from './file_content.js'
import { linesOf, withoutAsides } from './json_text.js'
import { readAkomaNtoso } from './read_akoma_ntoso.js'
import { readPlainText, readPrintedPages } from './read_print.js'
import { readJson, readJsonLines, readTable } from './read_records.js'

const SAMPLE_BYTES = 16_384
const FORMATS = 'Munshi imports PDF, plain text, Akoma Ntoso, JSON, JSON Lines and CSV.'

/** What a file holds. Its format is told from its content, since downloads are often misnamed. */
export async function* readLawFile(
  file: LawFile,
  onRead: (share: number) => void,
): AsyncGenerator<Finding> {
  const sample = (await bytesOf(file, SAMPLE_BYTES)).bytes.subarray(0, SAMPLE_BYTES)
  const opening = decodeText(sample).replace(/^ï»¿/, '').trimStart()
  if (!opening) throw new Unreadable('is empty.')
  const asJson = withoutAsides(opening).trimStart()
  const jsonLines = /^\{[^\r\n]*(\}\s*([\r\n]\s*\{|$)|[^\r\n]{2000})/.test(asJson)
  // UTF-16 cannot be cut at the byte of a line feed.
  if (jsonLines && !sample.includes(0))
    return yield* readJsonLines(byteLines(contentOf(file, onRead)), () =>
      byteLines(contentOf(file)),
    )

  const { bytes, more } = await bytesOf(file, LAW_LIMITS.wholeBytes)
  if (more) throw tooLargeToRead()
  if (sample.subarray(0, 1024).includes('%PDF-'))
    return yield* readPrintedPages(
      await readPages({ name: file.name, bytes }, (done, of) => onRead(done / of)),
    )
  if (opening.startsWith('PK\x03\x04')) return yield* readTable(file.name, bytes)
  if (!looksLikeText(opening))
    throw new Unreadable(`is not a kind of file that holds law. ${FORMATS}`)
  if (/^(<[?!][^>]*>\s*)*<(html|head|body|table|div|meta)\b|^<!doctype html/i.test(opening))
    throw new Unreadable(`is a web page. ${FORMATS}`)

  const text = decodeText(bytes).trim()
  if (text.startsWith('<')) return yield* readAkomaNtoso(text)
  if (jsonLines) return yield* readJsonLines(linesOf(text))
  if (/^(\{|\[\s*[{\]["])/.test(asJson)) return yield* readJson(text)
  yield* hasHeadingRow(opening) || /\.[ct]sv(\.gz)?$/i.test(file.name)
    ? readTable(file.name, bytes)
    : readPlainText(text)
}

function hasHeadingRow(opening: string): boolean {
  return opening
    .split(/[\r\n]+/, 12)
    .some(
      (line) =>
        line.split(/[,;\t|]/).filter((cell) => RECORD_HEADINGS.likeness(cell) === 2).length > 1,
    )
}
