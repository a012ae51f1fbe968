import db from '@adonisjs/lucid/services/db'
import { requireAnyAdmin, type Actor } from '#accounts/index'
import type { Paged } from '#shared/domain/paged'
import { containing, pageOf } from '#shared/index'
import type { Payment } from '../domain/payment.js'
import type { PaymentListFilter } from '../schemas/lists.js'

export type PaymentRow = Payment & { firmName: string; payerName: string | null }

const ORDERS = {
  newest: 'payments.created_at desc',
  oldest: 'payments.created_at',
  amount: 'payments.amount desc, payments.created_at desc',
}
const PAYER = `nullif(concat_ws(' ', first_name, last_name), '')`
const SEARCHED = [
  'firms.name',
  PAYER,
  'description',
  `metadata->>'number'`,
  'transaction_id',
  'stripe_payment_intent_id',
  'payment_method',
]

/** A firm's admin sees the firm's payments; the super admin sees every firm's. */
export async function paymentList(
  actor: Actor,
  filter: PaymentListFilter,
): Promise<Paged<PaymentRow>> {
  await requireAnyAdmin(actor)
  const query = db
    .from('payment_transactions as payments')
    .join('firms', 'firms.id', 'payments.firm_id')
    .leftJoin('users', 'users.id', 'payments.user_id')
    .whereRaw(...containing(SEARCHED, filter.search))
    .select(
      db.raw(`transaction_id as "transactionId", (amount * 100)::float8 as amount,
        payment_method as "paymentMethod", payments.status, description, metadata,
        stripe_payment_intent_id as "stripePaymentIntentId", payments.created_at as "createdAt",
        firms.name as "firmName", ${PAYER} as "payerName"`),
    )
    .orderByRaw(`${ORDERS[filter.sort]}, payments.id`)
  if (!actor.isSuperAdmin) query.where('payments.firm_id', actor.firmId)
  if (filter.status !== 'all') query.where('payments.status', filter.status)
  return pageOf(query, filter.page)
}
