import { RateLimit } from '#shared/index'
import { refusalFor, type Viewer } from '../domain/viewer.js'

const PER_HOUR = {
  linksPerNetwork: 30,
  linksPerClient: 3,
  messages: 60,
  consents: 20,
  uploads: 60,
  downloads: 200,
}
type Limit = keyof typeof PER_HOUR

/** Counts one more. */
export async function isWithin(limit: Limit, subject: string): Promise<boolean> {
  const allowance = { requests: PER_HOUR[limit], duration: '1 hour' }
  return (await new RateLimit(`portal_${limit}`, allowance).count(subject)).left >= 0
}

/** A preview is counted against the member, so that it uses up nothing of the client's. */
export async function countUse(viewer: Viewer, limit: Limit): Promise<void> {
  if (!(await isWithin(limit, viewer.previewer?.userId ?? viewer.clientId)))
    throw refusalFor(viewer, 'tooOften', 429)
}
