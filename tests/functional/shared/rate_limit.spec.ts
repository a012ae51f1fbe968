import db from '@adonisjs/lucid/services/db'
import { test } from '@japa/runner'
import { newId, RateLimit } from '#shared/index'

test('a rate limit refuses one too many, says how long to wait, and keeps no subject', async ({
  assert,
}) => {
  const limit = new RateLimit('sample', { requests: 2, duration: '1 hour' })
  const [subject, other] = [newId(), newId()]
  const tries = await Promise.allSettled([1, 2, 3].map(() => limit.spend(subject, 'files')))
  const refusals = tries.flatMap(({ reason }) => reason ?? [])
  assert.lengthOf(refusals, 1)
  assert.equal(refusals[0].status, 429)
  assert.match(refusals[0].message, /^Too many files\. Wait \d+ minutes and try again\.$/)
  assert.equal((await limit.spend(other, 'files')).left, 1)
  assert.isNull(await db.from('rate_limits').whereLike('key', `%${subject}%`).first())
})
