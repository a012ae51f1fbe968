import { test } from '@japa/runner'
import { faultsOf, inspectorOf } from '#tests/support/accessibility'
import { openPage, PHONE } from '#tests/support/browser'
import { demoVisitor, theDemoFirm } from '#tests/support/demo'
import { openingsOf } from '#tests/support/openings'
import { anApplicant, apply, aSuperAdmin, byJoinCode } from '#tests/support/people'
import { aCase, aClient, aFirm, day } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'

const DIALOG = { only: '[role=dialog]' }
const button = (place, name) => place.getByRole('button', { name, exact: true }).first()

/** Takes one of `openingsOf`'s steps. It throws unless what the step promises has opened. */
async function take(page, place, { role, name, title, unfolds }) {
  if (unfolds) {
    await place.locator('summary:visible').first().waitFor()
    return place.locator('details').evaluateAll((all) => all.forEach((each) => (each.open = true)))
  }
  const control = (state) => place.getByRole(role, { name, exact: true, ...state }).first()
  await control().click()
  if (title) await page.getByRole('dialog', { name: title, exact: true }).waitFor()
  else if (role !== 'button')
    await control(role === 'tab' ? { selected: true } : { checked: true }).waitFor()
  await page
    .getByRole('dialog')
    .getByText(/^(Fetching|Loading)/)
    .waitFor({ state: 'detached' })
}

/** Takes screens off the queue, and looks at all that each opens. */
async function walk(visitor, queue, looked) {
  const page = await openPage({ as: visitor })
  const [inspect, dialog] = [await inspectorOf(page), page.getByRole('dialog')]
  while (queue.length > 0) {
    const [path, steps] = queue.shift()
    await page.goto(path, { timeout: 120_000 })
    for (const step of steps) {
      const name = `${path}, ${step.name ?? 'unfolded'}`
      await take(page, page.getByRole('main'), step)
      looked.push(await inspect(name, step.title ? DIALOG : { only: 'main' }))
      if (!step.title) continue
      for (const inner of step.inside) {
        await take(page, dialog, inner)
        looked.push(await inspect(`${name}, ${inner.name}`, DIALOG))
      }
      await button(dialog, 'Close').click()
    }
  }
}

test.group('What a screen opens fits, passes axe and keeps the console clean', () => {
  test('the dialogs, tabs and folds of the demo firm', async ({ assert }) => {
    const queue = Object.entries(await openingsOf((await theDemoFirm()).firmId))
    const steps = queue
      .flatMap(([, each]) => each)
      .flatMap((step) => [step, ...(step.inside ?? [])])
    const [visitor, looked] = [await demoVisitor(), []]
    // Two windows, since one keeps only one core busy.
    await Promise.all([1, 2].map(() => walk(visitor, queue, looked)))
    assert.deepEqual(looked.flat(), [])
    assert.lengthOf(looked, steps.length)
    assert.isAbove(looked.length, 80)
  }).timeout(1_800_000)

  test('suggestions, a refused form, a toast and a tooltip, with a title that has nowhere to break', async ({
    assert,
  }) => {
    const admin = await aFirm()
    const title = `Patil v. ${'Long'.repeat(30)}`
    const client = await aClient(admin, { name: 'Sunita Patil', phone: '9000000001' })
    await aCase(admin, { title, clientId: client.id, nextHearingDate: day(0) })
    const page = await openPage({ as: admin })
    const [inspect, dialog, faults] = [await inspectorOf(page), page.getByRole('dialog'), []]
    const look = async (...what) => faults.push(...(await inspect(...what)))

    await page.goto('/')
    await button(page, 'Add New Case').click()
    await button(dialog, 'Close').hover()
    await page.getByRole('tooltip').waitFor({ state: 'attached' })
    faults.push(...(await faultsOf(page)))

    await button(dialog, 'Create Case').click()
    await dialog.getByRole('alert').first().waitFor()
    await dialog.getByRole('combobox', { name: 'Court' }).fill('High')
    await dialog
      .getByRole('option', { name: /High Court/ })
      .first()
      .waitFor()
    await look('a refused form, with suggestions', DIALOG)
    // From the first to the last, which the list must scroll to show.
    await page.keyboard.press('ArrowUp')
    await page.waitForFunction(
      () => document.querySelector('[role=listbox]:has([data-highlighted=true])')?.scrollTop > 0,
    )
    await dialog.getByRole('combobox', { name: 'Client' }).fill('Xylophone')
    await dialog.getByText('Nothing found.').waitFor()
    await look('no suggestion', DIALOG)
    await button(dialog, 'Close').click()

    await button(page, /^Next date for/).click()
    await button(dialog, '2 weeks').click()
    await look('the date', DIALOG)
    await button(dialog, 'Save').click()
    await page.getByRole('dialog', { name: 'Noted' }).waitFor()
    await look('noted', DIALOG)
    await button(dialog, 'Done').click()

    await button(page, 'Add Client').click()
    await dialog.getByLabel('Client Name').fill('Mohan Rao')
    await button(dialog, 'Add Client').click()
    // It stays for as long as the pointer is on it.
    await page.getByText('Client added successfully', { exact: true }).hover()
    await look('a toast')
    assert.deepEqual(faults, [])
  }).timeout(300_000)

  test('the phone’s menu and search', async ({ assert }) => {
    const admin = await aFirm()
    await aCase(admin, { title: 'Patil v. Kulkarni' })
    const page = await openPage({ as: admin, ...PHONE, colorScheme: 'dark' })
    await page.goto('/clients')
    await button(page, 'Open menu').tap()
    await page.getByRole('dialog', { name: 'Menu' }).waitFor()
    assert.deepEqual(await faultsOf(page), [])
    await button(page, 'Close menu').tap()
    await button(page, 'Open search').tap()
    for (const [typed, shown] of [
      ['Patil', page.getByRole('option', { name: /Patil/ })],
      ['Xylophone', page.getByText('Try different keywords')],
    ]) {
      await page.getByRole('search').getByRole('combobox').fill(typed)
      await shown.waitFor()
      assert.deepEqual(await faultsOf(page), [], typed)
    }
  })

  test('the admin’s dialogs, of which a long one scrolls from the keyboard', async ({ assert }) => {
    const admin = await aSuperAdmin()
    await apply(await anApplicant(), await byJoinCode(admin))
    const visitor = await Visitor.signedIn(admin)
    const stack = Array.from(
      { length: 60 },
      (_, at) => `at step${at} (${'deep/'.repeat(20)}page.js)`,
    ).join('\n')
    await visitor.post('/api/errors/report', {
      message: admin.email,
      stack,
      componentStack: stack,
      url: '/',
      timestamp: new Date().toISOString(),
      userAgent: 'Sample',
    })
    const page = await openPage({ as: visitor })
    const [inspect, dialog, faults] = [await inspectorOf(page), page.getByRole('dialog'), []]
    for (const [path, name] of [
      ['/admin/applications', /^Review /],
      ['/admin/plans', 'Edit Professional'],
      [`/admin/errors?search=${admin.email}`, 'Details'],
    ]) {
      await page.goto(path)
      await button(page, name).click()
      await dialog.waitFor()
      faults.push(...(await inspect(path, DIALOG)))
    }
    assert.deepEqual(faults, [])

    await page.keyboard.press('Tab')
    await page.keyboard.press('End')
    await page.waitForFunction(() => document.activeElement.scrollTop > 0)
  }).timeout(300_000)

  test('a dialog starts at its first field, of whatever kind, and its tabs stay in place', async ({
    assert,
  }) => {
    const page = await openPage({ as: await aFirm(), ...PHONE })
    const dialog = page.getByRole('dialog')
    await page.goto('/settings/security')
    await button(page, 'Set up').tap()
    await dialog.locator('[type=password]:focus').waitFor()

    await page.goto('/clients')
    await button(page, 'Add Client').tap()
    const tops = new Set()
    for (const name of ['Inquiry Details', 'Billing Setup', 'Additional Info']) {
      await take(page, dialog, { role: 'tab', name })
      tops.add((await dialog.getByRole('tablist').boundingBox()).y)
    }
    assert.equal(tops.size, 1)
  })

  test('the check itself sees a fault in a dialog', async ({ assert }) => {
    const page = await openPage({ as: await aFirm() })
    const inspect = await inspectorOf(page)
    await page.goto('/support')
    await button(page, 'New ticket').click()
    await page
      .getByRole('dialog')
      .getByLabel('Subject')
      .evaluate((field) => {
        field.after(Object.assign(document.createElement('input'), { style: 'min-width: 420px' }))
        console.warn('Planted')
      })
    assert.match(
      (await inspect('ticket', DIALOG)).join('\n'),
      /at 1440: label.*at 390: label.*at 390: too wide.*says Planted/s,
    )
  })
})
