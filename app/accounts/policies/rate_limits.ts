import { RateLimit } from '#shared/index'
import type { Origin } from '../domain/actor.js'

/** An address is counted whether or not it has an account, so a refusal tells nothing. */
const LIMITS = {
  passwordsPerAddress: { requests: 10, duration: '15 mins' },
  passwordsPerNetwork: { requests: 100, duration: '15 mins' },
  passwordsPerAccount: { requests: 10, duration: '15 mins' },
  passwordsPerLink: { requests: 10, duration: '15 mins' },
  codesPerAccount: { requests: 5, duration: '15 mins' },
  codesPerDay: { requests: 30, duration: '1 day' },
  mailsPerAddress: { requests: 5, duration: '1 hour' },
  mailsPerNetwork: { requests: 30, duration: '1 hour' },
  applicationsPerAccount: { requests: 10, duration: '1 hour' },
  uploadsPerAccount: { requests: 30, duration: '1 hour' },
  invitationsPerFirm: { requests: 100, duration: '1 day' },
}
type Limit = keyof typeof LIMITS

const named = (limit: Limit): RateLimit => new RateLimit(limit, LIMITS[limit])

/** Counts an attempt before it is made, and refuses one too many. */
export async function countAttempt(
  limit: Limit,
  subject: string,
): Promise<{ attempts: number; lockedUntil: Date | null }> {
  const { used, left, seconds } = await named(limit).spend(subject, 'attempts')
  return { attempts: used, lockedUntil: left === 0 ? new Date(Date.now() + seconds * 1000) : null }
}

/** For mail that anyone can ask to have sent. */
export async function countMail(email: string, origin: Origin): Promise<void> {
  await countAttempt('mailsPerNetwork', origin.ipAddress)
  await countAttempt('mailsPerAddress', email)
}

/** Takes back one attempt, which turned out to be right. */
export async function excuseAttempt(limit: Limit, subject: string): Promise<void> {
  await named(limit).excuseOne(subject)
}

export async function forgetAttempts(limit: Limit, subject: string): Promise<void> {
  await named(limit).forget(subject)
}
