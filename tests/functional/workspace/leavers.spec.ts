import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { concerning, listedBetween } from '#cases/index'
import { alertDue } from '#documents/actions/alert_due'
import { aDraft } from '#tests/support/papers'
import { aStranger } from '#tests/support/people'
import { aCase, aFirm, aMember, day, newAddress } from '#tests/support/practice'
import { tree } from '#tests/support/trees'
import { Visitor } from '#tests/support/visitor'

async function aFirmWithLeaver() {
  const admin = await aFirm()
  const [leaver, successor] = [await aMember(admin, 'advocate'), await aMember(admin, 'advocate')]
  const visitor = await Visitor.signedIn(admin)
  const leave = () =>
    visitor.post(`/api/members/${leaver.userId}/removal`, { successorId: successor.userId })
  return { admin, leaver, successor, visitor, leave }
}

/** A disposed case is not handed over, and so still names its advocate. */
async function aCaseOfTheirs() {
  const firm = await aFirmWithLeaver()
  const { id } = await aCase(firm.admin, { assignedTo: firm.leaver.userId, nextHearingDate: null })
  const note = (outcome) =>
    firm.visitor.post('/api/outcomes', {
      key: crypto.randomUUID(),
      matters: [{ caseId: id, hearing: null }],
      ...outcome,
    })
  await note({ outcome: 'disposed', disposalOutcome: 'Dismissed' })
  await firm.leave()
  return { ...firm, id, note }
}

test.group('After a member has left', () => {
  test('a deadline or procedure on their old case goes to whoever enters it', async ({
    assert,
  }) => {
    const { admin, leaver, visitor, id } = await aCaseOfTheirs()
    assert.equal((await visitor.get(`/api/cases/${id}`)).body.assignedTo, leaver.userId)
    await visitor.post('/api/deadlines', { rule: 'special-leave', from: day(0), caseId: id })
    await visitor.post('/api/procedure-runs', { slug: 'first-appeal', caseIds: [id] })
    const owners = await db.from('tasks').where('case_id', id).distinct('is_step', 'assigned_to')
    assert.sameDeepMembers(
      owners,
      [false, true].map((step) => ({ is_step: step, assigned_to: admin.userId })),
    )
  })

  test('their old case, once restored, is among every advocate’s own', async ({ assert }) => {
    const { admin, successor, id, note } = await aCaseOfTheirs()
    await aCase(admin, { assignedTo: admin.userId, nextHearingDate: day(5) })
    await note({ outcome: 'adjourned', nextDate: day(5) })
    const own = concerning(listedBetween(successor, day(5), day(5)), successor.userId)
    assert.deepEqual(await own.select('cases.id'), [{ id }])
  })

  test('the admin hears that a document of theirs is due', async ({ assert }) => {
    const { leaver, visitor, leave } = await aFirmWithLeaver()
    const url = `/api/documents/${(await aDraft(await Visitor.signedIn(leaver), tree('Text'))).id}`
    await visitor.put(url, { ...(await visitor.get(url)).body, dueDate: day(1) })
    await leave()
    await alertDue(day(0))
    assert.match((await visitor.get('/api/alerts')).body[0]?.title ?? '', /^Due on /)
  })

  test('a form that they shared comes back to the admin, and not to their own address', async ({
    assert,
  }) => {
    const { leaver, visitor, leave } = await aFirmWithLeaver()
    const notificationEmail = newAddress()
    const { body: link } = await (
      await Visitor.signedIn(leaver)
    ).post('/api/shared-forms', {
      slug: 'vakalatnama',
      formTitle: 'Your name',
      asked: ['client_name'],
      notifyOnSubmission: true,
      notificationEmail,
    })
    await leave()
    const { pathname } = new URL(link.shareUrl)
    await aStranger().post(`/api${pathname}/submissions`, {
      key: crypto.randomUUID(),
      clientName: 'Meena Sample',
      values: { client_name: 'Meena Sample' },
    })
    assert.equal(
      (await visitor.get('/api/alerts')).body[0]?.title,
      'Meena Sample has sent “Your name”',
    )
    assert.isNull(await db.from('outbox').where('recipient', notificationEmail).first())
  })
})
