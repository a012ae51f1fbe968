import { randomUUID } from 'node:crypto'
import pg from 'pg'
import { ask } from '../growth/practice.js'
import { aCase, formOf, make, type Stage } from './trial.js'

export type Sample = {
  file: Buffer
  pages: number
  /** What each page says. */
  text: string
  /** A JPEG of each page. */
  picture: Buffer
  source: 'layer' | 'ocr'
}

/** Forty lines to a page, placed as OCR places them. */
function linesOf(text: string): object[] {
  return text.split('\n', 40).map((line, row) => ({
    top: 100 + 50 * row,
    bottom: 140 + 50 * row,
    words: line
      .split(' ', 12)
      .filter(Boolean)
      .map((word, at) => ({ text: word, left: 100 + 120 * at, right: 200 + 120 * at })),
  }))
}

/**
 * Documents of one case, as they stand once they have been read. The reading is written straight
 * into the tables, since thousands of pages would take an hour; `bench ocr` measures it.
 */
export async function readDocuments(stage: Stage, count: number, of: Sample): Promise<string[]> {
  const upload = (bytes: Buffer): Promise<string> =>
    make(stage, '/api/documents/uploads', formOf(bytes, { duplicate: 'keep' }))
  const [original, picture] = [await upload(of.file), await upload(of.picture)]
  const ids = Array.from({ length: count }, () => randomUUID())
  const [text, lines] = [of.text, JSON.stringify(linesOf(of.text))].map(pg.escapeLiteral)
  const copies = `documents, unnest('{${ids}}'::uuid[]) with ordinality as copy (id, nth)`
  await ask(
    stage.url,
    `insert into documents (id, firm_id, serial_number, created_by, case_id, title, type, file_format,
       file_size, format_profile, original, search)
     select copy.id, firm_id, (select greatest(max(serial_number), 100000) from documents) + nth, created_by,
       '${(await aCase(stage)).id}', 'Sample ' || nth, type, file_format, file_size, format_profile, original, search
     from ${copies} where documents.id = '${original}';
     insert into document_readings (document_id, firm_id, run, requested_by, status, page_count)
     select copy.id, firm_id, gen_random_uuid(), created_by, 'done', ${of.pages}
     from ${copies} where documents.id = '${original}';
     insert into document_pages (firm_id, document_id, number, source, text, search, lines, picture, width, height)
     select firm_id, copy.id, number, '${of.source}', ${text}, '', ${lines}, original, 1655, 2340
     from ${copies}, generate_series(1, ${of.pages}) as number where documents.id = '${picture}';
     analyze documents, document_readings, document_pages`,
  )
  return ids
}
