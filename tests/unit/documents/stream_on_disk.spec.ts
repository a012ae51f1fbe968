import { PDFDocument } from '@cantoo/pdf-lib'
import { test } from '@japa/runner'
import sharp from 'sharp'
import { addScannedPage } from '#documents/printing/scan_pages'
import { onDisk, pictureOfPdf } from '#tests/support/papers'

test('a scanned page keeps its picture when it is copied into a volume', async ({ assert }) => {
  const size = { width: 70, height: 99 }
  const jpeg = await sharp({ create: { ...size, channels: 3, background: '#444' } })
    .jpeg()
    .toBuffer()
  const [book, volume] = [await PDFDocument.create(), await PDFDocument.create()]
  await addScannedPage(book, { ...size, picture: await onDisk(jpeg), lines: [] })
  volume.addPage((await volume.copyPages(book, [0]))[0])

  const saved = Buffer.from(await volume.save())
  assert.isTrue(saved.includes(jpeg))
  const { channels } = await (await pictureOfPdf(saved, 1, 99)).stats()
  assert.closeTo(channels[0].mean, 0x44, 5)
})
