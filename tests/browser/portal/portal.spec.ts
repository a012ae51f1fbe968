import { PDFDocument } from '@cantoo/pdf-lib'
import { test } from '@japa/runner'
import { faultsOf } from '#tests/support/accessibility'
import { anInvoice, aRegisteredFirm } from '#tests/support/billing'
import { openPage, PHONE } from '#tests/support/browser'
import { typedPdf } from '#tests/support/papers'
import { aCase, aClient, day, note } from '#tests/support/practice'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name })

async function tick(page, label) {
  const saved = page.waitForResponse((answer) => answer.request().method() === 'PUT')
  await page.getByLabel(label).check()
  await saved
}

test.group('The portal in a browser', () => {
  test('an advocate invites a client, who uses it on a phone in Marathi until access is revoked', async ({
    assert,
  }) => {
    const admin = await aRegisteredFirm()
    const client = await aClient(admin, {
      language: 'marathi',
      phone: '90000 00001',
      email: 'sunita@example.com',
    })
    const matter = await aCase(admin, { clientId: client.id, nextHearingDate: day(-1) })
    await note(admin, matter, { outcome: 'not_sitting', nextDate: day(20), purpose: 'Arguments' })
    await anInvoice(admin, { clientId: client.id }, '12500')

    const desk = await openPage({ as: admin })
    await desk.goto(`/cases/${matter.id}`)
    await tick(desk, 'Share this case with the client')
    await button(desk, 'Ask for a paper').click()
    await desk.getByLabel('The paper').fill('Bank statement')
    await button(desk, 'Ask').click()
    await desk.getByText('Nothing sent yet').waitFor()
    await desk.getByRole('link', { name: 'They have not been invited yet.' }).click()
    await button(desk, 'Make a link for WhatsApp').click()
    const chat = new URL(
      await desk.getByRole('link', { name: 'Send on WhatsApp' }).getAttribute('href'),
    )
    assert.equal(chat.pathname, '/919000000001')
    assert.deepEqual(await faultsOf(desk), [])
    await button(desk, 'Close').click()
    await tick(desk, 'Share every issued invoice')

    const phone = await openPage(PHONE)
    async function sees(words) {
      await phone.getByText(words).first().waitFor()
      assert.deepEqual(await faultsOf(phone), [])
    }
    await phone.goto(chat.searchParams.get('text').split('\n').at(-1))
    await sees('ही लिंक एकदाच चालते')
    await button(phone, 'माझे पोर्टल उघडा').tap()
    await sees('न्यायालयाचे कामकाज नसल्याने')
    assert.equal(await phone.locator('html').getAttribute('lang'), 'mr-IN')
    await phone.getByRole('link', { name: matter.title }).tap()

    const locked = await PDFDocument.load(await typedPdf(['Statement']))
    locked.encrypt({ userPassword: '1984', ownerPassword: 'owner' })
    await phone.locator('input[type=file][multiple]').setInputFiles({
      name: 'statement.pdf',
      mimeType: 'application/pdf',
      buffer: Buffer.from(await locked.save()),
    })
    await phone.getByLabel('या PDF चा पासवर्ड').fill('1984')
    await button(phone.getByRole('alert'), 'पाठवा').tap()
    await sees('रोजी मिळाले')

    await phone.getByLabel('आपला संदेश').fill('कागद पाठवला आहे.')
    await phone.context().setOffline(true)
    await button(phone, 'पाठवा').tap()
    await phone.getByText('इंटरनेट तपासा').waitFor()
    await phone.context().setOffline(false)
    await button(phone, 'पाठवा').tap()
    await phone.getByRole('listitem').getByText('कागद पाठवला आहे.').waitFor()

    await desk.goto('/client-messages')
    await desk.getByRole('link', { name: client.name }).click()
    await desk.getByLabel('Your message').fill('Received, thank you.')
    await button(desk, 'Send').click()
    await desk.getByText('Not seen yet').waitFor()

    await tab(phone, 'बिले').tap()
    await sees('₹12,500.00')
    await phone.getByLabel('भाषा').selectOption('english')
    assert.match(
      await phone.getByRole('link', { name: 'Pay by UPI' }).getAttribute('href'),
      /^upi:.*am=12500\.00/,
    )
    await tab(phone, 'Messages').tap()
    await sees('New')
    await tab(phone, 'Settings').tap()
    await tick(phone, 'By e-mail, at sunita@example.com')
    await sees('Messages about dates')
    await tab(phone, 'Matters').tap()
    await phone.getByText('Status report').tap()
    const saving = phone.waitForEvent('download')
    await button(phone, 'Download the report').tap()
    assert.match((await saving).suggestedFilename(), /^status-report-.*\.xlsx$/)

    await desk.goto(`/clients/${client.id}`)
    await button(desk, 'Revoke access').click()
    await button(desk.getByRole('dialog'), 'Revoke access').click()
    await desk.getByText('This client has no access.').waitFor()
    await tab(phone, 'Papers').tap()
    await sees('You need no password')
  })
})
