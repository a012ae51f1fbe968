import router from '@adonisjs/core/services/router'
import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { actorFor } from '#accounts/index'
import { messagePath } from '#alerts/message_link'
import { faultsOf, inspectorOf } from '#tests/support/accessibility'
import { openPage, PHONE } from '#tests/support/browser'
import { demoVisitor, pagePatterns, theDemoFirm } from '#tests/support/demo'
import { anApplicant, aSuperAdmin } from '#tests/support/people'
import { aLink, enter } from '#tests/support/portal'
import { aCase, aClient, day } from '#tests/support/practice'
import { Visitor } from '#tests/support/visitor'
import { CHART_KEYS } from '#workspace/domain/analytics/charts'

/** Patterns that are not walked. Any other that the walk does not reach fails the test. */
const EXCUSED = [
  // Redirects
  /^\/(dashboard|settings|settings\/plan\/return|admin)$/,
  // Files
  /^\/(exports|feeds|research\/originals)\/|\/(logo|photo|export|download)$/,
  // Steps of signing in, which need a secret of their own: see token_pages.spec.ts
  /^\/(setup|verify-email|invitations|reset-password|two-factor)\b/,
  // The portal's own screens, as a member previews them
  /^\/portal\/preview\/:client\//,
]
const isExcused = (pattern) => EXCUSED.some((excuse) => excuse.test(pattern))

/** Each address of these is a screen of its own. */
const EACH_DIFFERS = ['/advanced-tools/:tool']

/** It is the same on every screen, and is checked on the dashboard. */
const SIDEBAR = 'nav[aria-label="Main"]'

function patternOf(path) {
  const { pattern } = router.match(path, 'GET', false).route
  const bare = pattern.replace(/\/:\w+\?$/, '')
  return path === bare ? bare : pattern.replace(/\?$/, '')
}

/** Takes paths off the queue, opens those of a pattern not yet `seen`, and queues the links on them. */
async function walk(visitor, queue, seen) {
  const [page, faults] = [await openPage({ as: visitor }), []]
  let path
  const inspect = await inspectorOf(page, (said) => path === '/nowhere' && said.includes('404'))
  while (queue.length > 0) {
    path = queue.shift()
    const pattern = patternOf(path.split('?')[0])
    const screen = EACH_DIFFERS.includes(pattern) ? path.split('?')[0] : pattern
    if (seen.has(screen) || isExcused(pattern)) continue
    const { status, headers } = await visitor.get(path)
    if (status >= 500) faults.push(`${path} answered ${status}`)
    if (status !== (path === '/nowhere' ? 404 : 200) || seen.has(screen)) continue
    seen.add(screen).add(pattern)
    if (!headers.get('content-type').includes('html')) continue
    // Charts and some cards come after the page itself.
    await page.goto(path, { waitUntil: 'networkidle', timeout: 120_000 })
    await page.getByRole('main').waitFor()
    faults.push(...(await inspect(path, { except: path === '/' ? null : SIDEBAR })))
    const links = await page.$$eval('a[href^="/"]', (all) => all.map((a) => a.pathname + a.search))
    queue.push(...links.filter((link) => !link.startsWith('/api/')))
  }
  await page.close()
  return faults
}

/** Each kind of visitor, with the addresses from which they start. */
async function visitors() {
  const { firmId, userId } = await theDemoFirm()
  const rowOf = (table) => db.from(table).where('firm_id', firmId).orderBy('id')
  const [link, message, { client_id: clientId }] = [
    await rowOf('shared_forms').first(),
    await rowOf('outgoing_messages').whereNotNull('client_id').first(),
    await rowOf('portal_messages').first(),
  ]
  const admin = await actorFor(userId, firmId)
  const plain = pagePatterns().filter((pattern) => !/[:*]/.test(pattern))
  const byToken = [`/shared/${link.share_token}`, messagePath(message.id)]
  // No link leads to these, or the first that does leads to an emptier one.
  const chosen = [
    `/documents/${(await rowOf('document_comments').first()).document_id}`,
    `/document-analysis/${(await db.from('document_analysis_reports').where('firm_id', firmId).first()).document_id}`,
    `/research/judgments/${(await db.from('judgments').select('id').first()).id}`,
    '/legal-procedures/written-statement/edit',
    `/analytics/${CHART_KEYS[0]}`,
    `/portal/preview/${clientId}`,
    '/nowhere',
  ]
  return [
    [await demoVisitor(), [...plain, ...chosen]],
    [await Visitor.signedIn(await aSuperAdmin()), plain],
    [(await anApplicant()).visitor, ['/application']],
    [await enter(admin, clientId), plain.filter((path) => path.startsWith('/portal'))],
    [new Visitor(), [...plain, ...byToken, await aLink(admin, clientId)]],
  ]
}

test.group('Every screen fits, passes axe and keeps the console clean', () => {
  test('on the demo firm, by the router’s list', async ({ assert }) => {
    const [seen, faults] = [new Set(), []]
    for (const [visitor, paths] of await visitors()) {
      // Two windows, since one keeps only one core busy.
      const queue = [...paths]
      const found = await Promise.all([1, 2].map(() => walk(visitor, queue, seen)))
      faults.push(...found.flat())
    }

    const missed = pagePatterns().filter((each) => !seen.has(each) && !isExcused(each))
    assert.deepEqual({ faults, missed }, { faults: [], missed: [] })
  }).timeout(3_600_000)

  test('with a title that has nowhere to break', async ({ assert }) => {
    const admin = await aSuperAdmin()
    const title = `${'Long'.repeat(30)} v. राज्य`
    const client = await aClient(admin, { phone: '9000000001', email: 'sunita@example.com' })
    const fields = { title, clientId: client.id, status: 'urgent' }
    const matter = await aCase(admin, { ...fields, nextHearingDate: day(0) })
    await aCase(admin, { title, nextHearingDate: day(-1) })
    const page = await openPage({ as: admin, ...PHONE })
    for (const path of [
      '/',
      '/board',
      '/undated',
      '/cases',
      `/cases/${matter.id}`,
      `/clients/${client.id}`,
    ]) {
      await page.goto(path)
      await page.getByText(title).first().waitFor()
      assert.deepEqual(await faultsOf(page), [], path)
    }
  })
})
