import { test } from '@japa/runner'
import { formatOf } from '#documents/intake/format_of'
import { formInFile } from '#forms/actions/keep_templates'
import { DateColumn } from '#shared/domain/table/date_column'
import { fileKind } from '#shared/table/file_kind'
import { readDelimited } from '#shared/table/read_delimited'
import { textFile } from '#tests/support/import_files'

test.group('Files as people save them', () => {
  test('a whole number that a program wrote as 12.0 is that number', ({ assert }) => {
    const [{ cells }] = readDelimited('9820012345.0,12.0,10.00,2500.05,1.2.0,="7.0"').rows
    assert.deepEqual(cells, ['9820012345', '12', '10.00', '2500.05', '1.2.0', '7.0'])
  })

  test('a column with few signs of month first follows a table that has many', ({ assert }) => {
    const [previous, next] = [
      ['11/4/2026', '10/19/2026'],
      ['1/25/2027', '2/14/2027'],
    ]
    const read = (others) => new DateColumn(previous, [...previous, ...others]).read(previous[0])
    assert.deepEqual(read(next), { date: '2026-11-04' })
    assert.deepEqual(read([...next, '25/1/2027']), { fault: 'doubtful' })
  })

  test('a long paragraph of Hindi is text, wherever its sample is cut', async ({ assert }) => {
    for (const lead of ['', '1', '1.']) {
      const bytes = Buffer.from(lead + 'उक्त प्रत्युत्तर प्रस्तुत हुए। '.repeat(200))
      assert.deepEqual([await formatOf(bytes), fileKind(bytes)], ['txt', 'text'])
    }
  })

  test('a form file keeps its checks when an editor has put in capitals', async ({ assert }) => {
    const file = 'Title:Note\nError: due <= date | Too late\n[Fields]\ndue: date | Due\n [Text]\n'
    const form = await formInFile(textFile(`${file}Due {{due}}, on {{date}}.`, 'note.form'))
    assert.containSubset(form, {
      title: 'Note',
      checks: [{ level: 'error', rule: 'due <= date', message: 'Too late' }],
      fields: [{ name: 'due', type: 'date', label: 'Due' }],
    })
  })
})
