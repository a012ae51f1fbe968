import { raiseAlert } from '#alerts/index'
import { todayInIndia } from '#shared/domain/calendar_date'
import type { Transaction } from '#shared/index'
import type { Stored } from '../queries/visible_documents.js'

export async function alertAbout(
  document: Pick<Stored, 'id' | 'firmId' | 'caseId'>,
  userId: string,
  alert: { type: 'message' | 'filing'; title: string; message: string },
  trx: Transaction,
): Promise<void> {
  const about = {
    link: `/documents/${document.id}`,
    alertDate: todayInIndia(),
    caseId: document.caseId ?? undefined,
  }
  await raiseAlert({ userId, firmId: document.firmId }, { ...alert, ...about }, trx)
}
