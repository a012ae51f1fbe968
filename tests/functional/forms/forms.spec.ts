import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { findCase } from '#cases/index'
import { readDocx } from '#documents/word/read_docx'
import { writeDocx } from '#documents/word/write_docx'
import { clearUnsentFiles } from '#forms/actions/submit_form'
import { plainTextOf } from '#documents/domain/tree/tree'
import { deliverMailJob } from '#shared/index'
import env from '#start/env'
import { ace } from '#tests/support/ace'
import { formFile, sampleValues } from '#tests/support/forms'
import { readPdf, send, typedPdf } from '#tests/support/papers'
import { aStranger } from '#tests/support/people'
import { aCase, aClient, aFirm, aMember, day, newAddress } from '#tests/support/practice'
import { openMailbox } from '#tests/support/smtp'
import { tree } from '#tests/support/trees'
import { Visitor } from '#tests/support/visitor'

const start = async () => {
  const admin = await aFirm()
  return { admin, visitor: await Visitor.signedIn(admin) }
}
const templateOf = async (visitor, id, query = '') =>
  (await visitor.page(`/form-management/templates/${id}${query}`)).props.form

test.group('Court forms', () => {
  test('a search lists the form of that name before those that mention it', async ({ assert }) => {
    const { visitor } = await start()
    const { rows } = (await visitor.page('/court-forms?search=plaint')).props.list
    assert.equal(rows[0].title, 'Plaint')
    assert.includeMembers(
      rows.map(({ title }) => title),
      ['List of documents'],
    )
  })

  test('a case fills in a bail application, which names what is missing, prints, and is saved to the case', async ({
    assert,
  }) => {
    const { admin, visitor } = await start()
    const client = await aClient(admin, { name: 'Mohan Rao', address: '4, Sample Lane' })
    const matter = await aCase(admin, {
      title: 'State v. Mohan Rao',
      caseType: 'Criminal',
      ourSide: 'respondent',
      clientId: client.id,
    })
    await visitor.put(`/api/cases/${matter.id}/fir`, {
      firNumber: '88/2024',
      policeStation: 'Naupada Police Station',
      reportedOn: '2024-06-30',
      charges: '420 IPC',
    })
    const { values, form, notes } = (
      await visitor.page(`/court-forms/regular-bail?case=${matter.id}`)
    ).props
    assert.containSubset(values, {
      court: 'Before the District Court - Thane',
      client_name: 'Mohan Rao',
      client_address: '4, Sample Lane',
      fir_number: '88/2024',
      police_station: 'Naupada',
      state: 'Maharashtra',
      procedure_code: 'CrPC',
      advocate_name: 'Asha Sample',
      our_role: 'Accused',
    })
    assert.include(notes.procedure_code, 'before 1 July 2024')

    const refused = await visitor.post('/api/forms/regular-bail/file', { values })
    assert.containSubset(refused.body.errors, {
      arrest_date: 'Date of arrest is required',
      prison: 'Where the applicant is held is required',
    })
    const body = {
      caseId: matter.id,
      values: { ...sampleValues(form.definition.fields, 'required'), ...values },
    }
    assert.match(
      (await readPdf((await visitor.post('/api/forms/regular-bail/file', body)).bytes)).texts[0],
      /DISTRICT COURT - THANE.*Mohan Rao.*Section 439 of the Code of Criminal Procedure/,
    )
    assert.include(
      plainTextOf(
        (
          await readDocx(
            (
              await visitor.post('/api/forms/regular-bail/file', {
                ...body,
                format: 'docx',
                language: 'hin',
              })
            ).bytes,
          )
        ).tree,
      ),
      'दंड प्रक्रिया संहिता, 1973 की धारा 439',
    )
    assert.match(
      (
        await visitor.post('/api/forms/regular-bail/file', {
          values: { ...body.values, prison: 'જેલ' },
        })
      ).body.message,
      /cannot print: જ/,
    )
    const { id } = (await visitor.post('/api/forms/regular-bail/documents', body)).body
    assert.containSubset((await visitor.get(`/api/documents/${id}`)).body, {
      caseId: matter.id,
      type: 'application',
      title: 'Application for regular bail',
    })
  })

  test('a saved form opens again with its values, for those who may see the document', async ({
    assert,
  }) => {
    const { admin, visitor } = await start()
    const junior = await Visitor.signedIn(await aMember(admin, 'advocate'))
    const matter = await aCase(admin)
    const own = (await visitor.post('/api/templates', { copyOf: 'regular-bail' })).body
    const { slug, definition } = await templateOf(visitor, own.id)
    const values = sampleValues(definition.fields, 'required')
    const filling = { caseId: matter.id, language: 'hin', values }
    const { id } = (await visitor.post(`/api/forms/${slug}/documents`, filling)).body
    assert.equal((await visitor.get(`/api/documents/${id}`)).body.formSlug, slug)

    const again = `/court-forms/${slug}?document=${id}`
    const { props } = await junior.page(again)
    assert.deepEqual(props.values, values)
    assert.containSubset(props, { language: 'hin', matter: { id: matter.id }, madeBefore: { id } })

    await visitor.put(`/api/cases/${matter.id}/members`, { userIds: [admin.userId] })
    assert.equal((await junior.page(again)).status, 404)
    assert.equal((await visitor.page(`/court-forms/regular-bail?document=${id}`)).status, 404)
    await visitor.post(`/api/templates/${own.id}/retirement`)
    assert.include((await visitor.page(again)).props.message, 'has been retired')
  })

  test('forms:list gives each form’s slug, title and category', async ({ assert }) => {
    assert.containSubset(JSON.parse((await ace('forms:list', '--json')).stdout), [
      {
        slug: 'cheque-demand-notice',
        title: 'Demand notice for a dishonoured cheque',
        category: 'cheque',
      },
    ])
  })
})

test.group('A firm’s own forms', () => {
  test('a copy is changed in versions, for that firm alone', async ({ assert }) => {
    const { admin, visitor } = await start()
    const { id } = (await visitor.post('/api/templates', { copyOf: 'caveat' })).body
    const { slug, definition } = await templateOf(visitor, id)
    const save = (version, text) =>
      visitor.put(`/api/templates/${id}`, {
        version,
        definition: { ...definition, texts: { eng: { title: 'Caveat', content: tree(text) } } },
      })
    assert.match((await save(1, '{{nothing}}')).body.errors.content, /no field of that name/)
    assert.deepEqual(
      [(await save(1, 'At {{place}}')).body.version, (await save(1, 'Late')).status],
      [2, 409],
    )
    assert.deepEqual((await templateOf(visitor, id, '?version=1')).definition, definition)
    const print = (who) =>
      who.post(`/api/forms/${slug}/file`, { values: sampleValues(definition.fields) })
    assert.deepEqual(
      (await readPdf((await print(await Visitor.signedIn(await aMember(admin, 'clerk')))).bytes))
        .texts,
      ['At Sample place'],
    )
    assert.equal((await print(await Visitor.signedIn(await aFirm()))).status, 404)
    await visitor.post(`/api/templates/${id}/retirement`)
    assert.equal((await print(visitor)).status, 404)
  })

  test('a Word file’s tags become typed fields', async ({ assert }) => {
    const { visitor } = await start()
    const word = (...lines) => writeDocx(tree(...lines), { title: 'x', profile: 'letter' })
    const { id } = (
      await send(
        visitor,
        await word(
          '{{Client Name}} owes {{rent}} since {{start date}}.{{#if is late}} Late.{{/if}}',
        ),
        'Rent notice.docx',
        {},
        '/api/templates',
      )
    ).body
    const { slug, definition } = await templateOf(visitor, id)
    assert.deepEqual(
      [slug, ...definition.fields.map(({ name, type }) => `${name} ${type}`)],
      ['own-rent-notice', 'client_name text', 'rent amount', 'start_date date', 'is_late yes_no'],
    )
    assert.match(
      (await send(visitor, await word('No tags'), 'a.docx', {}, '/api/templates')).body.errors.file,
      /has no fields/,
    )
  })

  test('an import reaches only allowed hosts, through redirects too, and an unchanged file comes from the cache', async ({
    assert,
    cleanup,
  }) => {
    async function host(answer) {
      const asked = []
      const server = createServer(
        (request, response) => (asked.push(request.url), answer(request, response)),
      )
      await once(server.listen(0, '127.0.0.1'), 'listening')
      cleanup(() => server.close().closeAllConnections())
      return { asked, origin: `http://127.0.0.1:${server.address().port}` }
    }
    const other = await host((_, response) => response.end(formFile('caveat')))
    const listed = await host(({ url, headers }, response) => {
      if (url === '/away')
        return response.writeHead(302, { location: `${other.origin}/a.form` }).end()
      if (url === '/huge') return response.end(Buffer.alloc(6 * 2 ** 20, 'a'))
      return headers['if-none-match'] === '"1"'
        ? response.writeHead(304).end()
        : response.writeHead(200, { etag: '"1"' }).end(formFile('caveat').replaceAll('\n', '\r\n'))
    })
    const { admin, visitor } = await start()
    const fetchIt = async (url) => (await visitor.post('/api/templates', { url })).body
    assert.match((await fetchIt(`${listed.origin}/a.form`)).errors.url, /cannot be fetched/)
    env.set('TEMPLATE_HOSTS', `forms.example.org, ${listed.origin}`)
    cleanup(() => env.set('TEMPLATE_HOSTS', ''))
    for (const url of [`${other.origin}/a.form`, `${listed.origin}/away`])
      assert.match((await fetchIt(url)).errors.url, /cannot be fetched/)
    assert.match((await fetchIt(`${listed.origin}/huge`)).errors.url, /larger than 5 MB/)
    assert.deepEqual(other.asked, [])
    for (const slug of ['own-caveat', 'own-caveat-2'])
      assert.equal(
        (await templateOf(visitor, (await fetchIt(`${listed.origin}/a.form`)).id)).slug,
        slug,
      )
    assert.equal(
      (await db.from('template_cache').where('firm_id', admin.firmId).first()).fetch_count,
      2,
    )
  })
})

test.group('A shared form', () => {
  const ANSWERS = {
    addressee_name: 'Vikram Shah',
    addressee_address: '9, Sample Road',
    facts: 'He borrowed it.',
    amount: '40,000',
  }
  async function shared(more = {}) {
    const { admin, visitor } = await start()
    const values = { subject: 'Private subject', demands: 'Pay it.', advocate_name: 'Asha Sample' }
    const link = (
      await visitor.post('/api/shared-forms', {
        slug: 'legal-notice',
        formTitle: 'Your claim',
        asked: Object.keys(ANSWERS),
        values,
        ...more,
      })
    ).body
    const path = new URL(link.shareUrl).pathname
    const submit = (fields, who = aStranger()) =>
      who.post(`/api${path}/submissions`, {
        key: randomUUID(),
        clientName: 'Meena Joshi',
        clientAddress: '2, Sample Lane',
        values: ANSWERS,
        ...fields,
      })
    const newest = async () =>
      (
        await visitor.page(
          `/form-management/submissions/${(await visitor.page('/form-management/submissions')).props.list.rows[0].id}`,
        )
      ).props
    return { admin, visitor, link, path, submit, newest }
  }

  test('takes only what it asks, with a file, and one click each makes the case and the filled form', async ({
    assert,
  }) => {
    const { admin, visitor, path, submit, newest } = await shared()
    const client = aStranger()
    assert.notInclude((await client.get(path)).body, 'Private subject')
    assert.match(
      (await send(client, Buffer.from('<svg/>'), 'a.png', {}, `/api${path}/attachments`)).body
        .message,
      /is not a PDF/,
    )
    const file = (
      await send(client, await typedPdf(['The note']), 'Note.pdf', {}, `/api${path}/attachments`)
    ).body
    assert.equal(
      (await submit({ values: { ...ANSWERS, amount: 'lots', facts: '' } })).body.errors.facts,
      'Facts is required',
    )
    const receipt = (
      await submit({ values: { ...ANSWERS, subject: 'Forged' }, attachments: [file.id] })
    ).body
    const { submission, attachments } = await newest()
    assert.containSubset(
      { ...submission, attachments },
      { submissionId: receipt.submissionId, status: 'submitted', attachments: ['Note.pdf'] },
    )

    const make = async (what) =>
      (await visitor.post(`/api/submissions/${submission.id}/results`, { make: what })).body.href
    const [first, second] = await Promise.all([make('case'), make('case')])
    assert.equal(first, second)
    assert.containSubset(await findCase(admin, first.split('/')[2]), {
      title: 'Meena Joshi v. Vikram Shah',
      clientName: 'Meena Joshi',
      sumClaimed: '40000.00',
    })
    assert.match(
      (await visitor.get(`/api${await make('document')}/export?format=txt`)).body,
      /Vikram Shah.*Private subject.*Meena Joshi, of 2, Sample Lane.*He borrowed it.*Forty Thousand/s,
    )
    assert.sameMembers(
      (await visitor.page(first)).props.documents.rows.map(({ title }) => title),
      ['Note', 'Legal notice'],
    )
  })

  test('its limit holds under simultaneous posts, and a post sent twice counts once', async ({
    assert,
  }) => {
    const { visitor, link, submit } = await shared({ maxSubmissions: 3 })
    const key = randomUUID()
    const receipt = (await submit({ key })).body
    const statuses = (await Promise.all(Array.from({ length: 12 }, () => submit()))).map(
      ({ status }) => status,
    )
    assert.deepEqual(
      [
        statuses.filter((status) => status === 200).length,
        statuses.filter((status) => status === 410).length,
      ],
      [2, 10],
    )
    assert.deepEqual((await submit({ key })).body, receipt)
    assert.containSubset((await visitor.get(`/api/shared-forms/${link.id}`)).body, {
      currentSubmissions: 3,
      state: 'full',
    })
  })

  test('stops when it expires or is revoked, and files never sent are cleared', async ({
    assert,
  }) => {
    const [late, revoked] = [await shared({ expiresOn: day(0) }), await shared()]
    assert.isNull((await aStranger().page(late.path)).props.closed)
    const { id } = (
      await send(aStranger(), await typedPdf(['x']), 'a.pdf', {}, `/api${late.path}/attachments`)
    ).body
    await db
      .from('shared_forms')
      .where('id', late.link.id)
      .update({ expires_at: new Date(Date.now() - 1000) })
    await revoked.visitor.post(`/api/shared-forms/${revoked.link.id}/revocation`)
    assert.match((await late.submit()).body.message, /expired/)
    assert.match((await revoked.submit()).body.message, /withdrawn/)
    assert.isNull((await aStranger().page(revoked.path)).props.form)
    await db
      .from('form_attachments')
      .where({ id })
      .update({ created_at: day(-8) })
    await clearUnsentFiles()
    assert.isNull(await db.from('form_attachments').where({ id }).first())
  })

  test('each notification records its delivery or failure', async ({ assert }) => {
    const { visitor, submit, newest } = await shared({
      notificationEmail: newAddress(),
      notificationPhone: '9000000001',
    })
    await submit()
    const outcomes = async () =>
      (await newest()).deliveries.map(({ channel, status }) => `${channel} ${status}`)
    assert.deepEqual(await outcomes(), ['alert delivered', 'email pending', 'whatsapp failed'])
    await openMailbox()
    await deliverMailJob.deliver({ atOnce: true })
    assert.include(await outcomes(), 'email delivered')
    assert.equal(
      (await visitor.get('/api/alerts')).body[0].title,
      'Meena Joshi has sent “Your claim”',
    )
  })
})
