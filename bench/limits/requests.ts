import {
  diaryOf,
  MB,
  pdfOf,
  pictureOf,
  sheetOf,
  swollenWordFile,
  swollenWorkbook,
  textOf,
} from './files.js'
import { formOf, type Trial } from './trial.js'

type Make = () => Promise<Buffer> | Buffer

const upload =
  (path: string, { fields, copies }: { fields?: Record<string, string>; copies?: number } = {}) =>
  (make: Make, refused?: RegExp): Trial => ({
    refused,
    async prepare({ site }) {
      const form = formOf(await make(), fields, copies)
      return () => site.post(path, form)
    },
  })

const pasted =
  (path: string) =>
  (characters: number, refused?: RegExp): Trial => ({
    refused,
    prepare:
      async ({ site }) =>
      () =>
        site.post(path, { text: textOf(characters) }),
  })

const diary = upload('/api/imports/preview')
const paper = upload('/api/documents/uploads')
const holidays = upload('/api/holiday-imports/preview')
const bulk = upload('/api/bulk-runs', { fields: { slug: 'cheque-demand-notice' } })
const merge = (copies: number): ReturnType<typeof upload> =>
  upload('/api/pdf-tools', { fields: { task: 'merge' }, copies })
const checked = upload('/api/citation-checks/uploads')
const converted = pasted('/api/conversions')

const words = (characters: number) => (): Buffer => Buffer.from(textOf(characters))
const holidaysOf = (rows: number) => (): Buffer =>
  sheetOf('Holiday,Date', rows, (nth) => `Sample ${nth},26/01/2031`)
const chequesOf = (rows: number) => (): Buffer =>
  sheetOf('Name,Cheque No,Amount', rows, (nth) => `Sample ${nth},${nth},1000`)
const wideSheet = (): Buffer =>
  sheetOf(`${'Note,'.repeat(99)}Note`, 51_000, () => `${'x,'.repeat(99)}x`)

export const REQUESTS: Record<string, Trial> = {
  'diary of 100,000 rows': diary(() => diaryOf(100_000)),
  'diary of 100,001 rows': diary(() => diaryOf(100_001), /100,000 rows/),
  'diary past 20 MB': diary(words(20 * MB + 1), /20 MB/),
  'sheet past 5,000,000 cells': diary(wideSheet, /5,000,000 cells/),
  'workbook unpacking past 200 MB': diary(() => swollenWorkbook(201 * MB), /200 MB/),
  'PDF of 2,000 pages and 99 MB': paper(() => pdfOf(2000, 99 * MB)),
  'PDF of 2,001 pages': paper(() => pdfOf(2001), /2,000/),
  'PDF past 100 MB': paper(() => pdfOf(1, 100 * MB), /100 MB/),
  'picture of 120 megapixels': paper(() => pictureOf(10_000, 12_000)),
  'picture past 120 megapixels': paper(() => pictureOf(10_000, 12_100), /120 megapixels/),
  'text of 4 MB': paper(words(4 * MB)),
  'text past 5 MB': paper(words(5 * MB + 1), /5 MB/),
  'Word file unpacking to 190 MB': paper(() => swollenWordFile(190 * MB), /50 MB/),
  '2,000 holidays': holidays(holidaysOf(2000)),
  '2,001 holidays': holidays(holidaysOf(2001), /2,000 rows/),
  'bulk run of 20,000 rows': bulk(chequesOf(20_000)),
  'bulk run of 20,001 rows': bulk(chequesOf(20_001), /20,000/),
  'form past 5 MB': upload('/api/templates')(words(5 * MB + 1), /5 MB/),
  'merging 50 PDFs, 5,000 pages': merge(50)(() => pdfOf(100)),
  'merging 51 PDFs': merge(51)(() => pdfOf(1), /50 files/),
  'merging past 5,000 pages': merge(3)(() => pdfOf(1700), /5,000/),
  'citation check of 1,990,000 characters': checked(words(1_990_000)),
  'citation check past 2,000,000': checked(words(2_100_000), /2,000,000|20,00,000/),
  'converting 200,000 characters': converted(200_000),
  'converting 200,001 characters': converted(200_001, /200,?000|2,00,000/),
  'request past 1 MB': converted(2 * MB, /large|long/),
}
