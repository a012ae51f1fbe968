import { ECDH } from 'node:crypto'
import db from '@adonisjs/lucid/services/db'
import { pushStandIn } from '#config/push'
import { Refusal } from '#shared/domain/refusal'
import { lockUntilCommit, RateLimit, type Query } from '#shared/index'
import { pushEndpoint } from '../domain/push_services.js'
import { pushKeys } from '../push/keys.js'
import { sendPush, type PushTarget } from '../push/send_push.js'
import type { Subscription } from '../schemas/push.js'

const testLimit = new RateLimit('test_push', { requests: 10, duration: '10 mins' })

const ofDevice = (deviceId: string): Query =>
  db.from('push_subscriptions').where('device_id', deviceId)

function requireOnCurve(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url')
  } catch {
    throw new Refusal('p256dh is not a P-256 public key.')
  }
}

export async function subscribe(deviceId: string, { keys, ...given }: Subscription): Promise<void> {
  const endpoint = pushEndpoint(given.endpoint, pushStandIn())
  if (!endpoint) {
    throw new Refusal(
      'Munshi does not know this browser’s push service. Use Chrome, Edge, Firefox or Safari.',
    )
  }
  requireOnCurve(keys.p256dh)
  await pushKeys()
  await db.transaction(async (trx) => {
    await lockUntilCommit(trx, `push:${endpoint}`)
    // The browser was signed in before, as another device.
    await trx
      .from('push_subscriptions')
      .where({ endpoint })
      .whereNot('device_id', deviceId)
      .delete()
    await trx
      .table('push_subscriptions')
      .insert({ device_id: deviceId, endpoint, ...keys })
      .onConflict('device_id')
      .merge()
  })
}

export async function unsubscribe(deviceId: string): Promise<void> {
  await ofDevice(deviceId).delete()
}

export async function subscriptionOf(deviceId: string): Promise<PushTarget | null> {
  return ofDevice(deviceId).select('endpoint', 'p256dh', 'auth').first()
}

const TEST = {
  title: 'Munshi can reach this device',
  body: 'Your reminders will come like this.',
  url: '/settings/notifications',
  tag: 'test',
}

export async function sendTestPush(deviceId: string): Promise<void> {
  const keys = await pushKeys()
  const target = await subscriptionOf(deviceId)
  if (!target) throw new Refusal('Reminders are off on this device. Turn them on first.')
  await testLimit.spend(deviceId, 'tests')
  const pushed = await sendPush(target, TEST, 60, keys)
  if (pushed.outcome === 'sent') return
  if (pushed.outcome !== 'gone') throw new Refusal(`${pushed.cause} Try again later.`)
  await unsubscribe(deviceId)
  throw new Refusal('This device’s subscription has ended. Turn reminders on again.')
}
