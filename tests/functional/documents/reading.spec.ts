import { readdirSync, readFileSync } from 'node:fs'
import { PDFDocument, PDFName } from '@cantoo/pdf-lib'
import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import sharp from 'sharp'
import { findCase } from '#cases/index'
import { plainTextOf } from '#documents/domain/tree/tree'
import { readFile } from '#documents/index'
import { readDocx } from '#documents/word/read_docx'
import { pageText } from '#shared/domain/pages/reading'
import { ace } from '#tests/support/ace'
import {
  onDisk,
  ORDER,
  photographOf,
  readPdf,
  scannedPdf,
  send,
  typedPdf,
  whenRead,
  working,
} from '#tests/support/papers'
import { aCase, aFirm, day } from '#tests/support/practice'
import { reclaimJobs, startProcess } from '#tests/support/processes'
import { eventually } from '#tests/support/smtp'
import { testData, withoutTestData } from '#tests/support/test_data'
import { Visitor } from '#tests/support/visitor'
import { charactersWrong, numbersRight } from '../../../bench/ocr/accuracy.js'

const read = (bytes) => readFile({ name: 'scan', bytes }, { language: null }, () => {})
const scan = (name) => readFileSync(testData('data/scans', name))
const HINDI = [
  'उभय पक्ष को सुना गया तथा पत्रावली का अवलोकन किया गया।',
  'पत्रावली वास्ते साक्ष्य दिनांक 12.03.2031 को पेश हो।',
]
const sheets = (count) =>
  Array.from({ length: count }, (_, at) => [
    `This is sheet number ${at + 101} of the record of the court.`,
  ])

test.group('Reading scans', () => {
  test('the fifteen test scans: language, text, numbers and next date', async ({ assert }) => {
    const dates = { eng: '2025-06-06', hin: '2025-11-21', mar: '2026-01-09' }
    const names = readdirSync(testData('data/scans')).filter((name) => /\.(png|jpg)$/.test(name))
    const results = await Promise.all(
      names.map(async (name) => {
        const language = name.slice(0, 3)
        const [truth, { text, nextHearingDate, readings, caseNumber }] = [
          String(scan(`${language}.txt`)),
          await read(scan(name)),
        ]
        assert.deepEqual([readings[0].language, nextHearingDate], [language, dates[language]], name)
        assert.match(caseNumber, /5531 of 2025|2417\/2025|812\/2024/, name)
        return { wrong: charactersWrong(truth, text), ...numbersRight(truth, text) }
      }),
    )
    const total = (key) => results.reduce((sum, result) => sum + result[key], 0)
    assert.lengthOf(results, 15)
    assert.isAtMost(total('wrong') / 15, 2)
    assert.isAtMost(Math.max(...results.map(({ wrong }) => wrong)), 5)
    assert.isAtLeast(total('right') / total('of'), 0.97)
  })
    .timeout(600_000)
    .skip(...withoutTestData)

  test('a date that is printed with gaps is closed up, and a list of sections is not', async ({
    assert,
  }) => {
    const page = [HINDI[0], 'धारा 34, 302 पर बहस के लिए पत्रावली दिनांक 24. 09. 2031 को पेश हो।']
    const { text, nextHearingDate } = await read(await scannedPdf([page]))
    assert.include(text, '24.09.2031')
    assert.include(text, '34, 302')
    assert.equal(nextHearingDate, '2031-09-24')
  })

  test('the gazette’s legacy-font page is read as a picture, and its next page is kept', async ({
    assert,
  }) => {
    const pdf = await PDFDocument.load(readFileSync(testData('data/law/pdf/bsa_gazette.pdf')))
    while (pdf.getPageCount() > 2) pdf.removePage(2)
    const { text, readings } = await read(Buffer.from(await pdf.save()))
    assert.deepEqual(
      readings.map(({ source }) => source),
      ['replaced', 'layer'],
    )
    assert.include(text, 'असाधारण')
    assert.notInclude(text, 'vlk/kkj')
  }).skip(...withoutTestData)

  test('upside down, askew, noted sideways by the camera, transparent or blank', async ({
    assert,
  }) => {
    const page = await photographOf(HINDI)
    const ink = await page
      .clone()
      .greyscale()
      .negate()
      .toColourspace('b-w')
      .raw()
      .toBuffer({ resolveWithObject: true })
    const { width, height } = ink.info
    const pictures = [
      page.clone().rotate(180).webp(),
      page.clone().rotate(102, { background: 'grey' }).tiff(),
      page.clone().rotate(270).withMetadata({ orientation: 6 }).jpeg(),
      sharp({ create: { width, height, channels: 3, background: 'black' } })
        .joinChannel(ink.data, { raw: { width, height, channels: 1 } })
        .png(),
    ]
    for (const [at, picture] of pictures.entries()) {
      const { text, nextHearingDate } = await read(await picture.toBuffer())
      assert.isAtMost(charactersWrong(HINDI.join(' '), text), 5, `${at}: ${text}`)
      assert.equal(nextHearingDate, '2031-03-12')
    }
    assert.containSubset(await read(await (await photographOf([''])).jpeg().toBuffer()), {
      text: '',
      nextHearingDate: null,
      problems: [],
    })
  })

  test('a Hindi line on an English page is read in Hindi', async ({ assert }) => {
    const { text } = await read(await (await photographOf([...ORDER(), HINDI[0]])).png().toBuffer())
    assert.isAtMost(charactersWrong([...ORDER(), HINDI[0]].join(' '), text), 2, text)
  })

  test('a layer that is partial or false is replaced, and a true one over a scan is kept', async ({
    assert,
  }) => {
    const hidden = { x: 70, y: 700, size: 9, opacity: 0, maxWidth: 450 }
    const bytes = await scannedPdf([ORDER(), ORDER(), ORDER()], (pdf) => {
      pdf
        .getPage(0)
        .drawText('Digitally signed by the Registrar of the court and uploaded to the portal', {
          x: 40,
          y: 20,
          size: 8,
        })
      pdf.getPage(1).drawText(ORDER('19.08.2033').join(' ').replace('2,500', '9,900'), hidden)
      pdf.getPage(2).drawText(ORDER().join(' '), hidden)
    })
    const { readings, text } = await read(bytes)
    assert.deepEqual(
      readings.map(({ source }) => source),
      ['replaced', 'replaced', 'layer'],
    )
    assert.notInclude(text, '2033')
  })

  test('documents:read prints one JSON value, and refuses with exit 1', async ({ assert }) => {
    const path = await onDisk(await (await photographOf(HINDI)).png().toBuffer())
    const { code, stdout } = await ace('documents:read', path, '--lang', 'hin', '--json')
    assert.containSubset(
      { code, ...JSON.parse(stdout) },
      { code: 0, pages: 1, nextHearingDate: '2031-03-12' },
    )
    assert.containSubset(await ace('documents:read', path, '--lang', 'tam', '--json'), {
      code: 1,
      stdout: '',
      stderr: '--lang must be one of: eng, hin, mar\n',
    })
  })
})

test.group('The document processor', () => {
  const start = async () => {
    const admin = await aFirm()
    return { admin, visitor: await Visitor.signedIn(admin) }
  }

  test('an order goes under its case and proposes its date, which a correction changes; the diary waits', async ({
    assert,
  }) => {
    const { admin, visitor } = await start()
    const matter = await aCase(admin, { caseNumber: 'Spl.C.S. 482/2024', nextHearingDate: day(0) })
    const { id } = (
      await send(
        visitor,
        await (await photographOf([...ORDER(), HINDI[0]])).jpeg().toBuffer(),
        'IMG.jpg',
      )
    ).body
    await working()
    assert.equal((await whenRead(visitor, id)).caseId, matter.id)
    const shown = async () => (await visitor.page(`/document-processor/${id}`)).props
    const { order, shown: page } = await shown()
    assert.containSubset(order, {
      caseNumber: 'Special Civil Suit No. 482 of 2024',
      disagrees: false,
      nextDates: [{ date: '2031-03-14' }],
    })

    const correction = {
      text: pageText(page.lines).replace('14.03', '17.03'),
      version: page.version,
    }
    assert.equal((await visitor.put(`/api/documents/${id}/pages/1`, correction)).status, 204)
    assert.equal((await visitor.put(`/api/documents/${id}/pages/1`, correction)).status, 409)
    await visitor.post(`/api/documents/${id}/reading`, { afresh: true })
    await whenRead(visitor, id)
    assert.deepEqual(
      (await shown()).order.nextDates.map(({ date }) => date),
      ['2031-03-17'],
    )
    assert.equal((await findCase(admin, matter.id)).nextHearingDate, day(0))

    const exported = async (format) =>
      (await visitor.get(`/api/documents/${id}/export?format=${format}`)).bytes
    for (const text of [
      (await readPdf(await exported('pdf'))).texts[0],
      plainTextOf((await readDocx(await exported('docx'))).tree),
      String(await exported('txt')),
    ]) {
      assert.include(text, 'adjourned to 17.03.2031 for the evidence')
      assert.include(text, 'पत्रावली का अवलोकन')
    }
  })

  test('an order is not filed by its serial and year alone, and a wrong case is pointed out', async ({
    assert,
  }) => {
    const { admin, visitor } = await start()
    const [alike, other] = [
      await aCase(admin, { caseNumber: 'Cri. Appeal 482/2024' }),
      await aCase(admin, { caseNumber: 'RCS 9/2020' }),
    ]
    const { id } = (await send(visitor, await typedPdf(ORDER()), 'order.pdf')).body
    await working()
    assert.isNull((await whenRead(visitor, id)).caseId)
    await visitor.put(`/api/documents/${id}/case`, { caseId: other.id })
    assert.containSubset((await visitor.page(`/document-processor/${id}`)).props.order, {
      disagrees: true,
      likely: [{ id: alike.id }],
    })
  })

  test('one bad page fails alone, and its text can be typed', async ({ assert }) => {
    const { visitor } = await start()
    const pdf = await PDFDocument.load(await typedPdf(ORDER(), ['Lost'], ORDER()))
    pdf.catalog.Pages().get(PDFName.of('Kids')).set(1, pdf.context.nextRef())
    const { id } = (await send(visitor, Buffer.from(await pdf.save()), 'order.pdf')).body
    await working()
    assert.containSubset((await whenRead(visitor, id)).reading, {
      status: 'done',
      pages: 3,
      failed: 1,
    })
    assert.lengthOf(
      (await readPdf((await visitor.get(`/api/documents/${id}/export`)).bytes)).texts,
      3,
    )
    await visitor.put(`/api/documents/${id}/pages/2`, { text: 'Typed by the clerk', version: 1 })
    assert.include(
      (await visitor.get(`/api/documents/${id}/export?format=txt`)).body,
      'Typed by the clerk',
    )
  })

  test('cancelling keeps the pages read, and after a killed worker the rest are read once', async ({
    assert,
  }) => {
    const { visitor } = await start()
    const { id } = (await send(visitor, await scannedPdf(sheets(16)), 'record.pdf')).body
    const url = `/api/documents/${id}`
    const done = async () => (await visitor.get(url)).body.reading.done
    const kill = startProcess('worker', { OCR_WORKERS: '1' })
    await eventually(done, 'a page')
    await visitor.delete(`${url}/reading`)
    const kept = await done()
    await eventually(
      async () =>
        !(await db
          .from('pgboss.job')
          .where('state', 'active')
          .whereRaw(`data ->> 'documentId' = ?`, [id])
          .first()),
      'the job to stop',
    )
    assert.containSubset((await visitor.get(url)).body.reading, { status: 'cancelled', done: kept })
    assert.match((await visitor.get(`${url}/export`)).body.message, /not been read to the end/)

    await visitor.post(`${url}/reading`)
    await eventually(async () => (await done()) > kept, 'another page')
    await kill()
    const rows = () =>
      db
        .from('document_pages')
        .where('document_id', id)
        .select('number', 'text', db.raw('xmin::text'))
        .orderBy('number')
    const before = await rows()
    assert.isBelow(before.length, 16)
    await reclaimJobs('documents.read_scan')
    await working()
    await whenRead(visitor, id)
    const after = await rows()
    assert.includeDeepMembers(after, before)
    assert.deepEqual(
      after.map(({ text }) => text),
      sheets(16).flat(),
    )
  })
})
