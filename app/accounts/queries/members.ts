import db from '@adonisjs/lucid/services/db'
import { Refusal } from '#shared/domain/refusal'
import type { Transaction } from '#shared/index'
import type { Actor, Role } from '../domain/actor.js'

export type Member = { id: string; name: string; role: Role; active: boolean }

/** Everyone whom the firm's rows can name, those who have left included. */
export async function membersOf(actor: Actor): Promise<Member[]> {
  return db
    .from('memberships')
    .join('users', 'users.id', 'memberships.user_id')
    .where('firm_id', actor.firmId)
    .whereIn('status', ['approved', 'deactivated'])
    .orderBy('name')
    .select(
      'users.id',
      'role',
      db.raw(`concat_ws(' ', first_name, last_name) as name, status = 'approved' as active`),
    )
}

/** Refuses, at `field`, anyone who is not an approved member of the actor's firm. */
export async function requireMember(
  actor: Actor,
  userId: string | null,
  field: string,
  trx?: Transaction,
): Promise<void> {
  if (!userId) return
  const membership = await (trx ?? db)
    .from('memberships')
    .where({ firm_id: actor.firmId, user_id: userId, status: 'approved' })
    .first()
  if (!membership) throw Refusal.at(field, 'This person is not a member of your firm.')
}

export async function memberName(actor: Actor, trx?: Transaction): Promise<string> {
  const user: { name: string } = await (trx ?? db)
    .from('users')
    .where('id', actor.userId)
    .select(db.raw(`concat_ws(' ', first_name, last_name) as name`))
    .firstOrFail()
  return user.name
}

/** SQL for the name of the user whose id is in `column`. */
export const nameOfUser = (column: string): string =>
  `(select concat_ws(' ', first_name, last_name) from users where users.id = ${column})`
