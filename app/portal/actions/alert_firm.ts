import type { Actor } from '#accounts/index'
import { raiseAlert } from '#alerts/index'
import { whoToTell } from '#cases/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import type { Transaction } from '#shared/index'
import type { Viewer } from '../domain/viewer.js'

/** Who should hear from a client: the case's advocate and `involved`; failing them, whoever invited the client. */
export async function readersOf(
  { firmId, clientId }: Viewer,
  caseId: string | null,
  involved: string | null,
  trx: Transaction,
): Promise<Actor[]> {
  const named = async (table: string, column: string, where: object): Promise<string | null> =>
    (
      await trx
        .from(table)
        .where({ firm_id: firmId, ...where })
        .select(column)
        .first()
    )?.[column]
  const circles = [
    [involved, await named('cases', 'assigned_to', { id: caseId })],
    [await named('portal_accounts', 'invited_by', { client_id: clientId })],
  ]
  return whoToTell({ firmId, caseId }, circles, trx)
}

type News = { title: string; message: string; link: string; caseId: string | null }

export async function alertFirm(
  readers: Actor[],
  { caseId, ...news }: News,
  trx: Transaction,
): Promise<void> {
  const alert = { ...news, alertDate: todayInIndia(), caseId: caseId ?? undefined }
  for (const reader of readers) await raiseAlert(reader, { ...alert, type: 'message' }, trx)
}
