import type { ClientType } from '#clients/domain/client_choices'
import { clientSearchVector } from '#clients/index'
import { addDays, instantInIndia } from '#shared/domain/calendar_date'
import { newId, type BulkRow } from '#shared/index'
import type { Chambers } from './chambers.js'
import { Dice } from './dice.js'
import { nameOf, type Name } from './names.js'

export type DemoClient = Name & { id: string; type: ClientType; serial: number }

/** Of every twelve clients, the rest being individuals. */
const BODIES: Partial<Record<number, ClientType>> = {
  1: 'corporate',
  4: 'ngo',
  7: 'corporate',
  10: 'government',
}
const LOCALITIES = ['Kothrud, Pune', 'Naupada, Thane', 'Dadar, Mumbai', 'Hadapsar, Pune']

export function demoClient(serial: number): DemoClient {
  const type = BODIES[serial % 12] ?? 'individual'
  return { ...nameOf(type, new Dice(-serial - 2)), id: newId(), type, serial }
}

/** A client comes some days before their first matter is filed. */
export function clientRow(
  { id, name, type, serial }: DemoClient,
  chambers: Chambers,
  firstFiled = chambers.today,
): BulkRow {
  const dice = new Dice(serial + 1_000_000)
  const individual = type === 'individual'
  const mailbox = /^[a-z]+/i.exec(name)?.[0].toLowerCase() ?? 'client'
  const email = !individual || dice.chance(0.6) ? `${mailbox}${serial + 1}@example.com` : null
  const phone = `+91 90000 ${String(serial + 1).padStart(5, '0')}`
  const since = addDays(firstFiled, -dice.between(5, 60))
  return {
    id,
    firm_id: chambers.firmId,
    created_by: chambers.advocates.Mumbai,
    name,
    email,
    phone,
    address: `${dice.between(1, 90)}, Sample Road, ${dice.pick(LOCALITIES)}`,
    language: individual ? dice.favour(['marathi', 'english', 'hindi']) : 'english',
    client_type: type,
    quotation_amount: dice.between(3, 20) * (individual ? 5000 : 25_000),
    quotation_date: since,
    quotation_status: dice.chance(0.85) ? 'accepted' : 'pending',
    reference_source: dice.favour(['referral', 'repeat_client', 'bar_association']),
    retainer_amount: type === 'corporate' ? dice.between(2, 10) * 10_000 : null,
    hourly_rate: individual ? null : dice.between(4, 12) * 500,
    payment_terms: individual ? 'immediate' : dice.pick(['15_days', '30_days', '45_days']),
    billing_frequency: individual ? 'project_based' : dice.pick(['monthly', 'quarterly']),
    notes: 'A fictional client, made for the demonstration.',
    search: clientSearchVector({ name, email, phone }),
    created_at: instantInIndia(since, '11:00'),
  }
}

/** Someone who asked for a quotation in the past year and gave no brief. The latest may yet. */
export function enquiryRow(client: DemoClient, chambers: Chambers, nth: number): BulkRow {
  const open = nth < 4
  return {
    ...clientRow(client, chambers, addDays(chambers.today, -nth * 19)),
    quotation_status: open ? 'pending' : nth % 3 ? 'rejected' : 'expired',
    retainer_amount: null,
  }
}
