import { test } from '@japa/runner'
import { findCase, searchCases } from '#cases/index'
import { formatDay } from '#shared/domain/calendar_date'
import { typedDate } from '#shared/domain/typed_date'
import { openPage, PHONE } from '#tests/support/browser'
import { aCase, aClient, aFirm, day } from '#tests/support/practice'

const yearless = (date) => typedDate(date).slice(0, 5)

test.group('A week’s work on a phone', () => {
  test('a date needs no year, unless the year would be a guess', async ({ assert }) => {
    const admin = await aFirm()
    const page = await openPage({ as: admin, ...PHONE })
    await page.goto('/cases')
    await page.getByRole('button', { name: 'Add New Case' }).tap()
    await page.getByLabel('Case Title').fill('Nair v. Jadhav')
    await page.getByLabel('Court', { exact: true }).fill('NCLT Mumbai')
    await page.getByLabel('Case Type').selectOption('Company Law')
    const [next, filed] = ['Next Hearing Date', 'Filed Date'].map((name) => page.getByLabel(name))

    await next.fill(yearless(day(200)))
    await page.getByText(formatDay(day(200))).waitFor()
    await filed.fill(yearless(day(5)))
    assert.equal(await next.inputValue(), typedDate(day(200)))
    await filed.press('Enter')
    await page.getByText(/needs its year/).waitFor()

    await filed.fill(yearless(day(-200)))
    await filed.press('Enter')
    await page.getByText('Case created successfully', { exact: true }).waitFor()
    const [{ id }] = await searchCases(admin, 'Nair', 1)
    assert.include(await findCase(admin, id), { nextHearingDate: day(200), filedDate: day(-200) })
  })

  test('a dialog shows why a field far down it was refused', async () => {
    const page = await openPage({ as: await aFirm(), ...PHONE })
    await page.setViewportSize({ width: 390, height: 700 })
    await page.goto('/cases')
    await page.getByRole('button', { name: 'Add New Case' }).tap()
    await page.getByLabel('Case Title').fill('Nair v. Jadhav')
    await page.getByLabel('Court', { exact: true }).fill('NCLT Mumbai')
    await page.getByLabel('Case Type').selectOption('Company Law')
    const cnr = page.getByLabel('CNR', { exact: true })
    await cnr.fill('x')
    await page.getByLabel('Case Title').focus()
    // As low as it can be while wholly in sight, with its message under the buttons.
    await cnr.evaluate((input) => {
      const body = input.closest('form').firstElementChild
      body.scrollBy(0, input.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom)
    })
    await page.getByRole('button', { name: 'Create Case' }).tap()
    const error = await page.getByRole('dialog').getByRole('alert').elementHandle()
    await page.waitForFunction(
      (it) =>
        it.getBoundingClientRect().bottom <=
        it.closest('form').lastElementChild.getBoundingClientRect().top,
      error,
    )
  })

  test('a case leads straight to inviting its client', async () => {
    const admin = await aFirm()
    const matter = await aCase(admin, { clientId: (await aClient(admin)).id })
    const page = await openPage({ as: admin, ...PHONE })
    await page.goto(`/cases/${matter.id}`)
    await page.getByRole('link', { name: 'They have not been invited yet.' }).tap()
    await page.getByRole('dialog', { name: 'Send a sign-in link' }).waitFor()
  })

  test('a strip of tabs keeps the current one in sight', async () => {
    const page = await openPage({ as: await aFirm() })
    await page.goto('/settings/data')
    const tab = await page.getByRole('link', { name: 'Your data' }).elementHandle()
    await page.setViewportSize(PHONE.viewport)
    await page.waitForFunction((it) => it.getBoundingClientRect().right <= 390, tab)
  })

  test('a form asks for the criminal code only in a criminal case, and says how it chose', async ({
    assert,
  }) => {
    const admin = await aFirm()
    const matter = await aCase(admin, { caseType: 'Civil', filedDate: '2025-02-03' })
    const page = await openPage({ as: admin, ...PHONE })
    await page.goto(`/court-forms/adjournment?case=${matter.id}`)
    const criminal = page.getByLabel('It is a criminal case')
    await criminal.waitFor()
    assert.equal(await page.getByLabel('Code of procedure').count(), 0)
    await criminal.check()
    assert.equal(await page.getByLabel('Code of procedure').inputValue(), 'BNSS')
    await page.getByText('the day on which the case was filed, 03 Feb 2025').waitFor()
  })
})
