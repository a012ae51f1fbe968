import type { HttpContext } from '@adonisjs/core/http'
import { isSetUp } from '#alerts/index'
import { findCase } from '#cases/index'
import type { Language } from '#shared/domain/pages/reading'
import { typedDate } from '#shared/domain/typed_date'
import { validate } from '#shared/domain/validate'
import { listed, page, sendDownload, sendWorkbook, type Listed, type Page } from '#shared/index'
import { printForm, saveForm } from '../actions/fill_form.js'
import { constantsFor } from '../actions/prepare_run.js'
import { changeSubmission, processed } from '../actions/process_submission.js'
import { languageFor } from '../domain/definition.js'
import type { Letterhead } from '../domain/fill.js'
import { earlierValues } from '../queries/earlier_form.js'
import { findForm, formList, type Form, type FormLine } from '../queries/forms.js'
import { findKeptForm, type KeptForm } from '../queries/kept_form.js'
import { letterheadOf, prefill, type Prefill } from '../queries/prefill.js'
import { starterSheet } from '../queries/run_files.js'
import { findSubmission, valuesOf } from '../queries/submissions.js'
import { fillingSchema, FORM_LIST, openingSchema } from '../schemas/forms.js'

type Props = Prefill & {
  form: Form
  language: Language
  letterhead: Letterhead
  whatsAppWorks: boolean
  matter: { id: string; title: string } | null
  submissionId: string | null
  madeBefore: Pick<KeptForm, 'id' | 'title' | 'createdAt'> | null
}

export default class CourtFormsController {
  async index(ctx: HttpContext): Promise<Page<Listed<FormLine> & { caseId: string | null }>> {
    const forms = await listed(ctx, FORM_LIST, (filter) => formList(ctx.actor, filter))
    return page(ctx, 'forms/court_forms', {
      ...forms,
      caseId: validate(openingSchema, ctx.request.qs()).case,
    })
  }

  async show(ctx: HttpContext): Promise<Page<Props>> {
    const { actor, params, request } = ctx
    const asked = validate(openingSchema, request.qs())
    const kept = asked.document ? await findKeptForm(actor, params.slug, asked.document) : null
    const form = await findForm(actor, params.slug)
    const sent = asked.submission ? await findSubmission(actor, asked.submission) : null
    const [caseId, language] = [
      kept ? kept.caseId : (asked.case ?? sent?.caseId ?? null),
      languageFor(form.definition, asked.language ?? (kept ?? sent)?.language ?? null),
    ]
    const { values, notes } = await prefill(actor, caseId, language)
    const answers = Object.entries(sent ? valuesOf(sent) : {}).filter(([, value]) => value)
    const earlier = caseId ? await earlierValues(actor, form.slug, caseId, asked.record) : {}
    const { notice_date, delivery_date, informed_date } = asked
    const dates = Object.entries({ notice_date, delivery_date, informed_date }).flatMap(
      ([name, date]) => (date ? [[name, typedDate(date)]] : []),
    )
    return page(ctx, 'forms/fill', {
      form,
      language,
      notes: kept ? {} : notes,
      values: kept?.values ?? {
        ...values,
        ...earlier,
        ...Object.fromEntries([...dates, ...answers]),
      },
      letterhead: await letterheadOf(actor),
      whatsAppWorks: isSetUp('whatsapp'),
      matter: caseId ? { id: caseId, title: (await findCase(actor, caseId)).title } : null,
      submissionId: sent?.id ?? null,
      madeBefore: kept && { id: kept.id, title: kept.title, createdAt: kept.createdAt },
    })
  }

  async save({ actor, params, request, response }: HttpContext): Promise<void> {
    const filling = validate(fillingSchema, request.body())
    const sent = filling.submissionId ? await findSubmission(actor, filling.submissionId) : null
    const id = await saveForm(actor, await findForm(actor, params.slug), filling)
    if (sent) await changeSubmission(actor, sent, processed({ document_id: id }))
    response.created({ id })
  }

  async print(ctx: HttpContext): Promise<void> {
    sendDownload(
      ctx,
      await printForm(
        ctx.actor,
        await findForm(ctx.actor, ctx.params.slug),
        validate(fillingSchema, ctx.request.body()),
      ),
    )
  }

  async starter(ctx: HttpContext): Promise<void> {
    const { slug, definition } = await findForm(ctx.actor, ctx.params.slug)
    sendWorkbook(
      ctx,
      slug,
      await starterSheet(definition, Object.keys(await constantsFor(ctx.actor, 'eng'))),
    )
  }
}
