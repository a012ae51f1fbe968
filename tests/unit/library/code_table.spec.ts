import { test } from '@japa/runner'
import * as fc from 'fast-check'
import { CODES, otherCode } from '#library/domain/codes/codes'
import { typedProvision } from '#library/domain/codes/typed_provision'
import { codeTables, mapProvision } from '#library/index'

const targetsOf = (typed) =>
  mapProvision(typed)
    .to.map(({ section }) => section)
    .join(' ')

test.group('Counterparts in the criminal codes', () => {
  test('{0} is {1}')
    .with([
      ['IPC 302', '103(1)'],
      ['IPC 304A', '106(1)'],
      ['IPC 304B', '80'],
      ['IPC 307', '109'],
      ['IPC 354', '74'],
      ['IPC 376', '64 65(1)'],
      ['IPC 376(2)(n)', '64(2)(m)'],
      ['IPC 376(2)', '64(2)'],
      ['IPC 379', '303(2)'],
      ['IPC 406', '316(2)'],
      ['IPC 420', '318(4)'],
      ['IPC 498A', '85 86'],
      ['IPC 506', '351(2) 351(3)'],
      ['IPC 120B', '61(2)'],
      ['IPC 34', '3(5)'],
      ['IPC 149', '190'],
      ['IPC 354A', '75'],
      ['IPC 294(b)', '296(b)'],
      ['IPC 120B(1)', '61(2)(a)'],
      ['CrPC 41A', '35(3)'],
      ['CrPC 125', '144'],
      ['CrPC 154', '173'],
      ['CrPC 156(3)', '175(3)'],
      ['CrPC 167', '187'],
      ['CrPC 167(2)', '187(2) 187(3)'],
      ['CrPC 173', '193'],
      ['CrPC 173(1)', '193(1)'],
      ['CrPC 173(2)', '193(3)'],
      ['CrPC 438', '482'],
      ['CrPC 439', '483'],
      ['CrPC 482', '528'],
      ['IEA 27', '23(2)'],
      ['IEA 32', '26'],
      ['IEA 65B', '63'],
      ['IEA 65B(4)(a)', '63(4)(a)'],
      ['BNS 318(4)', '420'],
      ['BNS 318', '415 417 418 420'],
      ['BNS 103', '302'],
      ['BNS 302', '298'],
      ['BNS 85', '498A'],
      ['BNS 75', '354A'],
      ['BNSS 482', '438'],
      ['BNSS 35', '41 41A'],
      ['BNSS 35(3)', '41A'],
      ['BNSS 193(1)', '173(1)'],
      ['BSA 23(2)', '26 27'],
    ])
    .run(({ assert }, [typed, targets]) => assert.equal(targetsOf(typed), targets))

  test('dropped and new provisions have no counterpart', ({ assert }) => {
    const answer = (typed) => [mapProvision(typed).type, targetsOf(typed)]
    for (const section of ['124A', '377', '497', '309', '264', '265', '266', '267']) {
      assert.deepEqual(answer(`IPC ${section}`), ['dropped', ''])
    }
    for (const section of ['69', '111', '111(2)(a)', '112', '113', '152', '304', '106(2)']) {
      assert.deepEqual(answer(`BNS ${section}`), ['new', ''])
    }
  })

  test('an answer has its type and both headings', ({ assert }) => {
    assert.containSubset(codeTables().counterparts('IPC', '498-a'), {
      from: { act: 'IPC', section: '498A' },
      to: [{ act: 'BNS', section: '86', heading: 'Cruelty defined' }],
      type: 'split',
      unmatchedPart: null,
    })
    assert.equal(mapProvision('BNS 318').type, 'merged')
    assert.equal(mapProvision('BNS 103').type, 'changed')
  })

  test('a label is carried over only where it is known to be kept', ({ assert }) => {
    assert.equal(targetsOf('CrPC 173(2)(z)'), '193(3)')
    assert.equal(mapProvision('CrPC 173(2)(z)').unmatchedPart, '(z)')
    assert.equal(targetsOf('CrPC 438(2)(ix)'), '482(2)')
    assert.equal(mapProvision('CrPC 438(2)(ix)').unmatchedPart, '(ix)')
  })

  test('a provision that does not exist has no answer', ({ assert }) => {
    for (const [act, section] of [
      ['IPC', '512'],
      ['BNS', '420'],
      ['BNS', '318(9)'],
      ['BNSS', '35(8)'],
      ['BNS', '85(1)'],
      ['BSA', '65B'],
      ['IPC', ''],
      ['IPC', '0'],
    ]) {
      assert.isNull(codeTables().counterparts(act, section))
    }
  })

  test('every counterpart leads back to the section that it came from', ({ assert }) => {
    for (const act of CODES) {
      for (let number = 1; number <= 531; number++) {
        for (const { section } of codeTables().counterparts(act, `${number}`)?.to ?? []) {
          const back = codeTables().counterparts(otherCode(act), section).to
          assert.include(
            back.map((each) => each.section.replace(/\(.*/, '')),
            `${number}`,
            `${act} ${number}`,
          )
        }
      }
    }
  })
})

test.group('A typed provision', () => {
  test('"{0}" is {1} {2}')
    .with([
      ['420 IPC', 'IPC', '420'],
      ['ipc420', 'IPC', '420'],
      ['s. 498-A I.P.C.', 'IPC', '498A'],
      ['u/s 120 B of IPC', 'IPC', '120B'],
      ['Section 302 of the Indian Penal Code, 1860', 'IPC', '302'],
      ['धारा ४२० भा.दं.सं.', 'IPC', '420'],
      ['BNS 318 (4)', 'BNS', '318(4)'],
      ['BNS s. 103', 'BNS', '103'],
      ['BNS, s.103', 'BNS', '103'],
      ['BNS section 103', 'BNS', '103'],
      ['BNSS 103', 'BNSS', '103'],
      ['B.N.S.S. 103', 'BNSS', '103'],
      ['BNSS s. 103', 'BNSS', '103'],
      ['BNS 2023 69', 'BNS', '69'],
      ['482 BNSS', 'BNSS', '482'],
      ['Cr.P.C. 164(5-a)', 'CrPC', '164(5A)'],
      ['65B Evidence Act', 'IEA', '65B'],
      ['302', null, '302'],
      ['IPC ৪২০', 'IPC', '420'],
    ])
    .run(({ assert }, [typed, act, section]) =>
      assert.deepEqual(typedProvision(typed), { act, section }),
    )

  test('"{$self}" is not one provision of the six codes')
    .with([
      '',
      'IPC',
      '138 NI Act',
      '302/34 IPC',
      'IPC 30 2',
      'IPC 3, 4',
      'भादंवि ३० २',
      'IPC ३, ४',
      'IPC 420 BNS',
      'cheating',
    ])
    .run(({ assert }, typed) => assert.isNull(typedProvision(typed)))

  test('any text is answered or refused', async ({ assert }) => {
    const piece = fc.oneof(
      fc.constantFrom(...CODES, '(', ')', 's.', '-A', ' '),
      fc.nat(600).map(String),
      fc.string(),
    )
    await fc.assert(
      fc.property(fc.array(piece, { maxLength: 5 }), (pieces) => {
        try {
          assert.include(CODES, mapProvision(pieces.join('')).from.act)
        } catch (error) {
          assert.equal(error.name, 'Refusal')
        }
      }),
      { seed: 4, numRuns: 500 },
    )
  })
})
