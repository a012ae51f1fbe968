import { test } from '@japa/runner'
import { formJobs } from '#forms/index'
import { faultsOf } from '#tests/support/accessibility'
import { openPage, PHONE } from '#tests/support/browser'
import { chequeSheet } from '#tests/support/forms'
import { typedPdf, working } from '#tests/support/papers'
import { aCase, aFirm, day } from '#tests/support/practice'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const box = (page, name) => page.getByRole('textbox', { name: new RegExp(`^${name}( \\*)?$`) })
const preview = (page) => page.getByRole('region', { name: 'Preview' })

test.group('Forms in a browser', () => {
  test('a form fills from a case, keeps what was typed, names what is missing, and is saved', async ({
    assert,
  }) => {
    const admin = await aFirm()
    await aCase(admin, {
      caseNumber: 'RCS 12/2024',
      ourSide: 'petitioner',
      nextHearingDate: day(3),
      stage: 'evidence',
    })
    const page = await openPage({ as: admin })
    await page.goto('/court-forms?search=adjourn')
    await page.getByRole('link', { name: 'Application for adjournment' }).click()
    await box(page, 'Why it cannot go on').fill('The witness is in hospital.')
    await page.getByRole('combobox', { name: 'Case', exact: true }).fill('Patil')
    await page.getByRole('option', { name: /Patil/ }).click()
    await preview(page).getByText('RCS 12/2024').waitFor()
    await button(page, 'Add to Second party').click()
    await page
      .getByRole('group', { name: 'Second party' })
      .getByLabel('Name')
      .last()
      .fill('Meera Kulkarni')
    await button(page, 'Save to the case').click()
    await page.getByText('Time sought is required').waitFor()
    assert.deepEqual(await faultsOf(page), [])
    await box(page, 'Time sought').fill('two weeks')
    await box(page, 'Place').fill('Thane')
    await page.getByRole('radio', { name: 'Marathi' }).click()
    await preview(page).getByText('मुदत मिळण्यासाठी अर्ज').waitFor()
    await button(page, 'Save to the case').click()
    await page.waitForURL(/\/documents\//)
    assert.match(
      await page.getByRole('main').innerText(),
      /Patil.*वादी.*1\. Kulkarni\s+2\. Meera Kulkarni.*The witness is in hospital/s,
    )

    await page.getByRole('link', { name: 'Fill the form again' }).click()
    await page.getByText('As it was filled on').waitFor()
    assert.equal(await box(page, 'Time sought').inputValue(), 'two weeks')
    await preview(page).getByText('Meera Kulkarni').first().waitFor()
    await preview(page).getByText('मुदत मिळण्यासाठी अर्ज').waitFor()
  })

  test('a firm writes a form, a client answers it on a phone across a reload, and the advocate makes it', async ({
    assert,
  }) => {
    const page = await openPage({ as: await aFirm() })
    await page.goto('/form-management')
    await button(page, 'New form').click()
    await page.getByRole('radio', { name: 'Write one' }).click()
    await page.getByLabel('Title').fill('Receipt')
    await button(page, 'Open it in the editor').click()
    await button(page, 'Add a field').click()
    await page.getByRole('dialog').getByLabel('Label').fill('Sum paid')
    await page.getByRole('dialog').getByLabel('Type').selectOption('amount')
    await button(page, 'Done').click()
    await box(page, 'Text of the form').pressSequentially('Paid at {{town}}: ')
    await page.getByLabel('Put Sum paid in the text').selectOption('In figures and words')
    assert.deepEqual(await faultsOf(page), [])
    await button(page, 'Save').click()
    await page.getByText('Saved as version 2', { exact: true }).waitFor()
    await page.getByRole('link', { name: 'Fill it in' }).click()
    await button(page, 'Ask a client').click()
    await button(page, 'Make the link').click()
    await page.getByRole('img', { name: 'The link as a QR code' }).waitFor()
    const link = await page.getByRole('textbox', { name: 'Link' }).inputValue()

    const phone = await openPage(PHONE)
    await phone.goto(link)
    await box(phone, 'Your name').fill('Meena Joshi')
    await box(phone, 'Sum paid').fill('2,500')
    await phone.locator('[type=file][multiple]').setInputFiles({
      name: 'Slip.pdf',
      mimeType: 'application/pdf',
      buffer: await typedPdf(['A slip']),
    })
    await button(phone, 'Remove Slip.pdf').waitFor()
    await phone.reload()
    await button(phone, 'Send').click()
    await phone.getByText('Town is required').waitFor()
    assert.deepEqual(await faultsOf(phone), [])
    await box(phone, 'Town').fill('Pune')
    await button(phone, 'Send').click()
    await phone.getByText(/received your form/).waitFor()
    await phone.reload()
    const receipt = await phone.getByText(/^\w{5}-\w{5}$/).innerText()
    assert.notInclude(await phone.evaluate(() => JSON.stringify(localStorage)), 'Meena')

    await page.goto(`/form-management/submissions?search=${receipt}`)
    await page.getByRole('link', { name: 'Meena Joshi' }).click()
    await page.getByRole('link', { name: 'Slip.pdf' }).waitFor()
    await button(page, 'Make the filled form').click()
    await page
      .getByText(/Paid at Pune: Rs\.\s2,500\/- \(Rupees Two Thousand Five Hundred Only\)/)
      .waitFor()
  })

  test('a sheet is matched, previewed, run and downloaded', async ({ assert }) => {
    const page = await openPage({ as: await aFirm() })
    const { name, bytes } = chequeSheet(
      [{}, { 5: 'see ledger' }],
      'Client Name,Khatedar,Address,Cheque No,Cheque Date,Amount,Bank,Return Date,Reason,Towards,Date,LAN,Branch',
    )
    await page.goto('/form-management/bulk')
    await page.locator('[type=file]').setInputFiles({ name, mimeType: 'text/csv', buffer: bytes })
    await page.getByLabel('Khatedar').selectOption('Drawer name')
    await preview(page).waitFor()
    assert.deepEqual(await faultsOf(page), [])
    await button(page, 'Check the rows again').click()
    await page.getByText('1 row ready').waitFor()
    await button(page, 'Make the forms').click()
    await button(page, 'Start').click()
    await page.getByText('0 of 1 made').waitFor()
    await working(formJobs)
    const saving = page.waitForEvent('download')
    await page.getByRole('link', { name: 'Everything as a zip' }).click()
    assert.equal((await saving).suggestedFilename(), 'cheque-demand-notice.zip')
    await page.getByText(/Amount "see ledger" is not an amount/).waitFor()
  })
})
