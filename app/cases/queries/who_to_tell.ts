import { actorFor, adminsOf, type Actor } from '#accounts/index'
import type { Transaction } from '#shared/index'
import { visibleCases } from './visible_cases.js'

type Circle = (string | null | undefined)[]

/**
 * Those of the first circle who are still members and can open the case, for an old row may name
 * someone who has left. After the circles come the admins, and then the case's own members.
 */
export async function whoToTell(
  { firmId, caseId }: { firmId: string; caseId: string | null },
  circles: Circle[],
  trx: Transaction,
): Promise<Actor[]> {
  async function present(circle: Circle): Promise<Actor[]> {
    const found: Actor[] = []
    for (const userId of new Set(circle)) {
      const actor = userId && (await actorFor(userId, firmId, trx))
      if (
        actor &&
        (!caseId || (await visibleCases(actor, trx).where('id', caseId).select('id').first()))
      )
        found.push(actor)
    }
    return found
  }
  for (const circle of circles) {
    const found = await present(circle)
    if (found.length > 0) return found
  }
  const admins = await present((await adminsOf(firmId, trx)).map(({ id }) => id))
  if (admins.length > 0) return admins
  const members: { user_id: string }[] = await trx
    .from('case_members')
    .where({ firm_id: firmId, case_id: caseId })
  return present(members.map(({ user_id }) => user_id))
}

/** Whose new work in a case is: its advocate's, or else the actor's own. */
export async function ownerOfWork(
  actor: Actor,
  matter: { id: string; assignedTo: string | null },
  trx: Transaction,
): Promise<string> {
  const about = { firmId: actor.firmId, caseId: matter.id }
  const [owner = actor] = await whoToTell(about, [[matter.assignedTo], [actor.userId]], trx)
  return owner.userId
}
