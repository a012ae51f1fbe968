import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { recipients } from '#alerts/queries/reminder_settings'
import { seedDemoPractice } from '#database/factories/demo_practice'
import { demoVisitor, pagePatterns, theDemoFirm } from '#tests/support/demo'

/** Filling one of these would mail somebody, charge a card, or trouble whoever runs the installation. */
const RIGHTLY_EMPTY = [
  '/admin/applications applications',
  '/admin/outbox list',
  '/admin/payments payments',
  '/support tickets',
]

function emptyLists(value, path = '') {
  if (!value || typeof value !== 'object' || Array.isArray(value)) return []
  if (Array.isArray(value.rows) && 'total' in value) return value.rows.length === 0 ? [path] : []
  return Object.entries(value).flatMap(([key, inner]) => emptyLists(inner, `${path} ${key}`))
}

test.group('The demo firm', (group) => {
  group.each.timeout(600_000)
  const valuesOf = async (table, column) =>
    (
      await db
        .from(table)
        .where('firm_id', (await theDemoFirm()).firmId)
        .distinct(column)
        .orderBy(column)
    ).map((row) => row[column])

  test('no list is empty on any screen', async ({ assert }) => {
    const visitor = await demoVisitor()
    const [empty, seen] = [[], []]
    for (const path of pagePatterns().filter((pattern) => !/[:*]/.test(pattern))) {
      const { status, props } = await visitor.page(path)
      assert.isBelow(status, 500, path)
      if (props?.list) seen.push(path)
      empty.push(...emptyLists(props, path))
    }
    assert.includeMembers(seen, ['/documents', '/case-assessment', '/form-management/bulk'])
    assert.deepEqual(
      empty.filter((list) => !RIGHTLY_EMPTY.includes(list)),
      [],
    )
  })

  test('its work is finished with no worker running', async ({ assert }) => {
    for (const table of [
      'document_readings',
      'paper_books',
      'bulk_runs',
      'document_analysis_reports',
      'contract_analysis_history',
    ])
      assert.deepEqual(await valuesOf(table, 'status'), ['done'], table)
    assert.deepEqual(await valuesOf('assessment_documents', 'waiting'), [false])
    assert.deepEqual(await valuesOf('document_merges', 'status'), ['completed', 'pending'])
    assert.include(await valuesOf('document_pages', 'source'), 'ocr')
  })

  test('the assessment reads the day of dishonour from Munshi’s own notice', async ({ assert }) => {
    const [id] = await valuesOf('case_assessments', 'id')
    const { props } = await (await demoVisitor()).page(`/case-assessment/${id}`)
    assert.notInclude(JSON.stringify(props), 'cannot be counted without')
  })

  test('its bills and closed matters reach back more than a year', async ({ assert }) => {
    const yearAgo = new Date(Date.now() - 366 * 86_400_000).toISOString()
    assert.isTrue((await valuesOf('invoices', 'invoice_date'))[0] < yearAgo)
    assert.isTrue((await valuesOf('cases', 'disposed_on'))[0] < yearAgo)
  })

  test('some of its enquiries are open, and some were lost', async ({ assert }) => {
    const { firmId } = await theDemoFirm()
    const briefed = db.from('cases').where('firm_id', firmId).whereNotNull('client_id')
    const enquiries = await db
      .from('clients')
      .where('firm_id', firmId)
      .whereNotIn('id', briefed.select('client_id'))
    assert.includeMembers(
      enquiries.map((client) => client.quotation_status),
      ['pending', 'rejected'],
    )
  })

  test('it mails nobody, and its reminders will not', async ({ assert }) => {
    const { firmId, email } = await theDemoFirm()
    const mail = db.from('outbox').where('firm_id', firmId)
    assert.isEmpty(await mail.orWhereLike('recipient', `%${email.slice(email.indexOf('.'))}`))
    const members = (await recipients()).filter((member) => member.firmId === firmId)
    assert.deepEqual(
      members.map(({ settings }) => settings.byMail),
      [false, false, false, false],
    )
  })

  test('a practice of one case can be made', async ({ assert }) => {
    const { email } = await seedDemoPractice(1)
    const firm = db.from('memberships').join('users', 'users.id', 'user_id').where({ email })
    assert.lengthOf(await db.from('cases').whereIn('firm_id', firm.select('firm_id')), 1)
  })
})
