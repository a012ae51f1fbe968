import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { PDFDocument } from '@cantoo/pdf-lib'
import { createScratchDatabase } from '#database/scratch_database'
import type { DocumentRow } from '#documents/index'
import { median } from './growth/compare.js'
import { loadPractice } from './growth/practice.js'
import { ratioRow, rounded } from './growth/ratio_row.js'
import { openSite, type Site } from './growth/site.js'
import { openWorker } from './growth/worker.js'
import { charactersWrong, numbersRight } from './ocr/accuracy.js'
import { openBare } from './ocr/bare.js'
import { readNatively, secondsToRead, type Page } from './ocr/native.js'

const SCANS = resolve(process.env.MUNSHI_TEST_DATA ?? '../shared', 'data/scans')

/** A third in each language. Native Tesseract gives up early on shadowed and turned pages, so there are none. */
const pagesOf = (count: number): Page[] =>
  Array.from({ length: count }, (_, at) => {
    const language = (['eng', 'hin', 'mar'] as const)[Math.floor((at * 3) / count)]
    return {
      language,
      path: join(SCANS, `${language}.${at % 2 ? 'low_resolution.jpg' : 'clean.png'}`),
    }
  })

async function pdfOf(pages: Page[]): Promise<Uint8Array> {
  const pdf = await PDFDocument.create()
  for (const { path } of pages) {
    const bytes = new Uint8Array(await readFile(path))
    const page = pdf.addPage([595, 842])
    page.drawImage(
      await (path.endsWith('png') ? pdf.embedPng(bytes) : pdf.embedJpg(bytes)),
      page.getSize(),
    )
    await pdf.flush()
  }
  return pdf.save()
}

/** Uploads a scan and times it from when the worker takes it up. `meanwhile` runs again and again. */
async function read(
  site: Site,
  bytes: Uint8Array,
  meanwhile: () => Promise<unknown>,
): Promise<{ id: string; seconds: number }> {
  const form = new FormData()
  form.set('duplicate', 'keep')
  form.set('file', new Blob([Buffer.from(bytes)]), 'scan')
  const { id }: DocumentRow = JSON.parse(await site.post('/api/documents/uploads', form))
  for (let started = performance.now(); ; await meanwhile()) {
    const { reading }: DocumentRow = JSON.parse((await site.visit(`/api/documents/${id}`)).body)
    if (reading.status === 'queued') started = performance.now()
    else if (reading.status === 'done' && reading.failed === 0)
      return { id, seconds: (performance.now() - started) / 1000 }
    else if (reading.status !== 'reading')
      throw new Error(`The scan was not read: ${JSON.stringify(reading)}`)
  }
}

async function accuracy(site: Site): Promise<boolean> {
  const sets = { 'fictional orders': SCANS, 'real pages': join(SCANS, 'real') }
  const rows = []
  for (const [set, folder] of Object.entries(sets)) {
    const scored = []
    for (const name of (await readdir(folder)).filter((each) => /\.(png|jpg|tif)$/.test(each))) {
      const [path, real] = [join(folder, name), name.endsWith('tif')]
      const language = (real ? 'eng' : name.slice(0, 3)) as Page['language']
      const truth = await readFile(
        real ? path.replace(/tif$/, 'txt') : join(folder, `${language}.txt`),
        'utf8',
      )
      const [{ id }, native] = await Promise.all([
        read(site, await readFile(path), () => pause(200)),
        readNatively({ path, language }),
      ])
      const { body } = await site.visit(`/api/documents/${id}/export?format=txt`)
      scored.push({
        wrong: charactersWrong(truth, body),
        native: charactersWrong(truth, native),
        ...numbersRight(truth, body),
      })
    }
    const total = (all: Record<string, number>[], key: string): number =>
      all.reduce((sum, each) => sum + each[key], 0)
    rows.push({
      set,
      'wrong, %': rounded(total(scored, 'wrong') / scored.length),
      'worst page, %': rounded(Math.max(...scored.map(({ wrong }) => wrong))),
      'numbers right': `${total(scored, 'right')} of ${total(scored, 'of')}`,
      'native, %': rounded(total(scored, 'native') / scored.length),
    })
  }
  console.log('Characters read wrongly. Only native Tesseract is told the language')
  console.table(rows)
  return rows.every((row) => row['wrong, %'] <= row['native, %'])
}

/** Reads scans through the web server and the queue, beside native Tesseract. */
export default async function benchOcr(): Promise<boolean> {
  const hasNative = existsSync(SCANS) && (await readNatively(pagesOf(3)[2]).catch(() => ''))
  if (!hasNative) {
    console.error(
      `The OCR benchmark needs ${SCANS}, and tesseract with its Hindi and Marathi data on PATH.`,
    )
    return false
  }
  await using opened = new AsyncDisposableStack()
  const { url, drop } = await createScratchDatabase('bench')
  opened.defer(drop)
  const site = opened.use(await openSite(url, await loadPractice(url, 400)))
  const dashboard = (times: number[]) => async (): Promise<void> => {
    times.push((await site.visit('/')).ms)
    await pause(250)
  }
  const [idle, busy, ours, native, bare]: number[][] = [[], [], [], [], []]
  while (idle.length < 40) await dashboard(idle)()

  const [short, peaks] = [await pdfOf(pagesOf(20)), [0, 0]]
  let accurate: boolean
  {
    console.error('Reading 20 pages, in turn with native Tesseract and tesseract.js…')
    await using worker = openWorker(url)
    await read(site, short, dashboard(busy))
    peaks[0] = worker.peakMb()
    await using alone = openBare()
    await secondsToRead(pagesOf(12), alone.read)
    for (let round = 0; round < 3; round++) {
      native.push(await secondsToRead(pagesOf(20), readNatively))
      ours.push((await read(site, short, () => pause(250))).seconds)
      bare.push(await secondsToRead(pagesOf(20), alone.read))
    }
    accurate = await accuracy(site)
  }
  console.error('Reading 200 pages…')
  const long = await pdfOf(pagesOf(200))
  await using worker = openWorker(url)
  await read(site, long, () => pause(1000))
  peaks[1] = worker.peakMb()

  const rows = {
    'pages a minute, against native': ratioRow(1200 / median(ours), 1200 / median(native), {
      least: 0.7,
    }),
    'pages a minute, against tesseract.js': ratioRow(1200 / median(ours), 1200 / median(bare), {
      least: 0.7,
    }),
    'MB at 200 pages, against 20': ratioRow(peaks[1], peaks[0], { most: 1.3 }),
    'dashboard ms, against idle': ratioRow(median(busy), median(idle.slice(10)), { most: 2 }),
  }
  console.table(rows)
  return accurate && Object.values(rows).every(({ met }) => met)
}
