import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { FilePlaces, portableName } from '#admin/firm_data/file_places'
import { sizeInWords } from '#shared/domain/file_size'

test.group('Names in an export', () => {
  test('{0} is kept as {1}')
    .with([
      ['WP/12/2024: order?.pdf', 'WP-12-2024- order-.pdf'],
      ['वकालतनामा.docx', 'वकालतनामा.docx'],
      ['..', 'file'],
      ['aux.txt', '_aux.txt'],
      [`${'क'.repeat(200)}.pdf`, `${'क'.repeat(50)}.pdf`],
    ])
    .run(({ assert }, [name, kept]) => assert.equal(portableName(name), kept))

  test('stay inside their folder, and never clash', async ({ assert }) => {
    const name = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 300 }),
      fc.constantFrom('a', 'A', '(2) a', '../a'),
    )
    await fc.assert(
      fc.property(fc.array(name), (names) => {
        const places = new FilePlaces('ours')
        const paths = names.map((each) => places.place('files', each))
        assert.lengthOf(new Set(paths.map((path) => path.toLowerCase())), names.length)
        for (const path of paths) {
          assert.match(path, /^files\/[^/\\]*[^/\\. ]$/)
          assert.isBelow(Buffer.byteLength(path), 200)
        }
      }),
      { seed: 12 },
    )
  })

  test('are given only to the firm’s own files, whatever a row says', ({ assert }) => {
    const keys = ['firms/ours/logo/1', 'firms/theirs/logo/1', 'firms/ours/../theirs/logo/1']
    const row = keys.map((key) => ({ key, name: 'a.png', size: 1 }))
    const paths = new FilePlaces('ours').rewrite(row, 'files').map(({ path }) => path)
    assert.deepEqual(paths, ['files/a.png', null, null])
  })

  test('come with a size in words', ({ assert }) => {
    assert.deepEqual([0, 999, 1500, 9_840_000, 2e9].map(sizeInWords), [
      '0 bytes',
      '999 bytes',
      '2 kB',
      '9.8 MB',
      '2.0 GB',
    ])
  })
})
