import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { issueSetupLink } from '#accounts/index'
import { inspectorOf } from '#tests/support/accessibility'
import { openPage } from '#tests/support/browser'
import { aStranger, enrol, register, tokenMailedTo } from '#tests/support/people'
import { aFirm, aMember, newAddress, PASSWORD } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'

const mailed = async (email, path) => `${path}/${await tokenMailedTo(email, path)}`

/** The faults of each `[path, heading]`, and of its form when that is sent empty. */
async function faultsAt(visitor, pages, isExpected) {
  const page = await openPage({ as: visitor })
  const [inspect, faults] = [await inspectorOf(page, isExpected), []]
  for (const [path, heading, { refused } = {}] of pages) {
    await page.goto(path)
    await page.getByRole('main').getByText(heading).first().waitFor()
    if (refused) {
      await page.locator('[type=submit]').click()
      await page.getByRole('alert').first().waitFor()
    }
    faults.push(...(await inspect(path)))
  }
  return faults
}
const REFUSED = { refused: true }

test.group(
  'A page that a link or a step of signing in opens fits, passes axe and keeps the console clean',
  (group) => {
    group.tap((each) => each.timeout(300_000))

    test('invitations, a reset and a confirmation', async ({ assert }) => {
      const [firm, other, newcomer, unconfirmed] = [
        await aFirm(),
        await aFirm(),
        newAddress(),
        newAddress(),
      ]
      const admin = await Visitor.signedIn(firm)
      for (const email of [newcomer, other.email])
        await admin.post('/api/invitations', { email, role: 'clerk' })
      await aStranger().post('/api/auth/forgot-password', { email: firm.email })
      await register(unconfirmed)
      const [toNewcomer, toOther] = [
        await mailed(newcomer, '/invitations'),
        await mailed(other.email, '/invitations'),
      ]

      const signedOut = await faultsAt(aStranger(), [
        [toNewcomer, 'Join Sample Chambers', REFUSED],
        [toOther, 'Sign in to accept'],
        [await mailed(firm.email, '/reset-password'), 'Choose a new password', REFUSED],
        [await mailed(unconfirmed, '/verify-email'), 'Confirm your address', REFUSED],
      ])
      const signedIn = await faultsAt(await Visitor.signedIn(other), [
        [toNewcomer, 'You are signed in as'],
        [toOther, 'By joining, you accept'],
      ])
      assert.deepEqual([...signedOut, ...signedIn], [])
    })

    test('the set-up link', async ({ assert, cleanup }) => {
      // It works only while the installation has no super admin.
      const operators = await db
        .from('users')
        .where('is_super_admin', true)
        .update({ is_super_admin: false }, ['id'])
      cleanup(() =>
        db
          .from('users')
          .whereIn(
            'id',
            operators.map(({ id }) => id),
          )
          .update({ is_super_admin: true }),
      )
      const { pathname } = new URL(await issueSetupLink())
      assert.deepEqual(await faultsAt(aStranger(), [[pathname, 'Firm name', REFUSED]]), [])
    })

    test('the second factor, and setting one up when the firm requires it', async ({ assert }) => {
      const firm = await aFirm()
      const [admin, clerk, returning] = [
        await Visitor.signedIn(firm),
        await Visitor.signedIn(await aMember(firm, 'clerk')),
        aStranger(),
      ]
      await enrol(admin)
      await admin.put('/api/firm/two-factor', { required: true })
      await returning.post('/api/auth/login', { email: firm.email, password: PASSWORD })
      const faults = await faultsAt(returning, [['/two-factor', 'Code', REFUSED]])

      const page = await openPage({ as: clerk })
      const inspect = await inspectorOf(page)
      await page.goto('/two-factor/setup')
      await page.getByLabel('Current password').fill(PASSWORD)
      await page.locator('[type=submit]').click()
      await page.getByRole('textbox', { name: 'Key' }).waitFor()
      assert.deepEqual([...faults, ...(await inspect('/two-factor/setup'))], [])
    })

    test('a link that is used up or mistyped', async ({ assert }) => {
      const paths = [
        '/setup',
        '/invitations',
        '/reset-password',
        '/verify-email',
        '/shared',
        '/dates',
        '/portal/enter',
      ]
      const pages = paths.map((path) => [`${path}/${'x'.repeat(43)}`, /link/i])
      // The browser logs the page's own status.
      const isStatus = (said) => /status of (404|410)/.test(said)
      assert.deepEqual(await faultsAt(aStranger(), pages, isStatus), [])
    })
  },
)
