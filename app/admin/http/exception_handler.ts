import { ExceptionHandler, type HttpContext } from '@adonisjs/core/http'
import { Refusal } from '#shared/domain/refusal'
import { outageOf, page, withoutData } from '#shared/index'
import { reportError } from '../actions/report_error.js'
import { outageRefusal } from './outage_refusal.js'

/** The framework's own refusals, in words that say what to do. */
const PLAIN_WORDS: Record<number, string> = {
  400: 'The request could not be read.',
  403: 'This page has been open too long. Reload it and try again.',
  404: 'There is nothing at this address.',
  413: 'This is too large to send.',
}

function asRefusal(error: unknown): Refusal | null {
  if (error instanceof Refusal) return error
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500
  return status >= 400 && status < 500
    ? new Refusal(PLAIN_WORDS[status] ?? PLAIN_WORDS[400], { status })
    : null
}

/** Tells the browser that a fresh CSRF token is all that the request lacked. */
function expiry(error: unknown): { expired?: true } {
  return error instanceof Error && 'code' in error && error.code === 'E_BAD_CSRF_TOKEN'
    ? { expired: true }
    : {}
}

const reported = new WeakSet<HttpContext>()

export default class HttpExceptionHandler extends ExceptionHandler {
  async handle(error: unknown, ctx: HttpContext): Promise<unknown> {
    const refusal =
      asRefusal(error) ??
      outageRefusal(error, ctx) ??
      new Refusal('Something went wrong on the server. Please try again.', { status: 500 })
    const { status, message, fields } = refusal
    ctx.response.status(status)
    if (status === 503) ctx.response.header('Retry-After', 30)
    if (ctx.request.url().startsWith('/api/') || !ctx.inertia)
      return ctx.response.send({ message, errors: fields, ...expiry(error) })
    return ctx.response.send(
      await page(ctx, 'admin/failure', { status, message, reported: reported.has(ctx) }),
    )
  }

  async report(thrown: unknown, ctx: HttpContext): Promise<void> {
    if (asRefusal(thrown)) return
    const outage = outageOf(thrown) ?? undefined
    const where = { method: ctx.request.method(), route: ctx.route?.pattern }
    ctx.logger.error({ err: thrown, ...where, outage }, 'A request failed')
    if (outage === 'database') return
    const error = withoutData(thrown)
    await reportError({
      origin: 'server',
      requestId: ctx.request.id(),
      userId: ctx.auth?.user?.id,
      message: error.message,
      stack: error.stack,
      url: ctx.request.url(),
      userAgent: ctx.request.header('user-agent'),
      occurredAt: new Date(),
    })
      .then(() => reported.add(ctx))
      .catch((failure: unknown) =>
        ctx.logger.error({ err: failure }, 'An error report could not be stored'),
      )
  }
}
