import limiter from '@adonisjs/limiter/services/main'
import { counted } from './domain/plural.js'
import { Refusal } from './domain/refusal.js'
import { hashToken } from './secret_token.js'

/** `left` is negative once there have been too many. `seconds` is until the count starts again. */
export type Tally = { used: number; left: number; seconds: number }

function waitInWords(seconds: number): string {
  const minutes = Math.max(1, Math.ceil(seconds / 60))
  return minutes > 90 ? counted(Math.ceil(minutes / 60), 'hour') : counted(minutes, 'minute')
}

/**
 * How often one subject, such as an address or a firm, may do a thing. Only its hash is kept. Count
 * before acting, so that many at once cannot slip past, and outside any transaction: it takes a
 * connection of its own.
 */
export class RateLimit {
  constructor(
    readonly name: string,
    readonly allowance: { requests: number; duration: string },
  ) {}

  #keyOf(subject: string): string {
    return `${this.name}:${hashToken(subject)}`
  }

  async count(subject: string): Promise<Tally> {
    const { consumed, availableIn } = await limiter
      .use(this.allowance)
      .increment(this.#keyOf(subject))
    return { used: consumed, left: this.allowance.requests - consumed, seconds: availableIn }
  }

  /** Counts one more, and refuses one too many of `what`. */
  async spend(subject: string, what: string): Promise<Tally> {
    const tally = await this.count(subject)
    if (tally.left >= 0) return tally
    throw new Refusal(`Too many ${what}. Wait ${waitInWords(tally.seconds)} and try again.`, {
      status: 429,
    })
  }

  async excuseOne(subject: string): Promise<void> {
    await limiter.use(this.allowance).decrement(this.#keyOf(subject))
  }

  async forget(subject: string): Promise<void> {
    await limiter.use(this.allowance).delete(this.#keyOf(subject))
  }
}
