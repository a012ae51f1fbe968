import { test } from '@japa/runner'
import { faultsOf } from '#tests/support/accessibility'
import { openPage, PHONE } from '#tests/support/browser'
import { aCase, aFirm, aMember, day, note } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'

const done = (page, count) => page.getByRole('heading', { name: `${count} of 5 done` }).waitFor()
const checklistOf = async (visitor) => (await visitor.page('/')).props.checklist

test.group('A new firm’s first steps', () => {
  test('lead to its first board, and are ticked as they are really taken', async ({ assert }) => {
    const admin = await aFirm()
    const page = await openPage({ as: admin, ...PHONE })
    await page.goto('/')
    await done(page, 0)
    assert.deepEqual(await faultsOf(page), [])
    assert.equal(await page.getByRole('link', { name: /Give dates|Open it/ }).count(), 0)
    await page.getByRole('link', { name: 'Bring them in' }).tap()
    await page.waitForURL('/import')

    await aCase(admin, { title: 'Undated v. Matter' })
    await page.goto('/')
    await done(page, 1)
    await aCase(admin, { nextHearingDate: day(3) })
    await page.reload()
    await done(page, 2)
    await page.getByRole('link', { name: 'Open it' }).tap()
    await page.waitForURL(`/board?date=${day(3)}`)
    await page.getByRole('button', { name: 'Next date for Patil v. Kulkarni' }).waitFor()

    await page.goto('/')
    await page.getByRole('button', { name: 'Dismiss', exact: true }).tap()
    await page.getByRole('heading', { name: 'First steps' }).waitFor({ state: 'hidden' })
    assert.isNull(await checklistOf(await Visitor.signedIn(admin)))
  })

  test('do not count a matter’s first date as work on the board', async ({ assert }) => {
    const admin = await aFirm()
    await note(admin, await aCase(admin), { outcome: 'adjourned', nextDate: day(9) })
    assert.include(await checklistOf(await Visitor.signedIn(admin)), { dates: true, noted: false })
  })

  test('are the admin’s alone, and go when all are taken', async ({ assert }) => {
    const admin = await aFirm()
    const [visitor, junior] = [await Visitor.signedIn(admin), await aMember(admin, 'advocate')]
    assert.isNull(await checklistOf(await Visitor.signedIn(junior)))

    const matter = await aCase(admin, { nextHearingDate: day(0) })
    const taken = { cases: true, dates: true, noted: false, letterhead: false, team: true }
    assert.deepEqual(await checklistOf(visitor), taken)
    await note(admin, matter, { outcome: 'adjourned', nextDate: day(9) })
    assert.deepEqual(await checklistOf(visitor), { ...taken, noted: true })

    const page = await openPage({ as: admin })
    await page.goto('/')
    await page.getByRole('link', { name: 'Set it up' }).click()
    await page.getByLabel('Address').fill('12, Sample Chambers, Thane')
    await page.getByRole('button', { name: 'Save' }).first().click()
    await page.getByText('Success', { exact: true }).waitFor()
    assert.isNull(await checklistOf(visitor))
  })
})
