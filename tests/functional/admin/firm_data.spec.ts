import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { Readable } from 'node:stream'
import { buffer } from 'node:stream/consumers'
import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import excel from 'exceljs'
import { actorByEmail, actorFor } from '#accounts/index'
import { eraseFirm, orderErasure } from '#admin/actions/erase_firm'
import { discardExpiredExports } from '#admin/actions/keep_exports'
import { makeExport } from '#admin/actions/make_export'
import { joinPieces, storeInPieces } from '#admin/firm_data/pieces'
import { WITHHELD_TABLES } from '#admin/firm_data/withheld'
import { erasureObstacle } from '#admin/queries/erasure_obstacle'
import { seedDemoPractice } from '#database/factories/demo_practice'
import { allStoredKeys, newId, runPostponedDeletions, storeFile } from '#shared/index'
import { ace } from '#tests/support/ace'
import { filesIn, newFolder, removeFolder, sha256, unzipped } from '#tests/support/installations'
import { aPicture, aSuperAdmin, upload } from '#tests/support/people'
import { aCase, aFirm, aMember, PASSWORD } from '#tests/support/practice'
import { aFullFirm, RESTRICTED_SECRET, rowsOfFirm } from '#tests/support/route_records'
import { openMailbox } from '#tests/support/smtp'
import { withStripe } from '#tests/support/stripe'
import { Visitor } from '#tests/support/visitor'

/** Tables without `firm_id` that hold nothing of a firm. One that goes with a user's row needs no place here. */
const THE_INSTALLATIONS =
  `act_sections acts adonis_schema adonis_schema_versions app_key backups courts
  error_reports firms judgments law_imports postings postponed_deletions push_keys ranked_texts rate_limits
  reminder_clock sessions setup_links shipped_files subscription_plans users`.split(/\s+/)

const rows = async (sql, values = []) => (await db.rawQuery(sql, values)).rows
const storeOf = (firmId) => join(process.env.MUNSHI_HOME, 'files/firms', firmId)

let full
/** One for the tests that only read it. */
const theFullFirm = () => (full ??= aFullFirm())

/** Asks as the screen does, and does the worker's part. */
async function exported(admin) {
  const visitor = await Visitor.signedIn(admin)
  await visitor.post('/api/firm/export')
  const latest = async () => (await visitor.page('/settings/data')).props.latest
  await makeExport((await latest()).id)
  const { bytes } = await visitor.get('/firm/export')
  const entries = await unzipped(bytes)
  const table = (name) => JSON.parse(entries.get(`json/${name}.json`))
  return { visitor, entries, table, latest: await latest() }
}

/** All the text of an export, that inside its workbooks and Word files too. */
async function textOf(entries) {
  let text = [...entries.keys()].join('\n')
  for (const [name, bytes] of entries)
    text += /\.(xlsx|docx)$/.test(name) ? [...(await unzipped(bytes)).values()].join('') : bytes
  return text
}

/** The tables, the queue's among them, in which any of these texts occurs. */
async function tablesNaming(texts) {
  const tables = await rows(`select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname in ('public', 'pgboss')
      and tablename not in ('judgments', 'act_sections', 'postings', 'courts', 'job_common')`)
  const found = []
  for (const { name } of tables) {
    const sql = `select from ${name} as t where t::text ~ ? limit 1`
    if ((await rows(sql, [texts.join('|')])).length > 0) found.push(name)
  }
  return found
}

async function alsoIn({ userId }, firmId, role) {
  await db
    .table('memberships')
    .insert({ id: newId(), firm_id: firmId, user_id: userId, role, status: 'approved' })
}

test.group('Every table', () => {
  test('is a firm’s, a person’s or the installation’s', async ({ assert }) => {
    const unowned = await rows(`
      select relname from pg_class
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
        and not exists (select from pg_attribute where attrelid = pg_class.oid and attname = 'firm_id')
        and not exists (select from pg_constraint where conrelid = pg_class.oid
          and confrelid in ('users'::regclass, 'devices'::regclass) and confdeltype = 'c')`)
    assert.deepEqual(
      unowned.map(({ relname }) => relname).filter((name) => !THE_INSTALLATIONS.includes(name)),
      [],
      'Without firm_id, these escape a firm’s export and erasure',
    )
  })

  test('that refers to a firm’s rows has an index on the reference', async ({ assert }) => {
    const references = await rows(`
      select conrelid::regclass || '.' || string_agg(attname, ', ') as name, bool_or(exists (
          select from pg_index where indrelid = conrelid
            and (indkey[0] = attnum or (indkey[1] = attnum and indkey[0] = any(conkey)))
            and (indpred is null or pg_get_expr(indpred, indrelid) = format('(%I IS NOT NULL)', attname))
        )) as indexed
      from pg_constraint
        join pg_attribute on attrelid = conrelid and attnum = any(conkey) and attname <> 'firm_id'
      where contype = 'f' and confrelid <> 'memberships'::regclass
        and confrelid in (select attrelid from pg_attribute where attname = 'firm_id')
      group by pg_constraint.oid, conrelid`)
    assert.isAbove(references.length, 50)
    assert.deepEqual(
      references.filter(({ indexed }) => !indexed).map(({ name }) => name),
      [],
      'An erasure would scan these once for each row that it deletes',
    )
  })

  test('that refuses a deletion gives way to an erasure', async ({ assert }) => {
    const guards = await rows(`select pg_get_triggerdef(oid) as text from pg_trigger
      where not tgisinternal and pg_get_triggerdef(oid) ~ 'BEFORE [A-Z ]*DELETE'`)
    assert.isAbove(guards.length, 8)
    assert.deepEqual(
      guards.filter(({ text }) => !text.includes('NOT erasing_firm()')),
      [],
      'Give these "when (not erasing_firm())"',
    )
  })
})

test.group('A firm’s export', (group) => {
  group.each.timeout(600_000)

  test('has every row and file, and no secret or anything of another firm', async ({ assert }) => {
    const other = await aFirm('Otherwala Chambers')
    await aCase(other, { title: 'Otherwala v. State' })
    const { admin, ids } = await theFullFirm()
    await alsoIn(admin, other.firmId, 'clerk')
    const stored = filesIn(storeOf(ids.firm))
    const { entries, table, latest } = await exported(admin)

    const held = await rowsOfFirm(ids.firm)
    held.admin_audit_logs = held.admin_audit_logs.filter(
      ({ action }) => action !== 'firm_export_downloaded',
    )
    for (const [name, all] of Object.entries(held)) {
      assert.equal(entries.has(`json/${name}.json`), !(name in WITHHELD_TABLES), name)
      if (name in WITHHELD_TABLES) continue
      assert.lengthOf(table(name), all.length, name)
      assert.equal(entries.has(`spreadsheets/${name}.xlsx`), all.length > 0, name)
    }
    assert.includeMembers([...entries.values()].map(sha256), Object.values(stored))
    const scan = table('documents').find(({ id }) => id === ids.scan)
    assert.match(scan.original.path, /^files\/documents\/\d+ Sampleton Quillfeather\/.*\.pdf$/)
    assert.equal(sha256(entries.get(scan.original.path)), scan.checksum)
    const drafts = [...entries].filter(([name]) => name.endsWith('(current).docx'))
    assert.include(await textOf(new Map(drafts)), 'Quillfeather won')
    assert.containsSubset(latest, { status: 'done', progress: 100, summary: { missing: 0 } })

    const text = await textOf(entries)
    const { password_hash } = await db.from('users').where('id', admin.userId).first()
    const secrets = [
      password_hash,
      held.firms[0].join_code,
      held.invitations[0].token_hash,
      held.shared_forms[0].share_token,
      '/invitations/',
      'Otherwala',
      other.firmId,
    ]
    assert.deepEqual(
      secrets.filter((secret) => text.includes(secret)),
      [],
    )
    assert.include(text, RESTRICTED_SECRET)
  })

  test('leaves out the cases that its admin cannot see, and says so', async ({ assert }) => {
    const { admin, ids } = await theFullFirm()
    const outsider = await aMember(admin, 'admin')
    const hidden = await db.from('cases').where({ firm_id: ids.firm, restricted: true })
    await exported(admin)
    assert.equal((await (await Visitor.signedIn(outsider)).get('/firm/export')).status, 404)

    const { entries, table, latest } = await exported(outsider)
    for (const entry of entries)
      assert.isFalse((await textOf(new Map([entry]))).includes(RESTRICTED_SECRET), entry[0])
    assert.deepEqual(
      [...entries]
        .filter(
          ([name, bytes]) => !name.includes('audit') && hidden.some(({ id }) => bytes.includes(id)),
        )
        .map(([name]) => name),
      [],
    )
    assert.includeMembers(
      table('cases').map(({ id }) => id),
      [ids.case, ids.otherCase],
    )
    assert.equal(latest.summary.hiddenCases, hidden.length)
    assert.include(
      entries.get('README.txt').toString(),
      `${hidden.length} cases restricted to other members`,
    )
  })

  test('gives dates and amounts as such, and text as text', async ({ assert }) => {
    const admin = await aFirm()
    const title = '=1+1 पाटील v. State'
    const { id } = await aCase(admin, { title, nextHearingDate: '2031-03-05' })
    await db.from('cases').where({ id }).update({ sum_claimed: '125000.50' })
    const { entries, table } = await exported(admin)
    async function firstRow(name) {
      const book = await new excel.Workbook().xlsx.load(entries.get(`spreadsheets/${name}.xlsx`))
      const [, headings, cells] = book.worksheets[0].getSheetValues()
      return Object.fromEntries(headings.flatMap((heading, at) => [[heading, cells[at]]]))
    }
    assert.deepInclude(await firstRow('cases'), {
      title,
      sum_claimed: 125000.5,
      created_by: 'Asha Sample',
    })
    assert.deepInclude(await firstRow('hearings'), {
      case_title: title,
      date: new Date('2031-03-05'),
    })
    assert.include(table('cases')[0], { sum_claimed: '125000.50', created_by: admin.userId })
    assert.include(table('hearings')[0], { date: '2031-03-05', case_id: id })
  })

  test('names a file that the store has lost, and lapses after a week', async ({ assert }) => {
    const admin = await aFirm()
    await (await Visitor.signedIn(admin)).post('/api/firm/logo', upload(await aPicture(), 'a.png'))
    rmSync(join(storeOf(admin.firmId), 'logo'), { recursive: true })
    const { visitor, entries, latest } = await exported(admin)
    assert.equal(latest.summary.missing, 1)
    assert.include(entries.get('README.txt').toString(), 'a.png: the file store does not have it')

    await db.rawQuery(
      `update firm_exports set created_at = now() - interval '7 days' where id = ?`,
      [latest.id],
    )
    assert.equal((await visitor.get('/firm/export')).status, 404)
    await discardExpiredExports()
    assert.isNull(await db.from('firm_exports').where('id', latest.id).first())
    const erasing = db.from('pgboss.job').whereRaw(`data ->> 'folder' like ?`, [`%/${latest.id}`])
    assert.lengthOf(await erasing, 1)
  })

  test('is the same after being stored in pieces', async ({ assert }) => {
    const chunks = ['one', 'two', 'three', 'four', 'five'].map((word) => Buffer.from(word))
    const pieces = await storeInPieces(`firms/${newId()}/exports`, Readable.from(chunks), 6)
    assert.lengthOf(pieces, 3)
    assert.equal(await buffer(joinPieces(pieces)), 'onetwothreefourfive')
  })
})

test.group('Erasing a firm', (group) => {
  group.each.timeout(600_000)

  test('takes its name and the password, and then shuts every member out', async ({ assert }) => {
    const admin = await aFirm('D’Souza Chambers')
    const [visitor, clerk] = [await Visitor.signedIn(admin), await aMember(admin, 'clerk')]
    const erase = (firmName, currentPassword) =>
      visitor.post('/api/firm/erasure', { firmName, currentPassword })
    assert.match((await erase('Souza', PASSWORD)).body.message, /Type the firm’s name/)
    assert.match(
      (await erase('D’Souza Chambers', 'guess')).body.message,
      /not your current password/,
    )
    assert.isNotNull(await actorFor(clerk.userId, admin.firmId))

    assert.equal((await erase("D'Souza  Chambers", PASSWORD)).status, 204)
    assert.isNull(await actorFor(clerk.userId, admin.firmId))
    const jobs = db.from('pgboss.job').where('name', 'admin.erase-firm')
    assert.deepInclude(
      (await jobs).map(({ data }) => data),
      { firmId: admin.firmId },
    )
  })

  test('leaves no row, file or job of it, and all of another firm', async ({ assert }) => {
    // Who is mailed about the firm's ticket.
    await aSuperAdmin()
    const other = await theFullFirm()
    const { admin, clerk, ids } = await aFullFirm()
    await alsoIn(clerk, other.ids.firm, 'clerk')
    const { visitor } = await exported(admin)
    await visitor.post('/api/errors/report', { message: 'A fault' })
    const held = await rowsOfFirm(ids.firm)
    const ownIds = Object.values(held).flatMap((all) => all.flatMap(({ id }) => id ?? []))
    const traces = [
      ...ownIds.filter((id) => id !== ids.firm),
      admin.userId,
      admin.email,
      ids.advocate,
      ...held.invitations.map(({ email }) => email),
    ]
    for (const ledger of ['settlements', 'retainer_entries', 'admin_audit_logs'])
      assert.isNotEmpty(held[ledger], ledger)
    assert.includeMembers(await tablesNaming(traces), ['pgboss.job', 'public.sessions'])
    const before = [await rowsOfFirm(other.ids.firm), filesIn(storeOf(other.ids.firm))]

    await visitor.post('/api/firm/erasure', {
      firmName: held.firms[0].name,
      currentPassword: PASSWORD,
    })
    await eraseFirm(ids.firm)
    assert.isFalse(existsSync(storeOf(ids.firm)))
    await storeFile(`firms/${ids.firm}/late`, {
      name: 'a',
      type: 'text/plain',
      bytes: Buffer.from('a'),
    })
    await runPostponedDeletions()

    assert.deepEqual(await tablesNaming(traces), [])
    assert.deepEqual(await tablesNaming([ids.firm]), ['public.admin_audit_logs'])
    assert.isEmpty(
      (await allStoredKeys()).filter((key) => key.includes(ids.firm) || key.includes(admin.userId)),
    )
    assert.deepEqual([await rowsOfFirm(other.ids.firm), filesIn(storeOf(other.ids.firm))], before)
    assert.equal((await (await Visitor.signedIn(clerk)).page('/cases')).status, 200)
    assert.equal((await visitor.get('/api/auth/user')).status, 401)
    await assert.rejects(() => db.from('settlements').where('firm_id', other.ids.firm).delete())
    assert.deepEqual(await eraseFirm(ids.firm), { rows: 0, people: 0 })
  })

  test('tells its members by mail, and keeps no copy', async ({ assert }) => {
    const mailbox = await openMailbox()
    const admin = await aFirm()
    const [clerk, gone] = [await aMember(admin, 'clerk'), await aMember(admin, 'advocate')]
    await db.from('memberships').where('user_id', gone.userId).update({ status: 'deactivated' })
    await orderErasure(admin, 'Sample Chambers')
    await eraseFirm(admin.firmId)

    for (const { email } of [admin, clerk]) {
      const { text } = await mailbox.waitFor(email, /^Sample Chambers has been closed/)
      assert.match(text, /ordered the erasure of Sample Chambers[^]*no more reminders/)
      assert.isEmpty(await db.from('outbox').where('recipient', email))
    }
    assert.isEmpty(mailbox.to(gone.email))
  })

  test('waits until Stripe has stopped charging for it', async ({ assert }) => {
    const admin = await aFirm()
    const plan = () => db.from('subscriptions').where('firm_id', admin.firmId)
    await db.table('subscriptions').insert({ firm_id: admin.firmId, stripe_status: 'past_due' })
    await withStripe()
    await assert.rejects(() => orderErasure(admin, 'Sample Chambers'), /Cancel its subscription/)

    await plan().update({ stripe_status: 'active', cancels_at: '2099-01-01' })
    await orderErasure(admin, 'Sample Chambers')
    await eraseFirm(admin.firmId)
    assert.isEmpty(await plan())
  })

  test('never leaves other firms without a super admin', async ({ assert }) => {
    const [operator, other] = [await aSuperAdmin(), await aFirm()]
    const trx = await db.transaction()
    try {
      await trx
        .from('users')
        .whereNot('id', operator.userId)
        .where('is_super_admin', true)
        .update({ is_super_admin: false })
      assert.match(await erasureObstacle(operator.firmId, trx), /other firms depend on them/)
      assert.isNull(await erasureObstacle(other.firmId, trx))
      await trx.from('users').where('id', other.userId).update({ is_super_admin: true })
      assert.isNull(await erasureObstacle(operator.firmId, trx))
    } finally {
      await trx.rollback()
    }
  })

  test('can be done by command, after an export', async ({ assert, cleanup }) => {
    const { email } = await seedDemoPractice(30)
    const { firmId } = await actorByEmail(email)
    const { name } = await db.from('firms').where('id', firmId).first()
    const folder = newFolder()
    cleanup(() => removeFolder(folder))
    const file = join(folder, 'firm.zip')
    assert.equal((await ace('firms:export', file, '--as', email)).code, 0)
    assert.isAtLeast(
      JSON.parse((await unzipped(readFileSync(file))).get('json/cases.json')).length,
      28,
    )

    const { code, stdout, stderr } = await ace(
      'firms:erase',
      '--as',
      email,
      '--confirm',
      name,
      '--json',
    )
    assert.equal(code, 0, stderr)
    assert.isAtLeast(JSON.parse(stdout).people, 4)
    assert.deepEqual(Object.values(await rowsOfFirm(firmId)).flat(), [])
  })
})
