import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { isLegal } from '#analysis/domain/kinds'
import { caseKinds, guideText } from '#assessments/content/kinds'
import { assess } from '#assessments/domain/assess'
import { settleFacts } from '#assessments/domain/facts'
import { checkNotes } from '#assessments/domain/papers/model_notes'
import { likeliestKind, readBrief } from '#assessments/domain/papers/read_brief'
import { deadlines } from '#assessments/queries/calculators'
import { addDays } from '#shared/domain/calendar_date'
import { chequePapers, FICTIONAL } from '#tests/support/briefs'

const TODAY = '2026-12-25'
const SOUND = {
  drawn: '2026-10-20',
  presented: '2026-11-03',
  returned: '2026-11-05',
  notice: '2026-11-18',
  served: '2026-11-23',
}

async function assessed(texts, given = {}, { name, side = 'claimant', today = TODAY } = {}) {
  const papers = Object.entries(texts)
    .map(([title, text]) => ({
      title,
      documentId: title,
      reading: readBrief([{ number: 1, text }], caseKinds()),
    }))
    .filter(({ reading }) => isLegal(reading.kind))
  name ??= likeliestKind(papers.map(({ reading }) => reading))
  const kind = caseKinds()[name]
  const answers = Object.fromEntries(
    Object.entries(given).map(([key, value]) => [
      key,
      value.confidence ? value : { value, confidence: 'sure' },
    ]),
  )
  const facts = settleFacts(name, kind, papers, answers)
  const report = await assess(
    { name, kind, side, papers, facts, today, ranked: [], courtFee: { amount: null, basis: '' } },
    deadlines,
    guideText(),
  )
  const values = Object.fromEntries(
    [...facts].flatMap(([key, { fact }]) => (fact ? [[key, fact.value]] : [])),
  )
  const asked = [...facts]
    .filter(([, { asking, fact }]) => asking === 'asked' && !fact)
    .map(([key]) => key)
  return { ...report, name, values, asked, worst: report.summary.limitation.positions[0] }
}

const paper = (text) => ({ Paper: `${text}\n\n${FICTIONAL}` })

test.group('What the papers settle', () => {
  test('the day a complaint was presented is not the day the cheque was', async ({ assert }) => {
    const order = (words) =>
      paper(
        `IN THE COURT OF THE JUDICIAL MAGISTRATE\nORDER\n\nThe accused drew cheque No. 12 dated 20.10.2026. ${words}`,
      )
    const read = async (words) => (await assessed(order(words), {}, { name: 'cheque' })).values
    for (const words of [
      'The complaint under Section 138 was presented on 21.12.2026.',
      'The payee presented this complaint on 21.12.2026.',
      'परिवाद दिनांक 21.12.2026 को प्रस्तुत किया गया।',
    ])
      assert.notProperty(await read(words), 'presented', words)
    const { presented, returned, notice, served } = SOUND
    assert.include(
      await read(
        'The complaint says that the cheque was presented on 03.11.2026. The cheque bounced on 05.11.2026, as the funds were insufficient. The payee issued a legal notice by post on 18.11.2026. The tracking report shows delivery on 23.11.2026.',
      ),
      { presented, returned, notice, served, reason: 'funds' },
    )
  })

  test('{name}, from {about}')
    .with([
      {
        name: 'cheque',
        about: 'three papers',
        papers: chequePapers(SOUND),
        values: { ...SOUND, amount: '250000.00', reason: 'funds', noticed: 'yes' },
      },
      {
        name: 'cheque',
        about: 'a Hindi notice',
        papers: paper(
          'विधिक नोटिस\nधारा 138 परक्राम्य लिखत अधिनियम\n\nआपने मेरे मुवक्किल को चेक संख्या ४५१२ दिनांक २०.१०.२०२६ दिया था। उक्त चेक दिनांक ०५.११.२०२६ को अपर्याप्त राशि के कारण अनादरित हो गया। नोटिस मिलने के 15 दिन में भुगतान करें, अन्यथा न्यायालय में परिवाद प्रस्तुत किया जाएगा।',
        ),
        values: { drawn: '2026-10-20', returned: '2026-11-05', reason: 'funds' },
      },
      {
        name: 'money',
        about: 'a notice',
        papers: paper(
          'LEGAL NOTICE\n\nUnder instructions from my client I give you this notice. My client lent you Rs. 4,00,000 as a hand loan on 10.01.2023. You have failed to repay it, and Rs. 3,50,000 is still outstanding. Pay within 15 days, failing which my client will file a suit for recovery of the loan.',
        ),
        values: { basis: 'loan', lent: '2023-01-10', amount: '350000.00' },
      },
      {
        name: 'bail',
        about: 'an application',
        papers: paper(
          'IN THE COURT OF THE SESSIONS JUDGE AT SAMPLEPUR\n\nAPPLICATION FOR BAIL\n\nThe FIR was registered on 01.10.2026 at Sample Police Station. The applicant was arrested on 04.10.2026 and was first remanded on 05.10.2026. The accused is in judicial custody. The charge-sheet has not been filed.',
        ),
        values: {
          fir: '2026-10-01',
          arrested: 'yes',
          arrest: '2026-10-04',
          remand: '2026-10-05',
          charged: 'no',
        },
      },
      {
        name: 'consumer',
        about: 'a notice',
        papers: paper(
          'LEGAL NOTICE\n\nMy client, a consumer, purchased a refrigerator from you for Rs. 48,000 on 02.03.2024 for her personal use. It stopped working on 15.06.2024, within the warranty, through a manufacturing defect. I call upon you to refund the price, failing which a complaint will be filed for deficiency in service.',
        ),
        values: {
          amount: '48000.00',
          bought: '2024-03-02',
          use: 'personal',
          grievance: 'defect',
          cause: '2024-06-15',
        },
      },
      {
        name: 'matrimonial',
        about: 'a Marathi application',
        papers: paper(
          'मे. कौटुंबिक न्यायालय, पुणे यांचे न्यायालयात\n\nपोटगीचा अर्ज\n\nअर्जदार आणि सामनेवाला यांचा विवाह दिनांक १२.०५.२०१९ रोजी झाला. अर्जदार दिनांक ०१.०२.२०२५ पासून वेगळी राहत आहे. सामनेवाला यांनी पोटगी दिलेली नाही, म्हणून कलम १४४ अन्वये हा अर्ज.',
        ),
        values: { married: '2019-05-12', separated: '2025-02-01' },
      },
      {
        name: 'eviction',
        about: 'a notice',
        papers: paper(
          'NOTICE TO QUIT\n\nYou are the tenant of my client, the landlord, at a monthly rent of Rs. 12,000. You have failed to pay the rent since 01.04.2026. I hereby call upon you to vacate the premises, failing which a suit for eviction will be filed in court.',
        ),
        values: { rent: '12000.00', arrears: 'yes', unpaid: '2026-04-01' },
      },
      {
        name: 'specific_performance',
        about: 'a notice',
        papers: paper(
          'LEGAL NOTICE\n\nBy an agreement to sell dated 05.01.2024 you agreed to sell the plot to my client for a total consideration of Rs. 30,00,000. My client paid Rs. 5,00,000 as earnest money. The sale deed was to be executed on or before 05.07.2024. My client is ready and willing to perform, failing which a suit for specific performance will be filed.',
        ),
        values: {
          agreed: '2024-01-05',
          amount: '3000000.00',
          earnest: '500000.00',
          fixed: 'yes',
          due: '2024-07-05',
        },
      },
      {
        name: 'motor',
        about: 'a claim petition',
        papers: paper(
          'BEFORE THE MOTOR ACCIDENT CLAIMS TRIBUNAL, SAMPLEPUR\n\nCLAIM PETITION\n\nThe accident occurred on 14.09.2026, when the respondent drove the offending vehicle rashly and negligently. The petitioner’s son succumbed to his injuries. He was earning Rs. 22,000 per month. This petition is under Section 166 of the Motor Vehicles Act.',
        ),
        values: { accident: '2026-09-14', harm: 'death', income: '22000.00' },
      },
      {
        name: 'general',
        about: 'a plaint',
        papers: paper(
          'IN THE COURT OF THE CIVIL JUDGE AT SAMPLEPUR\n\nPLAINT\n\nThe plaintiff has a right of way which the defendant obstructs. The suit is valued at Rs. 1,000 for court fee and jurisdiction.',
        ),
        values: { amount: '1000.00' },
      },
    ])
    .run(async ({ assert }, { name, papers, values }) => {
      const found = await assessed(papers)
      assert.deepEqual({ name: found.name, values: found.values }, { name, values })
      assert.isEmpty(found.asked.filter((key) => key in values))
      const { keyFacts, timelineSummary, partiesInvolved } = found.summary
      for (const { title, place } of [...keyFacts, ...timelineSummary, ...partiesInvolved].flatMap(
        ({ sources }) => sources,
      ))
        assert.equal(papers[title].slice(place.start, place.end), place.quote)
    })

  test('what a paper denies or supposes settles nothing', async ({ assert }) => {
    const lease = paper(
      'LEASE DEED\n\nThe lessor lets the premises to the tenant. If the tenant is in arrears of rent, the lessor may re-enter and evict him. The parties agree to this in witness whereof they sign.',
    )
    assert.deepEqual((await assessed(lease, {}, { name: 'eviction' })).values, {})
  })

  test('a question waits for the one that it depends on, and its answer lapses with that one', async ({
    assert,
  }) => {
    const ask = (given) => assessed({}, given, { name: 'cheque' })
    assert.notInclude((await ask({})).asked, 'matured')
    assert.include((await ask({ purpose: 'security' })).asked, 'matured')
    assert.notProperty((await ask({ purpose: 'debt', matured: 'no' })).values, 'matured')
  })
})

test.group('Contradictions', () => {
  test('papers that agree have none, and one entry for each event', async ({ assert }) => {
    const { summary } = await assessed(chequePapers(SOUND))
    assert.deepEqual(summary.contradictions, [])
    assert.deepEqual(
      summary.timelineSummary.map(({ date, sources }) => [date, sources.length]),
      Object.values(SOUND).map((date, at) => [date, [2, 1, 2, 1, 1][at]]),
    )
  })

  test('two days for one event are marked, asked about, and the worse is counted', async ({
    assert,
  }) => {
    const papers = chequePapers({ ...SOUND, memo: '2026-11-04' })
    const { summary, asked } = await assessed(papers)
    assert.deepEqual(
      summary.timelineSummary
        .filter((entry) => entry.contradictions.length > 0)
        .map(({ date }) => date),
      ['2026-11-04', '2026-11-05'],
    )
    assert.include(asked, 'returned')
    const notice = summary.limitation.positions.find(({ rule }) => rule === 'cheque-notice')
    assert.equal(notice.lastDay, '2026-12-04')
    assert.include(notice.doubt, 'differing dates')
    assert.isTrue(
      (await assessed(papers, { returned: '2026-11-05' })).summary.contradictions[0].resolved,
    )
  })

  test('dates out of order, words against figures, and one invoice with two dates', async ({
    assert,
  }) => {
    const texts = async (papers) =>
      (await assessed(papers)).summary.contradictions.map(({ text }) => text).join()
    assert.include(
      await texts(chequePapers({ ...SOUND, served: '2026-11-10' })),
      '“Notice served”, 10 Nov 2026, comes before “Demand notice”',
    )
    const notice = chequePapers(SOUND)['Demand notice']
    assert.include(
      await texts({ notice: notice.replace('Fifty', 'Sixty') }),
      '₹2,60,000.00 in words',
    )
    const citing = (date) => `${notice} See invoice No. 77 dated ${date} for the goods.`
    assert.include(
      await texts({ one: citing('01.09.2026'), two: citing('02.09.2026') }),
      'Date of invoice No. 77',
    )
  })
})

test.group('Limitation', () => {
  const loan = { basis: 'loan', lent: '2023-01-10' }
  const saketh = { noticed: 'yes', served: '1995-09-29' }
  test('{name}: {about}')
    .with([
      {
        name: 'cheque',
        about: 'Saketh India, filed on the last day',
        given: { ...saketh, filed: '1995-11-15' },
        rule: 'cheque-complaint',
        is: ['met', '1995-11-15'],
      },
      {
        name: 'cheque',
        about: 'a day later',
        given: { ...saketh, filed: '1995-11-16' },
        rule: 'cheque-complaint',
        is: ['barred', '1995-11-15'],
      },
      {
        name: 'cheque',
        about: 'inside the fifteen days',
        given: { ...saketh, filed: '1995-10-14' },
        is: ['premature', '1995-11-15'],
      },
      {
        name: 'cheque',
        about: 'a notice on the 31st day',
        given: { returned: '2026-10-05', noticed: 'yes', notice: '2026-11-05' },
        is: ['barred', '2026-11-04'],
      },
      {
        name: 'cheque',
        about: 'a notice sent on a day unknown',
        given: { returned: '2026-10-05', noticed: 'yes' },
        rule: 'cheque-notice',
        is: ['unknown', '2026-11-04'],
      },
      {
        name: 'cheque',
        about: 'a stale cheque',
        given: { drawn: '2026-06-01', presented: '2026-09-10' },
        is: ['barred', '2026-09-01'],
      },
      { name: 'money', about: 'an old loan', given: loan, is: ['barred', '2026-01-10'] },
      {
        name: 'money',
        about: 'acknowledged in time',
        given: { ...loan, admitted: 'yes', acknowledged: ['2025-06-02'] },
        is: ['running', '2028-06-02'],
      },
      {
        name: 'money',
        about: 'acknowledged too late',
        given: { ...loan, admitted: 'yes', acknowledged: ['2026-02-02'] },
        is: ['barred', '2026-01-10'],
      },
      {
        name: 'money',
        about: 'filed on the Monday after',
        given: { basis: 'loan', lent: '2023-01-11', filed: '2026-01-12' },
        is: ['met', '2026-01-11'],
      },
      {
        name: 'bail',
        about: 'the sixty-first day',
        given: { arrested: 'yes', remand: '2026-10-26', punishment: 'seven', charged: 'no' },
        is: ['arisen', null],
      },
      {
        name: 'bail',
        about: 'the sixtieth',
        given: { arrested: 'yes', remand: '2026-10-27', punishment: 'seven', charged: 'no' },
        is: ['waiting', null],
      },
      {
        name: 'consumer',
        about: 'two years gone',
        given: { cause: '2024-06-15' },
        is: ['barred', '2026-06-15'],
      },
      {
        name: 'matrimonial',
        about: 'the first year',
        given: { relief: 'divorce', hindu: 'yes', married: '2026-05-01' },
        is: ['waiting', null],
      },
      {
        name: 'eviction',
        about: 'twelve years',
        given: { protected: 'no', ending: 'expiry', ended: '2024-03-31' },
        is: ['running', '2036-03-31'],
      },
      {
        name: 'specific_performance',
        about: 'from refusal',
        given: { fixed: 'no', refused: '2023-07-05' },
        is: ['barred', '2026-07-05'],
      },
      {
        name: 'motor',
        about: 'six months',
        given: { accident: '2026-09-14' },
        is: ['running', '2027-03-14'],
      },
      {
        name: 'motor',
        about: 'an accident before the limit',
        given: { accident: '2021-09-14' },
        is: ['unknown', null],
      },
      {
        name: 'general',
        about: 'a declaration',
        given: { nature: 'declaration', infringed: 'yes', cause: '2022-08-01' },
        is: ['barred', '2025-08-01'],
      },
    ])
    .run(async ({ assert }, { name, given, rule, is }) => {
      const { summary, worst } = await assessed({}, given, { name })
      const { standing, lastDay, doubt } = rule
        ? summary.limitation.positions.find((each) => each.rule === rule)
        : worst
      assert.deepEqual([standing, lastDay, doubt], [...is, null])
    })

  test('a date only read says so, and reaches the client only once confirmed', async ({
    assert,
  }) => {
    const read = await assessed(chequePapers(SOUND))
    assert.include(read.worst.doubt, 'only read from a paper')
    assert.notInclude(JSON.stringify(read.guides), '2027')
    const confirmed = await assessed(chequePapers(SOUND), { served: SOUND.served })
    assert.isNull(confirmed.worst.doubt)
    assert.deepEqual(
      confirmed.guides.map(({ nextSteps }) => /09 Jan 2027|09\/01\/2027/.test(nextSteps[0])),
      [true, true, true],
    )
  })
})

test.group('Scores', () => {
  const GOOD = {
    purpose: 'debt',
    paid: 'no',
    exact: 'yes',
    part_paid: 'no',
    signature: 'no',
    company: 'no',
    papers: ['cheque', 'debt'],
  }
  const rangeOf = async (given, options) =>
    (await assessed(chequePapers(SOUND), { ...GOOD, ...given }, options)).analysis
      .overallProbability.range

  test('a sound case is strong, one defect ends it, and the defence sees the reverse', async ({
    assert,
  }) => {
    assert.deepEqual(await rangeOf({}), [65, 85])
    assert.deepEqual(await rangeOf({ part_paid: 'yes' }), [5, 20])
    assert.deepEqual(await rangeOf({ part_paid: 'yes' }, { side: 'opponent' }), [65, 85])
    assert.isAtMost((await rangeOf({}, { side: 'opponent' }))[1], 50)
    assert.deepEqual(await rangeOf({}, { today: '2027-03-01' }), [20, 50])
  })

  test('what is not known, or not sure, does not count as passed', async ({ assert }) => {
    const { analysis } = await assessed(chequePapers(SOUND), {
      ...GOOD,
      signature: { value: 'no', confidence: 'unsure' },
    })
    assert.equal(analysis.legalMerit.value, 67)
    assert.isNull(
      (await assessed({}, { basis: 'loan', lent: '2025-01-01', amount: '5.00' }, { name: 'money' }))
        .analysis.overallProbability.range,
    )
  })

  test('any answers give a range and never a point, and a guide with no estimate or strategy', async ({
    assert,
  }) => {
    const anyDay = fc.integer({ min: 0, max: 3000 }).map((days) => addDays(TODAY, -days))
    const answerTo = ({ type, options }) =>
      ({
        date: anyDay,
        dates: fc.array(anyDay, { minLength: 1, maxLength: 2 }),
        multiple: fc.subarray(Object.keys(options)),
      })[type] ??
      fc.constantFrom(...(type === 'yes_no' || type === 'choice' ? Object.keys(options) : ['42']))
    const briefs = Object.entries(caseKinds()).map(([name, { questions, sides }]) =>
      fc.record({
        name: fc.constant(name),
        side: fc.constantFrom(...Object.keys(sides)),
        given: fc.record(Object.fromEntries(questions.map((each) => [each.key, answerTo(each)])), {
          requiredKeys: [],
        }),
      }),
    )
    await fc.assert(
      fc.asyncProperty(fc.oneof(...briefs), async ({ given, ...options }) => {
        const { analysis, guides, summary } = await assessed({}, given, options)
        const [low, high] = analysis.overallProbability.range ?? [5, 85]
        assert.isTrue(low >= 5 && high <= 85 && high - low >= 15, `${low} to ${high}`)
        assert.notMatch(JSON.stringify([summary, analysis, guides]), /undefined|NaN/)
        for (const { advocateStrategy, ...guide } of guides) {
          assert.notMatch(JSON.stringify(guide), /per cent|%|score|success/i)
          for (const line of advocateStrategy) assert.notInclude(JSON.stringify(guide), line)
        }
      }),
      { seed: 10, numRuns: 300 },
    )
  })
})

test('a model’s note is kept only if its paper bears it out', ({ assert }) => {
  const pages = [{ number: 1, text: chequePapers(SOUND)['Demand notice'] }]
  const quote = 'The cheque was returned unpaid on 05.11.2026'
  const kept = (note, quoted = quote) =>
    checkNotes(pages, [{ quote: quoted, note, ask: null }]).notes.length === 1
  assert.isTrue(kept('The return on 5 November 2026 starts the time for a notice.'))
  assert.isFalse(kept('It is admitted.', 'The drawer admitted the whole of the debt'))
  for (const note of [
    'It came back on 06.11.2026.',
    'Rupees five lakh are due.',
    'See Section 420 IPC.',
    'See Sample v. State.',
    'Success is 90% likely.',
  ])
    assert.isFalse(kept(note), note)
})
