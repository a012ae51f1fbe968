import { readFileSync } from 'node:fs'
import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { findCase } from '#cases/index'
import { formJobs } from '#forms/index'
import { pageText } from '#shared/domain/pages/reading'
import { readTables } from '#shared/index'
import { openPdf } from '#shared/pages/pdf/open_pdf'
import { openArchive } from '#shared/standalone'
import { ace } from '#tests/support/ace'
import { aRun, chequeSheet, runPage, whenEnded } from '#tests/support/forms'
import { onDisk, readPdf, send, working } from '#tests/support/papers'
import { aFirm, day } from '#tests/support/practice'
import { reclaimJobs, startProcess } from '#tests/support/processes'
import { eventually } from '#tests/support/smtp'
import { testData, withoutTestData } from '#tests/support/test_data'
import { Visitor } from '#tests/support/visitor'

const start = async () => {
  const admin = await aFirm()
  return { admin, visitor: await Visitor.signedIn(admin) }
}
const rowsOf = async (bytes) =>
  (await readTables({ name: 'a.xlsx', bytes }))[0].rows.map(({ cells }) => cells)
const many = (count) => chequeSheet(Array.from({ length: count }, () => ({})))
const states = ({ list }) =>
  list.rows.map(({ row, error, warnings }) => [row, error ?? warnings[0] ?? null])

test.group('Bulk runs', () => {
  test('forms:bulk gives the sample sheet’s expected result', async ({ assert }) => {
    const [{ email }, out] = [await aFirm(), `${await onDisk('')}-out`]
    const expected = JSON.parse(readFileSync(testData('samples/bulk/expected.json')))[
      'cheques.xlsx'
    ]
    const { code, stdout } = await ace(
      'forms:bulk',
      'cheque-demand-notice',
      testData('samples/bulk/cheques.xlsx'),
      '--as',
      email,
      '--out',
      out,
      '--json',
    )
    const { generated, problems, files } = JSON.parse(stdout)
    assert.deepEqual(
      [code, generated, problems.map(({ row }) => row)],
      [0, 3, expected.problemRows],
    )
    const plain = (text) => text.toLowerCase().replace(/[\s-]/g, '')
    for (const { row, path } of files) {
      const text = plain(pageText((await openPdf(path)).survey(1, 1600).lines))
      for (const words of expected.contains[row]) assert.include(text, plain(words))
    }
  }).skip(...withoutTestData)

  test('forms:bulk refuses a sheet that lacks a column, and changes nothing', async ({
    assert,
  }) => {
    const { email, firmId } = await aFirm()
    const path = await onDisk('Client Name,Client Address,Drawer Name,Amount\nA,B,C,5')
    const { code, stderr } = await ace(
      'forms:bulk',
      'cheque-demand-notice',
      path,
      '--as',
      email,
      '--out',
      `${path}-out`,
      '--json',
    )
    assert.equal(code, 1)
    assert.match(stderr, /no column for: Drawer address, Cheque number/)
    assert.deepEqual(await db.from('bulk_runs').where('firm_id', firmId), [])
  })

  test('every row is checked first; out come the zip, the merged PDF, the labels, the register and the rows to correct', async ({
    assert,
  }) => {
    const { visitor } = await start()
    const id = await aRun(
      visitor,
      chequeSheet([
        { 1: '=SUM(A1) "x"' },
        { 5: '-5' },
        { 1: 'ગુજ' },
        { 3: '1.2E+11' },
        { 10: day(-45) },
        { 10: day(-5) },
        { 10: '' },
        { 3: '451' },
      ]),
    )
    const url = `/api/bulk-runs/${id}`
    const causes = states(await runPage(visitor, id))
    const expected = [
      /^null$/,
      /^Amount "-5" is not an amount/,
      /cannot print/,
      /lost its digits/,
      /dated before the cheque was returned/,
      /more than thirty days/,
      /^Date is required/,
      /leading zeros/,
    ]
    expected.forEach((cause, at) => assert.match(String(causes[at][1]), cause))
    await visitor.post(`${url}/start`, { output: 'merged' })
    await working(formJobs)
    assert.containSubset((await whenEnded(visitor, id)).counts, { done: 3, failed: 5, pending: 0 })

    const file = async (name) => (await visitor.get(`${url}/files/${name}`)).bytes
    const zip = await openArchive(await file('zip'))
    assert.include(
      (await readPdf(await zip.read('00002 =SUM(A1) x.pdf'))).texts[0],
      'To =SUM(A1) "x" 2, Sample Road',
    )
    assert.match(
      (await readPdf(await zip.read('Address labels.pdf'))).texts[0],
      /=SUM\(A1\) "x" 2, Sample Road Pune.*Drawer 7.*Drawer 9/,
    )
    assert.deepEqual(
      (await readPdf(await file('merged'))).texts.map((text) => /No\. (\d+)/.exec(text)[1]),
      ['000002', '000007', '451'],
    )
    assert.deepEqual((await rowsOf(await file('register')))[0].slice(0, 5), [
      '2',
      '=SUM(A1) "x"',
      '2, Sample Road, Pune',
      'LN002',
      '000002',
    ])
    const again = await aRun(visitor, { name: 'rows.xlsx', bytes: await file('problems') })
    assert.deepEqual(
      states(await runPage(visitor, again)).map(([, cause]) => cause),
      causes.map(([, cause]) => cause).filter((_, at) => [1, 2, 3, 4, 6].includes(at)),
    )
  })

  test('the starter sheet’s headings match, and a heading matched by hand is remembered', async ({
    assert,
  }) => {
    const { visitor } = await start()
    const [starter] = await readTables(
      { name: 'a.xlsx', bytes: (await visitor.get('/api/forms/plaint/starter')).bytes },
      () => 2,
    )
    const line = (cells) => cells.map((cell) => `"${cell}"`).join()
    const headings = starter.columns.map(({ heading }) => heading)
    const plaint = await aRun(
      visitor,
      {
        name: 'a.csv',
        bytes: Buffer.from([line(headings), line(headings.map((_, at) => at))].join('\n')),
      },
      'plaint',
    )
    assert.notInclude((await runPage(visitor, plaint)).run.mapping, null)

    const sheet = chequeSheet(
      [{}],
      'Client Name,Khatedar,Drawer Address,Chq No,Cheque Dt,Cheque Amount (Rs.),Drawn On,Memo Date,Reason,Purpose,Date,LAN,Branch',
    )
    const id = await aRun(visitor, sheet)
    const { run } = await runPage(visitor, id)
    assert.match(
      (await visitor.post(`/api/bulk-runs/${id}/start`)).body.message,
      /no column for: Drawer name\.$/,
    )
    await visitor.put(`/api/bulk-runs/${id}/columns`, {
      ...run,
      mapping: run.mapping.with(1, 'drawer_name'),
    })
    for (const each of [id, await aRun(visitor, sheet)])
      assert.equal((await runPage(visitor, each)).counts.pending, 1)
  })

  test('a run opens cases, takes delivery dates, and leads to the complaints in the same cases', async ({
    assert,
  }) => {
    const { admin, visitor } = await start()
    const id = await aRun(visitor, many(3))
    const url = `/api/bulk-runs/${id}`
    await working(formJobs)
    await visitor.post(`${url}/start`, { opensCases: true })
    const { caseId } = (await whenEnded(visitor, id)).list.rows[0]
    assert.containSubset(await findCase(admin, caseId), {
      title: 'Sample Finance v. Drawer 2',
      clientReference: 'LN002',
      clientBranch: 'Camp',
      sumClaimed: '5000.00',
    })
    assert.deepEqual(
      [
        (await visitor.get('/api/clients')).body.length,
        (await visitor.get('/api/search?q=LN002')).body.cases[0].id,
      ],
      [1, caseId],
    )

    const track = async (text) =>
      (await send(visitor, Buffer.from(text), 'post.csv', {}, `${url}/tracking`)).body
    const first = await track(
      `Loan No,Cheque No,Consignment No,Booked On\nLN002,2,EM1IN,${day(-29)}\nLN003,000003,EM2IN,${day(-29)}\nLN004,000002,EM3IN,`,
    )
    assert.deepEqual(first, {
      updated: 2,
      problems: [{ row: 4, message: 'No letter of this run matches this row.' }],
    })
    assert.match(
      (await track(`Article No,Delivered On\nEM1IN,${day(-25)}\nEM2IN,${day(-31)}`)).problems[0]
        .message,
      /is before/,
    )
    await track(`Row,Delivery date\n3,${day(-15)}`)
    assert.match(
      (await track(`Article No,Booked On\nEM1IN,${day(-20)}`)).problems[0].message,
      /is after .*, when the letter was delivered/,
    )
    assert.deepEqual(await track(`Row,Delivery date\n३,${day(-15)}`), { updated: 1, problems: [] })

    const next = (await visitor.post(`${url}/follow-up`)).body.id
    const { run } = await runPage(visitor, next)
    const constants = {
      ...run.constants,
      court: 'JMFC, Pune',
      client_address: 'Camp, Pune',
      payee_bank: 'Our Bank',
      place: 'Pune',
    }
    await visitor.put(`/api/bulk-runs/${next}/columns`, { mapping: run.mapping, constants })
    await visitor.post(`/api/bulk-runs/${next}/start`)
    assert.deepEqual(states(await whenEnded(visitor, next)), [
      [2, null],
      [3, 'The fifteen days for payment have not ended, so the complaint would be premature'],
      [4, 'Delivery date is required'],
    ])
    assert.match(
      (await readPdf((await visitor.get(`/api/bulk-runs/${next}/rows/2`)).bytes)).texts.join(' '),
      /Drawer 2.*000002.*EM1IN/,
    )
    assert.equal((await visitor.page(`/cases/${caseId}`)).props.documents.total, 2)
  })

  test('cancelled, and then with its worker killed, a run loses and doubles no row; another firm’s is not held up', async ({
    assert,
  }) => {
    const [{ admin, visitor }, other] = [await start(), (await start()).visitor]
    const [id, small] = [await aRun(visitor, many(400)), await aRun(other, many(2))]
    const url = `/api/bulk-runs/${id}`
    const done = async () => (await runPage(visitor, id)).counts.done
    const kill = startProcess('worker')
    await visitor.post(`${url}/start`, { opensCases: true })
    await eventually(done, 'a row')
    await other.post(`/api/bulk-runs/${small}/start`)
    await whenEnded(other, small)
    await visitor.delete(`${url}/start`)
    await eventually(
      async () =>
        !(await db.from('pgboss.job').where({ name: 'forms.bulk_run', state: 'active' }).first()),
      'the job to stop',
    )
    const kept = await done()
    assert.isBelow(kept, 400)

    await visitor.post(`${url}/start`)
    await eventually(async () => (await done()) > kept, 'more rows')
    await kill()
    await reclaimJobs('forms.bulk_run')
    await working(formJobs)
    assert.containSubset(await whenEnded(visitor, id), {
      run: { status: 'done' },
      counts: { done: 400, failed: 0 },
    })
    for (const table of ['cases', 'documents'])
      assert.lengthOf(await db.from(table).where('firm_id', admin.firmId), 400)
    await db.from('pgboss.job').where('name', 'documents.paginate').delete()
  })
})
