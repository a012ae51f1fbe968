import { fullName } from '#accounts/domain/full_name'
import type { Actor } from '#accounts/index'
import { formatInstant } from '#shared/domain/calendar_date'
import { deliverMailJob, queueMail, renderLetter, type Transaction } from '#shared/index'

type Member = { id: string; email: string; firstName: string; lastName: string | null }

const keyStartOf = (firmId: string): string => `erasure:${firmId}:`

/** Mails those who are about to be shut out. The mail is filed under the firm, and is erased with it. */
export async function tellMembers(actor: Actor, firmName: string, trx: Transaction): Promise<void> {
  const { firmId } = actor
  const members: Member[] = await trx
    .from('memberships')
    .join('users', 'users.id', 'user_id')
    .where({ firm_id: firmId, status: 'approved', is_active: true })
    .select('users.id', 'email', 'first_name as firstName', 'last_name as lastName')
  const admin = members.find(({ id }) => id === actor.userId)
  const letter = await renderLetter({
    subject: `${firmName} has been closed on Munshi`,
    blocks: [
      {
        kind: 'paragraph',
        text: `${admin ? fullName(admin) : 'An admin'} ordered the erasure of ${firmName} on ${formatInstant(new Date())}. Its cases, diary, documents and bills are being erased, and so is your account, unless another firm’s records name you.`,
      },
      { kind: 'warning', text: 'You will get no more reminders of its hearings or deadlines.' },
      {
        kind: 'paragraph',
        text: 'If this is a mistake, tell whoever runs this installation at once. Only an earlier backup can bring the firm back.',
      },
    ],
  })
  for (const { id, email } of members)
    await queueMail({ ...letter, key: keyStartOf(firmId) + id, to: email, firmId }, trx)
}

/** The last chance for that mail to go. */
export async function finishTelling(firmId: string): Promise<void> {
  await deliverMailJob.deliver({ atOnce: true, keyStart: keyStartOf(firmId) })
}
