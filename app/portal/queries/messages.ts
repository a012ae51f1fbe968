import db from '@adonisjs/lucid/services/db'
import { nameOfUser, type Actor } from '#accounts/index'
import { visibleCases } from '#cases/index'
import type { Paged } from '#shared/domain/paged'
import { containing, pageOf, type Query, type Transaction } from '#shared/index'
import { AGE_ORDER, type ListFilter } from '#shared/schemas/listing'
import type { Viewer } from '../domain/viewer.js'
import type { INBOX } from '../schemas/staff.js'
import { sharedMatters } from './shared_matters.js'

function messagesAbout(cases: Query, firmId: string, trx?: Transaction): Query {
  return (trx ?? db)
    .from('portal_messages as message')
    .where('message.firm_id', firmId)
    .where((about) =>
      about
        .whereNull('message.case_id')
        .orWhereExists(cases.whereColumn('cases.id', 'message.case_id')),
    )
}

export const clientsMessages = (viewer: Viewer): Query =>
  messagesAbout(sharedMatters(viewer), viewer.firmId).where('message.client_id', viewer.clientId)

export const firmsMessages = (actor: Actor, trx?: Transaction): Query =>
  messagesAbout(visibleCases(actor), actor.firmId, trx)

export const NEW_TO_CLIENT = 'author_id is not null and read_at is null'
export const WAITING = 'author_id is null and read_at is null'

/** `author` is null for the client. */
export type Message = {
  id: string
  author: string | null
  body: string
  read: boolean
  createdAt: Date
}

/** The conversation about one case, or about none, with the earliest message first. */
export async function conversation(messages: Query, caseId: string | null): Promise<Message[]> {
  return messages
    .where({ case_id: caseId })
    .select(
      db.raw(`id, body, read_at is not null as read, created_at as "createdAt",
        ${nameOfUser('author_id')} as author`),
    )
    .orderByRaw('created_at, id')
}

export type MatterConversation = { id: string; title: string; unread: number; latest: Date }

export function matterConversations(
  viewer: Viewer,
  page: number,
): Promise<Paged<MatterConversation>> {
  const conversations = clientsMessages(viewer)
    .join('cases as matter', 'matter.id', 'message.case_id')
    .groupBy('matter.id')
    .select(
      db.raw(`matter.id, matter.title, max(message.created_at) as latest,
        count(*) filter (where ${NEW_TO_CLIENT})::int as unread`),
    )
  return pageOf(db.from(conversations.as('each')).orderByRaw('unread = 0, latest desc, id'), page)
}

export type InboxRow = {
  id: string
  clientId: string
  clientName: string
  caseId: string | null
  caseTitle: string | null
  body: string
  fromClient: boolean
  waiting: boolean
  createdAt: Date
}

/** The last message of each conversation. Those that wait for an answer come first. */
export function inbox(actor: Actor, filter: ListFilter<typeof INBOX>): Promise<Paged<InboxRow>> {
  const latest = firmsMessages(actor)
    .distinctOn('client_id', 'case_id')
    .select('*')
    .orderByRaw('client_id, case_id, created_at desc')
  const rows = db
    .from(latest.as('latest'))
    .join('clients', 'clients.id', 'latest.client_id')
    .leftJoin('cases', 'cases.id', 'latest.case_id')
    .whereRaw(...containing(['clients.name', 'cases.title', 'body'], filter.search))
    .select(
      db.raw(`latest.id, clients.id as "clientId", clients.name as "clientName", cases.id as "caseId",
        cases.title as "caseTitle", left(body, 140) as body, author_id is null as "fromClient",
        ${WAITING} as waiting, latest.created_at as "createdAt"`),
    )
    .orderByRaw(`waiting desc, latest.created_at ${AGE_ORDER[filter.sort]}`)
  return pageOf(filter.view === 'waiting' ? rows.whereRaw(WAITING) : rows, filter.page)
}
