import { test } from '@japa/runner'
import { verifiedFindings } from '#analysis/domain/contracts/model_findings'
import { verifyNotes } from '#analysis/domain/model_notes'
import { openPaper } from '#analysis/domain/paper'
import { checkNotes } from '#assessments/domain/papers/model_notes'
import { keysOf, particularsIn, unfounded } from '#library/domain/particulars/particulars'

const SOURCE = `On 21.03.2026 he paid Rs. 2,50,000, and agreed to interest at 1.5% a month. The notice under
Section 138 of the Negotiable Instruments Act, 1881 gave forty-five (45) days, and the lease one hundred and
twenty days. See Rao v. Shah, (2014) 8 SCC 273.`

const strays = (said) =>
  unfounded(particularsIn(said), keysOf(particularsIn(SOURCE))).map(({ name }) => name)

test.group('What a text states and its source does not', () => {
  test('is nothing in: {$self}')
    .with([
      'He paid ₹2.5 lakh on 21 March 2026.',
      'Rupees two lakh fifty thousand were paid in March 2026.',
      'Section 138 NI Act gave 45 clear days, and the lease 120 days.',
      'ब्याज १.५ प्रतिशत था, और पैंतालीस दिन दिए गए।',
      'See Rao v. Shah, (2014) 8 SCC 273.',
    ])
    .run(({ assert }, said) => assert.deepEqual(strays(said), []))

  test('is {1}')
    .with([
      ['He paid on 1 March 2026.', '1 March 2026'],
      ['He paid in April 2026.', 'April 2026'],
      ['He paid  Rs. ५,०००.', 'Rs. ५,०००'],
      ['He paid Rs. 138.', 'Rs. 138'],
      ['He paid Rs. 2,50.', 'Rs. 2,50'],
      ['He paid rupees five lakh.', 'rupees five lakh'],
      ['It is under Section 13.', 'Section 13'],
      ['It is under the Negotiable Instruments Act, 1981.', 'Negotiable Instruments Act, 1981'],
      ['He had 45 weeks.', '45 weeks'],
      ['He had five days.', 'five days'],
      ['He had twenty days.', 'twenty days'],
      ['Interest ran at 5%.', '5%'],
      ['There were 7 cheques.', '7'],
    ])
    .run(({ assert }, [said, stray]) => assert.deepEqual(strays(said), [stray]))
})

test.group('A model’s words about a paper', () => {
  const pages = [{ number: 1, text: SOURCE }]
  const quote = 'Negotiable Instruments Act, 1881 gave forty-five (45) days'

  test('are not borne out by a longer section or date', ({ assert }) => {
    const paper = openPaper([{ number: 1, text: `${SOURCE} It ends on 11 May 2027.` }])
    const point = { quote, title: 'Term', why: 'See Section 13.', wording: 'Until 1 May 2027.' }
    assert.deepEqual(verifiedFindings(paper, [point])[0].unverified, ['Section 13', '1 May 2027'])
  })

  test('may not change a period, even in words', ({ assert }) => {
    const note = 'The notice gave ninety days.'
    const [{ doubt }] = verifyNotes(pages, [{ kind: 'risk', point: note, quote }])
    assert.equal(doubt, 'The document does not mention “ninety days”.')
    assert.equal(checkNotes(pages, [{ quote, note, ask: null }]).dropped, 1)
  })

  test('may quote a letter with its nukta built in', ({ assert }) => {
    const text = 'किरायेदार \u095bमीन का कब्जा वापस नहीं देगा।'
    const hindi = [{ number: 1, text }]
    assert.equal(checkNotes(hindi, [{ quote: text, note: 'He stays.', ask: null }]).dropped, 0)
    const point = { quote: text, title: 'Possession', why: '', wording: '' }
    assert.lengthOf(verifiedFindings(openPaper(hindi), [point]), 1)
  })
})
