import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { addDays } from '#shared/domain/calendar_date'
import { typedDate } from '#shared/domain/typed_date'
import { dateFault, readYearless } from '#shared/domain/yearless_date'

test.group('A date typed without its year', () => {
  test('on 30 December 2026, {0} in a field that is {1} is {2}')
    .with([
      ['30/12', 'past', '2026-12-30'],
      ['30/12', 'ahead', '2026-12-30'],
      ['12/1', 'ahead', '2027-01-12'],
      ['1201', 'near', '2027-01-12'],
      ['5 Nov', 'past', '2026-11-05'],
      ['12/1', 'past', null],
      ['29/12', 'ahead', null],
      ['5/3', 'near', null],
      ['29/2', 'ahead', null],
      ['30/12/2026', 'past', null],
    ])
    .run(({ assert }, [text, tense, date]) => {
      assert.equal(readYearless(text, tense, '2026-12-30'), date)
    })

  test('is the day meant, or none, for any day within two months', async ({ assert }) => {
    const days = (min, max) => fc.integer({ min, max })
    await fc.assert(
      fc.property(days(0, 1500), days(-60, 60), (start, away) => {
        const today = addDays('2026-01-01', start)
        const meant = addDays(today, away)
        const read = (tense) => readYearless(typedDate(meant).slice(0, 5), tense, today)
        assert.equal(read('past'), away <= 0 ? meant : null)
        assert.equal(read('ahead'), away >= 0 ? meant : null)
        assert.equal(read('near'), Math.abs(away) <= 31 ? meant : null)
      }),
      { seed: 3012, numRuns: 500 },
    )
  })

  test('is asked for its year, unless no year would make it a date', ({ assert }) => {
    assert.match(dateFault('29/2'), /^needs its year/)
    assert.match(dateFault('31/2'), /^is not a date/)
  })
})
