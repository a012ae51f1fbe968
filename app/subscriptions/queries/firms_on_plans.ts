import { requireSuperAdmin, type Actor } from '#accounts/index'
import { stripeSettings } from '#config/stripe'
import type { Paged } from '#shared/domain/paged'
import { containing, pageOf } from '#shared/index'
import { isLive, standingOf, STATUSES, type Standing } from '../domain/standing.js'
import type { FirmListFilter } from '../schemas/lists.js'
import { firmRecords, type FirmRow } from './firm_records.js'
import { allPlans } from './plans.js'

export type FirmOnPlan = Standing & {
  id: string
  name: string
  createdAt: Date
  subscribed: boolean
  /** By which the operator finds the firm in Stripe's dashboard. */
  stripeCustomerId: string | null
  stripeSubscriptionId: string | null
}

const ORDERS = {
  newest: 'firms.created_at desc, firms.id',
  name: 'lower(firms.name), firms.id',
  paying: `enterprise is true desc, stripe_status in ('active', 'trialing') is true desc, lower(firms.name), firms.id`,
}

export async function firmsOnPlans(
  actor: Actor,
  filter: FirmListFilter,
): Promise<Paged<FirmOnPlan>> {
  requireSuperAdmin(actor)
  const query = firmRecords()
    .whereRaw(...containing(['firms.name', 'stripe_customer_id'], filter.search))
    .orderByRaw(ORDERS[filter.sort])
  const { rows, ...paging } = await pageOf<FirmRow>(query, filter.page)
  const now = new Date()
  return {
    ...paging,
    rows: rows.map((firm) => ({
      id: firm.id,
      name: firm.name,
      createdAt: firm.firmCreatedAt,
      subscribed: isLive(firm.stripeStatus),
      stripeCustomerId: firm.stripeCustomerId,
      stripeSubscriptionId: firm.stripeSubscriptionId,
      ...standingOf(firm, now),
    })),
  }
}

/** By firm id: `Starter`, `Professional (trial)` and so on, or `Self-hosted`. */
export async function planNames(firmIds: string[]): Promise<Map<string, string>> {
  if (!stripeSettings()) return new Map(firmIds.map((id) => [id, 'Self-hosted']))
  const plans = await allPlans()
  const firms: FirmRow[] = await firmRecords().whereIn('firms.id', firmIds)
  const now = new Date()
  return new Map(
    firms.map((firm) => {
      const { plan, status } = standingOf(firm, now)
      const remark = ['active', 'free'].includes(status)
        ? ''
        : ` (${STATUSES[status].toLowerCase()})`
      return [firm.id, plans[plan].displayName + remark]
    }),
  )
}
