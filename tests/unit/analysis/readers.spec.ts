import { existsSync, readFileSync } from 'node:fs'
import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { rulebook } from '#analysis/content/rulebook'
import { analyse } from '#analysis/domain/analyse'
import { verifyNotes } from '#analysis/domain/model_notes'
import { readPaper } from '#analysis/domain/read_paper'
import { amountInWords } from '#shared/domain/amount_in_words'
import { formatRupees } from '#shared/domain/money'
import { testData } from '#tests/support/test_data'
import { datesF1, LABELLED, misquoted, realJudgments } from '../../../bench/analysis/accuracy.js'
import { SOUND } from './papers.js'

const read = (text) => readPaper([{ number: 1, text }])
const reportOn = (pages) => analyse(pages, { rulebook: rulebook(), today: '2026-12-25' })
const withoutData = [!existsSync(LABELLED), `No ${LABELLED}: set MUNSHI_TEST_DATA`]

test.group('Reading sums', () => {
  test('{0}')
    .with([
      ['a sum of Rs.1,25,000/- was due', [125000, null]],
      ['₹ 2.5 crore', [25000000, null]],
      ['Rs. 1 crore 20 lakhs', [12000000, null]],
      ['a loan of 3 lacs', [300000, null]],
      ['Rupees Twenty-Five Thousand (Rs. 25,000/-)', [25000, 25000]],
      ['Rs. 1,10,500 (One Lakh, Ten Thousand and Five Hundred only)', [110500, 110500]],
      ['Rs. 500 (Rupees Five Thousand only)', [500, 5000]],
      ['he paid five thousand rupees', [null, 5000]],
      ['Rs. 100, Rs. 200 and 300/-', [100, null], [200, null], [300, null]],
      ['in 2019 Rs. 40 was paid', [40, null]],
      ['सवा दो लाख रुपये', [null, 225000]],
      ['५०,००० रुपये (पचास हज़ार रुपये)', [50000, 50000]],
      ['रु. ३,५०० (रुपये तीन हजार पाचशे फक्त)', [3500, 3500]],
      ['Rs. 2,50,000 (Rupees Two Lakh Fivty Thousand only)', [250000, null]],
      ['two lakh people, 40 years and 12 hours'],
    ])
    .run(({ assert }, [text, ...wanted]) => {
      assert.deepEqual(
        read(text).sums.map(({ inFigures, inWords }) =>
          [inFigures, inWords].map((paise) => paise && paise / 100),
        ),
        wanted,
      )
    })

  test('any sum agrees with its own words, in each language', async ({ assert }) => {
    await fc.assert(
      fc.property(
        fc.integer({ min: 100, max: 99_999_999_999 }),
        fc.constantFrom('eng', 'hin', 'mar'),
        (paise, language) => {
          const { sums } = read(`${formatRupees(paise)} (${amountInWords(paise, language)}).`)
          assert.deepEqual(
            sums.map(({ inFigures, inWords }) => [inFigures, inWords]),
            [[paise, paise]],
          )
        },
      ),
      { seed: 10, numRuns: 300 },
    )
  })
})

test.group('Reading a paper', () => {
  test('the parties of {0}')
    .with([
      ['plaint', 'plaintiff Meera Kulkarni', 'defendant Imran Shaikh'],
      ['plaint mar', 'plaintiff मीरा कुलकर्णी', 'defendant इम्रान शेख'],
      [
        'consumer_complaint',
        'complainant Meera Kulkarni',
        'respondent Sample Appliances Pvt. Ltd.',
      ],
      ['lease', 'lessor Meera Kulkarni', 'lessee Imran Shaikh'],
      ['cheque_notice hin', 'addressee इमरान शेख', 'sender मीरा शर्मा'],
      ['affidavit', 'deponent Meera Kulkarni'],
    ])
    .run(({ assert }, [name, ...wanted]) => {
      assert.deepEqual(
        read(SOUND[name]).parties.map((party) => `${party.role} ${party.name}`),
        wanted,
      )
    })

  test('“against” in a sentence names no parties', ({ assert }) => {
    assert.isEmpty(read('न्यायालय सत्र न्यायाधीश\nआवेदक के विरुद्ध थाना नमूना में मुकदमा दर्ज है').parties)
  })

  test('a precedent cited near the top names no parties', ({ assert }) => {
    const notice = 'LEGAL NOTICE\n1. You are liable. See Rao v. State of Goa, (2014) 8 SCC 273.'
    assert.isEmpty(read(notice).parties)
    assert.lengthOf(read('Rao v. State of Goa\n1. Leave is granted.').parties, 2)
  })

  test('what each date of {0} is')
    .with([
      [
        'cheque_complaint',
        'cheque presented dishonoured dishonour_known notice notice_served document',
      ],
      ['cheque_notice hin', 'document cheque presented dishonoured'],
      ['cheque_notice mar', 'document cheque presented dishonoured'],
      ['lease', 'stamp document term_starts term_ends registered'],
      ['bail_application', 'offence fir arrest document'],
    ])
    .run(({ assert }, [name, wanted]) => {
      assert.equal(
        read(SOUND[name])
          .events.map(({ type }) => type)
          .join(' '),
        wanted,
      )
    })

  test('a file that is {0} gets no score')
    .with([
      ['empty', ' \n '],
      [
        'unreadable',
        'U;k;ky; flfoy tt] t;iqj esa oknh us ;g okn izLrqr fd;k gS vkSj izfroknh dks uksfVl Hkstk x;k',
      ],
      ['unreadable', '~~ |l1 xzq #4k ;; wq7 rn/ ,, }{ tTt lIl 0O0 ^^ kjh'],
      [
        'not_legal',
        'Lemon rice\nSoak the rice for an hour. Fry the mustard seeds, add the rice, and serve it warm.',
      ],
      ['not_legal', 'आज मौसम बहुत अच्छा है और हम सब बगीचे में घूमने जा रहे हैं।'],
    ])
    .run(({ assert }, [kind, text]) => {
      const report = reportOn([{ number: 1, text }])
      assert.deepEqual([report.kind.value, report.checks], [kind, []])
    })

  test('a paper wrapped and saved another way has the same outcomes', ({ assert }) => {
    const outcomes = (text) =>
      reportOn([{ number: 1, text }]).checks.map(({ id, outcome }) => `${id} ${outcome}`)
    for (const [name, text] of Object.entries(SOUND)) {
      const wrapped = text.replace(/(?=.{91})(.{60,90}) /g, '$1\n')
      for (const variant of [
        wrapped,
        `\ufeff${text.replaceAll('\n', '\r\n').replaceAll(' ', '\u00a0')}`,
        text.normalize('NFD'),
      ])
        assert.deepEqual(outcomes(variant), outcomes(text), name)
    }
  })

  test('every quotation is on its page, wherever the pages break and whatever they hold', async ({
    assert,
  }) => {
    const noise = fc.string({
      unit: fc.constantFrom('😀', '\u200b', '़', '\n', ' ', 'Rs.', '(', '1'),
      maxLength: 6,
    })
    await fc.assert(
      fc.property(
        fc.constantFrom(...Object.values(SOUND)),
        fc.nat(700),
        noise,
        (text, cut, stray) => {
          const pages = [text.slice(0, cut) + stray, '', stray + text.slice(cut)].map(
            (each, at) => ({ number: at + 1, text: each }),
          )
          assert.deepEqual(misquoted(reportOn(pages), pages).wrong, [])
        },
      ),
      { seed: 10, numRuns: 150 },
    )
  })

  test('a model’s note stands only on the document’s own words and particulars', ({ assert }) => {
    const quote = 'The cheque was presented on 05.11.2026'
    const doubts = verifyNotes(
      [{ number: 1, text: SOUND.cheque_notice }],
      [
        [
          'The cheque for ₹2.5 lakh was presented on 5 November 2026, as section 138 requires.',
          quote,
        ],
        ['It was presented.', 'The cheque was forged by the drawer'],
        ['It was presented on 06.11.2026.', quote],
        ['Rs. 9,000 is due.', quote],
        ['Section 138 of the Indian Penal Code applies.', quote],
        ['See Rao v. Shah, (2014) 8 SCC 273.', quote],
      ].map(([point, words]) => ({ kind: 'risk', point, quote: words })),
    )
    assert.deepEqual(
      doubts.map(({ doubt, place }) => [doubt !== null, place?.quote]),
      [[false, quote], ...Array(5).fill([true, undefined])],
    )
  })
})

test.group('Real papers', () => {
  test('dates reach an F1 of 0.92 where the set labels them', ({ assert }) => {
    assert.isAtLeast(datesF1().sentences.f1, 0.92)
  }).skip(...withoutData)

  test('200 judgments are analysed, and every quotation is in its source', ({ assert }) => {
    for (const pages of realJudgments(200))
      assert.deepEqual(misquoted(reportOn(pages), pages).wrong, [])
  })
    .timeout(180_000)
    .skip(...withoutData)

  test('an order in {$self} is known, though it has no title')
    .with(['eng', 'hin', 'mar'])
    .run(({ assert }, language) => {
      const paper = read(readFileSync(testData(`data/scans/${language}.txt`), 'utf8'))
      assert.deepEqual([paper.kind, paper.language], ['judgment', language])
    })
    .skip(...withoutData)
})
