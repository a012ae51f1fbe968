import db from '@adonisjs/lucid/services/db'
import { authorize, closeFirm, recordAudit, type Actor } from '#accounts/index'
import { Refusal } from '#shared/domain/refusal'
import {
  deleteStoredFolder,
  enqueue,
  firmFolder,
  lockUntilCommit,
  postponeDeletion,
} from '#shared/index'
import { driverOf } from '../backup/catalogue.js'
import { isNameOf } from '../domain/firm_data.js'
import { erasePeople } from '../firm_data/erase_people.js'
import { eraseRows } from '../firm_data/erase_rows.js'
import { firmTables } from '../firm_data/firm_tables.js'
import { finishTelling, tellMembers } from '../firm_data/tell_members.js'
import { eraseFirmJob } from '../jobs/firm_data.js'
import { erasureObstacle } from '../queries/erasure_obstacle.js'

export type Erased = { rows: number; people: number }

/** Shuts every member out at once, tells them, and leaves the rest to `eraseFirm`. */
export async function orderErasure(actor: Actor, typedName: string): Promise<void> {
  await authorize(actor, 'administer')
  const { firmId } = actor
  await db.transaction(async (trx) => {
    // Or two super admins could each erase their firm, counting on the other.
    await lockUntilCommit(trx, 'erasure')
    const firm: { name: string } = await trx.from('firms').where('id', firmId).firstOrFail()
    if (!isNameOf(firm.name, typedName))
      throw Refusal.at('firmName', `Type the firm’s name exactly: ${firm.name}`)
    const obstacle = await erasureObstacle(firmId, trx)
    if (obstacle) throw new Refusal(obstacle)
    await tellMembers(actor, firm.name, trx)
    await closeFirm(actor, trx)
    await enqueue(eraseFirmJob, { firmId }, trx)
  })
}

/** Its rows and jobs, and the people who are in no other firm, in one transaction; then their files. */
export async function eraseFirm(firmId: string): Promise<Erased> {
  await finishTelling(firmId)
  const { folders, ...erased } = await db.transaction(async (trx) => {
    if (!(await trx.from('firms').where('id', firmId).forUpdate().first()))
      return { rows: 0, people: 0, folders: [] }
    const client = await driverOf(trx)
    await client.query(`select set_config('munshi.erasing_firm', $1, true)`, [firmId])
    await client.query('set local statement_timeout = 0')
    const members: { user_id: string }[] = await trx.from('memberships').where('firm_id', firmId)
    const rows = await eraseRows(client, await firmTables(client), firmId)
    const people = await erasePeople(
      client,
      members.map(({ user_id }) => user_id),
    )
    const stored = [
      firmFolder(firmId),
      ...people.flatMap((id) => [`users/${id}`, `applicants/${id}`]),
    ]
    // They are deleted again within the hour, in case this process dies or a running job stores one more.
    for (const folder of stored) await postponeDeletion(`${folder}/`, trx)
    const details = { firm: firmId, rows, people: people.length }
    await recordAudit({ by: null, firmId: null, action: 'firm_erased', details }, trx)
    return { rows, people: people.length, folders: stored }
  })
  for (const folder of folders) await deleteStoredFolder(folder)
  return erased
}
