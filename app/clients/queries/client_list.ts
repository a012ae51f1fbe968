import db from '@adonisjs/lucid/services/db'
import type { Actor } from '#accounts/index'
import type { Paged } from '#shared/domain/paged'
import { allMatches, bestMatches, pageOf, type Query, type Transaction } from '#shared/index'
import type { ClientType } from '../domain/client_choices.js'
import type { ClientListFilter } from '../schemas/client.js'
import { clientSearchTerms } from '../search.js'

export type ClientRow = {
  id: string
  name: string
  email: string | null
  phone: string | null
  clientType: ClientType
  archived: boolean
}

export function firmClients(actor: Actor, trx?: Transaction): Query {
  return (trx ?? db).from('clients').where('clients.firm_id', actor.firmId)
}

const asRows = (query: Query): Query =>
  query.select(
    'id',
    'name',
    'email',
    'phone',
    'client_type as clientType',
    db.raw('archived_at is not null as archived'),
  )

/** `inUse` gives how many clients are not archived, where that is known without counting them. */
export async function clientList(
  actor: Actor,
  filter: ClientListFilter,
  inUse?: () => Promise<number>,
): Promise<Paged<ClientRow>> {
  const scope = firmClients(actor).whereRaw(
    `archived_at is ${filter.view === 'archived' ? 'not null' : 'null'}`,
  )
  const terms = clientSearchTerms(filter.search)
  const { query, total } = terms
    ? await allMatches(scope, 'clients', terms)
    : { query: scope, total: filter.view === 'archived' ? undefined : await inUse?.() }
  const order = filter.sort === 'name' ? 'lower(name), id' : 'id desc'
  return pageOf(asRows(query).orderByRaw(order), filter.page, { total })
}

export async function searchClients(
  actor: Actor,
  text: string,
  limit: number,
): Promise<ClientRow[]> {
  const terms = clientSearchTerms(text)
  if (!terms) return []
  const ids = await bestMatches(firmClients(actor), 'clients', terms, limit)
  const rows: ClientRow[] = await asRows(firmClients(actor).whereIn('id', ids))
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
}
