import logger from '@adonisjs/core/services/logger'
import db from '@adonisjs/lucid/services/db'
import { smtp } from '#config/mail'
import type { Query } from '../database/query.js'
import type { Transaction } from '../database/transaction.js'
import { oneLine } from '../domain/plain_text.js'
import type { Job } from '../queue/job.js'
import { isWaitedOut } from '../running/outage.js'
import { mustWindUp } from '../running/work_in_hand.js'
import type { MailContent } from './letter.js'
import { sendMail, type SendFailure } from './send_mail.js'

/** A mail's content as it should read now, or null if it should no longer go. */
export type Recompose = (key: string) => Promise<MailContent | null>

export type Courier = Job & {
  /** Sends what is due, or with `atOnce` all that waits, and counts what went. `keyStart` picks by key. */
  deliver(options?: { atOnce?: boolean; keyStart?: string }): Promise<number>
  /** Why some of its mail is still waiting, or null. */
  holdUp(): Promise<string | null>
}

type Waiting = MailContent & { id: string; key: string; recipient: string; attempts: number }
type Round = { sent: number; outage: SendFailure | null }

const LONGEST_PAUSE_MINUTES = 15
/** About three days of tries. */
const MOST_ATTEMPTS = 300

function afterFailure(mail: Waiting, failure: SendFailure): Record<string, unknown> {
  const attempts = mail.attempts + 1
  const pause = Math.min(2 ** mail.attempts, LONGEST_PAUSE_MINUTES)
  return {
    attempts,
    failure: failure.reason,
    status: failure.kind === 'refused' || attempts >= MOST_ATTEMPTS ? 'failed' : 'waiting',
    next_attempt_at: new Date(Date.now() + pause * 60_000),
  }
}

/** Tries one mail, and gives the changes to its row. */
async function attempt(
  mail: Waiting,
  round: Round,
  recompose?: Recompose,
): Promise<Record<string, unknown>> {
  // One time-out a round is enough to know that the server is away.
  if (round.outage) return afterFailure(mail, round.outage)

  let content: MailContent | null
  try {
    content = recompose ? await recompose(mail.key) : mail
  } catch (error) {
    if (isWaitedOut(error)) throw error
    logger.error({ err: error, mail: mail.id }, 'A mail could not be composed')
    return afterFailure(mail, { kind: 'deferred', reason: 'The mail could not be composed.' })
  }
  if (!content) return { status: 'withdrawn', failure: 'It was out of date before it could go.' }

  const subject = oneLine(content.subject)
  const failure = await sendMail(mail.id, mail.recipient, { ...content, subject })
  if (failure) {
    // The server's words quote the address, so they stay in the outbox.
    logger.warn({ mail: mail.id, kind: failure.kind, code: failure.code }, 'A mail was not sent')
    if (failure.kind === 'server') round.outage = failure
    return afterFailure(mail, failure)
  }
  round.sent += 1
  const erased = { text: null, html: null, failure: null }
  return { ...erased, subject, status: 'sent', sent_at: new Date(), attempts: mail.attempts + 1 }
}

/** A job that delivers the mail queued for it: when told of one, and each minute for retries. */
export function mailCourier(name: string, recompose?: Recompose): Courier {
  const waiting = (trx?: Transaction): Query =>
    (trx ?? db).from('outbox').where({ courier: name, status: 'waiting' })

  const deliver: Courier['deliver'] = async ({ atOnce, keyStart = '' } = {}) => {
    await waiting()
      .whereRaw('expires_at <= now()')
      .update({ status: 'withdrawn', failure: 'It expired before it could go.' })
    if (!smtp.server) return 0

    const due = (trx?: Transaction): Query =>
      atOnce ? waiting(trx) : waiting(trx).whereRaw('next_attempt_at <= now()')
    const round: Round = { sent: 0, outage: null }
    const mails: { id: string }[] = await due()
      .whereRaw('starts_with(key, ?)', [keyStart])
      .orderBy('id')
      .select('id')
    for (const { id } of mails) {
      if (mustWindUp()) break
      // The row stays locked while it is sent, so no other process sends it too.
      await db.transaction(async (trx) => {
        const mail: Waiting | null = await due(trx).where({ id }).forUpdate().skipLocked().first()
        if (!mail) return
        const changes = await attempt(mail, round, recompose)
        await trx.from('outbox').where({ id }).update(changes)
      })
    }
    return round.sent
  }

  const holdUp = async (): Promise<string | null> => {
    const stuck: { failure: string } | null = await waiting()
      .whereNotNull('failure')
      .select('failure')
      .first()
    return smtp.problem ?? (stuck && `Some mail is waiting to be tried again: ${stuck.failure}`)
  }

  return {
    name,
    cron: '* * * * *',
    queue: { retryLimit: 0 },
    run: () => deliver(),
    deliver,
    holdUp,
  }
}

export const deliverMailJob = mailCourier('shared.deliver-mail')
