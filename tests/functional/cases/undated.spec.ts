import { test } from '@japa/runner'
import db from '@adonisjs/lucid/services/db'
import { aCase, aFirm, aMember, day, note } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'

test(
  'the undated list has each of its {dateless} cases with no date and {passed} with a past one, in order',
)
  .with([
    { dateless: 0, passed: 2 },
    { dateless: 3, passed: 0 },
    { dateless: 27, passed: 3 },
  ])
  .run(async ({ assert }, { dateless, passed }) => {
    const admin = await aFirm()
    const expected = []
    for (let at = 0; at < dateless; at++) expected.push((await aCase(admin)).id)
    expected.sort()
    for (let ago = passed; ago > 0; ago--)
      expected.push((await aCase(admin, { nextHearingDate: day(-ago) })).id)

    await aCase(admin, { nextHearingDate: day(0) })
    await note(admin, await aCase(admin, { nextHearingDate: day(-1) }), { outcome: 'reserved' })
    for (const nextHearingDate of [null, day(-1), day(-2)]) {
      const { id } = await aCase(admin, { nextHearingDate })
      await db.from('cases').where({ id }).update({ restricted: true })
    }

    const visitor = await Visitor.signedIn(await aMember(admin, 'advocate'))
    const listed = []
    for (let page = 1; page <= Math.ceil(expected.length / 25); page++)
      listed.push(...(await visitor.page(`/undated?page=${page}`)).props.cases.rows)
    assert.deepEqual(
      listed.map(({ id }) => id),
      expected,
    )
  })
