import db from '@adonisjs/lucid/services/db'
import { adminsOf, type Actor, type Admin } from '#accounts/index'
import { raiseAlert } from '#alerts/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import {
  inTransaction,
  newId,
  queueMail,
  RateLimit,
  renderLetter,
  type Transaction,
} from '#shared/index'
import type { Ticket } from '../queries/tickets.js'
import type { NewTicket } from '../schemas/ticket.js'

/** Each message sends mail. */
const messageLimit = new RateLimit('ticket_messages', { requests: 60, duration: '1 hour' })

type Thread = Pick<Ticket, 'id' | 'firmId' | 'addressee' | 'subject'>

async function addMessage(
  actor: Actor,
  ticket: Thread,
  body: string,
  to: { email: string }[],
  trx: Transaction,
): Promise<void> {
  const id = newId()
  await trx
    .table('ticket_messages')
    .insert({ id, firm_id: ticket.firmId, ticket_id: ticket.id, written_by: actor.userId, body })
  const letter = await renderLetter({
    // Admins who are no party to the ticket can read subjects in the outbox.
    subject: 'A new message in a support ticket',
    heading: ticket.subject,
    blocks: [
      { kind: 'paragraph', text: body },
      { kind: 'button', label: 'Open the ticket', path: `/support/tickets/${ticket.id}` },
    ],
  })
  for (const { email } of to)
    await queueMail({ ...letter, key: `ticket:${id}:${email}`, to: email }, trx)
}

const answerersOf = ({ addressee, firmId }: Thread, trx: Transaction): Promise<Admin[]> =>
  adminsOf(addressee === 'firm' ? firmId : null, trx)

export async function openTicket(
  actor: Actor,
  { addressee, subject, body }: NewTicket,
  outer?: Transaction,
): Promise<string> {
  await messageLimit.spend(actor.userId, 'messages')
  const ticket = { id: newId(), firmId: actor.firmId, addressee, subject }
  await inTransaction(outer, async (trx) => {
    await trx
      .table('support_tickets')
      .insert({ id: ticket.id, firm_id: actor.firmId, asked_by: actor.userId, addressee, subject })
    await addMessage(actor, ticket, body, await answerersOf(ticket, trx), trx)
  })
  return ticket.id
}

function setStatus(
  { id, firmId }: Ticket,
  status: Ticket['status'],
  trx?: Transaction,
): Promise<unknown> {
  return (trx ?? db)
    .from('support_tickets')
    .where({ id, firm_id: firmId })
    .update({ status, updated_at: new Date() })
}

/** `ticket` is what `findTicket` gave this actor. A message opens a closed ticket again. */
export async function replyToTicket(actor: Actor, ticket: Ticket, body: string): Promise<void> {
  await messageLimit.spend(actor.userId, 'messages')
  const answers = actor.userId !== ticket.askedBy
  await db.transaction(async (trx) => {
    await setStatus(ticket, answers ? 'answered' : 'open', trx)
    await addMessage(
      actor,
      ticket,
      body,
      answers ? [{ email: ticket.askerEmail }] : await answerersOf(ticket, trx),
      trx,
    )
    if (!answers) return
    await raiseAlert(
      { firmId: ticket.firmId, userId: ticket.askedBy },
      {
        type: 'message',
        title: 'Your ticket has an answer',
        message: ticket.subject,
        link: `/support/tickets/${ticket.id}`,
        alertDate: todayInIndia(),
      },
      trx,
    )
  })
}

export async function closeTicket(ticket: Ticket): Promise<void> {
  await setStatus(ticket, 'closed')
}
