import type { HttpContext } from '@adonisjs/core/http'
import * as v from 'valibot'
import { validate } from '#shared/domain/validate'
import { listed, page, RateLimit, type Listed, type Page } from '#shared/index'
import { reportError } from '../actions/report_error.js'
import { ERROR_LIST } from '../domain/lists.js'
import { errorList, type ErrorRow } from '../queries/error_list.js'

const reportLimit = new RateLimit('error_reports', { requests: 30, duration: '1 hour' })

const detail = v.nullish(v.string())
const reportSchema = v.object({
  message: v.string('The message must be text'),
  stack: detail,
  componentStack: detail,
  url: detail,
  userAgent: detail,
  timestamp: v.fallback(v.pipe(v.string(), v.isoTimestamp(), v.toDate()), () => new Date()),
})

export default class ErrorReportsController {
  async index(ctx: HttpContext): Promise<Page<Listed<ErrorRow>>> {
    return page(
      ctx,
      'admin/errors',
      await listed(ctx, ERROR_LIST, (filter) => errorList(ctx.actor, filter)),
    )
  }

  async store({ auth, request, response }: HttpContext): Promise<void> {
    await reportLimit.spend(request.ip(), 'reports')
    const { timestamp, ...report } = validate(reportSchema, request.body())
    await auth.check()
    await reportError({
      ...report,
      origin: 'browser',
      userId: auth.user?.id,
      occurredAt: timestamp,
    })
    response.noContent()
  }
}
