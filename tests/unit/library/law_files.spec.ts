import { Readable } from 'node:stream'
import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { byteLines } from '#library/imports/file_content'
import { readLawFile } from '#library/imports/read_law_file'
import { readTextLines } from '#library/imports/text_lines'
import { asJsonLines } from '#tests/support/library'

function findingsIn(content) {
  const bytes = Buffer.from(content)
  const file = { name: 'download', size: bytes.length, open: () => Readable.from([bytes]) }
  return Array.fromAsync(readLawFile(file, () => {}))
}

const asJson = (records) => JSON.stringify(records, null, 2)
const asCsv = (records) =>
  [Object.keys(records[0]), ...records.map(Object.values)].map((row) => row.join()).join('\n')
const FORMATS = [
  ['JSON', asJson],
  ['JSON Lines', asJsonLines],
  ['CSV', asCsv],
]

const decided = (...dates) =>
  dates.map((date, at) => ({ id: `${at + 1}`, title: `Rao ${at + 1} v. State`, date }))
const datesIn = async (content) =>
  (await findingsIn(content)).map(({ judgment, problem }) => problem ?? judgment.decidedOn)

test.group('The dates of a file of law', () => {
  test('{0} that can only be month first is read so, from its first row')
    .with(FORMATS)
    .run(async ({ assert }, [, write]) => {
      assert.deepEqual(await datesIn(write(decided('3/5/2019', '1/25/2020', '11/14/2021'))), [
        '2019-03-05',
        '2020-01-25',
        '2021-11-14',
      ])
    })

  test('{0} is otherwise day first, and one sign against that is not guessed at')
    .with(FORMATS)
    .run(async ({ assert }, [, write]) => {
      assert.deepEqual(await datesIn(write(decided('3/5/2019'))), ['2019-05-03'])
      const [doubtful] = await datesIn(write(decided('3/5/2019', '1/25/2020')))
      assert.match(doubtful, /“3\/5\/2019” may be day first or month first/)
    })

  test('an act’s “as of” date is read as any other, and never silently dropped', async ({
    assert,
  }) => {
    const read = async (date) => {
      const section = (number) => ({ act: 'Kites Act', section: number, text: 'Fly.', as_of: date })
      const [{ act, problem }] = await findingsIn(asCsv([section(1), section(2)]))
      return problem ?? act.date
    }
    for (const date of ['45376', '3/25/2024', '25.03.2024', '2024-03-25T10:00:00Z'])
      assert.equal(await read(date), '2024-03-25', date)
    assert.match(await read('lately'), /“as of” date “lately” is not a date/)
  })
})

test.group('JSON as people save it', () => {
  const SAVED = [
    ['old Mac line ends', (text) => text.replaceAll('\n', '\r')],
    ['a comment line', (text) => `// exported today\n# by hand\n${text}`],
    ['a code fence', (text) => `\`\`\`json\r\n${text}\r\n\`\`\`\r\n`],
    ['UTF-16 and a fence', (text) => Buffer.from(`\ufeff\`\`\`\r${text}\r\`\`\``, 'utf16le')],
  ]

  test('judgments are read with {0}')
    .with(SAVED)
    .run(async ({ assert }, [, save]) => {
      const dates = ['2019-03-05', '2020-01-25']
      for (const write of [asJson, asJsonLines])
        assert.deepEqual(await datesIn(save(write(decided(...dates)))), dates)
    })

  test('passages keep their places with {0}')
    .with(SAVED)
    .run(({ assert }, [, save]) => {
      const texts = ['See https://example.com\u2028// and more', '# 2']
      for (const write of [asJson, asJsonLines]) {
        const bytes = Buffer.from(save(write(texts.map((text) => ({ text })))))
        const { lines, problems } = readTextLines('passages', bytes, '')
        assert.deepEqual([lines.map(({ text }) => text), problems], [texts, []])
      }
    })

  test('a broken line is named by its number in the file', ({ assert }) =>
    assert.rejects(
      () => findingsIn(`// note\r${asJsonLines(decided('', ''))}\r\n{"id":`),
      /not valid JSON at line 4/,
    ))

  test('lines are the same wherever the chunks are cut', async ({ assert }) => {
    const chunks = fc.array(fc.string({ unit: fc.constantFrom('a', '\r', '\n'), minLength: 1 }))
    const same = fc.asyncProperty(chunks, async (texts) => {
      const lines = byteLines(Readable.from(texts.map((text) => Buffer.from(text))))
      assert.deepEqual(await Array.fromAsync(lines, String), texts.join('').split(/\r\n?|\n/))
    })
    await fc.assert(same, { seed: 1 })
  })
})

test('an act past its limit is refused in {0}')
  .with([
    ['plain text', (text) => `THE KITES ACT, 2020\n1. Kites.—${text}`],
    ['Akoma Ntoso', (text) => `<akomaNtoso><act><body>${text}</body></act></akomaNtoso>`],
    ['JSON Lines', (text) => asJsonLines([{ act: 'Kites Act', section: 1, text }])],
  ])
  .run(({ assert }, [, write]) =>
    assert.rejects(
      () => findingsIn(write('a'.repeat(10_000_001))),
      /more than 1,00,00,000 characters for one act/,
    ),
  )

test('a stray NUL does not make a file of law a binary one', async ({ assert }) => {
  const text = asCsv(decided(...Array(9).fill('2019-03-05'))).replace('State', 'State\0')
  const [{ judgment }] = await findingsIn(text)
  assert.equal(judgment.title, 'Rao 1 v. State')
  await assert.rejects(() => findingsIn('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), /not a kind of file/)
})
